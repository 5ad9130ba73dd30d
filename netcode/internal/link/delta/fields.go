package delta

import (
	"slices"

	"github.com/hindsight/hindsight/world"
)

// The rows of scores and of players' fields start with one cell, which the game's own fields follow.
const (
	firstField = 1
	fieldCells = firstField + world.MaxFields
)

// set changes one cell of a row of fields. A value that stays the same leaves its page sealed.
func (t *table) set(row, cell int, value int32) {
	if t.row(row)[cell] != value {
		t.edit(row, fieldCells)[cell] = value
	}
}

// setFirst sets the first cell of a row of fields, and adds the row even for a zero. Every viewer is sent the number
// of rows, so that must not depend on whether a secret field is set.
func (t *table) setFirst(row int, value int32) {
	if row >= t.rows || t.row(row)[0] != value {
		t.edit(row, fieldCells)[0] = value
	}
}

// SetClock stores the ticks that are left on the clock after a tick. It stores when they run out, which
// does not change as they pass.
func (f *Frame) SetClock(tick, left world.Tick) {
	var end int32
	if left > 0 {
		end = int32(tick + left)
	}
	f.scores.set(0, 0, end)
}

// Clock returns the ticks that are left on the clock after a tick.
func (f *Frame) Clock(tick world.Tick) world.Tick {
	end := f.scores.row(0)[0]
	if end == 0 {
		return 0
	}
	return world.Tick(max(end-int32(tick), 0))
}

// TeamScore returns the score of a team, which counts from 1.
func (f *Frame) TeamScore(team int) int { return int(f.scores.row(team)[0]) }

// SetTeamScore is the inverse of TeamScore.
func (f *Frame) SetTeamScore(team, score int) { f.scores.setFirst(team, int32(score)) }

// TeamField returns the field with an index of a team or, for team 0, of the match.
func (f *Frame) TeamField(team, index int) int { return int(f.scores.row(team)[firstField+index]) }

// SetTeamField is the inverse of TeamField.
func (f *Frame) SetTeamField(team, index, value int) {
	f.scores.set(team, firstField+index, int32(value))
}

// Field returns the field with an index of a player, or of an object that f has.
func (f *Frame) Field(id world.ID, index int) int {
	if IsObject(id) {
		return int(f.objects.row(SlotOf(id))[stateCells+index])
	}
	return int(f.playerFields.row(int(id - 1))[firstField+index])
}

// SetField is the inverse of Field.
func (f *Frame) SetField(id world.ID, index, value int) {
	switch {
	case !IsObject(id):
		f.playerFields.set(int(id-1), firstField+index, int32(value))
	case f.Field(id, index) != value:
		f.objects.edit(SlotOf(id), f.objects.width)[stateCells+index] = int32(value)
	}
}

// SetFieldsTeam notes a player's team, which decides who is sent their fields.
func (f *Frame) SetFieldsTeam(id world.ID, team int) { f.playerFields.setFirst(int(id-1), int32(team)) }

// ClearFields sets a player's fields to zero.
func (f *Frame) ClearFields(id world.ID) {
	for cell := range fieldCells {
		f.playerFields.set(int(id-1), cell, 0)
	}
}

// ClearGame removes the objects, and sets the clock, the teams' scores and every field to zero.
func (f *Frame) ClearGame() {
	f.scores.resize(0, 0)
	f.playerFields.resize(0, 0)
	f.objects.resize(0, 0)
}

// FieldIndex returns the index of the field with a name, or -1.
func FieldIndex(fields []world.Field, name string) int {
	return slices.IndexFunc(fields, func(f world.Field) bool { return f.Name == name })
}
