package delta

import (
	"slices"
	"sync/atomic"
)

// pageRows is the number of rows in a page of a table.
const pageRows = 32

// A table is rows of whole numbers. The zero value is empty.
//
// A sealed page has a stamp that no other contents ever had. So two tables are copied and compared
// in the time that their differing pages take, and a thousand objects at rest cost next to nothing.
type table struct {
	rows, width int
	cells       []int32
	// stamps has one for each page. It is zero from an edit until the table is sealed.
	stamps []uint64
	// whole is such a stamp for the whole table.
	whole uint64
}

var lastStamp atomic.Uint64

// noCells is what any row past the end of a table holds.
var noCells [maxWidth]int32

// row returns a row for reading.
func (t *table) row(i int) []int32 {
	if i >= t.rows {
		return noCells[:]
	}
	return t.cells[i*t.width : (i+1)*t.width]
}

// edit returns a row for writing, and grows the table to have it. Every row has the given width.
func (t *table) edit(i, width int) []int32 {
	if i >= t.rows {
		t.resize(i+1, width)
	}
	t.stamps[i/pageRows] = 0
	t.whole = 0
	return t.row(i)
}

// resize drops rows, or adds rows of zeros.
func (t *table) resize(rows, width int) {
	if rows == t.rows {
		return
	}
	kept := min(rows, t.rows)
	t.rows = rows
	t.width = width
	t.whole = 0
	t.cells = resized(t.cells, rows*width)
	t.stamps = resized(t.stamps, (rows+pageRows-1)/pageRows)
	clear(t.stamps[kept/pageRows:])
}

// resized returns a list at another length. Any new items are zero.
func resized[T any](list []T, length int) []T {
	if length <= len(list) {
		return list[:length]
	}
	longer := slices.Grow(list, length-len(list))[:length]
	clear(longer[len(list):])
	return longer
}

// seal stamps the pages that have been edited.
func (t *table) seal() {
	if t.whole != 0 {
		return
	}
	t.whole = lastStamp.Add(1)
	for page, stamp := range t.stamps {
		if stamp == 0 {
			t.stamps[page] = lastStamp.Add(1)
		}
	}
}

// same reports whether two tables are known to be the same.
func (t *table) same(other *table) bool { return t.whole != 0 && t.whole == other.whole }

// samePage reports whether a page is known to be the same in two tables.
func (t *table) samePage(other *table, page int) bool {
	return page < len(t.stamps) && page < len(other.stamps) && t.stamps[page] != 0 && t.stamps[page] == other.stamps[page]
}

func (t *table) pageCells(page int) []int32 {
	size := pageRows * t.width
	return t.cells[page*size : min((page+1)*size, len(t.cells))]
}

// copyFrom makes t the same as other, in t's own memory.
func (t *table) copyFrom(other *table) {
	if t.same(other) {
		return
	}
	if t.width != other.width {
		t.resize(0, 0)
	}
	t.resize(other.rows, other.width)
	for page, stamp := range other.stamps {
		if stamp == 0 || stamp != t.stamps[page] {
			copy(t.pageCells(page), other.pageCells(page))
			t.stamps[page] = stamp
		}
	}
	t.whole = other.whole
}

func (t *table) equal(other *table) bool {
	if t.rows != other.rows {
		return false
	}
	for page := range t.stamps {
		if !t.samePage(other, page) && !slices.Equal(t.pageCells(page), other.pageCells(page)) {
			return false
		}
	}
	return true
}
