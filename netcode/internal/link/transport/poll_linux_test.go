//go:build !poll_opt

package transport

import (
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// loopback returns a port that has not started, and a function that sends it some datagrams.
func loopback(t *testing.T) (*Port, func(count int)) {
	p, err := Listen("127.0.0.1:0", &Quota{Max: 1})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	c, err := net.Dial("udp", p.Addr().String())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return p, func(count int) {
		for range count {
			_, _ = c.Write([]byte("datagram")) // a loss shows in the count
		}
	}
}

func TestCatchingUpKeepsTimesOfArrival(t *testing.T) {
	p, send := loopback(t)
	var count, early atomic.Int64
	var readAt time.Time
	p.receive = func(arrived time.Time, _ conn.Route, _ []byte) {
		count.Add(1)
		if arrived.Before(readAt) {
			early.Add(1)
		}
	}
	// The kernel may take a moment to start stamping datagrams.
	for try := 0; early.Load() != 150; try++ {
		if try == 100 {
			t.Fatalf("of %d datagrams, %d arrived before they were read", count.Load(), early.Load())
		}
		count.Store(0)
		early.Store(0)
		send(150)
		time.Sleep(5 * time.Millisecond)
		readAt = time.Now()
		var readers sync.WaitGroup
		for range 4 {
			readers.Go(func() { p.CatchUp(readAt) })
		}
		readers.Wait()
	}
}

func TestAPortReceivesAsItGoesFromBusyToQuietAndBack(t *testing.T) {
	p, send := loopback(t)
	received := make(chan struct{}, 100)
	p.Start(func(time.Time, conn.Route, []byte) { received <- struct{}{} }, func() { t.Error("the port failed") })
	for _, burst := range []int{100, 100, 100, 1, 0, 0, 1, 100, 100, 100, 1} {
		send(burst)
		for range burst {
			select {
			case <-received:
			case <-time.After(time.Minute):
				t.Fatalf("a burst of %d was not received", burst)
			}
		}
		time.Sleep(busySpan)
	}
}

func TestASocketIsReadBeforeItsBufferFills(t *testing.T) {
	const ms = time.Millisecond
	for _, c := range []struct {
		count, capacity int
		want            time.Duration
	}{{0, 400, maxUnread}, {120, 8000, maxUnread}, {400, 400, 2 * ms}, {400, 0, minUnread}} {
		if got := timeUnread(c.count, 4*ms, c.capacity); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
}
