// Package host is the server without its sockets and its clock: packets and the time go in, and
// packets come out. Package server drives it with real ones, and package nettest with virtual ones.
//
// A [Host] shakes hands, decrypts each packet, and puts it into the inbox of its connection's [Room].
// A room is one match with its players' sessions, and empties its inbox before each tick. Rooms share
// nothing in play, so each may run on a core of its own.
//
// [Host.Receive] never takes a room's lock, so a match that is stuck delays no other. It holds the
// host's lock only for bookkeeping: handshakes, decryption and the opening of a room happen outside it.
//
// Locks are taken in this order: a room's or the handshaker's, then the host's, then an inbox's. A
// connection's inbound lock is never held together with the host's.
package host

import (
	"errors"
	"io"
	"net/netip"
	"slices"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/guard"
)

// Config is what a host needs. Only the keys of tokens, BotPassword and Banned may be zero.
type Config struct {
	MaxRooms int
	// Timeout is how long a client may be silent, and ReconnectTime is how long its session is then kept.
	Timeout, ReconnectTime time.Duration
	// Either of TokenKey and TokenPublicKey keeps out every client that has no token signed for one of them. Date is the
	// clock by which tokens expire.
	TokenKey, TokenPublicKey []byte
	Date                     func() time.Time
	// BotPassword is what the server's own bots join with.
	BotPassword string
	// Banned returns what to tell a player who may not join, given the name in their token if they have one. It is
	// called under the host's lock, so it must not block.
	Banned func(from netip.Addr, signedName string) error
	// Key yields the private key, and Random all else that must not be guessed.
	Key, Random io.Reader
	// FirstCount is where every counter starts.
	FirstCount uint32
	// NewSender returns a sender for the host or for one room.
	NewSender func() Sender
	Observer  Observer

	// Defaults returns the setup of a room that is opened on demand. It is called under the host's
	// lock, so it must not block.
	Defaults func() *Setup
	// Open configures such a room.
	Open Opener
	// Go runs a function soon, and not on the caller's stack. It is for opening a room that a packet
	// has called for.
	Go func(func())
}

// A Sender puts packets on the network. Calls to one Sender do not overlap.
type Sender interface {
	// Send sends a packet by the next Flush. The packet is good only for the call.
	Send(to conn.Route, packet []byte)
	Flush()
	// KeepStream marks a stream as a player's. Other streams are closed after a few seconds.
	KeepStream(conn.Route)
	// EndStream closes a stream, once it has taken what was sent.
	EndStream(conn.Route)
}

// An Observer is told of what the host turns away, from any goroutine.
type Observer interface {
	Refused(from conn.Route, why string)
	Dropped(why conn.Error)
	// OpenFailed is given what an [Opener] panicked with.
	OpenFailed(room string, cause any)
}

// A Host is a server's rooms and connections. It is safe for concurrent use.
type Host struct {
	config     Config
	random     *lockedReader
	handshaker handshaker
	stalls     stallDetector

	// mu guards all of the fields below.
	mu sync.Mutex
	// output is for the connections in the lobby.
	output output
	// lobby has the connections that have yet to ask for a session, the oldest first.
	lobby        []*connection
	byID         map[uint32]*connection
	byInitiation map[conn.Initiation]*connection
	// closedByID and finalReasons are for clients that may have missed a close.
	closedByID   recent[uint32, *connection]
	finalReasons recent[clientKey, conn.Reason]

	rooms []*Room // the oldest first
	// opened counts the rooms so far.
	opened int
	// resumable has the sessions that a client can come back to, under each of their keys.
	resumable map[resumeKey]*session
	// usedTokens has the expiry of each connect token that has been used. It was last swept at sweptAt.
	usedTokens map[string]time.Time
	sweptAt    time.Duration
	// reopenAt is when Maintain may next try to open a room.
	reopenAt time.Duration

	// password is nil if players need none.
	password *guard.Guard

	draining, closed bool
}

// An output is where a connection's packets go, with the time to send them at.
type output struct {
	Sender
	now time.Duration
}

// A lockedReader lets the handshaker and the host share a source of randomness.
type lockedReader struct {
	mu     sync.Mutex
	reader io.Reader
}

func (r *lockedReader) Read(p []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.reader.Read(p)
}

// New returns a host with no room yet.
func New(c Config) (*Host, error) {
	random := &lockedReader{reader: c.Random}
	listener, err := conn.NewListener(c.Key, random)
	if err != nil {
		return nil, err
	}
	return &Host{
		config:       c,
		random:       random,
		handshaker:   handshaker{listener: listener, sender: c.NewSender()},
		output:       output{Sender: c.NewSender()},
		byID:         map[uint32]*connection{},
		byInitiation: map[conn.Initiation]*connection{},
		closedByID:   newRecent[uint32, *connection](maxClosed),
		finalReasons: newRecent[clientKey, conn.Reason](maxFinalReasons),
		resumable:    map[resumeKey]*session{},
		usedTokens:   map[string]time.Time{},
	}, nil
}

// PublicKey returns the key by which clients can know the server.
func (h *Host) PublicKey() []byte { return h.handshaker.listener.PublicKey() }

// lockAt takes the host's lock, for work that may send packets or needs the time.
func (h *Host) lockAt(now time.Duration) {
	h.mu.Lock()
	h.output.now = max(h.output.now, now)
}

func (h *Host) flushAndUnlock() {
	h.output.Flush()
	h.mu.Unlock()
}

// Receive takes in a packet, which it may overwrite.
func (h *Host) Receive(now time.Duration, from conn.Route, packet []byte) {
	h.countDrop(h.receive(now, from, packet))
}

func (h *Host) receive(now time.Duration, from conn.Route, packet []byte) error {
	id, sealed := conn.ID(packet)
	if !sealed {
		return h.handshake(now, from, packet)
	}
	c := h.connectionByID(id)
	if c == nil {
		if wasClosed := h.repeatClose(now, from, id, packet); !wasClosed {
			h.handshaker.sendReset(now, from, id)
		}
		return ErrUnknown
	}
	decrypted, err := c.decrypt(now, packet, &h.stalls)
	if err != nil {
		return err
	}
	arrived := delivery{connection: c, at: now, from: from, packet: decrypted}
	if room := c.room.Load(); room != nil {
		return room.inbox.putPacket(arrived)
	}
	return h.receiveInLobby(arrived)
}

func (h *Host) connectionByID(id uint32) *connection {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.byID[id]
}

// countDrop counts a packet as dropped, if there is an error.
func (h *Host) countDrop(err error) {
	if err == nil {
		return
	}
	why, ok := errors.AsType[conn.Error](err)
	if !ok {
		why = conn.ErrMalformed
	}
	h.config.Observer.Dropped(why)
}

// Maintain clears away what has expired, and keeps one room open. Call it a few times a second. It returns
// an error if that room failed to open, and then waits for reopenAfter before it tries again.
func (h *Host) Maintain(now time.Duration) error {
	h.stalls.observe(now)
	h.lockAt(now)
	for len(h.lobby) > 0 && now > h.lobby[0].deadline {
		h.closeLobbyConnection(h.lobby[0], conn.TimedOut, "the client took too long to join")
	}
	h.sweepTokens()
	h.closedByID.sweep(now)
	h.finalReasons.sweep(now)
	h.retireEmptyRooms()
	// One room always stays open, for server browsers and health checks to see.
	if len(h.rooms) > 0 || h.closed || now < h.reopenAt {
		h.flushAndUnlock()
		return nil
	}
	first, err := h.addRoom("", h.config.Defaults(), onDemand)
	h.flushAndUnlock()

	if err == nil {
		err = first.startOrFail(h.config.Open)
	}
	if err != nil {
		h.mu.Lock()
		h.reopenAt = now + reopenAfter
		h.mu.Unlock()
	}
	return err
}

// Drain refuses new players from now on. Those who have a session may come back to it.
func (h *Host) Drain() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.draining = true
}

// SetPassword has new players give a password, unless it is empty or they have a connect token.
func (h *Host) SetPassword(password string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.password = nil
	if password != "" {
		h.password = guard.New(password)
	}
}

// HasPassword reports whether there is one.
func (h *Host) HasPassword() bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.password != nil
}

// Sessions returns how many people have a session: playing, loading or reconnecting.
func (h *Host) Sessions() (count int) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, r := range h.rooms {
		count += r.admitted
	}
	return count
}

// Close tells every client that the server is stopping, and closes every room.
func (h *Host) Close(now time.Duration) {
	const why = "the server is shutting down"
	h.lockAt(now)
	h.closed = true
	for len(h.lobby) > 0 {
		h.closeLobbyConnection(h.lobby[0], conn.Shutdown, why)
	}
	rooms := slices.Clone(h.rooms)
	h.flushAndUnlock()

	// The rooms that are free close first, so that one which is stuck does not keep their players waiting.
	reason := conn.Reason{Code: conn.Shutdown, Text: why}
	for _, r := range rooms {
		r.TryDo(func() { r.end(reason, nil) })
	}
	for _, r := range rooms {
		r.Close(reason)
	}
}
