package mapfile

import (
	"fmt"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// materials names the material of each of a draft's triangles. The zero value is for a level that has none.
type materials struct {
	// names starts with the empty name, once there is any other.
	names   []string
	indices map[string]uint16
	// of has an index into names for each triangle, but may lack the last of those that have none.
	of []uint16
}

// paint gives a material to the triangles from an index on, which are the latest to have been added.
func (d *draft) paint(first int, name string) {
	if name == "" || first == len(d.triangles) {
		return
	}
	m := &d.materials
	if m.indices == nil {
		m.names = []string{""}
		m.indices = map[string]uint16{}
	}
	index, known := m.indices[name]
	switch {
	case known:
	case len(m.names) == world.MaxMaterials:
		d.warnings.add(fmt.Sprintf("left out the names of materials past the first %d", world.MaxMaterials-1), asset.Quote(name))
	default:
		index = uint16(len(m.names))
		m.indices[name] = index
		m.names = append(m.names, shortName(name))
	}
	m.pad(first)
	for range len(d.triangles) - first {
		m.of = append(m.of, index)
	}
}

// pad gives each triangle before an index a place in m.of, if the level has any material.
func (m *materials) pad(triangles int) {
	if m.names != nil {
		m.of = append(m.of, make([]uint16, triangles-len(m.of))...)
	}
}

// brushMaterial returns what a brush is made of, given what its earlier faces say and the texture of one more. That is
// the first texture that is not one of the editor's own, such as common/caulk, or else the first.
func brushMaterial(sofar, texture string) string {
	isEditors := func(name string) bool {
		return strings.HasPrefix(name, "common/") || name == "skip" || name == "noshader" || name == ""
	}
	if sofar == "" || isEditors(sofar) && !isEditors(texture) {
		return texture
	}
	return sofar
}
