package elimination

import (
	"time"

	"github.com/hindsight/hindsight/netcode/logic"
)

// A phase is the value of the match's field "phase".
type phase int

const (
	// warmUp lasts while a team has no player. The dead respawn, and nothing scores.
	warmUp phase = iota
	// freeze, fight and pause make up a round. The pause shows who has won it.
	freeze
	fight
	pause
)

const (
	freezeTime = 3 * time.Second
	fightTime  = time.Minute
	pauseTime  = 3 * time.Second
)

func (g *game) tick(m *logic.Match) {
	present, alive := countPlayers(m)
	ready := present[0] > 0 && present[1] > 0
	timeIsUp := m.Clock() == 0
	switch g.phase {
	case warmUp:
		if ready {
			g.beginRound(m)
		}
	case freeze:
		if !ready {
			g.beginWarmUp(m)
		} else if timeIsUp {
			g.enter(m, fight, fightTime)
		}
	case fight:
		if timeIsUp || alive[0] == 0 || alive[1] == 0 {
			g.endRound(m, alive)
		}
	case pause:
		// If the match is over, the hook Over ends it later in this tick.
		if _, over := g.over(m); timeIsUp && !over {
			g.beginRound(m)
		}
	}
}

// countPlayers counts those who are connected and those who are alive, in team 1 and then in team 2.
func countPlayers(m *logic.Match) (present, alive [2]int) {
	for p := range m.Players() {
		if !p.Away {
			present[p.Team-1]++
		}
		if p.Alive() {
			alive[p.Team-1]++
		}
	}
	return present, alive
}

// enter starts a phase: it tells the clients, and sets the clock.
func (g *game) enter(m *logic.Match, next phase, length time.Duration) {
	g.phase = next
	m.SetMatchField("phase", int(next))
	m.SetClock(length)
}

func (g *game) betweenRounds(m *logic.Match) bool {
	return g.phase == warmUp || g.phase == pause && m.Clock() == 0
}

func (g *game) beginWarmUp(m *logic.Match) {
	g.chooseSides(m)
	g.enter(m, warmUp, 0)
}

// beginRound gives everyone a new life, the survivors too.
func (g *game) beginRound(m *logic.Match) {
	g.chooseSides(m)
	g.enter(m, freeze, freezeTime)
	m.SetMatchField("round", g.played+1)
	m.SetMatchField("round_winner", 0)
	for p := range m.Players() {
		if !p.Away {
			m.Spawn(p.ID, spawnPoint(m, p.ID))
		}
	}
}

// chooseSides says whose spawn points each team uses. Players keep their team, and so their score. The
// first half is one round too short to win the match in, so the winner has played on both sides.
func (g *game) chooseSides(m *logic.Match) {
	side := 1
	if firstHalf := max(roundsToWin(m)-1, 1); g.played >= firstHalf {
		side = 2
	}
	m.SetTeamField(1, "side", side)
	m.SetTeamField(2, "side", 3-side)
}

// endRound gives the round to the team with more players alive. With as many on each, it is a draw.
func (g *game) endRound(m *logic.Match, alive [2]int) {
	if alive[0] != alive[1] {
		winner := 1
		if alive[1] > alive[0] {
			winner = 2
		}
		m.AddTeamScore(winner, 1)
		m.SetMatchField("round_winner", winner)
	}
	g.played++
	g.enter(m, pause, pauseTime)
}
