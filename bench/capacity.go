package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"github.com/hindsight/hindsight/bots"
)

type capacityCmd struct {
	Players  []int         `help:"The loads to measure." default:"100,1000"`
	Duration time.Duration `help:"How long each is measured, for the server and then for the floor." default:"60s"`
	Warmup   time.Duration `help:"How long the bots fight before that." default:"15s"`
	Profiles string        `help:"Write CPU profiles of the server and the swarm into this folder." placeholder:"DIR"`
	JSON     bool          `help:"Print JSON in place of the table."`
	Plots    string        `help:"Draw the plot, as SVG, into this folder." placeholder:"DIR"`
}

func (cmd *capacityCmd) Validate() error {
	if runtime.GOOS != "linux" || runtime.NumCPU() < 2 {
		return errors.New("this experiment needs Linux and two cores")
	}
	for _, players := range cmd.Players {
		if players < 1 || players > bots.MaxCount || cmd.Duration < time.Second {
			return fmt.Errorf("want 1 to %d players, and a duration of at least 1s", bots.MaxCount)
		}
	}
	return nil
}

const (
	matchSize = 16
	// swarmCore and serverCore are indexes into the cores that this process may use.
	swarmCore, serverCore = 0, 1
)

type capacity struct {
	// EmptyCPU is the share of a core that a server takes with nobody in it.
	EmptyCPU float64 `json:"empty_cpu"`
	EmptyMiB float64 `json:"empty_mib"`
	Loads    []load  `json:"loads"`
}

type load struct {
	Players int `json:"players"`
	// CPU, FloorCPU and SwarmCPU are shares of a core.
	CPU      float64 `json:"cpu"`
	FloorCPU float64 `json:"floor_cpu"`
	SwarmCPU float64 `json:"swarm_cpu"`
	Ratio    float64 `json:"ratio_to_floor"`
	// PerPlayer is microseconds of CPU for each player and second.
	PerPlayer float64 `json:"cpu_us_per_player"`
	// Memory is the server's resident memory, and Growth the part of it beyond an empty server's.
	Memory float64 `json:"kib_per_player"`
	Growth float64 `json:"added_kib_per_player"`
	// Lateness is the upper bound of the histogram bucket that holds the 99th percentile of tick lateness.
	Lateness    float64 `json:"p99_lateness_ms"`
	Allocations float64 `json:"allocations_per_tick"`
	// Shots counts shots for each player and second.
	Shots float64 `json:"shots_per_player"`
	// Traffic is the server's, and FloorTraffic the floor's.
	Traffic      traffic  `json:"traffic"`
	FloorTraffic traffic  `json:"floor_traffic"`
	Faults       []string `json:"faults"`
}

func (l *load) outcome() string { return cmp.Or(strings.Join(l.Faults, "; "), "clean") }

// traffic is packets a second, and their mean sizes.
type traffic struct {
	In      float64 `json:"in"`
	Out     float64 `json:"out"`
	InSize  float64 `json:"in_bytes"`
	OutSize float64 `json:"out_bytes"`
}

func (cmd *capacityCmd) Run(w io.Writer) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	empty, err := cmd.measureEmptyServer()
	if err != nil {
		return err
	}
	result := capacity{EmptyCPU: empty.cpu(), EmptyMiB: float64(empty.to.Resident) / (1 << 20)}
	for _, players := range cmd.Players {
		l := load{Players: players}
		if err := cmd.measureServer(self, &l, empty.to.Resident); err != nil {
			return err
		}
		if err := cmd.measureFloor(&l); err != nil {
			return err
		}
		result.Loads = append(result.Loads, l)
	}
	return (&output{JSON: cmd.JSON, Plots: cmd.Plots}).show(w, &result)
}

func (cmd *capacityCmd) measureEmptyServer() (span, error) {
	srv, err := startChild(serverCore, "serve")
	if err != nil {
		return span{}, err
	}
	spans, err := sampleOver(min(cmd.Duration, 10*time.Second), srv)
	return spans[0], errors.Join(err, srv.stop(nil))
}

// profileFlag returns the flag that tells a child where to write its CPU profile, if anywhere.
func (cmd *capacityCmd) profileFlag(name string, players int) string {
	if cmd.Profiles == "" {
		return "--profile="
	}
	return "--profile=" + filepath.Join(cmd.Profiles, fmt.Sprintf("%s-%d.prof", name, players))
}

// measureServer measures the server of a build of this program, under this build's swarm.
func (cmd *capacityCmd) measureServer(program string, l *load, emptyResident int64) (err error) {
	matches := (l.Players + matchSize - 1) / matchSize
	settings := fmt.Sprintf("--set=max_players=%d;max_matches=%d", matchSize, matches)
	srv, err := startProgram(program, serverCore, "serve", cmd.profileFlag("server", l.Players), settings)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, srv.stop(nil)) }()
	swarm, err := startChild(swarmCore, "swarm", cmd.profileFlag("swarm", l.Players), srv.address, l.Players)
	if err != nil {
		return err
	}
	time.Sleep(cmd.Warmup)
	spans, sampleErr := sampleOver(cmd.Duration, srv, swarm)
	stopErr := swarm.stop(&l.Faults)
	if err := errors.Join(sampleErr, stopErr); err != nil {
		return err
	}

	server := spans[0]
	if server.increase("overload_skipped_snapshots_total") > 0 {
		l.Faults = append(l.Faults, "the server was overloaded, and left out snapshots")
	}
	players := float64(l.Players)
	l.CPU = server.cpu()
	l.SwarmCPU = spans[1].cpu()
	l.PerPlayer = 1e6 * server.cpu() / players
	l.Lateness = server.lateness()
	l.Traffic = server.traffic()
	l.Memory = float64(server.to.Resident) / 1024 / players
	l.Growth = float64(server.to.Resident-emptyResident) / 1024 / players
	l.Allocations = float64(server.to.Allocations-server.from.Allocations) / server.increase("ticks_total")
	for name := range server.to.Metrics {
		if strings.HasPrefix(name, "shots_total{") {
			l.Shots += server.increase(name) / server.seconds() / players
		}
	}
	return nil
}

// measureFloor measures a server that moves the same traffic as the real server did, and does nothing else.
func (cmd *capacityCmd) measureFloor(l *load) (err error) {
	t := l.Traffic
	floor, err := startChild(serverCore, "floor", l.Players, t.Out, math.Round(t.OutSize))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, floor.stop(nil)) }()
	senders, err := startChild(swarmCore, "senders", floor.address, l.Players, t.In, math.Round(t.InSize))
	if err != nil {
		return err
	}
	time.Sleep(time.Second)
	spans, err := sampleOver(cmd.Duration, floor)
	l.FloorCPU = spans[0].cpu()
	l.FloorTraffic = spans[0].traffic()
	l.Ratio = l.CPU / l.FloorCPU
	return errors.Join(err, senders.stop(nil))
}

func (c *capacity) writeTables(w io.Writer) {
	fmt.Fprintln(w, "players\tCPU\tfloor\tratio\tµs/player/s\tKiB/player\tadded\tp99 late\tallocs/tick\t"+
		"shots/player/s\tpackets/s\tfloor's\tswarm CPU\trun\t")
	for _, l := range c.Loads {
		fmt.Fprintf(w, "%d\t%.1f%%\t%.1f%%\t%.2f\t%.0f\t", l.Players, 100*l.CPU, 100*l.FloorCPU, l.Ratio, l.PerPlayer)
		fmt.Fprintf(w, "%.0f\t%.0f\t≤ %g ms\t%.3f\t%.1f\t", l.Memory, l.Growth, l.Lateness, l.Allocations, l.Shots)
		fmt.Fprintf(w, "%.0f\t%.0f\t", l.Traffic.In+l.Traffic.Out, l.FloorTraffic.In+l.FloorTraffic.Out)
		fmt.Fprintf(w, "%.0f%%\t%s\t\n", 100*l.SwarmCPU, l.outcome())
	}
	fmt.Fprintf(w, "\nAn empty server takes %.2f%% of a core and %.0f MiB.\n", 100*c.EmptyCPU, c.EmptyMiB)
}
