package logic

import (
	"cmp"
	"math"
	"time"

	"github.com/hindsight/hindsight/world"
)

// AddScore adds to a player's score. The points may be negative.
func (m *Match) AddScore(player world.ID, points int) error {
	b, err := m.body(player)
	if err != nil {
		return m.fail("AddScore", err)
	}
	score := m.sim().Score(b) + points
	if err := checkScore(score); err != nil {
		return m.fail("AddScore", err)
	}
	b.SetScore(score)
	return nil
}

// TeamScore returns a team's score. It logs an error, and returns zero, if there is no such team.
func (m *Match) TeamScore(team int) int {
	if m.fail("TeamScore", m.checkTeam(team)) != nil {
		return 0
	}
	return m.sim().TeamScore(team)
}

// AddTeamScore adds to a team's score, which is apart from those of its players. The points may be negative.
func (m *Match) AddTeamScore(team, points int) error {
	if err := m.checkTeam(team); err != nil {
		return m.fail("AddTeamScore", err)
	}
	score := m.sim().TeamScore(team) + points
	if err := checkScore(score); err != nil {
		return m.fail("AddTeamScore", err)
	}
	m.sim().Frame().SetTeamScore(team, score)
	return nil
}

func checkScore(score int) error {
	return checkRange("the new score", score, math.MinInt32, math.MaxInt32)
}

// AtLimit reports whether the match has reached the time limit or the score limit of its rules. The outcome has
// the team with the best score as the winner or, in a game without teams, the player.
func (m *Match) AtLimit() (Outcome, bool) {
	team, player, best := m.sim().Leader()
	var byScore, byTime string
	if limit := m.Rules().ScoreLimit; limit > 0 && best >= limit {
		byScore = "the score limit was reached"
	}
	if m.sim().TicksLeft() <= 1 { // the tick that is running counts
		byTime = "the time limit was reached"
	}
	reason := cmp.Or(byScore, byTime)
	return Outcome{WinningTeam: team, Winner: player, Reason: reason}, reason != ""
}

// An Outcome is who won a match, and why it ended.
type Outcome struct {
	// WinningTeam and Winner, which is a player, are both zero for a draw.
	WinningTeam int      `json:"winning_team"`
	Winner      world.ID `json:"winner"`
	// Reason is shown to the players, up to its first 128 bytes.
	Reason string `json:"reason"`
}

// A Result is how a match ended.
type Result struct {
	// Match is the match's name.
	Match    string `json:"match"`
	GameType string `json:"game_type"`
	Outcome
	// Finished is false for a match that was cut short, as by a change of map. It then has no winner.
	Finished bool          `json:"finished"`
	Duration time.Duration `json:"duration_ns"`
	// Teams starts with team 1. Players has those who were there at the end, the best score first.
	Teams   []TeamResult   `json:"teams"`
	Players []PlayerResult `json:"players"`
}

// A TeamResult is one team's part of a [Result].
type TeamResult struct {
	Team  int `json:"team"`
	Score int `json:"score"`
}

// A PlayerResult is one player's part of a [Result].
type PlayerResult struct {
	ID world.ID `json:"id"`
	// Name is the player's own text. Escape it wherever it is shown.
	Name   string `json:"name"`
	Team   int    `json:"team"`
	Score  int    `json:"score"`
	Kills  int    `json:"kills"`
	Deaths int    `json:"deaths"`
}
