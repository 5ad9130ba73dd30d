package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/hindsight/hindsight/bots"
)

func writeJSON(w io.Writer, v any) error { return json.NewEncoder(w).Encode(v) }

func writeReport(w io.Writer, r *bots.Report) error {
	var reasons string
	if r.Lockstep == nil {
		if err := writeShots(w, r); err != nil {
			return err
		}
		reasons = fmt.Sprintf("denied   %s\nclamped  %s\n", byReason(r.Shots.Denials), byReason(r.Shots.Clamps))
	}
	connections := fmt.Sprintf("bots     %d of %d connected, %d dropped, %d resumed, %d on TCP\n",
		r.Connected, r.Bots, r.Dropped, r.Resumed, r.OnTCP)
	traffic := fmt.Sprintf("traffic  %.1f kbit/s down and %.1f up, per bot\n", r.DownKbit, r.UpKbit)
	if r.DirectShare > 0 {
		traffic += fmt.Sprintf("direct   a link to %.1f%% of the other players\n", 100*r.DirectShare)
	}
	var hiccups string
	if h := r.Hiccups; h.Count > 0 {
		hiccups = fmt.Sprintf("hiccups  %d on this machine, the longest of %.0f ms\n", h.Count, h.LongestMS)
	}
	_, err := fmt.Fprintf(w, "%s%s%s%s\n%s\n", connections, traffic, hiccups, reasons, conclusion(r))
	return err
}

// conclusion returns the last line of a report.
func conclusion(r *bots.Report) string {
	switch {
	case !r.Clean:
		return "not clean: " + strings.Join(r.Faults(), "; ")
	case r.Lockstep != nil:
		return fmt.Sprintf("clean: after %d frames, every bot's world has the hash of the rest of its room",
			r.Lockstep.Frames)
	}
	return "clean: every verdict that was not clamped or denied matches its shooter's screen"
}

func writeShots(w io.Writer, r *bots.Report) error {
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(t, "link\tping p50\tadded\tfired\thits\tagreed\tprojectiles\tdenied\tclamped\tunexplained\tfeedback p50\tp99\t")
	row := func(link, added string, s *bots.Shots, rtt, feedback bots.Percentiles) {
		fmt.Fprintf(t, "%s\t%.0f ms\t%s\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%.0f ms\t%.0f ms\t\n",
			link, rtt.P50, added, s.Fired, s.Hits, s.Agreed, s.Projectiles,
			s.Denied, s.Clamped, s.Unexplained, feedback.P50, feedback.P99)
	}
	for _, l := range r.ByRTT {
		link := cmp.Or(l.Net, fmt.Sprintf("%g ms", l.LinkRTT))
		row(link, fmt.Sprintf("%.0f ms", l.AddedDelay.P50), &l.Shots, l.RTT, l.Feedback)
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
