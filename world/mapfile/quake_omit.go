package mapfile

import (
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// leaveOut warns of an entity that is left out, and notes its shapes.
func (q *quakeLevel) leaveOut(e *entity, why, kind string) {
	q.warnings.count(why, asset.Quote(e.class))
	q.omitShapes(e, kind)
}

func (q *quakeLevel) omitShapes(e *entity, kind string) {
	for _, b := range e.brushes {
		q.omitBrush(b, kind)
	}
	for _, p := range e.patches {
		q.omitPatch(p, kind)
	}
}

func (q *quakeLevel) omitBrush(b brush, kind string) {
	if !q.omissions.wanted() {
		return
	}
	c := carver{steps: &q.omissions.steps}
	if surface, err := c.carve(b.planes); err == nil {
		q.omitSurface(surface, kind)
	}
}

func (q *quakeLevel) omitPatch(p patch, kind string) {
	if q.omissions.wanted() {
		q.omitSurface(p.tessellate(nil), kind)
	}
}

// omitSurface notes a surface in the file's units, unless it is out of range.
func (q *quakeLevel) omitSurface(surface []world.Triangle, kind string) {
	if q.scaleToMetres(surface) == nil {
		q.omissions.addSurface(kind, surface)
	}
}
