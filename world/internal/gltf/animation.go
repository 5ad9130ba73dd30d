package gltf

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

const (
	// maxAnimationKeys is the most keys that are read from a file, counted for each channel that uses them.
	maxAnimationKeys = 4_000_000
	// maxKeyTime is the latest that a key may be.
	maxKeyTime = 24 * time.Hour
)

type animationJSON struct {
	Name     string `json:"name"`
	Channels []struct {
		Sampler Integer `json:"sampler"`
		Target  struct {
			Node *Integer `json:"node"`
			Path Property `json:"path"`
		} `json:"target"`
	} `json:"channels"`
	Samplers []samplerJSON `json:"samplers"`
}

type samplerJSON struct {
	Input         Integer       `json:"input"`
	Output        Integer       `json:"output"`
	Interpolation Interpolation `json:"interpolation"`
}

// A Property is the part of a node that a channel animates.
type Property string

// The values of [Property].
const (
	Translation Property = "translation"
	Rotation    Property = "rotation"
	Scale       Property = "scale"
	Weights     Property = "weights"
)

// PropertyWidths holds how many numbers a value of each property has. Weights come one to an element.
var PropertyWidths = map[Property]Integer{Translation: 3, Rotation: 4, Scale: 3, Weights: 1}

// An Interpolation is how a channel gets from one key to the next.
type Interpolation string

// The values of [Interpolation].
const (
	Step        Interpolation = "STEP"
	Linear      Interpolation = "LINEAR"
	CubicSpline Interpolation = "CUBICSPLINE"
)

// An Animation is a set of channels that play together.
type Animation struct {
	Name     string
	Channels []*Channel
	// Duration is the time of its last key.
	Duration time.Duration
	// Skipped counts the channels that target something other than a property of a node.
	Skipped int
}

// A Channel is the values of one property of one node over time. Those of weights are not read.
type Channel struct {
	Node          Integer
	Property      Property
	Interpolation Interpolation
	// Times has at least one time, in whole microseconds. They never fall.
	Times []time.Duration
	// values has an element for each time or, for a cubic spline, three: a tangent, the value and a tangent.
	values *Accessor
}

// Animation decodes one of the file's animations. Its errors leave it to the caller to name the animation.
func (f *File) Animation(i Integer) (Animation, error) {
	j, err := f.Doc.Animations.Get(i)
	a := Animation{Name: j.Name}
	if err != nil {
		return a, err
	}
	for n, jc := range j.Channels {
		if jc.Target.Node == nil || PropertyWidths[jc.Target.Path] == 0 {
			a.Skipped++
			continue
		}
		if jc.Sampler >= Integer(len(j.Samplers)) {
			return a, fmt.Errorf("channel %d: its sampler is %d; want less than %d", n, jc.Sampler, len(j.Samplers))
		}
		c := &Channel{Node: *jc.Target.Node, Property: jc.Target.Path}
		if err := f.readKeys(c, j.Samplers[jc.Sampler]); err != nil {
			return a, fmt.Errorf("channel %d: %w", n, err)
		}
		a.Channels = append(a.Channels, c)
		a.Duration = max(a.Duration, c.Times[len(c.Times)-1])
	}
	return a, nil
}

// readKeys gives a channel the keys of a sampler.
func (f *File) readKeys(c *Channel, s samplerJSON) (err error) {
	c.Interpolation = cmp.Or(s.Interpolation, Linear)
	if !slices.Contains([]Interpolation{Step, Linear, CubicSpline}, c.Interpolation) {
		return fmt.Errorf("its interpolation is %s; want STEP, LINEAR or CUBICSPLINE", asset.Quote(string(c.Interpolation)))
	}
	c.Times, err = f.keyTimes(s.Input)
	if err != nil || c.Property == Weights {
		return err
	}
	c.values, err = f.Accessor(s.Output)
	if err != nil {
		return err
	}
	count := Integer(len(c.Times))
	if c.Interpolation == CubicSpline {
		count *= 3
	}
	if width := PropertyWidths[c.Property]; c.values.Width != width || c.values.Count != count {
		return fmt.Errorf("accessor %d has %d elements of %d numbers; want %d of %d",
			s.Output, c.values.Count, c.values.Width, count, width)
	}
	for i := range count {
		if !QuatOf(c.values.Numbers(i)).Finite() {
			return fmt.Errorf("accessor %d: element %d is NaN or infinite; want finite numbers", s.Output, i)
		}
	}
	return nil
}

func (f *File) keyTimes(input Integer) ([]time.Duration, error) {
	a, err := f.Accessor(input)
	if err != nil {
		return nil, err
	}
	if a.Width != 1 || a.Count == 0 {
		return nil, fmt.Errorf(`accessor %d cannot hold times; want the type "SCALAR" and at least one element`, input)
	}
	if f.keyCount+a.Count > maxAnimationKeys {
		return nil, fmt.Errorf("this brings the file to %d keys; the limit is %d", f.keyCount+a.Count, maxAnimationKeys)
	}
	f.keyCount += a.Count
	times := make([]time.Duration, a.Count)
	last := 0.0
	for i := range times {
		seconds := a.Numbers(Integer(i))[0]
		if !(seconds >= last && seconds <= maxKeyTime.Seconds()) {
			return nil, fmt.Errorf("accessor %d: key %d is at %g s; want %g s to %v", input, i, seconds, last, maxKeyTime)
		}
		times[i] = time.Duration(math.Round(seconds*1e6)) * time.Microsecond
		last = seconds
	}
	return times, nil
}

// QuatOf returns the value of a rotation as a quaternion.
func QuatOf(n [4]float64) world.Quat { return world.Quat{X: n[0], Y: n[1], Z: n[2], W: n[3]} }

// key returns the value at one of the channel's times.
func (c *Channel) key(i int) [4]float64 {
	if c.Interpolation == CubicSpline {
		i = 3*i + 1
	}
	return c.values.Numbers(Integer(i))
}

// At returns the value at a time, which is that of the nearest key before the first and after the last.
// A vector has a fourth number of zero, and a rotation may have any length.
func (c *Channel) At(t time.Duration) [4]float64 {
	next := sort.Search(len(c.Times), func(i int) bool { return c.Times[i] > t })
	if next == 0 || next == len(c.Times) || c.Interpolation == Step {
		return c.key(max(next-1, 0))
	}
	span := c.Times[next] - c.Times[next-1]
	s := float64(t-c.Times[next-1]) / float64(span)
	from, to := c.key(next-1), c.key(next)
	var value [4]float64
	switch {
	case c.Interpolation == CubicSpline:
		leaving := c.values.Numbers(Integer(3*next - 1))
		arriving := c.values.Numbers(Integer(3 * next))
		for i := range value {
			bend := span.Seconds() * s * (1 - s) * ((1-s)*leaving[i] - s*arriving[i])
			value[i] = from[i] + s*s*(3-2*s)*(to[i]-from[i]) + bend
		}
	case c.Property == Rotation:
		q := QuatOf(from).Slerp(QuatOf(to), s)
		value = [4]float64{q.X, q.Y, q.Z, q.W}
	default:
		for i := range value {
			value[i] = from[i] + s*(to[i]-from[i])
		}
	}
	return value
}

// Changes reports whether the channel's value ever differs from its first by more than rounding. Exporters
// often write a channel for every property of a node, whether it changes or not.
func (c *Channel) Changes() bool {
	const rounding = 1e-5
	first := c.key(0)
	for i := range c.values.Count {
		want := first
		if c.Interpolation == CubicSpline && i%3 != 1 {
			want = [4]float64{}
		}
		for k, x := range c.values.Numbers(i) {
			if math.Abs(x-want[k]) > rounding {
				return true
			}
		}
	}
	return false
}
