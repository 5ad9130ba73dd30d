package feed

import (
	"slices"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// SendVerdict sends a shooter the short form of a verdict, with the poses that it asked for. Its damage is
// what was dealt.
func (f *Feed) SendVerdict(shooter *Viewer, shot *shots.Shot, poses []wire.Pose) {
	full := &shot.Verdict
	impacts := f.impacts[:0]
	for i := range full.Impacts {
		impacts = append(impacts, f.shortImpact(&full.Impacts[i]))
	}
	for i := range full.Passages {
		if passage := &full.Passages[i]; passage.Thickness == 0 {
			impacts = append(impacts, f.shortImpact(&passage.Impact))
		}
	}
	// The shooter is not told who was behind a wall.
	for i := range full.Blast.Targets {
		if target := &full.Blast.Targets[i]; target.Result != hitreg.Blocked {
			impacts = append(impacts, f.shortImpact(&target.Impact))
		}
	}
	for _, change := range shot.Changes {
		divideDamage(impacts, change)
	}
	f.impacts = impacts
	f.verdict = wire.Verdict{
		Shot: shot.Number, Result: full.Result, Denial: full.Denial, Clamp: full.Clamp, Rewind: full.Rewind,
		Impacts: impacts[:len(full.Impacts)], Others: impacts[len(full.Impacts):], Poses: poses,
	}
	if shooter.firstCodec && full.Denial == hitreg.DenyFrozen {
		f.verdict.Denial = hitreg.DenyCooldown // the nearest that the first release has, for a shot during a pause
	}
	f.send(shooter, f.encoder.Message(&f.verdict), urgentEvent)
}

func (f *Feed) shortImpact(im *hitreg.Impact) wire.Impact {
	short := wire.Impact{Result: im.Result, Denial: im.Denial, Target: im.Target, Damage: im.Damage}
	if im.Target != 0 {
		short.Hitbox = f.hitboxIndex(im.Target, im.Hitbox)
	}
	return short
}

// divideDamage divides the damage that a victim was dealt among the pellets that hit them, in proportion.
func divideDamage(impacts []wire.Impact, change shots.DamageChange) {
	var last *wire.Impact
	left := change.Dealt
	for i := range impacts {
		if im := &impacts[i]; im.Result == hitreg.Hit && im.Target == change.Victim {
			im.Damage = min(im.Damage*change.Dealt/max(change.Judged, 1), left)
			left -= im.Damage
			last = im
		}
	}
	last.Damage += left
}

// SendHurt tells a victim of a hit.
func (f *Feed) SendHurt(victim *Viewer, d sim.Damage) {
	f.hurt = wire.Hurt{Blow: f.blowOf(d), Damage: d.Amount}
	f.hurt.Origin = victim.originOf(d)
	f.send(victim, f.encoder.Message(&f.hurt), urgentEvent)
}

// BroadcastKill tells every viewer of a death. Only the victim is told where the shot came from.
func (f *Feed) BroadcastKill(d sim.Damage) {
	f.kill = wire.Kill{Blow: f.blowOf(d), Victim: d.Victim}
	encoded := f.encoder.Message(&f.kill)
	var victim *Viewer
	for _, v := range f.viewers {
		if v.body.ID == d.Victim {
			victim = v
		} else {
			f.send(v, encoded, event)
		}
	}
	f.delayMessage(encoded)
	if victim != nil {
		f.kill.Origin = victim.originOf(d)
		f.send(victim, f.encoder.Message(&f.kill), event)
	}
}

// originOf returns where some damage to the viewer came from. That is zero if the attacker is being withheld from them,
// and for a client that would not read it.
func (v *Viewer) originOf(d sim.Damage) world.Vec3 {
	if v.client == nil || v.firstCodec {
		return world.Vec3{}
	}
	sent := v.sent.Newest()
	if sent == nil || delta.IsObject(d.Attacker) || sent.filter.Hidden.Has(d.Attacker) {
		return world.Vec3{}
	}
	return d.Origin
}

func (f *Feed) blowOf(d sim.Damage) wire.Blow {
	blow := wire.Blow{Attacker: d.Attacker, Hitbox: f.hitboxIndex(d.Victim, d.Hitbox), Weapon: d.Weapon, Dir: d.Dir}
	if d.Weapon == sim.NoWeapon {
		blow.Weapon = wire.None
	}
	return blow
}

// hitboxIndex returns the index by which messages name a hitbox of a player or an object, or [wire.None].
func (f *Feed) hitboxIndex(id world.ID, name string) int {
	if i := slices.Index(f.Sim.Kinds().HitboxNames(id), name); i >= 0 {
		return i
	}
	return wire.None
}
