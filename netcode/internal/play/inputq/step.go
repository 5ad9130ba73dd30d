package inputq

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/world"
)

// A Step is one input tick, ready to run.
type Step struct {
	Tick  world.Tick
	Input world.Input
	// Move is where a client-moved player says that they went, if they did.
	Move *wire.Move
	// View is the one at the end of the tick, if the client has sent it.
	View claim.StepView
	// Triggers are pulled before the player moves. Those of an earlier tick came
	// after it was spent, and have expired.
	Triggers []Trigger
	// Late is how many of the server's ticks ago the step was due.
	Late world.Tick
	// Spent marks a tick that is run without its input, with all keys released.
	Spent bool
}

// dropBefore spends the input ticks before one, without running them.
func (q *Queue) dropBefore(tick world.Tick) {
	dropped := max(tick-q.next, 0)
	q.next += dropped
	q.Counts.Spent += uint64(dropped)
}

// Skip is for ticks of the server that did not run. It spends the input ticks that were due in them, except
// those that can still run late.
func (q *Queue) Skip(ticks world.Tick) {
	if q.started {
		q.due += ticks
		q.dropBefore(q.due - q.maxLag)
	}
}

// Tick starts the server's tick that is due at now. Call Step after it until that
// reports false.
func (q *Queue) Tick(now time.Duration) {
	if !q.started {
		return
	}
	q.triggers = slices.Delete(q.triggers, 0, q.fired)
	q.fired = 0
	q.now = now
	if mean, _ := q.Depth(); q.Hold.Mean > holdSlack && mean < q.Hold.Mean-holdSlack {
		q.pace.mean.Shift(q.rate.Duration(1))
		q.Counts.PutBack++
	} else {
		q.due++
	}
	q.stepsLeft = maxSteps
	if q.next < q.due && q.next >= q.missing {
		q.Counts.Starved++
	}
}

// Step returns the next input tick to run in this tick of the server. Its shots
// are good until the next call to Tick or Receive.
func (q *Queue) Step() (Step, bool) {
	s := Step{Tick: q.next, Late: q.due - 1 - q.next}
	switch {
	case q.stepsLeft == 0 || s.Late < 0:
		return Step{}, false
	case q.next < q.missing && (q.slot(q.next).release <= q.now || q.Hold.Each <= 0 || s.Late >= q.maxLag):
		q.fill(&s)
	case s.Late >= q.maxLag:
		s.Input = world.Input{Aim: q.aim}
		s.Spent = true
		q.Counts.Spent++
	default:
		return Step{}, false
	}
	first := q.fired
	for q.fired < len(q.triggers) && q.triggers[q.fired].Tick <= s.Tick {
		q.fired++
	}
	s.Triggers = q.triggers[first:q.fired]
	q.aim = s.Input.Aim
	q.next++
	q.stepsLeft--
	return s, true
}

// fill gives a step what has come for its tick.
func (q *Queue) fill(s *Step) {
	s.Input = q.slot(s.Tick).input
	s.Move = q.slot(s.Tick).move
	if q.views != nil {
		s.View = q.views[s.Tick%world.Tick(len(q.views))]
	}
}
