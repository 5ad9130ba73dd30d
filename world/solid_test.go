package world

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func boxSolid(id ID, pos, half Vec3) Solid {
	return Solid{ID: id, Pos: pos, Collider: must(NewCollider(boxTriangles(Bounds{half.Scale(-1), half}), nil))}
}

func yawed(angle float64) Quat { return Quat{Y: math.Sin(angle / 2), W: math.Cos(angle / 2)} }

// among holds keys for some seconds, facing -Z. Before each step, move is given the time.
func among(g *Game, p *Player, keys Keys, seconds float64, around *Surroundings, move func(t float64)) {
	in := Input{Held: keys, Pressed: keys}
	for i := range int(math.Round(seconds * float64(g.rate))) {
		if move != nil {
			move(float64(i+1) * g.dt)
		}
		g.StepAmong(p, in, around)
		in.Pressed = 0
	}
}

func TestASolidAtRestIsLikeTheMap(t *testing.T) {
	box := Bounds{Vec3{-1, 0, -3}, Vec3{1, 0.25, -2}}
	wall := Bounds{Vec3{-3, 0, -6}, Vec3{3, 2, -5}}
	built := flatGame(t, 60, func(b *builder) {
		b.level.Triangles = append(append(b.level.Triangles, boxTriangles(box)...), boxTriangles(wall)...)
	})
	open := flatGame(t, 60, func(*builder) {})
	around := &Surroundings{}
	for i, b := range []Bounds{box, wall} {
		around.Solids = append(around.Solids, boxSolid(ID(200+i), b.centre(), b.Max.Sub(b.centre())))
	}
	r := rand.New(rand.NewPCG(1, 2))
	for range 50 {
		p, q := standingAt(Vec3{}), standingAt(Vec3{})
		aim := AimAt(r.Float64()-0.5, 0)
		for range 100 {
			in := Input{Held: Forward, Aim: aim}
			if r.IntN(40) == 0 {
				in.Pressed = Jump
			}
			built.Step(p, in)
			open.StepAmong(q, in, around)
		}
		if p.Pos.Sub(q.Pos).Len() > 0.005 {
			t.Fatalf("among solids the player ended at %v, and in the same map at %v", q.Pos, p.Pos)
		}
	}
}

func TestAPlatformCarriesItsRider(t *testing.T) {
	for _, rate := range everyRate {
		for _, vel := range []Vec3{{Y: 3}, {Y: -3}, {X: 5}, {X: -4, Y: 9, Z: 2}, {Y: -12}} {
			g := flatGame(t, rate, func(*builder) {})
			start := Vec3{Y: 29.75}
			around := &Surroundings{Solids: []Solid{boxSolid(200, start, Vec3{2, 0.25, 2})}}
			platform := &around.Solids[0]
			p := standingAt(Vec3{1, 30, 1})
			among(g, p, 0, 0.1, around, nil)
			among(g, p, 0, 2, around, func(time float64) { platform.Pos = start.Add(vel.Scale(time)) })
			if off := p.Pos.Sub(platform.Pos).Sub(Vec3{1, 0.25, 1}).Len(); off > 0.002 || !p.Grounded || p.Ride.Platform != 200 {
				t.Errorf("at %d Hz and %v m/s the rider is %.3f m from their spot: %+v", rate, vel, off, p)
			}
		}
	}
}

func TestATurningPlatformCarriesItsRiderRound(t *testing.T) {
	g := flatGame(t, 60, func(*builder) {})
	around := &Surroundings{Solids: []Solid{boxSolid(200, Vec3{Y: 1}, Vec3{4, 0.25, 4})}}
	p := standingAt(Vec3{3, 1.25, 0})
	among(g, p, 0, 0.1, around, nil)
	among(g, p, 0, 5, around, func(time float64) { around.Solids[0].Rot = yawed(time * math.Pi / 2) })
	near(t, "the distance from a quarter turn on", p.Pos.Sub(Vec3{0, 1.25, -3}).Len(), 0, 0.02)
}

func TestAJumpOnATrainLandsWhereItBegan(t *testing.T) {
	g := flatGame(t, 60, func(*builder) {})
	around := &Surroundings{Solids: []Solid{boxSolid(200, Vec3{Y: 1}, Vec3{1, 0.25, 1})}}
	train := &around.Solids[0]
	train.Vel = Vec3{X: 8, Y: 2}
	p := standingAt(Vec3{Y: 1.25})
	among(g, p, 0, 0.1, around, nil)
	highest := 0.0
	among(g, p, Jump, 1.5, around, func(time float64) {
		highest = max(highest, p.Pos.Y-train.Pos.Y-0.25)
		train.Pos = train.Vel.Scale(time).raised(1)
		if p.Ride.Platform != 200 {
			t.Fatalf("after %.2f s the jumper no longer belongs to the train", time)
		}
	})
	near(t, "the height of the jump", highest, 1.2, 0.05)
	near(t, "the drift", p.Pos.X-train.Pos.X, 0, 0.15)
	if !p.Grounded || p.Vel != (Vec3{}) {
		t.Errorf("the jumper ended as %+v", p.Body)
	}
}

func TestAWallScrapesARiderOff(t *testing.T) {
	g := flatGame(t, 60, func(b *builder) {
		b.level.Triangles = append(b.level.Triangles, boxTriangles(Bounds{Vec3{3, 1.3, -5}, Vec3{3.02, 5, 5}})...)
	})
	around := &Surroundings{Solids: []Solid{boxSolid(200, Vec3{Y: 1}, Vec3{1, 0.25, 1})}}
	p := standingAt(Vec3{Y: 1.25})
	among(g, p, 0, 3, around, func(time float64) { around.Solids[0].Pos.X = 4 * time })
	if p.Pos.X > 2.61 || p.Pos.Y != 0 || p.Ride != (Ride{}) {
		t.Errorf("the rider ended at %v, on %d", p.Pos, p.Ride.Platform)
	}
}

func TestAPlatformThatHasJumpedAwayCarriesNobody(t *testing.T) {
	g := flatGame(t, 60, func(*builder) {})
	around := &Surroundings{Solids: []Solid{boxSolid(200, Vec3{Y: 1}, Vec3{1, 0.25, 1})}}
	p := standingAt(Vec3{Y: 1.25})
	among(g, p, 0, 0.1, around, nil)
	around.Solids[0].Pos.X = 3.5
	among(g, p, 0, 1, around, nil)
	if p.Pos != (Vec3{}) {
		t.Errorf("the player ended at %v", p.Pos)
	}
}

// doorway is a wall 1 m thick along z = 0, with a gap from x = -1 to 1 that is 2.5 m high. Behind each side is a thin wall.
func doorway(b *builder) {
	for _, wall := range []Bounds{
		{Vec3{-9, 0, -0.5}, Vec3{-1, 4, 0.5}}, {Vec3{1, 0, -0.5}, Vec3{9, 4, 0.5}}, {Vec3{-1, 2.5, -0.5}, Vec3{1, 4, 0.5}},
	} {
		b.level.Triangles = append(b.level.Triangles, boxTriangles(wall)...)
	}
}

func TestADoorThatClosesOnAPlayerPushesThemOutAndNeverIntoAWall(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for trial := range 600 {
		g := flatGame(t, everyRate[trial%len(everyRate)], doorway)
		shut := Vec3{Y: 1.25}
		opening := []Vec3{{X: 2}, {X: -2}, {Y: 2.5}, {Y: -2.5}}[r.IntN(4)]
		thickness := []float64{0.02, 0.12, 0.5}[r.IntN(3)]
		around := &Surroundings{Solids: []Solid{boxSolid(200, shut.Add(opening), Vec3{1, 1.25, thickness})}}
		door := &around.Solids[0]
		p := standingAt(Vec3{1.2*r.Float64() - 0.6, 0, 1.2*r.Float64() - 0.6}.snapped(PositionSteps))
		start := p.Pos
		takes := []float64{0.01, 0.2, 1}[r.IntN(3)]
		keys := []Keys{0, Left, Right, Crouch, Jump}[r.IntN(5)]
		among(g, p, keys, 1.5, around, func(time float64) {
			before := p.Pos
			door.Pos = shut.Add(opening.Scale(max(1-time/takes, 0)))
			if before.Y < -0.005 || math.Abs(before.X) > 0.605 && math.Abs(before.Z) < 0.5 {
				t.Fatalf("trial %d: from %v the player got into the map at %v", trial, start, before)
			}
		})
		if g.Touches(&p.Body, door, 0) {
			t.Fatalf("trial %d: from %v the player is stuck at %v in a door that came from %v", trial, start, p.Pos, opening)
		}
	}
}

func TestAShutDoorCannotBePassed(t *testing.T) {
	g := flatGame(t, 20, doorway)
	around := &Surroundings{Solids: []Solid{boxSolid(200, Vec3{Y: 1.25}, Vec3{1, 1.25, 0.01})}}
	p := standingAt(Vec3{Z: 5})
	p.Launch(Vec3{Z: -100})
	among(g, p, Forward|Jump, 2, around, nil)
	near(t, "where the player stopped", p.Pos.Z, 0.41, 0.005)
	if g.PassableAmong(p.Body, Body{Pos: Vec3{Z: -1}}, around) || !g.Passable(p.Body, Body{Pos: Vec3{Z: -1}}) {
		t.Error("the door must stop a client-moved player too")
	}
}

func TestAClientMovedPlayerMayLeaveALiftThatHasComeDownOnThem(t *testing.T) {
	g := must(NewGame(nil, Rules{}, 0))
	from := Body{Pos: Vec3{X: -8, Z: 5}, Crouch: 1}
	for _, c := range []struct {
		name  string
		solid Solid
		want  bool
	}{
		{"a lift at the eye", boxSolid(200, Vec3{-8, 1.05, 4}, Vec3{1, 0.125, 2}), true},
		{"a door that they touch", boxSolid(200, Vec3{-8, 1, 5.31}, Vec3{1, 1, 0.1}), false},
	} {
		if got := g.PassableAmong(from, Body{Pos: Vec3{X: -8, Z: 6.5}, Crouch: 1}, &Surroundings{Solids: []Solid{c.solid}}); got != c.want {
			t.Errorf("past %s, got %v", c.name, got)
		}
	}
}

func TestAPlayerWithNoWayOutOfASolidWalksOutOfIt(t *testing.T) {
	g := flatGame(t, 60, func(*builder) {})
	around := &Surroundings{Solids: []Solid{boxSolid(200, Vec3{Y: 4}, Vec3{5, 5, 5})}}
	p := standingAt(Vec3{})
	among(g, p, Forward, 2, around, nil)
	if p.Pos.Z > -5.3 {
		t.Errorf("the player is still at %v", p.Pos)
	}
}

func TestAStandingPlayerBlocksADoorway(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 6))
	for trial := range 200 {
		g := flatGame(t, everyRate[trial%len(everyRate)], doorway)
		around := &Surroundings{Neighbours: []Neighbour{{Pos: Vec3{X: 0.3*r.Float64() - 0.15}}}}
		p := standingAt(Vec3{r.Float64() - 0.5, 0, 2}.snapped(PositionSteps))
		for range 10 {
			among(g, p, Forward|Keys(r.IntN(64))&(Left|Right|Jump|Crouch), 0.3, around, nil)
			if apart := p.Pos.Sub(around.Neighbours[0].Pos).flat().Len(); p.Pos.Z < 0 || apart < 0.8 {
				t.Fatalf("trial %d: the player got to %v, %.3f m from the other", trial, p.Pos, apart)
			}
		}
	}
}

func TestPlayersInOnePlaceAreEasedApart(t *testing.T) {
	g := flatGame(t, 60, func(*builder) {})
	a, b := standingAt(Vec3{}), standingAt(Vec3{})
	// Each sees where the other was a third of a second ago.
	pastA, pastB := make([]Vec3, 20), make([]Vec3, 20)
	for i := range 240 {
		g.StepAmong(a, Input{}, &Surroundings{Neighbours: []Neighbour{{Pos: pastB[i]}}})
		g.StepAmong(b, Input{}, &Surroundings{Neighbours: []Neighbour{{Pos: pastA[i], LowerID: true}}})
		pastA, pastB = append(pastA, a.Pos), append(pastB, b.Pos)
	}
	if apart := a.Pos.Sub(b.Pos).Len(); apart < 0.8 || apart > 1.3 || a.Pos != pastA[180] || b.Pos != pastB[180] {
		t.Errorf("they ended at %v and %v", a.Pos, b.Pos)
	}
}

func TestAnOffsetKeepsARiderOnThePlatformAndThenFades(t *testing.T) {
	g := flatGame(t, 60, func(*builder) {})
	p := standingAt(Vec3{Y: 1})
	p.Ride = Ride{Platform: 200, Pos: Vec3{Y: 0.75}}
	present := boxSolid(200, Vec3{Y: 1.75}, Vec3{1, 0.25, 1})
	for range 10 {
		g.FollowPlatform(p, &present)
	}
	near(t, "the offset", p.Offset.Y, 1, 0)
	g.FollowPlatform(p, nil)
	near(t, "the offset a tick after leaving", p.Offset.Y, 0.95, 0.001)
	for range 20 {
		g.FollowPlatform(p, nil)
	}
	near(t, "the offset in the end", p.Offset.Len(), 0, 0)
}

func TestStepsAmongSolidsDoNotAllocate(t *testing.T) {
	g := flatGame(t, 60, doorway)
	around := &Surroundings{
		Solids:     []Solid{boxSolid(200, Vec3{Y: 0.1, Z: 2}, Vec3{1, 0.1, 1}), boxSolid(201, Vec3{Y: 1.25}, Vec3{1, 1.25, 0.1})},
		Neighbours: []Neighbour{{Pos: Vec3{X: 0.5, Z: 2}}},
	}
	allocations := testing.AllocsPerRun(5, func() {
		p := Player{Body: Body{Pos: Vec3{Y: 0.2, Z: 2}, Grounded: true}, Health: 1}
		for range 60 {
			around.Solids[0].Pos.X += 0.001
			g.StepAmong(&p, Input{Held: Forward}, around)
		}
	})
	if allocations != 0 {
		t.Errorf("60 steps allocate %v times", allocations)
	}
}

func TestAMeshHitboxAgreesWithTheSameBox(t *testing.T) {
	r := rand.New(rand.NewPCG(7, 8))
	point := func(size float64) Vec3 {
		return Vec3{r.Float64() - 0.5, r.Float64() - 0.5, r.Float64() - 0.5}.Scale(2 * size)
	}
	half := Vec3{1, 0.5, 0.25}
	collider := boxSolid(0, Vec3{}, half).Collider
	hits := 0
	for range 2000 {
		axis := point(1)
		box := Hitbox{Shape: Box, Center: point(1), Half: half, Rot: Quat{axis.X, axis.Y, axis.Z, r.Float64()}}
		mesh := collider.Hitbox(box.Rot)
		mesh.Center = box.Center
		from := point(1).Unit().Scale(5)
		ray := Ray{from, point(1.5).Sub(from).Unit()}
		near(t, "the nearest point", mesh.Closest(from).Sub(box.Closest(from)).Len(), 0, 1e-9)
		for _, radius := range []float64{0, 0.3} {
			got, hit := mesh.Sweep(ray, radius)
			want, wantHit := box.Sweep(ray, radius)
			if hit != wantHit || math.Abs(got-want) > 1e-6 {
				t.Fatalf("a sphere of %g m meets the mesh at %g, and the box at %g", radius, got, want)
			}
		}
		if _, hit := mesh.Trace(ray); hit {
			hits++
		} else {
			near(t, "the gap", mesh.Gap(ray, 7), box.Gap(ray, 7), 1e-6)
		}
	}
	if hits < 200 {
		t.Errorf("only %d rays hit", hits)
	}
}

func TestAnOpenCabinHasNoInside(t *testing.T) {
	cube := boxTriangles(Bounds{Vec3{-1.5, 0, -1.5}, Vec3{1.5, 3, 1.5}})
	if !must(NewCollider(cube, nil)).closed {
		t.Error("a cube is not closed")
	}
	if must(NewCollider(cube[4:], nil)).closed {
		t.Error("a tube is closed")
	}
	g := must(NewGame(nil, Rules{}, 0))
	for _, side := range []int{0, 1, 4, 5} {
		cabin := must(NewCollider(slices.Delete(slices.Clone(cube), 2*side, 2*side+2), nil))
		around := Surroundings{Solids: []Solid{{ID: 200, Collider: cabin, Pos: Vec3{Y: 10}}}}
		for _, start := range []Vec3{{-0.9, 10.004, 0}, {0.9, 10.004, 0}, {0, 10.004, -0.9}, {0, 10.004, 0.9}} {
			p := Player{Body: Body{Pos: start, Grounded: true}, Health: 1}
			among(g, &p, 0, 1, &around, nil)
			if p.Pos.Sub(start).Len() > 0.01 {
				t.Errorf("without side %d, a player who stood at %v ended at %v", side, start, p.Pos)
			}
		}
	}
}

func TestARiderDucksUnderACeiling(t *testing.T) {
	g := must(NewGame(must(NewMap(Level{Triangles: boxTriangles(Bounds{Vec3{-9, 6, -9}, Vec3{9, 7, 9}})})), Rules{}, 0))
	around := Surroundings{Solids: []Solid{boxSolid(200, Vec3{Y: 0.75}, Vec3{3, 0.25, 3})}}
	p := Player{Body: Body{Pos: Vec3{Y: 1.004}, Grounded: true}, Health: 1}
	among(g, &p, 0, 4, &around, func(t float64) { around.Solids[0].Pos.Y = min(0.75+3*t, 4.35) })
	if math.Abs(p.Pos.Y-4.6) > 0.01 || p.Crouch == 0 || p.Crouch == 1 {
		t.Errorf("with 1.4 m of headroom, the rider is at %v with a crouch of %g", p.Pos, p.Crouch)
	}
}
