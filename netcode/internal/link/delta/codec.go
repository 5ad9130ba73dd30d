package delta

import (
	"cmp"
	"errors"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// ErrDamaged is the error for a delta that cannot be decoded.
var ErrDamaged = errors.New("the delta is cut off or damaged")

func errorOf(r *bitpack.Reader) error {
	if r.Failed() {
		return ErrDamaged
	}
	return nil
}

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
	reckonedLayout, objectLayout layout
	players                      playerModel

	// Scratch memory for a row and its baseline, as a viewer gets them, and for a [bitpack.Reader].
	row, baseRow [maxWidth]int32
	spare        bitpack.Word
}

// NewCodec returns the codec of a game.
func NewCodec(game *world.Game) *Codec {
	rules := game.Rules()
	schema := cmp.Or(rules.Schema, &noSchema)
	kinds := KindsOf(game)
	c := &Codec{
		schema: schema, kinds: kinds, rate: game.TickRate(), teams: rules.Teams, objectWidth: kinds.objectWidth(),
		players: newPlayerModel(rules.Movement.Gravity, game.TickRate()), reckonedLayout: reckonedLayout, objectLayout: objectLayout,
	}
	if kinds.AnimatesPlayers() {
		c.players.addClips()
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
	w := rowWriter{Writer: new(bitpack.NewWriter(dst))}
	reckoned := f.reckons() || base.reckons()
	w.Flag(reckoned)
	if !reckoned {
		c.players.writeAll(w.Writer, f, base, change.Age)
		return w.Finish()
	}
	for slot := range f.players.rows {
		if s, was := f.player(slot), base.player(slot); *s != *was {
			w.beginRow(slot)
			c.reckonedLayout.write(w.Writer, was[:], s[:])
		}
	}
	w.end(f.players.rows, base.players.rows)
	return w.Finish()
}

// AppendScores appends the last part of a delta: the clock, the teams' scores, and the fields of the match,
// the teams and the players. The viewer has one filter now, which must be kept as this call leaves it, and had the
// other for the baseline. The length of dst counts as used.
func (c *Codec) AppendScores(dst []byte, change Change, filter, baseFilter *Filter) []byte {
	f, base := change.Frame, cmp.Or(change.Base, &emptyFrame)
	out := bitpack.NewWriter(dst)
	w := rowWriter{Writer: &out}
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
	return out.Finish()
}

func (c *Codec) writePlayerFields(out *bitpack.Writer, f, base *Frame, filter, baseFilter *Filter) {
	baseRows := baseFilter.fieldsCut.rowsOf(&base.playerFields)
	sameFilter := filter.SameFields(baseFilter)
	w := rowWriter{Writer: out}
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
		case !filter.Everything && out.Size() > playerFieldsSize:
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
	c.spare = bitpack.Word{}
	r := bitpack.NewReader(delta, &c.spare)
	c.readPlayers(&r, f, change.Age)
	r.Align()
	c.readObjects(&r, f, change.Age)
	r.Align()
	c.readScores(&r, f)
	f.Seal()
	return errorOf(&r)
}

func (c *Codec) readPlayers(r *bitpack.Reader, f *Frame, age world.Tick) {
	if reckoned := r.Flag(); !reckoned {
		c.players.readAll(r, f, age)
		return
	}
	rows := newRowReader(r, &f.players, stateCells, world.MaxPlayers)
	for _, row := range rows.all {
		c.reckonedLayout.read(r, row)
	}
}

func (c *Codec) readScores(r *bitpack.Reader, f *Frame) {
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
	w := bitpack.NewWriter(dst)
	ownLayout.write(&w, cmp.Or(base, &noOwn)[:], o[:])
	return w.Finish()
}

// Decode sets o to base with a delta applied. A nil base means all zeros.
func (o *Own) Decode(delta []byte, base *Own) error {
	*o = *cmp.Or(base, &noOwn)
	r := bitpack.NewReader(delta, new(bitpack.Word))
	ownLayout.read(&r, o[:])
	return errorOf(&r)
}

var noOwn Own
