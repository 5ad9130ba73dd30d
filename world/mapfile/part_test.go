package mapfile

import (
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

var hidden = object{"KHR_node_visibility": object{"visible": false}}

// modelOf returns a model with an unnamed node 0, and then the given nodes. Each has one triangle,
// at the height of its number.
func modelOf(nodes ...object) *model {
	g := newModel()
	nodes = append([]object{{}}, nodes...)
	var roots []int
	parents := make([]int, len(nodes)) // zero for a root
	for i, node := range nodes {
		node["mesh"] = 0
		node["translation"] = []int{0, i - parents[i], 0}
		if parents[i] == 0 {
			roots = append(roots, i)
		}
		children, _ := node["children"].([]int)
		for _, child := range children {
			parents[child] = i
		}
	}
	g.doc["nodes"] = nodes
	g.doc["scenes"] = []object{{"nodes": roots}}
	return g
}

// solidHeights returns the heights of a level's triangles above zero.
func solidHeights(m *world.Map) (heights []int) {
	for _, t := range m.Level().Triangles {
		if t.A.Y > 0 {
			heights = append(heights, int(t.A.Y))
		}
	}
	slices.Sort(heights)
	return heights
}

func TestNamesThatMarkAMeshAsNotSolid(t *testing.T) {
	// A name that starts with ! is left out.
	for _, list := range []string{
		"!a-noimp !b_NoImp.001 !c$noimp_d noimp noimpact a-noimport",
		"!a-navmesh !b-occonly2 c-occ d-col e-convcol f-rigid water_wheel",
		"!Tree Tree-colonly Rock !Rock.001 Rock-convcolonly.001",
		"!Wall UCX_Wall_00 UCX_Wall_01 Wall2 !Ball USP_Ball UBX_Alone !SOCKET_a",
		"Rock !Rock_01 UCX_Rock_01",
		"a_LOD0 !a_LOD1 !a_lod2 b !b_LOD1 c_LOD1 !d_LOD0 !d_LOD1 UCX_d",
	} {
		var nodes []object
		var want []int
		text := objOf([]world.Triangle{firstTriangle})
		for i, name := range strings.Fields(list) {
			name, leftOut := strings.CutPrefix(name, "!")
			if !leftOut {
				want = append(want, i+1)
			}
			nodes = append(nodes, object{"name": name})
			text += "o " + name + "\ng material\n" + objOf(sheet(0, 0, 1, 1, float64(i+1))[:1])
		}
		for _, path := range []string{write(t, "a.glb", modelOf(nodes...).glb()), write(t, "a.obj", text)} {
			m, warnings := mustLoad(t, path)
			equal(t, list+": solid", solidHeights(m), want)
			for name := range strings.FieldsSeq(list) {
				if name, leftOut := strings.CutPrefix(name, "!"); leftOut {
					checkWarnings(t, list, strings.Join(warnings, "\n"), asset.Quote(name))
				}
			}
		}
	}
}

func TestNodesThatAreMarkedAsNotSolid(t *testing.T) {
	below := func(children ...int) []int { return children }
	collider := object{"OMI_physics_body": object{"collider": object{"shape": 0}}}
	for _, c := range []struct {
		nodes   []object
		solid   []int
		warning string
	}{
		{[]object{{"name": "a-noimp", "children": below(2)}, {"name": "b-col"}}, nil, `-noimp: node 1 "a-noimp", node 2`},
		{[]object{{"extensions": hidden, "children": below(2)}, {}}, nil, "KHR_node_visibility hides: node 1, node 2"},
		{[]object{{"extensions": object{"KHR_node_visibility": object{}}}}, []int{1}, ""},
		{[]object{{"name": "a-colonly", "extensions": hidden}}, []int{1}, "not marked for collision, although others are: node 0"},
		{[]object{{"extensions": hidden, "children": below(2)}, {"extensions": collider}}, []int{2}, "shapes of physics colliders"},
		{[]object{{"extensions": object{"MSFT_lod": object{"ids": below(2)}}}, {}}, []int{1}, "levels of detail: node 2"},
		{[]object{{"extensions": object{"KHR_physics_rigid_bodies": object{"trigger": object{}}}}}, nil, "physics triggers"},
		{
			[]object{{"extensions": object{"OMI_physics_body": object{"trigger": object{}}}, "children": below(2)}, {}},
			nil, "physics triggers: node 1, node 2",
		},
		{
			[]object{{"name": "Crate", "children": below(2)}, {"name": "UCX_Crate"}, {"children": below(4)}, {"name": "Crate"}},
			[]int{2, 3, 4}, `stand for them: node 1 "Crate"`,
		},
	} {
		m, warnings := mustLoad(t, write(t, "a.glb", modelOf(c.nodes...).glb()))
		equal(t, c.warning+": solid", solidHeights(m), c.solid)
		warnings = slices.DeleteFunc(warnings, func(w string) bool { return strings.Contains(w, "spawn points") })
		checkWarnings(t, "the scene", strings.Join(warnings, "\n"), c.warning)
	}
}

func TestAHiddenMarkerCountsAndAnAbsentOneDoesNot(t *testing.T) {
	g := newModel()
	g.doc["scenes"] = []object{{"nodes": []int{0, 1, 2}}}
	g.doc["nodes"] = []object{
		{"name": "spawn-noimp", "mesh": 0, "translation": []int{2, 0, 2}},
		{"name": "spawn", "mesh": 0, "translation": []int{4, 0, 4}, "extensions": hidden},
		{"mesh": 0, "scale": []int{40, 1, 40}},
	}
	m, _ := mustLoad(t, write(t, "a.glb", g.glb()))
	equal(t, "spawns", positions(m), []world.Vec3{v3(4, 0, 4)})
}
