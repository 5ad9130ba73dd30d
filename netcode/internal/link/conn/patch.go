package conn

import "math/bits"

// Most of a small FlatBuffer is offsets and padding, which are the same in the next one of its kind and size. So an
// event may travel as a patch: the bytes in which it differs from the last patched message of the same size.
//
// In the stream, a patch is patchMark, the message's size, a bitmap with a bit for each of the message's bytes, and
// then the bytes whose bits are set.

const (
	// patchMark stands where a message's length would, which is never 0.
	patchMark   = 0
	patchHeader = 2
	// The size of a patched message is a multiple of patchUnit, as a FlatBuffer's is, and at most maxPatched.
	patchUnit  = 4
	maxPatched = 128
)

// patchBases has the last patched message of each size, which is all zeros before the first.
type patchBases [maxPatched / patchUnit][maxPatched]byte

// of returns the base for messages of a size, or nil if those cannot be patched.
func (p *patchBases) of(size int) []byte {
	if size == 0 || size%patchUnit != 0 || size > maxPatched {
		return nil
	}
	return p[size/patchUnit-1][:size:size]
}

// shortens reports whether a message can be sent as a patch that is no longer than itself.
func (p *patchBases) shortens(message []byte) bool {
	base := p.of(len(message))
	size := patchHeader + divideUp(len(message), 8)
	for i := range base {
		if base[i] != message[i] {
			size++
		}
	}
	return base != nil && size <= len(message)
}

// appendPatch appends the patch for a message, which then becomes the base for its size.
func (p *patchBases) appendPatch(dst, message []byte) []byte {
	base := p.of(len(message))
	dst = append(dst, patchMark, byte(len(message)))
	bitmapAt := len(dst)
	for range divideUp(len(message), 8) {
		dst = append(dst, 0)
	}
	for i, b := range message {
		if base[i] != b {
			base[i] = b
			dst[bitmapAt+i/8] |= 1 << (i % 8)
			dst = append(dst, b)
		}
	}
	return dst
}

// apply returns the message for the patch at the start of a stream, and the patch's size. If the patch has not
// arrived whole, it returns nil and 0. The message is valid until the next call.
func (p *patchBases) apply(stream []byte) (message []byte, size int, err error) {
	if len(stream) < patchHeader {
		return nil, 0, nil
	}
	message = p.of(int(stream[1]))
	if message == nil {
		return nil, 0, ErrMalformed
	}
	bitmapEnd := patchHeader + divideUp(len(message), 8)
	if len(stream) < bitmapEnd {
		return nil, 0, nil
	}
	bitmap := stream[patchHeader:bitmapEnd]
	size = bitmapEnd
	for _, b := range bitmap {
		size += bits.OnesCount8(b)
	}
	if len(stream) < size {
		return nil, 0, nil
	}
	changed := stream[bitmapEnd:]
	for i := range message {
		if hasBit(bitmap, i) {
			message[i] = changed[0]
			changed = changed[1:]
		}
	}
	return message, size, nil
}
