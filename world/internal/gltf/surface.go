package gltf

import "fmt"

// The modes of a primitive that make a surface. Lower ones are points and lines.
const (
	ModeTriangles = 4
	modeStrip     = 5
	modeFan       = 6
)

// A Surface is the triangles of a primitive.
type Surface struct {
	mode, Triangles Integer
	// With no indices, the positions are used in order.
	Positions, indices *Accessor
}

// Surface reads a primitive that has positions, and whose mode is not below [ModeTriangles].
func (f *File) Surface(j Primitive) (p Surface, err error) {
	p.Positions, err = f.Accessor(*j.Attributes.Position)
	if err != nil {
		return p, err
	}
	if p.Positions.Width != 3 {
		return p, fmt.Errorf(`accessor %d cannot hold positions; want the type "VEC3"`, *j.Attributes.Position)
	}
	corners := p.Positions.Count
	if j.Indices != nil {
		p.indices, err = f.Accessor(*j.Indices)
		if err != nil {
			return p, err
		}
		if p.indices.Width != 1 || !p.indices.index {
			return p, fmt.Errorf(`accessor %d cannot hold indices; want the type "SCALAR" `+
				`and the componentType 5121, 5123 or 5125`, *j.Indices)
		}
		corners = p.indices.Count
	}
	p.mode = ModeTriangles
	if j.Mode != nil {
		p.mode = *j.Mode
	}
	switch {
	case p.mode > modeFan:
		return p, fmt.Errorf("its mode is %d; want 0 to %d", p.mode, modeFan)
	case p.mode != ModeTriangles:
		p.Triangles = max(corners-2, 0)
	case corners%3 != 0:
		return p, fmt.Errorf("it has %d corners; want a multiple of 3", corners)
	default:
		p.Triangles = corners / 3
	}
	return p, nil
}

// corners returns the numbers of the corners of a triangle.
func (p *Surface) corners(i Integer) [3]Integer {
	switch p.mode {
	case modeStrip:
		return [3]Integer{i, i + 1 + i%2, i + 2 - i%2}
	case modeFan:
		return [3]Integer{i + 1, i + 2, 0}
	}
	return [3]Integer{3 * i, 3*i + 1, 3*i + 2}
}

// Vertex returns the index in Positions of corner k of a triangle.
func (p *Surface) Vertex(triangle Integer, k int) (Integer, error) {
	corner := p.corners(triangle)[k]
	vertex := corner
	if p.indices != nil {
		vertex = p.indices.Scalar(corner)
	}
	if vertex >= p.Positions.Count {
		return 0, fmt.Errorf("index %d is %d; want less than %d, the number of vertices", corner, vertex, p.Positions.Count)
	}
	return vertex, nil
}
