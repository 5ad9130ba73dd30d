package cli

import (
	"errors"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/replay"
)

type replayResultCmd struct {
	recordingArg `embed:""`
	JSON         bool `help:"Print it as JSON."`
}

func (cmd *replayResultCmd) Run(inv *invocation) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	result, err := r.Result()
	if result == nil {
		const why = "it is written at the end of a match, in its last file, and not in a lockstep room, by a referee or by the first release"
		return errors.Join(fmt.Errorf("%s has no result; %s", cmd.File, why), err)
	}
	if err := inv.warnIfIncomplete(err); err != nil {
		return err
	}
	if cmd.JSON {
		return writeJSON(inv.stdout, result)
	}
	return writeResult(inv.stdout, result)
}

// writeResult quotes every text, which escapes the control characters that a terminal would obey.
func writeResult(w io.Writer, result *logic.Result) error {
	fmt.Fprintf(w, "%s after %v of %q: %q\n", winnerOf(result), result.Duration.Round(time.Second), result.GameType, result.Reason)
	for _, team := range result.Teams {
		fmt.Fprintf(w, "team %d: %d\n", team.Team, team.Score)
	}
	if len(result.Players) == 0 {
		_, err := fmt.Fprintln(w, `Every player had left by the end. "replay stats" lists all who played.`)
		return err
	}
	t := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(t, "\nname\tteam\tscore\tkills\tdeaths")
	for _, p := range result.Players {
		fmt.Fprintf(t, "%q\t%d\t%d\t%d\t%d\n", p.Name, p.Team, p.Score, p.Kills, p.Deaths)
	}
	return t.Flush()
}

func winnerOf(result *logic.Result) string {
	if !result.Finished {
		return "cut short"
	}
	if result.WinningTeam != 0 {
		return fmt.Sprintf("team %d won", result.WinningTeam)
	}
	for _, p := range result.Players {
		if p.ID == result.Winner {
			return fmt.Sprintf("%q won", p.Name)
		}
	}
	return "a draw"
}
