package bots_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

var fallTime = flag.Duration("fall-time", 15*time.Second, "how long honest client-moved bots play on each level")

// arenaWithPads returns the arena with its door and its lift, and with a jump pad near each spawn point.
func arenaWithPads() *world.Map {
	level := world.ArenaWithMovers().Level()
	for _, spawn := range level.Spawns {
		inward := world.Vec3{X: -spawn.Pos.X, Z: -spawn.Pos.Z}.Unit()
		pad := spawn.Pos.Add(inward.Scale(3))
		half := world.Vec3{X: 0.5, Y: 0.2, Z: 0.5}
		level.Volumes = append(level.Volumes, world.Volume{
			Kind: world.VolumePush, Bounds: world.Bounds{Min: pad.Sub(half), Max: pad.Add(half)},
			Velocity: inward.Scale(4).Add(world.Vec3{Y: 15}),
		})
	}
	return must(world.NewMap(level))
}

func TestHonestClientMovedBotsAreNeverPulledBack(t *testing.T) {
	levels := map[string]string{"arena": ""}
	folder := filepath.Join("..", "..", "shared", "data", "maps")
	files, err := os.ReadDir(folder)
	if err != nil {
		t.Logf("the sample maps are not in %s", folder)
	}
	for _, file := range files {
		levels[file.Name()] = filepath.Join(folder, file.Name())
	}
	for name, file := range levels {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := server.Config{Sync: server.SyncClientMoved, MapFile: file, Movers: true}
			c.Rules = world.Rules{Weapons: world.BuiltInWeapons(), Health: 500}
			o := onProfile("3g", 8, *fallTime)
			o.Sync = client.SyncClientMoved
			if file == "" {
				c.Map = arenaWithPads()
				o.Duration = max(o.Duration, time.Minute)
			}
			var thrown, riding int
			o.OnFrame = func(c *client.Client, _ time.Time) {
				switch self := c.Self(); {
				case self.Ride.Platform != 0:
					riding++
				case self.Alive() && !self.Grounded && self.Vel.Y > 8:
					thrown++
				}
			}
			r, n := simulate(t, c, o)
			metrics := metricsText(n.Server())
			failed := func(check string) float64 { return metric(metrics, `input_checks_total{reason="`+check+`"}`) }
			t.Logf("frames thrown %d, riding %d; pulled back for speed %v, wall %v, flight %v",
				thrown, riding, failed("speed"), failed("wall"), failed("flight"))
			if r.PulledBack > 0 || file == "" && min(thrown, riding) == 0 {
				t.Errorf("%d pulled back, with %d frames thrown and %d riding", r.PulledBack, thrown, riding)
			}
		})
	}
}
