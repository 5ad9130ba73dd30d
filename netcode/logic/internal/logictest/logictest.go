// Package logictest plays a game type in virtual time, and lets a test reach into its match.
package logictest

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// A Game is a server with one match. It fails its test on any error.
type Game struct {
	*nettest.Net
	// Results has one for each match that has ended.
	Results []logic.Result

	t       *testing.T
	pending func(*logic.Match)
}

// Start starts a server that plays a game type.
func Start(t *testing.T, gameType logic.GameType, c server.Config) *Game {
	t.Helper()
	g := &Game{t: t}
	c.GameTypes = []logic.GameType{g.wrap(gameType)}
	c.OnResult = func(r logic.Result) { g.Results = append(g.Results, r) }
	net, err := nettest.New(c)
	if err != nil {
		t.Fatal(err)
	}
	g.Net = net
	return g
}

// wrap returns a game type whose Tick also runs the function that is pending.
func (g *Game) wrap(inner logic.GameType) logic.GameType {
	outer := inner
	outer.Name += "-under-test"
	outer.New = func() logic.Hooks {
		hooks := inner.New()
		tick := hooks.Tick
		hooks.Tick = func(m *logic.Match) {
			tick(m)
			if pending := g.pending; pending != nil {
				g.pending = nil
				pending(m)
			}
		}
		return hooks
	}
	return outer
}

// settle is long enough for a change to reach every client's picture.
const settle = 250 * time.Millisecond

// Do calls f in the next tick, and then lets the clients catch up.
func (g *Game) Do(f func(*logic.Match) error) {
	g.t.Helper()
	var err error
	g.pending = func(m *logic.Match) { err = f(m) }
	g.Run(settle)
	if err != nil || g.pending != nil {
		g.t.Fatalf("the action was not done: %v", err)
	}
}

// Add adds a player to a team, and waits until they have a picture.
func (g *Game) Add(team int) *nettest.Player {
	g.t.Helper()
	p, err := g.Join(client.Options{Team: team, Link: simnet.Link{RTT: 50 * time.Millisecond}})
	if err != nil || !g.RunUntil(5*time.Second, p.Playing) {
		g.t.Fatalf("a player could not join team %d: %v", team, err)
	}
	g.Run(settle)
	return p
}

// Put teleports a player.
func (g *Game) Put(p *nettest.Player, pos world.Vec3) {
	g.t.Helper()
	g.Do(func(m *logic.Match) error { return m.Teleport(p.ID(), world.Spawn{Pos: pos}) })
}

// Hurt has one player hurt another.
func (g *Game) Hurt(victim, attacker *nettest.Player, amount int) {
	g.t.Helper()
	g.Do(func(m *logic.Match) error {
		return m.Hurt(logic.Damage{Victim: victim.ID(), Attacker: attacker.ID(), Amount: amount})
	})
}

// Score returns a player's score, as their own client has it.
func Score(p *nettest.Player) int {
	for _, other := range p.Players() {
		if other.ID == p.ID() {
			return other.Score
		}
	}
	return 0
}

// Equal fails a test unless got is want.
func Equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}
