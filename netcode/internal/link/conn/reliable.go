package conn

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"
)

// The reliable channel is a stream of bytes, in which each message follows its
// length. The stream is cut into numbered segments as it is first sent, and each
// segment is sent again until it is acknowledged.

// segmentHeader is the frame's type, the segment's number and its length. A short one has its length in its type.
const (
	segmentHeader      = 1 + 2 + 2
	shortSegmentHeader = 1 + 2
)

// maxSegment is the most data that fits behind the longest acknowledgement on any route. A segment cannot be
// cut again once it has been sent, so none is larger, and a large packet carries several.
const maxSegment = MinPacket - sealOverhead - maxAckSize - segmentHeader

// maxRepeated is the size of the largest segment that is sent twice as a precaution.
const maxRepeated = 160

// maxIdleBuffer is the most memory that an empty buffer keeps.
const maxIdleBuffer = 8 << 10

// A reliableSender is the sending half of the reliable channel.
type reliableSender struct {
	window int // the most segments in flight
	// buf[head:unsent] holds the segments in flight, and buf[unsent:] the bytes not yet sent.
	buf          []byte
	head, unsent int
	inFlight     []segment
	first        uint16 // the number of inFlight[0]
	// unacked is the bytes of the segments in flight that are not acknowledged. congestion bounds it.
	unacked    int
	congestion congestionWindow
	// In the current flush, no segment before inFlight[scanned] is still due. That one starts at buf[scannedTo].
	scanned, scannedTo int
	// urgentEnd is where in buf the latest message ends that is worth a second copy.
	urgentEnd int
	// compact and patches are set by [Conn.Compact].
	compact bool
	patches *patchBases
}

type segment struct {
	size, tries int
	sentAt      time.Duration
	acked       bool
}

func (s *reliableSender) push(message []byte, class Class) {
	if class != Plain && s.compact && s.patches.shortens(message) {
		s.buf = s.patches.appendPatch(s.buf, message)
	} else {
		s.buf = binary.AppendUvarint(s.buf, uint64(len(message)))
		s.buf = append(s.buf, message...)
	}
	if class != Event {
		s.urgentEnd = len(s.buf)
	}
}

func (s *reliableSender) backlog() int { return len(s.buf) - s.head }

func (s *reliableSender) beginFlush() {
	s.scanned = 0
	s.scannedTo = s.head
	s.congestion.full = false
}

// appendDue appends up to room bytes of segments to the packet p: first those that were lost,
// and then new ones.
//
// If the packet is being sent anyway, each small segment up to the latest urgent message is added a second
// time. A verdict whose packet is lost, or that follows a lost one, then comes a snapshot late, not a round trip.
func (s *reliableSender) appendDue(p []byte, room int, sendingAnyway bool, now time.Duration, path *path) []byte {
	limit := len(p) + room
	for s.scanned < len(s.inFlight) {
		seg := &s.inFlight[s.scanned]
		fits := len(p)+segmentHeader+seg.size <= limit
		repeat := sendingAnyway && fits && seg.tries == 1 && seg.size <= maxRepeated && s.scannedTo < s.urgentEnd
		if !seg.acked && (repeat || path.lost(now, seg.sentAt, seg.tries)) {
			if !fits {
				return p
			}
			p = s.appendSegment(p, s.scanned, s.scannedTo, now)
		}
		s.scanned++
		s.scannedTo += seg.size
	}
	return s.appendNew(p, limit, now)
}

// appendNew cuts new segments, and appends them while p is shorter than limit and the windows allow.
func (s *reliableSender) appendNew(p []byte, limit int, now time.Duration) []byte {
	for s.unsent < len(s.buf) && len(s.inFlight) < s.window {
		size := min(len(s.buf)-s.unsent, limit-len(p)-segmentHeader, maxSegment)
		if size <= 0 {
			break
		}
		if s.unacked >= s.congestion.size {
			s.congestion.full = true
			break
		}
		s.inFlight = append(s.inFlight, segment{size: size})
		p = s.appendSegment(p, len(s.inFlight)-1, s.unsent, now)
		s.unsent += size
		s.unacked += size
		// A few bytes are not worth a slot in the window.
		if limit-len(p) < maxSegment/4 {
			break
		}
	}
	return p
}

// appendSegment appends inFlight[i], whose data starts at buf[offset], and counts the try.
func (s *reliableSender) appendSegment(p []byte, i, offset int, now time.Duration) []byte {
	seg := &s.inFlight[i]
	seg.sentAt = now
	seg.tries++
	s.congestion.sent++
	if seg.tries > 1 {
		s.congestion.resent++
	}
	if s.compact && seg.size < frameShortSegment {
		p = append(p, frameShortSegment+byte(seg.size))
		p = le.AppendUint16(p, s.first+uint16(i))
	} else {
		p = append(p, frameSegment)
		p = le.AppendUint16(p, s.first+uint16(i))
		p = le.AppendUint16(p, uint16(seg.size))
	}
	return append(p, s.buf[offset:offset+seg.size]...)
}

// handleAck records that the peer has every segment before missing, and the later ones whose
// bits are set. It returns how many bytes that newly acknowledges.
func (s *reliableSender) handleAck(missing uint16, laterBits []byte) (acked int) {
	missingIndex := int(int16(missing - s.first)) // negative for an old acknowledgement
	if missingIndex > len(s.inFlight) {
		return 0
	}
	for i := range s.inFlight {
		seg := &s.inFlight[i]
		if !seg.acked && (i < missingIndex || hasBit(laterBits, i-missingIndex-1)) {
			seg.acked = true
			acked += seg.size
		}
	}
	s.unacked -= acked
	done := max(missingIndex, 0)
	for _, seg := range s.inFlight[:done] {
		s.head += seg.size
	}
	s.inFlight = slices.Delete(s.inFlight, 0, done)
	s.first += uint16(done)
	if s.head > len(s.buf)/2 {
		s.buf = dropFront(s.buf, s.head)
		s.unsent -= s.head
		s.urgentEnd = max(s.urgentEnd-s.head, 0)
		s.head = 0
	}
	return acked
}

// hasBit reports whether bit i is inside a bitmap, and set.
func hasBit(bitmap []byte, i int) bool {
	return i >= 0 && i < 8*len(bitmap) && bitmap[i/8]&(1<<(i%8)) != 0
}

// dropFront removes the first n bytes of buf, in place.
func dropFront(buf []byte, n int) []byte {
	if n == len(buf) && cap(buf) > maxIdleBuffer {
		return nil
	}
	kept := copy(buf, buf[n:])
	return buf[:kept]
}

// A reliableReceiver is the receiving half of the reliable channel.
type reliableReceiver struct {
	window, maxMessage int
	next               uint16 // the first missing segment
	// early[i] is segment next+1+i, or nil.
	early [][]byte
	// buf[head:] holds the bytes that have arrived in order, and are not yet popped.
	buf  []byte
	head int
	// patches is nil on the server, which is sent none.
	patches *patchBases
}

// isSegment reports whether a frame's type is that of a segment.
func isSegment(kind byte) bool { return kind == frameSegment || kind >= frameShortSegment }

// readSegment reads a segment's frame, and returns what follows it.
func (r *reliableReceiver) readSegment(frame []byte) (rest []byte, err error) {
	var dataAt, size int
	switch {
	case frame[0] >= frameShortSegment:
		dataAt = shortSegmentHeader
		size = int(frame[0] - frameShortSegment)
	case len(frame) >= segmentHeader:
		dataAt = segmentHeader
		size = int(le.Uint16(frame[3:]))
	}
	end := dataAt + size
	if size == 0 || end > len(frame) {
		return nil, ErrMalformed
	}
	ahead := int(le.Uint16(frame[1:]) - r.next) // a duplicate wraps around to beyond the window
	data := frame[dataAt:end]
	switch {
	case len(r.buf)-r.head > r.maxMessage+r.window*maxBody:
		return nil, ErrOversized // the messages are not being popped
	case ahead == 0:
		r.appendInOrder(data)
	case ahead < r.window:
		for len(r.early) < ahead {
			r.early = append(r.early, nil)
		}
		r.early[ahead-1] = bytes.Clone(data)
	}
	return frame[end:], nil
}

// appendInOrder appends the missing segment, and the early segments that follow it without a gap.
func (r *reliableReceiver) appendInOrder(data []byte) {
	if r.head > 0 {
		r.buf = dropFront(r.buf, r.head)
		r.head = 0
	}
	r.buf = append(r.buf, data...)
	appended := 1
	for _, early := range r.early {
		if early == nil {
			break
		}
		r.buf = append(r.buf, early...)
		appended++
	}
	r.next += uint16(appended)
	r.early = slices.Delete(r.early, 0, min(appended, len(r.early)))
}

// appendAck appends the first missing segment, and the bitmap of early segments after its length.
// It cuts the bitmap to maxSize bytes.
func (r *reliableReceiver) appendAck(p []byte, maxSize int) []byte {
	early := r.early[:min(len(r.early), 8*maxSize)]
	p = le.AppendUint16(p, r.next)
	p = append(p, byte(divideUp(len(early), 8)))
	for i, data := range early {
		if i%8 == 0 {
			p = append(p, 0)
		}
		if data != nil {
			p[len(p)-1] |= 1 << (i % 8)
		}
	}
	return p
}

// pop returns the next message, or nil if it has not arrived whole.
func (r *reliableReceiver) pop() ([]byte, error) {
	if r.patches != nil && r.head < len(r.buf) && r.buf[r.head] == patchMark {
		message, size, err := r.patches.apply(r.buf[r.head:])
		r.head += size
		return message, err
	}
	size, prefixSize := binary.Uvarint(r.buf[r.head:])
	if prefixSize < 0 || size > uint64(r.maxMessage) {
		return nil, ErrOversized
	}
	start := r.head + prefixSize
	end := start + int(size)
	if prefixSize == 0 || end > len(r.buf) {
		return nil, nil
	}
	r.head = end
	return r.buf[start:end], nil
}
