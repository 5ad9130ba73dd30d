package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/hindsight/hindsight/bots"
)

func writeJSON(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

// endless is the length of a run that goes on until it is interrupted.
const endless = 100 * 365 * 24 * time.Hour

// showProgress draws a bar for a run of bots, if out is a terminal.
func showProgress(out *os.File, total time.Duration) (update func(time.Duration, *bots.Report), finish func()) {
	if !isTerminal(out) {
		return nil, func() {}
	}
	// One step more than the run has, so that the bar stays until it is cleared.
	steps := int64(total/time.Millisecond) + 1
	if total == endless {
		steps = -1 // a spinner
	}
	bar := progressbar.NewOptions64(steps,
		progressbar.OptionSetWriter(out), progressbar.OptionSetWidth(16), progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0), progressbar.OptionShowDescriptionAtLineEnd())
	// A bar that cannot be drawn is no reason to stop.
	return func(elapsed time.Duration, r *bots.Report) {
		bar.Describe(fmt.Sprintf("%d/%d bots, %d shots, %d unexplained", r.Connected, r.Bots, r.Shots.Fired, r.Shots.Unexplained))
		_ = bar.Set64(int64(min(elapsed, total) / time.Millisecond))
	}, func() { _ = bar.Clear() }
}

func writeReport(w io.Writer, r *bots.Report) (err error) {
	var shots string
	result := "clean: every verdict that was not clamped or denied matches its shooter's screen"
	if l := r.Lockstep; l != nil {
		result = fmt.Sprintf("clean: after %d frames, every bot's world has the hash of the rest of its room", l.Frames)
	} else {
		shots, err = fmt.Sprintf("denied   %s\nclamped  %s\n", byReason(r.Shots.Denials), byReason(r.Shots.Clamps)), writeShots(w, r)
	}
	if !r.Clean {
		result = "not clean: " + strings.Join(r.Faults(), "; ")
	}
	if err == nil {
		_, err = fmt.Fprintf(w, "bots     %d of %d connected, %d dropped, %d resumed, %d on TCP\ntraffic  %.1f kbit/s down and %.1f up, per bot\n%s\n%s\n",
			r.Connected, r.Bots, r.Dropped, r.Resumed, r.OnTCP, r.DownKbit, r.UpKbit, shots, result)
	}
	return err
}

func writeShots(w io.Writer, r *bots.Report) error {
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(t, "link\tping\tadded\tfired\thits\tagreed\tprojectiles\tdenied\tclamped\tunexplained\tfeedback p50\tp99\t")
	row := func(link, added string, s *bots.Shots, rtt, feedback bots.Percentiles) {
		fmt.Fprintf(t, "%s\t%.0f ms\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%.0f ms\t%.0f ms\t\n",
			link, rtt.P50, added, s.Fired, s.Hits, s.Agreed, s.Projectiles, s.Denied, s.Clamped, s.Unexplained, feedback.P50, feedback.P99)
	}
	for _, l := range r.ByRTT {
		row(cmp.Or(l.Net, fmt.Sprintf("%g ms", l.LinkRTT)), fmt.Sprintf("%.0f ms", l.AddedDelay.P50), &l.Shots, l.RTT, l.Feedback)
	}
	if len(r.ByRTT) > 1 {
		row("all", "", &r.Shots, r.RTT, r.Feedback)
	}
	fmt.Fprintln(t)
	return t.Flush()
}

func byReason[K ~uint8](counts map[K]int) string {
	var parts []string
	for _, reason := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, fmt.Sprintf("%d %v", counts[reason], reason))
	}
	return cmp.Or(strings.Join(parts, ", "), "none")
}
