package claim

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

const rate = 60

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func vec(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: y, Z: z} }

func quad(a, b, c, d world.Vec3) []world.Triangle {
	return []world.Triangle{{A: a, B: b, C: c}, {A: a, B: c, C: d}}
}

func box(lo, hi world.Vec3) (faces []world.Triangle) {
	corner := func(n int) world.Vec3 {
		ends := [2]world.Vec3{lo, hi}
		return vec(ends[n&1].X, ends[n>>1&1].Y, ends[n>>2].Z)
	}
	for _, s := range [...][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		faces = append(faces, quad(corner(s[0]), corner(s[1]), corner(s[2]), corner(s[3]))...)
	}
	return faces
}

// ramp returns a slope that goes from a height at one X to a height at another.
func ramp(x0, y0, x1, y1 float64) []world.Triangle {
	return quad(vec(x0, y0, -50), vec(x0, y0, 50), vec(x1, y1, 50), vec(x1, y1, -50))
}

// onFloor returns a game on a wide floor, with more faces.
func onFloor(faces []world.Triangle, volumes ...world.Volume) *world.Game {
	level := world.Level{Triangles: append(box(vec(-500, -1, -500), vec(500, 0, 500)), faces...), Volumes: volumes}
	return must(world.NewGame(must(world.NewMap(level)), world.Rules{}, rate))
}

// A trial runs the input ticks of one client-moved player, as a match does.
type trial struct {
	MoveChecker
	game   *world.Game
	rules  world.Movement
	player world.Player
	around world.Surroundings
	mayFly bool
}

func newTrial(game *world.Game, feet world.Vec3) *trial {
	return &trial{game: game, rules: game.Rules().Movement, player: world.Player{Body: world.Body{Pos: feet}, Health: 100, Life: 1}}
}

// moveTo returns a move in the player's present era.
func (r *trial) moveTo(feet world.Vec3) *wire.Move {
	return new(wire.NewMove(feet, 0, wire.EraOf(&r.player)))
}

func (r *trial) moveBy(x, y float64) *wire.Move { return r.moveTo(r.player.Pos.Add(vec(x, y, 0))) }

func (r *trial) tick(move *wire.Move) Fault {
	to, fault := r.Check(r.game, &r.rules, &r.player, &r.around, move, r.mayFly)
	r.Counts.Add(fault)
	if fault != NoFault {
		r.player.Warp++
	}
	r.game.PlaceAmong(&r.player, world.Input{}, to, &r.around)
	return fault
}

// run sends moves for a time, or until the player has been brought down. It returns their greatest height, and how many
// seconds have passed.
func (r *trial) run(limit time.Duration, next func(seconds float64) *wire.Move) (highest, seconds float64) {
	for tick := 0; seconds < limit.Seconds(); tick++ {
		seconds = float64(tick) / rate
		fault := r.tick(next(seconds))
		highest = max(highest, r.player.Pos.Y)
		if fault == Flying {
			break
		}
	}
	return highest, seconds
}

// stand sends no move for long enough that the grace of a spawn is over.
func (r *trial) stand() { r.run(3*time.Second, func(float64) *wire.Move { return nil }) }
