package mapfile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// A draftMarker is a [world.Marker] whose Feet are not yet known.
type draftMarker struct {
	world.Marker
	// index orders the markers as the file does.
	index int
	// dropFrom is where the feet start when a player is dropped there. It is unused if placeless is set.
	dropFrom  world.Vec3
	placeless bool
}

// A markerCandidate is an entity or a node that may become a marker.
type markerCandidate struct {
	// index is its number in the reader's list of entities or nodes.
	index int
	class string
	// scenery is set for a solid mesh with nothing but a name to say that game logic wants it.
	scenery bool
}

var (
	tooManyMarkers = fmt.Sprintf("left out markers beyond the limit of %d", world.MaxMarkers)
	invalidMarkers = fmt.Sprintf("left out markers that are out of range, or have over %d keys or %d bytes",
		world.MaxMarkerKeys, world.MaxMarkerBytes)
)

// chooseMarkers returns the candidates that a level has room for, the most
// important first. Scenery comes last and a rare class before a common one, so that thousands
// of rocks or lights never crowd out a flag.
func (d *draft) chooseMarkers(candidates []markerCandidate) []markerCandidate {
	counts := map[string]int{}
	for _, c := range candidates {
		counts[c.class]++
	}
	ranks := make([]int, 0, len(candidates))
	order := make([]int, 0, len(candidates))
	for i, c := range candidates {
		rank := counts[c.class]
		if c.scenery {
			rank += len(candidates)
		}
		ranks = append(ranks, rank)
		order = append(order, i)
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(ranks[a]-ranks[b], a-b) })

	var chosen []markerCandidate
	for _, i := range order {
		if len(chosen) < world.MaxMarkers {
			chosen = append(chosen, candidates[i])
		} else {
			d.warnings.count(tooManyMarkers, asset.Quote(candidates[i].class))
		}
	}
	return chosen
}

// addMarker adds a marker, or warns if a level cannot hold it. No marker stops a level from loading.
func (d *draft) addMarker(k draftMarker, place string) {
	if k.Check() != nil {
		d.warnings.add(invalidMarkers, place)
		return
	}
	d.markers = append(d.markers, k)
}

// finishedMarkers returns the markers in the order of the file.
func (d *draft) finishedMarkers() []world.Marker {
	slices.SortFunc(d.markers, func(a, b draftMarker) int { return a.index - b.index })
	markers := make([]world.Marker, len(d.markers))
	for i := range d.markers {
		markers[i] = d.markers[i].Marker
	}
	return markers
}
