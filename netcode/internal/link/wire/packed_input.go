package wire

import (
	"math"
	"math/bits"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// The packed form of an [Input] is a stream of bits. No entry takes more than it does in a FlatBuffer, so the same
// bounds on the size hold for both forms. docs/reference/protocol.md has the layout.

// maxInputSize bounds the lists of a packed input to what a packet could hold of a FlatBuffer.
const maxInputSize = 1200

// A move is near the last if each coordinate has changed by a signed number of nearMoveBits, and nothing else has.
const nearMoveBits = 10

// A step's view follows the last if it has the same span, starts less than 1<<viewAdvanceBits ticks later, and its
// moment is a tick later but for a signed number of viewSlipBits.
const viewAdvanceBits, viewSlipBits = 3, 5

// Input encodes in, for a server with [FeatureSnapshots2].
func (e *Encoder) Input(in *Input) []byte {
	w := inputWriter{Writer: bitpack.NewWriter(e.packed[:0]), in: in}
	w.Flag(true) // which no FlatBuffer starts with
	w.Bits(uint64(in.First), 32)
	w.small(uint32(in.End-in.First), 4, 16)
	w.small(uint32(in.Backlog), 0, 16)
	w.Bits(uint64(in.View.From), 32)
	w.spanAndOffset(in.View)
	w.Bits(uint64(in.Subtick), 8)
	w.small(uint32(in.SnapshotAck-in.View.From), 4, 32)
	w.small(uint32(in.Recoveries), 0, 8)
	w.aims()
	w.keys()
	w.shots()
	w.moves()
	w.views()
	e.packed = w.Finish()
	return e.packed
}

// tickWidth returns the bits of an entry's distance from the first tick.
func (in *Input) tickWidth() uint { return uint(bits.Len16(uint16(max(in.End-in.First-1, 0)))) }

// fits reports whether n is a signed number of some bits.
func fits(n int64, width uint) bool { return n >= -1<<(width-1) && n < 1<<(width-1) }

type inputWriter struct {
	bitpack.Writer
	in *Input
}

// small writes a flag and then a number: in the short width if it fits there, and otherwise in the full one.
func (w *inputWriter) small(n uint32, short, full uint) {
	isShort := n < 1<<short
	w.Flag(isShort)
	if isShort {
		w.Bits(uint64(n), short)
	} else {
		w.Bits(uint64(n), full)
	}
}

func (w *inputWriter) length(n int) { w.Number(uint32(n), 0) }

func (w *inputWriter) tick(tick world.Tick) { w.Bits(uint64(tick-w.in.First), w.in.tickWidth()) }

func (w *inputWriter) aim(a world.Aim) {
	w.Bits(uint64(a.Yaw), 16)
	w.Bits(uint64(a.Pitch), 16)
}

func (w *inputWriter) spanAndOffset(v View) {
	w.small(uint32(v.Span), 3, 16)
	w.small(uint32(v.Offset), 10, 16)
}

func (w *inputWriter) aims() {
	w.length(len(w.in.Aims))
	for _, a := range w.in.Aims {
		w.tick(a.Tick)
		w.aim(a.Aim)
	}
}

func (w *inputWriter) keys() {
	w.length(len(w.in.Keys))
	for _, k := range w.in.Keys {
		w.tick(k.Tick)
		w.Bits(uint64(k.Key), 5)
		w.Flag(k.Down)
	}
}

func (w *inputWriter) shots() {
	w.length(len(w.in.Shots))
	for _, s := range w.in.Shots {
		w.tick(s.Tick)
		w.Bits(uint64(s.Subtick), 8)
		w.Bits(uint64(s.Life), 8)
		w.aim(s.Aim)
		w.Bits(uint64(s.Checksum), 16)
		w.small(uint32(w.in.View.From-s.View.From), 4, 32)
		w.spanAndOffset(s.View)
	}
}

func (w *inputWriter) moves() {
	w.length(len(w.in.Moves))
	var last Move
	for _, m := range w.in.Moves {
		w.tick(m.Tick)
		near := m.Crouch == last.Crouch && m.Era == last.Era
		for i := range m.Pos {
			near = near && fits(int64(m.Pos[i])-int64(last.Pos[i]), nearMoveBits)
		}
		w.Flag(near)
		if near {
			for i := range m.Pos {
				w.Bits(uint64(m.Pos[i]-last.Pos[i]), nearMoveBits)
			}
		} else {
			for _, x := range m.Pos {
				w.Bits(uint64(x), 32)
			}
			w.Bits(uint64(m.Crouch), 7)
			w.Bits(uint64(m.Era), 8)
		}
		last = m
	}
}

func (w *inputWriter) views() {
	w.Flag(len(w.in.Views) > 0)
	var lastBack, lastSpan, lastOffset int64
	for _, v := range w.in.Views {
		// A view that does not fit is older than any window, so it is clamped whatever it says.
		back := int64(min(max(w.in.View.From-v.From, 0), math.MaxUint8))
		span := int64(min(v.Span, math.MaxUint8))
		advance := lastBack - back
		slip := int64(v.Offset) - lastOffset + (advance-1)*world.Subticks
		follows := span == lastSpan && advance >= 0 && advance < 1<<viewAdvanceBits && fits(slip, viewSlipBits)
		w.Flag(follows)
		if follows {
			w.Bits(uint64(advance), viewAdvanceBits)
			w.Bits(uint64(slip), viewSlipBits)
		} else {
			w.Bits(uint64(back), 8)
			w.Bits(uint64(span), 8)
			w.Bits(uint64(v.Offset), 16)
		}
		lastBack = back
		lastSpan = span
		lastOffset = int64(v.Offset)
	}
}
