package bots

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
)

// A Report is the outcome of a run.
type Report struct {
	Bots int `json:"bots"`
	// Connected counts the bots that were in a match at the end, and Dropped the
	// times that a bot lost its session.
	Connected int `json:"connected"`
	Dropped   int `json:"dropped"`
	// Saturated is set if the swarm itself lacked CPU. Hiccups alone do not set it, and are no fault.
	Saturated bool    `json:"saturated"`
	Hiccups   Hiccups `json:"hiccups"`
	// Clean is set if [Report.Faults] finds none.
	Clean bool `json:"clean"`
	// Resumed counts the times that a bot lost its connection and resumed its session, and
	// OnTCP the bots that ended on TCP.
	Resumed int `json:"resumed"`
	OnTCP   int `json:"on_tcp"`
	// Errors counts the bots that each error stopped.
	Errors map[string]int `json:"errors,omitempty"`

	Shots Shots `json:"shots"`
	// RTT is the round trip, without any delay that the server adds. Feedback is
	// the time from trigger to verdict, of all shots but projectiles.
	RTT      Percentiles `json:"rtt_ms"`
	Feedback Percentiles `json:"feedback_ms"`
	// DownKbit and UpKbit are UDP payload per bot per second.
	DownKbit float64 `json:"down_kbit"`
	UpKbit   float64 `json:"up_kbit"`
	// Corrections counts wrong predictions of the bots' own movement.
	Corrections int `json:"corrections"`
	// PulledBack counts the moves of client-moved bots that the server refused.
	PulledBack int     `json:"pulled_back"`
	Signals    Signals `json:"signals"`
	// DirectShare is the share of the other players to whom a bot had a working direct link, over the whole fight.
	DirectShare float64 `json:"direct_share"`
	// Lockstep is nil unless the bots are in lockstep rooms.
	Lockstep *LockstepReport `json:"lockstep,omitempty"`
	ByRTT    []LinkReport    `json:"by_rtt"`

	// directLinks is set if the bots asked for those.
	directLinks bool
}

// Signals counts the signals of all bots together.
type Signals struct {
	Sent     int `json:"sent"`
	Received int `json:"received"`
}

// A LinkReport is the part of a report for the bots on one link.
type LinkReport struct {
	// Net names the link's profile or trace, if it has one. LinkRTT is the link's round trip in
	// milliseconds, or the median of its profile or trace.
	Net      string      `json:"net,omitempty"`
	LinkRTT  float64     `json:"link_rtt_ms"`
	Shots    Shots       `json:"shots"`
	RTT      Percentiles `json:"rtt_ms"`
	Feedback Percentiles `json:"feedback_ms"`
	// AddedDelay is what the server adds to the round trip in mode fixed-t.
	AddedDelay Percentiles `json:"added_delay_ms"`
}

// Shots counts shots by what became of them. Judged is the sum of Agreed,
// Disagreed, Denied and Projectiles.
type Shots struct {
	Fired  int `json:"fired"`
	Judged int `json:"judged"`
	Hits   int `json:"hits"`
	// Agreed counts the verdicts that name, for every pellet, the result, target
	// and hitbox that the bot saw.
	Agreed    int `json:"agreed"`
	Disagreed int `json:"disagreed"`
	// Denied includes shots that agreed, but of which some pellets were denied.
	Denied int `json:"denied"`
	// Projectiles counts shots whose outcome a bot cannot see as it fires.
	Projectiles int `json:"projectiles"`
	Clamped     int `json:"clamped"`
	// Unexplained counts the verdicts that disagreed and were not clamped.
	Unexplained int `json:"unexplained"`

	Denials map[hitreg.Denial]int `json:"denials"`
	Clamps  map[hitreg.Clamp]int  `json:"clamps"`
	// Weapons counts the shots fired with each weapon.
	Weapons map[string]int `json:"weapons"`
}

// Percentiles are in milliseconds.
type Percentiles struct {
	P50 float64 `json:"p50"`
	P99 float64 `json:"p99"`
}

// maxClampedShare is the share of clamped shots that a clean run stays under.
const maxClampedShare = 0.005

// Faults lists the ways in which a run was not clean. In a clean run every bot is
// connected and none dropped, the swarm had enough CPU, every shot has its verdict,
// none is unexplained, under 0.5% are clamped, and every denial is for a dead or frozen
// shooter or a target that is gone. Nobody is pulled back, and lockstep bots agree.
//
// Direct links mark every shot with the clamp [hitreg.ClampForecast], so with those that clamp is no fault.
func (r *Report) Faults() (faults []string) {
	add := func(broken bool, format string, args ...any) {
		if broken {
			faults = append(faults, fmt.Sprintf(format, args...))
		}
	}
	s := &r.Shots
	add(r.Connected != r.Bots, "%d of %d bots are connected", r.Connected, r.Bots)
	add(r.Dropped > 0, "%d dropped", r.Dropped)
	add(r.Saturated, "the swarm lacked CPU")
	add(s.Fired != s.Judged, "%d shots were fired and %d judged", s.Fired, s.Judged)
	add(s.Unexplained > 0, "%d unexplained", s.Unexplained)
	clamped := s.Clamped
	if r.directLinks {
		clamped -= s.Clamps[hitreg.ClampForecast]
	}
	tooManyClamped := clamped > 0 && float64(clamped) >= maxClampedShare*float64(s.Judged)
	add(tooManyClamped, "%d of %d clamped", clamped, s.Judged)
	add(r.PulledBack > 0, "%d pulled back", r.PulledBack)
	if l := r.Lockstep; l != nil {
		add(l.Agreed != r.Bots, "%d of %d bots end on the same hash", l.Agreed, r.Bots)
		for _, d := range l.Desyncs {
			add(true, "%q diverged at frame %d", d.Name, d.Frame)
		}
	}
	for _, why := range slices.Sorted(maps.Keys(s.Denials)) {
		expected := why == hitreg.DenyShooterDead || why == hitreg.DenyFrozen || why == hitreg.DenyTargetGone
		add(!expected, "%d denied as %v", s.Denials[why], why)
	}
	return faults
}

// elapsed returns how long the fight has lasted.
func (s *swarm) elapsed(now time.Time) time.Duration {
	if s.start.IsZero() {
		return 0
	}
	return cmp.Or(s.end, now).Sub(s.start)
}

// report sums up the run so far. No bot may be running.
func (s *swarm) report(now time.Time, kept timekeeping) *Report {
	r := &Report{Bots: len(s.bots), Saturated: kept.saturated, Hiccups: kept.hiccups, directLinks: s.DirectLinks}
	var bytesDown, bytesUp, joined uint64
	var linkedPeers, allPeers int
	for _, b := range s.bots {
		if b.fighting {
			b.endStats = b.client.Stats()
		}
		r.addBot(b)
		bytesDown += b.endStats.BytesReceived - b.startStats.BytesReceived
		bytesUp += b.endStats.BytesSent - b.startStats.BytesSent
		if b.joined {
			joined++
		}
		linkedPeers += b.linkedPeers
		allPeers += b.allPeers
	}
	r.DirectShare = math.Round(1000*float64(linkedPeers)/float64(max(allPeers, 1))) / 1000
	if botSeconds := s.elapsed(now).Seconds() * float64(joined); botSeconds > 0 {
		r.DownKbit = kbitPerSecond(bytesDown, botSeconds)
		r.UpKbit = kbitPerSecond(bytesUp, botSeconds)
	}

	var all tally
	for _, g := range s.groups {
		all.add(&g.tally)
		r.ByRTT = append(r.ByRTT, g.report())
	}
	r.Shots = all.shots
	r.RTT = all.pings.percentiles()
	r.Feedback = all.feedback.percentiles()
	if s.Sync == client.SyncLockstep {
		r.Lockstep = s.lockstepReport()
	}
	r.Clean = len(r.Faults()) == 0
	return r
}

// addBot adds the counts that a bot keeps for itself.
func (r *Report) addBot(b *bot) {
	if b.client.Playing() {
		r.Connected++
	}
	if b.client.Stats().OnStream {
		r.OnTCP++
	}
	if failure := b.failure(); failure != "" {
		count(&r.Errors, failure, 1)
		if b.joined {
			r.Dropped++
		}
	}
	r.Resumed += b.resumed
	r.Dropped += b.dropped
	r.PulledBack += b.pulledBack
	r.Signals.Sent += b.signals.Sent
	r.Signals.Received += b.signals.Received
	r.Corrections += int(b.endStats.Corrections - b.startStats.Corrections)
}

// kbitPerSecond returns a rate to one decimal place.
func kbitPerSecond(bytes uint64, seconds float64) float64 {
	return math.Round(float64(bytes)*8/100/seconds) / 10
}
