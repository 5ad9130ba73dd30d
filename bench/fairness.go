package main

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
)

var (
	modes = []hitreg.Mode{hitreg.ModeOff, hitreg.ModeRewind, hitreg.ModeFixedT}
	pings = []time.Duration{10 * ms, 20 * ms, 50 * ms, 90 * ms, 150 * ms, 200 * ms, 250 * ms, 300 * ms}
)

// rivalPing is the ping of the opponent in a duel, and of the victim who takes cover.
const rivalPing = 20 * ms

// linkOf returns a link with a ping, and with the jitter and loss that all players in the experiment have.
func linkOf(ping time.Duration) simnet.Link {
	return simnet.Link{RTT: ping, Jitter: 10 * ms, Loss: 0.01}
}

type fairnessCmd struct {
	Trials int `help:"Duels of each kind, for each mode and ping. The other samples grow with it." default:"4000"`
	output `embed:""`
}

func (cmd *fairnessCmd) Validate() error {
	if cmd.Trials < 10 {
		return errors.New("--trials: want at least 10")
	}
	return nil
}

type fairness struct {
	Modes []modeFairness `json:"modes"`
}

type modeFairness struct {
	Mode  hitreg.Mode    `json:"mode"`
	Pings []pingFairness `json:"pings"`
}

type pingFairness struct {
	Ping int64 `json:"ping_ms"`
	// HitRate is the share of shots that hit, among the shots that were not denied.
	HitRate  float64          `json:"hit_rate"`
	Feedback bots.Percentiles `json:"feedback_ms"`
	Duels    duelResult       `json:"duels"`
	Peek     peekResult       `json:"peekers_advantage"`
	// Cover is without the cover rule, and Graced with a cover_grace of zero.
	Cover  coverResult `json:"cover"`
	Graced coverResult `json:"cover_with_grace"`
}

func (cmd *fairnessCmd) Run(w io.Writer) error {
	var result fairness
	var jobs []func() error
	fightTime := time.Duration(cmd.Trials) * 300 * ms
	peeks := cmd.Trials / 8
	for _, mode := range modes {
		rows := make([]pingFairness, len(pings))
		result.Modes = append(result.Modes, modeFairness{mode, rows})
		arena := server.Config{Mode: mode, Seed: cmd.Seed, Rules: rifleOnly()}
		jobs = append(jobs, func() error { return measureHitRates(arena, rows, fightTime) })
		for i, ping := range pings {
			row := &rows[i]
			row.Ping = ping.Milliseconds()
			// Each ping has a seed of its own, which is the same under every mode.
			config := server.Config{Mode: mode, Seed: cmd.Seed<<8 + uint64(i) + 1}
			graced := config
			graced.CoverGrace = new(time.Duration(0))
			jobs = append(jobs,
				func() error { return row.Duels.measure(config, ping, cmd.Trials) },
				func() error { return row.Peek.measure(config, ping, max(peeks/4, 1)) },
				func() error { return row.Cover.measure(config, ping, peeks) },
				func() error { return row.Graced.measure(graced, ping, peeks) })
		}
	}
	if err := inParallel(jobs); err != nil {
		return err
	}
	return cmd.show(w, &result)
}

// measureHitRates has two bots of each ping, all of equal skill, fight in the arena.
// It fills in each row's hit rate and feedback.
func measureHitRates(config server.Config, rows []pingFairness, duration time.Duration) error {
	net, err := nettest.New(config)
	if err != nil {
		return err
	}
	options := bots.Options{Count: 2 * len(pings), Duration: duration, Seed: config.Seed}
	for _, ping := range pings {
		options.Links = append(options.Links, linkOf(ping))
	}
	report, err := bots.Simulate(net, options)
	if err != nil {
		return err
	}
	for i, link := range report.ByRTT {
		rows[i].HitRate = share(link.Shots.Hits, link.Shots.Judged-link.Shots.Denied)
		rows[i].Feedback = link.Feedback
	}
	return nil
}

func (r *fairness) writeTables(w io.Writer) {
	fmt.Fprintf(w, "Duels, cover and peeks are against a %v player. T is 100ms.\n\n", rivalPing)
	fmt.Fprintln(w, "\t\thit\teven duels\tearlier\ttrigger to\tbehind cover\twith grace 0\thits lost\tadvantage\tthe rival's,\t")
	fmt.Fprintln(w, "mode\tping\trate\twon\ttrigger wins\tverdict p50\tp99\tp99\tto grace\tas peeker\tas peeker\t")
	for _, m := range r.Modes {
		for _, p := range m.Pings {
			fmt.Fprintf(w, "%v\t%d ms\t%.1f%%\t", m.Mode, p.Ping, 100*p.HitRate)
			fmt.Fprintf(w, "%.1f%%\t%.1f%%\t%.0f ms\t", 100*p.Duels.EvenWon, 100*p.Duels.EarlierWon, p.Feedback.P50)
			fmt.Fprintf(w, "%.0f ms\t%.0f ms\t%.1f%%\t", p.Cover.P99, p.Graced.P99, 100*p.Graced.Denied)
			fmt.Fprintf(w, "%.0f ms\t%.0f ms\t\n", p.Peek.AsPeeker, p.Peek.AsHolder)
		}
	}
}
