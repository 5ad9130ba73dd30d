package telemetry

import "github.com/hindsight/hindsight/netcode/internal/play/match"

// CheckNames are the reasons that are counted for each player, in the order of
// [InputCounts.Checks].
var CheckNames = [...]string{
	"unsent", "skipped", "backward", "drift", "recovery", "early_recovery", "extra_sample", "ahead", "spent", "put_back",
	"speed", "wall", "flight",
}

// InputCounts tallies what became of players' input and claims.
type InputCounts struct {
	Samples, KeyEvents, Starved uint64
	Checks                      [len(CheckNames)]uint64
}

// InputCountsOf returns one player's counts.
func InputCountsOf(p *match.Participant) InputCounts {
	in := p.InputCounts()
	c := p.ClaimCounts()
	moves := p.MoveCounts()
	return InputCounts{Samples: in.Samples, KeyEvents: in.KeyEvents, Starved: in.Starved, Checks: [...]uint64{
		c.Unsent, c.Skipped, c.Backward, c.Drift, c.Recoveries, c.EarlyRecoveries,
		in.ExtraSamples, in.Ahead, in.Spent, in.PutBack, moves.Speed, moves.Wall, moves.Flight,
	}}
}
