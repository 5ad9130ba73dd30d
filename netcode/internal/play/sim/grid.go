package sim

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

const (
	// cellSize is in metres. The grid repeats after gridSize cells each way.
	cellSize = 2
	gridSize = 64
	// A circle with a radius over maxRadius is not in a cell, but in a list that every search goes through.
	maxRadius = 1
	largeList = gridSize * gridSize
)

// A grid finds the circles near a point, as seen from above. The zero value is empty.
type grid struct {
	// first has the first entry of each cell's list, and then of the list of large circles. It is nil until
	// a circle is put. Lists hold an entry's index plus one, so that zero ends them.
	first   []int16
	entries []gridEntry
	// widest is the greatest radius of any circle that has been in a cell.
	widest float64
}

type gridEntry struct {
	x, z, radius float32
	listed       bool
	list, next   int16
}

func cellOf(x float64) int { return int(math.Floor(x / cellSize)) }

func listOf(cellX, cellZ int) int { return cellX&(gridSize-1)*gridSize + cellZ&(gridSize-1) }

// put adds the circle with an index, or moves it.
func (g *grid) put(index int, centre world.Vec3, radius float64) {
	if g.first == nil {
		g.first = make([]int16, largeList+1)
	}
	for len(g.entries) <= index {
		g.entries = append(g.entries, gridEntry{})
	}
	list := int16(largeList)
	if radius <= maxRadius {
		list = int16(listOf(cellOf(centre.X), cellOf(centre.Z)))
		g.widest = max(g.widest, radius)
	}
	e := &g.entries[index]
	if !e.listed || e.list != list {
		g.remove(index)
		*e = gridEntry{listed: true, list: list, next: g.first[list]}
		g.first[list] = int16(index + 1)
	}
	e.x = float32(centre.X)
	e.z = float32(centre.Z)
	e.radius = float32(radius)
}

// remove removes the circle with an index, if there is one.
func (g *grid) remove(index int) {
	if index >= len(g.entries) || !g.entries[index].listed {
		return
	}
	e := &g.entries[index]
	link := &g.first[e.list]
	for int(*link) != index+1 {
		link = &g.entries[*link-1].next
	}
	*link = e.next
	e.listed = false
}

// search visits each circle that comes within a distance of a point, which must be far less than the grid is wide.
func (g *grid) search(pos world.Vec3, within float64, visit func(index int)) {
	if g.first == nil {
		return
	}
	reach := within + g.widest
	for x := cellOf(pos.X - reach); x <= cellOf(pos.X+reach); x++ {
		for z := cellOf(pos.Z - reach); z <= cellOf(pos.Z+reach); z++ {
			g.searchList(listOf(x, z), pos, within, visit)
		}
	}
	g.searchList(largeList, pos, within, visit)
}

func (g *grid) searchList(list int, pos world.Vec3, within float64, visit func(index int)) {
	const rounding = 0.01 // more than a float32 loses anywhere on a map
	for link := g.first[list]; link != 0; link = g.entries[link-1].next {
		e := &g.entries[link-1]
		x, z := float64(e.x)-pos.X, float64(e.z)-pos.Z
		if reach := float64(e.radius) + within + rounding; x*x+z*z <= reach*reach {
			visit(int(link - 1))
		}
	}
}
