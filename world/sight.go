package world

// The limits on one call of [Game.MaySee]. They trade time for how much is proved
// hidden, and none can make an answer wrong.
const (
	// sightBudget is the most searches of the map.
	sightBudget = 48
	// sightDepth is the most planes that a line of sight is followed through.
	sightDepth = 3
	// A plane is tried if the face found in it has at least minShareToTry of the area to
	// cover, and the plane's gaps are followed if the face has minShareToFollow. Smaller
	// faces are mostly detail, which uses up the budget and hides little.
	minShareToTry    = 0.125
	minShareToFollow = 0.5
)

// MaySee reports false only if no point of any hitbox of target, wherever it is
// within its whereabouts, can be seen from the eye of viewer, wherever that is
// within its own. Clips hide nothing, and cracks under 0.2 mm wide count as closed.
//
// It reports true for whatever a bounded amount of work cannot prove hidden, and
// does not allocate. For many pairs, a [Visibility] takes far less time.
func (g *Game) MaySee(viewer, target *Whereabouts) bool {
	if !viewer.bounded || !target.bounded {
		return true
	}
	work := budget(sightBudget)
	return !g.level.separates(viewer.eye.Bounds, target.body.Bounds, sightDepth, &work)
}

// Hides is the opposite of [Game.MaySee] for one solid, which does not turn and stays within a distance of its place. It
// reports true only if that solid by itself is between the two.
func (s *Solid) Hides(viewer, target *Whereabouts, within float64) bool {
	if !viewer.bounded || !target.bounded {
		return false
	}
	place := s.placement()
	work := budget(sightBudget)
	return s.Collider.surface.separates(place.localBounds(viewer.eye.padded(within)), place.localBounds(target.body.padded(within)), sightDepth, &work)
}

// separates reports whether it can prove that every line from a to b meets a surface.
//
// All such lines cross any plane that lies between the two. So it is enough that
// faces cover that section of one plane, except for gaps that are in turn separated
// from a or from b. It tries the planes on the line between the boxes' centres.
func (m *Map) separates(a, b Bounds, depth int, work *budget) bool {
	if depth == 0 || !work.spend() {
		return false
	}
	line := b.centre().Sub(a.centre())
	ray := Ray{a.centre(), line.Unit()}
	length := line.Len()
	origin := ray.Origin.axes()
	inverse := [3]float64{1 / ray.Dir.X, 1 / ray.Dir.Y, 1 / ray.Dir.Z}
	onLine := func(x *box) bool { return *work > 0 && x.crossed(&origin, &inverse, length, rounding) }
	for it := range m.tree.search(onLine) {
		if int(it.face) >= m.numSolid {
			continue
		}
		f := &m.faces[it.face]
		if d, hit := f.trace(ray); hit && d < length && m.separatesAt(f, a, b, depth, work) {
			return true
		}
	}
	return false
}

// separatesAt reports whether it can prove that the plane of f separates a from b.
func (m *Map) separatesAt(f *face, a, b Bounds, depth int, work *budget) bool {
	normal := f.normal
	if normal.Dot(b.centre().Sub(a.centre())) < 0 {
		normal = normal.Scale(-1)
	}
	plane := newCoplanar(&m.tree, m.faces[:m.numSolid], normal, f.A.Dot(normal))
	part, between := section(plane.local(a), plane.local(b), plane.offset)
	if !between {
		return false
	}
	size := part.Max.Sub(part.Min)
	whole := rectangle(part)
	share := f.B.Sub(f.A).Cross(f.C.Sub(f.A)).Len() / mul(2, mul(size.X, size.Y))
	if !(share >= minShareToTry) {
		return false
	}
	return plane.covers(&whole, work, func(gap Bounds) bool {
		return share >= minShareToFollow && (m.separates(gap, b, depth-1, work) || m.separates(a, gap, depth-1, work))
	})
}

// section bounds, in X and Y, the points at which lines from a to b have the given
// Z. It reports false unless a is wholly below z and b wholly above.
func section(a, b Bounds, z float64) (part Bounds, between bool) {
	if a.Max.Z > z-seamWidth/2 || b.Min.Z < z+seamWidth/2 {
		return Bounds{}, false
	}
	// The box that is some fraction of the way from a to b holds each line's point at that
	// fraction. It meets the plane at one fraction, and leaves the plane at another.
	meets := (z - a.Max.Z) / (b.Max.Z - a.Max.Z)
	leaves := (z - a.Min.Z) / (b.Min.Z - a.Min.Z)
	part = Bounds{a.Min.Lerp(b.Min, meets), a.Max.Lerp(b.Max, meets)}
	return part.with(a.Min.Lerp(b.Min, leaves)).with(a.Max.Lerp(b.Max, leaves)), true
}
