package bots

import "time"

const (
	// lateBy is the delay that makes an update late, and the gap in a worker's work that makes a hiccup.
	lateBy = 10 * time.Millisecond
	// A swarm lacks CPU if more than maxQueuedShare of its updates were late from waiting for other bots' updates.
	// It also does if hiccups made more than maxInterruptedShare late: they are then no accidents, but the
	// turns of other programs, or a container's limit.
	maxQueuedShare      = 0.01
	maxInterruptedShare = 0.1
)

// Hiccups are the times that the machine stopped the swarm for over 10 ms.
type Hiccups struct {
	Count     int     `json:"count"`
	LongestMS float64 `json:"longest_ms"`
}

// A timekeeper finds out why one worker's updates are late during the fight. Its times count from the worker's start.
type timekeeper struct {
	// resumeBy is when the worker should next be at work: the start of its latest update, or the end of its sleep.
	resumeBy time.Duration
	// hiccupEnd is when the latest hiccup was over.
	hiccupEnd time.Duration
	hiccups   Hiccups
	// Of all updates, some were late because they queued behind others, and some because a hiccup interrupted them.
	updates, queued, interrupted int
}

// sleepUntil notes that the worker has nothing to do until a time, which may have passed.
func (k *timekeeper) sleepUntil(wake time.Duration) { k.resumeBy = max(k.resumeBy, wake) }

// begin notes the start of an update that was due at a time. It counts only if its bot is fighting.
func (k *timekeeper) begin(now, due time.Duration, fighting bool) {
	gap := now - k.resumeBy
	k.resumeBy = now
	if gap > lateBy {
		k.hiccupEnd = now
	}
	if !fighting {
		return
	}
	if gap > lateBy {
		k.hiccups.Count++
		k.hiccups.LongestMS = max(k.hiccups.LongestMS, float64(gap.Milliseconds()))
	}
	k.updates++
	switch {
	case now-due <= lateBy:
	case due < k.hiccupEnd:
		k.interrupted++
	default:
		k.queued++
	}
}

// A timekeeping is how well a whole swarm has kept time.
type timekeeping struct {
	saturated bool
	hiccups   Hiccups
}

func timekeepingOf(workers []worker) (t timekeeping) {
	var updates, queued, interrupted float64
	for i := range workers {
		k := &workers[i].timekeeper
		updates += float64(k.updates)
		queued += float64(k.queued)
		interrupted += float64(k.interrupted)
		// A hiccup of the machine stops every worker, so adding their counts would count it many times.
		t.hiccups.Count = max(t.hiccups.Count, k.hiccups.Count)
		t.hiccups.LongestMS = max(t.hiccups.LongestMS, k.hiccups.LongestMS)
	}
	t.saturated = queued > maxQueuedShare*updates || interrupted > maxInterruptedShare*updates
	return t
}
