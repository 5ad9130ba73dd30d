package client

import (
	"net"
	"net/netip"
	"testing"
	"time"
)

func TestAPublicServerCannotAimAClientAtItsOwnMachine(t *testing.T) {
	peer, err := net.ListenUDP("udp4", &net.UDPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = peer.Close() }()
	address := peer.LocalAddr().(*net.UDPAddr)
	socket, err := openPeerUDP(address)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = socket.Close() }()

	// Only the scope of the server's address matters. Nothing is sent to it.
	public := &peerUDP{server: netip.MustParseAddrPort("192.0.2.1:27015"), socket: socket.socket}
	public.SendToPeer(address.AddrPort(), []byte("from afar"))
	socket.SendToPeer(address.AddrPort(), []byte("from here"))
	_ = peer.SetReadDeadline(time.Now().Add(20 * time.Second))
	buf := make([]byte, 100)
	n, err := peer.Read(buf)
	if err != nil || string(buf[:n]) != "from here" {
		t.Errorf("the first packet is %q: %v", buf[:n], err)
	}
}
