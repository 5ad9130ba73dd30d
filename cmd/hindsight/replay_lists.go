package main

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/hindsight/hindsight/netcode/replay"
)

type replayStatsCmd struct {
	recordingArg `embed:""`
	JSON         bool `help:"Print them as JSON."`
}

func (cmd *replayStatsCmd) Run(s *session) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	players, err := r.Statistics()
	if players == nil {
		return errors.Join(fmt.Errorf("%s has no statistics; they are written at the end of a match, in its last file, and not in a lockstep room", cmd.File), err)
	}
	if cmd.JSON {
		return writeJSON(s.stdout, players)
	}
	t := tabwriter.NewWriter(s.stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(t, "name\tkills\tdeaths\tshots\thits\theadshots\tpulled back\toutliers")
	for _, p := range players {
		fmt.Fprintf(t, "%q\t%d\t%d\t%d\t%d\t%d\t%d\t%s\n", p.Name, p.Kills, p.Deaths, p.Shots, p.Hits, p.Headshots, p.PulledBack, cmp.Or(strings.Trim(strconv.Quote(strings.Join(p.Outliers, ", ")), `"`), "none"))
	}
	return t.Flush()
}

type replayFramesCmd struct {
	recordingArg `embed:""`
}

func (cmd *replayFramesCmd) Run(s *session) error {
	r, err := replay.Open(cmd.File)
	if err != nil {
		return err
	}
	if !r.Lockstep {
		return fmt.Errorf("%s is not of a lockstep room; try hindsight replay shots", cmd.File)
	}
	out := bufio.NewWriter(s.stdout)
	for frame, err := range r.LockstepFrames() {
		if err == nil {
			err = writeJSON(out, frame)
		}
		if err != nil {
			return errors.Join(out.Flush(), s.forgiveEnd(err))
		}
	}
	return out.Flush()
}
