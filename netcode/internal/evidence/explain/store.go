package explain

import (
	"iter"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A Store keeps the latest cases, in memory that it allocates once, for its first case, and gives them serial numbers
// from 1. While most shots have many pellets, it keeps fewer cases.
type Store[T any] struct {
	size    int
	entries []entry[T]
	// The store holds the serial numbers after dropped, up to count.
	dropped, count uint64
	dirs           pool[world.Vec3]
	impacts        pool[hitreg.Impact]
	passages       pool[hitreg.Passage]
	targets        pool[hitreg.BlastTarget]
	subjects       pool[Subject]
	changes        pool[shots.DamageChange]
}

type entry[T any] struct {
	Case
	note T
	// These are where the case starts in each pool.
	dirsFrom, impactsFrom, passagesFrom, targetsFrom, subjectsFrom, changesFrom int
}

// NewStore returns a store for up to size cases, each with a note of the caller's.
func NewStore[T any](size int) *Store[T] {
	return &Store[T]{size: size}
}

func (s *Store[T]) allocate() {
	s.entries = make([]entry[T], s.size)
	s.dirs = newPool[world.Vec3](2 * s.size)
	s.impacts = newPool[hitreg.Impact](2 * s.size)
	s.subjects = newPool[Subject](3 * s.size / 2)
	s.changes = newPool[shots.DamageChange](s.size)
}

// Keep copies a case in.
func (s *Store[T]) Keep(c *Case, note T) {
	if s.entries == nil {
		s.allocate()
	}
	s.count++
	e := s.at(s.count)
	*e = entry[T]{
		Case: *c, note: note,
		dirsFrom: s.dirs.used, impactsFrom: s.impacts.used, subjectsFrom: s.subjects.used, changesFrom: s.changes.used,
		passagesFrom: s.passages.used, targetsFrom: s.targets.used,
	}
	e.Changes = s.changes.keep(first(c.Changes))
	e.Query.Dirs = s.dirs.keep(c.Query.Dirs)
	e.Subjects = s.subjects.keep(c.Subjects)
	e.Solids = s.subjects.keep(c.Solids)
	s.keepLists(&e.Verdict)
	s.keepLists(&e.Unclamped.Verdict)

	if s.count-s.dropped > uint64(len(s.entries)) {
		s.dropped++
	}
	for !s.intact(s.at(s.dropped + 1)) {
		s.dropped++
	}
}

// keepLists moves the lists of a verdict into the pools. Many matches have no weapon that needs the last two.
func (s *Store[T]) keepLists(v *hitreg.Verdict) {
	v.Impacts = s.impacts.keep(v.Impacts)
	if len(v.Passages)+len(v.Blast.Targets) > 0 && s.passages.items == nil {
		s.passages = newPool[hitreg.Passage](s.size)
		s.targets = newPool[hitreg.BlastTarget](s.size)
	}
	v.Passages = s.passages.keep(first(v.Passages))
	v.Blast.Targets = s.targets.keep(first(v.Blast.Targets))
}

// first returns as much of a list as a store keeps. The recording has the rest.
func first[T any](items []T) []T { return items[:min(len(items), world.MaxPellets)] }

// intact reports whether the pools still hold all of an entry.
func (s *Store[T]) intact(e *entry[T]) bool {
	return s.dirs.holds(e.dirsFrom) && s.impacts.holds(e.impactsFrom) && s.subjects.holds(e.subjectsFrom) &&
		s.changes.holds(e.changesFrom) && s.passages.holds(e.passagesFrom) && s.targets.holds(e.targetsFrom)
}

func (s *Store[T]) at(serial uint64) *entry[T] { return &s.entries[serial%uint64(len(s.entries))] }

// Get returns the case with a serial number and its note, or nil. It is good until the next Keep.
func (s *Store[T]) Get(serial uint64) (c *Case, note T) {
	if serial <= s.dropped || serial > s.count {
		return nil, note
	}
	return &s.at(serial).Case, s.at(serial).note
}

// After visits the serial numbers that are held, from after the given one.
func (s *Store[T]) After(serial uint64) iter.Seq[uint64] {
	return func(yield func(uint64) bool) {
		for n := max(serial, s.dropped); n < s.count; n++ {
			if !yield(n + 1) {
				return
			}
		}
	}
}

// A pool is a ring buffer that hands out slices of itself. used counts the items handed out so far.
type pool[T any] struct {
	items []T
	used  int
}

func newPool[T any](size int) pool[T] {
	return pool[T]{items: make([]T, max(size, 4*world.MaxPellets))}
}

func (p *pool[T]) keep(items []T) []T {
	if len(items) == 0 {
		return nil
	}
	at := p.used % len(p.items)
	if left := len(p.items) - at; left < len(items) {
		p.used += left
		at = 0
	}
	end := at + copy(p.items[at:], items)
	p.used += len(items)
	return p.items[at:end:end]
}

// holds reports whether nothing has been overwritten since used was from.
func (p *pool[T]) holds(from int) bool { return p.used-from <= len(p.items) }
