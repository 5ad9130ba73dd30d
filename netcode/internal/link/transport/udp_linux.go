//go:build !poll_opt

package transport

import (
	"errors"
	"net"
	"sync/atomic"
	"time"

	gneterrors "github.com/panjf2000/gnet/v2/pkg/errors"
	"github.com/panjf2000/gnet/v2/pkg/netpoll"
	"github.com/panjf2000/gnet/v2/pkg/queue"
	gnetsocket "github.com/panjf2000/gnet/v2/pkg/socket"
	"golang.org/x/sys/unix"
)

// A udpSocket waits for datagrams with gnet's poller, and moves them in batches. It does not use gnet's engine,
// which cannot tell to which of the machine's addresses a datagram came.
type udpSocket struct {
	fd     int
	ipv6   bool
	poller *netpoll.Poller
	closed atomic.Bool
	polling
}

// newUDPSocket takes over a socket. It keeps only a duplicate of the descriptor, since Go's own poller would
// otherwise wake for each datagram too.
func newUDPSocket(c *net.UDPConn) (_ *udpSocket, err error) {
	defer func() { _ = c.Close() }() // nothing has been sent on it
	s := &udpSocket{}
	s.epoch = time.Now()
	s.spanStart = s.epoch
	s.overdue = time.NewTimer(maxUnread)
	s.fd, err = duplicate(c)
	if err != nil {
		return nil, err
	}
	local := c.LocalAddr().(*net.UDPAddr).AddrPort().Addr()
	s.ipv6 = !local.Unmap().Is4()
	// Without the first, datagrams count as arriving when they are read. Without the second, the socket is read sooner.
	_ = unix.SetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_TIMESTAMPNS, 1)
	buffer, _ := unix.GetsockoptInt(s.fd, unix.SOL_SOCKET, unix.SO_RCVBUF)
	s.capacity = buffer / bufferPerDatagram
	if local.IsUnspecified() {
		err = s.askForLocalAddresses()
	}
	if err == nil {
		s.poller, err = netpoll.OpenPoller()
	}
	if err != nil {
		return nil, errors.Join(err, unix.Close(s.fd))
	}
	if err := s.watch(); err != nil {
		return nil, errors.Join(err, s.close())
	}
	return s, nil
}

// watch has the poller wait on the socket.
func (s *udpSocket) watch() error { return s.poller.AddRead(&netpoll.PollAttachment{FD: s.fd}, false) }

func duplicate(c *net.UDPConn) (fd int, err error) {
	raw, err := c.SyscallConn()
	if err != nil {
		return 0, err
	}
	controlErr := raw.Control(func(original uintptr) { fd, err = gnetsocket.Dup(int(original)) })
	return fd, errors.Join(controlErr, err)
}

// serve passes on datagrams until stop is called, or the poller fails.
func (s *udpSocket) serve(receive Receiver) error {
	var failure error
	err := s.poller.Polling(func(int, netpoll.IOEvent, netpoll.IOFlags) error {
		s.drain(receive)
		failure = s.pollWhileBusy(receive)
		if failure != nil {
			return gneterrors.ErrEngineShutdown // the poller ignores other errors
		}
		return nil
	})
	if errors.Is(err, gneterrors.ErrEngineShutdown) {
		return failure
	}
	return err
}

// stop makes serve return.
func (s *udpSocket) stop() error {
	s.closed.Store(true)
	return s.poller.Trigger(queue.HighPriority, func(any) error { return gneterrors.ErrEngineShutdown }, nil)
}

// close frees the socket, which must not be served.
func (s *udpSocket) close() error {
	s.closed.Store(true)
	return errors.Join(s.poller.Close(), unix.Close(s.fd))
}
