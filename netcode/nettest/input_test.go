package nettest

import (
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

func TestAThousandMouseMovesAreSampledAtTheAimRate(t *testing.T) {
	for _, rate := range []world.Rate{20, 40} {
		c := field()
		c.AimRate = rate
		n := must(New(c))
		p := enter(t, n, client.Options{Link: simnet.Link{RTT: 40 * ms}})
		moves := 0
		p.FrameTime, p.OnFrame = ms, func(time.Time) {
			moves++
			p.Look(float64(moves)/1000, 0)
			if _, aim := p.Camera(); aim != world.AimAt(float64(moves)/1000, 0) {
				t.Fatalf("the camera lags the mouse: %v", aim)
			}
		}
		n.Run(10 * time.Second)
		moves = 0
		got := grows(t, n, func() { n.Run(10 * time.Second) },
			"aim_samples_total", `input_checks_total{reason="extra_sample"}`, `packets_total{direction="in"}`)
		if want := 10 * float64(rate); moves != 10_000 || math.Abs(got[0]-want) > 1 || got[1] != 0 || math.Abs(got[2]-got[0]) > 1 {
			t.Errorf("at %d a second, %d moves gave %v samples, dropped samples and packets", rate, moves, got)
		}
	}
}

func TestAHeldKeyIsTwoEventsAndATapCountsOnce(t *testing.T) {
	n := must(New(field()))
	p := enter(t, n, client.Options{Link: simnet.Link{RTT: 60 * ms, Loss: 0.2, Duplicate: 0.2}})
	watcher := enter(t, n, client.Options{})
	n.Run(time.Second)

	if got := grows(t, n, func() {
		p.OnFrame = func(time.Time) { p.Press(world.Right) }
		n.Run(2 * time.Second)
		p.OnFrame = nil
		p.Release(world.Right)
		n.Run(time.Second)
	}, "key_events_total"); got[0] != 2 || math.Abs(p.Self().Pos.X-12) > 0.2 {
		t.Errorf("holding a key made %v events and led to %v", got[0], p.Self().Pos)
	}

	jumps, aloft := 0, false
	watcher.OnFrame = func(time.Time) {
		up := watcher.Picture()[0].Pos.Y > 0.6
		if up && !aloft {
			jumps++
		}
		aloft = up
	}
	if got := grows(t, n, func() {
		for range 20 { // at all phases of the tick
			p.Press(world.Jump)
			n.Run(5 * ms)
			p.Release(world.Jump)
			n.Run(1497 * ms)
		}
	}, "key_events_total"); got[0] != 40 || jumps != 20 || p.Stats().Corrections != 0 {
		t.Errorf("20 taps made %v events, %d jumps and %d corrections", got[0], jumps, p.Stats().Corrections)
	}
}

func TestAChatteringKeyStillFitsInAPacket(t *testing.T) {
	n := must(New(field()))
	p := enter(t, n, client.Options{})
	for range 5000 {
		p.Press(^world.Keys(0))
		p.Release(^world.Keys(0))
	}
	p.Press(world.Right)
	n.Run(time.Second)
	if metric(t, n, "key_events_total") != 2*wire.KeyCount+1 || p.Self().Vel.X != 6 || p.Stats().Corrections != 0 {
		t.Errorf("%v events left the player as %+v", metric(t, n, "key_events_total"), p.Self())
	}
}

func TestNoTickStarvesWithoutLatency(t *testing.T) {
	for _, rate := range []world.Rate{20, 60, 128} {
		c := field()
		c.TickRate = rate
		n := must(New(c))
		p := enter(t, n, client.Options{})
		n.Run(5 * time.Second)
		got := grows(t, n, func() { n.Run(time.Minute) }, "input_starved_ticks_total", "ticks_total")
		if queue := p.Stats().Queue; got[0] != 0 || got[1] != 60*float64(rate) || queue > 35*ms {
			t.Errorf("at %d Hz, %v of %v ticks starved, behind a queue of %v", rate, got[0], got[1], queue)
		}
	}
}

func TestTheQueueAdaptsToLoss(t *testing.T) {
	n := must(New(field()))
	p := enter(t, n, client.Options{})
	for loss, want := range map[float64]time.Duration{0: 19 * ms, 0.07: 52 * ms} {
		_ = p.SetLink(simnet.Link{RTT: 50 * ms, Loss: loss})
		n.Run(40 * time.Second)
		if (p.Stats().Queue-want).Abs() > 3*ms || (p.Stats().Ping-50*ms).Abs() > ms {
			t.Errorf("at a loss of %v: %+v", loss, p.Stats())
		}
	}
}

// A player who runs for 70,000 ticks covers exactly 70,000 ticks of ground.
func TestEachTickRunsOnce(t *testing.T) {
	c := field()
	c.Rules.TimeLimit, c.Rules.Movement = time.Hour, world.DefaultMovement()
	c.Rules.Movement.RunSpeed = 60.0 / 16 // a step is a whole number of grid lines
	n := must(New(c))
	p := enter(t, n, client.Options{Link: simnet.Link{RTT: 30 * ms}})
	p.FrameTime = time.Second
	p.Press(world.Forward)
	n.Run(20 * time.Second)
	start := p.Self().Pos.Z
	got := grows(t, n, func() { n.Run(world.Rate(60).Duration(70_000)) }, "ticks_total", "input_starved_ticks_total", "aim_samples_total")
	if steps := 16 * (start - p.Self().Pos.Z); !slices.Equal(got, []float64{70_000, 0, 35_000}) || math.Abs(steps-70_000) > 1 || p.Stats().Corrections != 0 {
		t.Errorf("got %v ticks, starved ticks and samples, and %v steps", got, steps)
	}
}
