package mapfile

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// cubeCorners and cubeIndices make a cube from 0 to 1 on each axis, which faces outwards.
var (
	cubeCorners = []float32{0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0, 0, 0, 1, 1, 0, 1, 0, 1, 1, 1, 1, 1}
	cubeIndices = []uint8{
		0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6,
	}
	// halfTurn is the keys of a turn about Y, and slideX those of a move by 2 m.
	halfTurn = []float32{0, 0, 0, 1, 0, 1, 0, 0}
	slideX   = []float32{0, 0, 0, 2, 0, 0}
)

// stage returns a model with a floor as node 0, and then some nodes under the first of them. Mesh 1 is the cube.
func stage(nodes ...object) *model {
	g := newModel()
	cube := object{
		"attributes": object{"POSITION": g.accessor("VEC3", 5126, cubeCorners)},
		"indices":    g.accessor("SCALAR", 5121, cubeIndices),
	}
	g.doc["meshes"] = []object{{"primitives": []object{g.primitive}}, {"primitives": []object{cube}}}
	g.doc["nodes"] = append([]object{{"mesh": 0, "scale": []int{4, 1, 4}}}, nodes...)
	g.doc["scenes"] = []object{{"nodes": []int{0, 1}}}
	return g
}

// animate adds an animation of one channel.
func (g *model) animate(node int, path gltf.Property, how gltf.Interpolation, times, values []float32) *model {
	kind := map[gltf.Integer]string{1: "SCALAR", 3: "VEC3", 4: "VEC4"}[gltf.PropertyWidths[path]]
	sampler := object{"input": g.accessor("SCALAR", 5126, times), "output": g.accessor(kind, 5126, values), "interpolation": how}
	earlier, _ := g.doc["animations"].([]object)
	g.doc["animations"] = append(earlier, object{
		"samplers": []object{sampler}, "channels": []object{{"sampler": 0, "target": object{"node": node, "path": path}}},
	})
	return g
}

func cube() *model { return stage(object{"name": "Cube", "mesh": 1}) }

// carousel turns by half in 2 s. Under a node that doubles its size, it has a cube that slides out once a second.
func carousel() *model {
	return stage(
		object{"name": "Hub", "translation": []int{0, 5, 0}, "children": []int{2}},
		object{"scale": []int{2, 2, 2}, "children": []int{3}},
		object{"name": "Seat", "children": []int{4}},
		object{"mesh": 1, "translation": []int{0, 1, 0}},
	).animate(1, gltf.Rotation, gltf.Linear, []float32{0, 2}, halfTurn).
		animate(3, gltf.Translation, gltf.Linear, []float32{0, 0.5, 1}, []float32{1, 0, 0, 2, 0, 0, 1, 0, 0})
}

func onlyMover(t *testing.T, g *model) (world.Mover, string) {
	t.Helper()
	movers, warnings := loadMovers(t, "a.glb", g.glb())
	if len(movers) != 1 {
		t.Fatalf("%d movers and the warnings %q, want one mover", len(movers), warnings)
	}
	return movers[0], warnings
}

func TestAnAnimatedNodeBecomesAMover(t *testing.T) {
	g := stage(object{"name": "Lift", "mesh": 1, "translation": []int{9, 9, 9}})
	g.animate(1, gltf.Translation, gltf.Linear, []float32{0.1, 2}, slideX)
	g.animate(1, gltf.Scale, gltf.Linear, []float32{0, 2}, []float32{1, 1, 1, 1, 1, 1})
	m, warnings := onlyMover(t, g)
	middle := v3(0.5, 0.5, 0.5)
	sameMover(t, m, world.Mover{Name: "Lift", Cycle: world.CycleLoop, Path: []world.Keyframe{
		{Pos: middle}, {Time: 100 * ms, Pos: middle}, {Time: 2000 * ms, Pos: v3(2.5, 0.5, 0.5)},
	}})
	if m.Class != "animated_node" || m.Collider.Bounds().Max != middle || strings.Contains(warnings, "animat") {
		t.Errorf("a %s within %v, and the warnings %q", m.Class, m.Collider.Bounds(), warnings)
	}

	path := write(t, "a.glb", g.glb())
	off, on := must(Inspect(path, Options{})), must(Inspect(path, Options{Movers: true}))
	equal(t, "triangles", []int{off.Map.NumTriangles(), on.Map.NumTriangles()}, []int{13, 1})
	equal(t, "movers", []int{len(off.Map.Movers()), len(off.Movers), len(on.Movers)}, []int{0, 1, 1})
}

func TestInterpolations(t *testing.T) {
	m, _ := onlyMover(t, cube().animate(1, gltf.Translation, gltf.Step, []float32{0, 1, 2}, append(slideX, 7, 7, 7)))
	from, to := v3(0.5, 0.5, 0.5), v3(2.5, 0.5, 0.5)
	equal(t, "steps", m.Path, []world.Keyframe{
		{Pos: from}, {Time: 999 * ms, Pos: from}, {Time: 1000 * ms, Pos: to}, {Time: 2000 * ms, Pos: to},
	})

	// The spline leaves upwards at 3 m/s, and arrives at 1 m/s along X.
	spline := []float32{9, 9, 9, 0, 0, 0, 0, 3, 0, 1, 0, 0, 2, 0, 0, 9, 9, 9}
	m, _ = onlyMover(t, cube().animate(1, gltf.Translation, gltf.CubicSpline, []float32{0, 2}, spline))
	follows(t, m, v3(-0.5, -0.5, -0.5), func(seconds float64) world.Vec3 {
		s := seconds / 2
		return v3(2*(3*s*s-2*s*s*s)+2*(s*s*s-s*s), 6*(s*s*s-2*s*s+s), 0)
	})

	for axis, quarter := range [...][2]world.Vec3{{{Y: 1}, {Z: 1}}, {{Z: 1}, {X: 1}}, {{X: 1}, {Y: 1}}} {
		keys := []float32{0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, -1}
		keys[4+axis] = 1
		m, _ = onlyMover(t, cube().animate(1, gltf.Rotation, gltf.Linear, []float32{0, 1, 2}, keys))
		follows(t, m, quarter[0], func(s float64) world.Vec3 {
			return quarter[0].Scale(math.Cos(s * math.Pi)).Add(quarter[1].Scale(math.Sin(s * math.Pi)))
		})
		if len(m.Path) != 5 {
			t.Errorf("a whole turn has the keyframes %v, want one every 90 degrees", m.Path)
		}
	}
}

func TestNestedAnimations(t *testing.T) {
	m, _ := onlyMover(t, carousel())
	if m.Name != "Seat" || m.Duration() != 2*time.Second || m.Collider.Bounds() != oneBox(0, 2, 0, 2, 4, 2)[0] {
		t.Errorf("%s takes %v, within %v", m.Name, m.Duration(), m.Collider.Bounds())
	}
	follows(t, m, v3(2, 4, 0), func(s float64) world.Vec3 {
		out := 6 - 4*math.Abs(math.Mod(s, 1)-0.5)
		return v3(out*math.Cos(s/2*math.Pi), 9, -out*math.Sin(s/2*math.Pi))
	})

	both := func(period float32) *model {
		return cube().animate(1, gltf.Translation, gltf.Linear, []float32{0, 2}, slideX).
			animate(1, gltf.Rotation, gltf.Linear, []float32{0, period}, halfTurn)
	}
	m, _ = onlyMover(t, both(3))
	if m.Duration() != 6*time.Second {
		t.Errorf("animations of 2 s and 3 s repeat after %v", m.Duration())
	}
	_, warnings := onlyMover(t, both(2.01))
	warns(t, warnings, `so that they repeat together: node 1 "Cube"`)
}

func TestAnimatedCollidersFaceOutwards(t *testing.T) {
	mirrored := stage(object{"scale": []int{-1, 1, 1}, "children": []int{2}}, object{"mesh": 1})
	m, _ := onlyMover(t, mirrored.animate(2, gltf.Rotation, gltf.Linear, []float32{0, 1}, halfTurn))
	facesOutwards(t, m.Collider)
	follows(t, m, v3(-1, 0, 0), func(s float64) world.Vec3 { return v3(-math.Cos(s*math.Pi), 0, -math.Sin(s*math.Pi)) })

	inverted := cube()
	slices.Reverse(inverted.bin[len(inverted.bin)-len(cubeIndices):])
	m, _ = onlyMover(t, inverted.animate(1, gltf.Translation, gltf.Linear, []float32{0, 1}, slideX))
	facesOutwards(t, m.Collider)
}

func TestALongBakedAnimationIsThinnedOut(t *testing.T) {
	var times, values []float32
	for i := range 6001 {
		times = append(times, float32(i)/60)
		values = append(values, float32(math.Sin(float64(i)/60)), 0, 0)
	}
	m, _ := onlyMover(t, cube().animate(1, gltf.Translation, gltf.Linear, times, values))
	follows(t, m, v3(-0.5, -0.5, -0.5), func(s float64) world.Vec3 { return v3(math.Sin(s), 0, 0) })
}

func TestAnimationsThatCannotBeFollowed(t *testing.T) {
	second := []float32{0, 1}
	slide := func(g *model, node int) *model {
		return g.animate(node, gltf.Translation, gltf.Linear, second, slideX)
	}
	nan := float32(math.NaN())
	for want, g := range map[string]*model{
		"which a mover cannot follow: node 1 in animation 0": cube().animate(1, gltf.Scale, gltf.Linear, second, slideX),
		"morph weights":                          cube().animate(1, gltf.Weights, gltf.Linear, second, second),
		`do not move them: node 1 "Cube"`:        cube().animate(1, gltf.Translation, gltf.Linear, second, make([]float32, 6)),
		"key 1 is at 0 s; want 1 s":              cube().animate(1, gltf.Translation, gltf.Linear, []float32{1, 0}, slideX),
		"key 1 is at NaN s":                      cube().animate(1, gltf.Translation, gltf.Linear, []float32{0, nan}, slideX),
		"element 0 is NaN":                       cube().animate(1, gltf.Translation, gltf.Linear, second, []float32{nan, 0, 0, 0, 0, 0}),
		"2 elements of 3 numbers; want 6 of 3":   cube().animate(1, gltf.Translation, gltf.CubicSpline, second, slideX),
		`its interpolation is "BOUNCE"`:          cube().animate(1, gltf.Translation, "BOUNCE", second, slideX),
		`node 1 "Cube" (the time of its path is`: cube().animate(1, gltf.Translation, gltf.Linear, []float32{0, 4000}, slideX),
		"left out skinned meshes":                slide(stage(object{"mesh": 1, "skin": 0}), 1),
		"left out the meshes of spawn markers":   slide(stage(object{"mesh": 1, "name": "Spawn"}), 1),
		"marked -noimp":                          slide(stage(object{"mesh": 1, "name": "a-noimp"}), 1),
	} {
		movers, warnings := loadMovers(t, "a.glb", g.glb())
		warns(t, warnings, want)
		if len(movers) > 0 {
			t.Errorf("%s: there is a mover", want)
		}
	}

	_, warnings := onlyMover(t, slide(slide(cube(), 1), 1))
	warns(t, warnings, "that an earlier animation moves: animation 1")
	squashed := stage(object{"scale": []int{2, 1, 1}, "children": []int{2}}, object{"mesh": 1})
	_, warnings = onlyMover(t, squashed.animate(2, gltf.Rotation, gltf.Linear, second, halfTurn))
	warns(t, warnings, "with an uneven scale: node 2")

	_, _, err := Load(write(t, "a.glb", slide(slide(cube(), 0), 1).glb()), Options{Movers: true})
	if err == nil || !strings.Contains(err.Error(), "every solid triangle of the file moves") {
		t.Errorf("a level with no fixed part: error = %v", err)
	}
}

func TestTheWorkOnAnimationsIsBounded(t *testing.T) {
	// A turn of 2 ms inside a slide of an hour has millions of keys.
	g := cube().animate(1, gltf.Translation, gltf.Linear, []float32{0, 3600}, slideX).
		animate(1, gltf.Rotation, gltf.Linear, []float32{0, 0.002}, halfTurn)
	_, warnings := loadMovers(t, "a.glb", g.glb())
	warns(t, warnings, "take more than 4000000 poses")
}
