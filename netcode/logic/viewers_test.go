package logic_test

import (
	"errors"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/netcode/token"
	"github.com/hindsight/hindsight/world"
)

var spectate = client.Options{Name: "eve", Spectate: true}

func TestASpectatorHasNoBodyAndFliesFreely(t *testing.T) {
	g := newGame(t, server.Config{MaxPlayers: 2}, logic.Hooks{})
	ada, bob := g.duel()
	crate := g.add("crate", world.Vec3{X: 5})
	eve := g.join(spectate)
	if eve.ID() != 0 || len(ada.Players()) != 2 || eve.Players()[1].Name != "bob" || !sees(eve, bob.ID()) || !sees(eve, crate) {
		t.Errorf("the spectator has the ID %d, and sees %+v", eve.ID(), eve.Players())
	}
	if _, err := eve.Fire(); !errors.Is(err, world.ErrDead) {
		t.Errorf("firing gives %v", err)
	}
	from, _ := eve.Camera()
	eve.Press(world.Right | world.Jump)
	g.Run(2 * time.Minute)
	if to, _ := eve.Camera(); eve.Err != nil || to.X-from.X < 1000 || to.Y-from.Y < 1000 || to.Z != from.Z {
		t.Errorf("the camera flew from %v to %v: %v", from, to, eve.Err)
	}
}

// drawnX returns where a client draws a player, along x.
func drawnX(p *nettest.Player, id world.ID) float64 {
	for _, e := range p.Picture() {
		if e.ID == id {
			return e.Pos.X
		}
	}
	return -1000
}

func TestFollowingShowsThatPlayersPicture(t *testing.T) {
	g := newGame(t, server.Config{}, logic.Hooks{})
	ada := g.joinAt(world.Vec3{}, client.Options{Link: simnet.Link{RTT: 200 * ms}})
	bob := g.joinAt(ahead, client.Options{})
	eve := g.join(spectate)
	check(t, eve.Follow(ada.ID()))
	ada.Press(world.Right)
	bob.Press(world.Right)
	g.do(func(m *logic.Match) { check(t, m.SetHealth(ada.ID(), 42)) })
	g.Run(3 * time.Second)

	// Both run at one speed, so how far the other is drawn to the side does not depend on the moment.
	ownEye, _ := ada.Camera()
	eye, _ := eve.Camera()
	asSeen, asFollowed := drawnX(ada, bob.ID())-ownEye.X, drawnX(eve, bob.ID())-eye.X
	if asSeen > -1 || asFollowed < asSeen-0.15 || asFollowed > asSeen+0.15 {
		t.Errorf("the player draws the other %.2f m to the side, and the spectator %.2f m", asSeen, asFollowed)
	}
	if eve.Following() != ada.ID() || eve.Self().Health != 42 || sees(eve, ada.ID()) {
		t.Errorf("the spectator follows %d, who has %d health", eve.Following(), eve.Self().Health)
	}
	check(t, ada.Close())
	g.Run(time.Second)
	equal(t, "following a player who has left", eve.Following(), 0)
}

func TestSpectatorsLearnEverythingAfterTheirDelay(t *testing.T) {
	g := newGame(t, server.Config{SpectatorDelay: 30 * time.Second}, logic.Hooks{})
	ada := g.join(client.Options{Name: "ada"})
	eve := g.join(spectate) // who must wait until there is something to show
	g.do(func(m *logic.Match) {
		check(t, errors.Join(m.SetMatchField("public", 1), m.Send(logic.Audience{}, []byte("go"))))
		check(t, m.Hurt(logic.Damage{Victim: ada.ID(), Amount: 1000}))
	})
	check(t, ada.Close())
	g.Run(29 * time.Second)
	late := g.tryJoinNow(spectate)
	for _, p := range []*nettest.Player{eve, late} {
		if players := p.Players(); p.MatchField("public") != 0 || len(players) != 1 || players[0].Name != "ada" || !players[0].Alive {
			t.Errorf("before the delay is over, a spectator sees %+v", players)
		}
	}
	equal(t, "kills before the delay is over", len(eventsOf[client.Kill](eve)), 0)
	g.Run(2 * time.Second)
	equal(t, "the field", eve.MatchField("public"), 1)
	equal(t, "players", len(eve.Players()), 0)
	equal(t, "the victim", only[client.Kill](t, eve).Victim, 1)
	equal(t, "the signal", string(only[client.Signal](t, late).Data), "go")

	for _, delay := range []string{"0s", "90s"} {
		check(t, g.Server().Set("test", map[string]string{"spectator_delay": delay}))
		crate := g.add("crate", ahead)
		g.Run(must(time.ParseDuration(delay)) - 2*time.Second)
		equal(t, "an object is seen early, at a delay of "+delay, sees(eve, crate), delay == "0s")
		g.Run(4 * time.Second)
		equal(t, "it is seen after a delay of "+delay, sees(eve, crate), true)
	}
}

// tryJoinNow adds a client with a perfect link, and lets as little time pass as it can.
func (g *game) tryJoinNow(o client.Options) *nettest.Player {
	p := must(g.Join(o))
	g.RunUntil(time.Second, p.Playing)
	return p
}

func TestSpectatorsAreRefusedWithTheReason(t *testing.T) {
	for text, c := range map[string]server.Config{
		"takes no spectators":         {MaxSpectators: new(0)},
		"only with a spectator_delay": {RelevanceSight: true},
	} {
		_, err := newGame(t, c, logic.Hooks{}).tryJoin(spectate)
		wantError(t, err, text)
	}

	g := newGame(t, server.Config{MaxSpectators: new(1)}, logic.Hooks{})
	eve := g.join(spectate)
	_, err := g.tryJoin(spectate)
	wantError(t, err, "no room for more spectators")
	check(t, g.Server().Set("test", map[string]string{"relevance_distance": "20"}))
	g.Run(time.Second)
	wantError(t, eve.Err, "only with a spectator_delay")
	check(t, g.Server().Set("test", map[string]string{"relevance_distance": "0"}))
	g.join(spectate)

	g = newGame(t, server.Config{TokenKey: tokenKey}, logic.Hooks{})
	ghost := g.signed(token.Token{Player: "ada"})
	ghost.Spectate = true
	_, err = g.tryJoin(ghost)
	wantError(t, err, "not for a spectator")
	equal(t, "the ID that a spectator's token gives", g.join(g.signed(token.Token{Player: "eve", Spectator: true})).ID(), 0)

	n := must(nettest.New(server.Config{Sync: server.SyncLockstep}))
	eve = must(n.Join(spectate))
	n.Run(time.Second)
	wantError(t, eve.Err, "a lockstep room has no spectators")
}

func TestASpectatorOutlastsAnOutageAndAChangeOfMap(t *testing.T) {
	n := must(nettest.New(server.Config{Map: yard(), Sync: server.SyncClientMoved}))
	ada, eve := must(n.Join(client.Options{Sync: client.SyncClientMoved})), must(n.Join(spectate))
	n.Run(time.Second)
	eve.Cut = nettest.CutAll
	n.Run(15 * time.Second)
	eve.Cut = 0
	n.Run(5 * time.Second)
	if back := only[client.Reconnected](t, eve); !back.Resumed || !sees(eve, ada.ID()) {
		t.Errorf("the spectator came back with %+v", back)
	}
	check(t, n.Server().Set("test", map[string]string{"map": "../../world/mapfile/testdata/rooms.obj"}))
	n.Run(2 * time.Second)
	only[client.MapChanged](t, eve)
	equal(t, "the player is seen on the new map", sees(eve, ada.ID()), true)
}

func TestTheDeadFollowTheirTeamAndSeeOnlyWhatItDoes(t *testing.T) {
	c := teams(2)
	c.RelevanceDistance = 20
	spawns := true
	g := newGame(t, c, logic.Hooks{Spawn: func(*logic.Match, world.ID) (world.Spawn, bool) { return world.Spawn{}, spawns }})
	ada := g.joinAt(world.Vec3{}, client.Options{Team: 1})
	mate := g.joinAt(world.Vec3{X: 100}, client.Options{Team: 1})
	otherMate := g.joinAt(world.Vec3{X: 200}, client.Options{Team: 1})
	killer := g.joinAt(ahead, client.Options{Team: 2})
	nearMate := g.joinAt(world.Vec3{X: 110}, client.Options{Team: 2})
	crateNearAda, crateNearMate := g.add("crate", ahead), g.add("crate", world.Vec3{X: 110})
	spawns = false

	check(t, ada.Follow(mate.ID()))
	g.Run(time.Second)
	equal(t, "whom the living follow", ada.Following(), 0)

	g.do(func(m *logic.Match) { check(t, m.Despawn(ada.ID())) })
	g.Run(5 * time.Second)
	equal(t, "whom the dead follow", ada.Following(), mate.ID())
	seen := [4]bool{sees(ada, killer.ID()), sees(ada, crateNearAda), sees(ada, nearMate.ID()), sees(ada, crateNearMate)}
	equal(t, "what they see", seen, [4]bool{false, false, true, true})
	if eye, _ := ada.Camera(); eye.X != 100 {
		t.Errorf("the camera is at %v", eye)
	}
	for _, c := range [][2]world.ID{{otherMate.ID(), otherMate.ID()}, {killer.ID(), mate.ID()}} {
		check(t, ada.Follow(c[0]))
		g.Run(time.Second)
		equal(t, "following", ada.Following(), c[1])
	}
	g.do(func(m *logic.Match) { check(t, m.Despawn(mate.ID())) })
	equal(t, "following after a teammate's death", ada.Following(), otherMate.ID())

	spawns = true
	g.Run(time.Second)
	if eye, _ := ada.Camera(); ada.Following() != 0 || eye.X != 0 {
		t.Errorf("after a spawn the player follows %d, from %v", ada.Following(), eye)
	}
	equal(t, "claims that failed a check", len(g.Server().Players()[0].Checks), 0)
}
