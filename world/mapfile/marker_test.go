package mapfile

import (
	"fmt"
	"maps"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// yardWith returns a glTF file with some root nodes, over an unnamed floor that has a spawn point.
// Mesh 0 is the triangle (0, 0, 0), (0, 0, 1), (1, 0, 0).
func yardWith(nodes ...object) []byte {
	nodes = append(slices.Clip(nodes),
		object{"mesh": 0, "scale": []int{400, 1, 400}, "translation": []int{-100, 0, -100}},
		object{"name": "spawn", "translation": []int{-50, 0, -50}})
	roots := make([]int, len(nodes))
	for i := range roots {
		roots[i] = i
	}
	g := newModel()
	g.doc["nodes"] = nodes
	g.doc["scenes"] = []object{{"nodes": roots}}
	return g.glb()
}

// sameMarker checks that a map has one marker of want's class, and that it is like want.
// It compares the keys only if want has some.
func sameMarker(t *testing.T, m *world.Map, want world.Marker) {
	t.Helper()
	found := m.Markers(want.Class)
	if len(found) != 1 {
		t.Errorf("the markers are %+v, want one of class %s", m.Markers(), want.Class)
		return
	}
	got := found[0]
	if got.Class != want.Class || got.Name != want.Name || got.Pos != want.Pos || got.Bounds != want.Bounds ||
		math.Abs(got.Yaw-want.Yaw) > 1e-3 || got.Standable != want.Standable || got.Feet.Sub(want.Feet).Len() > 0.01 ||
		want.Keys != nil && !maps.Equal(got.Keys, want.Keys) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func classesOf(m *world.Map) (classes []string) {
	for _, k := range m.Markers() {
		classes = append(classes, k.Class)
	}
	return classes
}

func warned(t *testing.T, warnings []string, want string) {
	t.Helper()
	if !strings.Contains(strings.Join(warnings, "\n"), want) {
		t.Errorf("warnings = %q, want %s", warnings, want)
	}
}

func TestQuakeEntitiesBecomeMarkers(t *testing.T) {
	const east = 3 * math.Pi / 2 // Quake's angle 0
	level := ground + startAt("0 0 24") +
		ent("func_group", block{-128, 256, 0, 128, 512, 256}.text("stone")) +
		ent("trigger_hurt", block{-288, -32, 0, -224, 32, 8}.text("trigger"), "dmg", "100")
	for _, c := range []struct {
		entity string
		want   world.Marker
	}{
		{
			ent("team_CTF_redflag", "", "origin", "64 32 96", "Angle", "90", "targetname", "Home", "n", "1", "n", "2"),
			world.Marker{
				Class: "team_CTF_redflag", Name: "Home", Pos: v3(2, 3, -1), Feet: v3(2, 0, -1), Standable: true,
				Keys: map[string]string{
					"classname": "team_CTF_redflag", "origin": "64 32 96", "angle": "90", "targetname": "Home", "n": "2",
				},
			},
		},
		{
			ent("by_a_wall", "", "origin", "0 252 0"),
			world.Marker{Class: "by_a_wall", Pos: v3(0, 0, -7.875), Yaw: east, Feet: v3(0, 0, -7.6), Standable: true},
		},
		{ent("buried", "", "origin", "0 384 64"), world.Marker{Class: "buried", Pos: v3(0, 2, -12), Yaw: east}},
		{ent("over_void", "", "origin", "960 0 32"), world.Marker{Class: "over_void", Pos: v3(30, 1, 0), Yaw: east}},
		{ent("deadly", "", "origin", "-256 0 64"), world.Marker{Class: "deadly", Pos: v3(-8, 2, 0), Yaw: east}},
		{
			ent("trigger_capture", pad+block{224, -32, 8, 288, 32, 64}.text("trigger")),
			world.Marker{
				Class: "trigger_capture", Pos: v3(8, 1, 0), Yaw: east, Feet: v3(8, 0, 0), Standable: true,
				Bounds: world.Bounds{Min: v3(7, 0, -1), Max: v3(9, 2, 1)},
			},
		},
		{
			ent("func_wall", pad),
			world.Marker{
				Class: "func_wall", Pos: v3(8, 0.125, 0), Yaw: east, Feet: v3(8, 0, 0), Standable: true,
				Bounds: world.Bounds{Min: v3(7, 0, -1), Max: v3(9, 0.25, 1)},
			},
		},
		{"", world.Marker{Class: "worldspawn", Yaw: east}},
	} {
		m, _ := mustLoad(t, write(t, "a.map", level+c.entity))
		sameMarker(t, m, c.want)
	}

	m, _ := mustLoad(t, write(t, "a.map", level+ent("light", "")+ent("light", "")+ent("", "")+ent("item_health", "")))
	equal(t, "classes", classesOf(m),
		[]string{"worldspawn", "info_player_deathmatch", "trigger_hurt", "light", "light", "item_health"})
}

func TestABSPGivesMarkersTheBoundsOfTheirModels(t *testing.T) {
	f := newBSP(startAt("0 0 24") + ent("func_door", "", "model", "*1", "origin", "320 0 0", "angle", "90"))
	f.model(slab)
	f.model(block{-32, 0, 0, 32, 64, 64})
	for i, x := range []float32{-32, 0, 0, 32, 64, 64} {
		f.set(lumpModels, 10+i, int32(math.Float32bits(x)))
	}
	m, _ := mustLoad(t, write(t, "a.bsp", f.bytes()))
	equal(t, "classes", classesOf(m), []string{"worldspawn", "info_player_deathmatch", "func_door"})
	sameMarker(t, m, world.Marker{
		Class: "func_door", Pos: v3(10, 1, -1), Feet: v3(10, 0, -1), Standable: true,
		Bounds: world.Bounds{Min: v3(9, 0, -2), Max: v3(11, 2, 0)},
	})

	f.set(lumpModels, 10, int32(math.Float32bits(float32(math.NaN()))))
	_, warnings := mustLoad(t, write(t, "a.bsp", f.bytes()))
	warned(t, warnings, invalidMarkers+": lump entities, item 2")
}

func TestGLTFNodesBecomeMarkers(t *testing.T) {
	raisedPlate := func(node object) object {
		node["mesh"] = 0
		node["scale"] = []int{4, 1, 4}
		node["translation"] = []int{0, 3, 0}
		return node
	}
	plate := world.Bounds{Min: v3(0, 3, 0), Max: v3(4, 3, 4)}
	for _, c := range []struct {
		node object
		want world.Marker
	}{
		{
			object{"name": "Flag.001", "translation": []int{2, 5, 3}, "rotation": []int{0, 1, 0, 1}},
			world.Marker{Class: "Flag", Name: "Flag.001", Pos: v3(2, 5, 3), Yaw: math.Pi / 2, Feet: v3(2, 0, 3), Standable: true},
		},
		{
			object{"name": "Empty", "extras": object{"classname": "hill", "class": "b", "n": 1.5, "to": []any{true, "a"}, "no": nil}},
			world.Marker{Class: "hill", Name: "Empty", Standable: true, Keys: map[string]string{
				"classname": "hill", "class": "b", "n": "1.5", "to": `[true,"a"]`, "no": "null",
			}},
		},
		{object{"extras": object{"class": "unnamed"}}, world.Marker{Class: "unnamed", Standable: true}},
		{
			object{"name": "odd", "extras": []int{1}},
			world.Marker{Class: "odd", Name: "odd", Standable: true, Keys: map[string]string{}},
		},
		{object{"name": "far", "translation": []int{-200, 0, 0}}, world.Marker{Class: "far", Name: "far", Pos: v3(-200, 0, 0)}},
		{
			raisedPlate(object{"name": "solid"}),
			world.Marker{Class: "solid", Name: "solid", Pos: v3(0, 3, 0), Feet: v3(2, 3, 2), Standable: true, Bounds: plate},
		},
		{
			raisedPlate(object{"name": "zone", "extensions": hidden}),
			world.Marker{Class: "zone", Name: "zone", Pos: v3(0, 3, 0), Feet: v3(2, 0, 2), Standable: true, Bounds: plate},
		},
	} {
		m, _ := mustLoad(t, write(t, "a.glb", yardWith(c.node)))
		sameMarker(t, m, c.want)
	}

	m, _, err := Load(write(t, "a.glb", yardWith(object{"name": "a-noimp"})), Options{Scale: 0.5})
	check(t, err)
	equal(t, "classes", classesOf(m), []string{"spawn"})
	sameMarker(t, m, world.Marker{Class: "spawn", Name: "spawn", Pos: v3(-25, 0, -25), Feet: v3(-25, 0, -25), Standable: true})
}

func TestCopySuffixes(t *testing.T) {
	for name, want := range map[string]string{
		"Flag.001": "Flag", "Flag (12)": "Flag", "site_2": "site_2", "team1": "team1",
		".001": ".001", "a.": "a.", "a ()": "a ()", "a (1": "a (1",
	} {
		if got := withoutCopySuffix(name); got != want {
			t.Errorf("%q has the class %q, want %q", name, got, want)
		}
	}
}

func TestAMarkerPastALimitIsLeftOutWithAWarning(t *testing.T) {
	var pairs []string
	for i := range world.MaxMarkerKeys {
		pairs = append(pairs, fmt.Sprint("k", i), "v")
	}
	long := strings.Repeat("v", world.MaxMarkerBytes)
	for name, data := range map[string][]byte{
		"keys.map":   []byte(ground + ent("bad", "", pairs...)),
		"long.map":   []byte(ground + ent("bad", "", "message", long)),
		"far.map":    []byte(ground + ent("bad", "", "origin", "1e9 0 0")),
		"long.glb":   yardWith(object{"name": "bad", "extras": object{"a": long}}),
		"longer.glb": yardWith(object{"name": "bad", "extras": object{"a": strings.Repeat(long, 20)}}),
		"far.glb":    yardWith(object{"name": "bad", "translation": []float64{1e300, 0, 0}}),
	} {
		t.Run(name, func(t *testing.T) {
			m, warnings := mustLoad(t, write(t, name, data))
			warned(t, warnings, invalidMarkers)
			if len(m.Markers("bad")) != 0 || len(m.Markers()) != 1 {
				t.Errorf("the classes are %q, want only the level's other marker", classesOf(m))
			}
		})
	}
}

func TestBrushesThatAreSlowToMeasureLoseOnlyTheirMarker(t *testing.T) {
	var prism strings.Builder
	for i := range 1000 {
		sin, cos := math.Sincos(float64(i) * 2 * math.Pi / 1000)
		x, y := 4000*cos, 4000*sin
		fmt.Fprintf(&prism, "( %f %f 0 ) ( %f %f 99 ) ( %f %f 0 ) a 0 0 0 1 1\n", x, y, x, y, x-y, y+x)
	}
	door := ent("func_door", strings.Repeat("{\n"+prism.String()+block{-5000, -5000, 0, 5000, 5000, 64}.faces("a 0 0 0 1 1")+"}\n", 8))
	m, warnings := mustLoad(t, write(t, "a.map", ground+door+startAt("0 0 24")))
	warned(t, warnings, `too long to measure: 1 "func_door"`)
	equal(t, "classes", classesOf(m), []string{"worldspawn", "info_player_deathmatch"})
}

func TestCommonMarkersGiveWayToRareOnes(t *testing.T) {
	// The rocks share one spot, so each is costly to stand on.
	var nodes []object
	for i := range world.MaxMarkers {
		nodes = append(nodes, object{"name": fmt.Sprint("Rock_", i), "mesh": 0})
	}
	for range 3 {
		nodes = append(nodes, object{"name": "flag", "translation": []int{1, 2, 0}})
	}
	m, warnings := mustLoad(t, write(t, "a.glb", yardWith(nodes...)))
	warned(t, warnings, `beyond the limit of 16384: 1 "Rock_16380"`)
	warned(t, warnings, "did not look for a place to stand")
	flags := m.Markers("flag")
	if len(m.Markers()) != world.MaxMarkers || len(flags) != 3 || !flags[2].Standable {
		t.Errorf("%d markers with the flags %+v, want %d and 3 to stand at", len(m.Markers()), flags, world.MaxMarkers)
	}

	m, warnings = mustLoad(t, write(t, "a.map", ground+strings.Repeat(ent("light", ""), world.MaxMarkers)+startAt("0 0 24")))
	warned(t, warnings, `beyond the limit of 16384: 2 "light"`)
	if len(m.Markers("info_player_deathmatch")) != 1 {
		t.Error("the lights crowded out the spawn point")
	}
}

func TestRealMarkersAgreeWithSpawnPoints(t *testing.T) {
	for _, file := range must(os.ReadDir(realPath(t, ""))) {
		m, warnings := mustLoad(t, realPath(t, file.Name()))
		checkMarkers(t, m)
		for _, w := range warnings {
			if strings.Contains(w, "left out markers") || strings.Contains(w, "did not look") {
				t.Errorf("%s: %s", file.Name(), w)
			}
		}
		if _, isQuake := quakeLevels[file.Name()]; !isQuake {
			continue
		}
		starts := m.Markers("info_player_deathmatch", "info_player_start")
		for _, s := range m.Spawns() {
			if !slices.ContainsFunc(starts, func(k world.Marker) bool { return k.Feet == s.Pos && k.Yaw == s.Yaw }) {
				t.Errorf("%s: no marker has the spawn point %v", file.Name(), s)
			}
		}
	}
}

func TestARealMapAndItsBSPHaveTheSameMarkers(t *testing.T) {
	source := anyRealMap(t, "oacmpdm8.map")
	compiled := anyRealMap(t, "oacmpdm8.bsp").Markers()
	if len(compiled) < 50 {
		t.Fatalf("the BSP has only %d markers", len(compiled))
	}
	for _, k := range compiled {
		same := func(o world.Marker) bool {
			return o.Pos.Sub(k.Pos).Len() < 0.05 && o.Bounds.Max.Sub(k.Bounds.Max).Len() < 0.1 && o.Yaw == k.Yaw
		}
		if !slices.ContainsFunc(source.Markers(k.Class), same) {
			t.Errorf("the .map has no marker like %+v", k)
		}
	}
}

// BenchmarkNamedNodes loads 16,000 props of 200 triangles each, a metre apart. With names, each is a marker.
func BenchmarkNamedNodes(b *testing.B) {
	vertices, indices := hills(200)
	for _, name := range []string{"", "Rock"} {
		b.Run("name="+name, func(b *testing.B) {
			nodes := []object{{"name": "spawn", "translation": []int{5, 1, 5}}}
			roots := []int{0}
			for i := range 16_000 {
				roots = append(roots, len(nodes))
				nodes = append(nodes, object{
					"name": name, "mesh": 0, "translation": []int{i % 128, 0, i / 128}, "scale": []float64{0.005, 0.005, 0.005},
				})
			}
			g := newModel()
			g.positions(5126, vertices)
			g.primitive["indices"] = g.accessor("SCALAR", 5125, indices)
			g.doc["nodes"] = nodes
			g.doc["scenes"] = []object{{"nodes": roots}}
			path := write(b, "a.glb", g.glb())
			b.ReportAllocs()
			for b.Loop() {
				mustLoad(b, path)
			}
		})
	}
}
