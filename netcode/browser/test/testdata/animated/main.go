// Animated is hindsight with two animated characters and an animated object, for the TypeScript client's tests.
package main

import (
	"log"
	"slices"

	"github.com/hindsight/hindsight/cmd/cli"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func main() {
	statue := logic.GameType{
		Name:    "statue",
		Objects: []world.ObjectKind{{Name: "statue", Rig: world.AnimatedHumanoid()}},
		New:     func() logic.Hooks { return logic.Hooks{Start: addStatue} },
	}
	rules := world.Rules{Rig: world.AnimatedHumanoid(), MoreRigs: []*world.Rig{twin()}}
	cli.Main(cli.Options{Name: "animated", Server: server.Config{Rules: rules, GameTypes: []logic.GameType{statue}}})
}

func addStatue(m *logic.Match) {
	if _, err := m.AddObject("statue", world.Vec3{}, 0); err != nil {
		log.Fatal(err)
	}
}

// twin returns the animated humanoid with other names for itself and for its hitboxes.
func twin() *world.Rig {
	skeleton := *world.AnimatedHumanoid().Skeleton()
	skeleton.Name = "twin"
	skeleton.Hitboxes = slices.Clone(skeleton.Hitboxes)
	for i := range skeleton.Hitboxes {
		skeleton.Hitboxes[i].Name = "twin_" + skeleton.Hitboxes[i].Name
	}
	rig, err := world.NewAnimatedRig(skeleton)
	if err != nil {
		log.Fatal(err)
	}
	return rig
}
