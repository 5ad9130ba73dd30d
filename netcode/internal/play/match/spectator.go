package match

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/feed"
	"github.com/hindsight/hindsight/world"
)

// A Spectator is one connection that watches a match. It is the [feed.Client] of its viewer.
//
// Its client sends input as a dead player's does, of which only the acknowledgement and the count of ticks are used.
type Spectator struct {
	match  *Match
	viewer *feed.Viewer
	// sent and acked are the ticks of the newest snapshots that were sent and acknowledged.
	sent, acked world.Tick
	// inputEnd is the first input tick that has not come.
	inputEnd world.Tick
}

// AddSpectator starts sending the match to a connection.
func (m *Match) AddSpectator(link conn.Link) *Spectator {
	s := &Spectator{match: m, sent: m.sim.Tick(), acked: noBaseline}
	s.viewer = m.feed.AddSpectator(link, s, m.settingsMessage())
	return s
}

// noBaseline is a tick that no snapshot has.
const noBaseline = -1 << 40

// Leave stops sending the match.
func (s *Spectator) Leave() { s.match.feed.Remove(s.viewer) }

// ReceiveDatagram takes in a datagram from the spectator's client.
func (s *Spectator) ReceiveDatagram(datagram []byte) error {
	in := &s.match.input
	if err := in.Decode(datagram, s.inputEnd, s.sent); err != nil {
		return err
	}
	s.inputEnd = max(s.inputEnd, in.End)
	if in.SnapshotAck <= s.sent {
		s.acked = max(s.acked, in.SnapshotAck)
	}
	return nil
}

// ReceiveMessage takes in a reliable message from the spectator's client. An error ends their session.
func (s *Spectator) ReceiveMessage(message wire.Message) error {
	follow, ok := message.(*wire.Follow)
	if !ok {
		return wire.ErrOutOfTurn
	}
	s.viewer.Follow(follow.Player)
	return nil
}

// Baseline implements [feed.Client].
func (s *Spectator) Baseline() world.Tick { return s.acked }

// SnapshotSent implements [feed.Client].
func (s *Spectator) SnapshotSent(tick world.Tick) { s.sent = tick }

// FillInTiming implements [feed.Client].
func (s *Spectator) FillInTiming(snapshot *wire.Snapshot) {
	snapshot.NextInput = s.inputEnd
	snapshot.MissingInput = s.inputEnd
}

// OutputHold implements [feed.Client].
func (s *Spectator) OutputHold() time.Duration { return 0 }

// CameraLead implements [feed.Client].
func (s *Spectator) CameraLead() (time.Duration, bool) { return 0, false }
