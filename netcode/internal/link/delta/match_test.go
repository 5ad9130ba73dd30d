package delta

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// This file has what the tests of [Codec] share: a match that changes at random, and a client of it.

const testTeams = 3

// The indices of the kinds in testSchema.
const (
	kindMarker = iota
	kindCrate
	kindFlag
)

func testSchema() *world.Schema {
	ball := []world.Hitbox{{Radius: 0.5}}
	return &world.Schema{
		Name: "test",
		Objects: []world.ObjectKind{
			kindMarker: {Name: "marker"},
			kindCrate:  {Name: "crate", Hitboxes: ball, Shootable: true, Fields: []world.Field{{Name: "loot", Bits: 5}}},
			kindFlag: {Name: "flag", Hitboxes: ball, Fields: []world.Field{
				{Name: "carrier"}, {Name: "route", Bits: 31, SentTo: world.ToTeam}, {Name: "home", Bits: 1},
			}},
		},
		PlayerFields: []world.Field{
			{Name: "armour", Bits: 7}, {Name: "money", SentTo: world.ToTeam}, {Name: "role", Bits: 3, SentTo: world.ToOwner},
		},
		TeamFields:  []world.Field{{Name: "rounds", Bits: 4}, {Name: "plan", SentTo: world.ToTeam}},
		MatchFields: []world.Field{{Name: "phase", Bits: 2}, {Name: "wind"}},
	}
}

func newTestCodec(t testing.TB, schema *world.Schema, teams int) *Codec {
	t.Helper()
	game, err := world.NewGame(nil, world.Rules{Schema: schema, Teams: teams}, 60)
	if err != nil {
		t.Fatal(err)
	}
	return NewCodec(game)
}

// scramble changes some cells of a row, by little or by much, within their widths.
func scramble(r *rand.Rand, l layout, row []int32) {
	for _, group := range l {
		if r.IntN(2) == 0 {
			continue
		}
		for _, c := range group {
			if r.IntN(3) == 0 {
				change := []uint32{1, math.MaxUint32, 1 << 31, r.Uint32() >> r.IntN(32)}[r.IntN(4)]
				row[c.cell] = int32((uint32(row[c.cell]) + change) & (1<<c.width - 1))
			}
		}
	}
}

// anyValue returns a value that a field can hold, which is often at one of its limits.
func anyValue(r *rand.Rand, f world.Field) int {
	bits := []uint32{0, math.MaxUint32, 1 << 31, math.MaxInt32, r.Uint32(), r.Uint32()}[r.IntN(6)]
	return int(int32(bits & (1<<f.Width() - 1)))
}

// playerLayout has the cells of a player who is not reckoned.
var playerLayout = layout{horizontal, vertical, facing, upperBody, seldom}

// A randomMatch changes a frame as a simulation does, but with any values.
type randomMatch struct {
	random *rand.Rand
	schema *world.Schema
	// layout has the cells of the players that change.
	layout layout
	// slots is how many of the objects' slots are used.
	slots int

	tick     world.Tick
	frame    Frame
	previous Frame
	lives    int32
}

func (m *randomMatch) step() {
	m.tick += world.Tick(1 + m.random.IntN(3))
	if m.random.IntN(60) == 0 {
		m.frame.ClearGame()
	}
	m.stepPlayers()
	if m.slots > 0 {
		for range []int{0, 1, 5, m.slots}[m.random.IntN(4)] {
			m.stepObject(m.random.IntN(m.slots))
		}
	}
	m.stepScores()
	m.frame.Seal()
}

func (m *randomMatch) stepPlayers() {
	r := m.random
	m.frame.ClearPlayers(&m.previous)
	for _, id := range []world.ID{1, 2, 3, 4, 5, 9, 32, 33, 100, world.MaxPlayers} {
		s := *m.previous.player(int(id - 1))
		toggles := r.IntN(10) == 0
		if s.present() == toggles {
			m.frame.ClearFields(id)
			continue
		}
		if r.IntN(2) == 0 {
			scramble(r, m.layout, s[:])
		}
		s[stateKind] = 1
		s[stateHidden] = 0
		s[stateTeam] %= testTeams + 1
		m.frame.Set(id, s)
		m.frame.SetFieldsTeam(id, s.Team())
		m.setSome(m.schema.PlayerFields, func(index, value int) { m.frame.SetField(id, index, value) })
	}
}

func (m *randomMatch) stepObject(slot int) {
	r := m.random
	was := *m.frame.objectAt(slot)
	if was.present() && r.IntN(4) == 0 {
		m.frame.RemoveObject(was.objectID(slot))
		if r.IntN(2) == 0 {
			return
		}
	}
	if !m.frame.objectAt(slot).present() {
		m.lives += int32(r.IntN(2)) // so that some differ from the last in nothing but their kind
		m.frame.SetObject(kindsIn(m.schema), &Object{ID: ObjectID(slot, r.IntN(len(m.schema.Objects)), m.lives)})
	}
	s := (*State)(m.frame.objects.edit(slot, m.frame.objects.width))
	kind, life := s[stateKind], s[stateLife]
	scramble(r, objectLayout, s[:])
	s[stateKind] = kind
	s[stateLife] = life
	s[stateHidden] = 0
	s[stateTeam] %= testTeams + 1
	id := s.objectID(slot)
	m.setSome(kindsIn(m.schema).Of(id).Fields, func(index, value int) { m.frame.SetField(id, index, value) })
}

func (m *randomMatch) stepScores() {
	if m.random.IntN(4) != 0 {
		return
	}
	m.frame.SetClock(m.tick, world.Tick(m.random.IntN(3)*1000))
	m.setSome(m.schema.MatchFields, func(index, value int) { m.frame.SetTeamField(0, index, value) })
	team := 1 + m.random.IntN(testTeams)
	m.frame.SetTeamScore(team, anyValue(m.random, world.Field{}))
	m.setSome(m.schema.TeamFields, func(index, value int) { m.frame.SetTeamField(team, index, value) })
}

func (m *randomMatch) setSome(fields []world.Field, set func(index, value int)) {
	for i, f := range fields {
		if m.random.IntN(4) == 0 {
			set(i, anyValue(m.random, f))
		}
	}
}

// A sent is one snapshot: the server's frame and filter, and the client's frame.
type sent struct {
	tick       world.Tick
	frame, got *Frame
	filter     Filter
	delta      []byte
}

// noBaseline is what a first snapshot is sent against.
var noBaseline = &sent{}

// encode returns the delta of a frame as a viewer gets it.
func encode(c *Codec, dst []byte, s, base *sent, scratch *[2]Frame) []byte {
	change := Change{Frame: s.frame, Base: base.frame, Age: s.age(base)}
	shown := change
	shown.Frame = s.frame.Without(&s.filter.Hidden, &scratch[0])
	shown.Base = base.frame.Without(&base.filter.Hidden, &scratch[1])
	dst = c.AppendPlayers(dst, shown)
	dst = c.AppendObjects(dst, change, &s.filter, &base.filter)
	return c.AppendScores(dst, change, &s.filter, &base.filter)
}

func (s *sent) age(base *sent) world.Tick {
	if base.frame == nil {
		return 0
	}
	return s.tick - base.tick
}

// send encodes a copy of a frame, and decodes it as the client does.
func send(t testing.TB, c *Codec, tick world.Tick, f *Frame, filter Filter, base *sent) *sent {
	t.Helper()
	s := &sent{tick: tick, frame: new(Frame), got: new(Frame), filter: filter}
	s.frame.CopyFrom(f)
	s.delta = encode(c, nil, s, base, new([2]Frame))
	if err := c.Decode(Change{Frame: s.got, Base: base.got, Age: s.age(base)}, s.delta); err != nil {
		t.Fatalf("tick %d: %v", tick, err)
	}
	return s
}

// facts are all that can be read from a frame, by their names. Fields of zero are left out.
type facts map[fact]any

type fact struct {
	what  string
	of    world.ID
	index int
}

// factsOf returns what a viewer may know of a frame. It follows the description of [world.Recipients], and
// shares no code with the codec.
func factsOf(schema *world.Schema, f *Frame, filter *Filter) facts {
	all := facts{{what: "clock"}: f.Clock(0)}
	addFields := func(what string, of world.ID, fields []world.Field, team int, get func(index int) int) {
		isOwner := what == "player field" && of == filter.Self
		for i, field := range fields {
			isTeams := field.SentTo == world.ToTeam && team != 0 && team == filter.Team
			if value := get(i); value != 0 && (filter.Everything || field.SentTo == world.ToEveryone || isTeams || isOwner) {
				all[fact{what, of, i}] = value
			}
		}
	}
	for id, s := range f.All() {
		shown := *s
		if filter.Hidden.Has(id) {
			shown.hide()
		}
		all[fact{what: "player", of: id}] = shown
	}
	for id := world.ID(1); id <= world.MaxPlayers; id++ {
		team := f.player(int(id - 1)).Team()
		addFields("player field", id, schema.PlayerFields, team, func(i int) int { return f.Field(id, i) })
	}
	for id, s := range f.Objects() {
		if !filter.Withholds(id) {
			all[fact{what: "object", of: id}] = *s
			addFields("object field", id, kindsIn(schema).Of(id).Fields, s.Team(), func(i int) int { return f.Field(id, i) })
		}
	}
	addFields("match field", 0, schema.MatchFields, 0, func(i int) int { return f.TeamField(0, i) })
	for team := 1; team <= world.MaxTeams; team++ {
		all[fact{what: "score", of: world.ID(team)}] = f.TeamScore(team)
		addFields("team field", world.ID(team), schema.TeamFields, team, func(i int) int { return f.TeamField(team, i) })
	}
	return all
}

// check fails unless the client's frame has just what it should know.
func (s *sent) check(t testing.TB, schema *world.Schema) {
	t.Helper()
	got := factsOf(schema, s.got, &Filter{Everything: true})
	want := factsOf(schema, s.frame, &s.filter)
	for _, key := range slices.AppendSeq(slices.Collect(maps.Keys(want)), maps.Keys(got)) {
		if got[key] != want[key] {
			t.Fatalf("tick %d, %+v: got %v, want %v", s.tick, key, got[key], want[key])
		}
	}
	for id := range s.frame.Objects() {
		if s.got.Withholds(id) != s.filter.Withholds(id) {
			t.Fatalf("tick %d: the two sides disagree on whether object %d is withheld", s.tick, id)
		}
	}
}

func kindsIn(schema *world.Schema) *Kinds {
	return &Kinds{schema: cmp.Or(schema, &noSchema).Objects, playerRigs: []*world.Rig{world.Humanoid()}}
}
