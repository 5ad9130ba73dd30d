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

	// Each move that differs adds strikeCost to a peer's strikes, and each that agrees takes one off. At maxStrikes,
	// which is ten moves in a row, the peer loses its link.
	strikeCost = 10
	maxStrikes = 10 * strikeCost
)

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
	strikes int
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

// addRelayed takes in the peer's place in a new snapshot, and checks the direct moves that the relay has now passed.
// It reports false if the peer should lose its link.
func (h *history) addRelayed(m Move, limits *Limits) (trusted bool) {
	h.relayed = append(h.relayed, m)
	slack := limits.TickRate.Ticks(timeSlack)
	for i := range h.direct {
		d := &h.direct[i]
		if d.Tick <= h.checked || d.Tick+slack > m.Tick {
			continue
		}
		h.checked = d.Tick
		distance, known := h.distanceFromRelay(d, slack, limits.TickRate)
		if known && distance > distanceSlack+limits.RelayError {
			h.strikes += strikeCost
		} else if known {
			h.strikes = max(h.strikes-1, 0)
		}
	}
	isOld := func(earlier Move) bool { return m.Tick-earlier.Tick > limits.TickRate.Ticks(maxLead) }
	h.direct = slices.DeleteFunc(h.direct, isOld)
	h.relayed = slices.DeleteFunc(h.relayed, isOld)
	return h.strikes < maxStrikes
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

// freshest returns the latest direct move up to a tick, and its velocity. It reports false unless that is fresher
// than the relay, and within the peer's reach.
func (h *history) freshest(upTo world.Tick, limits *Limits) (m *Move, vel world.Vec3, ok bool) {
	i := len(h.direct) - 1
	for i >= 0 && h.direct[i].Tick > upTo {
		i--
	}
	if i < 1 || len(h.relayed) < 2 {
		return nil, vel, false
	}
	m = &h.direct[i]
	before := &h.direct[i-1]
	fresher := m.Tick > last(h.relayed).Tick
	hasVelocity := m.Tick-before.Tick <= limits.TickRate.Ticks(maxGap)
	if !fresher || !hasVelocity || !h.canReach(m, limits) || !h.canReach(before, limits) {
		return nil, vel, false
	}
	return m, m.velocitySince(before, limits.TickRate), true
}

// canReach reports whether the peer could get between its newest relayed position and a move. That bounds a lie in the
// time before the relay exposes it.
func (h *history) canReach(m *Move, limits *Limits) bool {
	newest := last(h.relayed)
	speed := 2 * limits.RunSpeed
	if before := &h.relayed[len(h.relayed)-2]; newest.continues(before) {
		speed += newest.velocitySince(before, limits.TickRate).Len()
	}
	seconds := math.Abs(float64(m.Tick-newest.Tick)) / float64(limits.TickRate)
	return m.continues(newest) && m.Pos.Sub(newest.Pos).Len() <= speed*seconds+distanceSlack+limits.RelayError
}
