package logic_test

import (
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// solidKinds are added to the sandbox's by a config that has movers.
var solidKinds = []world.ObjectKind{
	{Name: "deck", Solid: true, Touchable: true, Hitboxes: []world.Hitbox{{Shape: world.Box, Half: world.Vec3{X: 3, Y: 0.1, Z: 3}}}},
	{Name: "barricade", Solid: true, Shootable: true, Usable: true, Health: 30, Hitboxes: []world.Hitbox{
		{Shape: world.Box, Center: world.Vec3{Y: 1}, Half: world.Vec3{X: 1, Y: 1, Z: 0.05}},
	}},
}

// shutter is a wall of 40 m that game logic can lift. It stands across z = -15, from x = 30 to 70.
func shutter() world.Mover {
	a, b, c, d := world.Vec3{X: -20, Y: -10}, world.Vec3{X: 20, Y: -10}, world.Vec3{X: 20, Y: 10}, world.Vec3{X: -20, Y: 10}
	shut := world.Vec3{X: 50, Y: 5, Z: -15}
	return world.Mover{
		Class: "shutter", Cycle: world.CycleOnce, Collider: must(world.NewCollider([]world.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}}, nil)),
		Path: []world.Keyframe{{Pos: shut}, {Time: 2 * time.Second, Pos: shut.Add(world.Vec3{Y: 9})}},
	}
}

var withSolids = server.Config{Movers: true}

func TestABarricadeBlocksUntilItIsShotDown(t *testing.T) {
	var used []world.ID
	g := newGame(t, withSolids, logic.Hooks{Use: func(_ *logic.Match, _, object world.ID) { used = append(used, object) }})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	barricade := g.add("barricade", world.Vec3{Z: -3})
	g.add("button", world.Vec3{Z: -3.7})
	ada.Press(world.Forward)
	g.Run(time.Second)
	if z := ada.Self().Pos.Z; math.Abs(z+2.55) > 0.005 {
		t.Errorf("the player stopped at z = %g", z)
	}
	tap(ada, world.Use)
	equal(t, "the impact", g.shoot(ada).Impacts[0], client.Impact{Result: hitreg.Hit, Target: barricade, Hitbox: "barricade", Damage: 16})
	if len(used) != 1 || used[0] != barricade {
		t.Errorf("the player used %v, and not only what is in front", used)
	}
	g.shoot(ada)
	if z := ada.Self().Pos.Z; z > -3.5 {
		t.Errorf("with the barricade gone, the player is at z = %g", z)
	}
	if text := shotsIn(g.recordings()[0])[0].Explain(); !strings.Contains(text, `It hit "barricade", 0.4 m away`) {
		t.Errorf("the explanation is:\n%s", text)
	}
}

func TestGameLogicMovesAndTurnsADeckWithItsRider(t *testing.T) {
	var deck world.ID
	var began time.Duration
	var touches int
	var worst float64
	g := newGame(t, withSolids, logic.Hooks{
		Touch: func(*logic.Match, world.ID, world.ID) { touches++ },
		Tick: func(m *logic.Match) {
			if began == 0 {
				return
			}
			share := min((m.Time()-began).Seconds()/2, 1)
			check(t, m.MoveObject(deck, world.Vec3{Y: 1 + 4*share, Z: -6 * share}))
			check(t, m.TurnObject(deck, world.AimAt(share*math.Pi/2, 0).Rotation()))
			o, _ := m.Object(deck)
			for p := range m.Players() {
				worst = max(worst, p.Pos.Sub(o.Pos.Add(o.Rot.Rotate(world.Vec3{X: 2, Y: 0.1}))).Len())
			}
		},
	})
	deck = g.add("deck", world.Vec3{Y: 1})
	ada := g.joinAt(world.Vec3{X: 2, Y: 1.1}, client.Options{})
	corrections := ada.Stats().Corrections
	touches = 0
	g.do(func(m *logic.Match) { began = m.Time() })
	g.Run(2500 * ms)
	if off := ada.Self().Pos.Sub(world.Vec3{Y: 5.1, Z: -8}).Len(); off > 0.02 || ada.Stats().Corrections != corrections || touches < 170 {
		t.Errorf("the rider ended %.3f m from their spot, after %d corrections and %d touches", off, ada.Stats().Corrections-corrections, touches)
	}
	// The deck moves 9 cm in a tick, and a rider is brought up to it at the tick's end.
	if worst > 0.1 {
		t.Errorf("game logic saw the rider up to %.3f m from their spot", worst)
	}
	g.recordings()
}

func TestGameLogicTriggersAMoverButCannotChangeIt(t *testing.T) {
	over := false
	g := newGame(t, withSolids, logic.Hooks{Over: func(*logic.Match) (logic.Outcome, bool) {
		defer func() { over = false }()
		return logic.Outcome{}, over
	}})
	ada := g.joinAt(world.Vec3{}, client.Options{})
	id := world.MoverID(0)
	crate := g.add("crate", ahead)
	g.do(func(m *logic.Match) {
		for want, err := range map[string]error{
			"MoveObject: object 129 is one of the level's movers": m.MoveObject(id, ahead),
			"RemoveObject: object 129 is one":                     m.RemoveObject(id),
			"is not the ID of a mover; the level has 1":           m.TriggerMover(crate),
			`the kind "crate" is not solid`:                       m.TurnObject(crate, world.Quat{}),
		} {
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got %v, want %q", err, want)
			}
		}
		for o := range m.Objects() {
			equal(t, "the game's only object", o.ID, crate)
		}
		check(t, m.TriggerMover(id))
	})
	g.Run(2 * time.Second)
	equal(t, "the open shutter's height", ada.Objects()[0].Pos.Y, 14)
	over = true
	g.Run(time.Second)
	if objects := ada.Objects(); len(objects) != 1 || objects[0].Pos.Y != 5 {
		t.Errorf("the next match has %+v", objects)
	}
	g.recordings()
}

func TestAShutMoverHidesAnEnemyUntilItOpens(t *testing.T) {
	c := withSolids
	c.RelevanceSight = true
	g := newGame(t, c, logic.Hooks{})
	ada, bob := g.joinAt(world.Vec3{X: 50, Z: -2}, client.Options{}), g.joinAt(world.Vec3{X: 50, Z: -25}, client.Options{})
	g.Run(time.Second)
	equal(t, "whether the enemy is sent", sees(ada, bob.ID()), false)
	ada.OnFrame = func(time.Time) {
		if bottom := ada.Objects()[0].Pos.Y - 10; bottom > 0 && !sees(ada, bob.ID()) {
			t.Fatalf("the shutter is %.2f m up, and the enemy is not drawn", bottom)
		}
	}
	g.do(func(m *logic.Match) { check(t, m.TriggerMover(world.MoverID(0))) })
	g.Run(2 * time.Second)
}

func TestARiderIsSentBeforeTheirPlatformBringsThemIntoSight(t *testing.T) {
	c := withSolids
	c.RelevanceSight = true
	var deck world.ID
	x := 0.0
	moving := false
	g := newGame(t, c, logic.Hooks{Tick: func(m *logic.Match) {
		if moving {
			x++ // 60 m/s
			check(t, m.MoveObject(deck, world.Vec3{X: x, Y: 1, Z: -40}))
		}
	}})
	deck = g.add("deck", world.Vec3{Y: 1, Z: -40})
	ada, bob := g.joinAt(world.Vec3{X: 190, Z: -10}, client.Options{}), g.joinAt(world.Vec3{Y: 1.1, Z: -40}, client.Options{})
	framesInSight := 0
	ada.OnFrame = func(time.Time) {
		eye, _ := ada.Camera()
		if !ada.Game().Map().Unobstructed(eye, ada.Objects()[1].Pos.Add(world.Vec3{Y: 1.8})) {
			return
		}
		framesInSight++
		if !sees(ada, bob.ID()) {
			t.Fatal("the rider is in sight, and is not drawn")
		}
	}
	moving = true
	g.Run(4500 * ms)
	if framesInSight == 0 || bob.Self().Ride.Platform != deck {
		t.Errorf("the rider was in sight for %d frames, and is at %v", framesInSight, bob.Self().Pos)
	}
}
