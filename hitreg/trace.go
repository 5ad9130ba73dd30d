package hitreg

import (
	"math"
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// tracer follows rays through a picture. It tests every entity's bounds, and
// blends and poses only those that could matter.
type tracer struct {
	walls *world.Map
	// tiesByBounds is the rule of revision 1: of two entities that are struck at one distance, the ray takes the one whose
	// bounds it enters first. Otherwise it takes the lower ID, which does not depend on how tight the bounds are.
	tiesByBounds bool
	// skipNear is [Judge.SkipNearMisses].
	skipNear bool

	// The fields below are scratch memory, kept from ray to ray.
	candidates []snapshot.Candidate
	// posed is the candidate that entity, hitboxes, gaps and local describe.
	posed    *snapshot.Candidate
	entity   snapshot.Entity
	hitboxes []world.Hitbox
	// gaps[k] is a lower bound on the distance between the ray and hitboxes[k].
	gaps []float64
	// local is the ray in the entity's own space.
	local world.Ray
}

// A shooter is what a ray needs to know of who fired it.
type shooter struct {
	id     world.ID
	team   int
	weapon *world.Weapon
	unseen []world.ID
	// platform is as in a [Shot].
	platform world.ID
}

func (s *shooter) passesThrough(c *snapshot.Candidate) bool {
	teammate := s.team != 0 && c.Team == s.team
	return c.ID == s.id || teammate || slices.Contains(s.unseen, c.ID)
}

// trace fills in an impact from the first reach metres of a ray, which starts flown
// metres along the shot's path. For a hit, it returns the life of the target. It
// keeps a near miss that the impact has, unless this ray comes nearer.
func (t *tracer) trace(p snapshot.Picture, s shooter, ray world.Ray, reach, flown float64, im *Impact) (life uint32) {
	if t.walls != nil {
		if distance, hit := t.walls.Trace(ray, reach); hit {
			im.Result = Blocked
			reach = distance
		}
	}

	t.gather(p, s, ray, 0)
	struck := false
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.Enter > reach {
			break
		}
		t.pose(c, ray)
		for k, gap := range t.gaps {
			if gap > 0 {
				continue
			}
			distance, hit := t.hitboxes[k].Trace(t.local)
			winsTie := struck && distance == reach && c.ID < im.Target && !t.tiesByBounds
			if hit && (distance < reach || winsTie) {
				struck = true
				reach = distance
				life = t.entity.Life
				im.strike(&t.entity, &t.hitboxes[k], s.weapon, flown+distance)
			}
		}
	}

	if im.Result != Miss {
		im.Point = ray.At(reach)
		im.Distance = flown + reach
	}
	if im.Result != Hit && !t.skipNear {
		if !im.Near {
			im.Nearest.By = NearMiss
		}
		t.findNearestMiss(p, s, ray, reach, im)
	}
	if im.Result == Hit || !im.Near {
		im.Near = false
		im.Nearest = Nearest{}
	}
	return life
}

// strike records that the ray ended on the hitbox h of e.
func (im *Impact) strike(e *snapshot.Entity, h *world.Hitbox, w *world.Weapon, distance float64) {
	im.Result = Hit
	im.Target = e.ID
	im.Hitbox = h.Name
	im.Damage = 0
	if e.Solid {
		im.Result = Blocked
	} else if w != nil {
		im.Damage = w.DamageTo(h, distance)
	}
}

// gather sets t.candidates. If within is zero, they are the entities whose bounds the ray
// crosses, in the order that it enters them. Otherwise they are the entities whose bounds
// the ray misses by at most within, with the smallest gap first.
func (t *tracer) gather(p snapshot.Picture, s shooter, ray world.Ray, within float64) {
	near := p.Near(t.candidates[:0], ray, within)
	t.candidates = near[:0]
	t.posed = nil
	for _, c := range near {
		if crossed := c.Gap == 0; crossed && within > 0 || s.passesThrough(&c) {
			continue
		}
		// An insertion sort suits the few candidates, and keeps ties in the order of their IDs.
		t.candidates = append(t.candidates, c)
		for i := len(t.candidates) - 1; i > 0; i-- {
			before := &t.candidates[i-1]
			if before.Gap < c.Gap || before.Gap == c.Gap && before.Enter <= c.Enter {
				break
			}
			t.candidates[i], *before = *before, c
		}
	}
}

// pose blends and poses a candidate. Its hitboxes stay in the entity's space and the ray
// is moved into that space, which takes one transform instead of one for each hitbox.
func (t *tracer) pose(c *snapshot.Candidate, ray world.Ray) {
	if c == t.posed {
		return
	}
	c.Blend(&t.entity)
	t.posed = c
	t.hitboxes = t.entity.Pose(t.hitboxes[:0])
	sin, cos := world.Sincos(-t.entity.Yaw)
	t.local = world.Ray{Origin: turn(ray.Origin.Sub(t.entity.Pos), sin, cos), Dir: turn(ray.Dir, sin, cos)}

	// Looking down the ray, a hitbox is a line or a point with a radius.
	right := world.Vec3{X: -t.local.Dir.Z, Z: t.local.Dir.X}.Unit()
	up := right.Cross(t.local.Dir)
	x, y := t.local.Origin.Dot(right), t.local.Origin.Dot(up)
	across := func(p *world.Vec3) float64 { return float64(p.X*right.X) + float64(p.Z*right.Z) } // right is level
	gaps := slices.Grow(t.gaps[:0], len(t.hitboxes))[:len(t.hitboxes)]
	for k := range t.hitboxes {
		h := &t.hitboxes[k]
		a, b := &h.A, &h.B
		radius := h.Radius
		if h.Shape != world.Capsule {
			a, b = &h.Center, &h.Center
		}
		if h.Shape >= world.Box {
			_, radius = h.BoundingSphere()
		}
		gap := max(fromZero(across(a)-x, across(b)-x), fromZero(a.Dot(up)-y, b.Dot(up)-y))
		gaps[k] = gap - radius - gapMargin
	}
	t.gaps = gaps
}

// gapMargin is more than the rounding error of a gap, so that no gap hides a hit.
const gapMargin = 1e-7

// fromZero returns how far the interval from a to b is from zero. The result is negative
// if the interval contains zero.
func fromZero(a, b float64) float64 { return float64((math.Abs(a+b) - math.Abs(a-b)) * 0.5) }

// turn rotates v about +Y.
func turn(v world.Vec3, sin, cos float64) world.Vec3 {
	return world.Vec3{X: float64(v.X*cos) + float64(v.Z*sin), Y: v.Y, Z: float64(v.Z*cos) - float64(v.X*sin)}
}

// findNearestMiss improves an impact's nearest hitbox from all entities. The candidates must be those whose bounds
// the ray crosses. They usually hold the nearest miss, so trying them first narrows the search among the others.
func (t *tracer) findNearestMiss(p snapshot.Picture, s shooter, ray world.Ray, reach float64, im *Impact) {
	t.findNearMiss(im, ray, reach)
	t.gather(p, s, ray, im.Nearest.By)
	t.findNearMiss(im, ray, reach)
}

// findNearMiss improves an impact's nearest hitbox from the gathered candidates, along
// the first reach metres of the ray.
func (t *tracer) findNearMiss(im *Impact, ray world.Ray, reach float64) {
	best := &im.Nearest
	for i := range t.candidates {
		c := &t.candidates[i]
		if max(c.Gap, c.Enter-reach) > best.By {
			continue
		}
		t.pose(c, ray)
		if t.entity.IsCover() {
			continue
		}
		for {
			k := takeLeast(t.gaps, best.By)
			if k < 0 {
				break
			}
			by := t.hitboxes[k].Gap(t.local, min(reach, c.Leave))
			if by < best.By || by == best.By && !im.Near {
				*best = Nearest{t.entity.ID, t.hitboxes[k].Name, by}
				im.Near = true
			}
		}
	}
}

// takeLeast returns the index of the least gap below limit, or -1 if there is none. It
// sets that gap to infinity, so that the next call finds another.
func takeLeast(gaps []float64, limit float64) int {
	least := -1
	for k, gap := range gaps {
		if gap < limit {
			least = k
			limit = gap
		}
	}
	if least >= 0 {
		gaps[least] = math.Inf(1)
	}
	return least
}
