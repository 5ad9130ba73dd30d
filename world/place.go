package world

// Place is [Game.Step] for a player who was moved by the game's own controller. It gives p
// the position and the stance of to, without checking them. Volumes still act, all along
// the straight line to there: after a volume has thrown or teleported p, p is not Grounded
// and has the volume's velocity.
func (g *Game) Place(p *Player, in Input, to Body) {
	p.Aim = in.Aim
	if !p.Alive() {
		return
	}
	p.lastEye = g.eye(&p.Body)
	p.stepped = true
	from := p.Pos
	pos := to.Pos.snapped(PositionSteps)
	if p.Frozen > 0 {
		p.Frozen--
		pos = Vec3{from.X, min(pos.Y, from.Y), from.Z} // they may still fall
	}
	p.Body = Body{
		Pos:      pos,
		Vel:      pos.Sub(p.Pos).Scale(float64(g.rate)).snapped(VelocitySteps),
		Crouch:   snap(to.Crouch, CrouchSteps),
		Grounded: true,
	}
	// A controller may touch a pad and be off again between two ticks.
	const padReach = 0.75
	g.applyVolumes(p, from, padReach)
	p.stepPush()
	g.stepGun(&p.Gun, in)
}

// Passable reports whether a body can get from one position and stance to another in a
// straight line. It tests a core of half the width, from step height up to the eye, so that
// a controller which rounds corners and climbs steps in its own way still passes.
func (g *Game) Passable(from, to Body) bool {
	m := &g.rules.Movement
	var scratch [96]int32
	move := to.Pos.Sub(from.Pos)
	c := g.capsuleAt(scratch[:0], from.Pos, move.Len())
	c.radius = mul(m.Radius, 0.5)
	lowest := min(m.StepHeight, mul(m.CrouchHeight, 0.5))
	top := func(crouch float64) float64 { return g.height(crouch) - max(m.EyeDrop, restGap) }
	c.setHeight(top(max(from.Crouch, to.Crouch)) - lowest)
	if _, hit := c.sweep(from.Pos.raised(lowest), move); hit {
		return false
	}
	rise := max(top(to.Crouch)-top(from.Crouch), 0) // from standing up
	_, hit := c.sweep(to.Pos.raised(lowest), Vec3{Y: rise})
	return !hit
}
