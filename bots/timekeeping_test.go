package bots

import (
	"slices"
	"testing"
	"time"
)

// keepTime has two like workers each update some bots every 20 ms for 10 s, on a machine that stops for a while in
// each period.
func keepTime(bots int, cost, stop, period time.Duration) timekeeping {
	const interval = 20 * time.Millisecond
	var w worker
	for i := range bots {
		w.wakes = append(w.wakes, interval*time.Duration(i)/time.Duration(bots))
	}
	nextStop := period
	for now := time.Duration(0); now < 10*time.Second; {
		for i, due := range w.wakes {
			if now >= nextStop {
				now += stop
				nextStop += period
			}
			if due <= now {
				w.timekeeper.begin(now, due, true)
				w.wakes[i] = now + interval
				now += cost
			}
		}
		wake := slices.Min(w.wakes)
		w.timekeeper.sleepUntil(wake)
		now = max(now, wake)
	}
	return timekeepingOf([]worker{w, w})
}

func TestHiccupsAreNotSaturation(t *testing.T) {
	const (
		us = time.Microsecond
		ms = time.Millisecond
	)
	for name, c := range map[string]struct {
		bots               int
		cost, stop, period time.Duration
		want               timekeeping
	}{
		"a quiet machine":          {12, 50 * us, 0, time.Hour, timekeeping{}},
		"a hiccup every second":    {12, 50 * us, 40 * ms, time.Second, timekeeping{false, Hiccups{9, 40}}},
		"one long stop":            {12, 50 * us, 3 * time.Second, 6 * time.Second, timekeeping{false, Hiccups{1, 3000}}},
		"hiccups in a large swarm": {500, 30 * us, 40 * ms, time.Second, timekeeping{false, Hiccups{9, 40}}},
		"too many bots":            {500, 70 * us, 0, time.Hour, timekeeping{saturated: true}},
		"too many, with hiccups":   {500, 70 * us, 40 * ms, 3 * time.Second, timekeeping{true, Hiccups{3, 40}}},
		"a limit of half a core":   {12, 50 * us, 50 * ms, 100 * ms, timekeeping{true, Hiccups{99, 50}}},
	} {
		if got := keepTime(c.bots, c.cost, c.stop, c.period); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
