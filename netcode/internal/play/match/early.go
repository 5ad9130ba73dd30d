package match

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// A shot need not wait for the queue that smooths its shooter's movement. A copy of the shooter steps on through the
// input that has come, and the shot is fired from that. The shooter's own body goes on at its own pace, and spends the
// round when it gets there.
//
// The copy runs no further ahead than the allowance M, which is a tick more than a clean link uses. A client that
// fakes a deep queue would otherwise fire from places that nobody will see it in for as long as that queue.

// firesEarly reports whether a client's shots skip its queue. Under fixed T their wait is the point, and a forecast is
// drawn for the end of that wait. A game type's hooks may read and change a gun, so its round must be spent before them.
func (m *Match) firesEarly(c *client) bool {
	return c.equaliser.Idle() && !c.forecasts && m.GameType == nil
}

// fireEarly queues the shots in a player's next few input ticks. It stops at one that would be denied or whose origin
// the client has got wrong, which is left to its own tick.
func (m *Match) fireEarly(p *Participant) {
	c := &p.client
	end := c.queue.AheadUntil(m.fixedT.Allowance)
	if end == c.queue.Next() || !m.firesEarly(c) {
		return
	}
	ahead := m.sim.Preview(p.body)
	moves := p.moves
	for tick := c.queue.Next(); tick < end; tick++ {
		step := c.queue.Peek(tick)
		for i := range step.Triggers {
			if !m.fireFromPreview(p, ahead, &step, &step.Triggers[i]) {
				return
			}
		}
		if tick+1 < end && !m.stepPreview(p, ahead, &moves, &step) {
			return
		}
	}
}

// fireFromPreview fires a shot from the shooter's copy, if it can. It reports whether the copy may go on past the trigger.
func (m *Match) fireFromPreview(p *Participant, ahead *sim.Preview, step *inputq.Step, t *inputq.Trigger) bool {
	if t.FiredEarly {
		return ahead.Fire(t.Life, t.Subtick) == nil
	}
	f := m.firingOf(p, &ahead.Body, step, t)
	// A packet that was quicker than usual waits for its usual time, so that luck decides no duel.
	if f.Delays.Queue < 0 || f.Mispredicted || ahead.Fire(t.Life, t.Subtick) != nil {
		return false
	}
	t.FiredEarly = true
	t.EarlyOrigin = f.Origin
	p.client.earlyGun = ahead.Gun
	p.client.earlyLife = ahead.Life
	m.queueShot(p, f, t.View)
	return true
}

// stepPreview moves the shooter's copy on by one input tick. It reports false for a move that would be refused.
func (m *Match) stepPreview(p *Participant, ahead *sim.Preview, moves *claim.MoveChecker, step *inputq.Step) bool {
	if m.sim.HasSolids() {
		ahead.SetView(m.grantStepView(&ahead.Body, step.View))
	}
	if !m.ClientMoved {
		ahead.Step(step.Input)
		return true
	}
	to, fault := moves.Check(ahead.Game(), &m.rules.Movement, ahead.Player, ahead.Surroundings(), step.Move, m.mayFly(p))
	ahead.Place(step.Input, to)
	return fault == claim.NoFault
}

// spendRound spends the round of a shot that was fired early. The shot stands even if its shooter has since been killed.
func (m *Match) spendRound(p *Participant, t *inputq.Trigger) {
	origin, _, _ := p.body.Muzzle(t.Life, t.Subtick, t.Aim)
	_ = m.sim.Fire(p.body, t.Life, record.Fire{Number: t.Number, Subtick: t.Subtick, Early: true, Displaced: origin != t.EarlyOrigin})
}

// spendOwedRounds spends the rounds of a client's early shots, before its queue is dropped. Otherwise a player who reconnects
// just after an early shot would keep its round, and skip its cooldown.
func (m *Match) spendOwedRounds(p *Participant) {
	c := &p.client
	if c.queue.OwesRounds() && p.body.Alive() && p.body.Life == c.earlyLife {
		m.sim.Edit(p.body, func(player *world.Player) { player.Gun = c.earlyGun })
	}
}

// shotWait returns about how long a client's shots wait on the server, from the end of their input tick.
func (m *Match) shotWait(c *client) time.Duration {
	depth, _ := c.queue.Depth()
	if !m.firesEarly(c) || depth < 0 {
		return depth
	}
	return depth - min(depth.Truncate(m.fixedT.Tick), m.fixedT.M)
}
