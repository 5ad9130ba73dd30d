// Package conn is the secure connection between one client and the server, as a
// pure state machine: the caller supplies the time, the randomness and the
// packets, and sends the packets that it is given.
//
// A [Dialer] and a [Listener] shake hands, and each gets a [Conn]. That carries
// datagrams, which may be lost, and a reliable ordered channel of messages.
// docs/reference/protocol.md has the formats.
//
// Times are measured from any fixed moment. Nothing here is safe for concurrent
// use, except that [Conn.Authenticate] may run beside a Conn's other methods.
package conn

import (
	"encoding/binary"
	"time"
)

var le = binary.LittleEndian

const (
	// MaxPacket is the size of the largest packet.
	MaxPacket = 1200
	// MinPacket is the size that every route must carry: IPv4's 576 bytes, less the headers of IP and UDP.
	MinPacket = 548
)

// An Error is a reason to drop a packet. Its text is the label in the metrics.
type Error string

func (e Error) Error() string { return string(e) }

// The reasons to drop a packet.
const (
	ErrMalformed Error = "malformed"
	ErrOversized Error = "oversized"
	ErrVersion   Error = "version"
	ErrCookie    Error = "cookie"
	ErrForged    Error = "forged"
	ErrReplayed  Error = "replayed"
)

// The first byte of each frame in a sealed packet, after the acknowledgement.
const (
	frameSegment = 1 + iota
	frameDatagram
	frameFragment
	frameClose
	frameReport
	frameEvenFragment
	framePadding
	// A type from frameShortSegment on is that plus the length of a segment, which then has no field for its length.
	frameShortSegment = 128
)

const (
	// maxBody is the room for frames in a packet with the longest acknowledgement.
	maxBody = MaxPacket - sealOverhead - maxAckSize
	// MaxUnsplit is the size of the largest datagram that is not split, on a route that carries MaxPacket.
	MaxUnsplit = maxBody - 1

	// keepAlive is the longest that a connection goes without sending a packet.
	keepAlive = 250 * time.Millisecond
	// ackDelay is the longest that the acknowledgement of a segment waits for a packet to carry it.
	ackDelay = 40 * time.Millisecond
	// Once ackEvery segments have come, their acknowledgement waits only until minAckGap after the last
	// packet. That keeps a fast download within the server's limit on a client's packets.
	ackEvery  = 16
	minAckGap = 5 * time.Millisecond
	// UsualBurst bounds the packets of reliable data in one flush.
	UsualBurst = 16
)

// A Conn is one end of an established connection.
type Conn struct {
	sealer    sealer
	path      path
	out       reliableSender
	in        reliableReceiver
	fragments reassembly

	isServer, onStream bool
	// extended is set if the peer has the feature "packet-size".
	extended bool

	sizer  sizer
	report sizeReport
	// probed is set from the arrival of padding until it is answered.
	probed bool

	lastSent, lastHeard time.Duration
	// unackedSegments counts the segments that have arrived since the last acknowledgement was sent.
	unackedSegments int
	// packet is the memory in which each outgoing packet is built.
	packet []byte
}

// limits holds what differs between the two ends. The windows count segments.
type limits struct {
	isServer                  bool
	sendWindow, receiveWindow int
	maxMessage                int
}

// extendedWindow is the server's window once the connection is extended.
const extendedWindow = 1024

var (
	serverLimits = limits{isServer: true, sendWindow: 256, receiveWindow: 16, maxMessage: 4 << 10}
	clientLimits = limits{sendWindow: 16, receiveWindow: extendedWindow, maxMessage: 64 << 10}
)

func newConn(now time.Duration, l limits, s sealer, firstCount uint32) *Conn {
	first := uint16(firstCount)
	c := &Conn{
		sealer:    s,
		path:      path{sentAt: make([]time.Duration, timedPackets)},
		out:       reliableSender{window: l.sendWindow, first: first, congestion: newCongestionWindow()},
		in:        reliableReceiver{window: l.receiveWindow, maxMessage: l.maxMessage, next: first},
		isServer:  l.isServer,
		lastSent:  now,
		lastHeard: now,
		packet:    make([]byte, 0, MaxPacket),
	}
	if !l.isServer {
		c.in.patches = new(patchBases)
		c.sealer.opensShort = true
	}
	c.sizer.restart(MaxPacket, s.nextSeq)
	return c
}

// ID returns the number by which the server knows the connection.
func (c *Conn) ID() uint32 { return c.sealer.id }

// LastHeard returns when the last authentic packet arrived.
func (c *Conn) LastHeard() time.Duration { return c.lastHeard }

// A Class says how a reliable message is sent.
type Class uint8

// The classes. An event is small, frequent, much like the last of its kind, and has no secret that its size could give
// away. It may travel as a patch. See [Conn.Compact].
const (
	// Plain and UrgentEvent messages are sent twice if they are small, so that a loss does not delay them by a round trip.
	Plain Class = iota
	UrgentEvent
	// Event is sent again only if it is lost, or could hold up a message of another class.
	Event
)

// Send queues a copy of a message on the reliable channel. The message must not be empty.
func (c *Conn) Send(message []byte) { c.out.push(message, Plain) }

// SendAs is Send for a message of any class.
func (c *Conn) SendAs(message []byte, class Class) { c.out.push(message, class) }

// Compact is for the server's end of a connection whose client has the feature "snapshots-2". From then on, c sends
// events as patches, and small packets and segments with short headers.
func (c *Conn) Compact() {
	c.out.compact = true
	c.out.patches = new(patchBases)
}

// Backlog returns the bytes of reliable messages that are not yet acknowledged.
func (c *Conn) Backlog() int { return c.out.backlog() }

// Unsent returns the bytes of reliable messages that have yet to be sent once.
func (c *Conn) Unsent() int { return len(c.out.buf) - c.out.unsent }

// Next returns the next reliable message, or nil. The message is valid until the next call, or until the next
// packet is received. After an error the channel is useless, and the caller should close the connection.
func (c *Conn) Next() ([]byte, error) { return c.in.pop() }

// A Reason says why a connection ended.
type Reason struct {
	Code Code
	// Text is for people. It comes from the peer, so it may hold anything.
	Text string
}

// A Code is the kind of a [Reason].
type Code uint8

// The codes. Their numbers are part of the wire protocol.
const (
	Left     Code = iota // the peer chose to go
	Refused              // the server did not let the player in
	Shutdown             // the server is stopping
	TimedOut             // the peer was silent for too long
	Broken               // the peer broke the protocol, or fell too far behind
	Kicked               // an admin sent the player away, or they joined from elsewhere
	Ended                // the match was closed, or failed
)
