package mapfile

import (
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// quakeLevels gives the number of spawn points in each real Quake level.
var quakeLevels = map[string]int{
	"oa_dm1.bsp": 7, "oacmpdm8.bsp": 24, "oacmpdm8.map": 24, "lqdm1.map": 8, "lqdm13.map": 8, "old-start.map": 1,
}

func anyRealMap(t *testing.T, name string) *world.Map {
	t.Helper()
	m, _ := mustLoad(t, realPath(t, name))
	return m
}

func TestPlayersStandAtEveryRealSpawn(t *testing.T) {
	for _, file := range must(os.ReadDir(realPath(t, ""))) {
		m := anyRealMap(t, file.Name())
		if want, known := quakeLevels[file.Name()]; len(m.Spawns()) == 0 || known && len(m.Spawns()) != want {
			t.Errorf("%s has %d spawn points", file.Name(), len(m.Spawns()))
		}
		game := gameOn(m)
		w := must(world.New(game, 1))
		id, _ := w.Join()
		for _, pos := range positions(m) {
			p := w.Player(id)
			p.Body = world.Body{Pos: pos}
			for range 60 {
				game.Step(p, world.Input{})
				w.EndTick(nil)
			}
			if !p.Alive() || !p.Grounded || p.Pos.Sub(pos).Len() > 0.01 {
				t.Errorf("%s: a player put at %v ends up as %+v with health %d", file.Name(), pos, p.Body, p.Health)
			}
		}
	}
}

func TestFoundSpawnsAvoidTheVoidAndTheSky(t *testing.T) {
	text := must(os.ReadFile(realPath(t, "lqdm13.map")))
	l, _ := loadMap(t, strings.ReplaceAll(string(text), "info_player_", "info_"))
	if len(l.Spawns) < 8 || slices.ContainsFunc(l.Spawns, func(s world.Spawn) bool { return math.Abs(s.Pos.Y) > 20 }) {
		t.Errorf("spawns = %v, want at least 8 and all on the platforms", l.Spawns)
	}
}

// agreement returns the share of rays from a's spawn points that go as far in b.
func agreement(t *testing.T, what string, a, b *world.Map, tolerance float64) float64 {
	const each, limit = 1000, 500
	random := rand.New(rand.NewPCG(1, 2))
	same := 0
	all := each * len(a.Spawns())
	for _, feet := range positions(a) {
		for range each {
			dir := v3(random.NormFloat64(), random.NormFloat64(), random.NormFloat64()).Unit()
			ray := world.Ray{Origin: raised(feet, 1.6), Dir: dir}
			inA, _ := a.Trace(ray, limit)
			if inB, _ := b.Trace(ray, limit); math.Abs(inA-inB) <= tolerance {
				same++
			}
		}
	}
	t.Logf("%s: %d of %d rays agree within %g m", what, same, all, tolerance)
	return float64(same) / float64(all)
}

func TestRaysAgreeBetweenFormats(t *testing.T) {
	if agreement(t, "glb and obj", realMap(t, "pathfinding-level.glb"), realMap(t, "pathfinding-level.obj"), 0.001) < 1 {
		t.Error("want all to agree")
	}
	compiled := anyRealMap(t, "oacmpdm8.bsp")
	if agreement(t, "bsp and map", compiled, anyRealMap(t, "oacmpdm8.map"), 0.05) < 0.95 {
		t.Error("want 95% to agree")
	}
	data := must(os.ReadFile(realPath(t, "oacmpdm8.bsp")))
	clear(must(openBSP(data)).faces.data)
	bare, _ := mustLoad(t, write(t, "a.bsp", data))
	if agreement(t, "with and without patches", compiled, bare, 0.05) > 0.75 {
		t.Error("want the patches to matter to a quarter")
	}
}

func TestRealPadsAndTeleporters(t *testing.T) {
	counts := map[string]int{"oacmpdm8.bsp": 3, "oacmpdm8.map": 3, "lqdm13.map": 7, "oa_dm1.bsp": 1, "old-start.map": 1}
	for name, want := range counts {
		m := anyRealMap(t, name)
		game := gameOn(m)
		count := 0
		for _, v := range m.Level().Volumes {
			if v.Kind == world.VolumeKill {
				continue
			}
			count++
			feet := v.Bounds.Min.Lerp(v.Bounds.Max, 0.5)
			if v.Kind == world.VolumeTeleport {
				p := world.Player{Body: world.Body{Pos: raised(feet, -0.8)}, Health: 1}
				game.Step(&p, world.Input{})
				if p.Warp != 1 || p.Pos.Sub(v.To.Pos).Len() > 0.01 {
					t.Errorf("%s: the teleporter to %v leaves a player at %v", name, v.To.Pos, p.Pos)
				}
				continue
			}
			top, landing := topOfArc(game, feet)
			if v.Kind == world.VolumePush {
				t.Logf("%s: a push lifts a player %.1f m, to land %.1f m away", name, top.Y-feet.Y, landing.Sub(feet).Len())
			} else {
				t.Logf("%s: the top of a toss is %.2f m from its target", name, top.Sub(v.To.Pos).Len())
			}
			if top.Y < feet.Y+2 || v.Kind == world.VolumeToss && top.Sub(v.To.Pos).Len() > 1 {
				t.Errorf("%s: %+v throws a player to %v", name, v, top)
			}
		}
		if count != want {
			t.Errorf("%s has %d pads and teleporters, want %d", name, count, want)
		}
	}
}

func TestRandomPlayersStayOutOfSolids(t *testing.T) {
	for name := range quakeLevels {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := realPath(t, name)
			d := &draft{scale: quakeScale}
			src := must(asset.Open(path, "level"))
			defer src.Close()
			check(t, formats[filepath.Ext(path)].read(src, d))
			wander(t, must(build(name, d)), d)
		})
	}
}

// wander has 16 players run, jump and crouch at random for a minute.
func wander(t *testing.T, m *world.Map, d *draft) {
	const players, ticks = 16, 60 * int(world.DefaultTickRate)
	game := gameOn(m)
	random := rand.New(rand.NewPCG(3, 4))
	barriers := must(world.NewMap(world.Level{Triangles: append(m.Level().Triangles, m.Level().Clips...)}))
	w := must(world.New(game, 1))
	for range players {
		w.Join()
	}
	var inputs [players + 1]world.Input
	var still [players + 1]int
	var metres float64
	deaths := 0
	for tick := range ticks {
		for id, p := range w.Players() {
			in := &inputs[id]
			in.Pressed = 0
			if tick == 0 || random.IntN(30) == 0 {
				in.Aim = world.AimAt(2*math.Pi*random.Float64(), 0)
				in.Held = world.Forward | []world.Keys{0, 0, world.Left, world.Crouch}[random.IntN(4)]
				in.Pressed = []world.Keys{0, world.Jump}[random.IntN(2)]
			}
			before := *p
			game.Step(p, *in)
			low, high := raised(p.Pos, 0.4), raised(p.Pos, 0.7)
			if before.Warp == p.Warp {
				metres += p.Pos.Sub(before.Pos).Len()
				if !barriers.Unobstructed(raised(before.Pos, 0.7), high) || !barriers.Unobstructed(low, high) {
					t.Fatalf("a player went through a surface from %v to %v", before.Pos, p.Pos)
				}
			}
			if tick%10 == 0 && d.touches(d.hulls, low, world.Vec3{}) || p.Pos.Y < m.Bounds().Min.Y {
				t.Fatalf("a player is inside a brush or under the level, at %v", p.Pos)
			}
			still[id]++
			if p.Pos != before.Pos {
				still[id] = 0
			}
			if still[id] > ticks/6 {
				t.Fatalf("a player is stuck at %v", p.Pos)
			}
		}
		deaths += len(w.EndTick(nil))
	}
	check(t, d.steps.check())
	t.Logf("each player went %.0f m on average, and %d died", metres/players, deaths)
}
