package world

import "math"

const (
	// probeDepth is how far below the feet a floor counts as being stood on.
	probeDepth = 0.02
	// walkingEdgeY and landingEdgeY are the least Y in the normal of a contact with a floor's
	// edge that supports a body. A walking body holds on to almost any edge under it, which is
	// how it gets up a step. A falling body has to come down squarely.
	walkingEdgeY = 0.02
	landingEdgeY = 0.5
)

// A surface is the kind of place that a lowered capsule comes to. It is zero for none.
type surface uint8

const (
	// onSteep is a face or an edge that a body slides off.
	onSteep surface = iota + 1
	// onFloor is a surface whose normal has a Y of at least Game.minFloorY, or the edge of one.
	onFloor
	// onGroove is a groove or a pit between steep faces, which hold a body together.
	onGroove
)

// A landing is where a lowered capsule comes to.
type landing struct {
	on   surface
	feet Vec3
	// supportY is the height of the point that the capsule touches. On the edge of a step, that point is
	// above the feet.
	supportY float64
	// normal is that of the first contact.
	normal Vec3
	// crease is the unit vector along a groove. It is zero anywhere else, and in a pit.
	crease Vec3
}

func (l *landing) supports() bool { return l.on == onFloor || l.on == onGroove }

// findSupport lowers a walking capsule by up to depth onto a floor, or else into a groove.
func (g *Game) findSupport(c *capsule, feet Vec3, depth float64) landing {
	to := g.land(c, feet, depth, walkingEdgeY)
	if to.on == onFloor {
		return to
	}
	if wedged := g.wedge(c, feet, depth); wedged.supports() {
		return wedged
	}
	return to
}

// land lowers a capsule by up to depth, to its first contact. The edge of a floor counts as the floor
// if the contact's normal has a Y of at least minEdgeY.
func (g *Game) land(c *capsule, feet Vec3, depth, minEdgeY float64) landing {
	// A contact whose normal is this near to its face's is not on an edge.
	const flush = 0.9999
	first := contact{touch: math.Inf(1)}
	edge := contact{touch: math.Inf(1)} // the first contact with the edge of a floor
	steepTouch := math.Inf(1)           // when the capsule first lies against a steep face
	for _, i := range c.nearby {
		f := c.face(i)
		k, ok := c.sweepFace(f, feet, Vec3{Y: -depth})
		if !ok {
			continue
		}
		if k.touch < first.touch {
			first = k
		}
		isFloor := math.Abs(f.normal.Y) >= g.minFloorY
		if isFloor && k.normal.Y >= minEdgeY && k.touch < edge.touch {
			edge = k
		}
		if !isFloor && math.Abs(k.normal.Dot(f.normal)) >= flush {
			steepTouch = min(steepTouch, k.touch)
		}
	}
	if first.touch > 1 {
		return landing{}
	}

	to := landing{on: onSteep, feet: feet.raised(-mul(first.stop, depth)), supportY: first.point.Y, normal: first.normal}
	// The tread and the riser of a step share an edge, and either may come first. But an edge that lies in a
	// steep surface is only a seam of that surface.
	const sameHeight = 0.01
	onEdge := mul(edge.touch-first.touch, depth) <= sameHeight && mul(steepTouch-first.touch, depth) > sameHeight
	if first.normal.Y >= g.minFloorY {
		to.on = onFloor
	} else if onEdge {
		to.on = onFloor
		to.supportY = edge.point.Y
	}
	return to
}

// wedge lowers a capsule by up to depth, and lets it slide on by up to probeDepth. It finds support if the faces
// on that way leave only a gentle way further down, or none.
func (g *Game) wedge(c *capsule, feet Vec3, depth float64) landing {
	// A short sweep would not close the gap to a face that is almost upright.
	const overshoot = 0.5
	const sharpGroove, sharpReach = -0.8, 0.08
	down := Vec3{Y: -1}
	sink := down // what is left of down, along the faces so far
	reach := depth
	var faces planes
	to := landing{supportY: math.Inf(1)}
	for range maxSlides {
		move := sink.Unit().Scale(reach + overshoot)
		k, hit := c.sweep(feet, move)
		way := mul(k.stop, reach+overshoot)
		// In a sharp groove, a millimetre of rounding across is far more along a face.
		opposite := faces.count > 0 && faces.normals[0].Dot(k.normal) < sharpGroove
		if !hit || (way > reach && !(opposite && way <= sharpReach)) {
			break
		}
		reach = probeDepth
		feet = feet.Add(move.Scale(k.stop))
		to.feet = feet
		to.supportY = min(to.supportY, k.point.Y)
		if k.normal.Y >= g.minFloorY {
			to.on = onFloor
			return to
		}
		var other Vec3
		sink, other = faces.clip(down, k.normal)
		limit := g.maxGrooveSine
		if sharp := other.Dot(k.normal) < 0; sharp {
			limit = g.maxFloorSine
		}
		if sink.Len() <= limit {
			to.on = onGroove
			to.crease = other.Cross(k.normal).Unit()
			return to
		}
	}
	return landing{}
}

// steeringSine returns the sine of a slope that is a little too steep for steering in the air to hold a body on.
//
// A gentler groove has to support a body, which could otherwise hover in it without being able to jump. A steeper one
// does so only if it is sharp, so that the inside corner of a steep bank is no way up the bank.
func steeringSine(m *Movement) float64 {
	const margin = 0.05
	tangent := m.AirAcceleration/m.Gravity + margin
	return tangent / math.Sqrt(1+mul(tangent, tangent))
}

// planes holds the normals of the surfaces that one move has met.
type planes struct {
	normals [maxSlides]Vec3
	count   int
}

// clip adds a surface that v leads into, and returns the nearest vector to v that leads into none of the
// surfaces. If that runs along the crease between the new surface and another, it returns the other's normal too.
func (p *planes) clip(v, normal Vec3) (clipped, other Vec3) {
	earlier := p.normals[:p.count]
	p.normals[p.count] = normal
	p.count++
	if slid := v.without(normal); leadsIntoNone(slid, earlier) {
		return slid, Vec3{}
	}
	longest := -1.0
	for _, n := range earlier {
		crease := n.Cross(normal).Unit()
		length := v.Dot(crease)
		if along := crease.Scale(length); math.Abs(length) > longest && leadsIntoNone(along, earlier) {
			clipped = along
			other = n
			longest = math.Abs(length)
		}
	}
	return clipped, other
}

func leadsIntoNone(v Vec3, normals []Vec3) bool {
	for _, n := range normals {
		if v.Dot(n) < -1e-9 {
			return false
		}
	}
	return true
}
