package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/hindsight/hindsight/netcode/replay"
)

type replayShotsCmd struct {
	recordingArg `embed:""`
	Player       string `help:"Only the shots of the player with this name." placeholder:"NAME"`
	JSON         bool   `help:"Print a JSON object on each line."`
}

func (cmd *replayShotsCmd) Run(inv *invocation) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(inv.stdout)
	found := false
	err = inv.eachShot(r, func(shot *replay.Shot) error {
		if cmd.Player != "" && shot.Name(shot.Shooter) != cmd.Player {
			return nil
		}
		found = true
		if cmd.JSON {
			return writeJSON(out, shot)
		}
		_, err := fmt.Fprintln(out, shot)
		return err
	})
	err = errors.Join(out.Flush(), inv.warnIfIncomplete(err))
	if err == nil && !found && cmd.Player != "" {
		inv.printMessage("nobody named %q fired in this recording", cmd.Player)
	}
	return err
}

type replayStatsCmd struct {
	recordingArg `embed:""`
	JSON         bool `help:"Print them as JSON."`
}

func (cmd *replayStatsCmd) Run(inv *invocation) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	players, err := r.Statistics()
	if players == nil {
		const why = "they are written at the end of a match, in its last file, and not in a lockstep room"
		return errors.Join(fmt.Errorf("%s has no statistics; %s", cmd.File, why), err)
	}
	if err != nil && r.Part > 1 {
		err = fmt.Errorf("%w; this is part %d of its match, and the shots of earlier parts may not be counted", err, r.Part)
	}
	if err := inv.warnIfIncomplete(err); err != nil {
		return err
	}
	if cmd.JSON {
		return writeJSON(inv.stdout, players)
	}
	t := tabwriter.NewWriter(inv.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(t, "name\tkills\tdeaths\tshots\thits\theadshots\tpulled back\toutliers")
	for _, p := range players {
		// Quoting escapes any control characters, which a terminal would obey.
		outliers := strings.Trim(strconv.Quote(strings.Join(p.Outliers, ", ")), `"`)
		fmt.Fprintf(t, "%q\t%d\t%d\t%d\t%d\t%d\t%d\t%s\n",
			p.Name, p.Kills, p.Deaths, p.Shots, p.Hits, p.Headshots, p.PulledBack, cmp.Or(outliers, "none"))
	}
	if err := t.Flush(); err != nil {
		return err
	}
	for _, p := range players {
		cmd.writeEvidence(inv, &p)
	}
	return nil
}

// writeEvidence gives, for each of a player's flags, the latest shots behind it, as the commands that explain them.
func (cmd *replayStatsCmd) writeEvidence(inv *invocation, p *replay.Statistics) {
	for _, flag := range p.Outliers {
		shots := p.Evidence[flag]
		if len(shots) == 0 {
			continue
		}
		fmt.Fprintf(inv.stdout, "\nThe latest shots behind the flag %s of %q:\n", plainText(flag), p.Name)
		for _, shot := range shots {
			file := cmd.File
			if shot.Recording != "" {
				file = filepath.Join(filepath.Dir(file), shot.Recording)
			}
			fmt.Fprintf(inv.stdout, "  %s replay explain %s %d\n", inv.name, plainText(file), shot.Shot)
		}
	}
}

type replayFramesCmd struct {
	recordingArg `embed:""`
}

func (cmd *replayFramesCmd) Run(inv *invocation) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	if !r.Lockstep {
		return fmt.Errorf("%s is not of a lockstep room; try %s replay shots", cmd.File, inv.name)
	}
	out := bufio.NewWriter(inv.stdout)
	for frame, err := range r.LockstepFrames() {
		if err == nil {
			err = writeJSON(out, frame)
		}
		if err != nil {
			return errors.Join(out.Flush(), inv.warnIfIncomplete(err))
		}
	}
	return out.Flush()
}
