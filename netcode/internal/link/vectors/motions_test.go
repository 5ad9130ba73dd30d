package vectors_test

import (
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// motions has pairs of deltas of players, the second against the first. They try each prediction at several ages, tick
// rates and gravities, with changes of every size.
func motions(gen generator) (vs []vector) {
	for range 30 {
		movement := world.DefaultMovement()
		movement.Gravity = gen.between(1, 100)
		rate := []world.Rate{25, 60, 128}[gen.IntN(3)]
		age := world.Tick(1 + gen.IntN(int(rate)/2))
		codec := delta.NewCodec(must(world.NewGame(nil, world.Rules{Movement: movement}, rate)))
		var base, frame delta.Frame
		var says doubles
		for id := world.ID(1); id <= 12; id++ {
			p := world.Player{Health: 1, Shots: 255}
			gen.disturb(&p)
			base.Set(id, delta.StateOf(&p))
			gen.disturb(&p)
			s := delta.StateOf(&p)
			frame.Set(id, s)
			e := s.Place(id, 0)
			says = append(says.vecs(e.Pos, s.Velocity()), e.Yaw, e.Pitch, e.Crouch, e.Lean)
			says = says.ints(bit(s.Grounded()), bit(s.Alive()), int(s.Shots()), s.Weapon(), s.Score())
		}
		vs = append(vs, vector{
			"gravity": movement.Gravity, "tickRate": rate, "age": age, "says": says.digest(),
			"base":  codec.AppendWhole(nil, delta.Change{Frame: &base}),
			"delta": codec.AppendWhole(nil, delta.Change{Frame: &frame, Base: &base, Age: age}),
		})
	}
	return vs
}

// disturb changes some parts of a player.
func (gen generator) disturb(p *world.Player) {
	size := func() float64 { return []float64{0, 0.3, 1, 10, 100}[gen.IntN(5)] }
	p.Pos = p.Pos.Add(gen.point(size()))
	p.Vel = p.Vel.Add(gen.point(size()))
	p.Aim.Yaw += uint16(int(gen.between(-300, 300) * size()))
	p.Aim.Pitch = int16(gen.between(-100, 100) * size())
	p.Grounded = !gen.oneIn(3)
	p.Shots += uint8(gen.IntN(3))
	switch gen.IntN(16) {
	case 0:
		p.Health = 0
	case 1:
		p.Life++
	case 2:
		p.Warp++
	case 3:
		p.Crouch = gen.between(0, 1)
	case 4:
		p.Lean = gen.between(-1, 1)
	case 5:
		p.Kills++
		p.Gun.Weapon = gen.IntN(world.MaxWeapons)
	}
}
