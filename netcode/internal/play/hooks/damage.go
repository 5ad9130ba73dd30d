package hooks

import (
	"strings"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// Struck does the damage of a shot to one victim, as the hook Damage leaves it. [sim.Sim.ApplyShot] calls it, through
// [sim.Events.Struck].
func (r *Runner) Struck(shot *shots.Shot, d sim.Damage) {
	change := shots.DamageChange{Victim: d.Victim, Judged: d.Amount}
	judgedLife := r.Sim.History().Newest().Entity(d.Victim).Life
	dealt := r.callDamageHook(d, uint8(judgedLife), "")
	d.Amount = dealt.Amount
	change.Dealt = dealt.Amount
	change.Reason = dealt.Reason
	killed := r.Sim.HurtByShot(d, shot, change)
	if killed {
		r.died(dealt)
	}
}

// hurt does the damage of [logic.Match.Hurt].
func (r *Runner) hurt(d sim.Damage, reason string) error {
	if r.depth >= maxDepth {
		return errTooDeep
	}
	life, _ := r.Sim.Life(d.Victim)
	dealt := r.callDamageHook(d, life, reason)
	d.Amount = dealt.Amount
	killed := r.Sim.Hurt(d)
	if killed {
		r.died(dealt)
	}
	return nil
}

// callDamageHook returns the damage to one life of a victim, as the hook Damage leaves it. The hook can change only the
// amount and the reason.
func (r *Runner) callDamageHook(d sim.Damage, life uint8, reason string) logic.Damage {
	dealt := r.publicDamage(d)
	dealt.Reason = reason
	if r.hooks.Damage != nil && r.isAlive(d.Victim, life) {
		asked := &r.damages[r.depth]
		*asked = dealt
		r.enter("Damage")
		r.hooks.Damage(r.match, asked)
		r.leave()
		dealt.Amount = min(max(asked.Amount, 0), world.MaxHealth)
		dealt.Reason = shortened(asked.Reason)
	}
	// A hook may have killed, removed or respawned the victim since the verdict.
	if !r.isAlive(d.Victim, life) {
		dealt.Amount = 0
		dealt.Reason = "the target was gone by then"
	}
	return dealt
}

// isAlive reports whether a player is still in a life, or an object is still there.
func (r *Runner) isAlive(id world.ID, life uint8) bool {
	current, alive := r.Sim.Life(id)
	return alive && (current == life || delta.IsObject(id))
}

func (r *Runner) publicDamage(d sim.Damage) logic.Damage {
	public := logic.Damage{Victim: d.Victim, Attacker: d.Attacker, Amount: d.Amount, Hitbox: d.Hitbox, Dir: d.Dir}
	if d.Weapon != sim.NoWeapon {
		public.Weapon = r.Sim.Rules().Weapons[d.Weapon].Name
	}
	return public
}

// died calls the hook Died, or scores the kill if there is no such hook. It then removes an object that has no health left.
func (r *Runner) died(d logic.Damage) {
	if r.hooks.Died == nil {
		r.scoreKill(d)
	} else {
		r.enter("Died")
		r.hooks.Died(r.match, d)
		r.leave()
	}
	if o := r.Sim.Object(d.Victim); o != nil && o.Health == 0 {
		r.Sim.RemoveObject(o)
	}
}

// scoreKill scores a death as the deathmatch does. The errors of a score that is too high have been reported.
func (r *Runner) scoreKill(d logic.Damage) {
	attacker, victim := r.Sim.Body(d.Attacker), r.Sim.Body(d.Victim)
	if attacker == nil || victim == nil || attacker == victim {
		return
	}
	if attacker.Team == 0 {
		_ = r.match.AddScore(attacker.ID, 1)
	} else if attacker.Team != victim.Team {
		_ = r.match.AddScore(attacker.ID, 1)
		_ = r.match.AddTeamScore(attacker.Team, 1)
	}
}

// maxReason is the most bytes that are kept of a reason that game logic gives.
const maxReason = 128

func shortened(reason string) string {
	return strings.ToValidUTF8(reason[:min(len(reason), maxReason)], "")
}
