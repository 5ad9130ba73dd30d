package mapfile

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// A track is a channel that plays over and over.
type track struct {
	*channel
	// period is the duration of the channel's animation, or zero if the channel never changes.
	period time.Duration
}

// tracks holds a node's tracks for translation, rotation and scale, in that order. One that it lacks has no channel.
type tracks [3]track

var trackProperties = []property{translationProperty, rotationProperty, scaleProperty}

func (ts *tracks) moves() bool { return ts[0].period > 0 || ts[1].period > 0 }

// readTracks returns the tracks of each animated node. All animations play at once, and the first that
// changes a property keeps it.
func (r *gltfReader) readTracks() map[integer]*tracks {
	all := map[integer]*tracks{}
	for i := range integer(len(r.doc.Animations)) {
		a, err := r.animation(i)
		place := label("animation", i, a.name)
		if err != nil {
			r.warnings.add("left out animations that cannot be read", place+" ("+err.Error()+")")
			continue
		}
		if a.skipped > 0 {
			r.warnings.add("left out channels that do not animate a node", place)
		}
		for _, c := range a.channels {
			t := track{channel: c}
			if c.property == weightsProperty || c.changes() {
				t.period = a.duration
			}
			if c.property == weightsProperty || c.property == scaleProperty && t.period > 0 {
				r.warnings.add("left out animated scale and morph weights, which a mover cannot follow",
					label("node", c.node, "")+" in "+place)
				continue
			}
			if all[c.node] == nil {
				all[c.node] = &tracks{}
			}
			if slot := &all[c.node][slices.Index(trackProperties, c.property)]; slot.period == 0 {
				*slot = t
			} else if t.period > 0 {
				r.warnings.add("left out channels for nodes that an earlier animation moves", place)
			}
		}
	}
	return all
}

// posed returns a node as its tracks have it, given the time to read each at.
func (ts *tracks) posed(node gltfNode, timeOf func(track) time.Duration) gltfNode {
	fields := [...]*[]number{&node.Translation, &node.Rotation, &node.Scale}
	for i, t := range ts {
		if t.channel == nil {
			continue
		}
		v := t.at(timeOf(t))
		*fields[i] = []number{number(v[0]), number(v[1]), number(v[2]), number(v[3])}[:propertyWidths[t.property]]
	}
	return node
}

// A joint is a node that an animation moves.
type joint struct {
	// instance is the node's place in the scene.
	instance *instance
	node     gltfNode
	tracks   *tracks
	// parent is the nearest joint above it, or nil, and depth counts the joints from it up.
	parent *joint
	depth  int
	// toParent takes points from the space of the node's parent to that of the parent joint, or of the world.
	toParent affine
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
		if float64(len(times))+2*repeats*float64(len(t.times)+1) > float64(limit) {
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
			for _, key := range t.times {
				add(float64(lap)+float64(key)/float64(t.period), t.interpolation == stepKeys)
			}
		}
	}
	return times, true
}

// frameAt returns the transform to the world from a joint's space, less its own scale, at a time of a cycle.
func (j *joint) frameAt(cycle, at time.Duration) affine {
	frame := identity
	for above := j; above != nil; above = above.parent {
		node := above.tracks.posed(above.node, func(t track) time.Duration { return t.timeIn(cycle, at) })
		if above == j {
			node.Scale = nil
		}
		local, _ := node.local() // a rotation of zero, which a spline may pass through, counts as no transform
		frame = above.toParent.after(local.after(frame))
	}
	return frame
}
