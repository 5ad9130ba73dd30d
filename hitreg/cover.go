package hitreg

import (
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// covered reports whether a hit's hitbox was in plain sight in the view, and has
// been out of it in every frame for the grace, up to tick now. Of a clamped shot's two
// views, either will do: a clamp must not get a shooter round the rule.
func (j *Judge) covered(now world.Tick, grace *time.Duration, v *Verdict, im *Impact) bool {
	if grace == nil || im.Result != Hit {
		return false
	}
	present, rate := j.history.Newest().Tick, j.history.TickRate()
	since := max(now, present) - rate.Ticks(max(*grace, 0))
	for tick := present; tick >= present-rate.Ticks(MaxWindow); tick-- {
		frame, ok := j.history.Picture(snapshot.View{From: tick, To: tick})
		if !ok {
			continue
		}
		if !j.tracer.hidden(frame, v.Origin, im) {
			return false
		}
		if tick <= since {
			return j.plain(v.Granted, v.Origin, im) || v.Clamp != NotClamped && j.plain(v.Claimed, v.Origin, im)
		}
	}
	return false
}

func (j *Judge) plain(view snapshot.View, eye world.Vec3, im *Impact) bool {
	picture, ok := j.history.Picture(view)
	return ok && !j.tracer.hidden(picture, eye, im)
}

// hidden reports whether the map or a solid entity is between an eye and the
// centre of the hitbox that an impact names.
func (t *tracer) hidden(p snapshot.Picture, eye world.Vec3, im *Impact) bool {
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
		if t.pose(&t.candidates[i], ray); !t.entity.Solid {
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
