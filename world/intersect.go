package world

import "math"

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

// traceCapsule tries the cylinder between a and b, and then the spheres at its ends.
func traceCapsule(r Ray, a, b Vec3, radius float64) float64 {
	axis := b.Sub(a)
	from := r.Origin.Sub(a)
	across := r.Dir.Cross(axis)
	acrossSquared := across.Dot(across)
	apart := from.Dot(across) // the distance between the two lines, times the length of across
	// Most rays pass the whole line of the axis at more than the radius.
	depth := mul(mul(radius, radius), acrossSquared) - mul(apart, apart)
	if depth < 0 {
		return missed
	}
	axisSquared := axis.Dot(axis)
	if s := from.Dot(axis); s > 0 && s < axisSquared {
		if off := from.Sub(axis.Scale(s / axisSquared)); off.Dot(off) <= mul(radius, radius) {
			return 0 // the ray starts inside the cylinder
		}
	}
	if acrossSquared > mul(1e-18, axisSquared) { // the ray is not parallel to the axis
		t := (-from.Cross(axis).Dot(across) - math.Sqrt(mul(depth, axisSquared))) / acrossSquared
		if s := from.Add(r.Dir.Scale(t)).Dot(axis); t >= 0 && s >= 0 && s <= axisSquared {
			return t
		}
	}
	return min(traceSphere(r, a, radius), traceSphere(r, b, radius))
}

// traceBox takes a box that is centred on the origin and aligned with the axes.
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
		enter = max(enter, min(near, far))
		leave = min(leave, max(near, far))
	}
	if enter > leave {
		return missed
	}
	return enter
}

// segmentGap returns the distance between the first length metres of r and the segment from a to b.
func segmentGap(r Ray, length float64, a, b Vec3) float64 {
	p, q := closestOnSegments(r.Origin, r.Dir.Scale(length), a, b.Sub(a))
	return p.Sub(q).Len()
}

// boxGap returns the distance between the first length metres of r and a box as in
// traceBox. A segment outside a box is nearest to the box at one of the segment's ends
// or at one of the box's twelve edges.
func boxGap(r Ray, length float64, half Vec3) float64 {
	outside := func(p Vec3) float64 {
		return Vec3{max(math.Abs(p.X)-half.X, 0), max(math.Abs(p.Y)-half.Y, 0), max(math.Abs(p.Z)-half.Z, 0)}.Len()
	}
	gap := min(outside(r.Origin), outside(r.At(length)))
	for _, edge := range boxEdges(half) {
		gap = min(gap, segmentGap(r, length, edge[0], edge[1]))
	}
	return gap
}

// closestOnSegments returns the nearest points of the segments p + s*u and
// q + t*v, where s and t run from 0 to 1. The vector u is not zero.
func closestOnSegments(p, u, q, v Vec3) (onFirst, onSecond Vec3) {
	w := p.Sub(q)
	uu, uv, vv := u.Dot(u), u.Dot(v), v.Dot(v)
	uw, vw := u.Dot(w), v.Dot(w)
	var s, t float64
	if skew := mul(uu, vv) - mul(uv, uv); skew > 0 {
		s = clamp((mul(uv, vw)-mul(vv, uw))/skew, 0, 1)
	}
	if vv > 0 {
		t = clamp((mul(uv, s)+vw)/vv, 0, 1)
	}
	s = clamp((mul(uv, t)-uw)/uu, 0, 1)
	return p.Add(u.Scale(s)), q.Add(v.Scale(t))
}

// closestOnSegment returns the point between a and b that is nearest to p.
func closestOnSegment(p, a, b Vec3) Vec3 {
	axis := b.Sub(a)
	if squared := axis.Dot(axis); squared > 0 {
		return a.Add(axis.Scale(clamp(p.Sub(a).Dot(axis)/squared, 0, 1)))
	}
	return a
}

// closestOnSphere returns the point of a solid sphere that is nearest to p.
func closestOnSphere(p, center Vec3, radius float64) Vec3 {
	out := p.Sub(center)
	if distance := out.Len(); distance > radius {
		return center.Add(out.Scale(radius / distance))
	}
	return p
}

// sweepBox is traceBox for a sphere. The sphere's centre meets the box with rounded edges: the union of the box
// widened along each axis in turn, and a capsule on each edge.
func sweepBox(r Ray, half Vec3, radius float64) float64 {
	if traceBox(r, half.Add(Vec3{radius, radius, radius})) == missed {
		return missed
	}
	distance := min(traceBox(r, half.Add(Vec3{X: radius})), traceBox(r, half.Add(Vec3{Y: radius})), traceBox(r, half.Add(Vec3{Z: radius})))
	for _, edge := range boxEdges(half) {
		distance = min(distance, traceCapsule(r, edge[0], edge[1], radius))
	}
	return distance
}

// boxEdges returns the two ends of each edge of a box as in traceBox.
func boxEdges(half Vec3) (edges [12][2]Vec3) {
	for i, s := range [4][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		x, y, z := mul(s[0], half.X), mul(s[1], half.Y), mul(s[1], half.Z)
		edges[3*i] = [2]Vec3{{x, y, -half.Z}, {x, y, half.Z}}
		edges[3*i+1] = [2]Vec3{{x, -half.Y, z}, {x, half.Y, z}}
		edges[3*i+2] = [2]Vec3{{-half.X, mul(s[0], half.Y), z}, {half.X, mul(s[0], half.Y), z}}
	}
	return edges
}
