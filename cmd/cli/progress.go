package cli

import (
	"fmt"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"github.com/hindsight/hindsight/bots"
)

func isTerminal(w io.Writer) bool {
	f, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(f.Fd()))
}

// newBar returns a progress bar. One that cannot be drawn is no reason to stop, so callers drop its errors.
func newBar(out io.Writer, steps int64) *progressbar.ProgressBar {
	return progressbar.NewOptions64(steps,
		progressbar.OptionSetWriter(out),
		progressbar.OptionSetWidth(16),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionSetElapsedTime(false),
		progressbar.OptionSetSpinnerChangeInterval(0),
		progressbar.OptionShowDescriptionAtLineEnd(),
	)
}

// endless is the length of a run that goes on until it is interrupted.
const endless = 100 * 365 * 24 * time.Hour

// showProgress draws a bar for a run of bots, if out is a terminal.
func showProgress(out io.Writer, total time.Duration) (update func(time.Duration, *bots.Report), finish func()) {
	if !isTerminal(out) {
		return nil, func() {}
	}
	// One step more than the run has, so that the bar stays until it is cleared.
	steps := int64(total/time.Millisecond) + 1
	if total == endless {
		steps = -1 // a spinner
	}
	bar := newBar(out, steps)
	update = func(elapsed time.Duration, r *bots.Report) {
		bar.Describe(fmt.Sprintf("%d/%d bots, %d shots, %d unexplained",
			r.Connected, r.Bots, r.Shots.Fired, r.Shots.Unexplained))
		_ = bar.Set64(int64(min(elapsed, total) / time.Millisecond))
	}
	finish = func() { _ = bar.Clear() }
	return update, finish
}

// A fileProgress draws how much of a file has been read, if its output is a terminal.
type fileProgress struct {
	// bar is nil if there is no terminal.
	bar     *progressbar.ProgressBar
	percent int64
	drawn   bool
}

func newFileProgress(out io.Writer, doing string) *fileProgress {
	if !isTerminal(out) {
		return &fileProgress{}
	}
	bar := newBar(out, 100)
	bar.Describe(doing)
	return &fileProgress{bar: bar, drawn: true}
}

func (p *fileProgress) update(read, size int64) {
	// It stops at 99, since a full bar is never drawn again.
	percent := min(100*read/max(size, 1), 99)
	if p.bar != nil && percent != p.percent {
		p.percent = percent
		p.drawn = true
		_ = p.bar.Set64(percent)
	}
}

// clear takes the bar off the terminal, until it next moves.
func (p *fileProgress) clear() {
	if p.drawn {
		p.drawn = false
		_ = p.bar.Clear()
	}
}

// above returns a writer to out that clears the bar first, so that the two never share a line. Each write
// must end with a line's end.
func (p *fileProgress) above(out io.Writer) io.Writer { return clearingWriter{out, p} }

type clearingWriter struct {
	out      io.Writer
	progress *fileProgress
}

func (w clearingWriter) Write(lines []byte) (int, error) {
	w.progress.clear()
	return w.out.Write(lines)
}
