package delta

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

const (
	// sinceBits is how many low bits of the tick stateSince holds.
	sinceBits = 12
	// Drift is in quarters of a step of position for each tick, and fall in 64ths of
	// one for each tick squared.
	driftSteps, fallSteps = 4, 64
	// maxPositionAge is the longest that a position stands without being sent again.
	maxPositionAge = 8 * time.Second
)

// age returns the ticks since the state's position was true.
func (s *State) age(tick world.Tick) int64 {
	return (int64(tick) - int64(s[stateSince])) & (1<<sinceBits - 1)
}

// position extrapolates, in whole numbers: p + vt - ½ft².
func (s *State) position(tick world.Tick) world.Vec3 {
	if [4]int32(s[stateDriftX:]) == [4]int32{} {
		return dequantiseVec(s[stateX:], stepsPerMetre)
	}
	// The distance moved is in 128ths of a step, which makes both of its terms whole.
	const scale, scaleBits = 2 * fallSteps, 7
	t := s.age(tick)
	along := func(axis int, fall int32) float64 {
		moved := int64(s[stateDriftX+axis])*t*(scale/driftSteps) - int64(fall)*t*t
		movedSteps := (moved + scale/2) >> scaleBits
		return float64(int64(s[stateX+axis])+movedSteps) / stepsPerMetre
	}
	return world.Vec3{X: along(0, 0), Y: along(1, s[stateFall]), Z: along(2, 0)}
}

// A Reckoning decides, for a whole match, when each player's position is sent again. The
// zero value sends every change.
type Reckoning struct {
	// Order is 1 to extrapolate by velocity, and 2 by gravity as well.
	Order int
	// Threshold is the largest error, in metres, that needs no new position.
	Threshold              float64
	TickRate, SnapshotRate world.Rate
	Gravity                float64
}

// StateOf returns the state of a player for a tick, given the frame of the tick before.
// The state keeps the position and the motion that clients have, while those are good enough.
func (r *Reckoning) StateOf(id world.ID, p *world.Player, tick world.Tick, previous *Frame) State {
	s := StateOf(p)
	if r.Order == 0 {
		return s
	}
	if was := previous.Get(id); was != nil && r.stillGood(was, &s, p, tick) {
		copy(s[stateX:stateYaw], was[stateX:])
		copy(s[stateSince:stateGrounded], was[stateSince:])
		return s
	}
	rate := float64(r.TickRate)
	s[stateSince] = int32(tick & (1<<sinceBits - 1))
	for axis, v := range [...]float64{p.Vel.X, p.Vel.Y, p.Vel.Z} {
		s[stateDriftX+axis] = quantise(v/rate, stepsPerMetre*driftSteps)
	}
	if r.Order == 2 && !p.Grounded && p.Alive() {
		s[stateFall] = quantise(r.Gravity/rate/rate, stepsPerMetre*fallSteps)
	}
	return s
}

// stillGood reports whether clients can go on extrapolating from a player's earlier state.
func (r *Reckoning) stillGood(was, current *State, p *world.Player, tick world.Tick) bool {
	if !current.Continues(was) {
		return false
	}
	if !r.TickRate.Picks(tick, r.SnapshotRate) {
		return true // no snapshot is sent on this tick, so drift can wait
	}
	if p.Offset != (world.Vec3{}) {
		return false // a platform carries them, which their velocity does not show
	}
	if was.age(tick) >= int64(r.TickRate.Ticks(maxPositionAge)) {
		return false
	}
	return was.position(tick).Sub(p.Pos).Len() <= r.Threshold
}

// reckons reports whether any player in f is under dead reckoning.
func (f *Frame) reckons() bool {
	for slot := range f.players.rows {
		if [stateVelX - stateSince]int32(f.player(slot)[stateSince:]) != [stateVelX - stateSince]int32{} {
			return true
		}
	}
	return false
}

// PositionUpdates returns for how many players a delta from base to f has a new position.
func (f *Frame) PositionUpdates(base *Frame) (n int) {
	for id, s := range f.All() {
		was := base.player(int(id - 1))
		if !slices.Equal(s[:stateYaw], was[:stateYaw]) || s[stateSince] != was[stateSince] {
			n++
		}
	}
	return n
}
