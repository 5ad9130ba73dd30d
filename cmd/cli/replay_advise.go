package cli

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/hindsight/hindsight/netcode/replay"
)

type replayAdviseCmd struct {
	recordingsArg `embed:""`
	Windows       []duration `help:"The windows to try. By default, 50ms to 500ms in steps of 25." placeholder:"100ms,150ms"`
	JSON          bool       `help:"Print the advice as JSON."`
	HTML          string     `help:"Also write it to this file with plots, as one page that opens offline." placeholder:"OUT"`
}

func (cmd *replayAdviseCmd) Run(inv *invocation) error {
	var windows []time.Duration
	for _, w := range cmd.Windows {
		windows = append(windows, time.Duration(w))
	}
	advisor, err := replay.NewAdvisor(windows...)
	if err != nil {
		return usage(fmt.Errorf("--windows: %w", err))
	}
	files, err := cmd.list(inv)
	if err != nil {
		return err
	}
	err = inv.eachFile(files, "trying windows", func(file string) ([]byte, error) {
		r, err := replay.Open(file)
		if err != nil {
			return nil, err
		}
		return nil, advisor.Add(r)
	})
	if err != nil {
		return err
	}
	advice := advisor.Advice()
	if advice.Shots == 0 {
		return fmt.Errorf("there is no shot to go by in %s", plural(len(files), "recording"))
	}
	if cmd.JSON {
		err = writeJSON(inv.stdout, advice)
	} else {
		err = writeAdvice(inv.stdout, advice, len(files))
	}
	if err != nil {
		return err
	}
	return export("--html", cmd.HTML, advice.WriteHTML, files...)
}

func writeAdvice(w io.Writer, advice *replay.Advice, recordings int) error {
	fmt.Fprintf(w, "%s in %s.\n\n", plural(advice.Shots, "shot"), plural(recordings, "recording"))
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	fmt.Fprintln(t, "window\tping\tshots\tclamped\t\thits\thits lost\thits behind cover\tchanged\t")
	row := func(window, ping string, c *replay.ShotCounts) {
		fmt.Fprintf(t, "%s\t%s\t%d\t%d\t%.1f%%\t%d\t%d\t%d\t%d\t\n",
			window, ping, c.Shots, c.Clamped, 100*float64(c.Clamped)/float64(c.Shots), c.Hits, c.HitsLost, c.HitsBehindCover, c.Changed)
	}
	for _, window := range advice.Windows {
		row(fmt.Sprintf("%g ms", window.WindowMS), "all", &window.ShotCounts)
		for _, band := range window.ByPing {
			// A band that the window leaves alone has nothing to tell.
			if len(window.ByPing) > 1 && band.Clamped+band.Changed > 0 {
				row("", bandName(band), &band.ShotCounts)
			}
		}
	}
	if err := t.Flush(); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "\n%s\n%s\n%s\n", advice.WindowReason, advice.CoverGraceReason, advice.FixedTReason)
	return err
}

func bandName(band replay.PingCounts) string {
	if band.ToMS == 0 {
		return fmt.Sprintf("%d ms up", band.FromMS)
	}
	return fmt.Sprintf("%d-%d ms", band.FromMS, band.ToMS)
}
