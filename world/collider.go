package world

import (
	"errors"
	"fmt"
	"math"
)

// A Collider is the shape of a solid object, such as a door: triangles in the object's own space, indexed
// for collision. It never changes, so any number of objects and goroutines may share one.
type Collider struct {
	// name is that of its hitbox: the name of the kind of object that has it.
	name    string
	surface Map
	// radius is the distance from the origin to the furthest vertex.
	radius float64
	// closed is set if the surface has an inside.
	closed bool
}

// NewCollider indexes triangles that stop players and shots, and clips that stop only players. It rounds
// them as [NewMap] does. If they close all round, with their fronts outwards, a player who gets inside is let out.
func NewCollider(triangles, clips []Triangle) (*Collider, error) {
	if count := len(triangles) + len(clips); count > MaxTriangles {
		return nil, fmt.Errorf("the collider has %d triangles; the limit is %d", count, MaxTriangles)
	}
	c := &Collider{name: "solid"}
	if err := c.surface.addSurface(&Level{Triangles: triangles, Clips: clips}); err != nil {
		return nil, err
	}
	if len(c.surface.faces) == 0 {
		return nil, errors.New("the collider has no triangle with any area")
	}
	c.surface.index()
	for i := range c.surface.faces {
		f := &c.surface.faces[i]
		c.radius = max(c.radius, f.A.Len(), f.B.Len(), f.C.Len())
	}
	c.closed = c.isClosed()
	return c, nil
}

// isClosed reports whether the surface has no opening, however its faces are joined. Along each axis, a closed surface has
// as much area facing one way as the other, and gives the same volume.
func (c *Collider) isClosed() bool {
	var area float64
	var facing, volumes Vec3
	middle := c.surface.bounds.Min.Lerp(c.surface.bounds.Max, 0.5)
	for i := range c.surface.faces {
		f := &c.surface.faces[i]
		across := f.B.Sub(f.A).Cross(f.C.Sub(f.A))
		centre := f.A.Add(f.B).Add(f.C).Scale(1.0 / 3).Sub(middle)
		area += across.Len()
		facing = facing.Add(across)
		volumes = volumes.Add(Vec3{mul(centre.X, across.X), mul(centre.Y, across.Y), mul(centre.Z, across.Z)})
	}
	const tolerance = 0.005
	least, most := min(volumes.X, volumes.Y, volumes.Z), max(volumes.X, volumes.Y, volumes.Z)
	return facing.Len() <= mul(area, tolerance) && most-least <= mul(most, tolerance)
}

// colliderOfBoxes returns the collider of some hitboxes, which must all be boxes.
func colliderOfBoxes(boxes []Hitbox) (*Collider, error) {
	var triangles []Triangle
	for i := range boxes {
		h := &boxes[i]
		if err := h.Check(); err != nil {
			return nil, fmt.Errorf("hitbox %d: %w", i, err)
		}
		if h.Shape != Box {
			return nil, fmt.Errorf("hitbox %d is a %v; a solid object is made of boxes, or has a Collider", i, h.Shape)
		}
		place := placement{h.Center, h.Rot.unit()}
		for _, t := range boxTriangles(Bounds{h.Half.Scale(-1), h.Half}) {
			triangles = append(triangles, place.triangle(t))
		}
	}
	return NewCollider(triangles, nil)
}

// boxTriangles returns the surface of a box, facing outwards.
func boxTriangles(b Bounds) (triangles []Triangle) {
	// Bits 0, 1 and 2 of a corner's number choose the high end of x, y and z.
	corner := func(number int) Vec3 {
		ends := [2]Vec3{b.Min, b.Max}
		return Vec3{ends[number&1].X, ends[number>>1&1].Y, ends[number>>2].Z}
	}
	for _, side := range [...][4]int{{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}} {
		p, q, r, s := corner(side[0]), corner(side[1]), corner(side[2]), corner(side[3])
		triangles = append(triangles, Triangle{p, q, r}, Triangle{p, r, s})
	}
	return triangles
}

// check refuses a collider that NewCollider did not make.
func (c *Collider) check() error {
	if c == nil || len(c.surface.faces) == 0 {
		return errors.New("it has no collider; make one with NewCollider")
	}
	return nil
}

// Named returns a collider that shares c's surface, and whose hitbox has a name.
func (c *Collider) Named(name string) *Collider {
	other := *c
	other.name = name
	return &other
}

// Triangles returns a copy of the surface. From it, [NewCollider] makes one that collides exactly as c does.
func (c *Collider) Triangles() (triangles, clips []Triangle) { return c.surface.triangles() }

// Bounds returns the smallest box that holds every triangle, in the collider's own space.
func (c *Collider) Bounds() Bounds { return c.surface.bounds }

// Radius returns the distance from its origin to its furthest vertex.
func (c *Collider) Radius() float64 { return c.radius }

// Hitbox returns the collider as a hitbox that is turned about the origin.
func (c *Collider) Hitbox(rot Quat) Hitbox {
	return Hitbox{Name: c.name, Shape: Mesh, Collider: c, Rot: rot}
}

// sweep returns how far a sphere, whose radius may be zero, goes along r before a surface stops it. A surface that
// it touches at its start stops it only if it heads further in.
func (c *Collider) sweep(r Ray, radius float64) float64 {
	first := missed
	c.surface.visitAlong(r, radius, &first, func(i int) {
		f := &c.surface.faces[i]
		var distance float64
		var hit bool
		if radius == 0 {
			distance, hit = f.trace(r)
		} else if away := r.Origin.Sub(f.closest(r.Origin)); away.Len() <= radius {
			hit = away.Dot(r.Dir) < 0
		} else {
			distance, hit = f.sweep(r, radius)
		}
		if hit {
			first = min(first, distance)
		}
	})
	return first
}

// closest returns the point of the surface that is nearest to p.
func (c *Collider) closest(p Vec3) Vec3 {
	best := c.surface.faces[0].A
	reach := math.Inf(1)
	mayBeNearer := func(b *box) bool {
		around := Bounds{p, p}.padded(reach)
		return b.overlaps(&around)
	}
	for it := range c.surface.tree.search(mayBeNearer) {
		point := c.surface.faces[it.face].closest(p)
		if distance := point.Sub(p).Len(); distance < reach && int(it.face) < c.surface.numSolid {
			best = point
			reach = distance
		}
	}
	return best
}

// gap returns how near to the surface the first length metres of r come, if they do not cross it.
func (c *Collider) gap(r Ray, length float64) float64 {
	end := r.At(length)
	gap := min(c.closest(r.Origin).Sub(r.Origin).Len(), c.closest(end).Sub(end).Len())
	c.surface.visitAlong(r, gap, &length, func(i int) {
		f := &c.surface.faces[i]
		gap = min(gap, segmentGap(r, length, f.A, f.B), segmentGap(r, length, f.B, f.C), segmentGap(r, length, f.C, f.A))
	})
	return gap
}

// cuts reports whether the surface comes within a radius of the line from a to b.
func (c *Collider) cuts(a, b Vec3, radius float64) bool {
	line := b.Sub(a)
	r := Ray{Origin: a, Dir: line.Unit()}
	if line == (Vec3{}) {
		return c.closest(a).Sub(a).Len() < radius
	}
	return c.sweep(r, 0) <= line.Len() || c.gap(r, line.Len()) < radius
}

// encloses reports whether a point is inside a closed surface, clips included: a line from it leaves more often than
// it enters, in each of two opposite directions.
func (c *Collider) encloses(p Vec3) bool {
	skew := Vec3{0.36, 0.48, 0.8} // along no edge of a usual mesh
	return c.closed && c.surface.bounds.overlaps(Bounds{p, p}) && c.exits(Ray{p, skew}) > 0 && c.exits(Ray{p, skew.Scale(-1)}) > 0
}

// exits returns how many more faces a ray crosses from behind than from the front.
func (c *Collider) exits(r Ray) (count int) {
	origin := r.Origin.axes()
	inverse := [3]float64{1 / r.Dir.X, 1 / r.Dir.Y, 1 / r.Dir.Z}
	for it := range c.surface.tree.search(func(b *box) bool { return b.crossed(&origin, &inverse, missed, rounding) }) {
		f := &c.surface.faces[it.face]
		if _, hit := f.trace(r); !hit {
			continue
		}
		if f.normal.Dot(r.Dir) > 0 {
			count++
		} else {
			count--
		}
	}
	return count
}

// A placement takes points from an object's own space to the world. Its rotation has length one.
type placement struct {
	pos Vec3
	rot Quat
}

func (p *placement) toWorld(point Vec3) Vec3 { return p.rot.rotate(point).Add(p.pos) }

func (p *placement) toLocal(point Vec3) Vec3 { return p.rot.inverse().rotate(point.Sub(p.pos)) }

func (p *placement) triangle(t Triangle) Triangle {
	return Triangle{p.toWorld(t.A), p.toWorld(t.B), p.toWorld(t.C)}
}

// localBounds returns a box in the object's space that holds a box of the world.
func (p *placement) localBounds(b Bounds) Bounds {
	moved := Bounds{b.Min.Sub(p.pos), b.Max.Sub(p.pos)}
	return moved.along(p.rot.rotate(Vec3{X: 1}), p.rot.rotate(Vec3{Y: 1}), p.rot.rotate(Vec3{Z: 1}))
}
