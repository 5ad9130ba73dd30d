package mapfile

import (
	"math"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// The work of settling markers is counted in triangles tested, and not timed, so that the same
// file always gives the same markers.
const (
	// settleBudget is the work that any level may take. Each of its triangles adds one to that.
	settleBudget = 500_000
	// settleOverhead is the work for a marker with no triangle near it.
	settleOverhead = 20
	// volumesPerTriangle is how many brushes and volumes take as long to test as one triangle.
	volumesPerTriangle = 64
)

// settleMarkers finds where a player stands at each marker, the most important first, as far
// as the budget goes.
func (d *draft) settleMarkers(p *probe) {
	// Markers get a count of steps of their own, since running out must not refuse the level.
	d.steps = 0
	budget := settleBudget + p.level.NumTriangles()
	overhead := settleOverhead + (len(d.hulls)+len(d.volumes))/volumesPerTriangle
	density := d.densityAtMarkers()
	for i := range d.markers {
		k := &d.markers[i]
		if k.placeless {
			continue
		}
		work := overhead
		for _, c := range cellsAround(k.dropFrom) {
			work += density[c]
		}
		if work > budget || d.steps.check() != nil {
			d.warnings.count("did not look for a place to stand at some markers, since there are too many",
				asset.Quote(k.Class))
			continue
		}
		budget -= work
		if feet, ok := d.standAt(p, k.dropFrom); ok {
			k.Feet = feet
			k.Standable = true
		}
	}
}

// standAt returns where a player put at a point comes to rest, by the rules for the level's spawn points.
func (d *draft) standAt(p *probe, from world.Vec3) (feet world.Vec3, ok bool) {
	if d.starts == nil {
		feet, ok = settle(p, from)
	} else {
		var why string
		feet, why = d.settleStart(p, from)
		ok = why == "" && d.steps.check() == nil
	}
	// At the edge of the world, being pushed clear of a wall may cross the limit.
	return feet, ok && inRange(feet)
}

// A densityCell is a square metre of the level, at every height.
type densityCell struct{ x, z int32 }

func cellAt(p world.Vec3) densityCell {
	return densityCell{int32(math.Floor(p.X)), int32(math.Floor(p.Z))}
}

// cellsAround returns the cells whose triangles are tested when a player settles at p.
func cellsAround(p world.Vec3) (around [9]densityCell) {
	middle := cellAt(p)
	for i := range int32(len(around)) {
		around[i] = densityCell{middle.x + i%3 - 1, middle.z + i/3 - 1}
	}
	return around
}

// densityAtMarkers counts the triangles that have their first corner in each cell near a marker.
func (d *draft) densityAtMarkers() map[densityCell]int {
	density := map[densityCell]int{}
	for i := range d.markers {
		for _, c := range cellsAround(d.markers[i].dropFrom) {
			density[c] = 0
		}
	}
	for _, triangles := range [...][]world.Triangle{d.triangles, d.clips} {
		for i := range triangles {
			c := cellAt(triangles[i].A)
			if n, wanted := density[c]; wanted {
				density[c] = n + 1
			}
		}
	}
	return density
}
