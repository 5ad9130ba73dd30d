package logic

import (
	"cmp"
	"fmt"
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// Field returns a field of a player or an object. It returns zero if they are gone, and also logs an error
// if they have no field with that name.
func (m *Match) Field(id world.ID, name string) int {
	fields, err := m.fieldsOf(id)
	if err != nil {
		return 0
	}
	index, err := fieldIndex(fields, name)
	if m.fail("Field", err) != nil {
		return 0
	}
	return m.sim().Frame().Field(id, index)
}

// SetField sets a field of a player or an object. A player's fields outlast their deaths.
func (m *Match) SetField(id world.ID, name string, value int) error {
	fields, goneErr := m.fieldsOf(id)
	index, err := fieldFor(fields, name, value)
	if err := cmp.Or(goneErr, err); err != nil {
		return m.fail("SetField", err)
	}
	m.sim().Frame().SetField(id, index, value)
	return nil
}

// TeamField returns a field of a team. It logs an error, and returns zero, if there is no such team or field.
func (m *Match) TeamField(team int, name string) int {
	index, err := fieldIndex(m.Rules().Schema.TeamFields, name)
	if m.fail("TeamField", cmp.Or(m.checkTeam(team), err)) != nil {
		return 0
	}
	return m.sim().Frame().TeamField(team, index)
}

// SetTeamField sets a field of a team.
func (m *Match) SetTeamField(team int, name string, value int) error {
	index, err := fieldFor(m.Rules().Schema.TeamFields, name, value)
	if err := cmp.Or(m.checkTeam(team), err); err != nil {
		return m.fail("SetTeamField", err)
	}
	m.sim().Frame().SetTeamField(team, index, value)
	return nil
}

// MatchField returns a field of the match. It logs an error, and returns zero, if there is no such field.
func (m *Match) MatchField(name string) int {
	index, err := fieldIndex(m.Rules().Schema.MatchFields, name)
	if m.fail("MatchField", err) != nil {
		return 0
	}
	return m.sim().Frame().TeamField(0, index)
}

// SetMatchField sets a field of the match.
func (m *Match) SetMatchField(name string, value int) error {
	index, err := fieldFor(m.Rules().Schema.MatchFields, name, value)
	if err != nil {
		return m.fail("SetMatchField", err)
	}
	m.sim().Frame().SetTeamField(0, index, value)
	return nil
}

func (m *Match) fieldsOf(id world.ID) ([]world.Field, error) {
	if !isObject(id) {
		_, err := m.body(id)
		return m.Rules().Schema.PlayerFields, err
	}
	o, err := m.object(id)
	if err != nil {
		return nil, err
	}
	return o.Kind.Fields, nil
}

func fieldIndex(fields []world.Field, name string) (int, error) {
	index := delta.FieldIndex(fields, name)
	if index < 0 {
		return 0, fmt.Errorf("the game type declares no such field as %.64q", name)
	}
	return index, nil
}

// fieldFor returns the index of a field, if it can hold a value.
func fieldFor(fields []world.Field, name string, value int) (int, error) {
	index, err := fieldIndex(fields, name)
	if err != nil {
		return 0, err
	}
	if bits := fields[index].Bits; bits > 0 {
		return index, checkRange(name, value, 0, 1<<bits-1)
	}
	return index, checkRange(name, value, math.MinInt32, math.MaxInt32)
}
