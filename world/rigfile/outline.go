package rigfile

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// gridSize is the number of cells along each side of a picture.
const gridSize = 128

// outlineCells counts the cells of some pictures that show the mesh, the hitboxes, and both.
type outlineCells struct{ mesh, hitboxes, both int }

// A picture is a square grid, seen along a level direction without perspective.
type picture struct {
	// corner is the middle of its first cell. right is a unit vector along its rows, and cell is the side of a cell.
	corner, right world.Vec3
	cell          float64
	filled        [gridSize][gridSize]bool
}

// add counts the cells of a picture that is taken from a yaw.
func (o *outlineCells) add(points []world.Vec3, triangles [][3]int32, hitboxes []world.Hitbox, yaw float64) {
	p := pictureAround(points, hitboxes, world.Vec3{X: math.Cos(yaw), Z: math.Sin(yaw)})
	for _, t := range triangles {
		p.fill([3]world.Vec3{points[t[0]], points[t[1]], points[t[2]]})
	}
	ahead := p.right.Cross(world.Vec3{Y: 1})
	var struck [gridSize][gridSize]bool
	for i := range hitboxes {
		h := &hitboxes[i]
		center, radius := h.BoundingSphere()
		x, y := p.place(center)
		depth := ahead.Scale(center.Dot(ahead) - radius)
		firstRow, lastRow := cellsBetween(y-radius/p.cell, y+radius/p.cell)
		first, last := cellsBetween(x-radius/p.cell, x+radius/p.cell)
		for row := firstRow; row <= lastRow; row++ {
			for column := first; column <= last; column++ {
				origin := p.corner.Add(p.right.Scale(float64(column) * p.cell)).Add(world.Vec3{Y: float64(row) * p.cell})
				_, hit := h.Trace(world.Ray{Origin: origin.Add(depth), Dir: ahead})
				struck[row][column] = struck[row][column] || hit
			}
		}
	}
	for row := range gridSize {
		for column := range gridSize {
			o.count(p.filled[row][column], struck[row][column])
		}
	}
}

func (o *outlineCells) count(mesh, hitbox bool) {
	if mesh {
		o.mesh++
	}
	if hitbox {
		o.hitboxes++
	}
	if mesh && hitbox {
		o.both++
	}
}

// pictureAround returns an empty picture that just holds some points and hitboxes.
func pictureAround(points []world.Vec3, hitboxes []world.Hitbox, right world.Vec3) *picture {
	left := math.Inf(1)
	bottom := math.Inf(1)
	far := math.Inf(-1)
	top := math.Inf(-1)
	enclose := func(center world.Vec3, radius float64) {
		left = min(left, center.Dot(right)-radius)
		far = max(far, center.Dot(right)+radius)
		bottom = min(bottom, center.Y-radius)
		top = max(top, center.Y+radius)
	}
	for _, p := range points {
		enclose(p, 0)
	}
	for i := range hitboxes {
		enclose(hitboxes[i].BoundingSphere())
	}
	return &picture{corner: right.Scale(left).Add(world.Vec3{Y: bottom}), right: right, cell: max(far-left, top-bottom) / (gridSize - 1)}
}

// place returns the column and the row of a point.
func (p *picture) place(point world.Vec3) (x, y float64) {
	offset := point.Sub(p.corner)
	return offset.Dot(p.right) / p.cell, offset.Y / p.cell
}

// cellsBetween returns the first and the last cell whose middle is in a range. With none, last is less than first.
func cellsBetween(low, high float64) (first, last int) {
	if !(low <= high && low < gridSize && high >= 0) {
		return 0, -1
	}
	return int(math.Ceil(max(low, 0))), int(min(high, gridSize-1))
}

// fill marks the cells whose middles are in a triangle.
func (p *picture) fill(corners [3]world.Vec3) {
	var x, y [3]float64
	for i, corner := range corners {
		x[i], y[i] = p.place(corner)
	}
	firstRow, lastRow := cellsBetween(min(y[0], y[1], y[2]), max(y[0], y[1], y[2]))
	for row := firstRow; row <= lastRow; row++ {
		left := math.Inf(1)
		right := math.Inf(-1)
		for i := range corners {
			next := (i + 1) % 3
			if share := (float64(row) - y[i]) / (y[next] - y[i]); share >= 0 && share <= 1 {
				crossing := x[i] + share*(x[next]-x[i])
				left = min(left, crossing)
				right = max(right, crossing)
			}
		}
		first, last := cellsBetween(left, right)
		for column := first; column <= last; column++ {
			p.filled[row][column] = true
		}
	}
}
