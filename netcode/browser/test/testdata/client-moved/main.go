// Client-moved is a server for the TypeScript client's tests of client-moved play. Its players are animated, and
// spawn at the origin. A jump pad lies at +x, a teleporter at -x and a wall at -z. A player who sends the server a
// signal is pushed.
package main

import (
	"fmt"
	"log"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func main() {
	yard, err := world.NewMap(level())
	if err != nil {
		log.Fatal(err)
	}
	rules := world.Rules{Rig: world.AnimatedHumanoid(), Health: world.MaxHealth, Movement: world.DefaultMovement()}
	rules.Movement.LeanDistance = 0.5
	pushes := logic.GameType{Name: "pushes", New: func() logic.Hooks { return logic.Hooks{Signal: push} }}
	srv, err := server.Start(server.Config{
		Listen: "127.0.0.1:0", Web: "127.0.0.1:0", Admin: server.Off, Seed: 1,
		Sync: server.SyncClientMoved, Map: yard, Rules: rules, GameTypes: []logic.GameType{pushes},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("ready game=%s web=%s\n", srv.Addr(), srv.WebAddr())
	<-srv.Done()
}

func push(m *logic.Match, player world.ID, _ []byte) {
	if err := m.Push(player, vec(0, 9, 2)); err != nil {
		log.Fatal(err)
	}
}

func level() world.Level {
	floor := quad(vec(-40, 0, -40), vec(-40, 0, 40), vec(40, 0, 40), vec(40, 0, -40))
	wall := quad(vec(-40, 0, -4), vec(40, 0, -4), vec(40, 9, -4), vec(-40, 9, -4))
	return world.Level{
		Name:      "yard",
		Triangles: append(floor, wall...),
		Spawns:    []world.Spawn{{}},
		Volumes: []world.Volume{
			{Kind: world.VolumePush, Bounds: world.Bounds{Min: vec(5, 0, -3), Max: vec(7, 0.5, 3)}, Velocity: vec(4, 14, 0)},
			{
				Kind: world.VolumeTeleport, Bounds: world.Bounds{Min: vec(-7, 0, -3), Max: vec(-5, 3, 3)},
				To: world.Spawn{Pos: vec(0, 0, 20)},
			},
		},
	}
}

func quad(a, b, c, d world.Vec3) []world.Triangle {
	return []world.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}}
}

func vec(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: y, Z: z} }
