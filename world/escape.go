package world

import "math"

// maxEscape is the furthest that a body is moved to get it out of a solid, in metres.
const maxEscape = 2

// The ways out that a body tries if it is caught between a solid and something else, the shortest first.
var (
	escapeDistances  = [...]float64{0.125, 0.25, 0.375, 0.5, 0.75, 1, 1.5, maxEscape}
	escapeDirections = [...]Vec3{
		{Y: 1}, {X: 1}, {X: -1}, {Z: 1}, {Z: -1},
		{X: diagonal, Z: diagonal}, {X: diagonal, Z: -diagonal}, {X: -diagonal, Z: diagonal}, {X: -diagonal, Z: -diagonal},
	}
)

const diagonal = math.Sqrt2 / 2

// Touches reports whether a body's capsule is inside a solid, or nearer to it than a gap. The gap is 4 mm for a
// body that stands on the solid or leans against it, and negative where they overlap.
func (g *Game) Touches(b *Body, s *Solid, gap float64) bool {
	m := &g.rules.Movement
	height := g.height(b.Crouch)
	if s.Pos.Sub(b.Pos).Len() > s.Collider.radius+height+m.Radius+gap {
		return false
	}
	var memory obstacleMemory
	around := Bounds{b.Pos, b.Pos}.around(m.Radius, 0, height).padded(max(gap, 0))
	var scratch [48]int32
	c := g.capsuleOf(scratch[:0], s.appendFaces(memory.faces[:0], around), b.Crouch)
	for i := range c.solidFaces {
		if _, _, distance := c.gap(&c.solidFaces[i], b.Pos); distance < gap {
			return true
		}
	}
	place := s.placement()
	return s.Collider.encloses(place.toLocal(b.Pos.raised(mul(height, 0.5))))
}

// leaveSolids takes a body out of the solids that have moved into it, by the shortest way that leads through neither
// the map nor another solid. It returns the solids that the rest of its step collides with, in the memory of solids. If
// there is no way out, those that it is in are left off, so that it can walk out of them.
func (g *Game) leaveSolids(b *Body, solids []Solid) []Solid {
	var memory [8]Solid
	others := memory[:0]
	for i := range solids {
		if !g.Touches(b, &solids[i], 0) {
			others = append(others, solids[i])
		}
	}
	if len(others) == len(solids) || g.pushOutOrDuck(b, solids, others) || g.escape(b, solids, others) {
		return solids
	}
	return append(solids[:0], others...)
}

// pushOutOrDuck tries [Game.pushOutOfSolids] in the body's stance, and then in each lower one.
func (g *Game) pushOutOrDuck(b *Body, solids, others []Solid) bool {
	ducked := *b
	for !g.pushOutOfSolids(&ducked, solids, others) {
		if ducked.Crouch >= 1 {
			return false
		}
		ducked.Crouch = g.nextCrouch(ducked.Crouch, true)
	}
	*b = ducked
	return true
}

// pushOutOfSolids moves a body straight away from the faces that it overlaps, and reports whether that frees it from
// all solids. The others are those that it was not in.
func (g *Game) pushOutOfSolids(b *Body, solids, others []Solid) bool {
	var memory obstacleMemory
	var scratch [96]int32
	c := g.capsuleAmong(scratch[:0], b.Pos, 0, g.obstaclesFor(&memory, b, 0, solids, nil))
	c.setHeight(g.height(b.Crouch))
	to, _ := c.pushOut(b.Pos)
	return g.tryEscape(b, shortened(to.Sub(b.Pos), maxEscape), solids, others)
}

// escape tries each way out, and reports whether one frees the body.
func (g *Game) escape(b *Body, solids, others []Solid) bool {
	for _, distance := range escapeDistances {
		for _, dir := range escapeDirections {
			if g.tryEscape(b, dir.Scale(distance), solids, others) {
				return true
			}
		}
	}
	return false
}

// tryEscape shoves a body along a way, if it is then in no solid.
func (g *Game) tryEscape(b *Body, way Vec3, solids, others []Solid) bool {
	moved := *b
	g.shove(&moved, way, others)
	for i := range solids {
		if g.Touches(&moved, &solids[i], 0) {
			return false
		}
	}
	*b = moved
	return true
}
