package bots

import (
	"cmp"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/simnet"
)

// A linkGroup keeps the tally of the bots that have the same link.
type linkGroup struct {
	link simnet.Link

	// mu guards tally against the other workers. A report reads tally without mu, while no bot is running.
	mu sync.Mutex
	tally
}

// A tally is the shots and the delays of some bots.
type tally struct {
	shots                  Shots
	pings, holds, feedback histogram
}

func (g *linkGroup) addFired(weapon string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.shots.Fired++
	count(&g.shots.Weapons, weapon, 1)
}

func (g *linkGroup) addDelays(rtt, hold time.Duration) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.pings.add(rtt)
	g.holds.add(hold)
}

// addVerdict counts a verdict. Agreed says whether it matches what the bot saw.
func (g *linkGroup) addVerdict(v *client.Verdict, shot *firedShot, agreed bool) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !shot.projectile {
		g.feedback.add(v.Arrived.Sub(shot.at))
	}
	s := &g.shots
	s.Judged++
	if v.Result == hitreg.Hit {
		s.Hits++
	}
	if v.Clamp != hitreg.NotClamped {
		s.Clamped++
		count(&s.Clamps, v.Clamp, 1)
	}
	denial := v.Denial
	if agreed {
		// A denied pellet makes the shot count as denied, but must not hide a disagreement.
		for _, impact := range slices.Concat(v.Impacts, v.Others) {
			denial = cmp.Or(denial, impact.Denial)
		}
	}
	switch {
	case denial != hitreg.NotDenied:
		s.Denied++
		count(&s.Denials, denial, 1)
	case shot.projectile:
		s.Projectiles++
	case agreed:
		s.Agreed++
	default:
		s.Disagreed++
		if v.Clamp == hitreg.NotClamped {
			s.Unexplained++
		}
	}
}

// report returns the group's part of a report. No bot may be running.
func (g *linkGroup) report() LinkReport {
	var copied tally // so that the report shares no map with the group
	copied.add(&g.tally)
	return LinkReport{
		Net:        g.link.Name,
		LinkRTT:    milliseconds(g.link.RTT),
		Shots:      copied.shots,
		RTT:        copied.pings.percentiles(),
		Feedback:   copied.feedback.percentiles(),
		AddedDelay: copied.holds.percentiles(),
	}
}

// count adds n to a key's count, and makes the map if it is nil.
func count[M ~map[K]int, K comparable](m *M, key K, n int) {
	if *m == nil {
		*m = M{}
	}
	(*m)[key] += n
}

// merge adds one map's counts to another's. It leaves no nil map, which a report's JSON would show as null.
func merge[M ~map[K]int, K comparable](into *M, from M) {
	if *into == nil {
		*into = M{}
	}
	for key, n := range from {
		count(into, key, n)
	}
}

func (s *Shots) add(other *Shots) {
	s.Fired += other.Fired
	s.Judged += other.Judged
	s.Hits += other.Hits
	s.Agreed += other.Agreed
	s.Disagreed += other.Disagreed
	s.Denied += other.Denied
	s.Projectiles += other.Projectiles
	s.Clamped += other.Clamped
	s.Unexplained += other.Unexplained
	merge(&s.Denials, other.Denials)
	merge(&s.Clamps, other.Clamps)
	merge(&s.Weapons, other.Weapons)
}

func (t *tally) add(other *tally) {
	t.shots.add(&other.shots)
	merge(&t.pings, other.pings)
	merge(&t.holds, other.holds)
	merge(&t.feedback, other.feedback)
}

// A histogram counts durations to a tenth of a millisecond, so that its size does
// not grow with the length of a run.
type histogram map[time.Duration]int

func (h *histogram) add(d time.Duration) { count(h, d.Round(100*time.Microsecond), 1) }

func (h histogram) percentiles() Percentiles {
	values := slices.Sorted(maps.Keys(h))
	total := 0
	for _, n := range h {
		total += n
	}
	at := func(percent int) float64 {
		seen := 0
		for _, d := range values {
			seen += h[d]
			if 100*seen >= percent*total {
				return milliseconds(d)
			}
		}
		return 0
	}
	return Percentiles{P50: at(50), P99: at(99)}
}

func milliseconds(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
