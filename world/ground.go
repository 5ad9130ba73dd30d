package world

// moveOnGround moves a body that is on the ground, and keeps it there down slopes, stairs and grooves.
func (g *Game) moveOnGround(c *capsule, b *Body) {
	start := *b
	feet, vel, blocked := g.slideAlongGround(c, b.Pos, b.Vel.flat())
	to := g.stepDown(c, feet, g.stepDepth)
	if to.on == onGroove && start.Vel == (Vec3{}) {
		return // settling again in each tick would creep down the groove
	}
	if !to.supports() {
		to = g.followSlope(c, start.Pos, feet)
	}
	b.Pos = feet
	b.Vel = vel
	b.Grounded = to.supports()
	if b.Grounded {
		b.Pos = to.feet
	}
	if b.Grounded && !blocked {
		return
	}

	from := g.findSupport(c, start.Pos, g.stepDepth)
	if along, ok := g.followGroove(c, start, from.crease); ok && (!b.Grounded || goesFurther(&start, &along, b)) {
		*b = along
	}
	if !blocked {
		return
	}
	if over, ok := g.stepUp(c, start, &from); ok && goesFurther(&start, &over, b) {
		*b = over
	}
}

// goesFurther reports whether a is further across from start than b is, by more than rounding.
func goesFurther(start, a, b *Body) bool {
	const minGain = 1e-4
	return a.Pos.Sub(start.Pos).flat().Len() > b.Pos.Sub(start.Pos).flat().Len()+minGain
}

// slideAlongGround moves for one tick at a horizontal velocity. It climbs
// walkable slopes at full speed, and treats every other surface as an upright wall.
func (g *Game) slideAlongGround(c *capsule, feet, vel Vec3) (end, endVel Vec3, blocked bool) {
	wanted := vel
	move := vel.Scale(g.dt)
	var lastWall Vec3
	for range maxSlides {
		k, hit := c.sweep(feet, move)
		feet = feet.Add(move.Scale(k.stop))
		move = move.Scale(1 - k.stop)
		if !hit {
			break
		}
		if k.normal.Y >= g.minFloorY {
			move.Y = -move.flat().Dot(k.normal) / k.normal.Y
			continue
		}
		blocked = true
		wall := k.normal.flat().Unit()
		move = move.without(wall)
		vel = vel.without(wall)
		inCorner := vel.Dot(lastWall) < -1e-9 || vel.Dot(wanted) <= 0
		if inCorner {
			return feet, Vec3{}, true
		}
		lastWall = wall
	}
	return feet, vel, blocked
}

// stepDown lowers feet by up to depth, onto whatever supports a walking body.
func (g *Game) stepDown(c *capsule, feet Vec3, depth float64) landing {
	to := g.findSupport(c, feet, depth)
	if to.on == onSteep {
		g.lookPastRiser(c, &to, feet, depth, feet.Y-depth-to.feet.Y)
	}
	return to
}

// followSlope lowers feet that have run from start onto a floor that fell away by more than a step on the way.
// A fast body would otherwise leave a slope at a low tick rate, and keep to it at a high one.
func (g *Game) followSlope(c *capsule, start, feet Vec3) landing {
	move := feet.Sub(start)
	steepest := mul(move.flat().Len(), g.maxFloorSine) / g.minFloorY
	to := g.land(c, feet, g.stepDepth+max(move.Y, 0)+steepest, walkingEdgeY)
	if to.normal.Y < g.minFloorY {
		return landing{}
	}
	descent := max(move.flat().Dot(to.normal)/to.normal.Y, 0)
	if start.Y-to.feet.Y > g.stepDepth+descent {
		return landing{}
	}
	return to
}

// stepUp tries b's move from a step higher than where it stands, and comes down on what it finds there.
func (g *Game) stepUp(c *capsule, b Body, from *landing) (Body, bool) {
	level := b.Pos.Y
	if from.supports() {
		level = from.supportY
	}
	highest := level + g.rules.Movement.StepHeight + restGap
	rise := c.headroom(b.Pos, highest-b.Pos.Y)
	feet, vel, _ := g.slideAlongGround(c, b.Pos.raised(rise), b.Vel.flat())
	depth := rise + probeDepth
	to := g.land(c, feet, depth, walkingEdgeY)
	if to.on == onSteep && to.supportY < highest {
		g.lookPastRiser(c, &to, feet, depth, highest-to.supportY)
	}
	if !to.supports() {
		to = g.wedge(c, feet, depth)
	}
	b.Pos = to.feet
	b.Vel = vel
	return b, to.supports() && to.supportY <= highest
}

// lookPastRiser lets the slanted riser of a step support a walking body, which may need several ticks to cross
// it. The landing is on a steep face, and came from lowering feet by depth. The face is a riser if the same lowering
// finds a floor where the face would be higher by climb, or lower if climb is negative.
func (g *Game) lookPastRiser(c *capsule, to *landing, feet Vec3, depth, climb float64) {
	downhill := to.normal.flat()
	across := downhill.Scale(mul(-climb, to.normal.Y) / downhill.Dot(downhill))
	var scratch [96]int32
	wider := g.capsuleAmong(scratch[:0], feet, across.Len(), obstacles{c.solidFaces, c.players})
	wider.axis = c.axis
	k, _ := wider.sweep(feet, across)
	if beyond := g.land(&wider, feet.Add(across.Scale(k.stop)), depth, walkingEdgeY); beyond.on == onFloor {
		to.on = onFloor
		to.supportY = beyond.supportY
	}
}

// followGroove tries b's move along the crease of the groove that it stands in, if crease is not zero.
func (g *Game) followGroove(c *capsule, b Body, crease Vec3) (Body, bool) {
	heading := crease.flat()
	if heading == (Vec3{}) {
		return b, false
	}
	along := crease.Scale(b.Vel.Dot(heading) / heading.Dot(heading))
	move := along.Scale(g.dt)
	// Rounding may have left the body touching a face of a sharp groove, so it moves a little above the bottom.
	const lift = 0.05
	rise := c.headroom(b.Pos, lift)
	feet := b.Pos.raised(rise)
	if _, hit := c.sweep(feet, move); hit {
		return b, false
	}
	to := g.stepDown(c, feet.Add(move), rise+g.stepDepth)
	b.Pos = to.feet
	b.Vel = along.flat()
	return b, to.supports()
}
