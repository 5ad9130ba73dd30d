package world

import (
	"math"
	"slices"
	"time"
)

// Whereabouts bounds where a player can be within some time. It is valid only for the
// [Game] that made it. The zero value is anywhere at all.
type Whereabouts struct {
	// If bounded is set, eye holds the player's eye and body every hitbox.
	eye, body Bounds
	bounded   bool
}

const (
	// whereaboutsSlack is added on every side, for rounding and quantisation.
	whereaboutsSlack = 0.1
	// wallBudget is the most searches of the map in finding one player's walls.
	wallBudget = 200
)

// Whereabouts bounds p's eye and hitboxes from now until the given time has
// passed, whatever the input. A player who can reach a jump pad, a teleporter or the path of a mover by
// then may be anywhere. For any other solid object, ask [Whereabouts.Meets]. It does not foresee a respawn, and p must not be sunk into
// the map.
//
// The bounds on the hitboxes cover two more things: where p was the same time ago, and
// where a client draws p after extrapolating for that time, even through walls. A Player
// has no history, so both are covered only for speeds that p could still have. They may
// be missed just after a long fall, a throw or a sudden step.
func (g *Game) Whereabouts(p *Player, within time.Duration) Whereabouts {
	const longest = 10 * time.Second // bounds the work
	if within > longest {
		return Whereabouts{}
	}
	m := &g.rules.Movement
	ticks := max(g.rate.Ticks(within), 1)
	travel := g.maxTravel(p, ticks)
	straight := Bounds{p.Pos, p.Pos}.padded(travel)
	down := g.maxClimb(p.Pos, -1, travel, ticks)
	up := g.maxClimb(p.Pos, 1, travel, ticks)
	reach := Bounds{p.Pos, p.Pos}.around(travel, -down, up)
	feet, ceiling := g.shrinkToWalls(p.Pos, reach)

	capsule := feet.around(m.Radius, 0, m.Height).padded(whereaboutsSlack)
	for i := range g.level.volumes {
		if v := &g.level.volumes[i]; v.Kind != VolumeKill && v.Bounds.overlaps(capsule) {
			return Whereabouts{}
		}
	}

	if p.Ride.Platform != 0 || slices.ContainsFunc(g.level.moverBounds, capsule.overlaps) {
		return Whereabouts{}
	}
	eye := feet.around(m.LeanDistance, m.CrouchHeight-m.EyeDrop, m.Height-m.EyeDrop)
	eye.Max.Y = min(eye.Max.Y, ceiling-m.EyeDrop)
	all := emptyCylinder
	for _, rig := range g.rigs {
		low, high, radius := rig.BoundingCylinder()
		all = cylinder{min(all.low, low), max(all.high, high), max(all.radius, radius+rig.Sway(m.LeanDistance))}
	}
	return Whereabouts{
		eye:     eye.with(g.Eye(p, 0)).padded(whereaboutsSlack),
		body:    feet.with(straight.Min).with(straight.Max).around(all.radius, all.low, all.high).padded(whereaboutsSlack + p.Offset.Len()),
		bounded: true,
	}
}

// WhereaboutsOf bounds the hitboxes of an object that has a rig and stays within a distance of a position.
// The result can be the target of [Game.MaySee].
func WhereaboutsOf(rig *Rig, pos Vec3, within float64) Whereabouts {
	low, high, radius := rig.BoundingCylinder()
	body := Bounds{pos, pos}.around(radius, low, high).padded(within + whereaboutsSlack)
	return Whereabouts{eye: body, body: body, bounded: true}
}

// Meets reports whether a player may touch a solid that stays within a distance of its place. It can then carry or
// push them out of their whereabouts.
func (w *Whereabouts) Meets(s *Solid, within float64) bool {
	return !w.bounded || w.body.overlaps(Bounds{s.Pos, s.Pos}.padded(s.Collider.radius+within))
}

// maxTravel returns how far a body can go in some ticks, not counting steps. Slopes and
// edges turn a jump or a fall sideways and a run upwards, but add no speed. So the
// two speeds count together, in every direction.
func (g *Game) maxTravel(p *Player, ticks Tick) (distance float64) {
	vel := p.Vel
	m := &g.rules.Movement
	sin, cos := Sincos(m.MaxSlope)
	run := max(vel.flat().Len(), mul(m.topSpeed(), max(float64(100+int(p.Haste))/100, 1))) + p.Push.Len()
	if g.rules.PlayerCollision != CollideOff {
		run += m.topSpeed() + fastEase // a shove keeps a body just ahead of another, so over time it is no faster than they are
	}
	rise := max(g.jumpSpeed, mul(run, sin/cos))
	// Steering that is stronger than gravity drives a body up a face too steep to stand on.
	surf := max(mul(m.AirAcceleration, cos)-mul(m.Gravity, sin), 0)
	for tick := range ticks {
		t := mul(float64(tick+1), g.dt)
		fall := math.Abs(vel.Y) + mul(m.Gravity, t)
		distance += mul(Vec3{X: run, Y: max(rise, fall)}.Len()+mul(surf, t), g.dt)
	}
	return distance
}

// maxClimb returns how far up (sign is 1) or down (-1) feet can get from pos, in some
// ticks in which they travel the given distance. A step takes one tick however short
// its tread, so heights within a step of a ledge cost no travel.
//
// It divides the heights into 64 layers, and keeps a bit for each layer that is free to cross.
func (g *Game) maxClimb(pos Vec3, sign, travel float64, ticks Tick) (height float64) {
	m := &g.rules.Movement
	// Feet that hang on the edge of a ledge are up to a radius below it.
	below, above := m.Radius+m.StepHeight+probeDepth, 0.0
	if sign < 0 {
		below, above = m.Radius, m.StepHeight+probeDepth
	}
	const layers = 64
	most := travel + mul(below+above, float64(ticks))
	thickness := mul(most, 1.0/layers)
	// freeLayers returns a bit for each layer that ledges from low to high make free.
	freeLayers := func(low, high float32) uint64 {
		a := mul(float64(low)-below-pos.Y, sign) / thickness
		b := mul(float64(high)+above-pos.Y, sign) / thickness
		first := uint(clamp(min(a, b), 0, layers))
		end := uint(clamp(max(a, b)+1, 0, layers))
		return 1<<end - 1<<first
	}

	var free uint64
	column := Bounds{pos, pos}.around(travel+m.Radius, math.Inf(-1), math.Inf(1))
	addsLayers := func(b *box) bool { return b.overlaps(&column) && freeLayers(b.lo[1], b.hi[1])&^free != 0 }
	for it := range g.level.tree.search(addsLayers) {
		low, high := it.box.lo[1], it.box.hi[1]
		if math.Abs(g.level.faces[it.face].normal.Y) < g.minFloorY {
			low = high // only the top of a steep face supports a body
		}
		free |= freeLayers(low, high)
	}
	for free&1 != 0 || travel > thickness {
		height += thickness
		if free&1 == 0 {
			travel -= thickness
		}
		free >>= 1
	}
	return min(height+travel, most)
}

// shrinkToWalls shrinks reach, which holds feet that start at pos, to the walls, floor
// and ceiling that they cannot pass. It also returns the height of that ceiling,
// which is infinite if there is none.
//
// Each side starts at the nearest surface that is perpendicular to it, and moves out to
// the next surface for as long as it has a gap. Once every side is closed or at the end of
// reach, the centre of the capsule's lower end has no way out.
func (g *Game) shrinkToWalls(pos Vec3, reach Bounds) (feet Bounds, ceiling float64) {
	m := &g.rules.Movement
	radius := m.Radius - restGap
	start := pos.raised(m.Radius)
	limit := reach.around(0, m.Radius, m.Radius)
	var sides [6]struct {
		// out is the axis that points out of the box through this side.
		out Vec3
		// Along out, the centre of the capsule's lower end stops at end, or clearance short of wall.
		end, clearance, wall float64
	}
	for i, out := range [...]Vec3{{X: -1}, {Y: -1}, {Z: -1}, {X: 1}, {Y: 1}, {Z: 1}} {
		s := &sides[i]
		s.out = out
		s.clearance = radius
		if out.Y > 0 {
			s.clearance += m.CrouchHeight - mul(2, m.Radius)
		}
		_, s.end = limit.span(out)
		s.wall = g.level.nextWall(start, out, start.Dot(out), s.end+m.Height)
	}
	stop := func(i int) float64 { return min(sides[i].end, sides[i].wall-sides[i].clearance) }

	work := budget(wallBudget)
	var inside Bounds
	noGaps := func(Bounds) bool { return false }
	closed := false
	for !closed {
		closed = true
		inside = Bounds{Vec3{-stop(0), -stop(1), -stop(2)}, Vec3{stop(3), stop(4), stop(5)}}.with(start)
		for i := range sides {
			s := &sides[i]
			if !finite(s.wall) {
				continue
			}
			plane := newCoplanar(&g.level.tree, g.level.faces, s.out, s.wall)
			side := rectangle(plane.local(inside))
			if !plane.covers(&side, &work, noGaps) {
				s.wall = g.level.nextWall(start, s.out, s.wall, s.end+m.Height)
				closed = false
			}
		}
	}
	const top = 4 // the side whose out is +Y
	return inside.around(0, -m.Radius, -m.Radius), sides[top].wall
}

// nextWall finds the faces that are perpendicular to the axis out and may lie on the line
// through p. It returns the least of their positions along out that is between from
// and to, or else infinity.
func (m *Map) nextWall(p, out Vec3, from, to float64) float64 {
	next := math.Inf(1)
	line := Bounds{p, p}.with(p.Add(out.Scale(to - p.Dot(out))))
	for it := range m.tree.search(func(b *box) bool { return b.overlaps(&line) }) {
		f := &m.faces[it.face]
		if at := f.A.Dot(out); at > from && at == f.B.Dot(out) && at == f.C.Dot(out) {
			next = min(next, at)
		}
	}
	return next
}
