// Package floorplan draws a level from above, to show how its file was read.
//
// A plain view from above would show only the roof of an indoor level. So the level is cut
// into a grid of columns, as navigation-mesh builders do, and the floor is flooded from the
// spawn points. The picture has the highest floor that the flood reaches in each column, and
// a wall wherever it stops. The rest of the level is drawn in grey.
package floorplan

import (
	"image"
	"image/color"
	"math"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

// The layout, in pixels. The legend is to the right of the plan.
const (
	planSize    = 720 // the longer side of the plan
	margin      = 16
	legendWidth = 260
	leastHeight = 440
)

var (
	paper       = color.RGBA{255, 255, 255, 255}
	ink         = color.RGBA{20, 20, 24, 255}
	lowFloor    = color.RGBA{196, 168, 116, 255}
	highFloor   = color.RGBA{252, 240, 206, 255}
	ledge       = color.RGBA{130, 104, 60, 255}
	unreached   = color.RGBA{226, 228, 232, 255}
	farWall     = color.RGBA{160, 164, 172, 255}
	clipColor   = color.RGBA{150, 60, 200, 255}
	spawnColor  = color.RGBA{0, 160, 60, 255}
	guessColor  = color.RGBA{0, 110, 255, 255}
	killColor   = color.RGBA{225, 30, 30, 255}
	padColor    = color.RGBA{255, 140, 0, 255}
	portalColor = color.RGBA{0, 180, 190, 255}
	moverColor  = color.RGBA{255, 0, 190, 255}
	// omissionColors go to the kinds of omission in turn.
	omissionColors = []color.RGBA{
		{30, 90, 220, 255}, {230, 40, 160, 255}, {0, 130, 120, 255}, {130, 150, 0, 255},
		{150, 70, 20, 255}, {90, 60, 160, 255}, {220, 100, 90, 255}, {80, 80, 80, 255},
	}
)

// A plan is a picture that is being drawn.
type plan struct {
	canvas
	grid   grid
	field  *heightfield
	reach  *reach
	legend []legendEntry
}

// Draw returns a picture of a level, with a legend and a scale. X runs to the right and Z downwards.
func Draw(r *mapfile.Report) image.Image { return newPlan(r).RGBA }

func newPlan(r *mapfile.Report) *plan {
	level := r.Map.Level()
	movement := r.Map.Movement()
	g := newGrid(r.Map.Bounds(), level, r.LeftOut)
	size := image.Pt(g.width*g.pixels+3*margin+legendWidth, max(g.height*g.pixels+2*margin, leastHeight))
	p := &plan{canvas: canvas{image.NewRGBA(image.Rectangle{Max: size})}, grid: g}
	p.field = newHeightfield(g, level, movement)
	p.reach = flood(p.field, level, movement)

	// Each layer covers those before it.
	p.fill(p.Rect, paper)
	p.drawLevel(movement)
	for i, o := range r.LeftOut {
		p.drawOmittedShapes(o, i, movement)
	}
	p.drawVolumes(level.Volumes)
	p.drawMovers(level.Movers)
	for i, o := range r.LeftOut {
		p.drawOmittedPoints(o, i)
	}
	p.drawSpawns(level.Spawns, r.GuessedSpawns, movement)
	p.drawLegend(level.Name, r.Map.Bounds())
	return p
}

// pixel returns where a point of the level is in the picture.
func (p *plan) pixel(v world.Vec3) image.Point {
	x, z := p.grid.position(v)
	pixels := float64(p.grid.pixels)
	return image.Pt(margin+int(math.Floor(x*pixels)), margin+int(math.Floor(z*pixels)))
}

// area returns the part of the picture that shows a column.
func (p *plan) area(column int) image.Rectangle {
	corner := image.Pt(column%p.grid.width, column/p.grid.width).Mul(p.grid.pixels).Add(image.Pt(margin, margin))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(p.grid.pixels, p.grid.pixels))}
}

// frame returns the part of the picture that shows the level.
func (p *plan) frame() image.Rectangle { return p.area(0).Union(p.area(p.grid.columns() - 1)) }
