// Package inputq holds one player's input on the server until it is due.
//
// Each input tick runs once and in order, on the player's own timeline. The
// timeline earns one tick for each of the server's. Input that comes late runs
// late, at up to double speed, so the client's prediction stays exact. Input
// that comes too late is spent without it.
package inputq

import (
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

func (q *Queue) slot(tick world.Tick) *slot { return &q.slots[tick%world.Tick(len(q.slots))] }
