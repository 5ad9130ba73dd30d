package direct

import (
	"iter"
	"net/netip"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// Links holds one client's links to its peers, for one connection to one map.
type Links struct {
	// Limits may change at any time.
	Limits Limits

	self  world.ID
	links []*link
	// penalties is by ID. A penalty outlasts a link, so that a peer cannot escape it with a new address or connection.
	penalties [world.MaxPlayers + 1]penalty
	// tick is that of the newest snapshot.
	tick world.Tick
}

// NewLinks returns the links of a player, who has none yet.
func NewLinks(self world.ID, limits Limits) *Links { return &Links{Limits: limits, self: self} }

// Introduce starts or ends a link, as the server says. It starts none past [MaxLinks], or to an address with no scope.
func (ls *Links) Introduce(m *wire.Introduction) error {
	ls.links = slices.DeleteFunc(ls.links, func(l *link) bool { return l.peer == m.Peer })
	if m.Peer == ls.self || ScopeOf(m.Addr) == NoScope || len(ls.links) == MaxLinks {
		return nil
	}
	l, err := newLink(ls.self, m, &ls.penalties[m.Peer])
	if err != nil {
		return err
	}
	ls.links = append(ls.links, l)
	return nil
}

// Forget is for a player who has left the match. The next one with their ID starts afresh.
func (ls *Links) Forget(id world.ID) { ls.penalties[id] = penalty{} }

// Relay takes in a snapshot, which must be newer than the last. The function find returns where it has a player, or false
// if they are dead or hidden.
func (ls *Links) Relay(now time.Duration, tick world.Tick, find func(world.ID) (Move, bool)) {
	ls.tick = tick
	for _, l := range ls.links {
		m, found := find(l.peer)
		if found && !l.moves.addRelayed(m, &ls.Limits) {
			l.ban(now)
		}
	}
}

// Receive takes in a packet from anyone, and may overwrite it. A move counts only for the peer whose key sealed it.
func (ls *Links) Receive(now time.Duration, packet []byte) {
	sender, _ := conn.ID(packet)
	i := slices.IndexFunc(ls.links, func(l *link) bool { return uint32(l.peer) == sender })
	if i < 0 {
		return
	}
	l := ls.links[i]
	b, ok := l.open(now, packet, ls.tick)
	if ok && b.hasMove && l.isUp(now) {
		l.moves.addDirect(b.move, ls.Limits.TickRate)
	}
}

// Send sends each peer the packet that is due, if any. Call it at the snapshot rate. The move may be nil.
//
// It goes only to peers who are in the newest snapshot. The server hides two players from each other if they are
// far apart, and a link must not give them away.
func (ls *Links) Send(now time.Duration, move *Move, send func(to netip.AddrPort, packet []byte)) {
	for _, l := range ls.links {
		shown := move
		if relayed := l.moves.relayed; len(relayed) == 0 || last(relayed).Tick != ls.tick {
			shown = nil
		}
		if packet := l.seal(now, shown); packet != nil {
			send(l.address, packet)
		}
	}
}

// Draw yields the peers who are to be drawn from a direct move at a tick, since that is fresher than the newest snapshot.
func (ls *Links) Draw(tick world.Tick) iter.Seq2[world.ID, Motion] {
	return func(yield func(world.ID, Motion) bool) {
		for _, l := range ls.links {
			m, ok := l.moves.draw(tick, &ls.Limits)
			if ok && !yield(l.peer, m) {
				return
			}
		}
	}
}

// Working returns the number of links that are up.
func (ls *Links) Working(now time.Duration) (count int) {
	for _, l := range ls.links {
		if l.isUp(now) {
			count++
		}
	}
	return count
}
