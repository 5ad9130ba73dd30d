package world

import "slices"

// Place is [Game.Step] for a player who was moved by the game's own controller. It gives p
// the position and the stance of to, without checking them. Volumes still act, all along
// the straight line to there: after a volume has thrown or teleported p, p is not Grounded
// and has the volume's velocity.
func (g *Game) Place(p *Player, in Input, to Body) { g.PlaceAmong(p, in, to, &noSurroundings) }

// PlaceAmong is [Game.Place] for a player who may stand on a solid object, or lean against one. The game's controller
// has carried them already.
func (g *Game) PlaceAmong(p *Player, in Input, to Body, around *Surroundings) {
	if !g.beginStep(p, in) {
		return
	}
	p.placed = g.rigs[len(g.rigs)-1].animated != nil
	from := p.Pos
	start := g.CarriedBody(p, around).Pos
	pos := to.Pos.snapped(PositionSteps)
	if p.Frozen > 0 {
		p.Frozen--
		pos = Vec3{start.X, min(pos.Y, start.Y), start.Z} // they may still fall
	}
	p.Body = Body{
		Pos:      pos,
		Vel:      pos.Sub(start).Scale(float64(g.rate)).snapped(VelocitySteps),
		Crouch:   snap(to.Crouch, CrouchSteps),
		Grounded: true,
	}
	var solidMemory [8]Solid
	solids := around.appendSolids(solidMemory[:0])
	// The controller's feet may be a little inside the platform, whose pose it has from another moment.
	raised := Body{Pos: pos.raised(g.rules.Movement.StepHeight), Crouch: 1}
	p.ride(g.supportOf(&raised, solids, maxHover))
	var memory obstacleMemory
	g.stepLean(p, in, g.obstaclesFor(&memory, &p.Body, g.rules.Movement.LeanDistance, solids, nil).faces)

	// A controller may touch a pad and be off again between two ticks.
	const padReach = 0.75
	g.applyVolumes(p, from, padReach)
	p.stepPush()
	g.stepGun(&p.Gun, in)
}

// CarriedBody returns p's body as the platform of their ride carries it, if they do not move by themselves.
func (g *Game) CarriedBody(p *Player, around *Surroundings) Body {
	carried := *p
	var memory [8]Solid
	g.carry(&carried, around.appendSolids(memory[:0]))
	return carried.Body
}

// Passable reports whether a body can get from one position and stance to another in a
// straight line. It tests a core of half the width, from step height up to the eye, so that
// a controller which rounds corners and climbs steps in its own way still passes.
func (g *Game) Passable(from, to Body) bool { return g.PassableAmong(from, to, &noSurroundings) }

// PassableAmong is [Game.Passable] with solid objects in the way too. One that has moved into the core, or closed
// round the middle of the body, does not count: a controller may leave it by any way.
func (g *Game) PassableAmong(from, to Body, around *Surroundings) bool {
	m := &g.rules.Movement
	var scratch [96]int32
	move := to.Pos.Sub(from.Pos)
	radius := mul(m.Radius, 0.5)
	lowest := min(m.StepHeight, mul(m.CrouchHeight, 0.5))
	top := func(crouch float64) float64 { return g.height(crouch) - max(m.EyeDrop, restGap) }
	var solidMemory [8]Solid
	solids := slices.DeleteFunc(around.appendSolids(solidMemory[:0]), func(s Solid) bool {
		place := s.placement()
		low, high := place.toLocal(from.Pos.raised(lowest+radius)), place.toLocal(from.Pos.raised(top(from.Crouch)-radius))
		middle := place.toLocal(from.Pos.raised(mul(g.height(from.Crouch), 0.5)))
		// A body that has only walked up to a solid stays a whole radius from it.
		return s.Collider.cuts(low, high, mul(radius, 0.9)) || s.Collider.encloses(middle)
	})
	var memory obstacleMemory
	c := g.capsuleAmong(scratch[:0], from.Pos, move.Len(), g.obstaclesFor(&memory, &from, move.Len(), solids, nil))
	c.radius = radius
	c.setHeight(top(max(from.Crouch, to.Crouch)) - lowest)
	if _, hit := c.sweep(from.Pos.raised(lowest), move); hit {
		return false
	}
	rise := max(top(to.Crouch)-top(from.Crouch), 0) // from standing up
	_, hit := c.sweep(to.Pos.raised(lowest), Vec3{Y: rise})
	return !hit
}
