package main

import (
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

type matchesCmd struct {
	Folder string          `arg:"" help:"Where the recordings go."`
	Count  int             `help:"How many matches are played, one after another." default:"1"`
	Length time.Duration   `help:"The length of each." default:"1m"`
	Bots   int             `help:"How many bots play." default:"8"`
	RTT    []time.Duration `help:"The round trips that the bots take in turn. Each has a tenth as much jitter." default:"20ms,150ms"`
}

// Run plays deathmatches on the arena in virtual time, and records them.
func (cmd *matchesCmd) Run(w io.Writer) error {
	// The bots leave this long before the last match ends, so that no further one begins.
	const leaveEarly = 10 * time.Second
	if cmd.Count < 1 || cmd.Length <= leaveEarly {
		return fmt.Errorf("want at least one match, of over %v", leaveEarly)
	}
	rules := world.Rules{TimeLimit: cmd.Length}
	n, err := nettest.New(server.Config{Record: cmd.Folder, MaxPlayers: cmd.Bots, Rules: rules})
	if err != nil {
		return err
	}
	options := bots.Options{Count: cmd.Bots, Duration: time.Duration(cmd.Count)*cmd.Length - leaveEarly}
	for _, rtt := range cmd.RTT {
		options.Links = append(options.Links, simnet.Link{RTT: rtt, Jitter: rtt / 10})
	}
	report, err := bots.Simulate(n, options)
	if err := errors.Join(err, n.Server().Close()); err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%d shots are in %s\n", report.Shots.Fired, cmd.Folder)
	return err
}
