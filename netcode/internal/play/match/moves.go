package match

import (
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/world"
)

// place runs an input tick of a client-moved player.
func (m *Match) place(p *Participant, step *inputq.Step) {
	if p.body.Paused != 0 {
		m.sim.Place(p.body, step.Input, p.body.Body, false)
		return
	}
	game := p.body.Game()
	rules := &m.rules.Movement
	around := m.sim.Surroundings(p.body, p.body.Player)
	to, fault := p.moves.Check(game, rules, p.body.Player, around, step.Move, m.mayFly(p))
	pulledBack := fault != claim.NoFault
	if pulledBack {
		p.moves.Counts.Add(fault)
		p.scorecard.PulledBack++
	}
	m.sim.Place(p.body, step.Input, to, pulledBack)

	// A last life is over too soon for its fall to be checked.
	if last := m.sim.LastLife(p.body); last != nil {
		to, _ = p.moves.CheckWay(game, rules, last, m.sim.Surroundings(p.body, last), step.Move)
		m.sim.PlaceLastLife(p.body, step.Input, to)
	}
}

func (m *Match) mayFly(p *Participant) bool { return m.settings.AllowFlight || p.body.MayFly() }

// land brings down a client-moved player who is in the air when their connection ends. Otherwise each new connection would
// start a new fall from there. A rider is left to their platform.
func (m *Match) land(p *Participant) {
	b := p.body
	if !m.ClientMoved || !b.Alive() || b.Ride.Platform != 0 || m.mayFly(p) {
		return
	}
	if feet, inAir := claim.Landing(b.Game(), b.Player, m.sim.Surroundings(b, b.Player)); inAir {
		yaw, _ := b.Aim.Angles()
		m.sim.Teleport(b, world.Spawn{Pos: feet, Yaw: yaw})
	}
}
