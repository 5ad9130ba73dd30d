package wire

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

// anyWidth returns a number of up to some bits, which is as likely to have any width as another.
func anyWidth(r *rand.Rand, bits int) uint32 { return r.Uint32() >> (32 - r.IntN(bits+1)) }

// randomInput returns an input whose numbers are on both sides of each limit of the short forms.
func randomInput(r *rand.Rand) *Input {
	aim := func() world.Aim { return world.Aim{Yaw: uint16(r.Uint32()), Pitch: int16(r.Uint32())} }
	view := func() View {
		return View{From: wrap - world.Tick(anyWidth(r, 29)), Span: uint16(anyWidth(r, 16)), Offset: uint16(anyWidth(r, 16))}
	}
	in := &Input{First: wrap - 2, Backlog: uint16(anyWidth(r, 16))}
	count := 1 + int(anyWidth(r, 15))
	in.End = in.First + world.Tick(count)
	in.Claim = Claim{View: view(), Subtick: uint8(r.Uint32()), Recoveries: uint8(anyWidth(r, 8))}
	in.SnapshotAck = in.View.From + world.Tick(anyWidth(r, 20)) - 1
	var move Move
	for tick := in.First; tick < in.End; tick += world.Tick(1 + r.IntN(count/8+1)) {
		in.Aims = append(in.Aims, AimSample{Tick: tick, Aim: aim()})
		in.Keys = append(in.Keys, KeyEvent{Tick: tick, Key: uint8(r.IntN(KeyCount)), Down: r.IntN(2) == 0})
		in.Shots = append(in.Shots, Trigger{
			Tick: tick, Subtick: uint8(r.Uint32()), Life: uint8(r.Uint32()), Aim: aim(), Checksum: uint16(r.Uint32()), View: view(),
		})
		move.Tick = tick
		move.Pos[r.IntN(3)] += int32(anyWidth(r, 12)) - 513
		if r.IntN(4) == 0 {
			move = Move{Tick: tick, Pos: [3]int32{math.MinInt32, math.MaxInt32}, Crouch: uint8(r.IntN(65)), Era: uint8(r.Uint32())}
		}
		in.Moves = append(in.Moves, move)
	}
	if count < 200 {
		in.Views = randomStepViews(r, in.View.From, count)
	}
	return in
}

func randomStepViews(r *rand.Rand, last world.Tick, count int) (views []View) {
	v := View{From: last - 255, Span: 2, Offset: 3000}
	for range count {
		advance := min(world.Tick(anyWidth(r, 4)), last-v.From)
		v.From += advance
		v.Offset += uint16(int(1-advance)*world.Subticks + r.IntN(37) - 18)
		if r.IntN(9) == 0 {
			v.Span = uint16(r.IntN(256))
		}
		views = append(views, v)
	}
	return views
}

func TestPackedInputLosesNothingAndKeepsToItsBounds(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	var e Encoder
	for range 2000 {
		sent := randomInput(r)
		buf := e.Input(sent)
		var got Input
		if err := got.Decode(buf, wrap, wrap); err != nil || !reflect.DeepEqual(&got, sent) {
			t.Fatalf("got %+v, %v; want %+v", got, err, sent)
		}
		most := InputSize + len(sent.Aims)*(AimSampleSize+KeyEventSize+ShotSize+MoveSize) + len(sent.Views)*ViewSize
		if len(buf) > most {
			t.Fatalf("it takes %d bytes, want at most %d", len(buf), most)
		}
		if err := got.Decode(buf[:r.IntN(len(buf))], wrap, wrap); !errors.Is(err, ErrMalformed) {
			t.Fatalf("an input that was cut off gave %v", err)
		}
	}
}

func TestPackedInputHasNoLongerListsThanAFlatBuffer(t *testing.T) {
	in := sampleInput()
	in.Keys = slices.Repeat(in.Keys[:1], maxInputSize/KeyEventSize+1)
	if err := new(Input).Decode(new(Encoder).Input(in), wrap, wrap); !errors.Is(err, ErrMalformed) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyASnapshotWithoutABaselineHasTicksFarFromTheClients(t *testing.T) {
	for age, distance := range map[world.Tick]world.Tick{0: 1<<31 - 9, 6: 1<<15 - 9} {
		sent := sampleSnapshot()
		sent.Baseline = sent.Tick - age
		var got Snapshot
		if err := got.Decode(new(Encoder).Snapshot(sent), wrap+distance, wrap-distance); err != nil || !reflect.DeepEqual(&got, sent) {
			t.Errorf("got %+v, %v; want %+v", got, err, sent)
		}
	}
}

// Package delta leaves this much room in a datagram.
func TestASnapshotsHeaderHasAtMost96Bytes(t *testing.T) {
	s := Snapshot{
		MissingInput: math.MinInt32, Queue: -time.Hour, QueueTarget: time.Hour, Hold: time.Hour,
		Following: world.MaxPlayers, Own: make([]byte, 1000),
	}
	const far = 2 * world.MaxCoordinate
	for range maxTracers {
		s.Tracers.Add(Tracer{Shooter: 1, To: world.Vec3{X: far, Y: far, Z: far}})
	}
	if size := len(new(Encoder).Snapshot(&s)) - len(s.Own); size > 96 {
		t.Errorf("it has %d", size)
	}
}

func TestALaunchIsGoodToAboutACentimetre(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	point := func() world.Vec3 { return world.Vec3{X: r.NormFloat64(), Y: r.NormFloat64(), Z: r.NormFloat64()} }
	for range 1000 {
		sent := Projectile{
			Phase: Launched, Shooter: world.MaxPlayers, ByLogic: true, Number: 65535, Weapon: world.MaxWeapons - 1,
			Moment: int64(wrap)*world.Subticks + 7, Pos: point().Scale(100), Dir: point().Unit(),
		}
		all, err := AppendProjectiles(nil, sent.AppendTo(sent.AppendTo(nil)), wrap-99)
		if err != nil || len(all) != 2 {
			t.Fatal(all, err)
		}
		got := all[1]
		if got.Pos.Sub(sent.Pos).Len() > 0.007 || got.Dir.Sub(sent.Dir).Len()*300 > 0.014 {
			t.Fatalf("got %+v, want %+v", got, sent)
		}
		got.Pos = sent.Pos
		got.Dir = sent.Dir
		if got != sent {
			t.Fatalf("got %+v, want %+v", got, sent)
		}
	}
}
