package mapfile

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// A moverShape is what an entity's brushes and patches make, in metres and where they are drawn.
type moverShape struct {
	triangles, clips []world.Triangle
	// boxes has the bounds of each brush and patch, solid or not, and bounds holds them all.
	boxes  []world.Bounds
	bounds world.Bounds
	// pivot is the middle of its origin brush, or else its key "origin".
	pivot world.Vec3
}

// shapeOf returns the shape of a mover or of a trigger.
func (ms *quakeMovers) shapeOf(e *entity) (moverShape, error) {
	s := moverShape{pivot: e.origin.Scale(ms.scale)}
	for _, b := range e.brushes {
		b.planes = slices.Clone(b.planes) // carve changes them, and the entity may yet be left out and drawn
		_, surface, err := ms.carve(b)
		if err := cmp.Or(err, ms.countTriangles(len(surface))); err != nil {
			return s, fmt.Errorf(ms.brushPlace+": %w", b.at, err)
		}
		switch {
		case len(surface) == 0:
		case path.Base(b.material) == "origin":
			s.pivot = middleOf(boundsOf(surface...))
		default:
			s.addSurface(surface, b.contents)
		}
	}
	for _, p := range e.patches {
		surface, err := ms.patchSurface(p)
		if err != nil {
			return s, fmt.Errorf(ms.patchPlace+": %w", p.at, err)
		}
		s.addSurface(surface, p.contents)
	}
	if len(s.boxes) > 0 {
		s.bounds = unionOf(s.boxes)
	}
	return s, nil
}

// patchSurface returns the triangles of a patch in metres, facing the side that the game draws.
func (ms *quakeMovers) patchSurface(p patch) ([]world.Triangle, error) {
	if err := ms.countTriangles(p.triangleCount()); err != nil {
		return nil, err
	}
	surface := p.tessellate(nil)
	return surface, ms.scaleToMetres(surface)
}

func (ms *quakeMovers) countTriangles(more int) error {
	ms.moverTriangles += more
	return checkTriangles(int64(ms.moverTriangles))
}

func (s *moverShape) addSurface(surface []world.Triangle, c contents) {
	s.boxes = append(s.boxes, boundsOf(surface...))
	switch c {
	case solid:
		s.triangles = append(s.triangles, surface...)
	case clip:
		s.clips = append(s.clips, surface...)
	}
}
