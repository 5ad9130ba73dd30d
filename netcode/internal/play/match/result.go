package match

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/logic"
)

// Deathmatch is the name of the game type that has no logic.
const Deathmatch = "deathmatch"

// The ways in which a match ends.
const (
	finished = true
	cutShort = false
)

func (m *Match) onDeathmatchOver() {
	outcome := logic.Outcome{Reason: "the score limit was reached"}
	if m.sim.TicksLeft() == 0 {
		outcome.Reason = "the time limit was reached"
	}
	outcome.WinningTeam, outcome.Winner, _ = m.sim.Leader()
	m.endMatch(outcome, finished)
}

// endMatch tells everyone how a match has ended, while the simulation still has its scores.
func (m *Match) endMatch(outcome logic.Outcome, finished bool) {
	m.cancelAllProjectiles()
	m.shots.RestartIDs()
	result := m.result(outcome, finished)
	m.feed.Broadcast(messageOf(&result))
	m.publishResult(result)
	m.departures = nil
	m.intermissionDue = finished && m.settings.Intermission > 0
}

func (m *Match) result(outcome logic.Outcome, finished bool) logic.Result {
	result := logic.Result{
		Match: m.Name, GameType: Deathmatch, Outcome: outcome, Finished: finished, Duration: m.sim.MatchTime(m.sim.Tick()),
		Teams: []logic.TeamResult{}, Players: []logic.PlayerResult{},
	}
	if m.GameType != nil {
		result.GameType = m.GameType.Name
	}
	for team := 1; team <= m.rules.Teams; team++ {
		result.Teams = append(result.Teams, logic.TeamResult{Team: team, Score: m.sim.TeamScore(team)})
	}
	for _, b := range m.sim.Bodies() {
		result.Players = append(result.Players, logic.PlayerResult{
			ID: b.ID, Name: b.Name, Team: b.Team, Score: m.sim.Score(b), Kills: b.Kills, Deaths: b.Deaths,
		})
	}
	slices.SortStableFunc(result.Players, func(a, b logic.PlayerResult) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), b.Kills-a.Kills, a.Deaths-b.Deaths)
	})
	return result
}

func messageOf(result *logic.Result) *wire.MatchEnd {
	message := &wire.MatchEnd{WinningTeam: result.WinningTeam, Winner: result.Winner, Reason: result.Reason}
	for _, p := range result.Players {
		message.Scores = append(message.Scores, wire.Score{Player: p.ID, Team: p.Team, Kills: p.Kills, Deaths: p.Deaths, Points: p.Score})
	}
	for _, team := range result.Teams {
		message.TeamScores = append(message.TeamScores, team.Score)
	}
	return message
}

// publishResult gives a result and the statistics to the recording and the observer, unless nobody has played.
func (m *Match) publishResult(result logic.Result) {
	cards := m.closeScorecards()
	if len(cards) == 0 {
		return
	}
	m.recordScorecards(cards)
	asJSON, _ := json.Marshal(result) // texts and whole numbers cannot fail
	m.Recorder.Add(&record.Result{JSON: asJSON})
	m.Observer.MatchEnded(result, cards)
}
