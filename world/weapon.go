package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"time"
)

// The limits on weapons.
const (
	// MaxWeapons is the most weapons in a game.
	MaxWeapons = 8
	// MaxPellets is the most pellets in a shot.
	MaxPellets = 32
	// MaxFlight is the longest that a projectile may take to cover its range.
	MaxFlight = 10 * time.Second
	// MaxPierce is the most bodies that a pellet passes through.
	MaxPierce = 16
	// MaxBounces is the most times that a projectile bounces.
	MaxBounces = 32
	// MaxRecoil is the most steps in a pattern of recoil.
	MaxRecoil = 64
)

// A Weapon describes a gun, a thrown weapon or a blade. Each field below ReloadTime does nothing while it is zero.
type Weapon struct {
	Name string
	// Damage is what a pellet takes from its target's health, before the hitbox's
	// multiplier and the falloff.
	Damage float64
	// Pellets is the number of rays in a shot. Zero means one.
	Pellets int
	// Range is how far a shot reaches.
	Range float64
	// Spread is the widest angle between the aim and a pellet.
	Spread float64
	// Falloff is the share of the damage that is lost, evenly, between the
	// distances FalloffStart and FalloffEnd.
	Falloff, FalloffStart, FalloffEnd float64
	// Speed, unless it is zero, makes the shot one projectile, which flies that many
	// metres a second and falls by Gravity metres per second squared.
	Speed, Gravity float64
	// Cooldown is the time from when a shot was due to when the next is, of any weapon. See [Game.Fire].
	Cooldown time.Duration
	// Magazine is the number of shots between reloads, which take ReloadTime.
	Magazine   int
	ReloadTime time.Duration

	// Radius makes a pellet or a projectile a sphere. With a short Range, that is a melee attack.
	Radius float64
	// Backstab multiplies the damage of a pellet that comes from within 60° of straight behind its target.
	Backstab float64
	// Pierce is how many bodies a pellet passes through. It loses the share PierceLoss of its full damage to each.
	Pierce     int
	PierceLoss float64
	// Penetration is how many metres of a [Material] with a cost of 1 would stop a pellet. Less of it takes
	// that share of the pellet's full damage.
	Penetration float64

	// Bounces is how many times a projectile bounces off the map. It keeps the share Bounciness of its speed.
	Bounces    int
	Bounciness float64
	// Fuse ends a flight after that time. A projectile with a fuse stays where it lands, until then.
	Fuse time.Duration

	// BlastRadius has a shot burst where it ends. The blast does BlastDamage at its centre, and loses the share
	// BlastFalloff of that by its edge. A projectile with a blast and no Damage flies through bodies.
	BlastRadius, BlastDamage, BlastFalloff float64
	// SelfDamage is the share of a blast's damage that it does to its shooter.
	SelfDamage float64
	// Knockback is the speed that a blast gives a player at its centre. It falls off as the damage does.
	Knockback float64

	// MovingSpread is added to Spread at a full run, and less of it at a lower speed. AirSpread is added off
	// the ground.
	MovingSpread, AirSpread float64
	// SightsTime is how long the key [Sights] takes to raise the weapon. Raised, it has the share SightsSpread
	// of its spread, and its player loses the share SightsSlowdown of their speed.
	SightsTime                   time.Duration
	SightsSpread, SightsSlowdown float64
	// Recoil must not be changed once the weapon is in a game.
	Recoil *Recoil
}

// Recoil throws the shots of a burst off the aim. It does not move the camera.
type Recoil struct {
	// Pattern has how far off the second shot of a burst goes, then the third, and so on. Its last step repeats.
	Pattern []RecoilKick
	// Recovery is the pause after a shot that ends a burst.
	Recovery time.Duration
}

// A RecoilKick is how far a shot goes to the right of the aim and above it, in radians.
type RecoilKick struct{ Right, Up float64 }

// Check returns an error that names the first field that is out of range.
func (w *Weapon) Check() error {
	err := cmp.Or(
		checkRange("the length of its name", len(w.Name), 0, maxName),
		checkRange("damage", w.Damage, 0, MaxHealth),
		checkRange("pellets", w.Pellets, 0, MaxPellets),
		checkRange("range", w.Range, 0.1, 4*MaxCoordinate),
		checkRange("spread", w.Spread, 0, 1),
		checkRange("falloff", w.Falloff, 0, 1),
		checkRange("falloff_start", w.FalloffStart, 0, 4*MaxCoordinate),
		checkRange("falloff_end", w.FalloffEnd, w.FalloffStart, 4*MaxCoordinate),
		checkRange("gravity", w.Gravity, 0, 100),
		checkRange("cooldown", w.Cooldown, 20*time.Millisecond, time.Minute),
		checkRange("magazine", w.Magazine, 1, 10_000),
		checkRange("reload_time", w.ReloadTime, 0, time.Minute),
		checkRange("radius", w.Radius, 0, 5),
		checkRange("backstab", w.Backstab, 0, 100),
		checkRange("pierce", w.Pierce, 0, MaxPierce),
		checkRange("pierce_loss", w.PierceLoss, 0, 1),
		checkRange("penetration", w.Penetration, 0, 100),
		checkRange("bounces", w.Bounces, 0, MaxBounces),
		checkRange("bounciness", w.Bounciness, 0, 1),
		checkRange("fuse", w.Fuse, 0, MaxFlight),
		checkRange("blast_radius", w.BlastRadius, 0, 100),
		checkRange("blast_damage", w.BlastDamage, 0, MaxHealth),
		checkRange("blast_falloff", w.BlastFalloff, 0, 1),
		checkRange("self_damage", w.SelfDamage, 0, 1),
		checkRange("knockback", w.Knockback, 0, maxLaunch),
		checkRange("moving_spread", w.MovingSpread, 0, 1),
		checkRange("air_spread", w.AirSpread, 0, 1),
		checkRange("sights_time", w.SightsTime, 0, 5*time.Second),
		checkRange("sights_spread", w.SightsSpread, 0, 1),
		checkRange("sights_slowdown", w.SightsSlowdown, 0, 1),
		w.Recoil.check(),
		w.checkCombination(),
	)
	if err != nil || w.Speed == 0 {
		return err
	}
	if err := checkRange("speed", w.Speed, w.Range/MaxFlight.Seconds(), 10_000); err != nil {
		return fmt.Errorf("%w, to cover the range within %v", err, MaxFlight)
	}
	if flight := w.Range / w.Speed; w.Fuse.Seconds() > flight+1e-9 {
		return fmt.Errorf("fuse is %v, but the range ends a flight after %.3g s; want a longer range", w.Fuse, flight)
	}
	return nil
}

// checkCombination refuses a field that would do nothing without another, or that another rules out.
func (w *Weapon) checkCombination() error {
	projectile := w.Speed != 0
	if projectile && w.Pellets > 1 {
		return fmt.Errorf("pellets is %d; a weapon with a speed fires one projectile", w.Pellets)
	}
	const needsSpeed, needsNoSpeed = " is for a projectile, so it needs a speed", " is not for a projectile; want no speed"
	for _, rule := range [...]struct {
		given, allowed bool
		text           string
	}{
		{w.Falloff > 0, w.FalloffEnd > 0, "falloff needs a falloff_end: the distance at which all of it applies"},
		{w.Backstab > 0, !projectile, "backstab" + needsNoSpeed},
		{w.Pierce > 0, !projectile, "pierce" + needsNoSpeed},
		{w.PierceLoss > 0, w.Pierce > 0, "pierce_loss needs pierce: the number of bodies to pass through"},
		{w.Penetration > 0, !projectile, "penetration" + needsNoSpeed},
		{w.Penetration > 0, w.Radius == 0, "penetration is for a ray; want no radius"},
		{w.Bounces > 0, projectile, "bounces" + needsSpeed},
		{w.Bounces > 0, w.Bounciness > 0, "bounces needs a bounciness: the share of its speed that the projectile keeps"},
		{w.Fuse > 0, projectile, "fuse" + needsSpeed},
		{w.BlastRadius > 0, w.Pellets <= 1, "blast_radius is for a single shot; want one pellet"},
		{w.BlastDamage > 0, w.BlastRadius > 0, "blast_damage needs a blast_radius"},
		{w.Knockback > 0, w.BlastRadius > 0, "knockback needs a blast_radius"},
		{w.SightsSpread > 0, w.SightsTime > 0, "sights_spread needs a sights_time"},
		{w.SightsSlowdown > 0, w.SightsTime > 0, "sights_slowdown needs a sights_time"},
	} {
		if rule.given && !rule.allowed {
			return errors.New(rule.text)
		}
	}
	return nil
}

// check accepts nil.
func (r *Recoil) check() error {
	if r == nil {
		return nil
	}
	if n := len(r.Pattern); n < 1 || n > MaxRecoil {
		return fmt.Errorf("recoil has %d steps; want 1 to %d", n, MaxRecoil)
	}
	for i, kick := range r.Pattern {
		if !(max(math.Abs(kick.Right), math.Abs(kick.Up)) <= 1) {
			return fmt.Errorf("recoil has [%g, %g] as step %d; want -1 to 1 radians each way", kick.Right, kick.Up, i+1)
		}
	}
	return checkRange("recoil_recovery", r.Recovery, time.Millisecond, time.Minute)
}

// DamageTo returns the damage that a pellet does to h at a distance.
func (w *Weapon) DamageTo(h *Hitbox, distance float64) int {
	lost := 0.0
	if distance >= w.FalloffEnd {
		lost = w.Falloff
	} else if distance > w.FalloffStart {
		lost = mul(w.Falloff, (distance-w.FalloffStart)/(w.FalloffEnd-w.FalloffStart))
	}
	full := mul(w.Damage, cmp.Or(h.Multiplier, 1))
	return int(min(snap(mul(full, 1-lost), 1), MaxHealth))
}

// Scatter is [Cone.Scatter] for the weapon's own spread and pellets, as a player at rest fires a first shot.
// [Game.Cone] allows for movement, sights and recoil.
func (w *Weapon) Scatter(dst []Vec3, aim Aim, matchSeed uint64, shooter ID, shot uint32) []Vec3 {
	return Cone{Aim: aim, Spread: w.Spread}.Scatter(dst, w.Pellets, matchSeed, shooter, shot)
}
