package rigfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

const (
	// tolerance is how far a hitbox may be from its joint's pose at the times that are tried, in metres. It leaves
	// a margin for the times between those, and for the rounding of keys.
	tolerance = 0.004
	// A clip that moves has from about minKeyRate to maxKeyRate keys a second.
	minKeyRate = 15
	maxKeyRate = 1000
	// stepRate is the keys a second from which a STEP key may be blended with the key before it.
	stepRate = 120
	// leastTravel is the least root motion that is taken out, in metres.
	leastTravel = 0.05
)

var errTooManyKeys = fmt.Errorf("it brings the rig past the limit of %d keys; leave out some clips", world.MaxClipKeys)

// addClip bakes an animation, and adds it to the skeleton.
func (b *baker) addClip(c Clip, a *animation) error {
	if a.duration > world.MaxClipTime {
		return fmt.Errorf("it lasts %v; the limit is %v", a.duration, world.MaxClipTime)
	}
	s := b.newSampler(a)
	s.travel = b.travel(a, c.Loops || c.Gait != world.GaitNone)
	intervals, err := s.chooseIntervals(world.MaxClipKeys - b.keys)
	if err != nil {
		return err
	}
	b.keys += intervals + 1
	b.skeleton.Clips = append(b.skeleton.Clips, world.Clip{
		Name: a.name, Duration: a.duration, Rate: c.Rate, Loops: c.Loops, Gait: c.Gait, Speed: c.Speed, Heading: c.Heading,
		Travel: s.travel, Tracks: s.tracks(intervals),
	})
	return nil
}

// travel returns an animation's root motion over the ground. In locomotion that is the motion of the highest joint with a
// hitbox. In any other clip only a joint above the body counts, since the hips of a body that falls over move too.
func (b *baker) travel(a *animation, locomotion bool) world.Vec3 {
	nodes := b.model.nodes
	root := slices.Min(b.hitboxes)
	for !locomotion && root >= 0 && (nodes[root].weighted || !b.holdsAll(root)) {
		root = nodes[root].parent
	}
	if root < 0 {
		return world.Vec3{}
	}
	return b.displacement(a, root)
}

func (b *baker) holdsAll(node int) bool {
	return !slices.ContainsFunc(b.hitboxes, func(h int) bool { return h == node || !b.model.isWithin(h, node) })
}

// displacement returns how far an animation moves a node over the ground, or zero if that is less than leastTravel.
func (p *pose) displacement(a *animation, node int) world.Vec3 {
	p.set(a, 0)
	start := p.nodes[node].Origin
	p.set(a, a.duration)
	moved := p.nodes[node].Origin.Sub(start)
	moved.Y = 0
	if moved.Len() < leastTravel {
		return world.Vec3{}
	}
	return moved
}

// A sampler takes evenly spaced keys from one animation.
type sampler struct {
	*baker
	animation *animation
	travel    world.Vec3
	// times has those of the file's keys in the channels that change, and steps has those of the STEP keys among them.
	times, steps []time.Duration
}

func (b *baker) newSampler(a *animation) *sampler {
	s := &sampler{baker: b, animation: a}
	for _, n := range b.posed {
		for _, c := range a.channels[n] {
			if c == nil || !c.Changes() {
				continue
			}
			s.times = append(s.times, c.Times...)
			if c.Interpolation == gltf.Step {
				s.steps = append(s.steps, c.Times...)
			}
		}
	}
	slices.Sort(s.times)
	slices.Sort(s.steps)
	s.times = slices.Compact(s.times)
	s.steps = slices.Compact(s.steps)
	return s
}

// chooseIntervals returns the number of intervals between keys that keeps the hitboxes within the tolerance. It tries
// multiples of the file's own number, so that no corner of a curve falls between two keys.
func (s *sampler) chooseIntervals(keysLeft int) (int, error) {
	seconds := s.animation.duration.Seconds()
	if keysLeft < 1 {
		return 0, errTooManyKeys
	}
	if len(s.times) < 2 {
		return 0, nil
	}
	count := math.Round(seconds / s.usualGap().Seconds())
	for count > max(2*minKeyRate*seconds, 1) {
		count /= 2
	}
	for count < minKeyRate*seconds {
		count *= 2
	}
	for ; ; count *= 2 {
		intervals := int(math.Ceil(count))
		if intervals >= keysLeft {
			return 0, errTooManyKeys
		}
		worst := s.worstError(intervals)
		if math.IsNaN(worst) {
			return 0, errors.New("it takes a joint to NaN or infinity; check its scales")
		}
		if worst <= tolerance || 2*count > maxKeyRate*seconds {
			return intervals, nil
		}
	}
}

// usualGap returns the greatest time of which the gaps between the file's keys are likely to be multiples.
func (s *sampler) usualGap() time.Duration {
	shortest := s.animation.duration
	for i := 1; i < len(s.times); i++ {
		if gap := s.times[i] - s.times[i-1]; gap > time.Second/maxKeyRate {
			shortest = min(shortest, gap)
		}
	}
	return shortest
}

// keyTime returns when a key is sampled. A STEP key is rounded in the file, so a sample is taken just after it.
func (s *sampler) keyTime(key, intervals int) time.Duration {
	t := s.animation.at(key, intervals)
	if len(s.steps) > 0 {
		t += 10 * time.Microsecond
	}
	return t
}

// worstError returns how far a blend of two neighbouring keys gets from the true pose. It tries the middle of each
// interval, and some of the file's keys within it.
func (s *sampler) worstError(intervals int) (worst float64) {
	var from, to, exact []world.Vec3
	to = s.probes(to, s.keyTime(0, intervals))
	for key := range intervals {
		start := s.keyTime(key, intervals)
		end := s.keyTime(key+1, intervals)
		from, to = to, s.probes(from, end)
		if end-start <= time.Second/stepRate+time.Microsecond && len(between(s.steps, start, end)) > 0 {
			continue
		}
		tried := slices.Concat(thinned(between(s.times, start, end), 4), []time.Duration{(start + end) / 2})
		for _, t := range tried {
			exact = s.probes(exact, t)
			share := float64(t-start) / float64(end-start)
			for i, p := range exact {
				worst = max(worst, from[i].Lerp(to[i], share).Sub(p).Len())
			}
		}
		if worst > tolerance {
			break
		}
	}
	return worst
}

// between returns those of some rising times that are after start, and not after end.
func between(times []time.Duration, start, end time.Duration) []time.Duration {
	first, _ := slices.BinarySearch(times, start+1)
	last, _ := slices.BinarySearch(times, end+1)
	return times[first:last]
}

// probes returns the points that fix the hitboxes at a time. It reuses the memory of dst.
func (s *sampler) probes(dst []world.Vec3, t time.Duration) []world.Vec3 {
	s.set(s.animation, t)
	dst = dst[:0]
	for i, n := range s.hitboxes {
		h := &s.skeleton.Hitboxes[i]
		frame := s.frame(n)
		if h.Shape == world.Capsule {
			dst = append(dst, frame.Point(h.A), frame.Point(h.B))
			continue
		}
		center := frame.Point(h.Center)
		reach := h.Half.Len()
		dst = append(dst, center.Add(frame.X.Scale(reach)), center.Add(frame.Y.Scale(reach)))
	}
	return dst
}

// tracks returns the keys of every joint, without the root motion.
func (s *sampler) tracks(intervals int) []world.Track {
	tracks := make([]world.Track, len(s.joints))
	for key := range intervals + 1 {
		s.set(s.animation, s.keyTime(key, intervals))
		for i, n := range s.joints {
			frame := s.frame(n)
			if parent := s.skeleton.Joints[i].Parent; parent >= 0 {
				back := inverse(s.frame(s.joints[parent]))
				frame = back.After(frame)
			} else {
				frame.Origin = frame.Origin.Sub(s.travel.Scale(float64(key) / float64(max(intervals, 1))))
			}
			tracks[i].Pos = append(tracks[i].Pos, frame.Origin)
			tracks[i].Rot = append(tracks[i].Rot, unitQuat(frame))
		}
	}
	for i := range tracks {
		dropRepeats(&tracks[i])
	}
	return tracks
}

// dropRepeats leaves one key in each list of a track that changes by no more than rounding.
func dropRepeats(t *world.Track) {
	const rounding = 2e-5
	pos := t.Pos[0]
	rot := t.Rot[0]
	if !slices.ContainsFunc(t.Pos, func(p world.Vec3) bool { return p.Sub(pos).Len() > rounding }) {
		t.Pos = t.Pos[:1]
	}
	turned := func(q world.Quat) bool {
		return 1-math.Abs(q.X*rot.X+q.Y*rot.Y+q.Z*rot.Z+q.W*rot.W) > rounding*rounding
	}
	if !slices.ContainsFunc(t.Rot, turned) {
		t.Rot = t.Rot[:1]
	}
}
