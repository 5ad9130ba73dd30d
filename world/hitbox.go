package world

import (
	"errors"
	"fmt"
	"math"
)

// Shape is the form of a [Hitbox].
type Shape uint8

// The shapes, with the fields of [Hitbox] that each one uses.
const (
	Sphere  Shape = iota // Center and Radius
	Capsule              // A, B and Radius
	Box                  // Center, Half and Rot
)

func (s Shape) String() string {
	if s > Box {
		return "unknown"
	}
	return [...]string{"sphere", "capsule", "box"}[s]
}

// A Hitbox is a part of an entity that a shot can strike. It is given in the
// entity's own space: feet at the origin, facing -Z.
type Hitbox struct {
	Name  string
	Shape Shape

	Center Vec3
	// A and B are the centres of a capsule's two ends.
	A, B   Vec3
	Radius float64
	// Half is half of a box's size along each of its own axes.
	Half Vec3
	Rot  Quat

	// Multiplier scales the damage of a hit here. Zero means one.
	Multiplier float64
	// Lean is the share of the entity's pitch by which a [Rig] turns this
	// hitbox about the stance's pivot.
	Lean float64
}

// Check returns an error unless h has a known shape, finite numbers and no
// negative size.
func (h *Hitbox) Check() error {
	rest := Vec3{h.Radius, h.Multiplier, h.Lean}
	switch {
	case h.Shape > Box:
		return fmt.Errorf("shape %d is unknown; want a sphere, a capsule or a box", h.Shape)
	case !h.Center.Finite() || !h.A.Finite() || !h.B.Finite() || !h.Half.Finite() ||
		!rest.Finite() || !finite(h.Rot.dot(h.Rot)):
		return errors.New("it holds a number that is not finite")
	case min(h.Radius, h.Half.X, h.Half.Y, h.Half.Z) < 0:
		return errors.New("its size is negative")
	case h.Multiplier < 0:
		return errors.New("its multiplier is negative")
	}
	return nil
}

// BoundingSphere returns a sphere that encloses h, about its middle.
func (h *Hitbox) BoundingSphere() (center Vec3, radius float64) {
	switch h.Shape {
	case Capsule:
		return h.A.Lerp(h.B, 0.5), mul(h.B.Sub(h.A).Len(), 0.5) + h.Radius
	case Box:
		return h.Center, h.Half.Len()
	default:
		return h.Center, h.Radius
	}
}

// Blend moves h the fraction t of the way to other, which has the same shape.
// Rotation takes the shorter way round; all else is linear.
func (h *Hitbox) Blend(other *Hitbox, t float64) {
	h.Radius = max(lerp(h.Radius, other.Radius, t), 0)
	if h.Shape == Capsule {
		h.A, h.B = h.A.Lerp(other.A, t), h.B.Lerp(other.B, t)
		return
	}
	h.Center = h.Center.Lerp(other.Center, t)
	if h.Shape == Box {
		half := h.Half.Lerp(other.Half, t)
		h.Half, h.Rot = Vec3{max(half.X, 0), max(half.Y, 0), max(half.Z, 0)}, h.Rot.slerp(other.Rot, t)
	}
}

// Trace returns the distance at which r, given in the entity's space, enters
// h. That is zero for a ray that starts inside.
func (h *Hitbox) Trace(r Ray) (distance float64, hit bool) {
	switch h.Shape {
	case Capsule:
		distance = traceCapsule(r, h.A, h.B, h.Radius)
	case Box:
		distance = traceBox(h.inBox(r), h.Half)
	default:
		distance = traceSphere(r, h.Center, h.Radius)
	}
	return distance, distance != missed
}

// Gap returns how near to h the first length metres of r come. It is meant for
// a ray that does not strike h in that stretch.
func (h *Hitbox) Gap(r Ray, length float64) float64 {
	length = max(length, 1e-9)
	switch h.Shape {
	case Capsule:
		return max(segmentGap(r, length, h.A, h.B)-h.Radius, 0)
	case Box:
		return boxGap(h.inBox(r), length, h.Half)
	default:
		return max(segmentGap(r, length, h.Center, h.Center)-h.Radius, 0)
	}
}

// inBox returns r in the space of the box h.
func (h *Hitbox) inBox(r Ray) Ray {
	back := h.Rot.unit().inverse()
	return Ray{back.rotate(r.Origin.Sub(h.Center)), back.rotate(r.Dir)}
}

// missed is the distance to a shape that a ray does not meet.
const missed = math.MaxFloat64

// traceSphere works from the ray's closest approach, which keeps its precision
// when the sphere is small and far away.
func traceSphere(r Ray, center Vec3, radius float64) float64 {
	to := center.Sub(r.Origin)
	along := to.Dot(r.Dir)
	off := to.Sub(r.Dir.Scale(along))
	depth := mul(radius, radius) - off.Dot(off)
	if depth < 0 {
		return missed
	}
	half := math.Sqrt(depth)
	if along+half < 0 {
		return missed
	}
	return max(along-half, 0)
}

func traceCapsule(r Ray, a, b Vec3, radius float64) float64 {
	axis, from := b.Sub(a), r.Origin.Sub(a)
	across := r.Dir.Cross(axis)
	skew, apart := across.Dot(across), from.Dot(across)
	// Most rays pass the whole line of the axis at more than the radius.
	depth := mul(mul(radius, radius), skew) - mul(apart, apart)
	if depth < 0 {
		return missed
	}
	length := axis.Dot(axis)
	if s := from.Dot(axis); s > 0 && s < length {
		if off := from.Sub(axis.Scale(s / length)); off.Dot(off) <= mul(radius, radius) {
			return 0
		}
	}
	if skew > mul(1e-18, length) {
		t := (-from.Cross(axis).Dot(across) - math.Sqrt(mul(depth, length))) / skew
		if s := from.Add(r.Dir.Scale(t)).Dot(axis); t >= 0 && s >= 0 && s <= length {
			return t
		}
	}
	return min(traceSphere(r, a, radius), traceSphere(r, b, radius))
}

func traceBox(r Ray, half Vec3) float64 {
	origin, dir := r.Origin.axes(), r.Dir.axes()
	enter, leave := 0.0, math.Inf(1)
	for i, h := range half.axes() {
		if dir[i] == 0 {
			if math.Abs(origin[i]) > h {
				return missed
			}
			continue
		}
		near, far := (-h-origin[i])/dir[i], (h-origin[i])/dir[i]
		enter, leave = max(enter, min(near, far)), min(leave, max(near, far))
	}
	if enter > leave {
		return missed
	}
	return enter
}

func segmentGap(r Ray, length float64, a, b Vec3) float64 {
	p, q := closestOnSegments(r.Origin, r.Dir.Scale(length), a, b.Sub(a))
	return p.Sub(q).Len()
}

// boxGap relies on this: a segment outside a box is nearest to it at one of its
// own ends or at one of the box's twelve edges.
func boxGap(r Ray, length float64, half Vec3) float64 {
	outside := func(p Vec3) float64 {
		return Vec3{max(math.Abs(p.X)-half.X, 0), max(math.Abs(p.Y)-half.Y, 0), max(math.Abs(p.Z)-half.Z, 0)}.Len()
	}
	gap := min(outside(r.Origin), outside(r.At(length)))
	for _, s := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		x, y, z := mul(s[0], half.X), mul(s[1], half.Y), mul(s[1], half.Z)
		gap = min(gap,
			segmentGap(r, length, Vec3{x, y, -half.Z}, Vec3{x, y, half.Z}),
			segmentGap(r, length, Vec3{x, -half.Y, z}, Vec3{x, half.Y, z}),
			segmentGap(r, length, Vec3{-half.X, mul(s[0], half.Y), z}, Vec3{half.X, mul(s[0], half.Y), z}))
	}
	return gap
}
