//go:build !poll_opt

package transport

import (
	"sync/atomic"
	"time"
)

// Waking for a datagram costs more than reading it. So while more than busyCount arrive in each busySpan, nothing
// waits on the socket. It is read by each goroutine that is about to need what has come, on that goroutine's core,
// and by the goroutine of serve only if none of those has done so lately. The kernel notes when each datagram
// arrived, so the wait changes no measurement.
const (
	busyCount = 16
	busySpan  = 40 * time.Millisecond

	// The socket is left unread for maxUnread, or for as little as minUnread if its buffer would fill.
	minUnread = time.Millisecond
	maxUnread = 6 * time.Millisecond
	// A poll starts no batch after maxPollTime, so that a flood cannot keep its caller from a tick.
	maxPollTime = time.Millisecond
	// bufferPerDatagram is about how much of a socket's buffer a small datagram takes.
	bufferPerDatagram = 1024
)

// polling is the state of a socket that several goroutines read. Its times count from epoch.
type polling struct {
	epoch time.Time
	// capacity is how many datagrams the socket's buffer holds.
	capacity int
	// overdue fires when the socket has been left unread for too long.
	overdue *time.Timer

	// polledAt is when the latest poll that has finished began.
	polledAt atomic.Int64
	// spanCount is how many datagrams have been read since spanStart, which belongs to the goroutine of serve.
	spanCount atomic.Int64
	spanStart time.Time
}

// catchUp reads the datagrams that arrived before a time, unless that has been done. It also reads a socket that is
// overdue, since callers who are far behind leave the goroutine of serve few turns.
func (s *udpSocket) catchUp(receive Receiver, upTo time.Time) {
	polledAt := s.epoch.Add(time.Duration(s.polledAt.Load()))
	if polledAt.Before(upTo) || time.Since(polledAt) > maxUnread {
		s.poll(receive)
	}
}

// poll reads the datagrams that are waiting, and sets when serve is to do so next.
func (s *udpSocket) poll(receive Receiver) {
	began := time.Since(s.epoch)
	count := s.drain(receive)
	more := count == receiveBatchSize
	for more && time.Since(s.epoch)-began < maxPollTime {
		n := s.drain(receive)
		count += n
		more = n == receiveBatchSize
	}
	elapsed := began - time.Duration(s.polledAt.Swap(int64(began)))
	if more {
		s.overdue.Reset(0)
	} else {
		s.overdue.Reset(timeUnread(count, elapsed, s.capacity))
	}
}

// timeUnread returns how long to leave a socket to which some datagrams have come in some time. At that rate,
// its buffer gets half full at most.
func timeUnread(count int, elapsed time.Duration, capacity int) time.Duration {
	if count < receiveBatchSize {
		return maxUnread // too few to show a rate
	}
	untilHalfFull := min(elapsed, time.Second) * time.Duration(capacity/2) / time.Duration(count)
	return min(max(untilHalfFull, minUnread), maxUnread)
}

// pollWhileBusy polls the socket whenever nobody else has, for as long as each span is a busy one. Meanwhile the
// socket is out of the poller, which the kernel would otherwise have to tell of each datagram, in or out.
func (s *udpSocket) pollWhileBusy(receive Receiver) error {
	if time.Since(s.spanStart) < busySpan || !s.endSpan() {
		return nil
	}
	if err := s.poller.Delete(s.fd); err != nil {
		return err
	}
	for !s.closed.Load() && (time.Since(s.spanStart) < busySpan || s.endSpan()) {
		s.poll(receive)
		<-s.overdue.C
	}
	return s.watch()
}

// endSpan reports whether the time since spanStart was busy. That may be many spans long.
func (s *udpSocket) endSpan() (busy bool) {
	spans := int64(time.Since(s.spanStart) / busySpan)
	s.spanStart = time.Now()
	return s.spanCount.Swap(0) > busyCount*spans
}
