package hitreg

import (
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

// tookCover reports whether the cover rule denies a hit: its hitbox was visible in the
// view, and has been hidden in every frame for the grace period up to tick now. For a
// clamped shot it is enough that the hitbox was visible in the claimed view or in the
// granted view, so that a clamp is no way round the rule.
func (j *Judge) tookCover(now world.Tick, grace *time.Duration, from sightline, im *Impact) bool {
	if grace == nil || im.Result != Hit {
		return false
	}
	present := j.history.Newest().Tick
	rate := j.history.TickRate()
	graceStart := max(now, present) - rate.Ticks(max(*grace, 0))
	for tick := present; tick >= present-rate.Ticks(MaxWindow); tick-- {
		frame, ok := j.history.Picture(snapshot.View{From: tick, To: tick})
		if !ok {
			continue
		}
		if !j.tracer.hidden(frame, from, im) {
			return false
		}
		if tick > graceStart {
			continue
		}
		if j.visibleIn(from.granted, from, im) {
			return true
		}
		return from.clamped && j.visibleIn(from.claimed, from, im)
	}
	return false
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
		if !t.entity.Shields() || from.platform != 0 && t.entity.ID == from.platform {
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
