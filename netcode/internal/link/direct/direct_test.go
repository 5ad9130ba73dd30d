package direct

import (
	"bytes"
	"encoding/hex"
	"math/rand/v2"
	"net/netip"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

const rate world.Rate = 60

func addressOf(id world.ID) netip.AddrPort {
	return netip.AddrPortFrom(netip.MustParseAddr("192.0.2.1"), uint16(id))
}

// A mesh is players who run along X at 6 m/s. Their direct moves come at once, and six ticks ahead of the relay.
type mesh struct {
	introducer *Introducer
	ends       map[world.ID]*Links
	tick       world.Tick
	// lie changes the direct moves of player 1.
	lie func(*Move)
	// lastPacket is the latest from player 1 to player 2.
	lastPacket []byte
}

func newMesh(players world.ID) *mesh {
	m := &mesh{ends: map[world.ID]*Links{}, lie: func(*Move) {}}
	introduce := func(to world.ID, message wire.Message) { _ = m.ends[to].Introduce(message.(*wire.Introduction)) }
	m.introducer = NewIntroducer(introduce, rand.New(rand.NewPCG(1, 2)).Uint64)
	for id := range players {
		m.ends[id+1] = NewLinks(id+1, Limits{TickRate: rate, RunSpeed: 6})
		m.introducer.Add(id+1, addressOf(id+1))
	}
	return m
}

func trueMove(tick world.Tick) Move { return Move{Tick: tick, Pos: world.Vec3{X: float64(tick) / 10}} }

func (m *mesh) now() time.Duration { return rate.Duration(m.tick) }

func (m *mesh) run(d time.Duration) {
	for end := m.tick + rate.Ticks(d); m.tick < end; {
		m.tick += 2
		for _, links := range m.ends {
			links.Relay(m.now(), m.tick, func(world.ID) (Move, bool) { return trueMove(m.tick), true })
		}
		for id := world.ID(1); int(id) <= len(m.ends); id++ {
			move := trueMove(m.tick + 6)
			if id == 1 {
				m.lie(&move)
			}
			m.ends[id].Send(m.now(), &move, func(to netip.AddrPort, packet []byte) {
				if id == 1 && to.Port() == 2 {
					m.lastPacket = bytes.Clone(packet)
				}
				m.ends[world.ID(to.Port())].Receive(m.now(), bytes.Clone(packet))
			})
		}
		m.drawn(1)
	}
}

// drawn returns the direct move by which player 2 draws another, if there is one.
func (m *mesh) drawn(player world.ID) (Motion, bool) {
	for id, motion := range m.ends[2].Draw(m.tick + 8) {
		if id == player {
			return motion, true
		}
	}
	return Motion{}, false
}

func TestAnHonestPeerIsDrawnFromItsDirectMoves(t *testing.T) {
	m := newMesh(2)
	m.run(time.Minute)
	got, ok := m.drawn(1)
	if !ok || got.Tick != m.tick+6 || got.Pos.Sub(trueMove(got.Tick).Pos).Len() > 0.01 || got.Vel.Sub(world.Vec3{X: 6}).Len() > 0.15 {
		t.Errorf("at tick %d, the peer is drawn from %+v, %v", m.tick, got, ok)
	}
	if working := m.ends[2].Working(m.now()); working != 1 {
		t.Errorf("%d links work", working)
	}
}

func TestALiarLosesItsLinkAndNobodyElseDoes(t *testing.T) {
	for name, c := range map[string]struct {
		lie    func(*Move)
		within time.Duration
	}{
		"beside its path":    {func(m *Move) { m.Pos.Z += 0.2 }, 500 * time.Millisecond},
		"behind on its path": {func(m *Move) { m.Pos.X -= 0.6 }, 500 * time.Millisecond},
		// Each move is within 15 cm of the path, but its velocity is false.
		"to and fro":                {func(m *Move) { m.Pos.Z += 0.07 * float64(2*(m.Tick%4)-2) }, time.Second},
		"far away":                  {func(m *Move) { m.Pos.Y += 50 }, 500 * time.Millisecond},
		"in one move of every four": {func(m *Move) { m.Pos.Z += float64(max(1-m.Tick%8, 0)) }, 2 * time.Second},
	} {
		m := newMesh(3)
		m.run(time.Second)
		m.lie = c.lie
		m.run(c.within)
		_, drawsLiar := m.drawn(1)
		_, drawsHonest := m.drawn(3)
		if working := m.ends[2].Working(m.now()); drawsLiar || !drawsHonest || working != 1 {
			t.Errorf("%s: the liar is drawn %v and the honest peer %v, with %d links", name, drawsLiar, drawsHonest, working)
		}
	}
}

func TestEachBanIsTwiceAsLong(t *testing.T) {
	m := newMesh(2)
	m.lie = func(m *Move) { m.Pos.Z++ }
	var returns []int
	for wasUp := false; m.now() < 4*time.Minute; {
		m.run(100 * time.Millisecond)
		up := m.ends[2].Working(m.now()) > 0
		if up && !wasUp {
			returns = append(returns, int(m.now()/(10*time.Second)))
		}
		wasUp = up
	}
	if !slices.Equal(returns, []int{0, 3, 9, 21}) {
		t.Errorf("the link came up after %v tens of seconds", returns)
	}
}

func TestAPenaltyLastsUntilThePeerLeaves(t *testing.T) {
	m := newMesh(2)
	m.lie = func(m *Move) { m.Pos.Z++ }
	m.run(time.Second)
	m.lie = func(*Move) {}
	for _, left := range []bool{false, true} {
		m.introducer.Remove(1)
		if left {
			m.ends[2].Forget(1)
		}
		m.introducer.Add(1, addressOf(1))
		m.run(time.Second)
		if up := m.ends[2].Working(m.now()) == 1; up != left {
			t.Errorf("the peer has left: %v, and its link is up: %v", left, up)
		}
	}
}

func TestAMoveThatCannotBeTrueIsNeverDrawn(t *testing.T) {
	for name, lie := range map[string]func(*Move){
		"out of reach":      func(m *Move) { m.Pos.Z += 3 },
		"of another life":   func(m *Move) { m.Life++ },
		"far in the future": func(m *Move) { *m = trueMove(m.Tick + 60) },
	} {
		m := newMesh(2)
		m.lie = lie
		for range 60 {
			m.run(rate.Duration(3))
			if got, ok := m.drawn(1); ok {
				t.Fatalf("a move that is %s is drawn: %+v", name, got)
			}
		}
	}
}

func TestAPacketCountsOnceAndOnlyForItsSender(t *testing.T) {
	m := newMesh(3)
	m.run(time.Second)
	genuine := m.lastPacket
	// Player 1 seals a move with its own key, and claims to be player 3.
	forged := bytes.Clone(m.ends[1].links[0].seal(m.now(), new(trueMove(m.tick+8))))
	forged[1] = 3
	reflected := bytes.Clone(genuine)
	reflected[1] = 2
	for name, c := range map[string]struct {
		to     world.ID
		packet []byte
	}{"replayed": {2, genuine}, "of a third player": {2, forged}, "meant for another": {3, genuine}, "reflected": {1, reflected}} {
		for _, l := range m.ends[c.to].links {
			l.owesAnswer = false
		}
		m.ends[c.to].Receive(m.now(), bytes.Clone(c.packet))
		if slices.ContainsFunc(m.ends[c.to].links, func(l *link) bool { return l.owesAnswer }) {
			t.Errorf("a packet that is %s was taken", name)
		}
	}
}

func TestOnlyAddressesOfOneScopeAreIntroduced(t *testing.T) {
	for _, c := range []struct {
		a, b string
		want bool
	}{
		{"192.0.2.1:1", "198.51.100.1:1", true},
		{"10.0.0.1:1", "192.168.0.1:1", true},
		{"127.0.0.1:1", "127.0.0.1:2", true},
		{"[2001:db8::1]:1", "[2001:db8::2]:1", true},
		{"192.0.2.1:1", "10.0.0.1:1", false},
		{"192.0.2.1:1", "127.0.0.1:1", false},
		{"192.0.2.1:1", "[2001:db8::1]:1", false},
		{"169.254.0.1:1", "169.254.0.2:1", false},
		{"224.0.0.1:1", "224.0.0.2:1", false},
		{"192.0.2.1:1", "192.0.2.2:0", false},
		{"", "", false},
	} {
		sent := 0
		in := NewIntroducer(func(world.ID, wire.Message) { sent++ }, rand.Uint64)
		for i, text := range []string{c.a, c.b} {
			address, _ := netip.ParseAddrPort(text)
			in.Add(world.ID(i+1), address)
		}
		if got := sent > 0; got != c.want {
			t.Errorf("%q and %q are introduced: %v", c.a, c.b, got)
		}
	}
}

func TestAPlayerWhoKeepsChangingAddressEndsOnTheRelay(t *testing.T) {
	m := newMesh(2)
	for change := range 20 {
		m.introducer.SetAddress(1, addressOf(world.ID(100+change)))
		want := 0
		if change < maxAddressChanges {
			want = 1
		}
		if len(m.ends[1].links) != want || len(m.ends[2].links) != want {
			t.Fatalf("after %d changes, the two have %d and %d links", change+1, len(m.ends[1].links), len(m.ends[2].links))
		}
	}
}

func TestAFreedLinkGoesToOneWhoHadNone(t *testing.T) {
	const last = MaxLinks + 2
	m := newMesh(last)
	before := len(m.ends[last].links)
	m.introducer.Remove(1)
	if after := len(m.ends[last].links); before != 0 || after != MaxLinks {
		t.Errorf("the last player had %d links, and now has %d", before, after)
	}
}

// FuzzPeerPackets gives a client whatever a peer with the key can seal, and the same bytes unsealed.
func FuzzPeerPackets(f *testing.F) {
	f.Add((&body{ack: 1}).appendTo(nil))
	f.Add((&body{ack: 5, hasMove: true, move: trueMove(68)}).appendTo(nil))
	f.Fuzz(func(t *testing.T, data []byte) {
		m := newMesh(3)
		m.run(time.Second)
		before, _ := m.drawn(3)
		m.ends[2].Receive(m.now(), bytes.Clone(data))
		for plain := range slices.Chunk(data, moveSize) {
			packet, _ := m.ends[1].links[0].pair.Seal(plain)
			m.ends[2].Receive(m.now(), packet)
		}
		if after, _ := m.drawn(3); after != before {
			t.Errorf("a third player moved from %+v to %+v", before, after)
		}
		if got, ok := m.drawn(1); ok && got.Pos.Sub(trueMove(m.tick).Pos).Len() > 10 {
			t.Errorf("the peer is drawn at %+v", got)
		}
		if kept := len(m.ends[2].links[0].moves.direct); kept > int(rate) {
			t.Errorf("%d moves are kept", kept)
		}
	})
}

// Clients of different releases link to one another, so these bytes never change.
func TestTheReleasedPacket(t *testing.T) {
	l, err := newLink(1, &wire.Introduction{Peer: 2, Addr: addressOf(2), Key: [32]byte{1, 2, 3}}, new(penalty))
	if err != nil {
		t.Fatal(err)
	}
	l.received = 7
	l.upUntil = time.Second
	got := hex.EncodeToString(l.seal(0, &Move{Tick: 1000, Life: 3, Warp: 4, Pos: world.Vec3{X: 1, Y: -2.5, Z: 300}}))
	if want := "06010000000100000016f8b617268836eb11d5f0b157c05876d26a89b5984911d60f9e53b7fa9aa5f29a11c75f7671"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
