package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"
	"time"
)

type versusCmd struct {
	Other    string        `arg:"" help:"Another build of this program, such as that of an earlier release." type:"existingfile"`
	Players  int           `help:"The load." default:"1000"`
	Rounds   int           `help:"How many times each server is measured." default:"8"`
	Duration time.Duration `help:"How long each measurement is." default:"15s"`
	Warmup   time.Duration `help:"How long the bots fight before that." default:"10s"`
	Together bool          `help:"Run both servers at once on one core, with half of the players each. The machine's drift then falls on both."`
	JSON     bool          `help:"Print JSON in place of the table."`
}

func (cmd *versusCmd) Validate() error {
	if cmd.Rounds < 1 {
		return errors.New("--rounds: want at least 1")
	}
	return cmd.capacity().Validate()
}

func (cmd *versusCmd) capacity() *capacityCmd {
	return &capacityCmd{Players: []int{cmd.Players}, Duration: cmd.Duration, Warmup: cmd.Warmup}
}

type versus struct {
	Rounds []versusRound `json:"rounds"`
	// Ratio is the median of the rounds' ratios.
	Ratio float64 `json:"ratio"`
}

type versusRound struct {
	This  load `json:"this"`
	Other load `json:"other"`
}

func (r versusRound) ratio() float64 { return r.This.CPU / r.Other.CPU }

func (cmd *versusCmd) Run(w io.Writer) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	result := versus{Rounds: make([]versusRound, cmd.Rounds)}
	var ratios []float64
	for i := range result.Rounds {
		round := &result.Rounds[i]
		measure := cmd.measureInTurn
		if cmd.Together {
			measure = cmd.measureTogether
		}
		entrants := []entrant{{self, &round.This}, {cmd.Other, &round.Other}}
		// They take turns at starting first, so that a drift in the machine's speed falls on both alike.
		if i%2 == 1 {
			slices.Reverse(entrants)
		}
		if err := measure(entrants); err != nil {
			return err
		}
		ratios = append(ratios, round.ratio())
	}
	slices.Sort(ratios)
	result.Ratio = (ratios[len(ratios)/2] + ratios[(len(ratios)-1)/2]) / 2
	return (&output{JSON: cmd.JSON}).show(w, &result)
}

// An entrant is a build of this program, and where its measurements go.
type entrant struct {
	program string
	load    *load
}

func (cmd *versusCmd) measureInTurn(entrants []entrant) error {
	for _, e := range entrants {
		e.load.Players = cmd.Players
		if err := cmd.capacity().measureServer(e.program, e.load, 0); err != nil {
			return err
		}
	}
	return nil
}

func (cmd *versusCmd) measureTogether(entrants []entrant) error {
	errs := make([]error, len(entrants))
	var running sync.WaitGroup
	for i, e := range entrants {
		e.load.Players = max(cmd.Players/len(entrants), 1)
		running.Go(func() { errs[i] = cmd.capacity().measureServer(e.program, e.load, 0) })
	}
	running.Wait()
	return errors.Join(errs...)
}

func (v *versus) writeTables(w io.Writer) {
	fmt.Fprintln(w, "round\tthis CPU\tother CPU\tratio\tthis shots/player/s\tother's\tthis run\tother run\t")
	for i, r := range v.Rounds {
		fmt.Fprintf(w, "%d\t%.1f%%\t%.1f%%\t%.3f\t", i+1, 100*r.This.CPU, 100*r.Other.CPU, r.ratio())
		fmt.Fprintf(w, "%.2f\t%.2f\t%s\t%s\t\n", r.This.Shots, r.Other.Shots, r.This.outcome(), r.Other.outcome())
	}
	fmt.Fprintf(w, "\nThis server takes %.3f times the CPU of the other, by the median.\n", v.Ratio)
}

func (*versus) plot(string) error { return nil }
