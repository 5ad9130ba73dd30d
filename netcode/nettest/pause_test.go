package nettest

import (
	"container/heap"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/clock"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/simnet"
)

// A pause is a way in which a program stops for a while.
type pause struct {
	// server is set if it is the server that stops, and not a client.
	server bool
	// clockStops is set if the program's clock stops too, as in a suspended machine.
	clockStops bool
	// stamped is set if a client learns when each waiting packet came, as it does from Linux.
	stamped bool
}

var pauses = []pause{
	{stamped: true}, {}, {clockStops: true, stamped: true}, {clockStops: true}, {server: true}, {server: true, clockStops: true},
}

// begin stops the server or a player from now on.
func (how pause) begin(n *Net, p *Player, length time.Duration) {
	if how.server {
		pausable(n).pause(length, how.clockStops)
		return
	}
	if how.clockStops {
		p.lostTime += length
	}
	if !how.stamped {
		p.notBefore = n.now + length - p.lostTime
	}
	p.nextFrame = n.now + length
	p.wake = p.nextFrame
	heap.Fix(&n.schedule, p.heapIndex)
}

// A pausableServer leaves packets in its socket's buffer while it is stopped.
type pausableServer struct {
	host.Driver
	net     *Net
	until   time.Duration
	waiting []func()
}

func pausable(n *Net) *pausableServer {
	s, ok := n.driver.(*pausableServer)
	if !ok {
		s = &pausableServer{Driver: n.driver, net: n}
		n.driver = s
	}
	return s
}

func (s *pausableServer) pause(length time.Duration, clockStops bool) {
	s.until = s.net.now + length
	s.net.wake = s.until
	if clockStops {
		s.net.serverLostTime += length
	}
}

func (s *pausableServer) Receive(from conn.Route, packet []byte) {
	packet = slices.Clone(packet)
	s.waiting = append(s.waiting, func() { s.Driver.Receive(from, packet) })
	if s.net.now >= s.until {
		s.readSocket()
	}
}

func (s *pausableServer) readSocket() {
	for _, receive := range s.waiting {
		receive()
	}
	s.waiting = s.waiting[:0]
}

// Advance wakes the match first after some pauses, and the reader of the socket first after others.
func (s *pausableServer) Advance() time.Duration {
	if s.until/ms%2 == 0 {
		s.readSocket()
	}
	wake := s.Driver.Advance()
	s.readSocket()
	return wake + s.net.serverLostTime
}

// A judgedRun notes what became of the shots that a strafing player fires.
type judgedRun struct {
	firedAt map[uint32]time.Duration
	// lastFault is when the latest shot was fired that was clamped or denied, and fault its verdict.
	lastFault time.Duration
	fault     client.Verdict
	// lastExact is when the latest other shot was.
	lastExact time.Duration
	others    []client.Event
}

func watchShots(n *Net, p *Player) *judgedRun {
	run := &judgedRun{firedAt: map[uint32]time.Duration{}}
	p.OnFrame = func(now time.Time) {
		strafe(p, now)
		p.Look(float64(n.now)/float64(time.Second), 1)
		if shot, err := p.Fire(); err == nil {
			run.firedAt[shot.Number] = n.now
		}
		for event := range p.Events() {
			switch e := event.(type) {
			case client.Verdict:
				run.note(e)
			case client.Reconnecting:
				run.others = append(run.others, e)
			}
		}
	}
	return run
}

func (r *judgedRun) note(v client.Verdict) {
	at := r.firedAt[v.Shot]
	delete(r.firedAt, v.Shot)
	if v.Clamp == hitreg.NotClamped && v.Result != hitreg.Denied {
		r.lastExact = at
	} else {
		r.lastFault = at
		r.fault = v
	}
}

func TestShotsAreExactWithinASecondOfAnyPause(t *testing.T) {
	for _, setting := range []struct {
		mode hitreg.Mode
		link simnet.Link
	}{
		{hitreg.ModeRewind, simnet.Link{}},
		{hitreg.ModeRewind, simnet.Link{RTT: 250 * ms, Jitter: 20 * ms, Loss: 0.01}},
		{hitreg.ModeFixedT, simnet.Link{RTT: 40 * ms, Jitter: 4 * ms}},
	} {
		for _, how := range pauses {
			t.Run(fmt.Sprintf("%v at %v %+v", setting.mode, setting.link.RTT, how), func(t *testing.T) {
				t.Parallel()
				c := armed()
				c.Mode = setting.mode
				c.Record = t.TempDir()
				n := must(New(c))
				p := enter(t, n, client.Options{Link: setting.link})
				run := watchShots(n, p)
				n.Run(5 * time.Second)
				for _, length := range []time.Duration{6000 * ms, 60 * ms, 151 * ms, 280 * ms, 400 * ms, 901 * ms, 2000 * ms, 9001 * ms, 8000 * ms} {
					how.begin(n, p, length)
					end := n.now + length
					n.Run(length + 6*time.Second)
					if run.lastFault > end+time.Second || run.lastExact < n.now-time.Second {
						t.Errorf("%v after a pause of %v, a shot got %+v", run.lastFault-end, length, run.fault)
					}
				}
				floods := metric(t, n, `packets_dropped_total{reason="flood"}`)
				if how.server && how.clockStops {
					floods = 0 // by its own clock, all those packets did come at once
				}
				if floods > 0 || run.others != nil || len(run.firedAt) > 6 || (p.Stats().Ping-setting.link.RTT).Abs() > 20*ms {
					t.Errorf("%v packets were taken for a flood, and %d shots have no verdict; %v, %+v", floods, len(run.firedAt), run.others, p.Stats())
				}
				must(0, n.Server().Close())
				if _, err := must(replay.Open(must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0])).Verify(); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func TestAPauseSoonAfterARecoveryClampsShotsOnlyUntilTheNextIsAllowed(t *testing.T) {
	for _, apart := range []time.Duration{1000 * ms, 1500 * ms, 2000 * ms, 3000 * ms} {
		n := must(New(armed()))
		p := enter(t, n, client.Options{Link: simnet.Link{RTT: 120 * ms, Jitter: 20 * ms}})
		run := watchShots(n, p)
		n.Run(5 * time.Second)
		const length = 400 * ms
		stop := pause{server: true, clockStops: true}
		stop.begin(n, p, length)
		n.Run(length + apart)
		stop.begin(n, p, length)
		end := n.now + length
		n.Run(length + 6*time.Second)
		if run.lastFault > end+clock.RecoveryGap || run.lastExact < n.now-time.Second {
			t.Errorf("%v after the second of two pauses %v apart, a shot got %+v", run.lastFault-end, apart, run.fault)
		}
	}
}

func TestALongStallIsSkippedAndAShortOneIsRun(t *testing.T) {
	n := must(New(armed()))
	p := enter(t, n, client.Options{Link: simnet.Link{RTT: 100 * ms}})
	n.Run(2 * time.Second)
	for length, want := range map[time.Duration]float64{400 * ms: 0, 8 * time.Second: 480} {
		got := grows(t, n, func() {
			pause{server: true}.begin(n, p, length)
			n.Run(length + 200*ms)
		}, "ticks_skipped_total")
		if ping := n.Server().Players()[0].Ping; math.Abs(got[0]-want) > 2 || want > 0 && (ping-100*ms).Abs() > 20*ms {
			t.Errorf("after %v, %v ticks were skipped, and the ping is %v", length, got, ping)
		}
		n.Run(5 * time.Second)
	}
}

func TestAHitchEachSecondDoesNotDeepenTheQueue(t *testing.T) {
	queueWith := func(rtt, hitch time.Duration) time.Duration {
		n := must(New(armed()))
		p := enter(t, n, client.Options{Link: simnet.Link{RTT: rtt, Jitter: rtt / 20}})
		watchShots(n, p)
		for range 30 {
			pause{stamped: true}.begin(n, p, hitch)
			n.Run(1003 * ms)
		}
		return p.Stats().Queue
	}
	for _, rtt := range []time.Duration{0, 40 * ms, 200 * ms} {
		if steady, hitching := queueWith(rtt, 0), queueWith(rtt, 100*ms); hitching > steady+8*ms {
			t.Errorf("at %v the queue is %v with hitches, and %v without", rtt, hitching, steady)
		}
	}
}
