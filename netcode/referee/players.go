package referee

import (
	"fmt"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/equaliser"
	"github.com/hindsight/hindsight/world"
)

// maxPlayers is the most players that a referee remembers.
const maxPlayers = 1024

// A player is what the referee remembers of one client.
type player struct {
	// heard is the time of the latest claim or ping.
	heard time.Duration
	// claims is nil until the first claim, and equaliser until the first ping.
	claims    *claim.Series
	equaliser *equaliser.Equaliser
	ping      time.Duration
}

// player returns a player who has just been heard from. A new one may take the place of the one who has been silent
// for longest.
func (r *Referee) player(id world.ID) *player {
	p := r.players[id]
	if p == nil {
		if len(r.players) == maxPlayers {
			r.Forget(r.longestSilent())
		}
		p = &player{}
		r.players[id] = p
	}
	p.heard = r.now()
	return p
}

func (r *Referee) longestSilent() (found world.ID) {
	var oldest *player
	for id, p := range r.players {
		if oldest == nil || p.heard < oldest.heard || p.heard == oldest.heard && id < found {
			found = id
			oldest = p
		}
	}
	return found
}

// Forget drops a player's claims and holds. Call it when they leave or reconnect, so that the next client with their ID
// starts afresh. Past 1,024 players, the referee itself forgets the one who has been silent for longest.
func (r *Referee) Forget(player world.ID) { delete(r.players, player) }

// maxPing is longer than any connection that lasts.
const maxPing = time.Minute

// SetPing gives a player's mean round trip, as the server measures it, without their holds. Explanations show it, and
// the holds follow from it.
func (r *Referee) SetPing(player world.ID, ping time.Duration) error {
	if r.closed {
		return errClosed
	}
	if ping < 0 || ping > maxPing {
		return fmt.Errorf("the ping is %v; want from 0 to %v", ping, maxPing)
	}
	p := r.player(player)
	p.ping = ping
	if p.equaliser == nil {
		tick := r.config.TickRate.Duration(1)
		p.equaliser = equaliser.New(equaliser.Constants{Tick: tick, M: 2 * tick, D: r.config.Interpolation}, r.t(), ping)
	}
	return nil
}

// Holds returns how long to hold each packet from a player before it is read, and each packet to them before it is sent.
// Both are zero outside [hitreg.ModeFixedT], and until [Referee.SetPing]. They start at their full length, and then
// change by at most 10 ms a second, so that a client's clocks can follow.
func (r *Referee) Holds(player world.ID) (input, output time.Duration) {
	p := r.players[player]
	if p == nil || p.equaliser == nil {
		return 0, 0
	}
	return p.equaliser.Added()
}

// t returns the round trip that players are held to, or zero.
func (r *Referee) t() time.Duration {
	if r.settings.Mode != hitreg.ModeFixedT {
		return 0
	}
	return r.settings.T
}

// adjustHolds moves each player's holds on by some ticks, up to a second's worth.
func (r *Referee) adjustHolds(ticks world.Tick) {
	t := r.t()
	for _, p := range r.players {
		if p.equaliser == nil || t == 0 && p.equaliser.Idle() {
			continue
		}
		for range min(ticks, world.Tick(r.config.TickRate)) {
			p.equaliser.Step(t, p.equaliser.Ping(p.ping), 0)
		}
	}
}

// observeAge tells a player's equaliser how old a view was when its packet arrived. That was before its hold, and up to
// a tick after the newest frame.
func (r *Referee) observeAge(p *player, g claim.Grant) {
	if p.equaliser == nil {
		return
	}
	rate := r.config.TickRate
	subticks := int64(r.history.Newest().Tick+1)*world.Subticks - g.Moment
	age := (rate * world.Subticks).Duration(world.Tick(min(max(subticks, 0), maxTicks)))
	input, _ := p.equaliser.Added()
	p.equaliser.Observe(r.now(), age-input)
}

// delaysOf returns what is known of why a player's views are old.
func (r *Referee) delaysOf(id world.ID) hitreg.Delays {
	p := r.players[id]
	if p == nil {
		return hitreg.Delays{}
	}
	input, output := r.Holds(id)
	return hitreg.Delays{Ping: p.ping, Hold: input + output}
}
