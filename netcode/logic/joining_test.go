package logic_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/token"
	"github.com/hindsight/hindsight/world"
)

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("got the error %v, want one with %q", err, text)
	}
}

func TestAPlayerGetsTheTeamThatTheyAskForUpToItsShare(t *testing.T) {
	c := teams(2)
	c.MaxPlayers = 4
	g := newGame(t, c, logic.Hooks{})
	for _, want := range []int{2, 2, 1} {
		equal(t, "team", g.join(client.Options{Team: 2}).Self().Team, want)
	}
}

var tokenKey = bytes.Repeat([]byte{7}, token.KeySize)

func (g *game) signed(t token.Token) client.Options {
	t.Expires = g.Now().Add(time.Hour)
	t.ServerKey = g.Server().PublicKey()
	return client.Options{Token: must(t.Sign(tokenKey))}
}

func TestTheTeamInATokenHoldsFromOneMatchToTheNext(t *testing.T) {
	c := teams(2)
	c.TokenKey = tokenKey
	c.Rules.TimeLimit = 5 * time.Second
	g := newGame(t, c, logic.Hooks{})
	var players []*nettest.Player
	for _, name := range []string{"ada", "bob", "cy"} {
		o := g.signed(token.Token{Player: name, Team: 2})
		o.Team = 1
		players = append(players, g.join(o))
	}
	g.Run(10 * time.Second)
	for _, p := range players {
		equal(t, "team", p.Self().Team, 2)
	}
	g.recordings()
}

func TestTheGameChoosesTeamsAndRefusesPlayers(t *testing.T) {
	var calls []string
	note := func(what string) func(*logic.Match, world.ID) {
		return func(m *logic.Match, id world.ID) {
			p, _ := m.Player(id)
			calls = append(calls, what+" "+p.Name)
		}
	}
	g := newGame(t, teams(3), logic.Hooks{
		Join: func(_ *logic.Match, j logic.Joining) (int, error) {
			if j.Name == "mallory" {
				return 0, errors.New("this match is by invitation")
			}
			return j.WantedTeam + 1, nil
		},
		Joined: note("joined"), Spawned: note("spawned"), Leave: note("left"),
	})
	_, err := g.tryJoin(client.Options{Name: "mallory"})
	wantError(t, err, "cannot join: this match is by invitation")
	ada := g.join(client.Options{Name: "ada", Team: 2})
	equal(t, "team", ada.Self().Team, 3)
	equal(t, "the team after the hook has named one that is not there", g.join(client.Options{Name: "bob", Team: 3}).Self().Team, 3)
	check(t, ada.Close())
	g.Run(time.Second)
	equal(t, "calls", strings.Join(calls, ", "), "joined ada, spawned ada, joined bob, spawned bob, left ada")
	g.recordings()
}

func TestEachMatchStartsAfresh(t *testing.T) {
	over := false
	joined := 0
	g := newGame(t, server.Config{}, logic.Hooks{
		Start:  func(*logic.Match) { over = false },
		Joined: func(*logic.Match, world.ID) { joined++ },
		Over: func(*logic.Match) (logic.Outcome, bool) {
			return logic.Outcome{Winner: 1, Reason: "it is decided"}, over
		},
	})
	ada := g.join(client.Options{})
	crate := g.add("crate", ahead)
	g.do(func(m *logic.Match) {
		check(t, errors.Join(m.SetField(1, "money", 5), m.SetMatchField("public", 6), m.AddScore(1, -3), m.SetClock(time.Minute)))
	})
	if ada.Players()[0].Score != -3 || ada.Clock() > time.Minute || ada.Clock() < 59*time.Second {
		t.Errorf("the clock shows %v, and the players are %+v", ada.Clock(), ada.Players())
	}
	g.do(func(*logic.Match) { over = true })
	ended := only[client.MatchEnded](t, ada)
	if ended.Winner != 1 || ended.Reason != "it is decided" || ended.Scores[0].Score != -3 {
		t.Errorf("the match ended with %+v", ended)
	}
	g.do(func(m *logic.Match) {
		if m.Time() > time.Second || m.Clock() < 9*time.Minute {
			t.Errorf("the time is %v, and the clock shows %v", m.Time(), m.Clock())
		}
	})
	equal(t, "calls of Joined", joined, 2)
	equal(t, "an old object is seen", sees(ada, crate), false)
	equal(t, "what is left over", ada.Field(1, "money")+ada.MatchField("public")+ada.Players()[0].Score, 0)
	equal(t, "files", len(g.recordings()), 2)
}

func TestTeamSpawnsComeFromMarkersOrElseFromWhereTheyLie(t *testing.T) {
	spawnsOn := func(level *world.Map, teams int) (byTeam [][]world.Spawn) {
		start := func(m *logic.Match) {
			for team := 1; team <= teams; team++ {
				byTeam = append(byTeam, m.TeamSpawns(team))
			}
		}
		gameType := logic.GameType{Name: "test", Teams: teams, New: func() logic.Hooks { return logic.Hooks{Start: start} }}
		must(nettest.New(server.Config{Map: level, GameTypes: []logic.GameType{gameType}}))
		return byTeam
	}
	for i, spawns := range spawnsOn(world.Arena(), 2) {
		equal(t, "spawn points on the arena", len(spawns), 8)
		for _, s := range spawns {
			equal(t, "it is on the side of team 1", s.Pos.X < 0, i == 0)
		}
	}
	split := spawnsOn(yard(), 2)
	if len(split[0]) != 8 || len(split[1]) != 8 || split[0][0].Pos.X != 30 || split[1][0].Pos.X != 0 {
		t.Errorf("the yard is split into %v", split)
	}
	var markers []world.Marker
	for _, team := range []string{"3", "1", "2"} {
		feet := world.Vec3{X: float64(len(markers))}
		markers = append(markers, world.Marker{Class: "team_spawn", Feet: feet, Standable: true, Keys: map[string]string{"team": team}})
	}
	marked := spawnsOn(must(yard().WithMarkers(markers)), 3)
	equal(t, "the spawn points", [3]float64{marked[0][0].Pos.X, marked[1][0].Pos.X, marked[2][0].Pos.X}, [3]float64{1, 2, 0})
}

func TestAConfigThatCannotBePlayedIsRefusedWithItsCause(t *testing.T) {
	none := func() logic.Hooks { return logic.Hooks{} }
	with := func(c server.Config, types ...logic.GameType) server.Config {
		c.GameTypes = types
		return c
	}
	var heavy []world.ObjectKind
	for i := range world.MaxObjectKinds {
		heavy = append(heavy, world.ObjectKind{Name: "k" + string(rune('a'+i/26)) + string(rune('a'+i%26)), Rig: world.Humanoid()})
	}
	for text, c := range map[string]server.Config{
		`game_type: "koth" is unknown; want`: {GameType: "koth"},
		"has no function New":                with(server.Config{}, logic.GameType{Name: "a"}),
		`the name "Deathmatch" is taken`:     with(server.Config{}, logic.GameType{Name: "Deathmatch", New: none}),
		`"a b" is not a name`:                with(server.Config{}, logic.GameType{Name: "a b", New: none}),
		"a is played by 2 teams, not 3":      with(teams(3), logic.GameType{Name: "a", Teams: 2, New: none}),
		"lockstep":                           with(server.Config{Sync: server.SyncLockstep}, logic.GameType{Name: "a", New: none}),
		"too many hitboxes":                  with(server.Config{}, logic.GameType{Name: "a", Objects: heavy, New: none}),
		`on the map "arena" with these rules: it has no hill`: with(server.Config{}, logic.GameType{
			Name: "a", New: none, Check: func(*world.Game) error { return errors.New("it has no hill") },
		}),
	} {
		wantError(t, c.Check(), text)
	}
}

func TestMatchesOfOneServerCanHaveDifferentGameTypes(t *testing.T) {
	gameType := sandbox(&logic.Hooks{})
	gameType.Teams = 2
	n := must(nettest.New(server.Config{MaxMatches: 2, GameTypes: []logic.GameType{gameType}}))
	must(n.Server().OpenMatch("test", "plain", map[string]string{"game_type": "Deathmatch"}))
	usual, plain := must(n.Join(client.Options{Match: "1"})), must(n.Join(client.Options{Match: "plain"}))
	n.Run(time.Second)
	if rules := usual.Game().Rules(); rules.Teams != 2 || rules.Schema.Name != "sandbox" {
		t.Errorf("the server's match has %d teams and the schema %+v", rules.Teams, rules.Schema)
	}
	if rules := plain.Game().Rules(); rules.Teams != 0 || rules.Schema != nil {
		t.Errorf("the deathmatch has %d teams and the schema %+v", rules.Teams, rules.Schema)
	}
	wantError(t, plain.Signal(client.Audience{Server: true}, nil), "no game logic")
}

func TestAPlayerWhoQuitsAndReturnsKeepsTheirFields(t *testing.T) {
	var returned []bool
	g := newGame(t, server.Config{}, logic.Hooks{Joined: func(m *logic.Match, id world.ID) {
		p, _ := m.Player(id)
		returned = append(returned, p.Returned)
	}})
	g.join(client.Options{})
	options := client.Options{Ticket: [16]byte{1}}
	ada := g.join(options)
	g.do(func(m *logic.Match) { check(t, m.SetField(ada.ID(), "money", 7)) })
	check(t, ada.Close())
	g.Run(time.Second)
	ada = g.join(options)
	equal(t, "money", ada.Field(ada.ID(), "money"), 7)
	equal(t, "who had returned", [3]bool(returned), [3]bool{false, false, true})
}

func TestTeamsThatTheGameChoseAreNotMadeEven(t *testing.T) {
	over := false
	g := newGame(t, teams(2), logic.Hooks{
		Join:  func(*logic.Match, logic.Joining) (int, error) { return 2, nil },
		Start: func(*logic.Match) { over = false },
		Over:  func(*logic.Match) (logic.Outcome, bool) { return logic.Outcome{}, over },
	})
	for range 3 {
		g.join(client.Options{})
	}
	g.do(func(*logic.Match) { over = true })
	equal(t, "matches that have ended", len(g.results), 1)
	for _, p := range g.Players() {
		equal(t, "the team", p.Self().Team, 2)
	}
}
