package world

import "math"

// A Footing is what a game's own controller could be standing on.
type Footing struct {
	// Y is the height of the surface, or that of the feet if they are lower.
	Y float64
	// Slope is the sine of a floor's slope.
	Slope float64
	// Steep is set for a surface that slows a fall, but is too steep to walk or jump on.
	Steep bool
}

const (
	// extraSlope is how much steeper a controller's floors may be than those of the rules, in radians.
	extraSlope = 10 * math.Pi / 180
	// minSteepY is the least Y in the normal of a surface that slows a fall. A steeper one is a wall.
	minSteepY = 0.15
)

// FootingOf finds what is under a body's feet, by up to depth. It is for a body that another controller has moved, so it
// errs towards finding something: the body may be a box or a cylinder on the very edge of a ledge, or be sunk into the
// floor by up to a step. A wall is no footing, and nor is another player.
func (g *Game) FootingOf(b Body, depth float64, around *Surroundings) (Footing, bool) {
	m := &g.rules.Movement
	// On a slope, a box's feet are further above the surface than a capsule's.
	slopeDepth := depth + mul(2, m.Radius)
	var memory obstacleMemory
	var scratch [96]int32
	c := g.capsuleAbove(scratch[:0], &memory, &b, slopeDepth, around)
	if floor, found := g.floorNear(&c, b.Pos, depth); found {
		return floor, true
	}

	feet := c.fit(b.Pos)
	k, hit := c.sweep(feet, Vec3{Y: -slopeDepth})
	if !hit {
		return Footing{}, false
	}
	drop := mul(k.stop, slopeDepth)
	// The top of a fence or the ridge of a roof holds a body, though none of its faces is a floor.
	if k.normal.Y >= g.minFloorY {
		return Footing{Y: b.Pos.Y - drop}, drop <= depth
	}
	if groove := g.wedge(&c, feet, slopeDepth); groove.on == onGroove {
		return Footing{Y: b.Pos.Y - drop}, true
	}
	return Footing{Y: b.Pos.Y, Steep: true}, k.normal.Y >= minSteepY && mul(drop, k.normal.Y) <= depth
}

// DropBody lowers a body by up to depth, sliding it along walls. It returns the feet, and whether something has stopped them.
func (g *Game) DropBody(b Body, depth float64, around *Surroundings) (feet Vec3, landed bool) {
	var memory obstacleMemory
	var scratch [96]int32
	c := g.capsuleAbove(scratch[:0], &memory, &b, depth, around)
	start := c.fit(b.Pos)
	feet = start
	move := Vec3{Y: -depth}
	var faces planes
	for range maxSlides {
		k, hit := c.sweep(feet, move)
		feet = feet.Add(move.Scale(k.stop))
		landed = hit
		if !hit || k.normal.Y >= minSteepY {
			break
		}
		move, _ = faces.clip(move.Scale(1-k.stop), k.normal)
	}
	wedged := start.Y-feet.Y < mul(depth, 0.5)
	feet.Y = min(feet.Y, b.Pos.Y)
	return feet.snapped(PositionSteps), landed || wedged
}

// capsuleAbove returns a body's capsule, with the faces that are beside it or below it by up to depth.
func (g *Game) capsuleAbove(scratch []int32, memory *obstacleMemory, b *Body, depth float64, around *Surroundings) capsule {
	m := &g.rules.Movement
	side := mul(2, m.Radius) + mul(depth, minSteepY)
	box := Bounds{b.Pos, b.Pos}.around(side, -depth-m.Radius, g.height(b.Crouch)+m.StepHeight)
	faces := memory.faces[:0]
	for i := range around.Solids {
		solid := around.Solids[i].rounded()
		faces = solid.appendFaces(faces, box)
	}
	c := g.newCapsule(scratch, box)
	c.setHeight(g.height(b.Crouch))
	return c.with(obstacles{faces: faces})
}

// fit returns the nearest place to feet where the capsule has room. If there is none, it narrows the capsule to the core
// that [Game.Passable] tests.
func (c *capsule) fit(feet Vec3) Vec3 {
	if freed, ok := c.pushOut(feet); ok && freed.Sub(feet).Len() <= c.radius {
		return freed
	}
	c.radius = mul(c.radius, 0.5)
	return feet
}

// floorNear returns the highest floor that a box round the capsule could stand on, however the box is turned.
func (g *Game) floorNear(c *capsule, feet Vec3, depth float64) (best Footing, found bool) {
	const margin = 0.03
	m := &g.rules.Movement
	corner := mul(m.Radius, math.Sqrt2) + margin
	for _, i := range c.nearby {
		f := c.face(i)
		level := math.Abs(f.normal.Y)
		if level < g.minFootingY {
			continue
		}
		point, _, _ := f.nearest(feet, m.StepHeight)
		slope := math.Sqrt(max(1-mul(level, level), 0))
		lowest := feet.Y - depth - mul(corner, mul(slope, level))
		if point.Y < lowest || point.Y > feet.Y+m.StepHeight+margin || point.Sub(feet).flat().Len() > corner {
			continue
		}
		y := min(point.Y, feet.Y)
		if (!found || y > best.Y) && c.reaches(feet.raised(m.StepHeight), point) {
			best = Footing{Y: y, Slope: slope}
			found = true
		}
	}
	return best, found
}

// reaches reports whether the top of a floor, at a point, is in the open as seen from the capsule's axis. That rules out
// a floor behind a wall, and the seam between two blocks of a wall.
func (c *capsule) reaches(from, point Vec3) bool {
	const inward, above, thin = 0.02, 0.05, 0.01
	across := point.Sub(from).flat()
	if across == (Vec3{}) {
		return true
	}
	probe := *c
	probe.radius = thin
	probe.axis = restGap
	start := from.raised(above)
	end := point.Add(across.Unit().Scale(inward)).raised(above)
	_, hit := probe.sweep(start, end.Sub(start))
	return !hit
}

// footingY returns the least Y in the normal of a surface that a game's own controller may walk up. Strong steering in the
// air takes a body up slopes that it cannot stand on.
func footingY(m *Movement) float64 {
	steered := steeringSine(m)
	sin, cos := Sincos(m.MaxSlope)
	if steered > sin {
		sin = steered
		cos = math.Sqrt(1 - mul(sin, sin))
	}
	extraSin, extraCos := Sincos(extraSlope)
	return max(mul(cos, extraCos)-mul(sin, extraSin), minSteepY)
}
