package vectors_test

import (
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// player adds all that a client knows of its own player, but for what only game logic and admins set.
func (d doubles) player(p *world.Player) doubles {
	return append(d.vecs(p.Pos, p.Vel), p.Crouch).
		ints(bit(p.Grounded), p.Gun.Weapon, p.Gun.Cooldown, p.Gun.Reloading).ints(p.Gun.Ammo[:]...).
		ints(p.Health, p.Team, int(p.Life), int(p.Warp), int(p.Shots), int(p.SpawnYaw))
}

// edits adds what only game logic and admins set.
func (d doubles) edits(p *world.Player) doubles {
	d = d.ints(int(p.Frozen), int(p.Paused), int(p.Haste), int(p.Gun.Missing), int(p.Gun.Limited))
	for _, rounds := range p.Gun.Reserve {
		d = d.ints(int(rounds))
	}
	return d
}

func stepsAt(revision world.Revision) func(gen generator) []vector {
	return func(gen generator) []vector { return steps(gen, revision) }
}

// steps has runs over the course. A run is a player and a list of legs, each of which
// holds one input for some ticks. In every tick the player tries to fire, and then steps.
func steps(gen generator, revision world.Revision) (vs []vector) {
	for i, g := range games() {
		g = g.AtRevision(revision)
		// One run starts at each volume, and one above the groove.
		starts := []world.Vec3{vec(6.1, 4, 7)}
		for _, v := range g.Map().Level().Volumes {
			starts = append(starts, v.Bounds.Max)
		}
		for range 30 { // in the rubble, where one move meets many surfaces
			starts = append(starts, vec(gen.between(-3, 1), gen.between(0, 1), gen.between(-8, -3)))
		}
		for len(starts) < 80 {
			starts = append(starts, vec(gen.between(-8, 8), gen.between(0, 3), gen.between(-8, 8)))
		}
		for n, start := range starts {
			p := world.Player{Body: world.Body{Pos: start}, Health: 100 * bit(n != len(starts)-1), Warp: 255, Shots: 250}
			for w, weapon := range g.Rules().Weapons {
				p.Gun.Ammo[w] = 1 + gen.IntN(weapon.Magazine)
			}
			own := delta.OwnOf(&p, 0)
			packed := own.AppendDelta(nil, nil)
			if revision == 1 {
				packed = own.AppendFirstDelta(nil, nil)
			}
			vs = append(vs, vector{"game": i, "own": packed, "legs": legs(gen, g, own.Player(), n < 7)})
		}
	}
	return vs
}

// editedSteps has runs of players whom game logic has frozen, hastened, disarmed or left short of ammunition.
func editedSteps(gen generator) (vs []vector) {
	for i, g := range games() {
		for range 30 {
			start := vec(gen.between(-8, 8), gen.between(0, 3), gen.between(-8, 8))
			p := world.Player{Body: world.Body{Pos: start}, Health: 100}
			gen.edit(&p)
			for w, weapon := range g.Rules().Weapons {
				p.Gun.Ammo[w] = gen.IntN(weapon.Magazine + 1)
				p.Gun.Reserve[w] = int16(gen.IntN(2 * weapon.Magazine))
			}
			own := delta.OwnOf(&p, 0)
			vs = append(vs, vector{"game": i, "own": own.AppendDelta(nil, nil), "legs": legs(gen, g, own.Player(), false)})
		}
	}
	return vs
}

// edit sets what only game logic and admins set, but for the reserves.
func (gen generator) edit(p *world.Player) {
	p.Frozen = 0
	if gen.oneIn(4) {
		p.Frozen = int32(gen.IntN(200))
	}
	p.Paused = 0
	if gen.oneIn(4) {
		p.Paused = int32(max(gen.IntN(200)-40, -1))
	}
	p.Haste = []int16{-100, world.MaxHaste, int16(gen.IntN(world.MaxHaste+101) - 100)}[min(gen.IntN(6), 2)]
	p.Gun.Missing = world.WeaponSet(gen.Uint32() & gen.Uint32())
	p.Gun.Limited = world.WeaponSet(gen.Uint32() | gen.Uint32())
}

func legs(gen generator, g *world.Game, p world.Player, waitFirst bool) (all [][]any) {
	for n := range 24 {
		in := gen.input()
		ticks := 1 + gen.IntN(36)
		subtick := uint8(gen.Uint32())
		if waitFirst && n == 0 {
			in = world.Input{}
			ticks = 150
		}
		leg := []any{in.Held, in.Pressed, in.Aim.Yaw, subtick, ticks}
		var seen doubles
		for range ticks {
			seen = seen.vecs(g.Eye(&p, subtick))
			fired := g.Fire(&p, subtick) == nil
			seen = seen.ints(bit(fired))
			g.Step(&p, in)
			seen = seen.player(&p)
			if p.Gun.Limited != 0 {
				seen = seen.edits(&p)
			}
			in.Pressed = 0
		}
		all = append(all, append(leg, seen.digest()))
	}
	return all
}

func (gen generator) input() (in world.Input) {
	in.Aim.Yaw = uint16(gen.Uint32())
	in.Held = world.Forward
	if gen.oneIn(5) { // square on to walls and stairs
		in.Aim.Yaw &= 3 << 14
	}
	if gen.oneIn(3) {
		in.Held = world.Keys(gen.IntN(16))
	}
	if gen.oneIn(4) {
		in.Held |= world.Crouch
	}
	if gen.oneIn(4) {
		in.Pressed = world.Jump
	}
	if gen.oneIn(4) {
		in.Pressed |= world.Keys(uint16(gen.Uint32() & gen.Uint32()))
	}
	return in
}
