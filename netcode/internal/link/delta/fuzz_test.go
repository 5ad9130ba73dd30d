package delta

import (
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// FuzzFirstDecode applies two deltas in turn. Any frame that they make must be one that a ring
// takes, and that survives being sent.
func FuzzFirstDecode(f *testing.F) {
	var c FirstCodec
	var a, b Frame
	a.Set(1, StateOf(&world.Player{Health: 1}))
	b.Set(128, StateOf(&world.Player{Health: 1, Body: world.Body{Pos: world.Vec3{X: -900}}}))
	f.Add(c.AppendDelta(nil, &a, nil), c.AppendDelta(nil, &b, &a))
	f.Fuzz(func(t *testing.T, first, second []byte) {
		var own, ownAgain Own
		if err := own.DecodeFirst(first, nil); err == nil {
			err = ownAgain.DecodeFirst(own.AppendFirstDelta(nil, nil), nil)
			if err != nil || own != ownAgain {
				t.Errorf("%v was sent as %v, %v", own, ownAgain, err)
			}
		}
		var base, frame, again Frame
		if err := c.Decode(&base, first, nil); err != nil {
			return
		}
		if err := c.Decode(&frame, second, &base); err != nil {
			return
		}
		err := c.Decode(&again, c.AppendDelta(nil, &frame, &base), &base)
		if err != nil || !maps.Equal(contents(&frame), contents(&again)) {
			t.Errorf("%v was sent as %v, %v", contents(&frame), contents(&again), err)
		}
		if err := snapshot.NewRing(1).Record(0, frame.AppendEntities(nil, 0, kindsIn(nil), 0)); err != nil {
			t.Error(err)
		}
	})
}

// FuzzDecode is FuzzFirstDecode for a [Codec] with objects and fields.
func FuzzDecode(f *testing.F) {
	c := newTestCodec(f, testSchema(), testTeams)
	r := rand.New(rand.NewPCG(1, 1))
	for _, l := range []layout{playerLayout, reckonedLayout} {
		m := &randomMatch{random: r, schema: c.schema, layout: l, slots: 5}
		for range 4 {
			m.step()
			first := send(f, c, m.tick, &m.frame, Filter{HiddenObjects: &ObjectSet{2}}, noBaseline)
			m.step()
			second := send(f, c, m.tick, &m.frame, Filter{Everything: true}, first)
			f.Add(first.delta, second.delta, uint8(second.age(first)))
		}
	}
	all := &Filter{Everything: true}
	f.Fuzz(func(t *testing.T, first, second []byte, age uint8) {
		var base, frame, again Frame
		if err := c.Decode(Change{Frame: &base}, first); err != nil {
			return
		}
		change := Change{Frame: &frame, Base: &base, Age: world.Tick(age)}
		if err := c.Decode(change, second); err != nil {
			return
		}
		delta := c.AppendWhole(nil, change)
		change.Frame = &again
		err := c.Decode(change, delta)
		if want, got := factsOf(c.schema, &frame, all), factsOf(c.schema, &again, all); err != nil || !maps.Equal(got, want) {
			t.Errorf("%v was sent as %v, %v", want, got, err)
		}
		entities := frame.AppendObjects(frame.AppendEntities(nil, 0, c.kinds, 0), 0, c.kinds)
		if err := snapshot.NewRing(1).Record(0, entities); err != nil {
			t.Error(err)
		}
	})
}

// FuzzOwnDecode applies two deltas in turn. Any state that they make must survive being sent, and be one that
// a client can predict from.
func FuzzOwnDecode(f *testing.F) {
	own := OwnOf(&world.Player{Health: 1, Haste: -5, Gun: world.Gun{Limited: 1, Reserve: [world.MaxWeapons]int16{3}}}, 1)
	f.Add(own.AppendDelta(nil, nil), noOwn.AppendDelta(nil, &own))
	game, err := world.NewGame(nil, world.Rules{}, 0)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, first, second []byte) {
		var base, own, again Own
		if base.Decode(first, nil) != nil || own.Decode(second, &base) != nil {
			return
		}
		if err := again.Decode(own.AppendDelta(nil, &base), &base); err != nil || again != own {
			t.Errorf("%v was sent as %v, %v", own, again, err)
		}
		p := own.Player()
		_ = game.Fire(&p, 0)
		game.Step(&p, world.Input{Held: world.Forward, Pressed: world.Reload})
	})
}
