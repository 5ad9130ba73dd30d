package nettest

import (
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

func TestTheInterpolationDelayFollowsTheLinkWithinTheAdminsBound(t *testing.T) {
	n := must(New(field()))
	clean := simnet.Link{RTT: 35 * ms}
	p, greedy := enter(t, n, client.Options{Link: clean}), enter(t, n, client.Options{Link: clean, Interpolation: 250 * ms})
	want := func(p *Player, when string, least, most time.Duration) {
		t.Helper()
		if got := p.Stats().Interpolation; got < least || got > most {
			t.Errorf("%s, the delay is %v; want %v to %v", when, got, least, most)
		}
	}
	n.Run(5 * time.Second)
	want(p, "on a clean link", 34*ms, 42*ms)
	want(greedy, "for a client that asks for more", 250*ms, 250*ms)

	p.Cut = CutAll
	n.Run(300 * ms)
	p.Cut = 0
	n.Run(3 * time.Second)
	want(p, "after one outage", 34*ms, 42*ms)

	must(0, p.SetLink(simnet.Link{RTT: 35 * ms, Loss: 0.03}))
	n.Run(5 * time.Second)
	want(p, "under loss", 67*ms, 100*ms)

	must(0, n.Server().Set("test", map[string]string{"max_interpolation": "50ms"}))
	n.Run(time.Second)
	want(p, "under a bound", 50*ms, 50*ms)
	want(greedy, "under a bound", 50*ms, 50*ms)

	must(0, p.SetLink(clean))
	n.Run(20 * time.Second)
	want(p, "once the link is clean again", 34*ms, 42*ms)
}

// The figures that this logs are the advice on windows in docs/admin/fairness.md.
func TestTheWindowThatAGameNeedsIfItUpdatesOnceAFrame(t *testing.T) {
	for _, c := range []struct {
		link simnet.Link
		most time.Duration
	}{
		{simnet.Link{RTT: 60 * ms, Jitter: 2 * ms}, 95 * ms},
		{simnet.Link{RTT: 60 * ms, Jitter: 20 * ms, Loss: 0.01}, 165 * ms},
		{simnet.Link{RTT: 60 * ms, Jitter: 20 * ms, Loss: 0.05}, 200 * ms},
	} {
		for _, fps := range []time.Duration{144, 60, 30} {
			var excess []time.Duration
			config := field()
			config.OnShot = func(s *server.Shot) { excess = append(excess, s.Verdict.Asked-c.link.RTT) }
			n := must(New(config))
			p := enter(t, n, client.Options{Link: c.link})
			p.FrameTime = time.Second/fps + 37*time.Microsecond // so that frames and ticks meet in every phase
			p.Punctual = false
			n.Run(15 * time.Second)
			p.OnFrame = func(time.Time) { _, _ = p.Fire() }
			n.Run(90 * time.Second)
			slices.Sort(excess)
			median, p99 := excess[len(excess)/2], excess[len(excess)*99/100]
			t.Logf("±%v, %g%% loss, %d fps: the ping plus %d ms, and %d for 99 shots in 100",
				c.link.Jitter, 100*c.link.Loss, fps, median.Milliseconds(), p99.Milliseconds())
			if p99 > c.most {
				t.Errorf("want at most %v", c.most)
			}
		}
	}
}

func TestAChangeOfTheDelayNeverJumpsThePicture(t *testing.T) {
	for rate, loss := range map[world.Rate]float64{10: 0, 15: 0.03} {
		c := field()
		c.SnapshotRate = rate
		n := must(New(c))
		p := enter(t, n, client.Options{Link: simnet.Link{RTT: 35 * ms, Loss: loss}})
		n.Run(time.Second)
		var last float64
		p.OnFrame = func(time.Time) {
			ticks := -p.View().Age(0)
			if step := (ticks - last) / 60; last != 0 && step > 0.03 {
				t.Errorf("at %d snapshots a second, the picture moved on by %.3f s in one frame", rate, step)
			}
			last = ticks
		}
		n.Run(time.Minute)
	}
}

func TestAQuietSpellUnderTheAdaptiveRateIsNotTakenForLoss(t *testing.T) {
	c := field()
	c.AdaptiveRate = true
	n := must(New(c))
	p := enter(t, n, client.Options{Link: simnet.Link{RTT: 35 * ms}})
	n.Run(10 * time.Second)
	if got := p.Stats().Interpolation; got > 67*ms {
		t.Errorf("the delay is %v; want two snapshot intervals at most", got)
	}
}
