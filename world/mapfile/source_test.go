package mapfile

import (
	"encoding/binary"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"github.com/hindsight/hindsight/world/internal/asset"
)

// memorySource returns a source with the given content and no other files beside it.
func memorySource(data []byte) asset.Source { return asset.InMemory(data, "level") }

func TestTextWithAByteOrderMark(t *testing.T) {
	// Each file has a name outside ASCII, which must come back unharmed in a warning.
	const name = "Tür🚪"
	g := newModel()
	g.doc["nodes"] = []object{{"mesh": 0, "children": []int{1}}, {"name": name, "mesh": 0, "skin": 0}}
	files := map[string][]byte{
		"a.obj":  []byte(floorOBJ + "o spawn\nv 4 0 2\n" + name + "\n"),
		"a.map":  []byte(playground + ent(name, "")),
		"a.gltf": g.gltf(g.dataURI()),
	}
	encodings := map[string]encoding.Encoding{
		"UTF-8":     unicode.UTF8BOM,
		"UTF-16 LE": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16 BE": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for file, text := range files {
		want, wantWarnings := mustLoad(t, write(t, file, text))
		if !strings.Contains(fmt.Sprint(wantWarnings), name[1:]) {
			t.Fatalf("%s: the warnings %q lack the name", file, wantWarnings)
		}
		for form, e := range encodings {
			t.Run(file+"/"+form, func(t *testing.T) {
				got, warnings := mustLoad(t, write(t, file, must(e.NewEncoder().Bytes(text))))
				if !reflect.DeepEqual(got.Level(), want.Level()) {
					t.Errorf("loaded %+v\nwant %+v", got.Level(), want.Level())
				}
				equal(t, "warnings", warnings, wantWarnings)
			})
		}
	}
}

func TestABufferMayStartLikeAByteOrderMark(t *testing.T) {
	for _, mark := range []string{"\xff\xfe", "\xfe\xff", "\xef\xbb\xbf"} {
		g := newModel()
		copy(g.bin, mark) // the low bytes of the first coordinate, which stays near zero
		path := write(t, "a.gltf", g.gltf("a.bin"))
		check(t, os.WriteFile(filepath.Join(filepath.Dir(path), "a.bin"), g.bin, 0o600))
		for _, path := range []string{path, write(t, "a.glb", g.glb())} {
			m, _ := mustLoad(t, path)
			got := m.Level().Triangles[0]
			if got.A.X != float64(math.Float32frombits(binary.LittleEndian.Uint32(g.bin))) || got.B != firstTriangle.B || got.C != firstTriangle.C {
				t.Errorf("%s, with a buffer that starts with %q, has the triangle %v", filepath.Base(path), mark, got)
			}
		}
	}
}

func TestTheSizeLimitCountsBuffers(t *testing.T) {
	path := write(t, "a.gltf", newModel().gltf("a.bin"))
	buffer := filepath.Join(filepath.Dir(path), "a.bin")
	check(t, os.WriteFile(buffer, nil, 0o600))
	check(t, os.Truncate(buffer, asset.MaxBytes))
	refused(t, path, "a level may have 1073741824 in all")
}
