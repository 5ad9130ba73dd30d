package snapshot

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// MaxExtrapolation is how far past its second frame a picture keeps moving.
const MaxExtrapolation = 100 * time.Millisecond

// A View is what a client drew: two frames, which need not be neighbours, and
// the fraction of the way from one to the other. The fraction passes 1 while the
// client extrapolates.
type View struct {
	From world.Tick `json:"from"`
	To   world.Tick `json:"to"`
	Frac float64    `json:"frac"`
}

// Age returns how many ticks before tick now the view's moment lies.
func (v View) Age(now world.Tick) float64 {
	return float64(now-v.From) - float64(v.Frac*float64(v.To-v.From))
}

// A Picture is the world as one view shows it. It is valid until its ring next
// records. The zero value is empty.
//
// Until the fraction reaches 1, its entities are those of the first frame, and
// from then on those of the second. An entity stands still if the other frame lacks
// it, or has it with another Life or Warp.
type Picture struct {
	// shown is the frame that decides which entities exist, and other is the view's other frame.
	shown, other *Frame
	frac         float64
}

// Picture returns the picture of a view. It reports false if r lacks one of the
// frames, if they are out of order, or if the fraction is below zero or NaN.
func (r *Ring) Picture(v View) (Picture, bool) {
	from, to := r.Frame(v.From), r.Frame(v.To)
	if from == nil || to == nil || v.To < v.From || !(v.Frac >= 0) {
		return Picture{}, false
	}
	if from == to {
		return Picture{shown: from, other: from}, true
	}
	extraTicks := float64(MaxExtrapolation*time.Duration(r.rate)) / float64(time.Second)
	frac := min(v.Frac, 1+extraTicks/float64(v.To-v.From))
	if v.Frac >= 1 {
		return Picture{shown: to, other: from, frac: frac}, true
	}
	return Picture{shown: from, other: to, frac: frac}, true
}

// partner returns the index in others of the entity that s is blended with, or -1. The
// search starts at *next and advances it, so calls in the order of IDs scan others once.
func partner(s *outline, others []outline, next *int) int {
	for j := *next; j < len(others) && others[j].id <= s.id; j++ {
		*next = j + 1
		if others[j].id == s.id && others[j].epoch == s.epoch {
			return j
		}
	}
	return -1
}

// pair returns the two states that the i'th entity is blended between, given the
// index of its partner.
func (p *Picture) pair(i, partner int) (from, to *Entity) {
	e := &p.shown.Entities[i]
	switch {
	case partner < 0:
		return e, e
	case p.frac >= 1:
		return &p.other.Entities[partner], e
	}
	return e, &p.other.Entities[partner]
}

// A pair is the two states that an entity of a picture is blended between.
type pair struct {
	from, to *Entity
	// x and z are the blended position as seen from above, with the rounding of a scan of outlines.
	x, z float64
}

// pairOf returns the pair of an entity, given its states in the shown frame and in the other frame.
// The second may be nil.
func (p *Picture) pairOf(shown, other *Entity) pair {
	x, z := shown.Pos.X, shown.Pos.Z
	if !sameEpoch(shown, other) {
		return pair{from: shown, to: shown, x: x, z: z}
	}
	x += float64((other.Pos.X - x) * p.share())
	z += float64((other.Pos.Z - z) * p.share())
	if p.frac >= 1 {
		return pair{from: other, to: shown, x: x, z: z}
	}
	return pair{from: shown, to: other, x: x, z: z}
}

// sameEpoch reports whether b, which may be nil, has the Life and Warp of a.
func sameEpoch(a, b *Entity) bool { return b != nil && a.Life == b.Life && a.Warp == b.Warp }

// share returns how far the picture lies from the shown frame towards the other frame.
func (p *Picture) share() float64 {
	if p.frac >= 1 {
		return 1 - p.frac
	}
	return p.frac
}

// growth returns how much extrapolation can widen an entity.
func (p *Picture) growth() float64 { return max(p.frac+p.frac-1, 1) }

// widest returns the greatest radius of an entity of the picture, which extrapolation can widen.
func (p *Picture) widest() float64 { return float64(max(p.shown.widest, p.other.widest) * p.growth()) }

// Entities returns the blended entities in the order of their IDs. It reuses the
// memory of buf and of the hitboxes in it.
func (p Picture) Entities(buf []Entity) []Entity {
	if p.shown == nil {
		return buf[:0]
	}
	if p.shown.kept != nil || p.other.kept != nil {
		return p.mergeEntities(buf[:0])
	}
	buf = slices.Grow(buf[:0], len(p.shown.outlines))[:len(p.shown.outlines)]
	next := 0
	for i := range buf {
		from, to := p.pair(i, partner(&p.shown.outlines[i], p.other.outlines, &next))
		blend(&buf[i], from, to, p.frac)
	}
	return buf
}

// mergeEntities appends the blended entities to buf, with the kept ones merged in among the others.
func (p *Picture) mergeEntities(buf []Entity) []Entity {
	add := func(shown, other *Entity) {
		buf = slices.Grow(buf, 1)[:len(buf)+1]
		states := p.pairOf(shown, other)
		blend(&buf[len(buf)-1], states.from, states.to, p.frac)
	}
	k := p.shown.kept
	var kept []*history
	if k != nil {
		kept = k.byID.histories
	}
	recorded := p.shown.Entities
	for _, h := range kept {
		if h == nil {
			continue
		}
		for ; len(recorded) > 0 && recorded[0].ID < h.id; recorded = recorded[1:] {
			add(&recorded[0], p.other.Entity(recorded[0].ID))
		}
		if e := h.at(p.shown.Tick); e != nil {
			add(e, h.in(p.other, k))
		}
	}
	for i := range recorded {
		add(&recorded[i], p.other.Entity(recorded[i].ID))
	}
	return buf
}

// Entity sets e to one blended entity, reusing the memory of e's hitboxes. It
// reports false if the picture has none with that ID.
func (p Picture) Entity(id world.ID, e *Entity) bool {
	if p.shown == nil {
		return false
	}
	shown := p.shown.Entity(id)
	if shown == nil {
		return false
	}
	states := p.pairOf(shown, p.other.Entity(id))
	blend(e, states.from, states.to, p.frac)
	return true
}
