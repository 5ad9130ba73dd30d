package world

import "math"

// The grids to which a [Body] is rounded at the end of each tick.
const (
	// PositionSteps is the number of steps in a metre of position.
	PositionSteps = 1024
	// VelocitySteps is the number of steps in a metre per second of velocity.
	VelocitySteps = 256
	// CrouchSteps is the number of steps between standing and crouched. Where crouching takes more ticks
	// than that, a body also passes through half steps.
	CrouchSteps = 64
)

// A Body is the part of a player that moves.
type Body struct {
	// Pos is the position of the feet.
	Pos, Vel Vec3
	// Crouch runs from 0, standing, to 1.
	Crouch   float64
	Grounded bool
}

const (
	maxFallSpeed = 50
	// maxSlides is the most surfaces that a body slides along in one tick.
	maxSlides = 5
	// maxCrouchTicks is the most ticks that crouching takes. A snapshot has room for no more stances.
	maxCrouchTicks = 2*CrouchSteps - 1
)

// move advances b by one tick, at pace times the speeds of the rules.
func (g *Game) move(b *Body, in Input, pace float64, o obstacles) {
	if g.revision == 1 {
		revision1{g}.move(b, in)
		return
	}
	m := &g.rules.Movement
	before := *b
	keys := in.Held | in.Pressed
	g.accelerate(b, keys, in.Aim, pace)
	if b.Grounded && in.Pressed&Jump != 0 {
		b.Vel.Y = g.jumpSpeed
		b.Grounded = false
	}

	var scratch [96]int32
	topSpeed := b.Vel.Len() + mul(m.Gravity, g.dt)
	c := g.capsuleAmong(scratch[:0], b.Pos, mul(topSpeed, g.dt), o)
	c.setHeight(g.height(b.Crouch))
	b.Pos, _ = c.pushOut(b.Pos)
	g.changeStance(&c, b, keys&Crouch != 0)
	if b.Grounded {
		g.moveOnGround(&c, b)
	} else {
		g.moveInAir(&c, b)
	}
	b.roundAfter(&before)
}

// roundAfter rounds b to its grids, at the end of a tick that it began as before.
func (b *Body) roundAfter(before *Body) {
	b.Pos.X = snapEvenly(before.Pos.X, b.Pos.X, PositionSteps)
	b.Pos.Y = snap(b.Pos.Y, PositionSteps)
	b.Pos.Z = snapEvenly(before.Pos.Z, b.Pos.Z, PositionSteps)
	b.Vel.X = snapEvenly(before.Vel.X, b.Vel.X, VelocitySteps)
	b.Vel.Y = snapEvenly(before.Vel.Y, b.Vel.Y, VelocitySteps)
	b.Vel.Z = snapEvenly(before.Vel.Z, b.Vel.Z, VelocitySteps)
}

// snapEvenly rounds a value that has just changed to a multiple of 1/steps, up or down, so that a steady
// change keeps its rate. Rounding to the nearest would make the same error in every tick, and so make
// speeds and gravity depend on the tick rate.
//
// A value that had always changed by this much would now be a multiple of the change. What rounding takes from
// that multiple is given back here, so the error is carried from tick to tick without being stored.
func snapEvenly(from, to, steps float64) float64 {
	change := to - from
	if mul(math.Abs(change), steps) < 1 {
		return snap(to, steps)
	}
	multiple := mul(snap(from/change, 1), change)
	return snap(to+(multiple-snap(multiple, steps)), steps)
}

// capsuleAt returns a standing capsule with the faces that it could touch by
// travelling the given distance, stepping up or down as it goes.
func (g *Game) capsuleAt(scratch []int32, feet Vec3, travel float64) capsule {
	return g.newCapsule(scratch, g.reachOf(feet, travel))
}

// capsuleAmong is capsuleAt with some obstacles too.
func (g *Game) capsuleAmong(scratch []int32, feet Vec3, travel float64, o obstacles) capsule {
	return g.capsuleAt(scratch, feet, travel).with(o)
}

// reachOf returns the box that holds a capsule while it travels a distance, stepping up or down as it goes.
func (g *Game) reachOf(feet Vec3, travel float64) Bounds {
	m := &g.rules.Movement
	const margin = 0.05
	side := m.Radius + travel + margin
	climb := m.StepHeight + travel/g.minFloorY + margin
	return Bounds{feet.Sub(Vec3{side, climb, side}), feet.Add(Vec3{side, m.Height + m.Radius + climb, side})}
}

func (g *Game) height(crouch float64) float64 {
	return lerp(g.rules.Movement.Height, g.rules.Movement.CrouchHeight, crouch)
}

// accelerate brings the horizontal velocity towards the one that the keys ask
// for.
func (g *Game) accelerate(b *Body, keys Keys, aim Aim, pace float64) {
	m := &g.rules.Movement
	yaw, _ := aim.Angles()
	sin, cos := Sincos(yaw)
	ahead := Vec3{X: -sin, Z: -cos}
	right := Vec3{X: cos, Z: -sin}
	wish := ahead.Scale(keys.axis(Forward, Back)).Add(right.Scale(keys.axis(Right, Left))).Unit()

	upright := m.RunSpeed
	if m.sprints(keys) {
		upright = m.SprintSpeed
	}
	speed := mul(lerp(upright, m.CrouchSpeed, b.Crouch), pace)
	run := b.Vel.flat()
	if b.Grounded {
		b.Vel = b.Vel.Add(shortened(wish.Scale(speed).Sub(run), mul(m.Acceleration, g.dt)))
		return
	}
	// Steering in the air neither brakes a player who was thrown faster than they can run,
	// nor adds to their speed.
	gain := clamp(speed-run.Dot(wish), 0, mul(m.AirAcceleration, g.dt))
	steered := run.Add(wish.Scale(gain))
	b.Vel = shortened(steered, max(run.Len(), speed)).raised(b.Vel.Y)
}

// sprints reports whether some keys make a player sprint: only forward, and not while they aim or lean.
func (m *Movement) sprints(keys Keys) bool {
	return m.SprintSpeed > 0 && keys&(Sprint|Forward|Back|Sights|LeanLeft|LeanRight) == Sprint|Forward
}

// topSpeed returns the fastest that a player goes on foot, without haste.
func (m *Movement) topSpeed() float64 { return max(m.RunSpeed, m.CrouchSpeed, m.SprintSpeed) }

// shortened returns v, scaled down if it is longer than length.
func shortened(v Vec3, length float64) Vec3 {
	if n := v.Len(); n > length {
		return v.Scale(length / n)
	}
	return v
}

// changeStance lowers the body, or raises it if there is headroom.
func (g *Game) changeStance(c *capsule, b *Body, down bool) {
	next := g.nextCrouch(b.Crouch, down)
	if next < b.Crouch {
		if _, hit := c.sweep(b.Pos, Vec3{Y: g.height(next) - g.height(b.Crouch)}); hit {
			return
		}
	}
	b.Crouch = next
	c.setHeight(g.height(next))
}

// nextCrouch returns the stance that is one tick further down or up. Each tick of crouching has a stance of its
// own on the grid, so the stance tells how many ticks have passed.
func (g *Game) nextCrouch(crouch float64, down bool) float64 {
	passed := math.Ceil(mul(crouch, g.crouchTicks))
	if down {
		passed = min(passed+1, g.crouchTicks)
	} else {
		passed = max(passed-1, 0)
	}
	steps := float64(CrouchSteps)
	if g.crouchTicks > CrouchSteps {
		steps = 2 * CrouchSteps
	}
	return math.Floor(mul(passed, steps)/g.crouchTicks) / steps
}
