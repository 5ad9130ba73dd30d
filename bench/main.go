// Command bench runs Hindsight's experiments, with the real server and clients. The experiments
// that measure no CPU run in virtual time, where the same flags give the same figures.
package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime"
	"sync"
	"text/tabwriter"
	"time"

	"github.com/alecthomas/kong"

	"github.com/hindsight/hindsight/world"
)

const ms = time.Millisecond

type cli struct {
	Accuracy   accuracyCmd   `cmd:"" help:"Judge the same shots five ways, and count how often each differs from the shooter's screen."`
	Fairness   fairnessCmd   `cmd:"" help:"Measure what each mode does to players of different pings."`
	Recording  recordingCmd  `cmd:"" help:"Measure what recording costs a real server, in CPU and in disk."`
	Objects    objectsCmd    `cmd:"" help:"Measure what resting objects cost a real server in CPU."`
	Everything everythingCmd `cmd:"" help:"Measure the CPU of a match with a game type, movers, animation and all weapons, against a deathmatch."`
	Sync       syncCmd       `cmd:"" help:"Compare the ways to stay in sync: bytes, error, smoothness, response and agreement."`
	Capacity   capacityCmd   `cmd:"" help:"Measure a server on one core, against one that only moves the same packets."`
	Versus     versusCmd     `cmd:"" help:"Measure the CPU of this server against that of another build, in turns."`
	Matches    matchesCmd    `cmd:"" help:"Record simulated matches, to time the commands that read recordings."`

	// The hidden commands are the child processes that experiments start.
	Swarm   swarmCmd   `cmd:"" hidden:""`
	Floor   floorCmd   `cmd:"" hidden:""`
	Senders sendersCmd `cmd:"" hidden:""`
	Serve   serveCmd   `cmd:"" hidden:""`
}

// output holds the flags that experiments share, and shows a result as the flags ask.
type output struct {
	Seed  uint64 `help:"Decides everything that is random." default:"1"`
	JSON  bool   `help:"Print JSON in place of tables."`
	Plots string `help:"Draw the plots, as SVG, into this folder." placeholder:"DIR"`
}

// A result is what an experiment measured. It can be shown as JSON, as tables and as plots.
type result interface {
	writeTables(w io.Writer)
	plot(folder string) error
}

func (o *output) show(w io.Writer, r result) error {
	if err := o.print(w, r); err != nil {
		return err
	}
	if o.Plots == "" {
		return nil
	}
	if err := os.MkdirAll(o.Plots, 0o755); err != nil {
		return err
	}
	return r.plot(o.Plots)
}

func (o *output) print(w io.Writer, r result) error {
	if o.JSON {
		return json.NewEncoder(w).Encode(r)
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', tabwriter.AlignRight)
	r.writeTables(table)
	return table.Flush()
}

func main() {
	parser := kong.Must(&cli{}, kong.Name("bench"), kong.BindTo(os.Stdout, (*io.Writer)(nil)))
	command, err := parser.Parse(os.Args[1:])
	if err != nil {
		exit(2, err)
	}
	if err := command.Run(); err != nil {
		exit(1, err)
	}
}

func exit(code int, err error) {
	fmt.Fprintln(os.Stderr, "bench:", err)
	os.Exit(code)
}

// inParallel runs jobs on all cores, and returns the error of the first that fails.
func inParallel(jobs []func() error) error {
	errs := make([]error, len(jobs))
	slots := make(chan struct{}, runtime.GOMAXPROCS(0))
	var running sync.WaitGroup
	for i, job := range jobs {
		slots <- struct{}{}
		running.Go(func() {
			errs[i] = job()
			<-slots
		})
	}
	running.Wait()
	return cmp.Or(errs...)
}

// rifleOnly returns rules under which each shot is one ray.
func rifleOnly() world.Rules { return world.Rules{Weapons: []world.Weapon{world.Rifle()}} }

// share returns part divided by whole, or zero if both are zero.
func share(part, whole int) float64 { return float64(part) / float64(max(whole, 1)) }
