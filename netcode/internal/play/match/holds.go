package match

import (
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/equaliser"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
)

// fixedT is a match's state for mode fixed-t.
type fixedT struct {
	equaliser.Constants
	// t is the T in force, or zero outside that mode.
	t time.Duration
	// holding is set while any player has a hold, as they do for a while after the mode has ended.
	holding bool
}

// T returns the round trip that players are held to, or zero outside mode fixed-t.
func (m *Match) T() time.Duration { return m.fixedT.t }

// findT returns the T that some settings give. Unless it is zero, joiningPing is the ping of a
// player who is about to join.
func (m *Match) findT(live *settings.Live, joiningPing time.Duration) time.Duration {
	if live.Mode != hitreg.ModeFixedT {
		return 0
	}
	if live.T > 0 {
		return live.T
	}
	t := joiningPing
	found := joiningPing != 0
	for _, p := range m.participants {
		switch {
		case p.benched:
			continue
		case live.T == settings.THighestPing:
			t = max(t, m.lowestT(&p.client))
		case found:
			t = min(t, m.trustedPing(&p.client))
		default:
			t = m.trustedPing(&p.client)
		}
		found = true
	}
	highest := live.Window - m.fixedT.M - m.fixedT.D - m.fixedT.Tick
	return max(min(t, highest), 1)
}

// trustedPing returns a client's round trip, as far as it can be believed. Only mode fixed-t sets an
// interpolation delay, by which a ping can be checked.
func (m *Match) trustedPing(c *client) time.Duration {
	if m.settings.Mode != hitreg.ModeFixedT {
		return c.link.Ping()
	}
	return c.equaliser.Ping(c.link.Ping())
}

// lowestT returns the lowest T at which a client can play.
func (m *Match) lowestT(c *client) time.Duration {
	return m.fixedT.LowestT(m.trustedPing(c), c.queue.Need())
}

// adjustHolds brings each player's holds a step nearer to what T calls for.
func (m *Match) adjustHolds() {
	m.fixedT.t = m.findT(&m.settings, 0)
	if m.fixedT.t == 0 && !m.fixedT.holding {
		return
	}
	m.fixedT.holding = false
	for _, p := range m.participants {
		c := &p.client
		c.equaliser.Step(m.fixedT.t, m.trustedPing(c), c.queue.Need())
		c.queue.Hold = c.equaliser.Input()
		if !c.equaliser.Idle() {
			m.fixedT.holding = true
		}
	}
}

// PreviewRewind returns how far a player's shots would ask to be rewound under other settings, and how
// far they could be. viewAge is the age of the player's views, apart from any hold.
func (m *Match) PreviewRewind(live *settings.Live, p *Participant, viewAge time.Duration) (asked, reach time.Duration) {
	t := m.findT(live, 0)
	atT := t + m.fixedT.M + m.fixedT.D
	switch {
	case t != 0 && m.lowestT(&p.client) <= t:
		return atT + m.fixedT.Tick/2, live.Window
	case t != 0 && live.OverT == settings.OverTLead:
		return viewAge, min(live.Window, atT+m.fixedT.Tick)
	}
	return viewAge, live.Window
}

// EstimateViewAge estimates the age of the views of a player who has not fired.
func (m *Match) EstimateViewAge(p *Participant) time.Duration {
	c := &p.client
	d := c.delays()
	inputHold, outputHold := c.equaliser.Added()
	onArrival := d.Ping + m.fixedT.D
	if measured := c.equaliser.ViewAge(); measured != 0 {
		onArrival = measured - outputHold
	}
	return onArrival + m.shotWait(c) - inputHold + m.fixedT.Tick/2
}

// noteTimings has each player's timing recorded twice a second, in turn.
func (m *Match) noteTimings() {
	every := int(m.rate / 2)
	for i := int(uint64(m.sim.Tick()) % uint64(every)); i < len(m.participants); i += every {
		m.noteTiming(m.participants[i])
	}
}

func (m *Match) noteTiming(p *Participant) {
	d := p.client.delays()
	viewAge, _ := p.client.CameraLead()
	m.sim.SetTiming(p.body, d.Ping+d.Queue+d.Hold, viewAge)
}
