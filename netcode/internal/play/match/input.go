package match

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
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

// grantStepView returns the view that a player's next step collides in. Like a shot's, it lies within the window.
func (m *Match) grantStepView(b *sim.Body, claimed claim.StepView) wire.View {
	newest := m.sim.Tick() - 1
	window := world.Tick(m.settings.Window * time.Duration(m.rate) / time.Second)
	oldest := min(max(m.sim.Tick()-window, m.sim.FirstFrame()), newest)
	return claimed.Within(oldest, newest, b.View())
}
