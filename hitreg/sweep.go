package hitreg

import (
	"math"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// maxSag is how far a straight piece may stray from the curve that it stands for, in metres.
	maxSag = 0.001
	// maxReshape is how much a hitbox may change its shape during one piece, in metres.
	maxReshape = 0.002
	// maxPieces bounds the work for an entity that changes wildly in one tick. It is then swept less finely.
	maxPieces = 256
)

// A sweeper follows a projectile along one arc through one segment of its flight, while the entities move.
//
// Seen from a hitbox, the projectile's path is a curve. The sweeper cuts it into straight pieces that
// join end to end, so nothing is thin enough to fall between two of them.
type sweeper struct {
	walls *world.Map
	// shooter and path are copies, since a pointer would move the caller's flight to the heap.
	shooter
	path   world.Path
	impact *Impact
	// start and duration place the segment in the flight, in seconds. Other times here are fractions of it.
	start, duration float64
	// since is when the projectile begins its arc. until is when it ends that, as far as is known yet, and struck is
	// the entity that stops it.
	since, until float64
	struck       *snapshot.Motion
	// nearest is the piece that holds the impact's near miss, if this segment has improved that.
	// nearestHitbox is a copy of that piece's hitbox, whose own memory is reused.
	nearest       piece
	nearestHitbox world.Hitbox
	// skipNear is [Judge.SkipNearMisses].
	skipNear bool

	// The fields below are scratch memory, kept from segment to segment.
	motions       []snapshot.Motion
	before, after moment
}

// A moment is an entity at one time, with its hitboxes and the projectile in the entity's own space.
type moment struct {
	time       float64
	entity     snapshot.Entity
	hitboxes   []world.Hitbox
	projectile world.Vec3
}

// begin starts on the part of a flight's arc that lies in a segment. The segment's start and end are in seconds
// since the launch.
func (s *sweeper) begin(f *Flight, im *Impact, start, end float64) {
	s.shooter = f.shooter
	s.path = f.path
	s.impact = im
	s.start = start
	s.duration = end - start
	s.since = max((f.path.Start-start)/s.duration, 0)
	s.until = 1
	if f.path.End <= end {
		s.until = (f.path.End - start) / s.duration
		if f.path.Blocked() {
			im.Result = Blocked
			im.Point = f.path.Stop
		}
	}
	s.struck = nil
	s.nearest = piece{}
}

// sweepEntities stops the projectile at the first hitbox that it meets while one picture turns into
// the next, and improves the impact's near miss.
func (s *sweeper) sweepEntities(first, last snapshot.Picture) {
	s.motions = first.Motions(s.motions, last, s.projectileAt(0), s.projectileAt(1), s.within()+s.fall(1))
	// Solid entities go first, since a target behind one is not nearly missed.
	for _, solid := range [...]bool{true, false} {
		if fliesThroughBodies := s.weapon.Damage == 0 && s.weapon.BlastRadius > 0; fliesThroughBodies && !solid {
			return
		}
		for i := range s.motions {
			m := &s.motions[i]
			e := &s.before.entity
			m.Blend(e, m.Enter)
			teammate := s.team != 0 && e.Team == s.team && e.Collider == nil
			if e.IsCover() == solid && e.ID != s.id && !teammate && m.Enter <= s.until && m.Leave >= s.since {
				s.sweepEntity(m)
			}
		}
	}
}

// within returns how near the projectile's centre must come to a hitbox to change the impact.
func (s *sweeper) within() float64 {
	if s.impact.Near || s.skipNear {
		return s.impact.Nearest.By + s.weapon.Radius
	}
	return NearMiss + s.weapon.Radius
}

func (s *sweeper) sweepEntity(m *snapshot.Motion) {
	enter := max(m.Enter, s.since)
	leave := min(m.Leave, s.until)
	s.pose(&s.before, m, enter)
	s.pose(&s.after, m, leave)
	count := s.countPieces()
	for i := 1.0; i <= count && s.before.time <= s.until; i++ {
		if count > 1 {
			s.pose(&s.after, m, enter+(leave-enter)*i/count)
		}
		for k := range s.before.hitboxes {
			h := &s.before.hitboxes[k]
			end := s.after.hitboxes[k].CarryPoint(s.after.projectile, h)
			if leastGap(h, s.before.projectile, end) > s.within() {
				continue
			}
			p := piece{motion: m, hitbox: h, from: s.before.time, to: s.after.time}
			p.join(s.before.projectile, end)
			s.trace(&p)
		}
		s.before, s.after = s.after, s.before
	}
}

func (s *sweeper) pose(at *moment, m *snapshot.Motion, time float64) {
	at.time = time
	m.Blend(&at.entity, time)
	at.hitboxes = at.entity.Pose(at.hitboxes[:0])
	sin, cos := world.Sincos(-at.entity.Yaw)
	at.projectile = turn(s.projectileAt(time).Sub(at.entity.Pos), sin, cos)
}

// countPieces returns how many pieces the path needs between the moments before and after. One is
// enough for a projectile that does not fall and an entity that only moves.
func (s *sweeper) countPieces() float64 {
	a, b := &s.before, &s.after
	var reshaped, shifted, turned float64
	for k := range a.hitboxes {
		g, h := &a.hitboxes[k], &b.hitboxes[k]
		angle := math.Abs(float64(g.Lean * (b.entity.Pitch - a.entity.Pitch)))
		change := math.Abs(h.Radius - g.Radius)
		shift := h.Center.Sub(g.Center)
		switch g.Shape {
		case world.Capsule:
			shift = h.A.Sub(g.A)
			change += h.B.Sub(g.B).Sub(shift).Len()
		case world.Box, world.Mesh:
			change = h.Half.Sub(g.Half).Len()
			angle += turnBetween(g, h)
		}
		reshaped = max(reshaped, change)
		shifted = max(shifted, shift.Len())
		turned = max(turned, angle)
	}
	turned += math.Abs(b.entity.Yaw - a.entity.Yaw)

	// Seen from something that turns, a straight path sags by (2·angle·travel + angle²·distance)/8.
	flown := s.projectileAt(b.time).Sub(s.projectileAt(a.time))
	travel := flown.Sub(b.entity.Pos.Sub(a.entity.Pos)).Len() + shifted
	distance := max(a.projectile.Len(), b.projectile.Len())
	sag := float64(turned*(travel+travel+float64(turned*distance))*0.125) + s.fall(b.time-a.time)
	count := max(piecesFor(sag), math.Ceil(reshaped/maxReshape), 1)
	if count <= maxPieces {
		return count
	}
	return maxPieces
}

// piecesFor returns into how many pieces to cut a curve that sags by a distance from its chord.
func piecesFor(sag float64) float64 { return min(math.Ceil(math.Sqrt(sag/maxSag)), maxPieces) }

// turnBetween returns at least the angle between the rotations of two boxes.
func turnBetween(g, h *world.Hitbox) (angle float64) {
	for _, axis := range [...]world.Vec3{{X: 1}, {Y: 1}, {Z: 1}} {
		angle += g.CarryPoint(g.Center.Add(axis), h).Sub(h.Center).Sub(axis).Len()
	}
	return angle
}

// fall returns how far the projectile's arc sags from its chord over a share of the segment.
func (s *sweeper) fall(share float64) float64 {
	seconds := share * s.duration
	return float64(math.Abs(s.weapon.Gravity) * seconds * seconds * 0.125)
}

// trace stops the projectile if a piece strikes its hitbox in time, and otherwise tries it as a near miss.
func (s *sweeper) trace(p *piece) {
	im := s.impact
	e := &s.before.entity
	if distance, hit := p.hitbox.Sweep(p.ray, s.weapon.Radius); hit && distance <= p.length+gapMargin {
		time := p.timeAt(distance)
		inTime := time < s.until || time == s.until && im.Result == Miss
		if inTime && !reachesThroughWall(s.walls, s.weapon.Radius, s.projectileAt(time), e, p.hitbox, p.ray.At(distance)) {
			s.until = time
			s.struck = p.motion
			im.Point = s.projectileAt(time)
			im.strike(e, p.hitbox, s.weapon, s.flownAt(time))
		}
		return
	}
	if e.IsCover() || im.Result == Hit || s.skipNear {
		return
	}
	by := max(p.hitbox.Gap(p.ray, p.length)-s.weapon.Radius, 0)
	if im.Near && by < im.Nearest.By || !im.Near && by <= NearMiss {
		im.Near = true
		im.Nearest = Nearest{Target: e.ID, Hitbox: p.hitbox.Name, By: by}
		s.nearest = *p
		s.nearestHitbox = *p.hitbox
		s.nearest.hitbox = &s.nearestHitbox
	}
}

// finish completes the impact, and sets the pose of the target that it struck or nearly struck. That
// stays as it is, unless this part of the flight came nearer.
func (s *sweeper) finish(target *pose) {
	im := s.impact
	if im.Result != Miss {
		im.Distance = s.flownAt(s.until)
	}
	switch {
	case im.Result == Hit:
		im.Near = false
		im.Nearest = Nearest{}
		s.struck.Blend(&target.Entity, s.until)
		target.known = true
	case s.nearest.motion != nil:
		s.nearest.motion.Blend(&target.Entity, s.nearest.timeOfGap(im.Nearest.By+s.weapon.Radius))
		target.known = true
	}
}

func (s *sweeper) secondsAt(time float64) float64 { return s.start + float64(time*s.duration) }

func (s *sweeper) projectileAt(time float64) world.Vec3 { return s.path.At(s.secondsAt(time)) }

// flownAt returns the distance that range and falloff go by, which leaves out the fall.
func (s *sweeper) flownAt(time float64) float64 {
	return float64(s.secondsAt(time) * s.weapon.Speed)
}
