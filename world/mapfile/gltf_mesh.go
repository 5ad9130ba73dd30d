package mapfile

import (
	"encoding/json"
	"fmt"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/gltf"
)

// A mesh holds the primitives of a glTF mesh that have triangles.
type mesh struct {
	primitives []primitive
	triangles  gltf.Integer
}

type primitive struct {
	gltf.Surface
	number   int // within its mesh
	material string
}

func (r *gltfReader) resolveMesh(i gltf.Integer) (m mesh, err error) {
	j, err := r.Doc.Meshes.Get(i)
	if err != nil {
		return m, err
	}
	place := gltf.Label("mesh", i, j.Name)
	for n, jp := range j.Primitives {
		switch {
		case jp.Mode != nil && *jp.Mode < gltf.ModeTriangles:
			r.warnings.add("left out points and lines", place)
			continue
		case jp.Attributes.Position == nil:
			r.warnings.add("left out primitives with no positions", place)
			continue
		case len(jp.Targets) > 0:
			r.warnings.add("left out morph targets, so meshes keep their base shape", place)
		}
		surface, err := r.Surface(jp)
		if err != nil {
			return m, fmt.Errorf("primitive %d: %w", n, err)
		}
		p := primitive{Surface: surface, number: n}
		p.material, err = r.materialName(jp.Material)
		if err != nil {
			r.warnings.add("left out materials that cannot be read", place)
		}
		if p.Triangles > 0 {
			m.primitives = append(m.primitives, p)
			m.triangles += p.Triangles
		}
	}
	return m, nil
}

// materialName takes the JSON of a material's index, which may be absent.
func (r *gltfReader) materialName(index json.RawMessage) (string, error) {
	var i *gltf.Integer
	if len(index) > 0 {
		if err := json.Unmarshal(index, &i); err != nil {
			return "", err
		}
	}
	if i == nil {
		return "", nil
	}
	return r.materialNames.Get("material", *i, func(i gltf.Integer) (string, error) {
		material, err := r.Doc.Materials.Get(i)
		return material.Name, err
	})
}

// addTo puts a copy of p in the level.
func (p *primitive) addTo(d *draft, to *gltf.Affine) error {
	mirrored := to.Mirrors()
	for i := range p.Triangles {
		var points [3]world.Vec3
		for k := range points {
			vertex, err := p.Vertex(i, k)
			if err != nil {
				return err
			}
			points[k], err = d.metres(to.Point(p.Positions.Vector(vertex)))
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
