package world

import (
	"errors"
	"fmt"
)

// Shape is the form of a [Hitbox].
type Shape uint8

// The shapes, with the fields of [Hitbox] that each one uses.
const (
	Sphere  Shape = iota // Center and Radius
	Capsule              // A, B and Radius
	Box                  // Center, Half and Rot
	Mesh                 // Collider, whose origin is at Center, and Rot
)

func (s Shape) String() string {
	if s > Mesh {
		return "unknown"
	}
	return [...]string{"sphere", "capsule", "box", "mesh"}[s]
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
	// Collider is a surface and has no inside, so a ray that starts within it strikes it on the way out.
	Collider *Collider

	// Multiplier scales the damage of a hit here. Zero means one.
	Multiplier float64
	// Lean is the share of the entity's pitch by which a [Rig] turns this
	// hitbox about the stance's pivot.
	Lean float64
}

// Check returns an error unless h has a known shape, finite numbers and no
// negative size.
func (h *Hitbox) Check() error {
	vectorsFinite := h.Center.Finite() && h.A.Finite() && h.B.Finite() && h.Half.Finite()
	scalarsFinite := finite(h.Radius) && finite(h.Multiplier) && finite(h.Lean)
	switch {
	case h.Shape > Mesh || h.Shape == Mesh && h.Collider.check() != nil:
		return fmt.Errorf("shape %d is unknown; want a sphere, a capsule, a box, or a mesh with a collider", h.Shape)
	case !vectorsFinite || !scalarsFinite || !h.Rot.Finite():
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
	case Mesh:
		return h.Center, h.Collider.radius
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
	if h.Shape != Sphere {
		half := h.Half.Lerp(other.Half, t)
		h.Half = Vec3{max(half.X, 0), max(half.Y, 0), max(half.Z, 0)}
		h.Rot = h.Rot.Slerp(other.Rot, t)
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
	case Mesh:
		distance = h.Collider.sweep(h.inBox(r), 0)
	default:
		distance = traceSphere(r, h.Center, h.Radius)
	}
	return distance, distance != missed
}

// Sweep is [Hitbox.Trace] for a sphere whose centre moves along r.
func (h *Hitbox) Sweep(r Ray, radius float64) (distance float64, hit bool) {
	switch {
	case h.Shape == Capsule:
		distance = traceCapsule(r, h.A, h.B, h.Radius+radius)
	case h.Shape == Mesh:
		distance = h.Collider.sweep(h.inBox(r), radius)
	case h.Shape != Box:
		distance = traceSphere(r, h.Center, h.Radius+radius)
	case radius == 0:
		distance = traceBox(h.inBox(r), h.Half)
	default:
		distance = sweepBox(h.inBox(r), h.Half, radius)
	}
	return distance, distance != missed
}

// Closest returns the point of h that is nearest to p, in the entity's space. That is p, if it is inside.
func (h *Hitbox) Closest(p Vec3) Vec3 {
	switch h.Shape {
	case Capsule:
		return closestOnSphere(p, closestOnSegment(p, h.A, h.B), h.Radius)
	case Box:
		turn := h.Rot.unit()
		in := turn.inverse().rotate(p.Sub(h.Center))
		on := Vec3{clamp(in.X, -h.Half.X, h.Half.X), clamp(in.Y, -h.Half.Y, h.Half.Y), clamp(in.Z, -h.Half.Z, h.Half.Z)}
		return p.Add(turn.rotate(on.Sub(in)))
	case Mesh:
		place := placement{h.Center, h.Rot.unit()}
		return place.toWorld(h.Collider.closest(place.toLocal(p)))
	default:
		return closestOnSphere(p, h.Center, h.Radius)
	}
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
	case Mesh:
		return h.Collider.gap(h.inBox(r), length)
	default:
		return max(segmentGap(r, length, h.Center, h.Center)-h.Radius, 0)
	}
}

// CarryPoint returns where a point ends up if it is fixed to h while h becomes other, which has the same
// shape. It follows the hitbox's place and rotation, but not its size. A point is fixed to a capsule at
// the nearest point of the capsule's axis.
func (h *Hitbox) CarryPoint(p Vec3, other *Hitbox) Vec3 {
	switch {
	case h.Shape == Capsule:
		share := 0.0
		if axis := h.B.Sub(h.A); axis.Dot(axis) > 0 {
			share = clamp(p.Sub(h.A).Dot(axis)/axis.Dot(axis), 0, 1)
		}
		return p.Add(other.A.Sub(h.A).Lerp(other.B.Sub(h.B), share))
	case h.Shape != Sphere && h.Rot != other.Rot:
		inBox := h.Rot.unit().inverse().rotate(p.Sub(h.Center))
		return other.Center.Add(other.Rot.unit().rotate(inBox))
	default:
		return p.Add(other.Center.Sub(h.Center))
	}
}

// inBox returns r in the space of the box or the mesh h.
func (h *Hitbox) inBox(r Ray) Ray {
	back := h.Rot.unit().inverse()
	return Ray{back.rotate(r.Origin.Sub(h.Center)), back.rotate(r.Dir)}
}
