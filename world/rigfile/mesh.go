package rigfile

import (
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
