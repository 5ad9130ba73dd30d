package direct

import (
	"encoding/binary"
	"net/netip"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// maxAddressChanges is how often a player is introduced again at a new address. After that they stay on the relay,
// since each change costs all of their peers a message and some probes.
const maxAddressChanges = 8

// An Introducer decides which players of one match are linked, and tells them. A nil Introducer introduces nobody.
type Introducer struct {
	send   func(to world.ID, m wire.Message)
	random func() uint64
	// members are the players who have opted in, in the order that they came.
	members []*member
}

type member struct {
	id world.ID
	// address is the UDP address that the server has proved, or zero.
	address        netip.AddrPort
	addressChanges int
	peers          []*member
}

// NewIntroducer returns an Introducer that sends reliable messages with send, and makes keys from random, which
// must be cryptographically strong.
func NewIntroducer(send func(to world.ID, m wire.Message), random func() uint64) *Introducer {
	return &Introducer{send: send, random: random}
}

// Add links a player who has opted in to the others. The address is zero if the player has no proved UDP address yet.
func (in *Introducer) Add(id world.ID, address netip.AddrPort) {
	m := &member{id: id, address: address}
	in.members = append(in.members, m)
	in.fill(m)
}

// SetAddress links a player afresh if their proved UDP address has changed. It ignores one who was not added.
func (in *Introducer) SetAddress(id world.ID, address netip.AddrPort) {
	m := in.find(id)
	if m == nil || m.address == address || m.addressChanges > maxAddressChanges {
		return
	}
	m.address = address
	m.addressChanges++
	if m.addressChanges > maxAddressChanges {
		m.address = netip.AddrPort{}
	}
	for _, peer := range m.peers {
		in.send(id, &wire.Introduction{Peer: peer.id})
	}
	former := in.unlink(m)
	in.fill(m)
	in.fill(former...)
}

// Remove ends a player's links, and gives their peers others. It ignores one who was not added.
func (in *Introducer) Remove(id world.ID) {
	if m := in.find(id); m != nil {
		in.members = without(in.members, m)
		in.fill(in.unlink(m)...)
	}
}

func (in *Introducer) find(id world.ID) *member {
	if in == nil {
		return nil
	}
	for _, m := range in.members {
		if m.id == id {
			return m
		}
	}
	return nil
}

// unlink ends a member's links, tells its peers, and returns them.
func (in *Introducer) unlink(m *member) (former []*member) {
	former = m.peers
	m.peers = nil
	for _, peer := range former {
		peer.peers = without(peer.peers, m)
		in.send(peer.id, &wire.Introduction{Peer: m.id})
	}
	return former
}

func without(members []*member, gone *member) []*member {
	return slices.DeleteFunc(members, func(m *member) bool { return m == gone })
}

// fill gives some members as many links as they can have.
func (in *Introducer) fill(members ...*member) {
	for _, m := range members {
		for _, other := range in.members {
			if canLink(m, other) {
				in.link(m, other)
			}
		}
	}
}

func canLink(a, b *member) bool {
	if a == b || max(len(a.peers), len(b.peers)) == MaxLinks || slices.Contains(a.peers, b) {
		return false
	}
	scope := ScopeOf(a.address)
	return scope != NoScope && scope == ScopeOf(b.address) && a.address.Addr().Is4() == b.address.Addr().Is4()
}

func (in *Introducer) link(a, b *member) {
	var key [32]byte
	for i := 0; i < len(key); i += 8 {
		binary.LittleEndian.PutUint64(key[i:], in.random())
	}
	a.peers = append(a.peers, b)
	b.peers = append(b.peers, a)
	in.send(a.id, &wire.Introduction{Peer: b.id, Addr: b.address, Key: key})
	in.send(b.id, &wire.Introduction{Peer: a.id, Addr: a.address, Key: key})
}
