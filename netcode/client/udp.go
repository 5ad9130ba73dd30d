package client

import (
	"errors"
	"net"
	"syscall"
	"time"
)

// udp is a socket that is replaced if its address goes, as when a phone changes networks.
type udp struct {
	socket
	server   *net.UDPAddr
	openedAt time.Time
}

func openUDP(server *net.UDPAddr) (*udp, error) {
	s, err := openSocket(server)
	return &udp{socket: s, server: server}, err
}

func (t *udp) Send(packet []byte) {
	// A refusal is from ICMP, which anyone can forge: the timeouts decide.
	err := t.write(packet)
	if err == nil || errors.Is(err, syscall.ECONNREFUSED) || errors.Is(err, syscall.EAGAIN) || time.Since(t.openedAt) < urgently {
		return
	}
	t.openedAt = time.Now()
	if s, err := openSocket(t.server); err == nil {
		_ = t.Close() // it is of no more use either way
		t.socket = s
	}
}
