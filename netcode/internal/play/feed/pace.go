package feed

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// slowGap is the time between snapshots at the lower of the adaptive rates. A picture cannot be
// extrapolated for longer.
const slowGap = 100 * time.Millisecond

// A pace is the state of one viewer's adaptive rate.
type pace struct {
	// lastSent is the tick of the latest snapshot, and lastChanged that of the latest with any news.
	lastSent, lastChanged world.Tick
}

// worthSending reports whether to send a snapshot under the adaptive rate. The rate is lower while nothing
// has changed since a snapshot that the client has acknowledged. It is also lower while the link is
// congested, unless the player has fired or been hurt.
func (f *Feed) worthSending(v *Viewer, current *sentSnapshot) bool {
	tick := f.Sim.Tick()
	last := v.sent.Get(v.pace.lastSent)
	if last == nil {
		return true
	}
	if !current.sameAs(last) || !f.sameAsSent(v.pace.lastSent, &current.filter.Hidden) {
		v.pace.lastChanged = tick
	}
	if tick-v.pace.lastSent >= f.rate.Ticks(slowGap-f.Interval()/2) {
		return true
	}
	if v.link.Congested() {
		return current.own.Acted(&last.own)
	}
	// The client needs a second snapshot of the same state to see that everything has stopped.
	return v.client.Baseline() <= v.pace.lastChanged
}

// sameAsSent reports whether the latest frame equals an earlier one, apart from the hidden players.
func (f *Feed) sameAsSent(sent world.Tick, hidden *delta.Set) bool {
	now, then := f.Sim.Frame(), f.live.frames.Get(sent)
	if then == nil || !now.SameRest(then) {
		return false
	}
	return now.Without(hidden, &f.snapshots.shown).SamePlayers(then.Without(hidden, &f.snapshots.shownBase))
}

// sameAs reports whether two snapshots give their viewer the same part of a frame, and all that it may have.
func (s *sentSnapshot) sameAs(other *sentSnapshot) bool {
	a, b := &s.filter, &other.filter
	sameObjects := a.HiddenObjects == b.HiddenObjects ||
		a.HiddenObjects != nil && b.HiddenObjects != nil && *a.HiddenObjects == *b.HiddenObjects
	return s.own == other.own && s.following == other.following && a.Hidden == b.Hidden && sameObjects && !b.Cut.Partial
}
