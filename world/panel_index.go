package world

import (
	"iter"
	"math/bits"
	"slices"
)

// A panelIndex finds the panels near a box or a line. A tree does that badly, since panels are large and overlap.
// So each axis is cut into slices, with sets of bits for the panels, and a search intersects those.
type panelIndex struct {
	// panels has the largest first.
	panels []panel
	axes   [3]slicedAxis
	// words is the length of one set.
	words int
}

const slicesOnAxis = 128

type slicedAxis struct {
	start, perMetre float64
	// For each slice, begun has the set of the panels that begin in it or before, and unended that of those that
	// end in it or after.
	begun, unended []uint64
}

func (a *slicedAxis) sliceOf(at float64) int {
	return int(clamp(mul(at-a.start, a.perMetre), 0, slicesOnAxis-1))
}

func newPanelIndex(panels []panel) panelIndex {
	x := panelIndex{panels: panels, words: (len(panels) + 63) / 64}
	if len(panels) > 0 {
		for axis := range x.axes {
			x.slice(axis)
		}
	}
	return x
}

func (x *panelIndex) slice(axis int) {
	// The first and the last slice take whatever is far from the rest, such as a box for the sky.
	places := make([]float64, len(x.panels))
	for i := range x.panels {
		places[i] = x.panels[i].low[axis]
	}
	slices.Sort(places)
	outliers := len(places) / 100
	a := &x.axes[axis]
	a.start = places[outliers]
	a.perMetre = slicesOnAxis / max(places[len(places)-1-outliers]-a.start, 1)

	a.begun = make([]uint64, slicesOnAxis*x.words)
	a.unended = make([]uint64, slicesOnAxis*x.words)
	for i := range x.panels {
		low, high := x.panels[i].low[axis], x.panels[i].high[axis]
		a.begun[a.sliceOf(low)*x.words+i/64] |= 1 << (i % 64)
		a.unended[a.sliceOf(high)*x.words+i/64] |= 1 << (i % 64)
	}
	last := len(a.begun) - 1
	for i := x.words; i <= last; i++ {
		a.begun[i] |= a.begun[i-x.words]
		a.unended[last-i] |= a.unended[last-i+x.words]
	}
}

// A panelBits has a bit for each panel.
type panelBits [maxPanels / 64]uint64

// mark adds to found the panels that may overlap the box between two corners.
func (x *panelIndex) mark(found *panelBits, from, to *[3]float64) {
	var sets [6][]uint64
	for axis := range x.axes {
		a := &x.axes[axis]
		first, last := a.sliceOf(from[axis]), a.sliceOf(to[axis])
		sets[2*axis] = a.begun[max(first, last)*x.words:]
		sets[2*axis+1] = a.unended[min(first, last)*x.words:]
	}
	out := found[:x.words]
	a, b, c := sets[0][:len(out)], sets[1][:len(out)], sets[2][:len(out)]
	d, e, f := sets[3][:len(out)], sets[4][:len(out)], sets[5][:len(out)]
	for i := range out {
		out[i] |= a[i] & b[i] & c[i] & d[i] & e[i] & f[i]
	}
}

// markLine adds to found the panels that may be on the line between two points.
func (x *panelIndex) markLine(found *panelBits, from, to Vec3) {
	const parts = 6
	start := from.axes()
	for i := range parts {
		end := from.Lerp(to, mul(float64(i+1), 1.0/parts)).axes()
		x.mark(found, &start, &end)
		start = end
	}
}

// each yields the indexes of the panels that were found, the largest first.
func (x *panelIndex) each(found *panelBits) iter.Seq[uint16] {
	return func(yield func(uint16) bool) {
		for i, word := range found[:x.words] {
			for ; word != 0; word &= word - 1 {
				if !yield(uint16(64*i + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
