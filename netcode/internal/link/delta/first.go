package delta

import (
	"cmp"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// The first codec has this many of the cells of a [State], and of an [Own].
const (
	firstStateCells = stateVelX
	firstOwnCells   = ownMissing
)

// slotBits is the width of a slot's number in a delta.
const slotBits = 7

// A FirstCodec encodes and decodes frames as the first release does. Its clients and its recordings depend on
// that, so the format never changes. It is scratch memory, and its zero value is ready.
type FirstCodec struct {
	// toggled has the slots that were filled or emptied since the baseline, and changed the
	// slots whose state differs from it.
	toggled, changed Set
}

// AppendDelta appends the delta from base to f. A nil base means an empty frame.
//
// A delta says whether any motion field has changed, and lists the slots that were filled or
// emptied. Then it has a flag for each player present, and after a set flag their changed fields.
func (c *FirstCodec) AppendDelta(dst []byte, f, base *Frame) []byte {
	base = cmp.Or(base, &emptyFrame)
	c.toggled = Set{}
	c.changed = Set{}
	hasMotion := false
	for slot := range max(f.players.rows, base.players.rows) {
		s, was := f.player(slot), base.player(slot)
		if s.present() != was.present() {
			c.toggled.Add(world.ID(slot + 1))
		}
		if s.present() && !slices.Equal(s[:firstStateCells], was[:firstStateCells]) {
			c.changed.Add(world.ID(slot + 1))
			hasMotion = hasMotion || !slices.Equal(s.motionCells(), was.motionCells())
		}
	}

	w := bitpack.NewWriter(dst)
	w.Flag(hasMotion)
	w.Number(uint32(c.toggled.bitmap().Count()), 0)
	c.toggled.bitmap().Range(func(slot uint32) { w.Bits(uint64(slot), slotBits) })
	for id, s := range f.All() {
		changed := c.changed.Has(id)
		w.Flag(changed)
		if !changed {
			continue
		}
		was := base.player(int(id - 1))
		firstStateLayout.write(&w, was[:stateSince], s[:stateSince])
		if hasMotion {
			firstMotionLayout.write(&w, was.motionCells(), s.motionCells())
		}
	}
	return w.Finish()
}

func (s *State) motionCells() []int32 { return s[stateSince:firstStateCells] }

// Decode sets f to base with a delta applied. A nil base means an empty frame, and base must not be f.
// Each player's score is their kills.
func (c *FirstCodec) Decode(f *Frame, delta []byte, base *Frame) error {
	base = cmp.Or(base, &emptyFrame)
	r := bitpack.NewReader(delta, new(bitpack.Word))
	hasMotion := r.Flag()
	toggles := r.Number(0)
	if toggles > world.MaxPlayers {
		return ErrDamaged
	}
	c.toggled = Set{}
	slots := base.players.rows
	for range toggles {
		slot := int(r.Bits(slotBits))
		c.toggled.Add(world.ID(slot + 1))
		slots = max(slots, slot+1)
	}
	f.players.resize(0, stateCells)
	for slot := range slots {
		id := world.ID(slot + 1)
		s := *base.player(slot)
		if s.present() == c.toggled.Has(id) {
			continue
		}
		if changed := r.Flag(); changed {
			firstStateLayout.read(&r, s[:stateSince])
			if hasMotion {
				firstMotionLayout.read(&r, s.motionCells())
			}
		}
		s[stateKind] = 1
		s[stateScore] = s[stateKills]
		f.Set(id, s)
	}
	return errorOf(&r)
}

// AppendFirstDelta is [Own.AppendDelta] in the first codec.
func (o *Own) AppendFirstDelta(dst []byte, base *Own) []byte {
	w := bitpack.NewWriter(dst)
	firstOwnLayout.write(&w, cmp.Or(base, &noOwn)[:firstOwnCells], o[:firstOwnCells])
	return w.Finish()
}

// DecodeFirst is [Own.Decode] in the first codec.
func (o *Own) DecodeFirst(delta []byte, base *Own) error {
	*o = *cmp.Or(base, &noOwn)
	r := bitpack.NewReader(delta, new(bitpack.Word))
	firstOwnLayout.read(&r, o[:firstOwnCells])
	return errorOf(&r)
}
