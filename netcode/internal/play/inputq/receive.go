package inputq

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/world"
)

// An Arrival is the circumstances in which a message came.
type Arrival struct {
	// At is when it came, and NextTick when the server's next tick is due.
	At, NextTick time.Duration
	// PacketsLost counts the client's packets so far that have not come.
	PacketsLost uint64
}

// Receive takes in whatever of a message is new, and returns the triggers among that.
func (q *Queue) Receive(arrival Arrival, in *wire.Input) []Trigger {
	now := arrival.At
	if in.End <= q.missing {
		return nil
	}
	if in.First > q.missing {
		q.Counts.Ahead++
		return nil
	}
	if !q.started {
		q.start(arrival.NextTick-now, in)
	}
	q.followClockAhead(arrival, in)
	end := min(in.End, q.due+q.maxLead)
	known := len(q.triggers)
	span := q.rate.Duration(max(end-1-q.missing, 0))
	hitched := q.pace.followsHitch(span, arrival.PacketsLost)
	if hitched {
		q.pace.discountLatest()
	} else if in.Backlog == 0 {
		// A message with a backlog ends at an old tick, which says nothing of how early the client's clock runs.
		q.pace.add(now, q.leadOf(end-1, arrival), span)
	}
	if end < in.End {
		q.Counts.Ahead++
	}
	q.take(in, end, now+q.Hold.Each)
	return q.triggers[known:]
}

// start places the timeline so that the client's latest tick is due just after the target depth.
func (q *Queue) start(untilTick time.Duration, in *wire.Input) {
	_, target := q.Depth()
	q.started = true
	q.due = in.End + world.Tick(in.Backlog) - 1 - q.rate.Ticks(target-untilTick)
	// A client that was slow to start has a backlog, which is late like any other.
	q.dropBefore(q.due - q.maxLag)
}

// leadOf returns how long before it is due an input tick has come.
func (q *Queue) leadOf(tick world.Tick, arrival Arrival) time.Duration {
	return arrival.NextTick + q.rate.Duration(tick-q.due) - arrival.At
}

// followClockAhead moves the timeline up to a client whose clock has jumped ahead of the server's, as when
// the server's machine was suspended. The ticks in between are spent, so the client gains nothing.
func (q *Queue) followClockAhead(arrival Arrival, in *wire.Input) {
	// The depth goes back to what it was, since the client is already steering away any error in that.
	mean, target := q.Depth()
	usual := min(max(mean, target), target+maxDepth)
	excess := q.leadOf(in.End+world.Tick(in.Backlog)-1, arrival) - usual
	limit := maxEarly
	// After a suspension the client's old packets come all at once, each a little further ahead.
	if q.followUntil != 0 {
		limit = q.rate.Duration(1)
	}
	// The last of them may be lost, and the next may come a round trip later. So that one is followed too.
	if arrival.At >= q.followUntil {
		q.followUntil = 0
	}
	// Spending the tick of a shot that has been judged would spare it its round and its cooldown.
	if excess <= limit || q.OwesRounds() {
		return
	}
	if limit == maxEarly {
		q.followUntil = arrival.At + followTime
		q.Counts.Ahead++
	}
	ticks := q.rate.Ticks(excess) - 1
	q.due += ticks
	q.dropBefore(q.next + ticks)
}

// take folds in the ticks from missing up to end. Those that were spent still set
// the keys and the aim for the ticks after them.
func (q *Queue) take(in *wire.Input, end world.Tick, release time.Duration) {
	rest := *in
	for ; q.missing < end; q.missing++ {
		tick := q.missing
		q.takeKeys(cutThrough(&rest.Keys, tick, func(k *wire.KeyEvent) world.Tick { return k.Tick }))
		q.takeAims(cutThrough(&rest.Aims, tick, func(a *wire.AimSample) world.Tick { return a.Tick }), tick)
		moves := cutThrough(&rest.Moves, tick, func(m *wire.Move) world.Tick { return m.Tick })
		if tick >= q.next {
			filled := slot{input: q.latest, release: release}
			if len(moves) > 0 {
				filled.move = q.keepMove(moves[len(moves)-1])
			}
			*q.slot(tick) = filled
			if q.views != nil {
				q.SetView(tick, claim.StepView{})
			}
		}
		for _, t := range cutThrough(&rest.Shots, tick, func(t *wire.Trigger) world.Tick { return t.Tick }) {
			q.triggers = append(q.triggers, Trigger{Trigger: t, Number: q.nextShot})
			q.nextShot++
		}
	}
}

// cutThrough removes from a list, which is in the order of its ticks, all entries up to and including
// those of a tick. It returns the entries of that tick.
func cutThrough[T any](list *[]T, tick world.Tick, tickOf func(*T) world.Tick) []T {
	all := *list
	start := 0
	for start < len(all) && tickOf(&all[start]) < tick {
		start++
	}
	end := start
	for end < len(all) && tickOf(&all[end]) == tick {
		end++
	}
	*list = all[end:]
	return all[start:end]
}

func (q *Queue) takeKeys(events []wire.KeyEvent) {
	q.latest.Pressed = 0
	for _, e := range events {
		q.latest.Set(1<<e.Key, e.Down)
		q.Counts.KeyEvents++
	}
}

// takeAims takes the first sample of a tick on which the aim rate has one, and counts any others.
func (q *Queue) takeAims(samples []wire.AimSample, tick world.Tick) {
	if len(samples) > 0 && q.rate.Picks(tick, q.aimRate) {
		q.latest.Aim = samples[0].Aim
		q.Counts.Samples++
		samples = samples[1:]
	}
	q.Counts.ExtraSamples += uint64(len(samples))
}

func (q *Queue) keepMove(m wire.Move) *wire.Move {
	if q.moves == nil {
		q.moves = make([]wire.Move, len(q.slots))
	}
	kept := &q.moves[m.Tick%world.Tick(len(q.moves))]
	*kept = m
	return kept
}

// SetView gives a tick that has come, and has yet to run, its view.
func (q *Queue) SetView(tick world.Tick, view claim.StepView) {
	if q.views == nil {
		q.views = make([]claim.StepView, len(q.slots))
	}
	q.views[tick%world.Tick(len(q.views))] = view
}
