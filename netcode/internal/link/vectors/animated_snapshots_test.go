package vectors_test

import (
	"bytes"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// An animatedMatch is the server's side of a match of an animated game, in which clips and rigs change at random.
type animatedMatch struct {
	generator
	game    *world.Game
	kinds   *delta.Kinds
	frame   delta.Frame
	players [world.MaxPlayers + 1]struct {
		rig      int
		playback world.Playback
	}
	objects [6]delta.Object
}

// play moves a playback on by some ticks, at a random velocity. At times it names a clip first.
func (m *animatedMatch) play(rig *world.Rig, p *world.Playback, ticks world.Tick) {
	if rig.Skeleton() == nil {
		return
	}
	if m.oneIn(8) {
		p.Play(m.IntN(len(rig.Skeleton().Clips)+1) - 1)
	}
	body := world.Body{Vel: m.point(6), Grounded: !m.oneIn(5)}
	for range ticks {
		rig.Advance(p, &body, world.Aim{}, m.game.TickRate())
	}
}

// changePlayers takes the players of a moment, and gives them rigs and clips.
func (m *animatedMatch) changePlayers(at *moment, ticks world.Tick) {
	rigs := m.kinds.PlayerRigs()
	m.frame.ClearPlayers(new(delta.Frame))
	for id, state := range at.frame.All() {
		p := &m.players[id]
		switch m.IntN(16) {
		case 0:
			p.rig = m.IntN(len(rigs))
			p.playback = world.Playback{}
		case 1, 2: // clips that seem to go on from another rig's are still not blended with them
			p.rig = m.IntN(len(rigs))
		case 3: // of two clips of one age, the first is fading in
			p.playback.Slots = [2]world.PlayingClip{{Clip: 1, Age: 2}, {Clip: 4, Age: 2}}
		}
		m.play(rigs[p.rig], &p.playback, ticks)
		s := *state
		s.SetCharacter(p.rig, &p.playback, at.tick)
		m.frame.Set(id, s)
	}
}

// changeObjects mostly leaves objects at rest, so that their clips play on in rows that do not change.
func (m *animatedMatch) changeObjects(tick, ticks world.Tick) {
	for slot := range m.objects {
		o := &m.objects[slot]
		if o.ID == 0 || m.oneIn(25) {
			if o.ID != 0 {
				m.frame.RemoveObject(o.ID)
			}
			*o = delta.Object{ID: delta.ObjectID(slot, m.IntN(len(m.game.Rules().Schema.Objects)), m.Int32())}
		}
		if m.oneIn(5) {
			o.Pos = m.point(5)
			o.Aim = m.aim()
		}
		m.play(m.kinds.Of(o.ID).Rig, &o.Playback, ticks)
		o.PlayedTo = tick
		m.frame.SetObject(m.kinds, o)
	}
}

// animatedScenario adds rigs and clips to the scenario's first moments. It returns the snapshots, and the moments as
// a client decodes them.
func animatedScenario(game *world.Game, count int) (snapshots []wire.Snapshot, moments []moment) {
	m := animatedMatch{generator: newGenerator(nil, "animated match"), game: game, kinds: delta.KindsOf(game)}
	codec := delta.NewCodec(game)
	everything := delta.Filter{HiddenObjects: new(delta.ObjectSet)}
	moments = scenario()[:count]
	wholes := make([]delta.Frame, count)
	for i := range moments {
		at := &moments[i]
		ticks := max(at.tick-moments[max(i-1, 0)].tick, 1)
		m.changePlayers(at, ticks)
		if m.kinds.Any() {
			m.changeObjects(at.tick, ticks)
		}
		m.frame.Seal()
		wholes[i].CopyFrom(&m.frame)

		s := wire.Snapshot{Tick: at.tick, Baseline: at.tick, NextInput: at.tick, MissingInput: at.tick}
		sent := delta.Change{Frame: &wholes[i]}
		received := delta.Change{Frame: &at.frame}
		var baseOwn *delta.Own
		if base := i - m.IntN(min(i, 4)+1); base < i {
			s.Baseline = moments[base].tick
			sent.Base = &wholes[base]
			received.Base = &moments[base].frame
			baseOwn = &moments[base].own
		}
		sent.Age = s.Tick - s.Baseline
		received.Age = sent.Age
		s.Entities = codec.AppendPlayers(nil, sent)
		s.Entities = codec.AppendObjects(s.Entities, sent, &everything, &everything)
		s.Entities = codec.AppendScores(s.Entities, sent, &everything, &everything)
		s.Own = at.own.AppendDelta(nil, baseOwn)
		check(codec.Decode(received, s.Entities))
		snapshots = append(snapshots, s)
	}
	return snapshots, moments
}

// posed adds each entity's place, the index of its rig among the players' or -1, its animation and its hitboxes.
func (d doubles) posed(kinds *delta.Kinds, entities []snapshot.Entity) doubles {
	for i := range entities {
		e := &entities[i]
		d = d.entity(e).ints(slices.Index(kinds.PlayerRigs(), e.Rig)).animation(e.Animation).hitboxes(e.Pose(nil))
	}
	return d
}

// animatedSnapshots returns the generator of an animated game's snapshots. Each has views that end at it, and that
// start some lines back.
func animatedSnapshots(index, count int) func(generator) []vector {
	return func(gen generator) (vs []vector) {
		game := animatedGames()[index]
		kinds := delta.KindsOf(game)
		snapshots, moments := animatedScenario(game, count)
		for i, s := range snapshots {
			var views []vector
			for n := range 3 {
				back := min(i, gen.IntN(4))
				from := &moments[i-back]
				span := int(s.Tick-from.tick) * world.Subticks
				offset := []int{gen.IntN(span + 1), span, span + gen.IntN(20*world.Subticks)}[n]
				view := wire.NewView(from.tick, s.Tick, int64(from.tick)*world.Subticks+int64(offset))
				entities := drawn(game.TickRate(), kinds, view, from, &moments[i])
				views = append(views, vector{"back": back, "offset": offset, "entities": doubles{}.posed(kinds, entities).digest()})
			}
			vs = append(vs, vector{"datagram": bytes.Clone(new(wire.Encoder).Snapshot(&s)), "tick": s.Tick, "views": views})
		}
		return vs
	}
}
