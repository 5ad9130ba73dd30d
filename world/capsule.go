package world

import "math"

// A capsule keeps a small gap between itself and every surface, so that
// rounding its position never puts it inside one.
const (
	// restGap is the gap that a capsule is left with after a collision. The
	// capsule is thinner by this much, so feet at rest are level with the floor.
	restGap = 0.004
	// minGap is the gap below which a capsule is pushed back out to restGap.
	minGap = 0.002
	// touchGap is the gap at which a moving capsule collides. It is smaller than restGap
	// and minGap, so that sliding along a surface does not catch on its seams.
	touchGap = 0.001
	// touchTolerance is how near to touchGap a sweep has to get. It is tiny, so that the edge of a neighbouring
	// triangle is never met before the flat surface that the edge lies in.
	touchTolerance = 1e-8
)

// capsule is an upright capsule among the faces that it might touch. Its
// methods take the position of its lowest point: the player's feet.
type capsule struct {
	faces, solidFaces []face
	// nearby has the indexes into faces, and then the complement of each index into solidFaces.
	nearby []int32
	// players has the feet of other players, who block only a move across.
	players []Vec3
	radius  float64
	// axis is the distance between the centres of its two ends.
	axis float64
	// tolerance is touchTolerance, except in revision 1.
	tolerance float64
}

// contact is where a moving capsule met a face.
type contact struct {
	// touch is the fraction of the move at which the two met, and stop the
	// slightly smaller one that leaves restGap between them.
	touch, stop float64
	// normal points from the face to the capsule. On an edge it differs from the
	// face's own normal.
	normal Vec3
	// point is where on the face the two met.
	point Vec3
}

// newCapsule returns a standing capsule with the faces that overlap a box. It keeps their indexes in scratch.
func (g *Game) newCapsule(scratch []int32, around Bounds) capsule {
	c := capsule{
		faces:     g.level.faces,
		nearby:    g.level.tree.gather(scratch, around),
		radius:    g.rules.Movement.Radius,
		tolerance: touchTolerance,
	}
	c.setHeight(g.rules.Movement.Height)
	return c
}

// capsuleOf returns a capsule with only some faces of solids. It keeps their indexes in scratch.
func (g *Game) capsuleOf(scratch []int32, solidFaces []face, crouch float64) capsule {
	c := capsule{nearby: scratch, radius: g.rules.Movement.Radius, tolerance: touchTolerance}
	c.setHeight(g.height(crouch))
	return c.with(obstacles{faces: solidFaces})
}

// with returns a capsule that meets some obstacles too. c must have none.
func (c capsule) with(o obstacles) capsule {
	c.solidFaces = o.faces
	c.players = o.players
	for i := range o.faces {
		c.nearby = append(c.nearby, ^int32(i))
	}
	return c
}

// face returns the face for an entry of nearby.
func (c *capsule) face(i int32) *face {
	if i < 0 {
		return &c.solidFaces[^i]
	}
	return &c.faces[i]
}

func (c *capsule) setHeight(height float64) { c.axis = max(height-mul(2, c.radius), restGap) }

// gap returns the distance between the capsule and f, which is negative if they
// overlap, with the nearest point of f and the direction away from it.
func (c *capsule) gap(f *face, feet Vec3) (point, away Vec3, gap float64) {
	point, away, distance := f.nearest(feet.raised(c.radius), c.axis)
	return point, away, distance - (c.radius - restGap)
}

// clearOfPlane reports whether the capsule stays at least gap away from the
// plane of f throughout a move. It saves the costlier tests for most faces.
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
// move. It saves the costlier tests for the neighbouring triangles of a floor, which
// clearOfPlane cannot rule out.
func (c *capsule) clearOfEdges(f *face, feet, move Vec3) bool {
	const margin = 0.05
	base := feet.raised(c.radius)
	reach := c.radius + margin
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
	const maxSteps = 16
	t := 0.0
	for step := 1; ; step++ {
		point, away, gap := c.gap(f, feet.Add(move.Scale(t)))
		closing := -away.Dot(move)
		if closing <= 1e-9 || gap-mul(closing, 1-t) >= touchGap {
			return contact{}, false
		}
		if gap <= touchGap+c.tolerance || step == maxSteps {
			stop := clamp(t-(restGap-gap)/closing, 0, t)
			return contact{touch: t, stop: stop, normal: away, point: point}, true
		}
		t += (gap - touchGap) / closing
	}
}

// sweep finds the first contact of a move. If there is none, first.stop is 1.
func (c *capsule) sweep(feet, move Vec3) (first contact, hit bool) {
	first = contact{touch: math.Inf(1), stop: 1}
	for _, i := range c.nearby {
		if k, ok := c.sweepFace(c.face(i), feet, move); ok && k.touch < first.touch {
			first = k
			hit = true
		}
	}
	for _, other := range c.players {
		if k, ok := c.sweepPlayer(other, feet, move); ok && k.touch < first.touch {
			first = k
			hit = true
		}
	}
	return first, hit
}

// slide returns where a move ends if it slides along whatever it meets.
func (c *capsule) slide(feet, move Vec3) Vec3 {
	var faces planes
	for range maxSlides {
		k, hit := c.sweep(feet, move)
		feet = feet.Add(move.Scale(k.stop))
		if !hit {
			break
		}
		move, _ = faces.clip(move.Scale(1-k.stop), k.normal)
	}
	return feet
}

// headroom returns how much of a rise the capsule has room for.
func (c *capsule) headroom(feet Vec3, rise float64) float64 {
	k, _ := c.sweep(feet, Vec3{Y: rise})
	return mul(rise, k.stop)
}

// pushOut moves the capsule away from faces that are nearer than minGap, and reports whether that left it
// clear of every face. It takes the nearest face first, so that a seam beside that face does not push it sideways.
func (c *capsule) pushOut(feet Vec3) (Vec3, bool) {
	const maxPushes = 8
	for range maxPushes {
		least := minGap
		var out Vec3
		for _, i := range c.nearby {
			f := c.face(i)
			if c.clearOfPlane(f, feet, Vec3{}, minGap) || c.clearOfEdges(f, feet, Vec3{}) {
				continue
			}
			if _, away, gap := c.gap(f, feet); gap < least {
				least = gap
				out = away
			}
		}
		if least == minGap {
			return feet, true
		}
		feet = feet.Add(out.Scale(restGap - least))
	}
	return feet, false
}
