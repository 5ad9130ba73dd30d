package floorplan

import (
	"iter"
	"math"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

// maxCrossings is about the most times that shapes may cross columns, beyond a few for each
// shape. The grid is made coarser until they fit, which bounds time and memory.
const maxCrossings = 20_000_000

// A grid divides a level into upright columns, which are numbered a row at a time.
type grid struct {
	// corner has the least X and Z, and cell is the side of a column, in metres.
	corner        world.Vec3
	cell          float64
	width, height int
	// pixels is the side of a column in the picture.
	pixels int
}

func newGrid(b world.Bounds, level world.Level, leftOut []mapfile.Omission) grid {
	size := b.Max.Sub(b.Min)
	side := max(size.X, size.Z, 1)
	// area and length sum the shapes as seen from above, each cut down to the size of the level.
	var area, length float64
	measure := func(triangles []world.Triangle) {
		for _, t := range triangles {
			u, v := t.B.Sub(t.A), t.C.Sub(t.A)
			area += min(math.Abs(u.Cross(v).Y)/2, side*side)
			length += min(math.Abs(u.X)+math.Abs(u.Z)+math.Abs(v.X)+math.Abs(v.Z), 4*side)
		}
	}
	measure(level.Triangles)
	measure(level.Clips)
	for _, m := range level.Movers {
		measure(restingSurface(m))
	}
	for _, o := range leftOut {
		measure(o.Triangles)
	}
	for _, v := range level.Volumes {
		extent := v.Bounds.Max.Sub(v.Bounds.Min)
		area += min(extent.X, side) * min(extent.Z, side) * (1 + float64(len(v.Planes))/8)
	}

	const leastColumns = 8
	g := grid{}
	for g.pixels = 1; ; g.pixels++ {
		// One column is left clear on each side.
		columns := planSize/g.pixels - 2
		g.cell = side / float64(columns)
		if area/(g.cell*g.cell)+length/g.cell <= maxCrossings || columns <= leastColumns {
			break
		}
	}
	// Half a column more keeps the level's outer walls off the lines of the grid.
	g.corner = b.Min.Sub(world.Vec3{X: 1.5 * g.cell, Z: 1.5 * g.cell})
	g.width = int(math.Round(size.X/g.cell)) + 3
	g.height = int(math.Round(size.Z/g.cell)) + 3
	return g
}

func (g *grid) columns() int { return g.width * g.height }

// position returns where a point is, counted in columns.
func (g *grid) position(v world.Vec3) (x, z float64) {
	return (v.X - g.corner.X) / g.cell, (v.Z - g.corner.Z) / g.cell
}

// columnAt returns the column that holds a point, if one does.
func (g *grid) columnAt(v world.Vec3) (column int, ok bool) {
	x, z := g.position(v)
	return int(z)*g.width + int(x), x >= 0 && z >= 0 && x < float64(g.width) && z < float64(g.height)
}

// neighbours visits the columns that share a side with one.
func (g *grid) neighbours(column int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, step := range [...][2]int{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			x, z := column%g.width+step[0], column/g.width+step[1]
			if x >= 0 && z >= 0 && x < g.width && z < g.height && !yield(z*g.width+x) {
				return
			}
		}
	}
}

// An interval is a range of heights.
type interval struct{ low, high float32 }

func (a interval) overlaps(b interval) bool { return a.low <= b.high && b.low <= a.high }

// crossTriangle visits each column that a triangle touches, with the heights that it has there.
func (g *grid) crossTriangle(t world.Triangle, visit func(column int, heights interval)) {
	var whole polygon
	for _, v := range [...]world.Vec3{t.A, t.B, t.C} {
		x, z := g.position(v)
		whole.add([3]float64{x, v.Y, z})
	}
	for z, row := range whole.strips(axisZ, g.height) {
		for x, piece := range row.strips(axisX, g.width) {
			low, high := piece.extent(axisY)
			visit(z*g.width+x, interval{float32(low), float32(high)})
		}
	}
}

// crossVolume visits each column whose middle passes through a volume, with the heights at which it does.
func (g *grid) crossVolume(v *world.Volume, visit func(column int, heights interval)) {
	x0, z0 := g.position(v.Bounds.Min)
	x1, z1 := g.position(v.Bounds.Max)
	for z := max(int(z0), 0); z <= min(int(z1), g.height-1); z++ {
		for x := max(int(x0), 0); x <= min(int(x1), g.width-1); x++ {
			middle := world.Vec3{X: g.corner.X + (float64(x)+0.5)*g.cell, Z: g.corner.Z + (float64(z)+0.5)*g.cell}
			if heights := heightsIn(v, middle); heights.low <= heights.high {
				visit(z*g.width+x, heights)
			}
		}
	}
}

// heightsIn returns the heights at which a volume lies over a point on Y = 0. If there are none,
// low is above high.
func heightsIn(v *world.Volume, at world.Vec3) interval {
	low, high := v.Bounds.Min.Y, v.Bounds.Max.Y
	for _, p := range v.Planes {
		switch room := p.Distance - p.Normal.Dot(at); {
		case p.Normal.Y > 0:
			high = min(high, room/p.Normal.Y)
		case p.Normal.Y < 0:
			low = max(low, room/p.Normal.Y)
		case room < 0:
			low = math.Inf(1)
		}
	}
	return interval{float32(low), float32(high)}
}
