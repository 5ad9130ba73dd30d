//go:build !linux

package client

import (
	"net"
	"net/netip"
	"sync"
	"time"
)

// A socket has a goroutine that reads it, and notes when each packet arrived.
type socket struct{ *reader }

type reader struct {
	inbox
	conn    *net.UDPConn
	reading sync.WaitGroup
}

func openSocket(server *net.UDPAddr) (socket, error) {
	c, err := net.DialUDP("udp", nil, server)
	if err != nil {
		return socket{}, err
	}
	r := &reader{conn: c}
	r.reading.Go(func() { readUntilClosed(c, r.receive) })
	return socket{r}, nil
}

func (r *reader) receive(_ netip.AddrPort, packet []byte) { r.put(packet, time.Now()) }

func (s *socket) write(packet []byte) error {
	_, err := s.conn.Write(packet)
	return err
}

func (s *socket) Close() error {
	defer s.reading.Wait()
	return s.conn.Close()
}
