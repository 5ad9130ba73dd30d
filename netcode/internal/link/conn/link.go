package conn

import "time"

// A Link is how a match sends to one player, over whichever connection they have. It must copy
// what it keeps.
type Link interface {
	// Send queues a message on the reliable channel. An [Event] causes no packet of its own, but goes with the next.
	Send(message []byte, class Class)
	// SendDatagram sends a datagram, or loses it.
	SendDatagram(datagram []byte)
	// Flush sends the queued messages without waiting for the end of a tick.
	Flush()
	// Ping returns the round trip.
	Ping() time.Duration
	// PacketsLost counts the client's packets that have not come. See [Conn.PacketsLost].
	PacketsLost() uint64
	// Congested reports whether packets are queueing on the way. See [Conn.Congested].
	Congested() bool
	// Backlog returns the bytes of reliable messages that are not yet acknowledged.
	Backlog() int
}
