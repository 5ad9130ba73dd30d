package client

import (
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/lockstep"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// A Transport carries a client's packets to and from the server. None of its
// methods may block. A packet that cannot be sent is simply lost.
type Transport interface {
	// Send must copy the packet if it keeps it.
	Send(packet []byte)
	// Receive returns the next packet, if one has arrived, and its time of arrival. The
	// caller may read and overwrite the packet until the next call.
	Receive() (packet []byte, arrived time.Time, ok bool)
	Close() error
}

// Every error of [Client.Update] wraps ErrUnreachable, ErrRefused or ErrDisconnected.
var (
	// ErrUnreachable means that the server never answered.
	ErrUnreachable = errors.New("no answer from the server")
	// ErrRefused means that the server answered, and the client cannot join it.
	ErrRefused = errors.New("cannot join")
	// ErrDisconnected means that a connection has ended.
	ErrDisconnected = errors.New("disconnected")
)

// A Client is one player's connection to a server. It is not safe for concurrent use.
type Client struct {
	options Options
	// epoch is the time of the first Update. The time of the latest Update is kept in two
	// forms: now counts from epoch, and nowTime is epoch plus now.
	epoch, nowTime time.Time
	now            time.Duration
	// err is the error that stopped the client for good.
	err    error
	closed bool
	events []Event
	// keys and aim are the game's latest input. They outlast a change of map or connection.
	keys world.Keys
	aim  world.Aim
	// freeCamera is a spectator's.
	freeCamera freeCamera

	routes                   routes
	routesOpened             uint64
	bytesSent, bytesReceived uint64
	// pastCorrections counts the corrections on earlier maps and connections.
	pastCorrections uint64

	// instance is the ID of the first connection. By it the server tells a reconnection from a new start.
	instance uint32
	// revision is the newest revision of the rules that the client plays under.
	revision world.Revision

	attempt  attempt
	conn     *conn.Conn // nil during a handshake
	admitted wire.Admitted
	joining  joining
	lastGame *world.Game
	settings wire.Settings
	id       world.ID
	names    map[world.ID]string

	// While the player is in a match, either play is not nil or inLockstep is set.
	play       *play
	inLockstep bool
	follower   lockstep.Follower
}

// New returns a client that starts to connect at its first [Client.Update]. The transport
// is for datagrams, and may be nil if there is an [Options.Stream]. Most games call [Dial]
// instead.
func New(t Transport, o Options) (*Client, error) {
	if err := o.complete(); err != nil {
		return nil, err
	}
	if t == nil && o.Stream == nil {
		return nil, errors.New("a client needs a transport or a stream")
	}
	c := &Client{options: o, revision: world.NewestRevision(), attempt: attempt{deadline: o.Timeout / 2}}
	if t != nil {
		c.routes.datagram = c.newRoute(t)
	}
	return c, nil
}

// Update brings the client up to now: it reads what the server has sent, runs and sends the
// input ticks that have ended, and chooses the picture for this frame. Once it has returned
// an error, every later call returns the same error.
func (c *Client) Update(now time.Time) error {
	if c.err != nil {
		return c.err
	}
	if c.epoch.IsZero() {
		c.epoch = now
	}
	c.now = max(c.now, now.Sub(c.epoch))
	c.nowTime = c.epoch.Add(c.now)
	err := c.receiveAll()
	if err == nil {
		err = c.advance()
	}
	if err != nil {
		c.err = c.reconnectAfter(err)
	}
	for r := range c.routes.all() {
		r.flush()
	}
	return c.err
}

// advance is the sending half of an update.
func (c *Client) advance() error {
	if c.conn == nil {
		return c.sendHandshakes()
	}
	if err := c.checkTimeouts(); err != nil {
		return err
	}
	c.maintainRoutes()
	encoder := encoders.Get().(*wire.Encoder)
	defer encoders.Put(encoder)
	var datagram []byte
	if c.inLockstep {
		datagram = c.acknowledgeFrames(encoder)
	} else if c.play != nil {
		if err := c.play.advance(c.now); err != nil {
			return fmt.Errorf("%w: %w", ErrDisconnected, err)
		}
		c.emitRelocation()
		c.endFlights()
		c.sendInput(encoder)
		c.exchangeMoves()
		c.moveFreeCamera()
	}
	c.conn.Flush(c.now, datagram, c.routes.current().send)
	return nil
}

func (c *Client) checkTimeouts() error {
	timeout := c.options.Timeout
	if c.now-c.conn.LastHeard() > timeout {
		reason := fmt.Sprintf("the server has been silent for %v", timeout)
		return connectionLost{reason: reason, retryFor: c.options.Reconnect}
	}
	if c.Playing() {
		return nil
	}
	// A join that stalls because packets do not get through is no refusal, so the server's time starts again once they do.
	if c.conn.Overdue(c.now) >= time.Second {
		c.joining.deadline = max(c.joining.deadline, c.now+timeout)
	}
	// A spectator may have to wait for as long as their delay.
	awaitsDelay := c.play != nil && c.options.Spectate
	if !awaitsDelay && c.now > c.joining.deadline {
		return fmt.Errorf("%w: the server answers, but has not let the player in for %v", ErrRefused, timeout)
	}
	return nil
}

// encoders are shared by a process's clients.
var encoders = sync.Pool{New: func() any { return new(wire.Encoder) }}

// send queues a message on the reliable channel.
func (c *Client) send(m wire.Message) {
	encoder := encoders.Get().(*wire.Encoder)
	c.conn.Send(encoder.Message(m))
	encoders.Put(encoder)
}

// Wake returns when the client next has something to send. A game that draws at
// the tick rate or faster can ignore it. Calling Update just then gives the
// server's queue the least jitter.
func (c *Client) Wake() time.Time {
	const poll = 10 * time.Millisecond
	wake := c.epoch.Add(c.now + poll)
	if c.play != nil && c.play.clock != nil {
		wake = c.epoch.Add(c.play.clock.EndOf(c.play.sampler.nextDue()))
	}
	for r := range c.routes.all() {
		if due, ok := r.up.Next(); ok && due.Before(wake) {
			wake = due
		}
	}
	return wake
}

// Playing reports whether the player is in a match. Until then, it cannot fire, and the
// methods for drawing return zero values. After an error, they may still give the last picture.
func (c *Client) Playing() bool { return c.err == nil && (c.inLockstep || c.play.started()) }

// SetLink changes the simulated link.
func (c *Client) SetLink(l simnet.Link) error {
	if err := l.Check(); err != nil {
		return err
	}
	c.options.Link = l
	for r := range c.routes.all() {
		r.up.Link = l
		r.down.Link = l
	}
	return nil
}

// Close tells the server that the player has left, and closes the transports.
func (c *Client) Close() error {
	if c.closed {
		return nil
	}
	c.closed = true
	if c.err == nil {
		c.err = fmt.Errorf("%w: the client was closed", ErrDisconnected)
	}
	if c.conn != nil {
		// The last packets skip the simulated link, since no later update will flush it.
		for r := range c.routes.all() {
			c.conn.Close(c.now, conn.Reason{Code: conn.Left}, r.transport.Send)
		}
	}
	c.closeStream()
	if r := c.routes.datagram; r != nil {
		return r.transport.Close()
	}
	return nil
}
