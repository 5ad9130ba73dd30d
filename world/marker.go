package world

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// The limits of a level's markers.
const (
	// MaxMarkers is the most markers that a level may have.
	MaxMarkers = 16384
	// MaxMarkerKeys is the most keys that a [Marker] may have.
	MaxMarkerKeys = 256
	// MaxMarkerBytes is the most text in a [Marker]: its class, name, keys and values together.
	MaxMarkerBytes = 16384
)

// A Marker is a place that a level's author labelled for game logic, such as a flag, a team's spawn
// point or a capture zone. It has no effect on collision, and is not sent to clients.
type Marker struct {
	// Class says what kind of thing it is, such as "team_CTF_redflag". It is never empty.
	Class string
	// Name identifies this one marker. It may be empty, and need not be unique.
	Name string
	// Pos is where the author put it, and Yaw is the way that it faces.
	Pos Vec3
	Yaw float64
	// Feet is where a player would stand at Pos: pushed clear of walls and dropped to the floor.
	// Standable reports whether there is such a place. If there is none, Feet is zero.
	Feet      Vec3
	Standable bool
	// Bounds holds its brushes or its mesh. It is zero for a marker that is only a point.
	Bounds Bounds
	// Keys holds a Quake entity's keys or a glTF node's extras. It may be nil.
	Keys map[string]string
}

// Check returns an error if a level cannot hold k: it has no class, too much text,
// a number that is not finite, or a point beyond [MaxCoordinate].
func (k Marker) Check() error {
	size := len(k.Class) + len(k.Name)
	for key, value := range k.Keys {
		size += len(key) + len(value)
	}
	lo, hi := k.Bounds.Min, k.Bounds.Max
	switch {
	case k.Class == "":
		return errors.New(`it has no class; want one such as "item_health"`)
	case len(k.Keys) > MaxMarkerKeys:
		return fmt.Errorf("it has %d keys; the limit is %d", len(k.Keys), MaxMarkerKeys)
	case size > MaxMarkerBytes:
		return fmt.Errorf("its class, name and keys have %d bytes; the limit is %d", size, MaxMarkerBytes)
	case !finite(k.Yaw):
		return fmt.Errorf("its yaw is %g; want a finite angle", k.Yaw)
	case lo.X > hi.X || lo.Y > hi.Y || lo.Z > hi.Z:
		return fmt.Errorf("its bounds run from %v to %v; want Min at most Max on each axis", lo, hi)
	}
	return checkPoints(k.Pos, k.Feet, lo, hi)
}

func (k Marker) clone() Marker {
	k.Keys = maps.Clone(k.Keys)
	return k
}

// Markers returns copies of the markers of the given classes, in the level's order. Classes match
// in any case. With no class it returns every marker.
func (m *Map) Markers(classes ...string) []Marker {
	var found []Marker
	for _, k := range m.markers {
		matches := func(class string) bool { return strings.EqualFold(class, k.Class) }
		if len(classes) == 0 || slices.ContainsFunc(classes, matches) {
			found = append(found, k.clone())
		}
	}
	return found
}

// WithMarkers returns a map that shares m's surface and has other markers. It copies them
// as they are, so the caller sets Feet, for example with [Game.Settle].
func (m *Map) WithMarkers(markers []Marker) (*Map, error) {
	if len(markers) > MaxMarkers {
		return nil, fmt.Errorf("the level has %d markers; the limit is %d", len(markers), MaxMarkers)
	}
	other := *m
	other.markers = slices.Grow([]Marker(nil), len(markers))
	for i, k := range markers {
		if err := k.Check(); err != nil {
			return nil, fmt.Errorf("marker %d: %w", i, err)
		}
		other.markers = append(other.markers, k.clone())
	}
	return &other, nil
}
