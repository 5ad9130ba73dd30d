package nettest

import (
	"net/netip"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/simnet"
)

// A Cut is a set of ways in which packets are lost.
type Cut uint8

// The cuts. Up is towards the server.
const (
	CutUDPUp Cut = 1 << iota
	CutUDPDown
	CutTCP
	CutUDP = CutUDPUp | CutUDPDown
	CutAll = CutUDP | CutTCP
)

// A socket is a client's transport. It takes no time: the delays are those of the
// client's own link.
type socket struct {
	net    *Net
	player *Player
	route  conn.Route
	// up and down are the cuts that stop its packets in each direction.
	up, down Cut
	inbox    simnet.Pipe
	scratch  []byte
	// tap, if set, sees each packet that is sent to the server, and tapPeers each other one.
	tap      func(packet []byte)
	tapPeers func(to netip.AddrPort, packet []byte)
}

func (n *Net) open(p *Player, carrier conn.Carrier) *socket {
	s := &socket{net: n, player: p, route: conn.Route{Carrier: carrier}, up: CutUDPUp, down: CutUDPDown}
	if carrier != conn.UDP {
		s.up, s.down = CutTCP, CutTCP
	}
	n.connect(s)
	return s
}

// connect gives a socket an address that none has had.
func (n *Net) connect(s *socket) {
	n.addresses++
	s.route.Addr = netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, byte(n.addresses >> 16), byte(n.addresses >> 8), byte(n.addresses)}), 1)
	n.sockets[s.route] = s
}

func (s *socket) Send(packet []byte) {
	if s.tap != nil {
		s.tap(packet)
	}
	if s.player.Cut&s.up == 0 && s.net.sockets[s.route] == s && s.fits(packet, s.player.MaxUDPUp) {
		s.scratch = append(s.scratch[:0], packet...)
		s.net.driver.Receive(s.route, s.scratch)
	}
}

// fits reports whether a packet is within a limit on UDP payloads.
func (s *socket) fits(packet []byte, limit int) bool {
	return s.route.Carrier != conn.UDP || limit == 0 || len(packet) <= limit
}

func (s *socket) Receive() ([]byte, time.Time, bool) { return s.inbox.Get(s.player.clock(s.net.now)) }

func (s *socket) Close() error {
	delete(s.net.sockets, s.route)
	return nil
}

// network is the server's sockets and clock.
type network struct {
	*Net
	firstCount uint32
}

func (n network) Elapsed() time.Duration { return n.now - n.serverLostTime }
func (n network) Date() time.Time        { return n.Now() }
func (n network) FirstCount() uint32     { return n.firstCount }
func (n network) Attach(d host.Driver)   { n.driver = d }

func (n network) Send(to conn.Route, packet []byte) {
	n.now += n.sendTime
	if s := n.sockets[to]; s != nil && s.player.Cut&s.down == 0 && s.fits(packet, s.player.MaxUDPDown) {
		s.inbox.Put(s.player.clock(n.now), packet)
	}
}

func (network) Flush()                       {}
func (network) KeepStream(conn.Route)        {}
func (n network) EndStream(route conn.Route) { delete(n.sockets, route) }
