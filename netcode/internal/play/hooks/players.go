package hooks

import (
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// Join returns the team that the game chooses for a player who is about to enter, if any, or why they may not.
func (r *Runner) Join(j logic.Joining) (team int, refusal error) {
	if r == nil || r.hooks.Join == nil {
		return 0, nil
	}
	r.enter("Join")
	team, refusal = r.hooks.Join(r.match, j)
	r.leave()
	if refusal == nil && (team < 0 || team > r.Sim.Rules().Teams) {
		r.Observer.LogicFailed(fmt.Errorf("the hook Join: the match has no team %d", team))
		team = 0
	}
	return team, refusal
}

// Joined calls the hook of that name.
func (r *Runner) Joined(id world.ID) {
	if r != nil {
		r.callForPlayer("Joined", r.hooks.Joined, id)
	}
}

// Leave calls the hook of that name.
func (r *Runner) Leave(id world.ID) {
	if r != nil {
		r.callForPlayer("Leave", r.hooks.Leave, id)
	}
}

func (r *Runner) callForPlayer(name string, hook func(*logic.Match, world.ID), id world.ID) {
	if hook != nil {
		r.enter(name)
		hook(r.match, id)
		r.leave()
	}
}

// Signal calls the hook of that name.
func (r *Runner) Signal(from world.ID, data []byte) {
	if r == nil || r.hooks.Signal == nil {
		return
	}
	r.enter("Signal")
	r.hooks.Signal(r.match, from, data)
	r.leave()
}

// KillAndSpawn kills the players who have fallen, and offers a life to the dead who have waited long enough.
func (r *Runner) KillAndSpawn() {
	for _, b := range r.Sim.Bodies() {
		if r.Sim.MaySpawn(b) {
			r.offerLife(b)
		} else if r.Sim.Fallen(b) {
			fall := sim.Fall(b.ID)
			r.Sim.Hurt(fall)
			r.died(r.publicDamage(fall))
		}
	}
}

func (r *Runner) offerLife(b *sim.Body) {
	if r.hooks.Spawn == nil {
		_ = r.match.Spawn(b.ID, r.match.SafestSpawn(b.ID, nil)) // the map's spawn points are valid
		return
	}
	r.enter("Spawn")
	at, now := r.hooks.Spawn(r.match, b.ID)
	r.leave()
	if now {
		_ = r.match.Spawn(b.ID, at) // an error has been reported
	}
}

func (r *Runner) spawn(b *sim.Body, at world.Spawn) error {
	if r.depth >= maxDepth {
		return errTooDeep
	}
	r.Sim.Spawn(b, at)
	r.callForPlayer("Spawned", r.hooks.Spawned, b.ID)
	return nil
}
