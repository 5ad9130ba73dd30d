package world

import (
	"math"
	"time"
)

// Whereabouts bounds where a player can be within some time. It is good for the
// [Game] that made it. The zero value is anywhere at all.
type Whereabouts struct {
	// If bounded is set, eye holds the player's eye and body every hitbox.
	eye, body Bounds
	bounded   bool
}

const (
	// whereaboutsSlack is added on every side, for rounding and quantisation.
	whereaboutsSlack = 0.1
	// encloseWork is the allowance for finding one player's walls.
	encloseWork = 200
)

// Whereabouts bounds p's eye and hitboxes from now until the given time has
// passed, whatever the input. One who can reach a jump pad or a teleporter by
// then may be anywhere. It does not foresee a respawn, and p must not be sunk into
// the map.
//
// The hitboxes' bounds also hold where p was that long ago, and where a client
// that extrapolates for that long draws p, through walls too. Since a Player has
// no history, those two hold only for speeds that p could still have, and may
// fail just after a long fall, a throw or a sudden step.
func (g *Game) Whereabouts(p *Player, within time.Duration) Whereabouts {
	const longest = 10 * time.Second // bounds the work
	if within > longest {
		return Whereabouts{}
	}
	m := &g.rules.Movement
	ticks := max(g.rate.Ticks(within), 1)
	travel := g.travel(p.Vel, ticks)
	straight := Bounds{p.Pos, p.Pos}.padded(travel)
	reach := Bounds{p.Pos, p.Pos}.around(travel, -g.climb(p.Pos, -1, travel, ticks), g.climb(p.Pos, 1, travel, ticks))
	feet, ceiling := g.enclose(p.Pos, reach)

	capsule := feet.around(m.Radius, 0, m.Height).padded(whereaboutsSlack)
	for i := range g.level.volumes {
		if v := &g.level.volumes[i]; v.Kind != VolumeKill && v.Bounds.overlaps(capsule) {
			return Whereabouts{}
		}
	}

	eye := feet.around(0, m.CrouchHeight-m.EyeDrop, m.Height-m.EyeDrop)
	eye.Max.Y = min(eye.Max.Y, ceiling-m.EyeDrop)
	low, high, radius := g.rules.Rig.BoundingCylinder()
	return Whereabouts{
		eye:     eye.with(g.Eye(p, 0)).padded(whereaboutsSlack),
		body:    feet.with(straight.Min).with(straight.Max).around(radius, low, high).padded(whereaboutsSlack),
		bounded: true,
	}
}

// travel returns how far a body can go in some ticks, steps aside. Slopes and
// edges turn a jump or a fall sideways and a run upwards, but add no speed. So the
// two speeds count together, in every direction.
func (g *Game) travel(vel Vec3, ticks Tick) (distance float64) {
	m := &g.rules.Movement
	sin, cos := Sincos(m.MaxSlope)
	run := max(vel.flat().Len(), m.RunSpeed, m.CrouchSpeed)
	rise := max(g.jumpSpeed, mul(run, sin/cos))
	// Steering that outdoes gravity drives a body up a face too steep to stand on.
	surf := max(mul(m.AirAcceleration, cos)-mul(m.Gravity, sin), 0)
	for tick := range ticks {
		t := mul(float64(tick+1), g.dt)
		fall := math.Abs(vel.Y) + mul(m.Gravity, t)
		distance += mul(Vec3{X: run, Y: max(rise, fall)}.Len()+mul(surf, t), g.dt)
	}
	return distance
}

// climb returns how far up (way is 1) or down (-1) feet can get from pos, in some
// ticks in which they travel the given distance. A step takes one tick however short
// its tread, so heights within a step of a ledge are crossed for free.
func (g *Game) climb(pos Vec3, way, travel float64, ticks Tick) (height float64) {
	m := &g.rules.Movement
	// Feet that hang on the edge of a ledge are up to a radius below it.
	below, above := m.Radius+m.StepHeight+probeDepth, 0.0
	if way < 0 {
		below, above = m.Radius, m.StepHeight+probeDepth
	}
	const layers = 64
	most := travel + mul(below+above, float64(ticks))
	thickness := mul(most, 1.0/layers)
	// beside returns a bit for each layer that ledges from low to high make free.
	beside := func(low, high float32) uint64 {
		a, b := mul(float64(low)-below-pos.Y, way)/thickness, mul(float64(high)+above-pos.Y, way)/thickness
		return 1<<uint(clamp(max(a, b)+1, 0, layers)) - 1<<uint(clamp(min(a, b), 0, layers))
	}

	var free uint64
	column := Bounds{pos, pos}.around(travel+m.Radius, math.Inf(-1), math.Inf(1))
	adds := func(b *box) bool { return b.overlaps(&column) && beside(b.lo[1], b.hi[1])&^free != 0 }
	for it := range g.level.tree.search(adds) {
		low, high := it.box.lo[1], it.box.hi[1]
		if math.Abs(g.level.faces[it.face].normal.Y) < g.walkable {
			low = high // only its top bears a body
		}
		free |= beside(low, high)
	}
	for ; free&1 != 0 || travel > thickness; free >>= 1 {
		if height += thickness; free&1 == 0 {
			travel -= thickness
		}
	}
	return min(height+travel, most)
}

// enclose shrinks reach, which holds feet that start at pos, to the walls, floor
// and ceiling that they cannot pass. It also returns the height of that ceiling,
// which is infinite if there is none.
//
// Each side starts at the nearest surface that is square to it, and moves out to
// the next while it has a gap. Once every side is whole or at the end of reach, the
// middle of the capsule's lower end has no way out.
func (g *Game) enclose(pos Vec3, reach Bounds) (feet Bounds, ceiling float64) {
	m := &g.rules.Movement
	radius := m.Radius - restGap
	start, limit := pos.raised(m.Radius), reach.around(0, m.Radius, m.Radius)
	var sides [6]struct {
		out Vec3
		// Along out, the middle stops at end, or clearance short of wall.
		end, clearance, wall float64
	}
	for i, out := range [...]Vec3{{X: -1}, {Y: -1}, {Z: -1}, {X: 1}, {Y: 1}, {Z: 1}} {
		s := &sides[i]
		s.out, s.clearance = out, radius
		if out.Y > 0 {
			s.clearance += m.CrouchHeight - mul(2, m.Radius)
		}
		_, s.end = limit.span(out)
		s.wall = g.level.nextWall(start, out, start.Dot(out), s.end+m.Height)
	}
	stop := func(i int) float64 { return min(sides[i].end, sides[i].wall-sides[i].clearance) }

	work := allowance(encloseWork)
	var room Bounds
	for whole := false; !whole; {
		whole = true
		room = Bounds{Vec3{-stop(0), -stop(1), -stop(2)}, Vec3{stop(3), stop(4), stop(5)}}.with(start)
		for i := range sides {
			s := &sides[i]
			if !finite(s.wall) {
				continue
			}
			on := newSheet(&g.level.tree, g.level.faces, s.out, s.wall)
			if side := rectangle(on.local(room)); !on.covers(&side, &work, func(Bounds) bool { return false }) {
				s.wall, whole = g.level.nextWall(start, s.out, s.wall, s.end+m.Height), false
			}
		}
	}
	return room.around(0, -m.Radius, -m.Radius), sides[4].wall
}

// nextWall finds the faces that are square to the axis out and may lie on the line
// through p. It returns the least of their places along out that is between from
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
