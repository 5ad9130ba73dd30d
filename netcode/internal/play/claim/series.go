package claim

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// maxSpan is the longest that a view of a [Series] may span, if frames were recorded within it. A studio's server need
// not pass on acknowledgements, and without them a client could blend any two frames.
const maxSpan = 200 * time.Millisecond

// lasting is how long a jump of a client's ticks must show before it is taken for a recovery.
const lasting = 50 * time.Millisecond

// A Series checks the claims of a client of a studio's own server. They come one by one, and every frame
// of the history counts as sent.
type Series struct {
	Checker
	history *snapshot.Ring
	// firstTick is the client's tick at its first claim, from which its input times count.
	firstTick float64
	// jumps counts the recoveries that the client has not announced.
	jumps uint8
	// While unsteady is set, every claim since steadyAt has looked like a jump.
	unsteady bool
	steadyAt time.Duration
}

// A Single is one claim of a [Series]. Its ticks are within 2³² of the history's, and its numbers are finite.
type Single struct {
	ClientTick float64
	View       snapshot.View
	Ack        world.Tick
	Recoveries uint8
}

func (s *Single) view() wire.View {
	v := s.View
	offset := min(v.Frac*float64(v.To-v.From)*world.Subticks, math.MaxUint16)
	return wire.NewView(v.From, v.To, int64(v.From)*world.Subticks+int64(math.Round(offset)))
}

// NewSeries returns the checks for a client whose lag may stray by some time from one claim to the next. The
// history must have a frame.
func NewSeries(history *snapshot.Ring, slack time.Duration) *Series {
	rate := history.TickRate()
	s := &Series{Checker: *New(rate, history.Newest().Tick-rate.Ticks(snapshot.Span)-1), history: history}
	s.slack = slack.Seconds() * float64(rate) * world.Subticks
	return s
}

// Stale reports whether a claim was made before the latest that has been checked, as when packets change places.
func (s *Series) Stale(single *Single) bool {
	return s.started && s.inputTime(single) < s.at && single.view().Moment() < s.claimed
}

func (s *Series) inputTime(single *Single) int64 {
	return int64((single.ClientTick - s.firstTick) * world.Subticks)
}

// Check judges the next claim. The moment that it grants is not after the newest frame, unless it is the one claimed.
func (s *Series) Check(now time.Duration, single *Single) Grant {
	first := !s.started
	if first {
		s.firstTick = single.ClientTick
	}
	s.noteFrames()
	at := s.inputTime(single)
	view := single.view()
	// The ticks that catch up after a hitch look like a jump too, but they all come at once.
	if !s.unsteady {
		s.steadyAt = now
	}
	s.unsteady = !first && s.hasJumped(at, view)
	jumped := s.unsteady && now-s.steadyAt >= lasting && single.Recoveries+s.jumps == s.recoveries
	if jumped {
		s.jumps++
	}
	// Claims may be seconds apart. So only an announced recovery frees any later claim, and only one that follows closely.
	s.resetting = s.resetting && at-s.at <= s.maxExtrapolation
	recoveries := s.Counts.Recoveries
	s.Begin(now, at, wire.Claim{View: view, Recoveries: single.Recoveries + s.jumps})
	if s.Counts.Recoveries != recoveries {
		s.at = at
	}
	s.resetting = s.resetting && !first && !jumped
	s.Acknowledge(single.Ack)

	g := s.Checker.Check(at, view)
	if g.Clamp == hitreg.NotClamped && (s.isStretched(view) || s.hasStopped(view)) {
		g.Clamp = hitreg.ClampSkipped
		s.count(g.Clamp)
	}
	if g.Clamp != hitreg.NotClamped {
		g.Moment = min(g.Moment, int64(s.newestSent)*world.Subticks)
	}
	return g
}

// noteFrames takes the frames since the last claim as sent.
func (s *Series) noteFrames() {
	newest := s.history.Newest().Tick
	for tick := max(s.newestSent+1, newest-s.span); tick <= newest; tick++ {
		if s.history.Frame(tick) != nil {
			s.Sent(tick)
		}
	}
}

// hasJumped reports whether a client's own count of ticks has jumped, as after a pause, while its view is still recent.
// Drift would take long to follow that. A jump that would allow older views has to be larger, or a backtracker's would
// pass for one.
func (s *Series) hasJumped(at int64, view wire.View) bool {
	span := int64(s.span) * world.Subticks
	recent := view.Moment() >= max(s.claimed, int64(s.newestSent)*world.Subticks-span) && view.To() <= s.newestSent
	older := float64(at-view.Moment()) - s.lag
	return recent && (older > float64(span) || older < -float64(s.maxExtrapolation))
}

// hasStopped reports whether a view has run on past the end of its picture, although there are newer frames. It keeps pace
// with the client's ticks, but shows an old moment for as long as the client likes.
func (s *Series) hasStopped(view wire.View) bool {
	return view.To() < s.newestSent && view.Moment() > int64(view.To())*world.Subticks+s.maxExtrapolation
}

func (s *Series) isStretched(view wire.View) bool {
	if s.history.TickRate().Duration(world.Tick(view.Span)) <= maxSpan {
		return false
	}
	next, _ := s.history.ViewAt(view.To(), 0.5)
	return next.From > view.From
}
