package replay

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
)

// An Advisor tries some windows on the shots of any number of recordings. It is safe for concurrent use.
type Advisor struct {
	windows []time.Duration

	mu    sync.Mutex
	total *trials
}

// maxWindows is the most that an advisor tries.
const maxWindows = 100

// NewAdvisor returns an advisor that has no shots yet. Without any windows, it tries those from 50 to 500 ms in
// steps of 25.
func NewAdvisor(windows ...time.Duration) (*Advisor, error) {
	if len(windows) > maxWindows {
		return nil, fmt.Errorf("there are %d windows; the limit is %d", len(windows), maxWindows)
	}
	for _, w := range windows {
		if w < 0 || w > hitreg.MaxWindow {
			return nil, fmt.Errorf("the window %v is out of range; want 0s to %v", w, hitreg.MaxWindow)
		}
	}
	a := &Advisor{windows: slices.Clone(windows)}
	for w := 50 * time.Millisecond; len(windows) == 0 && w <= hitreg.MaxWindow; w += 25 * time.Millisecond {
		a.windows = append(a.windows, w)
	}
	a.total = newTrials(len(a.windows))
	return a, nil
}

// Add takes in the shots of a recording. If the error wraps [ErrCutOff] or [ErrDamaged], it has taken those that are there.
func (a *Advisor) Add(r *Recording) error {
	t := newTrials(len(a.windows))
	defer func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.total.add(t)
	}()
	for s, err := range r.Shots() {
		if err == nil {
			err = t.try(s, a.windows)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// pingBands has the ping at which each band starts.
var pingBands = [...]time.Duration{
	0, 50 * time.Millisecond, 100 * time.Millisecond, 150 * time.Millisecond, 200 * time.Millisecond, 300 * time.Millisecond,
}

// trials are the counts that advice is made from.
type trials struct {
	// byWindow has, for each window, the counts of each band of ping.
	byWindow [][len(pingBands)]ShotCounts
	// ages and pings are of every shot. hidden has the time in cover of each hit that landed behind it, of hits in all.
	ages, pings, hidden histogram
	hits                int

	// outcomes and variant are scratch memory: the outcomes of one shot so far, and that shot under other limits.
	outcomes []outcome
	variant  shots.Shot
}

func newTrials(windows int) *trials {
	return &trials{byWindow: make([][len(pingBands)]ShotCounts, windows)}
}

func (t *trials) add(other *trials) {
	for i := range t.byWindow {
		for band := range pingBands {
			t.byWindow[i][band].add(&other.byWindow[i][band])
		}
	}
	t.ages.add(&other.ages)
	t.pings.add(&other.pings)
	t.hidden.add(&other.hidden)
	t.hits += other.hits
}

// An outcome is what becomes of one shot if it is rewound no further than reach.
type outcome struct {
	reach time.Duration
	ShotCounts
}

func (t *trials) try(s *Shot, windows []time.Duration) error {
	if !s.shot.Traced() {
		return nil
	}
	attempt := attempt{Shot: s, age: time.Duration(s.shot.View.Age(s.Tick) * float64(time.Second) / float64(s.recording.TickRate))}
	defer attempt.release()
	ping := s.Verdict.Delays.Ping
	t.ages.count(attempt.age)
	t.pings.count(ping)

	// Most windows give a shot the outcome that another has, since they are longer than it needs.
	recorded, hidden, tookCover := attempt.recorded()
	t.outcomes = append(t.outcomes[:0], recorded)
	if recorded.Hits > 0 || s.Verdict.Denial == hitreg.DenyCover {
		t.hits++
	}
	if tookCover {
		t.hidden.count(hidden)
	}
	band, found := slices.BinarySearch(pingBands[:], max(ping, 0))
	if !found {
		band--
	}
	for i, window := range windows {
		limits := s.shot.Limits
		limits.Window = window
		reach := attempt.reachUnder(limits)
		at := slices.IndexFunc(t.outcomes, func(o outcome) bool { return o.reach == reach })
		if at < 0 {
			o, err := attempt.under(limits, &t.variant)
			if err != nil {
				return err
			}
			at = len(t.outcomes)
			t.outcomes = append(t.outcomes, o)
		}
		t.byWindow[i][band].add(&t.outcomes[at].ShotCounts)
	}
	return nil
}

// An attempt is one shot while it is being tried under several windows.
type attempt struct {
	*Shot
	// age is that of the view that was put to the judge.
	age time.Duration
	// past is nil until it is needed, and again once a projectile has flown on in it.
	past *history
}

// reachUnder returns a value that is the same for all limits that give the shot the same verdict.
func (a *attempt) reachUnder(limits shots.Limits) time.Duration {
	if limits.Mode == hitreg.ModeOff {
		return 0
	}
	reach, _ := limits.MaxRewind()
	return min(reach, a.age+time.Microsecond)
}

// load gets the frames that the judge had, and reports whether the file has them.
func (a *attempt) load() bool {
	if a.past != nil {
		return true
	}
	h, err := a.history()
	if err == nil {
		a.past = h
		h.past.SkipNearMisses = true
	}
	return err == nil
}

func (a *attempt) release() {
	if a.past != nil {
		a.past.release()
		a.past = nil
	}
}

// recorded returns the outcome that the shot had, and how long its victim had been in cover.
func (a *attempt) recorded() (o outcome, hidden time.Duration, tookCover bool) {
	if a.shot.Ended == a.Tick {
		hidden, tookCover = a.timeInCover(a.shot)
	}
	return a.outcomeOf(a.shot, tookCover), hidden, tookCover
}

// under returns the shot's outcome under other limits. It works in the memory of variant.
func (a *attempt) under(limits shots.Limits, variant *shots.Shot) (outcome, error) {
	memory := variant.Verdict
	*variant = *a.shot
	variant.Limits = limits
	variant.Verdict = memory
	err := ErrNoHistory
	if a.load() {
		err = variant.RejudgeInPlace(&a.past.past)
	}
	flewOn := a.past != nil && a.past.ring.Newest().Tick > a.recording.frameDuring(a.Tick)
	if flewOn {
		a.release()
	}
	if errors.Is(err, ErrNoHistory) {
		// Its verdict is taken to stand, as "rejudge" does.
		o := a.outcomeOf(a.shot, false)
		o.reach = a.reachUnder(limits)
		reach, clamp := limits.MaxRewind()
		o.Clamped = count(limits.Mode != hitreg.ModeOff && a.age > reach && clamp == hitreg.ClampWindow)
		return o, nil
	}
	if err != nil {
		return outcome{}, err
	}
	tookCover := false
	if !flewOn {
		_, tookCover = a.timeInCover(variant)
	}
	return a.outcomeOf(variant, tookCover), nil
}

// timeInCover returns the longest that a player whom a pellet struck had been in cover. It reports false if none had.
func (a *attempt) timeInCover(s *shots.Shot) (longest time.Duration, tookCover bool) {
	for i := range s.Verdict.Impacts {
		im := &s.Verdict.Impacts[i]
		struck := im.Result == hitreg.Hit || im.Denial == hitreg.DenyCover
		isPlayer := a.recording.Referee || !delta.IsObject(im.Target)
		if !struck || !isPlayer || !a.load() {
			continue
		}
		if hidden, took := a.past.past.TimeInCover(s, im); took {
			longest = max(longest, hidden)
			tookCover = true
		}
	}
	return longest, tookCover
}

func (a *attempt) outcomeOf(s *shots.Shot, tookCover bool) outcome {
	hit := s.Verdict.Result == hitreg.Hit
	return outcome{reach: a.reachUnder(s.Limits), ShotCounts: ShotCounts{
		Shots:           1,
		Clamped:         count(s.Verdict.Clamp == hitreg.ClampWindow),
		Changed:         count(shots.Differ(&a.Verdict, &s.Verdict)),
		Hits:            count(hit),
		HitsLost:        count(!hit && a.Verdict.Result == hitreg.Hit),
		HitsBehindCover: count(hit && tookCover),
	}}
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}
