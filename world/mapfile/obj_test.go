package mapfile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

func parse(t *testing.T, read func(asset.Source, *draft) error, data []byte) *draft {
	t.Helper()
	d := &draft{scale: 1}
	check(t, read(memorySource(data), d))
	return d
}

func TestOBJAsPeopleSaveIt(t *testing.T) {
	face := func(f string) string { return strings.Replace(floorOBJ, "f 1 2 3 4", f, 1) }
	a, b, c, d := v3(-10, 0, -10), v3(-10, 0, 10), v3(10, 0, 10), v3(10, 0, -10)
	for name, text := range map[string]string{
		"plain":           floorOBJ,
		"CRLF":            strings.ReplaceAll(floorOBJ, "\n", "\r\n"),
		"CR":              strings.ReplaceAll(floorOBJ, "\n", "\r"),
		"tabs":            "\t" + strings.ReplaceAll(floorOBJ, " ", "\t "),
		"no last newline": strings.TrimSpace(floorOBJ),
		"comments":        "# C:\\maps\\\n" + strings.ReplaceAll(floorOBJ, "\n", " # note\n"),
		"continuation":    face("f 1 2 \\\r\n 3\\\n4"),
		"negative":        face("f -4 -3 -2 -1\nv 0 9 0"),
		"attributes":      face("vt 0 0\nvn 0 1 0\nusemtl a\ns off\nf 1/1 2//1 3/1/1 4"),
		"colours":         strings.ReplaceAll(floorOBJ, "10\n", "1e1 0.5 0.5 0.5\n"),
		"face first":      "f 1 2 3 4\n" + face(""),
	} {
		got := parse(t, readOBJ, []byte(text))
		equal(t, name, got.triangles, []world.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}})
		equal(t, name+": warnings", got.warnings.list(), nil)
	}
}

func TestBadOBJ(t *testing.T) {
	for line, want := range map[string]string{
		"f 1 2 5":                           "line 6: a corner is vertex 5, but the file has 4",
		"f 0 1 2":                           "line 6: a corner is vertex 0",
		"\r\nf 1 2 \\\n-5":                  "line 7: a corner is vertex -5, but only 4 come before",
		"f 1 2":                             "line 6: the face has 2 corners",
		"f 1 2 x":                           `line 6: a corner is "x"`,
		"v 1 2":                             "line 6: the vertex has 2 coordinates",
		"v 1,5 2 3":                         `line 6: a coordinate is "1,5"`,
		"v 1 nan 3":                         "line 6: a point is at (1, NaN, 3); want finite",
		"v 1 1e9 3":                         "within 16384 m",
		"\x00":                              "line 6: it holds binary data",
		"f" + strings.Repeat(" 1", 1<<16+1): "line 6: the statement is too long",
		strings.Repeat("f"+strings.Repeat(" 1", 50_002)+"\n", 80): "line 85: this brings the level to 4000002 triangles",
	} {
		refused(t, write(t, "a.obj", floorOBJ+line), want)
	}
}

func outlineOBJ(outline []world.Vec3) string {
	var vertices, face strings.Builder
	for i, p := range outline {
		fmt.Fprintln(&vertices, "v", p.X, p.Y, p.Z)
		fmt.Fprint(&face, " ", i+1)
	}
	return vertices.String() + "f" + face.String() + "\n"
}

func comb(teeth int) []world.Vec3 {
	outline := []world.Vec3{v3(float64(2*teeth), 0, -1), v3(0, 0, -1)}
	for i := range teeth {
		x := float64(2 * i)
		outline = append(outline, v3(x, 0, 3), v3(x+1, 0, 3), v3(x+1, 0, 0), v3(x+2, 0, 0))
	}
	return outline
}

// Triangles that stray outside an outline, or are wound against it, add up to
// more area than it has.
func TestConcaveFacesAreCoveredExactly(t *testing.T) {
	outlines := [][]world.Vec3{
		comb(1), comb(7),
		{v3(0, 0, 0), v3(2, 1, 0), v3(4, 0, 0), v3(2, 4, 0)},
		{v3(0, 0, 0), v3(2, 1, 0), v3(2, 1, 0), v3(4, 0, 0), v3(2, 4, 0), v3(0, 0, 0)},
		{ // a wall with a window, bridged to its corner
			v3(0, 0, 0), v3(0, 0, 4), v3(0, 4, 4), v3(0, 4, 0), v3(0, 0, 0),
			v3(0, 1, 1), v3(0, 3, 1), v3(0, 3, 3), v3(0, 1, 3), v3(0, 1, 1),
		},
	}
	random := rand.New(rand.NewPCG(1, 2))
	for n := 4; n < 40; n++ {
		var star []world.Vec3
		for i := range n {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(n))
			star = append(star, v3(cos, 0.5*cos+sin, sin).Scale(1+9*random.Float64()))
		}
		outlines = append(outlines, star)
	}
	for _, outline := range outlines {
		for start := range 2 * len(outline) {
			outline = slices.Concat(outline[1:], outline[:1])
			if start == len(outline) {
				slices.Reverse(outline)
			}
			var want world.Vec3
			for i, p := range outline {
				want = want.Add(p.Cross(outline[(i+1)%len(outline)]))
			}
			var area float64
			var sum world.Vec3
			for _, tri := range parse(t, readOBJ, []byte(outlineOBJ(outline))).triangles {
				area += normalOf(tri).Len()
				sum = sum.Add(normalOf(tri))
			}
			if math.Abs(area-want.Len()) > 1e-6 || sum.Sub(want).Len() > 1e-6 {
				t.Fatalf("%v: area %g, want %g", outline, area/2, want.Len()/2)
			}
		}
	}
}

func TestCuttingIsBounded(t *testing.T) {
	c := cutter{steps: maxCutSteps - 100}
	if _, err := c.cut(nil, comb(20)); err == nil {
		t.Error("a cutter with no steps left cut a concave face")
	}
}
