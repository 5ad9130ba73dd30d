package vectors_test

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A moment is the state that one snapshot carries.
type moment struct {
	tick  world.Tick
	frame delta.Frame
	self  world.Player
	own   delta.Own
}

const scenarioRate world.Rate = 60

// entities returns the players and the objects that can be drawn, in the order of their IDs.
func (m *moment) entities(kinds *delta.Kinds) []snapshot.Entity {
	all := m.frame.AppendEntities(nil, m.tick, kinds, 0)
	for id, state := range m.frame.Objects() {
		all = append(all, kinds.Entity(id, state, m.tick))
	}
	slices.SortFunc(all, func(a, b snapshot.Entity) int { return cmp.Compare(a.ID, b.ID) })
	return all
}

// hides reports whether the snapshot withholds the pose of a player or an object.
func (m *moment) hides(id world.ID) bool {
	if delta.IsObject(id) {
		return m.frame.Withholds(id)
	}
	state := m.frame.Get(id)
	return state != nil && state.Hidden()
}

// scenario has players come, move, die, respawn, teleport and go, while the low 32 bits of
// the tick wrap around. Dead reckoning comes and goes, in both orders, some players are
// hidden, and some gaps are those of the adaptive rate. It is the same at each call.
func scenario() []moment {
	gen := newGenerator(nil, "story")
	ids := []world.ID{1, 2, 3, 7, 64, 65, world.MaxPlayers}
	players := make([]world.Player, len(ids))
	moments := make([]moment, 100)
	tick := world.Tick(1<<32 - 130)
	reckoning := delta.Reckoning{Threshold: 8, TickRate: scenarioRate, SnapshotRate: scenarioRate, Gravity: 19.3}
	var previous delta.Frame
	for i := range moments {
		m := &moments[i]
		tick += []world.Tick{1, 2, 3, 6}[gen.IntN(4)]
		reckoning.Order = []int{0, 2, 2, 1, 0}[i/20]
		var whole delta.Frame
		var hidden delta.Set
		for j := range players {
			gen.change(&players[j])
			if j == 0 || !gen.oneIn(12) {
				whole.Set(ids[j], reckoning.StateOf(ids[j], &players[j], tick, &previous))
				if j > 0 && gen.oneIn(6) {
					hidden.Add(ids[j])
				}
			}
		}
		m.frame.CopyFrom(whole.Without(&hidden, new(delta.Frame)))
		previous = whole
		m.tick = tick
		m.own = delta.OwnOf(&players[0], 1<<31-2+uint32(i/20))
		m.self = m.own.Player()
	}
	return moments
}

func (gen generator) change(p *world.Player) {
	switch gen.IntN(16) {
	case 0, 1, 2:
		return
	case 3:
		p.Health = 0
		p.Deaths++
	case 4:
		p.Pos = gen.point(world.MaxCoordinate)
		p.Warp--
		p.SpawnYaw = gen.aim().Yaw
	case 5:
		p.Team = gen.IntN(world.MaxTeams + 1)
		p.Kills += gen.IntN(300)
		p.Gun.Weapon = gen.IntN(world.MaxWeapons)
	case 6:
		p.Pos = gen.point(50)
		p.Life--
	default:
		p.Health = 1 + gen.IntN(world.MaxHealth)
	}
	p.Pos = p.Pos.Add(gen.point(0.3))
	p.Vel = gen.point(100)
	p.Aim = gen.aim()
	p.Crouch = float64(gen.IntN(world.CrouchSteps+1)) / world.CrouchSteps
	p.Grounded = gen.oneIn(2)
	p.Shots += uint8(gen.IntN(40))
	weapon := gen.IntN(world.MaxWeapons)
	p.Gun.Cooldown = gen.IntN(9000)
	p.Gun.Reloading = gen.IntN(200)
	p.Gun.Ammo[weapon] = gen.IntN(10_000)
}

func (d doubles) entity(e *snapshot.Entity) doubles {
	return append(d.ints(int(e.ID), int(e.Life), e.Team).vecs(e.Pos), e.Yaw, e.Pitch, e.Crouch)
}

// firstSnapshots has the scenario in the first release's codec.
func firstSnapshots(gen generator) (vs []vector) {
	moments := scenario()
	for i := range moments {
		m := &moments[i]
		s := wire.Snapshot{
			Tick: m.tick, Baseline: m.tick, NextInput: m.tick + 9, MissingInput: m.tick + 11,
			Queue:       time.Duration(gen.IntN(2000)-1000) * timeStep,
			QueueTarget: time.Duration(gen.IntN(500)) * timeStep,
			Hold:        time.Duration(gen.IntN(4000)) * timeStep,
		}
		var frame *delta.Frame
		var own *delta.Own
		back := gen.IntN(min(i, 8) + 1)
		if back > 0 && m.tick-moments[i-back].tick <= scenarioRate.Ticks(snapshot.Span) {
			base := &moments[i-back]
			s.Baseline = base.tick
			frame = &base.frame
			own = &base.own
		}
		s.Entities = new(delta.FirstCodec).AppendDelta(nil, &m.frame, frame)
		s.Own = m.own.AppendFirstDelta(nil, own)
		var entities doubles
		for id, state := range m.frame.All() {
			e := state.Place(id, m.tick)
			kills, deaths := state.KillsAndDeaths()
			entities = entities.entity(&e)
			entities = entities.ints(bit(state.Alive()), bit(state.Hidden()))
			entities = entities.ints(int(e.Warp), int(state.Shots()), kills, deaths, state.Weapon())
		}
		vs = append(vs, vector{
			"datagram": bytes.Clone(new(wire.Encoder).FirstSnapshot(&s)), "tick": s.Tick,
			"inputs":   []world.Tick{s.NextInput, s.MissingInput},
			"times":    []time.Duration{s.Queue / timeStep, s.QueueTarget / timeStep, s.Hold / timeStep},
			"entities": entities.digest(), "own": doubles{}.player(&m.self).digest(), "match": int32(m.own.Match()),
		})
	}
	return vs
}

func firstPictures(gen generator) []vector {
	return pictures(gen, scenario(), delta.KindsOf(must(world.NewGame(nil, world.Rules{}, scenarioRate))))
}

// drawn returns the entities that a client draws for a view of two moments, which may be the same.
func drawn(rate world.Rate, kinds *delta.Kinds, view wire.View, from, to *moment) []snapshot.Entity {
	ring := snapshot.NewRing(rate)
	check(ring.Record(from.tick, from.entities(kinds)))
	if to != from {
		check(ring.Record(to.tick, to.entities(kinds)))
	}
	picture, ok := ring.Picture(view.Blend())
	if !ok {
		panic(fmt.Sprintf("the view %v has no picture", view))
	}
	return slices.DeleteFunc(picture.Entities(nil), func(e snapshot.Entity) bool { return from.hides(e.ID) || to.hides(e.ID) })
}

// pictures has views of some snapshots, which it names by their lines. In a game with objects, it has those too.
func pictures(gen generator, moments []moment, kinds *delta.Kinds) (vs []vector) {
	for n := range 300 {
		rate := world.Rate(20 + gen.IntN(109))
		from := gen.IntN(len(moments) - 3)
		to := from + gen.IntN(4)
		for moments[to].tick-moments[from].tick > rate.Ticks(snapshot.Span) {
			to--
		}
		span := int(moments[to].tick-moments[from].tick) * world.Subticks
		offset := []int{0, span, gen.IntN(span + 1), gen.IntN(span + 1), span + gen.IntN(int(rate)*world.Subticks/5)}[n%5]
		subticks := int64(moments[from].tick)*world.Subticks + int64(offset)
		view := wire.NewView(moments[from].tick, moments[to].tick, subticks)
		var players, objects doubles
		for _, e := range drawn(rate, kinds, view, &moments[from], &moments[to]) {
			if delta.IsObject(e.ID) {
				objects = objects.entity(&e)
			} else {
				players = players.entity(&e)
			}
		}
		v := vector{"rate": rate, "from": from, "to": to, "offset": offset, "entities": players.digest()}
		if kinds.Any() {
			v["objects"] = objects.digest()
		}
		vs = append(vs, v)
	}
	return vs
}
