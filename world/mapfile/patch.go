package mapfile

import (
	"fmt"
	"math"

	"github.com/hindsight/hindsight/world"
)

const (
	// maxPatchSide is the most control points along a side of a patch.
	maxPatchSide = 255
	// curveSteps is the number of pieces in any curve. Were it to vary with size,
	// patches that share an edge would have cracks between them.
	curveSteps = 8
	// A curve is taken as straight if that moves it by less than flatness, in units.
	flatness = 0.1
)

// A patch is a grid of quadratic Bézier surfaces, in the file's units. Each has
// three by three control points, and shares the outer ones with its neighbours.
type patch struct {
	// at is its line in a .map, or the number of its face in a BSP.
	at            int
	contents      contents
	material      string
	width, height int
	// points holds one row after another.
	points []world.Vec3
}

func checkPatchSize(width, height int) error {
	for _, n := range [...]int{width, height} {
		if n < 3 || n > maxPatchSide || n%2 == 0 {
			return fmt.Errorf("the patch has %d by %d control points; want odd numbers from 3 to %d",
				width, height, maxPatchSide)
		}
	}
	return nil
}

// A sample is a place along one side of a patch: the fraction t of the curve that
// starts at the control point first.
type sample struct {
	first int
	t     float64
}

// samples returns where the patch is cut, across its width and down its height.
func (p *patch) samples() (across, down []sample) {
	bentAcross, bentDown := make([]bool, p.width/2), make([]bool, p.height/2)
	for row := range bentDown {
		for col := range bentAcross {
			at := func(x, y int) world.Vec3 { return p.points[(2*row+y)*p.width+2*col+x] }
			twist := twisted(at(0, 0), at(2, 0), at(0, 2), at(2, 2))
			for i := range 3 {
				bentAcross[col] = bentAcross[col] || twist || bent(at(0, i), at(1, i), at(2, i))
				bentDown[row] = bentDown[row] || twist || bent(at(i, 0), at(i, 1), at(i, 2))
			}
		}
	}
	return samplesOf(bentAcross), samplesOf(bentDown)
}

// bent reports whether the curve with the control points a, b and c is not straight.
func bent(a, b, c world.Vec3) bool { return a.Lerp(c, 0.5).Sub(b).Len() > 2*flatness }

// twisted reports whether a quadrilateral's diagonals, ad and bc, miss each other.
func twisted(a, b, c, d world.Vec3) bool {
	return math.Abs(d.Sub(a).Cross(c.Sub(b)).Unit().Dot(b.Sub(a))) > 2*flatness
}

// samplesOf returns the samples along a row of curves, given which of them are bent.
func samplesOf(curves []bool) []sample {
	all := []sample{{}}
	for i, bent := range curves {
		for step := 1; bent && step < curveSteps; step++ {
			all = append(all, sample{2 * i, float64(step) / curveSteps})
		}
		all = append(all, sample{2 * i, 1})
	}
	return all
}

// triangleCount returns the number of triangles that tessellate makes.
func (p *patch) triangleCount() int {
	across, down := p.samples()
	return 2 * (len(across) - 1) * (len(down) - 1)
}

// tessellate appends the patch's surface to out.
func (p *patch) tessellate(out []world.Triangle) []world.Triangle {
	across, down := p.samples()
	previous, row := make([]world.Vec3, len(across)), make([]world.Vec3, len(across))
	for y, v := range down {
		for x, u := range across {
			row[x] = p.point(u, v)
		}
		for x := 1; y > 0 && x < len(row); x++ {
			a, b, c, d := previous[x-1], previous[x], row[x], row[x-1]
			// The shorter diagonal is the same one however the grid is turned.
			if a.Sub(c).Len() > b.Sub(d).Len() {
				a, b, c, d = b, c, d, a
			}
			out = append(out, world.Triangle{A: a, B: b, C: c}, world.Triangle{A: a, B: c, C: d})
		}
		previous, row = row, previous
	}
	return out
}

func (p *patch) point(u, v sample) world.Vec3 {
	curve := func(c []world.Vec3, t float64) world.Vec3 { return c[0].Lerp(c[1], t).Lerp(c[1].Lerp(c[2], t), t) }
	var column [3]world.Vec3
	for i := range column {
		column[i] = curve(p.points[(v.first+i)*p.width+u.first:], u.t)
	}
	return onGrid(curve(column[:], v.t))
}
