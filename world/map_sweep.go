package world

import (
	"math"
	"slices"
)

// A Contact is where a ray or a moving sphere meets a map.
type Contact struct {
	// Distance is how far the ray, or the sphere's centre, has gone.
	Distance float64
	// Normal points from the surface to the side that it was met from.
	Normal   Vec3
	Material string
}

// Sweep is [Map.Trace] for a sphere whose centre moves along r. The radius may be zero. If the sphere touches the
// map at its start, as a blade does that is swung under a low roof, the map stops only its centre.
func (m *Map) Sweep(r Ray, radius, limit float64) (c Contact, hit bool) {
	if radius > 0 && m.touches(r.Origin, radius) {
		radius = 0
	}
	first := -1
	m.visitAlong(r, radius, &limit, func(i int) {
		var distance float64
		var met bool
		if radius > 0 {
			distance, met = m.faces[i].sweep(r, radius)
		} else {
			distance, met = m.faces[i].trace(r)
		}
		// A tie goes to the first face of the level, so that the shape of the tree does not matter.
		if met && (distance < limit || distance == limit && i < first) {
			limit = distance
			first = i
		}
	})
	if first < 0 {
		return Contact{Distance: limit}, false
	}
	f := &m.faces[first]
	normal := f.normal
	if radius > 0 {
		center := r.At(limit)
		normal = center.Sub(f.closest(center)).Unit()
	} else if normal.Dot(r.Dir) > 0 {
		normal = normal.Scale(-1)
	}
	return Contact{Distance: limit, Normal: normal, Material: m.materialAt(first)}, true
}

// visitAlong calls visit with the index of each face that stops shots, and may come within a radius of r before a
// limit. visit may lower the limit.
func (m *Map) visitAlong(r Ray, radius float64, limit *float64, visit func(face int)) {
	origin := r.Origin.axes()
	inverse := [3]float64{1 / r.Dir.X, 1 / r.Dir.Y, 1 / r.Dir.Z}
	for it := range m.tree.search(func(b *box) bool { return b.crossed(&origin, &inverse, *limit, radius+rounding) }) {
		if int(it.face) < m.numSolid {
			visit(int(it.face))
		}
	}
}

// visitTouching calls visit with each face that stops shots and is within a radius of a point.
func (m *Map) visitTouching(p Vec3, radius float64, visit func(*face)) {
	reach := Vec3{radius, radius, radius}
	around := Bounds{Min: p.Sub(reach), Max: p.Add(reach)}
	for it := range m.tree.search(func(b *box) bool { return b.overlaps(&around) }) {
		if f := &m.faces[it.face]; int(it.face) < m.numSolid && f.closest(p).Sub(p).Len() <= radius {
			visit(f)
		}
	}
}

func (m *Map) touches(p Vec3, radius float64) (touching bool) {
	m.visitTouching(p, radius, func(*face) { touching = true })
	return touching
}

// OffSurface moves a point that lies on the map, to within a tenth of a millimetre, a few millimetres in front of it.
// Lines from there pass through no wall that the point was on. It reports false if no side is the front, as on a
// sheet that has a face each way.
func (m *Map) OffSurface(p Vec3) (_ Vec3, ok bool) {
	const step = 0.002
	// Where two solids meet, their hidden faces cancel out. So a corner may take a step for each of its sides.
	for range 4 {
		var scratch [16]Vec3
		normals := scratch[:0]
		m.visitTouching(p, rounding, func(f *face) {
			// Rounding the normals makes their sum exact, and so the same in any order.
			if n := f.normal.snapped(1 << 10); !slices.Contains(normals, n) {
				normals = append(normals, n)
			}
		})
		if len(normals) == 0 {
			return p, true
		}
		var out Vec3
		for _, n := range normals {
			out = out.Add(n)
		}
		if math.Abs(out.X)+math.Abs(out.Y)+math.Abs(out.Z) < 0.01 {
			break
		}
		p = p.Add(out.Unit().Scale(step))
	}
	return p, false
}
