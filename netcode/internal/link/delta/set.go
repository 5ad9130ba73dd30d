package delta

import (
	"github.com/kelindar/bitmap"

	"github.com/hindsight/hindsight/world"
)

// A Set has a bit for each slot, which is a player's ID less one. It is an array
// so that the bitmaps over it all have one length and never grow: the library's
// operations are only right on equal lengths.
type Set [world.MaxPlayers / 64]uint64

func (s *Set) bitmap() *bitmap.Bitmap {
	b := bitmap.Bitmap(s[:])
	return &b
}

// Add puts a player into the set.
func (s *Set) Add(id world.ID) { s.bitmap().Set(uint32(id - 1)) }

// Has reports whether a player is in the set.
func (s *Set) Has(id world.ID) bool { return s.bitmap().Contains(uint32(id - 1)) }

// Join adds the players of another set.
func (s *Set) Join(other *Set) { s.bitmap().Or(*other.bitmap()) }

// AppendIDs appends the players, in order.
func (s *Set) AppendIDs(dst []world.ID) []world.ID {
	s.bitmap().Range(func(slot uint32) { dst = append(dst, world.ID(slot+1)) })
	return dst
}
