package main

import (
	"math"
	"testing"
	"time"
)

var clockStart = time.Unix(1e9, 0)

func realTime(seconds float64) time.Time {
	return clockStart.Add(time.Duration(seconds * float64(time.Second)))
}

// An engine runs each fixed step in the first drawn frame after it is due, so the calls come unevenly or in bursts.
func TestFixedStepsMoveTheClockEvenlyAtAnyFrameRate(t *testing.T) {
	const step = 1.0 / 60
	for _, frameRate := range []float64{14, 25, 30, 59, 75, 144} {
		var clock callerClock
		var before time.Time
		for i := range 3600 {
			due := float64(i) * step
			now := realTime(math.Ceil(due*frameRate) / frameRate)
			at := clock.advance(1e6+due, now)
			if lag := now.Sub(at).Seconds(); lag < 0 || lag > 1/frameRate+1e-6 {
				t.Fatalf("at %g fps, step %d is %g s behind real time", frameRate, i, lag)
			}
			if moved := at.Sub(before).Seconds(); i > 0 && math.Abs(moved-step) > step/50 {
				t.Fatalf("at %g fps, step %d moved the clock by %g s", frameRate, i, moved)
			}
			before = at
		}
	}
}

func TestTheClockFollowsACallerWhoseOwnIsOff(t *testing.T) {
	const mostLag = 100 * time.Millisecond
	for name, c := range map[string]struct {
		// seconds gives the caller's time at a real one.
		seconds func(float64) float64
		lastLag time.Duration
	}{
		"slow":         {func(s float64) float64 { return s * 0.998 }, 12 * time.Millisecond},
		"fast":         {func(s float64) float64 { return s * 2 }, 0},
		"loses 80 ms":  {func(s float64) float64 { return s - min(max(s-1, 0), 0.08) }, time.Millisecond},
		"stopped":      {func(float64) float64 { return 7 }, mostLag},
		"starts again": {func(s float64) float64 { return math.Mod(s, 3) }, time.Millisecond},
		"absurd":       {func(s float64) float64 { return math.Copysign(math.MaxFloat64, math.Sin(1000*s)) }, mostLag},
	} {
		var clock callerClock
		var before time.Time
		var lag time.Duration
		for i := range 2000 {
			elapsed := float64(i) / 100
			at := clock.advance(c.seconds(elapsed), realTime(elapsed))
			lag = realTime(elapsed).Sub(at)
			if lag < 0 || lag > mostLag || at.Before(before) {
				t.Fatalf("%s: after %g s the clock is %v behind, and has moved by %v", name, elapsed, lag, at.Sub(before))
			}
			before = at
		}
		if lag > c.lastLag {
			t.Errorf("%s: the clock ends %v behind; want at most %v", name, lag, c.lastLag)
		}
	}
}
