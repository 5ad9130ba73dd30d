package bots_test

import (
	"flag"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

var honestMatches = flag.Int("honest-matches", 2, "how many matches of honest bots must have under 1% of them flagged")

// statisticsOf plays a match of 12 bots with all weapons, on links from the best to the worst.
func statisticsOf(t *testing.T, seed uint64, cheat bots.Cheat) (*replay.Recording, []replay.Statistics) {
	t.Helper()
	c := server.Config{Seed: seed, Record: t.TempDir(), Rules: world.Rules{Weapons: world.BuiltInWeapons(), ScoreLimit: 1000}}
	o := bots.Options{Count: 12, Duration: time.Minute, Seed: seed, Cheat: cheat}
	o.Links = []simnet.Link{{RTT: 20 * ms}, must(simnet.Open("wifi")), must(simnet.Open("3g")), {RTT: 150 * ms, Jitter: 20 * ms, Loss: 0.05}}
	_, n := simulate(t, c, o)
	_ = n.Server().Close()
	r := openRecording(c.Record)
	return r, must(r.Statistics())
}

func TestABacktrackingBotIsFlaggedWithItsShots(t *testing.T) {
	t.Parallel()
	r, players := statisticsOf(t, 1, bots.CheatBacktrack)
	flagged := slices.DeleteFunc(players, func(p replay.Statistics) bool { return !slices.Contains(p.Outliers, "backtracking") })
	if len(flagged) != 1 || flagged[0].Name != "bot 1" || len(flagged[0].Evidence["backtracking"]) == 0 {
		t.Fatalf("these are flagged: %+v", flagged)
	}
	for s, err := range r.Shots() {
		isEvidence := slices.Contains(flagged[0].Evidence["backtracking"], replay.ShotRef{Shot: must(s, err).ID})
		if isEvidence && (s.Shooter != flagged[0].ID || s.Verdict.Delays.Interpolation < 200*ms) {
			t.Errorf("this is given as evidence: %s", s.Explain())
		}
	}
}

func TestHonestBotsAreSeldomFlagged(t *testing.T) {
	t.Parallel()
	var played, flagged int
	for seed := range uint64(*honestMatches) {
		_, players := statisticsOf(t, seed+1, bots.NoCheat)
		for _, p := range players {
			played++
			if len(p.Outliers) > 0 {
				flagged++
				t.Logf("seed %d: %+v", seed+1, p)
			}
		}
	}
	t.Logf("%d of %d players are flagged", flagged, played)
	if 100*flagged >= played {
		t.Fail()
	}
}
