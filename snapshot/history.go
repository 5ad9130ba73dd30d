package snapshot

import (
	"slices"

	"github.com/hindsight/hindsight/world"
)

// A history is the states that one kept entity has in a ring's frames. They form a linked list, so that
// all entities draw on one pool, and an entity that starts to move needs no memory of its own.
type history struct {
	id world.ID
	// oldest and newest are nil until the entity's first frame.
	oldest, newest *state
	// staged, if set, is the state that the entity will have from the next frame on.
	staged *state

	// slot is the entity's place in the index if it is resting, and otherwise in keptSet.awake.
	slot    int
	resting bool
	// extent holds every state in the list. It has grown by pushes states since it was last fitted.
	extent extent
	pushes int
}

// A state is a kept entity, or its absence, from one tick until that of the next state.
type state struct {
	from         world.Tick
	older, newer *state
	removed      bool
	value        Entity
	hitboxes     []world.Hitbox // backs value.Hitboxes
}

// set makes s a deep copy of e.
func (s *state) set(e *Entity) {
	s.removed = false
	s.hitboxes = append(s.hitboxes[:0], e.Hitboxes...)
	s.value = *e
	s.value.Hitboxes = slices.Clip(s.hitboxes)
	s.value.setBounds()
}

// entity returns nil if s is nil or stands for the entity's absence.
func (s *state) entity() *Entity {
	if s == nil || s.removed {
		return nil
	}
	return &s.value
}

// at returns the entity as it is in the frame of a tick, or nil if it is not kept there.
func (h *history) at(tick world.Tick) *Entity {
	s := h.newest
	for s != nil && s.from > tick {
		s = s.older
	}
	return s.entity()
}

// in returns the entity as it is in a frame, whether it is kept or recorded there, or nil. The set k is
// the one that holds h.
func (h *history) in(f *Frame, k *keptSet) *Entity {
	if f.kept == k && !k.mixed {
		return h.at(f.Tick)
	}
	return f.Entity(h.id)
}

// refitEvery is how many states an extent grows by before it sheds those that have expired.
const refitEvery = 16

// push adds the newest state, which holds from a tick on.
func (h *history) push(s *state, from world.Tick) {
	s.from = from
	s.older = h.newest
	s.newer = nil
	h.newest = s
	if s.older == nil {
		h.oldest = s
	} else {
		s.older.newer = s
	}
	h.pushes++
	if s.older == nil || h.pushes == refitEvery {
		h.fitExtent()
	} else if !s.removed {
		h.extent.add(&s.value)
	}
}

// popOldest unlinks the oldest state, which must not be the only one.
func (h *history) popOldest() *state {
	s := h.oldest
	h.oldest = s.newer
	h.oldest.older = nil
	return s
}

// fitExtent shrinks the extent to the states in the list.
func (h *history) fitExtent() {
	h.pushes = 0
	h.extent = emptyExtent()
	for s := h.newest; s != nil; s = s.older {
		if !s.removed {
			h.extent.add(&s.value)
		}
	}
}

// An idTable finds histories by ID, and lists them in the order of their IDs. Unlike a map, it does not
// allocate while IDs come and go.
type idTable struct {
	ids []world.ID
	// histories[i] is for ids[i]. It is nil for each of the deleted IDs, which are dropped in batches.
	histories []*history
	deleted   int
}

func (t *idTable) find(id world.ID) *history {
	if len(t.ids) == 0 || id < t.ids[0] {
		return nil
	}
	if i, found := slices.BinarySearch(t.ids, id); found {
		return t.histories[i]
	}
	return nil
}

func (t *idTable) insert(h *history) {
	i, found := slices.BinarySearch(t.ids, h.id)
	if found {
		t.histories[i] = h
		t.deleted--
		return
	}
	t.ids = slices.Insert(t.ids, i, h.id)
	t.histories = slices.Insert(t.histories, i, h)
}

func (t *idTable) delete(id world.ID) {
	i, _ := slices.BinarySearch(t.ids, id)
	t.histories[i] = nil
	t.deleted++
	if t.deleted <= len(t.ids)/4 {
		return
	}
	t.histories = slices.DeleteFunc(t.histories, func(h *history) bool { return h == nil })
	t.ids = t.ids[:0]
	for _, h := range t.histories {
		t.ids = append(t.ids, h.id)
	}
	t.deleted = 0
}

func (t *idTable) reset() { *t = idTable{ids: t.ids[:0], histories: t.histories[:0]} }
