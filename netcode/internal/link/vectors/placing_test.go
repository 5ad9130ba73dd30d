package vectors_test

import (
	"bytes"
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// placings has runs of client-moved players on the course, which start on every side of its volumes.
func placings(gen generator) (vs []vector) {
	for game, g := range games() {
		for _, v := range g.Map().Level().Volumes {
			for range 8 {
				start := v.Bounds.Min.Lerp(v.Bounds.Max, 0.5).Add(gen.point(2.2))
				start.Y -= gen.between(0, 1)
				vs = append(vs, gen.placing(g, game, &scene{start: start}, 0.25))
			}
		}
	}
	return vs
}

// solidPlacings has runs of client-moved players through each sort of scene that has a solid.
func solidPlacings(gen generator) (vs []vector) {
	for _, sort := range scenes {
		for n := range 4 {
			game := n % 2
			g := solidGames()[game]
			if s := sort.make(gen, g.Rules().Movement.Radius); len(s.solids) > 0 {
				vs = append(vs, gen.placing(g, game, &s, 0.06))
			}
		}
	}
	// A controller may put the player partly inside a solid. Then the height of the body that looks for a ride matters.
	for n := range 24 {
		rot := world.Quat{X: gen.between(-1, 1), Z: gen.between(-1, 1), W: 1}
		crate := movingSolid{id: crateID, pos: gen.point(1).Add(vec(0, 6.5, 0)), rot: rot}
		s := scene{start: vec(0, 5, 0), solids: []movingSolid{crate}}
		vs = append(vs, gen.placing(solidGames()[n%2], n%2, &s, 0.06))
	}
	return vs
}

// placing returns a run through a scene. In each tick of a leg, the player tries to fire, and is then placed
// one stride further on. A stride is up to maxStride along each axis.
func (gen generator) placing(g *world.Game, game int, s *scene, maxStride float64) vector {
	const subtick = 100
	solids, neighbours := s.tracks()
	own := delta.OwnOf(gen.placedPlayer(s.start), 0)
	p := own.Player()
	var legs [][]any
	tick := 0
	for i := range 6 {
		in := gen.inputIn(s, i)
		stride := trackOf(doubles{}.vecs(gen.point(maxStride)))
		crouch := float64(gen.IntN(101)) / 100
		ticks := 2 + gen.IntN(12)
		leg := []any{in.Held, in.Pressed, in.Aim.Yaw, stride, crouch, ticks}
		var seen doubles
		for range ticks {
			fired := g.Fire(&p, subtick) == nil
			to := world.Body{Pos: p.Pos.Add(stride.vec(0)), Crouch: crouch}
			g.PlaceAmong(&p, in, to, surroundingsAt(g, solids, neighbours, tick))
			seen = seen.ints(bit(fired)).player(&p).edits(&p).ride(&p).vecs(g.Eye(&p, subtick))
			in.Pressed = 0
			tick++
		}
		legs = append(legs, append(leg, seen.digest()))
	}
	return vector{"game": game, "own": own.AppendDelta(nil, nil), "solids": solids, "neighbours": neighbours, "legs": legs}
}

// placedPlayer returns a player who may be dead, frozen, paused or about to be pushed.
func (gen generator) placedPlayer(pos world.Vec3) *world.Player {
	p := &world.Player{Body: world.Body{Pos: pos}, Health: 100 * bit(!gen.oneIn(40)), Warp: 255}
	p.Gun.Ammo[0] = 2
	if gen.oneIn(4) {
		p.Frozen = int32(gen.IntN(30))
	}
	if gen.oneIn(4) {
		p.PushLater(gen.point(12), 1+gen.IntN(30))
	}
	if gen.oneIn(6) {
		p.Paused = int32(gen.IntN(30))
	}
	return p
}

// inputsWithMoves has input with positions and stances as a game gives them: off the grids, midway between their
// steps, and out of range.
func inputsWithMoves(gen generator) (vs []vector) {
	for range 16 {
		in := wire.Input{First: world.Tick(gen.Uint32())}
		in.End = in.First
		var ticks []vector
		for range 1 + gen.IntN(5) {
			tick := gen.inputTick(&in)
			if !gen.oneIn(4) {
				tick["given"] = gen.move(&in)
			}
			ticks = append(ticks, tick)
			in.End++
		}
		vs = append(vs, vector{"first": in.First, "ticks": ticks, "datagram": bytes.Clone(new(wire.Encoder).Input(&in))})
	}
	return vs
}

// move adds a move in the tick in.End, and returns what it was made from.
func (gen generator) move(in *wire.Input) vector {
	midway := func(steps float64) float64 { return (float64(gen.IntN(129)-64) + 0.5) / steps }
	coordinate := func() float64 {
		choices := []float64{midway(world.PositionSteps), gen.between(-5e6, 5e6), -math.MaxFloat64, gen.between(-99, 99)}
		return choices[gen.IntN(len(choices))]
	}
	feet := vec(coordinate(), coordinate(), coordinate())
	crouch := []float64{midway(world.CrouchSteps), gen.between(-0.5, 1.5)}[gen.IntN(2)]
	p := world.Player{Life: uint8(gen.Uint32()), Warp: uint8(gen.Uint32())}
	if len(in.Moves) > 0 && gen.oneIn(2) { // near the last
		last := in.Moves[len(in.Moves)-1]
		feet = last.Body().Pos.Add(gen.point(0.55))
		crouch = last.Body().Crouch
		p = world.Player{Life: last.Era}
	}
	m := wire.NewMove(feet, crouch, wire.EraOf(&p))
	m.Tick = in.End
	in.Moves = append(in.Moves, m)
	body := m.Body()
	rounded := append(doubles{}.vecs(body.Pos), body.Crouch).ints(int(m.Era))
	return vector{"feet": pointVector(feet), "crouch": crouch, "life": p.Life, "warp": p.Warp, "move": rounded.digest()}
}

// clientMovedMessages has the reliable messages that only a client-moved player sends.
func clientMovedMessages(generator) []vector {
	return []vector{
		{"message": encode(&wire.Join{Sync: wire.ClientMoved}), "says": vector{"type": "join", "sync": wire.ClientMoved.String()}},
		{"message": encode(&wire.PlayClip{Clip: 5, Life: 200}), "says": vector{"type": "playClip", "clip": 5, "life": 200}},
		{"message": encode(&wire.PlayClip{Clip: -1}), "says": vector{"type": "playClip", "clip": -1, "life": 0}},
	}
}
