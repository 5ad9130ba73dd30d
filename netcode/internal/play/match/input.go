package match

import (
	"time"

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

// ReceiveDatagram queues the input in a datagram from a player's client, and checks the views that it claims.
func (m *Match) ReceiveDatagram(now time.Duration, id world.ID, datagram []byte) error {
	c := &m.Participant(id).client
	in := &m.input
	wasMissing := c.queue.Missing()
	if err := in.Decode(datagram, wasMissing, m.sim.Tick()); err != nil {
		return err
	}
	triggers := c.queue.Receive(inputq.Arrival{At: now, NextTick: m.NextTick(), PacketsLost: c.link.PacketsLost()}, in)
	if c.queue.Missing() != wasMissing {
		m.checkClaims(now, c, in, wasMissing, triggers)
	}
	return nil
}

// checkClaims checks the views in a message that had new input from a tick on, and grants each of its new triggers
// and steps a moment.
func (m *Match) checkClaims(now time.Duration, c *client, in *wire.Input, firstNew world.Tick, triggers []inputq.Trigger) {
	// One long frame may close the ticks of several messages, and gives each its own view, which is too new for all but the
	// last. The view of a message's last step is the one that goes with its end.
	if in.Backlog > 0 && len(in.Views) > 0 {
		in.View = in.Views[len(in.Views)-1]
		in.Subtick = 0
	}
	// The message's own claim was made after its last tick, so it counts only if all of its ticks were taken.
	whole := c.queue.Missing() == in.End
	// After an outage, neither a claim from among the spent ticks nor a view that has run out of range
	// says where the client's clocks are now.
	current := whole && in.End > c.queue.Next() && !in.View.OutOfRange()
	claimedAt := subticks(in.End, in.Subtick)
	if current {
		c.claims.Begin(now, claimedAt, in.Claim)
	}
	// The claims are checked in the order that they were made. Those of spent ticks are never used.
	for tick := max(firstNew, c.queue.Next()); tick < c.queue.Missing(); tick++ {
		for ; len(triggers) > 0 && triggers[0].Tick <= tick; triggers = triggers[1:] {
			if t := &triggers[0]; t.Tick == tick {
				t.Grant = c.claims.Check(subticks(tick, t.Subtick), t.View)
			}
		}
		if len(in.Views) > 0 && m.sim.HasSolids() {
			view := in.Views[tick-in.First]
			c.queue.SetView(tick, claim.StepView{Claimed: true, View: view, Grant: c.claims.Check(subticks(tick+1, 0), view)})
		}
	}
	if whole {
		c.claims.Acknowledge(in.SnapshotAck)
	}
	if current {
		granted := c.claims.Check(claimedAt, in.View)
		c.equaliser.Observe(now, now-m.timeOf(granted.Moment))
		c.views.add(claimedView{endOf: in.End - 1, view: in.View, grant: granted})
	}
}

// runInput runs each player's input ticks that are due, and queues the shots fired in them.
func (m *Match) runInput() {
	now := m.now()
	for _, p := range m.participants {
		if p.benched {
			continue
		}
		m.playClip(p)
		p.client.queue.Tick(now)
		for {
			step, due := p.client.queue.Step()
			if !due {
				break
			}
			for i := range step.Triggers {
				m.fire(p, &step, &step.Triggers[i])
			}
			if m.sim.HasSolids() {
				m.sim.SetView(p.body, m.grantStepView(p.body, step.View))
			}
			if m.ClientMoved {
				m.place(p, &step)
			} else {
				m.sim.Step(p.body, step.Input)
			}
			m.runningLogic().Stepped(p.body, step.Input)
		}
		m.fireEarly(p)
	}
}

// playClip starts the latest clip that a client-moved player has named since the last tick. It refuses or stops one that
// is too low for their stance.
func (m *Match) playClip(p *Participant) {
	c := &p.client
	named := c.clip
	c.clip = nil
	if named == nil && !c.playsOwnClip {
		return
	}
	rig := m.sim.Rig(p.body)
	allowed := func(clip int) bool {
		return clip < 0 || clip < len(rig.Skeleton().Clips) && m.Game.ReachesEye(rig, clip, p.body.Crouch)
	}
	if named != nil && named.Life == p.body.Life && rig.Skeleton() != nil && allowed(named.Clip) {
		m.sim.Play(p.body, named.Clip)
		c.ownClip = named.Clip
		c.playsOwnClip = true
	}
	c.playsOwnClip = c.playsOwnClip && c.ownClip >= 0 && m.sim.NamedClip(p.body) == c.ownClip
	if c.playsOwnClip && !allowed(c.ownClip) {
		m.sim.Play(p.body, -1)
	}
}

// grantStepView returns the view that a player's next step collides in. Like a shot's, it lies within the window.
func (m *Match) grantStepView(b *sim.Body, claimed claim.StepView) wire.View {
	newest := m.sim.Tick() - 1
	window := world.Tick(m.settings.Window * time.Duration(m.rate) / time.Second)
	oldest := min(max(m.sim.Tick()-window, m.sim.FirstFrame()), newest)
	return claimed.Within(oldest, newest, b.View())
}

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
