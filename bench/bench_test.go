package main

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
)

// jsonAndPlots returns the flags that ask for JSON, and for plots in a temporary folder.
func jsonAndPlots(t *testing.T) output { return output{Seed: 1, JSON: true, Plots: t.TempDir()} }

// runForJSON runs an experiment that prints JSON, and decodes that into r.
func runForJSON(t *testing.T, run func(io.Writer) error, r result) {
	t.Helper()
	var out bytes.Buffer
	if err := run(&out); err != nil {
		t.Fatal(err)
	}
	if err := json.NewDecoder(&out).Decode(r); err != nil {
		t.Fatal(err)
	}
}

func wantPlot(t *testing.T, file string) {
	t.Helper()
	svg, err := os.ReadFile(file)
	if err != nil || !bytes.Contains(svg, []byte("rewind</text>")) {
		t.Errorf("the plot has %d bytes: %v", len(svg), err)
	}
}

func wantHeading(t *testing.T, r result, heading string) {
	t.Helper()
	var table strings.Builder
	err := new(output).show(&table, r)
	if err != nil || !strings.Contains(table.String(), heading) {
		t.Errorf("the table is %s: %v", &table, err)
	}
}

func TestOnlyTheViewIsExact(t *testing.T) {
	cmd := accuracyCmd{Shots: 4500, output: jsonAndPlots(t)}
	var r accuracy
	runForJSON(t, cmd.Run, &r)
	wantPlot(t, filepath.Join(cmd.Plots, "accuracy.svg"))
	wantHeading(t, &r, "claimed time")

	// With any one delay left out, rewinding by measured delays would be far over these limits.
	mostByMeasuredDelays := map[string]float64{"lan": 0.03, "wifi": 0.04, "3g": 0.13}
	for _, n := range r.Nets {
		wrong := n.Differs
		if n.Shots < 1500 || n.Unexplained != 0 || wrong["view"] != 0 {
			t.Errorf("the view is not exact: %+v", n)
		}
		ranked := 0 < wrong["claimed_time"] &&
			wrong["claimed_time"] < wrong["whole_tick"] &&
			wrong["whole_tick"] < wrong["no_rewind"]
		if !ranked {
			t.Errorf("want the claimed time to beat the whole tick, and that to beat no rewind: %+v", n)
		}
		if got := share(wrong["measured_delays"], n.Shots); got == 0 || got > mostByMeasuredDelays[n.Net] {
			t.Errorf("on %s, rewinding by measured delays gets %.1f%% wrong", n.Net, 100*got)
		}
	}
}

func TestMeasuredDelaysIgnoreTheClaim(t *testing.T) {
	verdict := hitreg.Verdict{
		Asked:  time.Hour,
		Delays: hitreg.Delays{Ping: 1 * ms, Queue: 2 * ms, Hold: 4 * ms, Interpolation: time.Hour},
	}
	view, latency := byMeasuredDelays(&server.Shot{Verdict: &verdict}, clientSide{interpolation: 8 * ms})
	if view != nil || latency != 15*ms {
		t.Errorf("got the view %v and %v; want no view and 15ms", view, latency)
	}
}

func TestFixedTIsFairAndTheCoverRuleIsFlat(t *testing.T) {
	cmd := fairnessCmd{Trials: 120, output: jsonAndPlots(t)}
	var r fairness
	runForJSON(t, cmd.Run, &r)
	wantPlot(t, filepath.Join(cmd.Plots, "fairness.svg"))
	wantHeading(t, &r, "even duels")

	for _, m := range r.Modes {
		if m.Mode == hitreg.ModeOff {
			continue
		}
		lowestPing := m.Pings[0]
		for _, p := range m.Pings {
			fair := p.Duels.EarlierWon >= 0.99 &&
				math.Abs(p.Duels.EvenWon-0.5) < 0.15 &&
				math.Abs(p.Feedback.P50-lowestPing.Feedback.P50) < 5
			wantFair := m.Mode == hitreg.ModeFixedT && p.Ping <= 90
			wantUnfair := m.Mode == hitreg.ModeRewind && p.Ping >= 50
			if wantFair && !fair || wantUnfair && fair {
				t.Errorf("in mode %v: %+v", m.Mode, p)
			}
			// The advantage is the holder's round trip and more, whoever peeks.
			if p.Peek.AsHolder < float64(p.Ping)+30 || math.Abs(p.Peek.AsPeeker-lowestPing.Peek.AsPeeker) > 60 {
				t.Errorf("in mode %v at %d ms, the peeker's advantages are %+v", m.Mode, p.Ping, p.Peek)
			}
			graceIsFlat := math.Abs(p.Graced.P99-lowestPing.Graced.P99) <= 20
			graceHelps := p.Cover.P99 >= p.Graced.P99+50
			if !graceIsFlat || !graceHelps {
				t.Errorf("in mode %v at %d ms: %+v without grace and %+v with", m.Mode, p.Ping, p.Cover, p.Graced)
			}
		}
	}
}

func TestOnlyForecastsAndWaitingCostAgreement(t *testing.T) {
	cmd := syncCmd{
		Seed:     1,
		JSON:     true,
		Map:      "../world/mapfile/testdata/rooms.obj",
		Net:      "wifi",
		Count:    12,
		Duration: 15 * time.Second,
	}
	var rows syncTable
	runForJSON(t, cmd.Run, &rows)
	if len(rows) != len(syncOptions) {
		t.Fatalf("got %d rows", len(rows))
	}
	defaultError := *rows[0].Error
	errorOf := map[string]float64{}
	for i, row := range rows {
		if row.Option == "sync lockstep" {
			continue // it has no verdicts
		}
		errorOf[row.Option] = *row.Error
		forecast := syncOptions[i].bots.Drawing != client.Interpolate
		wantExact := !forecast && row.Option != "confirmation wait"
		exact := *row.Agreement > 0.99
		if exact != wantExact || forecast && *row.Error > defaultError/2 {
			t.Errorf("%s: an agreement of %.3f, and an error of %.0f cm", row.Option, *row.Agreement, *row.Error)
		}
	}
	if direct, relay := errorOf["80ms direct_links cubic"], errorOf["80ms relay cubic"]; direct >= 0.8*relay {
		t.Errorf("the error is %.0f cm with direct links, and %.0f by relay", direct, relay)
	}
}
