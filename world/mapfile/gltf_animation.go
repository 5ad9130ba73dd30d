package mapfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"
	"time"

	"github.com/hindsight/hindsight/world"
)

const (
	// maxAnimationKeys is the most keys that are read from a file, counted for each channel that uses them.
	maxAnimationKeys = 4_000_000
	// maxKeyTime is the latest that a key may be.
	maxKeyTime = 24 * time.Hour
)

type gltfAnimation struct {
	Name     string `json:"name"`
	Channels []struct {
		Sampler integer `json:"sampler"`
		Target  struct {
			Node *integer `json:"node"`
			Path property `json:"path"`
		} `json:"target"`
	} `json:"channels"`
	Samplers []gltfSampler `json:"samplers"`
}

type gltfSampler struct {
	Input         integer       `json:"input"`
	Output        integer       `json:"output"`
	Interpolation interpolation `json:"interpolation"`
}

// A property is the part of a node that a channel animates.
type property string

const (
	translationProperty property = "translation"
	rotationProperty    property = "rotation"
	scaleProperty       property = "scale"
	weightsProperty     property = "weights"
)

// propertyWidths holds how many numbers a value of each property has. Weights come one to an element.
var propertyWidths = map[property]integer{translationProperty: 3, rotationProperty: 4, scaleProperty: 3, weightsProperty: 1}

// An interpolation is how a channel gets from one key to the next.
type interpolation string

const (
	stepKeys   interpolation = "STEP"
	linearKeys interpolation = "LINEAR"
	cubicKeys  interpolation = "CUBICSPLINE"
)

// An animation is a set of channels that play together.
type animation struct {
	name     string
	channels []*channel
	// duration is the time of its last key.
	duration time.Duration
	// skipped counts the channels that target something other than a property of a node.
	skipped int
}

// A channel is the values of one property of one node over time. Those of weights are not read.
type channel struct {
	node          integer
	property      property
	interpolation interpolation
	// times has at least one time, in whole microseconds. They never fall.
	times []time.Duration
	// values has an element for each time or, for a cubic spline, three: a tangent, the value and a tangent.
	values *accessor
}

// animation decodes one of the file's animations. Its errors leave it to the caller to name the animation.
func (f *gltfFile) animation(i integer) (animation, error) {
	j, err := f.doc.Animations.get(i)
	a := animation{name: j.Name}
	if err != nil {
		return a, err
	}
	for n, jc := range j.Channels {
		if jc.Target.Node == nil || propertyWidths[jc.Target.Path] == 0 {
			a.skipped++
			continue
		}
		if jc.Sampler >= integer(len(j.Samplers)) {
			return a, fmt.Errorf("channel %d: its sampler is %d; want less than %d", n, jc.Sampler, len(j.Samplers))
		}
		c := &channel{node: *jc.Target.Node, property: jc.Target.Path}
		if err := f.readKeys(c, j.Samplers[jc.Sampler]); err != nil {
			return a, fmt.Errorf("channel %d: %w", n, err)
		}
		a.channels = append(a.channels, c)
		a.duration = max(a.duration, c.times[len(c.times)-1])
	}
	return a, nil
}

// readKeys gives a channel the keys of a sampler.
func (f *gltfFile) readKeys(c *channel, s gltfSampler) (err error) {
	c.interpolation = cmp.Or(s.Interpolation, linearKeys)
	if !slices.Contains([]interpolation{stepKeys, linearKeys, cubicKeys}, c.interpolation) {
		return fmt.Errorf("its interpolation is %s; want STEP, LINEAR or CUBICSPLINE", quote(string(c.interpolation)))
	}
	c.times, err = f.keyTimes(s.Input)
	if err != nil || c.property == weightsProperty {
		return err
	}
	c.values, err = f.accessors.get("accessor", s.Output, f.resolveAccessor)
	if err != nil {
		return err
	}
	count := integer(len(c.times))
	if c.interpolation == cubicKeys {
		count *= 3
	}
	if width := propertyWidths[c.property]; c.values.width != width || c.values.count != count {
		return fmt.Errorf("accessor %d has %d elements of %d numbers; want %d of %d",
			s.Output, c.values.count, c.values.width, count, width)
	}
	for i := range count {
		if !quatOf(c.values.numbers(i)).Finite() {
			return fmt.Errorf("accessor %d: element %d is NaN or infinite; want finite numbers", s.Output, i)
		}
	}
	return nil
}

func (f *gltfFile) keyTimes(input integer) ([]time.Duration, error) {
	a, err := f.accessors.get("accessor", input, f.resolveAccessor)
	if err != nil {
		return nil, err
	}
	if a.width != 1 || a.count == 0 {
		return nil, fmt.Errorf(`accessor %d cannot hold times; want the type "SCALAR" and at least one element`, input)
	}
	if f.keyCount+a.count > maxAnimationKeys {
		return nil, fmt.Errorf("this brings the file to %d keys; the limit is %d", f.keyCount+a.count, maxAnimationKeys)
	}
	f.keyCount += a.count
	times := make([]time.Duration, a.count)
	last := 0.0
	for i := range times {
		seconds := a.numbers(integer(i))[0]
		if !(seconds >= last && seconds <= maxKeyTime.Seconds()) {
			return nil, fmt.Errorf("accessor %d: key %d is at %g s; want %g s to %v", input, i, seconds, last, maxKeyTime)
		}
		times[i] = time.Duration(math.Round(seconds*1e6)) * time.Microsecond
		last = seconds
	}
	return times, nil
}

func quatOf(n [4]float64) world.Quat { return world.Quat{X: n[0], Y: n[1], Z: n[2], W: n[3]} }

// key returns the value at one of the channel's times.
func (c *channel) key(i int) [4]float64 {
	if c.interpolation == cubicKeys {
		i = 3*i + 1
	}
	return c.values.numbers(integer(i))
}

// at returns the value at a time, which is that of the nearest key before the first and after the last.
// A vector has a fourth number of zero, and a rotation may have any length.
func (c *channel) at(t time.Duration) [4]float64 {
	next := sort.Search(len(c.times), func(i int) bool { return c.times[i] > t })
	if next == 0 || next == len(c.times) || c.interpolation == stepKeys {
		return c.key(max(next-1, 0))
	}
	span := c.times[next] - c.times[next-1]
	s := float64(t-c.times[next-1]) / float64(span)
	from, to := c.key(next-1), c.key(next)
	var value [4]float64
	switch {
	case c.interpolation == cubicKeys:
		leaving := c.values.numbers(integer(3*next - 1))
		arriving := c.values.numbers(integer(3 * next))
		for i := range value {
			bend := span.Seconds() * s * (1 - s) * ((1-s)*leaving[i] - s*arriving[i])
			value[i] = from[i] + s*s*(3-2*s)*(to[i]-from[i]) + bend
		}
	case c.property == rotationProperty:
		q := quatOf(from).Slerp(quatOf(to), s)
		value = [4]float64{q.X, q.Y, q.Z, q.W}
	default:
		for i := range value {
			value[i] = from[i] + s*(to[i]-from[i])
		}
	}
	return value
}

// changes reports whether the channel's value ever differs from its first by more than rounding. Exporters
// often write a channel for every property of a node, whether it changes or not.
func (c *channel) changes() bool {
	const rounding = 1e-5
	first := c.key(0)
	for i := range c.values.count {
		want := first
		if c.interpolation == cubicKeys && i%3 != 1 {
			want = [4]float64{}
		}
		for k, x := range c.values.numbers(i) {
			if math.Abs(x-want[k]) > rounding {
				return true
			}
		}
	}
	return false
}
