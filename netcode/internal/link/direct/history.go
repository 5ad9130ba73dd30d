package direct

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

const (
	// maxLead is the furthest past the newest relayed move that a direct one may be.
	maxLead = 500 * time.Millisecond
	// maxGap is the longest time between two moves that still gives a velocity, or a position between them.
	maxGap = 110 * time.Millisecond

	// A direct move agrees with the relay if the relayed path, within timeSlack of the move's tick, comes within
	// distanceSlack metres of it. The time allows for one packet that is lost on its way to the server.
	timeSlack     = 50 * time.Millisecond
	distanceSlack = 0.15

	// forecastsChecked is how many times a second the forecast from a peer's moves is checked.
	forecastsChecked world.Rate = 30
)

// strikes measures how often a peer has differed from the relay.
type strikes int

// add counts one check. A check that fails weighs as much as ten that pass.
func (s *strikes) add(differs bool) {
	if differs {
		*s += 10
	} else {
		*s = max(*s-1, 0)
	}
}

// tooMany is true after ten checks in a row have failed.
func (s strikes) tooMany() bool { return s >= 100 }

// Limits are what a match's rules and settings allow a peer's moves.
type Limits struct {
	TickRate world.Rate
	// RunSpeed is the fastest that a player moves by themselves, in metres per second.
	RunSpeed float64
	// RelayError is how many metres a relayed position may be out, as under dead reckoning.
	RelayError float64
}

// A history has one peer's recent moves from both sources, each in the order of their ticks.
type history struct {
	direct, relayed []Move
	// checked is the tick of the latest direct move that has been compared with the relay.
	checked world.Tick
	// drawn is the latest direct move that the peer has been drawn from, if hasDrawn is set.
	drawn    Motion
	hasDrawn bool
	// forecasts wait for the relay to pass them. Moves that are each nearly true can still give a false velocity, so
	// what is drawn from them is checked too.
	forecasts []forecast

	moveStrikes, forecastStrikes strikes
}

// A forecast is where the direct moves put a peer at a tick. byRelay is where the snapshots alone would have.
type forecast struct {
	Move
	byRelay world.Vec3
}

func last(moves []Move) *Move { return &moves[len(moves)-1] }

// addDirect keeps a move if it is newer than all others, and not too far ahead. So there is at most one for each tick.
func (h *history) addDirect(m Move, rate world.Rate) {
	if len(h.relayed) == 0 {
		return
	}
	lead := m.Tick - last(h.relayed).Tick
	newer := len(h.direct) == 0 || m.Tick > last(h.direct).Tick
	if newer && lead > 0 && lead <= rate.Ticks(maxLead) {
		h.direct = append(h.direct, m)
	}
}

// addRelayed takes in the peer's place in a new snapshot, and checks the direct moves and the forecasts that the relay has
// now passed. It reports false if the peer should lose its link.
func (h *history) addRelayed(m Move, limits *Limits) (trusted bool) {
	rate := limits.TickRate
	h.relayed = append(h.relayed, m)
	slack := rate.Ticks(timeSlack)
	allowed := distanceSlack + limits.RelayError
	for i := range h.direct {
		d := &h.direct[i]
		if d.Tick <= h.checked || d.Tick+slack > m.Tick {
			continue
		}
		h.checked = d.Tick
		if distance, known := h.distanceFromRelay(d, slack, rate); known {
			h.moveStrikes.add(distance > allowed)
		}
	}
	for len(h.forecasts) > 0 && h.forecasts[0].Tick+slack <= m.Tick {
		f := h.forecasts[0]
		h.forecasts = slices.Delete(h.forecasts, 0, 1)
		distance, known := h.distanceFromRelay(&f.Move, slack, rate)
		f.Pos = f.byRelay
		relayError, _ := h.distanceFromRelay(&f.Move, 0, rate)
		if known {
			h.forecastStrikes.add(distance > allowed+relayError)
		}
	}
	isOld := func(earlier Move) bool { return m.Tick-earlier.Tick > rate.Ticks(maxLead) }
	h.direct = slices.DeleteFunc(h.direct, isOld)
	h.relayed = slices.DeleteFunc(h.relayed, isOld)
	return !h.moveStrikes.tooMany() && !h.forecastStrikes.tooMany()
}

// distanceFromRelay returns how near the relayed path comes to a move, within some ticks of it. That is not known if
// snapshots were lost, or the peer died, was hidden or was teleported.
func (h *history) distanceFromRelay(d *Move, slack world.Tick, rate world.Rate) (distance float64, known bool) {
	distance = math.Inf(1)
	for tick := d.Tick - slack; tick <= d.Tick+slack; tick++ {
		i := slices.IndexFunc(h.relayed, func(m Move) bool { return m.Tick >= tick })
		if i < 1 {
			return 0, false
		}
		from, to := &h.relayed[i-1], &h.relayed[i]
		if !from.continues(d) || !to.continues(d) || to.Tick-from.Tick > rate.Ticks(maxGap) {
			return 0, false
		}
		pos := from.Pos.Lerp(to.Pos, float64(tick-from.Tick)/float64(to.Tick-from.Tick))
		distance = min(distance, pos.Sub(d.Pos).Len())
	}
	return distance, true
}

// draw returns the direct move to draw the peer from at a tick, or false if the relay is as fresh.
func (h *history) draw(tick world.Tick, limits *Limits) (Motion, bool) {
	if len(h.relayed) < 2 {
		return Motion{}, false
	}
	relayed := h.relayedMotion(limits.TickRate)
	if m, found := h.latest(tick, limits.TickRate); found && m.isWithinReachOf(&relayed, limits) {
		h.drawn = m
		h.hasDrawn = true
	}
	if !h.hasDrawn || h.drawn.Tick <= relayed.Tick || !h.drawn.continues(&relayed.Move) {
		return Motion{}, false
	}

	// No forecast is kept that lies further ahead than one can be drawn, which bounds their number.
	tick = min(tick, h.drawn.Tick+limits.TickRate.Ticks(maxLead))
	if n := len(h.forecasts); n == 0 || tick-h.forecasts[n-1].Tick >= world.Tick(max(limits.TickRate/forecastsChecked, 1)) {
		h.forecasts = append(h.forecasts, forecast{h.drawn.at(tick, limits.TickRate), relayed.at(tick, limits.TickRate).Pos})
	}
	return h.drawn, true
}

// relayedMotion returns the newest relayed move, of at least two.
func (h *history) relayedMotion(rate world.Rate) Motion {
	m := Motion{Move: *last(h.relayed)}
	if before := &h.relayed[len(h.relayed)-2]; m.continues(before) {
		m.Vel = m.velocitySince(before, rate)
	}
	return m
}

// latest returns the latest direct move up to a tick, or false if no move before it gives a velocity.
func (h *history) latest(upTo world.Tick, rate world.Rate) (Motion, bool) {
	i := len(h.direct) - 1
	for i >= 0 && h.direct[i].Tick > upTo {
		i--
	}
	if i < 1 {
		return Motion{}, false
	}
	m := &h.direct[i]
	before := &h.direct[i-1]
	return Motion{*m, m.velocitySince(before, rate)}, m.continues(before) && m.Tick-before.Tick <= rate.Ticks(maxGap)
}

// A Motion is a move with its velocity.
type Motion struct {
	Move
	Vel world.Vec3
}

// at returns where the player is at a tick, if they keep their velocity.
func (m *Motion) at(tick world.Tick, rate world.Rate) Move {
	later := m.Move
	later.Tick = tick
	later.Pos = m.Pos.Add(m.Vel.Scale(float64(tick-m.Tick) / float64(rate)))
	return later
}

// isWithinReachOf reports whether a peer could have got to m from their newest relayed move. That bounds a lie in the
// time before the relay exposes it.
func (m *Motion) isWithinReachOf(relayed *Motion, limits *Limits) bool {
	speed := 2*limits.RunSpeed + relayed.Vel.Len()
	seconds := math.Abs(float64(m.Tick-relayed.Tick)) / float64(limits.TickRate)
	reach := speed*seconds + distanceSlack + limits.RelayError
	return m.continues(&relayed.Move) && m.Vel.Len() <= speed && m.Pos.Sub(relayed.Pos).Len() <= reach
}
