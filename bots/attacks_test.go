package bots_test

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

var (
	attacks      = flag.Int("attacks", 1000, "the fewest attacks of each instant kind that must agree with their shooter's screen")
	recordingsTo = flag.String("eight-weapons", "", "where to keep the recording of a match with all eight weapons")
)

func TestEachInstantAttackAgreesWithItsShootersScreen(t *testing.T) {
	builtIns := world.BuiltInWeapons()
	knife, rail := builtIns[6], builtIns[7]
	bolt := world.Weapon{Name: "thick bolt", Damage: 20, Range: 80, Radius: 0.15, Pierce: 2}
	burst := world.Weapon{Name: "instant blast", Damage: 5, Range: 80, BlastRadius: 3, BlastDamage: 20, BlastFalloff: 1}
	carbine := world.Rifle()
	carbine.Name = "recoil and sights"
	carbine.Recoil = &world.Recoil{Pattern: []world.RecoilKick{{Up: 0.004}, {Right: 0.006, Up: 0.01}}, Recovery: time.Second}
	carbine.MovingSpread = 0.01
	carbine.SightsTime = 150 * ms
	carbine.SightsSlowdown = 0.3

	for _, w := range []world.Weapon{knife, rail, bolt, burst, carbine} {
		t.Run(w.Name, func(t *testing.T) {
			t.Parallel()
			w.Cooldown = 100 * ms
			w.Magazine = 1000
			var agreed, hits, behind, bodies, walls int
			c := server.Config{Rules: world.Rules{Weapons: []world.Weapon{w}, Health: 2000}, OnShot: func(s *server.Shot) {
				for _, p := range s.Verdict.Passages {
					if p.Thickness > 0 {
						walls++
					} else {
						bodies++
					}
				}
				for im := range s.Verdict.Strikes() {
					if im.Backstab {
						behind++
					}
				}
			}}
			c.Rules.Materials = []world.Material{{Name: "*", Cost: 0.3}}
			for agreed < *attacks {
				c.Seed++
				o := onProfile("3g", 16, min(time.Duration(*attacks)*20*ms, 5*time.Minute))
				o.Seed = c.Seed
				r, n := simulate(t, c, o)
				_ = n.Server().Close()
				if r.Shots.Disagreed > 0 || r.Shots.Agreed == 0 || !r.Clean {
					t.Fatalf("%+v: %v", r.Shots, r.Faults())
				}
				agreed += r.Shots.Agreed
				hits += r.Shots.Hits
			}
			t.Logf("%d agreed; %d hits, %d from behind; through %d bodies and into %d walls", agreed, hits, behind, bodies, walls)
			if hits == 0 || w.Backstab > 0 && behind == 0 || w.Pierce > 0 && bodies == 0 || w.Penetration > 0 && walls == 0 {
				t.Error("the run did not try all that the weapon does")
			}
		})
	}
}

func TestBotsHitWithAllEightWeapons(t *testing.T) {
	t.Parallel()
	hits := map[string]int{}
	c := server.Config{Seed: 1, Rules: world.Rules{Weapons: world.BuiltInWeapons()}, OnShot: func(s *server.Shot) {
		if s.Verdict.Result == hitreg.Hit {
			hits[s.Shot.Weapon.Name]++
		}
	}}
	c.Record = t.TempDir()
	c.Movers = true
	c.Rules.PlayerCollision = world.CollideAll
	c.Rules.Movement = agile().Movement
	c.Rules.Rig = world.AnimatedHumanoid()
	r, n := simulate(t, c, onProfile("3g", 12, 50*time.Second))
	_ = n.Server().Close()
	_, err := openRecording(c.Record).Verify()
	t.Logf("hits %v of %v; %d corrections", hits, r.Shots.Weapons, r.Corrections)
	if err != nil || len(hits) != 8 || !r.Clean {
		t.Fatalf("%v, %v", err, r.Faults())
	}
	if *recordingsTo != "" {
		file := must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0]
		if err := os.WriteFile(*recordingsTo, must(os.ReadFile(file)), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func TestKnockbackDoesNotPullBackAClientMovedBot(t *testing.T) {
	t.Parallel()
	c := server.Config{Sync: server.SyncClientMoved, Rules: world.Rules{Weapons: world.BuiltInWeapons()[4:6], Health: 1000}}
	o := onProfile("wifi", 8, 40*time.Second)
	o.Sync = client.SyncClientMoved
	r, _, _ := simulateAndVerify(t, c, o)
	if r.PulledBack > 0 || r.Shots.Hits < 30 || !r.Clean {
		t.Errorf("%d moves were refused, after %d hits: %v", r.PulledBack, r.Shots.Hits, r.Faults())
	}
}

func TestARailGunHitsAPlayerWhomTheServerHides(t *testing.T) {
	t.Parallel()
	rail := world.BuiltInWeapons()[7]
	rail.Cooldown = 100 * ms
	c := server.Config{
		MapFile: filepath.Join("..", "world", "mapfile", "testdata", "rooms.obj"), RelevanceSight: true,
		Rules: world.Rules{Weapons: []world.Weapon{rail}, Materials: []world.Material{{Name: "*", Cost: 0.1}}},
	}
	// No bot aims at such a player, so it takes luck. The report counts that shot as one whose outcome the bot cannot see.
	for c.Seed = 1; c.Seed <= 20; c.Seed++ {
		r, _, _ := simulateAndVerify(t, c, onProfile("wifi", 16, 30*time.Second))
		if !r.Clean {
			t.Fatalf("%+v: %v", r.Shots, r.Faults())
		}
		if r.Shots.Projectiles > 0 {
			return
		}
	}
	t.Error("no shot struck a hidden player")
}

func TestBotsWaitForProjectilesThatAreStillFlying(t *testing.T) {
	t.Parallel()
	floor := world.Triangle{A: world.Vec3{X: -200, Z: 200}, B: world.Vec3{X: 200, Z: 200}, C: world.Vec3{Z: -200}}
	level := must(world.NewMap(world.Level{Triangles: []world.Triangle{floor}, Spawns: []world.Spawn{{}, {Pos: world.Vec3{Z: 10}}}}))
	slow := world.Weapon{Name: "slow", Damage: 1, Range: 90, Speed: 10, Cooldown: 100 * ms, Magazine: 1000}
	var longest time.Duration
	c := server.Config{Map: level, Rules: world.Rules{Weapons: []world.Weapon{slow}}}
	c.OnShot = func(s *server.Shot) { longest = max(longest, s.Verdict.Flight) }
	r, _ := simulate(t, c, onProfile("wifi", 2, 3*time.Second))
	if !r.Clean || longest < 8*time.Second {
		t.Errorf("the longest flight took %v, and the run's faults are %v", longest, r.Faults())
	}
}
