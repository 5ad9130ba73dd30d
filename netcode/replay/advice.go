package replay

import (
	"fmt"
	"io"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/ops/web"
)

// Advice says what each of some windows would have done to a set of shots, and recommends settings. Its times are
// in milliseconds.
type Advice struct {
	// Shots leaves out those that were denied before they were traced.
	Shots int `json:"shots"`
	// WindowMS, CoverGraceMS and FixedTMS are recommended, for the reasons given. All are zero if there is no shot.
	WindowMS         int    `json:"recommended_ms"`
	WindowReason     string `json:"reason"`
	CoverGraceMS     int    `json:"recommended_cover_grace_ms"`
	CoverGraceReason string `json:"cover_grace_reason"`
	FixedTMS         int    `json:"recommended_t_ms"`
	FixedTReason     string `json:"t_reason"`
	// Windows is in the order that the advisor was given them.
	Windows []WindowCounts `json:"windows"`
}

// ShotCounts says what became of some shots under one window. Each shot is tried by itself, as by [Shot.Rejudge].
type ShotCounts struct {
	Shots int `json:"shots"`
	// Clamped counts those whose view is older than the window, and Changed those whose verdict differs from the recorded one.
	Clamped int `json:"clamped"`
	Changed int `json:"changed"`
	// HitsLost were hits in the recording, and are not among the Hits.
	Hits     int `json:"hits"`
	HitsLost int `json:"hits_lost"`
	// HitsBehindCover are the Hits on a player who had by then taken cover, on the server.
	HitsBehindCover int `json:"hits_behind_cover"`
}

func (c *ShotCounts) add(other *ShotCounts) {
	c.Shots += other.Shots
	c.Clamped += other.Clamped
	c.Changed += other.Changed
	c.Hits += other.Hits
	c.HitsLost += other.HitsLost
	c.HitsBehindCover += other.HitsBehindCover
}

// WindowCounts has the counts for one window: of all shots, and by the shooter's ping.
type WindowCounts struct {
	WindowMS float64 `json:"window_ms"`
	ShotCounts
	// ByPing leaves out the bands that have no shot.
	ByPing []PingCounts `json:"by_ping"`
}

// PingCounts has the counts for the pings from From to just under To. To is zero for the last band.
type PingCounts struct {
	FromMS int `json:"from_ms"`
	ToMS   int `json:"to_ms,omitzero"`
	ShotCounts
}

// WriteHTML writes the advice with its plots, as one page that opens offline.
func (a *Advice) WriteHTML(w io.Writer) error { return web.WriteAdvice(w, a) }

// Advice returns the advice on the shots so far.
func (a *Advisor) Advice() *Advice {
	a.mu.Lock()
	defer a.mu.Unlock()
	t := a.total
	advice := &Advice{Shots: t.ages.total}
	for i, window := range a.windows {
		advice.Windows = append(advice.Windows, windowCounts(window, &t.byWindow[i]))
	}
	if advice.Shots > 0 {
		advice.WindowMS, advice.WindowReason = t.recommendWindow()
		advice.CoverGraceMS, advice.CoverGraceReason = t.recommendCoverGrace()
		advice.FixedTMS, advice.FixedTReason = t.recommendT()
	}
	return advice
}

func windowCounts(window time.Duration, bands *[len(pingBands)]ShotCounts) WindowCounts {
	w := WindowCounts{WindowMS: explain.Milliseconds(window), ByPing: []PingCounts{}}
	for i := range bands {
		if bands[i].Shots == 0 {
			continue
		}
		band := PingCounts{FromMS: int(pingBands[i].Milliseconds()), ShotCounts: bands[i]}
		if i+1 < len(pingBands) {
			band.ToMS = int(pingBands[i+1].Milliseconds())
		}
		w.add(&bands[i])
		w.ByPing = append(w.ByPing, band)
	}
	return w
}

// margin is added to what the shots so far have needed, for those of the next match.
const margin = 10

// maxWindow is [hitreg.MaxWindow] in milliseconds.
const maxWindow = int(hitreg.MaxWindow / time.Millisecond)

func roundUp(ms, step int) int { return (ms + step - 1) / step * step }

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

func (t *trials) recommendWindow() (ms int, reason string) {
	needed := t.ages.quantile(0.99)
	ms = min(roundUp(needed+margin, 5), maxWindow)
	unclamped := percent(t.ages.upTo(ms), t.ages.total)
	if needed > maxWindow {
		return ms, fmt.Sprintf("A window of %d ms is the longest that there is, and leaves only %.1f%% of these shots unclamped.", ms, unclamped)
	}
	return ms, fmt.Sprintf("A window of %d ms leaves %.1f%% of these shots unclamped: 99 in 100 needed %d ms or less, "+
		"and a longer one only lets the rest, and cheaters, reach further behind cover.", ms, unclamped, needed)
}

func (t *trials) recommendCoverGrace() (ms int, reason string) {
	denied := func(grace int) int { return t.hidden.total - t.hidden.upTo(grace-1) }
	for percent(denied(ms), t.hits) > 1 && ms < maxWindow {
		ms += 10
	}
	return ms, fmt.Sprintf("A cover_grace of %d ms is the shortest that costs shooters no more than 1 hit in 100: "+
		"%.1f%% of hits landed behind cover, and it denies the worst %.1f%%.", ms, percent(t.hidden.total, t.hits), percent(denied(ms), t.hits))
}

func (t *trials) recommendT() (ms int, reason string) {
	// At the default rates, mode fixed-t needs a window of T and this much.
	const windowOverT = 135
	highest := t.pings.quantile(0.9)
	if highest == 0 {
		return margin, fmt.Sprintf("A T of %d ms would do, since these shots have no measurable ping.", margin)
	}
	ms = min(roundUp(highest+margin, 5), maxWindow-windowOverT)
	return ms, fmt.Sprintf("In mode fixed-t, a T of %d ms puts %.0f%% of these shots at one latency, since 9 in 10 had a ping of %d ms or less; "+
		"it needs a window of %d ms.", ms, percent(t.pings.upTo(ms), t.pings.total), highest, ms+windowOverT)
}

// A histogram counts durations by the millisecond, rounded up. The last count is for all of a second or more.
type histogram struct {
	counts [1001]int
	total  int
}

func (h *histogram) count(d time.Duration) {
	ms := (min(max(d, 0), time.Second) + time.Millisecond - 1) / time.Millisecond
	h.counts[ms]++
	h.total++
}

func (h *histogram) add(other *histogram) {
	for ms, n := range other.counts {
		h.counts[ms] += n
	}
	h.total += other.total
}

// upTo returns how many are no longer than some milliseconds.
func (h *histogram) upTo(ms int) (n int) {
	for _, count := range h.counts[:ms+1] {
		n += count
	}
	return n
}

// quantile returns the fewest milliseconds that a share of the durations are no longer than.
func (h *histogram) quantile(share float64) (ms int) {
	for n := h.counts[0]; float64(n) < share*float64(h.total); n += h.counts[ms] {
		ms++
	}
	return ms
}
