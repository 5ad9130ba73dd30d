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

	// Scratch memory, kept from ray to ray.
	candidates []snapshot.Candidate
	entity     snapshot.Entity
	hitboxes   []world.Hitbox
	// gaps has, for each hitbox, a distance that it is no nearer to the ray than.
	gaps []float64
	// posed is the candidate that those three describe, and local the ray in its
	// space.
	posed *snapshot.Candidate
	local world.Ray
}

// A shooter is what a ray needs to know of who fired it.
type shooter struct {
	id     world.ID
	team   int
	weapon *world.Weapon
	unseen []world.ID
}

// trace fills in an impact from the first reach metres of a ray, which starts flown
// metres along the shot's path. For a hit, it returns the life of the target. It
// keeps a near miss that the impact has, unless this ray comes nearer.
func (t *tracer) trace(p snapshot.Picture, s shooter, ray world.Ray, reach, flown float64, im *Impact) (life uint32) {
	if t.walls != nil {
		if distance, hit := t.walls.Trace(ray, reach); hit {
			im.Result, reach = Blocked, distance
		}
	}

	t.gather(p, s, ray, 0)
	for i := range t.candidates {
		f := &t.candidates[i]
		if f.Enter >= reach {
			break
		}
		t.pose(f, ray)
		for k, gap := range t.gaps {
			if gap > 0 {
				continue
			}
			if distance, hit := t.hitboxes[k].Trace(t.local); hit && distance < reach {
				reach, life = distance, t.entity.Life
				im.strike(&t.entity, &t.hitboxes[k], s.weapon, flown+distance)
			}
		}
	}

	if im.Result != Miss {
		im.Point, im.Distance = ray.At(reach), flown+reach
	}
	if im.Result != Hit {
		if !im.Near {
			im.Nearest.By = NearMiss
		}
		// What the ray passed through usually leaves little room for the rest.
		t.closeIn(im, ray, reach)
		t.gather(p, s, ray, im.Nearest.By)
		t.closeIn(im, ray, reach)
	}
	if im.Result == Hit || !im.Near {
		im.Near, im.Nearest = false, Nearest{}
	}
	return life
}

func (im *Impact) strike(e *snapshot.Entity, h *world.Hitbox, w *world.Weapon, distance float64) {
	im.Result, im.Target, im.Hitbox, im.Damage = Hit, e.ID, h.Name, 0
	if e.Solid {
		im.Result = Blocked
	} else if w != nil {
		im.Damage = w.DamageTo(h, distance)
	}
}

// gather lists the candidates that the ray passes through, from the front. Given a
// distance, it lists instead the others within it, by their gap.
func (t *tracer) gather(p snapshot.Picture, s shooter, ray world.Ray, within float64) {
	near := p.Near(t.candidates[:0], ray, within)
	t.candidates, t.posed = near[:0], nil
	for _, f := range near {
		if f.ID == s.id || s.team != 0 && f.Team == s.team || f.Gap == 0 && within > 0 || slices.Contains(s.unseen, f.ID) {
			continue
		}
		t.candidates = append(t.candidates, f)
		for i := len(t.candidates) - 1; i > 0; i-- {
			before := &t.candidates[i-1]
			if before.Gap < f.Gap || before.Gap == f.Gap && before.Enter <= f.Enter {
				break
			}
			t.candidates[i], *before = *before, f
		}
	}
}

// pose readies a candidate's hitboxes. They stay in the entity's space and the ray
// is brought to them, which is one transform instead of one for each hitbox.
func (t *tracer) pose(f *snapshot.Candidate, ray world.Ray) {
	if f == t.posed {
		return
	}
	f.Blend(&t.entity)
	t.posed, t.hitboxes = f, t.entity.Pose(t.hitboxes[:0])
	sin, cos := world.Sincos(-t.entity.Yaw)
	t.local = world.Ray{Origin: turn(ray.Origin.Sub(t.entity.Pos), sin, cos), Dir: turn(ray.Dir, sin, cos)}

	// Looking down the ray, a hitbox is a line or a point with a radius.
	right := world.Vec3{X: -t.local.Dir.Z, Z: t.local.Dir.X}.Unit()
	up := right.Cross(t.local.Dir)
	x, y := t.local.Origin.Dot(right), t.local.Origin.Dot(up)
	t.gaps = t.gaps[:0]
	for k := range t.hitboxes {
		h := &t.hitboxes[k]
		a, b, radius := h.A, h.B, h.Radius
		if h.Shape != world.Capsule {
			a, radius = h.BoundingSphere()
			b = a
		}
		gap := max(fromZero(a.Dot(right)-x, b.Dot(right)-x), fromZero(a.Dot(up)-y, b.Dot(up)-y))
		t.gaps = append(t.gaps, gap-radius-rounding)
	}
}

// rounding is more than the error of a gap, so that no gap hides a hit.
const rounding = 1e-7

// fromZero returns how far the stretch from a to b is from zero, or less than
// zero if it spans it.
func fromZero(a, b float64) float64 { return float64((math.Abs(a+b) - math.Abs(a-b)) * 0.5) }

// turn rotates v about +Y.
func turn(v world.Vec3, sin, cos float64) world.Vec3 {
	return world.Vec3{X: float64(v.X*cos) + float64(v.Z*sin), Y: v.Y, Z: float64(v.Z*cos) - float64(v.X*sin)}
}

// closeIn improves an impact's nearest hitbox from the gathered candidates, along
// the first reach metres of the ray.
func (t *tracer) closeIn(im *Impact, ray world.Ray, reach float64) {
	best := &im.Nearest
	for i := range t.candidates {
		f := &t.candidates[i]
		if max(f.Gap, f.Enter-reach) > best.By {
			continue
		}
		if t.pose(f, ray); t.entity.Solid {
			continue
		}
		for k := takeLeast(t.gaps, best.By); k >= 0; k = takeLeast(t.gaps, best.By) {
			if by := t.hitboxes[k].Gap(t.local, min(reach, f.Leave)); by < best.By || by == best.By && !im.Near {
				*best, im.Near = Nearest{t.entity.ID, t.hitboxes[k].Name, by}, true
			}
		}
	}
}

// takeLeast strikes out the least of the gaps below limit and returns its index,
// or -1 if there is none.
func takeLeast(gaps []float64, limit float64) int {
	least := -1
	for k, gap := range gaps {
		if gap < limit {
			least, limit = k, gap
		}
	}
	if least >= 0 {
		gaps[least] = math.Inf(1)
	}
	return least
}
