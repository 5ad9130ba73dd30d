package match

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/feed"
	"github.com/hindsight/hindsight/world"
)

// signalLimit is for each player. Signals past it are dropped.
var signalLimit = ratelimit.Limit{PerSecond: 5, Burst: 10}

// Signal sends a game's own data from the server.
func (m *Match) Signal(to feed.Audience, data []byte) { m.feed.SendSignal(0, to, data) }

// Send sends a player a reliable message, after all that the match has sent them.
func (m *Match) Send(to world.ID, message wire.Message) {
	m.feed.Send(m.Participant(to).viewer, message)
}

// ReceiveMessage takes in a reliable message from a player's client. An error ends their session.
func (m *Match) ReceiveMessage(now time.Duration, id world.ID, message wire.Message) error {
	p := m.Participant(id)
	switch message := message.(type) {
	case *wire.Follow:
		p.viewer.Follow(message.Player)
	case *wire.Signal:
		if p.signals.Allow(now, signalLimit, 1) {
			m.passOn(p, message)
		}
	case *wire.PlayClip:
		if !m.ClientMoved {
			return wire.ErrOutOfTurn
		}
		p.client.clip = message
	default:
		return wire.ErrOutOfTurn
	}
	return nil
}

func (m *Match) passOn(p *Participant, signal *wire.Signal) {
	if signal.Server {
		m.logic.Signal(p.ID, signal.Data)
		return
	}
	to := feed.Audience{Player: signal.Player, Near: p.body.Pos, Within: signal.Within}
	if signal.Team {
		if p.body.Team == 0 {
			return // without teams, a player has no teammates
		}
		to.Team = p.body.Team
	}
	m.feed.SendSignal(p.ID, to, signal.Data)
}
