package world

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

var seeds = flag.Uint64("seeds", 6, "how many levels of each kind the properties of movement are tried on, at each rate")

// A terrain is a kind of generated surface. Each has one height over every point.
type terrain struct {
	name     string
	generate func(r *rand.Rand) []Triangle
}

var terrains = []terrain{
	{"slope", func(r *rand.Rand) []Triangle { return slope(between(r, 0, 75)*degree, 200) }},
	{"pit", func(r *rand.Rand) []Triangle {
		return pit(3+r.IntN(5), between(r, 30, 85)*degree, between(r, 0.5, 4))
	}},
	{"groove", func(r *rand.Rand) []Triangle {
		tilt := max(between(r, -20, 50), 0)
		return groove(between(r, 35, 89)*degree, between(r, 47, 85)*degree, tilt*degree)
	}},
	{"stairs", func(r *rand.Rand) []Triangle {
		return stairs(8, between(r, 0.1, 0.44), between(r, 0.3, 0.8), min(between(r, 50, 130), 90)*degree)
	}},
	{"hills", func(r *rand.Rand) []Triangle {
		cell := between(r, 0.5, 2.5)
		return hills(r, cell, cell*between(r, 0.2, 3))
	}},
}

// eachSeed runs a test at each rate and for each seed.
func eachSeed(t *testing.T, test func(r *rand.Rand, rate Rate) error) {
	for _, rate := range []Rate{20, 60, 128} {
		for seed := range *seeds {
			if err := test(rand.New(rand.NewPCG(seed, uint64(rate))), rate); err != nil {
				t.Errorf("%d Hz, seed %d: %v", rate, seed, err)
			}
		}
	}
}

// eachTerrain is eachSeed on every kind of terrain.
func eachTerrain(t *testing.T, test func(r *rand.Rand, surface []Triangle, rate Rate) error) {
	for _, kind := range terrains {
		t.Run(kind.name, func(t *testing.T) {
			eachSeed(t, func(r *rand.Rand, rate Rate) error {
				return test(r, turned(kind.generate(r), between(r, 0, 2*math.Pi)), rate)
			})
		})
	}
}

// A watcher steps a player over a terrain, and keeps the first fault that it sees.
type watcher struct {
	g *Game
	p *Player
	// restingAt is where the player has been in the air for restingFor ticks.
	restingAt  Vec3
	restingFor Rate
	fault      error
}

func (w *watcher) failf(format string, args ...any) {
	if w.fault == nil {
		w.fault = fmt.Errorf("%s: %+v", fmt.Sprintf(format, args...), w.p.Body)
	}
}

// play holds an input for some seconds.
func (w *watcher) play(in Input, seconds float64) {
	for range int(seconds * float64(w.g.rate)) {
		from := w.p.Pos
		w.g.Step(w.p, in)
		in.Pressed = 0
		const waist = 0.7 // inside the capsule in every stance, and above a step
		if !w.g.level.Unobstructed(from.raised(waist), w.p.Pos.raised(waist)) {
			w.failf("the body fell through from %v", from)
		}
		if depth := sunk(w.g, &w.p.Body); depth > 0.002 {
			w.failf("the body is %.4f m into a face", depth)
		}
		w.restingFor++
		if w.p.Grounded || w.p.Pos.Sub(w.restingAt).Len() > 0.02 {
			w.restingAt = w.p.Pos
			w.restingFor = 0
		}
		if w.restingFor > w.g.rate/2 {
			w.failf("the body has rested for half a second without being grounded")
		}
	}
}

// sunk returns how far a body is inside the level, or zero.
func sunk(g *Game, b *Body) (depth float64) {
	c := g.capsuleAt(nil, b.Pos, 0)
	c.setHeight(g.height(b.Crouch))
	for _, i := range c.nearby {
		_, _, gap := c.gap(&c.faces[i], b.Pos)
		depth = max(depth, -gap)
	}
	return depth
}

// restAndJump releases the keys. If the body comes to rest, it must stay there, and be able to jump in every tick.
func (w *watcher) restAndJump() {
	w.play(Input{}, 2)
	if !w.p.Grounded || w.p.Vel != (Vec3{}) {
		return // it is still sliding
	}
	w.play(Input{}, 0.25)
	rest := w.p.Pos
	for range 8 {
		jumper := *w.p
		if rose := hold(w.g, &jumper, Jump, 0.5) - rest.Y; math.Abs(rose-1.2) > 0.03 {
			w.failf("a jump from rest rose %.3f m", rose)
		}
		w.g.Step(w.p, Input{})
	}
	if w.p.Pos.Sub(rest).Len() > 0.002 {
		w.failf("the body crept from %v", rest)
	}
}

func TestBodiesAtRestCanJumpAndNoneFallsThrough(t *testing.T) {
	eachTerrain(t, func(r *rand.Rand, surface []Triangle, rate Rate) error {
		if r.IntN(2) == 0 {
			surface = cut(r, surface, between(r, 0.8, 3))
		}
		g := gameOn(surface, rate)
		w := watcher{g: g, p: dropped(g, between(r, -1, 1), between(r, -1, 1))}
		w.p.Pos.Y += float64(r.IntN(4))
		for range 3 {
			w.restAndJump()
			for range 3 {
				keys := []Keys{Forward, Forward, Forward | Jump, Forward | Crouch}[r.IntN(4)]
				w.play(Input{Held: keys, Pressed: keys, Aim: Aim{Yaw: uint16(r.Uint32())}}, between(r, 0.1, 1.2))
			}
		}
		return w.fault
	})
}

// travel holds an input for some ticks, and returns how far the body then is from where it was.
func travel(g *Game, p *Player, in Input, ticks Rate) float64 {
	from := p.Pos
	for range ticks {
		g.Step(p, in)
		in.Pressed = 0
	}
	return p.Pos.Sub(from).Len()
}

// TestSeamsAreNotFelt follows a body over a whole surface. Four times a second, a twin sets out from the body's state
// on the same surface in pieces. Two long runs would part at the first edge that only one of them clears.
func TestSeamsAreNotFelt(t *testing.T) {
	eachTerrain(t, func(r *rand.Rand, surface []Triangle, rate Rate) error {
		whole := gameOn(surface, rate)
		pieces := gameOn(cut(r, whole.level.Level().Triangles, between(r, 0.7, 2)), rate)
		p := dropped(whole, between(r, -1, 1), between(r, -1, 1))
		var in Input
		var total, difference float64
		const seconds = 4
		for leg := range 4 * seconds {
			in.Pressed = 0
			if leg%2 == 0 {
				keys := []Keys{0, Forward, Forward, Forward | Jump}[r.IntN(4)]
				in = Input{Held: keys, Pressed: keys, Aim: Aim{Yaw: uint16(r.Uint32())}}
			}
			twin := *p
			length := travel(whole, p, in, rate/4)
			total += length
			difference += math.Abs(travel(pieces, &twin, in, rate/4) - length)
		}
		// A body that stays at the bottom of a pit has no speed to take a share of, so 1 m/s is the least.
		if difference > 0.01*max(total, seconds) {
			return fmt.Errorf("over a path of %.2f m, the seams made a difference of %.3f m", total, difference)
		}
		return nil
	})
}

// TestNoBodyGetsStuck gives a body a way that the rules allow, which it must then take.
func TestNoBodyGetsStuck(t *testing.T) {
	type way struct {
		surface []Triangle
		keys    Keys
		arrived func(moved Vec3) bool
	}
	fullSpeed := func(moved Vec3) bool { return moved.flat().Len() > 17 }
	for name, generate := range map[string]func(r *rand.Rand) way{
		"up or down a slope": func(r *rand.Rand) way {
			return way{surface: slope(between(r, -45, 45)*degree, 200), arrived: fullSpeed}
		},
		"along a groove": func(r *rand.Rand) way {
			surface := groove(between(r, 47, 85)*degree, between(r, 47, 85)*degree, between(r, -25, 25)*degree)
			return way{surface: surface, arrived: fullSpeed}
		},
		"up stairs": func(r *rand.Rand) way {
			rise := between(r, 0.1, 0.44)
			surface := stairs(8, rise, between(r, 0.3, 0.8), min(between(r, 50, 130), 90)*degree)
			return way{surface: surface, arrived: func(moved Vec3) bool { return math.Abs(moved.Y-8*rise) < 0.01 }}
		},
		"out of a pit": func(r *rand.Rand) way {
			surface := pit(3+r.IntN(5), between(r, 30, 85)*degree, between(r, 0.5, 1.1))
			return way{surface: surface, keys: Jump, arrived: func(moved Vec3) bool { return moved.flat().Len() > 8 }}
		},
	} {
		t.Run(name, func(t *testing.T) {
			eachSeed(t, func(r *rand.Rand, rate Rate) error {
				way := generate(r)
				yaw := between(r, 0, 2*math.Pi)
				g := gameOn(cut(r, turned(way.surface, yaw), between(r, 1, 4)), rate)
				w := watcher{g: g, p: dropped(g, 0, 0)}
				w.play(Input{}, 1)
				start := w.p.Pos
				w.play(Input{Held: Forward, Pressed: way.keys, Aim: AimAt(yaw, 0)}, 3)
				if !way.arrived(w.p.Pos.Sub(start)) {
					w.failf("from %v, the body did not arrive", start)
				}
				return w.fault
			})
		})
	}
}

func TestBodiesStayWithinTheirWhereaboutsOnAnyTerrain(t *testing.T) {
	eachTerrain(t, func(r *rand.Rand, surface []Triangle, rate Rate) error {
		g := gameOn(surface, rate)
		p := dropped(g, between(r, -1, 1), between(r, -1, 1))
		for range 12 {
			const within = 350 * time.Millisecond
			start := p.Body
			bounds := g.Whereabouts(p, within).eye
			in := Input{Held: Forward, Pressed: []Keys{0, 0, Jump}[r.IntN(3)], Aim: Aim{Yaw: uint16(r.Uint32())}}
			for range rate.Ticks(within) {
				g.Step(p, in)
				if eye := g.eye(p); !bounds.has(eye) {
					return fmt.Errorf("from %+v, the eye got to %v, outside %v", start, eye, bounds)
				}
			}
		}
		return nil
	})
}
