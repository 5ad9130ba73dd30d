package rigfile

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// A node is a space within its parent's.
type node struct {
	name  string
	words words
	// number is its index in the file. parent is an index in the model, or -1.
	number gltf.Integer
	parent int
	// local is its transform at rest, and rest has the parts of that which a channel may replace.
	local gltf.Affine
	rest  [properties][4]float64
	// A joint is part of a skin. A weighted one is what some vertex of the body follows most.
	joint, weighted bool
}

// The indices of the properties that an animation may change.
const (
	translation = iota
	rotation
	scaling
	properties
)

// readNodes reads the nodes, and puts each parent before its children.
func (r *reader) readNodes() error {
	count := len(r.Doc.Nodes)
	if count > maxNodes {
		return fmt.Errorf("the file has %d nodes; the limit is %d", count, maxNodes)
	}
	for i := range gltf.Integer(count) {
		source, err := r.Doc.Nodes.Get(i)
		if err != nil {
			return fmt.Errorf("node %d: %w", i, err)
		}
		r.sources = append(r.sources, source)
	}
	parents, err := r.parents()
	if err != nil {
		return err
	}
	r.order = slices.Repeat([]int{-1}, count)
	for i, parent := range parents {
		if parent >= 0 {
			continue
		}
		if err := r.addTree(gltf.Integer(i), -1); err != nil {
			return err
		}
	}
	if unreached := slices.Index(r.order, -1); unreached >= 0 {
		return r.explainCycle(parents, gltf.Integer(unreached))
	}
	return nil
}

func (r *reader) label(i gltf.Integer) string { return gltf.Label("node", i, r.sources[i].Name) }

// parents returns the number of each node's parent, or -1.
func (r *reader) parents() ([]gltf.Integer, error) {
	parents := slices.Repeat([]gltf.Integer{-1}, len(r.sources))
	for i := range gltf.Integer(len(r.sources)) {
		for _, child := range r.sources[i].Children {
			if int(child) >= len(parents) {
				return nil, fmt.Errorf("%s: its child %d is missing; the file has %d nodes, numbered from 0", r.label(i), child, len(parents))
			}
			if parents[child] >= 0 {
				return nil, fmt.Errorf("%s is a child of both %s and %s; want a tree, with one parent for each node and no cycle",
					r.label(child), r.label(parents[child]), r.label(i))
			}
			parents[child] = i
		}
	}
	return parents, nil
}

// explainCycle names the cycle above a node that no root leads to.
func (r *reader) explainCycle(parents []gltf.Integer, start gltf.Integer) error {
	for range parents {
		start = parents[start]
	}
	names := []string{r.sources[start].Name}
	for i := parents[start]; i != start; i = parents[i] {
		names = append(names, r.sources[i].Name)
	}
	return fmt.Errorf("%s is its own ancestor, in a cycle of %s; want a tree", r.label(start), listed(names))
}

func (r *reader) addTree(number gltf.Integer, parent int) error {
	source := &r.sources[number]
	local, err := source.Local()
	if err != nil {
		return fmt.Errorf("%s: %w", r.label(number), err)
	}
	r.order[number] = len(r.model.nodes)
	r.model.nodes = append(r.model.nodes, node{
		name: source.Name, words: wordsOf(source.Name), number: number, parent: parent, local: local, rest: restOf(source, local),
	})
	for _, child := range source.Children {
		if err := r.addTree(child, r.order[number]); err != nil {
			return err
		}
	}
	return nil
}

// restOf returns a node's translation, rotation and scale. It takes from the transform those that the node does not list.
func restOf(source *gltf.Node, local gltf.Affine) [properties][4]float64 {
	q := unitQuat(local.Orthonormal())
	rest := [properties][4]float64{
		translation: {local.Origin.X, local.Origin.Y, local.Origin.Z},
		rotation:    {0, 0, 0, 1},
		scaling:     {local.X.Len(), local.Y.Len(), local.Z.Len()},
	}
	if len(source.Matrix) > 0 {
		rest[rotation] = [4]float64{q.X, q.Y, q.Z, q.W}
		if local.Mirrors() {
			rest[scaling][2] *= -1
		}
		return rest
	}
	for i, x := range source.Rotation {
		rest[rotation][i] = float64(x)
	}
	for i, x := range source.Scale {
		rest[scaling][i] = float64(x)
	}
	return rest
}

func vec(n [4]float64) world.Vec3 { return world.Vec3{X: n[0], Y: n[1], Z: n[2]} }

// findNode returns the index of the node that a [Config] names. A joint comes before any other node of its name, since
// a mesh is often named after the joint that it follows.
func (m *Model) findNode(name string) (int, error) {
	for _, matches := range []func(node) bool{
		func(n node) bool { return n.name == name && n.joint },
		func(n node) bool { return n.name == name },
		func(n node) bool { return n.byNumber() == name },
	} {
		if i := slices.IndexFunc(m.nodes, matches); i >= 0 && name != "" {
			return i, nil
		}
	}
	var joints []string
	for _, n := range m.nodes {
		if n.joint && n.name == "" {
			joints = append(joints, n.byNumber())
		} else if n.joint {
			joints = append(joints, n.name)
		}
	}
	return 0, fmt.Errorf("the model has no joint %s; it has %s", asset.Quote(name), listed(joints))
}

func (n *node) byNumber() string { return "#" + strconv.Itoa(int(n.number)) }

// configName returns the name by which a [Config] finds the node with an index.
func (m *Model) configName(i int) string {
	if found, err := m.findNode(strings.TrimSpace(m.nodes[i].name)); err == nil && found == i {
		return m.nodes[i].name
	}
	return m.nodes[i].byNumber()
}

// isWithin reports whether a node is another, or hangs from it.
func (m *Model) isWithin(i, ancestor int) bool {
	for i > ancestor {
		i = m.nodes[i].parent
	}
	return i == ancestor
}
