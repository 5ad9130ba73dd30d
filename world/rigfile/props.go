package rigfile

import (
	"errors"
	"slices"

	"github.com/hindsight/hindsight/world"
)

var (
	propWords = list("prop weapon socket slot handslot attach attachment item sword blade dagger knife axe hammer mace " +
		"spear staff wand bow crossbow arrow quiver shield gun pistol rifle shotgun magazine grenade holster sheath " +
		"scabbard torch mug book spellbook hat cape cloak scarf ponytail backpack")
	bodyWords = list("body head neck torso chest hips pelvis shoulder arm forearm hand leg thigh shin foot arms hands legs feet")
)

// handReach is the furthest that a hand is taken to reach from its wrist, as a share of the body's height.
const handReach = 0.2

// joinBody makes the model's body of its meshes, and notes the props that it leaves out.
func (m *Model) joinBody(meshes []mesh) error {
	f := m.newPropFinder(meshes)
	for i := range meshes {
		m.addToBody(&meshes[i], f.propVertices(&meshes[i]))
	}
	// If nothing but props is left, their names have misled.
	if len(m.body.triangles) == 0 {
		m.props = nil
		m.body = mesh{}
		for i := range meshes {
			m.addToBody(&meshes[i], slices.Repeat([]bool{meshes[i].rigid}, len(meshes[i].vertices)))
		}
	}
	for i := range m.body.vertices {
		m.nodes[m.nodeOf(&m.body.vertices[i])].weighted = true
	}
	rest := f.rest.skin(nil, m.body.vertices)
	if slices.ContainsFunc(rest, func(p world.Vec3) bool { return !(p.Len() < 1e9) }) {
		return errors.New("at rest, a vertex is NaN or over 1e9 units from the origin; check the scales of the nodes")
	}
	return nil
}

// nodeOf returns the node that a vertex follows most.
func (m *Model) nodeOf(v *vertex) int { return m.bones[v.bones[0]].node }

// addToBody adds the vertices of a mesh that are not part of a prop, with the triangles that have only those.
func (m *Model) addToBody(part *mesh, isProp []bool) {
	m.body.vertices = slices.Grow(m.body.vertices, len(part.vertices))
	m.body.triangles = slices.Grow(m.body.triangles, len(part.triangles))
	indices := make([]int32, len(part.vertices))
	for i, v := range part.vertices {
		if !isProp[i] {
			indices[i] = int32(len(m.body.vertices))
			m.body.vertices = append(m.body.vertices, v)
		}
	}
	for _, t := range part.triangles {
		if !isProp[t[0]] && !isProp[t[1]] && !isProp[t[2]] {
			m.body.triangles = append(m.body.triangles, [3]int32{indices[t[0]], indices[t[1]], indices[t[2]]})
		}
	}
}

// A propFinder tells a body from what it holds and wears.
type propFinder struct {
	model  *Model
	rest   *pose
	height float64
	// prop and hand have, for each node, the highest joint of that kind that it is or hangs from, or -1.
	prop, hand []int
	// noted is set for the joints that are in the model's list of props.
	noted []bool
}

func (m *Model) newPropFinder(meshes []mesh) *propFinder {
	f := &propFinder{model: m, rest: m.newPose(1), noted: make([]bool, len(m.nodes))}
	var skinned []vertex
	for _, part := range meshes {
		if !part.rigid {
			skinned = append(skinned, thinned(part.vertices, 1000)...)
		}
	}
	low, high := heights(f.rest.skin(nil, skinned))
	f.height = high - low
	// A joint with a part of the body below it is no prop, whatever its name.
	holdsBody := make([]bool, len(m.nodes))
	for i, n := range slices.Backward(m.nodes) {
		if n.parent >= 0 && (holdsBody[i] || n.joint && n.words.has(bodyWords) && !n.words.has(propWords)) {
			holdsBody[n.parent] = true
		}
	}
	f.prop = m.highest(func(i int) bool { return m.nodes[i].words.has(propWords) && !holdsBody[i] })
	f.hand = m.highest(func(i int) bool { return m.nodes[i].words.has(handWords) })
	return f
}

// highest returns, for each node, the highest joint that it is or hangs from and that passes a test, or -1.
func (m *Model) highest(test func(node int) bool) []int {
	found := slices.Repeat([]int{-1}, len(m.nodes))
	for i, n := range m.nodes {
		if n.parent >= 0 && found[n.parent] >= 0 {
			found[i] = found[n.parent]
		} else if n.joint && test(i) {
			found[i] = i
		}
	}
	return found
}

// propVertices reports for each vertex of a mesh whether it is part of a prop, and adds the props to the model's list.
func (f *propFinder) propVertices(part *mesh) []bool {
	m := f.model
	name := wordsOf(part.name)
	isProp := make([]bool, len(part.vertices))
	allInHand := true
	beyondHand := false
	for i, p := range f.rest.skin(nil, part.vertices) {
		n := m.nodeOf(&part.vertices[i])
		hand := f.hand[n]
		allInHand = allInHand && hand >= 0
		if joint := f.prop[n]; joint >= 0 {
			isProp[i] = true
			f.note(joint)
		} else if hand >= 0 && p.Sub(f.rest.nodes[hand].Origin).Len() > handReach*f.height {
			isProp[i] = true
			beyondHand = true
		}
	}
	namedProp := name.has(propWords) && (part.rigid || !name.has(bodyWords))
	if namedProp || part.rigid && !name.has(bodyWords) || allInHand && beyondHand {
		m.props = append(m.props, part.name)
		return slices.Repeat([]bool{true}, len(isProp))
	}
	return isProp
}

func (f *propFinder) note(joint int) {
	if !f.noted[joint] {
		f.noted[joint] = true
		f.model.props = append(f.model.props, f.model.nodes[joint].name)
	}
}
