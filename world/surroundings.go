package world

import "slices"

// Surroundings are what a step collides with, besides the map. A server and its client take them from the same
// view, which is the one that the player saw at the end of the input tick. So the client predicts the step exactly.
//
// Each list is in the order of the IDs, and has at least all that is within [Game.StepReach] of the player.
type Surroundings struct {
	Solids     []Solid
	Neighbours []Neighbour
}

// A Solid is a solid object in one pose: its collider is turned by Rot, and then moved to Pos.
type Solid struct {
	ID       ID
	Collider *Collider
	Pos      Vec3
	Rot      Quat
	// Vel is handed on to a player who jumps or falls off.
	Vel Vec3
}

// A Neighbour is another player who blocks the way.
type Neighbour struct {
	// Vel is their own velocity, apart from whatever pushes or carries them.
	Pos, Vel Vec3
	Crouch   float64
	// LowerID is set if their ID is below that of the player who steps. It breaks the tie between two in one place.
	LowerID bool
}

// appendSolids appends the solids, on the grids of a [Ride].
func (s *Surroundings) appendSolids(dst []Solid) []Solid {
	for i := range s.Solids {
		dst = append(dst, s.Solids[i].rounded())
	}
	return dst
}

// noSurroundings is for a step that meets only the map.
var noSurroundings Surroundings

// StepReach returns how far from p's feet a solid's surface, or another player's feet, can bear on their next step.
func (g *Game) StepReach(p *Player) float64 {
	m := &g.rules.Movement
	const margin = 1
	return maxCarry + maxEscape + m.Height + mul(2, m.Radius) + m.StepHeight + m.LeanDistance + mul(p.Vel.Len(), g.dt) + margin
}

// rounded returns s on the grids of a [Ride].
func (s *Solid) rounded() Solid {
	return Solid{ID: s.ID, Collider: s.Collider, Pos: s.Pos.snapped(PositionSteps), Rot: s.Rot.Rounded(), Vel: s.Vel}
}

func (s *Solid) placement() placement { return placement{s.Pos, s.Rot.unit()} }

// appendFaces appends the faces of s, placed in the world, that may overlap a box.
func (s *Solid) appendFaces(dst []face, around Bounds) []face {
	place := s.placement()
	var scratch [96]int32
	for _, i := range s.Collider.surface.tree.gather(scratch[:0], place.localBounds(around)) {
		f := &s.Collider.surface.faces[i]
		dst = append(dst, face{place.triangle(f.Triangle), place.rot.rotate(f.normal)})
	}
	return dst
}

func findSolid(solids []Solid, id ID) *Solid {
	if i := slices.IndexFunc(solids, func(s Solid) bool { return s.ID == id }); i >= 0 {
		return &solids[i]
	}
	return nil
}

// obstacles are what a capsule meets besides the map. The zero value is none.
type obstacles struct {
	// faces are those of solids.
	faces []face
	// players has the feet of those who are level with the capsule.
	players []Vec3
}

// obstacleMemory keeps the usual obstacles off the heap.
type obstacleMemory struct {
	faces   [48]face
	players [8]Vec3
}

// obstaclesFor returns the obstacles that a body could touch by travelling a distance.
func (g *Game) obstaclesFor(memory *obstacleMemory, b *Body, travel float64, solids []Solid, others []Neighbour) obstacles {
	o := obstacles{faces: memory.faces[:0], players: memory.players[:0]}
	reach := g.reachOf(b.Pos, travel)
	for i := range solids {
		o.faces = solids[i].appendFaces(o.faces, reach)
	}
	for i := range others {
		if g.isLevelWith(b, &others[i]) {
			o.players = append(o.players, others[i].Pos)
		}
	}
	return o
}

// shove moves a body as far along a way as the map and some solids let it, sliding along them.
func (g *Game) shove(b *Body, way Vec3, solids []Solid) {
	var memory obstacleMemory
	var scratch [96]int32
	c := g.capsuleAmong(scratch[:0], b.Pos, way.Len(), g.obstaclesFor(&memory, b, way.Len(), solids, nil))
	c.setHeight(g.height(b.Crouch))
	b.Pos = c.slide(b.Pos, way).snapped(PositionSteps)
}

// moveAmong is the movement of [Game.StepAmong].
func (g *Game) moveAmong(p *Player, in Input, around *Surroundings) {
	var memory [8]Solid
	solids := around.appendSolids(memory[:0])
	wasGrounded := p.Grounded
	g.carry(p, solids)
	solids = g.leaveSolids(&p.Body, solids)
	g.makeWay(&p.Body, around.Neighbours, solids)

	// One tick's acceleration and a jump can add to the speed, and a lean reaches further.
	m := &g.rules.Movement
	topSpeed := p.Vel.Len() + g.jumpSpeed + mul(m.Acceleration+m.AirAcceleration+m.Gravity, g.dt)
	var scratch obstacleMemory
	o := g.obstaclesFor(&scratch, &p.Body, mul(topSpeed, g.dt)+m.LeanDistance, solids, around.Neighbours)
	start := p.Pos
	g.move(&p.Body, in, g.pace(p), o)
	g.stopCreeping(&p.Body, start, o.players)
	g.board(p, wasGrounded, solids)
	g.stepLean(p, in, o.faces)
}
