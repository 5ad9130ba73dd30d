package claim

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// stackedWall returns a wall from X = 1, whose blocks have tops that are hidden inside it.
func stackedWall() (faces []world.Triangle) {
	for y := range 40 {
		faces = append(faces, box(vec(1, float64(y)/2, -9), vec(2, float64(y+1)/2, 9))...)
	}
	return faces
}

func TestCheatsFromTheFloorAreBroughtDown(t *testing.T) {
	// afterJump rises to the top of a jump, and then cheats.
	afterJump := func(cheat func(*trial) *wire.Move) func(*trial, float64) *wire.Move {
		return func(r *trial, seconds float64) *wire.Move {
			if seconds < 0.2 {
				return r.moveBy(0, 0.1)
			}
			return cheat(r)
		}
	}
	hug := func(x float64) func(*trial, float64) *wire.Move {
		return func(r *trial, seconds float64) *wire.Move { return r.moveTo(vec(x, 2*seconds, 0)) }
	}
	cheats := map[string]func(*trial, float64) *wire.Move{
		"hovering": afterJump(func(r *trial) *wire.Move { return r.moveBy(-0.05, 0) }),
		"hovering low": func(r *trial, seconds float64) *wire.Move {
			return r.moveTo(vec(-seconds, 0.4, 0))
		},
		"no moves":      afterJump(func(*trial) *wire.Move { return nil }),
		"refused moves": afterJump(func(r *trial) *wire.Move { return r.moveBy(-100, 0) }),
		"stale moves": afterJump(func(r *trial) *wire.Move {
			return new(wire.NewMove(r.player.Pos, 0, wire.EraOf(&r.player)-1))
		}),
		"jumping in the air": func(r *trial, seconds float64) *wire.Move {
			return r.moveBy(0, (6.9-20*math.Mod(seconds, 0.4))/rate)
		},
		"hugging a wall":       hug(0.6),
		"pressing into a wall": hug(0.79),
		"frozen, claiming to stand on a ledge": afterJump(func(r *trial) *wire.Move {
			r.player.Frozen = 100
			return r.moveTo(vec(0, 1.2, 0.8+0.01*float64(r.player.Warp)))
		}),
		"pushed all the time": afterJump(func(r *trial) *wire.Move {
			r.player.PushLater(vec(0.1, 0.02, 0), 1)
			return r.moveBy(-100, 0)
		}),
	}
	game := onFloor(append(stackedWall(), box(vec(-1, 0, 1.2), vec(0.5, 1.2, 3))...))
	for name, cheat := range cheats {
		r := newTrial(game, vec(0, 0, 0))
		r.stand()
		highest, seconds := r.run(10*time.Second, func(seconds float64) *wire.Move { return cheat(r, seconds) })
		t.Logf("%s: %.2f m high, down after %.2f s", name, highest, seconds)
		if r.Counts.Flight != 1 || r.player.Pos.Y > 0.01 || highest > 2.7 || seconds > 2.2 {
			t.Errorf("%s: at %v after %.2f s, having reached %.2f m, with %+v", name, r.player.Pos, seconds, highest, r.Counts)
		}
	}
}

func TestAGlideIsBroughtDown(t *testing.T) {
	r := newTrial(onFloor(box(vec(-2, 0, -2), vec(0, 40, 2))), vec(0, 40, 0))
	r.stand()
	r.run(20*time.Second, func(float64) *wire.Move { return r.moveBy(0.1, -3.0/rate) })
	if p := r.player.Pos; r.Counts != (MoveCounts{Flight: 1}) || p.Y > 0.01 || p.X > 13 {
		t.Errorf("the glider is at %v, with %+v", p, r.Counts)
	}
}

func TestACliffCannotBeClimbed(t *testing.T) {
	const steepness = 3
	r := newTrial(onFloor(ramp(1, 0, 21, 20*steepness)), vec(0.5, 0, 0))
	r.stand()
	for range 20 {
		r.run(5*time.Second, func(float64) *wire.Move { return r.moveBy(0.02, 0.02*steepness) })
	}
	if r.Counts.Flight == 0 || r.player.Pos.Y > 7 {
		t.Errorf("the climber is at %v, with %+v", r.player.Pos, r.Counts)
	}
}

func TestAPlayerWhoIsBroughtDownLandsOnASolid(t *testing.T) {
	r := newTrial(onFloor(nil), vec(0, 30, 0))
	r.around.Solids = []world.Solid{{
		ID: world.MoverID(0), Collider: must(world.NewCollider(box(vec(-1, -1, -1), vec(1, 0, 1)), nil)),
		Pos: vec(0, 10, 0), Rot: world.Aim{}.Rotation(),
	}}
	for range 3 {
		r.run(5*time.Second, func(float64) *wire.Move { return nil })
	}
	if math.Abs(r.player.Pos.Y-10) > 0.01 || r.Counts != (MoveCounts{Flight: 1}) {
		t.Errorf("the player is at %v, with %+v", r.player.Pos, r.Counts)
	}
}

func TestOtherControllersMayStandWhereOursDoesNot(t *testing.T) {
	ledge := box(vec(-5, 0, -5), vec(0, 10, 5))
	cases := map[string]struct {
		faces []world.Triangle
		feet  world.Vec3
	}{
		"a box with one corner on a ledge": {ledge, vec(0.56, 10, 0)},
		"a box on a ledge's corner":        {ledge, vec(0.4, 10, 5.4)},
		"a capsule on the edge":            {ledge, vec(0.39, 9.7, 0)},
		"above the floor":                  {ledge, vec(-1, 10.25, 0)},
		"inside the floor":                 {ledge, vec(-1, 9.7, 0)},
		"a box on a slope":                 {ramp(-10, 0, 10, 20), vec(0, 10.57, 0)},
		"a box that sticks to a cliff":     {ramp(-5, 0, 5, 20), vec(0, 10.8, 0)},
		"in a groove":                      {append(ramp(0, 9, 2, 15), ramp(0, 9, -2, 15)...), vec(0, 10.2, 0)},
		"on a fence of no thickness":       {ramp(0, 0, 0, 10), vec(0.1, 10, 0)},
		"on a sill":                        {append(box(vec(0, 0, -5), vec(1, 20, 5)), box(vec(-0.1, 9, -5), vec(1, 10, 5))...), vec(-0.42, 10, 0)},
	}
	for name, c := range cases {
		r := newTrial(onFloor(c.faces), c.feet)
		r.run(10*time.Second, func(float64) *wire.Move { return nil })
		if r.Counts != (MoveCounts{}) {
			t.Errorf("%s: %+v", name, r.Counts)
		}
	}
}

func TestOtherControllersMayJumpAndFallInTheirOwnWays(t *testing.T) {
	const jump, gravity = 6.93, 20
	heights := map[string]func(seconds float64) float64{
		"a crouch-jump":              func(s float64) float64 { return jump*s - gravity*s*s/2 + min(6*s, 0.65) },
		"a jump after leaving":       func(s float64) float64 { return jump*max(s-0.3, 0) - gravity*math.Pow(max(s-0.3, 0), 2)/2 },
		"a little less gravity":      func(s float64) float64 { return jump*s - 0.85*gravity*s*s/2 },
		"a terminal speed of 15 m/s": func(s float64) float64 { return -gravity*math.Pow(min(s, 0.75), 2)/2 - 15*max(s-0.75, 0) },
		"a hitch that loses 400 ms": func(s float64) float64 {
			s -= min(max(s-0.3, 0), 0.4)
			return jump*s - gravity*s*s/2
		},
	}
	game := onFloor(box(vec(-5, 0, -5), vec(0, 50, 5)))
	for name, height := range heights {
		r := newTrial(game, vec(0.5, 50, 0))
		r.stand()
		r.run(6*time.Second, func(s float64) *wire.Move { return r.moveTo(vec(0.5+6*s, max(50+height(s), 0), 0)) })
		if r.Counts != (MoveCounts{}) || r.player.Pos.Y != 0 {
			t.Errorf("%s: at %v, with %+v", name, r.player.Pos, r.Counts)
		}
	}
}

func TestAFallStartsWhenFlightEnds(t *testing.T) {
	r := newTrial(onFloor(nil), vec(0, 0, 0))
	r.mayFly = true
	r.run(10*time.Second, func(float64) *wire.Move { return r.moveBy(0, 0.05) })
	if r.player.Pos.Y < 29 || r.Counts != (MoveCounts{}) {
		t.Fatalf("the flier is at %v, with %+v", r.player.Pos, r.Counts)
	}
	r.mayFly = false
	_, seconds := r.run(10*time.Second, func(float64) *wire.Move { return nil })
	if r.player.Pos.Y > 0.01 || seconds < 3 {
		t.Errorf("after %.1f s the flier is at %v", seconds, r.player.Pos)
	}
}

func TestAMoveOfTheLastLifeIsNoFault(t *testing.T) {
	r := newTrial(onFloor(nil), vec(0, 0, 0))
	r.player.Warp = 1
	r.stand()
	late := r.moveBy(0.1, 0)
	r.player = world.Player{Body: world.Body{Pos: vec(50, 0, 0)}, Health: 100, Life: 2}
	if fault := r.tick(late); fault != NoFault || r.player.Pos.X != 50 {
		t.Errorf("a late move has the fault %d, and leaves the player at %v", fault, r.player.Pos)
	}
	r.stand()
	if fault := r.tick(late); fault != TooFast {
		t.Errorf("seconds later, the move has the fault %d", fault)
	}
}

// roughGame returns hills and cliffs of every slope, with blocks, stairs and jump pads among them.
func roughGame(random *rand.Rand) *world.Game {
	const cells, size = 12, 4.0
	var corners [cells + 1][cells + 1]world.Vec3
	for i := range corners {
		for j := range corners[i] {
			corners[i][j] = vec((float64(i)-cells/2)*size, 0.1+10*math.Pow(random.Float64(), 3), (float64(j)-cells/2)*size)
		}
	}
	faces := box(vec(-24, -2, -24), vec(24, 200, 24))
	for i := range cells {
		for j := range cells {
			faces = append(faces, quad(corners[i][j], corners[i][j+1], corners[i+1][j+1], corners[i+1][j])...)
		}
	}
	place := func() world.Vec3 { return corners[1+random.IntN(cells-1)][1+random.IntN(cells-1)] }
	var pads []world.Volume
	for range 5 {
		foot := place()
		for step := range 12 {
			tread := foot.Add(vec(0.3*float64(step), 0.3*float64(step), 0))
			faces = append(faces, box(tread.Sub(vec(0, 0.3, 1)), tread.Add(vec(0.3, 0, 1)))...)
		}
		pad := place()
		pads = append(pads, world.Volume{
			Kind: world.VolumePush, Bounds: world.Bounds{Min: pad.Sub(vec(1, 1, 1)), Max: pad.Add(vec(1, 0.5, 1))},
			Velocity: vec(20*random.Float64()-10, 10+12*random.Float64(), 20*random.Float64()-10),
		})
	}
	return onFloor(faces, pads...)
}

var roughLevels = flag.Int("rough-levels", 4, "on how many levels the reference controller roams")

// The controller runs at the tick rate, and its game reports it once a frame.
func TestTheReferenceControllerIsNeverBroughtDown(t *testing.T) {
	for seed := range uint64(*roughLevels) {
		for _, frameTicks := range []int{1, 4, 12} {
			t.Run(fmt.Sprintf("level %d, frames of %d ticks", seed, frameTicks), func(t *testing.T) {
				random := rand.New(rand.NewPCG(seed, 0))
				game := roughGame(random).AtRevision(world.Revision(1 + seed%2))
				roam(t, newTrial(game, vec(0, 14, 0)), random, frameTicks)
			})
		}
	}
}

// roam runs, jumps and is knocked about for two minutes, with a hitch now and then.
func roam(t *testing.T, r *trial, random *rand.Rand, frameTicks int) {
	own := r.player
	in := world.Input{Held: world.Forward}
	nextFrame := 0
	for tick := range 120 * rate {
		if random.IntN(rate) == 0 {
			in.Aim = world.AimAt(2*math.Pi*random.Float64(), 0)
		}
		in.Pressed = 0
		if tick/(5*rate)%2 == 0 {
			in.Pressed = world.Jump
		}
		if random.IntN(10*rate) == 0 {
			push := vec(16*random.Float64()-8, 10*random.Float64(), 0)
			r.player.PushLater(push, 6)
			own.PushLater(push, 1+random.IntN(6))
		}
		r.game.Step(&own, in)

		var move *wire.Move
		if tick >= nextFrame {
			move = r.moveTo(own.Pos)
			nextFrame = tick + frameTicks
			if random.IntN(5*rate/frameTicks) == 0 {
				nextFrame = tick + 18
			}
		}
		switch r.tick(move) {
		case Flying:
			t.Fatalf("brought down at tick %d, from %v to %v", tick, own.Pos, r.player.Pos)
		case TooFast, ThroughWall:
			// A long frame may cut a corner. The controller then starts again, from the ground.
			feet, inAir := Landing(r.game, &r.player, &r.around)
			if inAir {
				r.player.Teleport(world.Spawn{Pos: feet})
			}
			own = r.player
			own.Launch(world.Vec3{})
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	// The moves are those of the reference controller, which runs round the arena and jumps.
	game := must(world.NewGame(nil, world.Rules{}, rate))
	start := game.Map().Level().Spawns[0].Pos
	own := newTrial(game, start).player
	var path []world.Player
	for tick := range 60 * rate {
		in := world.Input{Held: world.Forward, Aim: world.AimAt(float64(tick/rate), 0)}
		if tick%(2*rate) == 0 {
			in.Pressed = world.Jump
		}
		game.Step(&own, in)
		path = append(path, own)
		path[tick].Grounded = true
	}
	for _, part := range []string{"speed and walls", "all"} {
		b.Run(part, func(b *testing.B) {
			r := newTrial(game, start)
			i := 0
			for b.Loop() {
				p := &path[i]
				move := wire.NewMove(path[i+1].Pos, 0, wire.EraOf(p))
				if part == "all" {
					r.Check(game, &r.rules, p, &r.around, &move, false)
				} else {
					r.CheckWay(game, &r.rules, p, &r.around, &move)
				}
				i = (i + 1) % (len(path) - 1)
				if i == 0 {
					r.MoveChecker = MoveChecker{}
				}
			}
		})
	}
}
