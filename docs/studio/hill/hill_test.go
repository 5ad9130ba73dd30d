package main

import (
	"log/slog"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// start returns a match on a bare floor. The first player spawns on the hill, and the second 10 m from it.
func start(t *testing.T) (net *nettest.Net, king, rival *nettest.Player) {
	t.Helper()
	floor := world.Triangle{A: world.Vec3{X: -99, Z: 99}, B: world.Vec3{X: 99, Z: 99}, C: world.Vec3{Z: -99}}
	level, err := world.NewMap(world.Level{Triangles: []world.Triangle{floor}, Spawns: []world.Spawn{{}, {Pos: world.Vec3{Z: 10}}}})
	if err != nil {
		t.Fatal(err)
	}
	log := slog.New(slog.NewTextHandler(t.Output(), nil)) // it shows any call of the game's that fails
	net, err = nettest.New(server.Config{Map: level, GameTypes: []logic.GameType{kingOfTheHill}, Logger: log})
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if _, err := net.Join(client.Options{Link: simnet.Link{RTT: 150 * time.Millisecond}}); err != nil {
			t.Fatal(err)
		}
	}
	net.Run(2 * time.Second)
	king, rival = net.Players()[0], net.Players()[1]
	if king.Self().Pos.Z > 5 {
		king, rival = rival, king
	}
	return net, king, rival
}

func TestTheHillScoresUntilItIsContested(t *testing.T) {
	net, king, rival := start(t)
	team := king.Self().Team
	before := king.TeamScore(team)
	net.Run(10 * time.Second)
	if got := king.TeamScore(team) - before; got != 10 {
		t.Errorf("ten seconds on the hill scored %d", got)
	}

	rival.Press(world.Forward)
	net.RunUntil(5*time.Second, func() bool { return rival.Self().Pos.Z < 2 })
	rival.Release(world.Forward)
	net.Run(2 * time.Second)
	before = king.TeamScore(team)
	net.Run(10 * time.Second)
	if got := king.TeamScore(team) - before; got != 0 {
		t.Errorf("ten seconds on a contested hill scored %d", got)
	}
}

func TestArmourTakesHalf(t *testing.T) {
	net, king, rival := start(t)
	rival.Look(0, math.Atan2(-0.4, 10)) // at the chest
	if _, err := rival.Fire(); err != nil {
		t.Fatal(err)
	}
	net.Run(time.Second)
	lostHealth := 100 - king.Self().Health
	lostArmour := 25 - king.Field(king.ID(), "armour")
	if lostArmour == 0 || lostArmour != (lostHealth+lostArmour)/2 {
		t.Errorf("the shot took %d health and %d armour", lostHealth, lostArmour)
	}
}

func TestTheShopSellsWhatAPlayerCanAfford(t *testing.T) {
	net, king, rival := start(t)
	for _, item := range []string{"sniper", "shotgun", "armour", "tank"} {
		if err := king.Signal(client.Audience{Server: true}, []byte(item)); err != nil {
			t.Fatal(err)
		}
	}
	net.Run(time.Second)

	var replies []string
	for event := range king.Events() {
		if signal, ok := event.(client.Signal); ok {
			replies = append(replies, string(signal.Data))
		}
	}
	if want := []string{"not enough money", "bought shotgun", "bought armour", "that is not for sale"}; !slices.Equal(replies, want) {
		t.Errorf("the replies are %q, want %q", replies, want)
	}
	if own, seen := king.Field(king.ID(), "armour"), rival.Field(king.ID(), "armour"); own != 100 || seen != 0 {
		t.Errorf("the buyer has %d armour, and their enemy sees %d", own, seen)
	}
}
