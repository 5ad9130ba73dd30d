package delta

import "github.com/hindsight/hindsight/netcode/internal/link/bitpack"

// A table's delta lists the rows that have changed, in order. Before each is a flag, which is set if the row
// follows the last without a gap, and otherwise the size of the gap. A gap of zero ends the list. Last comes
// the change in the number of rows.

// A rowWriter writes all of a table's delta but the rows themselves.
type rowWriter struct {
	*bitpack.Writer
	next int
}

func (w *rowWriter) beginRow(row int) {
	w.Flag(row == w.next)
	if row != w.next {
		w.Number(uint32(row-w.next), 0)
	}
	w.next = row + 1
}

func (w *rowWriter) end(rows, baseRows int) {
	w.Flag(false)
	w.Number(0, 0)
	w.Signed(int32(rows-baseRows), 0)
}

// A rowReader applies a table's delta to a table that holds the baseline.
type rowReader struct {
	*bitpack.Reader
	table          *table
	width, maxRows int
	baseRows, next int
}

func newRowReader(r *bitpack.Reader, t *table, width, maxRows int) rowReader {
	return rowReader{Reader: r, table: t, width: width, maxRows: maxRows, baseRows: t.rows}
}

// all yields each row that has changed, for its delta to be read into.
func (r *rowReader) all(yield func(index int, row []int32) bool) {
	for r.advance() {
		if !yield(r.next-1, r.table.edit(r.next-1, r.width)) {
			return
		}
	}
}

// advance reports whether the delta has another row, and moves next past it.
func (r *rowReader) advance() bool {
	if adjacent := r.Flag(); !adjacent {
		gap := r.Number(0)
		if gap == 0 {
			r.end()
			return false
		}
		r.next += int(min(gap, uint32(r.maxRows)))
	}
	if r.next >= r.maxRows {
		r.Fail()
	}
	r.next++
	return !r.Failed()
}

func (r *rowReader) end() {
	rows := int64(r.baseRows) + int64(r.Signed(0))
	if rows < int64(r.next) || rows > int64(r.maxRows) {
		r.Fail()
		return
	}
	r.table.resize(int(rows), r.width)
}
