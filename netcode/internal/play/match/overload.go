package match

import "time"

// HalveSnapshots has the match leave out every other snapshot, or stop doing so.
func (m *Match) HalveSnapshots(halve bool) { m.feed.Halve(halve) }

// SentSnapshots reports whether the latest tick was one that has snapshots.
func (m *Match) SentSnapshots() bool { return m.feed.SendsOn(m.sim.Tick()) }

// SkippedSnapshots reports whether the latest tick would have had snapshots at the full rate, but had none.
func (m *Match) SkippedSnapshots() bool {
	return m.rate.Picks(m.sim.Tick(), m.SnapshotRate) && !m.SentSnapshots()
}

// TakeHookTime returns how long the game type's hooks have taken since it was last called.
func (m *Match) TakeHookTime() time.Duration { return m.logic.TakeTime() }
