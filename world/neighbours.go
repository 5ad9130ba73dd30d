package world

import "math"

// PlayerCollision says which players block one another. A player blocks as an upright cylinder that has no top, so
// nobody stands on another's head.
type PlayerCollision uint8

// The values of [PlayerCollision].
const (
	CollideOff PlayerCollision = iota
	// CollideEnemies lets teammates through. In a game without teams, everyone is an enemy.
	CollideEnemies
	CollideAll
)

func (c PlayerCollision) String() string {
	if c > CollideAll {
		return "unknown"
	}
	return [...]string{"off", "enemies", "all"}[c]
}

const (
	// playerGap is what a player keeps between their capsule and another's. It is more than a snapshot rounds a position
	// by, so one who leans on another does not seem to overlap them, and push them along.
	playerGap = 0.02
	// Two players who overlap are eased apart at these speeds. Each sees the other's past, so both may think that they
	// are ahead. With one speed for both, they would then chase one another for ever.
	slowEase = 0.5
	fastEase = 1.0
)

// isLevelWith reports whether a body and a neighbour share any height.
func (g *Game) isLevelWith(b *Body, other *Neighbour) bool {
	const margin = 0.05 // so that a player on a thin floor is no obstacle to one below it
	return other.Pos.Y < b.Pos.Y+g.height(b.Crouch)-margin && b.Pos.Y < other.Pos.Y+g.height(other.Crouch)-margin
}

// makeWay moves a body away from the neighbours that it overlaps.
//
// A neighbour who ran at this player saw them late, and may have run deep into them. The body then gives way as fast as
// that neighbour walks, so the two never change sides. Being pushed is no walking, so no push comes back.
func (g *Game) makeWay(b *Body, others []Neighbour, solids []Solid) {
	nearest := g.nearestOverlapping(b, others)
	if nearest == nil {
		return
	}
	var way Vec3
	for i := range others {
		way = way.Add(g.wayFrom(b, &others[i], &others[i] == nearest))
	}
	most := mul(mul(g.maxShoveSpeed(), 0.5), g.dt)
	g.shove(b, shortened(way, most), solids)

	// A wall may have kept the body from stepping aside. It then has to stay ahead.
	way = Vec3{}
	for i := range others {
		way = way.Add(others[i].Vel.flat().Unit().Scale(g.intrusion(b, &others[i])))
	}
	if way != (Vec3{}) {
		g.shove(b, shortened(way, most), solids)
	}
}

// nearestOverlapping returns the first of the neighbours that a body overlaps most, or nil if it overlaps none.
func (g *Game) nearestOverlapping(b *Body, others []Neighbour) (nearest *Neighbour) {
	least := mul(2, g.rules.Movement.Radius)
	for i := range others {
		if apart := b.Pos.Sub(others[i].Pos).flat().Len(); apart < least && g.isLevelWith(b, &others[i]) {
			nearest = &others[i]
			least = apart
		}
	}
	return nearest
}

// wayFrom returns how far a body moves straight away from a neighbour in one tick. It is eased away only from the
// nearest, or in a crowd one who barely touches it would cancel one who overlaps it deeply.
func (g *Game) wayFrom(b *Body, other *Neighbour, isNearest bool) Vec3 {
	apart := b.Pos.Sub(other.Pos).flat()
	away := apart.Unit()
	ease := slowEase
	side := -1.0
	if other.LowerID {
		ease = fastEase
		side = 1
	}
	if apart == (Vec3{}) {
		away = Vec3{X: side}
	}
	if !isNearest {
		ease = 0
	}
	return away.Scale(max(mul(ease, g.dt), g.intrusion(b, other)))
}

// intrusion returns how far a body must go ahead of a neighbour who walks into it, up to what that one walks in a tick.
//
// The neighbour may come half as near as two capsules can, measured along their way. Without that slack, two players who
// keep running at one another would bounce to and fro.
func (g *Game) intrusion(b *Body, other *Neighbour) float64 {
	const catchUp = 1.5 // a snapshot's velocity is rounded, and a little old
	walk := other.Vel.flat()
	apart := b.Pos.Sub(other.Pos).flat()
	ahead := apart.Dot(walk.Unit())
	aside := apart.without(walk.Unit())
	width := mul(2, g.rules.Movement.Radius)
	room := mul(width, width) - aside.Dot(aside)
	if ahead <= 0 || room <= 0 || !g.isLevelWith(b, other) {
		return 0
	}
	return clamp(mul(math.Sqrt(room), 0.5)-ahead, 0, mul(mul(walk.Len(), catchUp), g.dt))
}

// stopCreeping takes back the part of a move that went across, if it has used up half of the gap to another player.
// Between that player and a wall, rounding could otherwise work a body through a few millimetres at a time.
func (g *Game) stopCreeping(b *Body, start Vec3, players []Vec3) {
	least := mul(2, g.rules.Movement.Radius) + playerGap/2
	for _, other := range players {
		if apart := b.Pos.Sub(other).flat().Len(); apart < least && apart < start.Sub(other).flat().Len() {
			b.Pos.X = start.X
			b.Pos.Z = start.Z
			return
		}
	}
}

// maxShoveSpeed returns the fastest that neighbours move a body: half of it aside, and half ahead.
func (g *Game) maxShoveSpeed() float64 { return mul(2, g.rules.Movement.topSpeed()+fastEase) }

// sweepPlayer finds where a move first brings the capsule against a player whose feet are at other.
func (c *capsule) sweepPlayer(other, feet, move Vec3) (contact, bool) {
	apart := feet.Sub(other).flat()
	run := move.flat()
	closing := -apart.Dot(run)
	if closing <= 1e-9 {
		return contact{}, false
	}
	reach := c.radius + c.radius + playerGap
	outside := apart.Dot(apart) - mul(reach, reach)
	t := 0.0
	if outside > 0 {
		discriminant := mul(closing, closing) - mul(run.Dot(run), outside)
		if discriminant <= 0 {
			return contact{}, false
		}
		t = outside / (closing + math.Sqrt(discriminant))
	}
	return contact{touch: t, stop: t, normal: apart.Add(run.Scale(t)).Unit(), point: feet.raised(c.radius)}, t <= 1
}
