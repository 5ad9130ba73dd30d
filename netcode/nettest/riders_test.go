package nettest

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// boxFaces returns a box that faces outwards.
func boxFaces(lo, hi world.Vec3) (ts []world.Triangle) {
	corner := func(n int) world.Vec3 {
		e := [2]world.Vec3{lo, hi}
		return vec(e[n&1].X, e[n>>1&1].Y, e[n>>2].Z)
	}
	for _, s := range [...][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		p, q, r, u := corner(s[0]), corner(s[1]), corner(s[2]), corner(s[3])
		ts = append(ts, world.Triangle{A: p, B: q, C: r}, world.Triangle{A: p, B: r, C: u})
	}
	return ts
}

// slab has its origin in the middle of its top.
func slab(half, thick float64) *world.Collider {
	return must(world.NewCollider(boxFaces(vec(-half, -thick, -half), vec(half, 0, half)), nil))
}

// onPlain returns a level with a wide floor.
func onPlain(extra []world.Triangle, movers []world.Mover, spawns ...world.Vec3) server.Config {
	l := world.Level{Triangles: append(boxFaces(vec(-300, -1, -300), vec(300, 0, 300)), extra...), Movers: movers}
	for _, s := range spawns {
		l.Spawns = append(l.Spawns, world.Spawn{Pos: s})
	}
	return server.Config{Map: must(world.NewMap(l))}
}

// goesOnce waits for 4 s, and then goes from one place to another at a speed.
func goesOnce(c *world.Collider, from, to world.Vec3, speed float64) world.Mover {
	d := time.Duration(to.Sub(from).Len() / speed * float64(time.Second))
	return world.Mover{Class: "m", Collider: c, Cycle: world.CycleLoop, Path: []world.Keyframe{
		{Pos: from}, {Time: 4 * time.Second, Pos: from}, {Time: 4*time.Second + d, Pos: to}, {Time: time.Hour, Pos: to}}}
}

// spawningAt adds a game type that spawns players at places, in the order of their IDs.
func spawningAt(c server.Config, kinds []world.ObjectKind, hooks logic.Hooks, places ...world.Vec3) server.Config {
	hooks.Spawn = func(_ *logic.Match, id world.ID) (world.Spawn, bool) { return world.Spawn{Pos: places[id-1]}, true }
	c.GameTypes = []logic.GameType{{Name: "r", Objects: kinds, New: func() logic.Hooks { return hooks }}}
	return c
}

// seenAt returns where a player draws another, or the origin.
func seenAt(p *Player, id world.ID) world.Vec3 {
	for _, e := range p.Picture() {
		if e.ID == id {
			return e.Pos
		}
	}
	return world.Vec3{}
}

func TestARiderWhoStepsOffIsNeverShownInsideTheLanding(t *testing.T) {
	// A lift goes down at 6.25 m/s (Quake's 200 units), past a solid landing whose top is at y = 10.
	landing := boxFaces(vec(2, 0, -20), vec(20, 10, 20))
	c := onPlain(landing, []world.Mover{goesOnce(slab(2, 0.3), vec(0, 14, 0), vec(0, 0.3, 0), 6.25)}, vec(10, 10, 0))
	c = spawningAt(c, nil, logic.Hooks{}, vec(1.5, 14.1, 0), vec(12, 10, 0))
	c.Rules.Health = 10000
	n := must(New(c))
	rider, w := enter(t, n, at(250*ms)), enter(t, n, at(20*ms))
	n.RunUntil(9*time.Second, func() bool { return rider.Self().Grounded && rider.Self().Pos.Y < 11.5 })
	var deepest float64
	var sunk time.Duration
	w.OnFrame = func(time.Time) {
		if p := seenAt(w, rider.ID()); p.X > 2.4 {
			deepest = max(deepest, 10-p.Y)
			if p.Y < 9.9 {
				sunk += w.FrameTime
			}
		}
	}
	runTowards(rider, vec(9, 0, 0))
	n.Run(1200 * ms)
	rider.Release(world.Forward)
	n.Run(2 * time.Second)
	if deepest > 0.1 {
		t.Errorf("the rider stands on the landing, and is drawn and judged up to %.2f m inside it, for %v", deepest, sunk)
	}
}

func TestARiderWhoIsScrapedOffIsNeverShownBeyondTheWall(t *testing.T) {
	// A train at 9.4 m/s (300 units) passes under a wall, which scrapes its rider off.
	wall := boxFaces(vec(15, 0.6, -20), vec(15.3, 5, 20))
	c := onPlain(wall, []world.Mover{goesOnce(slab(3, 0.3), vec(0, 0.4, 0), vec(60, 0.4, 0), 9.4)}, vec(0, 0, 9))
	c = spawningAt(c, nil, logic.Hooks{}, vec(2, 0.5, 0), vec(10, 0, 9))
	n := must(New(c))
	rider, w := enter(t, n, at(250*ms)), enter(t, n, at(20*ms))
	var far float64
	var beyond time.Duration
	w.OnFrame = func(time.Time) {
		p := seenAt(w, rider.ID())
		far = max(far, p.X)
		if p.X > 15.3 {
			beyond += w.FrameTime
		}
	}
	n.Run(9 * time.Second)
	if far > 15 {
		t.Errorf("the rider is at x=%.2f before a wall at 15, and was drawn and judged at up to x=%.2f, beyond it for %v", rider.Self().Pos.X, far, beyond)
	}
}

func TestAPushOnATrainKeepsTheTrainsSpeed(t *testing.T) {
	for _, push := range []world.Vec3{{}, {Z: 0.1}, {Y: 3}} {
		c := onPlain(nil, []world.Mover{goesOnce(slab(8, 0.3), vec(0, 1, 0), vec(100, 1, 0), 9.4)}, vec(0, 0, 19))
		done := false
		n := must(New(spawningAt(c, nil, logic.Hooks{Tick: func(m *logic.Match) {
			if m.Time() > 5*time.Second && !done && push != (world.Vec3{}) {
				done = true
				m.Push(1, push)
			}
		}}, vec(0, 1.1, 0))))
		p := enter(t, n, at(60*ms))
		n.Run(8 * time.Second)
		if slip := p.Self().Pos.X - objectOf(p, door).Pos.X; math.Abs(slip) > 0.3 {
			t.Errorf("a push of %v moved the rider %.2f m along the train", push, slip)
		}
	}
}

func TestAPlayerInALiftsPitGetsOut(t *testing.T) {
	// A thin lift in a pit 3 m deep. The player drops into the pit while the lift is up.
	var pit []world.Triangle
	for _, b := range [][2]world.Vec3{{vec(-9, 0, -9), vec(-1.5, 3, 9)}, {vec(1.5, 0, -9), vec(9, 3, 9)}, {vec(-1.5, 0, -9), vec(1.5, 3, -1.5)}, {vec(-1.5, 0, 1.5), vec(1.5, 3, 9)}} {
		pit = append(pit, boxFaces(b[0], b[1])...)
	}
	lift := world.Mover{Class: "func_plat", Collider: slab(1.5, 0.25), Wait: time.Second, Regions: []world.Bounds{{Min: vec(3, 3, -1), Max: vec(5, 4, 1)}},
		Path: []world.Keyframe{{Pos: vec(0, 0.25, 0)}, {Time: time.Second, Pos: vec(0, 6, 0)}}}
	n := must(New(onPlain(pit, []world.Mover{lift}, vec(4, 3, 0))))
	p := enter(t, n, at(60*ms))
	n.Run(2 * time.Second)
	walkTo(t, n, p, vec(0.3, 0, 0))
	lowest := 9.0
	p.OnFrame = func(time.Time) { lowest = min(lowest, objectOf(p, door).Pos.Y) }
	n.Run(30 * time.Second)
	if p.Self().Pos.Y < 0.2 || lowest > 1 {
		t.Errorf("after 30 s the player is still under the lift, at %v, and it never came lower than %.2f", p.Self().Pos, lowest)
	}
}

func TestACrowdInACorridorComesApart(t *testing.T) {
	walls := slices.Concat(boxFaces(vec(-50, 0, 0.6), vec(50, 4, 1)), boxFaces(vec(-50, 0, -1), vec(50, 4, -0.6)), boxFaces(vec(-1, 0, -1), vec(-0.9, 4, 1)))
	for seed := range uint64(6) {
		c := onPlain(walls, nil, vec(0, 0, 0))
		c.Rules.PlayerCollision = world.CollideAll
		c.Seed = seed + 1
		n := must(New(c))
		for i := range 3 + int(seed)/2 {
			enter(t, n, at(time.Duration(20+(i+int(seed))%6*50)*ms))
		}
		n.Run(15 * time.Second)
		var xs []string
		bad := false
		for i, p := range n.Players() {
			xs = append(xs, fmt.Sprintf("%.2f,%.2f", p.Self().Pos.X, p.Self().Pos.Z))
			for _, q := range n.Players()[:i] {
				bad = bad || p.Self().Pos.Sub(q.Self().Pos).Len() < 0.7
			}
		}
		if bad {
			t.Errorf("seed %d: 15 s after spawning in one place they still overlap: %v", seed, xs)
		}
	}
}

func TestARiderWhoReconnectsStartsFromASpawnPoint(t *testing.T) {
	c := onPlain(nil, []world.Mover{goesOnce(slab(6, 30), vec(0, 0.3, 0), vec(0, 20, 0), 3)}, vec(7, 0, 0))
	c.Timeout = time.Second
	n := must(New(c))
	p := enter(t, n, at(60*ms))
	n.Run(time.Second)
	walkTo(t, n, p, vec(-3, 0, 0))
	n.Run(2400 * ms)
	from := p.Self().Pos
	p.Cut = CutAll
	n.Run(6 * time.Second)
	p.Cut = 0
	n.Run(8 * time.Second)
	if from.Y < 1 || p.Self().Pos.Sub(vec(7, 0, 0)).Len() > 0.1 {
		t.Errorf("the rider dropped out at %v, and came back at %v", from, p.Self().Pos)
	}
}

func TestAClientMovedPlayerMayKeepATrainsSpeed(t *testing.T) {
	c := onPlain(nil, []world.Mover{goesOnce(slab(2, 0.3), vec(0, 12, 0), vec(100, 12, 0), 12.5)}, vec(0, 0, 19))
	c.Sync = server.SyncClientMoved
	n := must(New(spawningAt(c, nil, logic.Hooks{}, vec(0, 12.01, 0))))
	p := enter(t, n, client.Options{Sync: client.SyncClientMoved, Link: simnet.Link{RTT: 60 * ms}})
	n.Run(time.Second)
	// The game's controller is the reference one, once a tick.
	p.FrameTime, p.Punctual = time.Second/64, false
	body, before := p.Self(), p.Stats().Corrections
	var in world.Input
	p.OnFrame = func(time.Time) {
		o := objectOf(p, door)
		if o.Pos.X > 10 {
			in.Held = world.Forward
		}
		p.Game().StepAmong(&body, in, &world.Surroundings{Solids: []world.Solid{o.AsSolid()}})
		p.Move(body.Pos, 0)
	}
	n.RunUntil(5*time.Second, func() bool { return in.Held != 0 })
	riding := p.Stats().Corrections - before
	n.RunUntil(5*time.Second, func() bool { return body.Pos.Y < 0.1 })
	n.Run(200 * ms)
	if extra := p.Stats().Corrections - before; extra > 0 {
		t.Errorf("an honest controller was pulled back %d times (%d while riding)", extra, riding)
	}
}

func TestTheLeavesOfAToggleStayInStep(t *testing.T) {
	leaf := func(x float64, d time.Duration) world.Mover {
		return world.Mover{Class: "door", Collider: slab(0.5, 2), Cycle: world.CycleToggle, Group: 1,
			Path: []world.Keyframe{{Pos: vec(x, 2, 9)}, {Time: d, Pos: vec(x, 4, 9)}}}
	}
	c := onPlain(nil, []world.Mover{leaf(0, 500*ms), leaf(1, time.Second)}, vec(0, 0, 0))
	n := must(New(spawningAt(c, nil, logic.Hooks{Tick: func(m *logic.Match) {
		if m.Time() == time.Second || m.Time() == 1750*ms || m.Time() == 5*time.Second {
			must(0, m.TriggerMover(world.MoverID(0)))
		}
	}}, vec(0, 0, 0))))
	p := enter(t, n, at(20*ms))
	n.Run(8 * time.Second)
	if a, b := objectOf(p, door).Pos.Y, objectOf(p, lift).Pos.Y; a != b {
		t.Errorf("the leaves of one door rest at %g and %g", a, b)
	}
}

func TestUseStartsAtALeaningEye(t *testing.T) {
	kinds := []world.ObjectKind{{Name: "button", Usable: true, Hitboxes: []world.Hitbox{{Name: "b", Radius: 0.15}}}}
	uses := 0
	c := onPlain(nil, nil, vec(0, 0, 0))
	c.Rules.Movement = world.DefaultMovement()
	c.Rules.Movement.LeanDistance = 0.4
	eyeY := c.Rules.Movement.Height - c.Rules.Movement.EyeDrop
	n := must(New(spawningAt(c, kinds, logic.Hooks{
		Start: func(m *logic.Match) { must(m.AddObject("button", vec(0.4, eyeY, -1.2), 0)) },
		Use:   func(*logic.Match, world.ID, world.ID) { uses++ },
	}, vec(0, 0, 0))))
	p := enter(t, n, at(20*ms))
	p.Look(0, 0)
	p.Press(world.LeanRight)
	n.Run(time.Second)
	p.Press(world.Use)
	n.Run(time.Second)
	eye, _ := p.Camera()
	if uses == 0 {
		t.Errorf("the eye is at %v, dead on the button, and Use was not called", eye)
	}
}

func TestALiftMayGoFarBelowTheFixedLevel(t *testing.T) {
	l := world.Level{Triangles: boxFaces(vec(5, -1, -5), vec(15, 0, 5)), Spawns: []world.Spawn{{Pos: vec(9, 0, 0)}},
		Movers: []world.Mover{goesOnce(slab(2, 0.3), vec(0, 0, 0), vec(0, -15, 0), 3)}}
	n := must(New(spawningAt(server.Config{Map: must(world.NewMap(l))}, nil, logic.Hooks{}, vec(0, 0.1, 0))))
	p := enter(t, n, at(60*ms))
	if n.RunUntil(10*time.Second, func() bool { return p.Self().Pos.Y < -1 && p.Self().Health <= 0 }) {
		t.Errorf("the rider died of a fall while standing on the lift, at %v", p.Self().Pos)
	}
}
