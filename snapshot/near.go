package snapshot

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// A Candidate is an entity of a picture that lies near a ray. It has not been
// blended yet.
type Candidate struct {
	ID world.ID
	// Team is the one whose shots pass through the entity, or zero.
	Team int
	// Gap, Enter and Leave bound the entity's hitboxes. No hitbox is nearer to the ray than
	// Gap, or lies before Enter or after Leave along the ray. A candidate that the ray might
	// strike has a Gap of zero.
	Gap, Enter, Leave float64

	from, to *Entity
	frac     float64
}

// Blend sets e to the entity exactly as [Picture.Entities] gives it, reusing the
// memory of e's hitboxes.
func (c *Candidate) Blend(e *Entity) { blend(e, c.from, c.to, c.frac) }

// pad widens bounds by more than the rounding error of the tests against them, in metres.
const pad = 1e-3

// An outline is the little that [Picture.Near] needs to rule an entity out. Outlines are
// kept apart from the entities, so that Near scans most of a frame in a few cache lines.
type outline struct {
	id world.ID
	// epoch is Life and Warp together. An entity is blended only within one epoch.
	epoch uint64
	x, z  float64
}

func outlineOf(e *Entity) outline {
	return outline{id: e.ID, epoch: uint64(e.Life)<<32 | uint64(e.Warp), x: e.Pos.X, z: e.Pos.Z}
}

// Near appends to dst, in the order of their IDs, the entities whose bounds come
// within the given distance of a ray. It is far cheaper than blending them all.
func (p Picture) Near(dst []Candidate, r world.Ray, within float64) []Candidate {
	if p.shown == nil {
		return dst
	}
	q := nearQuery{Picture: p, ray: r, within: within}
	q.side = world.Vec3{X: -r.Dir.Z, Z: r.Dir.X}.Unit()
	q.originAcross = r.Origin.Dot(q.side)
	q.originBack = r.Origin.Cross(q.side).Y
	q.limit = p.widest() + within + pad

	first := len(dst)
	if alike(p.shown, p.other) {
		dst = q.scanOutlines(dst)
	} else {
		for i := range p.shown.Entities {
			e := &p.shown.Entities[i]
			dst = q.try(dst, e, p.other.Entity(e.ID))
		}
	}
	if p.shown.kept == nil {
		return dst
	}
	dst = q.searchKept(dst)
	slices.SortFunc(dst[first:], func(a, b Candidate) int { return cmp.Compare(a.ID, b.ID) })
	return dst
}

// A nearQuery is one call of [Picture.Near].
type nearQuery struct {
	Picture
	ray    world.Ray
	within float64
	// side is level and perpendicular to the ray.
	side world.Vec3
	// originAcross and originBack place the ray's origin across the ray and back along it, seen from above.
	originAcross, originBack float64
	// limit is how far from the ray a candidate's position can be, seen from above.
	limit float64
}

// isAside reports whether a position is too far to one side of the ray for a candidate.
func (q *nearQuery) isAside(x, z float64) bool {
	aside := float64(x*q.side.X) + float64(z*q.side.Z) - q.originAcross
	return aside*aside > q.limit*q.limit
}

// isBehind reports whether a position is too far behind the ray's origin for a candidate.
func (q *nearQuery) isBehind(x, z float64) bool {
	return float64(z*q.side.X)-float64(x*q.side.Z)-q.originBack > q.limit
}

// scanOutlines appends the candidates among the shown frame's Entities.
func (q *nearQuery) scanOutlines(dst []Candidate) []Candidate {
	share := q.share()
	shown, others := q.shown.outlines, q.other.outlines
	next := 0
	for i := range shown {
		a := &shown[i]
		j := i // most entities have the same index in both frames
		if i >= len(others) || others[i].id != a.id || others[i].epoch != a.epoch {
			j = partner(a, others, &next)
		}
		x, z := a.x, a.z
		if j >= 0 {
			x += float64((others[j].x - x) * share)
			z += float64((others[j].z - z) * share)
		}
		if q.isAside(x, z) || q.isBehind(x, z) {
			continue
		}
		from, to := q.pair(i, j)
		if c := measure(from, to, q.frac, q.ray, q.side); c.Gap <= q.within {
			c.Team = q.shown.Entities[i].passingTeam()
			dst = append(dst, c)
		}
	}
	return dst
}

// searchKept appends the candidates among the shown frame's kept entities, in no particular order.
func (q *nearQuery) searchKept(dst []Candidate) []Candidate {
	var r region
	if alike(q.shown, q.other) {
		r = q.region()
	}
	k := q.shown.kept
	k.search(&r, func(h *history) {
		if e := h.at(q.shown.Tick); e != nil {
			dst = q.try(dst, e, h.in(q.other, k))
		}
	})
	return dst
}

// region returns a region that the box of every candidate reaches into.
func (q *nearQuery) region() region {
	margin := pad + pad + float64(sumAbs(q.ray.Origin)*relativePad)
	reach := math.Abs(q.within) + margin
	up := q.side.Cross(q.ray.Dir)
	originUp := q.ray.Origin.Dot(up)
	back := world.Vec3{X: -q.side.Z, Z: q.side.X}
	growth := q.growth()
	return region{growth: growth, slabs: [...]slab{
		newSlab(q.side, q.originAcross-reach, q.originAcross+reach, growth),
		newSlab(up, originUp-reach, originUp+reach, growth),
		newSlab(back, math.Inf(-1), q.originBack+q.limit+margin, growth),
	}}
}

// try appends an entity if it is a candidate, given its states as for [Picture.pairOf].
func (q *nearQuery) try(dst []Candidate, shown, other *Entity) []Candidate {
	states := q.pairOf(shown, other)
	if q.isAside(states.x, states.z) || q.isBehind(states.x, states.z) {
		return dst
	}
	if c := measure(states.from, states.to, q.frac, q.ray, q.side); c.Gap <= q.within {
		c.Team = shown.passingTeam()
		dst = append(dst, c)
	}
	return dst
}

// measure returns a candidate, without its team, by measuring an entity's bounding
// cylinder against a ray. The vector side is level and perpendicular to the ray.
func measure(a, b *Entity, frac float64, r world.Ray, side world.Vec3) Candidate {
	low, high, radius := a.low, a.high, a.radius
	switch sameShape := a.Rig == b.Rig && a.Collider == b.Collider && len(a.Hitboxes)+len(b.Hitboxes) == 0; {
	case sameShape && a.Collider == nil && a.Rig.Skeleton() != nil:
		low, high, radius = a.Rig.AnimatedCylinder(&a.Animation, &b.Animation, math.Abs(blendPitch(a, b, frac)))
		radius += a.Rig.LeanMargin(max(math.Abs(a.Lean), math.Abs(b.Lean)))
	case !sameShape || a.Lean != b.Lean:
		low, high, radius = blendedBounds(a, b, frac)
	}
	up := side.Cross(r.Dir)
	halfHeight := float64((high - low) * 0.5)
	steepness := math.Abs(r.Dir.Y)
	center := a.Pos.Lerp(b.Pos, frac).Sub(r.Origin)
	center.Y += low + halfHeight
	along := center.Dot(r.Dir)
	depth := radius + float64(halfHeight*steepness) + pad
	aside := math.Abs(center.Dot(side)) - radius - pad
	above := math.Abs(center.Dot(up)) - float64(halfHeight*math.Abs(up.Y)) - float64(radius*steepness) - pad
	return Candidate{
		ID:    a.ID,
		Gap:   max(aside, above, -along-depth, 0),
		Enter: along - depth,
		Leave: along + depth,
		from:  a,
		to:    b,
		frac:  frac,
	}
}

// blendedBounds returns a cylinder that holds hitboxes that move within their entity. If
// the picture is extrapolated, they move past both of their recorded places.
func blendedBounds(a, b *Entity, frac float64) (low, high, radius float64) {
	low = min(a.low, b.low)
	high = max(a.high, b.high)
	radius = max(a.radius, b.radius)
	if frac <= 1 {
		return low, high, radius
	}
	further := float64((frac - 1) * (high - low))
	return low - further, high + further, float64(radius * (frac + frac - 1))
}
