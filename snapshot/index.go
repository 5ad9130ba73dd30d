package snapshot

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

const (
	// bucketSize is how many entries share a bounding box.
	bucketSize = 8
	// rebuildCost is the cost of a rebuild for each entry, in units of what one stale or unsorted entry
	// costs the queries of one tick.
	rebuildCost = 32
)

// An entry is a kept entity with a box that holds it in every frame.
type entry struct {
	box box
	// history is nil if the entry is stale.
	history *history
}

// An index finds the resting entities in a region. Seen from above, its entries are sorted by x into
// strips, and within each strip by z into buckets. New entries go at the end, unsorted, until a rebuild.
type index struct {
	entries []entry
	// buckets[i] holds the i'th run of bucketSize entries, and strips[i] the i'th run of stripSize buckets.
	buckets, strips []box
	stripSize       int
	// largest is the greatest half of an entry's box along each axis.
	largest world.Vec3
	// changes counts the entries added or removed since the last rebuild, and waste is its sum over the
	// ticks since then.
	changes, waste int
}

func (x *index) add(e entry) {
	x.stripSize = max(x.stripSize, 1)
	slot := len(x.entries)
	e.history.slot = slot
	x.entries = append(x.entries, e)
	x.buckets = enclose(x.buckets, slot/bucketSize, e.box)
	x.strips = enclose(x.strips, slot/bucketSize/x.stripSize, e.box)
	x.largest = maxVec(x.largest, e.box.half)
	x.changes++
}

// enclose grows boxes[i] to hold b, or appends b if there is no such box yet.
func enclose(boxes []box, i int, b box) []box {
	if i == len(boxes) {
		return append(boxes, b)
	}
	boxes[i] = boxes[i].union(b)
	return boxes
}

// remove marks an entity's entry as stale.
func (x *index) remove(h *history) {
	x.entries[h.slot].history = nil
	x.changes++
}

// maintain is called once in each tick. It rebuilds the index when the changes have cost as much as a
// rebuild does, or are half of its entries.
func (x *index) maintain() {
	x.waste += x.changes
	if x.waste > rebuildCost*len(x.entries) || x.changes > len(x.entries)/2 {
		x.rebuild()
	}
}

func (x *index) rebuild() {
	entries := slices.DeleteFunc(x.entries, func(e entry) bool { return e.history == nil })
	x.reset()
	x.stripSize = int(math.Sqrt(float64(len(entries)/bucketSize))) + 1
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Compare(a.box.center.X, b.box.center.X) })
	for strip := range slices.Chunk(entries, x.stripSize*bucketSize) {
		slices.SortFunc(strip, func(a, b entry) int { return cmp.Compare(a.box.center.Z, b.box.center.Z) })
	}
	for _, e := range entries {
		x.add(e)
	}
	x.changes = 0
}

// reset empties x, and keeps its memory.
func (x *index) reset() {
	*x = index{entries: x.entries[:0], buckets: x.buckets[:0], strips: x.strips[:0]}
}

// search calls visit with each entity that a region does not rule out.
func (x *index) search(r *region, visit func(*history)) {
	groups := r
	if r.growth > 1 {
		widened := r.forGroups(x.largest)
		groups = &widened
	}
	for i := range x.strips {
		if groups.excludes(&x.strips[i]) {
			continue
		}
		for j := i * x.stripSize; j < min((i+1)*x.stripSize, len(x.buckets)); j++ {
			if !groups.excludes(&x.buckets[j]) {
				r.search(x.entries[j*bucketSize:min((j+1)*bucketSize, len(x.entries))], visit)
			}
		}
	}
}
