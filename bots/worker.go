package bots

import (
	"math"
	"slices"
	"sync"
	"time"
)

const (
	// If a worker has more than maxFullRateBots, they run at the aim rate to save CPU: each wakes only
	// to send an aim sample, and its keys and shots go with the next sample.
	maxFullRateBots = 128
	// never is the wake time of a bot whose client has ended.
	never = math.MaxInt64
)

// A worker is a goroutine that runs some of a swarm's bots in real time.
type worker struct {
	start time.Time
	bots  []*bot
	// wakes and nextFrames have, for each bot, when its next update and its next frame are due, counted from start.
	wakes, nextFrames []time.Duration
	timekeeper        timekeeper
}

// add gives the worker a bot, which starts after a delay.
func (w *worker) add(b *bot, delay time.Duration) {
	w.bots = append(w.bots, b)
	w.wakes = append(w.wakes, delay)
	w.nextFrames = append(w.nextFrames, delay)
}

func (w *worker) remove(i int) {
	w.bots = slices.Delete(w.bots, i, i+1)
	w.wakes = slices.Delete(w.wakes, i, i+1)
	w.nextFrames = slices.Delete(w.nextFrames, i, i+1)
}

// run updates the bots until stop is closed. It holds the lock while it touches them.
func (w *worker) run(lock sync.Locker, stop <-chan struct{}) {
	w.start = time.Now()
	timer := time.NewTimer(0)
	defer timer.Stop()
	for {
		select {
		case <-stop:
			return
		case <-timer.C:
		}
		lock.Lock()
		wake := w.updateDue()
		lock.Unlock()
		timer.Reset(wake - time.Since(w.start))
	}
}

// updateDue updates the bots that are due, and returns when the worker should wake next.
func (w *worker) updateDue() time.Duration {
	now := time.Since(w.start)
	next := now + pollEvery
	for i, wake := range w.wakes {
		if wake <= now {
			now = time.Since(w.start)
			w.wakes[i] = w.update(i, now)
		}
		next = min(next, w.wakes[i])
	}
	w.timekeeper.sleepUntil(next)
	return next
}

// update updates the i'th bot's client, and plays a frame if one is due. It returns when the bot is next due.
func (w *worker) update(i int, now time.Duration) time.Duration {
	b := w.bots[i]
	wallTime := w.start.Add(now)
	w.timekeeper.begin(now, w.wakes[i], b.fighting)
	if b.err == nil {
		b.err = b.client.Update(wallTime)
	}
	if b.err != nil {
		return never
	}
	// Read before the frame, whose keys and shots would make the client ask to wake sooner.
	nextSample := b.client.Wake().Sub(w.start)
	if now >= w.nextFrames[i] {
		w.nextFrames[i] = now + frameTime
		if b.client.Playing() {
			b.frame(wallTime)
		}
	}
	if len(w.bots) > maxFullRateBots {
		return nextSample
	}
	return min(b.client.Wake().Sub(w.start), w.nextFrames[i])
}
