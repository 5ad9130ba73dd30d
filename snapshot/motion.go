package snapshot

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// A Motion is an entity on its way from one picture to a later picture.
type Motion struct {
	// Enter and Leave are the fractions of the way between which the entity can be near the point
	// that [Picture.Motions] was given.
	Enter, Leave float64

	start, end Entity
}

// Blend sets e to the entity at the fraction t of its way, from 0 to 1, reusing the memory of e's
// hitboxes. At every fraction it has the rig, team and list of hitboxes that it started with.
func (m *Motion) Blend(e *Entity, t float64) {
	const belowOne = 1 - 1.0/(1<<53)
	blend(e, &m.start, &m.end, min(t, belowOne))
}

// Motions follows a point that moves steadily from one place to another while p turns into a later
// picture. It returns, in the order of their IDs, the entities of p whose bounds come within a
// distance of that point. An entity stands still if the later picture lacks it, or has it with another
// Life or Warp. Motions reuses the memory of buf and of the hitboxes in it.
func (p Picture) Motions(buf []Motion, later Picture, from, to world.Vec3, within float64) []Motion {
	buf = buf[:0]
	if p.shown == nil {
		return buf
	}
	if later.shown == nil {
		later = p
	}
	q := motionQuery{first: p, last: later, from: from, to: to, within: within}
	q.limit = max(p.widest(), later.widest()) + within + pad
	q.alike = alike(p.shown, p.other) && alike(p.shown, later.shown) && alike(p.shown, later.other)
	if q.alike {
		buf = q.scanOutlines(buf)
	} else {
		for i := range p.shown.Entities {
			e := &p.shown.Entities[i]
			buf = q.try(buf, e, func(f *Frame) *Entity { return f.Entity(e.ID) })
		}
	}
	if p.shown.kept == nil {
		return buf
	}
	buf = q.searchKept(buf)
	slices.SortFunc(buf, func(a, b Motion) int { return cmp.Compare(a.start.ID, b.start.ID) })
	return buf
}

// A motionQuery is one call of [Picture.Motions].
type motionQuery struct {
	first, last Picture
	from, to    world.Vec3
	within      float64
	// limit is how far from the point an entity's position can be along x or z while it is near.
	limit float64
	// alike is set if the frames of both pictures are all alike.
	alike bool
}

// scanOutlines appends the motions of the first picture's entities that are not kept.
func (q *motionQuery) scanOutlines(buf []Motion) []Motion {
	first, last := scan{Picture: q.first}, scan{Picture: q.last}
	next := 0
	for i := range first.shown.outlines {
		x0, z0 := first.moveTo(i)
		x1, z1 := x0, z0
		end := &first
		if j := partner(&first.shown.outlines[i], last.shown.outlines, &next); j >= 0 {
			x1, z1 = last.moveTo(j)
			end = &last
		}
		if staysBeyond(q.from.X-x0, q.to.X-x1, q.limit) || staysBeyond(q.from.Z-z0, q.to.Z-z1, q.limit) {
			continue
		}
		buf = q.add(buf, first.current(), end.current(), end.frac)
	}
	return buf
}

// searchKept appends the motions of the first picture's kept entities, in no particular order.
func (q *motionQuery) searchKept(buf []Motion) []Motion {
	var r region
	if q.alike {
		r = q.region()
	}
	k := q.first.shown.kept
	k.search(&r, func(h *history) {
		if e := h.at(q.first.shown.Tick); e != nil {
			buf = q.try(buf, e, func(f *Frame) *Entity { return h.in(f, k) })
		}
	})
	return buf
}

// region returns a region that the box of every entity with a motion reaches into.
func (q *motionQuery) region() region {
	reach := math.Abs(q.within) + pad + pad + float64((sumAbs(q.from)+sumAbs(q.to))*relativePad)
	least, most := minVec(q.from, q.to), maxVec(q.from, q.to)
	growth := max(q.first.growth(), q.last.growth())
	return region{growth: growth, slabs: [...]slab{
		newSlab(world.Vec3{X: 1}, least.X-reach, most.X+reach, growth),
		newSlab(world.Vec3{Z: 1}, least.Z-reach, most.Z+reach, growth),
		newSlab(world.Vec3{Y: 1}, least.Y-reach, most.Y+reach, growth),
	}}
}

// try appends the motion of an entity of the first picture's shown frame, if it comes near the point.
// The function in returns the same entity in another frame, or nil.
func (q *motionQuery) try(buf []Motion, shown *Entity, in func(*Frame) *Entity) []Motion {
	start := q.first.pairOf(shown, in(q.first.other))
	end := start
	endFrac := q.first.frac
	if later := in(q.last.shown); sameEpoch(shown, later) {
		end = q.last.pairOf(later, in(q.last.other))
		endFrac = q.last.frac
	}
	if staysBeyond(q.from.X-start.x, q.to.X-end.x, q.limit) || staysBeyond(q.from.Z-start.z, q.to.Z-end.z, q.limit) {
		return buf
	}
	return q.add(buf, start, end, endFrac)
}

// add appends the motion between the blends of two pairs, if its box comes near the point.
func (q *motionQuery) add(buf []Motion, start, end pair, endFrac float64) []Motion {
	buf = slices.Grow(buf, 1)
	m := &buf[:len(buf)+1][len(buf)]
	start.blendInto(&m.start, q.first.frac)
	end.blendInto(&m.end, endFrac)
	m.clip(q.from, q.to, q.within)
	if m.Enter <= m.Leave {
		return buf[:len(buf)+1]
	}
	return buf
}

// staysBeyond reports whether every number from a to b is further from zero than limit. It does not
// branch on their signs, which a processor cannot predict.
func staysBeyond(a, b, limit float64) bool { return math.Abs(a+b)-math.Abs(a-b) > limit+limit }

// A scan visits some of a picture's entities, in the order of their IDs.
type scan struct {
	Picture
	// index and partner are those of the current entity, and next is where the search for a partner resumes.
	index, partner, next int
}

// moveTo makes the i'th entity the current one, and returns its position as seen from above.
func (s *scan) moveTo(i int) (x, z float64) {
	a := &s.shown.outlines[i]
	s.index = i
	s.partner = -1
	if s.shown != s.other {
		s.partner = partner(a, s.other.outlines, &s.next)
	}
	if s.partner < 0 {
		return a.x, a.z
	}
	share := s.share()
	b := &s.other.outlines[s.partner]
	return a.x + float64((b.x-a.x)*share), a.z + float64((b.z-a.z)*share)
}

// current returns the states of the current entity, without its position.
func (s *scan) current() pair {
	from, to := s.pair(s.index, s.partner)
	return pair{from: from, to: to}
}

// blendInto sets e to the blend of the two states, with its bounds.
func (p pair) blendInto(e *Entity, frac float64) {
	blend(e, p.from, p.to, frac)
	e.low, e.high, e.radius = blendedBounds(p.from, p.to, frac)
}

// clip sets Enter and Leave to when a moving point is within a distance of the box around the entity.
// Leave is less than Enter if it never is.
func (m *Motion) clip(from, to world.Vec3, within float64) {
	low, high, radius := blendedBounds(&m.start, &m.end, 0)
	m.Enter, m.Leave = 0, 1
	clipAxis := func(a, b, least, most float64) {
		least -= within + pad
		most += within + pad
		if a == b {
			if a < least || a > most {
				m.Leave = -1
			}
			return
		}
		atLeast, atMost := (least-a)/(b-a), (most-a)/(b-a)
		m.Enter = max(m.Enter, min(atLeast, atMost))
		m.Leave = min(m.Leave, max(atLeast, atMost))
	}
	a, b := from.Sub(m.start.Pos), to.Sub(m.end.Pos)
	clipAxis(a.X, b.X, -radius, radius)
	clipAxis(a.Y, b.Y, low, high)
	clipAxis(a.Z, b.Z, -radius, radius)
}
