package server

import (
	"fmt"
	"maps"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
)

var hitboxFields = []field[world.Hitbox]{
	{name: "name", value: func(h *world.Hitbox) value { return word{&h.Name} }},
	{name: "shape", value: func(h *world.Hitbox) value {
		return settings.Choice(&h.Shape, world.Sphere, world.Capsule, world.Box)
	}},
	{name: "center", value: func(h *world.Hitbox) value { return point(&h.Center) }},
	{name: "a", value: func(h *world.Hitbox) value { return point(&h.A) }},
	{name: "b", value: func(h *world.Hitbox) value { return point(&h.B) }},
	{name: "radius", value: func(h *world.Hitbox) value { return decimal(&h.Radius) }},
	{name: "half", value: func(h *world.Hitbox) value { return point(&h.Half) }},
	{name: "rot", value: func(h *world.Hitbox) value { return vector{&h.Rot.X, &h.Rot.Y, &h.Rot.Z, &h.Rot.W} }},
	{name: "multiplier", value: func(h *world.Hitbox) value { return decimal(&h.Multiplier) }},
	{name: "lean", value: func(h *world.Hitbox) value { return decimal(&h.Lean) }},
}

var stances = []string{"standing", "crouched"}

// onJoint stands in place of a stance, for a hitbox of an animated rig.
const onJoint = "joint's"

// hitboxKeys returns the keys that a hitbox must have, and those that it may.
func hitboxKeys(shape world.Shape, stance string) (required, optional []string) {
	required = append([]string{"name", "shape"}, [...][]string{
		world.Sphere: {"center", "radius"}, world.Capsule: {"a", "b", "radius"}, world.Box: {"center", "half"},
	}[shape]...)
	if shape == world.Box {
		optional = append(optional, "rot")
	}
	if stance == stances[0] {
		optional = append(optional, "multiplier", "lean")
	}
	if stance == onJoint {
		required = append(required, "joint")
		optional = append(optional, "multiplier")
	}
	return required, optional
}

func loadStances(table node) (*world.Rig, error) {
	var loaded [2]world.Stance
	if err := table.fields(stances, func(stance string, n node) error {
		return loadStance(n, stance, &loaded[slices.Index(stances, stance)])
	}); err != nil {
		return nil, err
	}
	rig, err := world.NewRig(loaded[0], loaded[1])
	return rig, locateError(err, nil, table)
}

func loadStance(table node, stance string, s *world.Stance) error {
	return table.fields([]string{"pivot", "hitboxes"}, func(name string, n node) (err error) {
		if name == "pivot" {
			if err := point(&s.Pivot).Set(fmt.Sprint(n.value)); err != nil {
				return n.errorf("pivot: %w", err)
			}
			return nil
		}
		s.Hitboxes, err = loadList(n, world.MaxHitboxes, func(n node, h *world.Hitbox) error { return loadHitbox(n, stance, h) })
		return err
	})
}

func loadHitbox(n node, stance string, h *world.Hitbox) error {
	given, err := loadFields(n, hitboxFields, h)
	if err != nil {
		return err
	}
	return checkHitbox(n, given, stance, h)
}

// checkHitbox checks a hitbox, and the keys that its table gave.
func checkHitbox(n node, given map[string]node, stance string, h *world.Hitbox) error {
	required, optional := hitboxKeys(h.Shape, stance)
	for _, key := range required {
		if _, ok := given[key]; !ok {
			return n.errorf("the hitbox needs the key %s", key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(given)) {
		if !slices.Contains(required, key) && !slices.Contains(optional, key) {
			return given[key].errorf("%s: a %s %v takes only %v", key, stance, h.Shape, append(required, optional...))
		}
	}
	if m, ok := given["multiplier"]; ok && h.Multiplier == 0 {
		return m.errorf("multiplier: want more than 0")
	}
	if err := h.Check(); err != nil {
		return n.errorf("hitbox %q: %w", h.Name, err)
	}
	return nil
}

// warnOfRig logs a rig that does not suit the game's capsule.
func (c *Config) warnOfRig(game *world.Game) {
	switch err := game.CheckRig(); {
	case err == nil:
	case game.Rules().Rig.Skeleton() == nil && len(game.Rules().MoreRigs) == 0:
		c.Logger.Warn("players can be shot through thin walls; shrink the rig or enlarge the capsule", "reason", err)
	default:
		c.Logger.Warn("a rig does not suit the capsule and the eye", "reason", err)
	}
}

func writeStances(w *writer, rig *world.Rig) {
	fmt.Fprint(w, `
# The hitboxes, in metres from the feet, facing -Z. Both stances list the same
# names and shapes in the same order, and crouching blends between them.
# A sphere has center and radius; a capsule a, b and radius; a box center, half
# and rot. A standing hitbox may have a multiplier of damage, and a lean: the
# share of the player's pitch by which it turns about the pivot.
# A hitbox that reaches outside the capsule can be shot through a thin wall.`)
	standing, crouched := rig.Stances()
	for i, s := range []world.Stance{standing, crouched} {
		fmt.Fprintf(w, "\n[rig.%s]\n", stances[i])
		w.entry("pivot", "", point(&s.Pivot))
		for _, h := range s.Hitboxes {
			fmt.Fprintf(w, "\n[[rig.%s.hitboxes]]\n", stances[i])
			writeHitbox(w, hitboxFields, &h, h.Shape, stances[i])
		}
	}
}

// writeHitbox writes the keys that a hitbox of a shape has in a stance.
func writeHitbox[T any](w *writer, fields []field[T], h *T, shape world.Shape, stance string) {
	required, optional := hitboxKeys(shape, stance)
	for _, f := range fields {
		if v := f.value(h); slices.Contains(required, f.name) || slices.Contains(optional, f.name) && v.Get() != 0.0 {
			w.entry(f.name, "", v)
		}
	}
}
