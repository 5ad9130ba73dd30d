package hitreg_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

type vec = world.Vec3

func builtIn(name string) *world.Weapon {
	for _, w := range world.BuiltInWeapons() {
		if w.Name == name {
			return &w
		}
	}
	panic(name)
}

// quad returns a sheet about a point, whose front faces along u × v.
func quad(middle, u, v vec) []world.Triangle {
	corner := func(a, b float64) vec { return middle.Add(u.Scale(a)).Add(v.Scale(b)) }
	return []world.Triangle{
		{A: corner(-1, -1), B: corner(1, -1), C: corner(1, 1)}, {A: corner(-1, -1), B: corner(1, 1), C: corner(-1, 1)},
	}
}

func block(lo, hi vec) (triangles []world.Triangle) {
	half := hi.Sub(lo).Scale(0.5)
	axes := [3]vec{{X: half.X}, {Y: half.Y}, {Z: half.Z}}
	for i, out := range axes {
		for _, sign := range []float64{1, -1} {
			triangles = append(triangles, quad(lo.Add(half).Add(out.Scale(sign)), axes[(i+1)%3], axes[(i+2)%3].Scale(sign))...)
		}
	}
	return triangles
}

// stage returns a judge whose history has the same players in ticks 0 to 30, numbered from 1. Each wall is of a material
// that is named by its index.
func stage(tb testing.TB, players []vec, walls ...[]world.Triangle) (*hitreg.Judge, *snapshot.Ring, func()) {
	tb.Helper()
	var level world.Level
	for i, wall := range walls {
		level.Triangles = append(level.Triangles, wall...)
		level.Materials = append(level.Materials, fmt.Sprint(i))
		for range wall {
			level.MaterialOf = append(level.MaterialOf, uint16(i))
		}
	}
	var m *world.Map
	if len(walls) > 0 {
		var err error
		m, err = world.NewMap(level)
		succeed(tb, err)
	}
	history := snapshot.NewRing(60)
	var entities []snapshot.Entity
	for i, pos := range players {
		entities = append(entities, snapshot.Entity{ID: world.ID(i + 1), Pos: pos, Rig: world.Humanoid()})
	}
	tick := world.Tick(0)
	record := func() {
		succeed(tb, history.Record(tick, entities))
		tick++
	}
	for range 31 {
		record()
	}
	return hitreg.NewJudge(history, m), history, record
}

// fire judges a shot, and flies a projectile to its end.
func fire(tb testing.TB, judge *hitreg.Judge, history *snapshot.Ring, record func(), s hitreg.Shot) (v hitreg.Verdict) {
	tb.Helper()
	if s.Weapon.Speed == 0 {
		succeed(tb, judge.Judge(&s, &v))
		return v
	}
	flight, err := judge.Launch(&s, &v)
	succeed(tb, err)
	for !judge.Fly(&flight, history.Newest().Tick, &v) {
		record()
	}
	return v
}

func damageByTarget(v *hitreg.Verdict) map[world.ID]int {
	damage := map[world.ID]int{}
	for im := range v.Strikes() {
		damage[im.Target] += im.Damage
	}
	return damage
}

var floor = quad(vec{}, vec{Z: 50}, vec{X: 50})

func TestABlastNeverHarmsThroughAWall(t *testing.T) {
	// Each room has a floor and walls at x = 0 and z = 0. Player 1 is inside, and the others are behind those.
	players := []vec{{X: 1, Z: 1}, {X: -0.7, Z: 0.5}, {X: 0.5, Z: -0.7}, {X: -0.7, Z: -0.7}, {X: 0.5, Y: -2, Z: 0.5}}
	sheets := [][]world.Triangle{floor, quad(vec{}, vec{Y: 9}, vec{Z: 9}), quad(vec{}, vec{X: 9}, vec{Y: 9})}
	rooms := map[string][][]world.Triangle{
		"sheets": sheets,
		"solids that abut": {
			block(vec{X: -9, Y: -0.1, Z: -9}, vec{X: 9, Z: 9}),
			block(vec{X: -0.1, Z: -9}, vec{Y: 9, Z: 9}), block(vec{Z: -0.1}, vec{X: 9, Y: 9}),
		},
	}
	r := rand.New(rand.NewPCG(3, 4))
	for name, room := range rooms {
		judge, history, record := stage(t, players, room...)
		check := func(how string, at vec, v *hitreg.Verdict) {
			t.Helper()
			damage := damageByTarget(v)
			if len(damage) != 1 || damage[1] == 0 || len(v.Blast.Targets) != len(players) {
				t.Fatalf("%s, %s at %v: the damage is %v, of %d in reach", name, how, at, damage, len(v.Blast.Targets))
			}
		}
		for n := range 700 {
			// The point is on one surface, on an edge between two, or in the corner of all three.
			on := 1 + n%7
			at := vec{X: float64(^on&1) * r.Float64() / 2, Y: float64(^on>>1&1) * r.Float64(), Z: float64(^on>>2&1) * r.Float64() / 2}
			var v hitreg.Verdict
			succeed(t, judge.Blast(&hitreg.Shot{Origin: at, Weapon: builtIn("grenade")}, &v))
			check("a blast", at, &v)

			eye := vec{X: 0.001 + 3*r.Float64(), Y: 2 + r.Float64(), Z: 0.001 + 3*r.Float64()}
			explosive := &world.Weapon{Range: 50, Pierce: 1, BlastRadius: 5, BlastDamage: 100}
			rocket := &world.Weapon{Range: 50, Speed: 40, Radius: float64(n%2) / 20, BlastRadius: 5, BlastDamage: 100}
			for how, w := range map[string]*world.Weapon{"a bullet": explosive, "a rocket": rocket} {
				v = fire(t, judge, history, record, hitreg.Shot{Origin: eye, Dirs: []vec{at.Sub(eye)}, Weapon: w})
				check(how, at, &v)
			}
		}
	}
}

func TestABlastOnASheetKeepsToOneSide(t *testing.T) {
	players := []vec{{Z: 1}, {Z: -1}}
	front := quad(vec{}, vec{X: 9}, vec{Y: 9})
	for name, c := range map[string]struct {
		walls [][]world.Triangle
		dirs  []vec
		want  world.ID
	}{
		"with no direction":       {[][]world.Triangle{front}, nil, 1},
		"from behind":             {[][]world.Triangle{front}, []vec{{Z: 1}}, 2},
		"with a face to each way": {[][]world.Triangle{front, quad(vec{}, vec{Y: 9}, vec{X: 9})}, nil, 0},
	} {
		judge, _, _ := stage(t, players, c.walls...)
		var v hitreg.Verdict
		succeed(t, judge.Blast(&hitreg.Shot{Origin: vec{Y: 1}, Dirs: c.dirs, Weapon: builtIn("rocket")}, &v))
		if damage := damageByTarget(&v); len(damage) != min(int(c.want), 1) || c.want != 0 && damage[c.want] == 0 {
			t.Errorf("%s: the damage is %v", name, damage)
		}
	}
}

func TestABlastTakesItsShooterAsTheyAreNowAndOthersAsTheyWereSeen(t *testing.T) {
	history := snapshot.NewRing(60)
	for tick := range world.Tick(31) {
		x := float64(tick) / 3 // both run 10 m
		succeed(t, history.Record(tick, []snapshot.Entity{
			{ID: 1, Pos: vec{X: x - 10}, Rig: world.Humanoid()}, {ID: 2, Pos: vec{X: x, Z: -1}, Rig: world.Humanoid()},
		}))
	}
	var v hitreg.Verdict
	shot := hitreg.Shot{Shooter: 1, Origin: vec{Y: -0.1}, Weapon: builtIn("rocket"), View: &snapshot.View{}}
	succeed(t, hitreg.NewJudge(history, nil).Blast(&shot, &v))
	if len(v.Blast.Targets) != 2 {
		t.Fatalf("got %+v", v.Blast)
	}
	self, other := v.Blast.Targets[0], v.Blast.Targets[1]
	if !self.Self || self.Damage != 38 || self.Push.Y < 11 || other.Target != 2 || other.Push.Z > -5 {
		t.Errorf("got %+v and %+v", self, other)
	}
}

func TestTheCoverRuleAppliesToABlast(t *testing.T) {
	history := snapshot.NewRing(60)
	for tick := range world.Tick(31) {
		succeed(t, history.Record(tick, []snapshot.Entity{{ID: 1, Pos: vec{X: float64(tick) / 8, Z: -2}, Rig: world.Humanoid()}}))
	}
	m, err := world.NewMap(world.Level{Triangles: quad(vec{X: 5.3, Z: -1}, vec{X: 5}, vec{Y: 5})})
	succeed(t, err)
	judge := hitreg.NewJudge(history, m)
	for grace, want := range map[time.Duration]hitreg.Result{100 * time.Millisecond: hitreg.Denied, 490 * time.Millisecond: hitreg.Hit} {
		judge.CoverGrace = &grace
		var v hitreg.Verdict
		succeed(t, judge.Blast(&hitreg.Shot{Origin: vec{Y: 1}, Weapon: builtIn("rocket"), View: &snapshot.View{}}, &v))
		if v.Result != want {
			t.Errorf("with a grace of %v: got %v, want %v", grace, v.Result, want)
		}
	}
}

func TestWhatThicknessMeans(t *testing.T) {
	facing := func(z float64) []world.Triangle { return quad(vec{Z: z}, vec{X: 5}, vec{Y: 5}) }
	turnedAway := func(z float64) []world.Triangle { return quad(vec{Z: z}, vec{Y: 5}, vec{X: 5}) }
	solid := func(near, far float64) []world.Triangle {
		return block(vec{X: -5, Y: -5, Z: far}, vec{X: 5, Y: 5, Z: near})
	}
	for name, c := range map[string]struct {
		walls [][]world.Triangle
		want  string
	}{
		"a solid":                 {[][]world.Triangle{solid(-1, -1.5)}, "0.50 of 0, leaves 0.95; "},
		"two that abut":           {[][]world.Triangle{solid(-1, -1.5), solid(-1.5, -2)}, "0.50 of 0, leaves 0.95; 0.50 of 1, leaves 0.80; "},
		"one inside another":      {[][]world.Triangle{solid(-1, -3), solid(-1.5, -2)}, "2.00 of 1, leaves 0.70; "},
		"two with one face":       {[][]world.Triangle{solid(-1, -2), block(vec{X: -1, Y: -2, Z: -2}, vec{X: 3, Y: 1, Z: -1})}, "1.00 of 1, leaves 0.70; "},
		"a sheet":                 {[][]world.Triangle{facing(-1)}, "0.02 of 0, leaves 1.00; "},
		"a sheet from behind":     {[][]world.Triangle{turnedAway(-1)}, "0.02 of 0, leaves 1.00; "},
		"the walls of two rooms":  {[][]world.Triangle{facing(-1), turnedAway(-1.25)}, "0.25 of 0, leaves 0.97; "},
		"a sheet before a solid":  {[][]world.Triangle{facing(-1), solid(-3, -4)}, "0.02 of 0, leaves 1.00; 1.00 of 1, leaves 0.70; "},
		"two sheets of two faces": {[][]world.Triangle{append(turnedAway(-1), facing(-1)...), append(facing(-4), turnedAway(-4)...)}, "0.02 of 0, leaves 1.00; 0.02 of 1, leaves 0.99; "},
		"too much":                {[][]world.Triangle{solid(-1, -12)}, "11.00 of 0, leaves 0.00; "},
	} {
		judge, history, record := stage(t, nil, c.walls...)
		succeed(t, judge.SetMaterials([]world.Material{{Name: "1", Cost: 3}}))
		// The ray goes through the seam between each face's two triangles.
		v := fire(t, judge, history, record, hitreg.Shot{Dirs: []vec{{Z: -1}}, Weapon: &world.Weapon{Range: 50, Penetration: 10}})
		got := ""
		for _, p := range v.Passages {
			got += fmt.Sprintf("%.2f of %s, leaves %.2f; ", p.Thickness, p.Material, p.DamageLeft)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestNoRayIsFollowedThroughAnyNumberOfWalls(t *testing.T) {
	var sheets []world.Triangle
	for i := range 100 {
		sheets = append(sheets, quad(vec{X: 1, Z: -1 - float64(i)}, vec{X: 5}, vec{Y: 5})...)
	}
	judge, history, record := stage(t, nil, sheets)
	v := fire(t, judge, history, record, hitreg.Shot{Dirs: []vec{{Z: -1}}, Weapon: &world.Weapon{Range: 500, Penetration: 100}})
	if v.Result != hitreg.Blocked || v.Impacts[0].Distance != 65 {
		t.Errorf("got %+v", v.Impacts[0])
	}
}

func TestAKnifeReachesWideButNotFarAndDoesMoreFromBehind(t *testing.T) {
	judge, history, record := stage(t, []vec{{}})
	for _, c := range []struct {
		from, dir vec
		want      int
	}{
		{vec{Y: 1.1, Z: -1.5}, vec{Z: 1}, 23}, // an arm
		{vec{Y: 1.1, Z: 1.5}, vec{Z: -1}, 90},
		{vec{X: 1.5, Y: 1.1}, vec{X: -1}, 23},
		{vec{Y: 1.1, Z: 2.2}, vec{Z: -1}, 0},
		{vec{Y: 0.7, Z: -0.3}, vec{Z: -1}, 30},        // the pelvis, which is behind the attacker
		{vec{X: 0.3, Y: 1.65, Z: 1}, vec{Z: -1}, 270}, // a ray would pass the head by
	} {
		v := fire(t, judge, history, record, hitreg.Shot{Origin: c.from, Dirs: []vec{c.dir}, Weapon: builtIn("knife")})
		if im := v.Impacts[0]; im.Damage != c.want || im.Backstab != (c.want > 30) || im.Near != (c.want == 0) {
			t.Errorf("from %v: got %+v, want %d damage", c.from, im, c.want)
		}
	}
}

func TestAGrenadeBouncesPassesBodiesAndBurstsOnItsFuse(t *testing.T) {
	wall := block(vec{X: -9, Z: -6}, vec{X: 9, Y: 9, Z: -5})
	judge, history, record := stage(t, []vec{{Z: -3}, {Z: -7}}, floor, wall)
	grenade := builtIn("grenade")
	v := fire(t, judge, history, record, hitreg.Shot{Origin: vec{Y: 1.6}, Dirs: []vec{{Z: -1}}, Weapon: grenade, Latency: 200 * time.Millisecond})
	rests := math.Abs(v.Blast.Center.Y-grenade.Radius) < 0.01
	if v.Flight != grenade.Fuse || v.Bounces < 3 || !rests || v.Impacts[0].Result != hitreg.Miss || v.Result != hitreg.Hit {
		t.Errorf("got %+v", v)
	}
	if targets := v.Blast.Targets; len(targets) != 1 || targets[0].Target != 1 {
		t.Errorf("the blast reached %+v", targets)
	}
}

func TestABouncingBoltHitsAroundACorner(t *testing.T) {
	judge, history, record := stage(t, []vec{{X: 4}}, quad(vec{Z: -2}, vec{X: 9}, vec{Y: 9}))
	// The bounce and the hit fall within one tick.
	bolt := &world.Weapon{Damage: 10, Range: 100, Speed: 2000, Bounces: 1, Bounciness: 1}
	v := fire(t, judge, history, record, hitreg.Shot{Origin: vec{Y: 1.1}, Dirs: []vec{{X: 1, Z: -1}}, Weapon: bolt})
	if im := v.Impacts[0]; im.Result != hitreg.Hit || v.Bounces != 1 || math.Abs(im.Distance-4*math.Sqrt2) > 0.4 {
		t.Errorf("got %+v", v)
	}
}

// attackWith puts each of a crowd's shots to the judge with a weapon, and flies projectiles to the present. For a
// weapon with no range, it puts a blast beside each target.
func (c crowd) attackWith(tb testing.TB, judge *hitreg.Judge, w *world.Weapon, v *hitreg.Verdict, each func()) {
	if w.Speed > 0 {
		c.flyAll(tb, judge, w, v)
		return
	}
	for i := range c.shots {
		s := c.shots[i]
		s.Weapon = w
		var err error
		if w.Range == 0 {
			s.Origin.Y = 0.5
			s.Dirs = nil
			err = judge.Blast(&s, v)
		} else {
			err = judge.Judge(&s, v)
		}
		if err != nil {
			tb.Fatal(err)
		}
		each()
	}
}

var queries = []struct {
	name   string
	weapon *world.Weapon
}{
	{"ray", builtIn("rifle")},
	{"melee", builtIn("knife")},
	{"sphere", &world.Weapon{Damage: 10, Range: 300, Radius: 0.25}},
	{"piercing", builtIn("rail")},
	{"blast", &world.Weapon{BlastRadius: 5, BlastDamage: 100}},
	{"rocket", builtIn("rocket")},
	{"grenade", builtIn("grenade")},
}

// crowdArena is the arena, moved to where a crowd is.
func crowdArena(tb testing.TB) *world.Map {
	level := world.Arena().Level()
	by := vec{X: 24, Z: 24}
	for i, t := range level.Triangles {
		level.Triangles[i] = world.Triangle{A: t.A.Add(by), B: t.B.Add(by), C: t.C.Add(by)}
	}
	m, err := world.NewMap(level)
	succeed(tb, err)
	return m
}

// allocationRuns is above 1 because the count includes the runtime's own rare allocations. The mean is rounded down, so
// those vanish, and one in each run does not.
const allocationRuns = 4

func TestNoAttackAllocates(t *testing.T) {
	c := newCrowd(t)
	judge := hitreg.NewJudge(c.history, crowdArena(t))
	var v hitreg.Verdict
	strikes := 0
	count := func() {
		for range v.Strikes() {
			strikes++
		}
	}
	for _, q := range queries {
		if n := testing.AllocsPerRun(allocationRuns, func() { c.attackWith(t, judge, q.weapon, &v, count) }); n != 0 {
			t.Errorf("%s allocated %v times", q.name, n)
		}
	}
}

// BenchmarkAttacks times each kind of query in turn, among 64 players on the arena. It reports a ray's time, and
// each other's against that.
func BenchmarkAttacks(b *testing.B) {
	c := newCrowd(b)
	judge := hitreg.NewJudge(c.history, crowdArena(b))
	var v hitreg.Verdict
	spent := make([]float64, len(queries))
	round := func() {
		for i, q := range queries {
			start := time.Now()
			c.attackWith(b, judge, q.weapon, &v, func() {})
			spent[i] += float64(time.Since(start))
		}
	}
	round() // grows the scratch memory
	clear(spent)
	b.ReportAllocs()
	for b.Loop() {
		round()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(spent[0]/float64(b.N*len(c.shots)), "ns/ray")
	for i, q := range queries[1:] {
		b.ReportMetric(spent[i+1]/spent[0], "x-"+q.name)
	}
}

// CI runs this test on arm64 and wasm too.
func TestAttacksAreTheSameEverywhere(t *testing.T) {
	players := []vec{{Z: -4}, {X: 0.3, Z: -7}, {X: -1, Z: -2}, {X: 1.5, Z: -9}}
	ramp := quad(vec{X: 3, Y: 1, Z: -5}, vec{X: 1, Z: 3}, vec{X: 2, Y: 2})
	judge, history, record := stage(t, players, floor, block(vec{X: -2, Z: -5.5}, vec{X: 1, Y: 1.4, Z: -5.25}), ramp)
	hash := fnv.New64()
	for n := range 400 {
		w := &world.BuiltInWeapons()[4+n%4]
		shot := hitreg.Shot{Shooter: 3, Origin: vec{X: float64(n%7) / 9, Y: 1.6, Z: -2.5}, Weapon: w, Latency: 77 * time.Millisecond}
		shot.Dirs = []vec{world.AimAt(float64(n%23-11)/19, float64(n%17-12)/31).Dir()}
		_, _ = fmt.Fprint(hash, fire(t, judge, history, record, shot))
	}
	if got, want := hash.Sum64(), uint64(0xa435d16db9a51789); got != want {
		t.Errorf("the hash is %#x, want %#x", got, want)
	}
}
