package rigfile

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// A pose places some of a model's nodes in the entity's space: in metres, and facing -Z.
type pose struct {
	model *Model
	scale float64
	// posed lists the nodes that set places, with each parent before its children.
	posed []int
	// nodes has an entry for each of the model's.
	nodes []gltf.Affine
	// bones has an entry for each of the model's too, once skin has been called in this pose.
	bones []gltf.Affine
}

// newPose returns all of a model's nodes at rest.
func (m *Model) newPose(scale float64) *pose {
	p := &pose{model: m, scale: scale, nodes: make([]gltf.Affine, len(m.nodes))}
	for i := range m.nodes {
		p.posed = append(p.posed, i)
	}
	p.set(&animation{}, 0)
	return p
}

// set moves the nodes to where they are at a time of an animation.
func (p *pose) set(a *animation, t time.Duration) {
	halfTurn := gltf.Affine{X: world.Vec3{X: -p.scale}, Y: world.Vec3{Y: p.scale}, Z: world.Vec3{Z: -p.scale}}
	p.bones = p.bones[:0]
	for _, i := range p.posed {
		n := &p.model.nodes[i]
		parent := &halfTurn
		if n.parent >= 0 {
			parent = &p.nodes[n.parent]
		}
		p.nodes[i] = parent.After(a.local(i, n, t))
	}
}

// frame returns the position and the axes of a node, without its scale.
func (p *pose) frame(i int) gltf.Affine {
	frame := p.nodes[i].Orthonormal()
	frame.Origin = p.nodes[i].Origin
	return frame
}

// skin returns where some vertices are. It reuses the memory of dst.
func (p *pose) skin(dst []world.Vec3, vertices []vertex) []world.Vec3 {
	for _, b := range p.model.bones[len(p.bones):] {
		p.bones = append(p.bones, p.nodes[b.node].After(b.inverseBind))
	}
	dst = slices.Grow(dst[:0], len(vertices))
	for i := range vertices {
		v := &vertices[i]
		var sum world.Vec3
		for k, weight := range v.weights {
			if weight > 0 {
				sum = sum.Add(p.bones[v.bones[k]].Point(v.pos).Scale(float64(weight)))
			}
		}
		dst = append(dst, sum)
	}
	return dst
}

// inverse returns the transform that undoes a frame.
func inverse(frame gltf.Affine) gltf.Affine {
	back := gltf.Affine{
		X: world.Vec3{X: frame.X.X, Y: frame.Y.X, Z: frame.Z.X},
		Y: world.Vec3{X: frame.X.Y, Y: frame.Y.Y, Z: frame.Z.Y},
		Z: world.Vec3{X: frame.X.Z, Y: frame.Y.Z, Z: frame.Z.Z},
	}
	back.Origin = back.Direction(frame.Origin).Scale(-1)
	return back
}

// unitQuat returns the rotation of a frame, at length one and with a W that is not negative.
func unitQuat(frame gltf.Affine) world.Quat {
	q := frame.Quat()
	length := math.Copysign(math.Sqrt(q.X*q.X+q.Y*q.Y+q.Z*q.Z+q.W*q.W), q.W)
	return world.Quat{X: q.X / length, Y: q.Y / length, Z: q.Z / length, W: q.W / length}
}

// heights returns the least and the greatest Y of some points.
func heights(points []world.Vec3) (low, high float64) {
	low = math.Inf(1)
	high = math.Inf(-1)
	for _, p := range points {
		low = min(low, p.Y)
		high = max(high, p.Y)
	}
	return low, high
}

// thinned returns up to some number of items, taken evenly.
func thinned[T any](items []T, most int) []T {
	if len(items) <= most {
		return items
	}
	taken := make([]T, most)
	for i := range taken {
		taken[i] = items[int64(i)*int64(len(items))/int64(most)]
	}
	return taken
}
