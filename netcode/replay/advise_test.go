package replay_test

import (
	"errors"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// population has the links of a community: most are near, and some far.
var population = []simnet.Link{
	{RTT: 15 * ms}, {RTT: 25 * ms, Jitter: 3 * ms}, {RTT: 40 * ms, Jitter: 5 * ms}, {RTT: 55 * ms, Jitter: 5 * ms, Loss: 0.01},
	{RTT: 70 * ms, Jitter: 10 * ms}, {RTT: 90 * ms, Jitter: 10 * ms, Loss: 0.01}, {RTT: 120 * ms, Jitter: 10 * ms}, {RTT: 170 * ms, Jitter: 15 * ms},
}

func adviceOn(files []string, windows ...time.Duration) *replay.Advice {
	advisor := must(replay.NewAdvisor(windows...))
	for _, file := range files {
		must(0, advisor.Add(must(replay.Open(file))))
	}
	return advisor.Advice()
}

func TestAdviceCountsWhatRejudgingDoes(t *testing.T) {
	t.Parallel()
	c := server.Config{Window: new(250 * ms), CoverGrace: new(60 * ms), Movers: true}
	c.Rules.Weapons = world.BuiltInWeapons()
	files, _ := play(t, c, 40*time.Second, nil)
	windows := []time.Duration{400 * ms, 0, 75 * ms, 250 * ms, 310 * ms}
	advice := adviceOn(files, windows...)
	for i, window := range windows {
		var want replay.ShotCounts
		for s, err := range must(replay.Open(files[0])).Shots() {
			again, err := must(s, err).Rejudge(replay.Changes{Window: &window})
			if errors.Is(err, replay.ErrNoHistory) {
				want.Clamped += oneIf(s.Verdict.Asked > window)
				want.Hits += oneIf(s.Verdict.Result == hitreg.Hit)
				continue
			}
			hit := must(again, err).Verdict.Result == hitreg.Hit
			want.Clamped += oneIf(again.Verdict.Clamp == hitreg.ClampWindow)
			want.Changed += oneIf(s.Differs(again))
			want.Hits += oneIf(hit)
			want.HitsLost += oneIf(!hit && s.Verdict.Result == hitreg.Hit)
		}
		got := advice.Windows[i].ShotCounts
		want.Shots = got.Shots
		want.HitsBehindCover = got.HitsBehindCover
		if got != want || (got.Changed == 0) != (window == 250*ms) || len(advice.Windows[i].ByPing) < 2 {
			t.Errorf("for %v the advice has %+v; want %+v", window, advice.Windows[i], want)
		}
	}
	if none, long := advice.Windows[1].HitsBehindCover, advice.Windows[0].HitsBehindCover; none != 0 || long == 0 {
		t.Errorf("%d hits are behind cover with no window, and %d with a long one", none, long)
	}
}

func oneIf(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

func TestTheRecommendedWindowIsEnoughAndLittleMore(t *testing.T) {
	t.Parallel()
	files, _ := playOn(t, population, server.Config{}, time.Minute, nil)
	window := time.Duration(adviceOn(files).WindowMS) * ms
	unclamped := func(window time.Duration) float64 {
		n := must(nettest.New(server.Config{Window: &window, Seed: 2}))
		defer func() { _ = n.Server().Close() }()
		r := must(bots.Simulate(n, bots.Options{Count: 8, Duration: time.Minute, Links: population, Seed: 2}))
		return 1 - float64(r.Shots.Clamped)/float64(r.Shots.Judged)
	}
	enough := unclamped(window)
	short := unclamped(window - 25*ms)
	t.Logf("in a fresh match, %v leaves %.2f%% unclamped, and 25 ms less %.2f%%", window, 100*enough, 100*short)
	if enough < 0.99 || short >= 0.99 {
		t.Fail()
	}
}

// BenchmarkAdvice compares the time to advise on a match with the time to simulate it.
func BenchmarkAdvice(b *testing.B) {
	for name, weapons := range map[string][]world.Weapon{"default weapons": nil, "all weapons": world.BuiltInWeapons()} {
		b.Run(name, func(b *testing.B) {
			folder := b.TempDir()
			began := time.Now()
			n := must(nettest.New(server.Config{Record: folder, Rules: world.Rules{Weapons: weapons}}))
			must(bots.Simulate(n, bots.Options{Count: 16, Duration: 2 * time.Minute, Links: population}))
			must(0, n.Server().Close())
			simulating := time.Since(began)
			for b.Loop() {
				adviceOn(must(replay.ListRecordings(folder)))
			}
			b.ReportMetric(b.Elapsed().Seconds()/float64(b.N)/simulating.Seconds(), "of-simulating")
		})
	}
}
