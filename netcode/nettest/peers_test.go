package nettest

import (
	"errors"
	"math"
	"net/netip"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/direct"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

var (
	optedIn  = client.Options{Sync: client.SyncClientMoved, DirectLinks: true, Link: simnet.Link{RTT: 80 * ms}}
	nearLink = simnet.Link{RTT: 20 * ms}
	cutLink  = simnet.Link{Loss: 1}
)

func withDirectLinks() server.Config {
	c := field()
	c.Sync = server.SyncClientMoved
	c.DirectLinks = true
	return c
}

// A couple is a player who runs from side to side, and one who watches and shoots into the air.
type couple struct {
	*Net
	runner, watcher *Player
	// sentTo counts the runner's direct packets by their size.
	sentTo map[int]int

	errorSum, frames float64
	// fastest is the highest speed at which the watcher has drawn the runner.
	fastest         float64
	fired, verdicts int
}

const (
	coupleSpeed = 4.0
	probeBytes  = 29
	moveBytes   = 47
)

func newCouple(t *testing.T, c server.Config, runner, watcher client.Options) *couple {
	t.Helper()
	n := must(New(c))
	k := &couple{Net: n, sentTo: map[int]int{}}
	k.runner = must(n.Join(runner))
	k.runner.udp.tapPeers = func(_ netip.AddrPort, packet []byte) { k.sentTo[len(packet)]++ }
	k.watcher = enter(t, n, watcher)
	n.Run(500 * ms)

	start := n.Now()
	xAt := func(now time.Time) float64 { return coupleSpeed / 3 * math.Sin(3*now.Sub(start).Seconds()) }
	k.runner.OnFrame = func(now time.Time) {
		feet := k.runner.Self().Pos
		feet.X = xAt(now)
		k.runner.Move(feet, 0)
	}
	lastX := 0.0
	k.watcher.Look(0, 1)
	k.watcher.OnFrame = func(now time.Time) {
		for _, e := range k.watcher.Picture() {
			k.errorSum += math.Abs(e.Pos.X - xAt(now))
			k.frames++
			k.fastest = max(k.fastest, math.Abs(e.Pos.X-lastX)/k.watcher.FrameTime.Seconds())
			lastX = e.Pos.X
		}
		k.verdicts += len(eventsOf[client.Verdict](k.watcher))
	}
	return k
}

func (k *couple) link(l simnet.Link) { must(0, k.Link(k.runner, k.watcher, l)) }

func (k *couple) links() int { return k.runner.Stats().DirectLinks + k.watcher.Stats().DirectLinks }

func (k *couple) wantLinksWithin(t *testing.T, limit time.Duration, want int) {
	t.Helper()
	if !k.RunUntil(limit, func() bool { return k.links() == want }) {
		t.Fatalf("after %v, %d ends of the link are up; want %d", limit, k.links(), want)
	}
}

// meanError returns how far from their true place the runner is drawn, over some seconds.
func (k *couple) meanError() float64 {
	k.Run(time.Second)
	k.errorSum = 0
	k.frames = 0
	k.Run(4 * time.Second)
	return k.errorSum / k.frames
}

func (k *couple) fire() {
	if _, err := k.watcher.Fire(); err == nil {
		k.fired++
	}
}

func TestADirectLinkDrawsAPeerNearerToWhereTheyAre(t *testing.T) {
	for name, change := range map[string]func(*server.Config){
		"by default":           func(*server.Config) {},
		"with dead reckoning":  func(c *server.Config) { c.DeadReckoning, c.ReckonThreshold = server.ReckonFirst, 0.3 },
		"in mode fixed-t":      func(c *server.Config) { c.Mode = hitreg.ModeFixedT },
		"at 10 snapshots in 1": func(c *server.Config) { c.SnapshotRate = 10 },
		"at 128 ticks":         func(c *server.Config) { c.TickRate = 128 },
	} {
		c := withDirectLinks()
		change(&c)
		k := newCouple(t, c, optedIn, optedIn)
		byRelay := k.meanError()
		k.link(nearLink)
		k.wantLinksWithin(t, 10*time.Second, 2)
		if byLink := k.meanError(); byLink > 0.8*byRelay || k.links() != 2 {
			t.Errorf("%s, the error is %.3f m with %d ends up, and %.3f m by relay", name, byLink, k.links(), byRelay)
		}
	}
}

func TestACutLinkGivesWayToTheRelayAndComesBack(t *testing.T) {
	for _, oneWay := range []bool{false, true} {
		k := newCouple(t, withDirectLinks(), optedIn, optedIn)
		byRelay := k.meanError()
		k.fastest = 0
		k.Run(4 * time.Second)
		fastestByRelay := k.fastest
		k.link(nearLink)
		k.wantLinksWithin(t, 10*time.Second, 2)
		for cut := range 8 {
			k.Run(time.Second + time.Duration(cut)*130*ms)
			k.fire()
			if oneWay {
				k.watcher.pipeFrom(k.runner).Link = cutLink
			} else {
				k.link(cutLink)
			}
			k.wantLinksWithin(t, 600*ms, 0)
			k.fire()
			if got := k.meanError(); got > 1.2*byRelay {
				t.Errorf("after a cut, the error is %.3f m; by relay it was %.3f", got, byRelay)
			}
			k.link(nearLink)
			k.wantLinksWithin(t, 1200*ms, 2)
		}
		if k.fastest > 1.1*fastestByRelay {
			t.Errorf("the runner was drawn at %.1f m/s, and by relay alone at %.1f", k.fastest, fastestByRelay)
		}
		if k.fired != 16 || k.verdicts != k.fired {
			t.Errorf("%d shots got %d verdicts", k.fired, k.verdicts)
		}
	}
}

func TestAPeerWhoNeverAnswersGetsAFewProbes(t *testing.T) {
	k := newCouple(t, withDirectLinks(), optedIn, optedIn)
	k.fire()
	k.Run(time.Minute)
	if len(k.sentTo) != 1 || k.sentTo[probeBytes] != 10 || k.verdicts != 1 {
		t.Errorf("the packets by size are %v, and there are %d verdicts", k.sentTo, k.verdicts)
	}
}

func TestNobodyLearnsAnAddressUnlessAllThreeOptIn(t *testing.T) {
	optedOut := optedIn
	optedOut.DirectLinks = false
	off := withDirectLinks()
	off.DirectLinks = false
	for name, c := range map[string]struct {
		server          server.Config
		runner, watcher client.Options
		clamp           hitreg.Clamp
	}{
		"the server":  {off, optedIn, optedIn, hitreg.NotClamped},
		"the watcher": {withDirectLinks(), optedIn, optedOut, hitreg.NotClamped},
		"the runner":  {withDirectLinks(), optedOut, optedIn, hitreg.ClampForecast},
	} {
		k := newCouple(t, c.server, c.runner, c.watcher)
		k.watcher.udp.tapPeers = k.runner.udp.tapPeers
		k.watcher.OnFrame = nil
		k.link(nearLink)
		k.Run(2 * time.Second)
		k.fire()
		k.Run(time.Second)
		// An address that a client did not ask for ends its connection.
		if err := errors.Join(k.runner.Err, k.watcher.Err); err != nil || len(k.sentTo) > 0 {
			t.Errorf("%s has not opted in; the error is %v, and the packets by size are %v", name, err, k.sentTo)
		}
		if verdicts := eventsOf[client.Verdict](k.watcher); len(verdicts) != 1 || verdicts[0].Clamp != c.clamp {
			t.Errorf("%s has not opted in, and the watcher's verdicts are %+v; want the clamp %v", name, verdicts, c.clamp)
		}
	}
}

func TestAPeerWhoseMovesTheServerNeverGetsIsDrawnByRelay(t *testing.T) {
	k := newCouple(t, withDirectLinks(), optedIn, optedIn)
	k.link(nearLink)
	k.wantLinksWithin(t, 5*time.Second, 2)
	k.Run(time.Second)
	k.runner.Cut = CutUDPUp | CutTCP
	k.Run(time.Second)
	stopped := k.watcher.Picture()[0].Pos
	k.Run(time.Second)
	if drawn := k.watcher.Picture()[0].Pos; drawn.Sub(stopped).Len() > 0.01 {
		t.Errorf("the server has the runner standing, and they are drawn from %v to %v", stopped, drawn)
	}
}

func TestAnHonestPeerKeepsItsLinkThroughAnUpset(t *testing.T) {
	for name, upset := range map[string]func(*Player){
		"a rise in ping": func(p *Player) { must(0, p.SetLink(simnet.Link{RTT: 220 * ms})) },
		"long frames": func(p *Player) {
			p.FrameTime = 160 * ms
			p.Punctual = false
		},
	} {
		for phase := range 6 {
			k := newCouple(t, withDirectLinks(), optedIn, optedIn)
			k.link(nearLink)
			k.Run(3*time.Second + time.Duration(phase)*170*ms)
			upset(k.runner)
			k.Run(10 * time.Second)
			if k.links() != 2 {
				t.Errorf("after %s in phase %d, %d ends are up", name, phase, k.links())
			}
		}
	}
}

func TestMovesAreSentAtTheSnapshotRate(t *testing.T) {
	c := withDirectLinks()
	c.SnapshotRate = 25
	k := newCouple(t, c, optedIn, optedIn)
	k.link(nearLink)
	k.Run(3 * time.Second)
	clear(k.sentTo)
	k.Run(4 * time.Second)
	if sent := k.sentTo[moveBytes]; sent < 99 || sent > 101 {
		t.Errorf("%d moves were sent in 4 s", sent)
	}
}

func TestLinksFollowTheirPlayers(t *testing.T) {
	k := newCouple(t, withDirectLinks(), optedIn, optedIn)
	k.runner.OnFrame = nil
	k.link(nearLink)
	for name, change := range map[string]func(){
		"a change of address": k.runner.ChangeAddress,
		"a change of map": func() {
			must(0, k.Server().Set("test", map[string]string{"map": "../../world/mapfile/testdata/rooms.obj"}))
		},
		"a reconnection": func() {
			k.runner.Cut = CutAll
			k.Run(15 * time.Second)
			k.runner.Cut = 0
		},
	} {
		k.wantLinksWithin(t, 5*time.Second, 2)
		change()
		k.Run(4 * time.Second)
		clear(k.sentTo)
		k.Run(time.Second)
		if k.links() != 2 || k.sentTo[moveBytes] < 29 {
			t.Errorf("after %s, %d ends are up, and the packets by size are %v", name, k.links(), k.sentTo)
		}
	}
	_ = k.watcher.Close()
	k.Run(time.Second)
	clear(k.sentTo)
	k.Run(5 * time.Second)
	if len(k.sentTo) > 0 {
		t.Errorf("a peer who has left is sent %v", k.sentTo)
	}
}

func TestALinkDoesNotGiveAwayAHiddenPlayer(t *testing.T) {
	c := withDirectLinks()
	c.RelevanceDistance = 0.1
	k := newCouple(t, c, optedIn, optedIn)
	k.runner.OnFrame = func(time.Time) {
		if feet := k.runner.Self().Pos; feet.X < 20 {
			k.runner.Move(feet.Add(world.Vec3{X: 0.06}), 0)
		}
	}
	k.link(nearLink)
	k.Run(10 * time.Second)
	clear(k.sentTo)
	k.Run(time.Second)
	if len(k.watcher.Picture()) != 0 || k.links() != 2 || k.sentTo[moveBytes] != 0 {
		t.Errorf("%d are drawn, %d ends are up, and the packets by size are %v", len(k.watcher.Picture()), k.links(), k.sentTo)
	}
}

func TestAPlayerHasALimitedNumberOfLinks(t *testing.T) {
	n := must(New(withDirectLinks()))
	for range direct.MaxLinks + 3 {
		p := must(n.Join(optedIn))
		for _, other := range n.Players() {
			if other != p {
				must(0, n.Link(p, other, nearLink))
			}
		}
	}
	n.Run(3 * time.Second)
	full := 0
	for _, p := range n.Players() {
		if links := p.Stats().DirectLinks; links == direct.MaxLinks {
			full++
		} else if links != 1 {
			t.Errorf("a player has %d links", links)
		}
	}
	if full != direct.MaxLinks+1 {
		t.Errorf("%d players have all of their links", full)
	}
}
