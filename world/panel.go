package world

import "math"

// A panel is a rectangle that faces of a map cover without a gap. At least two of its sides lie along an axis, as
// those of a floor, an upright wall or a straight ramp do.
type panel struct {
	// low and high are the corners of the box around it.
	low, high [3]float64
	// Its plane is the points p with normal·p = offset.
	normal Vec3
	offset float64
	// from and to are opposite corners.
	from, to [3]float64
	// sideAlong tells for each axis whether the panel has sides along it.
	sideAlong [3]bool
	area      float64
}

// newPanel returns a rectangle of a plane as a panel.
func newPanel(plane *coplanar, rect Bounds) panel {
	// Panels that meet must overlap, or rounding would leave lines between them.
	rect = rect.padded(seamWidth / 2)
	from := plane.global(point{rect.Min.X, rect.Min.Y})
	to := plane.global(point{rect.Max.X, rect.Max.Y})
	box := Bounds{from, from}.with(to)
	size := rect.Max.Sub(rect.Min)
	return panel{
		low: box.Min.axes(), high: box.Max.axes(), from: from.axes(), to: to.axes(),
		normal: plane.z, offset: plane.offset,
		sideAlong: [3]bool{plane.z.X == 0, plane.z.Y == 0, plane.z.Z == 0},
		area:      mul(size.X, size.Y),
	}
}

// facing returns the axis that p is perpendicular to, or false if there is none.
func (p *panel) facing() (axis int, found bool) {
	for axis := range 3 {
		if p.low[axis] == p.high[axis] {
			return axis, true
		}
	}
	return 0, false
}

// mayStop is a quick test of whether the line through a point along some way may meet p.
func (p *panel) mayStop(from, way *Vec3) bool {
	t := (p.offset - from.Dot(p.normal)) / way.Dot(p.normal)
	x, y, z := from.X+mul(way.X, t), from.Y+mul(way.Y, t), from.Z+mul(way.Z, t)
	// Each product is positive if the point is outside. One branch on their sum costs less than one on each.
	outside := func(at float64, axis int) float64 {
		product := mul(at-p.low[axis], at-p.high[axis])
		return product + math.Abs(product)
	}
	return outside(x, 0)+outside(y, 1)+outside(z, 2) < 1e-9
}

// separates reports whether p is perpendicular to an axis, and by itself stops every line between two boxes.
func (p *panel) separates(a, b *Bounds) bool {
	axis, found := p.facing()
	at := p.low[axis]
	aMin, aMax, bMin, bMax := a.Min.axes(), a.Max.axes(), b.Min.axes(), b.Max.axes()
	between := aMax[axis] < at && at < bMin[axis] || bMax[axis] < at && at < aMin[axis]
	if !found || !between {
		return false
	}
	// As in [section], the lines cross the plane between these two fractions of their way.
	first := (at - aMax[axis]) / (bMax[axis] - aMax[axis])
	last := (at - aMin[axis]) / (bMin[axis] - aMin[axis])
	for i := range 3 {
		if i == axis {
			continue
		}
		below := lerp(aMin[i], bMin[i], first) < p.low[i] || lerp(aMin[i], bMin[i], last) < p.low[i]
		if below || lerp(aMax[i], bMax[i], first) > p.high[i] || lerp(aMax[i], bMax[i], last) > p.high[i] {
			return false
		}
	}
	return true
}
