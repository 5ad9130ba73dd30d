package delta

import (
	"cmp"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// AppendObjects appends the second part of a delta, which is empty in a game without objects. The viewer has one
// filter now, whose Cut it sets, and had the other for the baseline. The length of dst counts as used.
func (c *Codec) AppendObjects(dst []byte, change Change, filter, baseFilter *Filter) []byte {
	if !c.kinds.Any() {
		return dst
	}
	f, base := change.Frame, cmp.Or(change.Base, &emptyFrame)
	baseRows := baseFilter.Cut.rowsOf(&base.objects)
	sameFields := filter.SameFields(baseFilter)
	w := rowWriter{Writer: new(bitpack.NewWriter(dst))}
	filter.Cut = Cut{}
	var cut Cut
	budget := newObjectBudget(len(dst))
	allUnchanged := sameFields && f.SameObjects(base) && !filter.WithholdsObjects() && !baseFilter.WithholdsObjects()
	for slot := 0; slot < f.objects.rows && !cut.Partial && !allUnchanged; slot++ {
		page := slot / pageRows
		unchanged := slot%pageRows == 0 && sameFields && f.objects.samePage(&base.objects, page) &&
			filter.HiddenObjects.page(page) == baseFilter.HiddenObjects.page(page) &&
			min(slot+pageRows, f.objects.rows) <= baseRows
		if unchanged {
			slot += pageRows - 1
			continue
		}
		row := c.objectRow(c.row[:], f, slot, filter)
		was := c.objectRow(c.baseRow[:], base, slot, baseFilter)
		switch {
		case slices.Equal(row, was):
		case !filter.Everything && budget.isSpent(w.Size(), slot >= baseRows):
			cut = Cut{Partial: true, Rows: slot}
		default:
			w.beginRow(slot)
			c.writeObject(w.Writer, slot, was, row, change.Age)
		}
	}
	filter.Cut = cut
	w.end(cut.rowsOf(&f.objects), baseRows)
	w.Flag(cut.Partial)
	return w.Finish()
}

// objectRow returns an object's row as a viewer gets it, in the memory of dst.
func (c *Codec) objectRow(dst []int32, f *Frame, slot int, filter *Filter) []int32 {
	row := dst[:c.objectWidth]
	s := (*State)(row)
	clear(row)
	switch {
	case slot >= filter.Cut.rowsOf(&f.objects):
	case filter.HiddenObjects.has(slot):
		s[stateHidden] = 1
	default:
		copy(row, f.objects.row(slot))
		filter.mask(row[stateCells:], c.fieldsOf(slot, s), s.Team(), 0)
	}
	return row
}

func (c *Codec) fieldsOf(slot int, object *State) []world.Field {
	if !object.present() {
		return nil
	}
	return c.kinds.Of(object.objectID(slot)).Fields
}

// writeObject starts with a flag, which is set if the slot's baseline is to be all zeros.
func (c *Codec) writeObject(w *bitpack.Writer, slot int, was, row []int32, age world.Tick) {
	afresh := was[stateKind] != row[stateKind] || was[stateLife] != row[stateLife]
	w.Flag(afresh)
	if afresh {
		was = noCells[:]
	}
	c.writeMoving(w, (*State)(was), (*State)(row), age)
	writeFields(w, c.fieldsOf(slot, (*State)(row)), was[stateCells:], row[stateCells:])
}

func (c *Codec) readObjects(r *bitpack.Reader, f *Frame, age world.Tick) {
	if !c.kinds.Any() {
		return
	}
	rows := newRowReader(r, &f.objects, c.objectWidth, world.MaxObjects)
	for slot, row := range rows.all {
		if afresh := r.Flag(); afresh {
			clear(row)
		}
		s := (*State)(row)
		c.readMoving(r, s, age)
		if s.present() && (s[stateKind] > world.MaxObjectKinds || c.kinds.Of(s.objectID(slot)) == nil) {
			clear(row)
			r.Fail()
		}
		readFields(r, c.fieldsOf(slot, s), row[stateCells:])
	}
	f.partial = r.Flag()
}

// writeMoving writes an object against the position that its old and new velocities predict.
func (c *Codec) writeMoving(w *bitpack.Writer, was, s *State, age world.Tick) {
	predicted := *was
	c.addTravel(&predicted, was.velocityCells(), s.velocityCells(), age)
	c.objectLayout.write(w, predicted[:], s[:])
}

func (c *Codec) readMoving(r *bitpack.Reader, s *State, age world.Tick) {
	before := s.velocityCells()
	c.objectLayout.read(r, s[:])
	c.addTravel(s, before, s.velocityCells(), age)
}

// addTravel moves a state as far as it goes in some ticks at the mean of two velocities, rounded towards zero.
func (c *Codec) addTravel(s *State, from, to [3]int32, ticks world.Tick) {
	for axis := range 3 {
		if sum := int64(from[axis]) + int64(to[axis]); sum != 0 {
			s[stateX+axis] += int32(sum * int64(ticks) * (stepsPerMetre / speedSteps / 2) / int64(c.rate))
		}
	}
}
