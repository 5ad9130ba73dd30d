package main

import "time"

// The times here are in seconds.
const (
	// maxClockLag is the furthest that a callerClock stays behind real time.
	maxClockLag = 0.1
	// A lag that has lasted for a whole lagPeriod is no unevenness of the calls: the caller has dropped steps, or its
	// clock is slow. A callerClock wins it back by running fast, by the share catchUpRate.
	lagPeriod   = 2.0
	catchUpRate = 0.01
)

// A callerClock turns times on the caller's clock into real ones. A client needs those, since its socket notes the
// real time at which each packet arrives. The zero value is ready.
type callerClock struct {
	// seconds is the caller's latest time, and at is the real time that it stood for.
	seconds float64
	at      time.Time
	// leastLag is the least since periodStart. owed is what is left to win back of the last period's.
	periodStart    time.Time
	leastLag, owed float64
}

// advance returns the real time that a finite time of the caller's stands for. That is never after now.
func (c *callerClock) advance(seconds float64, now time.Time) time.Time {
	step := seconds - c.seconds
	gain := min(c.owed, step*catchUpRate)
	lag := now.Sub(c.at).Seconds() - step - gain
	if c.at.IsZero() || step < 0 || lag < 0 || lag > maxClockLag {
		*c = callerClock{seconds: seconds, at: now, periodStart: now}
		return now
	}
	c.seconds = seconds
	c.at = c.at.Add(time.Duration((step + gain) * float64(time.Second)))
	c.owed -= gain
	c.leastLag = min(c.leastLag-gain, lag)
	if now.Sub(c.periodStart).Seconds() >= lagPeriod {
		c.owed = max(c.leastLag, 0)
		c.leastLag = lag
		c.periodStart = now
	}
	return c.at
}
