package world

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

// wall adds a wall with no thickness along z = at.
func (b *builder) wall(at, x0, x1, y0, y1 float64) {
	b.quad(Vec3{x0, y0, at}, Vec3{x1, y0, at}, Vec3{x1, y1, at}, Vec3{x0, y1, at})
}

// A testLevel is a small level that tries one way to be wrong about sight. Players
// start within 8 m of the origin.
type testLevel struct {
	name  string
	build func(*builder)
}

var testLevels = []testLevel{
	{"slit", func(b *builder) {
		b.wall(0, -50, 50, 0, 1.5)
		b.wall(0, -50, 50, 1.52, 20)
	}},
	{"thin walls", func(b *builder) {
		b.floor(-50, -50, 50, 50, 2.5)
		b.wall(-3, -50, 50, 0, 2.5)
		b.wall(3, -50, 4, 0, 2.5)
	}},
	{"doorways", func(b *builder) {
		b.floor(-50, -50, 50, 50, 3)
		for _, z := range []float64{-2, 2} {
			b.wall(z, -50, z, 0, 3)
			b.wall(z, z, z+1, 2, 3)
			b.wall(z, z+1, 50, 0, 3)
		}
	}},
	{"slanted wall", func(b *builder) { b.quad(Vec3{-30, 0, -20}, Vec3{3, 0, 2}, Vec3{3, 12, 5}, Vec3{-30, 12, -17}) }},
	{"clip", func(b *builder) {
		b.wall(0, 0, 50, 0, 20)
		b.level.Triangles, b.level.Clips = b.level.Triangles[:2:2], b.level.Triangles[2:]
		b.wall(0, -50, 0, 0, 20)
	}},
	{"ladder", func(b *builder) {
		b.wall(0, -50, 50, 0, 7)
		for i := 1.0; i <= 20; i++ {
			b.block(-8, 4+0.1*i, 8, 8, 0.4*i)
		}
	}},
	{"ledges", func(b *builder) {
		b.wall(0, -50, 50, 0, 5)
		b.floor(-8, 0, 0, 8, 4)
		b.floor(2, 0, 8, 5, 1.3)
		b.block(-6, -6, -3, -3, 1)
		b.block(2, -7, 5, -4, 2.2)
	}},
	{"slopes", func(b *builder) {
		b.wall(0, -50, 50, 0, 9)
		b.quad(Vec3{-8, 0, 3}, Vec3{8, 0, 3}, Vec3{8, 7, 8}, Vec3{-8, 7, 8})
		b.quad(Vec3{-4, 0, -8}, Vec3{-4, 0, -2}, Vec3{4, 8, -2}, Vec3{4, 8, -8})
	}},
	{"ramps under shelves", func(b *builder) {
		b.wall(0, -50, 50, 0, 9)
		b.quad(Vec3{-8, 0, 1}, Vec3{8, 0, 1}, Vec3{8, 7, 8}, Vec3{-8, 7, 8})
		b.quad(Vec3{-8, 0, -8}, Vec3{-8, 0, -1}, Vec3{0, 2, -1}, Vec3{0, 2, -8})
		for i := 1.0; i <= 6; i++ {
			b.floor(i, -8, 8, -1, 0.8*i)
			b.floor(-8, 1+i, -8+2*i, 1.2+i, 0.4+i)
		}
	}},
	{"pad and teleporter", func(b *builder) {
		b.wall(0, -50, 50, 0, 6)
		b.level.Volumes = []Volume{
			{Kind: VolumePush, Bounds: Bounds{Vec3{-6, 0, 4}, Vec3{-4, 0.2, 6}}, Velocity: Vec3{Y: 60}},
			{Kind: VolumeTeleport, Bounds: Bounds{Vec3{4, 0, 4}, Vec3{6, 2, 6}}, To: Spawn{Pos: Vec3{0, 0, -3}}},
		}
	}},
}

// A trial is a game, and how far from the origin players start.
type trial struct {
	*Game
	spread float64
	random *rand.Rand
}

// eachTrial runs a test on the arena and on each test level, under the default movement
// and under an extreme one.
func eachTrial(t *testing.T, test func(*testing.T, trial)) {
	extreme := DefaultMovement()
	extreme.Radius = 0.2
	extreme.RunSpeed = 9
	extreme.JumpHeight = 0.5
	extreme.Gravity = 10
	extreme.AirAcceleration = 60
	extreme.StepHeight = 0.6
	run := func(name string, m *Map, spread float64) {
		t.Run(name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(7, 8))
			test(t, trial{must(NewGame(m, Rules{}, 60)), spread, random})
			test(t, trial{must(NewGame(m, Rules{Movement: extreme}, 30)), spread, random})
		})
	}
	run("arena", Arena(), 23)
	for _, c := range testLevels {
		run(c.name, flatGame(t, 60, c.build).level, 8)
	}
}

// player returns a player who was dropped somewhere, and has played since.
func (tr trial) player() Player {
	r := tr.random
	for {
		at := Vec3{tr.spread * (2*r.Float64() - 1), 9 * r.Float64() * r.Float64(), tr.spread * (2*r.Float64() - 1)}
		if feet, ok := tr.Settle(at, 10); ok && tr.fits(feet) {
			p := Player{Body: Body{Pos: feet}, Health: 1}
			if high := feet.raised(6 * r.Float64()); r.IntN(4) == 0 && tr.fits(high) {
				p.Pos = high
			}
			tr.play(&p, time.Duration(r.IntN(700))*time.Millisecond, func() {})
			return p
		}
	}
}

// fits reports whether a standing player overlaps nothing.
func (tr trial) fits(feet Vec3) bool {
	c := tr.capsuleAt(nil, feet, 0)
	return !slices.ContainsFunc(c.nearby, func(i int32) bool {
		_, _, gap := c.gap(&c.faces[i], feet)
		return gap < 0
	})
}

// play runs p for a time, and calls each after every tick. Mostly it keeps to one
// heading, and often to an axis, which goes furthest.
func (tr trial) play(p *Player, d time.Duration, each func()) {
	r := tr.random
	var in Input
	turnsOften := r.IntN(4) == 0
	for tick := range tr.rate.Ticks(d) {
		if tick == 0 || turnsOften && r.IntN(4) == 0 {
			in.Aim.Yaw = uint16(r.IntN(1 << 16))
			if r.IntN(2) == 0 {
				in.Aim.Yaw &= 0xc000 // along an axis
			}
			in.Aim.Pitch = int16(r.IntN(1<<15) - 1<<14)
			in.Held = Forward | []Keys{0, 0, 0, Crouch}[r.IntN(4)]
			in.Pressed = []Keys{0, Jump}[r.IntN(2)]
		}
		tr.Step(p, in)
		each()
	}
}

// hitboxPoint returns a point on the surface of one of p's hitboxes, with the feet at pos.
func (tr trial) hitboxPoint(p *Player, pos Vec3) Vec3 {
	var room [MaxHitboxes]Hitbox
	yaw, pitch := p.Aim.Angles()
	pose := tr.rules.Rig.Pose(room[:0], pitch, p.Crouch)
	h := pose[tr.random.IntN(len(pose))]
	if h.Shape == Capsule {
		h.Center = h.B
	}
	at := h.Center.Add(randomPoint(tr.random, 1).Unit().Scale(h.Radius))
	sin, cos := math.Sincos(yaw)
	return pos.Add(Vec3{at.X*cos + at.Z*sin, at.Y, at.Z*cos - at.X*sin})
}

func TestPlayersStayWithinTheirWhereabouts(t *testing.T) {
	eachTrial(t, func(t *testing.T, tr trial) {
		sight := readyVisibility(tr.Game)
		for i := range 300 {
			start := tr.player()
			within := []time.Duration{100, 350, 750}[i%3] * time.Millisecond
			w := tr.Whereabouts(&start, within)
			if i%2 == 0 {
				_, w = sight.Whereabouts(&start, 750*time.Millisecond, within)
			}
			check := func(what string, b region, at Vec3) {
				// Exact play should need next to none of the slack.
				if w.bounded && !b.grown(0.01-whereaboutsSlack).has(at) {
					t.Fatalf("within %v of %+v, %s is at %v, outside %v", within, start.Body, what, at, b)
				}
			}
			check("the eye", w.eye, tr.Eye(&start, 0))
			extrapolated := start.Pos.Add(start.Vel.Scale(within.Seconds()))
			check("an extrapolated hitbox", w.body, tr.hitboxPoint(&start, extrapolated))
			for range 4 {
				p := start
				tr.play(&p, within, func() {
					check("the eye", w.eye, tr.eye(&p))
					check("a hitbox", w.body, tr.hitboxPoint(&p, p.Pos))
				})
			}
		}
	})
}

var clutteredLevels = flag.Int("cluttered-levels", 30, "how many random levels whereabouts are tried on")

// clutter scatters shelves, blocks, flights of steps and slopes at any angle.
func (b *builder) clutter(r *rand.Rand) {
	for range 1 + r.IntN(16) {
		at := randomPoint(r, 4)
		at.Y = between(r, 0, 4)
		switch r.IntN(4) {
		case 0:
			b.floor(at.X, at.Z, at.X+between(r, 0.05, 3), at.Z+between(r, 0.05, 3), at.Y)
		case 1:
			b.block(at.X, at.Z, at.X+between(r, 0.05, 3), at.Z+between(r, 0.05, 3), at.Y/2+0.01)
		case 2:
			tread, rise, slant := between(r, 0.02, 0.5), between(r, 0.1, 0.7), float64(r.IntN(2))*between(r, 0, 0.4)
			for i := range 8 {
				y, z := rise*float64(i), at.Z+(tread+slant)*float64(i)
				b.quad(Vec3{at.X, y, z}, Vec3{at.X + 3, y, z}, Vec3{at.X + 3, y + rise, z + slant}, Vec3{at.X, y + rise, z + slant})
				b.floor(at.X, z+slant, at.X+3, z+slant+tread, y+rise)
			}
		default:
			at.Y -= 2
			x, y := randomPoint(r, 5), randomPoint(r, 5)
			b.quad(at, at.Add(x), at.Add(x).Add(y), at.Add(y))
		}
	}
}

func TestEyesStayWithinTheirWhereaboutsAmongClutter(t *testing.T) {
	for seed := range uint64(*clutteredLevels) {
		r := rand.New(rand.NewPCG(seed, 13))
		move := DefaultMovement()
		if seed%2 == 0 {
			move.RunSpeed = between(r, 3, 12)
			move.Gravity = between(r, 8, 30)
			move.StepHeight = between(r, 0.2, 0.6)
			move.JumpHeight = between(r, 0.4, 2)
		}
		rate := []Rate{20, 60, 128}[seed%3]
		level := flatGame(t, rate, func(b *builder) { b.clutter(r) }).level
		tr := trial{must(NewGame(level, Rules{Movement: move}, rate)), 5, r}
		sight := readyVisibility(tr.Game)
		for range 40 {
			start := tr.player()
			within := time.Duration(50+r.IntN(400)) * time.Millisecond
			w, _ := sight.Whereabouts(&start, within, 0)
			for range 4 {
				p := start
				tr.play(&p, within, func() {
					if !w.eye.has(tr.eye(&p)) {
						t.Fatalf("seed %d: within %v, %+v got to %+v, outside %v", seed, within, start.Body, p.Body, w.eye)
					}
				})
			}
		}
	}
}

func TestWhereaboutsHoldTheRecentPast(t *testing.T) {
	const within = 100 * time.Millisecond
	tr := trial{must(NewGame(nil, Rules{}, 0)), 23, rand.New(rand.NewPCG(1, 2))}
	p := standingAt(Vec3{Z: -18})
	for range 2000 {
		before := *p
		tr.play(p, within, func() {})
		at := tr.hitboxPoint(&before, before.Pos)
		if w := tr.Whereabouts(p, within); !w.body.has(at) {
			t.Fatalf("%+v came from %+v, which is outside %v", p.Body, before.Body, w.body)
		}
	}
}

func TestWholeWallsShrinkWhereabouts(t *testing.T) {
	g := flatGame(t, 60, func(b *builder) {
		b.floor(-50, -50, 50, 50, 2.5)
		b.wall(-1, -50, 10, 0, 2.5)
	})
	eye := g.Whereabouts(standingAt(Vec3{}), 350*time.Millisecond).eye.padded(-whereaboutsSlack)
	near(t, "the eye's nearest to the wall", eye.Min.Z, -0.6, 0.01)
	near(t, "its lowest", eye.Min.Y, 0.98, 0.01)
	near(t, "its highest", eye.Max.Y, 2.38, 0.01)
	near(t, "its furthest", eye.Max.Z, 3.2, 0.1)
	eye = g.Whereabouts(standingAt(Vec3{X: 9}), 350*time.Millisecond).eye.padded(-whereaboutsSlack)
	near(t, "its furthest where the wall ends", eye.Min.Z, -3.2, 0.1)
}

func TestOnlyWhatCanBeSteppedOnRaisesWhereabouts(t *testing.T) {
	for name, c := range map[string]struct {
		build       func(*builder)
		least, most float64
	}{
		"a jump":               {func(*builder) {}, 1.2, 2.2},
		"a shelf out of reach": {func(b *builder) { b.floor(1, -9, 9, 9, 3.2) }, 1.2, 2.2},
		"a long ramp":          {func(b *builder) { b.quad(Vec3{-9, 0, 0}, Vec3{9, 0, 0}, Vec3{9, 15, 30}, Vec3{-9, 15, 30}) }, 1.9, 3.3},
		"a ladder of thin rungs": {func(b *builder) {
			for i := 1.0; i <= 30; i++ {
				b.block(-8, 0.4+0.1*i, 8, 8, 0.4*i)
			}
		}, 6, 25},
	} {
		g := flatGame(t, 60, c.build)
		top := g.Whereabouts(standingAt(Vec3{}), viewerTime).eye.Max.Y - whereaboutsSlack - g.eye(standingAt(Vec3{})).Y
		if top < c.least || top > c.most {
			t.Errorf("with %s the eye may rise %.2f m; want %g to %g", name, top, c.least, c.most)
		}
	}
}

func TestWhereaboutsHoldAPlayerWhoSteersUpACliff(t *testing.T) {
	const within = 750 * time.Millisecond
	move := DefaultMovement()
	move.AirAcceleration = 1000
	cliff := flatGame(t, 60, func(b *builder) {
		b.quad(Vec3{-9, 0, -1}, Vec3{9, 0, -1}, Vec3{9, 90, -21}, Vec3{-9, 90, -21})
	})
	g := must(NewGame(cliff.level, Rules{Movement: move}, 60))
	p := standingAt(Vec3{Z: -0.6})
	w := g.Whereabouts(p, within)
	if highest := hold(g, p, Forward|Jump, within.Seconds()); highest < 10 || g.eye(p).Y > w.eye.Max.Y {
		t.Errorf("the feet rose %.1f m, want over 10 and the eye below %.1f", highest, w.eye.Max.Y)
	}
}

func (r region) has(p Vec3) bool {
	return p.Sub(r.axis).flat().Len() <= r.radius && r.overlaps(Bounds{p, p})
}
