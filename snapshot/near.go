package snapshot

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// A Candidate is an entity of a picture that lies near a ray. It has not been
// blended yet.
type Candidate struct {
	ID   world.ID
	Team int
	// No hitbox is nearer to the ray than Gap, nor before Enter or after Leave
	// along it. A candidate that the ray might strike has a Gap of zero.
	Gap, Enter, Leave float64

	from, to *Entity
	frac     float64
}

// Blend sets e to the entity exactly as [Picture.Entities] gives it, reusing the
// memory of e's hitboxes.
func (f *Candidate) Blend(e *Entity) { blend(e, f.from, f.to, f.frac) }

// pad widens bounds by more than the rounding of the tests against them.
const pad = 1e-3

// A spot is an entity seen from above. Keeping these apart from the entities
// lets [Picture.Near] pass over most of a frame in a few cache lines.
type spot struct {
	id   world.ID
	era  uint64 // life and warp
	x, z float64
}

func spotOf(e *Entity) spot {
	return spot{e.ID, uint64(e.Life)<<32 | uint64(e.Warp), e.Pos.X, e.Pos.Z}
}

// Near appends to dst, in the order of their IDs, the entities whose bounds come
// within the given distance of a ray. It is far cheaper than blending them all.
func (p Picture) Near(dst []Candidate, r world.Ray, within float64) []Candidate {
	if p.shown == nil {
		return dst
	}
	side := world.Vec3{X: -r.Dir.Z, Z: r.Dir.X}.Unit()
	offset, start := r.Origin.Dot(side), r.Origin.Cross(side).Y
	// share is how far the picture lies towards the other frame.
	share, swell := p.frac, 1.0
	if p.frac >= 1 {
		share, swell = 1-p.frac, p.frac+p.frac-1
	}
	limit := float64(max(p.shown.widest, p.others.widest)*swell) + within + pad
	shown, others, next := p.shown.spots, p.others.spots, 0
	for i := range shown {
		a, j := &shown[i], i
		x, z := a.x, a.z
		if i >= len(others) || others[i].id != a.id || others[i].era != a.era {
			j = partner(a, others, &next)
		}
		if j >= 0 {
			x, z = x+float64((others[j].x-x)*share), z+float64((others[j].z-z)*share)
		}
		if aside := float64(x*side.X) + float64(z*side.Z) - offset; aside*aside > limit*limit {
			continue
		}
		if behind := float64(z*side.X) - float64(x*side.Z) - start; behind > limit {
			continue
		}
		from, to := p.pair(i, j)
		if f := locate(from, to, p.frac, r, side); f.Gap <= within {
			f.Team = p.shown.Entities[i].Team
			dst = append(dst, f)
		}
	}
	return dst
}

// locate measures an entity's cylinder against a ray. The vector side is level
// and square to the ray.
func locate(a, b *Entity, frac float64, r world.Ray, side world.Vec3) Candidate {
	low, high, radius := a.low, a.high, a.radius
	if a.Rig != b.Rig || len(a.Hitboxes)+len(b.Hitboxes) > 0 {
		low, high, radius = spanned(a, b, frac)
	}
	up, half, steep := side.Cross(r.Dir), float64((high-low)*0.5), math.Abs(r.Dir.Y)
	center := a.Pos.Lerp(b.Pos, frac).Sub(r.Origin)
	center.Y += low + half
	along, depth := center.Dot(r.Dir), radius+float64(half*steep)+pad
	aside := math.Abs(center.Dot(side)) - radius - pad
	above := math.Abs(center.Dot(up)) - float64(half*math.Abs(up.Y)) - float64(radius*steep) - pad
	return Candidate{a.ID, 0, max(aside, above, -along-depth, 0), along - depth, along + depth, a, b, frac}
}

// spanned returns a cylinder that allows for hitboxes that move within their
// entity, past both of their recorded places if the picture is extrapolated.
func spanned(a, b *Entity, frac float64) (low, high, radius float64) {
	low, high, radius = min(a.low, b.low), max(a.high, b.high), max(a.radius, b.radius)
	if frac <= 1 {
		return low, high, radius
	}
	further := float64((frac - 1) * (high - low))
	return low - further, high + further, float64(radius * (frac + frac - 1))
}
