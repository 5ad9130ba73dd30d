package cli

import (
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
)

type replayRejudgeCmd struct {
	recordingArg `embed:""`
	Window       *string `help:"The window to try." placeholder:"DURATION"`
	Mode         *string `help:"The mode to try: rewind or off." placeholder:"MODE"`
	CoverGrace   *string `help:"The cover rule to try: a duration, or off." placeholder:"DURATION"`
	JSON         bool    `help:"Print a JSON object, with the shot before and after, on each line."`
}

// changes reads the flags as the server reads those settings.
func (cmd *replayRejudgeCmd) changes() (replay.Changes, error) {
	var c server.Config
	flags := map[string]*string{"window": cmd.Window, "mode": cmd.Mode, "cover_grace": cmd.CoverGrace}
	for name, text := range flags {
		if text == nil {
			continue
		}
		if err := c.Set(name, *text); err != nil {
			return replay.Changes{}, renameSetting("--"+flagName(name), name, err)
		}
	}
	changes := replay.Changes{
		Window:      c.Window,
		CoverGrace:  c.CoverGrace,
		NoCoverRule: cmd.CoverGrace != nil && c.CoverGrace == nil, // the flag says "off"
	}
	if cmd.Mode != nil {
		changes.Mode = &c.Mode
	}
	return changes, nil
}

func (cmd *replayRejudgeCmd) Run(inv *invocation) error {
	changes, err := cmd.changes()
	if err != nil {
		return usage(err)
	}
	r, progress, err := cmd.openWithProgress(inv, "judging again")
	if err != nil {
		return err
	}
	out := progress.above(inv.stdout)
	var total, changed, skipped int
	err = inv.eachShot(r, func(shot *replay.Shot) error {
		total++
		rejudged, err := shot.Rejudge(changes)
		switch {
		case errors.Is(err, replay.ErrNoHistory):
			skipped++
			return nil
		case err != nil && changes.Mode != nil && *changes.Mode == hitreg.ModeFixedT:
			return usage(fmt.Errorf("--mode: %w", err))
		case err != nil || !shot.Differs(rejudged):
			return err
		}
		changed++
		if cmd.JSON {
			return writeJSON(out, map[string]any{
				"shot": shot.ID, "player": shot.Name(shot.Shooter), "before": shot, "after": rejudged,
			})
		}
		_, err = fmt.Fprintf(out, "%v  ->  %s\n", shot, rejudged.Outcome())
		return err
	})
	progress.clear()
	err = inv.warnIfIncomplete(err)
	if err != nil {
		return err
	}
	fmt.Fprintf(inv.stderr, "%d of %d verdicts would change\n", changed, total)
	if skipped > 0 {
		fmt.Fprintf(inv.stderr, "%d projectiles were not tried, since their flight is not all in this file\n", skipped)
	}
	return nil
}
