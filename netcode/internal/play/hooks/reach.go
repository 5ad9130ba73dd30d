package hooks

import (
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Stepped calls the hooks Use and Touch for a player who has just taken a step. Both go by where the server has the
// player, so no client can claim to reach further.
func (r *Runner) Stepped(b *sim.Body, in world.Input) {
	if r == nil {
		return
	}
	if r.hooks.Use != nil && in.Pressed&world.Use != 0 && b.Alive() {
		r.use(b)
	}
	if r.hooks.Touch != nil && b.Alive() {
		r.touch(b)
	}
}

func (r *Runner) use(b *sim.Body) {
	shown := world.Player{Body: world.Body{Pos: b.Pos.Add(b.Offset), Crouch: b.Crouch}, Aim: b.Aim, Lean: b.Lean}
	ray := world.Ray{Origin: b.Game().Eye(&shown, 0), Dir: b.Aim.Dir()}
	reach, _ := r.Sim.Game().Map().Trace(ray, logic.UseReach)
	var used world.ID
	r.near = r.Sim.AppendNearObjects(r.near[:0], ray.Origin, reach)
	for _, id := range r.near {
		o := r.Sim.Object(id)
		if !o.Kind.Usable && !o.Kind.Solid {
			continue
		}
		local := r.poseObject(o, ray)
		for i := range r.hitboxes {
			if distance, hit := r.hitboxes[i].Trace(local); hit && distance <= reach {
				used = id
				reach = distance
			}
		}
	}
	if used != 0 && r.Sim.Object(used).Kind.Usable {
		r.enter("Use")
		r.hooks.Use(r.match, b.ID, used)
		r.leave()
	}
}

func (r *Runner) touch(b *sim.Body) {
	r.near = r.Sim.AppendNearObjects(r.near[:0], b.Pos.Add(b.Offset), r.movement.Radius+solidTouchGap)
	for _, id := range r.near {
		// An earlier call may have removed the object, or have moved or killed the player.
		if o := r.Sim.Object(id); o != nil && o.Kind.Touchable && b.Alive() && r.overlaps(b, o) {
			r.enter("Touch")
			r.hooks.Touch(r.match, b.ID, id)
			r.leave()
		}
	}
}

// solidTouchGap is how near a capsule must come to a solid object, which it cannot overlap, in metres.
const solidTouchGap = 0.05

func (r *Runner) overlaps(b *sim.Body, o *sim.Object) bool {
	feet := b.Pos.Add(b.Offset)
	if o.Kind.Solid {
		rides := b.Grounded && b.Ride.Platform == o.ID
		return rides || b.Game().Touches(&world.Body{Pos: feet, Crouch: b.Crouch}, new(o.Solid()), solidTouchGap)
	}
	radius := r.movement.Radius
	axis := r.poseObject(o, world.Ray{Origin: feet.Add(world.Vec3{Y: radius}), Dir: world.Vec3{Y: 1}})
	length := r.height(b) - 2*radius
	for i := range r.hitboxes {
		distance, hit := r.hitboxes[i].Trace(axis)
		if hit && distance <= length || r.hitboxes[i].Gap(axis, length) <= radius {
			return true
		}
	}
	return false
}

// height returns that of a player's capsule.
func (r *Runner) height(b *sim.Body) float64 {
	return r.movement.Height + (r.movement.CrouchHeight-r.movement.Height)*b.Crouch
}

// poseObject puts an object's hitboxes into r.hitboxes, and returns a ray in their space.
func (r *Runner) poseObject(o *sim.Object, ray world.Ray) world.Ray {
	if o.Kind.Solid {
		r.hitboxes = append(r.hitboxes[:0], o.Kind.Collider.Hitbox(o.Rot))
		return world.Ray{Origin: ray.Origin.Sub(o.Pos), Dir: ray.Dir}
	}
	yaw, pitch := o.Aim.Angles()
	e := snapshot.Entity{Rig: o.Kind.Rig, Pitch: pitch, Crouch: o.Crouch}
	if e.Rig.Skeleton() != nil {
		e.Animation = e.Rig.Animation(o.Playback.Slots, r.Sim.Game().TickRate())
	}
	r.hitboxes = e.Pose(r.hitboxes[:0])
	sin, cos := world.Sincos(yaw)
	turnBack := func(v world.Vec3) world.Vec3 {
		return world.Vec3{X: v.X*cos - v.Z*sin, Y: v.Y, Z: v.X*sin + v.Z*cos}
	}
	return world.Ray{Origin: turnBack(ray.Origin.Sub(o.Pos)), Dir: turnBack(ray.Dir)}
}
