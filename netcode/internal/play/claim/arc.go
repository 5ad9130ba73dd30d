package claim

import "math"

const (
	// fallGrace is how many seconds late a fall may be, since a game's frames do not fall on ticks, and some are long.
	fallGrace = 0.5
	// newsGrace takes the place of fallGrace after the server has put a player somewhere. Their game hears of that a round
	// trip later.
	newsGrace = 1.5
	// leastTerminalSpeed is the slowest that a long fall may be, in metres per second.
	leastTerminalSpeed = 15
)

// An arc bounds the height of a player who has been thrown, or has jumped. It is at its top from the start, and stays there
// until the throw would have got there. Then it falls.
type arc struct {
	// ceiling is the highest that the feet may be now.
	ceiling float64
	// rise is the fastest that the player can be going up. It is negative in a fall.
	rise float64
	// grace is how many more seconds pass before gravity acts.
	grace float64
}

// heightOf returns how high an upward speed takes a player.
func heightOf(rise, gravity float64) float64 {
	rise = max(rise, 0)
	return rise * rise / (2 * gravity)
}

// throwFrom returns the arc that starts at a height with an upward speed.
func throwFrom(y, rise, gravity float64) arc {
	return arc{ceiling: y + heightOf(rise, gravity), rise: rise, grace: fallGrace}
}

// throwTo returns the arc from one height to another, above it.
func throwTo(y, top, gravity float64) arc {
	return arc{ceiling: top, rise: math.Sqrt(2 * gravity * max(top-y, 0)), grace: fallGrace}
}

func (a *arc) passTime(seconds, gravity float64) {
	if a.grace > 0 {
		a.grace -= seconds
		return
	}
	a.rise = max(a.rise-float64(gravity*seconds), -leastTerminalSpeed)
	a.ceiling += float64(min(a.rise, 0) * seconds)
}

// push adds to the upward speed.
func (a *arc) push(rise, gravity float64) {
	a.ceiling += heightOf(a.rise+rise, gravity) - heightOf(a.rise, gravity)
	a.rise += rise
}
