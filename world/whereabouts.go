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
	eye, body region
	bounded   bool
}

const (
	// whereaboutsSlack is added on every side, for rounding and quantisation.
	whereaboutsSlack = 0.1
	// wallBudget is the most searches of the map in finding one player's walls.
	wallBudget = 200
	// longestWhereabouts is the longest time for which a player is bounded.
	longestWhereabouts = 10 * time.Second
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
	if within > longestWhereabouts {
		return Whereabouts{}
	}
	var l ledges
	g.findLedges(&l, p.Pos, g.longestJourney(p, within).travel)
	return g.whereabouts(p, within, &l, nil)
}

// whereabouts takes ledges that were found for at least as long a time. It looks for walls among panels or, if that
// is nil, among all of the map's faces.
func (g *Game) whereabouts(p *Player, within time.Duration, l *ledges, panels *panelSet) Whereabouts {
	m := &g.rules.Movement
	j := g.longestJourney(p, within)
	travel := j.travel
	straight := Bounds{p.Pos, p.Pos}.padded(travel)
	down, up := g.maxClimb(p, &j, l)
	feet, ceiling := g.shrinkToWalls(p.Pos, Bounds{p.Pos, p.Pos}.around(travel, -down, up), panels)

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
	eye = eye.with(g.Eye(p, 0))
	eyeRadius := max(travel+m.LeanDistance, g.Eye(p, 0).Sub(p.Pos).flat().Len())
	all := emptyCylinder
	for _, rig := range g.rigs {
		low, high, radius := rig.BoundingCylinder()
		all = cylinder{min(all.low, low), max(all.high, high), max(all.radius, radius+rig.LeanMargin(m.LeanDistance))}
	}
	body := feet.with(straight.Min).with(straight.Max).around(all.radius, all.low, all.high)
	return Whereabouts{
		eye:     region{eye, p.Pos, eyeRadius}.grown(whereaboutsSlack),
		body:    region{body, p.Pos, travel + all.radius}.grown(whereaboutsSlack + p.Offset.Len()),
		bounded: true,
	}
}

// WhereaboutsOf bounds the hitboxes of an object that has a rig and stays within a distance of a position.
// The result can be the target of [Game.MaySee].
func WhereaboutsOf(rig *Rig, pos Vec3, within float64) Whereabouts {
	low, high, radius := rig.BoundingCylinder()
	body := region{Bounds{pos, pos}.around(radius, low, high), pos, radius}.grown(within + whereaboutsSlack)
	return Whereabouts{eye: body, body: body, bounded: true}
}

// Meets reports whether a player may touch a solid that stays within a distance of its place. It can then carry or
// push them out of their whereabouts.
func (w *Whereabouts) Meets(s *Solid, within float64) bool {
	return !w.bounded || w.body.overlaps(Bounds{s.Pos, s.Pos}.padded(s.Collider.radius+within))
}

// A journey bounds how a body moves in some ticks, not counting steps.
type journey struct {
	ticks  Tick
	travel float64
	// travel is the sum of a bound on the speed in each tick. None of those is below slowest or above fastest.
	slowest, fastest float64
}

// longestJourney bounds how p can move in some time. Slopes and edges turn a jump or a fall sideways and a run
// upwards, but add no speed. So the two speeds count together, in every direction.
func (g *Game) longestJourney(p *Player, within time.Duration) journey {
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
	j := journey{ticks: max(g.rate.Ticks(within), 1), slowest: Vec3{X: run, Y: rise}.Len()}
	for tick := range j.ticks {
		t := mul(float64(tick+1), g.dt)
		fall := math.Abs(vel.Y) + mul(m.Gravity, t)
		j.fastest = Vec3{X: run, Y: max(rise, fall)}.Len() + mul(surf, t)
		j.travel += mul(j.fastest, g.dt)
	}
	return j
}

// maxClimb returns how far down and up p's feet can get in a journey, steps included.
func (g *Game) maxClimb(p *Player, j *journey, l *ledges) (down, up float64) {
	m := &g.rules.Movement
	gravity := m.Gravity
	if p.PushIn > 0 {
		gravity = 0 // the push may come in mid-air
	}
	// A step up starts from the height of what bears the feet, and ends with them hanging on an edge. A step down
	// follows a slope too.
	up = l.up.cross(j, max(g.stepDepth-m.Radius, 0), gravity)
	down = l.down.cross(j, g.stepDepth+mul(j.fastest, g.dt)/g.minFloorY, 0)
	stepInEachTick := j.travel + mul(m.Radius+g.stepDepth, float64(j.ticks))
	return min(down, stepInEachTick), min(up, stepInEachTick)
}
