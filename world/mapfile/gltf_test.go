package mapfile

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

type object = map[string]any

// A model is a glTF file for a test to alter. It starts as one triangle.
type model struct {
	doc, primitive   object
	accessors, views []object
	bin              []byte
}

var firstTriangle = world.Triangle{B: v3(0, 0, 1), C: v3(1, 0, 0)}

func newModel() *model {
	g := &model{}
	corners := g.accessor("VEC3", 5126, []float32{0, 0, 0, 0, 0, 1, 1, 0, 0})
	g.primitive = object{"attributes": object{"POSITION": corners}}
	g.doc = object{
		"asset": object{"version": "2.0"}, "scenes": []object{{"nodes": []int{0}}},
		"nodes": []object{{"mesh": 0}}, "meshes": []object{{"primitives": []object{g.primitive}}},
	}
	return g
}

// sparseModel has its second corner moved to (0, 0, 5) by a sparse accessor.
func sparseModel() *model {
	g := newModel()
	g.accessors[0]["sparse"] = object{
		"count":   1,
		"indices": object{"bufferView": g.view([]uint16{9, 1}), "byteOffset": 2, "componentType": 5123},
		"values":  object{"bufferView": g.view([]float32{0, 0, 5})},
	}
	return g
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func (g *model) view(numbers any) int {
	data := must(binary.Append(nil, binary.LittleEndian, numbers))
	g.views = append(g.views, object{"buffer": 0, "byteOffset": len(g.bin), "byteLength": len(data)})
	g.bin = slices.Concat(g.bin, data, make([]byte, -len(data)&3))
	return len(g.views) - 1
}

func (g *model) accessor(kind string, componentType int, numbers any) int {
	count := reflect.ValueOf(numbers).Len() / int(gltf.Widths[kind])
	g.accessors = append(g.accessors, object{
		"bufferView": g.view(numbers), "type": kind, "componentType": componentType, "count": count,
	})
	return len(g.accessors) - 1
}

// positions replaces the primitive's positions, and returns their accessor.
func (g *model) positions(componentType int, numbers any) object {
	i := g.accessor("VEC3", componentType, numbers)
	g.primitive["attributes"] = object{"POSITION": i}
	return g.accessors[i]
}

func (g *model) dataURI() string {
	return "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(g.bin)
}

func (g *model) gltf(uri string) []byte {
	buffer := object{"byteLength": len(g.bin)}
	if uri != "" {
		buffer["uri"] = uri
	}
	g.doc["accessors"] = g.accessors
	g.doc["bufferViews"] = g.views
	g.doc["buffers"] = []object{buffer}
	return must(json.Marshal(g.doc))
}

func (g *model) glb() []byte {
	size := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	text := g.gltf("")
	text = append(text, "   "[:-len(text)&3]...)
	return slices.Concat([]byte("glTF"), size(2), size(28+len(text)+len(g.bin)),
		size(len(text)), []byte("JSON"), text, size(len(g.bin)), []byte("BIN\x00"), g.bin)
}

func TestGLTFGeometry(t *testing.T) {
	o, x, z, xz := v3(0, 0, 0), v3(1, 0, 0), v3(0, 0, 1), v3(1, 0, 1)
	indexed := func(componentType int, indices any) func(*model) {
		return func(g *model) { g.primitive["indices"] = g.accessor("SCALAR", componentType, indices) }
	}
	normalized := func(componentType int, numbers any) func(*model) {
		return func(g *model) { g.positions(componentType, numbers)["normalized"] = true }
	}
	nodes := func(nodes ...object) func(*model) { return func(g *model) { g.doc["nodes"] = nodes } }
	for name, c := range map[string]struct {
		alter func(*model)
		want  []world.Vec3
	}{
		"no indices":     {func(*model) {}, []world.Vec3{o, z, x}},
		"8-bit indices":  {indexed(5121, []uint8{2, 0, 1}), []world.Vec3{x, o, z}},
		"16-bit indices": {indexed(5123, []uint16{2, 0, 1}), []world.Vec3{x, o, z}},
		"32-bit indices": {indexed(5125, []uint32{2, 0, 1}), []world.Vec3{x, o, z}},
		"strip": {func(g *model) {
			g.positions(5126, []float32{0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1})
			g.primitive["mode"] = 5
		}, []world.Vec3{o, z, x, z, xz, x}},
		"fan": {func(g *model) {
			g.positions(5126, []float32{0, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0, 0})
			g.primitive["mode"] = 6
		}, []world.Vec3{z, xz, o, xz, x, o}},
		"interleaved": {func(g *model) {
			a := g.positions(5126, []float32{9, 0, 0, 0, 9, 0, 0, 1, 9, 1, 0, 0})
			a["byteOffset"] = 4
			a["count"] = json.Number("3.0")
			g.views[1]["byteStride"] = json.Number("1.6e1")
		}, []world.Vec3{o, z, x}},
		"shorts": {func(g *model) {
			g.positions(5122, []int16{0, 0, 0, 0, 0, -300, 1, 0, 0})
		}, []world.Vec3{o, z.Scale(-300), x}},
		"normalized bytes": {
			normalized(5120, []int8{0, 0, 0, 0, 0, -128, 127, 0, 0}), []world.Vec3{o, z.Scale(-1), x},
		},
		"normalized unsigned bytes": {
			normalized(5121, []uint8{0, 0, 0, 0, 0, 255, 51, 0, 0}), []world.Vec3{o, z, x.Scale(0.2)},
		},
		"normalized shorts": {
			normalized(5122, []int16{0, 0, 0, 0, 0, -32768, 32767, 0, 0}), []world.Vec3{o, z.Scale(-1), x},
		},
		"normalized unsigned": {
			normalized(5123, []uint16{0, 0, 0, 0, 0, 65535, 13107, 0, 0}), []world.Vec3{o, z, x.Scale(0.2)},
		},
		"sparse": {func(g *model) { *g = *sparseModel() }, []world.Vec3{o, z.Scale(5), x}},
		"sparse over zeros": {func(g *model) {
			*g = *sparseModel()
			delete(g.accessors[0], "bufferView")
		}, []world.Vec3{o, z.Scale(5), o}},
		"scale, then rotation, then translation, then the parent": {nodes(
			object{"children": []int{1}, "matrix": []int{2, 0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0, 7, 0, 1}},
			object{"mesh": 0, "scale": []int{3, 1, 1}, "rotation": []float64{0, 0.707, 0, 0.707}, "translation": []int{10, 0, 0}},
		), []world.Vec3{v3(20, 7, 0), v3(22, 7, 0), v3(20, 7, -6)}},
		"mirrored, and still facing up": {nodes(object{"mesh": 0, "scale": []int{-1, 1, 1}}), []world.Vec3{o, x.Scale(-1), z}},
		"the default scene": {func(g *model) {
			g.doc["nodes"] = []object{{"mesh": 0}, {"mesh": 0, "scale": []int{2, 2, 2}}}
			g.doc["scene"] = 1
			g.doc["scenes"] = []object{{"nodes": []int{0}}, {"nodes": []int{1}}}
		}, []world.Vec3{o, z.Scale(2), x.Scale(2)}},
		"harmless extensions": {func(g *model) {
			g.doc["extensionsRequired"] = []string{
				"KHR_mesh_quantization", "KHR_materials_unlit", "EXT_texture_webp", "KHR_lights_punctual",
			}
		}, []world.Vec3{o, z, x}},
	} {
		t.Run(name, func(t *testing.T) {
			g := newModel()
			c.alter(g)
			for _, data := range [][]byte{g.glb(), g.gltf(g.dataURI())} {
				var got []world.Vec3
				for _, tri := range parse(t, readGLTF, data).triangles {
					got = append(got, tri.A, tri.B, tri.C)
				}
				if !slices.EqualFunc(got, c.want, func(a, b world.Vec3) bool { return a.Sub(b).Len() < 1e-9 }) {
					t.Errorf("corners = %v, want %v", got, c.want)
				}
			}
		})
	}
}

func TestGLTFNamesWhatIsLeftOut(t *testing.T) {
	g := newModel()
	g.primitive["targets"] = []object{{}}
	g.doc["animations"] = []object{{}}
	g.doc["meshes"] = []object{{"name": "Wire", "primitives": []object{g.primitive, {"mode": 1}}}}
	g.doc["nodes"] = []object{{"mesh": 0, "children": []int{1}}, {"name": "Guard", "mesh": 0, "skin": 0}}
	d := parse(t, readGLTF, g.glb())
	equal(t, "triangles", d.triangles, []world.Triangle{firstTriangle})
	equal(t, "warnings", d.warnings.list(), []string{
		moversOff + "left out animations, and moving parts stay where they rest",
		`left out morph targets, so meshes keep their base shape: mesh 0 "Wire"`,
		`left out points and lines: mesh 0 "Wire"`,
		`left out skinned meshes: node 1 "Guard"`,
	})
}

func TestBadGLTF(t *testing.T) {
	set := func(key string, value any) func(*model) { return func(g *model) { g.doc[key] = value } }
	requires := func(extension string) func(*model) { return set("extensionsRequired", []string{extension}) }
	cycle := []object{{"name": "A", "children": []int{1}}, {"children": []int{0}}}
	notAffine := []int{1, 0, 0, 5, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1}
	accessor := func(key string, value any) func(*model) { return func(g *model) { g.accessors[0][key] = value } }
	for want, alter := range map[string]func(*model){
		`version "1.0"; export it again`:                        set("asset", object{"version": "1.0"}),
		`needs glTF version "2.1"`:                              set("asset", object{"version": "2.1", "minVersion": "2.1"}),
		`"KHR_draco_mesh_compression"; export it without Draco`: requires("KHR_draco_mesh_compression"),
		`"EXT_meshopt_compression"; export it without meshopt`:  requires("EXT_meshopt_compression"),
		`"ACME_warp"; it may change the geometry`:               requires("ACME_warp"),
		"scene 3: there is no such item; the file has 1":        set("scene", 3),
		"node 7: there is no such item":                         set("nodes", []object{{"children": []int{7}}}),
		`node 0 "A": it is reached twice`:                       set("nodes", cycle),
		"node 1: it is reached twice":                           set("nodes", []object{{"children": []int{1, 1}}, {}}),
		"node 0: its rotation has 3 numbers; want 4":            set("nodes", []object{{"rotation": []int{0, 0, 0}}}),
		"node 0: its matrix is not affine":                      set("nodes", []object{{"matrix": notAffine}}),
		`node 0: translation: found "null"`:                     set("nodes", []object{{"translation": []any{nil, 0, 0}}}),
		"node 0: scale: found string; want an array":            set("nodes", []object{{"scale": "big"}}),
		`accessor 0: count: found "-3"; want a whole number`:    accessor("count", -3),
		"accessor 0: its 2000000000 elements end at byte":       accessor("count", 2e9),
		"primitive 0: it has 2 corners; want a multiple of 3":   accessor("count", 2),
		"accessor 0: its componentType is 5124":                 accessor("componentType", 5124),
		"accessor 0 cannot hold positions":                      accessor("type", "SCALAR"),
		"accessor 0: it has no bufferView":                      accessor("bufferView", nil),
		"accessor 0 cannot hold indices":                        func(g *model) { g.primitive["indices"] = 0 },
		"its mode is 7":                                         func(g *model) { g.primitive["mode"] = 7 },
		"buffer view 0 has a byteStride of 4":                   func(g *model) { g.views[0]["byteStride"] = 4 },
		"buffer view 0: it ends at byte 40":                     func(g *model) { g.views[0]["byteOffset"] = 4 },
		"node 0: mesh 0: primitive 0: index 2 is 3; want less than 3": func(g *model) {
			g.primitive["indices"] = g.accessor("SCALAR", 5121, []uint8{0, 1, 3})
		},
		"vertex 1: a point is at (NaN": func(g *model) {
			g.positions(5126, []float32{0, 0, 0, float32(math.NaN()), 0, 1, 1, 0, 0})
		},
		"sparse: index 0 is 1; want indices that rise and stay below 1": func(g *model) {
			*g = *sparseModel()
			g.accessors[0]["count"] = 1
		},
		"node 4: this brings the level to 5000000 triangles": func(g *model) {
			*g = *sparseModel()
			g.accessors[0]["count"] = 3e6
			g.accessors[0]["bufferView"] = nil
			g.doc["nodes"] = slices.Repeat([]object{{"mesh": 0}}, 5)
			g.doc["scenes"] = []object{{"nodes": []int{0, 1, 2, 3, 4}}}
		},
	} {
		g := newModel()
		alter(g)
		refused(t, write(t, "a.glb", g.glb()), want)
	}
	refused(t, write(t, "a.gltf", "{\n\"asset\": {},\n}"), "line 3, byte 16 of the JSON")
	refused(t, write(t, "a.gltf", newModel().gltf("data:;base64,AAAA")), "buffer 0: it is cut off: it has 3 bytes")
	refused(t, write(t, "a.gltf", "["+strings.Repeat("0,", gltf.MaxJSONValues+1)), "the limit is 8000000")
	refused(t, write(t, "a.glb", "glTF\x01\x00\x00\x00\x0c\x00\x00\x00"), "version 1; export it again")
}

func TestCutOffGLTF(t *testing.T) {
	g := sparseModel()
	for _, data := range [][]byte{g.glb(), g.gltf(g.dataURI())} {
		for n := range data {
			if readGLTF(memorySource(data[:n]), &draft{scale: 1}) == nil {
				t.Fatalf("%d bytes of %d were accepted", n, len(data))
			}
		}
	}
}

func TestExternalBuffersStayInTheFolder(t *testing.T) {
	g := newModel()
	outside := write(t, "outside.bin", g.bin)
	folder := filepath.Join(filepath.Dir(outside), "level")
	check(t, os.MkdirAll(filepath.Join(folder, "data"), 0o700))
	check(t, os.WriteFile(filepath.Join(folder, "data", "my mesh.bin"), g.bin, 0o600))
	using := func(uri string) string {
		path := filepath.Join(folder, "a.gltf")
		check(t, os.WriteFile(path, g.gltf(uri), 0o600))
		return path
	}
	for _, uri := range []string{"data/my%20mesh.bin", "./data/my mesh.bin", `data\my mesh.bin`} {
		m, _ := mustLoad(t, using(uri))
		equal(t, uri, m.Level().Triangles, []world.Triangle{firstTriangle})
	}
	for _, uri := range []string{"../outside.bin", "%2e%2e/outside.bin", `..\outside.bin`, outside, "file://" + outside} {
		refused(t, using(uri), "leads outside the level's folder")
	}
	refused(t, using("gone.bin"), `buffer 0: reading "gone.bin"`)

	if err := os.Symlink(outside, filepath.Join(folder, "link.bin")); err != nil {
		t.Skipf("no symbolic links here: %v", err)
	}
	refused(t, using("link.bin"), "escapes")
}
