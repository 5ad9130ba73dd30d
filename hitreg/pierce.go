package hitreg

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A piercer follows the pellets that are more than a plain ray: spheres, and rays that go through bodies and walls.
type piercer struct {
	materials []world.Material
	// costs has those of the map's materials that have been met.
	costs map[string]float64

	// lives has, for each passage of the latest pellet, the life of its target.
	lives []uint32

	// The fields below are scratch memory, kept from pellet to pellet.
	walls  []world.Wall
	bodies []body
}

// A body is where a pellet first touches an entity.
type body struct {
	// impact has the weapon's full damage.
	impact Impact
	life   uint32
	// shields is set if nothing goes through the entity.
	shields bool
}

// trace fills in a pellet's impact, and appends its passages. For a hit, it returns the life of the target.
func (p *piercer) trace(t *tracer, picture snapshot.Picture, s shooter, v *Verdict, pellet int) (life uint32) {
	im := &v.Impacts[pellet]
	ray := world.Ray{Origin: v.Origin, Dir: im.Dir}
	w := s.weapon
	reach := p.findWalls(t.walls, w, ray)
	p.findBodies(t, picture, s, ray, reach)

	p.lives = p.lives[:0]
	walls := p.walls
	left := 1.0
	pierced := 0
	for _, b := range p.bodies {
		left, walls = p.passWalls(v, pellet, w, left, walls, b.impact.Distance)
		if left == 0 {
			break
		}
		b.impact.Damage = int(math.Floor(float64(float64(b.impact.Damage)*left) + 0.5))
		left -= w.PierceLoss
		if b.shields || pierced >= w.Pierce || left < spent {
			*im = b.impact
			life = b.life
			break
		}
		pierced++
		v.Passages = append(v.Passages, Passage{Pellet: pellet, Impact: b.impact, DamageLeft: left})
		p.lives = append(p.lives, b.life)
	}
	if im.Result == Miss {
		p.passWalls(v, pellet, w, left, walls, math.Inf(1))
	}
	if pierced == 0 && im.Result != Hit && !t.skipNear {
		t.findNearMissOfSphere(picture, s, ray, im)
	}
	return life
}

// spent is the share of its damage below which a pellet has none left. It absorbs the rounding of the losses.
const spent = 1e-9

// findWalls sets p.walls, and returns a distance that the pellet cannot pass. For a weapon without penetration, the
// first surface is the only wall.
func (p *piercer) findWalls(m *world.Map, w *world.Weapon, ray world.Ray) (reach float64) {
	p.walls = p.walls[:0]
	switch {
	case m == nil:
	case w.Penetration > 0:
		p.walls = m.Walls(p.walls, ray, w.Range, p.costOf)
	default:
		if c, hit := m.Sweep(ray, w.Radius, w.Range); hit {
			p.walls = append(p.walls, world.Wall{Distance: c.Distance, Cost: math.Inf(1)})
		}
	}
	total := 0.0
	for _, wall := range p.walls {
		total += wall.Cost
		if total >= w.Penetration {
			return wall.Distance
		}
	}
	return w.Range
}

func (p *piercer) costOf(material string) float64 {
	cost, known := p.costs[material]
	if !known {
		if p.costs == nil {
			p.costs = map[string]float64{}
		}
		cost = world.MaterialCost(p.materials, material)
		p.costs[material] = cost
	}
	return cost
}

// passWalls takes a pellet through the walls that begin up to a distance. It returns the share of its damage that
// it has left, and the walls that are further. If one stops it, that share is zero, and its impact is filled in.
func (p *piercer) passWalls(v *Verdict, pellet int, w *world.Weapon, left float64, walls []world.Wall, upTo float64) (float64, []world.Wall) {
	im := &v.Impacts[pellet]
	for i, wall := range walls {
		if wall.Distance > upTo {
			return left, walls[i:]
		}
		entry := Impact{Dir: im.Dir, Point: v.Origin.Add(im.Dir.Scale(wall.Distance)), Distance: wall.Distance}
		left -= wall.Cost / w.Penetration
		if left < spent {
			left = 0
		}
		if w.Penetration > 0 {
			v.Passages = append(v.Passages, Passage{
				Pellet: pellet, Impact: entry, Thickness: wall.Thickness, Material: wall.Material, DamageLeft: left,
			})
			p.lives = append(p.lives, 0)
		}
		if left == 0 {
			*im = entry
			im.Result = Blocked
			break
		}
	}
	return left, nil
}

// findBodies sets p.bodies to the entities that a pellet touches before a distance, in order.
func (p *piercer) findBodies(t *tracer, picture snapshot.Picture, s shooter, ray world.Ray, reach float64) {
	radius := s.weapon.Radius
	p.bodies = p.bodies[:0]
	t.candidates = picture.Near(t.candidates[:0], ray, radius)
	t.posed = nil
	for i := range t.candidates {
		c := &t.candidates[i]
		if c.Enter-radius >= reach || s.passesThrough(c) {
			continue
		}
		t.pose(c, ray)
		if h, distance := t.firstTouched(ray, radius, reach); h != nil {
			b := body{impact: Impact{Dir: ray.Dir, Point: ray.At(distance), Distance: distance}, life: t.entity.Life, shields: t.entity.IsCover()}
			b.impact.strike(&t.entity, h, s.weapon, distance)
			b.impact.addBackstab(s.weapon, t.local)
			p.bodies = append(p.bodies, b)
		}
	}
	slices.SortStableFunc(p.bodies, func(a, b body) int { return cmp.Compare(a.impact.Distance, b.impact.Distance) })
}

// firstTouched returns the hitbox of the posed entity that a sphere touches first, before a distance, or nil.
func (t *tracer) firstTouched(ray world.Ray, radius, reach float64) (first *world.Hitbox, distance float64) {
	for k, gap := range t.gaps {
		if gap > radius {
			continue
		}
		h := &t.hitboxes[k]
		d, hit := h.Sweep(t.local, radius)
		if hit && d < reach && !reachesThroughWall(t.walls, radius, ray.At(d), &t.entity, h, t.local.At(d)) {
			first = h
			reach = d
		}
	}
	return first, reach
}

// reachesThroughWall reports whether the map is between a sphere's centre and the point at which it touches a
// hitbox of e. That can happen only to a sphere that started in touch with the map. local is the centre in e's space.
func reachesThroughWall(m *world.Map, radius float64, center world.Vec3, e *snapshot.Entity, h *world.Hitbox, local world.Vec3) bool {
	if radius == 0 || m == nil {
		return false
	}
	sin, cos := world.Sincos(e.Yaw)
	return !m.Unobstructed(center, center.Add(turn(h.Closest(local).Sub(local), sin, cos)))
}

// addBackstab multiplies the damage of a hit from behind. The pellet's ray is in its target's space.
func (im *Impact) addBackstab(w *world.Weapon, ray world.Ray) {
	const cos60 = 0.5
	level := world.Vec3{X: ray.Dir.X, Z: ray.Dir.Z}.Unit()
	if w.Backstab > 0 && im.Result == Hit && -level.Z > cos60 && ray.Origin.Z > 0 {
		im.Backstab = true
		im.Damage = int(min(math.Floor(float64(float64(im.Damage)*w.Backstab)+0.5), world.MaxHealth))
	}
}

// findNearMissOfSphere gives an impact that struck no target its nearest hitbox, measured from the pellet's surface.
func (t *tracer) findNearMissOfSphere(p snapshot.Picture, s shooter, ray world.Ray, im *Impact) {
	reach := s.weapon.Range
	if im.Result != Miss {
		reach = im.Distance
	}
	im.Nearest.By = NearMiss + s.weapon.Radius
	t.gather(p, s, ray, 0)
	t.findNearestMiss(p, s, ray, reach, im)
	im.Nearest.By = max(im.Nearest.By-s.weapon.Radius, 0)
	if !im.Near {
		im.Nearest = Nearest{}
	}
}
