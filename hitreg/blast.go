package hitreg

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// skin is how far short of what it struck a shot bursts, in metres.
const skin = 0.001

// Blast overwrites v with the verdict on a blast at the shot's Origin, whose weapon has a BlastRadius. The
// verdict has no Impacts. A shot or a projectile with such a weapon bursts by itself, and needs no call of Blast.
//
// If the blast is where something struck the map, give the way that it was going as the shot's one direction.
// With no direction, a centre that lies on the map counts as in front of it.
func (j *Judge) Blast(s *Shot, v *Verdict) error {
	if err := s.check(); err != nil {
		return err
	}
	if s.Weapon == nil || s.Weapon.BlastRadius == 0 || len(s.Dirs) > 1 {
		return errors.New("a blast needs a weapon with a blast radius, and at most one direction")
	}
	v.reset(s.Origin)
	picture := j.grant(s, v)
	from := v.sightline(0)
	if len(s.Dirs) == 1 {
		from.eye = s.Origin.Sub(unit(s.Dirs[0]).Scale(skin))
	} else if j.tracer.walls != nil {
		var free bool
		from.eye, free = j.tracer.walls.OffSurface(s.Origin)
		j.blaster.buried = !free
	}
	j.burst(picture, s.shooter(), s.Tick, j.CoverGrace, from, v)
	j.blaster.buried = false
	v.updateResult()
	return nil
}

// burstAtImpact bursts a shot of one pellet where that has ended.
func (j *Judge) burstAtImpact(picture snapshot.Picture, s *Shot, v *Verdict) {
	im := &v.Impacts[0]
	distance := s.Weapon.Range
	if im.Result != Miss {
		distance = im.Distance
	}
	from := v.sightline(0)
	from.eye = s.Origin.Add(im.Dir.Scale(max(distance-skin, 0)))
	j.burst(picture, s.shooter(), s.Tick, j.CoverGrace, from, v)
}

// shortOf returns the point just short of to, or of the map if that is in the way, on a line to there.
func (t *tracer) shortOf(from, to world.Vec3) world.Vec3 {
	ray := world.Ray{Origin: from, Dir: to.Sub(from).Unit()}
	distance := to.Sub(from).Len()
	if t.walls != nil {
		distance, _ = t.walls.Trace(ray, distance)
	}
	return ray.At(max(distance-skin, 0))
}

// burst fills in the verdict's blast, whose centre is the eye of a sightline.
func (j *Judge) burst(picture snapshot.Picture, s shooter, now world.Tick, grace *time.Duration, from sightline, v *Verdict) {
	b := &j.blaster
	b.begin(&j.tracer, picture, s, from.eye)
	for i := range b.candidates {
		b.candidates[i].Blend(&b.entity)
		b.add(false)
	}
	if s.weapon.SelfDamage > 0 || s.weapon.Knockback > 0 {
		b.addShooter(j.history)
	}
	slices.SortStableFunc(b.found, func(a, b blastCandidate) int { return cmp.Compare(a.Distance, b.Distance) })

	v.Blast = Blast{Center: from.eye, Radius: s.weapon.BlastRadius, View: from.granted, Targets: v.Blast.Targets[:0]}
	for i := range min(len(b.found), MaxBlastTargets) {
		v.Blast.Targets = append(v.Blast.Targets, b.found[i].BlastTarget)
		t := &v.Blast.Targets[i]
		j.denyIfGone(v, &t.Impact, b.found[i].life)
		if !t.Self && j.tookCover(now, grace, from, &t.Impact) {
			v.DenyStrike(&t.Impact, DenyCover)
		}
	}
}

// A blaster finds whom one blast reaches.
type blaster struct {
	tracer  *tracer
	picture snapshot.Picture
	shooter
	center world.Vec3
	// buried is set if the centre is in the map, which then hides everything.
	buried bool
	// hasSolids is set if any candidate is solid.
	hasSolids bool

	// The fields below are scratch memory, kept from blast to blast.
	candidates []snapshot.Candidate
	entity     snapshot.Entity
	hitboxes   []world.Hitbox
	distances  []float64
	found      []blastCandidate
}

// blastCandidate is a target of a blast, in one of its lives.
type blastCandidate struct {
	BlastTarget
	life uint32
}

// begin finds the candidates for a blast.
func (b *blaster) begin(t *tracer, picture snapshot.Picture, s shooter, center world.Vec3) {
	b.tracer = t
	b.picture = picture
	b.shooter = s
	b.center = center
	b.found = b.found[:0]

	// Whatever is within a radius of a point is within it of a ray from there.
	radius := s.weapon.BlastRadius
	b.candidates = picture.Near(b.candidates[:0], world.Ray{Origin: center, Dir: world.Vec3{X: 1}}, radius)
	b.candidates = slices.DeleteFunc(b.candidates, func(c snapshot.Candidate) bool { return c.Enter > radius || s.passesThrough(&c) })
	b.hasSolids = false
	for i := range b.candidates {
		b.candidates[i].Blend(&b.entity)
		b.hasSolids = b.hasSolids || b.entity.IsCover()
	}
}

// addShooter adds the shooter as they are in the newest frame. Their own screen has them there, and not in the past.
func (b *blaster) addShooter(history *snapshot.Ring) {
	newest := history.Newest()
	if newest == nil {
		return
	}
	present, _ := history.Picture(snapshot.View{From: newest.Tick, To: newest.Tick})
	if present.Entity(b.id, &b.entity) {
		b.add(true)
	}
}

// add adds b.entity to what the blast has found, if it is a target within the radius.
func (b *blaster) add(self bool) {
	e := &b.entity
	if e.Solid {
		return
	}
	sin, cos := world.Sincos(e.Yaw)
	local := turn(b.center.Sub(e.Pos), -sin, cos)
	toWorld := func(p world.Vec3) world.Vec3 { return b.center.Add(turn(p.Sub(local), sin, cos)) }
	b.hitboxes = e.Pose(b.hitboxes[:0])
	b.distances = b.distances[:0]
	var sum world.Vec3
	for k := range b.hitboxes {
		b.distances = append(b.distances, b.hitboxes[k].Closest(local).Sub(local).Len())
		middle, _ := b.hitboxes[k].BoundingSphere()
		sum = sum.Add(middle)
	}

	target := BlastTarget{Self: self}
	for target.Result != Hit {
		k := takeLeast(b.distances, math.Nextafter(b.weapon.BlastRadius, math.Inf(1)))
		if k < 0 {
			break
		}
		h := &b.hitboxes[k]
		middle, _ := h.BoundingSphere()
		nearest := h.Closest(local)
		im := Impact{Result: Hit, Target: e.ID, Hitbox: h.Name, Point: toWorld(nearest), Distance: nearest.Sub(local).Len()}
		im.Dir = im.Point.Sub(b.center).Unit()
		shield, stop, hidden := b.shield(im.Point)
		if hidden {
			_, _, hidden = b.shield(toWorld(middle))
		}
		if !hidden {
			target = BlastTarget{Impact: im, Self: self}
			b.harm(&target, toWorld(sum.Scale(1/float64(len(b.hitboxes)))))
		} else if target.Result == Miss {
			im.Result = Blocked
			im.Point = stop
			target = BlastTarget{Impact: im, ShieldedBy: shield, Self: self}
		}
	}
	if target.Result != Miss {
		b.found = append(b.found, blastCandidate{target, e.Life})
	}
}

// harm gives a target that the blast has reached its damage, and a push away through its middle.
func (b *blaster) harm(t *BlastTarget, middle world.Vec3) {
	w := b.weapon
	share := 1 - w.BlastFalloff*t.Distance/w.BlastRadius
	damage := float64(w.BlastDamage * share)
	if t.Self {
		damage = float64(damage * w.SelfDamage)
	}
	t.Damage = int(min(math.Floor(damage+0.5), world.MaxHealth))
	t.Push = middle.Sub(b.center).Unit().Scale(float64(w.Knockback * share))
}

// shield reports whether the map or another entity hides a point of b.entity from the centre. If so, it names that, and returns
// where it stops the line.
func (b *blaster) shield(p world.Vec3) (name string, stop world.Vec3, hidden bool) {
	if b.buried {
		return "", b.center, true
	}
	line := p.Sub(b.center)
	length := line.Len()
	t := b.tracer
	if t.walls != nil && length > 0 {
		ray := world.Ray{Origin: b.center, Dir: line.Unit()}
		if c, hit := t.walls.Sweep(ray, 0, length); hit {
			return c.Material, ray.At(c.Distance), true
		}
	}
	if !b.hasSolids {
		return "", stop, false
	}
	// The line is traced backwards and not quite to its end, since the centre may lie on a solid's surface.
	back := world.Ray{Origin: p, Dir: line.Unit().Scale(-1)}
	t.gather(b.picture, b.shooter, back, 0)
	for i := range t.candidates {
		t.pose(&t.candidates[i], back)
		for k := 0; k < len(t.hitboxes) && t.entity.IsCover() && t.entity.ID != b.entity.ID; k++ {
			if distance, hit := t.hitboxes[k].Trace(t.local); hit && distance < length-skin/10 {
				return t.hitboxes[k].Name, back.At(distance), true
			}
		}
	}
	return "", stop, false
}
