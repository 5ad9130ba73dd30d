package conn

import (
	"crypto/aes"
	"crypto/cipher"
	"encoding/binary"
	"fmt"
)

// A sealed packet is a header, which is its kind, the connection's ID and the low
// half of its sequence number, and then the encrypted body and its tag.
const (
	headerSize   = 1 + 4 + 4
	tagSize      = 16
	sealOverhead = headerSize + tagSize
)

// A short packet's header is only its kind and the low 16 bits of its sequence number. Only the server sends those,
// since a client has one connection, and needs no ID to find it.
const shortHeaderSize = 1 + 2

// ID returns the connection that a packet claims to be for. It reports false if
// the packet is not a sealed one.
func ID(packet []byte) (uint32, bool) {
	if len(packet) < sealOverhead {
		return 0, false
	}
	if kind := packet[0]; kind != kindSealed && kind != kindProbe {
		return 0, false
	}
	return le.Uint32(packet[1:]), true
}

// A sealer encrypts and authenticates packets. Its keys serve one connection,
// and the 64-bit sequence number is the nonce, so no nonce is used twice.
type sealer struct {
	id      uint32
	out, in cipher.AEAD
	// opensShort is set at the client's end.
	opensShort bool
	// nextSeq is the sequence number of the next packet to be sealed.
	nextSeq uint64
	replays replayWindow
	// Sealing and opening share no memory, so they may run at the same time.
	outNonce, inNonce [12]byte
}

func newSealer(id uint32, sendKey, receiveKey [32]byte, first uint32) (sealer, error) {
	out, err := newAEAD(sendKey)
	if err != nil {
		return sealer{}, err
	}
	in, err := newAEAD(receiveKey)
	if err != nil {
		return sealer{}, err
	}
	return sealer{
		id:      id,
		out:     out,
		in:      in,
		nextSeq: uint64(first),
		replays: replayWindow{next: uint64(first)},
	}, nil
}

func newAEAD(key [32]byte) (cipher.AEAD, error) {
	block, err := aes.NewCipher(key[:])
	if err != nil {
		return nil, fmt.Errorf("setting up AES: %w", err)
	}
	return cipher.NewGCM(block)
}

// seal encrypts, in place, a body that follows headerSize spare bytes.
func (s *sealer) seal(kind byte, p []byte) []byte {
	header, body := p[:headerSize], p[headerSize:]
	if kind == kindShort {
		header = header[headerSize-shortHeaderSize:]
		le.PutUint16(header[1:], uint16(s.nextSeq))
	} else {
		le.PutUint32(header[1:], s.id)
		le.PutUint32(header[5:], uint32(s.nextSeq))
	}
	header[0] = kind
	binary.BigEndian.PutUint64(s.outNonce[4:], s.nextSeq)
	s.nextSeq++
	return s.out.Seal(header, s.outNonce[:], body, header)
}

// open decrypts a packet in place.
func (s *sealer) open(p []byte) (body []byte, seq uint64, err error) {
	if len(p) > MaxPacket {
		return nil, 0, ErrOversized
	}
	// Only the low bits of the number are sent. The whole is the nearest to the one expected.
	expected := s.replays.next
	var header []byte
	_, sealed := ID(p)
	switch {
	case sealed:
		header = p[:headerSize]
		seq = expected + uint64(int32(le.Uint32(p[5:])-uint32(expected)))
	case s.opensShort && len(p) >= shortHeaderSize+tagSize && p[0] == kindShort:
		header = p[:shortHeaderSize]
		seq = expected + uint64(int16(le.Uint16(p[1:])-uint16(expected)))
	default:
		return nil, 0, ErrMalformed
	}
	binary.BigEndian.PutUint64(s.inNonce[4:], seq)
	encrypted := p[len(header):]
	body, err = s.in.Open(encrypted[:0], s.inNonce[:], encrypted, header)
	if err != nil {
		return nil, 0, ErrForged
	}
	if fresh := s.replays.admit(seq); !fresh {
		return nil, 0, ErrReplayed
	}
	return body, seq, nil
}

// A replayWindow admits each sequence number once, and none that is more than
// replaySpan behind the highest.
type replayWindow struct {
	next uint64                  // one past the highest
	seen [replaySpan / 64]uint64 // a ring with a bit for each number
}

const replaySpan = 1024

// admit marks a sequence number as seen, and reports whether it was new.
func (w *replayWindow) admit(seq uint64) bool {
	if seq+replaySpan < w.next {
		return false
	}
	if seq >= w.next+replaySpan {
		*w = replayWindow{next: seq}
	}
	// The bits for the numbers up to seq still belong to the previous turn of the ring.
	for ; w.next <= seq; w.next++ {
		w.seen[w.next%replaySpan/64] &^= 1 << (w.next % 64)
	}
	word := &w.seen[seq%replaySpan/64]
	bit := uint64(1) << (seq % 64)
	fresh := *word&bit == 0
	*word |= bit
	return fresh
}
