package bots

import (
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// A lift is a mover that takes whoever steps on it up, and comes back. Routes go through it as through a ladder.
type lift struct {
	id world.ID
	// bottom and top are where a player stands on its middle, at the two ends of its path.
	bottom, top *cell
	// reach is how far from its middle the ground beside it can be, in metres.
	reach float64
}

// findLifts returns the lifts among a level's movers.
func findLifts(movers []world.Mover, movement *world.Movement) (lifts []lift) {
	for i := range movers {
		m := &movers[i]
		start, end := m.Path[0], m.Path[len(m.Path)-1]
		travel := end.Pos.Sub(start.Pos)
		if m.Cycle != world.CycleReturn || travel.Y <= movement.JumpHeight {
			continue
		}
		mesh := m.Collider.Hitbox(start.Rot)
		above := world.Ray{Origin: world.Vec3{Y: m.Collider.Radius() + 1}, Dir: world.Vec3{Y: -1}}
		depth, hasTop := mesh.Trace(above)
		feet := start.Pos.Add(above.At(depth))
		size := m.Collider.Bounds().Max.Sub(m.Collider.Bounds().Min)
		wideEnough := min(size.X, size.Z) >= 2*movement.Radius
		if hasTop && wideEnough && (m.OnTouch || inRegion(m, feet.Add(world.Vec3{Y: 0.1}))) {
			lifts = append(lifts, lift{
				id: world.MoverID(i), bottom: &cell{feet: feet}, top: &cell{feet: feet.Add(travel)}, reach: max(size.X, size.Z)/2 + 1.5,
			})
		}
	}
	return lifts
}

func inRegion(m *world.Mover, p world.Vec3) bool {
	return slices.ContainsFunc(m.Regions, func(r world.Bounds) bool {
		return p.X >= r.Min.X && p.Y >= r.Min.Y && p.Z >= r.Min.Z && p.X <= r.Max.X && p.Y <= r.Max.Y && p.Z <= r.Max.Z
	})
}

func across(a, b world.Vec3) float64 { return math.Hypot(a.X-b.X, a.Z-b.Z) }

// exploreLifts adds the ways from a cell that have to do with lifts, and reports whether the cell is on one.
func (r *routeMap) exploreLifts(c *cell) (onLift bool) {
	for i := range r.lifts {
		l := &r.lifts[i]
		switch {
		case c == l.bottom:
			c.next = append(c.next, l.top)
			return true
		case c == l.top:
			r.exploreLanding(l)
			return true
		case across(c.feet, l.bottom.feet) <= l.reach && math.Abs(c.feet.Y-l.bottom.feet.Y) <= r.movement.StepHeight:
			r.link(c, l.bottom)
		}
	}
	return false
}

// exploreLanding finds the cells that a player can get to from the top of a lift.
func (r *routeMap) exploreLanding(l *lift) {
	for x := -l.reach; x <= l.reach; x++ {
		for z := -l.reach; z <= l.reach; z++ {
			next := r.cellBelow(l.top.feet.Add(world.Vec3{X: x, Z: z}))
			if next != nil && math.Abs(next.feet.Y-l.top.feet.Y) <= r.movement.JumpHeight {
				r.link(l.top, next)
			}
		}
	}
}

// liftAt returns the lift that has a point of a route as one of its two ends, or nil.
func (r *routeMap) liftAt(point world.Vec3) *lift {
	for i := range r.lifts {
		if l := &r.lifts[i]; l.bottom.feet == point || l.top.feet == point {
			return l
		}
	}
	return nil
}

// liftUnder returns the lift that a player rides, or nil.
func (r *routeMap) liftUnder(p *world.Player) *lift {
	if i := slices.IndexFunc(r.lifts, func(l lift) bool { return l.id == p.Ride.Platform }); i >= 0 {
		return &r.lifts[i]
	}
	return nil
}
