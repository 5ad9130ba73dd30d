package world

import (
	"cmp"
	"math"
	"slices"
	"sync"
	"sync/atomic"
)

// A panelSet is the large panels of a map. They overlap, since each is as large as it can be.
type panelSet struct {
	panelIndex
	// steps is how many it took to find them.
	steps int
}

// The limits on finding panels, which bound its time and memory on any map.
const (
	// A panel grows from a seed, which is one of the maxSeeds largest faces, and has at least minSeedArea square metres.
	maxSeeds    = 16384
	minSeedArea = 0.5
	// A panel of less than minPanelArea square metres is dropped.
	minPanelArea = 4
	maxPanels    = 8192
	// growthBudget is the most searches of the map for one panel.
	growthBudget = 600
	// One step looks at facesInStep faces, or makes about searchesInStep searches of the map.
	facesInStep    = 16384
	searchesInStep = 3000
	// comparisonsInSearch is how many panels are compared with a new one in the time of a search.
	comparisonsInSearch = 32
)

// A panelFinder finds the panels of one map in short steps, which any of the map's users may take. None of them
// ever waits for another.
type panelFinder struct {
	found atomic.Pointer[panelSet]

	mu sync.Mutex
	// Guarded by mu.
	progress panelProgress
}

type panelProgress struct {
	steps int
	// scanned counts the faces that have been looked at. Those up to smallest in area cannot become seeds.
	scanned  int
	smallest float64
	// seeds has those that are still to grow. Once every face is scanned, the largest is first.
	seeds   []seed
	panels  []panel
	byPlane map[planeKey][]grown
}

type seed struct {
	face int32
	area float64
}

// A planeKey is a plane's normal and offset, rounded.
type planeKey [4]int32

// A grown is a panel in its plane's coordinates, with the axis along which it grew first.
type grown struct {
	Bounds
	firstAxis int
}

// step does a bounded part of the work, unless another goroutine is doing so. It returns nil until all is done.
func (f *panelFinder) step(m *Map) *panelSet {
	if f.found.Load() != nil || !f.mu.TryLock() {
		return f.found.Load()
	}
	defer f.mu.Unlock()
	p := &f.progress
	p.steps++
	switch {
	case f.found.Load() != nil:
	case p.scanned < m.numSolid:
		p.scan(m)
	case len(p.seeds) > 0 && len(p.panels) < maxPanels:
		p.growSome(m)
	default:
		f.found.Store(p.index())
		*p = panelProgress{}
	}
	return f.found.Load()
}

// scan looks for seeds among the next faces.
func (p *panelProgress) scan(m *Map) {
	for end := min(p.scanned+facesInStep, m.numSolid); p.scanned < end; p.scanned++ {
		f := &m.faces[p.scanned]
		if n := squared(f.normal); n.X != 0 && n.Y != 0 && n.Z != 0 {
			continue
		}
		area := mul(f.B.Sub(f.A).Cross(f.C.Sub(f.A)).Len(), 0.5)
		if area >= minSeedArea && area > p.smallest {
			p.seeds = append(p.seeds, seed{int32(p.scanned), area})
		}
	}
	if len(p.seeds) > maxSeeds || p.scanned == m.numSolid {
		slices.SortFunc(p.seeds, func(a, b seed) int { return cmp.Or(cmp.Compare(b.area, a.area), cmp.Compare(a.face, b.face)) })
	}
	if len(p.seeds) > maxSeeds {
		p.seeds = p.seeds[:maxSeeds]
		p.smallest = p.seeds[maxSeeds-1].area
	}
}

// growSome grows the next seeds into panels.
func (p *panelProgress) growSome(m *Map) {
	if p.byPlane == nil {
		p.byPlane = map[planeKey][]grown{}
	}
	for searches := 0; searches < searchesInStep && len(p.seeds) > 0; p.seeds = p.seeds[1:] {
		f := &m.faces[p.seeds[0].face]
		plane, key := m.planeOf(f)
		for firstAxis := range 2 {
			work := budget(growthBudget)
			p.grow(&plane, key, f, firstAxis, &work)
			searches += 1 + growthBudget - int(work) + len(p.byPlane[key])/comparisonsInSearch
		}
	}
}

// squared returns a normal without the tilt from an axis that rounding may have given it.
func squared(normal Vec3) Vec3 {
	part := func(x float64) float64 {
		if math.Abs(x) < 1e-6 {
			return 0
		}
		return x
	}
	return Vec3{part(normal.X), part(normal.Y), part(normal.Z)}
}

// planeOf returns the plane of a face, whichever way the face is turned.
func (m *Map) planeOf(f *face) (coplanar, planeKey) {
	normal := squared(f.normal).Unit()
	if cmp.Or(normal.X, normal.Z, normal.Y) < 0 {
		normal = normal.Scale(-1)
	}
	offset := f.A.Dot(normal)
	round := func(x float64) int32 { return int32(math.Round(mul(x, 1000))) }
	key := planeKey{round(normal.X), round(normal.Y), round(normal.Z), round(offset)}
	return newCoplanar(&m.tree, m.faces[:m.numSolid], normal, offset), key
}

// grow adds the panel that grows from a face, along one of its plane's axes and then along the other. It adds none if
// the face is within one that grew in that way.
func (p *panelProgress) grow(plane *coplanar, key planeKey, f *face, firstAxis int, work *budget) {
	a, b, c := plane.flatten(f.A), plane.flatten(f.B), plane.flatten(f.C)
	rect := Bounds{a, a}.with(b).with(c)
	known := p.byPlane[key]
	if slices.ContainsFunc(known, func(g grown) bool { return g.firstAxis == firstAxis && g.padded(seamWidth).holds(rect) }) {
		return
	}
	if !plane.coversRectangle(rect, work) {
		middle := a.Add(b).Add(c).Scale(1.0 / 3)
		rect = Bounds{middle.Lerp(rect.Min, 0.25), middle.Lerp(rect.Max, 0.25)}
		if !plane.coversRectangle(rect, work) {
			return
		}
	}
	for _, axis := range [...]int{firstAxis, 1 - firstAxis} {
		out := [...]Vec3{{X: 1}, {Y: 1}}[axis]
		rect = plane.extend(rect, out, work)
		rect = plane.extend(rect, out.Scale(-1), work)
	}
	size := rect.Max.Sub(rect.Min)
	if mul(size.X, size.Y) < minPanelArea || len(p.panels) == maxPanels {
		return
	}
	p.byPlane[key] = append(known, grown{rect, firstAxis})
	if slices.ContainsFunc(known, func(g grown) bool { return g.padded(seamWidth).holds(rect) }) {
		return
	}
	p.panels = append(p.panels, newPanel(plane, rect))
}

func (p *panelProgress) index() *panelSet {
	slices.SortStableFunc(p.panels, func(a, b panel) int { return cmp.Compare(b.area, a.area) })
	return &panelSet{newPanelIndex(p.panels), p.steps}
}

// flatten returns the X and Y of a point in the plane's coordinates.
func (pl *coplanar) flatten(p Vec3) Vec3 { return Vec3{X: p.Dot(pl.x), Y: p.Dot(pl.y)} }

func (pl *coplanar) coversRectangle(rect Bounds, work *budget) bool {
	whole := rectangle(rect)
	return pl.covers(&whole, work, func(Bounds) bool { return false })
}

// extend moves one side of a covered rectangle outwards, from one corner of a face to the next, for as long as the
// rectangle stays covered.
func (pl *coplanar) extend(rect Bounds, out Vec3, work *budget) Bounds {
	const maxTries, leastPart = 4, 0.25
	for work.spend() {
		low, high := rect.span(out)
		shift := out.Scale(high - low)
		side := rect.intersection(Bounds{rect.Min.Add(shift), rect.Max.Add(shift)})
		step := out.Scale(pl.nextCorner(side, out) - high)
		if !step.Finite() {
			break
		}
		// A side that meets a slanted edge goes part of the way.
		tries := 0
		for tries < maxTries && !pl.coversRectangle(side.with(side.Min.Add(step)).with(side.Max.Add(step)), work) {
			step = step.Scale(0.5)
			tries++
		}
		if tries == maxTries || tries > 0 && step.Len() < leastPart {
			break
		}
		rect = rect.with(side.Min.Add(step)).with(side.Max.Add(step))
	}
	return rect
}

// nextCorner returns the position along out of the nearest corner that is beyond a rectangle's side, among the faces
// of the plane that touch that side. With none it returns infinity.
func (pl *coplanar) nextCorner(side Bounds, out Vec3) float64 {
	const least = 10 * seamWidth
	from := pl.global(point{side.Min.X, side.Min.Y})
	near := Bounds{from, from}.with(pl.global(point{side.Max.X, side.Max.Y})).padded(seamWidth)
	beyond := side.Min.Dot(out) + least
	next := math.Inf(1)
	for it := range pl.tree.search(func(b *box) bool { return b.overlaps(&near) }) {
		if !pl.has(it) {
			continue
		}
		f := &pl.faces[it.face]
		for _, corner := range [...]Vec3{f.A, f.B, f.C} {
			if at := pl.flatten(corner).Dot(out); at > beyond {
				next = min(next, at)
			}
		}
	}
	return next
}
