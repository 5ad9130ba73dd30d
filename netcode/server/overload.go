package server

import (
	"log/slog"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/world"
)

// A load is the share of a core that ticks take at the full snapshot rate. It is worked out from what ticks with
// and without snapshots cost, so lowering the rate does not lower it, and the rate cannot flap.
const (
	// Snapshots are halved above the load highLoad. What is left of the core is for receiving, and for peaks.
	highLoad = 0.7
	// They are restored once the load has stayed below lowLoad for calmTime.
	lowLoad  = 0.55
	calmTime = 5 * time.Second
)

// A loadMeter follows one match's load. The room's lock guards all but load.
type loadMeter struct {
	// plain and sending are the mean costs, in seconds, of a tick without snapshots and of one with them.
	plain, sending float64
	// released is the time spent on held output since the last tick with snapshots. It counts as part of the next.
	released time.Duration
	// load has the bits of a float64.
	load atomic.Uint64
}

// add takes in the cost of a tick, without the time of the game's own code.
func (l *loadMeter) add(cost time.Duration, sent bool, tickRate, snapshotRate world.Rate) {
	const weight = 1.0 / 8
	mean := &l.plain
	if sent {
		mean = &l.sending
		cost += l.released
		l.released = 0
	}
	// A tick in which the machine stopped says nothing about the next, so one tick can raise the mean only so far.
	limit := max(4**mean, tickRate.Duration(1).Seconds()/16)
	*mean += weight * (min(cost.Seconds(), limit) - *mean)
	load := l.sending*float64(snapshotRate) + l.plain*float64(tickRate-snapshotRate)
	l.load.Store(math.Float64bits(load))
}

// An overloadDetector decides from a load whether to lower the snapshot rate.
type overloadDetector struct {
	overloaded bool
	// busyAt is when the load was last above lowLoad.
	busyAt time.Duration
}

// update takes in the load now, and logs any change.
func (g *overloadDetector) update(now time.Duration, load float64, log *slog.Logger, subject string) {
	if load > lowLoad {
		g.busyAt = now
	}
	switch {
	case !g.overloaded && load > highLoad:
		g.overloaded = true
		log.Warn(subject+" is overloaded, and halves any snapshot rate of 20 or more", "load", math.Round(100*load)/100)
	case g.overloaded && now-g.busyAt >= calmTime:
		g.overloaded = false
		log.Info(subject+" is no longer overloaded", "load", math.Round(100*load)/100)
	}
}

// overload is a server's state of overload.
type overload struct {
	// mu guards the server's detector, and each match's.
	mu       sync.Mutex
	detector overloadDetector
	// load has the bits of a float64: the matches' loads together, for each core.
	load atomic.Uint64
}

// govern has every match halve its snapshots while the server's cores are overloaded. A match runs on one core at
// a time, so it also does while its own load is too high. Govern takes no match's lock.
func (s *Server) govern() {
	o := &s.overload
	o.mu.Lock()
	defer o.mu.Unlock()
	now := s.now()
	matches := s.list()
	var total float64
	for _, m := range matches {
		total += m.load()
	}
	total /= float64(s.cores())
	o.load.Store(math.Float64bits(total))
	o.detector.update(now, total, s.log, "the server")
	for _, m := range matches {
		m.overloadDetector.update(now, m.load(), m.observer.log, "the match")
		m.room.HalveSnapshots(o.detector.overloaded || m.overloadDetector.overloaded)
	}
}

func (m *Match) load() float64 { return math.Float64frombits(m.observer.meter.load.Load()) }
