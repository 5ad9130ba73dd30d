package rigfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// maxPrimitives counts a primitive once for each node that has it.
const maxPrimitives = 16384

// A mesh is some triangles that follow a model's bones.
type mesh struct {
	name string
	// A rigid mesh has no skin, and follows its own node.
	rigid     bool
	vertices  []vertex
	triangles [][3]int32
}

// A vertex follows up to four bones. The weights add up to 1, and the first is the greatest.
type vertex struct {
	pos     world.Vec3
	bones   [4]uint16
	weights [4]float32
}

// A bone is a node, as one skin uses it.
type bone struct {
	node        int
	inverseBind gltf.Affine
}

// A skin is a run of a model's bones.
type skin struct{ first, count int }

// readMeshes reads the meshes that the file's scene shows.
func (r *reader) readMeshes() ([]mesh, error) {
	shown, err := r.shownNodes()
	if err != nil {
		return nil, err
	}
	var meshes []mesh
	var names []string
	for _, i := range shown {
		if r.sources[i].Mesh == nil {
			continue
		}
		part, err := r.readMesh(i)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", r.label(i), err)
		}
		meshes = append(meshes, part)
		names = append(names, part.name)
	}
	if !slices.ContainsFunc(meshes, func(m mesh) bool { return !m.rigid && len(m.triangles) > 0 }) {
		return nil, fmt.Errorf("no mesh has a skin; export the character with its armature and its weights. "+
			"The file has %d skins, %d animations and these meshes: %s", len(r.Doc.Skins), len(r.Doc.Animations), listed(names))
	}
	return meshes, nil
}

// shownNodes returns the numbers of the nodes in the file's scene that are not hidden. A file with no scene shows all.
func (r *reader) shownNodes() (numbers []gltf.Integer, err error) {
	shown := make([]bool, len(r.model.nodes))
	if len(r.Doc.Scenes) > 0 {
		scene, err := r.Doc.Scenes.Get(r.Doc.Scene)
		if err != nil {
			return nil, fmt.Errorf("scene %d: %w", r.Doc.Scene, err)
		}
		for _, root := range scene.Nodes {
			if int(root) >= len(shown) {
				return nil, fmt.Errorf("scene %d: its node %d is missing; the file has %d, numbered from 0", r.Doc.Scene, root, len(shown))
			}
			shown[r.order[root]] = true
		}
	}
	for i, n := range r.model.nodes {
		visible := r.sources[n.number].Extensions.Visibility.Visible
		inScene := shown[i] || n.parent < 0 && len(r.Doc.Scenes) == 0 || n.parent >= 0 && shown[n.parent]
		shown[i] = inScene && (visible == nil || *visible)
		if shown[i] {
			numbers = append(numbers, n.number)
		}
	}
	return numbers, nil
}

// readMesh reads the mesh of the node with a number.
func (r *reader) readMesh(number gltf.Integer) (mesh, error) {
	n := &r.sources[number]
	source, err := r.meshes.Get("mesh", *n.Mesh, r.Doc.Meshes.Get)
	if err != nil {
		return mesh{}, err
	}
	part := mesh{name: n.Name, rigid: n.Skin == nil}
	if part.name == "" {
		part.name = source.Name
	}
	bones := skin{first: len(r.model.bones), count: 1}
	if part.rigid {
		r.model.bones = append(r.model.bones, bone{r.order[number], gltf.Identity})
	} else {
		bones, err = r.skins.Get("skin", *n.Skin, r.readSkin)
	}
	if err != nil {
		return mesh{}, err
	}
	for i, p := range source.Primitives {
		if err := r.addPrimitive(&part, p, bones); err != nil {
			return mesh{}, fmt.Errorf("%s: primitive %d: %w", gltf.Label("mesh", *n.Mesh, source.Name), i, err)
		}
	}
	return part, nil
}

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

func (r *reader) addPrimitive(to *mesh, p gltf.Primitive, bones skin) error {
	r.primitives++
	if r.primitives > maxPrimitives {
		return fmt.Errorf("the file shows more than the limit of %d primitives", maxPrimitives)
	}
	if p.Attributes.Position == nil || p.Mode != nil && *p.Mode < gltf.ModeTriangles {
		return nil
	}
	surface, err := r.Surface(p)
	if err != nil {
		return err
	}
	r.vertices += surface.Positions.Count
	r.triangles += surface.Triangles
	if r.vertices > maxVertices || r.triangles > maxTriangles {
		return fmt.Errorf("this brings the file to %d vertices and %d triangles; the limits are %d and %d",
			r.vertices, r.triangles, maxVertices, maxTriangles)
	}
	first := len(to.vertices)
	for i := range surface.Positions.Count {
		pos := surface.Positions.Vector(i)
		if !pos.Finite() {
			return fmt.Errorf("vertex %d is NaN or infinite; want finite numbers", i)
		}
		to.vertices = append(to.vertices, vertex{pos: pos, bones: [4]uint16{uint16(bones.first)}, weights: [4]float32{1}})
	}
	for i := range surface.Triangles {
		var corners [3]int32
		for k := range corners {
			index, err := surface.Vertex(i, k)
			if err != nil {
				return err
			}
			corners[k] = int32(first + int(index))
		}
		to.triangles = append(to.triangles, corners)
	}
	if to.rigid {
		return nil
	}
	return r.readWeights(to.vertices[first:], p, bones)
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
