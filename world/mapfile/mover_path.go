package mapfile

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// instant is the time that a jump takes, and the least that any part of a path does.
const instant = time.Millisecond

// duration converts a number of seconds. One that is absurdly large stays so, and does not overflow.
func duration(seconds float64) time.Duration {
	const longest = 1e8
	return time.Duration(math.Round(min(max(seconds, 0), longest) * float64(time.Second)))
}

// A route is a path of straight lines that is being laid out. It starts with one keyframe.
type route []world.Keyframe

func (r route) last() world.Keyframe { return r[len(r)-1] }

// extend adds a pose that is some seconds after the last.
func (r *route) extend(seconds float64, pos world.Vec3, rot world.Quat) {
	at := duration(r.last().Time.Seconds() + max(seconds, instant.Seconds()))
	*r = append(*r, world.Keyframe{Time: at, Pos: pos, Rot: rot})
}

// moveTo goes to a point at a speed, unless the route is there already.
func (r *route) moveTo(pos world.Vec3, speed float64) {
	if from := r.last(); pos != from.Pos {
		r.extend(pos.Sub(from.Pos).Len()/speed, pos, from.Rot)
	}
}

// pause stays at the last pose, if the time is positive.
func (r *route) pause(seconds float64) {
	if seconds > 0 {
		r.extend(seconds, r.last().Pos, r.last().Rot)
	}
}

// reversed returns a path that is run backwards.
func reversed(path []world.Keyframe) []world.Keyframe {
	back := slices.Clone(path)
	slices.Reverse(back)
	for i := range back {
		back[i].Time = route(path).last().Time - back[i].Time
	}
	return back
}

// rotation returns a turn that is anticlockwise, seen from the tip of an axis of length one.
func rotation(axis world.Vec3, degrees float64) world.Quat {
	sin, cos := world.Sincos(math.Mod(degrees, 720) * (math.Pi / 360))
	v := axis.Scale(sin)
	return world.Quat{X: v.X, Y: v.Y, Z: v.Z, W: cos}
}

// turningPath returns a steady turn about a point, with a keyframe at least every 90 degrees.
// A turn that needs more keyframes than a mover may have gets one too many.
func turningPath(pivot, axis world.Vec3, degrees, degreesPerSecond float64) []world.Keyframe {
	steps := min(math.Ceil(math.Abs(degrees)/90), world.MaxMoverKeyframes)
	r := route{{Pos: pivot}}
	for i := range int(steps) {
		r.extend(math.Abs(degrees)/steps/degreesPerSecond, pivot, rotation(axis, degrees*float64(i+1)/steps).Rounded())
	}
	return r
}
