package world

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// The limits on materials.
const (
	// MaxMaterials is the most names of materials in a level, and MaxMaterialName the most bytes in one.
	MaxMaterials    = 4096
	MaxMaterialName = 128
	// MaxMaterialCost is high enough to stop any shot.
	MaxMaterialCost = 1e6

	maxMaterialCosts = 256
)

// A Material says how hard some of a map's surfaces are to shoot through.
type Material struct {
	// Name is matched against the names in the map, in any case. In it, * stands for any text.
	Name string
	// Cost is how much of a weapon's Penetration a metre of it uses up.
	Cost float64
}

// CheckMaterials returns an error that names the first material that is out of range, or is given twice.
func CheckMaterials(table []Material) error {
	if len(table) > maxMaterialCosts {
		return fmt.Errorf("there are %d materials; the limit is %d, so match several with *", len(table), maxMaterialCosts)
	}
	for i, m := range table {
		err := checkRange("its cost", m.Cost, 0, MaxMaterialCost)
		switch {
		case len(m.Name) > MaxMaterialName:
			err = fmt.Errorf("its name has %d bytes; the limit is %d", len(m.Name), MaxMaterialName)
		case slices.ContainsFunc(table[:i], func(other Material) bool { return strings.EqualFold(other.Name, m.Name) }):
			err = errors.New("it is given twice; names are matched in any case")
		}
		if err != nil {
			return fmt.Errorf("the material %.64q: %w", m.Name, err)
		}
	}
	return nil
}

// MaterialCost returns the cost of the material with a name. Of the entries that match it, the one with the
// most characters other than * counts, and of those the costliest. With none, the cost is 1.
func MaterialCost(table []Material, name string) float64 {
	name = strings.ToLower(name)
	cost, longest := 1.0, -1
	for _, m := range table {
		length := len(m.Name) - strings.Count(m.Name, "*")
		better := length > longest || length == longest && m.Cost > cost
		if better && matches(strings.ToLower(m.Name), name) {
			cost = m.Cost
			longest = length
		}
	}
	return cost
}

// matches reports whether a name fits a pattern. Unlike in [path.Match], a * also stands for slashes, which the
// names of Quake's textures have, and no other character is special.
func matches(pattern, name string) bool {
	prefix, pattern, wild := strings.Cut(pattern, "*")
	name, ok := strings.CutPrefix(name, prefix)
	if !ok || !wild {
		return ok && name == ""
	}
	for {
		part, rest, more := strings.Cut(pattern, "*")
		if !more {
			return strings.HasSuffix(name, part)
		}
		pattern = rest
		_, name, ok = strings.Cut(name, part)
		if !ok {
			return false
		}
	}
}

func (l *Level) checkMaterials() error {
	if len(l.Materials) > MaxMaterials {
		return fmt.Errorf("the level has %d materials; the limit is %d", len(l.Materials), MaxMaterials)
	}
	for _, name := range l.Materials {
		if len(name) > MaxMaterialName {
			return fmt.Errorf("the material %.64q has a name of %d bytes; the limit is %d", name, len(name), MaxMaterialName)
		}
	}
	if n := len(l.MaterialOf); n != 0 && n != len(l.Triangles) {
		return fmt.Errorf("the level has %d triangles, and a material for %d; want one for each, or none", len(l.Triangles), n)
	}
	for i, material := range l.MaterialOf {
		if int(material) >= len(l.Materials) {
			return fmt.Errorf("triangle %d has material %d, and the level has %d, numbered from 0", i, material, len(l.Materials))
		}
	}
	return nil
}

// Materials returns the names of the map's materials. That of a surface with none is empty.
func (m *Map) Materials() []string { return slices.Clone(m.materials) }

// materialAt returns the name of the material of the face with an index.
func (m *Map) materialAt(face int) string {
	if len(m.materialOf) == 0 {
		return ""
	}
	return m.materials[m.materialOf[face]]
}
