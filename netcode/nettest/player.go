package nettest

import (
	"maps"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// A Player is a client on a [Net], which updates it. Its fields may be changed
// between runs, and from within a frame.
type Player struct {
	*client.Client
	// OnFrame, if set, is the game: it is called after the update of each frame
	// while the client is playing.
	OnFrame func(now time.Time)
	// FrameTime is the time between frames: 7 ms at first.
	FrameTime time.Duration
	// Punctual, which is set at first, also updates the client between frames, when
	// [client.Client.Wake] asks for it.
	Punctual bool
	// Drift is the share by which the player's clock runs fast. Set it before they run.
	Drift float64
	// Cut is what the player's network does not carry.
	Cut Cut
	// MaxUDPUp and MaxUDPDown, unless they are zero, are the largest UDP payloads that the player's
	// network carries towards the server and from it.
	MaxUDPUp, MaxUDPDown int
	// Err is the error that ended the client's updates, if one has.
	Err error

	udp *socket
	// peerPipes bring the direct packets of the players whom this one is linked to.
	peerPipes []peerPipe
	// index is its place among the net's players, and heapIndex its place in the schedule.
	index, heapIndex int
	// lostTime is how long the player's clock has stood still, and notBefore the earliest time that it shows.
	// Tests of pauses set them.
	lostTime, notBefore time.Duration
	nextFrame, wake     time.Duration
}

// clock returns what the player's clock shows at a moment of the net's time.
func (p *Player) clock(at time.Duration) time.Time {
	at = max(at-p.lostTime, p.notBefore)
	return epoch.Add(at + time.Duration(p.Drift*float64(at)))
}

// update updates the client, runs a frame if one is due, and sets when to do so next.
func (p *Player) update(at time.Duration) {
	now := p.clock(at)
	p.Err = p.Update(now)
	if p.Err != nil {
		return
	}
	if at >= p.nextFrame {
		if p.OnFrame != nil && p.Playing() {
			p.OnFrame(now)
		}
		p.nextFrame = at + max(p.FrameTime, time.Microsecond)
	}
	p.wake = p.nextFrame
	if p.Punctual {
		wanted := p.lostTime + time.Duration(float64(p.Wake().Sub(epoch))/(1+p.Drift))
		p.wake = min(p.wake, max(wanted, at+1))
	}
}

// ChangeAddress gives the player another address, as when a phone changes networks.
// Nothing that is sent to the old one arrives, and its streams are broken.
func (p *Player) ChangeAddress() {
	n := p.udp.net
	maps.DeleteFunc(n.sockets, func(_ conn.Route, s *socket) bool { return s.player == p })
	n.connect(p.udp)
}
