package world

import (
	"math"
	"slices"
)

// SheetThickness is the least thickness of a [Wall], in metres. A surface with no inside has just that.
const SheetThickness = 0.02

// A Wall is a stretch of a ray that lies inside a map's solids.
type Wall struct {
	// Distance is where along the ray it begins.
	Distance, Thickness float64
	// Cost is the sum of each part's thickness times the cost of its material. Where solids overlap, the
	// costliest counts. Material is the name of the costliest of all.
	Cost     float64
	Material string
}

// maxCrossings bounds the surfaces that one ray is followed through.
const maxCrossings = 64

// A faceCrossing is where a ray passes through a face.
type faceCrossing struct {
	distance float64
	face     int
	// enters is set if the ray comes from the front of the face.
	enters bool
	// end is the distance of the crossing that closes this one, or zero.
	end float64
	// closes is set if this crossing closes another.
	closes bool
}

// Walls appends the walls that a ray meets before a limit, in order. cost gives that of a material, by its name.
//
// A wall runs from the front of one face to the back of a later one, and has the first one's material. Each back
// closes the latest front that is still open. A face that has no partner, as in a mesh that is not closed, is a
// sheet. After 64 faces the last wall has an infinite cost.
func (m *Map) Walls(dst []Wall, r Ray, limit float64, cost func(material string) float64) []Wall {
	var scratch [maxCrossings + 1]faceCrossing
	crossings, overflow := m.cross(&scratch, r)
	pair(crossings)
	for len(crossings) > 0 && crossings[0].distance < limit {
		var wall Wall
		wall, crossings = m.firstWall(crossings, cost)
		dst = append(dst, wall)
	}
	if overflow < limit {
		dst = append(dst, Wall{Distance: overflow, Thickness: SheetThickness, Cost: math.Inf(1)})
	}
	return dst
}

// cross returns the nearest crossings of a ray in order, in the memory of a list. overflow is the distance of the
// first that it left out, or infinity.
func (m *Map) cross(list *[maxCrossings + 1]faceCrossing, r Ray) (_ []faceCrossing, overflow float64) {
	overflow = math.Inf(1)
	count := 0
	m.visitAlong(r, 0, &overflow, func(i int) {
		distance, hit := m.faces[i].trace(r)
		if !hit || distance >= overflow {
			return
		}
		at := count
		for at > 0 && (list[at-1].distance > distance || list[at-1].distance == distance && list[at-1].face > i) {
			list[at] = list[at-1]
			at--
		}
		list[at] = faceCrossing{distance: distance, face: i, enters: r.Dir.Dot(m.faces[i].normal) < 0}
		if count < maxCrossings {
			count++
		} else {
			overflow = list[maxCrossings].distance
		}
	})
	return m.withoutSeams(list[:count], r), overflow
}

// withoutSeams keeps one crossing where a ray passes through an edge that two faces share.
func (m *Map) withoutSeams(crossings []faceCrossing, r Ray) []faceCrossing {
	const near = 1e-6
	onEdge := func(c faceCrossing) bool {
		p := r.At(c.distance)
		return m.faces[c.face].closestOnEdge(p).Sub(p).Len() < near
	}
	kept := crossings[:0]
	for _, c := range crossings {
		repeats := slices.ContainsFunc(kept, func(earlier faceCrossing) bool {
			return earlier.enters == c.enters && c.distance-earlier.distance < near && onEdge(c) && onEdge(earlier)
		})
		if !repeats {
			kept = append(kept, c)
		}
	}
	return kept
}

// pair has each back of a face close the latest front that is open.
func pair(crossings []faceCrossing) {
	var stack [maxCrossings]int
	open := stack[:0]
	for i := range crossings {
		// Where faces coincide, a back goes first if there is a front for it to close, as when two solids abut.
		// Otherwise a front goes first, as in a sheet that has a face each way.
		for k := i; k < len(crossings) && crossings[k].distance-crossings[i].distance < rounding; k++ {
			if crossings[k].enters == (len(open) == 0) {
				crossings[i].face, crossings[k].face = crossings[k].face, crossings[i].face
				crossings[i].enters, crossings[k].enters = crossings[k].enters, crossings[i].enters
				break
			}
		}
		c := &crossings[i]
		last := len(open) - 1
		if c.enters {
			open = append(open, i)
		} else if last >= 0 {
			crossings[open[last]].end = c.distance
			c.closes = true
			open = open[:last]
		}
	}
}

// firstWall returns the wall that some crossings begin with, and the crossings after it.
func (m *Map) firstWall(crossings []faceCrossing, cost func(material string) float64) (w Wall, rest []faceCrossing) {
	w.Distance = crossings[0].distance
	var stack [maxCrossings]float64
	// open has, for each front that is open, the highest cost among it and those before it.
	open := stack[:0]
	highest := -1.0
	for i, c := range crossings {
		if len(open) > 0 {
			w.Cost += mul(c.distance-crossings[i-1].distance, open[len(open)-1])
		}
		if c.closes {
			open = open[:len(open)-1]
		} else {
			material := m.materialAt(c.face)
			own := cost(material)
			if own > highest {
				highest = own
				w.Material = material
			}
			if len(open) > 0 {
				own = max(own, open[len(open)-1])
			}
			if c.enters && c.end > 0 {
				open = append(open, own)
			}
		}
		if len(open) == 0 {
			w.Thickness = c.distance - w.Distance
			rest = crossings[i+1:]
			break
		}
	}
	if w.Thickness < SheetThickness {
		w.Thickness = SheetThickness
		w.Cost = mul(SheetThickness, highest)
	}
	return w, rest
}
