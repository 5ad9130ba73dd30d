package world

import "math"

// seamWidth is how far a triangle counts as reaching past its edges, and how far it may
// be from a plane and still lie in the plane. It closes the seams that rounding opens.
const seamWidth = 1e-4

// A budget is the number of searches of the map that a proof may still make. A
// proof that runs out fails.
type budget int

func (b *budget) spend() bool {
	*b--
	return *b >= 0
}

// A coplanar finds the faces of a map that lie in one plane. It has its own coordinate
// system, with the axes x, y and z, in which the plane is Z = offset.
type coplanar struct {
	tree    *bvh
	faces   []face
	x, y, z Vec3
	offset  float64
}

// newCoplanar takes the plane of the points p with normal·p = offset. Like [bvh.trace],
// the result ignores items of the tree whose index is past the end of faces.
func newCoplanar(tree *bvh, faces []face, normal Vec3, offset float64) coplanar {
	// With X level, upright boxes stay tight in the plane's coordinates.
	x := Vec3{X: normal.Z, Z: -normal.X}.Unit()
	if x == (Vec3{}) {
		x.X = 1
	}
	return coplanar{tree: tree, faces: faces, x: x, y: normal.Cross(x), z: normal, offset: offset}
}

// local returns the box in the plane's coordinates that holds b.
func (pl *coplanar) local(b Bounds) Bounds { return b.along(pl.x, pl.y, pl.z) }

// global returns where a point of the plane is in the world.
func (pl *coplanar) global(p point) Vec3 {
	return pl.x.Scale(p.x).Add(pl.y.Scale(p.y)).Add(pl.z.Scale(pl.offset))
}

// covers reports whether faces cover p, except for gaps whose bounds allowGap accepts. It
// cuts away the face at p's middle, and does the same to each piece that is left.
func (pl *coplanar) covers(p *polygon, work *budget, allowGap func(gap Bounds) bool) bool {
	if p.n+3 > maxCorners { // each of the three cuts may add a corner
		return false
	}
	if !work.spend() {
		return false
	}
	edges, found := pl.faceAt(p.middle())
	if !found {
		first := pl.global(p.corners[0])
		gap := Bounds{first, first}
		for _, c := range p.corners[1:p.n] {
			gap = gap.with(pl.global(c))
		}
		return allowGap(gap)
	}
	var piece polygon
	for _, e := range edges {
		p.cut(e, &piece)
		if piece.n > 0 && !pl.covers(&piece, work, allowGap) {
			return false
		}
	}
	return true
}

// has reports whether an item of the tree is a face that lies in the plane.
func (pl *coplanar) has(it *item) bool {
	if int(it.face) >= len(pl.faces) {
		return false
	}
	f := &pl.faces[it.face]
	inPlane := func(v Vec3) bool { return math.Abs(v.Dot(pl.z)-pl.offset) <= seamWidth }
	return inPlane(f.A) && inPlane(f.B) && inPlane(f.C)
}

// faceAt returns the edges of a face that lies in the plane and covers p.
func (pl *coplanar) faceAt(p point) (edges [3]edge, found bool) {
	at := pl.global(p)
	near := Bounds{at, at}.padded(seamWidth)
	project := func(v Vec3) point { return point{v.Dot(pl.x), v.Dot(pl.y)} }
	for it := range pl.tree.search(func(b *box) bool { return b.overlaps(&near) }) {
		if !pl.has(it) {
			continue
		}
		f := &pl.faces[it.face]
		a, b, c := project(f.A), project(f.B), project(f.C)
		if f.normal.Dot(pl.z) < 0 {
			b, c = c, b // anticlockwise, so that the inside is to the left of each edge
		}
		edges = [3]edge{newEdge(a, b), newEdge(b, c), newEdge(c, a)}
		if min(edges[0].depth(p), edges[1].depth(p), edges[2].depth(p)) >= 0 {
			return edges, true
		}
	}
	return edges, false
}
