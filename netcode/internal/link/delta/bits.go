package delta

import (
	"encoding/binary"
	"math/bits"
)

// A writer packs bits into bytes, the lowest first.
type writer struct {
	buf []byte
	// The low pendingBits of pending have been written, and are not yet in buf.
	pending     uint64
	pendingBits uint
}

// bits writes the low n bits of v, where n is at most 33.
func (w *writer) bits(v uint64, n uint) {
	w.pending |= (v & (1<<n - 1)) << w.pendingBits
	w.pendingBits += n
	for w.pendingBits >= 32 {
		w.buf = binary.LittleEndian.AppendUint32(w.buf, uint32(w.pending))
		w.pending >>= 32
		w.pendingBits -= 32
	}
}

func (w *writer) flag(set bool) { w.bits(uint64(bit(set)), 1) }

// number writes v in the Exp-Golomb code of order k: z zeros, a one, and the
// low z+k bits of v + 2^k, whose highest set bit is bit z+k.
func (w *writer) number(v uint32, k uint) {
	biased := uint64(v) + 1<<k
	width := uint(bits.Len64(biased)) - 1
	w.bits(1<<(width-k), width-k+1)
	w.bits(biased, width)
}

// signed writes v as a number: 0, -1, 1 and -2 become 0, 1, 2 and 3.
func (w *writer) signed(v int32, k uint) { w.number(uint32(v<<1^v>>31), k) }

// finish returns the bytes, of which the last is padded with zeros.
func (w *writer) finish() []byte {
	size := len(w.buf) + int(w.pendingBits+7)/8
	return binary.LittleEndian.AppendUint32(w.buf, uint32(w.pending))[:size]
}

// A reader is the inverse of a writer. After running out, it yields zeros.
type reader struct {
	// buf is at least a word long.
	buf []byte
	// at counts the bits that have been read, and size those of the data.
	at, size uint
}

// A word is what a reader loads at a time.
type word [8]byte

// newReader uses spare for data that is shorter than a word.
func newReader(data []byte, spare *word) reader {
	r := reader{buf: data, size: 8 * uint(len(data))}
	if len(data) < len(spare) {
		copy(spare[:], data)
		r.buf = spare[:]
	}
	return r
}

func (r *reader) err() error {
	if r.at > r.size {
		return ErrDamaged
	}
	return nil
}

// fail makes err report damage.
func (r *reader) fail() { r.at = r.size + 1 }

// align passes over the rest of a byte.
func (r *reader) align() { r.at = (r.at + 7) &^ 7 }

// peek returns at least the next 57 bits.
func (r *reader) peek() uint64 {
	// Near the end, the word starts earlier, so that it stays inside buf.
	i := min(r.at/8, uint(len(r.buf)-len(word{})))
	return binary.LittleEndian.Uint64(r.buf[i:]) >> (r.at - 8*i)
}

// bits reads n bits, where n is at most 57.
func (r *reader) bits(n uint) uint64 {
	v := r.peek() & (1<<(n&63) - 1)
	r.at += n
	return v
}

func (r *reader) flag() bool { return r.bits(1) == 1 }

// number is the inverse of [writer.number].
func (r *reader) number(k uint) uint32 {
	zeros := uint(bits.TrailingZeros64(r.peek()))
	if k+zeros > 32 {
		r.fail() // it is too long for 32 bits
		return 0
	}
	r.at += zeros + 1
	width := k + zeros
	biased := 1<<width | r.bits(width)
	return uint32(biased - 1<<k)
}

// signed is the inverse of [writer.signed]. It is most of what a snapshot costs a client, so it takes
// the number from one peek where it fits.
func (r *reader) signed(k uint) int32 {
	var zigzag uint32
	next := r.peek()
	zeros := uint(bits.TrailingZeros64(next))
	if width := zeros + k; zeros+width < 56 && width < 32 {
		// Masking each shift with 63 changes no result, and spares the compiler's check for longer shifts.
		top := uint64(1) << (width & 63)
		low := next >> ((zeros + 1) & 63) & (top - 1)
		zigzag = uint32(top + low - 1<<(k&63))
		r.at += zeros + 1 + width
	} else {
		zigzag = r.number(k)
	}
	return int32(zigzag>>1 ^ -(zigzag & 1))
}
