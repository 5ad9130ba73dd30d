package snapshot

import (
	"fmt"

	"github.com/hindsight/hindsight/world"
)

// Put adds an entity to every frame that is recorded from now on, or replaces the one with its ID,
// until [Ring.Remove]. It copies the entity and its hitboxes, and refuses the entities that
// [Ring.Record] does. Call it only when the entity changes: one that is left alone costs Record nothing.
func (r *Ring) Put(e Entity) error {
	if err := e.check(); err != nil {
		return fmt.Errorf("entity %d: %w", e.ID, err)
	}
	if r.kept == nil {
		r.kept = &keptSet{}
	}
	h := r.kept.byID.find(e.ID)
	if h == nil {
		h = r.kept.histories.get()
		*h = history{id: e.ID}
		r.kept.byID.insert(h)
	}
	r.kept.stage(h).set(&e)
	return nil
}

// Remove leaves an entity that [Ring.Put] added out of every frame that is recorded from now on.
// It does nothing if r keeps no entity with the ID.
func (r *Ring) Remove(id world.ID) {
	if r.kept == nil {
		return
	}
	if h := r.kept.byID.find(id); h != nil {
		r.kept.stage(h).removed = true
	}
}

// A keptSet holds the kept entities of all the frames of one ring.
//
// An entity is resting if it is the same in every frame that the ring holds, and awake otherwise.
type keptSet struct {
	byID idTable
	// staged lists the entities that were put or removed since the newest frame.
	staged  []*history
	awake   []entry
	resting index
	// radii holds the radius of each entity of the newest frame.
	radii radiusCounts

	// mixed is set while an ID may be kept in one frame and in the Entities of another, which is until
	// the oldest frame is that of mixedUntil.
	mixed      bool
	mixedUntil world.Tick

	histories pool[history]
	states    pool[state]
}

// stage returns the state that an entity will have from the next frame on, for the caller to set.
func (k *keptSet) stage(h *history) *state {
	if h.staged == nil {
		h.staged = k.states.get()
		k.staged = append(k.staged, h)
	}
	return h.staged
}

// checkIDs refuses a coming frame if one of its Entities is also kept. It reports whether one of them
// was kept in an earlier frame.
func (k *keptSet) checkIDs(f *Frame) (wasKept bool, err error) {
	for i := range f.outlines {
		h := k.byID.find(f.outlines[i].id)
		if h == nil {
			continue
		}
		latest := h.staged
		if latest == nil {
			latest = h.newest
		}
		if !latest.removed {
			return false, fmt.Errorf("entity %d is both kept and recorded; remove it or leave it out", h.id)
		}
		wasKept = wasKept || h.newest != nil
	}
	return wasKept, nil
}

// commit applies the staged changes to f, which is about to become the newest frame of r. It changes
// nothing if it returns an error.
func (k *keptSet) commit(r *Ring, f *Frame) error {
	mixes, err := k.checkIDs(f)
	if err != nil {
		return err
	}
	for _, h := range k.staged {
		if h.newest.entity() == nil && !h.staged.removed {
			mixes = mixes || r.hasRecorded(h.id)
		}
		k.apply(h, f.Tick)
	}
	k.staged = k.staged[:0]
	if mixes {
		k.mixed = true
		k.mixedUntil = f.Tick
	}
	f.widest = max(f.widest, k.radii.widest())
	return nil
}

// apply makes an entity's staged state hold from a tick on, and wakes the entity.
func (k *keptSet) apply(h *history, tick world.Tick) {
	s := h.staged
	h.staged = nil
	before, after := h.newest.entity(), s.entity()
	if before == nil && after == nil {
		k.states.put(s)
		if h.newest == nil {
			k.forget(h)
		}
		return
	}
	k.radii.replace(before, after)
	if h.resting {
		k.resting.remove(h)
	}
	if h.resting || h.newest == nil {
		h.resting = false
		h.slot = len(k.awake)
		k.awake = append(k.awake, entry{history: h})
	}
	h.push(s, tick)
	k.awake[h.slot].box = h.extent.box()
}

// expire drops the states that ended before the tick of the oldest frame. It moves the entities that
// have come to rest into the index, and forgets those that no frame has.
func (k *keptSet) expire(oldest world.Tick) {
	k.mixed = k.mixed && oldest < k.mixedUntil
	for i := len(k.awake) - 1; i >= 0; i-- {
		h := k.awake[i].history
		for h.oldest.newer != nil && h.oldest.newer.from <= oldest {
			k.states.put(h.popOldest())
		}
		if h.newest.from > oldest {
			continue
		}
		last := len(k.awake) - 1
		k.awake[i] = k.awake[last]
		k.awake[i].history.slot = i
		k.awake = k.awake[:last]
		if h.newest.removed {
			k.forget(h)
			continue
		}
		h.resting = true
		h.fitExtent()
		k.resting.add(entry{box: h.extent.box(), history: h})
	}
	k.resting.maintain()
}

// forget drops an entity that is neither awake nor resting.
func (k *keptSet) forget(h *history) {
	k.byID.delete(h.id)
	k.release(h)
}

// release returns a history and its states to their pools.
func (k *keptSet) release(h *history) {
	for s := h.newest; s != nil; s = s.older {
		k.states.put(s)
	}
	if h.staged != nil {
		k.states.put(h.staged)
	}
	k.histories.put(h)
}

// reset empties k, and keeps its memory.
func (k *keptSet) reset() {
	for _, h := range k.byID.histories {
		if h != nil {
			k.release(h)
		}
	}
	k.byID.reset()
	k.resting.reset()
	k.staged = k.staged[:0]
	k.awake = k.awake[:0]
	k.radii = k.radii[:0]
	k.mixed = false
}

// search calls visit, in no particular order, with each entity that may reach into a region in some picture.
func (k *keptSet) search(r *region, visit func(*history)) {
	r.search(k.awake, visit)
	k.resting.search(r, visit)
}

// A pool holds values for reuse. Unlike a sync.Pool, it never drops any.
type pool[T any] struct{ free []*T }

// get returns a value that may still hold what its last user left in it.
func (p *pool[T]) get() *T {
	last := len(p.free) - 1
	if last < 0 {
		return new(T)
	}
	v := p.free[last]
	p.free = p.free[:last]
	return v
}

func (p *pool[T]) put(v *T) { p.free = append(p.free, v) }
