package snapshot

import (
	"cmp"
	"slices"
)

// radiusCounts is a multiset of radii, in ascending order. It lets a frame know its widest entity
// exactly, on which the candidates of [Picture.Near] depend.
type radiusCounts []radiusCount

type radiusCount struct {
	radius float64
	count  int
}

func (c radiusCounts) widest() float64 {
	if len(c) == 0 {
		return 0
	}
	return c[len(c)-1].radius
}

// replace swaps the radius of one entity for that of another. Either may be nil.
func (c *radiusCounts) replace(before, after *Entity) {
	if before != nil && after != nil && before.radius == after.radius {
		return
	}
	if after != nil {
		c.add(after.radius, 1)
	}
	if before != nil {
		c.add(before.radius, -1)
	}
}

func (c *radiusCounts) add(radius float64, count int) {
	i, found := slices.BinarySearchFunc(*c, radius, func(a radiusCount, b float64) int { return cmp.Compare(a.radius, b) })
	if !found {
		*c = slices.Insert(*c, i, radiusCount{radius: radius})
	}
	(*c)[i].count += count
	if (*c)[i].count == 0 {
		*c = slices.Delete(*c, i, i+1)
	}
}
