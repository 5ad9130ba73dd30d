// Package inputq holds one player's input on the server until it is due.
//
// Each input tick runs once and in order, on the player's own timeline. The
// timeline earns one tick for each of the server's. Input that comes late runs
// late, at up to double speed, so the client's prediction stays exact. Input
// that comes too late is spent without it.
package inputq

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/world"
)

const (
	// MaxLag is the furthest that a timeline falls behind.
	MaxLag = 250 * time.Millisecond
	// MaxLead is the furthest ahead of its timeline that input is taken.
	MaxLead = time.Second
	// maxEarly is how much earlier than usual input may come before the timeline is moved up to it. For
	// followTime after that, the timeline follows closely.
	maxEarly   = 300 * time.Millisecond
	followTime = 200 * time.Millisecond
	// maxSteps is the most input ticks that run in one tick of the server.
	maxSteps = 2
)

// A Trigger is a pull of the trigger, with the number of its shot.
type Trigger struct {
	wire.Trigger
	Number uint32
	// Grant is for the caller to fill in as the shot is received.
	Grant claim.Grant
	// FiredEarly is for the caller to set if it fires the shot ahead of its tick, and EarlyOrigin is then its origin.
	FiredEarly  bool
	EarlyOrigin world.Vec3
}

// A Hold makes input wait longer than its link needs. The zero value is none.
type Hold struct {
	// Target is the least depth that the client is steered to.
	Target time.Duration
	// A client can ignore Target, so Mean and Each are enforced. While the mean depth is
	// under Mean, the timeline is put back. No tick runs until Each after it came.
	Mean, Each time.Duration
}

// holdSlack is how far an honest client's mean depth may stray below its target.
const holdSlack = 8 * time.Millisecond

// A slot is a tick that has come, and when it may run.
type slot struct {
	input   world.Input
	move    *wire.Move
	release time.Duration
}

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

// Counts tallies what became of a player's input.
type Counts struct {
	// Samples and KeyEvents were taken. ExtraSamples were beyond the aim rate.
	Samples, KeyEvents, ExtraSamples uint64
	// Ahead counts messages that left a gap, or were too far ahead.
	Ahead uint64
	// Starved counts the server's ticks on which there was nothing to run, and
	// Spent the input ticks that were given up on.
	Starved, Spent uint64
	// PutBack counts the ticks by which the timeline was put back to enforce a hold.
	PutBack uint64
}

// A Queue is one player's input.
type Queue struct {
	Counts Counts
	Hold   Hold

	rate, aimRate   world.Rate
	maxLag, maxLead world.Tick

	// next is the input tick to run next, missing is the first that has not come, and due is the first
	// that is not due yet.
	next, missing, due world.Tick
	// started is set by the first input, which starts the timeline.
	started bool
	// followUntil is the end of the latest followTime, until input comes after it. Then it is zero.
	followUntil time.Duration
	// stepsLeft is how many more input ticks may run in this tick of the server.
	stepsLeft int
	now       time.Duration // of the server's latest tick

	slots []slot           // for the ticks from next to missing, by tick
	moves []wire.Move      // likewise, once there is one
	views []claim.StepView // likewise
	// latest is the input of the tick before missing, and aim that of the latest step.
	latest world.Input
	aim    world.Aim
	// triggers[fired:] have yet to be handed out.
	triggers []Trigger
	fired    int
	nextShot uint32

	pace pace
}

// New returns a queue that expects the given numbers for the first input tick
// and the first shot.
func New(rate, aimRate world.Rate, firstTick world.Tick, firstShot uint32) *Queue {
	q := &Queue{
		rate: rate, aimRate: aimRate,
		maxLag: world.Tick(MaxLag * time.Duration(rate) / time.Second), maxLead: rate.Ticks(MaxLead),
		next: firstTick, missing: firstTick, due: firstTick, nextShot: firstShot, pace: newPace(rate, aimRate),
	}
	q.slots = make([]slot, q.maxLag+q.maxLead+1)
	return q
}

// Next returns the input tick that will run next.
func (q *Queue) Next() world.Tick { return q.next }

// Missing returns the first input tick that has not come.
func (q *Queue) Missing() world.Tick { return q.missing }

// Len returns how many ticks and shots are waiting.
func (q *Queue) Len() int { return int(max(q.missing-q.next, 0)) + len(q.triggers) - q.fired }

// NextShot returns the number of the next shot to come.
func (q *Queue) NextShot() uint32 { return q.nextShot }

// Depth returns how long before it is due input comes, on average, and how long
// before it should.
func (q *Queue) Depth() (mean, target time.Duration) {
	target = max(q.pace.target, q.Hold.Target)
	if q.pace.count == 0 {
		return target, target
	}
	return q.pace.mean.Value(), target
}

// Lag returns how far the timeline is behind.
func (q *Queue) Lag() time.Duration { return q.rate.Duration(max(q.due-q.next, 0)) }

// Need returns the depth that the link needs, whatever the hold.
func (q *Queue) Need() time.Duration { return q.pace.target }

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

func (q *Queue) slot(tick world.Tick) *slot { return &q.slots[tick%world.Tick(len(q.slots))] }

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
