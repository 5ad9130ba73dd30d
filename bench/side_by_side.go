package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/simnet"
)

// sideBySide holds the flags of the experiments that compare the CPU time of two kinds of server. Each server is a
// process of its own on real sockets. They run at the same time, so that whatever else the machine does falls on
// both kinds alike.
type sideBySide struct {
	Duration time.Duration `help:"How long the bots fight in each round." default:"20s"`
	Rounds   int           `help:"One server's CPU time varies by several percent, so it takes many." default:"6"`
	Pairs    int           `help:"Pairs of servers, one of each kind, that run side by side in a round." default:"5"`
	JSON     bool          `help:"Print JSON."`

	// pursueObjectives has the bots play a game type to win. Otherwise both kinds of server have the same fight.
	pursueObjectives bool
}

func (s *sideBySide) Validate() error {
	if s.Pairs < 1 || s.Pairs > 50 || s.Rounds < 1 || s.Duration < time.Second {
		return errors.New("want 1 to 50 pairs, a round or more, and a duration of at least 1s")
	}
	return nil
}

const botsOnEachServer = 16

// A cpuCost has the CPU seconds of all servers without a feature, and of all with it.
type cpuCost struct {
	Without float64 `json:"cpu_s_without"`
	With    float64 `json:"cpu_s_with"`
	Ratio   float64 `json:"cpu_ratio"`
}

func (c *cpuCost) writeTables(w io.Writer) {
	fmt.Fprintf(w, "CPU without\tCPU with\tratio\t\n%.2f s\t%.2f s\t%.3f\t\n", c.Without, c.With, c.Ratio)
}

func (*cpuCost) plot(string) error { return nil }

// compare runs servers with each of two lists of flags for the command "serve".
func (s *sideBySide) compare(without, with []any) (cost cpuCost, err error) {
	for range s.Rounds {
		if err := s.round(without, with, &cost); err != nil {
			return cost, err
		}
	}
	cost.Ratio = cost.With / cost.Without
	return cost, nil
}

// round runs all pairs of servers once, and adds their CPU times to cost.
func (s *sideBySide) round(withoutFlags, withFlags []any, cost *cpuCost) error {
	type run struct {
		cpu time.Duration
		err error
	}
	without := make([]run, s.Pairs)
	with := make([]run, s.Pairs)
	var running sync.WaitGroup
	for i := range s.Pairs {
		seed := uint64(i)
		running.Go(func() { without[i].cpu, without[i].err = s.cpuOfServer(withoutFlags, seed) })
		running.Go(func() { with[i].cpu, with[i].err = s.cpuOfServer(withFlags, seed) })
	}
	running.Wait()
	var errs []error
	for i := range s.Pairs {
		cost.Without += without[i].cpu.Seconds()
		cost.With += with[i].cpu.Seconds()
		errs = append(errs, without[i].err, with[i].err)
	}
	return errors.Join(errs...)
}

// cpuOfServer has bots fight on a server in another process, and returns all of the
// CPU time that it took.
func (s *sideBySide) cpuOfServer(flags []any, seed uint64) (time.Duration, error) {
	srv, err := startChild(anyCore, append([]any{"serve"}, flags...)...)
	if err != nil {
		return 0, err
	}
	_, runErr := bots.Run(context.Background(), srv.address, bots.Options{
		Count:    botsOnEachServer,
		Duration: s.Duration,
		Seed:     seed,
		Links:    []simnet.Link{linkOf(60 * ms)},

		IgnoreObjectives: !s.pursueObjectives,
	})
	stopErr := srv.stop(nil)
	if err := errors.Join(runErr, stopErr); err != nil {
		return 0, err
	}
	return srv.cmd.ProcessState.UserTime() + srv.cmd.ProcessState.SystemTime(), nil
}
