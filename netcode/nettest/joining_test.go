package nettest

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

func wantError(t *testing.T, err, kind error, text string) {
	t.Helper()
	if !errors.Is(err, kind) || !strings.Contains(err.Error(), text) {
		t.Errorf("got %v, want %q with %q", err, kind, text)
	}
}

func TestALargeMapAndTheRulesComeThroughABadLink(t *testing.T) {
	l, r := field().Map.Level(), rand.New(rand.NewPCG(1, 1))
	for range 30_000 {
		at := world.Vec3{X: 1000 * r.Float64(), Y: -5, Z: 1000 * r.Float64()}
		l.Triangles = append(l.Triangles, world.Triangle{A: at, B: at.Add(world.Vec3{X: 1}), C: at.Add(world.Vec3{Z: 1})})
	}
	c := server.Config{Map: must(world.NewMap(l)), TickRate: 50, Rules: world.Rules{Health: 7}}
	n := must(New(c))
	p := enter(t, n, client.Options{Link: simnet.Link{RTT: 200 * ms, Jitter: 40 * ms, Loss: 0.1, Reorder: 0.1}})
	if g := p.Game(); !reflect.DeepEqual(g.Map().Level(), c.Map.Level()) || g.TickRate() != 50 || p.Self().Health != 7 {
		t.Errorf("the client has %d triangles, %d ticks a second and %d health", g.Map().NumTriangles(), g.TickRate(), p.Self().Health)
	}
	if took := n.Now().Sub(epoch); took > 10*time.Second {
		t.Errorf("%d bytes took %v", p.Stats().BytesReceived, took)
	}
	if second := enter(t, n, client.Options{}); second.Stats().BytesReceived > 10_000 {
		t.Errorf("a client with the map in its cache received %d bytes", second.Stats().BytesReceived)
	}
}

func TestAFullMatchIsSentInPieces(t *testing.T) {
	n := must(New(server.Config{MaxPlayers: 128}))
	for range 127 {
		must(n.Join(client.Options{Name: strings.Repeat("é", 32)})).FrameTime = time.Second
	}
	n.Run(time.Second)
	p := enter(t, n, client.Options{Link: simnet.Link{RTT: 50 * ms, Loss: 0.05}})
	n.Run(time.Second)
	if len(p.Picture()) != 127 || len(eventsOf[client.Joined](p)) != 128 || p.Players()[127].Name != "player 128" {
		t.Errorf("the last player sees %d others", len(p.Picture()))
	}
}

func TestRefusals(t *testing.T) {
	n := must(New(server.Config{MaxPlayers: 2}))
	first := enter(t, n, client.Options{ServerKey: n.Server().PublicKey()})
	second := enter(t, n, client.Options{})
	full, misled := must(n.Join(client.Options{})), must(n.Join(client.Options{ServerKey: make([]byte, 32)}))
	cutOff := must(n.Join(client.Options{Link: simnet.Link{Loss: 1}}))
	n.Run(6 * time.Second)
	wantError(t, full.Err, client.ErrRefused, "the server is full (2 players)")
	wantError(t, misled.Err, client.ErrRefused, "not the expected")
	wantError(t, cutOff.Err, client.ErrUnreachable, "in 5s")

	_ = second.Close()
	if third := enter(t, n, client.Options{}); third.ID() != second.ID() || len(eventsOf[client.Left](first)) != 1 {
		t.Errorf("the next player is %d, after %d left", third.ID(), second.ID())
	}
	for name, want := range map[string]string{"a\nb": "U+000A", "\x1b[2J": "U+001B", "\u202e": "U+202E", "\xff": "UTF-8", strings.Repeat("a", 65): "limit is 64"} {
		if _, err := n.Join(client.Options{Name: name}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the name %q gave %v", name, err)
		}
	}
}

func TestSilenceTimesOutOnBothSides(t *testing.T) {
	n := must(New(server.Config{Timeout: 2 * time.Second}))
	p := enter(t, n, client.Options{Timeout: 3 * time.Second, Reconnect: -1})
	_ = p.SetLink(simnet.Link{Loss: 1})
	n.Run(1900 * ms)
	if metric(t, n, "players") != 1 || p.Err != nil {
		t.Errorf("dropped early: %v", p.Err)
	}
	n.Run(1200 * ms)
	if metric(t, n, "players") != 0 {
		t.Error("the server still has the player")
	}
	wantError(t, p.Err, client.ErrDisconnected, "silent for 3s")
}

func TestTheNextMatchStartsWithTheSamePlayers(t *testing.T) {
	c := field()
	c.Rules.ScoreLimit = 2
	n := must(New(c))
	loser, winner := enter(t, n, client.Options{Name: "loser"}), enter(t, n, client.Options{Name: "winner"})
	winner.OnFrame = func(time.Time) {
		if aimAtHead(winner) {
			_, _ = winner.Fire()
		}
	}
	var ended []client.MatchEnded
	n.RunUntil(time.Minute, func() bool { ended = eventsOf[client.MatchEnded](loser); return ended != nil })
	winner.OnFrame = nil
	n.Run(time.Second)
	want := []client.MatchEnded{{
		Scores: []client.Player{{ID: 2, Name: "winner", Kills: 2, Score: 2}, {ID: 1, Name: "loser", Deaths: 2}},
		Winner: 2,
		Reason: "the score limit was reached",
	}}
	if fmt.Sprint(ended) != fmt.Sprint(want) {
		t.Errorf("got %+v", ended)
	}
	next := loser.Players()
	carriedOver := func(p client.Player) bool { return !p.Alive || p.Kills+p.Deaths+p.Score != 0 }
	if len(next) != 2 || slices.ContainsFunc(next, carriedOver) {
		t.Errorf("the next match has %+v", next)
	}
}

// A game may load its assets between joining and its first frame.
func TestASlowStartDoesNotFreezeThePlayer(t *testing.T) {
	for _, pause := range []time.Duration{time.Second, 4 * time.Second, 9 * time.Second} {
		n := must(New(field()))
		p := enter(t, n, client.Options{Link: simnet.Link{RTT: 40 * ms}})
		_ = p.SetLink(simnet.Link{Loss: 1})
		n.Run(pause)
		_ = p.SetLink(simnet.Link{RTT: 40 * ms})
		n.Run(500 * ms)
		p.Press(world.Right)
		n.Run(10 * time.Second)
		if p.Self().Pos.X < 59 || p.Self().Pos.X > 61 {
			t.Errorf("after a pause of %v, ten seconds of running led to %v", pause, p.Self().Pos)
		}
	}
}

// A rawClient has shaken hands with a net's server, and sends whatever it likes.
type rawClient struct {
	*conn.Conn
	socket *socket
	// sent has every packet so far.
	sent [][]byte
}

func (c *rawClient) send(packet []byte) {
	c.sent = append(c.sent, bytes.Clone(packet))
	c.socket.Send(packet)
}

func dialRaw(n *Net) *rawClient {
	c, d := &rawClient{socket: n.open(new(Player), conn.UDP)}, must(conn.NewDialer(n.random, nil))
	for c.Conn == nil {
		d.Flush(n.now, c.send)
		packet, _, _ := c.socket.Receive()
		c.Conn = must(d.Receive(n.now, packet))
	}
	return c
}

func (c *rawClient) say(datagram []byte, messages ...wire.Message) {
	for _, m := range messages {
		c.Send(new(wire.Encoder).Message(m))
	}
	c.Flush(c.socket.net.now, datagram, c.send)
}

func (c *rawClient) closedFor() string {
	for packet, _, ok := c.socket.Receive(); ok; packet, _, ok = c.socket.Receive() {
		if got, _ := c.Open(c.socket.net.now, packet); got.Closed {
			return got.Reason.Text
		}
	}
	return ""
}

func TestAClientThatBreaksTheProtocolIsTold(t *testing.T) {
	n := must(New(server.Config{}))
	for want, messages := range map[string][]wire.Message{
		"control character U+000A": {&wire.Join{Name: "a\nlevel=ERROR"}},
		"out of turn":              {&wire.Ready{}},
		"it is out of turn":        {&wire.Join{}, &wire.MapRequest{}, &wire.MapRequest{}},
		"protocol: malformed":      {&wire.Join{}, &wire.Ready{}, &wire.Kill{Blow: wire.Blow{Attacker: 1}, Victim: 1}},
		"protocol: oversized":      {&wire.Join{Name: strings.Repeat("a", 5000)}},
		"took too long to join":    nil,
	} {
		c := dialRaw(n)
		for range 22 {
			c.say(nil, messages...)
			messages = nil
			n.Run(500 * ms)
		}
		if got := c.closedFor(); !strings.Contains(got, want) || metric(t, n, "players") != 0 {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// The same play ends in the same world, with and without a hail of bad packets.
func TestBadPacketsAreCountedAndTouchNobody(t *testing.T) {
	play := func(hail bool) *Net {
		n := must(New(field()))
		p := enter(t, n, client.Options{})
		p.OnFrame = func(now time.Time) { strafe(p, now) }
		c, r := dialRaw(n), rand.New(rand.NewPCG(1, 1))
		c.say(nil, &wire.Join{}, &wire.Ready{})
		for i := range 3000 {
			n.Run(ms)
			if !hail {
				continue
			}
			packet := bytes.Clone(c.sent[i%3]) // its hello, its init and a sealed one
			switch i / 3 % 5 {
			case 1:
				packet[r.IntN(len(packet))] ^= 1
			case 2:
				packet = packet[:r.IntN(len(packet))]
			case 3:
				packet = append(packet, make([]byte, conn.MaxPacket)...)
			case 4:
				c.say(packet[:r.IntN(len(packet))+1])
				wild := func() world.Tick { return world.Tick(r.Uint32() >> r.IntN(32)) }
				first := 1 + wild()/4 // so never the tick that is due
				c.say(new(wire.Encoder).Input(&wire.Input{
					First: first, End: first + 1 + wild()%1000, Shots: []wire.Trigger{{Tick: first, View: wire.View{From: wild()}}},
					Claim: wire.Claim{SnapshotAck: wild(), Recoveries: uint8(wild())},
				}))
			}
			c.socket.Send(packet)
		}
		if p.Err != nil || p.Stats().Corrections != 0 {
			t.Errorf("the honest client has %v, %+v", p.Err, p.Stats())
		}
		return n
	}
	quiet, loud := play(false), play(true)
	if quiet.Hash() != loud.Hash() {
		t.Error("bad packets changed the world")
	}
	for _, reason := range []string{"malformed", "oversized", "version", "cookie", "forged", "replayed", "unknown_connection"} {
		name := fmt.Sprintf("packets_dropped_total{reason=%q}", reason)
		if metric(t, quiet, name) != 0 || metric(t, loud, name) == 0 {
			t.Errorf("%s is %v without them and %v with", name, metric(t, quiet, name), metric(t, loud, name))
		}
	}
}
