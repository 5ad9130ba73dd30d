package hitreg_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// crowd is 64 players who run about a yard of the arena's size, and shots that
// they aim at one another with some error. There are no walls.
type crowd struct {
	history *snapshot.Ring
	shots   []hitreg.Shot
}

func newCrowd(tb testing.TB) crowd { return newCrowdOf(tb, world.Humanoid()) }

// newCrowdOf gives an animated rig a new heading every quarter of a second. It is then in a fade as often as a bot is.
func newCrowdOf(tb testing.TB, rig *world.Rig) crowd {
	clips := rand.New(rand.NewPCG(3, 4))
	var playbacks [64]world.Playback
	var bodies [64]world.Body
	r := rand.New(rand.NewPCG(1, 2))
	c := crowd{history: snapshot.NewRing(60)}
	players := make([]snapshot.Entity, 64)
	for i := range players {
		players[i] = snapshot.Entity{
			ID: world.ID(i), Rig: rig, Pos: world.Vec3{X: 48 * r.Float64(), Z: 48 * r.Float64()},
			Yaw: 2 * math.Pi * r.Float64(), Pitch: r.NormFloat64() / 10, Crouch: float64(i % 4 / 3),
		}
	}
	for tick := range world.Tick(31) {
		for i := range players {
			p := &players[i]
			p.Yaw += r.NormFloat64() / 20
			p.Pos = p.Pos.Add(world.AimAt(p.Yaw, 0).Dir().Scale(0.1))
			if rig.Skeleton() == nil {
				continue
			}
			for range max(1, 60-60*tick) { // the first frame is a second into their lives
				if !bodies[i].Grounded || clips.IntN(14) == 0 {
					vel := world.AimAt(2*math.Pi*clips.Float64(), 0).Dir().Scale(6 - 3*p.Crouch)
					bodies[i] = world.Body{Vel: vel, Crouch: p.Crouch, Grounded: true}
				}
				rig.Advance(&playbacks[i], &bodies[i], world.Aim{}, 60)
			}
			p.Animation = rig.Animation(playbacks[i].Slots, 60)
		}
		if err := c.history.Record(tick, players); err != nil {
			tb.Fatal(err)
		}
	}
	for range 1024 {
		from := world.Tick(r.IntN(26))
		view := snapshot.View{From: from, To: from + 2, Frac: r.Float64()}
		picture, _ := c.history.Picture(view)
		seen := picture.Entities(nil)
		pair := r.Perm(len(players))
		eye := seen[pair[0]].Pos.Add(world.Vec3{Y: 1.63})
		offset := world.Vec3{X: r.NormFloat64() / 3, Y: 1.2 + r.NormFloat64()/3, Z: r.NormFloat64() / 3}
		at := seen[pair[1]].Pos.Add(offset)
		c.shots = append(c.shots, hitreg.Shot{
			Shooter: world.ID(pair[0]), Origin: eye, Dirs: []world.Vec3{at.Sub(eye).Unit()},
			View: &view, Weapon: new(world.Rifle()),
		})
	}
	return c
}

// baseline is the usual design: it moves and poses every player, traces the live
// world, testing bounds first, and puts the players back. It uses the judge's own
// blend, rig and ray tests, finds no near miss, and does not allocate.
type baseline struct {
	// lazy puts off posing a player until the ray meets its bounds.
	lazy        bool
	live, saved []snapshot.Entity
	hitboxes    [64][]world.Hitbox
}

func (m *baseline) shoot(history *snapshot.Ring, s *hitreg.Shot) (target world.ID, hitbox string) {
	picture, _ := history.Picture(*s.View)
	m.live, m.saved = picture.Entities(m.saved), m.live
	defer func() { m.live, m.saved = m.saved, m.live }()
	if !m.lazy {
		for i := range m.live {
			m.hitboxes[i] = m.live[i].Pose(m.hitboxes[i][:0])
		}
	}

	reach := s.Weapon.Range
	dir := s.Dirs[0]
	_, high, radius := m.live[0].Rig.BoundingCylinder()
	side := world.Vec3{X: -dir.Z, Z: dir.X}.Unit()
	for i := range m.live {
		e := &m.live[i]
		to := e.Pos.Sub(s.Origin)
		if math.Abs(to.Dot(side)) > radius || to.Dot(dir) < -high || to.Dot(dir)-high > reach || e.ID == s.Shooter {
			continue
		}
		if m.lazy {
			m.hitboxes[i] = e.Pose(m.hitboxes[i][:0])
		}
		sin, cos := world.Sincos(e.Yaw)
		turn := func(v world.Vec3) world.Vec3 {
			return world.Vec3{X: v.X*cos - v.Z*sin, Y: v.Y, Z: v.Z*cos + v.X*sin}
		}
		ray := world.Ray{Origin: turn(to.Scale(-1)), Dir: turn(dir)}
		for k := range m.hitboxes[i] {
			if distance, hit := m.hitboxes[i][k].Trace(ray); hit && distance < reach {
				reach = distance
				target = e.ID
				hitbox = m.hitboxes[i][k].Name
			}
		}
	}
	return target, hitbox
}

func TestJudgeAgreesWithTheBaselinesAndDoesNotAllocate(t *testing.T) {
	agreeWithBaselines(t, newCrowd(t))
	agreeWithBaselines(t, newCrowdOf(t, world.AnimatedHumanoid()))
}

func agreeWithBaselines(t *testing.T, c crowd) {
	judge := hitreg.NewJudge(c.history, nil)
	hits := 0
	var v hitreg.Verdict
	for _, m := range []*baseline{{}, {lazy: true}} {
		for i := range c.shots {
			if err := judge.Judge(&c.shots[i], &v); err != nil {
				t.Fatal(err)
			}
			target, hitbox := m.shoot(c.history, &c.shots[i])
			if target != v.Impacts[0].Target || hitbox != v.Impacts[0].Hitbox {
				t.Fatalf("shot %d: the baseline hit %d in the %q; the verdict is %+v", i, target, hitbox, v)
			}
			if v.Result == hitreg.Hit {
				hits++
			}
		}
	}
	if share := float64(hits) / float64(2*len(c.shots)); share < 0.3 || share > 0.7 {
		t.Errorf("%.2f of the shots hit, want hits and misses both common", share)
	}
	n := testing.AllocsPerRun(allocationRuns, func() {
		for i := range c.shots {
			_ = judge.Judge(&c.shots[i], &v)
		}
	})
	if n != 0 {
		t.Errorf("judging allocated %v times", n)
	}
}

// BenchmarkShot times the judge and the two baselines in turn, on the same
// shots, and reports how many times faster the judge is.
func BenchmarkShot(b *testing.B) {
	c := newCrowd(b)
	judge := hitreg.NewJudge(c.history, nil)
	var v hitreg.Verdict
	eager, lazy := &baseline{}, &baseline{lazy: true}
	ways := []func(*hitreg.Shot){
		func(s *hitreg.Shot) { _ = judge.Judge(s, &v) },
		func(s *hitreg.Shot) { eager.shoot(c.history, s) },
		func(s *hitreg.Shot) { lazy.shoot(c.history, s) },
	}
	var spent [3]float64
	round := func() {
		for w, shoot := range ways {
			start := time.Now()
			for i := range c.shots {
				shoot(&c.shots[i])
			}
			spent[w] += float64(time.Since(start))
		}
	}
	round() // grows the scratch memory
	spent = [3]float64{}

	b.ReportAllocs()
	for b.Loop() {
		round()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent[0]/float64(b.N*len(c.shots)), "ns/shot")
	b.ReportMetric(spent[1]/spent[0], "x-move-trace-restore")
	b.ReportMetric(spent[2]/spent[0], "x-lazy-pose")
}

// BenchmarkAnimatedShot times the same shots at rigid and at animated players, in turn: with no walls, and in the arena.
func BenchmarkAnimatedShot(b *testing.B) {
	level := world.Arena().Level()
	for i := range level.Triangles {
		t, corner := &level.Triangles[i], world.Vec3{X: 24, Z: 24}
		*t = world.Triangle{A: t.A.Add(corner), B: t.B.Add(corner), C: t.C.Add(corner)}
	}
	arena, err := world.NewMap(level)
	if err != nil {
		b.Fatal(err)
	}
	b.Run("open", func(b *testing.B) { compareRigs(b, nil) })
	b.Run("arena", func(b *testing.B) { compareRigs(b, arena) })
}

func compareRigs(b *testing.B, walls *world.Map) {
	crowds := [...]crowd{newCrowd(b), newCrowdOf(b, world.AnimatedHumanoid())}
	judges := [...]*hitreg.Judge{hitreg.NewJudge(crowds[0].history, walls), hitreg.NewJudge(crowds[1].history, walls)}
	var spent [2]float64
	var v hitreg.Verdict
	for b.Loop() {
		for i, c := range crowds {
			start := time.Now()
			for k := range c.shots {
				_ = judges[i].Judge(&c.shots[k], &v)
			}
			spent[i] += float64(time.Since(start))
		}
	}
	players := crowds[1].history.Newest().Entities
	fading := slices.DeleteFunc(slices.Clone(players), func(e snapshot.Entity) bool { return e.Animation.Weight == 1 })
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent[1]/float64(b.N*len(crowds[1].shots)), "ns/shot")
	b.ReportMetric(spent[1]/spent[0], "x-rigid")
	b.ReportMetric(float64(len(fading))/float64(len(players)), "share-fading")
}

// flyAll launches each of a crowd's shots as a bolt, and flies it to the present.
func (c crowd) flyAll(tb testing.TB, judge *hitreg.Judge, bolt *world.Weapon, v *hitreg.Verdict) {
	for _, s := range c.shots {
		s.Weapon = bolt
		flight, err := judge.Launch(&s, v)
		if err != nil {
			tb.Fatal(err)
		}
		judge.Fly(&flight, c.history.Newest().Tick, v)
	}
}

func TestFlyingDoesNotAllocate(t *testing.T) {
	c := newCrowd(t)
	judge := hitreg.NewJudge(c.history, world.Arena())
	bolt := &world.Weapon{Speed: 60, Gravity: 10, Range: 100}
	var v hitreg.Verdict
	if n := testing.AllocsPerRun(allocationRuns, func() { c.flyAll(t, judge, bolt, &v) }); n != 0 {
		t.Errorf("flying allocated %v times", n)
	}
}

// BenchmarkFlight times a bolt that catches up with the present, under each revision of the rules.
func BenchmarkFlight(b *testing.B) {
	c := newCrowd(b)
	bolt := &world.Weapon{Speed: 60, Range: 100}
	for revision := world.Revision(1); revision <= world.NewestRevision(); revision++ {
		b.Run(fmt.Sprint("revision", revision), func(b *testing.B) {
			judge := hitreg.NewJudge(c.history, nil)
			judge.Revision = revision
			var v hitreg.Verdict
			for b.Loop() {
				c.flyAll(b, judge, bolt, &v)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(c.shots)), "ns/flight")
		})
	}
}
