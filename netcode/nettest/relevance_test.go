package nettest

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func TestAnEnemyIsDrawnUntilATeleporterTakesThemOutOfSight(t *testing.T) {
	quad := func(a, b, c, d world.Vec3) []world.Triangle {
		return []world.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}}
	}
	floor := quad(vec(-50, 0, -50), vec(-50, 0, 50), vec(50, 0, 50), vec(50, 0, -50))
	wall := quad(vec(-50, -9, -20), vec(50, -9, -20), vec(50, 20, -20), vec(-50, 20, -20))
	c := server.Config{RelevanceSight: true, Map: must(world.NewMap(world.Level{
		Triangles: append(floor, wall...),
		Spawns:    []world.Spawn{{}},
		Volumes: []world.Volume{{
			Kind:   world.VolumeTeleport,
			Bounds: world.Bounds{Min: vec(-1, 0, -6), Max: vec(1, 2, -5)},
			To:     world.Spawn{Pos: vec(0, 0, -30)},
		}},
	}))}
	n := must(New(spawningAt(c, nil, logic.Hooks{}, vec(0, 0, 0), vec(0, 0, 20))))
	runner, watcher := enter(t, n, client.Options{}), enter(t, n, client.Options{})
	n.Run(time.Second)
	var last world.Vec3
	watcher.OnFrame = func(time.Time) {
		for _, e := range watcher.Picture() {
			last = e.Pos
		}
	}
	runner.Press(world.Forward)
	n.Run(3 * time.Second)
	if len(watcher.Picture()) != 0 || last.Z > -30 || last.Z < -32 {
		t.Errorf("the runner was last drawn at %v, and %d are drawn now; want the exit, and nobody", last, len(watcher.Picture()))
	}
}
