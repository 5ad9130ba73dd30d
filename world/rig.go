package world

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// MaxHitboxes is the most hitboxes that a [Rig] may have.
const MaxHitboxes = 64

// A Stance is a body's hitboxes in one posture, looking straight ahead.
type Stance struct {
	Hitboxes []Hitbox
	// Pivot is the point about which hitboxes lean to follow the pitch.
	Pivot Vec3
}

// A Rig poses a body's hitboxes from its pitch and its crouch or, if it is animated, from its clips. It never
// changes, so any number of entities and goroutines may share one.
type Rig struct {
	standing, crouched Stance
	// low, high and radius are the bounding cylinder.
	low, high, radius float64
	// standingTop and crouchedTop are the heights of the two stances.
	standingTop, crouchedTop float64
	// animated is nil unless the rig was made by [NewAnimatedRig].
	animated *animated
}

// NewRig returns a rig that blends between two stances. They must list the
// same names and shapes in the same order. Multiplier and Lean are read from
// the standing stance.
func NewRig(standing, crouched Stance) (*Rig, error) {
	if err := checkStances(standing, crouched); err != nil {
		return nil, err
	}
	r := &Rig{standing: standing.clone(), crouched: crouched.clone(), standingTop: standing.top(), crouchedTop: crouched.top()}
	r.low, r.high, r.radius = boundStances(standing, crouched)
	return r, nil
}

// check refuses a rig that NewRig did not make. It accepts nil.
func (r *Rig) check() error {
	if r != nil && len(r.standing.Hitboxes) == 0 {
		return errors.New("the rig is empty; make it with NewRig")
	}
	return nil
}

// boundStances returns the upright cylinder that holds every pose. A blend of two stances
// stays within bounds that hold both, and leaning keeps a point at its distance from the pivot.
func boundStances(standing, crouched Stance) (low, high, widest float64) {
	low, high = math.Inf(1), math.Inf(-1)
	for _, s := range []Stance{standing, crouched} {
		for i := range s.Hitboxes {
			h := &s.Hitboxes[i]
			center, radius := h.BoundingSphere()
			ends := [2]Vec3{center, center}
			if h.Shape == Capsule {
				ends = [2]Vec3{h.A, h.B}
				radius = h.Radius
			}
			for _, p := range ends {
				swing := 0.0
				if standing.Hitboxes[i].Lean != 0 {
					swing = Vec3{Y: p.Y - s.Pivot.Y, Z: p.Z - s.Pivot.Z}.Len()
					p.Y = s.Pivot.Y
					p.Z = math.Abs(s.Pivot.Z) + swing
				}
				low = min(low, p.Y-swing-radius)
				high = max(high, p.Y+swing+radius)
				widest = max(widest, p.flat().Len()+radius)
			}
		}
	}
	return low, high, widest
}

func checkStances(standing, crouched Stance) error {
	n := len(standing.Hitboxes)
	switch {
	case n == 0 || n > MaxHitboxes:
		return fmt.Errorf("the rig has %d hitboxes; want 1 to %d", n, MaxHitboxes)
	case n != len(crouched.Hitboxes):
		return fmt.Errorf("the rig has %d hitboxes standing and %d crouched; want the same in both",
			n, len(crouched.Hitboxes))
	case !standing.Pivot.Finite() || !crouched.Pivot.Finite():
		return fmt.Errorf("the rig's pivots are %v and %v; want finite points", standing.Pivot, crouched.Pivot)
	}
	for i := range n {
		a, b := &standing.Hitboxes[i], &crouched.Hitboxes[i]
		if a.Name != b.Name || a.Shape != b.Shape {
			return fmt.Errorf("hitbox %d is %q standing and %q crouched; want one name and shape in both",
				i, a.Name, b.Name)
		}
		if a.Shape == Mesh {
			return fmt.Errorf("hitbox %q is a mesh; want a sphere, a capsule or a box", a.Name)
		}
		if a.Name == "" || len(a.Name) > maxName {
			return fmt.Errorf("hitbox %d has a name of %d bytes; want 1 to %d", i, len(a.Name), maxName)
		}
		if slices.ContainsFunc(standing.Hitboxes[:i], func(h Hitbox) bool { return h.Name == a.Name }) {
			return fmt.Errorf("the rig has two hitboxes named %q", a.Name)
		}
		for _, h := range []*Hitbox{a, b} {
			if err := h.Check(); err != nil {
				return fmt.Errorf("hitbox %q: %w", h.Name, err)
			}
		}
	}
	return nil
}

func (s Stance) clone() Stance { return Stance{slices.Clone(s.Hitboxes), s.Pivot} }

// Stances returns copies of the stances that r was made from.
func (r *Rig) Stances() (standing, crouched Stance) { return r.standing.clone(), r.crouched.clone() }

// BoundingCylinder returns the upright cylinder, about the entity's own axis, that
// encloses every pose. A lean widens it by [Rig.LeanMargin].
func (r *Rig) BoundingCylinder() (low, high, radius float64) { return r.low, r.high, r.radius }

// Pose appends to dst the hitboxes for a pitch and a crouch from 0 to 1. For an animated rig, use [Rig.Animate].
func (r *Rig) Pose(dst []Hitbox, pitch, crouch float64) []Hitbox {
	first := len(dst)
	dst = append(dst, r.standing.Hitboxes...)
	pivot := r.standing.Pivot.Lerp(r.crouched.Pivot, crouch)
	// Neighbouring hitboxes mostly lean alike, so the sine and cosine of the last lean are kept.
	var lean, sin, cos float64
	turn := func(p Vec3) Vec3 {
		y, z := p.Y-pivot.Y, p.Z-pivot.Z
		return Vec3{p.X, pivot.Y + mul(y, cos) - mul(z, sin), pivot.Z + mul(y, sin) + mul(z, cos)}
	}
	for i := range r.standing.Hitboxes {
		h := &dst[first+i]
		if crouch != 0 {
			h.Blend(&r.crouched.Hitboxes[i], crouch)
		}
		if h.Lean == 0 {
			continue
		}
		if h.Lean != lean {
			lean = h.Lean
			sin, cos = Sincos(mul(lean, pitch))
		}
		if h.Shape == Capsule {
			h.A, h.B = turn(h.A), turn(h.B)
			continue
		}
		h.Center = turn(h.Center)
		if h.Shape == Box {
			s, c := Sincos(mul(mul(lean, pitch), 0.5))
			h.Rot = Quat{X: s, W: c}.after(h.Rot.unit())
		}
	}
	return dst
}
