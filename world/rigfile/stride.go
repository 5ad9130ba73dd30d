package rigfile

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// leastSpeed is the least that a moving clip is given, in metres per second. A slower one would have the
// rig change its clips at the least wobble of a velocity.
const leastSpeed = 0.6

// measureStride returns the speed and the heading of a clip that moves. It takes them from the root motion of a node.
// Without any, the speed is that at which the feet slide, or else the usual one for the pace.
func (p *pose) measureStride(c candidate, root int) (speed, heading float64) {
	heading = c.heading
	if travel := p.displacement(c.animation, root); travel != (world.Vec3{}) {
		speed = travel.Len() / c.animation.duration.Seconds()
		heading = math.Atan2(-travel.X, -travel.Z)
	} else {
		speed = cmp.Or(p.slideSpeed(c.animation, world.Vec3{X: -math.Sin(heading), Z: -math.Cos(heading)}), c.pace.speed)
	}
	return round(min(max(speed, leastSpeed), 100), 2), round(heading, 3)
}

// slideSpeed returns how fast the lowest vertex moves against a direction while it is on the ground. It returns zero unless
// that vertex mostly does move against it.
func (p *pose) slideSpeed(a *animation, way world.Vec3) float64 {
	const steps = 48
	if a.duration == 0 {
		return 0
	}
	vertices := thinned(p.model.body.vertices, 5000)
	type contact struct{ height, speed float64 }
	var contacts []contact
	var before, after []world.Vec3
	p.set(a, 0)
	after = p.skin(after, vertices)
	floor, top := heights(after)
	reach := (top - floor) / 50
	for step := range steps {
		p.set(a, a.at(step+1, steps))
		before, after = after, p.skin(before, vertices)
		lowest := 0
		for i := range before {
			if before[i].Y+after[i].Y < before[lowest].Y+after[lowest].Y {
				lowest = i
			}
		}
		height := (before[lowest].Y + after[lowest].Y) / 2
		floor = min(floor, height)
		contacts = append(contacts, contact{height, before[lowest].Sub(after[lowest]).Dot(way) * steps / a.duration.Seconds()})
	}
	var speeds []float64
	for _, c := range contacts {
		if c.height <= floor+reach {
			speeds = append(speeds, c.speed)
		}
	}
	slices.Sort(speeds)
	if len(speeds) == 0 || !(speeds[len(speeds)/4] > 0.05) {
		return 0
	}
	return speeds[len(speeds)/2]
}
