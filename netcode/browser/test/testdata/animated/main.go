// Animated is a server with two animated characters and an animated object, for the TypeScript client's tests.
// Its argument is a map file.
package main

import (
	"fmt"
	"log"
	"os"
	"slices"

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
	srv, err := server.Start(server.Config{
		Listen: "127.0.0.1:0", Web: "127.0.0.1:0", Admin: server.Off, MapFile: os.Args[1], Seed: 1,
		Rules:     world.Rules{Rig: world.AnimatedHumanoid(), MoreRigs: []*world.Rig{twin()}, Health: world.MaxHealth},
		GameTypes: []logic.GameType{statue},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("ready game=%s web=%s\n", srv.Addr(), srv.WebAddr())
	<-srv.Done()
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
