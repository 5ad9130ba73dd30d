package nettest

import (
	"errors"
	"net/netip"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/simnet"
)

// A peerPipe carries one player's direct packets to another.
type peerPipe struct {
	from *Player
	*simnet.Pipe
}

// Link joins two players by a network of their own, for [client.Options.DirectLinks]. Without one, their direct packets
// are lost. Call it again to change the link; a Loss of 1 cuts it. A player's Cut does not apply to it.
func (n *Net) Link(a, b *Player, l simnet.Link) error {
	if a == b {
		return errors.New("a player cannot be linked to themselves")
	}
	if err := l.Check(); err != nil {
		return err
	}
	for _, way := range [...]struct{ from, to *Player }{{a, b}, {b, a}} {
		if pipe := way.to.pipeFrom(way.from); pipe != nil {
			pipe.Link = l
		} else {
			way.to.peerPipes = append(way.to.peerPipes, peerPipe{way.from, simnet.NewPipe(l, n.random.Uint64())})
		}
	}
	return nil
}

// pipeFrom returns the pipe by which another player reaches p, or nil.
func (p *Player) pipeFrom(other *Player) *simnet.Pipe {
	for _, pipe := range p.peerPipes {
		if pipe.from == other {
			return pipe.Pipe
		}
	}
	return nil
}

func (s *socket) SendToPeer(to netip.AddrPort, packet []byte) {
	if s.tapPeers != nil {
		s.tapPeers(to, packet)
	}
	peer := s.net.sockets[conn.Route{Addr: to, Carrier: conn.UDP}]
	if peer == nil {
		return
	}
	if pipe := peer.player.pipeFrom(s.player); pipe != nil {
		pipe.Put(peer.player.clock(s.net.now), packet)
	}
}

func (s *socket) ReceiveFromPeer() (packet []byte, ok bool) {
	for _, pipe := range s.player.peerPipes {
		packet, _, ok = pipe.Get(s.player.clock(s.net.now))
		if ok {
			break
		}
	}
	return packet, ok
}
