package main

import (
	"fmt"
	"io"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

type objectsCmd struct {
	sideBySide `embed:""`
	Count      int  `help:"How many objects rest on the arena's floor." default:"1000"`
	Inert      bool `help:"Have no object be shot or touched, so that they only rest."`
}

// Run measures a deathmatch against a game type that differs only by its resting objects.
func (cmd *objectsCmd) Run(w io.Writer) error {
	if cmd.Count < 1 || cmd.Count > world.MaxObjects {
		return fmt.Errorf("--count is %d; want 1 to %d", cmd.Count, world.MaxObjects)
	}
	const noRecording = "--set=record=off"
	withObjects := []any{noRecording, fmt.Sprint("--objects=", cmd.Count), fmt.Sprint("--inert=", cmd.Inert)}
	cost, err := cmd.compare([]any{noRecording}, withObjects)
	if err != nil {
		return err
	}
	return (&output{JSON: cmd.JSON}).show(w, &cost)
}

// clutter returns a game type that strews small objects over the map's floor. Each has a field. Unless they
// are inert, half can be shot, and the others touched.
func clutter(count int, inert bool) logic.GameType {
	shape := []world.Hitbox{{Shape: world.Box, Center: world.Vec3{Y: 0.15}, Half: world.Vec3{X: 0.15, Y: 0.15, Z: 0.15}}}
	fields := []world.Field{{Name: "worth", Bits: 8}}
	kinds := []world.ObjectKind{
		{Name: "crate", Hitboxes: shape, Shootable: !inert, Fields: fields},
		{Name: "coin", Hitboxes: shape, Touchable: !inert, Fields: fields},
	}
	hooks := logic.Hooks{
		Start: func(m *logic.Match) {
			bounds := m.Game().Map().Bounds()
			size := bounds.Max.Sub(bounds.Min)
			for i := range count {
				pos := world.Vec3{X: bounds.Min.X + size.X*m.Rand().Float64(), Z: bounds.Min.Z + size.Z*m.Rand().Float64()}
				id, _ := m.AddObject(kinds[i%len(kinds)].Name, pos, 0)
				m.SetField(id, "worth", i%256)
			}
		},
		Touch: func(*logic.Match, world.ID, world.ID) {}, // without this hook, the server would look for no overlaps
	}
	return logic.GameType{Name: "clutter", Objects: kinds, New: func() logic.Hooks { return hooks }}
}
