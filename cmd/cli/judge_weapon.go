package cli

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/world"
)

// A weaponKey is a key of a shot or a blast that sets a number of its weapon.
type weaponKey struct {
	name string
	of   func(*world.Weapon) *float64
}

var (
	shotNumbers = []weaponKey{
		{"range", func(w *world.Weapon) *float64 { return &w.Range }},
		{"radius", func(w *world.Weapon) *float64 { return &w.Radius }},
		{"damage", func(w *world.Weapon) *float64 { return &w.Damage }},
		{"falloff", func(w *world.Weapon) *float64 { return &w.Falloff }},
		{"falloff_start", func(w *world.Weapon) *float64 { return &w.FalloffStart }},
		{"falloff_end", func(w *world.Weapon) *float64 { return &w.FalloffEnd }},
		{"backstab", func(w *world.Weapon) *float64 { return &w.Backstab }},
		{"pierce_loss", func(w *world.Weapon) *float64 { return &w.PierceLoss }},
		{"penetration", func(w *world.Weapon) *float64 { return &w.Penetration }},
		{"speed", func(w *world.Weapon) *float64 { return &w.Speed }},
		{"gravity", func(w *world.Weapon) *float64 { return &w.Gravity }},
		{"bounciness", func(w *world.Weapon) *float64 { return &w.Bounciness }},
		{"blast_radius", func(w *world.Weapon) *float64 { return &w.BlastRadius }},
		{"blast_damage", func(w *world.Weapon) *float64 { return &w.BlastDamage }},
		{"blast_falloff", func(w *world.Weapon) *float64 { return &w.BlastFalloff }},
		{"self_damage", func(w *world.Weapon) *float64 { return &w.SelfDamage }},
		{"knockback", func(w *world.Weapon) *float64 { return &w.Knockback }},
	}
	blastNumbers = []weaponKey{
		{"radius", func(w *world.Weapon) *float64 { return &w.BlastRadius }},
		{"damage", func(w *world.Weapon) *float64 { return &w.BlastDamage }},
		{"falloff", func(w *world.Weapon) *float64 { return &w.BlastFalloff }},
		{"self_damage", func(w *world.Weapon) *float64 { return &w.SelfDamage }},
		{"knockback", func(w *world.Weapon) *float64 { return &w.Knockback }},
	}

	shotWeaponKeys  = append(namesOf(shotNumbers), "weapon", "pierce", "bounces", "fuse_ms")
	blastWeaponKeys = append(namesOf(blastNumbers), "weapon")
)

func namesOf(keys []weaponKey) (names []string) {
	for _, key := range keys {
		names = append(names, key.name)
	}
	return names
}

// readShotWeapon returns nil for a shot that has none of a weapon's keys.
func readShotWeapon(o jsonObject) *world.Weapon {
	if !slices.ContainsFunc(shotWeaponKeys, o.has) {
		return nil
	}
	w := readWeapon(o, shotNumbers)
	if o.has("pierce") {
		w.Pierce = int(o.whole("pierce", 0, world.MaxPierce))
		if w.Pierce == 0 && !o.has("pierce_loss") {
			w.PierceLoss = 0
		}
	}
	if o.has("bounces") {
		w.Bounces = int(o.whole("bounces", 0, world.MaxBounces))
	}
	if o.has("fuse_ms") {
		w.Fuse = time.Duration(math.Round(o.number("fuse_ms", 0, float64(world.MaxFlight.Milliseconds())) * 1e6))
	}
	if !o.has("range") && w.Range == 0 {
		w.Range = min(cmp.Or(w.Speed*world.MaxFlight.Seconds(), math.MaxFloat64), 4*maxLength)
	}
	if w.Range == 0 {
		o.fail("range", "it is zero; leave it out for no limit")
	}
	if w.Speed > 0 && o.has("unseen") {
		o.fail("unseen", "a projectile does not pass through the unseen; leave it out")
	}
	checkWeapon(o, *w, "")
	return w
}

func readBlastWeapon(o jsonObject) *world.Weapon {
	w := readWeapon(o, blastNumbers)
	if w.BlastRadius == 0 {
		o.fail("", `a blast needs a "radius" above zero, or a "weapon" that has one`)
	}
	checkWeapon(o, *w, "blast_")
	return w
}

// readWeapon starts from the built-in weapon that o names, if any.
func readWeapon(o jsonObject, numbers []weaponKey) *world.Weapon {
	var w world.Weapon
	if o.has("weapon") {
		builtIns := world.BuiltInWeapons()
		var names []string
		for _, builtIn := range builtIns {
			names = append(names, builtIn.Name)
		}
		w = builtIns[max(slices.Index(names, o.choice("weapon", names...)), 0)]
		w.Pellets = 1
	}
	for _, key := range numbers {
		if o.has(key.name) {
			*key.of(&w) = o.number(key.name, 0, maxLength)
		}
	}
	return &w
}

// checkWeapon holds a weapon to the limits of a match, but for those that the judge alone does not need. The
// line's keys lack a prefix of the weapon's.
func checkWeapon(o jsonObject, w world.Weapon, prefix string) {
	w.Cooldown = time.Second
	w.Magazine = 1
	w.BlastRadius = min(w.BlastRadius, 1)
	if w.Speed == 0 {
		w.Range = 1
		w.Radius = min(w.Radius, 1)
	} else {
		w.Range = min(w.Range, 4*world.MaxCoordinate)
	}
	if err := w.Check(); err != nil {
		o.fail("", "%s", strings.TrimPrefix(err.Error(), prefix))
	}
}
