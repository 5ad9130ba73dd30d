package elimination_test

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/logic/elimination"
	"github.com/hindsight/hindsight/netcode/logic/internal/logictest"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// The values of the match's field "phase".
const (
	warmUp = iota
	freeze
	fight
	pause
)

func start(t *testing.T, rules world.Rules) *logictest.Game {
	t.Helper()
	return logictest.Start(t, elimination.GameType(), server.Config{Rules: rules})
}

func await(t *testing.T, g *logictest.Game, p *nettest.Player, phase int) {
	t.Helper()
	if !g.RunUntil(2*time.Minute, func() bool { return p.MatchField("phase") == phase }) {
		t.Fatalf("the phase is still %d, not %d", p.MatchField("phase"), phase)
	}
}

func TestARoundBeginsWithAFreezeOnceBothTeamsHaveAPlayer(t *testing.T) {
	g := start(t, world.Rules{})
	red := g.Add(1)
	g.Run(10 * time.Second)
	logictest.Equal(t, "the phase, alone", red.MatchField("phase"), warmUp)

	blue := g.Add(2)
	logictest.Equal(t, "the phase", red.MatchField("phase"), freeze)
	from := red.Self().Pos
	red.Press(world.Forward)
	g.Hurt(red, blue, 50)
	g.Run(time.Second)
	logictest.Equal(t, "the place of a frozen player", red.Self().Pos, from)
	logictest.Equal(t, "their health", red.Self().Health, 100)
	corrections := red.Stats().Corrections

	await(t, g, red, fight)
	g.Run(time.Second)
	if red.Self().Pos == from || red.Clock().Round(time.Second) != 59*time.Second {
		t.Errorf("a second into the fight, the player is at %v and the clock shows %v", red.Self().Pos, red.Clock())
	}
	logictest.Equal(t, "corrections at the end of the freeze", red.Stats().Corrections-corrections, 0)
}

func TestTheDeadAndLatecomersWaitForTheNextRound(t *testing.T) {
	g := start(t, world.Rules{})
	red, blue, mate := g.Add(1), g.Add(2), g.Add(1)
	await(t, g, red, fight)
	late := g.Add(2)
	g.Hurt(red, blue, 100)
	g.Run(20 * time.Second)
	logictest.Equal(t, "the health of those who wait", red.Self().Health+late.Self().Health, 0)

	g.Hurt(blue, mate, 100)
	logictest.Equal(t, "the winner", late.MatchField("round_winner"), 1)
	logictest.Equal(t, "the rounds won", [2]int{red.TeamScore(1), red.TeamScore(2)}, [2]int{1, 0})
	logictest.Equal(t, "the killer's score", logictest.Score(blue), 1)
	await(t, g, red, freeze)
	g.Run(time.Second)
	logictest.Equal(t, "the round", red.MatchField("round"), 2)
	for _, p := range g.Players() {
		logictest.Equal(t, "health", p.Self().Health, 100)
	}
}

func TestWhenTimeRunsOutTheLargerTeamWins(t *testing.T) {
	g := start(t, world.Rules{})
	red, _ := g.Add(1), g.Add(2)
	await(t, g, red, pause)
	logictest.Equal(t, "the winner of one against one", red.MatchField("round_winner"), 0)
	await(t, g, red, freeze)
	g.Add(2)
	await(t, g, red, pause)
	logictest.Equal(t, "the winner of one against two", red.MatchField("round_winner"), 2)
}

func TestTheWinnerHasPlayedOnBothSides(t *testing.T) {
	g := start(t, world.Rules{ScoreLimit: 3})
	red, blue := g.Add(1), g.Add(2)
	var west [3]bool
	for round := range west {
		await(t, g, red, fight)
		west[round] = red.Self().Pos.X < 0
		g.Hurt(blue, red, 100)
	}
	logictest.Equal(t, "the rounds that began in the west", west, [3]bool{true, true, false})
	g.Run(4 * time.Second)
	if len(g.Results) != 1 || g.Results[0].WinningTeam != 1 || g.Results[0].Teams[0].Score != 3 {
		t.Errorf("the results are %+v", g.Results)
	}
	logictest.Equal(t, "the round of the next match", red.MatchField("round"), 1)
}

func TestARoundIsPlayedOutPastTheTimeLimit(t *testing.T) {
	g := start(t, world.Rules{TimeLimit: 10 * time.Second})
	red, blue := g.Add(1), g.Add(2)
	g.Run(30 * time.Second)
	logictest.Equal(t, "the number of results", len(g.Results), 0)
	g.Hurt(red, blue, 100)
	g.Run(4 * time.Second)
	if len(g.Results) != 1 || g.Results[0].WinningTeam != 2 {
		t.Errorf("the results are %+v", g.Results)
	}
}
