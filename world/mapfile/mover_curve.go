package mapfile

import (
	"fmt"
	"math"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

const (
	// curveTolerance is how far, in metres, any point of a mover may stray from a curve when the curve is cut
	// into keyframes. It may stray as far again when those are thinned out.
	curveTolerance = 0.0025
	// maxPoses is the most poses that are worked out for all of a level's curves. The pose of a glTF node
	// counts once for each animated node in its ancestry.
	maxPoses = 4_000_000
)

var errTooManyPoses = fmt.Errorf("the level's curved paths take more than %d poses to follow", maxPoses)

// A curve is any motion of a rigid body.
type curve struct {
	// at returns the pose at a time.
	at func(time.Duration) (world.Vec3, world.Quat)
	// reach is how far the body extends from its origin.
	reach float64
	// poses is the level's count towards maxPoses, and cost is what one call of at adds to it.
	poses *int
	cost  int
}

// keyframes cuts the curve into a path. That has a keyframe at each of some rising times, unless those are
// too many, and more where it needs them. Between two of the times the curve must be simple: no more than
// one bend each way, and less than a whole turn.
func (c *curve) keyframes(times []time.Duration) ([]world.Keyframe, error) {
	path := []world.Keyframe{c.sample(times[0])}
	for _, t := range times[1:] {
		path = c.refine(path, c.sample(t))
		if *c.poses > maxPoses {
			return nil, errTooManyPoses
		}
	}
	if len(path) > world.MaxMoverKeyframes {
		path = c.thin([]world.Keyframe{path[0]}, path)
	}
	for i := range path {
		path[i].Rot = path[i].Rot.Rounded()
	}
	return path, nil
}

func (c *curve) sample(t time.Duration) world.Keyframe {
	*c.poses += c.cost
	pos, rot := c.at(t)
	return world.Keyframe{Time: t, Pos: pos, Rot: rot}
}

// refine appends a keyframe to a path, after as many others as it takes to follow the curve there.
func (c *curve) refine(path []world.Keyframe, to world.Keyframe) []world.Keyframe {
	from := route(path).last()
	span := to.Time - from.Time
	if span <= instant || *c.poses > maxPoses {
		return append(path, to)
	}
	probes := []world.Keyframe{c.sample(from.Time + span/4), c.sample(from.Time + span/2), c.sample(to.Time - span/4)}
	if c.straight(from, to, probes) {
		return append(path, to)
	}
	return c.refine(c.refine(path, probes[1]), to)
}

// thin appends to a path those of some keyframes that it needs to follow them all. It has the first already.
func (c *curve) thin(path, keys []world.Keyframe) []world.Keyframe {
	last := len(keys) - 1
	if last == 1 || c.straight(keys[0], keys[last], keys[1:last]) {
		return append(path, keys[last])
	}
	return c.thin(c.thin(path, keys[:last/2+1]), keys[last/2:])
}

// straight reports whether a steady move between two keyframes turns by at most 90 degrees, and
// passes through some others.
func (c *curve) straight(from, to world.Keyframe, between []world.Keyframe) bool {
	const quarterTurn = math.Sqrt2 + 1e-6
	if chord(from.Rot, to.Rot) > quarterTurn {
		return false
	}
	for _, key := range between {
		share := float64(key.Time-from.Time) / float64(to.Time-from.Time)
		stray := from.Pos.Lerp(to.Pos, share).Sub(key.Pos).Len() + c.reach*chord(from.Rot.Slerp(to.Rot, share), key.Rot)
		if stray > curveTolerance {
			return false
		}
	}
	return true
}

// chord returns the furthest apart that two rotations put a point that is one metre from the origin.
func chord(p, q world.Quat) float64 {
	if p == q {
		return 0
	}
	// Whatever the axis between the two, the squares of these three distances sum to twice that of the chord.
	sum := 0.0
	for _, v := range [...]world.Vec3{gltf.Identity.X, gltf.Identity.Y, gltf.Identity.Z} {
		apart := p.Rotate(v).Sub(q.Rotate(v))
		sum += apart.Dot(apart)
	}
	return math.Sqrt(sum / 2)
}
