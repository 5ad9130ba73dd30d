package host

import (
	"crypto/subtle"
	"errors"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// A bot here is one of the server's own, which fills a room up to the setting bots. It counts towards nothing that
// people do: a room with only bots is empty, is never full, and holds up no drain.

func (h *Host) isBot(join *wire.Join) bool {
	secret := h.config.BotPassword
	return secret != "" && !join.Spectate && subtle.ConstantTimeCompare([]byte(join.Password), []byte(secret)) == 1
}

// filledTo returns up to how many players bots may fill a room.
func (s *Setup) filledTo() int {
	if s.Sync == wire.Lockstep {
		return 0 // only its game knows how to play
	}
	return min(s.Settings.Bots, s.Settings.MaxPlayers)
}

// Vacancies returns how many more bots the room would take. It does not take the room's lock.
func (r *Room) Vacancies() int {
	r.host.mu.Lock()
	defer r.host.mu.Unlock()
	return r.vacancies()
}

func (r *Room) vacancies() int {
	if r.host.draining || r.host.closed || r.retired.Load() {
		return 0
	}
	return max(r.admission.filledTo()-r.admitted-r.bots, 0)
}

// findRoomToFill returns the room that a bot names.
func (h *Host) findRoomToFill(join *wire.Join) (*Room, error) {
	i := slices.IndexFunc(h.rooms, func(r *Room) bool { return r.Name == join.Match })
	if i < 0 || h.rooms[i].vacancies() == 0 {
		return nil, errNoVacancy
	}
	return h.rooms[i], h.rooms[i].admission.check(join)
}

var errNoVacancy = errors.New("the match needs no more bots")

// dismissBots sends away the bots that the room no longer needs, from the largest team first.
func (r *Room) dismissBots() {
	for {
		players := 0
		var spare *session
		for _, s := range r.sessions {
			if !s.spectator {
				players++
			}
			if s.bot && (spare == nil || r.teamSizeOf(s) >= r.teamSizeOf(spare)) {
				spare = s
			}
		}
		if spare == nil || players <= r.setup.filledTo() {
			return
		}
		r.endSession(spare, conn.Kicked, "the bot has given up its place")
	}
}

// teamSizeOf returns the size of a session's team. One that has yet to enter the match is the cheapest to lose, so it
// counts as being on the largest.
func (r *Room) teamSizeOf(s *session) int {
	m := r.Match()
	if m == nil || s.id == 0 {
		return len(r.sessions)
	}
	return m.TeamSize(m.TeamOf(s.id))
}
