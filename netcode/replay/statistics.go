package replay

import (
	"encoding/json"
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// Statistics are one player's, over a match.
type Statistics struct {
	ID world.ID `json:"id"`
	// Name is the player's own text. Escape it wherever it is shown.
	Name   string `json:"name"`
	Kills  int    `json:"kills"`
	Deaths int    `json:"deaths"`
	// Shots leaves out those that were denied. Headshots are the Hits that struck the
	// hitbox with the highest multiplier.
	Shots     int `json:"shots"`
	Hits      int `json:"hits"`
	Headshots int `json:"headshots"`
	// PulledBack counts the refused moves of a client-moved player.
	PulledBack int `json:"pulled_back"`
	// Outliers names what stands out: accuracy, headshots, backtracking, held_input or pulled_back.
	Outliers []string `json:"outliers"`
	// Evidence has the latest shots behind each of those but the last. A file of version 1 has none.
	Evidence map[string][]ShotRef `json:"evidence,omitzero"`
}

// A ShotRef says where to find a shot.
type ShotRef struct {
	// Shot is the [Shot.ID].
	Shot int `json:"shot"`
	// Recording is the name of an earlier file of the match, or empty for the same file.
	Recording string `json:"recording,omitzero"`
}

// Statistics returns those of everyone who played, the best first. The server writes them into the file
// in which a match ends or its last player leaves, and other files have none.
//
// If the error wraps [ErrCutOff] or [ErrDamaged], they are counted from what is there. If the file is not
// its match's first, that leaves out the earlier files' shots, and the players who left in them.
//
// A referee's file has no kills or deaths. Its shots are counted, and hits on a hitbox named "head".
func (r *Recording) Statistics() (players []Statistics, err error) {
	if r.Referee {
		return r.countShooters()
	}
	counted := newTally(stats.NewStandard(r.Rules.Rigs(), r.welcome.SnapshotRate))
	err = r.walk(func(w *walk, next record.Record, _ *Shot) error {
		counted.take(w, next)
		s, ok := next.(*record.Statistics)
		if !ok {
			return nil
		}
		if err := json.Unmarshal(s.JSON, &players); err != nil {
			players = nil
			return fmt.Errorf("%s: %w: its statistics cannot be read", r.path, ErrDamaged)
		}
		return nil
	})
	endsEarly := errors.Is(err, ErrCutOff) || errors.Is(err, ErrDamaged)
	if endsEarly && players == nil && !r.Lockstep {
		players = counted.statistics()
	}
	return players, err
}

// Result returns how the match ended, or nil if it did not end in this file. A file of version 1 has no result.
func (r *Recording) Result() (result *logic.Result, err error) {
	err = r.walk(func(_ *walk, next record.Record, _ *Shot) error {
		if found, ok := next.(*record.Result); ok && json.Unmarshal(found.JSON, &result) != nil {
			result = nil
			return fmt.Errorf("%s: %w: its result cannot be read", r.path, ErrDamaged)
		}
		return nil
	})
	return result, err
}
