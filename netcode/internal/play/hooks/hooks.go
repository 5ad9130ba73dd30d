// Package hooks runs a game type's hooks for one match after another. It decides when each is called, does
// what a nil hook stands for, and times them.
package hooks

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/feed"
	"github.com/hindsight/hindsight/netcode/internal/play/handle"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// Config is what a [Runner] needs. Every field is required.
type Config struct {
	GameType *logic.GameType
	Sim      *sim.Sim
	Send     func(to feed.Audience, data []byte)
	Push     func(player world.ID, vel world.Vec3)
	// Clock is read only to time the hooks. It has no bearing on the match.
	Clock    func() time.Duration
	Observer Observer
}

// An Observer is told of a game type's faults.
type Observer interface {
	// LogicFailed is given each error of a call that a hook made.
	LogicFailed(error)
	// SlowHooks is called when the hooks have taken longer than a tick lasts, since the tick before.
	SlowHooks(slowest string, took time.Duration)
}

// A Runner calls the hooks of a game type. A nil Runner is the deathmatch's, and does nothing.
type Runner struct {
	Config
	hooks  logic.Hooks
	match  *logic.Match
	access *handle.Access
	// movement is that of the rules.
	movement world.Movement

	// depth counts the hooks that are running, one inside another.
	depth int
	timer timer
	// untaken is the time of hooks that TakeTime has yet to return.
	untaken time.Duration
	// shots are those that the logic has fired, and that wait to be judged.
	shots []handle.Shot

	// Scratch memory. damages has one for each depth.
	damages  [maxDepth + 1]logic.Damage
	near     []world.ID
	hitboxes []world.Hitbox
}

// maxDepth bounds the hooks that may run one inside another, as when a death hurts others.
const maxDepth = 64

var errTooDeep = fmt.Errorf("%d hooks are running, one inside another, which is the limit", maxDepth)

// New returns a runner, on which [Runner.Start] must be called first.
func New(c Config) *Runner {
	inner := new(handle.Match)
	r := &Runner{Config: c, match: (*logic.Match)(inner), access: handle.AccessOf(inner), movement: c.Sim.Rules().Movement}
	*r.access = handle.Access{
		Sim: c.Sim, Hurt: r.hurt, Spawn: r.spawn, Fire: r.fire, Send: c.Send, Push: c.Push, Failed: c.Observer.LogicFailed,
	}
	return r
}

// Start gives a new match hooks of its own, and tells them of the players who are there.
func (r *Runner) Start() {
	if r == nil {
		return
	}
	r.access.Random = rand.New(rand.NewPCG(r.Sim.MatchSeed(), 0))
	r.access.Ticks = 0
	r.shots = r.shots[:0]
	r.enter("Start")
	r.hooks = r.GameType.New()
	if r.hooks.Start != nil {
		r.hooks.Start(r.match)
	}
	r.leave()
	for _, b := range r.Sim.Bodies() {
		r.Joined(b.ID)
	}
}

// BeginTick moves the logic's time on.
func (r *Runner) BeginTick() {
	if r != nil {
		r.access.Ticks++
	}
}

// Tick calls the hook Tick.
func (r *Runner) Tick() {
	if r == nil || r.hooks.Tick == nil {
		return
	}
	r.enter("Tick")
	r.hooks.Tick(r.match)
	r.leave()
}

// Over reports whether the match has ended. An outcome that names a winner who is not there is a draw.
func (r *Runner) Over() (outcome logic.Outcome, over bool) {
	if r.hooks.Over == nil {
		return r.match.AtLimit()
	}
	r.enter("Over")
	outcome, over = r.hooks.Over(r.match)
	r.leave()
	if !over {
		return outcome, false
	}
	outcome.Reason = shortened(outcome.Reason)
	knownTeam := outcome.WinningTeam >= 0 && outcome.WinningTeam <= r.Sim.Rules().Teams
	knownPlayer := outcome.Winner == 0 || r.Sim.Body(outcome.Winner) != nil
	if !knownTeam || !knownPlayer {
		r.Observer.LogicFailed(fmt.Errorf("the hook Over: team %d or player %d is not in the match, so it is a draw",
			outcome.WinningTeam, outcome.Winner))
		return logic.Outcome{Reason: outcome.Reason}, true
	}
	return outcome, true
}
