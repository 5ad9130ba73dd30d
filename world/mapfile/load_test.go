package mapfile

import (
	"errors"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

func v3(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: y, Z: z} }

// write puts a file in a new folder, and returns its path.
func write[T string | []byte](t testing.TB, name string, content T) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	check(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func mustLoad(t testing.TB, path string) (*world.Map, []string) {
	t.Helper()
	m, warnings, err := Load(path, Options{})
	check(t, err)
	return m, warnings
}

// refused checks that loading fails with a message that starts with the path
// and has the given text.
func refused(t *testing.T, path, want string) {
	t.Helper()
	m, _, err := Load(path, Options{})
	if m != nil || err == nil || !strings.HasPrefix(err.Error(), path+": ") || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v\nwant the path and %s", err, want)
	}
}

func equal[T comparable](t *testing.T, what string, got, want []T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s = %v\nwant %v", what, got, want)
	}
}

const floorOBJ = "v -10 0 -10\nv -10 0 10\nv 10 0 10\nv 10 0 -10\nf 1 2 3 4\n"

func TestNameAndScale(t *testing.T) {
	path := write(t, "De.Yard.OBJ", floorOBJ+"o spawn\nv 4 0 2\n")
	m, _, err := Load(path, Options{Scale: 0.5})
	check(t, err)
	if want := (world.Bounds{Min: v3(-5, 0, -5), Max: v3(5, 0, 5)}); m.Name() != "De.Yard" || m.Bounds() != want {
		t.Errorf("loaded %q within %v, want De.Yard within %v", m.Name(), m.Bounds(), want)
	}
	equal(t, "spawns", positions(m), []world.Vec3{v3(2, 0, 1)})

	for _, scale := range []float64{-1, math.NaN(), math.Inf(1), 1e6} {
		if _, _, err := Load(path, Options{Scale: scale}); err == nil || !strings.Contains(err.Error(), "the scale") {
			t.Errorf("scale %g: error = %v", scale, err)
		}
	}
}

func TestFilesThatAreNotLevels(t *testing.T) {
	refused(t, write(t, "a.fbx", "x"), `the extension is ".fbx"; want one of .bsp, .glb, .gltf, .map, .obj`)
	refused(t, write(t, "a.obj", ""), "the file is empty")
	refused(t, write(t, "a.obj", "<html>\n"),
		`no solid triangles; want a level made of faces; left out unknown statements: line 1 "<html>"`)
	refused(t, write(t, "a.glb", "version https://git-lfs.github.com/spec/v1\n"), "git lfs pull")

	huge := write(t, "a.obj", "x")
	check(t, os.Truncate(huge, asset.MaxBytes+1))
	refused(t, huge, "a level may have 1073741824")

	folder := filepath.Join(t.TempDir(), "a.obj")
	if _, _, err := Load(folder, Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: error = %v", err)
	}
	check(t, os.Mkdir(folder, 0o700))
	refused(t, folder, "want a regular file")
}

func TestWarningsStayShort(t *testing.T) {
	_, warnings := mustLoad(t, write(t, "a.obj", floorOBJ+strings.Repeat("l 1 2\n", 1000)+"\x1b[2J\no spawn\nv 0 0 0\n"))
	equal(t, "warnings", warnings, []string{
		"left out points and lines: line 6, line 7, line 8, line 9, line 10 and 995 more",
		`left out unknown statements: line 1006 "\x1b[2J"`,
	})
}
