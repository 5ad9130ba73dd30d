// Package delta quantises the state of a match, and packs it as the change from a baseline that the
// client is known to hold. [Codec] does that for players, objects and a game's own fields. [FirstCodec]
// is the first release's, for players only.
package delta

import (
	"iter"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Frame is the state of a match at one tick. The zero value is empty.
type Frame struct {
	// players has a [State] for each slot, which is a player's ID less one.
	players table
	// scores has a row for the match and then one for each team: the clock or the score, and the fields.
	scores table
	// playerFields has a row for each slot: the player's team, which is not sent, and their fields.
	playerFields table
	// objects has a row for each slot of an object: a State, and the fields.
	objects table
	// partial is set in a client's frame if the objects past its last row were withheld.
	partial bool
}

// maxWidth is the width of the widest row.
const maxWidth = stateCells + world.MaxFields

// ClearPlayers removes the players' states from f, and hands them to previous.
func (f *Frame) ClearPlayers(previous *Frame) {
	f.players, previous.players = previous.players, f.players
	f.players.resize(0, stateCells)
}

// Seal ends a round of changes to f. It makes later copies and deltas quick.
func (f *Frame) Seal() {
	f.scores.seal()
	f.playerFields.seal()
	f.objects.seal()
}

// CopyFrom makes f the same as other, in f's own memory.
func (f *Frame) CopyFrom(other *Frame) {
	f.players.copyFrom(&other.players)
	f.scores.copyFrom(&other.scores)
	f.playerFields.copyFrom(&other.playerFields)
	f.objects.copyFrom(&other.objects)
	f.partial = other.partial
}

// Get returns a player's state, or nil.
func (f *Frame) Get(id world.ID) *State {
	if id < 1 || id > world.MaxPlayers {
		return nil
	}
	if s := f.player(int(id - 1)); s.present() {
		return s
	}
	return nil
}

// player returns the state in a slot, which is all zeros if the slot is empty.
func (f *Frame) player(slot int) *State { return (*State)(f.players.row(slot)) }

// Set adds a player or replaces their state.
func (f *Frame) Set(id world.ID, s State) { *(*State)(f.players.edit(int(id-1), stateCells)) = s }

// Empty reports whether f has no player.
func (f *Frame) Empty() bool { return f.players.rows == 0 }

// Hides reports whether any player is hidden.
func (f *Frame) Hides() bool {
	for slot := range f.players.rows {
		if f.player(slot).Hidden() {
			return true
		}
	}
	return false
}

// SamePlayers reports whether two frames have the same players in the same states.
func (f *Frame) SamePlayers(other *Frame) bool { return f.players.equal(&other.players) }

// SameRest reports whether two frames are the same in all but the players' states.
func (f *Frame) SameRest(other *Frame) bool {
	return f.scores.equal(&other.scores) && f.playerFields.equal(&other.playerFields) && f.objects.equal(&other.objects)
}

// Without returns a frame with the players as a client gets them, if some are hidden from it. That is f
// itself if f is nil or nobody is hidden. Otherwise it is scratch, which has nothing but the players.
func (f *Frame) Without(hidden *Set, scratch *Frame) *Frame {
	if f == nil || *hidden == (Set{}) {
		return f
	}
	scratch.players.copyFrom(&f.players)
	hidden.bitmap().Range(func(slot uint32) {
		if scratch.player(int(slot)).present() {
			(*State)(scratch.players.edit(int(slot), stateCells)).hide()
		}
	})
	return scratch
}

// All yields the players in the order of their IDs.
func (f *Frame) All() iter.Seq2[world.ID, *State] {
	return func(yield func(world.ID, *State) bool) {
		for slot := range f.players.rows {
			if s := f.player(slot); s.present() && !yield(world.ID(slot+1), s) {
				return
			}
		}
	}
}

// AppendEntities appends the living players that are not hidden, except the player leaveOut.
func (f *Frame) AppendEntities(
	dst []snapshot.Entity, tick world.Tick, kinds *Kinds, leaveOut world.ID,
) []snapshot.Entity {
	for id, s := range f.All() {
		if s.Alive() && !s.Hidden() && id != leaveOut {
			dst = append(dst, kinds.Entity(id, s, tick))
		}
	}
	return dst
}
