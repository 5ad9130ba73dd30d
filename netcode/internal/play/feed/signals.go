package feed

import (
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// maxSignalBacklog is how many bytes a client may be behind and still be sent signals. Without it,
// one player could have another disconnected.
const maxSignalBacklog = 64 << 10

// An Audience is the players who meet each of its conditions that is not zero.
type Audience struct {
	Player world.ID
	Team   int
	Near   world.Vec3
	Within float64
}

func (a *Audience) includes(b *sim.Body) bool {
	return (a.Player == 0 || a.Player == b.ID) &&
		(a.Team == 0 || a.Team == b.Team) &&
		(a.Within == 0 || b.Pos.Sub(a.Near).Len() <= a.Within)
}

// SendSignal sends a game's own data from a player or, with the ID zero, from the server. Spectators get only
// what the server sends to all.
func (f *Feed) SendSignal(from world.ID, to Audience, data []byte) {
	encoded := f.encoder.Message(&wire.Signal{Player: from, Data: data})
	for _, v := range f.viewers {
		if v.body.ID != from && to.includes(v.body) && v.link.Backlog() < maxSignalBacklog {
			f.send(v, encoded, reliable)
		}
	}
	if from == 0 && to == (Audience{}) {
		f.delayMessage(encoded)
	}
}
