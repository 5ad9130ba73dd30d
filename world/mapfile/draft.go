package mapfile

import (
	"fmt"

	"github.com/hindsight/hindsight/world"
)

// A draft is what a format's reader makes of a file, in metres with Y up.
type draft struct {
	// scale is the number of metres in a unit of the file.
	scale    float64
	gameType gameType
	// triangles run anticlockwise, seen from the side that the author meant to
	// be seen.
	triangles []world.Triangle
	materials materials
	// spawnMarkers are in the order of their triangles, and share none.
	spawnMarkers []spawnMarker
	// markers start with the most important.
	markers  []draftMarker
	warnings warnings
	// omissions is nil unless the level is being inspected.
	omissions *omissions
	// guessed is set if the spawn points were searched for.
	guessed bool

	// withMovers is [Options.Movers]. Without it, skippedMovers is set if the file may have any.
	withMovers, skippedMovers bool
	movers                    []world.Mover
	// poses counts towards maxPoses.
	poses int

	// Only Quake levels set the fields below.
	clips    []world.Triangle
	volumes  []world.Volume
	movement world.Movement
	// starts holds the spawn entities of each class, the best class first.
	starts [][]spawnMarker
	// hulls are the insides of the brushes that stop players. Their kind is unused.
	hulls []world.Volume
	steps brushSteps
}

// metres scales a point of the file, and checks that a level can hold it.
func (d *draft) metres(p world.Vec3) (world.Vec3, error) {
	if !p.Finite() {
		return p, fmt.Errorf("a point is at (%g, %g, %g); want finite numbers", p.X, p.Y, p.Z)
	}
	p = p.Scale(d.scale)
	if !inRange(p) {
		return p, fmt.Errorf("a point is at (%g, %g, %g) m; want it within %d m of the origin on each axis, "+
			"so check the scale", p.X, p.Y, p.Z, world.MaxCoordinate)
	}
	return p, nil
}

// excludeFrom takes back the triangles from an index on, if there is a reason to.
func (d *draft) excludeFrom(first int, why *exclusion) {
	if why != nil {
		d.omissions.addSurface(why.kind, d.triangles[first:])
		d.triangles = d.triangles[:first]
	}
}

// checkTriangles refuses a count that is too high. Readers count before they
// allocate, so a small file cannot claim much memory on its way to an error.
func checkTriangles(count int64) error {
	if count > world.MaxTriangles {
		return fmt.Errorf("this brings the level to %d triangles, and the limit is %d; export a simpler collision mesh",
			count, world.MaxTriangles)
	}
	return nil
}
