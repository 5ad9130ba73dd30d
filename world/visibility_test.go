package world

import (
	"math"
	"math/rand/v2"
	"sync"
	"testing"
	"time"
)

// readyVisibility returns a Visibility that knows its map, and whose budget does not run out.
func readyVisibility(g *Game) *Visibility {
	s := NewVisibility(g)
	for !s.Spend(0) {
		s.SetBudget(math.MaxInt)
	}
	return s
}

// regionWith returns a region of some size and shape that holds p, often on its very surface.
func regionWith(r *rand.Rand, p Vec3) region {
	share := func() float64 { return min(1.5*r.Float64(), 1) }
	radius := between(r, 0.1, 3)
	axis := p.Add(randomPoint(r, 1).flat().Unit().Scale(radius * share()))
	whole := Bounds{axis, axis}.around(radius, -between(r, 0, 3), between(r, 0, 3))
	box := Bounds{p.Lerp(whole.Min, share()), p.Lerp(whole.Max, share())}
	if r.IntN(3) == 0 {
		box.Min = p
	}
	return region{box, axis, radius}
}

// addWallAround adds to whole a rectangle through a point, of a kind that can be a panel. To pierced it adds the same
// with a pinhole at that point.
func addWallAround(r *rand.Rand, hole Vec3, whole, pierced *builder) {
	axes := [...]Vec3{{X: 1}, {Y: 1}, {Z: 1}}
	first := r.IntN(3)
	x, y := axes[first], axes[(first+1)%3]
	if r.IntN(3) == 0 {
		y = randomPoint(r, 1).without(x).Unit()
	}
	add := func(b *builder, x0, x1, y0, y1 float64) {
		at := func(i, j float64) Vec3 { return hole.Add(x.Scale(i)).Add(y.Scale(j)) }
		b.quad(at(x0, y0), at(x1, y0), at(x1, y1), at(x0, y1))
	}
	const half = 0.005
	left, right, low, high := -between(r, 1, 20), between(r, 1, 20), -between(r, 1, 20), between(r, 1, 20)
	add(whole, left, right, low, high)
	add(pierced, left, -half, low, high)
	add(pierced, half, right, low, high)
	add(pierced, -half, half, low, -half)
	add(pierced, -half, half, half, high)
}

// The test starts from a clear line, and builds walls and regions around it.
func TestASightOverlooksNoPinhole(t *testing.T) {
	r := rand.New(rand.NewPCG(11, 12))
	const levels, pairs = 400, 50
	hidden, unobstructed := 0, 0
	var hint VisibilityHint // which is nonsense for each new pair
	for range levels {
		from := randomPoint(r, 20)
		to := from.Add(randomPoint(r, 1).Unit().Scale(between(r, 4, 40)))
		var whole, pierced builder
		for range 1 + r.IntN(8) {
			addWallAround(r, from.Lerp(to, between(r, -0.2, 1.2)), &whole, &pierced)
		}
		pierced.level.Clips = whole.level.Triangles
		// A whole wall just behind one end cuts through that region, and hides only some of it.
		behind := []Vec3{from.Lerp(to, -0.01), to.Lerp(from, -0.01)}[r.IntN(2)]
		addWallAround(r, behind, &pierced, new(builder))
		shut, open := readyVisibility(gameOn(whole.level.Triangles, 60)), readyVisibility(must(NewGame(must(NewMap(pierced.level)), Rules{}, 60)))
		for range pairs {
			a, b := Whereabouts{eye: regionWith(r, from), bounded: true}, Whereabouts{body: regionWith(r, to), bounded: true}
			for _, s := range []*Visibility{open, shut} {
				if !s.game.level.Unobstructed(from, to) {
					continue
				}
				unobstructed++
				if !s.MaySee(&a, &b, &hint) {
					t.Fatalf("%v sees %v, yet %v is hidden from %v", from, to, b.body, a.eye)
				}
			}
			if !shut.MaySee(&a, &b, new(VisibilityHint)) {
				hidden++
			}
		}
	}
	t.Logf("%d lines were clear; without the holes, %d of %d pairs are hidden", unobstructed, hidden, levels*pairs)
	if hidden < levels*pairs/3 || unobstructed < levels*pairs*9/10 {
		t.Error("want a third hidden, and nine tenths clear")
	}
}

func TestAPanelStopsEveryLineInItsShadow(t *testing.T) {
	r := rand.New(rand.NewPCG(13, 14))
	checked := 0
	for range 3000 {
		// Lines that run nearly along an axis graze the panels beside them.
		from := randomPoint(r, 2)
		to := randomPoint(r, 2).Add([]Vec3{{X: 12}, {Y: -12}, {Z: 12}}[r.IntN(3)])
		var wall builder
		addWallAround(r, from.Lerp(to, r.Float64()), &wall, new(builder))
		sight := readyVisibility(gameOn(wall.level.Triangles, 60))
		a, b := regionWith(r, from), regionWith(r, to)
		var s shaft
		var sh shadow
		lines := beam{new(polygon), new(polygon)}
		if !s.span(&a, &b, lines) || !s.cast(&sight.panels.panels[0], lines, &[2]point{lines[0].middle(), lines[1].middle()}, &sh) {
			continue
		}
		within := func(p *polygon) point {
			share := func() float64 { return clamp(between(r, -0.2, 1.2), 0, 1) }
			mix := func(a, b point, t float64) point { return point{lerp(a.x, b.x, t), lerp(a.y, b.y, t)} }
			t := share()
			return mix(mix(p.corners[0], p.corners[1], t), mix(p.corners[3], p.corners[2], t), share())
		}
		for range 200 {
			line := [2]point{within(lines[0]), within(lines[1])}
			shaded := true
			for i, l := range sh.limits {
				shaded = shaded && l.edge().depth(line[sh.axisOf(i)]) > seamWidth
			}
			if !shaded {
				continue
			}
			checked++
			if from, to := s.endsOf(&line); sight.game.level.Unobstructed(from, to) {
				t.Fatalf("the line from %v to %v is in the shadow of %+v, and misses it", from, to, sight.panels.panels[0])
			}
		}
	}
	if checked < 100_000 {
		t.Errorf("only %d lines were in a shadow", checked)
	}
}

func TestLinesFromBothSidesMayCrossASegmentAnywhere(t *testing.T) {
	// No corner crosses after t = 5/6, but the line halfway between the first two passes the far end.
	lines := polygon{n: 3, corners: [maxCorners]point{{-1, 5}, {5, -1}, {-1, -1}}}
	g := segment{t0: 0, t1: 1}
	if first, last := g.crossings(&lines, 1); first != 0 || last != 1 {
		t.Errorf("they cross from %g to %g; want 0 to 1", first, last)
	}
}

func TestASightJoinsWallsThatMeetAtAnAngle(t *testing.T) {
	g := flatGame(t, 60, func(b *builder) {
		b.quad(Vec3{-30, 0, 9}, Vec3{0, 0, 0}, Vec3{0, 20, 0}, Vec3{-30, 20, 9})
		b.wall(0, 0, 30, 0, 20)
	})
	s := readyVisibility(g)
	viewer, _ := s.Whereabouts(standingAt(Vec3{Z: 8}), viewerTime, targetTime)
	_, target := s.Whereabouts(standingAt(Vec3{Z: -8}), viewerTime, targetTime)
	if s.MaySee(&viewer, &target, new(VisibilityHint)) {
		t.Error("the viewer may see through the corner")
	}
}

func TestASightProvesNothingNewOnceItsBudgetIsUsedUp(t *testing.T) {
	g := flatGame(t, 60, func(b *builder) { b.wall(0, -50, 50, -20, 20) })
	s := readyVisibility(g)
	viewer, _ := s.Whereabouts(standingAt(Vec3{Z: 8}), viewerTime, targetTime)
	_, target := s.Whereabouts(standingAt(Vec3{Z: -8}), viewerTime, targetTime)
	hiddenOf100 := func(hint func() *VisibilityHint) (count int) {
		s.SetBudget(31)
		for range 100 {
			if !s.MaySee(&viewer, &target, hint()) {
				count++
			}
		}
		return count
	}
	var kept VisibilityHint
	without, with := hiddenOf100(func() *VisibilityHint { return new(VisibilityHint) }), hiddenOf100(func() *VisibilityHint { return &kept })
	if without != 10 || with != 100 {
		t.Errorf("%d tests fit without a hint and %d with one; want 10 and 100", without, with)
	}
}

// tiledWalls returns some parallel walls, each of side×side tiles of a square metre.
func tiledWalls(walls, side int) *Game {
	var b builder
	for i := range walls * side * side {
		x, y := float64(i%side), float64(i/side%side)
		b.wall(float64(i/side/side)/2, x, x+1, y, y+1)
	}
	return gameOn(b.level.Triangles, 60)
}

func TestSightsShareTheirMapsPanelsAndWaitEquallyLong(t *testing.T) {
	g := tiledWalls(40, 8)
	first := readyVisibility(g)
	second := readyVisibility(g)
	if first.steps < 4 || second.steps != first.steps || second.panels != first.panels || len(first.panels.panels) != 40 {
		t.Errorf("they took %d and %d steps, and found %d panels", first.steps, second.steps, len(first.panels.panels))
	}

	g = tiledWalls(40, 8)
	var sights [4]*Visibility
	var running sync.WaitGroup
	for i := range sights {
		running.Go(func() { sights[i] = readyVisibility(g) })
	}
	running.Wait()
	for _, s := range sights {
		if s.panels != sights[0].panels || s.panels.steps != first.steps {
			t.Errorf("at the same time, it took %d steps; want %d", s.panels.steps, first.steps)
		}
	}
}

// BenchmarkFindPanels prepares a map of as many triangles as there may be.
func BenchmarkFindPanels(b *testing.B) {
	g := tiledWalls(MaxTriangles/2/100, 10)
	var s *Visibility
	var longest time.Duration
	b.ReportAllocs()
	for b.Loop() {
		g.level.panels = new(panelFinder)
		s = NewVisibility(g)
		for s.panels == nil {
			start := time.Now()
			s.SetBudget(0)
			longest = max(longest, time.Since(start))
		}
	}
	b.ReportMetric(float64(s.steps), "steps")
	b.ReportMetric(1000*longest.Seconds(), "ms-longest-step")
}
