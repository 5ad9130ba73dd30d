package clock

import (
	"slices"
	"time"
)

const (
	// A trail remembers the latest trailPeriods periods, of trailPeriod each.
	trailPeriod  = 500 * time.Millisecond
	trailPeriods = 32
	// It has no answer before leastPeriods. From trustedPeriods on, it passes over the worst, so that one stall costs nothing.
	leastPeriods, trustedPeriods = 4, 8
)

// A trail follows how far the view has to stay behind the mean arrival of snapshots, so as never to pass the newest.
// The zero value is ready.
type trail struct {
	// periods has the most that was needed in each period, and count how many have ended.
	periods [trailPeriods]time.Duration
	count   int
	// most is for the period that began at since.
	most, since time.Duration
	// needed is zero until it is known.
	needed time.Duration
	// anchor is the delay that was given at anchoredAt, or zero before the first.
	anchor, anchoredAt time.Duration
}

// add takes in what one frame needed.
func (t *trail) add(now, need time.Duration) {
	t.most = max(t.most, need)
	if now-t.since < trailPeriod {
		return
	}
	t.periods[t.count%trailPeriods] = t.most
	t.count++
	t.most = 0
	t.since = now
	sorted := t.periods
	slices.Sort(sorted[:])
	switch {
	case t.count >= trustedPeriods:
		t.needed = max(sorted[trailPeriods-2], 1)
	case t.count >= leastPeriods:
		t.needed = max(sorted[trailPeriods-1], 1)
	}
}

const (
	// trailMargin allows for a snapshot that is a little later than any so far.
	trailMargin = 3 * time.Millisecond
	// Past maxTrail, or three snapshot intervals, a few extrapolated frames cost less than the delay that would hide them.
	maxTrail = 100 * time.Millisecond
	// The delay changes by at most maxStep in each stepEvery, which is as fast as the view is steered. After a larger step
	// the picture would jump.
	maxStep, stepEvery = 40 * time.Millisecond, 2 * time.Second
)

// SuitedDelay returns the interpolation delay that suits the link, for snapshots that are an interval apart. shortened
// is what the caller takes off that delay before it sets [Clock.Interpolation].
func (c *Clock) SuitedDelay(interval, shortened time.Duration) time.Duration {
	if c == nil || c.trail.needed == 0 {
		return 2 * interval
	}
	needed := max(c.trail.needed+shortened, interval)
	// A link that is uneven at all is likely to be worse at times than it has been so far.
	margin := trailMargin + min((needed-interval)/2, trailMargin)
	return c.trail.approach(c.now, min(needed+margin, LongestDelay(interval)), 2*interval)
}

// approach returns the delay nearest to the wanted one that the view can be steered to by now, from the first that it had.
func (t *trail) approach(now, wanted, first time.Duration) time.Duration {
	if t.anchor == 0 {
		t.anchor = first
		t.anchoredAt = now
	}
	delay := min(max(wanted, t.anchor-maxStep), t.anchor+maxStep)
	if now-t.anchoredAt >= stepEvery {
		t.anchor = delay
		t.anchoredAt = now
	}
	return delay
}

// LongestDelay returns the most that [Clock.SuitedDelay] gives on any link.
func LongestDelay(interval time.Duration) time.Duration { return max(maxTrail, 3*interval) }
