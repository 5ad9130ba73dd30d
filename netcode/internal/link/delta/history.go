package delta

import (
	"math/bits"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A History keeps values for some of the ticks of the last [snapshot.Span], to
// serve as baselines.
type History[T any] struct {
	entries      []historyEntry[T] // a ring, whose length is a power of two
	newest, span world.Tick
}

type historyEntry[T any] struct {
	tick  world.Tick
	used  bool
	value T
}

// NewHistory returns an empty history.
func NewHistory[T any](rate world.Rate) History[T] {
	span := rate.Ticks(snapshot.Span)
	return History[T]{entries: make([]historyEntry[T], 1<<bits.Len(uint(span))), span: span}
}

func (h *History[T]) at(tick world.Tick) *historyEntry[T] {
	return &h.entries[int(tick)&(len(h.entries)-1)]
}

// Put returns where to store the value of a tick, which must be the newest. It still
// holds an old value, whose memory may be reused.
func (h *History[T]) Put(tick world.Tick) *T {
	e := h.at(tick)
	e.tick = tick
	e.used = true
	h.newest = tick
	return &e.value
}

// Newest returns the latest value, or nil.
func (h *History[T]) Newest() *T { return h.Get(h.newest) }

// Get returns the value of a tick, or nil if it has none or is too old.
func (h *History[T]) Get(tick world.Tick) *T {
	if e := h.at(tick); e.used && e.tick == tick && h.newest-tick <= h.span {
		return &e.value
	}
	return nil
}
