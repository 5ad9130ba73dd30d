package world

import "math"

// A shadow is some of the lines that a panel stops: those within two limits on one axis across, and within four
// on the other.
type shadow struct {
	// k is the first of those axes. On it the panel is seen edge-on, as a segment.
	k      int
	limits [6]limit
	// cuts has a bit for each limit that some of a beam is outside. share estimates how much of it is within them all.
	cuts  uint8
	share float64
}

// A limit holds the lines that at t are above c if side is 1, or below c if it is -1.
type limit struct{ t, c, side float64 }

func (l limit) edge() edge { return edge{mul(l.side, 1-l.t), mul(l.side, l.t), mul(l.side, -l.c)} }

// A segment is a panel seen edge-on in a shaft, with t0 no greater than t1.
type segment struct{ t0, c0, t1, c1 float64 }

// trim drops the parts that are before first or after last. Some part must be between them.
func (g *segment) trim(first, last float64) {
	if g.t0 < first {
		g.c0 = lerp(g.c0, g.c1, (first-g.t0)/(g.t1-g.t0))
		g.t0 = first
	}
	if g.t1 > last {
		g.c1 = lerp(g.c1, g.c0, (g.t1-last)/(g.t1-g.t0))
		g.t1 = last
	}
}

// clears reports whether a box is wholly above the segment's line if side is 1, or wholly below it if side is -1.
func (g *segment) clears(o *outline, side float64) bool {
	dt, dc := g.t1-g.t0, g.c1-g.c0
	return mul(side, mul(o.at-g.c0, dt)-mul(o.t-g.t0, dc)) > mul(o.half, dt)+mul(o.halfT, math.Abs(dc))
}

// crossings returns the range of t in which those lines of p cross the segment that come from one side.
func (g *segment) crossings(p *polygon, side float64) (first, last float64) {
	if g.t0 == g.t1 {
		return g.t0, g.t1
	}
	first, last = g.t1, g.t0
	for _, line := range p.corners[:p.n] {
		before := mul(side, line.at(g.t0)-g.c0)
		after := mul(side, line.at(g.t1)-g.c1)
		switch {
		case before <= 0 && after >= 0: // it comes from the other side, so the lines near it may cross anywhere
			return g.t0, g.t1
		case before <= 0:
			first = g.t0
		case after >= 0:
			last = g.t1
		default:
			t := lerp(g.t0, g.t1, before/(before-after))
			first = min(first, t)
			last = max(last, t)
		}
	}
	return first, last
}

// cast sets out to a shadow of p that holds one line of a beam. It reports false if p does not stop that line.
func (s *shaft) cast(p *panel, lines beam, line *[2]point, out *shadow) bool {
	// The panel is seen edge-on along its sides.
	k := 0
	if !p.sideAlong[s.across[1]] {
		k = 1
	}
	if !p.sideAlong[s.across[1-k]] {
		return false
	}
	g := segment{
		mul(p.from[s.along]-s.start, s.scale), p.from[s.across[k]],
		mul(p.to[s.along]-s.start, s.scale), p.to[s.across[k]],
	}
	if g.t0 > g.t1 {
		g = segment{g.t1, g.c1, g.t0, g.c0}
	}
	before, after := line[k].at(g.t0)-g.c0, line[k].at(g.t1)-g.c1
	if mul(before, after) >= 0 {
		return false
	}
	side := math.Copysign(1, before)
	t := lerp(g.t0, g.t1, before/(before-after))
	low, high := p.low[s.across[1-k]], p.high[s.across[1-k]]
	other := line[1-k]
	first, last := s.between(&g, k, side)
	// Beside a region, the crossing is between the two if it is so on the other axis.
	if t <= first || t >= last {
		gapLow, gapHigh := s.gap(1 - k)
		low = max(low, gapLow)
		high = min(high, gapHigh)
		first = -s.ends[k][0].halfT
		last = 1 + s.ends[k][1].halfT
	}
	at := other.at(t)
	if at <= low || at >= high || t <= first || t >= last {
		return false
	}
	// On the other axis the line must be within the panel all along the segment, with some room for its neighbours.
	const room = 0.75
	if slope := other.y - other.x; slope != 0 && g.t0 < g.t1 {
		toLow, toHigh := mul(room, low-at)/slope, mul(room, high-at)/slope
		first = max(first, t+min(toLow, toHigh))
		last = min(last, t+max(toLow, toHigh))
	}
	g.trim(first, last)

	first, last = g.crossings(lines[k], side)
	out.k = k
	out.limits = [6]limit{
		{g.t0, g.c0, side}, {g.t1, g.c1, -side},
		{first, low, 1}, {first, high, -1}, {last, low, 1}, {last, high, -1},
	}
	out.measure(lines)
	return true
}

// castStrays sets out to lines that miss one of the shaft's boxes, if one line of a beam does. A beam starts with some
// of those, and they need no panel.
func (s *shaft) castStrays(lines beam, line *[2]point, out *shadow) bool {
	for k := range s.ends {
		for end := range s.ends[k] {
			o := &s.ends[k][end]
			first, last := o.t-o.halfT, o.t+o.halfT
			before, after := line[k].at(first)-o.at, line[k].at(last)-o.at
			side := math.Copysign(1, before)
			if half := o.half + rounding; mul(side, before) <= half || mul(side, after) <= half {
				continue
			}
			c := o.at + mul(side, o.half+rounding)
			none := limit{c: -math.MaxFloat32, side: 1}
			out.k = k
			out.limits = [6]limit{{first, c, side}, {last, c, side}, none, none, none, none}
			out.measure(lines)
			return true
		}
	}
	return false
}

// axisOf returns the axis across that the limit with an index is on.
func (sh *shadow) axisOf(i int) int {
	if i < 2 {
		return sh.k
	}
	return 1 - sh.k
}

// measure sets cuts and share.
func (sh *shadow) measure(lines beam) {
	sh.cuts = 0
	sh.share = 1
	count := len(sh.limits)
	if sh.limits[4].t == sh.limits[2].t {
		count = 4
	}
	var least, most float64
	for i, l := range sh.limits[:count] {
		if i%2 == 0 || l.t != sh.limits[i-1].t {
			least, most = lines[sh.axisOf(i)].rangeAt(l.t)
		}
		outside := l.c - least
		if l.side < 0 {
			outside = most - l.c
		}
		if outside > 0 {
			sh.cuts |= 1 << i
			sh.share = mul(sh.share, 1-outside/(most-least))
		}
	}
}

// between returns the range of t in which a line that crosses a segment from one side is surely past the shaft's first
// region, and short of its second.
func (s *shaft) between(g *segment, k int, side float64) (first, last float64) {
	a, b := &s.ends[k][0], &s.ends[k][1]
	first, last = a.halfT, 1-b.halfT
	if g.t0 < first && g.clears(a, side) {
		first = -a.halfT
	}
	if g.t1 > last && g.clears(b, -side) {
		last = 1 + b.halfT
	}
	return first, last
}

// gap returns the positions on an axis across that are between the shaft's two boxes. If those overlap on it, low is
// no less than high.
func (s *shaft) gap(k int) (low, high float64) {
	a, b := &s.ends[k][0], &s.ends[k][1]
	if a.at > b.at {
		a, b = b, a
	}
	return a.at + a.half, b.at - b.half
}
