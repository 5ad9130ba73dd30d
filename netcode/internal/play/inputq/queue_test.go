package inputq

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A bench is a queue of a 64 Hz server, and the steps that it has run.
type bench struct {
	*Queue
	ticks world.Tick
	steps []Step
}

func newBench(aimRate world.Rate) *bench { return &bench{Queue: New(64, aimRate, 0, 0)} }

func (b *bench) now() time.Duration { return b.rate.Duration(b.ticks) }

func (b *bench) send(in wire.Input) {
	b.Receive(Arrival{At: b.now(), NextTick: b.now() + time.Millisecond}, &in)
}

// tick runs one tick of the server, and returns the number of steps in it.
func (b *bench) tick() int {
	b.ticks++
	before := len(b.steps)
	b.Tick(b.now())
	for s, ok := b.Step(); ok; s, ok = b.Step() {
		s.Triggers = slices.Clone(s.Triggers)
		b.steps = append(b.steps, s)
	}
	return len(b.steps) - before
}

// play sends each input tick as it ends, with these key events, for some ticks.
func (b *bench) play(ticks int, keys ...wire.KeyEvent) {
	for range ticks {
		b.send(wire.Input{End: b.ticks + 1, Keys: keys})
		b.tick()
	}
}

func (b *bench) ticksWith(pick func(world.Input) world.Keys, key world.Keys) (ticks []world.Tick) {
	for _, s := range b.steps {
		if pick(s.Input)&key != 0 {
			ticks = append(ticks, s.Tick)
		}
	}
	return ticks
}

func held(in world.Input) world.Keys    { return in.Held }
func pressed(in world.Input) world.Keys { return in.Pressed }

// The packet with a press comes twice, and the one with the release is lost.
func TestNoKeyIsStuckOrPressedTwice(t *testing.T) {
	b := newBench(32)
	press, release := wire.KeyEvent{Tick: 4, Down: true}, wire.KeyEvent{Tick: 6}
	b.play(4)
	b.send(wire.Input{First: 4, End: 5, Keys: []wire.KeyEvent{press}})
	b.send(wire.Input{First: 4, End: 5, Keys: []wire.KeyEvent{press}})
	b.tick()
	b.tick()
	b.tick()
	b.play(20, press, release)
	if down, presses := b.ticksWith(held, world.Forward), b.ticksWith(pressed, world.Forward); !slices.Equal(down, []world.Tick{4, 5}) ||
		!slices.Equal(presses, []world.Tick{4}) || b.Counts.KeyEvents != 2 {
		t.Errorf("held on %v and pressed on %v, from %d events", down, presses, b.Counts.KeyEvents)
	}
}

func TestSamplesBeyondTheAimRateAreDroppedAndCounted(t *testing.T) {
	for _, aimRate := range []world.Rate{20, 40} {
		b := newBench(aimRate)
		for tick := range world.Tick(640) {
			aims := []wire.AimSample{{Tick: tick, Aim: world.Aim{Yaw: uint16(tick + 1)}}, {Tick: tick, Aim: world.Aim{Pitch: 1}}}
			b.send(wire.Input{First: tick, End: tick + 1, Aims: aims})
			b.tick()
		}
		b.play(3)
		aims := map[world.Aim]bool{}
		for _, s := range b.steps {
			aims[s.Input.Aim] = true
		}
		if want := 10 * uint64(aimRate); len(aims) != int(want) || b.Counts.Samples != want || b.Counts.ExtraSamples != 1280-want {
			t.Errorf("at %d a second, %d aims took effect in 10 s; %+v", aimRate, len(aims), b.Counts)
		}
	}
}

func TestLateInputRunsLateAtDoubleSpeed(t *testing.T) {
	b := newBench(32)
	b.play(10)
	for range 10 {
		b.tick()
	}
	var speeds []int
	for range 12 {
		b.send(wire.Input{End: b.ticks + 1})
		speeds = append(speeds, b.tick())
	}
	if !slices.Equal(speeds, []int{2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1}) || b.Counts.Starved != 8 || b.Counts.Spent != 0 {
		t.Errorf("ran %v; %+v", speeds, b.Counts)
	}
	for i, s := range b.steps {
		if s.Tick != world.Tick(i) {
			t.Fatalf("step %d ran tick %d", i, s.Tick)
		}
	}
}

func TestTheHighestNeedsAreThoseOfASort(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		needs := make([]int16, reviewEvery+r.IntN(200))
		for i := range needs {
			needs[i] = int16(r.IntN(60) - 50)
		}
		got := highest(needs)
		slices.Sort(needs)
		slices.Reverse(needs)
		if !slices.Equal(got[:], needs[:len(got)]) {
			t.Fatalf("got %v of %v", got, needs)
		}
	}
}

func TestAClockThatIsAheadIsFollowedThroughAGapInItsPackets(t *testing.T) {
	b := newBench(64)
	b.play(200)
	const suspended, lost, gap = 100, 12, 20
	b.send(wire.Input{End: b.ticks + suspended})
	for range gap {
		b.tick()
	}
	end := b.ticks + suspended + lost
	b.send(wire.Input{End: end})
	if waiting := end - b.due; waiting > 3 || b.Counts.Ahead != 1 {
		t.Errorf("%d ticks wait, and the timeline was moved up %d times; want at most 3, and once", waiting, b.Counts.Ahead)
	}
}
