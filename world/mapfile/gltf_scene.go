package mapfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

const maxNodes = 1_000_000

// An instance is a node of the scene, with its transform to world space.
type instance struct {
	part
	node    gltf.Integer
	toWorld gltf.Affine
	role    role
	// meshNumber and mesh are the node's own, if it has one.
	meshNumber gltf.Integer
	mesh       mesh
	// bounds holds its own mesh, solid or not, in metres.
	bounds world.Bounds
	extras json.RawMessage
	// The draft's triangles[first:end] come from the node and all below it.
	first, end int
	// holdsSpawns is set if a node below it is named as a spawn point.
	holdsSpawns bool
	// moves is set if its mesh is part of a mover.
	moves bool
}

// scene adds the default scene to the draft, or else the first.
func (r *gltfReader) scene() error {
	roots, err := r.roots()
	if err != nil {
		return err
	}
	instances, triangles, err := r.flatten(roots)
	if err != nil {
		return err
	}
	r.exclude(instances)
	if r.withMovers {
		r.addMovers(instances)
	}
	r.triangles = make([]world.Triangle, 0, triangles)
	for i := range instances {
		if err := r.addInstance(&instances[i]); err != nil {
			return err
		}
	}
	r.addMarkers(instances)
	return r.addSpawnMarkers(instances)
}

// exclude decides which instances have their meshes left out.
func (r *gltfReader) exclude(instances []instance) {
	parts := make([]part, len(instances))
	for i, in := range instances {
		parts[i] = in.part
		if r.lowerDetail[in.node] {
			parts[i].excluded = lowerDetail
		}
	}
	excludeParts(parts, &r.warnings)
	for i, p := range parts {
		instances[i].excluded = p.excluded
	}
}

// addInstance adds an instance's own mesh to the level, or else to what is left out.
func (r *gltfReader) addInstance(in *instance) error {
	in.first = len(r.triangles)
	for _, p := range in.mesh.primitives {
		first := len(r.triangles)
		if err := p.addTo(r.draft, &in.toWorld); err != nil {
			return fmt.Errorf("%s: mesh %d: primitive %d: %w", in.place, in.meshNumber, p.number, err)
		}
		if in.excluded == nil && !in.moves {
			r.paint(first, p.material)
		}
	}
	if in.hasMesh {
		in.bounds = boundsOf(r.triangles[in.first:]...)
	}
	r.excludeFrom(in.first, in.excluded)
	if in.moves {
		r.triangles = r.triangles[:in.first]
	}
	in.end = len(r.triangles)
	return nil
}

func (r *gltfReader) roots() ([]gltf.Integer, error) {
	if len(r.Doc.Scenes) == 0 {
		return nil, errors.New("the file has no scenes; want one that lists the level's nodes")
	}
	scene, err := r.Doc.Scenes.Get(r.Doc.Scene)
	if err != nil {
		return nil, fmt.Errorf("scene %d: %w", r.Doc.Scene, err)
	}
	for i := range gltf.Integer(len(r.Doc.Scenes)) {
		if i != r.Doc.Scene {
			r.warnings.add("left out scenes other than the default", gltf.Label("scene", i, ""))
		}
	}
	return scene.Nodes, nil
}

// flatten lists the nodes under some roots, each before its descendants, and
// counts their triangles. It keeps its own stack, so a deep tree cannot overflow the goroutine's.
func (r *gltfReader) flatten(roots []gltf.Integer) (instances []instance, triangles int, err error) {
	type pending struct {
		node   gltf.Integer
		parent int
	}
	var stack []pending
	push := func(nodes []gltf.Integer, parent int) {
		for _, n := range slices.Backward(nodes) {
			stack = append(stack, pending{n, parent})
		}
	}
	seen := make([]bool, len(r.Doc.Nodes))
	push(roots, -1)
	for len(stack) > 0 {
		v := stack[len(stack)-1]
		stack = stack[:len(stack)-1]

		node, err := r.Doc.Nodes.Get(v.node)
		above := &instance{toWorld: gltf.Identity}
		if v.parent >= 0 {
			above = &instances[v.parent]
		}
		in := instance{
			part: part{name: node.Name, place: gltf.Label("node", v.node, node.Name), parent: v.parent},
			node: v.node, toWorld: above.toWorld, role: roleOf(node.Name, above.role),
		}
		switch {
		case err != nil:
		case seen[v.node]:
			err = errors.New("it is reached twice, through a cycle or a second parent; want the nodes to form trees")
		case len(instances) == maxNodes:
			err = fmt.Errorf("the scene has more than %d nodes; join meshes before export", maxNodes)
		default:
			err = r.instantiate(&in, &node)
		}
		if err == nil {
			err = checkTriangles(int64(triangles) + int64(in.mesh.triangles))
		}
		if err != nil {
			return nil, 0, fmt.Errorf("%s: %w", in.place, err)
		}
		seen[v.node] = true
		triangles += int(in.mesh.triangles)
		push(node.Children, len(instances))
		instances = append(instances, in)
	}
	return instances, triangles, nil
}

// instantiate gives an instance, which starts with its parent's transform, the
// transform, the mesh, the extras and the extensions of its node.
func (r *gltfReader) instantiate(in *instance, node *gltf.Node) error {
	local, err := node.Local()
	if err != nil {
		return err
	}
	in.toWorld = in.toWorld.After(local)
	in.extras = node.Extras
	in.markedSolid = node.Extensions.Collider()
	in.excluded = exclusionBy(&node.Extensions)
	for _, lower := range node.Extensions.Detail.Lower {
		r.lowerDetail[lower] = true
	}
	if in.markedSolid {
		r.warnings.add("left out the shapes of physics colliders, so only meshes are solid", in.place)
	}
	switch {
	case node.Mesh == nil:
	case node.Skin != nil:
		r.warnings.add("left out skinned meshes", in.place)
	case node.Extensions.Instancing != nil:
		r.warnings.add("left out meshes placed by EXT_mesh_gpu_instancing, which need exporting as nodes", in.place)
	default:
		in.meshNumber = *node.Mesh
		in.mesh, err = r.meshes.Get("mesh", *node.Mesh, r.resolveMesh)
		in.hasMesh = in.mesh.triangles > 0
	}
	return err
}

// addSpawnMarkers adds a marker for each node that is named as a spawn point and has no
// other such node below it.
func (r *gltfReader) addSpawnMarkers(instances []instance) error {
	for i := len(instances) - 1; i >= 0; i-- {
		if in := &instances[i]; in.parent >= 0 {
			parent := &instances[in.parent]
			parent.end = max(parent.end, in.end)
			parent.holdsSpawns = parent.holdsSpawns || in.holdsSpawns || in.role == spawnPoint
		}
	}
	for i := range instances {
		in := &instances[i]
		if in.role != spawnPoint || in.holdsSpawns || in.excluded == notImported {
			continue
		}
		pos, err := r.metres(in.toWorld.Origin)
		if err != nil {
			return fmt.Errorf("%s: %w", in.place, err)
		}
		r.spawnMarkers = append(r.spawnMarkers, spawnMarker{
			place: in.place, pos: pos, ahead: in.toWorld.Z.Scale(-1), first: in.first, end: in.end,
		})
	}
	return nil
}
