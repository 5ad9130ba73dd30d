package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"os"
	"runtime"
	"runtime/pprof"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// childFlags are the flags of every hidden command.
type childFlags struct{ Profile string }

// answerParent is the child's side of the protocol that [child] describes. It returns when standard
// input ends. A child that is no server has an empty address and nil for metrics.
func (f childFlags) answerParent(w io.Writer, address string, metrics func() map[string]float64) error {
	if f.Profile != "" {
		file, err := os.Create(f.Profile)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }() // go tool pprof says if it is incomplete
		if err := pprof.StartCPUProfile(file); err != nil {
			return err
		}
		defer pprof.StopCPUProfile()
	}
	start := time.Now()
	out := json.NewEncoder(w)
	if err := out.Encode(address); err != nil {
		return err
	}
	requests := bufio.NewScanner(os.Stdin)
	for requests.Scan() {
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		s := sample{At: time.Since(start), Allocations: memory.Mallocs}
		if metrics != nil {
			s.Metrics = metrics()
		}
		s.CPU, s.Resident = usage()
		if err := out.Encode(s); err != nil {
			return err
		}
	}
	return nil
}

// serveCmd is a child that runs a real server.
type serveCmd struct {
	childFlags `embed:""`
	Set        map[string]string
	// Objects, unless it is zero, has it play [clutter].
	Objects int
	Inert   bool
	// AllWeapons gives the players every built-in weapon.
	AllWeapons bool
}

func (cmd *serveCmd) Run(w io.Writer) error {
	config := server.Config{
		Listen: "127.0.0.1:0",
		Admin:  "127.0.0.1:0",
		Seed:   1,
		Logger: slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: slog.LevelError})),
	}
	if cmd.Objects > 0 {
		config.GameTypes = []logic.GameType{clutter(cmd.Objects, cmd.Inert)}
	}
	if cmd.AllWeapons {
		config.Rules.Weapons = world.BuiltInWeapons()
	}
	for name, value := range cmd.Set {
		if err := config.Set(name, value); err != nil {
			return err
		}
	}
	s, err := server.Start(config)
	if err != nil {
		return err
	}
	err = cmd.answerParent(w, s.Addr(), func() map[string]float64 { return metricsOf(s) })
	return errors.Join(err, s.Close())
}

// swarmCmd is a child that runs bots. It is ready once they are fighting, and writes their
// report's faults as it exits.
type swarmCmd struct {
	childFlags `embed:""`
	Server     string `arg:""`
	Count      int    `arg:""`
}

func (cmd *swarmCmd) Run(w io.Writer) error {
	const joinEvery = 10 * time.Millisecond
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()

	answering := false
	answered := make(chan error, 1)
	answerOnceFighting := func(elapsed time.Duration, _ *bots.Report) {
		if answering || elapsed <= 0 {
			return
		}
		answering = true
		go func() {
			answered <- cmd.answerParent(w, "", nil)
			cancel()
		}()
	}
	report, err := bots.Run(ctx, cmd.Server, bots.Options{
		Count:    cmd.Count,
		Ramp:     time.Duration(cmd.Count) * joinEvery,
		Duration: 24 * time.Hour,
		Progress: answerOnceFighting,
	})
	if err != nil {
		return err
	}
	select {
	case err = <-answered:
	default: // the run ended by itself, because every bot has gone
	}
	return errors.Join(err, json.NewEncoder(w).Encode(report.Faults()))
}
