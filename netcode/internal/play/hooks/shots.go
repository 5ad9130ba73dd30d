package hooks

import (
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/play/handle"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/logic"
)

// Judged calls the hook Judged.
func (r *Runner) Judged(shot *shots.Shot) {
	if r == nil || r.hooks.Judged == nil {
		return
	}
	r.enter("Judged")
	r.hooks.Judged(r.match, logic.Shot{
		Shooter: shot.Query.Shooter, Weapon: shot.Query.Weapon.Name, ByLogic: shot.ByLogic, Verdict: &shot.Verdict,
	})
	r.leave()
}

// maxShots bounds the shots that game logic fires in a tick.
const maxShots = 256

func (r *Runner) fire(shot handle.Shot) error {
	if len(r.shots) == maxShots {
		return fmt.Errorf("the game has fired %d shots in this tick, which is the limit", maxShots)
	}
	r.shots = append(r.shots, shot)
	return nil
}

// TakeShots returns the shots that the logic has fired since its last call. They are good until the next hook.
func (r *Runner) TakeShots() []handle.Shot {
	if r == nil {
		return nil
	}
	taken := r.shots
	r.shots = r.shots[:0]
	return taken
}
