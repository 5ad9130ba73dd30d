package hitreg_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// cubeRig returns the rig of a cube that stands on the ground.
func cubeRig(tb testing.TB, side float64) *world.Rig {
	half := side / 2
	stance := world.Stance{Hitboxes: []world.Hitbox{{
		Name: "body", Shape: world.Box, Center: world.Vec3{Y: half}, Half: world.Vec3{X: half, Y: half, Z: half},
	}}}
	rig, err := world.NewRig(stance, stance)
	succeed(tb, err)
	return rig
}

func succeed(tb testing.TB, err error) {
	if err != nil {
		tb.Helper()
		tb.Fatal(err)
	}
}

// twins plays one random match into two rings. One keeps most entities, and the other records them all.
type twins struct {
	generator
	t          *testing.T
	kept, flat *snapshot.Ring
	rigs       []*world.Rig
	entities   []snapshot.Entity
	isKept     map[world.ID]bool
	ticks      []world.Tick
	// switching lets an ID pass between Put and Record.
	switching bool
}

func (w *twins) place() world.Vec3 {
	// Whole coordinates put some entities in one place, so that there are ties.
	return world.Vec3{X: float64(w.IntN(24)), Y: float64(w.IntN(6) / 4), Z: float64(w.IntN(24))}
}

func (w *twins) reshape(e *snapshot.Entity) {
	e.Rig = w.rigs[w.IntN(len(w.rigs))]
	e.Hitboxes = nil
	if e.Rig == nil || w.oneIn(10) {
		e.Hitboxes = []world.Hitbox{w.hitbox("part", world.Shape(w.IntN(3)), w.near(world.Vec3{Y: 1}, 1))}
	}
}

func (w *twins) spawn(kept bool) {
	e := snapshot.Entity{ID: world.ID(w.Uint64()), Pos: w.place(), Team: w.IntN(3), Solid: w.oneIn(4)}
	w.reshape(&e)
	w.entities = append(w.entities, e)
	w.isKept[e.ID] = kept
	if kept {
		succeed(w.t, w.kept.Put(e))
	}
}

// change changes or removes the i'th entity.
func (w *twins) change(i int) {
	e := &w.entities[i]
	switch w.IntN(30) {
	case 0:
		w.kept.Remove(e.ID)
		w.entities = slices.Delete(w.entities, i, i+1)
		return
	case 1:
		e.Life++
	case 2:
		e.Warp++
		e.Pos = w.place()
	case 3:
		w.reshape(e)
	case 4:
		e.Team = w.IntN(3)
		e.Solid = !e.Solid
	case 5:
		w.kept.Remove(e.ID)
		w.isKept[e.ID] = w.isKept[e.ID] != (w.switching && w.oneIn(8))
	case 6:
		e.Pos = w.place()
	default:
		e.Pos = w.near(e.Pos, 0.2)
		e.Yaw += w.from(-0.2, 0.2)
		e.Crouch = w.Float64()
	}
	if w.isKept[e.ID] {
		succeed(w.t, w.kept.Put(*e))
	}
}

// mutate changes the first few entities, which are always on the move, and now and then any other.
func (w *twins) mutate() {
	for i := range 10 {
		w.change(i)
	}
	for w.oneIn(2) {
		w.change(w.IntN(len(w.entities)))
	}
	for w.oneIn(3) {
		w.spawn(!w.oneIn(8))
		if w.oneIn(4) {
			w.change(len(w.entities) - 1)
		}
	}
}

func (w *twins) record(tick world.Tick) {
	recorded := slices.DeleteFunc(slices.Clone(w.entities), func(e snapshot.Entity) bool { return w.isKept[e.ID] })
	if w.oneIn(5) {
		frame, err := snapshot.NewFrame(tick, recorded)
		succeed(w.t, err)
		succeed(w.t, w.kept.Add(frame))
	} else {
		succeed(w.t, w.kept.Record(tick, recorded))
	}
	succeed(w.t, w.flat.Record(tick, w.entities))
	w.ticks = append(w.ticks, tick)
	if w.flat.Frame(w.ticks[0]) == nil {
		w.ticks = w.ticks[1:]
	}
}

func (w *twins) view() snapshot.View {
	from := w.IntN(len(w.ticks))
	to := min(from+w.IntN(4), len(w.ticks)-1)
	fracs := []float64{0, 1, w.Float64(), w.Float64(), w.from(1, 4)}
	return snapshot.View{From: w.ticks[from], To: w.ticks[to], Frac: fracs[w.IntN(len(fracs))]}
}

// same fails the test unless a query gives the same answer in both rings.
func (w *twins) same(what string, query func(*snapshot.Ring) any) {
	got, want := query(w.kept), query(w.flat)
	if !reflect.DeepEqual(got, want) {
		w.t.Fatalf("%s at tick %d:\n got %+v\nwant %+v", what, w.flat.Newest().Tick, got, want)
	}
}

// ray returns a ray that passes near an entity, which is often one that moves.
func (w *twins) ray() world.Ray {
	target := w.entities[w.IntN(1+w.IntN(len(w.entities)))].Pos.Add(world.Vec3{Y: 0.4})
	origin := w.near(target, w.from(1, 8))
	if w.oneIn(10) {
		return world.Ray{Origin: target.Add(world.Vec3{Y: 3}), Dir: world.Vec3{Y: -1}}
	}
	return world.Ray{Origin: origin, Dir: w.near(target, 0.5).Sub(origin).Unit()}
}

func (w *twins) comparePictures() {
	view, laterView := w.view(), w.view()
	ray := w.ray()
	within := float64(w.IntN(3))
	id := w.entities[w.IntN(len(w.entities))].ID
	w.same("Entities and Entity", func(r *snapshot.Ring) any {
		p, _ := r.Picture(view)
		var e snapshot.Entity
		found := p.Entity(id, &e)
		return []any{p.Entities(nil), found, e, r.Frame(view.From).Entity(id) == nil}
	})
	w.same("Near", func(r *snapshot.Ring) any {
		p, _ := r.Picture(view)
		var all []any
		for _, c := range p.Near(nil, ray, within) {
			var e snapshot.Entity
			c.Blend(&e)
			all = append(all, c.ID, c.Team, c.Gap, c.Enter, c.Leave, e)
		}
		return all
	})
	w.same("Motions", func(r *snapshot.Ring) any {
		p, _ := r.Picture(view)
		later, _ := r.Picture(laterView)
		var all []any
		for _, m := range p.Motions(nil, later, ray.Origin, ray.At(5), within) {
			var e snapshot.Entity
			m.Blend(&e, 0.7)
			all = append(all, m.Enter, m.Leave, e)
		}
		return all
	})
}

// compareVerdicts judges one ray and one projectile in both rings, and counts the outcomes.
func (w *twins) compareVerdicts(outcomes map[string]int) {
	ray := w.ray()
	shot := hitreg.Shot{
		Team: w.IntN(3), Origin: ray.Origin, Dirs: []world.Vec3{ray.Dir}, View: new(w.view()),
		Weapon: &world.Weapon{Damage: 10, Range: w.from(2, 30)}, Unseen: []world.ID{w.entities[w.IntN(20)].ID},
	}
	bolt := shot
	bolt.Weapon = &world.Weapon{Damage: 10, Range: 20, Speed: 40, Gravity: w.from(0, 10)}
	revision := world.Revision(w.IntN(2))
	w.same("verdicts", func(r *snapshot.Ring) any {
		judge := hitreg.NewJudge(r, nil)
		judge.CoverGrace = new(time.Duration(0))
		judge.Revision = revision
		var traced, flown hitreg.Verdict
		succeed(w.t, judge.Judge(&shot, &traced))
		flight, err := judge.Launch(&bolt, &flown)
		succeed(w.t, err)
		done := judge.Fly(&flight, r.Newest().Tick, &flown)
		target, _ := flight.Target()
		for _, im := range []hitreg.Impact{traced.Impacts[0], flown.Impacts[0]} {
			outcomes[fmt.Sprint(im.Result, im.Denial, im.Near)]++
		}
		return []any{traced, flown, done, target}
	})
}

func TestKeptEntitiesAreJudgedAsRecordedOnesAre(t *testing.T) {
	outcomes := map[string]int{}
	rigs := []*world.Rig{nil, world.Humanoid(), cubeRig(t, 0.5), cubeRig(t, 0.5), cubeRig(t, 1)}
	kept := snapshot.NewRing(20)
	for seed := range uint64(8) {
		kept.Reset()
		w := twins{
			generator: generator{rand.New(rand.NewPCG(seed, 17))}, t: t, kept: kept, flat: snapshot.NewRing(20),
			rigs: rigs, isKept: map[world.ID]bool{}, switching: seed%2 == 0,
		}
		for i := range 150 {
			w.spawn(seed > 0 && i%12 != 0)
		}
		for tick := world.Tick(-20); tick < 200; tick += world.Tick(1 + w.IntN(8)/6) {
			w.record(tick)
			w.mutate() // must not show before the next frame
			w.comparePictures()
			for range 3 {
				w.compareVerdicts(outcomes)
			}
		}
	}
	for _, want := range []string{
		fmt.Sprint(hitreg.Hit, hitreg.NotDenied, false),
		fmt.Sprint(hitreg.Miss, hitreg.NotDenied, true),
		fmt.Sprint(hitreg.Blocked, hitreg.NotDenied, true),
		fmt.Sprint(hitreg.Denied, hitreg.DenyCover, false),
		fmt.Sprint(hitreg.Denied, hitreg.DenyTargetGone, false),
	} {
		if outcomes[want] < 10 {
			t.Errorf("the outcome %q is rare among %v", want, outcomes)
		}
	}
}

// A yard is 16 players among kept crates of 0.5 m, in a square of 48 m. There are no walls.
type yard struct {
	*rand.Rand
	ring            *snapshot.Ring
	players, crates []snapshot.Entity
	tick            world.Tick
}

func newYard(tb testing.TB, crates int, solid bool) *yard {
	y := &yard{Rand: rand.New(rand.NewPCG(3, 4)), ring: snapshot.NewRing(60)}
	for i := range 16 {
		y.players = append(y.players, snapshot.Entity{ID: world.ID(i), Rig: world.Humanoid(), Pos: y.place()})
	}
	rig := cubeRig(tb, 0.5)
	for range crates {
		crate := snapshot.Entity{ID: world.ID(y.Int64()), Rig: rig, Pos: y.place(), Yaw: y.Float64(), Solid: solid}
		y.crates = append(y.crates, crate)
		succeed(tb, y.ring.Put(crate))
	}
	return y
}

func (y *yard) place() world.Vec3 { return world.Vec3{X: 48 * y.Float64(), Z: 48 * y.Float64()} }

// step records a tick in which the players and some crates move. They turn back every second.
func (y *yard) step(tb testing.TB, moving []snapshot.Entity) {
	y.tick++
	stride := 0.1 - 0.2*float64(y.tick/60%2)
	for i := range y.players {
		y.players[i].Pos.X += stride
	}
	for i := range moving {
		moving[i].Pos.Z += stride
		succeed(tb, y.ring.Put(moving[i]))
	}
	succeed(tb, y.ring.Record(y.tick, y.players))
}

// shots returns shots that the players aim at one another, with some error, about 100 ms ago.
func (y *yard) shots(weapon *world.Weapon) []hitreg.Shot {
	r := rand.New(rand.NewPCG(5, 6))
	shots := make([]hitreg.Shot, 256)
	for i := range shots {
		pair := r.Perm(len(y.players))
		eye := y.players[pair[0]].Pos.Add(world.Vec3{Y: 1.63})
		offset := world.Vec3{X: r.NormFloat64() / 3, Y: 1.2 + r.NormFloat64()/3, Z: r.NormFloat64() / 3}
		picture, _ := y.ring.Picture(snapshot.View{From: y.tick - 6, To: y.tick - 6})
		var target snapshot.Entity
		picture.Entity(world.ID(pair[1]), &target)
		dir := target.Pos.Add(offset).Sub(eye).Unit()
		aim := world.AimAt(math.Atan2(-dir.X, -dir.Z), math.Asin(dir.Y))
		shots[i] = hitreg.Shot{
			Shooter: world.ID(pair[0]), Origin: eye, Dirs: weapon.Scatter(nil, aim, 1, 1, uint32(i)), Weapon: weapon,
			View: &snapshot.View{From: y.tick - 7, To: y.tick - 5, Frac: 0.5},
		}
	}
	return shots
}

// fire judges a shot. A projectile is launched 30 ticks ago, and flown to the present.
func (y *yard) fire(tb testing.TB, judge *hitreg.Judge, s hitreg.Shot, v *hitreg.Verdict) {
	if s.Weapon.Speed == 0 {
		succeed(tb, judge.Judge(&s, v))
		return
	}
	s.View = nil
	s.Latency = hitreg.MaxWindow
	flight, err := judge.Launch(&s, v)
	succeed(tb, err)
	judge.Fly(&flight, y.tick, v)
}

func TestKeptEntitiesDoNotAllocate(t *testing.T) {
	y := newYard(t, 500, false)
	for range 10 {
		y.step(t, nil)
	}
	var shots []hitreg.Shot
	for _, weapon := range world.DefaultWeapons() {
		for _, s := range y.shots(&weapon)[:8] {
			s.View = nil
			shots = append(shots, s)
		}
	}
	judge := hitreg.NewJudge(y.ring, nil)
	var v hitreg.Verdict
	var drawn []snapshot.Entity
	play := func() {
		for i := range 1000 {
			// One crate is replaced in each tick, and the crates take turns to move.
			crate := &y.crates[i%len(y.crates)]
			y.ring.Remove(crate.ID)
			crate.ID = world.ID(y.Int64())
			succeed(t, y.ring.Put(*crate))
			y.step(t, y.crates[i/20%25*20:][:20])
			y.fire(t, judge, shots[i%len(shots)], &v)
			if i%50 == 0 {
				picture, _ := y.ring.Picture(snapshot.View{From: y.tick, To: y.tick})
				drawn = picture.Entities(drawn)
			}
		}
	}
	play()
	play()
	if n := testing.AllocsPerRun(allocationRuns, play); n != 0 {
		t.Errorf("1,000 ticks allocated %v times", n)
	}
}

// BenchmarkKept times a tick's recording, and a shot of each weapon, among crates.
func BenchmarkKept(b *testing.B) {
	for _, c := range []struct {
		name           string
		crates, moving int
		solid          bool
	}{
		{name: "none"},
		{name: "resting", crates: 1000},
		{name: "solid", crates: 1000, solid: true},
		{name: "moving100", crates: 1000, moving: 100},
	} {
		warmYard := func(b *testing.B) *yard {
			y := newYard(b, c.crates, c.solid)
			for range 100 {
				y.step(b, y.crates[:c.moving])
			}
			b.ReportAllocs()
			return y
		}
		b.Run(c.name+"/record", func(b *testing.B) {
			y := warmYard(b)
			for b.Loop() {
				y.step(b, y.crates[:c.moving])
			}
		})
		for _, weapon := range world.DefaultWeapons() {
			b.Run(c.name+"/"+weapon.Name, func(b *testing.B) {
				y := warmYard(b)
				shots := y.shots(&weapon)
				judge := hitreg.NewJudge(y.ring, nil)
				var v hitreg.Verdict
				for i := 0; b.Loop(); i++ {
					y.fire(b, judge, shots[i%len(shots)], &v)
				}
			})
		}
	}
}
