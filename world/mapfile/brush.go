package mapfile

import (
	"errors"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

const (
	// maxSides is the most planes of one brush.
	maxSides = 1024
	// maxBrushSteps is the most tests of a point against a plane in one level. A brush
	// costs at least the square of its number of planes.
	maxBrushSteps = 400_000_000
	// brushReach is how far from the origin a closed brush may go, in units.
	brushReach = 1 << 21
)

// A brush is the convex solid behind some planes, in the file's units.
type brush struct {
	// at is its line in a .map, or its number in a BSP.
	at       int
	contents contents
	// inQuake2 is the contents of a brush in a .map, should that be for Quake 2.
	inQuake2 contents
	material string
	planes   []world.Plane
}

// brushSteps counts the work that a level's brushes have caused.
type brushSteps int

// add counts n more steps, and returns an error once the total is over the limit.
func (s *brushSteps) add(n int) error {
	*s += brushSteps(n)
	return s.check()
}

// check returns an error if the total is over the limit.
func (s *brushSteps) check() error {
	if *s > maxBrushSteps {
		return errors.New("the brushes are too many and too intricate; split those that have hundreds of faces")
	}
	return nil
}

// A carver finds the surfaces of brushes. It reuses its memory from one to the next.
type carver struct {
	steps       *brushSteps
	face, spare []world.Vec3
	surface     []world.Triangle
}

// carve returns the surface of a brush, which is valid until the next call. It is
// empty if the planes enclose nothing, or leave a side open.
func (c *carver) carve(planes []world.Plane) ([]world.Triangle, error) {
	c.surface = c.surface[:0]
	for i := range planes {
		steps := c.cutFace(planes, i)
		if err := c.steps.add(steps); err != nil {
			return nil, err
		}
		for j, p := range c.face {
			if !(max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) < brushReach) {
				return nil, nil
			}
			c.face[j] = onGrid(p)
		}
		for j := 2; j < len(c.face); j++ {
			t := world.Triangle{A: c.face[0], B: c.face[j-1], C: c.face[j]}
			if normalOf(t) != (world.Vec3{}) {
				c.surface = append(c.surface, t)
			}
		}
	}
	return c.surface, nil
}

// onGrid rounds a corner, so that the faces that meet there agree on it.
func onGrid(p world.Vec3) world.Vec3 {
	const steps = 1024 // in a unit
	rounded := world.Vec3{X: math.Round(p.X * steps), Y: math.Round(p.Y * steps), Z: math.Round(p.Z * steps)}
	return rounded.Scale(1.0 / steps)
}

// cutFace sets c.face to the part of planes[i] that is behind all the others,
// running anticlockwise from outside. It returns the steps taken.
func (c *carver) cutFace(planes []world.Plane, i int) (steps int) {
	own := planes[i]
	across := world.Vec3{Y: 1}
	if math.Abs(own.Normal.Y) > 0.7 {
		across = world.Vec3{X: 1}
	}
	u := across.Cross(own.Normal).Unit().Scale(4 * brushReach)
	v := own.Normal.Cross(u)
	middle := own.Normal.Scale(own.Distance)
	c.face = append(c.face[:0], middle.Add(u), middle.Add(v), middle.Sub(u), middle.Sub(v))

	for j := 0; j < len(planes) && len(c.face) > 0; j++ {
		steps += len(c.face)
		other := planes[j]
		distinct := other.Normal.Dot(own.Normal) < 1-1e-12 || math.Abs(other.Distance-own.Distance) > 1e-3
		switch {
		case distinct:
			c.trim(other)
		case j < i: // an earlier copy of this plane has made the face
			c.face = c.face[:0]
		}
	}
	return steps
}

// trim cuts off the part of c.face that is in front of a plane.
func (c *carver) trim(by world.Plane) {
	const thickness = 1e-4
	height := func(p world.Vec3) float64 { return by.Normal.Dot(p) - by.Distance }
	if !slices.ContainsFunc(c.face, func(p world.Vec3) bool { return height(p) > thickness }) {
		return
	}
	kept := c.spare[:0]
	a := c.face[len(c.face)-1]
	heightA := height(a)
	for _, b := range c.face {
		heightB := height(b)
		if min(heightA, heightB) < -thickness && max(heightA, heightB) > thickness {
			kept = append(kept, a.Lerp(b, heightA/(heightA-heightB)))
		}
		if heightB <= thickness {
			kept = append(kept, b)
		}
		a = b
		heightA = heightB
	}
	if len(kept) < 3 {
		kept = kept[:0]
	}
	c.face, c.spare = kept, c.face
}
