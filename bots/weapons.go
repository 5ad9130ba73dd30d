package bots

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/world"
)

// meleeRange is the range below which a weapon counts as a blade, in metres.
const meleeRange = 4

func isMelee(w *world.Weapon) bool { return w.Speed == 0 && w.Range < meleeRange }

// suits reports whether a weapon is worth drawing against a target at a distance. That is zero without a target.
func suits(w *world.Weapon, distance float64) bool {
	switch {
	case isMelee(w):
		return distance > 0 && distance < closeRange
	case w.BlastRadius > 0:
		return distance == 0 || canFireAt(w, distance)
	}
	return true
}

// canFireAt reports whether a shot could reach a target at a distance, without catching the shooter in its blast.
func canFireAt(w *world.Weapon, distance float64) bool {
	const bodyDepth = 0.4
	if isMelee(w) {
		return distance < w.Range+w.Radius+bodyDepth
	}
	if w.BlastRadius == 0 {
		return true
	}
	// The furthest throw on level ground is v²/g.
	inThrow := w.Gravity*distance <= w.Speed*w.Speed
	return inThrow && (w.SelfDamage == 0 || distance > w.BlastRadius)
}

// lineOfFire returns the line from the eye along which to fire at the target. A projectile with a blast is led, lobbed
// and aimed at the feet, so that a near miss still bursts beside the target.
func (a *ai) lineOfFire(now time.Time, w *world.Weapon, eye world.Vec3) world.Vec3 {
	line := a.lastSeen.extrapolate(now).Sub(eye)
	if w.Speed == 0 || w.BlastRadius == 0 {
		return line
	}
	// A target that strafes turns back within half a second.
	const longestLead = 0.5
	seconds := line.Len() / w.Speed
	line = line.Add(a.lastSeen.vel.Scale(min(seconds, longestLead)))
	if !isObject(a.target) {
		line.Y -= a.targetHeight * a.movement.Height
	}
	// A grenade is thrown short, and bounces the rest of the way.
	if w.Bounces > 0 {
		seconds *= 1 - w.Bounciness/2
	}
	line.Y += w.Gravity * seconds * seconds / 2
	return line
}

// targetDistance returns zero without a target.
func (a *ai) targetDistance(eye world.Vec3) float64 {
	if a.target == 0 {
		return 0
	}
	return math.Max(a.lastSeen.pos.Sub(eye).Len(), 1e-3)
}

// weaponKeys changes weapons now and then, aims down any sights, and reloads while there is no target. A bot keeps a
// weapon longest if it fires often and hits at once, because the bot can check such a weapon's verdicts.
func (a *ai) weaponKeys(now time.Time, self *world.Player, distance float64) world.Keys {
	if !now.Before(a.nextWeaponChange) {
		next := a.chooseWeapon(self, distance)
		keepFor := randomDuration(&a.random, time.Second, 2*time.Second)
		weapon := &a.weapons[next]
		hitscan := weapon.Speed == 0
		firesOften := weapon.Cooldown*shotsPerSecond < time.Second
		if hitscan && firesOften {
			keepFor += 6 * time.Second
		}
		a.nextWeaponChange = now.Add(keepFor)
		return world.WeaponKey(next)
	}
	weapon := a.game.Weapon(self)
	switch {
	case a.target != 0 && weapon.SightsTime > 0:
		return world.Sights
	case a.target == 0 && 3*self.Gun.Ammo[self.Gun.Weapon] < weapon.Magazine:
		return world.Reload
	}
	return 0
}

// chooseWeapon returns the index of a weapon at random, or else of the next after it that the bot carries and that suits.
func (a *ai) chooseWeapon(self *world.Player, distance float64) int {
	first := a.random.IntN(len(a.weapons))
	for i := range a.weapons {
		index := (first + i) % len(a.weapons)
		if !self.Gun.Missing.Has(index) && suits(&a.weapons[index], distance) {
			return index
		}
	}
	return first
}
