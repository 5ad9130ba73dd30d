package world

import "math"

// Bounds is an axis-aligned box.
type Bounds struct{ Min, Max Vec3 }

// with returns the smallest box that holds b and p.
func (b Bounds) with(p Vec3) Bounds {
	return Bounds{
		Vec3{min(b.Min.X, p.X), min(b.Min.Y, p.Y), min(b.Min.Z, p.Z)},
		Vec3{max(b.Max.X, p.X), max(b.Max.Y, p.Y), max(b.Max.Z, p.Z)},
	}
}

func (b Bounds) centre() Vec3 { return b.Min.Lerp(b.Max, 0.5) }

func (b Bounds) overlaps(o Bounds) bool {
	return b.Min.X <= o.Max.X && b.Min.Y <= o.Max.Y && b.Min.Z <= o.Max.Z &&
		o.Min.X <= b.Max.X && o.Min.Y <= b.Max.Y && o.Min.Z <= b.Max.Z
}

func (b Bounds) holds(o Bounds) bool { return b.with(o.Min).with(o.Max) == b }

// intersection returns the part of b that is in o. The two must overlap.
func (b Bounds) intersection(o Bounds) Bounds {
	return Bounds{
		Vec3{max(b.Min.X, o.Min.X), max(b.Min.Y, o.Min.Y), max(b.Min.Z, o.Min.Z)},
		Vec3{min(b.Max.X, o.Max.X), min(b.Max.Y, o.Max.Y), min(b.Max.Z, o.Max.Z)},
	}
}

// around returns the box that holds an upright cylinder about any point of b.
func (b Bounds) around(radius, low, high float64) Bounds {
	return Bounds{b.Min.Add(Vec3{-radius, low, -radius}), b.Max.Add(Vec3{radius, high, radius})}
}

func (b Bounds) padded(by float64) Bounds { return b.around(by, -by, by) }

// span returns the least and the greatest dot product of axis with a point of b.
func (b Bounds) span(axis Vec3) (lo, hi float64) {
	mid := b.Min.Add(b.Max).Dot(axis)
	width := b.Max.Sub(b.Min).Dot(Vec3{math.Abs(axis.X), math.Abs(axis.Y), math.Abs(axis.Z)})
	return mul(mid-width, 0.5), mul(mid+width, 0.5)
}

// along returns the box that holds b in the space whose axes are x, y and z.
func (b Bounds) along(x, y, z Vec3) (o Bounds) {
	o.Min.X, o.Max.X = b.span(x)
	o.Min.Y, o.Max.Y = b.span(y)
	o.Min.Z, o.Max.Z = b.span(z)
	return o
}
