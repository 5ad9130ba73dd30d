package bots

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// probeEvery is how often a bot checks the way ahead. It looks for a floor probeAhead metres ahead.
	probeEvery = 90 * time.Millisecond
	probeAhead = 1.3
	// maxDrop is the furthest that a bot steps down on purpose, in metres.
	maxDrop = 8
	// Beyond closeRange metres, a bot approaches its target as it strafes.
	closeRange = 15
)

// A navigator moves a bot about. Unless it is given a route to follow, it only probes the way ahead
// with rays, so it works on any map.
type navigator struct {
	level    *world.Map
	movement *world.Movement
	random   *rand.Rand

	// The plan is to go along heading, with extraKeys, until planEnd. It began at planOrigin.
	heading    float64
	extraKeys  world.Keys
	planEnd    time.Time
	planOrigin world.Vec3

	nextProbe time.Time
	// atPit is set if the last probe found no floor ahead.
	atPit bool
	// route is the latest course.
	route course
}

// plan makes a new plan if the last has ended: to strafe around the target, or else to run in search of one.
func (n *navigator) plan(now time.Time, feet world.Vec3, target *snapshot.Entity, enemies []snapshot.Entity) {
	if now.Before(n.planEnd) {
		return
	}
	stuck := feet.Sub(n.planOrigin).Len() < 0.3
	n.planOrigin = feet
	switch chance := n.random.Float64(); {
	case chance < 0.12 || stuck && chance < 0.7:
		n.extraKeys = world.Jump
	case chance > 0.85:
		n.extraKeys = world.Crouch
	default:
		n.extraKeys = 0
	}
	n.extraKeys |= n.stanceKeys(target != nil)
	if target == nil || stuck {
		n.heading = n.searchHeading(feet, enemies)
		n.planEnd = now.Add(randomDuration(n.random, 600*time.Millisecond, 1800*time.Millisecond))
		return
	}
	toTarget := target.Pos.Sub(feet)
	strafeAngle := math.Pi / 2
	if toTarget.Len() > closeRange {
		strafeAngle /= 2
	}
	side := float64(2*n.random.IntN(2) - 1) // -1 or 1
	n.heading = yawOf(toTarget) + strafeAngle*side
	n.planEnd = now.Add(randomDuration(n.random, 300*time.Millisecond, 1100*time.Millisecond))
}

// stanceKeys has a bot sprint while it searches, and sometimes lean while it fights, where the rules allow those.
func (n *navigator) stanceKeys(fighting bool) world.Keys {
	switch {
	case !fighting && n.movement.SprintSpeed > 0:
		return world.Sprint
	case fighting && n.movement.LeanDistance > 0:
		return [...]world.Keys{0, world.LeanLeft, world.LeanRight}[n.random.IntN(3)]
	}
	return 0
}

// follow takes the heading from a route, if the bot is on one.
func (n *navigator) follow(c course) {
	n.route = c
	if c.set {
		n.heading = c.yaw
		n.extraKeys &^= world.Crouch
	}
}

// searchHeading tries a few random headings, and returns the best: one that has room to run and leads
// towards the nearest enemy.
func (n *navigator) searchHeading(feet world.Vec3, enemies []snapshot.Entity) (heading float64) {
	const tries = 5
	const maxClearance = 12 // metres
	var toNearest world.Vec3
	for i := range enemies {
		if line := enemies[i].Pos.Sub(feet); i == 0 || line.Len() < toNearest.Len() {
			toNearest = line
		}
	}
	origin := feet.Add(world.Vec3{Y: n.movement.CrouchHeight})
	best := math.Inf(-1)
	for range tries {
		yaw := 2 * math.Pi * n.random.Float64()
		dir := directionOf(yaw)
		clearance, _ := n.level.Trace(world.Ray{Origin: origin, Dir: dir}, maxClearance)
		if score := clearance * (1.5 + dir.Dot(toNearest.Unit())); score > best {
			heading = yaw
			best = score
		}
	}
	return heading
}

// octantKeys has the keys that move a player in each of eight directions, turning left from straight ahead.
var octantKeys = [8]world.Keys{
	world.Forward, world.Forward | world.Left, world.Left, world.Back | world.Left,
	world.Back, world.Back | world.Right, world.Right, world.Forward | world.Right,
}

// keys returns the keys that come nearest to the heading, for a bot that faces yaw.
func (n *navigator) keys(now time.Time, self *world.Player, yaw float64) world.Keys {
	const octantAngle = math.Pi / 4
	octant := math.Round(wrapAngle(n.heading-yaw) / octantAngle)
	extra := n.extraKeys
	n.extraKeys &^= world.Jump // a jump is pressed for one frame
	switch {
	case n.route.waits:
		return 0
	case n.route.atLift:
		return octantKeys[int(octant)&7]
	}
	if !now.Before(n.nextProbe) {
		n.nextProbe = now.Add(probeEvery)
		n.probe(self.Pos, directionOf(yaw+octant*octantAngle))
	}
	if n.atPit {
		return extra &^ world.Jump
	}
	return octantKeys[int(octant)&7] | extra
}

// probe checks the way ahead. It plans a jump at a low obstacle, and turns away from a wall or a pit.
func (n *navigator) probe(feet, dir world.Vec3) {
	blockedAt := func(height float64) bool {
		ray := world.Ray{Origin: feet.Add(world.Vec3{Y: height}), Dir: dir}
		_, hit := n.level.Trace(ray, n.movement.Radius+0.4)
		return hit
	}
	ahead := feet.Add(dir.Scale(probeAhead)).Add(world.Vec3{Y: n.movement.Height})
	_, hasFloor := n.level.Trace(world.Ray{Origin: ahead, Dir: world.Vec3{Y: -1}}, n.movement.Height+maxDrop)
	n.atPit = !hasFloor
	switch {
	case n.atPit || blockedAt(n.movement.JumpHeight+0.2):
		n.heading += math.Pi * (0.5 + n.random.Float64())
	case blockedAt(n.movement.StepHeight + 0.4):
		n.extraKeys = world.Jump
	}
}
