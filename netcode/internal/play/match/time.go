package match

import (
	"time"

	"github.com/hindsight/hindsight/world"
)

// NextTick returns when the next tick is due. A deadline comes from its tick's number, so it does not drift.
func (m *Match) NextTick() time.Duration { return m.timeOf(subticks(m.sim.Tick()+1, 0)) }

// Wake returns when Tick or Release next has anything to do.
func (m *Match) Wake() time.Duration { return min(m.NextTick(), m.feed.NextRelease()) }

// now returns when the latest tick was due.
func (m *Match) now() time.Duration { return m.timeOf(subticks(m.sim.Tick(), 0)) }

// TimeOf returns when a tick was due.
func (m *Match) TimeOf(tick world.Tick) time.Duration { return m.timeOf(subticks(tick, 0)) }

// timeOf returns the time of a moment that is given in subticks.
func (m *Match) timeOf(moment int64) time.Duration {
	return m.start + m.subtickDuration(moment-subticks(world.Tick(m.FirstCount), 0))
}

func (m *Match) subtickDuration(n int64) time.Duration {
	return (m.rate * world.Subticks).Duration(world.Tick(n))
}

func subticks(tick world.Tick, subtick uint8) int64 {
	return int64(tick)*world.Subticks + int64(subtick)
}

// LastTick returns the latest tick that has run.
func (m *Match) LastTick() world.Tick { return m.sim.Tick() }

// MatchTime returns how long into the current match a tick was.
func (m *Match) MatchTime(tick world.Tick) time.Duration { return m.sim.MatchTime(tick) }
