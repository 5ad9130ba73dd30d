// Package equaliser works out the delay that makes one player play at T.
//
// A player with the round trip P is short of T by T - P. Half of that is added on
// the way in, on top of the allowance M for the input queue, and half on the way
// out. Every such player's shots are then rewound by T + M + D, and by the part of
// their input tick that was left.
package equaliser

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/clock"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/world"
)

const (
	// ramp is how fast each hold changes, as a share of the time that passes. It is
	// half of what a client can steer, so the client follows without a stutter.
	ramp = 0.01
	// settleTime is a safe bound on how slowly a client follows.
	settleTime = 12 * time.Second
	// guard is how much less than D clients are told to draw behind. It keeps the
	// noise of their clocks from carrying an honest shot past the limit.
	guard = 5 * time.Millisecond
	// pingMargin, with a tick, is how far the measured ping may exceed the one that
	// the player's views imply.
	pingMargin = 3 * time.Millisecond
)

// Constants are the times that a match's rates fix.
type Constants struct {
	Tick time.Duration
	// M is the allowance for the input queue, and D the interpolation delay.
	M, D time.Duration
	// Allowance is M in ticks.
	Allowance world.Tick
}

// NewConstants returns the constants for a match's rates. M is two ticks, or the gap between
// a client's messages if that is longer, since even a perfect link needs most of that.
func NewConstants(tickRate, aimRate, snapshotRate world.Rate) Constants {
	ticks := max(inputq.LongestGap(tickRate, aimRate), 2)
	return Constants{Tick: tickRate.Duration(1), M: tickRate.Duration(ticks), D: snapshotRate.Duration(2), Allowance: ticks}
}

// noise returns how far the clocks of a link with the given need may wander, beyond
// what the guard allows for.
func (c Constants) noise(need time.Duration) time.Duration { return max(need-c.M/2, 0) / 7 }

// LowestT returns the lowest T at which a player on a link can play.
func (c Constants) LowestT(ping, need time.Duration) time.Duration {
	return ping + max(need+c.noise(need)-c.M, 0)
}

// Drawn returns the interpolation delay that clients are told to keep.
func (c Constants) Drawn() time.Duration { return c.D - guard }

// An Equaliser holds one player's delays.
type Equaliser struct {
	constants Constants
	// depth is the least mean wait of input, and out the hold on output.
	depth, out time.Duration
	// settledDepth and settledOut fall with depth and out, but rise only as slowly as a client surely
	// follows. Checks use them, so that an honest client never fails one during a change.
	settledDepth, settledOut time.Duration
	// on is set while there is a T.
	on bool
	// t is the T that shots are held to. It rises at once, and falls slowly.
	t time.Duration
	// viewAge is how old the player's views are when they arrive, less the hold.
	viewAge clock.Mean
}

// New returns the equaliser of a player who is joining, at its full delay. A T of
// zero means that the mode is off.
func New(constants Constants, t, ping time.Duration) *Equaliser {
	// The client's first tick falls anywhere, and takes a while to steer.
	e := &Equaliser{constants: constants, t: t + 2*constants.Tick, on: t != 0}
	e.depth, e.out = e.wanted(t, ping, 0)
	e.settledDepth = max(e.depth-2*constants.Tick, 0)
	e.settledOut = e.out
	return e
}

// wanted returns the delays for a player whose link needs a queue of the given
// depth. The part of that depth beyond the input's half, and the link's noise, come out
// of the hold on output. That keeps the whole within T + M.
func (e *Equaliser) wanted(t, ping, need time.Duration) (depth, out time.Duration) {
	if t == 0 {
		return 0, 0
	}
	whole := t - ping + e.constants.M
	depth = max(min((t-ping)/2+e.constants.M, whole), 0)
	return depth, max(whole-max(depth, need)-e.constants.noise(need), 0)
}

// Observe takes in how old a view was when it arrived.
func (e *Equaliser) Observe(now, age time.Duration) { e.viewAge.Add(now, age-e.settledOut) }

// ViewAge returns how old the player's views are when they arrive, or zero before the first.
func (e *Equaliser) ViewAge() time.Duration {
	if e.viewAge.Value() == 0 {
		return 0
	}
	return e.viewAge.Value() + e.out
}

// Ping returns the round trip to equalise, given the measured one. A client can
// inflate that by delaying its acknowledgements, but then its views show that it
// has its snapshots sooner.
func (e *Equaliser) Ping(measured time.Duration) time.Duration {
	implied := max(e.viewAge.Value()-e.constants.Drawn(), 0)
	if e.viewAge.Value() != 0 && measured > implied+e.constants.Tick+pingMargin {
		return implied
	}
	return measured
}

// Step moves the delays one tick's worth towards what T calls for.
func (e *Equaliser) Step(t, ping, need time.Duration) {
	if t != 0 && e.Idle() {
		e.t = 0
	}
	if t != 0 && !e.on {
		// A client that drew further behind than D takes a while to steer to it.
		e.t = max(e.t, t+e.viewAge.Value()-ping-e.constants.Drawn())
	}
	depth, out := e.wanted(t, ping, need)
	maxChange := time.Duration(ramp * float64(e.constants.Tick))
	if depth > e.depth {
		e.depth = max(e.depth, min(need, depth)) // the queue is that deep already
	}
	e.depth += min(max(depth-e.depth, -maxChange), maxChange)
	e.out += min(max(out-e.out, -maxChange), maxChange)

	// The settled values move by a share of their distance, and more slowly than the ramp.
	ease := func(distance time.Duration) time.Duration {
		return min(distance*e.constants.Tick/settleTime, maxChange/2)
	}
	served := e.depth
	e.on = t != 0
	if e.on {
		// A need that has come out of the hold on output must be served too.
		served = max(e.depth, need) - 2*e.constants.noise(need)
	}
	e.settledDepth = min(served, e.settledDepth+ease(served-e.settledDepth))
	e.settledOut = min(e.out, e.settledOut+ease(e.out-e.settledOut))
	e.t = max(t, e.t-ease(e.t-t))
}

// Idle reports whether there is no T, and nothing left of the delays of one.
func (e *Equaliser) Idle() bool { return !e.on && e.depth == 0 && e.out == 0 }

// Input returns what the player's queue is to keep to. A single message is held a
// tick less than the hold, so that making up for a lost one is not late.
func (e *Equaliser) Input() inputq.Hold {
	return inputq.Hold{Target: e.depth, Mean: e.settledDepth, Each: min(e.settledDepth, e.depth) - e.constants.M - e.constants.Tick}
}

// Output returns how long the player's output is held.
func (e *Equaliser) Output() time.Duration { return e.out }

// Added returns the holds on input and on output. The allowance M is in neither.
func (e *Equaliser) Added() (in, out time.Duration) { return max(e.depth-e.constants.M, 0), e.out }

// Limit returns the furthest that a player at T needs to be rewound.
func (e *Equaliser) Limit() time.Duration {
	return e.t + e.constants.M + e.constants.D + e.constants.Tick
}
