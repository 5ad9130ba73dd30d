package match

import (
	"encoding/json"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
)

// maxScorecards bounds the closed scorecards of one match. Past it, the oldest is dropped.
const maxScorecards = 1024

// scorecards are the statistics of the current match.
type scorecards struct {
	standard stats.Standard
	// closed has the cards of the players who have left.
	closed []stats.Scorecard
}

// card returns a player's card as it stands.
func (p *Participant) card() stats.Scorecard {
	card := p.scorecard
	card.ID = p.ID
	card.Name = p.Name
	card.Kills = p.body.Kills
	card.Deaths = p.body.Deaths
	return card
}

// Scorecards returns the reviewed cards of the players who are in the match. Each shot in them names its recording.
func (m *Match) Scorecards() (cards []stats.Scorecard) {
	for _, p := range m.participants {
		cards = append(cards, p.card())
	}
	stats.Review(cards, "")
	return cards
}

// close finishes a player's card, and gives them a blank one.
func (s *scorecards) close(p *Participant) {
	if len(s.closed) == maxScorecards {
		s.closed = s.closed[1:]
	}
	s.closed = append(s.closed, p.card())
	p.scorecard = stats.Scorecard{}
}

// closeScorecards returns the cards of everyone who has played in the match that is ending.
func (m *Match) closeScorecards() []stats.Scorecard {
	for _, p := range m.participants {
		m.scorecards.close(p)
	}
	cards := m.scorecards.closed
	m.scorecards.closed = nil
	return cards
}

// endFileIfIdle ends the recording of a match that everyone has left. It records the statistics so far,
// since the match will have no later file unless someone joins.
func (m *Match) endFileIfIdle() {
	if !m.Recorder.Idle(m.sim.Tick()) {
		return
	}
	if len(m.scorecards.closed) > 0 {
		m.recordScorecards(slices.Clone(m.scorecards.closed))
	}
	m.Recorder.EndFile(m.sim.Tick())
}

// recordScorecards sorts and reviews some cards, and records them.
func (m *Match) recordScorecards(cards []stats.Scorecard) {
	stats.Review(cards, m.Recorder.File())
	asJSON, _ := json.Marshal(cards) // texts and whole numbers cannot fail
	m.Recorder.Add(&record.Statistics{JSON: asJSON})
}
