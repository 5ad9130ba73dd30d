package hitreg

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// head returns entity 1, ten metres down -Z: a head of radius 0.1 m.
func head(x, y float64) snapshot.Entity {
	return snapshot.Entity{ID: 1, Pos: world.Vec3{X: x, Z: -10}, Hitboxes: []world.Hitbox{
		{Name: "head", Center: world.Vec3{Y: y}, Radius: 0.1, Multiplier: 3},
	}}
}

// judgeAt returns a judge of a 64 Hz world that has run up to tick now.
func judgeAt(t *testing.T, now world.Tick, frame func(tick float64) []snapshot.Entity) *Judge {
	t.Helper()
	ring := snapshot.NewRing(64)
	for tick := now - 40; tick <= now; tick++ {
		if err := ring.Record(tick, frame(float64(tick))); err != nil {
			t.Fatal(err)
		}
	}
	return NewJudge(ring, nil)
}

// running is a head at x = 0 on tick 100, that moves along x.
func running(speed float64) func(float64) []snapshot.Entity {
	return func(tick float64) []snapshot.Entity { return []snapshot.Entity{head((tick-100)*speed/64, 1.7)} }
}

func shotAt(x float64, from, to world.Tick, frac float64) *Shot {
	return &Shot{
		Shooter: 9, Origin: world.Vec3{X: x, Y: 1.7}, Dirs: []world.Vec3{{Z: -1}},
		View: &snapshot.View{From: from, To: to, Frac: frac},
	}
}

// expect judges a shot, and fails unless it gets the given result and clamp.
func expect(t *testing.T, j *Judge, s *Shot, result Result, clamp Clamp) Verdict {
	t.Helper()
	var v Verdict
	if err := j.Judge(s, &v); err != nil {
		t.Fatal(err)
	}
	if v.Result != result || v.Clamp != clamp {
		t.Errorf("the shot from %v got %+v, want %v with clamp %v", s.Origin, v, result, clamp)
	}
	return v
}

func TestNotOneTickOff(t *testing.T) {
	j := judgeAt(t, 108, running(8))
	for x, result := range map[float64]Result{-0.15: Miss, -0.05: Hit, 0.05: Hit, 0.15: Miss} {
		v := expect(t, j, shotAt(x, 100, 100, 0), result, NotClamped)
		if im := v.Impacts[0]; im.Near != (result == Miss) || im.Near && math.Abs(im.Nearest.By-0.05) > 1e-9 {
			t.Errorf("at x = %v the impact is %+v", x, im)
		}
	}
}

func TestNoInterpolationDelayIsAssumed(t *testing.T) {
	j := judgeAt(t, 110, running(6))
	for _, behind := range []float64{2, 6.4} { // 31.25 and 100 ms
		drawn := 108 - behind
		from := world.Tick(drawn) &^ 1
		v := expect(t, j, shotAt((drawn-100)*6/64, from, from+2, (drawn-float64(from))/2), Hit, NotClamped)
		if math.Abs(v.Impacts[0].Distance-9.9) > 1e-9 {
			t.Errorf("%v ticks behind, the shot is off centre: %+v", behind, v)
		}
	}
}

func TestStanceIsRewound(t *testing.T) {
	for name, pose := range map[string]func(crouch float64) snapshot.Entity{
		"own hitboxes": func(crouch float64) snapshot.Entity { return head(0, 1.7-0.6*crouch) },
		"rig": func(crouch float64) snapshot.Entity {
			return snapshot.Entity{ID: 1, Pos: world.Vec3{Z: -10}, Crouch: crouch, Rig: world.Humanoid()}
		},
	} {
		j := judgeAt(t, 108, func(tick float64) []snapshot.Entity {
			return []snapshot.Entity{pose(min(max(tick-103, 0), 1))}
		})
		if v := expect(t, j, shotAt(0, 100, 100, 0), Hit, NotClamped); v.Impacts[0].Hitbox != "head" {
			t.Errorf("%s: hit %q, want the head", name, v.Impacts[0].Hitbox)
		}
		expect(t, j, shotAt(0, 104, 104, 0), Miss, NotClamped)
	}
}

func TestFacingIsRewound(t *testing.T) {
	j := judgeAt(t, 108, func(tick float64) []snapshot.Entity {
		e := head(0, 1.7)
		e.Hitboxes[0].Center.Z = -1
		e.Yaw = (tick - 100) * math.Pi / 8
		return []snapshot.Entity{e}
	})
	expect(t, j, shotAt(-1, 102, 106, 0.5), Hit, NotClamped) // a quarter turn to the left
	expect(t, j, shotAt(1, 102, 106, 0.5), Miss, NotClamped)
}

func TestARespawnIsNeitherHarmedNorBlended(t *testing.T) {
	j := judgeAt(t, 204, func(tick float64) []snapshot.Entity {
		if tick < 200 {
			return []snapshot.Entity{head(0, 1.7)}
		}
		e := head(50, 1.7)
		e.Life = 1
		return []snapshot.Entity{e}
	})
	s := shotAt(0, 196, 196, 0)
	s.Weapon = new(world.Rifle())
	if v := expect(t, j, s, Denied, NotClamped); v.Denial != DenyTargetGone || v.Impacts[0].Damage != 0 {
		t.Errorf("got %+v", v)
	}
	expect(t, j, shotAt(25, 199, 200, 0.5), Miss, NotClamped)
	expect(t, j, shotAt(50, 199, 200, 1), Hit, NotClamped)
}

func TestADoorIsRewound(t *testing.T) {
	for _, shutFirst := range []bool{true, false} {
		j := judgeAt(t, 108, func(tick float64) []snapshot.Entity {
			door := snapshot.Entity{ID: 2, Solid: true, Pos: world.Vec3{Z: -5}, Hitboxes: []world.Hitbox{
				{Name: "leaf", Shape: world.Box, Center: world.Vec3{Y: 1}, Half: world.Vec3{X: 0.5, Y: 1, Z: 0.05}},
			}}
			if (tick > 104) == shutFirst {
				door.Pos.X = 1
			}
			return []snapshot.Entity{door, head(0, 1.7)}
		})
		if !shutFirst {
			expect(t, j, shotAt(0, 100, 100, 0), Hit, NotClamped)
			continue
		}
		im := expect(t, j, shotAt(0, 100, 100, 0), Blocked, NotClamped).Impacts[0]
		if im.Distance != 4.95 || im.Target != 2 || im.Near {
			t.Errorf("got %+v", im)
		}
	}
}

func TestClamps(t *testing.T) {
	j := judgeAt(t, 120, running(64)) // x is the tick less 100
	j.Window = 125 * time.Millisecond
	expect(t, j, shotAt(12, 112, 114, 0), Hit, NotClamped)
	v := expect(t, j, shotAt(12, 110, 112, 0.5), Hit, ClampWindow)
	if v.Rewind != j.Window || v.Asked != 9*time.Second/64 || v.Claimed.From != 110 || v.Granted.Age(120) != 8 {
		t.Errorf("got %+v", v)
	}
	expect(t, j, shotAt(20, 118, 120, 3), Hit, ClampFuture)
	expect(t, j, shotAt(15, 70, 120, 0.9), Hit, ClampHistory)

	early := shotAt(13, 112, 112, 0)
	early.Tick = 121
	expect(t, j, early, Hit, ClampWindow)

	j.Window = time.Hour
	expect(t, j, shotAt(-12, 80, 80, 0), Hit, ClampWindow)

	j.Mode = ModeOff
	if v := expect(t, j, shotAt(20, 0, 0, 0), Hit, NotClamped); v.Rewind != 0 {
		t.Errorf("mode off rewound by %v", v.Rewind)
	}
}

func TestLatencyInPlaceOfAView(t *testing.T) {
	j := judgeAt(t, 120, running(64))
	for latency, x := range map[time.Duration]float64{0: 20, 5 * time.Second / 128: 17.5} {
		s := shotAt(x, 0, 0, 0)
		s.View = nil
		s.Latency = latency
		s.Delays = Delays{Ping: latency / 5}
		if v := expect(t, j, s, Hit, NotClamped); v.Rewind != latency || v.Delays.Interpolation != latency-latency/5 {
			t.Errorf("got %+v", v)
		}
	}
	expect(t, NewJudge(snapshot.NewRing(64), nil), shotAt(0, 5, 6, 0), Miss, ClampHistory)
}

func TestWallsPelletsRangeAndTheShooter(t *testing.T) {
	j := judgeAt(t, 100, running(0))
	j = NewJudge(j.history, world.Arena())
	s := shotAt(0, 100, 100, 0)
	s.Weapon = new(world.Rifle())
	s.Dirs = []world.Vec3{{Y: 1}, {X: 0.03, Y: -0.001, Z: -1}, {Z: -1e-200}}
	v := expect(t, j, s, Hit, NotClamped)
	sky, wall, hit := v.Impacts[0], v.Impacts[1], v.Impacts[2]
	skyMissed := sky.Result == Miss && !sky.Near
	wallBlocked := wall.Result == Blocked && wall.Nearest.Hitbox == "head" && math.Abs(wall.Point.Z+19) <= 1e-9
	if !skyMissed || !wallBlocked || hit.Damage != 48 {
		t.Errorf("got %+v", v.Impacts)
	}
	s.Weapon.Range = 9.8
	expect(t, j, s, Miss, NotClamped)
	s.Weapon = nil
	s.Shooter = 1
	expect(t, j, s, Blocked, NotClamped)
}

// A head at x = 0 is in sight until tick 104, when it or a door moves.
func TestTheCoverRule(t *testing.T) {
	door := func(x float64) snapshot.Entity {
		return snapshot.Entity{ID: 2, Solid: true, Pos: world.Vec3{X: x, Z: -5}, Hitboxes: []world.Hitbox{
			{Shape: world.Box, Center: world.Vec3{X: 1, Y: 1}, Half: world.Vec3{X: 1, Y: 1, Z: 0.1}},
		}}
	}
	const tick = time.Second / 64
	for _, c := range []struct {
		name          string
		before, after [2]float64 // of the head and the door's edge
		grace         time.Duration
		want          Result
	}{
		{"it hides", [2]float64{0, 0.5}, [2]float64{2, 0.5}, 0, Denied},
		{"it has hidden for the grace", [2]float64{0, 0.5}, [2]float64{2, 0.5}, 4 * tick, Denied},
		{"it has hidden for less", [2]float64{0, 0.5}, [2]float64{2, 0.5}, 4*tick + 1, Hit},
		{"the door shuts", [2]float64{0, 0.5}, [2]float64{0, -1}, 0, Denied},
		{"it stays in the open", [2]float64{0, 0.5}, [2]float64{-2, 0.5}, 0, Hit},
		{"its centre was never in sight", [2]float64{0.08, 0.02}, [2]float64{0.08, 0.02}, 0, Hit},
	} {
		j := judgeAt(t, 108, func(tick float64) []snapshot.Entity {
			if tick < 104 {
				return []snapshot.Entity{head(c.before[0], 1.7), door(c.before[1])}
			}
			return []snapshot.Entity{head(c.after[0], 1.7), door(c.after[1])}
		})
		j.CoverGrace = &c.grace
		t.Run(c.name, func(t *testing.T) {
			v := expect(t, j, shotAt(0, 100, 100, 0), c.want, NotClamped)
			if (v.Denial == DenyCover) != (c.want == Denied) {
				t.Errorf("got %+v", v)
			}
		})
	}
}

func TestSenselessShotsAreRefused(t *testing.T) {
	j := judgeAt(t, 100, running(0))
	for text, spoil := range map[string]func(*Shot){
		"origin":       func(s *Shot) { s.Origin.X = math.NaN() },
		"no direction": func(s *Shot) { s.Dirs = nil },
		"is zero":      func(s *Shot) { s.Dirs[0].Z = 0 },
		"fraction":     func(s *Shot) { s.View.Frac = -1 },
		"is before":    func(s *Shot) { s.View.To = 1 },
		"latency":      func(s *Shot) { s.Latency = -1 },
	} {
		s := shotAt(0, 100, 100, 0)
		spoil(s)
		if err := j.Judge(s, &Verdict{}); err == nil || !strings.Contains(err.Error(), text) {
			t.Errorf("got %v, want %q in it", err, text)
		}
	}
}

func TestAShotPassesThroughItsOwnTeam(t *testing.T) {
	j := judgeAt(t, 100, func(float64) []snapshot.Entity {
		friend, foe := head(0, 1.7), head(0, 1.7)
		friend.Team = 1
		foe.Team = 2
		foe.ID = 2
		foe.Pos.Z = -20
		return []snapshot.Entity{friend, foe}
	})
	for team, target := range []world.ID{1, 2, 1} {
		s := shotAt(0, 100, 100, 0)
		s.Team = team
		if expect(t, j, s, Hit, NotClamped).Impacts[0].Target != target {
			t.Errorf("a shot of team %d did not hit %d", team, target)
		}
	}
}

func TestARayThatStartsInsideTwoEntitiesStrikesTheLowerID(t *testing.T) {
	// The arm widens its owner's bounds, so that the ray enters those first.
	arm := world.Hitbox{Name: "arm", Center: world.Vec3{X: 1, Z: 1}, Radius: 0.1}
	for _, withArm := range []world.ID{1, 2} {
		j := judgeAt(t, 100, func(float64) []snapshot.Entity {
			both := []snapshot.Entity{head(0, 1.7), head(0, 1.7)}
			both[1].ID = 2
			both[withArm-1].Hitboxes = append(both[withArm-1].Hitboxes, arm)
			return both
		})
		s := shotAt(0, 100, 100, 0)
		s.Origin.Z = -10
		for revision, want := range map[world.Revision]world.ID{0: 1, 1: withArm} {
			j.Revision = revision
			if got := expect(t, j, s, Hit, NotClamped).Impacts[0].Target; got != want {
				t.Errorf("revision %d, with an arm on entity %d: struck %d, want %d", revision, withArm, got, want)
			}
		}
	}
}
