package world

// A point is a position in the plane of a [coplanar].
type point struct{ x, y float64 }

// An edge is a half-plane. The points whose depth is not negative are inside it.
type edge struct{ x, y, offset float64 }

// newEdge returns the edge whose inside is to the left of the line from a to b,
// moved outwards by seamWidth.
func newEdge(a, b point) edge {
	x, y := a.y-b.y, b.x-a.x
	return edge{x, y, mul(seamWidth, Vec3{X: x, Y: y}.Len()) - mul(x, a.x) - mul(y, a.y)}
}

func (e edge) depth(p point) float64 { return mul(e.x, p.x) + mul(e.y, p.y) + e.offset }

const maxCorners = 12

// A polygon is convex, and empty if n is zero.
type polygon struct {
	n       int
	corners [maxCorners]point
}

// rectangle returns the X and Y of b.
func rectangle(b Bounds) polygon {
	return polygon{n: 4, corners: [maxCorners]point{
		{b.Min.X, b.Min.Y}, {b.Max.X, b.Min.Y}, {b.Max.X, b.Max.Y}, {b.Min.X, b.Max.Y},
	}}
}

func (p *polygon) middle() (sum point) {
	for _, c := range p.corners[:p.n] {
		sum = point{sum.x + c.x, sum.y + c.y}
	}
	return point{sum.x / float64(p.n), sum.y / float64(p.n)}
}

// cut moves the part of p that is outside e to piece.
func (p *polygon) cut(e edge, piece *polygon) {
	whole := *p
	p.n = 0
	piece.n = 0
	previous := whole.n - 1
	for i := range whole.n {
		from, to := whole.corners[previous], whole.corners[i]
		previous = i
		before, after := e.depth(from), e.depth(to)
		if (before < 0) != (after < 0) {
			t := before / (before - after)
			on := point{lerp(from.x, to.x, t), lerp(from.y, to.y, t)}
			p.add(on)
			piece.add(on)
		}
		if after < 0 {
			piece.add(to)
		} else {
			p.add(to)
		}
	}
}

// add appends a corner. A polygon overflows only by rounding, when it is a sliver along
// the line of a cut, so the extra corner is safe to drop.
func (p *polygon) add(c point) {
	if p.n < maxCorners {
		p.corners[p.n] = c
		p.n++
	}
}

// has reports whether q is in p, whose corners must run anticlockwise.
func (p *polygon) has(q point) bool {
	from := p.corners[p.n-1]
	for _, to := range p.corners[:p.n] {
		if !(mul(to.x-from.x, q.y-from.y) >= mul(to.y-from.y, q.x-from.x)) {
			return false
		}
		from = to
	}
	return true
}
