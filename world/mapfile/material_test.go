package mapfile

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"testing"

	"github.com/hindsight/hindsight/world"
)

func TestEachFormatNamesItsMaterials(t *testing.T) {
	var corners []byte
	corners, _ = binary.Append(corners, binary.LittleEndian, []float32{-9, 0, -9, -9, 0, 9, 9, 0, 0})
	gltf := fmt.Sprintf(`{"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1]}],
		"nodes":[{"mesh":0},{"mesh":1,"translation":[0,-2,0]}],
		"meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]},{"primitives":[{"attributes":{"POSITION":0}}]}],
		"materials":[{"name":"old wood"}],
		"accessors":[{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}],
		"bufferViews":[{"buffer":0,"byteLength":36}],
		"buffers":[{"byteLength":36,"uri":"data:application/octet-stream;base64,%s"}]}`, base64.StdEncoding.EncodeToString(corners))
	const obj = "v -9 -2 -9\nv -9 -2 9\nv 9 -2 0\nf 1 2 3\nusemtl old wood\r\nv -9 0 -9\nv -9 0 9\nv 9 0 0\nf 4 5 6\n"
	quake := ent("worldspawn", slab.text("base/wood")) + startAt("0 0 24")

	for _, c := range []struct{ name, text, top, below string }{
		{"a.gltf", gltf, "old wood", ""}, {"a.obj", obj, "old wood", ""}, {"a.map", quake, "base/wood", "base/wood"},
	} {
		m, _ := mustLoad(t, write(t, c.name, c.text))
		down := world.Vec3{Y: -1}
		top, _ := m.Sweep(world.Ray{Origin: world.Vec3{Y: 1}, Dir: down}, 0, 9)
		below, hit := m.Sweep(world.Ray{Origin: world.Vec3{Y: -0.5}, Dir: down}, 0, 9)
		if !hit || top.Material != c.top || below.Material != c.below {
			t.Errorf("%s has %q above %q, want %q above %q", c.name, top.Material, below.Material, c.top, c.below)
		}
	}
}
