package rigfile

import (
	"bytes"
	"encoding/binary"
	"flag"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
)

var update = flag.Bool("update", false, "write testdata/soldier.glb again")

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v; want %q in it", err, want)
	}
}

// The tests of the server and of the command line read the file.
func TestTheSampleFileIsTheSoldier(t *testing.T) {
	const file = "testdata/soldier.glb"
	f := soldier(style{})
	if *update {
		if err := os.WriteFile(file, f.glb(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(must(Load(file)).GLB(), f.glb()) {
		t.Errorf("%s is out of date; run go test -update", file)
	}
}

func TestEveryFormOfAFileGivesOneCharacter(t *testing.T) {
	f := soldier(style{})
	folder := t.TempDir()
	files := map[string][]byte{"figure.gltf": f.json(object{"uri": "the%20data.bin"}), "the data.bin": f.bin}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	want := must(f.model(t).Fit(0))
	for form, m := range map[string]*Model{
		"a data URI": must(Parse("figure.gltf", f.gltf())), "two files": must(Load(filepath.Join(folder, "figure.gltf"))),
	} {
		if got := must(m.Fit(0)); !reflect.DeepEqual(got, want) || m.GLB() != nil {
			t.Errorf("with %s, the config is %+v, and the .glb has %d bytes", form, got, len(m.GLB()))
		}
	}
}

func TestACharacterIsNamedAfterItsFile(t *testing.T) {
	for path, want := range map[string]string{
		"a/Soldier 76.glb": "Soldier_76", "01 x-bot.v2.gltf": "x-bot.v2", "兵士.glb": "character", strings.Repeat("a", 40): strings.Repeat("a", 32),
	} {
		if got := characterName(path); got != want {
			t.Errorf("%q gives %q; want %q", path, got, want)
		}
	}
}

// overwrite replaces the first number of an accessor of floats.
func (f *figure) overwrite(accessor int, x float64) {
	binary.LittleEndian.PutUint32(f.bin[f.views[accessor]["byteOffset"].(int):], math.Float32bits(float32(x)))
}

func (f *figure) attributes() object {
	return f.meshes[0]["primitives"].([]object)[0]["attributes"].(object)
}

// faults has ways to spoil the soldier, by a part of the error that each must give.
var faults = map[string]func(f *figure){
	`no mesh has a skin; export the character with its armature and its weights. The file has 1 skins, 5 animations and these meshes: "Body"`: func(f *figure) {
		delete(f.nodes[len(f.nodes)-1], "skin")
	},
	"a skin but no animations": func(f *figure) { f.animations = nil },
	`node 5 "neck" is its own ancestor, in a cycle of "neck", "chest", "head"`: func(f *figure) {
		delete(f.nodes[f.node("spine")], "children")
		f.nodes[f.node("head")]["children"] = []int{f.node("chest")}
	},
	`node 2 "hips" is a child of both node 1 "root" and node 6 "head"`: func(f *figure) { f.nodes[6]["children"] = []int{2} },
	`node 6 "head": its child 99 is missing; the file has 26 nodes`:    func(f *figure) { f.nodes[6]["children"] = []int{99} },
	`node 6: translation: found "null"; want a finite number`:          func(f *figure) { f.nodes[6]["translation"] = []any{nil, 0, 0} },
	`node 6 "head": its rotation is zero`:                              func(f *figure) { f.nodes[6]["rotation"] = []int{0, 0, 0, 0} },
	"a vertex is NaN or over 1e9 units":                                func(f *figure) { f.nodes[0]["scale"] = []float64{1e300, 1, 1} },
	"scene 0: its node 99 is missing":                                  func(f *figure) { f.doc["scenes"] = []object{{"nodes": []int{99}}} },
	"skin 0: its joint 0 is node 99, which is missing":                 func(f *figure) { f.skins[0]["joints"].([]int)[0] = 99 },
	"vertex 14: its joint 1 is missing; the skin has 1":                func(f *figure) { f.skins[0]["joints"] = []int{2} },
	"3 inverse bind matrices; want one for each of its 23 joints":      func(f *figure) { f.accessors[4]["count"] = 3 },
	`the inverse bind matrix of node 2 "hips" has NaN`:                 func(f *figure) { f.overwrite(4, math.NaN()) },
	`node 25 "Body": mesh 0: primitive 0: vertex 0 is NaN`:             func(f *figure) { f.overwrite(0, math.NaN()) },
	"vertex 0: its weights are [NaN 1 0 0]":                            func(f *figure) { f.overwrite(2, math.NaN()) },
	"it lacks JOINTS_0 or WEIGHTS_0":                                   func(f *figure) { delete(f.attributes(), "WEIGHTS_0") },
	"accessor 2 has 3 elements of 4 numbers; want 322 of 4":            func(f *figure) { f.accessors[2]["count"] = 3 },
	`animation 0 "Idle": channel 0: accessor 6: element 0 is NaN`:      func(f *figure) { f.overwrite(6, math.Inf(1)) },
	`animation 0 "Idle": it moves node 99, which is missing`: func(f *figure) {
		f.animations[0]["channels"].([]object)[0]["target"].(object)["node"] = 99
	},
	`"KHR_draco_mesh_compression"; export it without Draco compression (it requires "KHR_texture_transform", "KHR_draco`: func(f *figure) {
		f.doc["extensionsRequired"] = []string{"KHR_texture_transform", "KHR_draco_mesh_compression"}
	},
}

// excesses is like faults, for the limits.
var excesses = map[string]func(f *figure){
	"4097 nodes; the limit is 4096":      func(f *figure) { f.nodes = slices.Repeat([]object{{}}, maxNodes+1) },
	"1025 animations; the limit is 1024": func(f *figure) { f.animations = slices.Repeat([]object{{}}, maxAnimations+1) },
	"32769 joints; the limit is 32768":   func(f *figure) { f.skins[0]["joints"] = make([]int, maxBones+1) },
	"the limit of 16384 primitives":      func(f *figure) { f.meshes[0]["primitives"] = slices.Repeat([]object{{}}, maxPrimitives+1) },
	"2000001 vertices and 552 triangles; the limits are": func(f *figure) {
		f.accessors[0] = object{"type": "VEC3", "componentType": 5126, "count": maxVertices + 1, "sparse": object{"indices": object{"componentType": 5121}}}
	},
}

func TestABadFileIsRefusedWithItsFault(t *testing.T) {
	for _, table := range []map[string]func(*figure){faults, excesses} {
		for want, spoil := range table {
			f := soldier(style{})
			spoil(f)
			_, err := Parse("bad.glb", f.glb())
			wantError(t, err, want)
			wantError(t, err, "bad.glb: ")
		}
	}
}

// FuzzParse checks that a file gives an error of one plain line, or a fit that makes a rig and has figures from 0 to 1.
func FuzzParse(f *testing.F) {
	small := newFigure(style{limbs: person()[:5], apart: true}).idle("Idle")
	small.animate("Run", small.slide("hips", v3(0, 0, 0), v3(0, 0, 2)))
	small.animate("Jump", channel{"head", "scale", "CUBICSPLINE", []float32{0.5}, []float32{0, 0, 0, 1, 2, 1, 0, 0, 0}})
	f.Add(small.json(object{}), small.bin)
	for _, spoil := range faults {
		spoilt := soldier(style{})
		spoil(spoilt)
		f.Add(spoilt.json(object{}), spoilt.bin)
	}
	f.Fuzz(func(t *testing.T, text, bin []byte) {
		m, err := Parse("fuzz.glb", packGLB(text, bin))
		var c Config
		if err == nil {
			c, err = m.Fit(0)
		}
		if err != nil {
			if strings.ContainsFunc(err.Error(), unicode.IsControl) {
				t.Fatalf("the error is %q", err)
			}
			return
		}
		rig, err := m.Rig(c)
		if err != nil {
			t.Fatalf("the fitted config makes no rig: %v", err)
		}
		for _, c := range m.Measure(rig) {
			if !(min(c.Covered, c.Missed, c.Air) >= 0 && max(c.Covered, c.Missed, c.Air) <= 1) {
				t.Fatalf("the figures are %+v", c)
			}
		}
	})
}
