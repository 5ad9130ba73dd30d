package world

import "math"

// A capsule keeps a small gap between itself and every surface, so that
// rounding its position never puts it inside one.
const (
	// restGap is the gap that a capsule is left with after a collision. The
	// capsule is thinner by this much, so feet at rest are level with the floor.
	restGap = 0.004
	// crowdedGap is the gap below which a capsule is pushed back to restGap.
	crowdedGap = 0.002
	// touchGap is the gap at which a moving capsule collides. It is the smallest
	// of the three, so sliding along a surface does not catch on its seams.
	touchGap = 0.001
)

// capsule is an upright capsule among the faces that it might touch. Its
// methods take the position of its lowest point: the player's feet.
type capsule struct {
	faces  []face
	nearby []int32
	radius float64
	// axis is the distance between the centres of its two ends.
	axis float64
}

// contact is where a moving capsule met a face.
type contact struct {
	// touch is the fraction of the move at which the two met, and stop the
	// slightly smaller one that leaves restGap between them.
	touch, stop float64
	// normal points from the face to the capsule. On an edge it differs from the
	// face's own.
	normal, point Vec3
}

func (c *capsule) setHeight(height float64) { c.axis = max(height-mul(2, c.radius), restGap) }

// gap returns the distance between the capsule and f, which is negative if they
// overlap, with the nearest point of f and the direction away from it.
func (c *capsule) gap(f *face, feet Vec3) (point, away Vec3, gap float64) {
	point, away, distance := f.nearest(feet.raised(c.radius), c.axis)
	return point, away, distance - (c.radius - restGap)
}

// clearOfPlane reports whether the capsule stays at least gap away from the
// plane of f throughout a move. It spares most faces the costlier tests.
func (c *capsule) clearOfPlane(f *face, feet, move Vec3, gap float64) bool {
	low, high := f.heights(feet.raised(c.radius), c.axis)
	if low > high {
		low, high = high, low
	}
	if along := move.Dot(f.normal); along < 0 {
		low += along
	} else {
		high += along
	}
	reach := c.radius - restGap + gap
	return low >= reach || high <= -reach
}

// clearOfEdges reports whether the capsule stays well outside one of f's edges throughout a
// move. It spares the other triangles of the floor that it stands on.
func (c *capsule) clearOfEdges(f *face, feet, move Vec3) bool {
	const margin = 0.05
	base, reach := feet.raised(c.radius), c.radius+margin
	outside := func(from, to Vec3) bool {
		out := to.Sub(from).Cross(f.normal)
		least := out.Dot(base.Sub(from)) + min(mul(out.Y, c.axis), 0) + min(out.Dot(move), 0)
		return least > 0 && mul(least, least) > mul(mul(reach, reach), out.Dot(out))
	}
	return outside(f.A, f.B) || outside(f.B, f.C) || outside(f.C, f.A)
}

// sweepFace finds where a move first brings the capsule against f.
//
// The gap between two convex shapes is a convex function of a straight move, so
// Newton's method closes in from the near side and cannot overshoot. That is
// why nothing tunnels, at any speed.
func (c *capsule) sweepFace(f *face, feet, move Vec3) (contact, bool) {
	if c.clearOfPlane(f, feet, move, touchGap) || c.clearOfEdges(f, feet, move) {
		return contact{}, false
	}
	const maxSteps, tolerance = 16, 1e-4
	t := 0.0
	for step := 1; ; step++ {
		point, away, gap := c.gap(f, feet.Add(move.Scale(t)))
		closing := -away.Dot(move)
		if closing <= 1e-9 || gap-mul(closing, 1-t) >= touchGap {
			return contact{}, false
		}
		if gap <= touchGap+tolerance || step == maxSteps {
			return contact{t, clamp(t-(restGap-gap)/closing, 0, t), away, point}, true
		}
		t += (gap - touchGap) / closing
	}
}

// sweep finds the first contact of a move. With none, its stop is 1.
func (c *capsule) sweep(feet, move Vec3) (first contact, hit bool) {
	first = contact{touch: math.Inf(1), stop: 1}
	for _, i := range c.nearby {
		if k, ok := c.sweepFace(&c.faces[i], feet, move); ok && k.touch < first.touch {
			first, hit = k, true
		}
	}
	return first, hit
}

// footing is a place where the capsule can stand.
type footing struct {
	feet Vec3
	// level is the height of the point that bears it. On the edge of a step,
	// that is above the feet.
	level float64
}

// land lowers the capsule by up to depth and reports whether it comes to rest
// on something that bears it: a surface whose normal rises by at least
// walkable, or the edge of one, met at a normal that rises by at least onEdge.
func (c *capsule) land(feet Vec3, depth, walkable, onEdge float64) (footing, bool) {
	first, bearing := contact{touch: math.Inf(1)}, contact{touch: math.Inf(1)}
	for _, i := range c.nearby {
		f := &c.faces[i]
		k, ok := c.sweepFace(f, feet, Vec3{Y: -depth})
		if !ok {
			continue
		}
		if k.touch < first.touch {
			first = k
		}
		bears := k.normal.Y >= walkable || math.Abs(f.normal.Y) >= walkable && k.normal.Y >= onEdge
		if bears && k.touch < bearing.touch {
			bearing = k
		}
	}
	// The tread and the riser of a step share an edge, and either may come first.
	const together = 0.01
	if bearing.touch > 1 || mul(bearing.touch-first.touch, depth) > together {
		return footing{}, false
	}
	return footing{feet.raised(-mul(first.stop, depth)), bearing.point.Y}, true
}

// free pushes the capsule away from faces that it crowds, and reports whether
// that left it clear of them all.
func (c *capsule) free(feet Vec3) (Vec3, bool) {
	const maxRounds = 4
	for range maxRounds {
		pushed := false
		for _, i := range c.nearby {
			f := &c.faces[i]
			if c.clearOfPlane(f, feet, Vec3{}, crowdedGap) {
				continue
			}
			if _, away, gap := c.gap(f, feet); gap < crowdedGap {
				feet, pushed = feet.Add(away.Scale(restGap-gap)), true
			}
		}
		if !pushed {
			return feet, true
		}
	}
	return feet, false
}
