package rigfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// A bone is a node, as one skin uses it.
type bone struct {
	node        int
	inverseBind gltf.Affine
}

// A skin is a run of a model's bones.
type skin struct{ first, count int }

func (r *reader) readSkin(i gltf.Integer) (skin, error) {
	source, err := r.Doc.Skins.Get(i)
	if err != nil {
		return skin{}, err
	}
	m := r.model
	s := skin{first: len(m.bones), count: len(source.Joints)}
	if s.first+s.count > maxBones {
		return s, fmt.Errorf("this brings the file's skins to %d joints; the limit is %d", s.first+s.count, maxBones)
	}
	var matrices *gltf.Accessor
	if source.InverseBindMatrices != nil {
		matrices, err = r.Matrices(*source.InverseBindMatrices)
		if err != nil {
			return s, err
		}
		if int(matrices.Count) < s.count {
			return s, fmt.Errorf("it has %d inverse bind matrices; want one for each of its %d joints", matrices.Count, s.count)
		}
	}
	for k, number := range source.Joints {
		if int(number) >= len(m.nodes) {
			return s, fmt.Errorf("its joint %d is node %d, which is missing; the file has %d nodes, numbered from 0", k, number, len(m.nodes))
		}
		b := bone{r.order[number], gltf.Identity}
		if matrices != nil {
			b.inverseBind = matrices.Affine(gltf.Integer(k))
		}
		if !b.inverseBind.Point(world.Vec3{X: 1, Y: 1, Z: 1}).Finite() {
			return s, fmt.Errorf("the inverse bind matrix of %s has NaN or infinity; want finite numbers", r.label(number))
		}
		m.nodes[b.node].joint = true
		m.bones = append(m.bones, b)
	}
	return s, nil
}

// readWeights gives the vertices of a primitive their bones.
func (r *reader) readWeights(vertices []vertex, p gltf.Primitive, bones skin) error {
	if p.Attributes.Joints == nil || p.Attributes.Weights == nil {
		return errors.New("it lacks JOINTS_0 or WEIGHTS_0; want both, since its node has a skin")
	}
	var lists [2]*gltf.Accessor
	for k, index := range [...]gltf.Integer{*p.Attributes.Joints, *p.Attributes.Weights} {
		a, err := r.Accessor(index)
		if err != nil {
			return err
		}
		if a.Width != 4 || int(a.Count) != len(vertices) {
			return fmt.Errorf("accessor %d has %d elements of %d numbers; want %d of 4", index, a.Count, a.Width, len(vertices))
		}
		lists[k] = a
	}
	for i := range vertices {
		if err := vertices[i].setWeights(lists[0].Numbers(gltf.Integer(i)), lists[1].Numbers(gltf.Integer(i)), bones); err != nil {
			return fmt.Errorf("vertex %d: %w", i, err)
		}
	}
	return nil
}

// setWeights takes joints by their places in a skin. A vertex with no weight follows its first joint, as in three.js.
func (v *vertex) setWeights(joints, weights [4]float64, bones skin) error {
	if weights == [4]float64{} {
		weights[0] = 1
	}
	total := weights[0] + weights[1] + weights[2] + weights[3]
	if !gltf.QuatOf(weights).Finite() || slices.Min(weights[:]) < 0 {
		return fmt.Errorf("its weights are %v; want no NaN, infinity or negative number", weights)
	}
	for k, weight := range weights {
		v.weights[k] = float32(weight / total)
		if weight == 0 {
			continue
		}
		if !(joints[k] >= 0 && joints[k] < float64(bones.count)) {
			return fmt.Errorf("its joint %g is missing; the skin has %d, numbered from 0", joints[k], bones.count)
		}
		v.bones[k] = uint16(bones.first + int(joints[k]))
		if v.weights[k] > v.weights[0] {
			v.weights[0], v.weights[k] = v.weights[k], v.weights[0]
			v.bones[0], v.bones[k] = v.bones[k], v.bones[0]
		}
	}
	return nil
}
