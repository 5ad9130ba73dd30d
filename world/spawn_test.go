package world

import "testing"

func overlaps(w *World) (pairs int) {
	for id, p := range w.Players() {
		for otherID, other := range w.Players() {
			if id < otherID && p.Pos.Sub(other.Pos).Len() < 0.8 {
				pairs++
			}
		}
	}
	return pairs
}

func TestNobodySpawnsInsideAnotherWhileAPointIsFree(t *testing.T) {
	points := len(Arena().Spawns())
	for _, teams := range []int{0, 2} {
		g := must(NewGame(nil, Rules{Teams: teams}, 0))
		for seed := range uint64(100) {
			for _, players := range []int{8, 12, points} {
				w := must(New(g, seed))
				for range players {
					w.Join()
				}
				atJoin := overlaps(w)
				w.NextMatch()
				atStart := overlaps(w)
				w.Hurt(1, 2, MaxHealth)
				w.Hurt(3, 2, MaxHealth)
				for range w.respawnTicks() {
					w.EndTick(nil)
				}
				if atJoin+atStart+overlaps(w) > 0 || !w.Player(1).Alive() {
					t.Fatalf("seed %d, %d players: %d, %d and %d pairs overlap", seed, players, atJoin, atStart, overlaps(w))
				}
			}
		}
	}
}

func TestAStandingOutlastsTheBenchAndASave(t *testing.T) {
	g, w := newWorld(t, nil, Rules{}, 2)
	w.Hurt(1, 2, 30)
	w.Hurt(2, 1, MaxHealth)
	want := Carryover{Health: 70, Gun: w.Player(1).Gun, Body: w.Player(1).Body}
	w.Bench(1)
	w.Bench(2)
	for range 100 {
		w.EndTick(nil)
	}
	restored := must(Restore(g, w.Save()))
	restored.Unbench(1)
	restored.Unbench(2)
	if hurt, dead := restored.Carryover(1), restored.Carryover(2); hurt != want || dead != (Carryover{Wait: 21}) {
		t.Errorf("they came back with %+v and %+v", hurt, dead)
	}

	w.NextMatch()
	w.Unbench(1)
	w.Unbench(2)
	if w.Player(1).Health != 100 || w.Player(2).Health != 100 {
		t.Error("a standing outlasted its match")
	}
}
