// Package elimination is a game of rounds for two teams, in which nobody respawns until the next round.
//
// A round starts with everyone frozen at their team's side of the map, and goes to the last team
// standing. The teams change sides at half time, and the first to win enough rounds wins the match.
//
// It uses only public packages, so a game can start from a copy of it. This file has the hooks, and
// rounds.go takes the match from one phase to the next.
package elimination

import (
	"cmp"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// defaultRoundsToWin applies if the rules have no score limit.
const defaultRoundsToWin = 5

// GameType returns the game type "elimination". Every server has it already.
func GameType() logic.GameType {
	return logic.GameType{
		Name:        "elimination",
		Teams:       2,
		MatchFields: []world.Field{{Name: "phase", Bits: 2}, {Name: "round"}, {Name: "round_winner", Bits: 2}},
		TeamFields:  []world.Field{{Name: "side", Bits: 2}},
		New:         newHooks,
	}
}

// A game is the state of one match. The match's clock times each phase, and a team's score is its rounds won.
type game struct {
	phase phase
	// played counts the rounds that have been decided or drawn.
	played int
}

func newHooks() logic.Hooks {
	g := new(game)
	return logic.Hooks{
		Start:   g.beginWarmUp,
		Tick:    g.tick,
		Spawn:   g.spawn,
		Spawned: g.spawned,
		Damage:  g.damage,
		Died:    g.died,
		Over:    g.over,
	}
}

// spawn lets a latecomer into a round until its freeze ends. After that they wait, as the dead do.
func (g *game) spawn(m *logic.Match, player world.ID) (world.Spawn, bool) {
	if g.phase != warmUp && g.phase != freeze {
		return world.Spawn{}, false
	}
	return spawnPoint(m, player), true
}

func spawnPoint(m *logic.Match, player world.ID) world.Spawn {
	p, _ := m.Player(player)
	return m.SafestSpawn(player, m.TeamSpawns(m.TeamField(p.Team, "side")))
}

// spawned freezes a player until the fight begins. Their client is told for how long, so it starts to move on time.
func (g *game) spawned(m *logic.Match, player world.ID) {
	if g.phase == freeze {
		m.Freeze(player, m.Clock())
	}
}

// damage protects the frozen from projectiles that were in flight as the round began.
func (g *game) damage(_ *logic.Match, d *logic.Damage) {
	if g.phase == freeze {
		d.Amount = 0
		d.Reason = "the round had not begun"
	}
}

// died takes the place of the deathmatch's scoring, which would give the team a point for a kill.
func (g *game) died(m *logic.Match, d logic.Damage) {
	victim, _ := m.Player(d.Victim)
	if attacker, ok := m.Player(d.Attacker); ok && attacker.Team != victim.Team && g.phase == fight {
		m.AddScore(attacker.ID, 1)
	}
}

func (g *game) over(m *logic.Match) (logic.Outcome, bool) {
	if !g.betweenRounds(m) {
		return logic.Outcome{}, false // even at the time limit, a round is played out
	}
	for team := 1; team <= 2; team++ {
		if m.TeamScore(team) >= roundsToWin(m) {
			return logic.Outcome{WinningTeam: team, Reason: "enough rounds were won"}, true
		}
	}
	return m.AtLimit()
}

func roundsToWin(m *logic.Match) int { return cmp.Or(m.Rules().ScoreLimit, defaultRoundsToWin) }
