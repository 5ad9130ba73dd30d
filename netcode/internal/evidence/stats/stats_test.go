package stats

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

var standard = NewStandard([]*world.Rig{world.Humanoid()}, 30)

// fire adds some shots with a weapon to a card. The first of them are headshots, and then other hits.
func fire(card Scorecard, weapon string, count, hits, headshots int, edits ...func(*shots.Shot)) Scorecard {
	for i := range count {
		shot := shots.Shot{ID: card.verdicts + 1, Query: hitreg.Shot{Weapon: &world.Weapon{Name: weapon}}}
		if i < hits {
			shot.Verdict = hitreg.Verdict{Result: hitreg.Hit, Impacts: []hitreg.Impact{{Result: hitreg.Hit, Hitbox: "chest"}}}
		}
		if i < headshots {
			shot.Verdict.Impacts[0].Hitbox = "head"
		}
		for _, edit := range edits {
			edit(&shot)
		}
		card.Count(&shot, "first.hsr", &standard)
	}
	return card
}

func outliersOf(players []Scorecard) string {
	Review(players, "")
	var got []any
	for _, p := range players {
		got = append(got, p.Outliers)
	}
	return fmt.Sprint(got)
}

func TestOnlyThoseWhoStandOutAreFlagged(t *testing.T) {
	got := outliersOf([]Scorecard{
		fire(Scorecard{Name: "aimbot", Kills: 30}, "rifle", 200, 190, 150),
		fire(Scorecard{Name: "good", Kills: 9}, "rifle", 200, 90, 20),
		fire(Scorecard{Name: "lucky", Kills: 8}, "rifle", 10, 10, 10),
		fire(Scorecard{Name: "speeder", Kills: 7, PulledBack: 40}, "rifle", 200, 60, 6),
		fire(Scorecard{Name: "outage", Kills: 6, PulledBack: 1}, "rifle", 200, 70, 9),
		fire(Scorecard{Name: "usual", Kills: 5}, "rifle", 200, 64, 7),
		fire(Scorecard{Name: "poor", Kills: 1}, "rifle", 200, 20, 0),
		{Name: "idle"},
	})
	if got != "[[accuracy headshots] [] [] [pulled_back] [] [] [] []]" {
		t.Errorf("got %v", got)
	}
}

func TestAccuracyIsComparedWeaponByWeapon(t *testing.T) {
	players := []Scorecard{
		fire(Scorecard{Name: "keeps to the shotgun"}, "shotgun", 200, 160, 0),
		fire(Scorecard{Name: "as good with the rifle"}, "rifle", 200, 160, 0),
	}
	for i := range 6 {
		players = append(players, fire(fire(Scorecard{}, "rifle", 200, 57+i, 0), "shotgun", 10, 8, 0))
	}
	if got := outliersOf(players); got != "[[] [accuracy] [] [] [] [] [] []]" {
		t.Errorf("got %v", got)
	}
}

func TestOldViewsAndLateInputAreFlaggedWithTheirShots(t *testing.T) {
	for flag, edit := range map[string]func(*shots.Shot){
		"backtracking": func(s *shots.Shot) { s.Verdict.Delays.Interpolation = 200 * time.Millisecond },
		"held_input":   func(s *shots.Shot) { s.Late = 150 * time.Millisecond },
	} {
		honest := fire(Scorecard{}, "rifle", 100, 30, 0)
		players := []Scorecard{fire(honest, "rifle", 20, 6, 0, edit), fire(honest, "rifle", 9, 3, 0, edit)}
		if got := outliersOf(players); got != "[["+flag+"] []]" {
			t.Errorf("got %v, want %s for the first alone", got, flag)
		}
		var want []ShotRef
		for id := 113; id <= 120; id++ {
			want = append(want, ShotRef{Shot: id, Recording: "first.hsr"})
		}
		if got := players[0].Evidence[flag]; !slices.Equal(got, want) {
			t.Errorf("%s: the evidence is %v, want %v", flag, got, want)
		}
		Review(players, "first.hsr")
		if got := players[0].Evidence[flag][0]; got != (ShotRef{Shot: 113}) {
			t.Errorf("%s: in its own file, the first shot is %v", flag, got)
		}
	}
}
