package delta

import (
	"maps"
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
	rig := world.Humanoid()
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
		if err := snapshot.NewRing(1).Record(0, frame.AppendEntities(nil, 0, rig, 0)); err != nil {
			t.Error(err)
		}
	})
}
