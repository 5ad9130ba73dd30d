package host

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// checkSpectator returns why nobody may watch under the setup, or why one client cannot.
func (s *Setup) checkSpectator(join *wire.Join) error {
	switch {
	case s.Sync == wire.Lockstep:
		return errors.New("a lockstep room has no spectators")
	case s.Settings.MaxSpectators == 0:
		return errors.New("the match takes no spectators")
	case s.Settings.Withholds() && s.Settings.SpectatorDelay == 0:
		return errors.New("the match hides enemies from its players, so it takes spectators only with a spectator_delay")
	case !slices.Contains(join.Features, wire.FeatureSnapshots2):
		return fmt.Errorf("a spectator needs the feature %q, which this client lacks", wire.FeatureSnapshots2)
	}
	return nil
}

// findRoomToWatch returns the room that a spectator names, or else the one with most players that takes them.
func (h *Host) findRoomToWatch(join *wire.Join) (best *Room, refusal error) {
	for _, r := range h.rooms {
		if join.Match != "" && r.Name != join.Match {
			continue
		}
		err := r.admission.check(join)
		if err == nil && r.spectators >= r.admission.Settings.MaxSpectators {
			err = fmt.Errorf("the match has no room for more spectators (%d)", r.spectators)
		}
		refusal = cmp.Or(refusal, err)
		if err == nil && (best == nil || r.admitted > best.admitted) {
			best = r
		}
	}
	if best == nil {
		return nil, cmp.Or(refusal, fmt.Errorf("the server has no match %q", join.Match))
	}
	return best, nil
}

// sessionCount returns the count that a session is part of. The caller holds Host.mu.
func (r *Room) sessionCount(s *session) *int {
	if s.spectator {
		return &r.spectators
	}
	if s.bot {
		return &r.bots
	}
	return &r.admitted
}

// checkSpectators sends away the spectators whom the room's settings no longer allow.
func (r *Room) checkSpectators() {
	for _, s := range slices.Backward(r.sessions) {
		if !s.spectator || s.connection == nil {
			continue
		}
		if err := r.setup.check(s.connection.join); err != nil {
			r.endSession(s, conn.Refused, err.Error())
		}
	}
}

func (r *Room) stopWatching(s *session) {
	if s.watching != nil {
		s.watching.Leave()
		s.watching = nil
	}
}
