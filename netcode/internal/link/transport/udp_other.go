// The build tag poll_opt gives gnet's poller another interface, so a program that sets it gets this file too.

//go:build !linux || poll_opt

package transport

import (
	"errors"
	"net"
	"os"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// A udpSocket moves one datagram at a time. The system picks the address that each is sent from.
type udpSocket struct{ conn *net.UDPConn }

func newUDPSocket(c *net.UDPConn) (*udpSocket, error) { return &udpSocket{c}, nil }

// serve passes on datagrams until stop is called.
func (s *udpSocket) serve(receive Receiver) error {
	// The byte to spare lets an oversized datagram be detected.
	packet := make([]byte, conn.MaxPacket+1)
	for {
		n, from, err := s.conn.ReadFromUDPAddrPort(packet)
		if errors.Is(err, os.ErrDeadlineExceeded) {
			return nil
		}
		// Any other error concerns one datagram. Windows gives one for each that is too large.
		if err == nil {
			receive(time.Now(), conn.Route{Addr: unmapped(from)}, packet[:n])
		}
	}
}

// catchUp has nothing to do, since serve leaves no datagram waiting.
func (*udpSocket) catchUp(Receiver, time.Time) {}

// stop makes serve return.
func (s *udpSocket) stop() error { return s.conn.SetReadDeadline(time.Unix(1, 0)) }

func (s *udpSocket) close() error { return s.conn.Close() }

func (s *udpSocket) drops() uint64 { return 0 }

// A sendBatch sends each packet at once.
type sendBatch struct{}

func (*sendBatch) add(s *udpSocket, to conn.Route, packet []byte) {
	_, _ = s.conn.WriteToUDPAddrPort(packet, to.Addr) // a packet that fails is lost
}

func (*sendBatch) flush(*udpSocket) {}
