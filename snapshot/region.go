package snapshot

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// A box is aligned with the axes.
type box struct{ center, half world.Vec3 }

// relativePad, times the size of a coordinate, is more than the rounding error of the tests on it.
// Far from the origin, that error is more than pad.
const relativePad = 1e-12

// boxBetween returns a box that holds two corners.
func boxBetween(least, most world.Vec3) box {
	center := least.Add(most).Scale(0.5)
	half := most.Sub(least).Scale(0.5)
	margin := float64((sumAbs(least) + sumAbs(most)) * relativePad)
	return box{center: center, half: half.Add(world.Vec3{X: margin, Y: margin, Z: margin})}
}

// union returns a box that holds b and c.
func (b box) union(c box) box {
	least := minVec(b.center.Sub(b.half), c.center.Sub(c.half))
	most := maxVec(b.center.Add(b.half), c.center.Add(c.half))
	return boxBetween(least, most)
}

// An extent gathers the positions and the bounding cylinders of some states of one entity.
type extent struct {
	least, most       world.Vec3
	low, high, radius float64
}

func emptyExtent() extent {
	inf := math.Inf(1)
	far := world.Vec3{X: inf, Y: inf, Z: inf}
	return extent{least: far, most: far.Scale(-1), low: inf, high: -inf}
}

func (x *extent) add(e *Entity) {
	x.least = minVec(x.least, e.Pos)
	x.most = maxVec(x.most, e.Pos)
	x.low = min(x.low, e.low)
	x.high = max(x.high, e.high)
	x.radius = max(x.radius, e.radius)
}

// box returns a box that holds every blend of two of the states. Scaled about its centre by a picture's
// growth, it also holds what that picture extrapolates from them.
func (x *extent) box() box {
	least := x.least.Add(world.Vec3{X: -x.radius, Y: x.low, Z: -x.radius})
	most := x.most.Add(world.Vec3{X: x.radius, Y: x.high, Z: x.radius})
	return boxBetween(least, most)
}

// A slab is the space between two parallel planes: the points whose dot product with normal is from
// least to most.
type slab struct {
	normal      world.Vec3
	least, most float64
	// weights turns half of a box's size into how far the box reaches along the normal.
	weights world.Vec3
}

// newSlab returns a slab for boxes that are to be scaled by growth.
func newSlab(normal world.Vec3, least, most, growth float64) slab {
	return slab{normal: normal, least: least, most: most, weights: absVec(normal).Scale(growth)}
}

// excludes reports whether a box lies wholly to one side of s. It does not branch on which side, which a
// processor cannot predict.
func (s *slab) excludes(b *box) bool {
	at := b.center.Dot(s.normal)
	reach := b.half.Dot(s.weights)
	return (at-reach-s.most)*(at+reach-s.least) > 0
}

// A region is the space that three slabs share. A query for kept entities uses one to rule most of them
// out, and gives the rest the same tests as any other entity. The zero value rules nothing out.
type region struct {
	slabs [3]slab
	// growth is how much the query's pictures can scale an entity's box.
	growth float64
}

func (r *region) excludes(b *box) bool {
	return r.slabs[0].excludes(b) || r.slabs[1].excludes(b) || r.slabs[2].excludes(b)
}

// search calls visit with each of the entries that r does not rule out.
func (r *region) search(entries []entry, visit func(*history)) {
	for i := range entries {
		if e := &entries[i]; !r.excludes(&e.box) && e.history != nil {
			visit(e.history)
		}
	}
}

// forGroups returns a region that tests boxes around groups of entities, none of whose own boxes has a
// greater half than largest. Extrapolation scales each entity, and not the group.
func (r *region) forGroups(largest world.Vec3) region {
	groups := region{growth: 1}
	for i, s := range r.slabs {
		margin := float64(largest.Dot(absVec(s.normal)) * (r.growth - 1))
		groups.slabs[i] = newSlab(s.normal, s.least-margin, s.most+margin, 1)
	}
	return groups
}

func absVec(v world.Vec3) world.Vec3 {
	return world.Vec3{X: math.Abs(v.X), Y: math.Abs(v.Y), Z: math.Abs(v.Z)}
}

func minVec(a, b world.Vec3) world.Vec3 {
	return world.Vec3{X: min(a.X, b.X), Y: min(a.Y, b.Y), Z: min(a.Z, b.Z)}
}

func maxVec(a, b world.Vec3) world.Vec3 {
	return world.Vec3{X: max(a.X, b.X), Y: max(a.Y, b.Y), Z: max(a.Z, b.Z)}
}

func sumAbs(v world.Vec3) float64 { return math.Abs(v.X) + math.Abs(v.Y) + math.Abs(v.Z) }
