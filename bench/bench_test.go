package main

import (
	"bytes"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
)

// decode runs an experiment for its JSON, and checks its tables and its plot.
func decode(t *testing.T, run func(output, *bytes.Buffer) error, r result, plot, heading string) {
	t.Helper()
	var out bytes.Buffer
	o := output{Seed: 1, JSON: true, Plots: t.TempDir()}
	if err := run(o, &out); err != nil {
		t.Fatal(err)
	}
	if err := json.NewDecoder(&out).Decode(r); err != nil {
		t.Fatal(err)
	}
	svg, err := os.ReadFile(filepath.Join(o.Plots, plot))
	if err != nil || !bytes.Contains(svg, []byte("rewind</text>")) {
		t.Errorf("the plot has %d bytes: %v", len(svg), err)
	}
	if err := new(output).show(&out, r); err != nil || !strings.Contains(out.String(), heading) {
		t.Errorf("the table is %s: %v", &out, err)
	}
}

func TestOnlyTheViewIsExact(t *testing.T) {
	var r accuracy
	decode(t, func(o output, w *bytes.Buffer) error { return (&accuracyCmd{Shots: 4500, output: o}).Run(w) }, &r, "accuracy.svg", "claimed time")
	for _, n := range r.Nets {
		d := n.Differs
		if n.Shots < 1500 || n.Unexplained != 0 || d["view"] != 0 || d["claimed_time"] == 0 ||
			d["whole_tick"] <= d["claimed_time"] || min(d["now_minus_ping"], d["no_rewind"]) <= d["whole_tick"] {
			t.Errorf("got %+v", n)
		}
	}
}

func TestFixedTIsFairAndTheCoverRuleIsFlat(t *testing.T) {
	var r fairness
	decode(t, func(o output, w *bytes.Buffer) error { return (&fairnessCmd{Trials: 120, output: o}).Run(w) }, &r, "fairness.svg", "even duels")
	for _, m := range r.Modes[1:] {
		first := m.Pings[0]
		for _, p := range m.Pings {
			fair := p.Duels.EarlierWon >= 0.99 && math.Abs(p.Duels.EvenWon-0.5) < 0.15 && math.Abs(p.Feedback.P50-first.Feedback.P50) < 5
			if m.Mode == hitreg.ModeFixedT && p.Ping <= 90 && !fair || m.Mode == hitreg.ModeRewind && p.Ping >= 50 && fair {
				t.Errorf("in mode %v: %+v", m.Mode, p)
			}
			if math.Abs(p.Graced.P99-first.Graced.P99) > 20 || p.Cover.P99 < p.Graced.P99+50 {
				t.Errorf("in mode %v at %d ms: %+v without grace and %+v with", m.Mode, p.Ping, p.Cover, p.Graced)
			}
		}
	}
}

func TestOnlyForecastsAndWaitingCostAgreement(t *testing.T) {
	var out bytes.Buffer
	var rows syncTable
	cmd := syncCmd{Seed: 1, JSON: true, Map: "../world/mapfile/testdata/rooms.obj", Net: "wifi", Count: 12, Duration: 15 * time.Second}
	if err := cmd.Run(&out); err != nil {
		t.Fatal(err)
	}
	if err := json.NewDecoder(&out).Decode(&rows); err != nil || len(rows) != len(options) {
		t.Fatalf("got %d rows: %v", len(rows), err)
	}
	for _, r := range rows[:len(rows)-1] { // lockstep has no verdicts
		forecast := strings.HasPrefix(r.Option, "drawing")
		if exact := !forecast && r.Option != "confirmation wait"; exact != (*r.Agreement > 0.99) || forecast && *r.Error > *rows[0].Error/2 {
			t.Errorf("%s: an agreement of %.3f, and an error of %.0f cm", r.Option, *r.Agreement, *r.Error)
		}
	}
}
