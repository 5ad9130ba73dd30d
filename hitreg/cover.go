package hitreg

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A sightline is from where, and in which pictures, the cover rule looks at a target.
type sightline struct {
	eye world.Vec3
	// claimed counts only if clamped is set.
	granted, claimed snapshot.View
	clamped          bool
	// platform, unless it is zero, hides nothing.
	platform world.ID
}

func (v *Verdict) sightline(platform world.ID) sightline {
	return sightline{eye: v.Origin, granted: v.Granted, claimed: v.Claimed, clamped: v.Clamp != NotClamped, platform: platform}
}

// TimeInCover returns for how long the hitbox that a pellet struck had been hidden from the shot's origin when the
// shot was judged. That is the longest [Judge.CoverGrace] that denies the hit. It reports false if the hitbox is in
// the open, or was hidden in the shooter's picture too. Call it before the history records another frame.
func (j *Judge) TimeInCover(s *Shot, v *Verdict, im *Impact) (time.Duration, bool) {
	present := j.history.Newest()
	if present == nil {
		return 0, false
	}
	from := v.sightline(s.Platform)
	since, hidden := j.hiddenSince(from, im, math.MinInt64)
	if !hidden || !j.wasVisible(from, im) {
		return 0, false
	}
	return j.history.TickRate().Duration(max(s.Tick, present.Tick) - since), true
}

// tookCover reports whether the cover rule denies a hit: its hitbox was visible in the
// view, and has been hidden in every frame for the grace period up to tick now.
func (j *Judge) tookCover(now world.Tick, grace *time.Duration, from sightline, im *Impact) bool {
	if grace == nil || im.Result != Hit {
		return false
	}
	graceStart := max(now, j.history.Newest().Tick) - j.history.TickRate().Ticks(max(*grace, 0))
	since, hidden := j.hiddenSince(from, im, graceStart)
	return hidden && since <= graceStart && j.wasVisible(from, im)
}

// hiddenSince returns the tick from which an impact's hitbox is hidden in every frame, or false if it is visible in the
// newest. It looks no further back than the first frame that is as old as the tick enough.
func (j *Judge) hiddenSince(from sightline, im *Impact, enough world.Tick) (since world.Tick, hidden bool) {
	present := j.history.Newest().Tick
	for tick := present; tick >= present-j.history.TickRate().Ticks(MaxWindow); tick-- {
		frame, ok := j.history.Picture(snapshot.View{From: tick, To: tick})
		if !ok {
			continue
		}
		if !j.tracer.hidden(frame, from, im) {
			break
		}
		since = tick
		hidden = true
		if tick <= enough {
			break
		}
	}
	return since, hidden
}

// wasVisible reports whether the shooter could see an impact's hitbox. For a clamped shot, either the claimed view or
// the granted view is enough, so that a clamp is no way round the cover rule.
func (j *Judge) wasVisible(from sightline, im *Impact) bool {
	return j.visibleIn(from.granted, from, im) || from.clamped && j.visibleIn(from.claimed, from, im)
}

func (j *Judge) visibleIn(view snapshot.View, from sightline, im *Impact) bool {
	picture, ok := j.history.Picture(view)
	return ok && !j.tracer.hidden(picture, from, im)
}

// hidden reports whether the map or a solid entity is between an eye and the
// centre of the hitbox that an impact names.
func (t *tracer) hidden(p snapshot.Picture, from sightline, im *Impact) bool {
	eye := from.eye
	center, found := t.centerOf(p, im)
	if !found {
		return false
	}
	if t.walls != nil && !t.walls.Unobstructed(eye, center) {
		return true
	}
	line := center.Sub(eye)
	ray := world.Ray{Origin: eye, Dir: line.Unit()}
	t.gather(p, shooter{id: im.Target}, ray, 0)
	for i := range t.candidates {
		t.pose(&t.candidates[i], ray)
		if !t.entity.IsCover() || from.platform != 0 && t.entity.ID == from.platform {
			continue
		}
		for k := range t.hitboxes {
			if distance, hit := t.hitboxes[k].Trace(t.local); hit && distance < line.Len() {
				return true
			}
		}
	}
	return false
}

// centerOf returns the centre, in world space, of the hitbox that an impact names.
func (t *tracer) centerOf(p snapshot.Picture, im *Impact) (center world.Vec3, found bool) {
	if !p.Entity(im.Target, &t.entity) {
		return center, false
	}
	t.hitboxes = t.entity.Pose(t.hitboxes[:0])
	for k := range t.hitboxes {
		if t.hitboxes[k].Name == im.Hitbox {
			center, _ = t.hitboxes[k].BoundingSphere()
			sin, cos := world.Sincos(t.entity.Yaw)
			return turn(center, sin, cos).Add(t.entity.Pos), true
		}
	}
	return center, false
}
