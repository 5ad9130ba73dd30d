package transport

import (
	"context"
	"net/netip"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

const (
	// proveTime is how long a stream may stay open without being a player's.
	proveTime = 5 * time.Second
	// maxUnsent bounds the bytes that wait for a stream. Further packets are dropped.
	maxUnsent = 512 << 10
	// lingerTime is how long a closing stream has to take its last packets.
	lingerTime = 500 * time.Millisecond
)

// A streamSet holds a port's TCP connections, WebSockets and WebTransport sessions.
type streamSet struct {
	unproved *Queue
	serving  sync.WaitGroup // counts the open streams

	// mu guards open, lastID and closed. It is taken before any stream's lock.
	mu     sync.Mutex
	open   map[uint64]*stream
	lastID uint64
	closed bool
}

// add registers a new stream, or returns nil if the port is closing. The function abort closes the
// socket, and must not block.
func (set *streamSet) add(from netip.AddrPort, carrier conn.Carrier, abort func()) *stream {
	set.mu.Lock()
	defer set.mu.Unlock()
	if set.closed {
		return nil
	}
	set.lastID++
	set.serving.Add(1)
	s := &stream{
		route:      conn.Route{Addr: unmapped(from), Carrier: carrier, Stream: set.lastID},
		ready:      make(chan struct{}, 1),
		abort:      abort,
		leaveQueue: set.unproved.Enter(abort),
	}
	set.open[set.lastID] = s
	return s
}

// remove forgets a stream whose socket has closed.
func (set *streamSet) remove(s *stream) {
	s.leaveQueue()
	s.mu.Lock()
	s.ended = true
	if s.linger != nil {
		s.linger.Stop()
	}
	s.mu.Unlock()

	set.mu.Lock()
	defer set.mu.Unlock()
	delete(set.open, s.route.Stream)
	set.serving.Done()
}

func (set *streamSet) find(route conn.Route) *stream {
	set.mu.Lock()
	defer set.mu.Unlock()
	return set.open[route.Stream]
}

// close ends every stream, and waits until their sockets have closed.
func (set *streamSet) close() {
	set.mu.Lock()
	set.closed = true
	for _, s := range set.open {
		s.end()
	}
	set.mu.Unlock()
	set.serving.Wait()
}

// A stream passes packets from the tick, which must not wait, to a socket that may.
type stream struct {
	route conn.Route
	// ready holds a value while there is something for take.
	ready chan struct{}
	abort func()
	// leaveQueue cancels the deadline for proving the stream.
	leaveQueue func()

	// mu guards unsent, taken, ended and linger.
	mu sync.Mutex
	// New frames go into unsent while the socket writes those in taken. The two swap in take.
	unsent, taken []byte
	ended         bool
	linger        *time.Timer
}

func (s *stream) wake() {
	select {
	case s.ready <- struct{}{}:
	default:
	}
}

func (s *stream) put(packet []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.ended || len(s.unsent) >= maxUnsent {
		return
	}
	if len(s.unsent) == 0 {
		s.wake()
	}
	s.unsent = conn.AppendFrame(s.unsent, packet)
}

// end has the socket close after the frames so far, or after lingerTime if it is too slow.
func (s *stream) end() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.ended {
		s.ended = true
		s.linger = time.AfterFunc(lingerTime, s.abort)
		s.wake()
	}
}

// writeAll gives the frames to write as they come. It returns when the stream or the context has ended.
//
// After write has failed, it discards the frames. The socket's reader is left to find the failure, since it may have yet
// to read the client's last packets, which say that the player has left.
func (s *stream) writeAll(ctx context.Context, write func(frames []byte) error) {
	var err error
	for {
		select {
		case <-ctx.Done():
			return
		case <-s.ready:
		}
		frames, ended := s.take()
		if err == nil {
			err = write(frames)
		}
		if ended {
			return
		}
	}
}

// writePackets is like writeAll, for a socket that takes one packet at a time.
func (s *stream) writePackets(ctx context.Context, write func(packet []byte) error) {
	s.writeAll(ctx, func(frames []byte) error {
		for {
			packet, rest, _ := conn.CutFrame(frames) // put wrote them
			if packet == nil {
				return nil
			}
			if err := write(packet); err != nil {
				return err
			}
			frames = rest
		}
	})
}

// take returns the frames to send, which are valid until its next call, and whether they
// are the last.
func (s *stream) take() (frames []byte, ended bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsent, s.taken = s.taken[:0], s.unsent
	return s.taken, s.ended
}
