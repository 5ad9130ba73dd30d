package world

import "math"

// shrinkToWalls shrinks reach, which holds feet that start at pos, to the walls, floor
// and ceiling that they cannot pass. It also returns the height of that ceiling,
// which is infinite if there is none.
//
// Each side starts at the nearest surface that is perpendicular to it, and moves out to
// the next surface for as long as it has a gap. Once every side is closed or at the end of
// reach, the centre of the capsule's lower end has no way out. panels may be nil: see [walls].
func (g *Game) shrinkToWalls(pos Vec3, reach Bounds, panels *panelSet) (feet Bounds, ceiling float64) {
	m := &g.rules.Movement
	radius := m.Radius - restGap
	start := pos.raised(m.Radius)
	limit := reach.around(0, m.Radius, m.Radius)
	w := walls{level: g.level, work: wallBudget, panels: panels}
	if panels != nil {
		w.gather(limit.around(m.Radius, -m.Radius, m.Height))
	}
	var sides [6]struct {
		// out is the axis that points out of the box through this side.
		out Vec3
		// Along out, the centre of the capsule's lower end stops at end, or clearance short of wall.
		end, clearance, wall float64
	}
	for i, out := range [...]Vec3{{X: -1}, {Y: -1}, {Z: -1}, {X: 1}, {Y: 1}, {Z: 1}} {
		s := &sides[i]
		s.out = out
		s.clearance = radius
		if out.Y > 0 {
			s.clearance += m.CrouchHeight - mul(2, m.Radius)
		}
		_, s.end = limit.span(out)
		s.wall = w.next(start, i%3, out, start.Dot(out), s.end+m.Height)
	}
	stop := func(i int) float64 { return min(sides[i].end, sides[i].wall-sides[i].clearance) }

	var inside Bounds
	closed := false
	for !closed {
		closed = true
		inside = Bounds{Vec3{-stop(0), -stop(1), -stop(2)}, Vec3{stop(3), stop(4), stop(5)}}.with(start)
		for i := range sides {
			s := &sides[i]
			if finite(s.wall) && !w.closes(inside, i%3, s.out, s.wall) {
				s.wall = w.next(start, i%3, s.out, s.wall, s.end+m.Height)
				closed = false
			}
		}
	}
	const top = 4 // the side whose out is +Y
	return inside.around(0, -m.Radius, -m.Radius), sides[top].wall
}

// nextWall finds the faces that are perpendicular to the axis out and may lie on the line
// through p. It returns the least of their positions along out that is between from
// and to, or else infinity.
func (m *Map) nextWall(p, out Vec3, from, to float64) float64 {
	next := math.Inf(1)
	line := Bounds{p, p}.with(p.Add(out.Scale(to - p.Dot(out))))
	for it := range m.tree.search(func(b *box) bool { return b.overlaps(&line) }) {
		f := &m.faces[it.face]
		if at := f.A.Dot(out); at > from && at == f.B.Dot(out) && at == f.C.Dot(out) {
			next = min(next, at)
		}
	}
	return next
}

// walls finds the surfaces around a player that are perpendicular to an axis. It looks among the panels near them or,
// if it has none, among all faces. That is slower, and finds clips and small faces too.
type walls struct {
	level  *Map
	work   budget
	panels *panelSet
	// near has, for each axis, up to len(near[0]) panels that are perpendicular to it, and counts says how many.
	near   [3][24]*panel
	counts [3]int
}

// gather finds the largest panels that may overlap a box.
func (w *walls) gather(around Bounds) {
	var found panelBits
	from, to := around.Min.axes(), around.Max.axes()
	w.panels.mark(&found, &from, &to)
	for i := range w.panels.each(&found) {
		p := &w.panels.panels[i]
		if axis, found := p.facing(); found && w.counts[axis] < len(w.near[axis]) {
			w.near[axis][w.counts[axis]] = p
			w.counts[axis]++
		}
	}
}

// next is [Map.nextWall]. axis is the index of the one that out is along.
func (w *walls) next(p Vec3, axis int, out Vec3, from, to float64) float64 {
	if w.panels == nil {
		return w.level.nextWall(p, out, from, to)
	}
	next := math.Inf(1)
	for _, panel := range w.near[axis][:w.counts[axis]] {
		if at := mul(panel.from[axis], out.axes()[axis]); at > from && at <= to && at < next {
			next = at
		}
	}
	return next
}

// closes reports whether the plane at a position along out is covered wherever it faces a box.
func (w *walls) closes(inside Bounds, axis int, out Vec3, at float64) bool {
	if w.panels == nil {
		plane := newCoplanar(&w.level.tree, w.level.faces, out, at)
		return plane.coversRectangle(plane.local(inside), &w.work)
	}
	least, most := inside.Min.axes(), inside.Max.axes()
	spans := func(p *panel, axis int) bool { return p.low[axis] <= least[axis] && p.high[axis] >= most[axis] }
	for _, p := range w.near[axis][:w.counts[axis]] {
		if mul(p.from[axis], out.axes()[axis]) == at && spans(p, (axis+1)%3) && spans(p, (axis+2)%3) {
			return true
		}
	}
	return false
}
