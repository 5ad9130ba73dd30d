package world

import (
	"errors"
	"math/bits"
	"time"
)

// A Gun is the state of a player's weapons. It runs on that player's input ticks,
// so a client predicts it exactly.
type Gun struct {
	// Weapon is the index in [Rules] of the weapon in hand.
	Weapon int
	// Ammo is what is left in each weapon's magazine.
	Ammo [MaxWeapons]int
	// Cooldown is how far into the coming input tick, or past it, the player can fire again, in [Subticks].
	// The gun is ready if it is not positive. For 50 ms after the gun became ready it is negative, and -1 minus
	// the subticks since then.
	Cooldown int
	// Reloading is the number of ticks left of a reload.
	Reloading int

	// Streak counts the shots of a burst, as far as the weapon's pattern of recoil goes. The burst ends in
	// Recovering more ticks. Sights is for how many ticks the weapon has been raised, up to its SightsTime.
	Streak, Recovering, Sights int16 `json:",omitzero"`

	// Missing has the weapons that the player does not carry. Limited has those that are reloaded from
	// Reserve; all others have rounds without end. Game logic sets all three.
	Missing, Limited WeaponSet         `json:",omitzero"`
	Reserve          [MaxWeapons]int16 `json:",omitzero"`
}

// A WeaponSet has the bit 1<<i for the weapon with the index i in [Rules].
type WeaponSet uint8

// Has reports whether s has the weapon with an index.
func (s WeaponSet) Has(index int) bool { return s>>uint(index)&1 == 1 }

// Draw puts the weapon with an index in hand. That cancels a reload, ends a burst and lowers the sights.
func (gun *Gun) Draw(index int) {
	gun.Weapon = index
	gun.Reloading = 0
	gun.Streak = 0
	gun.Recovering = 0
	gun.Sights = 0
}

// canReload reports whether there are rounds to put into the weapon with an index.
func (gun *Gun) canReload(index int) bool {
	return !gun.Missing.Has(index) && (!gun.Limited.Has(index) || gun.Reserve[index] > 0)
}

// refill fills the magazine of the weapon with an index, as far as its reserve goes.
func (gun *Gun) refill(index, magazine int) {
	rounds := magazine - gun.Ammo[index]
	if gun.Limited.Has(index) {
		rounds = min(rounds, int(gun.Reserve[index]))
		gun.Reserve[index] -= int16(rounds)
	}
	gun.Ammo[index] += rounds
}

// maxLateness is how long after the gun became ready a shot still counts as fired on time. A game can fire only
// in its frames, and this covers a frame at 20 a second. It is also the most that one gap between shots can
// be shortened by, and only after an earlier gap was longer by as much.
const maxLateness = 50 * time.Millisecond

// readyAt returns the subtick of the coming input tick at which the gun is or was ready. It reports
// false for a gun that has been ready for longer than maxLateness.
func (gun *Gun) readyAt() (subtick int, recent bool) {
	if gun.Cooldown < 0 {
		return gun.Cooldown + 1, true
	}
	return gun.Cooldown, gun.Cooldown > 0
}

func (gun *Gun) setReadyAt(subtick int) {
	gun.Cooldown = subtick
	if subtick <= 0 {
		gun.Cooldown-- // zero is kept for an idle gun
	}
}

// The reasons why [Game.Fire] refuses a shot.
var (
	ErrDead     = errors.New("the player is dead")
	ErrCooldown = errors.New("the gun is cooling down")
	ErrEmpty    = errors.New("the gun is empty or reloading")
	ErrFrozen   = errors.New("the player is frozen")
)

// Weapon returns the weapon in a player's hand. The caller must not change it.
func (g *Game) Weapon(p *Player) *Weapon { return &g.rules.Weapons[g.weaponIndex(&p.Gun)] }

// weaponIndex returns gun.Weapon, clamped to the game's weapons. A client takes its
// Gun from the server, so the field may hold anything.
func (g *Game) weaponIndex(gun *Gun) int { return min(max(gun.Weapon, 0), len(g.rules.Weapons)-1) }

// Fire spends a round at the given subtick of the input tick that p is about
// to [Game.Step] through. It leaves p as it was if it returns an error.
//
// A shot that comes up to 50 ms after the gun became ready does not delay the next, so
// sustained fire has the same rate at every frame rate.
func (g *Game) Fire(p *Player, subtick uint8) error {
	ammo := &p.Gun.Ammo[g.weaponIndex(&p.Gun)]
	switch {
	case !p.Alive():
		return ErrDead
	case p.Frozen > 0 || p.Paused != 0:
		return ErrFrozen
	case *ammo <= 0 || p.Gun.Reloading > 0 || p.Gun.Missing.Has(p.Gun.Weapon):
		return ErrEmpty
	case p.Gun.Cooldown > int(subtick):
		return ErrCooldown
	}
	*ammo--
	g.afterShot(&p.Gun, int(subtick))
	p.Shots++
	return nil
}

// afterShot starts the cooldown, and the reload after a last round, from when the shot was due.
func (g *Game) afterShot(gun *Gun, subtick int) {
	if g.revision == 1 {
		revision1{g}.afterShot(gun, subtick)
		return
	}
	due := subtick
	if ready, recent := gun.readyAt(); recent && subtick-ready <= g.subticks(maxLateness) {
		due = ready
	}
	index := g.weaponIndex(gun)
	w := &g.rules.Weapons[index]
	cooled := due + g.subticks(w.Cooldown)
	gun.setReadyAt(cooled)
	g.addRecoil(gun, w)

	if gun.Ammo[index] > 0 || !gun.canReload(index) {
		return
	}
	if reloaded := due + g.subticks(w.ReloadTime); reloaded > subtick {
		gun.Reloading = (reloaded + Subticks - 1) / Subticks
	} else {
		gun.refill(index, w.Magazine)
		gun.setReadyAt(max(reloaded, cooled))
	}
}

// subticks returns the fewest whole subticks that last at least d.
func (g *Game) subticks(d time.Duration) int { return int((g.rate * Subticks).Ticks(d)) }

// stepGun advances a gun by one tick. Changing weapons cancels a reload, and an
// empty weapon reloads by itself. The tick in which a reload starts counts towards it.
func (g *Game) stepGun(gun *Gun, in Input) {
	if g.revision == 1 {
		revision1{g}.stepGun(gun, in)
		return
	}
	if ready, recent := gun.readyAt(); recent && Subticks-ready <= g.subticks(maxLateness) {
		gun.setReadyAt(ready - Subticks)
	} else {
		gun.Cooldown = 0
	}
	// The lowest weapon key that was pressed wins. With none, chosen is 8: past every weapon.
	chosen := bits.TrailingZeros8(uint8(in.Pressed/firstWeaponKey) &^ uint8(gun.Missing))
	if chosen < len(g.rules.Weapons) && chosen != gun.Weapon {
		gun.Draw(chosen)
	}
	index := g.weaponIndex(gun)
	w := &g.rules.Weapons[index]
	g.stepHandling(gun, w, in)
	wantsReload := gun.Ammo[index] <= 0 || in.Pressed&Reload != 0 && gun.Ammo[index] < w.Magazine
	if gun.Reloading <= 0 && wantsReload && gun.canReload(index) {
		gun.Reloading = max(int(g.rate.Ticks(w.ReloadTime)), 1)
	}
	if gun.Reloading <= 0 {
		return
	}
	gun.Reloading--
	if gun.Reloading == 0 {
		gun.refill(index, w.Magazine)
		if gun.Cooldown <= 0 {
			gun.setReadyAt(0)
		}
	}
}

// loadedGun returns the gun that a player spawns with.
func (g *Game) loadedGun(weapon int) Gun {
	gun := Gun{Weapon: weapon}
	for i := range g.rules.Weapons {
		gun.Ammo[i] = g.rules.Weapons[i].Magazine
	}
	return gun
}
