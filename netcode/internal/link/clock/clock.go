// Package clock keeps a client in step with the server.
//
// A client has two times. Its input time must run far enough ahead that each
// input tick reaches the server just before it is due. Its view time must trail
// the arrival of snapshots by the interpolation delay. Both are steered gently,
// and neither the input nor the picture ever moves backward.
package clock

import (
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// maxSteer is the most by which either time runs fast or slow. Together they
	// stay within the drift that the server allows between them.
	maxSteer = 0.02
	// steerTime is how long steering would take to close an error at its first
	// speed. It is long beside the round trip and the means that report the error,
	// so that the control loop does not oscillate.
	steerTime = 2 * time.Second
	// maxSteeredError is the largest error that is steered away. A larger one would take too
	// long, so the clock recovers at once: it skips ahead, or stands still.
	maxSteeredError = 80 * time.Millisecond
	// An error in just one of the times, if it is under plainError, must last for confirmTime before a
	// recovery. A short stop of the server's clock upsets both times, but news of the two errors comes apart,
	// and one recovery has to mend both.
	plainError  = 400 * time.Millisecond
	confirmTime = 250 * time.Millisecond
	// RecoveryGap is the least time between two recoveries.
	RecoveryGap = 3 * time.Second
	// settleTime is how much input the server needs, after a jump of input time, before its
	// reports reflect the jump.
	settleTime = 1500 * time.Millisecond
	// After a stop of the local clock that is longer than longStop, the server's reports must settle. Shorter
	// stops can come too often to wait for that.
	longStop = 250 * time.Millisecond
)

// A steeredTime runs with the local clock, a little faster or slower to close its error.
type steeredTime struct {
	at time.Duration
	// behind is the error: how much later at should be. It is negative if the time is ahead.
	behind time.Duration
	// pause is how much longer the time stands still.
	pause time.Duration
}

func (t *steeredTime) speed() float64 {
	steer := float64(t.behind) / float64(steerTime)
	return 1 + min(max(steer, -maxSteer), maxSteer)
}

func (t *steeredTime) advance(elapsed time.Duration) {
	paused := min(t.pause, elapsed)
	t.pause -= paused
	running := elapsed - paused
	// During a long frame, steering stops once it has closed the error.
	steered := time.Duration(float64(running) * (t.speed() - 1))
	if steered.Abs() > t.behind.Abs() {
		steered = t.behind
	}
	t.at += running + steered
	t.behind -= steered
}

// recover closes the whole error without moving backward.
func (t *steeredTime) recover() {
	if t.behind > 0 {
		t.at += t.behind
	} else {
		t.pause -= t.behind
	}
	t.behind = 0
}

// A Clock holds a client's two times.
type Clock struct {
	// Interpolation is how far the view trails the snapshots. It may be changed.
	Interpolation time.Duration

	rate world.Rate
	now  time.Duration
	// input counts from firstInput, and view from firstFrame.
	input, view            steeredTime
	firstInput, firstFrame world.Tick
	arrivals               arrivals
	trail                  trail
	// newestFrame and missingInput are from the latest snapshot.
	newestFrame, missingInput world.Tick

	// steeredAt is the latest time at which both errors were small enough to steer away.
	steeredAt   time.Duration
	recoveries  uint8
	recoveredAt time.Duration
	// The server's reports on lateness are ignored until it has all input before settledTick.
	settledTick world.Tick
}

// New starts a clock at the arrival of the first snapshot. Input time stands
// still until the view has reached that snapshot.
func New(now time.Duration, rate world.Rate, firstInput, firstFrame world.Tick, interpolation time.Duration) *Clock {
	return &Clock{
		Interpolation: interpolation,
		rate:          rate,
		now:           now,
		input:         steeredTime{pause: interpolation},
		view:          steeredTime{pause: interpolation},
		firstInput:    firstInput,
		firstFrame:    firstFrame,
		missingInput:  firstInput - 1,
		trail:         trail{since: now},
		steeredAt:     now,
		recoveredAt:   now - RecoveryGap,
	}
}

// Observe records a snapshot: when it arrived, its tick, the first input tick that
// the server lacks, and how much earlier the server would like input to come.
func (c *Clock) Observe(arrived time.Duration, tick, missingInput world.Tick, inputLate time.Duration) {
	serverTime := c.rate.Duration(tick - c.firstFrame)
	c.arrivals.add(arrived, serverTime-arrived, serverTime-c.rate.Duration(missingInput-c.firstInput))
	// While the server gets no input, it repeats its last report, which has been acted on.
	if missingInput > c.missingInput && missingInput >= c.settledTick {
		c.input.behind = inputLate
	}
	c.newestFrame = tick
	c.missingInput = missingInput
}

// Advance brings both times up to now.
func (c *Clock) Advance(now time.Duration) {
	elapsed := max(now-c.now, 0)
	c.now += elapsed
	c.input.advance(elapsed)
	c.view.advance(elapsed)

	// Moving both times alike leaves their distance as it was, so it needs no recovery.
	lost := c.arrivals.takeLostTime()
	c.input.at += lost
	c.view.at += lost
	if lost > longStop {
		c.ignoreStaleReports()
	}

	serverTime := c.now + c.arrivals.serverOffset.Value()
	// A pause that has yet to run out will close part of the view's error by itself.
	viewTarget := serverTime - c.Interpolation
	c.view.behind = viewTarget - (c.view.at - c.view.pause)

	c.trail.add(c.now, serverTime-c.rate.Duration(c.newestFrame-c.firstFrame))

	worstError := max(c.input.behind.Abs(), c.view.behind.Abs())
	if worstError <= maxSteeredError {
		c.steeredAt = c.now
	}
	bothWrong := min(c.input.behind.Abs(), c.view.behind.Abs()) > maxSteeredError
	confirmed := bothWrong || worstError >= plainError || c.now-c.steeredAt >= confirmTime
	// A recovery that came just before the view's error is known would leave none to mend that error.
	viewKnown := !c.arrivals.serverOffset.InDoubt()
	if confirmed && viewKnown && c.now-c.recoveredAt >= RecoveryGap {
		c.recover()
	}
}

func (c *Clock) recover() {
	c.input.recover()
	// A view that is far past the newest snapshot shows a picture that has stopped. It can go back unseen.
	// But it stands still for as long as input time does, so that the distance between them changes only once.
	pictureStops := c.rate.Duration(c.newestFrame-c.firstFrame) + snapshot.MaxExtrapolation + c.rate.Duration(1)
	back := max(min(-c.view.behind-c.input.pause, c.view.at-pictureStops), 0)
	c.view.at -= back
	c.view.behind += back
	c.view.recover()
	c.recoveries++
	c.recoveredAt = c.now
	c.ignoreStaleReports()
}

// ignoreStaleReports follows a jump of input time, since the server goes on reporting the lateness that the
// jump has removed.
func (c *Clock) ignoreStaleReports() {
	c.input.behind = 0
	tick, _ := c.Input()
	c.settledTick = tick + c.rate.Ticks(settleTime)
}

// Started reports whether the view has reached the first snapshot.
func (c *Clock) Started() bool { return c.view.at > 0 }

// Recoveries counts the times that the clock has recovered. It wraps around.
func (c *Clock) Recoveries() uint8 { return c.recoveries }

// subticks returns the whole subticks in d. It rounds down, whereas [world.Rate.Ticks] rounds up.
func (c *Clock) subticks(d time.Duration) int64 {
	return int64((c.rate * world.Subticks).Ticks(d+1)) - 1
}

// Input returns the input tick that is under way, and the moment within it.
func (c *Clock) Input() (tick world.Tick, subtick uint8) {
	n := c.subticks(c.input.at)
	return c.firstInput + world.Tick(n/world.Subticks), uint8(n % world.Subticks)
}

// View returns the moment to draw, in subticks of the server's time.
func (c *Clock) View() int64 { return int64(c.firstFrame)*world.Subticks + c.subticks(c.view.at) }

// EndOf returns the local time at which an input tick ends.
func (c *Clock) EndOf(tick world.Tick) time.Duration {
	const margin = time.Microsecond // so that rounding cannot leave the tick unfinished
	left := c.rate.Duration(tick+1-c.firstInput) - c.input.at
	return c.now + c.input.pause + time.Duration(float64(left)/c.input.speed()) + margin
}
