package feed

import (
	"math"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// maxTracerLength is how far the tracer of a shot that struck nothing is drawn, in metres.
const maxTracerLength = 200

// ShowLaunch tells every viewer of a projectile that has set out. They work out its path by themselves.
func (f *Feed) ShowLaunch(shot *shots.Shot) {
	news := projectileOf(shot, wire.LaunchPhase(shot.Query.Weapon), shot.Verdict.Origin)
	news.Dir = shot.Verdict.Impacts[0].Dir
	f.queueProjectile(&news)
}

// ShowShot tells every viewer where a shot has ended: by a tracer, or as the end of a projectile or a blast.
func (f *Feed) ShowShot(shot *shots.Shot) {
	v := &shot.Verdict
	if !shot.Traced() {
		return
	}
	if !shot.IsProjectile() && !shot.Explosion {
		im := &v.Impacts[0]
		to := im.Point
		if im.Result == hitreg.Miss {
			to = v.Origin.Add(im.Dir.Scale(min(shot.Query.Weapon.Range, maxTracerLength)))
		}
		f.live.tracers.Add(wire.Tracer{Shooter: shot.Query.Shooter, Weapon: shot.Weapon, To: to})
	}
	var news wire.Projectile
	switch {
	case v.Blast.Radius > 0:
		news = projectileOf(shot, wire.Landed, v.Blast.Center)
	case shot.Cancelled:
		news = projectileOf(shot, wire.Cancelled, shot.Position)
	case shot.IsProjectile() && !clientsComputeEnd(shot):
		news = projectileOf(shot, wire.Landed, shot.Position)
	default:
		return
	}
	news.Moment += int64((f.rate * world.Subticks).Ticks(v.Flight))
	f.queueProjectile(&news)
}

// clientsComputeEnd reports whether clients find a projectile's end by themselves, from the map.
func clientsComputeEnd(shot *shots.Shot) bool {
	return wire.LaunchPhase(shot.Query.Weapon) == wire.Launched && shot.Verdict.Impacts[0].Target == 0
}

// projectileOf returns news of a shot, as of the moment of its view.
func projectileOf(shot *shots.Shot, phase wire.Phase, pos world.Vec3) wire.Projectile {
	view := shot.Verdict.Granted
	moment := int64(view.From)*world.Subticks - int64(math.Round(view.Age(view.From)*world.Subticks))
	return wire.Projectile{
		Phase: phase, Shooter: shot.Query.Shooter, ByLogic: shot.ByLogic, Number: uint16(shot.Number), Weapon: shot.Weapon,
		Moment: moment, Pos: pos,
	}
}

// queueProjectile keeps news for the next snapshot, with which it then shares a packet.
func (f *Feed) queueProjectile(news *wire.Projectile) {
	const fullMessage = 900
	f.projectiles = news.AppendTo(f.projectiles)
	if len(f.projectiles) > fullMessage {
		f.sendProjectiles()
	}
}

// sendProjectiles leaves out any viewer who is far behind. News of projectiles is only for drawing.
func (f *Feed) sendProjectiles() {
	if len(f.projectiles) == 0 {
		return
	}
	for _, v := range f.viewers {
		if v.client != nil && !v.firstCodec && v.link.Backlog() < maxSignalBacklog {
			f.send(v, f.projectiles, event)
		}
	}
	f.delayMessage(f.projectiles)
	f.projectiles = f.projectiles[:0]
}

// A match with more than crowd players has snapshots that are large enough already, so they get only crowdTracers.
const crowd, crowdTracers = 32, 2

// addTracers adds to a snapshot the tracers of the other players whom its viewer is sent.
func (f *Feed) addTracers(message *wire.Snapshot, all *wire.Tracers, sent *sentSnapshot) {
	for _, t := range all.All() {
		if len(f.viewers) > crowd && len(message.Tracers.All()) == crowdTracers {
			return
		}
		if t.Shooter != sent.filter.Self && !sent.filter.Hidden.Has(t.Shooter) {
			message.Tracers.Add(t)
		}
	}
}
