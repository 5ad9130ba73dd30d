package delta

import "github.com/hindsight/hindsight/world"

// A Filter is what one viewer is sent of a frame. The zero value is a spectator's.
type Filter struct {
	// Self and Team decide which fields the viewer gets. With Everything, it gets all, as a recording does.
	Self       world.ID
	Team       int
	Everything bool
	// Hidden and HiddenObjects, which may be nil, are withheld for not being relevant.
	Hidden        Set
	HiddenObjects *ObjectSet
	// Cut is set by [Codec.AppendObjects].
	Cut Cut
	// fieldsCut is where the players' fields end, and is set by [Codec.AppendScores].
	fieldsCut Cut
}

// A Cut is where the rows of one of a snapshot's tables end, if they did not all fit. The zero value is for one that has all.
type Cut struct {
	Partial bool
	// Rows is the number of slots that a partial snapshot has.
	Rows int
}

// rowsOf returns how many rows of a table are before the cut.
func (c Cut) rowsOf(t *table) int {
	if c.Partial {
		return c.Rows
	}
	return t.rows
}

// WithholdsObjects reports whether the viewer lacks any object.
func (f *Filter) WithholdsObjects() bool { return f.Cut.Partial || f.HiddenObjects != nil }

// Withholds reports whether the viewer is told nothing about the slot of an object.
func (f *Filter) Withholds(id world.ID) bool {
	slot := SlotOf(id)
	return f.HiddenObjects.has(slot) || f.Cut.Partial && slot >= f.Cut.Rows
}

// SameFields reports whether two filters let the same fields through.
func (f *Filter) SameFields(other *Filter) bool {
	return f.Self == other.Self && f.Team == other.Team && f.Everything == other.Everything
}

// mask clears the values of the fields that the viewer may not know. They belong to a team, and to an
// owner if that is not zero.
func (f *Filter) mask(values []int32, fields []world.Field, team int, owner world.ID) {
	if f.Everything || owner != 0 && owner == f.Self {
		return
	}
	onTeam := team != 0 && team == f.Team
	for i := range fields {
		if to := fields[i].SentTo; to == world.ToOwner || to == world.ToTeam && !onTeam {
			values[i] = 0
		}
	}
}
