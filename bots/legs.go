package bots

import (
	"math"
	"math/rand/v2"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// feelEvery is how often a bot checks the way ahead, and feelAhead how far.
	feelEvery = 90 * time.Millisecond
	feelAhead = 1.3
	// maxDrop is the furthest that a bot steps down on purpose.
	maxDrop = 8
	// Beyond closeIn metres, a bot closes in on its target as it strafes.
	closeIn = 15
)

// legs move a bot about. They know no routes, and feel their way with rays, so
// they work on any map.
type legs struct {
	level  *world.Map
	move   *world.Movement
	random *rand.Rand

	// The bot goes along heading, with the extra keys, until the given time.
	heading float64
	extra   world.Keys
	until   time.Time
	// from is where that stretch began.
	from     world.Vec3
	nextFeel time.Time
	halted   bool
}

func along(yaw float64) world.Vec3 { return world.AimAt(yaw, 0).Dir() }

// plan starts a new stretch if the last is over: a strafe around a target, or else
// a run in search of one.
func (l *legs) plan(now time.Time, feet world.Vec3, target *snapshot.Entity, others []snapshot.Entity) {
	if now.Before(l.until) {
		return
	}
	stuck := feet.Sub(l.from).Len() < 0.3
	l.from, l.extra = feet, 0
	switch chance := l.random.Float64(); {
	case chance < 0.12 || stuck && chance < 0.7:
		l.extra = world.Jump
	case chance > 0.85:
		l.extra = world.Crouch
	}
	if target == nil || stuck {
		l.heading, l.until = l.explore(feet, others), now.Add(between(l.random, 600*time.Millisecond, 1800*time.Millisecond))
		return
	}
	line, aside := target.Pos.Sub(feet), math.Pi/2
	if line.Len() > closeIn {
		aside /= 2
	}
	l.heading = bearing(line) + aside*float64(2*l.random.IntN(2)-1)
	l.until = now.Add(between(l.random, 300*time.Millisecond, 1100*time.Millisecond))
}

// explore picks, of a few headings, one with room to run that leads towards the
// nearest other player.
func (l *legs) explore(feet world.Vec3, others []snapshot.Entity) (heading float64) {
	const tries, enough = 5, 12
	var towards world.Vec3
	for i := range others {
		if line := others[i].Pos.Sub(feet); i == 0 || line.Len() < towards.Len() {
			towards = line
		}
	}
	best := math.Inf(-1)
	for range tries {
		yaw := 2 * math.Pi * l.random.Float64()
		room, _ := l.level.Trace(world.Ray{Origin: feet.Add(world.Vec3{Y: l.move.CrouchHeight}), Dir: along(yaw)}, enough)
		if score := room * (1.5 + along(yaw).Dot(towards.Unit())); score > best {
			heading, best = yaw, score
		}
	}
	return heading
}

// keys returns the keys that come nearest to the heading, for a bot that faces yaw.
func (l *legs) keys(now time.Time, self *world.Player, yaw float64) world.Keys {
	const eighth = math.Pi / 4
	octants := [8]world.Keys{
		world.Forward, world.Forward | world.Left, world.Left, world.Back | world.Left,
		world.Back, world.Back | world.Right, world.Right, world.Forward | world.Right,
	}
	octant := math.Round(wrapped(l.heading-yaw) / eighth)
	extra := l.extra
	l.extra &^= world.Jump
	if !now.Before(l.nextFeel) {
		l.nextFeel = now.Add(feelEvery)
		l.feel(self.Pos, along(yaw+octant*eighth))
	}
	if l.halted {
		return extra &^ world.Jump
	}
	return octants[int(octant)&7] | extra
}

// feel jumps at a low obstacle, and turns away from a wall or a pit.
func (l *legs) feel(feet, dir world.Vec3) {
	blocked := func(height float64) bool {
		_, hit := l.level.Trace(world.Ray{Origin: feet.Add(world.Vec3{Y: height}), Dir: dir}, l.move.Radius+0.4)
		return hit
	}
	ahead := feet.Add(dir.Scale(feelAhead)).Add(world.Vec3{Y: l.move.Height})
	_, floor := l.level.Trace(world.Ray{Origin: ahead, Dir: world.Vec3{Y: -1}}, l.move.Height+maxDrop)
	l.halted = !floor
	switch {
	case !floor || blocked(l.move.JumpHeight+0.2):
		l.heading += math.Pi * (0.5 + l.random.Float64())
	case blocked(l.move.StepHeight + 0.4):
		l.extra = world.Jump
	}
}
