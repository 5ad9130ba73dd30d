package mapfile

import (
	"encoding/binary"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode"

	"github.com/hindsight/hindsight/world"
)

// fuzzFormat checks that a file gives an error or a map that can be played, and that
// whatever is said about it is safe to print.
func fuzzFormat(f *testing.F, ext string) {
	f.Fuzz(func(t *testing.T, data []byte) {
		fuzzFile(t, ext, data, false)
		if ext != ".obj" {
			fuzzFile(t, ext, data, true)
		}
	})
}

func fuzzFile(t *testing.T, ext string, data []byte, withMovers bool) {
	var m *world.Map
	d := &draft{scale: formats[ext].scale, gameType: gameTypes[len(data)%len(gameTypes)], omissions: &omissions{}}
	d.withMovers = withMovers
	err := formats[ext].read(memorySource(data), d)
	if err == nil {
		if len(d.triangles) > 10_000 {
			t.Skip("a level this large would slow the search")
		}
		// Only a reader can say where in the file a fault is, so it must find them all.
		level := world.Level{Triangles: d.triangles, Clips: d.clips, Volumes: d.volumes, Movers: d.movers}
		if _, err := world.NewMap(level); err != nil && !strings.Contains(err.Error(), "area") {
			t.Fatalf("the reader let this through: %v", err)
		}
		m, err = build("fuzz", d)
		if err != nil && strings.HasPrefix(err.Error(), "marker ") {
			t.Fatalf("a marker stopped the level from loading: %v", err)
		}
	}
	if text := fmt.Sprint(err, d.warnings.list()); strings.ContainsFunc(text, unicode.IsControl) {
		t.Fatalf("a control character got into %q", text)
	}
	if err == nil {
		checkPlayable(t, m, d.warnings.list())
		checkMarkers(t, must(m.WithMovers(nil)))
	}
}

func checkPlayable(t *testing.T, m *world.Map, warnings []string) {
	again, err := world.NewMap(m.Level())
	check(t, err)
	if !reflect.DeepEqual(again.Level(), m.Level()) {
		t.Fatal("a client would build another map from the level")
	}
	if len(m.Spawns()) == 0 {
		if !strings.Contains(fmt.Sprint(warnings), "no spawn points") {
			t.Fatalf("there is no spawn point, and the warnings are %q", warnings)
		}
		return
	}
	// Spawn points are placed on the static surface, and a mover may push a player off one.
	game, err := world.NewGame(must(m.WithMovers(nil)), world.Rules{}, world.MinTickRate)
	check(t, err)
	w, err := world.New(game, 1)
	check(t, err)
	id, _ := w.Join()
	p := w.Player(id)
	start := p.Pos
	for range 5 {
		game.Step(p, world.Input{})
		if fallen := w.EndTick(nil); len(fallen) > 0 || !p.Pos.Finite() {
			t.Fatalf("a player who spawns at %v and stands still ends at %v with %d health", start, p.Pos, p.Health)
		}
	}
}

// checkMarkers checks that a player can stay where each marker says that one can stand.
func checkMarkers(t *testing.T, m *world.Map) {
	t.Helper()
	game := gameOn(m)
	for _, k := range m.Markers() {
		if !k.Standable {
			if k.Feet != (world.Vec3{}) {
				t.Fatalf("%+v has feet, but is not standable", k)
			}
			continue
		}
		if feet, ok := game.Settle(k.Feet, 0.1); !ok || feet.Sub(k.Feet).Len() > 0.1 {
			t.Errorf("a player put at the feet of %+v settles at %v (%t)", k, feet, ok)
		}
	}
}

func FuzzOBJ(f *testing.F) {
	f.Add([]byte(floorOBJ + "o Spawns\ng a\nv 0 1 0\np -1\ng b\nf 1/1 2//1 \\\r\n-1 # c\n"))
	f.Add([]byte(floorOBJ + "o spawn\nv 4 0 2\nvt 0 0\nusemtl a\nl 1 2\n"))
	f.Add([]byte("v 0 0 0\nv 0 0 3\nv 3 0 3\nv 3 0 0\nf 1 2 3 4\n"))
	f.Add([]byte("\xff\xfev\x00 \x001\x00"))
	f.Add([]byte(outlineOBJ(comb(3))))
	f.Add([]byte("o a_LOD0\n" + floorOBJ + "o a_LOD1\ng b-noimp\nf 1 2 3\no UCX_a_01\nf 1 2 3\n"))
	fuzzFormat(f, ".obj")
}

func FuzzGLTF(f *testing.F) {
	g := sparseModel()
	g.doc["nodes"] = []object{
		{"mesh": 0, "children": []int{1}, "rotation": []int{0, 1, 0, 1}},
		{"name": "Spawn", "mesh": 0, "scale": []float64{0.1, 0.1, -0.1}},
	}
	g.primitive["indices"] = g.accessor("SCALAR", 5121, []uint8{0, 1, 2, 1})
	g.primitive["mode"] = 5
	f.Add(g.glb())
	f.Add(g.gltf(g.dataURI()))
	f.Add(hillsGLB(8))
	f.Add(carousel().glb())
	f.Add(yardWith(object{"name": "a.001", "mesh": 0, "extras": object{"class": "b", "c": []any{1, nil}}}))
	f.Add(modelOf(object{"name": "a", "children": []int{2}}, object{"name": "a-colonly", "extensions": hidden}).glb())
	f.Add(binary.LittleEndian.AppendUint32([]byte("glTF\x02\x00\x00\x00"), 12))
	fuzzFormat(f, ".gltf")
}

func FuzzBSP(f *testing.F) {
	f.Add(archBSP().bytes())
	f.Add(blocksBSP(12))
	f.Add(gateBSP().bytes())
	fuzzFormat(f, ".bsp")
}

func FuzzQuakeMap(f *testing.F) {
	f.Add([]byte(playground))
	f.Add(blocksMap(12))
	for _, game := range []string{inQuake1, inQuake2, inQuake3} {
		f.Add([]byte(game + ground + startAt("-256 0 24") + machinery))
	}
	f.Add([]byte(ground + ent("team_CTF_redspawn", "", "notfree", "1") + ent("func_door", arch, "gametype", "ctf")))
	f.Add([]byte(ent("worldspawn", slab.text("e1u1/a")+wall.flagged("e1u1/b", "32 8 0"), "gravity", "400") +
		ent("misc_teleporter", "", "target", "a") + ent("func_door", wall.text("common/a"), "gametypefilter", "-dm")))
	f.Add([]byte(ent("worldspawn", arch+"{brushDef{"+slab.faces("( ( 1 0 0 ) ( 0 1 0 ) ) clip")+"}}")))
	f.Add([]byte(ent("func_wall", "{"+slab.faces("*lava [ 1 0 0 0 ] [ 0 1 0 0 ] 0 1 1")+"}")))
	fuzzFormat(f, ".map")
}
