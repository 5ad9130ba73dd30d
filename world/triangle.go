package world

import "math"

// A Triangle is a piece of a level's surface. Both of its sides are solid. Its front is the side from which its
// corners run anticlockwise, and should face away from the inside of a wall. Only [Map.Walls] and
// [Map.OffSurface] tell the two apart.
type Triangle struct{ A, B, C Vec3 }

// face is a triangle with its unit normal.
type face struct {
	Triangle
	normal Vec3
}

// seamOverlap widens each triangle by this share of its size, so that rounding
// lets no ray slip between two that share an edge.
const seamOverlap = 1e-9

// trace returns the distance at which r meets f, by the Möller-Trumbore method.
func (f *face) trace(r Ray) (float64, bool) {
	ab, ac := f.B.Sub(f.A), f.C.Sub(f.A)
	p := r.Dir.Cross(ac)
	det := ab.Dot(p)
	if math.Abs(det) < 1e-14 {
		return 0, false
	}
	from := r.Origin.Sub(f.A)
	u := from.Dot(p) / det
	if u < -seamOverlap || u > 1+seamOverlap {
		return 0, false
	}
	q := from.Cross(ab)
	if v := r.Dir.Dot(q) / det; v < -seamOverlap || u+v > 1+seamOverlap {
		return 0, false
	}
	distance := ac.Dot(q) / det
	return distance, distance >= 0
}

// covers reports whether p lies straight in front of or behind f.
func (f *face) covers(p Vec3) bool {
	return f.B.Sub(f.A).Cross(p.Sub(f.A)).Dot(f.normal) >= 0 &&
		f.C.Sub(f.B).Cross(p.Sub(f.B)).Dot(f.normal) >= 0 &&
		f.A.Sub(f.C).Cross(p.Sub(f.C)).Dot(f.normal) >= 0
}

// heights returns the signed distances from f's plane to the two ends of the
// upright segment that starts at base.
func (f *face) heights(base Vec3, length float64) (low, high float64) {
	low = base.Sub(f.A).Dot(f.normal)
	return low, low + mul(length, f.normal.Y)
}

// nearest returns the point of f that is nearest to the upright segment that
// starts at base, its distance, and the unit vector from it to the segment.
func (f *face) nearest(base Vec3, length float64) (point, away Vec3, distance float64) {
	low, high := f.heights(base, length)
	// end is the point of the segment that is nearest to f's plane.
	end := base
	height := low
	switch {
	case mul(low, high) < 0:
		end = base.raised(mul(length, low/(low-high)))
		height = 0
	case math.Abs(high) < math.Abs(low):
		end = base.raised(length)
		height = high
	}
	side := f.normal
	if low+high < 0 {
		side = side.Scale(-1)
	}
	if f.covers(end) {
		return end.Sub(f.normal.Scale(height)), side, math.Abs(height)
	}

	// Otherwise the nearest point is on an edge of f, or lies under an end of the segment.
	var gap Vec3
	best := math.Inf(1)
	consider := func(onSegment, onFace Vec3) {
		if d := onSegment.Sub(onFace); d.Dot(d) < best {
			point = onFace
			gap = d
			best = d.Dot(d)
		}
	}
	up := Vec3{Y: length}
	consider(closestOnSegments(base, up, f.A, f.B.Sub(f.A)))
	consider(closestOnSegments(base, up, f.B, f.C.Sub(f.B)))
	consider(closestOnSegments(base, up, f.C, f.A.Sub(f.C)))
	if f.covers(base) {
		consider(base, base.Sub(f.normal.Scale(low)))
	}
	if top := base.raised(length); f.covers(top) {
		consider(top, top.Sub(f.normal.Scale(high)))
	}
	if best == 0 {
		return point, side, 0
	}
	return point, gap.Unit(), math.Sqrt(best)
}

// closest returns the point of f that is nearest to p.
func (f *face) closest(p Vec3) Vec3 {
	if f.covers(p) {
		return p.Sub(f.normal.Scale(p.Sub(f.A).Dot(f.normal)))
	}
	return f.closestOnEdge(p)
}

// closestOnEdge returns the point of f's three edges that is nearest to p.
func (f *face) closestOnEdge(p Vec3) Vec3 {
	best := closestOnSegment(p, f.A, f.B)
	for _, other := range [...]Vec3{closestOnSegment(p, f.B, f.C), closestOnSegment(p, f.C, f.A)} {
		if other.Sub(p).Len() < best.Sub(p).Len() {
			best = other
		}
	}
	return best
}

// sweep returns how far a sphere goes along r before it touches f. It must not touch f at its start.
func (f *face) sweep(r Ray, radius float64) (distance float64, hit bool) {
	height := r.Origin.Sub(f.A).Dot(f.normal)
	closing := -r.Dir.Dot(f.normal)
	if height < 0 {
		height = -height
		closing = -closing
	}
	if height >= radius {
		if closing <= 0 {
			return 0, false
		}
		if distance := (height - radius) / closing; f.covers(r.At(distance)) {
			return distance, true
		}
	}
	distance = min(traceCapsule(r, f.A, f.B, radius), traceCapsule(r, f.B, f.C, radius), traceCapsule(r, f.C, f.A, radius))
	return distance, distance != missed
}
