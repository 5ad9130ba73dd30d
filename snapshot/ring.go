package snapshot

import (
	"fmt"
	"iter"
	"sort"
	"time"

	"github.com/hindsight/hindsight/world"
)

// Span is how much of the past a [Ring] holds.
const Span = 500 * time.Millisecond

// A Ring holds the frames of the last [Span], rounded up to whole ticks. If
// ticks are skipped, it reaches further back. Once full, it records without
// allocating. Many goroutines may read it at once, but not during Record, Add, Put, Remove or Reset.
type Ring struct {
	rate world.Rate
	// frames is a circular buffer with one slot to spare. Record fills that slot before it
	// drops the oldest frame, so a refused frame leaves the history whole.
	frames []Frame
	// first is the index of the oldest frame, and count is the number of frames held.
	first, count int
	// kept is nil until the first Put.
	kept *keptSet
}

// NewRing returns an empty ring for a world with the given tick rate. A rate
// below one means [world.DefaultTickRate].
func NewRing(rate world.Rate) *Ring {
	if rate < 1 {
		rate = world.DefaultTickRate
	}
	return &Ring{rate: rate, frames: make([]Frame, rate.Ticks(Span)+2)}
}

// TickRate returns the rate that r was made for.
func (r *Ring) TickRate() world.Rate { return r.rate }

// Reset empties r, and forgets its kept entities.
func (r *Ring) Reset() {
	r.first = 0
	r.count = 0
	if r.kept != nil {
		r.kept.reset()
	}
}

// Record stores a copy of the entities, which may be in any order, as the newest
// frame. It refuses a tick that does not follow the newest, two entities with
// one ID, an ID that r keeps (see [Ring.Put]) and numbers that are not finite, and then
// leaves r as it was.
func (r *Ring) Record(tick world.Tick, entities []Entity) error {
	if err := r.checkNext(tick); err != nil {
		return err
	}
	if err := r.at(r.count).fill(tick, entities); err != nil {
		return fmt.Errorf("tick %d: %w", tick, err)
	}
	return r.commit()
}

// Add is like Record for a frame from [NewFrame], but does not copy its entities. So any number of
// rings can share one frame, as when many moments of a recorded match are judged again.
func (r *Ring) Add(f *Frame) error {
	if err := r.checkNext(f.Tick); err != nil {
		return err
	}
	slot := r.at(r.count)
	*slot = *f
	slot.shared = true
	return r.commit()
}

// commit adds the kept entities to the frame in the spare slot, and makes it the newest.
func (r *Ring) commit() error {
	f := r.at(r.count)
	f.kept = r.kept
	if r.kept == nil {
		r.advance()
		return nil
	}
	if err := r.kept.commit(r, f); err != nil {
		return fmt.Errorf("tick %d: %w", f.Tick, err)
	}
	r.advance()
	r.kept.expire(r.at(0).Tick)
	return nil
}

// hasRecorded reports whether an ID is in the Entities of any frame.
func (r *Ring) hasRecorded(id world.ID) bool {
	for i := range r.count {
		if _, found := r.at(i).index(id); found {
			return true
		}
	}
	return false
}

func (r *Ring) checkNext(tick world.Tick) error {
	if newest := r.Newest(); newest != nil && tick <= newest.Tick {
		return fmt.Errorf("tick %d does not follow tick %d; ticks must increase", tick, newest.Tick)
	}
	return nil
}

// advance makes the spare slot the newest frame, and drops the oldest if r is full.
func (r *Ring) advance() {
	if r.count < len(r.frames)-1 {
		r.count++
	} else {
		r.first = (r.first + 1) % len(r.frames)
	}
}

// at returns the i'th oldest frame.
func (r *Ring) at(i int) *Frame {
	i += r.first
	if i >= len(r.frames) {
		i -= len(r.frames)
	}
	return &r.frames[i]
}

// Newest returns the latest frame, or nil if r is empty.
func (r *Ring) Newest() *Frame {
	if r.count == 0 {
		return nil
	}
	return r.at(r.count - 1)
}

// Frames visits the frames that r holds, the oldest first.
func (r *Ring) Frames() iter.Seq[*Frame] {
	return func(yield func(*Frame) bool) {
		for i := range r.count {
			if !yield(r.at(i)) {
				return
			}
		}
	}
}

// Frame returns the frame of a tick, or nil if r does not hold it.
func (r *Ring) Frame(tick world.Tick) *Frame {
	// Unless ticks were skipped, the frame's index follows from its tick.
	if newest := r.Newest(); newest != nil && tick <= newest.Tick && tick > newest.Tick-world.Tick(r.count) {
		if f := r.at(r.count - 1 - int(newest.Tick-tick)); f.Tick == tick {
			return f
		}
	}
	i := sort.Search(r.count, func(i int) bool { return r.at(i).Tick >= tick })
	if i == r.count || r.at(i).Tick != tick {
		return nil
	}
	return r.at(i)
}

// ViewAt returns the view of the moment that is age ticks before tick now,
// between the frames on either side of it. Past the newest frame it extrapolates
// from the last two. Before the oldest it gives that frame, and false.
func (r *Ring) ViewAt(now world.Tick, age float64) (View, bool) {
	if r.count == 0 {
		return View{From: now, To: now}, false
	}
	next := sort.Search(r.count, func(i int) bool { return float64(now-r.at(i).Tick) < age })
	if next == 0 || r.count == 1 {
		return View{From: r.at(0).Tick, To: r.at(0).Tick}, next > 0
	}
	next = min(next, r.count-1)
	from, to := r.at(next-1).Tick, r.at(next).Tick
	return View{from, to, (float64(now-from) - age) / float64(to-from)}, true
}
