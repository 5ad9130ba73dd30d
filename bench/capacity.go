package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"runtime"
	"strconv"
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
	for _, n := range cmd.Players {
		if n < 1 || n > bots.MaxCount || cmd.Duration < time.Second {
			return fmt.Errorf("want 1 to %d players, and a duration of at least 1s", bots.MaxCount)
		}
	}
	return nil
}

const (
	matchSize = 16
	// The cores, of those that this process may use.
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
	// These are shares of a core.
	CPU      float64 `json:"cpu"`
	FloorCPU float64 `json:"floor_cpu"`
	SwarmCPU float64 `json:"swarm_cpu"`
	Ratio    float64 `json:"ratio_to_floor"`
	// PerPlayer is microseconds of CPU for each player and second.
	PerPlayer float64 `json:"cpu_us_per_player"`
	// Memory is all that is resident, and Growth what an empty server lacks of that.
	Memory float64 `json:"kib_per_player"`
	Growth float64 `json:"added_kib_per_player"`
	// Lateness is the top of the bucket that has the 99th percentile.
	Lateness    float64 `json:"p99_lateness_ms"`
	Allocations float64 `json:"allocations_per_tick"`
	// Shots are for each player and second.
	Shots float64 `json:"shots_per_player"`
	// Traffic is the server's, and FloorTraffic the floor's.
	Traffic      traffic  `json:"traffic"`
	FloorTraffic traffic  `json:"floor_traffic"`
	Faults       []string `json:"faults"`
}

// traffic is packets a second, and their mean sizes.
type traffic struct {
	In      float64 `json:"in"`
	Out     float64 `json:"out"`
	InSize  float64 `json:"in_bytes"`
	OutSize float64 `json:"out_bytes"`
}

// A span is two samples of one process.
type span struct{ from, to sample }

func (s span) seconds() float64         { return (s.to.At - s.from.At).Seconds() }
func (s span) cpu() float64             { return (s.to.CPU - s.from.CPU).Seconds() / s.seconds() }
func (s span) grew(name string) float64 { return s.to.Metrics[name] - s.from.Metrics[name] }

func (s span) traffic() traffic {
	in, out := s.grew(`packets_total{direction="in"}`), s.grew(`packets_total{direction="out"}`)
	return traffic{in / s.seconds(), out / s.seconds(), s.grew(`packet_bytes_total{direction="in"}`) / in, s.grew(`packet_bytes_total{direction="out"}`) / out}
}

// lateness returns the top of the lowest bucket that holds 99% of the ticks, in milliseconds,
// or an hour if none does.
func (s span) lateness() float64 {
	top := time.Hour.Seconds()
	for name := range s.to.Metrics {
		if bound, ok := strings.CutPrefix(name, `tick_lateness_seconds_bucket{le="`); ok && s.grew(name) >= 0.99*s.grew("tick_lateness_seconds_count") {
			seconds, _ := strconv.ParseFloat(strings.TrimSuffix(bound, `"}`), 64)
			top = min(top, seconds)
		}
	}
	return 1000 * top
}

// watch samples some children before and after a while.
func watch(d time.Duration, children ...*child) (spans []span, err error) {
	spans = make([]span, len(children))
	for i, c := range children {
		var failure error
		spans[i].from, failure = c.sample()
		err = cmp.Or(err, failure)
	}
	time.Sleep(d)
	for i, c := range children {
		var failure error
		spans[i].to, failure = c.sample()
		err = cmp.Or(err, failure)
	}
	return spans, err
}

func (cmd *capacityCmd) Run(w io.Writer) error {
	empty, err := startChild(serverCore, new(string), "serve")
	if err != nil {
		return err
	}
	idle, err := watch(min(cmd.Duration, 10*time.Second), empty)
	if err := errors.Join(err, empty.stop(nil)); err != nil {
		return err
	}
	result := capacity{EmptyCPU: idle[0].cpu(), EmptyMiB: float64(idle[0].to.Resident) / (1 << 20)}
	for _, players := range cmd.Players {
		l := load{Players: players}
		if err := cmd.measureServer(&l, idle[0].to.Resident); err != nil {
			return err
		}
		if err := cmd.measureFloor(&l); err != nil {
			return err
		}
		result.Loads = append(result.Loads, l)
	}
	return (&output{JSON: cmd.JSON, Plots: cmd.Plots}).show(w, &result)
}

func (cmd *capacityCmd) profile(name string, players int) string {
	if cmd.Profiles == "" {
		return "--profile="
	}
	return "--profile=" + filepath.Join(cmd.Profiles, fmt.Sprint(name, "-", players, ".prof"))
}

func (cmd *capacityCmd) measureServer(l *load, empty int64) (err error) {
	var address string
	srv, err := startChild(serverCore, &address, "serve", cmd.profile("server", l.Players),
		fmt.Sprintf("--set=max_players=%d;max_matches=%d", matchSize, (l.Players+matchSize-1)/matchSize))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, srv.stop(nil)) }()
	swarm, err := startChild(swarmCore, new(string), "swarm", cmd.profile("swarm", l.Players), address, l.Players)
	if err != nil {
		return err
	}
	time.Sleep(cmd.Warmup)
	spans, err := watch(cmd.Duration, srv, swarm)
	if err := errors.Join(err, swarm.stop(&l.Faults)); err != nil {
		return err
	}
	s, n := spans[0], float64(l.Players)
	l.CPU, l.SwarmCPU, l.PerPlayer, l.Lateness, l.Traffic = s.cpu(), spans[1].cpu(), 1e6*s.cpu()/n, s.lateness(), s.traffic()
	l.Memory, l.Growth = float64(s.to.Resident)/1024/n, float64(s.to.Resident-empty)/1024/n
	l.Allocations = float64(s.to.Allocations-s.from.Allocations) / s.grew("ticks_total")
	for name := range s.to.Metrics {
		if strings.HasPrefix(name, "shots_total{") {
			l.Shots += s.grew(name) / s.seconds() / n
		}
	}
	return nil
}

// measureFloor has a server that does nothing else move the same traffic.
func (cmd *capacityCmd) measureFloor(l *load) (err error) {
	var address string
	t := l.Traffic
	floor, err := startChild(serverCore, &address, "floor", l.Players, t.Out, math.Round(t.OutSize))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, floor.stop(nil)) }()
	senders, err := startChild(swarmCore, new(string), "senders", address, l.Players, t.In, math.Round(t.InSize))
	if err != nil {
		return err
	}
	time.Sleep(time.Second)
	spans, err := watch(cmd.Duration, floor)
	l.FloorCPU, l.Ratio, l.FloorTraffic = spans[0].cpu(), l.CPU/spans[0].cpu(), spans[0].traffic()
	return errors.Join(err, senders.stop(nil))
}

func (c *capacity) writeTables(w io.Writer) {
	fmt.Fprintln(w, "players\tCPU\tfloor\tratio\tµs/player/s\tKiB/player\tadded\tp99 late\tallocs/tick\tshots/player/s\tpackets/s\tfloor's\tswarm CPU\trun\t")
	for _, l := range c.Loads {
		fmt.Fprintf(w, "%d\t%.1f%%\t%.1f%%\t%.2f\t%.0f\t%.0f\t%.0f\t≤ %g ms\t%.3f\t%.1f\t%.0f\t%.0f\t%.0f%%\t%s\t\n",
			l.Players, 100*l.CPU, 100*l.FloorCPU, l.Ratio, l.PerPlayer, l.Memory, l.Growth, l.Lateness, l.Allocations, l.Shots,
			l.Traffic.In+l.Traffic.Out, l.FloorTraffic.In+l.FloorTraffic.Out, 100*l.SwarmCPU, cmp.Or(strings.Join(l.Faults, "; "), "clean"))
	}
	fmt.Fprintf(w, "\nAn empty server takes %.2f%% of a core and %.0f MiB.\n", 100*c.EmptyCPU, c.EmptyMiB)
}
