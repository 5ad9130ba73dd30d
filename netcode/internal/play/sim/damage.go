package sim

import (
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// NoWeapon is the weapon of damage that no shot did.
const NoWeapon = -1

// Damage is what one shot, a fall or game logic does to one victim.
type Damage struct {
	// Victim and Attacker are players or objects. If nobody attacked, Attacker is the victim.
	Victim, Attacker world.ID
	// Hitbox is the first that the shot struck, and Amount is the sum over its pellets and its blast.
	Hitbox string
	Amount int
	// Weapon is an index in the rules, or [NoWeapon]. Dir is the way that the damage travelled, or zero.
	Weapon int
	Dir    world.Vec3
	// Origin is where the shot was fired from, or zero.
	Origin world.Vec3
}

// ApplyShot records a verdict, and hurts each victim once, by all that the shot did to them. In a
// match with game logic it leaves the hurting to [Events.Struck].
func (s *Sim) ApplyShot(shot *shots.Shot) {
	s.config.Recorder.Shot(shot)
	s.shootMovers(&shot.Verdict)
	s.damages = s.damages[:0]
	for im := range shot.Verdict.Strikes() {
		if im.Result != hitreg.Hit {
			continue
		}
		i := slices.IndexFunc(s.damages, func(d Damage) bool { return d.Victim == im.Target })
		if i >= 0 {
			s.damages[i].Amount = min(s.damages[i].Amount+im.Damage, world.MaxHealth)
			continue
		}
		s.damages = append(s.damages, Damage{
			Victim: im.Target, Attacker: shot.Query.Shooter, Hitbox: im.Hitbox, Amount: im.Damage, Weapon: shot.Weapon, Dir: im.Dir,
			Origin: shot.Verdict.Origin,
		})
	}
	for _, damage := range s.damages {
		if onlyPushed := damage.Amount == 0 && shot.Verdict.Blast.Radius > 0; onlyPushed {
			continue
		}
		switch {
		case s.schema == nil:
			if killed := s.hurtPlayer(damage); killed {
				shot.Killed.Add(damage.Victim)
			}
		case s.config.Events.Struck != nil:
			s.config.Events.Struck(shot, damage)
		}
	}
}

// Hurt does damage for game logic, and reports whether that took the victim's last health. An object
// stays until it is removed.
func (s *Sim) Hurt(d Damage) (killed bool) { return s.hurt(d, record.Hurt{}) }

// HurtByShot is [Sim.Hurt] for damage that comes from a shot. If the logic has changed it, that is noted in the shot.
func (s *Sim) HurtByShot(d Damage, shot *shots.Shot, change shots.DamageChange) (killed bool) {
	if change.Dealt != change.Judged {
		shot.Changes = append(shot.Changes, change)
	}
	killed = s.hurt(d, record.Hurt{Shot: shot.ID, Judged: change.Judged, Reason: change.Reason})
	if killed && !delta.IsObject(d.Victim) {
		shot.Killed.Add(d.Victim)
	}
	return killed
}

func (s *Sim) hurt(d Damage, cause record.Hurt) (killed bool) {
	s.records.hurt = cause
	s.records.hurt.Victim = d.Victim
	s.records.hurt.Attacker = d.Attacker
	s.records.hurt.Amount = d.Amount
	s.config.Recorder.Add(&s.records.hurt)
	if d.Amount == 0 {
		return false
	}
	o := s.Object(d.Victim)
	if o == nil {
		return s.hurtPlayer(d)
	}
	if o.Health == 0 {
		return false
	}
	o.Health = max(o.Health-d.Amount, 0)
	s.ObjectChanged(o)
	return o.Health == 0
}

// hurtPlayer is the one place where damage takes a player's health.
func (s *Sim) hurtPlayer(d Damage) (killed bool) {
	victim := s.Body(d.Victim)
	if victim == nil {
		return false // a replay has no objects
	}
	if s.config.Events.Hurt != nil {
		s.config.Events.Hurt(d)
	}
	before := *victim.Player
	killed = s.world.Hurt(d.Victim, d.Attacker, d.Amount)
	if !killed {
		return false
	}
	s.config.Recorder.Kill(record.Kill{Victim: d.Victim})
	if s.trade == settings.TradeBoth && d.Attacker != d.Victim {
		victim.lastLife = lastLife{Player: before, killedOn: s.tick}
	}
	s.announceKill(d)
	return true
}

// Fall returns the damage that kills a player who has fallen.
func Fall(id world.ID) Damage {
	return Damage{Victim: id, Attacker: id, Amount: world.MaxHealth, Weapon: NoWeapon}
}

func (s *Sim) announceKill(d Damage) {
	if s.config.Events.Killed != nil {
		s.config.Events.Killed(d)
	}
}
