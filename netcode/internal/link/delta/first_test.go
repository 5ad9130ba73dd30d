package delta

import (
	"errors"
	"maps"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// scrambleFirst changes some fields, by little or by much, within their widths.
func scrambleFirst(r *rand.Rand, l *firstLayout, state []int32) {
	for i, f := range l.fields {
		if r.IntN(3) == 0 {
			change := []uint32{1, math.MaxUint32, 1 << 31, r.Uint32() >> r.IntN(32)}[r.IntN(4)]
			state[i] = int32((uint32(state[i]) + change) & (1<<f.width - 1))
		}
	}
}

func contents(f *Frame) map[world.ID]State {
	all := map[world.ID]State{}
	for id, s := range f.All() {
		all[id] = *s
	}
	return all
}

func TestFirstCodecTakesAnyFrameAgainstAnyBaseline(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var c FirstCodec
	sent := []*Frame{nil}
	decoded := []*Frame{nil}
	var states [world.MaxPlayers + 1]State
	for range 300 {
		f, got := new(Frame), new(Frame)
		occupancy := r.Float64() * 1.2
		for id := world.ID(1); id <= world.MaxPlayers; id++ {
			if r.IntN(2) == 0 {
				scrambleFirst(r, &firstStateLayout, states[id][:])
			}
			if len(sent) > 150 && r.IntN(9) == 0 {
				scrambleFirst(r, &firstMotionLayout, states[id][stateSince:])
			}
			if r.Float64() < occupancy {
				states[id][stateKind] = 1
				states[id][stateScore] = states[id][stateKills]
				f.Set(id, states[id])
			}
		}
		base := r.IntN(len(sent))
		delta := c.AppendDelta(nil, f, sent[base])
		if err := c.Decode(got, delta[:len(delta)-1], decoded[base]); !errors.Is(err, ErrDamaged) {
			t.Fatalf("a cut delta gave %v", err)
		}
		if err := c.Decode(got, delta, decoded[base]); err != nil || !maps.Equal(contents(got), contents(f)) {
			t.Fatalf("got %v, %v; want %v", contents(got), err, contents(f))
		}
		sent = append(sent, f)
		decoded = append(decoded, got)
	}
}

// An entity leaves on tick 50 and snapshots 50 to 53 are lost.
func TestFirstCodecRemovesAPlayerWhoLeftDespiteLoss(t *testing.T) {
	var c FirstCodec
	var at49, at54, got Frame
	at49.Set(1, State{stateKind: 1, stateAlive: 1})
	at49.Set(2, State{stateKind: 1, stateAlive: 1})
	at54.Set(1, State{stateKind: 1, stateAlive: 1})
	if err := c.Decode(&got, c.AppendDelta(nil, &at54, &at49), &at49); err != nil {
		t.Fatal(err)
	}
	if entities := got.AppendEntities(nil, 0, kindsIn(nil), 0); len(entities) != 1 || entities[0].ID != 1 {
		t.Errorf("the client still has %+v", entities)
	}
}

func TestFirstCodecShowsAPlayerWhoseEmptySlotWasHidden(t *testing.T) {
	var (
		c                           FirstCodec
		before, after, scratch, got Frame
		hidden                      Set
	)
	hidden.Add(1)
	after.Set(1, State{stateKind: 1, stateAlive: 1})
	delta := c.AppendDelta(nil, &after, before.Without(&hidden, &scratch))
	if err := c.Decode(&got, delta, &before); err != nil || !got.SamePlayers(&after) {
		t.Errorf("got %v, %v", contents(&got), err)
	}
}
