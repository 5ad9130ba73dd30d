package snapshot

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// blend sets e to the entity that is the fraction t of the way from a to b. Every
// picture that is drawn or judged comes from this function.
func blend(e, a, b *Entity, t float64) {
	// What cannot be blended is a's until the fraction reaches 1, and then b's.
	shown, other := a, b
	if t >= 1 {
		shown, other = b, a
	}
	e.Hitboxes = append(e.Hitboxes[:0], shown.Hitboxes...)
	hitboxes := e.Hitboxes
	for i := range hitboxes {
		h := &hitboxes[i]
		if to := counterpart(other.Hitboxes, h, i); to != nil {
			if t >= 1 {
				// h is a copy of b's hitbox, but a blend always runs from a to b.
				*h = *to
				to = &b.Hitboxes[i]
				h.Multiplier = to.Multiplier
			}
			h.Blend(to, t)
		}
	}
	// Yaw turns the shorter way round.
	turn := b.Yaw - a.Yaw
	turn -= float64(2 * math.Pi * math.Floor(turn/(2*math.Pi)+0.5))
	var rot world.Quat
	if shown.Collider != nil {
		rot = a.Rot.Slerp(b.Rot, t)
	}
	animation := shown.Animation
	if a.Rig == b.Rig && a.Rig.Skeleton() != nil {
		animation = a.Animation.Blend(b.Animation, t)
	}
	*e = Entity{
		ID:        a.ID,
		Life:      a.Life,
		Warp:      a.Warp,
		Pos:       a.Pos.Lerp(b.Pos, t),
		Yaw:       a.Yaw + float64(turn*t),
		Pitch:     blendPitch(a, b, t),
		Crouch:    min(max(a.Crouch+float64((b.Crouch-a.Crouch)*t), 0), 1),
		Lean:      a.Lean + float64((b.Lean-a.Lean)*min(t, 1)), // any further might be through a wall
		Animation: animation,
		Rig:       shown.Rig,
		Collider:  shown.Collider,
		Rot:       rot,
		Hitboxes:  hitboxes,
		Team:      shown.Team,
		Solid:     shown.Solid,
	}
}

func blendPitch(a, b *Entity, t float64) float64 {
	return min(max(a.Pitch+float64((b.Pitch-a.Pitch)*t), -math.Pi/2), math.Pi/2)
}

// counterpart returns the hitbox among others that has h's name and shape, or nil. The
// search starts at h's own index, where the counterpart usually is.
func counterpart(others []world.Hitbox, h *world.Hitbox, index int) *world.Hitbox {
	for i := range others {
		if other := &others[(index+i)%len(others)]; other.Name == h.Name && other.Shape == h.Shape {
			return other
		}
	}
	return nil
}
