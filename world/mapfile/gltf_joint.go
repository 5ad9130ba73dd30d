package mapfile

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// A track is a channel that plays over and over.
type track struct {
	*gltf.Channel
	// period is the duration of the channel's animation, or zero if the channel never changes.
	period time.Duration
}

// tracks holds a node's tracks for translation, rotation and scale, in that order. One that it lacks has no channel.
type tracks [3]track

var trackProperties = []gltf.Property{gltf.Translation, gltf.Rotation, gltf.Scale}

func (ts *tracks) moves() bool { return ts[0].period > 0 || ts[1].period > 0 }

// readTracks returns the tracks of each animated node. All animations play at once, and the first that
// changes a property keeps it.
func (r *gltfReader) readTracks() map[gltf.Integer]*tracks {
	all := map[gltf.Integer]*tracks{}
	for i := range gltf.Integer(len(r.Doc.Animations)) {
		a, err := r.Animation(i)
		place := gltf.Label("animation", i, a.Name)
		if err != nil {
			r.warnings.add("left out animations that cannot be read", place+" ("+err.Error()+")")
			continue
		}
		if a.Skipped > 0 {
			r.warnings.add("left out channels that do not animate a node", place)
		}
		for _, c := range a.Channels {
			t := track{Channel: c}
			if c.Property == gltf.Weights || c.Changes() {
				t.period = a.Duration
			}
			if c.Property == gltf.Weights || c.Property == gltf.Scale && t.period > 0 {
				r.warnings.add("left out animated scale and morph weights, which a mover cannot follow",
					gltf.Label("node", c.Node, "")+" in "+place)
				continue
			}
			if all[c.Node] == nil {
				all[c.Node] = &tracks{}
			}
			if slot := &all[c.Node][slices.Index(trackProperties, c.Property)]; slot.period == 0 {
				*slot = t
			} else if t.period > 0 {
				r.warnings.add("left out channels for nodes that an earlier animation moves", place)
			}
		}
	}
	return all
}

// posed returns a node as its tracks have it, given the time to read each at.
func (ts *tracks) posed(node gltf.Node, timeOf func(track) time.Duration) gltf.Node {
	fields := [...]*[]gltf.Number{&node.Translation, &node.Rotation, &node.Scale}
	for i, t := range ts {
		if t.Channel == nil {
			continue
		}
		v := t.At(timeOf(t))
		*fields[i] = []gltf.Number{gltf.Number(v[0]), gltf.Number(v[1]), gltf.Number(v[2]), gltf.Number(v[3])}[:gltf.PropertyWidths[t.Property]]
	}
	return node
}

// A joint is a node that an animation moves.
type joint struct {
	// instance is the node's place in the scene.
	instance *instance
	node     gltf.Node
	tracks   *tracks
	// parent is the nearest joint above it, or nil, and depth counts the joints from it up.
	parent *joint
	depth  int
	// toParent takes points from the space of the node's parent to that of the parent joint, or of the world.
	toParent gltf.Affine
	// members are the instances whose meshes move with it, and triangles are those meshes at time zero, in metres.
	members   []*instance
	triangles []world.Triangle
}

// changing yields the tracks that move a joint: its own, and those of the joints above it.
func (j *joint) changing(yield func(track) bool) {
	for ; j != nil; j = j.parent {
		for _, t := range j.tracks {
			if t.period > 0 && !yield(t) {
				return
			}
		}
	}
}

// cycle returns the time after which a joint's motion repeats. If its animations have no common period that
// is short enough, exact is false, and the longest of them sets the time.
func (j *joint) cycle() (cycle time.Duration, exact bool) {
	const mostRepeats = 16
	var longest time.Duration
	for t := range j.changing {
		longest = max(longest, t.period)
	}
	for cycle = longest; cycle <= mostRepeats*longest; cycle += longest {
		exact = true
		for t := range j.changing {
			exact = exact && (cycle-cycle.Round(t.period)).Abs() <= instant
		}
		if exact && (cycle == longest || cycle <= world.MaxMoverTime) {
			return cycle, true
		}
	}
	return longest, false
}

// repeats returns how often a track plays in a cycle. Its speed is changed to fit.
func (t track) repeats(cycle time.Duration) float64 {
	return math.Round(float64(cycle) / float64(t.period))
}

// timeIn returns the track's own time at a time of a cycle. The end of the cycle is just before the track's end,
// since a step there would last no time.
func (t track) timeIn(cycle, at time.Duration) time.Duration {
	if t.period == 0 {
		return 0
	}
	if at >= cycle {
		return t.period - 1
	}
	played := time.Duration(float64(at) / float64(cycle) * t.repeats(cycle) * float64(t.period))
	return played.Round(time.Microsecond) % t.period
}

// keyTimes returns the times in a cycle at which a joint's motion may change course, from zero to the end, in no
// order and with repeats. It reports false if there may be more than a limit.
func (j *joint) keyTimes(cycle time.Duration, limit int) ([]time.Duration, bool) {
	times := []time.Duration{0, cycle}
	for t := range j.changing {
		repeats := t.repeats(cycle)
		if float64(len(times))+2*repeats*float64(len(t.Times)+1) > float64(limit) {
			return nil, false
		}
		add := func(played float64, jumps bool) {
			at := time.Duration(played / repeats * float64(cycle)).Round(time.Microsecond)
			times = append(times, min(at, cycle))
			if jumps && at > instant && at < cycle {
				times = append(times, at-instant)
			}
		}
		for lap := range int(repeats) {
			add(float64(lap), true)
			for _, key := range t.Times {
				add(float64(lap)+float64(key)/float64(t.period), t.Interpolation == gltf.Step)
			}
		}
	}
	return times, true
}

// frameAt returns the transform to the world from a joint's space, less its own scale, at a time of a cycle.
func (j *joint) frameAt(cycle, at time.Duration) gltf.Affine {
	frame := gltf.Identity
	for above := j; above != nil; above = above.parent {
		node := above.tracks.posed(above.node, func(t track) time.Duration { return t.timeIn(cycle, at) })
		if above == j {
			node.Scale = nil
		}
		local, _ := node.Local() // a rotation of zero, which a spline may pass through, counts as no transform
		frame = above.toParent.After(local.After(frame))
	}
	return frame
}
