package mapfile

import (
	"encoding/json"
	"fmt"

	"github.com/hindsight/hindsight/world"
)

// The modes of a primitive that make a surface. Lower ones are points and lines.
const (
	modeTriangles = 4
	modeStrip     = 5
	modeFan       = 6
)

// A mesh holds the primitives of a glTF mesh that have triangles.
type mesh struct {
	primitives []primitive
	triangles  integer
}

type primitive struct {
	number          int // within its mesh
	mode, triangles integer
	// With no indices, the positions are used in order.
	positions, indices *accessor
	material           string
}

func (r *gltfReader) resolveMesh(i integer) (m mesh, err error) {
	j, err := r.doc.Meshes.get(i)
	if err != nil {
		return m, err
	}
	place := label("mesh", i, j.Name)
	for n, jp := range j.Primitives {
		switch {
		case jp.Mode != nil && *jp.Mode < modeTriangles:
			r.warnings.add("left out points and lines", place)
			continue
		case jp.Attributes.Position == nil:
			r.warnings.add("left out primitives with no positions", place)
			continue
		case len(jp.Targets) > 0:
			r.warnings.add("left out morph targets, so meshes keep their base shape", place)
		}
		p, err := r.primitive(jp)
		if err != nil {
			return m, fmt.Errorf("primitive %d: %w", n, err)
		}
		p.number = n
		p.material, err = r.materialName(jp.Material)
		if err != nil {
			r.warnings.add("left out materials that cannot be read", place)
		}
		if p.triangles > 0 {
			m.primitives = append(m.primitives, p)
			m.triangles += p.triangles
		}
	}
	return m, nil
}

// materialName takes the JSON of a material's index, which may be absent.
func (r *gltfReader) materialName(index json.RawMessage) (string, error) {
	var i *integer
	if len(index) > 0 {
		if err := json.Unmarshal(index, &i); err != nil {
			return "", err
		}
	}
	if i == nil {
		return "", nil
	}
	return r.materialNames.get("material", *i, func(i integer) (string, error) {
		material, err := r.doc.Materials.get(i)
		return material.Name, err
	})
}

func (r *gltfReader) primitive(j gltfPrimitive) (p primitive, err error) {
	p.positions, err = r.accessors.get("accessor", *j.Attributes.Position, r.resolveAccessor)
	if err != nil {
		return p, err
	}
	if p.positions.width != 3 {
		return p, fmt.Errorf(`accessor %d cannot hold positions; want the type "VEC3"`, *j.Attributes.Position)
	}
	corners := p.positions.count
	if j.Indices != nil {
		p.indices, err = r.accessors.get("accessor", *j.Indices, r.resolveAccessor)
		if err != nil {
			return p, err
		}
		if p.indices.width != 1 || !p.indices.index {
			return p, fmt.Errorf(`accessor %d cannot hold indices; want the type "SCALAR" `+
				`and the componentType 5121, 5123 or 5125`, *j.Indices)
		}
		corners = p.indices.count
	}
	p.mode = modeTriangles
	if j.Mode != nil {
		p.mode = *j.Mode
	}
	switch {
	case p.mode > modeFan:
		return p, fmt.Errorf("its mode is %d; want 0 to %d", p.mode, modeFan)
	case p.mode != modeTriangles:
		p.triangles = max(corners-2, 0)
	case corners%3 != 0:
		return p, fmt.Errorf("it has %d corners; want a multiple of 3", corners)
	default:
		p.triangles = corners / 3
	}
	return p, nil
}

// corners returns the numbers of the corners of a triangle.
func (p *primitive) corners(i integer) [3]integer {
	switch p.mode {
	case modeStrip:
		return [3]integer{i, i + 1 + i%2, i + 2 - i%2}
	case modeFan:
		return [3]integer{i + 1, i + 2, 0}
	}
	return [3]integer{3 * i, 3*i + 1, 3*i + 2}
}

// addTo puts a copy of p in the level.
func (p *primitive) addTo(d *draft, to *affine) error {
	mirrored := to.mirrors()
	for i := range p.triangles {
		var points [3]world.Vec3
		for k, corner := range p.corners(i) {
			vertex := corner
			if p.indices != nil {
				vertex = p.indices.scalar(corner)
			}
			if vertex >= p.positions.count {
				return fmt.Errorf("index %d is %d; want less than %d, the number of vertices",
					corner, vertex, p.positions.count)
			}
			var err error
			points[k], err = d.metres(to.point(p.positions.vector(vertex)))
			if err != nil {
				return fmt.Errorf("vertex %d: %w", vertex, err)
			}
		}
		if mirrored {
			points[1], points[2] = points[2], points[1]
		}
		d.triangles = append(d.triangles, world.Triangle{A: points[0], B: points[1], C: points[2]})
	}
	return nil
}
