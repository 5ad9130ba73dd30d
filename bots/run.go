package bots

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/world"
)

const (
	// frameTime is no multiple of a usual tick, so shots fall all over their ticks.
	frameTime = 19 * time.Millisecond
	// steerEvery is how often a run checks on its bots.
	steerEvery = 50 * time.Millisecond
)

// Run plays a swarm against the server at an address, each bot on a socket of its
// own. Ending the context ends the fight early, and still gives a report. It
// returns an error if no bot could join.
func Run(ctx context.Context, address string, o Options) (*Report, error) {
	s, err := newSwarm(o)
	if err != nil {
		return nil, err
	}
	defer func() {
		for _, b := range s.bots {
			_ = b.client.Close() // the run is over, whatever becomes of the socket
		}
	}()
	crews := make([]crew, min(runtime.GOMAXPROCS(0), s.Count))
	for i := range s.Count {
		o, err := s.clientOptions(time.Now())
		if err != nil {
			return nil, err
		}
		c, err := client.Open(ctx, address, o)
		if err != nil {
			return nil, err
		}
		crews[i%len(crews)].add(s.add(c), s.Ramp/time.Duration(s.Count)*time.Duration(i))
	}
	r, err := s.drive(ctx, crews)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	return r, nil
}

func (s *swarm) drive(ctx context.Context, crews []crew) (*Report, error) {
	// Crews share the lock while they work, and this goroutine takes it to look.
	var pause sync.RWMutex
	var working sync.WaitGroup
	stop := make(chan struct{})
	for i := range crews {
		working.Go(func() { crews[i].work(pause.RLocker(), stop) })
	}
	ticker := time.NewTicker(steerEvery)
	defer ticker.Stop()
	for n, over := 0, false; !over; n++ {
		now := <-ticker.C
		var progress *Report
		pause.Lock()
		if over = s.steer(now, ctx.Err() != nil); s.Progress != nil && n%5 == 0 {
			progress = s.report(now, saturated(crews))
		}
		pause.Unlock()
		if progress != nil {
			s.Progress(s.elapsed(now), progress)
		}
	}
	close(stop)
	working.Wait()
	return s.finish(time.Now(), saturated(crews))
}

// Simulate plays a swarm on a virtual net, which it runs until the swarm is done.
// The bots stay in the match, idle. It returns an error if no bot could join.
func Simulate(n *nettest.Net, o Options) (*Report, error) {
	s, err := newSwarm(o)
	if err != nil {
		return nil, err
	}
	var players []*nettest.Player
	defer func() {
		for _, p := range players {
			p.OnFrame = nil
			p.Release(^world.Keys(0))
		}
	}()
	for range s.Count {
		o, err := s.clientOptions(n.Now())
		if err != nil {
			return nil, err
		}
		p, err := n.Join(o)
		if err != nil {
			return nil, err
		}
		p.OnFrame, p.FrameTime, players = s.add(p.Client).frame, frameTime, append(players, p)
	}
	for !s.steer(n.Now(), false) {
		n.Run(steerEvery)
		for i, p := range players {
			s.bots[i].err = cmp.Or(s.bots[i].err, p.Err)
		}
	}
	return s.finish(n.Now(), false)
}
