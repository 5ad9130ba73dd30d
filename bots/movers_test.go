package bots_test

import (
	"cmp"
	"flag"
	"math"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// agile returns rules in which players collide, sprint and lean.
func agile() world.Rules {
	m := world.DefaultMovement()
	m.SprintSpeed = 9
	m.LeanDistance = 0.4
	m.LeanTime = 150 * ms
	return world.Rules{Movement: m, PlayerCollision: world.CollideAll}
}

func TestBotsOpenDoorsAndRideLifts(t *testing.T) {
	for _, sync := range []server.Sync{server.SyncSnapshots, server.SyncClientMoved} {
		c := server.Config{Movers: true, Rules: agile(), Sync: sync}
		c.Rules.Health = 500
		o := onMixedLinks(6, time.Minute)
		o.Sync = client.Sync(sync)
		var inDoorway, atTop, leaning, sprinting int
		o.OnFrame = func(c *client.Client, _ time.Time) {
			switch self := c.Self(); {
			case self.Pos.Sub(world.Vec3{Z: -8}).Len() < 0.7:
				inDoorway++
			case self.Ride.Platform == world.MoverID(1) && self.Pos.Y > 3.9:
				atTop++
			case self.Lean != 0:
				leaning++
			case self.Grounded && self.Vel.Len() > 8.9:
				sprinting++
			}
		}
		r, _, _ := simulateAndVerify(t, c, o)
		if min(inDoorway, atTop, leaning, sprinting) == 0 {
			t.Errorf("%v: frames in the doorway %d, at the lift's top %d, leaning %d, sprinting %d", sync, inDoorway, atTop, leaning, sprinting)
		}
		if r.Shots.Unexplained != 0 || r.Shots.Agreed < 300 || r.PulledBack != 0 {
			t.Errorf("%v: faults %q in %+v", sync, r.Faults(), r.Shots)
		}
	}
}

func TestBotsPressAndShootButtons(t *testing.T) {
	for _, shot := range []bool{false, true} {
		movers := world.ArenaWithMovers().Level().Movers
		button := movers[0]
		button.Class = "func_button"
		button.Path = []world.Keyframe{{Pos: world.Vec3{X: 14, Y: 1.25, Z: 23.9}}, {Time: 100 * ms, Pos: world.Vec3{X: 14, Y: 1.25, Z: 24}}}
		button.Regions = nil
		button.OnTouch = !shot
		button.OnShot = shot
		button.Targets = []int{0}
		movers[0].Regions = nil
		movers[1] = button
		opened := false
		o := onMixedLinks(1, 40*time.Second)
		o.OnFrame = func(c *client.Client, _ time.Time) { opened = opened || c.Objects()[0].Pos.X > 1.8 }
		simulate(t, server.Config{Map: must(world.Arena().WithMovers(movers))}, o)
		if !opened {
			t.Errorf("the door stayed shut, with a button that is shot: %v", shot)
		}
	}
}

// fairground is a game type in which players spawn on a turning floor that goes up and down, and doors slide to and fro
// between them. The dead are replaced at once.
func fairground() logic.GameType {
	box := func(x, y, z float64) []world.Hitbox {
		return []world.Hitbox{{Shape: world.Box, Half: world.Vec3{X: x, Y: y, Z: z}}}
	}
	kinds := []world.ObjectKind{
		{Name: "floor", Solid: true, Hitboxes: box(14, 0.25, 14)},
		{Name: "door", Solid: true, Hitboxes: box(1.5, 6, 0.1)},
	}
	return logic.GameType{Name: "fairground", Objects: kinds, New: func() logic.Hooks {
		var floor world.ID
		var doors []world.ID
		return logic.Hooks{
			Start: func(m *logic.Match) {
				floor = must(m.AddObject("floor", world.Vec3{Y: 8}, 0))
				for i := range 4 {
					doors = append(doors, must(m.AddObject("door", world.Vec3{Y: 8}, float64(i))))
				}
			},
			Tick: func(m *logic.Match) {
				seconds := m.Time().Seconds()
				m.MoveObject(floor, world.Vec3{Y: 8 + 2*math.Sin(1.5*seconds)})
				m.PoseObject(floor, seconds/5, 0, 0)
				for i, door := range doors {
					along := world.Aim{Yaw: uint16(float64(i) / (2 * math.Pi) * 65536)}.Rotation().Rotate(world.Vec3{X: 6 * math.Sin(0.7*seconds+float64(i)), Z: 2})
					m.MoveObject(door, along.Add(world.Vec3{Y: 8}))
				}
				for p := range m.Players() {
					if p.Alive() && p.Pos.Y < 5 {
						m.Teleport(p.ID, world.Spawn{Pos: world.Vec3{X: 9, Y: 11}})
					}
				}
			},
			Spawn: func(m *logic.Match, _ world.ID) (world.Spawn, bool) {
				sin, cos := math.Sincos(2 * math.Pi * m.Rand().Float64())
				return world.Spawn{Pos: world.Vec3{X: 9 * cos, Y: 11, Z: 9 * sin}}, true
			},
		}
	}}
}

var solidShots = flag.Int("solid-shots", 1000, "how many verdicts on shots among moving solids must agree with the screen")

func TestNoShotPastADoorOrAtARiderDiffersFromTheScreen(t *testing.T) {
	var judged, agreed, clamped, atRiders, atDoors, differInPresent int
	for seed := uint64(1); agreed < *solidShots; seed++ {
		c := server.Config{Seed: seed, GameTypes: []logic.GameType{fairground()}, Record: t.TempDir()}
		c.Rules = world.Rules{Weapons: world.DefaultWeapons()[:1], Health: 1000}
		o := onMixedLinks(8, time.Minute)
		o.Seed = seed
		// The rival rewinds the players exactly, and leaves the doors where they are when the shot is judged.
		type firing struct {
			picture []snapshot.Entity
			shot    client.Shot
			seen    hitreg.Impact
		}
		fired := map[[2]world.Vec3]firing{}
		o.OnFire = func(f bots.Fired) {
			picture := append([]snapshot.Entity(nil), f.Client.Picture()...)
			for _, object := range f.Client.Objects() {
				picture = append(picture, object.Entity)
			}
			fired[[2]world.Vec3{f.Shot.Origin, f.Seen.Impacts[0].Dir}] = firing{picture, f.Shot, f.Seen.Impacts[0]}
		}
		present := map[world.ID]world.Vec3{}
		playOn := c.GameTypes[0].New
		c.GameTypes[0].New = func() logic.Hooks {
			hooks := playOn()
			hooks.Judged = func(m *logic.Match, s logic.Shot) {
				if len(s.Verdict.Impacts) == 0 {
					return
				}
				im := &s.Verdict.Impacts[0]
				f, found := fired[[2]world.Vec3{s.Verdict.Origin, im.Dir}]
				if !found {
					return
				}
				if target, ok := m.Player(im.Target); ok && target.Ride.Platform != 0 {
					atRiders++
				}
				if im.Hitbox == "door" {
					atDoors++
				}
				for o := range m.Objects() {
					if o.Kind == "door" {
						present[o.ID] = o.Pos
					}
				}
				if rival := judgeWithDoorsAt(m.Game(), f.picture, present, &f.shot); rival.Target != f.seen.Target {
					differInPresent++
				}
			}
			return hooks
		}
		r, _, _ := simulateAndVerify(t, c, o)
		if r.Shots.Unexplained != 0 || r.Shots.Judged != r.Shots.Fired {
			t.Fatalf("seed %d: got %+v", seed, r.Shots)
		}
		judged += r.Shots.Judged
		agreed += r.Shots.Agreed
		clamped += r.Shots.Clamped
	}
	t.Logf("%d shots: %d agreed, %d clamped, %d struck riders, %d struck doors; with the doors in the present, %d differ",
		judged, agreed, clamped, atRiders, atDoors, differInPresent)
	if atRiders < agreed/5 || atDoors < agreed/20 || differInPresent < agreed/50 {
		t.Error("too few shots had to do with what moves")
	}
}

// judgeWithDoorsAt judges a shot in a picture, some of whose entities are put elsewhere.
func judgeWithDoorsAt(game *world.Game, picture []snapshot.Entity, places map[world.ID]world.Vec3, shot *client.Shot) hitreg.Impact {
	for i := range picture {
		if pos, moved := places[picture[i].ID]; moved {
			picture[i].Pos = pos
		}
	}
	ring := snapshot.NewRing(1)
	var v hitreg.Verdict
	query := hitreg.Shot{Shooter: -1, Origin: shot.Origin, Dirs: shot.Dirs, Weapon: shot.Weapon}
	must(0, cmp.Or(ring.Record(0, picture), hitreg.NewJudge(ring, game.Map()).Judge(&query, &v)))
	return v.Impacts[0]
}
