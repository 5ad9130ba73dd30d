package mapfile

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

const viewerTime, targetTime = 350 * time.Millisecond, 100 * time.Millisecond

// A scene is players in the midst of play, with futures that each might have.
type scene struct {
	game             *world.Game
	sight            *world.Visibility
	players          []world.Player
	viewers, targets []world.Whereabouts
	// For each player, eyes are places that the eye gets to within viewerTime, and
	// hitboxPoints are points on the hitboxes within targetTime.
	eyes, hitboxPoints [][]world.Vec3
}

// newScene scatters players by letting them run from the spawn points.
func newScene(g *world.Game, players int, r *rand.Rand) *scene {
	s := &scene{game: g, sight: world.NewVisibility(g)}
	for !s.sight.Spend(0) {
		s.sight.SetBudget(math.MaxInt)
	}
	w := must(world.New(g, r.Uint64()))
	id, _ := w.Join()
	for len(s.players) < players {
		w.NextMatch()
		p := w.Player(id)
		for range 1 + r.IntN(10) {
			dash(g, p, 500*time.Millisecond, r, func() { w.EndTick(nil) })
		}
		if p.Alive() {
			s.add(*p, r)
		}
	}
	return s
}

func (s *scene) add(start world.Player, r *rand.Rand) {
	g := s.game
	var eyes, hitboxPoints []world.Vec3
	for range 12 {
		p := start
		dash(g, &p, viewerTime, r, func() {})
		eyes = append(eyes, g.Eye(&p, world.Subticks-1))

		p = start
		dash(g, &p, targetTime, r, func() {})
		pose := g.Rules().Rig.Pose(nil, math.Pi*(r.Float64()-0.5), p.Crouch)
		for _, h := range []world.Hitbox{pose[0], pose[r.IntN(len(pose))]} {
			centre, radius := h.Center, h.Radius
			if h.Shape == world.Capsule {
				centre = h.B
			}
			at := centre.Add(v3(r.NormFloat64(), r.NormFloat64(), r.NormFloat64()).Unit().Scale(radius))
			sin, cos := math.Sincos(2 * math.Pi * r.Float64())
			hitboxPoints = append(hitboxPoints, p.Pos.Add(v3(at.X*cos+at.Z*sin, at.Y, at.Z*cos-at.X*sin)))
		}
	}
	s.players = append(s.players, start)
	s.eyes = append(s.eyes, eyes)
	s.hitboxPoints = append(s.hitboxPoints, hitboxPoints)
	viewer, target := s.sight.Whereabouts(&start, viewerTime, targetTime)
	s.viewers = append(s.viewers, viewer)
	s.targets = append(s.targets, target)
}

// dash runs one way, and perhaps crouches or jumps at every chance.
func dash(g *world.Game, p *world.Player, d time.Duration, r *rand.Rand, each func()) {
	in := world.Input{
		Aim:     world.AimAt(2*math.Pi*r.Float64(), 0),
		Held:    world.Forward | []world.Keys{0, 0, 0, world.Crouch}[r.IntN(4)],
		Pressed: []world.Keys{0, 0, world.Jump}[r.IntN(3)],
	}
	for range g.TickRate().Ticks(d) {
		g.Step(p, in)
		each()
	}
}

func (s *scene) sees(viewer, target int) bool {
	for _, eye := range s.eyes[viewer] {
		for _, hitboxPoint := range s.hitboxPoints[target] {
			if s.game.Map().Unobstructed(eye, hitboxPoint) {
				return true
			}
		}
	}
	return false
}

// hiddenShare fails if MaySee rules out a pair that comes into sight. It returns the
// share that it rules out of those that do not.
func (s *scene) hiddenShare(t *testing.T) float64 {
	t.Helper()
	unseen, hidden := 0, 0
	for i := range s.players {
		for j := range s.players {
			if i == j {
				continue
			}
			may := s.sight.MaySee(&s.viewers[i], &s.targets[j], new(world.VisibilityHint))
			does := s.sees(i, j)
			switch {
			case does && (!may || !s.game.MaySee(&s.viewers[i], &s.targets[j])):
				t.Errorf("%+v comes to see %+v, who was ruled out", s.players[i].Body, s.players[j].Body)
			case !may:
				hidden++
				unseen++
			case !does:
				unseen++
			}
		}
	}
	t.Logf("of %d pairs, %d stay out of sight, and %d of those are ruled out (%d%%)",
		len(s.players)*(len(s.players)-1), unseen, hidden, 100*hidden/max(unseen, 1))
	return float64(hidden) / float64(max(unseen, 1))
}

func sceneOf(t testing.TB, path string, players int) *scene {
	t.Helper()
	m, _ := mustLoad(t, path)
	return newScene(gameOn(m), players, rand.New(rand.NewPCG(5, 6)))
}

func TestRoomsArePlayable(t *testing.T) {
	m, warnings := mustLoad(t, "testdata/rooms.obj")
	equal(t, "warnings", warnings, nil)
	if len(m.Spawns()) != 18 {
		t.Fatalf("%d spawn points, want 18", len(m.Spawns()))
	}
	e := explorer{game: gameOn(m), stride: 1}
	first := positions(m)[0]
	e.explore([]world.Vec3{first})
	there := reachable(e.forward, e.cellOf(first))
	for _, pos := range positions(m) {
		if !there[e.cellOf(pos)] {
			t.Errorf("there is no way from %v to %v", first, pos)
		}
	}
}

func TestSightInRooms(t *testing.T) {
	if share := sceneOf(t, "testdata/rooms.obj", 48).hiddenShare(t); share < 0.6 {
		t.Error("want at least 60% ruled out")
	}
}

// Many of these levels are too open or too detailed for much to be ruled out.
func TestSightOnRealLevels(t *testing.T) {
	least := map[string]float64{"oa_dm1.bsp": 0.45, "oacmpdm8.bsp": 0.45}
	for _, file := range must(os.ReadDir(realPath(t, ""))) {
		t.Run(file.Name(), func(t *testing.T) {
			t.Parallel()
			if want := least[file.Name()]; sceneOf(t, realPath(t, file.Name()), 48).hiddenShare(t) < want {
				t.Errorf("want at least %.0f%% ruled out", 100*want)
			}
		})
	}
}

func BenchmarkSightInRooms(b *testing.B) { benchmarkSight(b, "testdata/rooms.obj") }

func BenchmarkSightOnRealLevels(b *testing.B) {
	for _, file := range must(os.ReadDir(realPath(b, ""))) {
		b.Run(file.Name(), func(b *testing.B) { benchmarkSight(b, realPath(b, file.Name())) })
	}
}

func benchmarkSight(b *testing.B, path string) {
	const players = 64
	s := sceneOf(b, path, players)
	b.Run("Whereabouts", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			s.game.Whereabouts(&s.players[i%players], viewerTime)
		}
	})
	b.Run("MaySee", func(b *testing.B) {
		b.ReportAllocs()
		for i := 0; b.Loop(); i++ {
			s.game.MaySee(&s.viewers[i/players%players], &s.targets[i%players])
		}
	})
	b.Run("Sight.MaySee", func(b *testing.B) {
		b.ReportAllocs()
		hints := make([]world.VisibilityHint, players*players)
		for i := 0; b.Loop(); i++ {
			s.sight.MaySee(&s.viewers[i/players%players], &s.targets[i%players], &hints[i%len(hints)])
		}
	})
}
