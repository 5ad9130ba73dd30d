package server

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/world"
)

func weaponNumber(name, help string, of func(*world.Weapon) *float64) field[world.Weapon] {
	return field[world.Weapon]{name, help, func(w *world.Weapon) value { return decimal(of(w)) }}
}

func weaponCount(name, help string, of func(*world.Weapon) *int) field[world.Weapon] {
	return field[world.Weapon]{name, help, func(w *world.Weapon) value { return whole(of(w)) }}
}

func weaponTime(name, help string, of func(*world.Weapon) *time.Duration) field[world.Weapon] {
	return field[world.Weapon]{name, help, func(w *world.Weapon) value { return anyDuration(of(w)) }}
}

// basicWeaponFields are written for every weapon.
var basicWeaponFields = []field[world.Weapon]{
	{"name", "A weapon with a built-in one's name starts from that one's values.", func(w *world.Weapon) value { return word{&w.Name} }},
	weaponNumber("damage", "Of each pellet, before the hitbox's multiplier.", func(w *world.Weapon) *float64 { return &w.Damage }),
	weaponCount("pellets", "", func(w *world.Weapon) *int { return &w.Pellets }),
	weaponNumber("range", "Metres.", func(w *world.Weapon) *float64 { return &w.Range }),
	weaponNumber("spread", "The widest angle between the aim and a pellet, in radians.", func(w *world.Weapon) *float64 { return &w.Spread }),
	weaponNumber("falloff", "The share of the damage that is lost between two distances.", func(w *world.Weapon) *float64 { return &w.Falloff }),
	weaponNumber("falloff_start", "", func(w *world.Weapon) *float64 { return &w.FalloffStart }),
	weaponNumber("falloff_end", "", func(w *world.Weapon) *float64 { return &w.FalloffEnd }),
	weaponNumber("speed", "Metres per second for a projectile, and its gravity; 0 hits at once.", func(w *world.Weapon) *float64 { return &w.Speed }),
	weaponNumber("gravity", "", func(w *world.Weapon) *float64 { return &w.Gravity }),
	weaponTime("cooldown", "The time between shots, with the trigger held.", func(w *world.Weapon) *time.Duration { return &w.Cooldown }),
	weaponCount("magazine", "Shots between reloads.", func(w *world.Weapon) *int { return &w.Magazine }),
	weaponTime("reload_time", "", func(w *world.Weapon) *time.Duration { return &w.ReloadTime }),
}

// optionalWeaponFields do nothing while they are zero.
var optionalWeaponFields = []field[world.Weapon]{
	weaponNumber("radius", "Makes each pellet or projectile a sphere; with a short range, melee.", func(w *world.Weapon) *float64 { return &w.Radius }),
	weaponNumber("backstab", "Multiplies the damage from behind.", func(w *world.Weapon) *float64 { return &w.Backstab }),
	weaponCount("pierce", "Bodies that a pellet passes through, and the share of its damage that each takes.", func(w *world.Weapon) *int { return &w.Pierce }),
	weaponNumber("pierce_loss", "", func(w *world.Weapon) *float64 { return &w.PierceLoss }),
	weaponNumber("penetration", "Metres of a material with a cost of 1 that stop a pellet.", func(w *world.Weapon) *float64 { return &w.Penetration }),
	weaponCount("bounces", "Times that a projectile bounces, the share of its speed that it keeps, and when it ends.", func(w *world.Weapon) *int { return &w.Bounces }),
	weaponNumber("bounciness", "", func(w *world.Weapon) *float64 { return &w.Bounciness }),
	weaponTime("fuse", "", func(w *world.Weapon) *time.Duration { return &w.Fuse }),
	weaponNumber("blast_radius", "A blast, its damage at the centre, and the share of that lost by its edge.", func(w *world.Weapon) *float64 { return &w.BlastRadius }),
	weaponNumber("blast_damage", "", func(w *world.Weapon) *float64 { return &w.BlastDamage }),
	weaponNumber("blast_falloff", "", func(w *world.Weapon) *float64 { return &w.BlastFalloff }),
	weaponNumber("self_damage", "The share of its damage that it does to the shooter.", func(w *world.Weapon) *float64 { return &w.SelfDamage }),
	weaponNumber("knockback", "Metres per second at its centre.", func(w *world.Weapon) *float64 { return &w.Knockback }),
	weaponNumber("moving_spread", "Added to the spread at a full run, and in the air.", func(w *world.Weapon) *float64 { return &w.MovingSpread }),
	weaponNumber("air_spread", "", func(w *world.Weapon) *float64 { return &w.AirSpread }),
	weaponTime("sights_time", "Time to raise the sights, the share of the spread left, and of the speed lost.", func(w *world.Weapon) *time.Duration { return &w.SightsTime }),
	weaponNumber("sights_spread", "", func(w *world.Weapon) *float64 { return &w.SightsSpread }),
	weaponNumber("sights_slowdown", "", func(w *world.Weapon) *float64 { return &w.SightsSlowdown }),
}

// recoilFields give a weapon a recoil as soon as either is asked for.
var recoilFields = []field[world.Weapon]{
	{name: "recoil", value: func(w *world.Weapon) value { return pattern{&recoilOf(w).Pattern} }},
	weaponTime("recoil_recovery", "", func(w *world.Weapon) *time.Duration { return &recoilOf(w).Recovery }),
}

var weaponFields = slices.Concat(basicWeaponFields, optionalWeaponFields, recoilFields)

const defaultRecovery = 400 * time.Millisecond

func recoilOf(w *world.Weapon) *world.Recoil {
	if w.Recoil == nil {
		w.Recoil = &world.Recoil{Recovery: defaultRecovery}
	}
	return w.Recoil
}

// A pattern is the steps of a recoil, as a list of pairs.
type pattern struct{ kicks *[]world.RecoilKick }

func (p pattern) Get() any {
	var pairs [][2]float64
	for _, k := range *p.kicks {
		pairs = append(pairs, [2]float64{k.Right, k.Up})
	}
	return pairs
}

// Check leaves the limits to Weapon.Check.
func (pattern) Check() error { return nil }

// Set takes a list as package fmt prints it.
func (p pattern) Set(text string) error {
	*p.kicks = nil
	for pair := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(text, "["), "]"), "] ") {
		var k world.RecoilKick
		if !strings.HasPrefix(pair, "[") || (vector{&k.Right, &k.Up}).Set(strings.TrimSuffix(pair, "]")+"]") != nil {
			return errors.New("want a list of [right, up] in radians, such as [[0, 0.01], [0.005, 0.02]]")
		}
		*p.kicks = append(*p.kicks, k)
	}
	return nil
}

func loadWeapons(list node) (weapons []world.Weapon, err error) {
	items, err := list.items(world.MaxWeapons)
	for _, n := range items {
		var w world.Weapon
		given, err := loadFields(n, weaponFields, &w)
		if err != nil {
			return nil, err
		}
		named := func(other world.Weapon) bool { return other.Name == w.Name }
		if w.Name == "" || slices.ContainsFunc(weapons, named) {
			return nil, n.errorf("each weapon needs a name of its own")
		}
		builtIns := world.BuiltInWeapons()
		builtIn := slices.IndexFunc(builtIns, named)
		// A file from before a name was built in gives all of the required keys and none of the optional ones. It
		// means a weapon of its own.
		missing := slices.IndexFunc(requiredWeaponKeys, func(key string) bool { return given[key].document == nil })
		isGiven := func(f field[world.Weapon]) bool { return given[f.name].document != nil }
		isNewer := missing >= 0 || slices.ContainsFunc(weaponFields[len(basicWeaponFields):], isGiven)
		if builtIn >= 0 && (builtIn < len(world.DefaultWeapons()) || isNewer) {
			w = builtIns[builtIn]
			_, _ = loadFields(n, weaponFields, &w) // it has loaded once
			dropIdleValues(&w)
			_, _ = loadFields(n, weaponFields, &w) // so that a key of the file's own is refused, and not dropped
		} else if missing >= 0 {
			return nil, n.errorf("%.64q is not a built-in weapon, so it needs the key %s", w.Name, requiredWeaponKeys[missing])
		}
		if err := locateError(w.Check(), given, n); err != nil {
			return nil, err
		}
		weapons = append(weapons, w)
	}
	return weapons, err
}

// dropIdleValues clears the values that do nothing without another, where that is zero.
func dropIdleValues(w *world.Weapon) {
	if w.Pierce == 0 {
		w.PierceLoss = 0
	}
	if w.SightsTime == 0 {
		w.SightsSlowdown = 0
	}
	if w.BlastRadius == 0 {
		w.BlastDamage = 0
		w.Knockback = 0
	}
	if w.Speed == 0 {
		w.Bounces = 0
		w.Fuse = 0
	}
}

var requiredWeaponKeys = []string{"damage", "range", "cooldown", "magazine"}

func writeWeapons(w *writer, weapons []world.Weapon) {
	fmt.Fprintf(w, "\n# Up to %d weapons, which replace the default ones. Every player has them all.", world.MaxWeapons)
	fmt.Fprint(w, "\n# The names rocket, grenade, knife and rail are built in too. With damage, range, cooldown and")
	fmt.Fprint(w, "\n# magazine all given, and no key past reload_time, such a weapon starts from nothing.")
	for i, weapon := range weapons {
		fmt.Fprint(w, "\n[[weapons]]\n")
		for _, f := range basicWeaponFields {
			if i > 0 {
				f.help = ""
			}
			w.entry(f.name, f.help, f.value(&weapon))
		}
		// A key that is left out takes the value of the built-in weapon with this name.
		var builtIn world.Weapon
		for _, other := range world.BuiltInWeapons() {
			if other.Name == weapon.Name {
				builtIn = other
			}
		}
		for _, f := range optionalWeaponFields {
			given, zero := f.value(&weapon), f.value(new(world.Weapon))
			switch {
			case given.Get() != zero.Get() || f.value(&builtIn).Get() != zero.Get():
				w.entry(f.name, "", given)
			case i == 0:
				w.entryUnlessUsual(f.name, f.help, given, zero)
			}
		}
		if weapon.Recoil == nil {
			continue
		}
		for _, f := range recoilFields {
			w.entry(f.name, "", f.value(&weapon))
		}
	}
}

// loadMaterials reads a table of names and costs.
func loadMaterials(table node) (materials []world.Material, err error) {
	costs, ok := table.value.(map[string]any)
	if !ok {
		return nil, table.errorf("materials: want a table, as [materials] starts")
	}
	for _, name := range slices.Sorted(maps.Keys(costs)) {
		n := node{table.document, join(table.path, name), costs[name]}
		m := world.Material{Name: name}
		if _, dotted := n.value.(map[string]any); dotted {
			return nil, n.errorf("the material %.64q has a dot in its name, so put the whole name in quotes", name)
		}
		text, err := n.text(decimal(&m.Cost))
		if err == nil {
			err = decimal(&m.Cost).Set(strings.TrimSpace(text))
		}
		if err != nil {
			return nil, n.errorf("the material %.64q: %w", name, err)
		}
		materials = append(materials, m)
		if err := world.CheckMaterials(materials); err != nil {
			return nil, n.errorf("%w", err)
		}
	}
	return materials, nil
}

func writeMaterials(w *writer, materials []world.Material) {
	fmt.Fprint(w, `
# How much of a weapon's penetration a metre of each material uses up. In a name,
# * stands for any text, as in "*wood*" = 0.3. A material that is not listed costs 1.
[materials]
`)
	for _, m := range materials {
		w.entry(m.Name, "", decimal(&m.Cost))
	}
}
