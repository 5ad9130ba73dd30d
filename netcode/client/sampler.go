package client

import (
	"math/bits"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// maxInputGap is the longest time between two messages under [SampleMessage].
const maxInputGap = 100 * time.Millisecond

// A sampler turns input into input ticks, and keeps it until the server has acknowledged it.
type sampler struct {
	tickRate, aimRate world.Rate
	sampling          Sampling
	// knownKeys are those that the server takes. All others are ignored.
	knownKeys world.Keys

	// tick is the open input tick, which new input goes into, and open is its input so far.
	tick world.Tick
	open world.Input
	// openHasEvent is set if the open tick has a key event or a shot.
	openHasEvent bool

	// aim, down and move are the game's latest input, which may not have been sampled yet.
	// move is nil until the game calls [Client.Move].
	aim  world.Aim
	down world.Keys
	move *wire.Move
	// moveLife is the life that move was made in. Its era does not tell: a life with one teleport has that of the next.
	moveLife uint8

	// unacked is the first tick that the server lacks. The lists hold the input from then on.
	unacked  world.Tick
	aims     []wire.AimSample
	keys     []wire.KeyEvent
	triggers []wire.Trigger
	moves    []wire.Move
	// claims has the client's state as each tick was closed. A message that ends
	// early carries the claim of its own time, or its later shots would seem to go
	// backward.
	claims []wire.Claim
	// views has the view at the end of each of those ticks, or is empty in a match whose steps need none.
	views []wire.View

	// due is set while a message should be sent. lastDue is the latest tick whose end set it.
	due     bool
	lastDue world.Tick
	// out is the memory for the result of message.
	out wire.Input
}

// setKeys presses or releases keys.
func (s *sampler) setKeys(keys world.Keys, down bool) {
	keys &= s.knownKeys
	if down {
		s.down |= keys
	} else {
		s.down &^= keys
	}
	if s.sampling != SampleFixed {
		s.recordKeys(keys, down)
	}
}

// recordKeys adds an event to the open tick for each of the keys whose state changes.
func (s *sampler) recordKeys(keys world.Keys, down bool) {
	changed := keys & s.open.Held
	if down {
		changed = keys &^ s.open.Held
	}
	for changed != 0 {
		key := uint8(bits.TrailingZeros32(uint32(changed)))
		changed &^= 1 << key
		s.recordKey(key, down)
	}
}

func (s *sampler) recordKey(key uint8, down bool) {
	s.open.Set(1<<key, down)
	s.openHasEvent = true

	// Three events say all that a key can do in a tick. A fourth cancels the third.
	var count, newest int
	for i := len(s.keys) - 1; i >= 0 && s.keys[i].Tick == s.tick; i-- {
		if s.keys[i].Key == key {
			count++
			newest = max(newest, i)
		}
	}
	if count == 3 {
		s.keys = slices.Delete(s.keys, newest, newest+1)
	} else {
		s.keys = append(s.keys, wire.KeyEvent{Tick: s.tick, Key: key, Down: down})
	}
}

func (s *sampler) recordTrigger(trigger wire.Trigger) {
	trigger.Tick = s.tick
	s.triggers = append(s.triggers, trigger)
	s.openHasEvent = true
}

// recordMove adds the game's latest move to the open tick, and returns it. It returns nil if
// there is no move, or if the move would leave the player where they are.
func (s *sampler) recordMove(self *world.Player) *wire.Move {
	if s.move == nil || s.move.Era != wire.EraOf(self) || s.moveLife != self.Life || !self.Alive() {
		return nil
	}
	if to := s.move.Body(); to.Pos == self.Pos && to.Crouch == self.Crouch {
		return nil
	}
	s.move.Tick = s.tick
	s.moves = append(s.moves, *s.move)
	return s.move
}

// closeTick ends the open tick, opens the next, and returns the closed tick's input. present is
// the tick that is under way, which is far ahead after a long frame.
func (s *sampler) closeTick(present world.Tick, claim wire.Claim) world.Input {
	s.claims = append(s.claims, claim)
	isSampleTick := s.tickRate.Picks(s.tick, s.aimRate)
	if isSampleTick {
		s.sample(present)
	}
	if s.needsMessage(isSampleTick) {
		s.due = true
		s.lastDue = s.tick
	}
	closed := s.open
	s.open.Pressed = 0
	s.openHasEvent = false
	s.tick++
	return closed
}

// sample records the input that is read at the aim rate.
func (s *sampler) sample(present world.Tick) {
	// Repeating one aim for all the ticks of a long frame would only fill packets.
	longAgo := s.tickRate.Duration(present-s.tick) > maxInputGap
	repeats := s.sampling != SampleMessage && !longAgo
	if repeats || s.aim != s.open.Aim {
		s.open.Aim = s.aim
		s.aims = append(s.aims, wire.AimSample{Tick: s.tick, Aim: s.aim})
	}
	if s.sampling == SampleFixed {
		s.recordKeys(s.down, true)
		s.recordKeys(^s.down, false)
	}
}

// needsMessage reports whether the end of the open tick calls for a message.
func (s *sampler) needsMessage(isSampleTick bool) bool {
	switch s.sampling {
	case SampleFixed:
		return isSampleTick
	case SampleMessage:
		hasUnacked := len(s.aims)+len(s.keys)+len(s.triggers)+len(s.moves) > 0
		silentTooLong := s.tick-s.lastDue >= s.tickRate.Ticks(maxInputGap)
		return s.openHasEvent || silentTooLong || (isSampleTick && hasUnacked)
	default:
		return isSampleTick || s.openHasEvent
	}
}

// nextDue returns the first tick whose end may call for a message.
func (s *sampler) nextDue() world.Tick {
	tick := s.tick
	for !s.openHasEvent && !s.tickRate.Picks(tick, s.aimRate) {
		tick++
	}
	return tick
}

// acknowledge drops the input before the first tick that the server lacks.
func (s *sampler) acknowledge(missing world.Tick) {
	s.unacked = min(max(s.unacked, missing), s.tick)
	s.claims = slices.Delete(s.claims, 0, len(s.claims)-int(s.tick-s.unacked))
	s.views = slices.Delete(s.views, 0, max(len(s.views)-len(s.claims), 0))
	s.aims = slices.DeleteFunc(s.aims, func(a wire.AimSample) bool { return a.Tick < s.unacked })
	s.keys = slices.DeleteFunc(s.keys, func(k wire.KeyEvent) bool { return k.Tick < s.unacked })
	s.triggers = slices.DeleteFunc(s.triggers, func(t wire.Trigger) bool { return t.Tick < s.unacked })
	s.moves = slices.DeleteFunc(s.moves, func(m wire.Move) bool { return m.Tick < s.unacked })
}

// message returns unacknowledged input from a tick on: as many whole ticks as fit in maxSize bytes.
// It is good until the next call.
func (s *sampler) message(first world.Tick, maxSize int) *wire.Input {
	s.out = wire.Input{First: first, End: first}
	rest := wire.Input{
		Aims:  from(s.aims, first, func(a wire.AimSample) world.Tick { return a.Tick }),
		Keys:  from(s.keys, first, func(k wire.KeyEvent) world.Tick { return k.Tick }),
		Shots: from(s.triggers, first, func(t wire.Trigger) world.Tick { return t.Tick }),
		Moves: from(s.moves, first, func(m wire.Move) world.Tick { return m.Tick }),
	}
	var aims, keys, triggers, moves int // how many of each list the message takes
	for tick := first; tick < s.tick; tick++ {
		for aims < len(rest.Aims) && rest.Aims[aims].Tick == tick {
			aims++
		}
		for keys < len(rest.Keys) && rest.Keys[keys].Tick == tick {
			keys++
		}
		for triggers < len(rest.Shots) && rest.Shots[triggers].Tick == tick {
			triggers++
		}
		for moves < len(rest.Moves) && rest.Moves[moves].Tick == tick {
			moves++
		}
		entrySize := aims*wire.AimSampleSize + keys*wire.KeyEventSize + triggers*wire.ShotSize + moves*wire.MoveSize
		var views []wire.View
		if len(s.views) > 0 {
			views = s.views[first-s.unacked : tick+1-s.unacked]
			entrySize += len(views) * wire.ViewSize
		}
		if wire.InputSize+entrySize > maxSize {
			break
		}
		s.out.Views = views
		s.out.End = tick + 1
		s.out.Aims = rest.Aims[:aims]
		s.out.Keys = rest.Keys[:keys]
		s.out.Shots = rest.Shots[:triggers]
		s.out.Moves = rest.Moves[:moves]
		s.out.Claim = s.claims[tick-s.unacked]
		s.out.Backlog = uint16(s.tick - s.out.End)
	}
	return &s.out
}

// from returns the entries of a list from a tick on.
func from[T any](list []T, first world.Tick, tickOf func(T) world.Tick) []T {
	for len(list) > 0 && tickOf(list[0]) < first {
		list = list[1:]
	}
	return list
}
