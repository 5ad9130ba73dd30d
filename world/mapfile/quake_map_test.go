package mapfile

import (
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// A block is the least x, y and z of a box in Quake's axes, and then the greatest.
type block [6]float64

var slab = block{-512, -512, -32, 512, 512, 0}

// faces returns the block's lines, each of which ends with tail.
func (b block) faces(tail string) string {
	var text strings.Builder
	for side := range 6 {
		var p [3][3]float64
		for i := range p {
			p[i][side%3] = b[side]
		}
		p[1+side/3][(side+1)%3], p[2-side/3][(side+2)%3] = 64, 64
		for _, q := range p {
			fmt.Fprintf(&text, "( %g %g %g ) ", q[0], q[1], q[2])
		}
		text.WriteString(tail + "\n")
	}
	return text.String()
}

func (b block) text(texture string) string { return "{\n" + b.faces(texture+" 0 0 0 1 1") + "}\n" }

// ent returns an entity with some shapes, and keys that alternate with values.
func ent(class, shapes string, pairs ...string) string {
	text := fmt.Sprintf("{\n\"classname\" %q\n", class)
	for i := 0; i < len(pairs); i += 2 {
		text += fmt.Sprintf("%q %q\n", pairs[i], pairs[i+1])
	}
	return text + shapes + "}\n"
}

func startAt(origin string) string { return ent("info_player_deathmatch", "", "origin", origin) }

// arch is a patch that rises to 64 units over x = 0.
const arch = `{
patchDef2
{
base/stone
( 3 3 0 0 0 )
(
( ( -64 64 0 0 0 ) ( -64 96 0 0 0 ) ( -64 128 0 0 0 ) )
( ( 0 64 128 0 0 ) ( 0 96 128 0 0 ) ( 0 128 128 0 0 ) )
( ( 64 64 0 0 0 ) ( 64 96 0 0 0 ) ( 64 128 0 0 0 ) )
)
}
}
`

func loadMap(t *testing.T, text string) (world.Level, string) {
	t.Helper()
	m, warnings := mustLoad(t, write(t, "a.MAP", text))
	return m.Level(), strings.Join(warnings, "\n")
}

func TestMapAsPeopleSaveIt(t *testing.T) {
	level := func(brush string, pairs ...string) string {
		return ent("worldspawn", brush, pairs...) + startAt("32 64 24")
	}
	clean := level(slab.text("stone"))
	m, _ := mustLoad(t, write(t, "a.map", clean))
	if want := (world.Bounds{Min: v3(-16, -1, -16), Max: v3(16, 0, 16)}); m.Bounds() != want || m.NumTriangles() != 12 {
		t.Fatalf("%d triangles within %v, want 12 within %v", m.NumTriangles(), m.Bounds(), want)
	}
	equal(t, "spawns", positions(m), []world.Vec3{v3(1, 0, -2)})
	if got := m.Movement(); got.StepHeight != 0.57 || got.JumpHeight != 1.4 || got.Gravity != 25 {
		t.Errorf("movement = %+v", got)
	}
	if game, err := world.NewGame(m, world.Rules{}, 0); err != nil || game.CheckRig() != nil {
		t.Errorf("the built-in rig does not fit the level's movement: %v", err)
	}
	for name, text := range map[string]string{
		"Valve 220":      level("{" + slab.faces("{fence [ 1 0 0 0 ] [ 0 -1 0 0 ] 0 1 1") + "}"),
		"Quake 3":        level("{" + slab.faces("base/a(1) 0 0 0 0.5 0.5 134217728 0 0") + "}"),
		"Quake 3 Valve":  level("{" + slab.faces(`"base/old stone" [ 1 0 0 0 ] [ 0 -1 0 -nan ] 0 1 1 0 0 0`) + "}"),
		"brushDef":       level("{\nbrushDef\n{" + slab.faces("( ( 1 0 0 ) ( 0 1 0 ) ) base/a 0 0 0") + "}\n}"),
		"repeated faces": level("{" + strings.Repeat(slab.faces("stone 0 0 0 1 1"), 2) + "}"),
		"BOM and CRLF":   "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"CR":             "// a\r" + strings.ReplaceAll(clean, "\n", "\r"),
		"tabs":           strings.ReplaceAll(clean, " ", "\t"),
		"tight":          strings.NewReplacer("( ", "(", " )", ")").Replace(clean),
		"comments":       "/* {\n */ ; }\n" + strings.ReplaceAll(clean, "\n", " // \"{\n"),
		"upper case":     strings.ToUpper(clean),
		"backslashes":    strings.Replace(clean, "{\n", "{\n\"wad\" \"C:\\wads\\\"\n\"message\" \"a \\\"b\\\" // }\"\n", 1),
	} {
		got, warnings := loadMap(t, text)
		got.Materials = []string{"", "stone"} // the dialects name other textures
		if !reflect.DeepEqual(got, m.Level()) || warnings != "" {
			t.Errorf("%s: loaded %+v with warnings %q", name, got, warnings)
		}
	}
}

func TestWhatIsSolid(t *testing.T) {
	for want, cases := range map[[3]int]string{ // triangles, clips and volumes
		{12, 0, 0}: "stone skip sky1 common/caulk func_group func_detail func_detail_wall func_wall",
		{0, 12, 0}: "clip CLIP common/clip common/full_clip",
		{0, 0, 1}:  "*lava1 liquids/lavahell trigger_hurt",
		{0, 0, 0}: `*water0 liquids/pool trigger common/botclip common/clusterportal common/donotenter common/nodrop
			common/nodrawnonsolid common/hint common/skip func_detail_illusionary func_door trigger_once`,
	} {
		for name := range strings.FieldsSeq(cases) {
			b := block{64, 64, 0, 128, 128, 64}
			extra := ent("func_group", b.text(name))
			if strings.HasPrefix(name, "func_") || strings.HasPrefix(name, "trigger_") {
				extra = ent(name, b.text("stone"), "dmg", "100")
			}
			l, _ := loadMap(t, ent("worldspawn", slab.text("stone"))+startAt("0 0 24")+extra)
			if got := [3]int{len(l.Triangles) - 12, len(l.Clips), len(l.Volumes)}; got != want {
				t.Errorf("%s gives %v triangles, clips and volumes; want %v", name, got, want)
			}
		}
	}
}

func TestPatchFollowsItsCurve(t *testing.T) {
	m, _ := mustLoad(t, write(t, "a.map", ent("worldspawn", slab.text("stone")+arch)+startAt("0 0 24")))
	for x := -1.9; x < 2; x += 0.1 {
		distance, _ := m.Trace(world.Ray{Origin: v3(x, 10, -3), Dir: v3(0, -1, 0)}, 20)
		if got, want := 10-distance, 2-x*x/2; math.Abs(got-want) > 0.032 {
			t.Errorf("the height at x = %.1f is %.3f, want %.3f", x, got, want)
		}
	}
	if m.NumTriangles() != 12+2*curveSteps {
		t.Errorf("%d triangles, want the patch cut only along its curve", m.NumTriangles())
	}
}

func TestBadMap(t *testing.T) {
	good := ent("worldspawn", slab.text("stone")+arch) + startAt("0 0 24")
	for _, c := range [][3]string{
		{"( -512 0 0 )", "( NaN 0 0 )", `line 4: found "NaN"; want a finite number`},
		{"( -512 0 0 )", "( -512,5 0 0 )", `line 4: found "-512,5"`},
		{"( -512 0 0 )", "( -512 0 )", `line 4: found ")"`},
		{"stone 0 0 0 1 1", "stone 0 0", "want 5 numbers"},
		{"( 3 3 0", "( 3 4 0", "line 15: the patch has 3 by 4 control points"},
		{"( 3 3 0", "( 3 1e30 0", "line 15: a side of the patch has 1e+30"},
		{"( 3 3 0", "( 5 3 0", `line 20: found ")"; want (`},
		{"( 0 96 128", "( 0 96 1e9", "line 11: a point is at"},
		{"0 0 24", "0 Inf 24", `line 26: the key origin is "0 Inf 24"`},
		{"0 0 24", "0 24", `line 26: the key origin is "0 24"`},
		{"0 0 24", "0 1e9 24", "line 24: a point is at"},
		{"patchDef2", "brushDef3", `line 12: "brushDef3" belongs to the maps of Doom 3 or Quake 4, which are not supported; save it in`},
		{"{", "Version 2 {", `line 1: "Version" belongs to the maps of Doom 3`},
		{"{", "versioninfo {", "Source (VMF)"},
		{"{", "/* {", "line 1: a comment starts here and never ends"},
		{"patchDef2", "\x00", "line 12: it holds binary data"},
		{"{\n(", "{\n" + strings.Repeat(slab.faces("a 0 0 0 1 1"), 171) + "(", "more than 1024 faces"},
	} {
		refused(t, write(t, "a.map", strings.Replace(good, c[0], c[1], 1)), c[2])
	}
	whole := strings.TrimSpace(ent("worldspawn", slab.text("stone")+arch))
	for n := range len(whole) {
		err := readQuakeMap(memorySource([]byte(whole[:n])), &draft{scale: 1})
		if err == nil || !strings.HasPrefix(err.Error(), "line ") {
			t.Fatalf("cut at byte %d: error = %v", n, err)
		}
	}
}

func TestCarvingIsBounded(t *testing.T) {
	planes := []world.Plane{{Normal: v3(0, 1, 0), Distance: 8}, {Normal: v3(0, -1, 0)}}
	for i := range maxSides - 2 {
		planes = append(planes, world.Plane{Normal: direction(0, float64(i)*360/(maxSides-2)), Distance: 2048})
	}
	c := carver{steps: new(brushSteps)}
	if got := len(must(c.carve(planes))); got != 4*maxSides-12 {
		t.Errorf("a prism has %d triangles, want %d", got, 4*maxSides-12)
	}
	*c.steps = maxBrushSteps - maxSides*maxSides
	if _, err := c.carve(planes); err == nil {
		t.Error("carving went past its limit")
	}
}
