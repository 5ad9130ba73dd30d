package replay

import (
	"maps"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/evidence/stats"
	"github.com/hindsight/hindsight/world"
)

// A tally counts statistics from a file's records, as its match counted them in play.
type tally struct {
	weakSpots []string
	// playing has the cards of the players in the match, and left those of the players who have left it.
	playing map[world.ID]*stats.Scorecard
	left    []stats.Scorecard
}

func newTally(rigs []*world.Rig) *tally {
	return &tally{weakSpots: stats.WeakSpots(rigs), playing: map[world.ID]*stats.Scorecard{}}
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
			card.Count(&r.Verdict, t.weakSpots)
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
	stats.Review(cards)
	for _, card := range cards {
		players = append(players, Statistics(card))
	}
	return players
}
