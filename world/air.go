package world

// moveInAir moves a body that is in the air. Gravity acts half before and half after,
// so a jump is equally high at every tick rate.
func (g *Game) moveInAir(c *capsule, b *Body) {
	pull := mul(mul(g.rules.Movement.Gravity, g.dt), 0.5)
	b.Vel.Y = max(b.Vel.Y-pull, -maxFallSpeed)
	falling := b.Vel.Y <= 0
	metFloor, metSteep := g.slideInAir(c, b, falling || !g.thrown(b))

	// A body that rises along a floor lands only once most of its rise is over, so that brushing a slope or a
	// kerb does not cut a jump short.
	mayLand := falling || (metFloor && b.Vel.Y < mul(g.jumpSpeed, 0.5))
	var to landing
	if mayLand {
		to = g.land(c, b.Pos, probeDepth, landingEdgeY)
	}
	if metSteep && !to.supports() {
		if wedged := g.wedge(c, b.Pos, probeDepth); falling || g.runsInGroove(b, wedged.crease) {
			to = wedged
		}
	}
	if !to.supports() {
		b.Vel.Y = max(b.Vel.Y-pull, -maxFallSpeed)
		return
	}
	// A body keeps the same speed along a groove, whether it has met both faces yet or only one.
	if to.crease != (Vec3{}) {
		b.Vel = to.crease.Scale(b.Vel.Dot(to.crease))
	}
	b.Pos = to.feet
	b.Vel.Y = 0
	b.Grounded = true
}

// thrown reports whether b goes across faster than it could by itself.
func (g *Game) thrown(b *Body) bool {
	const margin = 0.1 // for rounding
	return b.Vel.flat().Len() > g.rules.Movement.topSpeed()+margin
}

// runsInGroove reports whether a rising body is only steering up the crease of a groove, which may be zero. Such a
// body might never fall.
func (g *Game) runsInGroove(b *Body, crease Vec3) bool {
	lift := b.Vel.without(crease).Y
	return crease != Vec3{} && !g.thrown(b) && lift < mul(g.jumpSpeed, 0.25)
}

// slideInAir moves b for one tick, and reports which kinds of surface from below it met.
//
// If followsFloors is set, b goes along a floor as it would on foot: the floor neither turns a fall into a
// slide, nor a run into a rise that lasts. Otherwise a floor deflects b, as any other surface does.
func (g *Game) slideInAir(c *capsule, b *Body, followsFloors bool) (metFloor, metSteep bool) {
	run := b.Vel.flat()
	rise := max(b.Vel.Y, 0)
	timeLeft := g.dt
	var faces planes
	for range maxSlides {
		move := b.Vel.Scale(timeLeft)
		k, hit := c.sweep(b.Pos, move)
		b.Pos = b.Pos.Add(move.Scale(k.stop))
		timeLeft = mul(timeLeft, 1-k.stop)
		if !hit {
			break
		}
		isFloor := k.normal.Y >= g.minFloorY
		metFloor = metFloor || isFloor
		metSteep = metSteep || (!isFloor && k.normal.Y > 0)
		if isFloor && followsFloors {
			b.Vel = run.raised(-run.Dot(k.normal) / k.normal.Y)
			continue
		}
		b.Vel, _ = faces.clip(b.Vel, k.normal)
		run = b.Vel.flat()
	}
	if metFloor && followsFloors {
		b.Vel.Y = min(b.Vel.Y, rise)
	}
	return metFloor, metSteep
}
