package wire

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

// animatedRules has a rigid rig and an animated one for players, and a kind of object that shares the animated one.
func animatedRules(t testing.TB) world.Rules {
	rig, err := world.NewAnimatedRig(world.Skeleton{
		Name: "crab", Fade: time.Second, Scale: 0.01,
		Joints: []world.Joint{{Name: "shell", Parent: -1, Lean: 1}, {Name: "claw", Pitch: 0.5}},
		Hitboxes: []world.JointHitbox{
			{Hitbox: world.Hitbox{Name: "shell", Shape: world.Box, Half: world.Vec3{X: 1, Y: 1, Z: 1}, Multiplier: 0.5}},
			{Hitbox: world.Hitbox{Name: "claw", Shape: world.Capsule, B: world.Vec3{Z: -1}, Radius: 0.1}, Joint: 1},
		},
		Clips: []world.Clip{{
			Name: "scuttle", Duration: time.Second, Rate: 2, Loops: true, Gait: world.GaitStanding, Speed: 3, Heading: 1,
			Travel: world.Vec3{X: -3},
			Tracks: []world.Track{
				{Pos: []world.Vec3{{Y: 0.1}, {Y: 0.3}}, Rot: []world.Quat{{W: 1}}},
				{Pos: []world.Vec3{{X: 1}}, Rot: []world.Quat{{W: 1}, {X: 1, Y: 2, Z: 3, W: 4}}},
			},
		}},
	})
	if err != nil {
		t.Fatal(err)
	}
	kinds := []world.ObjectKind{{Name: "flag"}, {Name: "crab", Rig: rig, Shootable: true}}
	return world.Rules{MoreRigs: []*world.Rig{rig}, Schema: &world.Schema{Name: "beach", Objects: kinds}}
}

// sent returns a Welcome as it arrives.
func sent(t testing.TB, w *Welcome) *Welcome {
	message, err := DecodeMessage(new(Encoder).Message(w))
	if err != nil {
		t.Fatal(err)
	}
	return message.(*Welcome)
}

func gameWithRigs(w *Welcome, encoded []byte) (*world.Game, error) {
	rigs, err := DecodeRigs(encoded, &Welcome{RigsSize: len(encoded)})
	if err != nil {
		return nil, err
	}
	return w.Game(nil, rigs)
}

func TestAnimatedRigsArriveWhole(t *testing.T) {
	w := sampleWelcome(t, animatedRules(t))
	game, err := gameWithRigs(sent(t, w), EncodeRigs(&w.Rules))
	if err != nil {
		t.Fatal(err)
	}
	got := game.Rules()
	if !reflect.DeepEqual(got.Rigs(), w.Rules.Rigs()) || !reflect.DeepEqual(got.Schema, w.Rules.Schema) {
		t.Errorf("got %+v", got.MoreRigs[0].Skeleton())
	}
	if got.Schema.Objects[1].Rig != got.MoreRigs[0] {
		t.Error("a rig that is used twice was sent twice")
	}
}

func TestRigsThatAreCutShortOrMisplacedAreRefused(t *testing.T) {
	w := sampleWelcome(t, animatedRules(t))
	encoded := EncodeRigs(&w.Rules)
	// The last bytes are only the padding of a name.
	for size := 1; size < len(encoded)-4; size++ {
		if _, err := gameWithRigs(w, encoded[:size]); !errors.Is(err, ErrMalformed) {
			t.Fatalf("%d bytes of %d: %v", size, len(encoded), err)
		}
	}
	if _, err := DecodeRigs(encoded, &Welcome{RigsSize: len(encoded) + 1}); err == nil {
		t.Error("the rigs are larger than the download")
	}
	if _, err := gameWithRigs(sampleWelcome(t, world.Rules{}), encoded); err == nil {
		t.Error("the rigs are for objects that the game lacks")
	}
}
