package delta

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// ErrDamaged is the error for a delta that cannot be decoded.
var ErrDamaged = errors.New("the delta is cut off or damaged")

// A Codec encodes and decodes the frames of one game. It is not safe for concurrent use.
//
// A delta has three parts, each of whole bytes: the players, the objects, and the scores with the players'
// fields. So viewers who are sent the same players, or the same objects, can share those bytes.
type Codec struct {
	schema      *world.Schema
	kinds       *Kinds
	rate        world.Rate
	teams       int
	objectWidth int
	// The layouts are for this game.
	playerLayout, reckonedLayout, objectLayout layout

	// Scratch memory for a row and its baseline, as a viewer gets them, and for a [reader].
	row, baseRow [maxWidth]int32
	spare        word
}

// NewCodec returns the codec of a game.
func NewCodec(game *world.Game) *Codec {
	rules := game.Rules()
	schema := cmp.Or(rules.Schema, &noSchema)
	kinds := KindsOf(game)
	c := &Codec{
		schema: schema, kinds: kinds, rate: game.TickRate(), teams: rules.Teams, objectWidth: kinds.objectWidth(),
		playerLayout: playerLayout, reckonedLayout: reckonedLayout, objectLayout: objectLayout,
	}
	if kinds.AnimatesPlayers() {
		c.playerLayout = playerLayout.withClips()
		c.reckonedLayout = reckonedLayout.withClips()
	}
	if kinds.AnimatesObjects() {
		c.objectLayout = objectLayout.withClips()
	}
	return c
}

var (
	noSchema   world.Schema
	emptyFrame Frame
)

// A Change is a frame and its baseline, which is Age ticks older. A nil Base means an empty frame.
type Change struct {
	Frame, Base *Frame
	Age         world.Tick
}

// AppendWhole appends a delta that withholds nothing.
func (c *Codec) AppendWhole(dst []byte, change Change) []byte {
	all := Filter{Everything: true}
	dst = c.AppendPlayers(dst, change)
	dst = c.AppendObjects(dst, change, &all, &all)
	return c.AppendScores(dst, change, &all, &all)
}

// AppendPlayers appends the first part of a delta. Hidden players must be so already in both frames.
func (c *Codec) AppendPlayers(dst []byte, change Change) []byte {
	f, base := change.Frame, cmp.Or(change.Base, &emptyFrame)
	w := rowWriter{writer: &writer{buf: dst}}
	reckoned := f.reckons() || base.reckons()
	w.flag(reckoned)
	for slot := range f.players.rows {
		s, was := f.player(slot), base.player(slot)
		if *s == *was {
			continue
		}
		w.beginRow(slot)
		if reckoned {
			c.reckonedLayout.write(w.writer, was[:], s[:])
		} else {
			c.writeMoving(w.writer, c.playerLayout, was, s, change.Age)
		}
	}
	w.end(f.players.rows, base.players.rows)
	return w.finish()
}

// writeMoving writes a state against the position that its old and new velocities predict.
func (c *Codec) writeMoving(w *writer, l layout, was, s *State, age world.Tick) {
	predicted := *was
	c.addTravel(&predicted, was.velocityCells(), s.velocityCells(), age)
	l.write(w, predicted[:], s[:])
}

func (c *Codec) readMoving(r *reader, l layout, s *State, age world.Tick) {
	before := s.velocityCells()
	l.read(r, s[:])
	c.addTravel(s, before, s.velocityCells(), age)
}

// addTravel moves a state as far as it goes in some ticks at the mean of two velocities, rounded towards zero.
func (c *Codec) addTravel(s *State, from, to [3]int32, ticks world.Tick) {
	for axis := range 3 {
		if sum := int64(from[axis]) + int64(to[axis]); sum != 0 {
			s[stateX+axis] += int32(sum * int64(ticks) * (stepsPerMetre / speedSteps / 2) / int64(c.rate))
		}
	}
}

// AppendScores appends the last part of a delta: the clock, the teams' scores, and the fields of the match,
// the teams and the players. The viewer has one filter now, which must be kept as this call leaves it, and had the
// other for the baseline. The length of dst counts as used.
func (c *Codec) AppendScores(dst []byte, change Change, filter, baseFilter *Filter) []byte {
	f, base := change.Frame, cmp.Or(change.Base, &emptyFrame)
	out := writer{buf: dst}
	w := rowWriter{writer: &out}
	if !filter.SameFields(baseFilter) || !f.scores.samePage(&base.scores, 0) {
		for team := range f.scores.rows {
			row := c.scoreRow(c.row[:fieldCells], f, team, filter)
			was := c.scoreRow(c.baseRow[:fieldCells], base, team, baseFilter)
			if !slices.Equal(row, was) {
				w.beginRow(team)
				scoreLayout.write(&out, was, row)
				writeFields(&out, c.fieldsOfTeam(team), was[firstField:], row[firstField:])
			}
		}
	}
	w.end(f.scores.rows, base.scores.rows)
	if len(c.schema.PlayerFields) > 0 {
		c.writePlayerFields(&out, f, base, filter, baseFilter)
	}
	return out.finish()
}

func (c *Codec) writePlayerFields(out *writer, f, base *Frame, filter, baseFilter *Filter) {
	baseRows := baseFilter.fieldsCut.rowsOf(&base.playerFields)
	sameFilter := filter.SameFields(baseFilter)
	w := rowWriter{writer: out}
	var cut Cut
	for slot := 0; slot < f.playerFields.rows && !cut.Partial; slot++ {
		if sameFilter && slot < baseRows && f.playerFields.samePage(&base.playerFields, slot/pageRows) {
			continue
		}
		values := c.playerValues(c.row[:], f, slot, filter)
		was := noCells[:len(values)]
		if slot < baseRows {
			was = c.playerValues(c.baseRow[:], base, slot, baseFilter)
		}
		switch {
		case slices.Equal(values, was):
		case !filter.Everything && len(out.buf) > playerFieldsSize:
			cut = Cut{Partial: true, Rows: slot}
		default:
			w.beginRow(slot)
			writeFields(out, c.schema.PlayerFields, was, values)
		}
	}
	filter.fieldsCut = cut
	w.end(cut.rowsOf(&f.playerFields), baseRows)
}

// fieldsOfTeam returns the fields of a team or, for team 0, of the match.
func (c *Codec) fieldsOfTeam(team int) []world.Field {
	if team == 0 {
		return c.schema.MatchFields
	}
	return c.schema.TeamFields
}

// scoreRow sets dst to a row of scores as a viewer gets it.
func (c *Codec) scoreRow(dst []int32, f *Frame, team int, filter *Filter) []int32 {
	copy(dst, f.scores.row(team))
	filter.mask(dst[firstField:], c.fieldsOfTeam(team), team, 0)
	return dst
}

// playerValues returns a player's fields as a viewer gets them, in the memory of dst.
func (c *Codec) playerValues(dst []int32, f *Frame, slot int, filter *Filter) []int32 {
	row := f.playerFields.row(slot)
	values := dst[:len(c.schema.PlayerFields)]
	copy(values, row[firstField:])
	filter.mask(values, c.schema.PlayerFields, int(row[0]), world.ID(slot+1))
	return values
}

// Decode sets the change's frame to its baseline with a delta applied. The two must not be the same.
func (c *Codec) Decode(change Change, delta []byte) error {
	f := change.Frame
	f.CopyFrom(cmp.Or(change.Base, &emptyFrame))
	c.spare = word{}
	r := newReader(delta, &c.spare)
	c.readPlayers(&r, f, change.Age)
	r.align()
	c.readObjects(&r, f, change.Age)
	r.align()
	c.readScores(&r, f)
	f.Seal()
	return r.err()
}

func (c *Codec) readPlayers(r *reader, f *Frame, age world.Tick) {
	reckoned := r.flag()
	rows := newRowReader(r, &f.players, stateCells, world.MaxPlayers)
	for _, row := range rows.all {
		if reckoned {
			c.reckonedLayout.read(r, row)
		} else {
			c.readMoving(r, c.playerLayout, (*State)(row), age)
		}
	}
}

func (c *Codec) readScores(r *reader, f *Frame) {
	rows := newRowReader(r, &f.scores, fieldCells, 1+c.teams)
	for team, row := range rows.all {
		scoreLayout.read(r, row)
		readFields(r, c.fieldsOfTeam(team), row[firstField:])
	}
	if len(c.schema.PlayerFields) == 0 {
		return
	}
	rows = newRowReader(r, &f.playerFields, fieldCells, world.MaxPlayers)
	for _, row := range rows.all {
		readFields(r, c.schema.PlayerFields, row[firstField:])
	}
}

// AppendDelta appends the delta from base to o. A nil base means all zeros.
func (o *Own) AppendDelta(dst []byte, base *Own) []byte {
	w := writer{buf: dst}
	ownLayout.write(&w, cmp.Or(base, &noOwn)[:], o[:])
	return w.finish()
}

// Decode sets o to base with a delta applied. A nil base means all zeros.
func (o *Own) Decode(delta []byte, base *Own) error {
	*o = *cmp.Or(base, &noOwn)
	r := newReader(delta, new(word))
	ownLayout.read(&r, o[:])
	return r.err()
}

var noOwn Own
