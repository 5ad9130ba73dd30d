package floorplan

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

// shows reports whether a colour is within two pixels of a point of the level.
func (p *plan) shows(x, z float64, c color.RGBA) bool {
	at := p.pixel(world.Vec3{X: x, Z: z})
	for i := range 25 {
		if p.RGBAAt(at.X+i%5-2, at.Y+i/5-2) == c {
			return true
		}
	}
	return false
}

func (p *plan) legendNames() (names []string) {
	for _, entry := range p.legend {
		names = append(names, entry.name)
	}
	return names
}

func TestEachThingIsDrawnWhereItIs(t *testing.T) {
	r, err := mapfile.Inspect("testdata/depot.map", mapfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	p := newPlan(r)
	floor := mix(lowFloor, highFloor, 1.0/6)
	for _, c := range []struct {
		what  string
		x, z  float64
		color color.RGBA
	}{
		{"the floor under the roof", 0, -5, floor},
		{"the balcony, which only the pad and a spawn reach", 14, -4, mix(lowFloor, highFloor, 5.0/6)},
		{"the top of a crate", 3, -1, mix(lowFloor, highFloor, 2.0/6)},
		{"the edge of the crate", 2, -1, ledge},
		{"a wall", -19, 0, ink},
		{"a clip", -10, 4, clipColor},
		{"the room behind the clip", -10, 7, unreached},
		{"the edge of the pool", -10, -5, omissionColors[0]},
		{"the door", -4.75, 0, omissionColors[1]},
		{"a spawn point in the lava", 6, 7, omissionColors[2]},
		{"lava", 10, 4, killColor},
		{"the pad's target", 11, -6, padColor},
		{"the teleporter's exit", -8, -6, portalColor},
		{"a spawn point", -16, 0, spawnColor},
		{"the way that it faces", -15.5, 0, spawnColor},
		{"the hole in a spawn point under the balcony", 16, -4, paper},
	} {
		if !p.shows(c.x, c.z, c.color) {
			t.Errorf("%s is not drawn at (%g, %g)", c.what, c.x, c.z)
		}
	}
	want := []string{
		"floor, y 0.0 to 4.0 m", "not reached from a spawn", "wall", "wall for players only",
		"left out: liquids", "left out: doors and lifts",
		"kills (1)", "jump pad (1)", "teleporter (1)", "left out: unusable spawns", "spawn (4)", "the same, under a floor",
	}
	if got := p.legendNames(); !slices.Equal(got, want) {
		t.Errorf("the legend is %q, want %q", got, want)
	}

	// The scale bar, on the fourth line of the legend, stands for 5 m.
	start := image.Pt(p.frame().Max.X+margin, margin+lineHeight/2+3*lineHeight)
	length := 0
	for p.RGBAAt(start.X+length, start.Y) == ink {
		length++
	}
	if want := p.pixel(world.Vec3{X: 5}).X - p.pixel(world.Vec3{}).X; length < want-1 || length > want+1 {
		t.Errorf("the scale bar is %d pixels long, want %d", length, want)
	}
}

func TestAMoverIsDrawnWhereItRests(t *testing.T) {
	r, err := mapfile.Inspect("testdata/depot.map", mapfile.Options{Movers: true})
	if err != nil {
		t.Fatal(err)
	}
	p := newPlan(r)
	if !p.shows(-4.75, 1.5, moverColor) || p.shows(-3, 1.5, moverColor) {
		t.Error("the door is not outlined at x = -4.75")
	}
	if names := p.legendNames(); !slices.Contains(names, "mover at rest (1)") || slices.Contains(names, "left out: doors and lifts") {
		t.Errorf("the legend is %q, want the door as a mover and not as left out", names)
	}
}

func reportOf(t testing.TB, level world.Level) *mapfile.Report {
	t.Helper()
	m, err := world.NewMap(level)
	if err != nil {
		t.Fatal(err)
	}
	return &mapfile.Report{Map: m, GuessedSpawns: true}
}

// slope returns a strip, from z = 0 to 10, between two points on X and Y.
func slope(x0, y0, x1, y1 float64) []world.Triangle {
	a, b := world.Vec3{X: x0, Y: y0}, world.Vec3{X: x1, Y: y1}
	across := world.Vec3{Z: 10}
	return []world.Triangle{{A: a, B: b, C: b.Add(across)}, {A: a, B: b.Add(across), C: a.Add(across)}}
}

func TestOnlyGentleSlopesAreClimbed(t *testing.T) {
	p := newPlan(reportOf(t, world.Level{
		Triangles: slices.Concat(slope(-5, 10, 0, 0), slope(0, 0, 10, 0), slope(10, 0, 20, 8)),
		Spawns:    []world.Spawn{{Pos: world.Vec3{X: 5, Z: 5}}},
	}))
	if heights := p.reach.heights(); math.Abs(float64(heights.high)-8) > 0.1 || !p.shows(-3, 5, unreached) {
		t.Errorf("the floor spans %v, want the slope that is 8 m high and not the steep one", heights)
	}
	if !p.shows(5, 5, guessColor) || !slices.Contains(p.legendNames(), "GUESSED spawn (1)") {
		t.Errorf("the guess is not shown; the legend is %q", p.legendNames())
	}
}

func TestALevelWithNoFloor(t *testing.T) {
	p := newPlan(reportOf(t, world.Level{Triangles: slope(0, 0, 0, 5)}))
	if !p.shows(0, 5, farWall) {
		t.Error("its one wall is not drawn")
	}
}

// storeys returns a level of floors that all cover the same ground.
func storeys(count int) (level world.Level) {
	for i := range count {
		level.Triangles = append(level.Triangles, slope(0, 3*float64(i), 10, 3*float64(i))...)
	}
	return level
}

func TestTheGridCoarsensToBoundTheWork(t *testing.T) {
	const count = 5000
	r := reportOf(t, storeys(count))
	if g := newGrid(r.Map.Bounds(), r.Map.Level(), nil); g.columns()*count > 1.2*maxCrossings || g.width < 50 {
		t.Errorf("the grid is %d by %d, for %d storeys", g.width, g.height, count)
	}
}

func BenchmarkDraw(b *testing.B) {
	for name, level := range map[string]world.Level{"arena": world.Arena().Level(), "5000 storeys": storeys(5000)} {
		b.Run(name, func(b *testing.B) {
			r := reportOf(b, level)
			b.ReportAllocs()
			for b.Loop() {
				Draw(r)
			}
		})
	}
}
