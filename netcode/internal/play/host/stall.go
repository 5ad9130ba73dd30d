package host

import (
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/hitreg"
)

// maxReplayed is the longest stall after which a room runs every tick that it missed. After a longer one,
// no shot fired in those ticks could be judged in time, and running them would only keep the room behind.
const maxReplayed = hitreg.MaxWindow

// skipStall moves a room that has been stalled for long up to the present.
func (r *Room) skipStall() {
	now := r.output.now
	stall := now - r.game.NextTick()
	if stall <= maxReplayed {
		return
	}
	for _, s := range r.sessions {
		s.keepUntil += stall
		if c := s.connection; c != nil {
			c.deadline += stall
			c.conn.Resume(now, stall)
		}
	}
	ticks := r.setup.Game.TickRate().Ticks(stall) - 1
	r.game.Skip(ticks)
	r.config.Observer.Skipped(ticks, stall)
}

// A stallDetector notices that the whole process has been stopped, from a gap between calls to [Host.Maintain].
// It is safe for concurrent use.
//
// The packets of the stall then come all at once, from the socket's buffer. They must not be taken for
// a flood. That buffer and the inbox bound how many there are.
type stallDetector struct {
	// observedAt is the time of the latest call, and wokeAt that of the latest that followed a gap.
	observedAt, wokeAt atomic.Int64
}

const (
	// minStall is the shortest gap that counts. Maintain is called several times as often.
	minStall = time.Second
	// drainTime is how long a busy machine may take to read the packets that have waited.
	drainTime = 500 * time.Millisecond
)

func (d *stallDetector) observe(now time.Duration) {
	if d.stalledUntil(now) {
		d.wokeAt.Store(int64(now))
	}
	d.observedAt.Store(int64(now))
}

func (d *stallDetector) stalledUntil(now time.Duration) bool {
	last := time.Duration(d.observedAt.Load())
	return last != 0 && now-last > minStall
}

// draining reports whether a packet that is read now may have waited through a stall.
func (d *stallDetector) draining(now time.Duration) bool {
	if d.stalledUntil(now) {
		return true
	}
	woke := time.Duration(d.wokeAt.Load())
	return woke != 0 && now-woke < drainTime
}
