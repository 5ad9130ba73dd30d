package bots_test

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// playToResult has eight bots play on the arena at 150 ms and 2% loss, and returns the first match's result.
func playToResult(t *testing.T, gameType string, scoreLimit int, duration time.Duration) logic.Result {
	t.Helper()
	var results []logic.Result
	c := server.Config{
		GameType: gameType,
		Rules:    world.Rules{ScoreLimit: scoreLimit},
		OnResult: func(r logic.Result) { results = append(results, r) },
	}
	o := bots.Options{Duration: duration, Links: []simnet.Link{{RTT: 150 * ms, Loss: 0.02}}}
	if r, _, _ := simulateAndVerify(t, c, o); !r.Clean || r.Shots.Agreed < 200 {
		t.Errorf("faults %q in %+v", r.Faults(), r.Shots)
	}
	return results[0]
}

func TestBotsCaptureFlags(t *testing.T) {
	r := playToResult(t, "ctf", 1, time.Minute)
	if !r.Finished || r.Teams[r.WinningTeam-1].Score != 1 {
		t.Errorf("got %+v", r)
	}
}

func TestBotsWinRounds(t *testing.T) {
	r := playToResult(t, "elimination", 3, 80*time.Second)
	if !r.Finished || r.Teams[r.WinningTeam-1].Score != 3 {
		t.Errorf("got %+v", r)
	}
}

func TestBotsFindWhatCanBeTouchedInAnyGameType(t *testing.T) {
	touched := map[world.ID]bool{}
	hooks := logic.Hooks{
		Start: func(m *logic.Match) {
			flag := m.Game().Map().Markers("team_CTF_redflag")[0] // it is behind walls
			m.AddObject("coin", flag.Feet, 0)
		},
		Touch:  func(_ *logic.Match, player, _ world.ID) { touched[player] = true },
		Damage: func(_ *logic.Match, d *logic.Damage) { d.Amount = 0 },
	}
	coin := world.ObjectKind{Name: "coin", Touchable: true, Hitboxes: []world.Hitbox{{Shape: world.Sphere, Radius: 0.3}}}
	game := logic.GameType{Name: "coin", Objects: []world.ObjectKind{coin}, New: func() logic.Hooks { return hooks }}
	simulate(t, server.Config{GameTypes: []logic.GameType{game}}, onMixedLinks(8, 20*time.Second))
	if len(touched) != 8 {
		t.Errorf("only these bots found the coin: %v", touched)
	}
}
