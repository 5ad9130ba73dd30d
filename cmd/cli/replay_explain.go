package cli

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/netcode/replay"
)

type replayExplainCmd struct {
	recordingArg `embed:""`
	Shot         int    `arg:"" help:"The shot's number, as listed."`
	HTML         string `help:"Also write the shot inspector to this file, as one page that opens offline." placeholder:"OUT"`
	JudgeInput   string `help:"Also write the shot to this file, as input for \"${name} judge\"." placeholder:"OUT"`
}

// Run reads on past the shot, to tell whether the file is whole.
func (cmd *replayExplainCmd) Run(inv *invocation) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	found := false
	var firstID, lastID int
	err = inv.eachShot(r, func(shot *replay.Shot) error {
		firstID = cmp.Or(firstID, shot.ID)
		lastID = shot.ID
		if found || shot.ID != cmd.Shot {
			return nil
		}
		found = true
		return cmd.explain(inv, shot)
	})
	err = inv.warnIfIncomplete(err)
	switch {
	case err != nil || found:
		return err
	case firstID == 0:
		return fmt.Errorf("%s has no shots", cmd.File)
	}
	return fmt.Errorf("%s has no shot %d; it has %d to %d", cmd.File, cmd.Shot, firstID, lastID)
}

func (cmd *replayExplainCmd) explain(inv *invocation, shot *replay.Shot) error {
	fmt.Fprint(inv.stdout, shot.Explain())
	return errors.Join(
		export("--html", cmd.HTML, shot.WriteHTML, cmd.File),
		export("--judge-input", cmd.JudgeInput, shot.WriteJudgeInput, cmd.File),
	)
}
