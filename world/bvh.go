package world

import (
	"iter"
	"math"
	"slices"
)

// bvh is a bounding volume hierarchy over a map's faces. No move or trace depends
// on the shape of the tree, so another implementation may build its own.
type bvh struct {
	nodes []node
	items []item
}

// A node whose count is above zero is a leaf, which holds items[first:first+count].
// Any other node has the children nodes[first] and nodes[first+1].
type node struct {
	box          box
	first, count int32
}

// An item is the index of a face, with the face's bounds.
type item struct {
	box  box
	face int32
}

// box holds float32s without loss, since a map's vertices are rounded to them.
type box struct{ lo, hi [3]float32 }

const (
	leafSize = 4
	// sahBins is the number of bins in which the surface area heuristic (SAH) sorts items.
	sahBins = 12
	// Nodes deeper than sahDepth are split in half, so no tree is deeper than maxDepth.
	sahDepth = 36
	maxDepth = 64
)

func emptyBox() box {
	const big = math.MaxFloat32
	return box{[3]float32{big, big, big}, [3]float32{-big, -big, -big}}
}

func (b *box) grow(o *box) {
	for i := range 3 {
		if o.lo[i] < b.lo[i] {
			b.lo[i] = o.lo[i]
		}
		if o.hi[i] > b.hi[i] {
			b.hi[i] = o.hi[i]
		}
	}
}

func (b *box) centre(axis int) float64 { return mul(float64(b.lo[axis])+float64(b.hi[axis]), 0.5) }

func (b *box) area() float64 {
	x, y, z := float64(b.hi[0]-b.lo[0]), float64(b.hi[1]-b.lo[1]), float64(b.hi[2]-b.lo[2])
	return mul(x, y) + mul(y, z) + mul(z, x)
}

func (b *box) overlaps(o *Bounds) bool {
	return float64(b.lo[0]) <= o.Max.X && float64(b.hi[0]) >= o.Min.X &&
		float64(b.lo[2]) <= o.Max.Z && float64(b.hi[2]) >= o.Min.Z &&
		float64(b.lo[1]) <= o.Max.Y && float64(b.hi[1]) >= o.Min.Y
}

// distanceAcross returns the horizontal distance from p to b.
func (b *box) distanceAcross(p Vec3) float64 {
	x := p.X - clamp(p.X, float64(b.lo[0]), float64(b.hi[0]))
	z := p.Z - clamp(p.Z, float64(b.lo[2]), float64(b.hi[2]))
	return math.Sqrt(mul(x, x) + mul(z, z))
}

// rounding is a pad that keeps rounding from hiding any face from a ray.
const rounding = 1e-4

// crossed reports whether a ray passes through b within limit. The ray is given by
// its origin and the reciprocal of its direction. The box is widened by pad.
func (b *box) crossed(origin, inverse *[3]float64, limit, pad float64) bool {
	enter, leave := 0.0, limit
	for i := range 3 {
		near := mul(float64(b.lo[i])-pad-origin[i], inverse[i])
		far := mul(float64(b.hi[i])+pad-origin[i], inverse[i])
		if near > far {
			near, far = far, near
		}
		if near > enter {
			enter = near
		}
		if far < leave {
			leave = far
		}
	}
	return enter <= leave
}

// gather appends to found, in rising order, the faces whose bounds overlap b.
func (t *bvh) gather(found []int32, b Bounds) []int32 {
	var stack [maxDepth]int32
	for top := min(len(t.nodes), 1); top > 0; {
		top--
		n := &t.nodes[stack[top]]
		switch {
		case !n.box.overlaps(&b):
		case n.count == 0:
			stack[top], stack[top+1] = n.first, n.first+1
			top += 2
		default:
			for i := n.first; i < n.first+n.count; i++ {
				if t.items[i].box.overlaps(&b) {
					found = append(found, t.items[i].face)
				}
			}
		}
	}
	slices.Sort(found)
	return found
}

// trace returns the distance to the nearest face that r meets before limit. It ignores
// items whose index is past the end of faces, which is how a caller leaves out the clips.
func (t *bvh) trace(faces []face, r Ray, limit float64) (distance float64, hit bool) {
	origin := r.Origin.axes()
	inverse := [3]float64{1 / r.Dir.X, 1 / r.Dir.Y, 1 / r.Dir.Z}
	var stack [maxDepth]int32
	for top := min(len(t.nodes), 1); top > 0; {
		top--
		n := &t.nodes[stack[top]]
		switch {
		case !n.box.crossed(&origin, &inverse, limit, rounding):
		case n.count == 0:
			stack[top], stack[top+1] = n.first, n.first+1
			top += 2
		default:
			for i := n.first; i < n.first+n.count; i++ {
				face := int(t.items[i].face)
				if face >= len(faces) {
					continue
				}
				if d, ok := faces[face].trace(r); ok && d < limit {
					limit = d
					hit = true
				}
			}
		}
	}
	return limit, hit
}

// search visits, in the order of the tree, the items whose bounds wanted accepts. If
// wanted accepts a box, it must also accept every box that contains that box.
func (t *bvh) search(wanted func(*box) bool) iter.Seq[*item] {
	return func(yield func(*item) bool) {
		var stack [maxDepth]int32
		for top := min(len(t.nodes), 1); top > 0; {
			top--
			n := &t.nodes[stack[top]]
			switch {
			case !wanted(&n.box):
			case n.count == 0:
				stack[top], stack[top+1] = n.first, n.first+1
				top += 2
			default:
				for i := n.first; i < n.first+n.count; i++ {
					if wanted(&t.items[i].box) && !yield(&t.items[i]) {
						return
					}
				}
			}
		}
	}
}
