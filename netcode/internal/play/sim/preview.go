package sim

import (
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A Preview is a copy of a body that runs ahead of it, through input that is not due yet. It changes nothing in the
// world, and is not recorded.
type Preview struct {
	Body
	sim    *Sim
	player world.Player
}

// Preview returns a copy of a body, which is good until the next call.
func (s *Sim) Preview(b *Body) *Preview {
	p := &s.preview
	*p = Preview{Body: Body{ID: b.ID, game: b.game, view: b.view}, sim: s, player: *b.Player}
	p.Player = &p.player
	return p
}

// SetView is like [Sim.SetView].
func (p *Preview) SetView(view wire.View) { p.view = view }

// Surroundings is like [Sim.Surroundings].
func (p *Preview) Surroundings() *world.Surroundings { return p.sim.Surroundings(&p.Body, p.Player) }

// Step is like [Sim.Step].
func (p *Preview) Step(in world.Input) { p.game.StepAmong(p.Player, in, p.Surroundings()) }

// Place is like [Sim.Place], for a move that has passed its checks.
func (p *Preview) Place(in world.Input, to world.Body) {
	p.game.PlaceAmong(p.Player, in, to, p.Surroundings())
}

// Fire is like [Sim.Fire].
func (p *Preview) Fire(life, subtick uint8) error {
	if p.Life != life {
		return world.ErrDead
	}
	return p.game.Fire(p.Player, subtick)
}
