package wire

import (
	"reflect"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

func TestALevelsMoversArriveWhole(t *testing.T) {
	level := world.ArenaWithMovers().Level()
	door := &level.Movers[0]
	triangles, _ := door.Collider.Triangles()
	door.Collider, _ = world.NewCollider(triangles[:5], triangles[5:])
	door.Path[1].Rot = world.Quat{X: 1, Y: 2, Z: 3, W: 4}
	door.Cycle = world.CycleToggle
	door.Delay = time.Minute
	door.OnTouch, door.OnShot, door.Pushes = true, true, true
	door.Targets = []int{1}
	door.Group = 7
	sent, err := world.NewMap(level)
	if err != nil {
		t.Fatal(err)
	}
	decoded, err := DecodeLevel(EncodeLevel(sent.Level()))
	if err != nil {
		t.Fatal(err)
	}
	got, err := world.NewMap(decoded)
	if err != nil || !reflect.DeepEqual(got.Movers(), sent.Movers()) {
		t.Errorf("got %+v and the error %v", decoded.Movers, err)
	}
}

// sampleViews are for the ticks of sampleInput.
func sampleViews() []View {
	last := sampleInput().View
	return []View{{From: last.From - 255, Span: 255, Offset: 1}, {From: last.From - 2, Span: 2}, last, last, last}
}

func TestInputHasAViewForEachTickOrNone(t *testing.T) {
	sent := sampleInput()
	sent.Views = sampleViews()
	var got Input
	if err := got.Decode(new(Encoder).Input(sent), wrap, wrap); err != nil || !reflect.DeepEqual(&got, sent) {
		t.Errorf("got %+v, %v", got, err)
	}
	sent.Views = sent.Views[:2]
	if err := got.Decode(new(Encoder).Input(sent), wrap, wrap); err == nil {
		t.Error("views for only some ticks were taken")
	}
}

// solidWelcome has a solid kind of object.
func solidWelcome(t testing.TB) *Welcome {
	kind := world.ObjectKind{Name: "gate", Solid: true, Collider: world.ArenaWithMovers().Movers()[0].Collider}
	return sampleWelcome(t, world.Rules{Schema: &world.Schema{Name: "gates", Objects: []world.ObjectKind{kind}}})
}

func TestASolidKindArrivesWhole(t *testing.T) {
	sent := solidWelcome(t)
	message, err := DecodeMessage(new(Encoder).Message(sent))
	if err != nil {
		t.Fatal(err)
	}
	game, err := world.NewGame(nil, message.(*Welcome).Rules, 60)
	if err != nil || !reflect.DeepEqual(game.Rules().Schema, sent.Rules.Schema) {
		t.Errorf("got %+v, %v", message, err)
	}
}
