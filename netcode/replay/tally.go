package replay

import (
	"maps"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A tally counts statistics from a file's records, as its match counted them in play.
type tally struct {
	standard stats.Standard
	// playing has the cards of the players in the match, and left those of the players who have left it.
	playing map[world.ID]*stats.Scorecard
	left    []stats.Scorecard
}

func newTally(standard stats.Standard) *tally {
	return &tally{standard: standard, playing: map[world.ID]*stats.Scorecard{}}
}

func (t *tally) take(w *walk, next record.Record) {
	switch r := next.(type) {
	case *record.Join:
		t.playing[r.Player] = &stats.Scorecard{ID: r.Player, Name: r.Name}
	case *record.Leave:
		if card := t.playing[r.Player]; card != nil {
			t.left = append(t.left, *card)
			delete(t.playing, r.Player)
		}
	case *record.Shot:
		if card := t.playing[r.Query.Shooter]; card != nil && !r.ByLogic {
			card.Count((*shots.Shot)(r), "", &t.standard)
		}
	case *record.Place:
		if card := t.playing[r.Player]; card != nil && r.PulledBack {
			card.PulledBack++
		}
	case *record.Frame:
		for id, state := range w.latestFrame().All() {
			if card := t.playing[id]; card != nil {
				card.Kills, card.Deaths = state.KillsAndDeaths()
			}
		}
	}
}

// statistics returns everyone's so far, the best first.
func (t *tally) statistics() (players []Statistics) {
	cards := slices.Clone(t.left)
	for _, id := range slices.Sorted(maps.Keys(t.playing)) {
		cards = append(cards, *t.playing[id])
	}
	stats.Review(cards, "")
	for i := range cards {
		players = append(players, statisticsOf(&cards[i]))
	}
	return players
}

func statisticsOf(card *stats.Scorecard) Statistics {
	s := Statistics{
		ID: card.ID, Name: card.Name, Kills: card.Kills, Deaths: card.Deaths,
		Shots: card.Shots, Hits: card.Hits, Headshots: card.Headshots, PulledBack: card.PulledBack, Outliers: card.Outliers,
	}
	if card.Evidence != nil {
		s.Evidence = map[string][]ShotRef{}
	}
	for flag, refs := range card.Evidence {
		for _, ref := range refs {
			s.Evidence[flag] = append(s.Evidence[flag], ShotRef(ref))
		}
	}
	return s
}
