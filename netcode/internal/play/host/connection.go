package host

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// A stage is how far a connection has come.
type stage uint8

const (
	joining stage = iota // has shaken hands, and owes a Join
	loading              // has a session, and owes a Ready
	playing
	closed
)

// A connection is one client's packets, from a handshake until it closes or times out.
type connection struct {
	conn       *conn.Conn
	initiation conn.Initiation
	inbound    inbound
	// room is nil until admission.
	room atomic.Pointer[Room]

	// The fields below are guarded by Host.mu until admission, then by Room.mu, and by Host.mu again once
	// the host has forgotten the connection.
	output *output
	routes conn.Routes
	stage  stage
	// deadline is when the stage of joining or loading must be over.
	deadline time.Duration
	session  *session
	join     *wire.Join
	client   clientKey
	download download
	// closedFor is set with the stage closed.
	closedFor conn.Reason
}

// inbound is the part of a connection that the goroutines which read packets use.
type inbound struct {
	// mu guards the fields below, and the connection's Authenticate.
	mu             sync.Mutex
	packets, bytes ratelimit.Bucket
	// accept is the last packet of the handshake. It is kept until the client shows that it has it.
	accept []byte
}

func newConnection(secure *conn.Conn, initiation conn.Initiation, accept []byte) *connection {
	c := &connection{conn: secure, initiation: initiation, routes: conn.NewRoutes(initiation.From)}
	c.inbound.accept = accept
	secure.ChangeRoute(initiation.From.Carrier.IsStream())
	return c
}

// decrypt authenticates a packet. Only then does it charge the packet to the connection's limits, so
// that nobody can use up another's.
func (c *connection) decrypt(now time.Duration, sealed []byte, stalls *stallDetector) (conn.Packet, error) {
	in := &c.inbound
	in.mu.Lock()
	defer in.mu.Unlock()
	packet, err := c.conn.Authenticate(sealed)
	if err != nil {
		return conn.Packet{}, err
	}
	in.accept = nil
	if stalls.draining(now) {
		return packet, nil
	}
	if !in.packets.Allow(now, packetLimit, 1) || !in.bytes.Allow(now, byteLimit, len(sealed)) {
		return conn.Packet{}, ErrFlood
	}
	return packet, nil
}

// repeatAccept returns the last packet of the handshake, for a client that has not received it.
func (c *connection) repeatAccept() ([]byte, error) {
	c.inbound.mu.Lock()
	defer c.inbound.mu.Unlock()
	if c.inbound.accept == nil {
		return nil, conn.ErrReplayed
	}
	return c.inbound.accept, nil
}

// sendPacket sends by the current route and, if that seems to have failed, by the client's stream too.
func (c *connection) sendPacket(packet []byte) {
	c.output.Send(c.routes.Current, packet)
	stream, hasStream := c.routes.Stream()
	if hasStream && stream != c.routes.Current && c.conn.Overdue(c.output.now) > failedAfter {
		c.output.Send(stream, packet)
	}
}

// flush sends what is due, with a datagram if there is one.
func (c *connection) flush(datagram []byte) {
	if c.routes.Current.Carrier != conn.UDP && c.conn.Overdue(c.output.now) > stalledAfter {
		datagram = nil
	}
	c.conn.Flush(c.output.now, datagram, c.sendPacket)
}

// close tells the client why its connection ends, unless it has left by itself.
func (c *connection) close(why conn.Reason) {
	c.stage = closed
	c.closedFor = why.Trimmed()
	if why.Code != conn.Left {
		c.conn.Close(c.output.now, why, c.sendPacket)
	}
	for _, socket := range c.routes.Sockets() {
		if socket != (conn.Route{}) {
			c.output.EndStream(socket)
		}
	}
}

// nextMessage returns the client's next message of a known kind, or nil.
func (c *connection) nextMessage() (wire.Message, error) {
	for {
		buf, err := c.conn.Next()
		if buf == nil {
			return nil, err
		}
		if message, err := wire.DecodeMessage(buf); message != nil || err != nil {
			return message, err
		}
	}
}

func brokenText(err error) string { return "the client broke the protocol: " + err.Error() }
