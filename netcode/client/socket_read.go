package client

import (
	"errors"
	"net"
	"net/netip"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// readUntilClosed passes on each packet that a socket receives. The packet is good only during that call.
func readUntilClosed(socket *net.UDPConn, receive func(from netip.AddrPort, packet []byte)) {
	buf := make([]byte, conn.MaxPacket+1) // the spare byte lets an oversized packet be detected
	for {
		n, from, err := socket.ReadFromUDPAddrPort(buf)
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err == nil {
			receive(from, buf[:n])
		}
	}
}
