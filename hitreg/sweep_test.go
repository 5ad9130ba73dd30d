package hitreg

import (
	"fmt"
	"hash/fnv"
	"math"
	"testing"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A course is a world in which to fly projectiles, as a server does: before each tick's frame is recorded.
type course struct {
	rate     world.Rate
	revision world.Revision
	walls    *world.Map
	// entityAt gives the only entity, some seconds after the launch.
	entityAt func(seconds float64) snapshot.Entity
	// gap, if set, is the number of ticks that are skipped after each frame.
	gap world.Tick
}

// fly launches a projectile from a point along -Z, on tick 0.
func (c course) fly(t *testing.T, origin world.Vec3, w world.Weapon) (Flight, Verdict) {
	t.Helper()
	j := NewJudge(snapshot.NewRing(c.rate), c.walls)
	j.Revision = c.revision
	var f Flight
	var v Verdict
	for tick := world.Tick(0); tick < 1000; tick += 1 + c.gap {
		var entities []snapshot.Entity
		if c.entityAt != nil {
			entities = append(entities, c.entityAt(float64(tick)/float64(c.rate)))
		}
		err := j.history.Record(tick, entities)
		if err == nil && tick == 0 {
			f, err = j.Launch(&Shot{Origin: origin, Dirs: []world.Vec3{{Z: -1}}, Weapon: &w}, &v)
		}
		if err != nil {
			t.Fatal(err)
		}
		if j.Fly(&f, tick+1, &v) {
			return f, v
		}
	}
	t.Fatal("the projectile never lands")
	return f, v
}

var plasma = world.Weapon{Damage: 28, Speed: 60, Range: 60}

func TestABoltHitsAHeadThatRunsStraightAtIt(t *testing.T) {
	for rate, speed := range map[world.Rate]float64{20: 6, 60: 20, 128: 50} {
		passed := map[world.Revision]int{}
		for n := range 100 {
			start := 20 + 0.0437*float64(n)
			c := course{rate: rate, entityAt: func(seconds float64) snapshot.Entity {
				return snapshot.Entity{ID: 1, Pos: world.Vec3{Z: speed*seconds - start}, Yaw: math.Pi, Rig: world.Humanoid()}
			}}
			for _, revision := range []world.Revision{0, 1} {
				c.revision = revision
				if _, v := c.fly(t, world.Vec3{Y: 1.625}, plasma); v.Impacts[0].Hitbox != "head" {
					passed[c.revision]++
				}
			}
		}
		if passed[0] != 0 || passed[1] == 0 {
			t.Errorf("at %d Hz and %v m/s, %d bolts pass through, and %d under revision 1", rate, speed, passed[0], passed[1])
		}
	}
}

func TestABoltStrikesASheetHoweverItMoves(t *testing.T) {
	sheet := func(center world.Vec3, rot world.Quat) []world.Hitbox {
		return []world.Hitbox{{Name: "sheet", Shape: world.Box, Center: center, Half: world.Vec3{X: 2, Y: 2}, Rot: rot}}
	}
	// The sheets turn against the bolt, which could otherwise get through as through a revolving door.
	for name, move := range map[string]func(e *snapshot.Entity, seconds float64){
		"at rest":  func(*snapshot.Entity, float64) {},
		"oncoming": func(e *snapshot.Entity, seconds float64) { e.Pos.Z += 30 * seconds },
		"spinning": func(e *snapshot.Entity, seconds float64) { e.Yaw = -40 * seconds },
		"sliding": func(e *snapshot.Entity, seconds float64) {
			e.Hitboxes = sheet(world.Vec3{Z: 30 * seconds}, world.Quat{})
		},
		"swinging": func(e *snapshot.Entity, seconds float64) {
			e.Hitboxes = sheet(world.Vec3{}, world.Quat{Y: -math.Sin(20 * seconds), W: math.Cos(20 * seconds)})
		},
	} {
		for n := range 100 {
			c := course{rate: 20, entityAt: func(seconds float64) snapshot.Entity {
				e := snapshot.Entity{ID: 1, Pos: world.Vec3{Z: -9 - float64(n)/8}, Solid: true}
				e.Hitboxes = sheet(world.Vec3{}, world.Quat{})
				move(&e, seconds)
				return e
			}}
			if _, v := c.fly(t, world.Vec3{X: 0.1}, plasma); v.Result != Blocked {
				t.Fatalf("bolt %d passed through a sheet that is %s: %+v", n, name, v)
			}
		}
	}
}

// wallAt returns a map of one wall across the Z axis, up to a height.
func wallAt(t *testing.T, z, top float64) *world.Map {
	t.Helper()
	m, err := world.NewMap(world.Level{Triangles: []world.Triangle{
		{A: world.Vec3{X: -9, Y: top, Z: z}, B: world.Vec3{X: 9, Y: top, Z: z}, C: world.Vec3{Y: -99, Z: z}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestAWallStopsABoltWhereTwoSegmentsMeet(t *testing.T) {
	for rate := world.MinTickRate; rate <= world.MaxTickRate; rate++ {
		for metres := 1.0; metres < 30; metres++ {
			c := course{rate: rate, walls: wallAt(t, -metres, 9)}
			_, v := c.fly(t, world.Vec3{}, world.Weapon{Speed: float64(rate) / 3, Range: 31})
			if v.Result != Blocked || math.Abs(v.Impacts[0].Distance-metres) > 1e-6 {
				t.Fatalf("at %d Hz, with a wall at %v m: %+v", rate, metres, v)
			}
		}
	}
}

func TestAFallingBoltFollowsItsArcAtEveryTickRate(t *testing.T) {
	w := world.Weapon{Speed: 20, Gravity: 100, Range: 30}
	const distance = 2.5 // half way through a tick, at 20 Hz
	height := -w.Gravity * (distance / w.Speed) * (distance / w.Speed) / 2
	for _, rate := range []world.Rate{20, 33, 60, 128} {
		for above, want := range map[float64]Result{0.002: Blocked, -0.002: Miss} {
			c := course{rate: rate, walls: wallAt(t, -distance, height+above)}
			if _, v := c.fly(t, world.Vec3{}, w); v.Result != want {
				t.Errorf("at %d Hz, with a wall that ends %v m above the arc: %+v", rate, above, v)
			}
		}
	}
}

func TestAFlightKeepsItsTargetWhereItWasMet(t *testing.T) {
	// The bolt crosses the head's path after 1/6 s, when the head is at x = 1.
	for _, gap := range []world.Tick{0, 2} {
		c := course{rate: 20, gap: gap, entityAt: func(seconds float64) snapshot.Entity { return head(6*seconds, 0) }}
		f, v := c.fly(t, world.Vec3{X: 1, Y: 0.105}, plasma)
		e, _ := f.Target()
		if math.Abs(v.Impacts[0].Nearest.By-0.005) > 1e-9 || math.Abs(e.Pos.X-1) > 0.001 {
			t.Errorf("a near miss gave %+v, with the target at %v", v, e.Pos)
		}
		f, v = c.fly(t, world.Vec3{X: 1}, plasma)
		e, _ = f.Target()
		if v.Result != Hit || math.Abs(v.Impacts[0].Point.Sub(e.Pos).Len()-0.1) > 1e-9 {
			t.Errorf("a hit gave %+v, with the target at %v", v, e.Pos)
		}
	}
}

func TestAFlightEndsIfFramesStopComing(t *testing.T) {
	j := judgeAt(t, 100, running(0))
	s := shotAt(5, 100, 100, 0)
	s.Weapon = &bolt
	var v Verdict
	f, err := j.Launch(s, &v)
	if err != nil || !j.Fly(&f, 131, &v) {
		t.Errorf("got %+v and %v", v, err)
	}
}

// CI runs this test on arm64 and wasm too. Recordings hold verdicts to the bit, so the hash of a released
// revision never changes.
func TestFlightsAreTheSameEverywhere(t *testing.T) {
	standing := world.Stance{Pivot: world.Vec3{Y: 1}, Hitboxes: []world.Hitbox{
		{Name: "head", Center: world.Vec3{Y: 1.6}, Radius: 0.2, Lean: 0.5},
		{Name: "arm", Shape: world.Capsule, A: world.Vec3{Y: 1.2}, B: world.Vec3{X: 0.3, Y: 1, Z: -0.4}, Radius: 0.1, Lean: 1},
		{Name: "body", Shape: world.Box, Center: world.Vec3{Y: 0.6}, Half: world.Vec3{X: 0.3, Y: 0.6, Z: 0.1}, Lean: 0.2},
	}}
	rig, err := world.NewRig(standing, standing)
	if err != nil {
		t.Fatal(err)
	}
	c := course{rate: 20, walls: wallAt(t, -12, 0.5), entityAt: func(seconds float64) snapshot.Entity {
		sin, cos := world.Sincos(float64(9 * seconds))
		return snapshot.Entity{ID: 1, Pos: world.Vec3{X: cos / 4, Z: sin - 10}, Yaw: cos, Pitch: sin, Rig: rig}
	}}
	for revision, want := range map[world.Revision]uint64{1: 0xefc76831dc3c3735, 2: 0x8fc67d69ce88e757} {
		c.revision = revision
		hash := fnv.New64()
		for n := range 400 {
			origin := world.Vec3{X: float64(n%20-10) / 17, Y: float64(n/20) / 7}
			_, v := c.fly(t, origin, world.Weapon{Damage: 50, Speed: 47, Gravity: 19, Range: 15})
			im := v.Impacts[0]
			_, _ = fmt.Fprintf(hash, "%v [{%v %v %v %v %v %v %v %v %v %v}]", v.Flight,
				im.Result, im.Denial, im.Dir, im.Point, im.Distance, im.Target, im.Hitbox, im.Damage, im.Near, im.Nearest)
		}
		if got := hash.Sum64(); got != want {
			t.Errorf("in revision %d the hash is %#x, want %#x", revision, got, want)
		}
	}
}
