// Package bitpack packs numbers into bytes, from the lowest bit of each.
package bitpack

import (
	"encoding/binary"
	"math/bits"
)

// A Writer packs bits into bytes, the lowest first.
type Writer struct {
	buf []byte
	// The low pendingBits of pending have been written, and are not yet in buf.
	pending     uint64
	pendingBits uint
}

// NewWriter returns a writer that appends to dst.
func NewWriter(dst []byte) Writer { return Writer{buf: dst} }

// Size returns the length of the bytes so far, those of dst included. It may leave out the last four.
func (w *Writer) Size() int { return len(w.buf) }

// Bits writes the low n bits of v, where n is at most 33.
func (w *Writer) Bits(v uint64, n uint) {
	w.pending |= (v & (1<<n - 1)) << w.pendingBits
	w.pendingBits += n
	for w.pendingBits >= 32 {
		w.buf = binary.LittleEndian.AppendUint32(w.buf, uint32(w.pending))
		w.pending >>= 32
		w.pendingBits -= 32
	}
}

// Flag writes one bit.
func (w *Writer) Flag(set bool) {
	var bit uint64
	if set {
		bit = 1
	}
	w.Bits(bit, 1)
}

// Number writes v in the Exp-Golomb code of order k: z zeros, a one, and the
// low z+k bits of v + 2^k, whose highest set bit is bit z+k.
func (w *Writer) Number(v uint32, k uint) {
	biased := uint64(v) + 1<<k
	width := uint(bits.Len64(biased)) - 1
	w.Bits(1<<(width-k), width-k+1)
	w.Bits(biased, width)
}

// Signed writes v as a number: 0, -1, 1 and -2 become 0, 1, 2 and 3.
func (w *Writer) Signed(v int32, k uint) { w.Number(uint32(v<<1^v>>31), k) }

// Narrow is Signed for values that are seldom far above 2^k. Its first two ranges are no wider than that, as in a
// Rice code: each is a flag and k bits. Two clear flags are followed by the rest of the value, as a number.
func (w *Writer) Narrow(v int32, k uint) {
	zigzag := uint32(v<<1 ^ v>>31)
	if zeros := uint(zigzag >> k); zeros < narrowRanges {
		w.Bits((uint64(zigzag)<<1|1)<<zeros, zeros+1+k)
		return
	}
	w.Bits(0, narrowRanges)
	w.Number(zigzag-narrowRanges<<k, k)
}

const narrowRanges = 2

// Finish returns the bytes, of which the last is padded with zeros.
func (w *Writer) Finish() []byte {
	size := len(w.buf) + int(w.pendingBits+7)/8
	return binary.LittleEndian.AppendUint32(w.buf, uint32(w.pending))[:size]
}

// A Reader is the inverse of a Writer. After running out, it yields zeros.
type Reader struct {
	// buf is at least a word long.
	buf []byte
	// at counts the bits that have been read, and size those of the data.
	at, size uint
}

// A Word is what a Reader loads at a time.
type Word [8]byte

// NewReader uses spare for data that is shorter than a word.
func NewReader(data []byte, spare *Word) Reader {
	r := Reader{buf: data, size: 8 * uint(len(data))}
	if len(data) < len(spare) {
		copy(spare[:], data)
		r.buf = spare[:]
	}
	return r
}

// Failed reports whether r has run out, or has met something that cannot be.
func (r *Reader) Failed() bool { return r.at > r.size }

// Offset returns how many bytes r has begun to read.
func (r *Reader) Offset() int { return int(r.at+7) / 8 }

// Fail makes Failed report true.
func (r *Reader) Fail() { r.at = r.size + 1 }

// Align passes over the rest of a byte.
func (r *Reader) Align() { r.at = (r.at + 7) &^ 7 }

// Peek returns at least the next 57 bits.
func (r *Reader) Peek() uint64 {
	// Near the end, the word starts earlier, so that it stays inside buf.
	i := min(r.at/8, uint(len(r.buf)-len(Word{})))
	return binary.LittleEndian.Uint64(r.buf[i:]) >> (r.at - 8*i)
}

// Skip passes over n bits.
func (r *Reader) Skip(n uint) { r.at += n }

// Bits reads n bits, where n is at most 57.
func (r *Reader) Bits(n uint) uint64 {
	v := r.Peek() & (1<<(n&63) - 1)
	r.at += n
	return v
}

// Flag reads one bit.
func (r *Reader) Flag() bool { return r.Bits(1) == 1 }

// Number is the inverse of [Writer.Number].
func (r *Reader) Number(k uint) uint32 {
	zeros := uint(bits.TrailingZeros64(r.Peek()))
	if k+zeros > 32 {
		r.Fail() // it is too long for 32 bits
		return 0
	}
	r.at += zeros + 1
	width := k + zeros
	biased := 1<<width | r.Bits(width)
	return uint32(biased - 1<<k)
}

// Signed is the inverse of [Writer.Signed]. It is most of what a snapshot costs a client, so it takes
// the number from one peek where it fits.
func (r *Reader) Signed(k uint) int32 {
	var zigzag uint32
	next := r.Peek()
	zeros := uint(bits.TrailingZeros64(next))
	if width := zeros + k; zeros+width < 56 && width < 32 {
		// Masking each shift with 63 changes no result, and spares the compiler's check for longer shifts.
		top := uint64(1) << (width & 63)
		low := next >> ((zeros + 1) & 63) & (top - 1)
		zigzag = uint32(top + low - 1<<(k&63))
		r.at += zeros + 1 + width
	} else {
		zigzag = r.Number(k)
	}
	return int32(zigzag>>1 ^ -(zigzag & 1))
}

// Narrow is the inverse of [Writer.Narrow].
func (r *Reader) Narrow(k uint) int32 {
	var zigzag uint32
	next := r.Peek()
	if zeros := uint(bits.TrailingZeros64(next)); zeros < narrowRanges {
		zigzag = uint32(zeros)<<k | uint32(next>>(zeros+1))&(1<<k-1)
		r.at += zeros + 1 + k
	} else {
		r.at += narrowRanges
		zigzag = r.Number(k) + narrowRanges<<k
	}
	return int32(zigzag>>1 ^ -(zigzag & 1))
}
