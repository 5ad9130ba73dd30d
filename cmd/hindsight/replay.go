package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
)

type replayCmd struct {
	Shots   replayShotsCmd   `cmd:"" help:"List a recording's verdicts, one to a line." example:"match.hsr --player ada"`
	Explain replayExplainCmd `cmd:"" help:"Say in words why one shot hit or missed." example:"match.hsr 412 --html shot.html"`
	Rejudge replayRejudgeCmd `cmd:"" help:"List the verdicts that other settings would change." example:"match.hsr --window 150ms"`
	Verify  replayVerifyCmd  `cmd:"" help:"Run the match again from its inputs, and fail at the first tick that differs." example:"match.hsr"`
	Stats   replayStatsCmd   `cmd:"" help:"Print each player's statistics, with what stands out." example:"match.hsr"`
	Frames  replayFramesCmd  `cmd:"" help:"Print the frames of a lockstep room, as JSON Lines." example:"room.hsr > frames.jsonl"`
}

type recordingArg struct {
	File string `arg:"" help:"The recording."`
}

// eachShot visits a recording's shots until visit says to stop. Where the file ends
// before it should, it says what is missing.
func (a recordingArg) eachShot(s *session, visit func(*replay.Shot) (more bool, err error)) error {
	r, err := replay.Open(a.File)
	if err != nil {
		return err
	}
	if r.Lockstep {
		return errors.New(`a lockstep room has no shots; "hindsight replay frames" prints what it has`)
	}
	for shot, err := range r.Shots() {
		more := false
		if err == nil {
			more, err = visit(shot)
		}
		if err != nil || !more {
			return s.forgiveEnd(err)
		}
	}
	return nil
}

// forgiveEnd only warns of a recording that ends before it should.
func (s *session) forgiveEnd(err error) error {
	if errors.Is(err, replay.ErrCutOff) || errors.Is(err, replay.ErrDamaged) {
		fmt.Fprintln(s.stderr, "hindsight: warning:", err)
		return nil
	}
	return err
}

type replayShotsCmd struct {
	recordingArg `embed:""`
	Player       string `help:"Only the shots of the player with this name." placeholder:"NAME"`
	JSON         bool   `help:"Print a JSON object on each line."`
}

func (cmd *replayShotsCmd) Run(s *session) error {
	out, found := bufio.NewWriter(s.stdout), false
	err := cmd.eachShot(s, func(shot *replay.Shot) (bool, error) {
		if cmd.Player != "" && shot.Name(shot.Shooter) != cmd.Player {
			return true, nil
		}
		if found = true; cmd.JSON {
			return true, writeJSON(out, shot)
		}
		_, err := fmt.Fprintln(out, shot)
		return true, err
	})
	if err == nil && !found && cmd.Player != "" {
		fmt.Fprintf(s.stderr, "hindsight: nobody named %q fired in this recording\n", cmd.Player)
	}
	return errors.Join(err, out.Flush())
}

type replayExplainCmd struct {
	recordingArg `embed:""`
	Shot         int    `arg:"" help:"The shot's number, as listed."`
	HTML         string `help:"Also write the shot inspector to this file, as one page that opens offline." placeholder:"OUT"`
	JudgeInput   string `help:"Also write the shot to this file, as input for \"hindsight judge\"." placeholder:"OUT"`
}

func (cmd *replayExplainCmd) Run(s *session) error {
	var found *replay.Shot
	first, last := 0, 0
	if err := cmd.eachShot(s, func(shot *replay.Shot) (bool, error) {
		if last = shot.ID; first == 0 {
			first = last
		}
		if shot.ID == cmd.Shot {
			found = shot
		}
		return found == nil, nil
	}); err != nil {
		return err
	}
	if found == nil && first == 0 {
		return fmt.Errorf("%s has no shots", cmd.File)
	} else if found == nil {
		return fmt.Errorf("%s has no shot %d; it has %d to %d", cmd.File, cmd.Shot, first, last)
	}
	fmt.Fprint(s.stdout, found.Explain())
	return errors.Join(cmd.export("--html", cmd.HTML, found.WriteHTML), cmd.export("--judge-input", cmd.JudgeInput, found.WriteJudgeInput))
}

// export writes the file that a flag names, if it does. A failure to make the contents
// leaves an older file as it is.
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
	for name, text := range map[string]*string{"window": cmd.Window, "mode": cmd.Mode, "cover_grace": cmd.CoverGrace} {
		if text == nil {
			continue
		}
		if err := c.Set(name, *text); err != nil {
			return replay.Changes{}, from("--"+flagName(name), name, err)
		}
	}
	changes := replay.Changes{Window: c.Window, CoverGrace: c.CoverGrace, NoCoverRule: cmd.CoverGrace != nil && c.CoverGrace == nil}
	if cmd.Mode != nil {
		changes.Mode = &c.Mode
	}
	return changes, nil
}

func (cmd *replayRejudgeCmd) Run(s *session) error {
	changes, err := cmd.changes()
	if err != nil {
		return usage(err)
	}
	out := bufio.NewWriter(s.stdout)
	total, changed, skipped := 0, 0, 0
	err = cmd.eachShot(s, func(shot *replay.Shot) (bool, error) {
		total++
		again, err := shot.Rejudge(changes)
		switch {
		case errors.Is(err, replay.ErrNoHistory):
			skipped++
			return true, nil
		case err != nil && changes.Mode != nil && *changes.Mode == hitreg.ModeFixedT:
			return false, usage(fmt.Errorf("--mode: %w", err))
		case err != nil || !shot.Differs(again):
			return true, err
		}
		if changed++; cmd.JSON {
			return true, writeJSON(out, map[string]any{"shot": shot.ID, "player": shot.Name(shot.Shooter), "before": shot, "after": again})
		}
		_, err = fmt.Fprintf(out, "%v  ->  %s\n", shot, again.Outcome())
		return true, err
	})
	if err = errors.Join(err, out.Flush()); err != nil {
		return err
	}
	if fmt.Fprintf(s.stderr, "%d of %d verdicts would change\n", changed, total); skipped > 0 {
		fmt.Fprintf(s.stderr, "%d projectiles were not tried, since their flight is not all in this file\n", skipped)
	}
	return nil
}

type replayVerifyCmd struct {
	recordingArg `embed:""`
}

func (cmd *replayVerifyCmd) Run(s *session) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	matched, err := r.Verify()
	switch {
	case errors.Is(err, replay.ErrCutOff):
		fmt.Fprintln(s.stderr, "hindsight: warning:", err)
	case err != nil && r.Lockstep:
		return err
	case err != nil:
		return fmt.Errorf("%w\nbefore that, %d ticks and %d shots match", err, matched.Ticks, matched.Shots)
	}
	fmt.Fprintf(s.stdout, "ok: %d ticks and %d shots match\n", matched.Ticks, matched.Shots)
	return nil
}
