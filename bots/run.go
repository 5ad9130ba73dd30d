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
	// pollEvery is how often a run checks whether to move to its next phase.
	pollEvery = 50 * time.Millisecond
	// pollsPerProgress is the number of polls from one call of [Options.Progress] to the next.
	pollsPerProgress = 5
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
	workers := make([]worker, min(runtime.GOMAXPROCS(0), s.Count))
	for i := range s.Count {
		options, err := s.nextClientOptions(time.Now())
		if err != nil {
			return nil, err
		}
		c, err := client.Open(ctx, address, options)
		if err != nil {
			return nil, err
		}
		delay := s.Ramp / time.Duration(s.Count) * time.Duration(i)
		workers[i%len(workers)].add(s.addBot(c), delay)
	}
	r, err := s.runWorkers(ctx, workers)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", address, err)
	}
	return r, nil
}

// runWorkers starts the workers, and takes the swarm through its phases in real time.
func (s *swarm) runWorkers(ctx context.Context, workers []worker) (*Report, error) {
	// pause guards all bots and workers. Each worker holds it for reading while it runs its own bots,
	// and this goroutine holds it for writing to stop them all.
	var pause sync.RWMutex
	var running sync.WaitGroup
	stop := make(chan struct{})
	for i := range workers {
		running.Go(func() { workers[i].run(pause.RLocker(), stop) })
	}
	ticker := time.NewTicker(pollEvery)
	defer ticker.Stop()
	over := false
	for poll := 0; !over; poll++ {
		now := <-ticker.C
		var progress *Report
		pause.Lock()
		over = s.advancePhase(now, ctx.Err() != nil)
		if s.Progress != nil && poll%pollsPerProgress == 0 {
			progress = s.report(now, timekeepingOf(workers))
		}
		pause.Unlock()
		if progress != nil {
			s.Progress(s.elapsed(now), progress)
		}
	}
	close(stop)
	running.Wait()
	return s.finalReport(time.Now(), timekeepingOf(workers))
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
		options, err := s.nextClientOptions(n.Now())
		if err != nil {
			return nil, err
		}
		p, err := n.Join(options)
		if err != nil {
			return nil, err
		}
		if err := s.linkPeers(n, p, players); err != nil {
			return nil, err
		}
		b := s.addBot(p.Client)
		p.OnFrame = b.frame
		p.FrameTime = frameTime
		players = append(players, p)
	}
	for {
		over := s.advancePhase(n.Now(), false)
		if over {
			return s.finalReport(n.Now(), timekeeping{})
		}
		n.Run(pollEvery)
		for i, p := range players {
			s.bots[i].err = cmp.Or(s.bots[i].err, p.Err)
		}
	}
}

// linkPeers joins a new bot to the others by [Options.PeerLink], if they have direct links.
func (s *swarm) linkPeers(n *nettest.Net, p *nettest.Player, others []*nettest.Player) error {
	if !s.DirectLinks {
		return nil
	}
	for _, other := range others {
		if err := n.Link(p, other, s.PeerLink); err != nil {
			return err
		}
	}
	return nil
}
