package world

import "math"

// A region holds an eye or some hitboxes. It is the part of a box that is within an upright cylinder.
type region struct {
	Bounds
	axis   Vec3
	radius float64
}

func (r region) grown(by float64) region { return region{r.padded(by), r.axis, r.radius + by} }

// A shaft is the lines from one region to another. It has its own coordinates: t, which runs from 0 at the
// middle of the first to 1 at the middle of the second along the axis on which they are furthest apart, and the
// other two axes of the world, which are across it.
//
// On each axis across, a line is a [point]: its positions on that axis at t = 0 and at t = 1. The lines that pass on
// one side of a panel's side are then those inside an [edge], so cutting polygons cuts sets of lines.
type shaft struct {
	along  int
	across [2]int
	// start is the position of t = 0 along the shaft, length that of t = 1 less start, and scale one over length.
	start, length, scale float64
	// ends has the two boxes, as each axis across has them.
	ends [2][2]outline
}

// An outline is a box of a shaft, in t and on one axis across.
type outline struct{ t, halfT, at, half float64 }

// A beam is some of a shaft's lines: those that are within a polygon for each axis across.
type beam [2]*polygon

// at returns where a line is at t.
func (p point) at(t float64) float64 { return lerp(p.x, p.y, t) }

// span sets s to the shaft from a to b, and lines to its whole beam. It reports false if the two are too near.
func (s *shaft) span(a, b *region, lines beam) bool {
	const minGap = 0.05
	middles := [2][3]float64{a.centre().axes(), b.centre().axes()}
	halves := [2][3]float64{a.Max.Sub(a.Min).Scale(0.5).axes(), b.Max.Sub(b.Min).Scale(0.5).axes()}
	widest := 0.0
	for i := range 3 {
		if gap := math.Abs(middles[1][i]-middles[0][i]) - halves[0][i] - halves[1][i]; gap > widest {
			widest = gap
			s.along = i
		}
	}
	if widest < minGap {
		return false
	}
	s.across = [3][2]int{{2, 1}, {0, 2}, {0, 1}}[s.along]
	s.start = middles[0][s.along]
	s.length = middles[1][s.along] - s.start
	s.scale = 1 / s.length
	for k, axis := range s.across {
		for end := range 2 {
			s.ends[k][end] = outline{float64(end), mul(halves[end][s.along], math.Abs(s.scale)), middles[end][axis], halves[end][axis]}
		}
		if !s.fill(lines[k], k, [2]*region{a, b}) {
			return false
		}
	}
	return true
}

// fill sets p to a polygon that holds every line of the shaft, on one axis across. It reports false if the
// regions are too near for that.
//
// A line meets a region if it passes the middle within some distance, which is a convex function of the line's slope.
// Between the least slope and the greatest, the function's chord is no less, and that makes two edges.
func (s *shaft) fill(p *polygon, k int, regions [2]*region) bool {
	a, b := &s.ends[k][0], &s.ends[k][1]
	near, far := 1/(1-a.halfT-b.halfT), 1/(1+a.halfT+b.halfT)
	least := b.at - a.at - a.half - b.half
	most := b.at - a.at + a.half + b.half
	least = min(mul(least, near), mul(least, far))
	most = max(mul(most, near), mul(most, far)) + rounding

	// A line whose slope is m passes the t of each end within base + gain*m of its position at.
	var ends [2]struct{ t, at, base, gain float64 }
	for i, r := range regions {
		o, e := &s.ends[k][i], &ends[i]
		e.t = o.t
		e.at = o.at
		first := o.half + mul(o.halfT, math.Abs(least))
		last := o.half + mul(o.halfT, math.Abs(most))
		if k == 0 && s.along != 1 {
			roundFirst := mul(r.radius, Vec3{X: 1, Y: mul(least, s.scale)}.Len())
			roundLast := mul(r.radius, Vec3{X: 1, Y: mul(most, s.scale)}.Len())
			if roundFirst+roundLast < first+last {
				axis := r.axis.axes()
				e.t = mul(axis[s.along]-s.start, s.scale)
				e.at = axis[s.across[0]]
				first, last = roundFirst, roundLast
			}
		}
		e.gain = (last - first) / (most - least)
		e.base = first - mul(e.gain, least)
	}
	p.n = 4
	for i, sides := range [4][2]float64{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}} {
		t0, c0 := ends[0].t-mul(sides[0], ends[0].gain), ends[0].at+mul(sides[0], ends[0].base)
		t1, c1 := ends[1].t-mul(sides[1], ends[1].gain), ends[1].at+mul(sides[1], ends[1].base)
		slope := (c1 - c0) / (t1 - t0)
		twisted := ends[0].base+mul(ends[0].gain, slope) < 0 || ends[1].base+mul(ends[1].gain, slope) < 0
		if t1-t0 < rounding || twisted {
			return false
		}
		p.corners[i] = point{c0 - mul(slope, t0), c0 + mul(slope, 1-t0)}
	}
	return true
}

// endsOf returns where a line is in the world at the two ends of the shaft.
func (s *shaft) endsOf(line *[2]point) (from, to Vec3) {
	pointAt := func(t float64) Vec3 {
		var at [3]float64
		at[s.along] = s.start + mul(t, s.length)
		at[s.across[0]] = line[0].at(t)
		at[s.across[1]] = line[1].at(t)
		return Vec3{at[0], at[1], at[2]}
	}
	return pointAt(-s.ends[0][0].halfT), pointAt(1 + s.ends[0][1].halfT)
}

// holds reports whether the line between two points is one of a beam's, and reaches from t = 0 to t = 1.
func (s *shaft) holds(lines beam, line *[2]bakedPoint) bool {
	from, to := line[0].axes(), line[1].axes()
	perMetre := 1 / (to[s.along] - from[s.along])
	start := mul(s.start-from[s.along], perMetre)
	end := start + mul(s.length, perMetre)
	if !(start >= 0 && end <= 1) {
		return false
	}
	for k, axis := range s.across {
		if !lines[k].has(point{lerp(from[axis], to[axis], start), lerp(from[axis], to[axis], end)}) {
			return false
		}
	}
	return true
}

// rangeAt returns the least and the greatest position at t of the lines in p.
func (p *polygon) rangeAt(t float64) (least, most float64) {
	least = p.corners[0].at(t)
	most = least
	for _, line := range p.corners[1:p.n] {
		at := line.at(t)
		least = min(least, at)
		most = max(most, at)
	}
	return least, most
}
