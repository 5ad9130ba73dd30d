package nettest

import (
	"math"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

func vec(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: y, Z: z} }

// arenaFrom returns a config for the arena with its door and lift, in which players spawn at some places.
func arenaFrom(places ...world.Vec3) server.Config {
	var spawns []world.Spawn
	for _, pos := range places {
		spawns = append(spawns, world.Spawn{Pos: pos})
	}
	return server.Config{Map: must(world.ArenaWithMovers().WithSpawns(spawns))}
}

var door, lift = world.MoverID(0), world.MoverID(1)

func objectOf(p *Player, id world.ID) client.Object {
	for _, o := range p.Objects() {
		if o.ID == id {
			return o
		}
	}
	return client.Object{}
}

// runTowards has a player run straight at a place.
func runTowards(p *Player, to world.Vec3) {
	line := to.Sub(p.Self().Pos)
	p.Look(math.Atan2(-line.X, -line.Z), 0)
	p.Press(world.Forward)
}

// walkTo runs the net until a player has come to rest at a place, as seen from above.
func walkTo(t *testing.T, n *Net, p *Player, to world.Vec3) {
	t.Helper()
	arrived := n.RunUntil(20*time.Second, func() bool {
		runTowards(p, to)
		return math.Hypot(to.X-p.Self().Pos.X, to.Z-p.Self().Pos.Z) < 0.4
	})
	p.Release(world.Forward)
	if !arrived {
		t.Fatalf("the player got to %v, and not to %v", p.Self().Pos, to)
	}
}

// closeAndVerify verifies the recording of a net whose config had a folder.
func closeAndVerify(t *testing.T, n *Net, folder string) *replay.Recording {
	t.Helper()
	_ = n.Server().Close()
	recording := must(replay.Open(must(filepath.Glob(filepath.Join(folder, "*.hsr")))[0]))
	if _, err := recording.Verify(); err != nil {
		t.Error(err)
	}
	return recording
}

func TestARiderNeedsNoCorrectionAndIsSeenOnTheLift(t *testing.T) {
	for name, leaveAt := range map[string]float64{"at the top": 4, "on the way": 2} {
		t.Run(name, func(t *testing.T) {
			c := arenaFrom(vec(0, 0, 11))
			c.Record = t.TempDir()
			n := must(New(c))
			watcher := enter(t, n, at(40*ms))
			walkTo(t, n, watcher, vec(-8, 0, 11))
			rider := enter(t, n, client.Options{Link: simnet.Link{RTT: 250 * ms, Jitter: 10 * ms}})
			n.Run(2 * time.Second)
			corrections := rider.Stats().Corrections

			var last world.Vec3
			var worstGap, fastest float64
			framesAloft := 0
			watcher.OnFrame = func(time.Time) {
				feet := watcher.Picture()[0].Pos
				top := objectOf(watcher, lift).Pos.Y + 2
				if math.Abs(feet.X) < 0.9 && math.Abs(feet.Z-14) < 0.9 && top > 0.11 {
					worstGap = max(worstGap, math.Abs(feet.Y-top))
					framesAloft++
				}
				if last != (world.Vec3{}) {
					fastest = max(fastest, feet.Sub(last).Len()/watcher.FrameTime.Seconds())
				}
				last = feet
			}
			walkTo(t, n, rider, vec(0, 0, 14))
			if !n.RunUntil(3*time.Second, func() bool { return rider.Self().Pos.Y >= leaveAt }) {
				t.Fatalf("the rider got to %v", rider.Self().Pos)
			}
			walkTo(t, n, rider, map[float64]world.Vec3{4: vec(0, 4, 16), 2: vec(4, 0, 14)}[leaveAt])
			n.Run(2 * time.Second)

			t.Logf("feet within %.1f mm of the lift in %d frames; drawn at up to %.1f m/s", 1000*worstGap, framesAloft, fastest)
			// Running and falling from 3 m come to 13 m/s.
			if worstGap > 0.02 || framesAloft < 80 || fastest > map[float64]float64{4: 9, 2: 16}[leaveAt] {
				t.Error("the watcher saw the rider off the lift, or saw them jump")
			}
			if extra := rider.Stats().Corrections - corrections; extra != 0 || last.Sub(rider.Self().Pos).Len() > 0.004 {
				t.Errorf("the rider was corrected %d times, is at %v, and is seen at %v", extra, rider.Self().Pos, last)
			}
			closeAndVerify(t, n, c.Record)
		})
	}
}

func TestARiderIsNotCorrectedAtAnyRateOrFrameTime(t *testing.T) {
	for _, c := range []struct {
		tickRate, snapshotRate world.Rate
		frameTime              time.Duration
	}{{20, 10, 7 * ms}, {60, 30, 70 * ms}, {128, 64, 33 * ms}, {64, 20, 2 * ms}} {
		config := arenaFrom(vec(0, 0, 11))
		config.TickRate = c.tickRate
		config.SnapshotRate = c.snapshotRate
		n := must(New(config))
		rider := enter(t, n, client.Options{Link: simnet.Link{RTT: 60 * ms, Loss: 0.02}})
		rider.FrameTime = c.frameTime
		rider.Punctual = false
		n.Run(2 * time.Second)
		corrections := rider.Stats().Corrections
		walkTo(t, n, rider, vec(0, 0, 13.8))
		n.Run(3 * time.Second)
		if extra := rider.Stats().Corrections - corrections; extra != 0 || rider.Self().Pos.Y < 3.99 {
			t.Errorf("%+v: the rider got to %v with %d corrections", c, rider.Self().Pos, extra)
		}
	}
}

func TestADoorOpensForAPlayerAndShutsBehindThem(t *testing.T) {
	n := must(New(arenaFrom(vec(0, 0, -3))))
	p := enter(t, n, at(150*ms))
	n.Run(time.Second)
	corrections := p.Stats().Corrections
	walkTo(t, n, p, vec(0, 0, -14))
	n.Run(3 * time.Second)
	if o := objectOf(p, door); o.Pos.X != 0 || o.Kind.Name != "func_door" || p.Stats().Corrections != corrections {
		t.Errorf("the door is %+v, after %d corrections", o, p.Stats().Corrections-corrections)
	}
}

// withDoor changes the door of a config from [arenaFrom].
func withDoor(c server.Config, change func(*world.Mover)) server.Config {
	movers := c.Map.Level().Movers
	change(&movers[0])
	c.Map = must(c.Map.WithMovers(movers))
	return c
}

func TestADoorThatClosesOnAPlayerTurnsRoundOrPushesThemOut(t *testing.T) {
	for _, pushes := range []bool{false, true} {
		c := withDoor(arenaFrom(vec(0, 0, -5.5)), func(m *world.Mover) {
			m.Regions = []world.Bounds{{Min: vec(-1, 0, -6), Max: vec(1, 2, -5)}}
			m.Pushes = pushes
		})
		n := must(New(c))
		p := enter(t, n, at(250*ms))
		n.Run(2 * time.Second)
		corrections := p.Stats().Corrections
		walkTo(t, n, p, vec(0, 0, -7.9))
		narrowest := math.Inf(1)
		p.OnFrame = func(time.Time) { narrowest = min(narrowest, objectOf(p, door).Pos.X) }
		n.Run(4 * time.Second)
		self := p.Self()
		inDoorway := math.Abs(self.Pos.Z+8) < 0.5
		if inDoorway == pushes || (narrowest == 0) != pushes || math.Abs(self.Pos.X) > 1 || p.Stats().Corrections != corrections {
			t.Errorf("pushes %v: the player is at %v after %d corrections, and the door came to %.2f m",
				pushes, self.Pos, p.Stats().Corrections-corrections, narrowest)
		}
	}
}

func TestTwoWhoRunHeadOnEndApartOnTheirOwnSides(t *testing.T) {
	for seed := range uint64(24) {
		// The trench is too narrow to pass in.
		c := arenaFrom(vec(-6, -1.35, 0), vec(6, -1.35, 0))
		c.Rules.PlayerCollision = world.CollideAll
		c.Seed = seed + 1
		c.Record = t.TempDir()
		n := must(New(c))
		pings := [][]time.Duration{{20 * ms, 250 * ms}, {250 * ms, 20 * ms}, {250 * ms, 250 * ms}}[seed%3]
		a, b := enter(t, n, at(pings[0])), enter(t, n, at(pings[1]))
		n.Run(2 * time.Second)
		if a.Self().Pos.X > b.Self().Pos.X {
			a, b = b, a
		}
		corrections := a.Stats().Corrections + b.Stats().Corrections
		askew := float64(seed/3) / 50
		runTowards(a, vec(6, 0, askew))
		runTowards(b, vec(-6, 0, 0))
		n.Run(time.Second + time.Duration(seed)*200*ms)
		a.Release(world.Forward)
		b.Release(world.Forward)
		n.Run(2 * time.Second)
		left, right := a.Self().Pos, b.Self().Pos
		extra := a.Stats().Corrections + b.Stats().Corrections - corrections
		if left.X > right.X || right.Sub(left).Len() < 0.79 || max(math.Abs(left.Z), math.Abs(right.Z)) > 0.305 || extra != 0 {
			t.Errorf("seed %d: they ended at %v and %v, after %d corrections", seed, left, right, extra)
		}
		closeAndVerify(t, n, c.Record)
	}
}

func TestAStandingPlayerBlocksTheDoorwayToEnemies(t *testing.T) {
	for collision, blocks := range map[world.PlayerCollision]bool{world.CollideOff: false, world.CollideEnemies: false, world.CollideAll: true} {
		for _, team := range []int{1, 2} {
			c := arenaFrom(vec(0, 0, -3))
			c.Rules.PlayerCollision = collision
			c.Rules.Teams = 2
			n := must(New(c))
			guard := enter(t, n, client.Options{Team: 1})
			walkTo(t, n, guard, vec(0, 0, -7.9))
			runner := enter(t, n, client.Options{Team: team, Link: simnet.Link{RTT: 250 * ms}})
			n.Run(time.Second)
			post := guard.Self().Pos
			runTowards(runner, vec(0, 0, -20))
			n.Run(4 * time.Second)
			want := blocks || collision == world.CollideEnemies && team == 2
			if blocked := runner.Self().Pos.Z > -8; blocked != want || guard.Self().Pos.Sub(post).Len() > 0.05 {
				t.Errorf("%v, team %d: the runner is at %v, and the guard at %v", collision, team, runner.Self().Pos, guard.Self().Pos)
			}
		}
	}
}

func TestAShotCountsWhereTheDoorWasInThePicture(t *testing.T) {
	// The door goes to and fro by itself, between the two players.
	c := withDoor(arenaFrom(vec(0, 0, -2), vec(0, 0, -14)), func(m *world.Mover) {
		m.Regions = nil
		m.Cycle = world.CycleLoop
		m.Path = append(m.Path, world.Keyframe{Time: time.Second, Pos: m.Path[0].Pos})
	})
	c.Rules.Health = world.MaxHealth
	c.Record = t.TempDir()
	n := must(New(c))
	enter(t, n, client.Options{})
	shooter := enter(t, n, at(200*ms))
	n.Run(time.Second)
	seenOpen := map[uint32]bool{}
	shooter.OnFrame = func(time.Time) {
		aimAtHead(shooter)
		edge := objectOf(shooter, door).Pos.X - 1
		if math.Abs(edge) < 0.15 {
			return // the spread decides
		}
		if shot, err := shooter.Fire(); err == nil {
			seenOpen[shot.Number] = edge > 0
		}
	}
	n.Run(3 * time.Second)
	verdicts := eventsOf[client.Verdict](shooter)
	for _, v := range verdicts {
		im := v.Impacts[0]
		if blocked := im.Result == hitreg.Blocked && im.Target == door && im.Hitbox == "func_door"; blocked == seenOpen[v.Shot] {
			t.Errorf("the door was seen open: %v, and the verdict is %+v", seenOpen[v.Shot], v)
		}
	}

	var words strings.Builder
	for shot, err := range closeAndVerify(t, n, c.Record).Shots() {
		words.WriteString(must(shot, err).Explain() + shot.Outcome() + "\n")
	}
	for _, want := range []string{`struck "func_door" 5.9 m away`, `blocked: "func_door"`, "out of the shot's way", "into the shot's way"} {
		if !strings.Contains(words.String(), want) {
			t.Errorf("no explanation of %d says %q:\n%s", len(verdicts), want, words.String())
		}
	}
}

func TestALeanIsPredictedSeenAndJudged(t *testing.T) {
	c := arenaFrom(vec(-8, 0, 5), vec(-8, 0, 12))
	c.Rules.Movement = world.DefaultMovement()
	c.Rules.Movement.LeanDistance = 0.5
	c.Rules.Movement.LeanTime = 200 * ms
	c.Rules.Movement.SprintSpeed = 9
	c.Record = t.TempDir()
	n := must(New(c))
	leaner, shooter := enter(t, n, at(150*ms)), enter(t, n, at(100*ms))
	n.Run(time.Second)
	corrections := leaner.Stats().Corrections
	leaner.Press(world.Forward | world.Sprint)
	n.Run(200 * ms)
	if speed := leaner.Self().Vel.Len(); speed != 9 {
		t.Errorf("the sprint is at %g m/s", speed)
	}
	leaner.Release(world.Forward | world.Sprint)
	leaner.Press(world.LeanRight)
	n.Run(time.Second)
	must(leaner.Fire())
	eye, _ := leaner.Camera()
	from, _ := shooter.Camera()
	line := eye.Sub(from)
	shooter.Look(math.Atan2(-line.X, -line.Z), 0)
	must(shooter.Fire())
	n.Run(time.Second)

	hit, own := eventsOf[client.Verdict](shooter)[0], eventsOf[client.Verdict](leaner)[0]
	if eye.X != -7.5 || shooter.Picture()[0].Lean != 0.5 || hit.Impacts[0].Hitbox != "head" {
		t.Errorf("the eye is at %v, and a shot at it got %+v", eye, hit)
	}
	if own.Clamp != hitreg.NotClamped || leaner.Stats().Corrections != corrections {
		t.Errorf("the leaner's own shot got %+v, and they were corrected %d times", own, leaner.Stats().Corrections-corrections)
	}
	closeAndVerify(t, n, c.Record)
}
