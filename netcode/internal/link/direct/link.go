package direct

import (
	"crypto/hmac"
	"crypto/sha256"
	"net/netip"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

const (
	// failAfter is how long a link may go without an answer to a new packet.
	failAfter = 500 * time.Millisecond
	// firstProbeGap is the time between the first two probes. Until the peer answers, each gap is twice the one before,
	// so an address that never answers gets 10 probes in the first minute, and 16 in an hour.
	firstProbeGap = 100 * time.Millisecond
	// retryGap is the time between probes of a peer that has answered before.
	retryGap = time.Second
	// firstPenalty is how long a peer is without its link when it has differed from the relay. If it differs again
	// within forgiveAfter of coming back, the penalty is twice the last.
	firstPenalty = 30 * time.Second
	forgiveAfter = 2 * time.Minute
)

// A penalty is a time in which nothing is sent to a peer or taken from it.
type penalty struct{ until, length time.Duration }

// A link is one client's end of the way to one peer.
type link struct {
	peer    world.ID
	address netip.AddrPort
	pair    *conn.Pair

	// sent and received are the highest numbers of the packets in each direction, and acked the highest that the peer
	// has answered.
	sent, received, acked uint64
	// upUntil is when the link counts as failed, unless another answer comes.
	upUntil time.Duration
	// owesAnswer is set from when a packet arrives until one is sent.
	owesAnswer          bool
	nextProbe, probeGap time.Duration

	penalty *penalty
	moves   history
}

func newLink(self world.ID, m *wire.Introduction, p *penalty) (*link, error) {
	pair, err := conn.NewPair(uint32(self), keyOf(self, m.Key), keyOf(m.Peer, m.Key))
	return &link{peer: m.Peer, address: m.Addr, pair: pair, probeGap: firstProbeGap, penalty: p}, err
}

// keyOf returns the key that one player of a pair seals with. The two differ, so a packet cannot be sent back to its sender.
func keyOf(sender world.ID, pairKey [32]byte) [32]byte {
	mac := hmac.New(sha256.New, pairKey[:])
	mac.Write([]byte{byte(sender)})
	return [32]byte(mac.Sum(nil))
}

func (l *link) isUp(now time.Duration) bool { return now < l.upUntil }

// open returns the body of a packet from the peer, and notes what it answers. It reports false if the packet is to be dropped.
func (l *link) open(now time.Duration, packet []byte, near world.Tick) (body, bool) {
	if now < l.penalty.until {
		return body{}, false
	}
	plain, number, err := l.pair.Open(packet)
	if err != nil {
		return body{}, false
	}
	b, ok := decodeBody(plain, near)
	if !ok || uint64(b.ack) > l.sent {
		return body{}, false
	}
	l.received = max(l.received, number)
	l.owesAnswer = true
	if uint64(b.ack) > l.acked {
		l.acked = uint64(b.ack)
		l.upUntil = now + failAfter
	}
	return b, true
}

// seal returns the packet that is due, or nil. It has the move, if there is one and the link is up.
func (l *link) seal(now time.Duration, move *Move) []byte {
	up := l.isUp(now)
	probeDue := now >= l.nextProbe
	if now < l.penalty.until || !up && !probeDue && !l.owesAnswer {
		return nil
	}
	if l.acked > 0 {
		l.nextProbe = now + retryGap
	} else if probeDue {
		l.nextProbe = now + l.probeGap
		l.probeGap *= 2
	}
	l.owesAnswer = false

	b := body{ack: uint32(l.received)}
	if up && move != nil {
		b.hasMove = true
		b.move = *move
	}
	var buf [moveSize]byte
	packet, number := l.pair.Seal(b.appendTo(buf[:0]))
	l.sent = number
	return packet
}

// ban takes the link from a peer whose moves have differed from the relay's.
func (l *link) ban(now time.Duration) {
	p := l.penalty
	if now-p.until > forgiveAfter {
		p.length = 0
	}
	p.length = max(2*p.length, firstPenalty)
	p.until = now + p.length
	l.upUntil = 0
	l.moves = history{}
}
