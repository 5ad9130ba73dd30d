package match

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// fire pulls a trigger on the shooter's own timeline, and hands package shots the facts about it.
func (m *Match) fire(p *Participant, step *inputq.Step, t *inputq.Trigger) {
	if t.FiredEarly {
		m.spendRound(p, t)
		return
	}
	f := m.firingOf(p, p.body, step, t)
	if !f.Expired {
		f.FireErr = m.sim.Fire(p.body, t.Life, record.Fire{Number: t.Number, Subtick: t.Subtick})
	}
	m.queueShot(p, f, t.View)
}

// firingOf gathers the facts about a trigger that a body is about to pull. The result is valid until the next call.
func (m *Match) firingOf(p *Participant, b *sim.Body, step *inputq.Step, t *inputq.Trigger) *shots.Firing {
	c := &p.client
	origin, cone, weapon := b.Muzzle(t.Life, t.Subtick, t.Aim)
	checksum := wire.Checksum(origin, weapon) + wire.ConeChecksum(cone, t.Aim, &m.rules.Weapons[weapon])
	ping := m.trustedPing(c)

	// waited is the time from the trigger until now, apart from its way to the server.
	depth, _ := c.queue.Depth()
	waited := depth + m.subtickDuration(subticks(step.Tick+step.Late+1, 0)-subticks(t.Tick, t.Subtick))
	inputHold, outputHold := c.equaliser.Added()
	delays := c.delays()
	delays.Queue = waited - inputHold

	f := &m.firing
	*f = shots.Firing{
		Number: t.Number, Life: t.Life, Platform: b.Platform(t.Life),
		Origin: origin, Aim: t.Aim, Cone: cone, Weapon: weapon, Mispredicted: checksum != t.Checksum,
		Expired: t.Tick < step.Tick, Grant: t.Grant,
		Late:   m.rate.Duration(max(step.Late, 0)),
		Delays: delays, Age: waited + ping/2, NewsDelay: waited + ping + outputHold,
		// A player whose input comes late is above T for the moment.
		OverT:  step.Late > 0,
		Unseen: f.Unseen,
	}
	return f
}

// clampStoppedPicture clamps a shot whose view is recent, but whose picture stopped before the window. A picture
// stops soon after its second frame, however far the view runs on.
func (m *Match) clampStoppedPicture(f *shots.Firing, view wire.View) {
	stopped := m.timeOf(subticks(view.To(), 0)) + snapshot.MaxExtrapolation
	oldest := m.now() - m.settings.Window
	if f.Grant.Clamp == hitreg.NotClamped && stopped < oldest && f.Asked <= m.settings.Window {
		f.Asked = m.now() - stopped
		f.Grant = claim.Grant{Moment: subticks(m.sim.Tick(), 0) - int64((m.rate * world.Subticks).Ticks(m.settings.Window)) + 1, Clamp: hitreg.ClampWindow}
	}
}

// queueShot completes a firing with what follows from its shooter and its view, and queues it.
func (m *Match) queueShot(p *Participant, f *shots.Firing, view wire.View) {
	c := &p.client
	f.Shooter = p.ID
	f.Team = p.body.Team
	f.Claimed = view.Blend()
	f.Asked = m.now() - m.timeOf(view.Moment())
	m.clampStoppedPicture(f, view)
	f.Forecast = c.forecasts
	f.Unseen = f.Unseen[:0]
	// What goes through walls or round corners is meant for those whom the shooter cannot see.
	if w := &m.rules.Weapons[f.Weapon]; w.Penetration == 0 && w.BlastRadius == 0 {
		p.viewer.FillInUnseen(f, view)
	}
	if m.fixedT.t != 0 {
		f.MaxRewindAtT = c.equaliser.Limit()
		f.OverT = f.OverT || m.lowestT(c) > m.fixedT.t
	}
	m.shots.Add(f)
}
