package floorplan

import (
	"fmt"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// restingSurface returns a mover's triangles and clips, at the start of its path.
func restingSurface(m world.Mover) []world.Triangle {
	pos, rot := m.At(0)
	triangles, clips := m.Collider.Triangles()
	surface := slices.Concat(triangles, clips)
	for i, t := range surface {
		surface[i] = world.Triangle{A: rot.Rotate(t.A).Add(pos), B: rot.Rotate(t.B).Add(pos), C: rot.Rotate(t.C).Add(pos)}
	}
	return surface
}

// drawMovers tints each mover where it rests, and draws a line along the way that its origin goes.
func (p *plan) drawMovers(movers []world.Mover) {
	if len(movers) == 0 {
		return
	}
	covered := make([]bool, p.grid.columns())
	for _, m := range movers {
		for _, t := range restingSurface(m) {
			p.grid.crossTriangle(t, func(column int, _ interval) { covered[column] = true })
		}
	}
	p.drawRegion(covered, covered, moverColor, tinted)
	for _, m := range movers {
		p.drawPath(m)
	}
	p.explain(fmt.Sprintf("mover at rest (%d)", len(movers)), regionKey(moverColor, tinted))
	p.explain("its path", lineKey(moverColor))
}

// drawPath draws a mover's path as a fixed number of lines, so that many keyframes cost no more.
func (p *plan) drawPath(m world.Mover) {
	const lines = 64
	from := p.pixel(m.Path[0].Pos)
	for i := range time.Duration(lines) {
		pos, _ := m.At(m.Duration() * (i + 1) / lines)
		to := p.pixel(pos)
		p.within(p.frame()).line(from, to, moverColor)
		from = to
	}
}
