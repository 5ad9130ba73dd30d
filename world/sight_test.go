package world

import (
	"math/rand/v2"
	"testing"
	"time"
)

const viewerTime, targetTime = 350 * time.Millisecond, 100 * time.Millisecond

func TestNobodyRuledOutComesIntoSight(t *testing.T) {
	const players, futures = 48, 12
	pairs, hidden := 0, 0
	eachTrial(t, func(t *testing.T, tr trial) {
		sight := readyVisibility(tr.Game)
		var viewers, targets, quickViewers, quickTargets [players]Whereabouts
		var hint VisibilityHint
		var eyes, hitboxPoints [players][futures]Vec3
		for i := range players {
			start := tr.player()
			viewers[i], targets[i] = tr.Whereabouts(&start, viewerTime), tr.Whereabouts(&start, targetTime)
			quickViewers[i], quickTargets[i] = sight.Whereabouts(&start, viewerTime, targetTime)
			for f := range futures {
				viewer, target := start, start
				tr.play(&viewer, viewerTime, func() {})
				tr.play(&target, targetTime, func() {})
				eyes[i][f], hitboxPoints[i][f] = tr.eye(&viewer), tr.hitboxPoint(&target, target.Pos)
			}
		}
		for pair := range players * players {
			i, j := pair/players, pair%players
			pairs++
			if tr.MaySee(&viewers[i], &targets[j]) && sight.MaySee(&quickViewers[i], &quickTargets[j], &hint) {
				continue
			}
			hidden++
			for f := range futures * futures {
				eye := eyes[i][f/futures]
				hitboxPoint := hitboxPoints[j][f%futures]
				if tr.level.Unobstructed(eye, hitboxPoint) {
					t.Fatalf("an eye at %v sees a hitbox at %v, which was ruled out", eye, hitboxPoint)
				}
			}
		}
	})
	t.Logf("%d of %d pairs were ruled out", hidden, pairs)
	if hidden < pairs/33 {
		t.Error("want at least 3%: most pairs share a side of the wall, or can climb it")
	}
}

// Random rays would miss a pinhole, so this test starts from the ray: it leaves a
// hole in each wall where the ray crosses it.
func TestNoPinholeIsOverlooked(t *testing.T) {
	r := rand.New(rand.NewPCG(9, 10))
	boxAt := func(corner Vec3) Bounds { return Bounds{corner, corner}.with(corner.Add(randomPoint(r, 3))) }
	const rounds = 1000
	hidden := 0
	for range rounds {
		from := randomPoint(r, 20)
		to := from.Add(randomPoint(r, 1).Unit().Scale(30))
		var pierced, whole builder
		for range 1 + r.IntN(3) {
			hole := from.Lerp(to, 0.1+0.8*r.Float64())
			normal := randomPoint(r, 1).Unit()
			if r.IntN(2) == 0 {
				normal = []Vec3{{X: 1}, {Y: 1}, {Z: 1}}[r.IntN(3)]
			}
			x := normal.Cross(randomPoint(r, 1)).Unit()
			around := [...]Vec3{x, normal.Cross(x), x.Scale(-1), x.Cross(normal), x}
			for i, p := range around[:4] {
				q := around[i+1]
				farP, farQ := hole.Add(p.Scale(40)), hole.Add(q.Scale(40))
				pierced.quad(hole.Add(p.Scale(0.002)), farP, farQ, hole.Add(q.Scale(0.002)))
				whole.level.Triangles = append(whole.level.Triangles, Triangle{hole, farP, farQ})
			}
			pierced.level.Clips = whole.level.Triangles
		}
		a, b := Whereabouts{eye: regionOf(boxAt(from)), bounded: true}, Whereabouts{body: regionOf(boxAt(to)), bounded: true}
		if g := (Game{level: must(NewMap(pierced.level))}); !g.MaySee(&a, &b) && g.level.Unobstructed(from, to) {
			t.Fatalf("%v sees %v, yet %v is hidden from %v", from, to, b.body, a.eye)
		}
		if g := (Game{level: must(NewMap(whole.level))}); !g.MaySee(&a, &b) {
			hidden++
		}
	}
	t.Logf("without the holes, %d of %d pairs are hidden", hidden, rounds)
	if hidden < rounds/2 {
		t.Error("want at least half")
	}
}

func TestMaySee(t *testing.T) {
	tall := func(b *builder) { b.wall(0, -50, 50, 0, 20) }
	door := func(b *builder, z, x float64) {
		b.wall(z, -50, x-0.5, 0, 20)
		b.wall(z, x+0.5, 50, 0, 20)
	}
	doors := func(nearX, farX float64) func(*builder) {
		return func(b *builder) {
			door(b, 3, nearX)
			door(b, -3, farX)
		}
	}
	slit := func(b *builder) {
		b.wall(0, -50, 50, 0, 1)
		b.wall(0, -50, 50, 1.001, 20)
	}
	volume := func(kind VolumeKind, z float64) func(*builder) {
		return func(b *builder) {
			tall(b)
			b.level.Volumes = []Volume{{Kind: kind, Bounds: Bounds{Vec3{-1, 0, z}, Vec3{1, 1, z + 1}}}}
		}
	}
	for _, c := range []struct {
		name           string
		build          func(*builder)
		viewer, target Vec3
		want           bool
	}{
		{"open ground", func(*builder) {}, Vec3{Z: 8}, Vec3{Z: -8}, true},
		{"a wall", tall, Vec3{Z: 8}, Vec3{Z: -8}, false},
		{"a viewer who hugs it", tall, Vec3{Z: 0.4}, Vec3{Z: -8}, false},
		{"a target whose arms poke through it", tall, Vec3{Z: 8}, Vec3{Z: -0.4}, true},
		{"a corner within reach", tall, Vec3{48, 0, 1}, Vec3{48, 0, -8}, true},
		{"a wall that a jump sees over", func(b *builder) { b.wall(0, -50, 50, 0, 2.2) }, Vec3{Z: 8}, Vec3{Z: -8}, true},
		{"a slit of 1 mm", slit, Vec3{Z: 8}, Vec3{Z: -8}, true},
		{"doorways in line", doors(2, 2), Vec3{Z: 12}, Vec3{Z: -12}, true},
		{"doorways out of line", doors(2, -2), Vec3{Z: 12}, Vec3{Z: -12}, false},
		{"a clip", func(b *builder) {
			tall(b)
			b.level.Triangles, b.level.Clips = b.level.Triangles[:2], b.level.Triangles[2:]
		}, Vec3{Z: 8}, Vec3{Z: -8}, true},
		{"another storey", func(b *builder) { b.floor(-50, -50, 50, 50, 4) }, Vec3{Y: 4}, Vec3{}, false},
		{"a pad within the viewer's reach", volume(VolumePush, 10), Vec3{Z: 8}, Vec3{Z: -8}, true},
		{"a teleporter within the target's", volume(VolumeTeleport, -7.2), Vec3{Z: 8}, Vec3{Z: -8}, true},
		{"a teleporter out of reach", volume(VolumeTeleport, 14), Vec3{Z: 8}, Vec3{Z: -8}, false},
		{"a volume that kills", volume(VolumeKill, 10), Vec3{Z: 8}, Vec3{Z: -8}, false},
	} {
		g := flatGame(t, 60, c.build)
		sight := readyVisibility(g)
		var got, quick bool
		allocations := testing.AllocsPerRun(10, func() {
			viewer := g.Whereabouts(standingAt(c.viewer), viewerTime)
			target := g.Whereabouts(standingAt(c.target), targetTime)
			got = g.MaySee(&viewer, &target)
			viewer, _ = sight.Whereabouts(standingAt(c.viewer), viewerTime, targetTime)
			_, target = sight.Whereabouts(standingAt(c.target), viewerTime, targetTime)
			quick = sight.MaySee(&viewer, &target, new(VisibilityHint))
		})
		if got != c.want || quick != c.want || allocations > 0 {
			t.Errorf("%s: got %t, and %t from a Visibility, with %v allocations; want %t with none", c.name, got, quick, allocations, c.want)
		}
	}
}

func TestUnboundedWhereaboutsSeeAndAreSeen(t *testing.T) {
	g := flatGame(t, 60, func(b *builder) { b.wall(0, -50, 50, 0, 20) })
	known := g.Whereabouts(standingAt(Vec3{Z: -8}), 0)
	anHour := g.Whereabouts(standingAt(Vec3{Z: 8}), time.Hour)
	for name, w := range map[string]Whereabouts{"the zero value": {}, "an hour": anHour} {
		if !g.MaySee(&w, &known) || !g.MaySee(&known, &w) {
			t.Errorf("%s is ruled out", name)
		}
	}
}

// regionOf returns the region that is a whole box.
func regionOf(b Bounds) region { return region{b, b.centre(), b.Max.Sub(b.centre()).flat().Len()} }
