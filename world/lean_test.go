package world

import (
	"math/rand/v2"
	"testing"
	"time"
)

func agileGame(t *testing.T, rate Rate, build func(*builder)) *Game {
	t.Helper()
	m := DefaultMovement()
	m.SprintSpeed = 9
	m.LeanDistance = 0.5
	m.LeanTime = 200 * time.Millisecond
	return must(NewGame(flatGame(t, rate, build).Map(), Rules{Movement: m}, rate))
}

func TestSprinting(t *testing.T) {
	for keys, want := range map[Keys]float64{
		Forward | Sprint: 9, Forward | Left | Sprint: 9, Forward: 6, Back | Sprint: 6, Left | Sprint: 6,
		Forward | Sprint | Sights: 6, Forward | Sprint | LeanLeft: 6, Forward | Sprint | Crouch: 3,
	} {
		p := standingAt(Vec3{})
		hold(agileGame(t, 60, func(*builder) {}), p, keys, 1)
		near(t, "the speed", p.Vel.Len(), want, 0.01)
	}
}

func TestSprintingAndLeaningAreOffByDefault(t *testing.T) {
	g := flatGame(t, 60, func(*builder) {})
	p, q := standingAt(Vec3{}), standingAt(Vec3{})
	hold(g, p, Forward, 1)
	hold(g, q, Forward|Sprint, 0.5)
	hold(g, q, Forward|LeanRight, 0.5)
	if *p != *q {
		t.Errorf("got %+v, want %+v", q, p)
	}
}

func TestALeanMovesTheEyeAndTheHeadTogether(t *testing.T) {
	for _, rate := range everyRate {
		for _, stance := range []Keys{0, Crouch} {
			g, p := agileGame(t, rate, func(*builder) {}), standingAt(Vec3{})
			hold(g, p, stance|LeanLeft, 0.1)
			near(t, "half of a lean", p.Lean, -0.25, 0.03)
			hold(g, p, stance|LeanLeft, 0.2)
			near(t, "the eye", g.eye(p).X, -0.5, 0)
			pose := Humanoid().Pose(nil, 0, p.Crouch)
			Humanoid().Lean(pose, p.Crouch, p.Lean)
			near(t, "the head", pose[0].Center.X, -0.5, 0)
			near(t, "the left foot", pose[13].A.X, -0.08, 0)
			hold(g, p, stance, 0.25)
			near(t, "the lean after release", p.Lean, 0, 0)
		}
	}
}

func TestALeanNeverTakesAHitboxThroughAWall(t *testing.T) {
	g := agileGame(t, 60, func(b *builder) { b.quad(Vec3{1, 0, -9}, Vec3{1, 0, 9}, Vec3{1, 9, 9}, Vec3{1, 9, -9}) })
	around := &Surroundings{Solids: []Solid{boxSolid(200, Vec3{-1.5, 4, 0}, Vec3{0.5, 4, 20})}}
	r := rand.New(rand.NewPCG(1, 2))
	p := standingAt(Vec3{})
	var in Input
	furthest := 0.0
	for i := range 20_000 {
		if i%15 == 0 {
			in.Held = Keys(r.Uint32()) & (Forward | Back | Left | Right | Crouch | LeanLeft | LeanRight)
			p.Pos.Z = 0
		}
		in.Aim = AimAt(7*r.Float64(), 3*r.Float64()-1.5)
		g.StepAmong(p, in, around)
		yaw, pitch := p.Aim.Angles()
		pose := Humanoid().Pose(nil, pitch, p.Crouch)
		Humanoid().Lean(pose, p.Crouch, p.Lean)
		for _, h := range pose {
			for _, point := range []Vec3{h.Center, h.A, h.B} {
				x := p.Pos.X + yawed(yaw).Rotate(point).X
				furthest = max(furthest, x+h.Radius, h.Radius-x, g.eye(p).X, -g.eye(p).X)
			}
		}
	}
	near(t, "the furthest that anything reached towards a wall at 1 m", furthest, 0.98, 0.02)
}
