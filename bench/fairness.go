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

const ms = time.Millisecond

var (
	modes = []hitreg.Mode{hitreg.ModeOff, hitreg.ModeRewind, hitreg.ModeFixedT}
	pings = []time.Duration{10 * ms, 20 * ms, 50 * ms, 90 * ms, 150 * ms, 200 * ms, 250 * ms, 300 * ms}
)

// rivalPing is that of the other player in a duel, and of the one who takes cover.
const rivalPing = 20 * ms

// linkOf returns the link that every player in the experiment has, but for its ping.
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
	// HitRate is the share of shots that hit, among those that were not denied.
	HitRate  float64          `json:"hit_rate"`
	Feedback bots.Percentiles `json:"feedback_ms"`
	Duels    duelResult       `json:"duels"`
	// Cover is without the cover rule, and Graced with a cover_grace of zero.
	Cover  coverResult `json:"cover"`
	Graced coverResult `json:"cover_with_grace"`
}

func (cmd *fairnessCmd) Run(w io.Writer) error {
	var r fairness
	var jobs []func() error
	for _, mode := range modes {
		rows := make([]pingFairness, len(pings))
		r.Modes = append(r.Modes, modeFairness{mode, rows})
		c := server.Config{Mode: mode, Seed: cmd.Seed, Rules: rifleOnly()}
		jobs = append(jobs, func() error { return brawl(c, rows, time.Duration(cmd.Trials)*300*ms) })
		for i, ping := range pings {
			// Each ping has luck of its own, and the same under every mode.
			row, c := &rows[i], server.Config{Mode: mode, Seed: cmd.Seed<<8 + uint64(i) + 1}
			graced := c
			row.Ping, graced.CoverGrace = ping.Milliseconds(), new(time.Duration(0))
			jobs = append(jobs,
				func() error { return row.Duels.measure(c, ping, cmd.Trials) },
				func() error { return row.Cover.measure(c, ping, cmd.Trials/8) },
				func() error { return row.Graced.measure(graced, ping, cmd.Trials/8) })
		}
	}
	if err := inParallel(jobs); err != nil {
		return err
	}
	return cmd.show(w, &r)
}

// brawl has two bots of each ping, all with the same brain, fight in the arena.
func brawl(c server.Config, rows []pingFairness, duration time.Duration) error {
	n, err := nettest.New(c)
	if err != nil {
		return err
	}
	o := bots.Options{Count: 2 * len(pings), Duration: duration, Seed: c.Seed}
	for _, ping := range pings {
		o.Links = append(o.Links, linkOf(ping))
	}
	r, err := bots.Simulate(n, o)
	if err != nil {
		return err
	}
	for i, l := range r.ByRTT {
		rows[i].HitRate, rows[i].Feedback = share(l.Shots.Hits, l.Shots.Judged-l.Shots.Denied), l.Feedback
	}
	return nil
}

func (r *fairness) writeTables(w io.Writer) {
	fmt.Fprintf(w, "Duels and cover are against a %v player. T is 100ms.\n\n", rivalPing)
	fmt.Fprintln(w, "\t\thit\teven duels\tearlier\ttrigger to\tbehind cover\twith grace 0\thits lost\t")
	fmt.Fprintln(w, "mode\tping\trate\twon\ttrigger wins\tverdict p50\tp99\tp99\tto grace\t")
	for _, m := range r.Modes {
		for _, p := range m.Pings {
			fmt.Fprintf(w, "%v\t%d ms\t%.1f%%\t%.1f%%\t%.1f%%\t%.0f ms\t%.0f ms\t%.0f ms\t%.1f%%\t\n", m.Mode, p.Ping,
				100*p.HitRate, 100*p.Duels.EvenWon, 100*p.Duels.EarlierWon, p.Feedback.P50, p.Cover.P99, p.Graced.P99, 100*p.Graced.Denied)
		}
	}
}
