package delta

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// An ownCodec is one of the two ways to send an [Own].
type ownCodec struct {
	name   string
	encode func(o *Own, dst []byte, base *Own) []byte
	decode func(o *Own, delta []byte, base *Own) error
}

var ownCodecs = []ownCodec{
	{"first", (*Own).AppendFirstDelta, (*Own).DecodeFirst},
	{"second", (*Own).AppendDelta, (*Own).Decode},
}

func forEachOwnCodec(t *testing.T, test func(*testing.T, ownCodec)) {
	for _, c := range ownCodecs {
		t.Run(c.name, func(t *testing.T) { test(t, c) })
	}
}

func TestOwnStateLosesNothing(t *testing.T) { forEachOwnCodec(t, testOwnStateLosesNothing) }

func testOwnStateLosesNothing(t *testing.T, c ownCodec) {
	game, _ := world.NewGame(nil, world.Rules{}, 0)
	w, _ := world.New(game, 1)
	id, _ := w.Join()
	p := w.Player(id)
	r := rand.New(rand.NewPCG(1, 1))
	var base *Own
	for range 2000 {
		keys := world.Keys(r.Uint32())
		_ = game.Fire(p, uint8(r.Uint32()))
		game.Step(p, world.Input{Held: keys, Pressed: keys & world.Jump, Aim: world.Aim{Yaw: uint16(r.Uint32())}})
		own := OwnOf(p, 7)
		var got Own
		if err := c.decode(&got, c.encode(&own, nil, base), base); err != nil {
			t.Fatal(err)
		}
		if q := got.Player(); q.Body != p.Body || q.Gun != p.Gun || !got.Confirms(p) || got.Match() != 7 {
			t.Fatalf("got %+v, want %+v", q, p)
		}
		base = &got
	}
	p.Pos.X += 1.0 / world.PositionSteps
	if base.Confirms(p) {
		t.Error("a wrong prediction was confirmed")
	}
}

func TestOwnStateKeepsEveryStanceAndALateGun(t *testing.T) { forEachOwnCodec(t, testEveryStance) }

func testEveryStance(t *testing.T, c ownCodec) {
	for halves := range 2*world.CrouchSteps + 1 {
		if halves == 2*world.CrouchSteps-1 {
			continue // no crouch passes through the last half step
		}
		var p world.Player
		p.Crouch = float64(halves) / (2 * world.CrouchSteps)
		p.Gun.Cooldown = -13 * halves
		own := OwnOf(&p, 0)
		var got Own
		if err := c.decode(&got, c.encode(&own, nil, nil), nil); err != nil {
			t.Fatal(err)
		}
		if q := got.Player(); q.Crouch != p.Crouch || q.Gun != p.Gun {
			t.Errorf("got %v and %+v, want %v and %+v", q.Crouch, q.Gun, p.Crouch, p.Gun)
		}
	}
}

func TestStateIsWithinHalfAStep(t *testing.T) {
	p := &world.Player{Body: world.Body{Pos: world.Vec3{X: -1.2345, Y: 9000}, Crouch: 1}, Aim: world.AimAt(-0.001, -1)}
	s := StateOf(p)
	e := s.Place(1, 0)
	if e.Pos.Sub(p.Pos).Len() > 0.002 || e.Yaw != 0 || math.Abs(e.Pitch+1) > 0.0016 || e.Crouch != 1 {
		t.Errorf("got %+v", e)
	}
}

func TestHistoryForgetsAfterHalfASecond(t *testing.T) {
	h := NewHistory[int](60)
	if h.Get(0) != nil {
		t.Error("an empty history has tick 0")
	}
	*h.Put(-2) = 1
	*h.Put(28) = 2
	if v := h.Get(-2); v == nil || *v != 1 || h.Get(27) != nil {
		t.Errorf("tick -2 has %v, and tick 27 has %v", v, h.Get(27))
	}
	h.Put(30)
	if h.Get(-2) != nil {
		t.Error("a value outlived the span")
	}
}
