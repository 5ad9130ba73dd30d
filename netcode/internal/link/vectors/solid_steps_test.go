package vectors_test

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// A movingSolid changes its position by vel and the parts of its rotation by spin, in each second. At leapTick it
// jumps by leap, and at goneTick it is removed.
type movingSolid struct {
	id             world.ID
	pos, vel, leap world.Vec3
	rot, spin      world.Quat
}

const (
	leapTick = 12
	goneTick = 130
)

// A movingNeighbour walks through everything, at a steady velocity.
type movingNeighbour struct {
	pos, vel world.Vec3
	crouch   float64
	lowerID  bool
}

// A track is the numbers of a moving solid or neighbour, as a vector has them.
type track []float64

// trackOf rounds numbers to thousandths, so that they are short in JSON. No zero is negative.
func trackOf(numbers doubles) track {
	for i, x := range numbers {
		numbers[i] = math.Floor(float64(x*1000)+0.5) / 1000
	}
	return track(numbers)
}

// tracks returns a solid's ID, pos, vel, leap, rot and spin, and a neighbour's pos, vel, crouch and lowerID.
func (s *scene) tracks() (solids, neighbours []track) {
	solids = []track{}
	for _, m := range s.solids {
		solids = append(solids, slices.Concat(track{float64(m.id)}, trackOf(doubles{}.vecs(m.pos, m.vel, m.leap).quat(m.rot).quat(m.spin))))
	}
	neighbours = []track{}
	for _, m := range s.neighbours {
		neighbours = append(neighbours, trackOf(append(doubles{}.vecs(m.pos, m.vel), m.crouch).ints(bit(m.lowerID))))
	}
	return solids, neighbours
}

func (t track) vec(first int) world.Vec3 { return vec(t[first], t[first+1], t[first+2]) }

// surroundingsAt returns the solids and the neighbours of some tracks, after a number of ticks.
func surroundingsAt(g *world.Game, solids, neighbours []track, tick int) *world.Surroundings {
	var around world.Surroundings
	if tick >= goneTick {
		return &around
	}
	seconds := float64(tick) / float64(g.TickRate())
	for _, t := range solids {
		id := world.ID(t[0])
		pos := t.vec(1).Add(t.vec(4).Scale(seconds))
		if tick >= leapTick {
			pos = pos.Add(t.vec(7))
		}
		axis := t.vec(10).Add(t.vec(14).Scale(seconds))
		rot := world.Quat{X: axis.X, Y: axis.Y, Z: axis.Z, W: t[13] + float64(t[17]*seconds)}
		around.Solids = append(around.Solids, world.Solid{ID: id, Collider: delta.KindsOf(g).Of(id).Collider, Pos: pos, Rot: rot, Vel: t.vec(4)})
	}
	for _, t := range neighbours {
		pos := t.vec(0).Add(t.vec(3).Scale(seconds))
		around.Neighbours = append(around.Neighbours, world.Neighbour{Pos: pos, Vel: t.vec(3), Crouch: t[6], LowerID: t[7] == 1})
	}
	return &around
}

// ride adds a player's lean and ride.
func (d doubles) ride(p *world.Player) doubles {
	return append(d, p.Lean, float64(p.Ride.Platform)).vecs(p.Ride.Pos).quat(p.Ride.Rot)
}

// solidSteps has some runs through each sort of scene, and many short ones that try the ways out of a solid.
func solidSteps(gen generator) (vs []vector) {
	for _, sort := range scenes {
		for n := range 6 {
			game := n % 2
			s := sort.make(gen, solidGames()[game].Rules().Movement.Radius)
			vs = append(vs, gen.run(sort.name, game, &s, 10))
		}
	}
	for n := range 48 {
		vs = append(vs, gen.run("caught", n%2, new(gen.caught()), 1))
	}
	return vs
}

// run returns a run through a scene, in one of solidGames. Each leg holds one input for some ticks.
func (gen generator) run(name string, game int, s *scene, legCount int) vector {
	g := solidGames()[game]
	solids, neighbours := s.tracks()
	start := world.Player{Body: world.Body{Pos: s.start}, Health: 100}
	if s.push != (world.Vec3{}) {
		start.PushLater(s.push, 12)
	}
	own := delta.OwnOf(&start, 0)
	p := own.Player()
	var legs [][]any
	tick := 0
	for i := range legCount {
		in := gen.inputIn(s, i)
		ticks := 4 + gen.IntN(20)
		leg := []any{in.Held, in.Pressed, in.Aim.Yaw, ticks}
		var seen doubles
		for range ticks {
			g.StepAmong(&p, in, surroundingsAt(g, solids, neighbours, tick))
			seen = seen.player(&p).ride(&p).vecs(g.Eye(&p, 100))
			in.Pressed = 0
			tick++
		}
		legs = append(legs, append(leg, seen.digest()))
	}
	return vector{"scene": name, "game": game, "own": own.AppendDelta(nil, nil), "solids": solids, "neighbours": neighbours, "legs": legs}
}

// inputIn returns the input of a scene's leg.
func (gen generator) inputIn(s *scene, leg int) world.Input {
	in := gen.input()
	in.Pressed &= world.Jump
	if gen.oneIn(3) {
		in.Pressed |= world.Jump
	}
	if leg < s.idleLegs {
		in.Held &= world.Crouch
		in.Pressed = 0
	} else if !gen.oneIn(4) {
		in.Aim.Yaw = cmp.Or(s.yaw, in.Aim.Yaw)
	}
	if gen.oneIn(2) {
		in.Held |= world.Sprint
	}
	in.Held |= []world.Keys{0, 0, 0, world.LeanLeft, world.LeanRight, world.LeanLeft | world.LeanRight, world.Sights}[gen.IntN(7)]
	if gen.oneIn(10) {
		in.Pressed |= world.LeanRight
	}
	if s.sprints {
		in.Held = world.Forward | world.Sprint
	}
	return in
}
