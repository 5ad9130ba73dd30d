package rigfile

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

const (
	// leastPart is the least share of the body's surface that gets a hitbox of its own.
	leastPart = 0.008
	// maxParts is the most hitboxes that are fitted, and maxTorsoParts the most between the legs and the neck.
	maxParts      = 24
	maxTorsoParts = 4
)

var (
	headWords     = list("head")
	neckWords     = list("neck")
	handWords     = list("hand wrist")
	footWords     = list("foot ankle")
	armWords      = list("arm upperarm uparm forearm lowerarm elbow hand wrist")
	legWords      = list("leg thigh upleg upperleg lowerleg shin calf knee foot ankle")
	collarWords   = list("clavicle collar collarbone scapula")
	shoulderWords = list("shoulder")
	// helperWords name joints that only shape the skin of the joint above them.
	helperWords = list("twist roll corrective breast jiggle")
)

// A part is a piece of the body that gets one hitbox.
type part struct {
	// node is the joint that it hangs from. parent is the part above that, or nil.
	node   int
	parent *part
	// vertices are indices in the model's body, and area is their share of its surface.
	vertices []int
	area     float64

	name       string
	multiplier float64
	isLeg      bool
}

// An anatomy divides a body into parts, by its skin weights, its shape at rest and the names of its joints.
type anatomy struct {
	model *Model
	// rest has the position of each vertex, and areas its share of the surface.
	rest          []world.Vec3
	areas         []float64
	floor, height float64
	// parts has each parent before its children.
	parts []*part
	head  *part
}

func (m *Model) newAnatomy(scale float64) *anatomy {
	a := &anatomy{model: m, rest: m.newPose(scale).skin(nil, m.body.vertices)}
	floor, top := heights(a.rest)
	a.floor = floor
	a.height = top - floor
	a.measureAreas()
	a.divide()
	a.mergeDetails()
	a.mergeSpareParts()
	a.nameTorso()
	a.nameLimbs()
	a.nameTheRest()
	return a
}

func (a *anatomy) measureAreas() {
	a.areas = make([]float64, len(a.rest))
	total := math.SmallestNonzeroFloat64
	for _, t := range a.model.body.triangles {
		corner := a.rest[t[0]]
		area := a.rest[t[1]].Sub(corner).Cross(a.rest[t[2]].Sub(corner)).Len()
		for _, v := range t {
			a.areas[v] += area
			total += area
		}
	}
	for i := range a.areas {
		a.areas[i] /= total
	}
}

// divide makes a part for the head, and for each other node that some vertex follows most.
func (a *anatomy) divide() {
	m := a.model
	all := make([]part, len(m.nodes))
	for i := range m.body.vertices {
		p := &all[m.nodeOf(&m.body.vertices[i])]
		p.vertices = append(p.vertices, i)
		p.area += a.areas[i]
	}
	head := a.findHead(all)
	a.head = &all[head]
	nearest := map[int]*part{}
	for i, n := range m.nodes {
		nearest[i] = nearest[n.parent]
		if n.weighted || i == head {
			all[i].node = i
			all[i].parent = nearest[i]
			nearest[i] = &all[i]
			a.parts = append(a.parts, &all[i])
		}
	}
}

// findHead is given a part for each node. It returns the first node that is named as a head and has some of the body
// at or below it. Failing that, it returns the node that carries the top of the body.
func (a *anatomy) findHead(all []part) int {
	const leastHead = 0.03
	m := a.model
	below := make([]float64, len(m.nodes))
	for i, n := range slices.Backward(m.nodes) {
		below[i] += all[i].area
		if n.parent >= 0 {
			below[n.parent] += below[i]
		}
	}
	for i, n := range m.nodes {
		if n.words.has(headWords) && below[i] > 0 && below[i] < 0.9 {
			return i
		}
	}
	top := slices.MaxFunc(a.rest, func(p, q world.Vec3) int { return cmp.Compare(p.Y, q.Y) })
	head := m.nodeOf(&m.body.vertices[slices.Index(a.rest, top)])
	for below[head] < leastHead && m.nodes[head].parent >= 0 {
		head = m.nodes[head].parent
	}
	return head
}

// merge gives a part's vertices and children to its parent. Without a parent, the vertices get no hitbox.
func (a *anatomy) merge(p *part) {
	if p.parent != nil {
		p.parent.vertices = append(p.parent.vertices, p.vertices...)
		p.parent.area += p.area
	}
	a.parts = slices.DeleteFunc(a.parts, func(other *part) bool { return other == p })
	for _, other := range a.parts {
		if other.parent == p {
			other.parent = p.parent
		}
	}
}

// mergeDetails merges fingers, toes, the face, collar bones and all that is small into the parts above them.
func (a *anatomy) mergeDetails() {
	m := a.model
	extremity := m.highest(func(i int) bool { return m.nodes[i].words.has(handWords) || m.nodes[i].words.has(footWords) })
	for _, p := range slices.Backward(slices.Clone(a.parts)) {
		if p == a.head {
			continue
		}
		withinParent := p.parent != nil &&
			(m.isWithin(p.node, a.head.node) || extremity[p.parent.node] >= 0 || a.helpsParent(p))
		if withinParent || p.area < leastPart {
			a.merge(p)
		}
	}
}

func (a *anatomy) words(p *part) words { return a.model.nodes[p.node].words }

// helpsParent reports whether a part's name makes it a piece of its parent.
func (a *anatomy) helpsParent(p *part) bool {
	name := a.words(p)
	// Some rigs call the upper arm "shoulder". It is a collar bone only if an upper arm hangs from it.
	holdsUpperArm := func(child *part) bool {
		return child.parent == p && a.words(child).has(list("arm upperarm")) && !a.words(child).has(segmentWords["forearm"])
	}
	switch {
	case name.has(helperWords) || name.has(collarWords) || !a.model.nodes[p.node].joint:
		return true
	case name.has(shoulderWords):
		return slices.ContainsFunc(a.parts, holdsUpperArm)
	}
	segment := segmentNamed(name)
	return segment != "" && segment == segmentNamed(a.words(p.parent))
}

// mergeSpareParts shortens a torso or a limb that has more parts than a person's, and then keeps to maxParts.
func (a *anatomy) mergeSpareParts() {
	for torso := a.torso(); len(torso) > maxTorsoParts; torso = a.torso() {
		a.merge(smallest(torso[1:]))
	}
	for _, limb := range a.limbs() {
		if len(limb) > len(armSegments) && !a.isLeg(limb) && limb[0].parent != nil {
			a.merge(limb[0])
			limb = limb[1:]
		}
		for _, p := range slices.Backward(limb[min(len(limb), len(armSegments)):]) {
			a.merge(p)
		}
	}
	for len(a.parts) > maxParts {
		a.merge(smallest(slices.DeleteFunc(slices.Clone(a.parts), func(p *part) bool { return p == a.head })))
	}
}

func smallest(parts []*part) *part {
	return slices.MinFunc(parts, func(p, q *part) int { return cmp.Compare(p.area, q.area) })
}
