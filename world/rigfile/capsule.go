package rigfile

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// A sample is a point that a hitbox should hold. The weights of a hitbox's samples add up to 1.
type sample struct {
	pos    world.Vec3
	weight float64
}

// A capsule is being fitted to some samples.
type capsule struct {
	a, b   world.Vec3
	radius float64
}

// cost weighs a capsule's size against how far some samples are outside it. Both are lengths, so the best capsule is the
// same at any scale. A sample costs more for each step beyond slack.
func (c *capsule) cost(samples []sample, slack float64) float64 {
	const (
		outsideCost = 9
		beyondCost  = 30
	)
	axis := c.b.Sub(c.a)
	squared := max(axis.Dot(axis), math.SmallestNonzeroFloat64)
	cost := math.Sqrt(2 * math.Pi * c.radius * (2*c.radius + axis.Len()))
	for _, s := range samples {
		offset := s.pos.Sub(c.a)
		along := min(max(offset.Dot(axis)/squared, 0), 1)
		if outside := offset.Sub(axis.Scale(along)).Len() - c.radius; outside > 0 {
			cost += s.weight * (outsideCost*outside + beyondCost*max(outside-slack, 0))
		}
	}
	return cost
}

// fitCapsule returns the capsule or the sphere of least cost that it finds. It starts once along each of the samples'
// principal axes.
func fitCapsule(samples []sample, slack float64) world.Hitbox {
	var center world.Vec3
	for _, s := range samples {
		center = center.Add(s.pos.Scale(s.weight))
	}
	axes, spreads := principalAxes(samples, center)
	var best capsule
	least := math.Inf(1)
	for i, axis := range axes {
		half := axis.Scale(spreads[i])
		c := capsule{a: center.Sub(half), b: center.Add(half), radius: max(spreads[1]*math.Sqrt2, slack/10)}
		if cost := c.improve(samples, axes, slack); cost < least {
			best = c
			least = cost
		}
	}
	if length := best.b.Sub(best.a).Len(); length < best.radius/5 {
		return world.Hitbox{Shape: world.Sphere, Center: best.a.Lerp(best.b, 0.5), Radius: best.radius + length/4}
	}
	return world.Hitbox{Shape: world.Capsule, A: best.a, B: best.b, Radius: best.radius}
}

// improve moves a capsule in ever smaller steps while that lowers its cost, which it returns.
func (c *capsule) improve(samples []sample, axes [3]world.Vec3, slack float64) float64 {
	const maxRounds = 100
	moves := []capsule{{radius: 1}}
	for _, axis := range axes {
		moves = append(moves, capsule{a: axis}, capsule{b: axis}, capsule{a: axis, b: axis})
	}
	least := c.cost(samples, slack)
	step := c.radius / 2
	for round := 0; round < maxRounds && step > slack/50; round++ {
		before := least
		for _, move := range moves {
			for _, by := range [...]float64{step, -step} {
				moved := capsule{c.a.Add(move.a.Scale(by)), c.b.Add(move.b.Scale(by)), max(c.radius+move.radius*by, slack/10)}
				if cost := moved.cost(samples, slack); cost < least {
					*c = moved
					least = cost
					break
				}
			}
		}
		if least == before {
			step /= 2
		}
	}
	return least
}

// principalAxes returns the directions in which some samples spread, from the most to the least, with their standard
// deviations.
func principalAxes(samples []sample, center world.Vec3) (axes [3]world.Vec3, spreads [3]float64) {
	covariance := func(v world.Vec3) (sum world.Vec3) {
		for _, s := range samples {
			offset := s.pos.Sub(center)
			sum = sum.Add(offset.Scale(s.weight * offset.Dot(v)))
		}
		return sum
	}
	// This is power iteration. No axis of a model is likely to be square to its starts.
	axes[0] = world.Vec3{X: 0.3, Y: 0.8, Z: 0.5}
	axes[1] = world.Vec3{X: 0.7, Y: -0.2, Z: 0.4}
	for range 30 {
		axes[0] = covariance(axes[0]).Unit()
		axes[2] = axes[0].Cross(covariance(axes[1])).Unit()
		axes[1] = axes[2].Cross(axes[0])
	}
	for i, axis := range axes {
		spreads[i] = math.Sqrt(max(covariance(axis).Dot(axis), 0))
	}
	return axes, spreads
}
