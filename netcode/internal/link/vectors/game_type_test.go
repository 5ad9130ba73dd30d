package vectors_test

import (
	"bytes"
	"crypto/sha256"
	"math"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// typedGame has a game type with every sort of shape and of field.
var typedGame = sync.OnceValue(func() *world.Game {
	rules := games()[0].Rules()
	rules.Teams = 3
	rules.Schema = &world.Schema{
		Name: "vectors",
		Objects: []world.ObjectKind{
			{
				Name: "barrel", Shootable: true, Health: 50,
				Hitboxes: []world.Hitbox{{Shape: world.Capsule, A: vec(0, 0.4, 0), B: vec(0, 0.8, 0), Radius: 0.4}},
			},
			{
				Name: "monster", Rig: oddRules().Rig, Shootable: true, Touchable: true, Usable: true,
				Fields: []world.Field{{Name: "mood", Bits: 3}, {Name: "plan", SentTo: world.ToTeam}},
			},
			{Name: "beacon", AlwaysSent: true, Fields: []world.Field{{Name: "lit", Bits: 1}}},
		},
		PlayerFields: []world.Field{
			{Name: "armour", Bits: 8}, {Name: "role", Bits: 31, SentTo: world.ToTeam}, {Name: "money", SentTo: world.ToOwner},
		},
		TeamFields:  []world.Field{{Name: "wins", Bits: 5}, {Name: "site", SentTo: world.ToTeam}},
		MatchFields: []world.Field{{Name: "round"}},
	}
	return must(world.NewGame(games()[0].Map(), rules, scenarioRate))
})

// gameTypeVectors has the Welcome of typedGame.
func gameTypeVectors(generator) []vector {
	g := typedGame()
	level := wire.EncodeLevel(g.Map().Level())
	return []vector{{"welcome": encode(&wire.Welcome{
		TickRate: g.TickRate(), AimRate: 30, SnapshotRate: 30, Rules: g.Rules(),
		MapHash: sha256.Sum256(level), MapSize: len(level), Revision: 2,
		Features: []string{wire.FeatureSnapshots2, wire.FeatureGameTypes},
	})}}
}

// A typedMatch is the server's side of a match of typedGame, in which everything changes at random.
type typedMatch struct {
	generator
	schema  *world.Schema
	kinds   *delta.Kinds
	frame   delta.Frame
	objects [300]delta.Object
	life    int32
}

// changeObjects adds, moves and removes objects in the first slots.
func (m *typedMatch) changeObjects(slots int) {
	for slot := range slots {
		o := &m.objects[slot]
		switch {
		case o.ID == 0 || m.oneIn(30):
			m.replaceObject(slot)
		case m.oneIn(30):
			m.frame.RemoveObject(o.ID)
			o.ID = 0
			continue
		case m.oneIn(29):
			o.Pos = m.point(world.MaxCoordinate)
			o.Warp--
		case m.oneIn(2):
			continue
		}
		o.Pos = o.Pos.Add(m.point(0.3))
		o.Vel = m.point(10)
		o.Aim = m.aim()
		o.Crouch = m.Float64()
		o.Health += m.IntN(3)
		m.frame.SetObject(m.kinds, o)
		m.changeFields(m.kinds.Of(o.ID).Fields, func(i, value int) { m.frame.SetField(o.ID, i, value) })
	}
}

func (m *typedMatch) replaceObject(slot int) {
	o := &m.objects[slot]
	if o.ID != 0 {
		m.frame.RemoveObject(o.ID)
	}
	m.life -= 77_777 // so that it wraps around
	*o = delta.Object{ID: delta.ObjectID(slot, m.IntN(len(m.schema.Objects)), m.life), Pos: m.point(50), Team: m.IntN(4)}
}

func (m *typedMatch) changeFields(fields []world.Field, set func(index, value int)) {
	for i := range fields {
		if m.oneIn(4) {
			set(i, int(int32(m.Uint32()>>(32-fields[i].Width()))))
		}
	}
}

// changeScores takes the players of a moment, and changes their scores, those of the teams, the clock and the fields.
func (m *typedMatch) changeScores(at *moment) {
	m.frame.ClearPlayers(new(delta.Frame))
	for id, state := range at.frame.All() {
		s := *state
		s.SetScore(s.Score() - int(id))
		m.frame.Set(id, s)
		m.frame.SetFieldsTeam(id, s.Team())
		m.changeFields(m.schema.PlayerFields, func(i, value int) { m.frame.SetField(id, i, value) })
	}
	if m.oneIn(8) {
		m.frame.SetClock(at.tick, world.Tick(m.IntN(3)*m.IntN(40)))
	}
	m.changeFields(m.schema.MatchFields, func(i, value int) { m.frame.SetTeamField(0, i, value) })
	team := 1 + m.IntN(3)
	m.frame.SetTeamScore(team, m.IntN(200)-100)
	m.changeFields(m.schema.TeamFields, func(i, value int) { m.frame.SetTeamField(team, i, value) })
}

// filter returns that of player 1, from whom some objects are hidden.
func (m *typedMatch) filter() delta.Filter {
	filter := delta.Filter{Self: 1, Team: m.frame.Get(1).Team(), HiddenObjects: new(delta.ObjectSet)}
	for id := range m.frame.Objects() {
		if m.oneIn(12) {
			filter.HiddenObjects.Add(id)
		}
	}
	return filter
}

// typedScenario adds a game type to the scenario. For a while it has more objects than fit in a snapshot, and
// then it loses them all. It returns the snapshots, and the moments as a client decodes them.
func typedScenario() (snapshots []wire.Snapshot, moments []moment) {
	m := typedMatch{generator: newGenerator(nil, "game type"), schema: typedGame().Rules().Schema, kinds: delta.KindsOf(typedGame())}
	codec := delta.NewCodec(typedGame())
	moments = scenario()
	wholes := make([]delta.Frame, len(moments))
	filters := make([]delta.Filter, len(moments))
	for i := range moments {
		at := &moments[i]
		m.advance(i, at)
		wholes[i].CopyFrom(&m.frame)
		filters[i] = m.filter()

		s := m.envelope(at.tick)
		sent := delta.Change{Frame: &wholes[i]}
		received := delta.Change{Frame: &at.frame}
		baseFilter := new(delta.Filter)
		var baseOwn *delta.Own
		if base := i - m.IntN(min(i, 5)+1); base < i && at.tick-moments[base].tick <= scenarioRate.Ticks(snapshot.Span) {
			s.Baseline = moments[base].tick
			sent.Base = &wholes[base]
			received.Base = &moments[base].frame
			baseFilter = &filters[base]
			baseOwn = &moments[base].own
		}
		sent.Age = s.Tick - s.Baseline
		received.Age = sent.Age
		s.Entities = codec.AppendPlayers(nil, sent)
		s.Entities = codec.AppendObjects(s.Entities, sent, &filters[i], baseFilter)
		s.Entities = codec.AppendScores(s.Entities, sent, &filters[i], baseFilter)
		s.Own = at.own.AppendDelta(nil, baseOwn)
		check(codec.Decode(received, s.Entities))
		snapshots = append(snapshots, s)
	}
	return snapshots, moments
}

// advance brings the match to the moment with an index, and edits that moment's own player.
func (m *typedMatch) advance(index int, at *moment) {
	const crowdStart, crowdEnd = 50, 58
	slots := 12
	switch {
	case index == crowdEnd:
		m.frame.ClearGame()
		clear(m.objects[:])
	case index >= crowdStart && index < crowdEnd:
		slots = len(m.objects)
	}
	m.changeObjects(slots)
	m.changeScores(at)
	m.frame.Seal()
	if m.oneIn(2) {
		m.edit(&at.self)
		at.self.Gun.Reserve[m.IntN(world.MaxWeapons)] = int16(m.IntN(math.MaxInt16 + 1))
		at.own = delta.OwnOf(&at.self, at.own.Match())
	}
}

// timeStep is the unit of the times in a snapshot.
const timeStep = 100 * time.Microsecond

// envelope returns a snapshot without a baseline and without its deltas.
func (gen generator) envelope(tick world.Tick) wire.Snapshot {
	s := wire.Snapshot{
		Tick: tick, Baseline: tick, NextInput: tick + 9, MissingInput: tick + world.Tick(gen.IntN(200)),
		Queue:       time.Duration(gen.IntN(2000)-1000) * timeStep,
		QueueTarget: time.Duration(gen.IntN(500)) * timeStep,
		Hold:        time.Duration(gen.IntN(20_000)) * timeStep,
	}
	if gen.oneIn(3) {
		s.Following = world.ID(1 + gen.IntN(world.MaxPlayers))
		s.ViewAge = gen.IntN(math.MaxUint16 + 1)
	}
	for range gen.IntN(5) {
		s.Tracers.Add(wire.Tracer{Shooter: world.ID(1 + gen.IntN(world.MaxPlayers)), Weapon: gen.IntN(world.MaxWeapons), To: vec(-0.25, float64(gen.IntN(999))/32, 300)})
	}
	return s
}

func snapshots2(gen generator) (vs []vector) {
	snapshots, moments := typedScenario()
	lastSlot := delta.ObjectID(world.MaxObjects-1, 0, 0)
	cut := 0
	for i, s := range snapshots {
		m := &moments[i]
		cut += bit(m.frame.Withholds(lastSlot))
		var tracers doubles
		for _, t := range s.Tracers.All() {
			tracers = tracers.ints(int(t.Shooter), t.Weapon).vecs(t.To)
		}
		vs = append(vs, vector{
			"tracers":  tracers.digest(),
			"datagram": bytes.Clone(new(wire.Encoder).Snapshot(&s)), "tick": s.Tick,
			"inputs":    []world.Tick{s.NextInput, s.MissingInput},
			"times":     []time.Duration{s.Queue / timeStep, s.QueueTarget / timeStep, s.Hold / timeStep},
			"following": []int{int(s.Following), s.ViewAge}, "cut": m.frame.Withholds(lastSlot),
			"players": m.players().digest(), "objects": m.objects().digest(), "scores": m.scores().digest(),
			"own": doubles{}.player(&m.self).edits(&m.self).digest(), "match": int32(m.own.Match()),
		})
	}
	if cut == 0 {
		gen.t.Fatal("no snapshot has its objects cut short")
	}
	return vs
}

func pictures2(gen generator) []vector {
	_, moments := typedScenario()
	return pictures(gen, moments, delta.KindsOf(typedGame()))
}

func (m *moment) players() (d doubles) {
	for id, state := range m.frame.All() {
		e := state.Place(id, m.tick)
		kills, deaths := state.KillsAndDeaths()
		d = d.entity(&e).vecs(state.Velocity()).ints(bit(state.Grounded()), bit(state.Alive()), bit(state.Hidden()))
		d = d.ints(int(e.Warp), int(state.Shots()), kills, deaths, state.Score(), state.Weapon())
		for i := range typedGame().Rules().Schema.PlayerFields {
			d = d.ints(m.frame.Field(id, i))
		}
	}
	return d
}

func (m *moment) objects() (d doubles) {
	for id, state := range m.frame.Objects() {
		e := state.Place(id, m.tick)
		d = d.entity(&e).vecs(state.Velocity()).ints(int(e.Warp), state.Health())
		for i := range delta.KindsOf(typedGame()).Of(id).Fields {
			d = d.ints(m.frame.Field(id, i))
		}
	}
	return d
}

// scores returns the clock, the match's field, and each team's score and fields.
func (m *moment) scores() doubles {
	d := doubles{}.ints(int(m.frame.Clock(m.tick)), m.frame.TeamField(0, 0))
	for team := 1; team <= typedGame().Rules().Teams; team++ {
		d = d.ints(m.frame.TeamScore(team), m.frame.TeamField(team, 0), m.frame.TeamField(team, 1))
	}
	return d
}
