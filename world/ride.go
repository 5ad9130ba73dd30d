package world

import (
	"math"
	"slices"
)

// A Ride is the solid object that a player stands on, or has jumped from and is still above. The zero value is none.
type Ride struct {
	Platform ID
	// Pos and Rot are the platform's pose in the view of the player's latest step. The next step carries a
	// Grounded player by the change from there.
	Pos Vec3
	Rot Quat
}

const (
	// maxCarry is the furthest that a platform carries a player in one step, in metres. One that has gone further has
	// left without them.
	maxCarry = 3
	// maxHover is how far above a platform a player in the air still belongs to it, in metres.
	maxHover = 4
)

// carriedBy returns where a point ends up, if it is fixed to the platform while that goes on to another pose.
func (r *Ride) carriedBy(platform *Solid, point Vec3) Vec3 {
	if platform.Rot == r.Rot {
		return point.Add(platform.Pos.Sub(r.Pos))
	}
	from, to := placement{r.Pos, r.Rot.unit()}, platform.placement()
	return to.toWorld(from.toLocal(point))
}

// carry moves a player along with the platform that they stand on.
func (g *Game) carry(p *Player, solids []Solid) {
	platform := findSolid(solids, p.Ride.Platform)
	if platform == nil || !p.Grounded {
		return
	}
	way := p.Ride.carriedBy(platform, p.Pos).Sub(p.Pos)
	if way == (Vec3{}) || way.Len() > maxCarry {
		return
	}
	var memory [8]Solid
	others := slices.DeleteFunc(append(memory[:0], solids...), func(s Solid) bool { return s.ID == p.Ride.Platform })
	g.shove(&p.Body, way, others)
}

// board sets the ride of a player who has moved. One who leaves a platform through the air takes its velocity along,
// and one who lands on it gives that back.
func (g *Game) board(p *Player, wasGrounded bool, solids []Solid) {
	platform := findSolid(solids, p.Ride.Platform)
	if p.Grounded {
		platform = g.supportOf(&p.Body, solids, probeDepth)
	}
	p.ride(nil)
	if platform == nil {
		return
	}
	takenAlong := platform.Vel.flat().raised(max(platform.Vel.Y, 0))
	if wasGrounded && !p.Grounded {
		p.Launch(p.Vel.Add(takenAlong))
	} else if p.Grounded && !wasGrounded {
		p.Vel = p.Vel.Sub(platform.Vel.flat()).snapped(VelocitySteps)
	}
	if p.Grounded && p.PushIn == 1 { // a push is about to take them off it
		p.Push = p.Push.Add(takenAlong)
	}
	if p.Grounded || g.supportOf(&p.Body, solids, maxHover) == platform {
		p.ride(platform)
	}
}

// ride takes a platform that is on the grids of a [Ride], or nil.
func (p *Player) ride(platform *Solid) {
	p.Ride = Ride{}
	if platform != nil {
		p.Ride = Ride{Platform: platform.ID, Pos: platform.Pos, Rot: platform.Rot}
	}
}

// supportOf returns the solid that a body meets first if it is lowered by up to depth. It returns nil if that is the map,
// or nothing. A solid that is flush with the map's floor counts.
func (g *Game) supportOf(b *Body, solids []Solid, depth float64) (support *Solid) {
	const flush = 0.002
	down := Vec3{Y: -depth}
	below := Bounds{b.Pos, b.Pos}.around(g.rules.Movement.Radius, -depth, g.rules.Movement.Radius)
	first := math.Inf(1)
	for i := range solids {
		var memory obstacleMemory
		var scratch [48]int32
		c := g.capsuleOf(scratch[:0], solids[i].appendFaces(memory.faces[:0], below), b.Crouch)
		if k, hit := c.sweep(b.Pos, down); hit && k.touch < first {
			support = &solids[i]
			first = k.touch
		}
	}
	if support == nil {
		return nil
	}
	var scratch [96]int32
	c := g.newCapsule(scratch[:0], below)
	c.setHeight(g.height(b.Crouch))
	if k, hit := c.sweep(b.Pos, down); hit && mul(first-k.touch, depth) > flush {
		return nil
	}
	return support
}

// The speeds at which a [Player.Offset] changes, in metres per second.
const (
	// boardingSpeed is on top of the platform's own.
	boardingSpeed = 8
	leavingSpeed  = 3
)

// FollowPlatform brings p's Offset up to date, once in each tick of a server. It takes the platform of p's ride as it is
// now, or nil if there is none.
func (g *Game) FollowPlatform(p *Player, platform *Solid) {
	var wanted Vec3
	speed := float64(leavingSpeed)
	if platform != nil {
		present := platform.rounded()
		wanted = p.Ride.carriedBy(&present, p.Pos).Sub(p.Pos)
		speed = boardingSpeed + platform.Vel.Len()
	}
	p.Offset = p.Offset.Add(shortened(wanted.Sub(p.Offset), mul(speed, g.dt))).snapped(PositionSteps)
	if p.Offset == (Vec3{}) {
		return
	}
	// Shots are judged where the offset puts the player, so that must not be in a floor or beyond a wall.
	shown := p.Body
	g.shove(&shown, p.Offset, nil)
	p.Offset = shown.Pos.Sub(p.Pos)
}
