package world

import (
	"math"
	"math/bits"
	"slices"
)

const (
	ledgeLayers = 64
	// ledgeBudget is the most boxes of the map's tree that are looked at in finding the ledges around a player.
	ledgeBudget = 3000
	// A face whose normal has less than uprightY in Y is upright.
	uprightY = 1e-5
)

// ledges bounds how far up and down feet can get. A step takes one tick however short its tread, so heights within
// a step of a ledge cost only the travel to that ledge.
type ledges struct{ up, down heightLayers }

// heightLayers cuts the heights on one side of a player's feet into layers, with the nearest first.
type heightLayers struct {
	thickness, perMetre float64
	// toLedge has, for each layer, the least travel to a ledge that is within a step of it.
	toLedge [ledgeLayers]float64
	// touching has a bit for each layer in which feet may rest on something, or be thrown upwards by it.
	touching uint64
}

// between returns the layers that hold the heights from one to another: from first up to, but not including, end.
func (h *heightLayers) between(from, to float64) (first, end uint) {
	return uint(int(clamp(mul(from, h.perMetre), 0, ledgeLayers))), uint(int(clamp(mul(to, h.perMetre)+1, 0, ledgeLayers)))
}

// adds reports whether anything from one height to another would be news, at some travel away. A ledge is stepped
// to from up to step before it.
func (h *heightLayers) adds(from, to, step, travel float64) bool {
	first, end := h.between(from, to)
	if (1<<end-1<<first)&^h.touching != 0 {
		return true
	}
	first, _ = h.between(from-step, to)
	return slices.ContainsFunc(h.toLedge[first:end], func(known float64) bool { return known > travel })
}

func (h *heightLayers) touch(from, to float64) {
	if first, end := h.between(from, to); first < end {
		h.touching |= 1<<end - 1<<first
	}
}

// A ledge is a face as one side's layers take it. It serves the heights between from and to, after some travel. If it
// slopes, each metre of height past level takes at least perMetre of travel.
type ledge struct{ from, to, travel, level, perMetre float64 }

func (h *heightLayers) add(l ledge) {
	first, end := h.between(l.from, l.to)
	for i := first; i < end; i++ {
		alongSlope := mul(mul(float64(i), h.thickness)-l.level, l.perMetre)
		h.toLedge[i] = min(h.toLedge[i], max(l.travel, alongSlope))
	}
}

// findLedges sets l to the ledges that feet at pos can meet within some travel.
func (g *Game) findLedges(l *ledges, pos Vec3, travel float64) {
	m := &g.rules.Movement
	thickness := mul(travel+g.stepDepth, 2.0/ledgeLayers)
	l.up = heightLayers{thickness: thickness, perMetre: 1 / thickness, touching: 1}
	for i := range ledgeLayers {
		l.up.toLedge[i] = math.Inf(1)
	}
	l.down = l.up

	work := budget(ledgeBudget)
	height := mul(thickness, ledgeLayers) + m.Radius + g.stepDepth
	column := Bounds{pos, pos}.around(travel+m.Radius+m.StepHeight, -height, height)
	isNews := func(b *box) bool {
		if !work.spend() || !b.overlaps(&column) {
			return false
		}
		r := g.restingOn(b, pos)
		return r.up < travel && l.up.adds(r.bottom, r.top, g.stepDepth, r.up) ||
			r.down < travel && l.down.adds(-r.top, -r.bottom, g.stepDepth, r.down)
	}
	for it := range g.level.tree.search(isNews) {
		g.addFace(l, it, pos, travel)
	}
	if work < 0 {
		l.up = heightLayers{thickness: thickness, touching: math.MaxUint64}
		l.down = l.up
	}
}

// A resting bounds where feet can be while they touch something in a box, from where they are now.
type resting struct {
	// bottom and top are heights. up and down are the least travel, for feet that are going that way.
	bottom, top, up, down float64
}

// restingOn allows for feet that hang on an edge, which are up to a radius below it and a radius to its side. On the
// way down, a slanted riser supports them up to a step further from the floor at its foot.
func (g *Game) restingOn(b *box, pos Vec3) resting {
	m := &g.rules.Movement
	across := b.distanceAcross(pos) - m.Radius
	return resting{
		bottom: float64(b.lo[1]) - m.Radius - pos.Y,
		top:    float64(b.hi[1]) + probeDepth - pos.Y,
		up:     max(across, 0),
		down:   max(across-m.StepHeight, 0),
	}
}

// addFace adds one face to the ledges that feet at pos can meet within some travel.
func (g *Game) addFace(l *ledges, it *item, pos Vec3, travel float64) {
	m := &g.rules.Movement
	f := &g.level.faces[it.face]
	r := g.restingOn(&it.box, pos)
	up := ledge{from: r.bottom - g.stepDepth, to: r.top, travel: r.up}
	down := ledge{from: -r.top - g.stepDepth, to: -r.bottom, travel: r.down}
	normalY := math.Abs(f.normal.Y)
	switch {
	case normalY < g.minFloorY:
		// Only the top of a steep face is a ledge, and only the top of an upright one bears on feet at all.
		hanging := r.top - probeDepth - m.Radius
		up.from = hanging - g.stepDepth
		down.to = -hanging
		if normalY < uprightY {
			r.bottom = hanging
		}
	case it.box.lo[1] < it.box.hi[1]:
		// level is the height of the face's plane at pos.
		level := f.A.Sub(pos).Dot(f.normal) / f.normal.Y
		gradient := max(f.normal.flat().Len()/normalY, rounding)
		up.level = level + probeDepth + mul(m.Radius, gradient)
		down.level = m.Radius - level + mul(m.Radius+m.StepHeight, gradient)
		up.perMetre = 1 / gradient
		down.perMetre = up.perMetre
		r.top = min(r.top, up.level+mul(travel, gradient))
		r.bottom = max(r.bottom, -down.level-mul(travel, gradient))
	}
	l.down.touch(-r.top, -r.bottom)
	l.down.add(down)
	if r.up < travel {
		l.up.touch(r.bottom, r.top)
		l.up.add(up)
	}
}

// cross returns how far through the layers feet can get in a journey, whose travel is no more than the layers were
// found for. It is infinite if they can cross them all.
//
// A step can cross a gap of up to maxGap between layers in which feet touch something. Across a wider one they
// fly, and gravity slows them.
func (h *heightLayers) cross(j *journey, maxGap, gravity float64) (height float64) {
	spent := 0.0
	flown := 0.0
	for i, toLedge := range h.toLedge {
		// What lies past the last layer is not known, so a gap ends there.
		gap := mul(float64(min(bits.TrailingZeros64(h.touching>>i), ledgeLayers-i)), h.thickness)
		if gap == 0 {
			flown = 0
		}
		costPerMetre := 1.0
		if flown+gap > maxGap {
			speedSquared := mul(j.fastest, j.fastest) - mul(mul(2, gravity), flown)
			if speedSquared <= 0 {
				return height
			}
			costPerMetre = max(j.slowest/math.Sqrt(speedSquared), 1)
			toLedge = math.Inf(1)
		}
		flown += min(gap, h.thickness)
		after := min(spent+mul(h.thickness, costPerMetre), max(spent, toLedge))
		if after > j.travel {
			return height + (j.travel-spent)/costPerMetre
		}
		spent = after
		height += h.thickness
	}
	return math.Inf(1)
}
