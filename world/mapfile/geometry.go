package mapfile

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// around returns the box that holds b and some points.
func around(b world.Bounds, points ...world.Vec3) world.Bounds {
	for _, p := range points {
		b.Min = world.Vec3{X: min(b.Min.X, p.X), Y: min(b.Min.Y, p.Y), Z: min(b.Min.Z, p.Z)}
		b.Max = world.Vec3{X: max(b.Max.X, p.X), Y: max(b.Max.Y, p.Y), Z: max(b.Max.Z, p.Z)}
	}
	return b
}

// boundsOf returns the box that holds one or more triangles.
func boundsOf(triangles ...world.Triangle) world.Bounds {
	b := world.Bounds{Min: triangles[0].A, Max: triangles[0].A}
	for _, t := range triangles {
		b = around(b, t.A, t.B, t.C)
	}
	return b
}

// boundsOfPoints returns the box that holds one or more points.
func boundsOfPoints(points []world.Vec3) world.Bounds {
	return around(world.Bounds{Min: points[0], Max: points[0]}, points...)
}

func middleOf(b world.Bounds) world.Vec3 { return b.Min.Lerp(b.Max, 0.5) }

// padded returns a box that is larger on each side by the margin along that axis.
func padded(b world.Bounds, margin world.Vec3) world.Bounds {
	return world.Bounds{Min: b.Min.Sub(margin), Max: b.Max.Add(margin)}
}

// unionOf returns the box that holds one or more boxes.
func unionOf(boxes []world.Bounds) world.Bounds {
	all := boxes[0]
	for _, b := range boxes {
		all = around(all, b.Min, b.Max)
	}
	return all
}

// moveCorners replaces each corner of some triangles.
func moveCorners(triangles []world.Triangle, to func(world.Vec3) world.Vec3) {
	for i, t := range triangles {
		triangles[i] = world.Triangle{A: to(t.A), B: to(t.B), C: to(t.C)}
	}
}

// flip turns triangles to face the other way.
func flip(triangles []world.Triangle) {
	for i, t := range triangles {
		triangles[i] = world.Triangle{A: t.A, B: t.C, C: t.B}
	}
}

// inRange reports whether a level can hold a point.
func inRange(p world.Vec3) bool {
	return max(math.Abs(p.X), math.Abs(p.Y), math.Abs(p.Z)) <= world.MaxCoordinate
}

func raised(p world.Vec3, dy float64) world.Vec3 { return p.Add(world.Vec3{Y: dy}) }

func flat(v world.Vec3) world.Vec3 { return world.Vec3{X: v.X, Z: v.Z} }

func mean(points []world.Vec3) world.Vec3 {
	var sum world.Vec3
	for _, p := range points {
		sum = sum.Add(p)
	}
	return sum.Scale(1 / float64(len(points)))
}

// normalOf returns t's normal, at a length of twice its area.
func normalOf(t world.Triangle) world.Vec3 { return t.B.Sub(t.A).Cross(t.C.Sub(t.A)) }
