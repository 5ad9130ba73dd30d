package rigfile

import (
	"encoding/base64"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

type object = map[string]any

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func v3(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: y, Z: z} }

// A limb is a joint of the test figure, with a tube of skin from it to an end. The figure faces +Z, so its left is +X.
type limb struct {
	name, parent string
	from, to     world.Vec3
	radius       float64
}

func person() []limb {
	limbs := []limb{
		{"hips", "", v3(0, 0.9, 0), v3(0, 1.05, 0), 0.14},
		{"spine", "hips", v3(0, 1.05, 0), v3(0, 1.25, 0), 0.13},
		{"chest", "spine", v3(0, 1.25, 0), v3(0, 1.47, 0), 0.15},
		{"neck", "chest", v3(0, 1.47, 0), v3(0, 1.56, 0), 0.05},
		{"head", "neck", v3(0, 1.56, 0), v3(0, 1.76, 0), 0.09},
	}
	for i, side := range []string{".L", ".R"} {
		x := float64(1 - 2*i)
		limbs = append(limbs, []limb{
			{"shoulder" + side, "chest", v3(0.05*x, 1.42, 0), v3(0.18*x, 1.42, 0), 0.05},
			{"upper_arm" + side, "shoulder" + side, v3(0.18*x, 1.42, 0), v3(0.46*x, 1.42, 0), 0.05},
			{"forearm" + side, "upper_arm" + side, v3(0.46*x, 1.42, 0), v3(0.72*x, 1.42, 0), 0.04},
			{"hand" + side, "forearm" + side, v3(0.72*x, 1.42, 0), v3(0.82*x, 1.42, 0), 0.035},
			{"index" + side, "hand" + side, v3(0.82*x, 1.42, 0), v3(0.9*x, 1.42, 0), 0.01},
			{"thigh" + side, "hips", v3(0.1*x, 0.9, 0), v3(0.1*x, 0.5, 0), 0.08},
			{"shin" + side, "thigh" + side, v3(0.1*x, 0.5, 0), v3(0.1*x, 0.09, 0), 0.055},
			{"foot" + side, "shin" + side, v3(0.1*x, 0.045, -0.04), v3(0.1*x, 0.045, 0.13), 0.045},
			{"toe" + side, "foot" + side, v3(0.1*x, 0.035, 0.13), v3(0.1*x, 0.035, 0.19), 0.035},
		}...)
	}
	return limbs
}

// A style says how a figure is exported. The zero value is one mesh in metres, with Blender's names.
type style struct {
	limbs  []limb
	rename func(string) string
	// unit is the metres in a unit of the joints, and armature is the scale of the node above them.
	unit, armature float64
	// apart gives each limb a mesh and a skin of its own.
	apart bool
}

// A figure is a glTF file for a test to alter. Node 0 is the armature, and node 1 is a root joint with no skin.
type figure struct {
	style
	doc                                                object
	nodes, meshes, skins, animations, accessors, views []object
	bin                                                []byte
}

// newFigure returns a figure with no animations.
func newFigure(s style) *figure {
	if s.limbs == nil {
		s.limbs = person()
	}
	if s.rename == nil {
		s.rename = func(name string) string { return name }
	}
	if s.unit == 0 {
		s.unit = 1
		s.armature = 1
	}
	f := &figure{style: s, doc: object{"asset": object{"version": "2.0"}, "scenes": []object{{"nodes": []int{0}}}}}
	f.nodes = []object{{"name": "Armature", "scale": []float64{s.armature, s.armature, s.armature}}}
	f.addNode(0, object{"name": s.rename("root")})
	for _, l := range s.limbs {
		offset := l.from
		if l.parent != "" {
			offset = offset.Sub(s.limbs[f.node(l.parent)-2].from)
		}
		f.addNode(f.node(l.parent), object{"name": s.rename(l.name), "translation": f.units(offset)})
	}
	if !s.apart {
		f.addSkinned("Body", s.limbs...)
		return f
	}
	for _, l := range s.limbs {
		f.addSkinned(s.rename(l.name), l)
	}
	return f
}

// node returns the number of a limb's node, or the root's for any other name.
func (f *figure) node(name string) int {
	return 2 + slices.IndexFunc(f.limbs, func(l limb) bool { return l.name == name })
}

func (f *figure) units(p world.Vec3) []float32 {
	return []float32{float32(p.X / f.unit), float32(p.Y / f.unit), float32(p.Z / f.unit)}
}

func (f *figure) addNode(parent int, n object) {
	children, _ := f.nodes[parent]["children"].([]int)
	f.nodes[parent]["children"] = append(children, len(f.nodes))
	f.nodes = append(f.nodes, n)
}

func (f *figure) accessor(kind string, numbers any) int {
	data := must(binary.Append(nil, binary.LittleEndian, numbers))
	list := reflect.ValueOf(numbers)
	f.views = append(f.views, object{"buffer": 0, "byteOffset": len(f.bin), "byteLength": len(data)})
	f.bin = append(append(f.bin, data...), make([]byte, -len(data)&3)...)
	f.accessors = append(f.accessors, object{
		"bufferView": len(f.views) - 1, "type": kind,
		"count":         list.Len() / map[string]int{"SCALAR": 1, "VEC3": 3, "VEC4": 4, "MAT4": 16}[kind],
		"componentType": map[reflect.Kind]int{reflect.Uint8: 5121, reflect.Uint16: 5123, reflect.Float32: 5126}[list.Type().Elem().Kind()],
	})
	return len(f.accessors) - 1
}

// addSkinned adds a mesh of tubes with pointed ends, each of which follows the joint with its name.
func (f *figure) addSkinned(name string, tubes ...limb) {
	const sides = 6
	var positions, weights, inverseBinds []float32
	var bones []uint8
	var indices []uint16
	var joints []int
	for bone, l := range tubes {
		joints = append(joints, f.node(l.name))
		origin := f.units(f.limbs[f.node(l.name)-2].from.Scale(-1))
		inverseBinds = append(inverseBinds, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, origin[0], origin[1], origin[2], 1)
		across := l.to.Sub(l.from).Cross(v3(1, 1, 1)).Unit().Scale(l.radius)
		up := l.to.Sub(l.from).Unit().Cross(across)
		first := uint16(len(positions) / 3)
		points := []world.Vec3{l.from, l.to}
		for side := range uint16(sides) {
			sin, cos := world.Sincos(float64(side) * 2 * math.Pi / sides)
			out := across.Scale(cos).Add(up.Scale(sin))
			points = append(points, l.from.Lerp(l.to, 0.1).Add(out), l.from.Lerp(l.to, 0.9).Add(out))
			this := first + 2 + 2*side
			next := first + 2 + 2*((side+1)%sides)
			indices = append(indices, first, next, this, this, next, next+1, this, next+1, this+1, first+1, this+1, next+1)
		}
		for _, p := range points {
			positions = append(positions, f.units(p)...)
			bones = append(bones, 0, uint8(bone), 0, 0)
			weights = append(weights, 0, 1, 0, 0)
		}
	}
	f.meshes = append(f.meshes, object{"primitives": []object{{
		"attributes": object{
			"POSITION": f.accessor("VEC3", positions), "JOINTS_0": f.accessor("VEC4", bones), "WEIGHTS_0": f.accessor("VEC4", weights),
		},
		"indices": f.accessor("SCALAR", indices),
	}}})
	f.skins = append(f.skins, object{"joints": joints, "inverseBindMatrices": f.accessor("MAT4", inverseBinds)})
	f.addNode(0, object{"name": name, "mesh": len(f.meshes) - 1, "skin": len(f.skins) - 1})
}

// A channel animates a limb's node.
type channel struct {
	limb, path, interpolation string
	times, values             []float32
}

func (f *figure) animate(name string, channels ...channel) *figure {
	var targets, samplers []object
	for i, c := range channels {
		kind := "VEC3"
		if c.path == "rotation" {
			kind = "VEC4"
		}
		targets = append(targets, object{"sampler": i, "target": object{"node": f.node(c.limb), "path": c.path}})
		samplers = append(samplers, object{
			"input": f.accessor("SCALAR", c.times), "output": f.accessor(kind, c.values), "interpolation": c.interpolation,
		})
	}
	f.animations = append(f.animations, object{"name": name, "channels": targets, "samplers": samplers})
	return f
}

// swing turns a limb about X through some angles, which are evenly spread over a second.
func swing(limb string, angles ...float64) channel {
	c := channel{limb: limb, path: "rotation", interpolation: "LINEAR"}
	for i, angle := range angles {
		sin, cos := world.Sincos(angle / 2)
		c.times = append(c.times, float32(i)/float32(len(angles)-1))
		c.values = append(c.values, float32(sin), 0, 0, float32(cos))
	}
	return c
}

// slide moves a limb from its rest by some offsets in metres, which are evenly spread over a second.
func (f *figure) slide(limb string, offsets ...world.Vec3) channel {
	c := channel{limb: limb, path: "translation", interpolation: "LINEAR"}
	rest, _ := f.nodes[f.node(limb)]["translation"].([]float32)
	for i, offset := range offsets {
		c.times = append(c.times, float32(i)/float32(len(offsets)-1))
		moved := f.units(offset)
		for k := range rest {
			moved[k] += rest[k]
		}
		c.values = append(c.values, moved...)
	}
	return c
}

func (f *figure) idle(name string) *figure { return f.animate(name, swing("chest", 0, 0.05, 0)) }

// run adds a clip whose legs swing, and whose hips travel by some metres in its one second.
func (f *figure) run(name string, travel world.Vec3) *figure {
	return f.animate(name, swing("thigh.L", -0.6, 0.6, -0.6), swing("thigh.R", 0.6, -0.6, 0.6), f.slide("hips", world.Vec3{}, travel))
}

// soldier returns a figure with a clip for each gait, and one for none.
func soldier(s style) *figure {
	f := newFigure(s).idle("Idle").run("Run", v3(0, 0, 5))
	down := v3(0, -0.6, 0)
	f.animate("Crouch", f.slide("hips", down, down),
		swing("thigh.L", -2, -2), swing("thigh.R", -2, -2), swing("shin.L", 2.2, 2.2), swing("shin.R", 2.2, 2.2))
	return f.animate("Jump", swing("thigh.L", 0, -1, 0)).animate("Nod", swing("head", 0, 0.5, 0))
}

func (f *figure) json(buffer object) []byte {
	buffer["byteLength"] = len(f.bin)
	doc := object{
		"nodes": f.nodes, "meshes": f.meshes, "skins": f.skins, "animations": f.animations,
		"accessors": f.accessors, "bufferViews": f.views, "buffers": []object{buffer},
	}
	for key, value := range f.doc {
		doc[key] = value
	}
	return must(json.Marshal(doc))
}

func (f *figure) gltf() []byte {
	return f.json(object{"uri": "data:application/octet-stream;base64," + base64.StdEncoding.EncodeToString(f.bin)})
}

func (f *figure) glb() []byte { return packGLB(f.json(object{}), f.bin) }

func packGLB(text, bin []byte) []byte {
	text = slices.Concat(text, []byte("   ")[:-len(text)&3])
	size := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	return slices.Concat([]byte("glTF"), size(2), size(28+len(text)+len(bin)),
		size(len(text)), []byte("JSON"), text, size(len(bin)), []byte("BIN\x00"), bin)
}

func (f *figure) model(t testing.TB) *Model {
	t.Helper()
	m, err := Parse("figure.glb", f.glb())
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// renamed gives limbs the names in a table, where %s stands for one of two words for the sides.
func renamed(left, right string, table map[string]string) func(string) string {
	return func(name string) string {
		kind, side, _ := strings.Cut(name, ".")
		return strings.ReplaceAll(table[kind], "%s", map[string]string{"L": left, "R": right}[side])
	}
}

var mixamoNames = renamed("Left", "Right", map[string]string{
	"root": "RootNode", "hips": "mixamorig:Hips", "spine": "mixamorig:Spine", "chest": "mixamorig:Spine1", "neck": "mixamorig:Neck",
	"head": "mixamorig:Head", "shoulder": "mixamorig:%sShoulder", "upper_arm": "mixamorig:%sArm", "forearm": "mixamorig:%sForeArm",
	"hand": "mixamorig:%sHand", "index": "mixamorig:%sHandIndex1", "thigh": "mixamorig:%sUpLeg", "shin": "mixamorig:%sLeg",
	"foot": "mixamorig:%sFoot", "toe": "mixamorig:%sToeBase",
})

var unrealNames = renamed("l", "r", map[string]string{
	"root": "root", "hips": "pelvis", "spine": "spine_01", "chest": "spine_02", "neck": "neck_01", "head": "head",
	"shoulder": "clavicle_%s", "upper_arm": "upperarm_%s", "forearm": "lowerarm_%s", "hand": "hand_%s", "index": "index_01_%s",
	"thigh": "thigh_%s", "shin": "calf_%s", "foot": "foot_%s", "toe": "ball_%s",
})

// pointNames name each joint after the point that it turns about.
var pointNames = renamed("left", "right", map[string]string{
	"root": "root", "hips": "pelvis", "spine": "spine1", "chest": "spine2", "neck": "neck", "head": "head",
	"shoulder": "%s_collar", "upper_arm": "%s_shoulder", "forearm": "%s_elbow", "hand": "%s_wrist", "index": "%s_index1",
	"thigh": "%s_hip", "shin": "%s_knee", "foot": "%s_ankle", "toe": "%s_foot",
})

func numberedNames(name string) string {
	return fmt.Sprintf("Bone.%03d", 1+slices.IndexFunc(person(), func(l limb) bool { return l.name == name }))
}
