package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

var seeds = flag.Uint64("seeds", 2, "how many honest clients play for a minute each")

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A gallery is the server and its clients, in virtual time.
type gallery struct {
	*server
	now   time.Time
	seats []*seat
}

type seat struct {
	*client
	player   *player
	up, down *simnet.Pipe
	// cheat, if it is set, changes each shot on its way out.
	cheat func(*command)
	// fired has the time of each shot that awaits its verdict, and feedback how long the others took.
	fired    map[int]time.Time
	feedback []time.Duration
}

func newGallery(t *testing.T, c referee.Config) *gallery {
	r := must(referee.New(c))
	t.Cleanup(func() { must(0, r.Close()) })
	start := time.Unix(0, 0)
	return &gallery{server: &server{referee: r, start: start}, now: start}
}

func (g *gallery) seat(link simnet.Link, seed uint64) *seat {
	s := &seat{up: simnet.NewPipe(link, 2*seed), down: simnet.NewPipe(link, 2*seed+1), fired: map[int]time.Time{}}
	s.player = &player{id: world.ID(len(g.players) + 1), eye: spawn, send: func(data []byte) { s.down.Put(g.now, data) }}
	g.players = append(g.players, s.player)
	s.client = newClient(func(data []byte) {
		if latest := &s.unacked[len(s.unacked)-1]; latest.Dir != (world.Vec3{}) {
			s.fired[latest.Tick] = g.now
			if s.cheat != nil {
				s.cheat(latest)
				data = must(json.Marshal(input{Commands: s.unacked, Ack: s.history.Newest().Tick, AckAge: g.now.Sub(s.heard)}))
			}
		}
		s.up.Put(g.now, data)
	})
	g.seats = append(g.seats, s)
	return s
}

func (g *gallery) play(length time.Duration) {
	for end := g.now.Add(length); g.now.Before(end); g.now = g.now.Add(time.Millisecond) {
		for _, s := range g.seats {
			for data, _, ok := s.up.Get(g.now); ok; data, _, ok = s.up.Get(g.now) {
				g.receive(g.now, s.player, slices.Clone(data))
			}
		}
		must(0, g.run(g.now))
		for _, s := range g.seats {
			for data, _, ok := s.down.Get(g.now); ok; data, _, ok = s.down.Get(g.now) {
				s.receive(g.now, data)
			}
			maps.DeleteFunc(s.fired, func(tick int, at time.Time) bool {
				_, awaited := s.seen[tick]
				if !awaited {
					s.feedback = append(s.feedback, g.now.Sub(at))
				}
				return !awaited
			})
			s.run(g.now)
		}
	}
}

func TestAnHonestClientOn3GIsJudgedAsItSaw(t *testing.T) {
	total := map[string]int{}
	shots := 0
	for seed := range *seeds {
		folder := t.TempDir()
		g := newGallery(t, referee.Config{Record: folder, WaitForDisk: true})
		s := g.seat(must(simnet.Open("3g")), seed)
		g.play(time.Minute)
		for outcome, count := range s.outcomes {
			total[outcome] += count
			shots += count
		}
		must(0, g.referee.Close())
		recording := must(replay.Open(must(filepath.Glob(filepath.Join(folder, "*.hsr")))[0]))
		if verified, err := recording.Verify(); err != nil || verified.Shots < 590 {
			t.Fatalf("seed %d: verified %+v, %v", seed, verified, err)
		}
	}
	t.Logf("%d shots: %v", shots, total)
	if total["unexplained"] > 0 || 1000*(shots-total["agreed"]) >= shots {
		t.Error("want none unexplained, and under 0.1% clamped")
	}
}

func TestEachCheatIsClampedAndCounted(t *testing.T) {
	for _, c := range []struct {
		name, clamp string
		cheat       func(*command)
	}{
		{"a backtracker", "backward", func(c *command) {
			c.View.From -= 6
			c.View.To -= 6
		}},
		{"a forged origin", "origin", func(c *command) { c.Origin.Z -= 8 }},
		{"a stretched view", "skipped", func(c *command) {
			// It names the same moment as the honest view.
			from := c.View.To - 29
			c.View = snapshot.View{From: from, To: c.View.To, Frac: -c.View.Age(from) / 29}
		}},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newGallery(t, referee.Config{})
			s := g.seat(simnet.Link{RTT: 40 * time.Millisecond}, 1)
			g.play(2 * time.Second)
			cheated := 0
			s.cheat = func(shot *command) {
				c.cheat(shot)
				cheated++
			}
			g.play(5 * time.Second)
			s.cheat = nil
			g.play(time.Second)

			var metrics strings.Builder
			must(0, g.referee.WriteMetrics(&metrics))
			counted := fmt.Sprintf("hindsight_rewind_clamped_total{reason=%q} 50\n", c.clamp)
			if cheated != 50 || s.outcomes[c.clamp] != 50 || len(s.outcomes) != 2 || !strings.Contains(metrics.String(), counted) {
				t.Errorf("%d shots cheated, and the outcomes are %v\n%s", cheated, s.outcomes, &metrics)
			}
		})
	}
}

func TestHoldsGiveEveryPingTheSameFeedback(t *testing.T) {
	for mode, spread := range map[hitreg.Mode][2]time.Duration{
		hitreg.ModeFixedT: {0, tickRate.Duration(1)},
		hitreg.ModeRewind: {60 * time.Millisecond, 100 * time.Millisecond},
	} {
		g := newGallery(t, referee.Config{Settings: referee.Settings{Mode: mode, T: 120 * time.Millisecond}})
		for _, rtt := range []time.Duration{10, 50, 90} {
			g.seat(simnet.Link{RTT: rtt * time.Millisecond, Jitter: 2 * time.Millisecond}, uint64(rtt))
		}
		g.play(15 * time.Second)
		var means []time.Duration
		for _, s := range g.seats {
			var sum time.Duration
			for _, took := range s.feedback[50:] {
				sum += took
			}
			means = append(means, sum/time.Duration(len(s.feedback)-50))
			if len(s.outcomes) != 1 || s.outcomes["agreed"] < 140 {
				t.Errorf("in mode %v, the outcomes are %v", mode, s.outcomes)
			}
		}
		t.Logf("in mode %v, verdicts come after %v", mode, means)
		if apart := slices.Max(means) - slices.Min(means); apart < spread[0] || apart > spread[1] {
			t.Errorf("want them from %v to %v apart", spread[0], spread[1])
		}
	}
}
