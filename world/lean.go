package world

import "math"

// A lean moves all that is above leanFull of a body's height by the whole distance, and nothing below leanHinge.
const (
	leanHinge = 0.4
	leanFull  = 0.8
)

// stepLean moves p's lean a tick's worth towards where the keys ask for, as far as the map and the faces of some solids
// leave room. A wall that comes nearer straightens the player at once.
func (g *Game) stepLean(p *Player, in Input, solidFaces []face) {
	m := &g.rules.Movement
	wanted := mul((in.Held|in.Pressed).axis(LeanRight, LeanLeft), m.LeanDistance)
	if wanted == 0 && p.Lean == 0 {
		return
	}
	ticks := float64(max(g.rate.Ticks(m.LeanTime), 1))
	most := mul(math.Ceil(mul(m.LeanDistance, PositionSteps)/ticks), 1.0/PositionSteps)
	lean := clamp(wanted, p.Lean-most, p.Lean+most)

	// The part of the capsule above the hinge is swept sideways.
	var scratch [96]int32
	c := g.capsuleAmong(scratch[:0], p.Pos, m.LeanDistance, obstacles{faces: solidFaces})
	height := g.height(p.Crouch)
	base := max(mul(height, leanHinge)-m.Radius, 0)
	c.setHeight(height - base)
	k, _ := c.sweep(p.Pos.raised(base), p.Aim.right().Scale(lean))
	p.Lean = snap(mul(lean, k.stop), PositionSteps)
}

// Lean moves the upper part of a pose, as [Rig.Pose] gave it for a crouch, to the right by a distance. The
// top fifth of the body moves the whole way, as the eye does, and the lowest two fifths stay.
func (r *Rig) Lean(pose []Hitbox, crouch, distance float64) {
	top := lerp(r.standingTop, r.crouchedTop, crouch)
	if distance == 0 || top <= 0 {
		return
	}
	shift := func(p *Vec3) {
		p.X += mul(distance, clamp((p.Y/top-leanHinge)/(leanFull-leanHinge), 0, 1))
	}
	for i := range pose {
		if h := &pose[i]; h.Shape == Capsule {
			shift(&h.A)
			shift(&h.B)
		} else {
			shift(&h.Center)
		}
	}
}

// top returns the height of a stance's highest point. A box counts as its bounding sphere.
func (s *Stance) top() (top float64) {
	for i := range s.Hitboxes {
		h := &s.Hitboxes[i]
		center, radius := h.BoundingSphere()
		if h.Shape == Capsule {
			center.Y = max(h.A.Y, h.B.Y)
			radius = h.Radius
		}
		top = max(top, center.Y+radius)
	}
	return top
}
