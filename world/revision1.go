package world

import (
	"math"
	"math/bits"
)

// revision1 is a game under revision 1 of the rules. Its methods take the place of those with the same names
// in [Game]. They are frozen, faults and all: the first release's clients predict by them, and its recordings
// are verified by them. docs/reference/simulation.md lists how they differ.
type revision1 struct{ *Game }

// fairEntry reports whether the world follows revision 2 of the rules on how players enter play. In revision 1,
// a player may spawn inside another, comes off the bench alive and at full health, and never changes teams.
func (w *World) fairEntry() bool { return w.game.revision >= 2 }

// move advances b by one tick.
func (g revision1) move(b *Body, in Input) {
	m := &g.rules.Movement
	keys := in.Held | in.Pressed
	g.accelerate(b, keys, in.Aim, 1)
	if b.Grounded && in.Pressed&Jump != 0 {
		b.Vel.Y = g.jumpSpeed
		b.Grounded = false
	}

	var scratch [96]int32
	topSpeed := b.Vel.Len() + mul(m.Gravity, g.dt)
	c := g.capsuleAt(scratch[:0], b.Pos, mul(topSpeed, g.dt))
	c.tolerance = 1e-4
	c.setHeight(g.height(b.Crouch))
	b.Pos, _ = c.pushOutInOrder(b.Pos)
	g.changeStance(&c, b, keys&Crouch != 0)
	if b.Grounded {
		g.moveOnGround(&c, b)
	} else {
		g.moveInAir(&c, b)
	}
	b.Pos = b.Pos.snapped(PositionSteps)
	b.Vel = b.Vel.snapped(VelocitySteps)
}

// pushOutInOrder is [capsule.pushOut] with the faces taken in the level's order.
func (c *capsule) pushOutInOrder(feet Vec3) (Vec3, bool) {
	const maxRounds = 4
	for range maxRounds {
		pushed := false
		for _, i := range c.nearby {
			f := &c.faces[i]
			if c.clearOfPlane(f, feet, Vec3{}, minGap) {
				continue
			}
			if _, away, gap := c.gap(f, feet); gap < minGap {
				feet = feet.Add(away.Scale(restGap - gap))
				pushed = true
			}
		}
		if !pushed {
			return feet, true
		}
	}
	return feet, false
}

// changeStance lowers the body, or raises it if there is headroom.
func (g revision1) changeStance(c *capsule, b *Body, down bool) {
	ticks := max(g.rate.Ticks(g.rules.Movement.CrouchTime), 1)
	step := mul(math.Ceil(CrouchSteps/float64(ticks)), 1.0/CrouchSteps)
	next := max(b.Crouch-step, 0)
	if down {
		next = min(b.Crouch+step, 1)
	}
	if next < b.Crouch {
		if _, hit := c.sweep(b.Pos, Vec3{Y: g.height(next) - g.height(b.Crouch)}); hit {
			return
		}
	}
	b.Crouch = next
	c.setHeight(g.height(next))
}

// moveOnGround moves a body that is on the ground, and keeps it there down slopes and
// stairs.
func (g revision1) moveOnGround(c *capsule, b *Body) {
	end, vel, blocked := g.slideAlongGround(c, b.Pos, b.Vel.flat())
	if blocked {
		const minGain = 1e-4 // a step up must take the body this much further than sliding did
		stepped, steppedVel, ok := g.stepUp(c, b.Pos, b.Vel.flat())
		if ok && stepped.Sub(b.Pos).flat().Len() > end.Sub(b.Pos).flat().Len()+minGain {
			end = stepped
			vel = steppedVel
		}
	}
	b.Pos = end
	b.Vel = vel

	floor, grounded := g.land(c, end, g.rules.Movement.StepHeight+probeDepth, walkingEdgeY)
	b.Grounded = grounded
	if grounded {
		b.Pos = floor.feet
	}
}

// stepUp tries the move again from a step higher, and comes down on what it
// finds there.
func (g revision1) stepUp(c *capsule, feet, vel Vec3) (end, endVel Vec3, ok bool) {
	from, ok := g.land(c, feet, probeDepth, walkingEdgeY)
	if !ok {
		from.supportY = feet.Y
	}
	highest := from.supportY + g.rules.Movement.StepHeight + restGap
	k, _ := c.sweep(feet, Vec3{Y: highest - feet.Y})
	rise := mul(highest-feet.Y, k.stop)
	end, endVel, _ = g.slideAlongGround(c, feet.raised(rise), vel)
	to, ok := g.land(c, end, rise+probeDepth, walkingEdgeY)
	return to.feet, endVel, ok && to.supportY <= highest
}

// moveInAir moves a body that is in the air. Gravity acts half before and half after,
// so a jump is equally high at every tick rate.
func (g revision1) moveInAir(c *capsule, b *Body) {
	pull := mul(mul(g.rules.Movement.Gravity, g.dt), 0.5)
	b.Vel.Y = max(b.Vel.Y-pull, -maxFallSpeed)
	falling := b.Vel.Y <= 0
	run := b.Vel.flat()

	timeLeft := g.dt
	wedged := false
	var lastNormal Vec3
	for range maxSlides {
		move := b.Vel.Scale(timeLeft)
		k, hit := c.sweep(b.Pos, move)
		b.Pos = b.Pos.Add(move.Scale(k.stop))
		timeLeft = mul(timeLeft, 1-k.stop)
		if !hit {
			break
		}
		if falling && k.normal.Y >= g.minFloorY {
			// Landing on a slope does not turn the fall into a slide.
			b.Vel = run.raised(-run.Dot(k.normal) / k.normal.Y)
			continue
		}
		b.Vel = b.Vel.without(k.normal)
		if b.Vel.Dot(lastNormal) < -1e-9 {
			crease := lastNormal.Cross(k.normal).Unit()
			b.Vel = crease.Scale(b.Vel.Dot(crease))
			// A level groove between two steep faces supports a body as a floor does.
			wedged = falling && lastNormal.Y+k.normal.Y > 0 && math.Abs(crease.Y) < g.minFloorY
		}
		lastNormal = k.normal
		run = b.Vel.flat()
	}
	b.Vel.Y = max(b.Vel.Y-pull, -maxFallSpeed)

	if !falling {
		return
	}
	floor, landed := g.land(c, b.Pos, probeDepth, landingEdgeY)
	if landed {
		b.Pos = floor.feet
	}
	if landed || wedged {
		b.Vel.Y = 0
		b.Grounded = true
	}
}

// land lowers the capsule by up to depth and reports whether it comes to rest on
// something that supports it. A floor does: a surface whose normal has a Y of at least
// minFloorY. So does the edge of a floor, if the contact's normal has a Y of at least minEdgeY.
func (g revision1) land(c *capsule, feet Vec3, depth, minEdgeY float64) (landing, bool) {
	first := contact{touch: math.Inf(1)}
	support := contact{touch: math.Inf(1)}
	for _, i := range c.nearby {
		f := &c.faces[i]
		k, ok := c.sweepFace(f, feet, Vec3{Y: -depth})
		if !ok {
			continue
		}
		if k.touch < first.touch {
			first = k
		}
		onFloor := k.normal.Y >= g.minFloorY
		onFloorEdge := math.Abs(f.normal.Y) >= g.minFloorY && k.normal.Y >= minEdgeY
		if (onFloor || onFloorEdge) && k.touch < support.touch {
			support = k
		}
	}
	// The tread and the riser of a step share an edge, and either may come first.
	const sameHeight = 0.01
	if support.touch > 1 || mul(support.touch-first.touch, depth) > sameHeight {
		return landing{}, false
	}
	return landing{feet: feet.raised(-mul(first.stop, depth)), supportY: support.point.Y}, true
}

// stepGun advances a gun by one tick. Changing weapons cancels a reload, and an
// empty weapon reloads by itself.
func (g revision1) stepGun(gun *Gun, in Input) {
	gun.Cooldown = max(gun.Cooldown-Subticks, 0)
	// The lowest weapon key that was pressed wins. With none, chosen is 16: past every weapon.
	chosen := bits.TrailingZeros16(uint16(in.Pressed / firstWeaponKey))
	if chosen < len(g.rules.Weapons) && chosen != gun.Weapon {
		gun.Weapon = chosen
		gun.Reloading = 0
	}
	w := &g.rules.Weapons[g.weaponIndex(gun)]
	ammo := &gun.Ammo[g.weaponIndex(gun)]
	wantsReload := in.Pressed&Reload != 0 && *ammo < w.Magazine
	switch {
	case gun.Reloading > 0:
		gun.Reloading--
		if gun.Reloading == 0 {
			*ammo = w.Magazine
		}
	case *ammo <= 0 || wantsReload:
		gun.Reloading = max(int(g.rate.Ticks(w.ReloadTime)), 1)
	}
}

// afterShot starts the cooldown from the moment of the shot, however late that was.
func (g revision1) afterShot(gun *Gun, subtick int) {
	subtickRate := g.rate * Subticks
	gun.Cooldown = subtick + int(subtickRate.Ticks(g.rules.Weapons[g.weaponIndex(gun)].Cooldown))
}
