package feed

import (
	"time"

	"github.com/hindsight/hindsight/world"
)

// Halve has the feed leave out every other snapshot, or stop doing so. Clients take those for lost, as under the
// adaptive rate. It does nothing if the gaps would be longer than a picture can be extrapolated.
func (f *Feed) Halve(halve bool) { f.halved = halve && f.SnapshotRate.Duration(2) <= slowGap }

// Interval returns the time from one snapshot to the next.
func (f *Feed) Interval() time.Duration {
	if f.halved {
		return f.SnapshotRate.Duration(2)
	}
	return f.SnapshotRate.Duration(1)
}

// SendsOn reports whether a tick is one that has snapshots.
func (f *Feed) SendsOn(tick world.Tick) bool {
	if !f.rate.Picks(tick, f.SnapshotRate) {
		return false
	}
	number := tick * world.Tick(f.SnapshotRate) / world.Tick(f.rate)
	return !f.halved || number%2 == 0
}
