package client

import (
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/direct"
)

// peerUDP is a [Transport] whose one socket reaches both the server and the client's peers.
type peerUDP struct {
	// The server's packets have an inbox of their own, so that others cannot crowd them out.
	inbox
	fromPeers inbox

	server  netip.AddrPort
	socket  *net.UDPConn
	reading sync.WaitGroup
}

func openPeerUDP(server *net.UDPAddr) (*peerUDP, error) {
	network := "udp6"
	if server.IP.To4() != nil {
		network = "udp4"
	}
	var local net.UDPAddr
	if server.IP.IsLoopback() {
		local.IP = server.IP // no peer is on another machine, so the port need not be open to one
	}
	socket, err := net.ListenUDP(network, &local)
	if err != nil {
		return nil, err
	}
	_ = socket.SetReadBuffer(1 << 20) // a smaller buffer only slows the download of a map
	address := server.AddrPort()
	t := &peerUDP{server: netip.AddrPortFrom(address.Addr().Unmap(), address.Port()), socket: socket}
	t.reading.Go(func() { readUntilClosed(socket, t.sort) })
	return t, nil
}

func (t *peerUDP) sort(from netip.AddrPort, packet []byte) {
	if from == t.server {
		t.put(packet, time.Now())
	} else {
		t.fromPeers.put(packet, time.Now())
	}
}

func (t *peerUDP) Send(packet []byte) { _, _ = t.socket.WriteToUDPAddrPort(packet, t.server) }

// SendToPeer sends nothing into a narrower scope than the server's, so a server on the internet cannot aim the client
// at its own machine or its home network.
func (t *peerUDP) SendToPeer(to netip.AddrPort, packet []byte) {
	if direct.ScopeOf(to) >= direct.ScopeOf(t.server) {
		_, _ = t.socket.WriteToUDPAddrPort(packet, to)
	}
}

func (t *peerUDP) ReceiveFromPeer() (packet []byte, ok bool) {
	packet, _, ok = t.fromPeers.Receive()
	return packet, ok
}

func (t *peerUDP) Close() error {
	defer t.reading.Wait()
	return t.socket.Close()
}
