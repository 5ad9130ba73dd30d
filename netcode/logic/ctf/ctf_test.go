package ctf_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic/ctf"
	"github.com/hindsight/hindsight/netcode/logic/internal/logictest"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// The values of a flag's field "state".
const (
	atHome = iota
	carried
	dropped
)

var (
	redBase  = world.Vec3{X: -20}
	blueBase = world.Vec3{X: 20}
	midfield = world.Vec3{}
	medkit   = world.Vec3{Z: 10}
	vest     = world.Vec3{Z: -10}
)

// field returns an open floor, whose spawn points are well away from the places above.
func field(t *testing.T, spawns int, markers ...world.Marker) *world.Map {
	t.Helper()
	floor := world.Triangle{A: world.Vec3{X: -200, Z: 200}, B: world.Vec3{X: 200, Z: 200}, C: world.Vec3{Z: -200}}
	level := world.Level{Name: "field", Triangles: []world.Triangle{floor}, Markers: markers}
	for i := range spawns {
		level.Spawns = append(level.Spawns, world.Spawn{Pos: world.Vec3{X: 10 * float64(i), Z: 30}})
	}
	m, err := world.NewMap(level)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func marker(class string, at world.Vec3) world.Marker {
	return world.Marker{Class: class, Pos: at, Feet: at, Standable: true}
}

func start(t *testing.T, rules world.Rules) (g *logictest.Game, red, blue *nettest.Player) {
	t.Helper()
	blueFlag := marker("team_flag", blueBase)
	blueFlag.Keys = map[string]string{"team": "2"}
	level := field(t, 4, marker("team_CTF_redflag", redBase), blueFlag, marker("item_health", medkit), marker("item_armor_combat", vest))
	g = logictest.Start(t, ctf.GameType(), server.Config{Map: level, Rules: rules})
	return g, g.Add(1), g.Add(2)
}

// find returns an object in a player's picture. Its ID is zero if there is none.
func find(p *nettest.Player, kind string, team int) client.Object {
	for _, o := range p.Objects() {
		if o.Kind.Name == kind && o.Team == team {
			return o
		}
	}
	return client.Object{}
}

func wantFlag(t *testing.T, viewer *nettest.Player, team, state int, near world.Vec3) {
	t.Helper()
	flag := find(viewer, "flag", team)
	if got := viewer.Field(flag.ID, "state"); got != state || flag.Pos.Sub(near).Len() > 0.1 {
		t.Errorf("team %d's flag is in state %d at %v; want %d at %v", team, got, flag.Pos, state, near)
	}
}

func TestAFlagIsTakenCarriedAndCaptured(t *testing.T) {
	g, red, blue := start(t, world.Rules{ScoreLimit: 2})
	g.Put(red, blueBase)
	g.Put(red, midfield)
	wantFlag(t, blue, 2, carried, midfield)
	logictest.Equal(t, "the carrier", blue.Field(find(blue, "flag", 2).ID, "carrier"), int(red.ID()))

	g.Put(red, redBase)
	wantFlag(t, blue, 2, atHome, blueBase)
	logictest.Equal(t, "the team's score", blue.TeamScore(1), 1)
	logictest.Equal(t, "the player's score", logictest.Score(red), 5)

	g.Put(red, blueBase)
	g.Put(red, redBase)
	if len(g.Results) != 1 || g.Results[0].WinningTeam != 1 || g.Results[0].Teams[0].Score != 2 {
		t.Errorf("the results are %+v", g.Results)
	}
}

func TestNoCaptureUntilTheTeamsOwnFlagIsHome(t *testing.T) {
	g, red, blue := start(t, world.Rules{RespawnDelay: time.Minute})
	g.Put(blue, redBase)
	g.Put(blue, midfield)
	g.Put(red, blueBase)
	g.Put(red, redBase)
	logictest.Equal(t, "the score without the flag", red.TeamScore(1), 0)

	g.Hurt(blue, red, 100)
	wantFlag(t, red, 1, dropped, midfield)
	g.Put(red, midfield)
	wantFlag(t, red, 1, atHome, redBase)
	logictest.Equal(t, "the score for a kill and a return", logictest.Score(red), 2)
	logictest.Equal(t, "the team's score for those", red.TeamScore(1), 0)

	g.Put(red, redBase)
	logictest.Equal(t, "the score with the flag", red.TeamScore(1), 1)
}

func TestAFlagIsNeverLost(t *testing.T) {
	for name, lose := range map[string]func(g *logictest.Game, red, blue *nettest.Player){
		"killed":  func(g *logictest.Game, red, blue *nettest.Player) { g.Hurt(red, blue, 100) },
		"left":    func(_ *logictest.Game, red, _ *nettest.Player) { _ = red.Close() },
		"cut off": func(_ *logictest.Game, red, _ *nettest.Player) { red.Cut = nettest.CutAll },
		"fell":    func(g *logictest.Game, red, _ *nettest.Player) { g.Put(red, world.Vec3{X: 500}) },
	} {
		t.Run(name, func(t *testing.T) {
			g, red, blue := start(t, world.Rules{})
			g.Put(red, blueBase)
			g.Put(red, midfield)
			wantFlag(t, blue, 2, carried, midfield)
			lose(g, red, blue)
			g.Run(45 * time.Second)
			wantFlag(t, blue, 2, atHome, blueBase)
		})
	}
}

func TestAHealthPickupWaitsForSomeoneHurtAndComesBack(t *testing.T) {
	g, red, blue := start(t, world.Rules{})
	lies := func() bool { return find(blue, "health", 0).ID != 0 }
	g.Put(red, medkit)
	logictest.Equal(t, "it lies there for a healthy player", lies(), true)
	g.Hurt(red, blue, 60)
	logictest.Equal(t, "health", red.Self().Health, 65)
	g.Run(19 * time.Second)
	logictest.Equal(t, "it is back after 19 s", lies(), false)
	g.Run(2 * time.Second)
	logictest.Equal(t, "health after the second", red.Self().Health, 90)
}

func TestArmourTakesTwoThirdsAndOnlyTheTeamSeesIt(t *testing.T) {
	g, red, blue := start(t, world.Rules{})
	mate := g.Add(1)
	g.Put(red, vest)
	g.Hurt(red, blue, 30)
	logictest.Equal(t, "health", red.Self().Health, 90)
	logictest.Equal(t, "armour, to a teammate", mate.Field(red.ID(), "armour"), 30)
	logictest.Equal(t, "armour, to an enemy", blue.Field(red.ID(), "armour"), 0)
	g.Hurt(red, blue, 60)
	logictest.Equal(t, "health once the armour is used up", red.Self().Health, 60)
}

func TestWithoutMarkersTheFlagsStandOnTheFurthestSpawnPoints(t *testing.T) {
	g := logictest.Start(t, ctf.GameType(), server.Config{Map: field(t, 4)})
	p := g.Add(1)
	logictest.Equal(t, "metres between the bases", find(p, "base", 1).Pos.Sub(find(p, "base", 2).Pos).Len(), 30)

	_, err := nettest.New(server.Config{GameType: "ctf", Map: field(t, 1)})
	if err == nil || !strings.Contains(err.Error(), "no place for two flags") {
		t.Errorf("with one spawn point, got %v", err)
	}
}
