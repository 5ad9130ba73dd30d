package nettest

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/netcode/token"
	"github.com/hindsight/hindsight/world"
)

// A narrowPath is a limit on UDP payloads in each direction, with or without TCP.
type narrowPath struct {
	up, down int
	cut      Cut
}

func (path narrowPath) apply(p *Player) {
	p.MaxUDPUp = path.up
	p.MaxUDPDown = path.down
	p.Cut = path.cut
}

var narrowPaths = []narrowPath{
	{up: 1000, down: 1000},
	{up: 548, down: 548, cut: CutTCP},
	{up: 548, cut: CutTCP},
	{down: 548},
	{up: 1024, down: 1024, cut: CutTCP},
	{up: 700, down: 1199, cut: CutTCP},
}

// checkPacketSize checks that the server sends to its last player over UDP, in packets of nearly the path's size.
func checkPacketSize(t *testing.T, n *Net, limit int) {
	t.Helper()
	if limit == 0 {
		limit = conn.MaxPacket
	}
	players := n.Server().Players()
	p := players[len(players)-1]
	if p.Transport != "udp" || p.PacketSize > limit || p.PacketSize < limit-16 {
		t.Errorf("with a limit of %d, the server sends %d bytes over %s", limit, p.PacketSize, p.Transport)
	}
}

func TestANarrowPathJoinsAndPlaysOverUDP(t *testing.T) {
	c := armed()
	c.Map = mapOfSize(100_000)
	for _, path := range narrowPaths {
		for _, link := range []simnet.Link{{}, mobile} {
			t.Run(fmt.Sprint(path, link.RTT), func(t *testing.T) {
				n := must(New(c))
				p := must(n.Join(client.Options{Link: link}))
				path.apply(p)
				if !n.RunUntil(4*time.Second, p.Playing) {
					t.Fatalf("the client did not get in: %v", p.Err)
				}
				g := arm(n, p)
				n.Run(12 * time.Second)
				g.finish(t, n)
				checkPacketSize(t, n, path.down)
			})
		}
	}
}

func TestTheLongestJoinAndRefusalFitTheNarrowestPath(t *testing.T) {
	c := field()
	c.TokenKey = make([]byte, 32)
	n := must(New(c))
	name := strings.Repeat("a", 64)
	pass := token.Token{Player: name, Match: name, Expires: n.Now().Add(time.Minute), ServerKey: n.Server().PublicKey()}
	p := must(n.Join(client.Options{Name: name, Match: name, Token: must(pass.Sign(c.TokenKey))}))
	narrowPath{up: 548, down: 548, cut: CutTCP}.apply(p)
	if !n.RunUntil(2*time.Second, p.Playing) {
		t.Fatalf("the client did not get in: %v", p.Err)
	}
	if err := n.Server().Match(name).Kick("test", p.ID(), strings.Repeat("é", 1000)); err != nil {
		t.Fatal(err)
	}
	n.Run(100 * ms)
	wantError(t, p.Err, client.ErrDisconnected, "kicked: éé")
}

// crowd returns a net with 127 players, who run in circles so that snapshots are large.
func crowd() *Net {
	c := armed()
	c.MaxPlayers = 128
	n := must(New(c))
	r := rand.New(rand.NewPCG(1, 1))
	for range 127 {
		p := must(n.Join(client.Options{}))
		p.FrameTime = 100 * ms
		p.Punctual = false
		p.OnFrame = func(time.Time) {
			p.Press(world.Forward | world.Jump)
			p.Look(6*r.Float64(), 3*r.Float64()-1.5)
		}
	}
	n.Run(time.Second)
	return n
}

func TestAFullMatchGoesOnWhenThePathNarrowsAndWidens(t *testing.T) {
	n := crowd()
	g := arm(n, enter(t, n, client.Options{Link: simnet.Link{RTT: 60 * ms, Jitter: 10 * ms}}))
	n.Run(time.Second)
	for i, limit := range []int{800, 548, 0} {
		narrowPath{up: limit, down: limit, cut: CutTCP}.apply(g.Player)
		if i > 0 {
			g.ChangeAddress()
		}
		n.Run(time.Second)

		// From a second after the change, the picture keeps up, and shots are judged as they were claimed.
		clamps := n.Server().Players()[127].Clamps
		received := g.Stats().BytesReceived
		for range 40 {
			before := g.View().From
			n.Run(100 * ms)
			if g.View().From == before || len(g.Picture()) != 127 {
				t.Fatalf("with a limit of %d, the picture stands still, or has only %d players", limit, len(g.Picture()))
			}
		}
		if perSnapshot := (g.Stats().BytesReceived - received) / (4 * 30); perSnapshot < 850 {
			t.Fatalf("a snapshot has only %d bytes", perSnapshot)
		}
		if now := n.Server().Players()[127].Clamps; fmt.Sprint(now) != fmt.Sprint(clamps) {
			t.Errorf("with a limit of %d, the clamps went from %v to %v", limit, clamps, now)
		}
		checkPacketSize(t, n, limit)
	}
	g.finish(t, n)
}

func TestAPathThatNarrowsDuringADownloadAndLaterWidens(t *testing.T) {
	n := must(New(server.Config{Map: mapOfSize(1_000_000)}))
	p := must(n.Join(client.Options{Link: simnet.Link{RTT: 50 * ms, Kbit: 4000}}))
	n.Run(time.Second)
	narrowPath{down: 548, cut: CutTCP}.apply(p)
	if p.Playing() || !n.RunUntil(5*time.Second, p.Playing) {
		t.Fatalf("the client is playing: %v, with the error %v", p.Playing(), p.Err)
	}
	n.Run(5 * time.Second)
	checkPacketSize(t, n, 548)
	p.MaxUDPDown = 0
	n.Run(31 * time.Second)
	checkPacketSize(t, n, 0)
}

func TestInputThatPiledUpInAnOutageCrossesANarrowPath(t *testing.T) {
	n := must(New(armed()))
	g := arm(n, enter(t, n, client.Options{Link: simnet.Link{RTT: 60 * ms}}))
	narrowPath{up: 548, cut: CutAll}.apply(g.Player)
	n.Run(5 * time.Second)
	g.Cut = CutTCP
	n.Run(1500 * ms)
	expired := g.expired
	n.Run(3 * time.Second)
	g.finish(t, n)
	if expired == 0 || g.expired != expired {
		t.Errorf("%d shots expired in the outage, and %d after it", expired, g.expired-expired)
	}
}

func TestLockstepFramesCrossANarrowPath(t *testing.T) {
	for _, path := range narrowPaths {
		n := must(New(server.Config{Sync: server.SyncLockstep}))
		for range 6 {
			p := enter(t, n, client.Options{Sync: client.SyncLockstep, Link: simnet.Link{RTT: 80 * ms, Loss: 0.02}})
			path.apply(p)
			p.FrameTime = 20 * ms
			p.OnFrame = func(time.Time) {
				_ = p.SendLockstepInput(bytes.Repeat([]byte{1}, 150)) // it may be busy
				for range p.LockstepFrames() {
				}
			}
		}
		n.Run(6 * time.Second)

		late := must(n.Join(client.Options{Sync: client.SyncLockstep, Link: simnet.Link{RTT: 80 * ms}}))
		path.apply(late)
		var frames, data int
		var frameTime time.Duration
		late.OnFrame = func(time.Time) {
			for f := range late.LockstepFrames() {
				frames++
				frameTime = f.Duration
				data += len(f.Inputs[0].Data)
			}
		}
		n.Run(9 * time.Second)
		behind := n.now - time.Duration(frames)*frameTime
		if behind > 600*ms || data < 140*frames*8/10 || late.Stats().OnStream {
			t.Errorf("%v: %d frames with %d bytes have come, which is %v behind; %v", path, frames, data, behind, late.Err)
		}
	}
}
