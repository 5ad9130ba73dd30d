package mapfile

import (
	"slices"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// maxMarkerSteps is the most steps spent on finding the bounds of markers' brushes, which is
// enough for over 100,000 boxes.
const maxMarkerSteps = 20_000_000

// addMarkers adds a marker for each entity that a compiled level would have. It must run before
// the entities' brushes are added to the level, which changes their planes.
func (q *quakeLevel) addMarkers(entities []*entity) {
	var candidates []markerCandidate
	for i, e := range entities {
		merged := e.class != "worldspawn" && slices.Contains(worldClasses, e.class)
		if e.class != "" && e.keyText != "" && !merged {
			candidates = append(candidates, markerCandidate{index: i, class: e.class})
		}
	}
	c := carver{steps: new(brushSteps)}
	for _, chosen := range q.chooseMarkers(candidates) {
		e := entities[chosen.index]
		k := q.pointMarker(e)
		k.index = chosen.index
		if !k.placeless {
			corners, ok := cornersOf(e, &c)
			if !ok {
				q.warnings.count("left out markers whose brushes would take too long to measure", asset.Quote(e.class))
				continue
			}
			if len(corners) > 0 {
				b := boundsOfPoints(corners)
				k.Bounds = world.Bounds{Min: b.Min.Scale(q.scale), Max: b.Max.Scale(q.scale)}
				k.Pos = k.Bounds.Min.Lerp(k.Bounds.Max, 0.5)
				k.dropFrom = raised(k.Pos, -originHeight*q.scale)
			}
		}
		q.addMarker(k, e.place)
	}
}

// pointMarker returns an entity's marker, as if the entity had no shapes.
func (q *quakeLevel) pointMarker(e *entity) draftMarker {
	keys := map[string]string{}
	for key, value := range e.keys {
		keys[key] = value
		if len(keys) > world.MaxMarkerKeys {
			break // addMarker will refuse it
		}
	}
	return draftMarker{
		Marker: world.Marker{
			Class: keys["classname"], Name: keys["targetname"], Keys: keys,
			Pos: e.origin.Scale(q.scale), Yaw: yawOf(direction(0, e.yaw)),
		},
		dropFrom:  raised(e.origin, -originHeight).Scale(q.scale),
		placeless: e.class == "worldspawn",
	}
}

// cornersOf returns points whose bounds are those of an entity's shapes, in the file's units.
// It reports false if the carver has used up maxMarkerSteps.
func cornersOf(e *entity, c *carver) (corners []world.Vec3, ok bool) {
	if e.modelCorners != nil {
		return e.modelCorners, true
	}
	for _, b := range e.brushes {
		if *c.steps > maxMarkerSteps {
			return nil, false
		}
		if surface, _ := c.carve(b.planes); len(surface) > 0 {
			box := boundsOf(surface...)
			corners = append(corners, box.Min, box.Max)
		}
	}
	for _, p := range e.patches {
		box := boundsOfPoints(p.points) // a curve lies within its control points
		corners = append(corners, box.Min, box.Max)
	}
	return corners, true
}
