package cli

import (
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/netcode/replay"
)

type replayCmd struct {
	Find    replayFindCmd    `cmd:"" help:"Search recordings for shots, by shooter, target, result and time." example:"recordings --target ada --result kill --around 21:15 --explain"`
	Shots   replayShotsCmd   `cmd:"" help:"List a recording's verdicts, one to a line." example:"match.hsr --player ada"`
	Explain replayExplainCmd `cmd:"" help:"Say in words why one shot hit or missed." example:"match.hsr 412 --html shot.html"`
	Watch   replayWatchCmd   `cmd:"" help:"Play a recording in the browser, from any player's view." example:"match.hsr 412"`
	Rejudge replayRejudgeCmd `cmd:"" help:"List the verdicts that other settings would change." example:"match.hsr --window 150ms"`
	Advise  replayAdviseCmd  `cmd:"" help:"Try many windows on recordings, and recommend a window, a cover grace and a T." example:"recordings --html advice.html"`
	Verify  replayVerifyCmd  `cmd:"" help:"Run the match again from its inputs, and fail at the first tick that differs." example:"match.hsr"`
	Stats   replayStatsCmd   `cmd:"" help:"Print each player's statistics, with what stands out." example:"match.hsr"`
	Result  replayResultCmd  `cmd:"" help:"Print who won the match, and the scores." example:"match.hsr --json"`
	Frames  replayFramesCmd  `cmd:"" help:"Print the frames of a lockstep room, as JSON Lines." example:"room.hsr > frames.jsonl"`
}

type recordingArg struct {
	File string `arg:"" help:"The recording."`
}

// openWithProgress opens the recording for long work, which it shows on a terminal.
func (a recordingArg) openWithProgress(inv *invocation, doing string) (*replay.Recording, *fileProgress, error) {
	r, err := replay.Open(a.File)
	if err != nil {
		return nil, nil, err
	}
	progress := newFileProgress(inv.stderr, doing)
	return r.WithProgress(progress.update), progress, nil
}

// eachShot calls visit with each of a recording's shots, until it returns an error. A file that is cut
// off or damaged gives its shots up to there, and then an error for [invocation.warnIfIncomplete].
func (inv *invocation) eachShot(r *replay.Recording, visit func(*replay.Shot) error) error {
	if r.Lockstep {
		return fmt.Errorf(`a lockstep room has no shots; "%s replay frames" prints what it has`, inv.name)
	}
	for shot, err := range r.Shots() {
		if err == nil {
			err = visit(shot)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// warnIfIncomplete turns the error of a cut-off or damaged recording into a warning.
// It returns any other error.
func (inv *invocation) warnIfIncomplete(err error) error {
	if isIncomplete(err) {
		inv.printMessage("warning: %v", err)
		return nil
	}
	return err
}

func isIncomplete(err error) bool {
	return errors.Is(err, replay.ErrCutOff) || errors.Is(err, replay.ErrDamaged)
}

type replayVerifyCmd struct {
	recordingArg `embed:""`
}

func (cmd *replayVerifyCmd) Run(inv *invocation) error {
	r, progress, err := cmd.openWithProgress(inv, "verifying")
	if err != nil {
		return err
	}
	matched, err := r.Verify()
	progress.clear()
	switch {
	case errors.Is(err, replay.ErrCutOff):
		inv.printMessage("warning: %v", err)
	case err != nil && r.Lockstep:
		return err
	case err != nil:
		return fmt.Errorf("%w\nbefore that, %d ticks and %d shots match", err, matched.Ticks, matched.Shots)
	}
	fmt.Fprintf(inv.stdout, "ok: %d ticks and %d shots match\n", matched.Ticks, matched.Shots)
	return nil
}
