package cli

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"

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
		cmd.export("--html", cmd.HTML, shot.WriteHTML),
		cmd.export("--judge-input", cmd.JudgeInput, shot.WriteJudgeInput),
	)
}

// export writes the file that a flag names, unless the flag is empty. If write fails, an
// existing file is left as it is.
func (cmd *replayExplainCmd) export(flag, file string, write func(io.Writer) error) error {
	if file == "" {
		return nil
	}
	if sameFile(cmd.File, file) {
		return usage(fmt.Errorf("%s: that is the recording itself", flag))
	}
	var contents bytes.Buffer
	if err := write(&contents); err != nil {
		return err
	}
	return os.WriteFile(file, contents.Bytes(), 0o644)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}
