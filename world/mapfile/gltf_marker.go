package mapfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"math"
	"strings"

	"github.com/hindsight/hindsight/world"
)

// maxExtrasBytes is the longest JSON of a node's extras that is decoded. It allows for
// indentation and escapes in extras that a marker can hold.
const maxExtrasBytes = 16 * world.MaxMarkerBytes

// addMarkers adds a marker for each node that has a name, or a class in its extras.
func (r *gltfReader) addMarkers(instances []instance) {
	var candidates []markerCandidate
	for i := range instances {
		in := &instances[i]
		if in.excluded == notImported {
			continue
		}
		keys := in.keys()
		class := cmp.Or(keys["classname"], keys["class"], withoutCopySuffix(in.name))
		switch {
		case class == "":
		case len(in.extras) > maxExtrasBytes:
			r.warnings.add(invalidMarkers, in.place)
		default:
			scenery := in.solid() && len(keys) == 0
			candidates = append(candidates, markerCandidate{index: i, class: class, scenery: scenery})
		}
	}
	for _, c := range r.chooseMarkers(candidates) {
		in := &instances[c.index]
		k := draftMarker{index: c.index, Marker: world.Marker{
			Class: c.class, Name: in.name, Keys: in.keys(), Pos: in.toWorld.Origin.Scale(r.scale), Bounds: in.bounds,
		}}
		// A node that points straight up or down faces no way in particular.
		if ahead := in.toWorld.Z.Scale(-1).Unit(); math.Hypot(ahead.X, ahead.Z) > 0.01 {
			k.Yaw = yawOf(in.toWorld.Z.Scale(-1))
		}
		k.dropFrom = k.Pos
		if in.hasMesh {
			k.dropFrom = in.bounds.Min.Lerp(in.bounds.Max, 0.5)
		}
		if in.solid() {
			k.dropFrom.Y = in.bounds.Max.Y // a player stands on a solid mesh, not inside it
		}
		r.addMarker(k, in.place)
	}
}

// solid reports whether an instance has a mesh that is meant to be part of the level.
func (in *instance) solid() bool { return in.hasMesh && in.excluded == nil && in.role != spawnPoint }

// keys returns an instance's extras, with each value that is not a string as compact JSON.
// It returns nil unless the extras are an object of at most maxExtrasBytes.
func (in *instance) keys() map[string]string {
	if len(in.extras) == 0 || len(in.extras) > maxExtrasBytes {
		return nil
	}
	var values map[string]json.RawMessage
	if json.Unmarshal(in.extras, &values) != nil || len(values) == 0 {
		return nil
	}
	keys := make(map[string]string, len(values))
	for key, value := range values {
		keys[key] = valueText(value)
	}
	return keys
}

// valueText returns the string that valid JSON holds, or else the JSON without spaces.
func valueText(value json.RawMessage) string {
	var text string
	if value[0] == '"' && json.Unmarshal(value, &text) == nil {
		return text
	}
	var compact bytes.Buffer
	_ = json.Compact(&compact, value) // fails only on invalid JSON
	return compact.String()
}

// withoutCopySuffix returns a name without the number that an editor gives to a copy, such as
// Blender's ".001" or Unity's " (1)". A number after an underscore is the author's, as in "site_2".
func withoutCopySuffix(name string) string {
	for _, form := range [...]struct{ before, after string }{{".", ""}, {" (", ")"}} {
		numbered, closed := strings.CutSuffix(name, form.after)
		unnumbered := strings.TrimRight(numbered, "0123456789")
		base, opened := strings.CutSuffix(unnumbered, form.before)
		if closed && opened && unnumbered != numbered && base != "" {
			return base
		}
	}
	return name
}
