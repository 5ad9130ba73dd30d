package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

type judgeCmd struct {
	File     string  `arg:"" optional:"" help:"Frames and shots, one a line. Standard input by default."`
	TickRate *string `placeholder:"60" help:"Ticks per second, from 20 to 128."`
	Window   *string `placeholder:"500ms" help:"The furthest that a shot is rewound, up to 500ms."`
	Map      *string `placeholder:"FILE" help:"A map that blocks shots. None by default."`
	MapScale *string `placeholder:"0" help:"Metres per unit of the map file; 0 for the format's own."`

	CoverGrace *string            `placeholder:"off" help:"Deny a hit on a target that has been behind cover for longer than this."`
	Material   map[string]float64 `placeholder:"NAME=COST" help:"What a metre of a material costs a shot that penetrates. Repeat it for each."`

	CheckClaims bool      `help:"Check each shot's view against its shooter's earlier ones, and its origin against their eye."`
	OriginSlack float64   `placeholder:"0.25" help:"Metres that a shot may start from a resting shooter's eye."`
	ViewSlack   duration  `placeholder:"TIME" help:"How far one view may stray from its client_tick. A tick by default."`
	Record      string    `placeholder:"DIR" help:"Write recordings to this folder."`
	T           *duration `placeholder:"TIME" help:"Answer each ping with the holds that give its player this round trip."`
	Metrics     string    `placeholder:"ADDR" help:"Serve /metrics on this address, such as 127.0.0.1:27080."`
}

func (*judgeCmd) Help() string {
	return `Each shot and blast gets a line at once, and so does each bad line. A projectile
gets its line when it lands. Given these:

	{"type":"frame","tick":100,"entities":[{"id":1,"pos":[0,0,-10],"hitboxes":[{"name":"head","shape":"sphere","center":[0,1.7,0],"radius":0.1}]}]}
	{"type":"shot","id":"a","shooter":2,"origin":[0,1.7,0],"dir":[0,0,-1],"view":{"from":100,"to":100,"frac":0}}

it prints:

	{"shot":"a","result":"hit","target":1,"hitbox":"head","distance":9.9,"rewind_ms":0,"clamped":false}

docs/studio/judge.md lists every key, and docs/studio/referee.md those for claims and holds.`
}

func (cmd *judgeCmd) Run(inv *invocation) error {
	c, err := cmd.settings()
	if err != nil {
		return usage(err)
	}
	in := inv.stdin
	if cmd.File != "" && cmd.File != "-" {
		file, err := os.Open(cmd.File)
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		in = file
	}
	var walls *world.Map
	if c.MapFile != "" {
		var warnings []string
		walls, warnings, err = mapfile.Load(c.MapFile, mapfile.Options{Scale: c.MapScale})
		if err != nil {
			return err
		}
		for _, w := range warnings {
			inv.log.Warn(w, "map", c.MapFile)
		}
	}
	setup := judgeSetup{tickRate: c.TickRate, window: c.Window, coverGrace: c.CoverGrace, walls: walls}
	for _, name := range slices.Sorted(maps.Keys(cmd.Material)) {
		setup.materials = append(setup.materials, world.Material{Name: name, Cost: cmd.Material[name]})
	}
	if err := world.CheckMaterials(setup.materials); err != nil {
		return usage(fmt.Errorf("--material: %w", err))
	}
	setup.checkClaims = cmd.CheckClaims
	setup.referee, err = cmd.refereeConfig(inv)
	if err != nil {
		return usage(err)
	}
	var j lineJudge
	if err := setup.apply(&j); err != nil {
		return err
	}
	if r, ok := j.backend.(*refereeJudge); ok && cmd.Metrics != "" {
		setup.referee.Metrics = r.referee.MetricsAddr() // so that a line of the type setup keeps the port
		inv.log.Info("serving metrics", "address", setup.referee.Metrics)
	}
	if cmd.Record != "" {
		inv.catchInterrupt()
		in = untilDone(inv.ctx, in)
	}
	return j.run(in, inv.stdout)
}

// untilDone returns a reader that ends with in, or else when ctx does.
func untilDone(ctx context.Context, in io.Reader) io.Reader {
	r, w := io.Pipe()
	stop := context.AfterFunc(ctx, func() { _ = w.Close() })
	go func() {
		_, err := io.Copy(w, in)
		stop()
		w.CloseWithError(err)
	}()
	return r
}

// refereeConfig returns nil if no flag asks for a referee.
func (cmd *judgeCmd) refereeConfig(inv *invocation) (*referee.Config, error) {
	viewSlack := time.Duration(cmd.ViewSlack)
	switch {
	case !cmd.CheckClaims && (cmd.OriginSlack != 0 || viewSlack != 0):
		return nil, errors.New("--origin-slack and --view-slack need --check-claims")
	case !(cmd.OriginSlack >= 0 && cmd.OriginSlack <= 1000):
		return nil, fmt.Errorf("--origin-slack: %g is out of range; want 0 to 1000 metres", cmd.OriginSlack)
	case viewSlack < 0 || viewSlack > hitreg.MaxWindow:
		return nil, fmt.Errorf("--view-slack: %v is out of range; want 0s to %v", viewSlack, hitreg.MaxWindow)
	case !cmd.CheckClaims && cmd.Record == "" && cmd.T == nil && cmd.Metrics == "":
		return nil, nil //nolint:nilnil // no referee is no error
	}
	c := &referee.Config{
		OriginSlack: cmd.OriginSlack, ViewSlack: viewSlack, Metrics: cmd.Metrics, Logger: inv.log,
		// A file of frames is read faster than a disk takes it.
		Record: cmd.Record, WaitForDisk: true,
	}
	if cmd.T == nil {
		return c, nil
	}
	c.Mode = hitreg.ModeFixedT
	c.T = time.Duration(*cmd.T)
	if c.T < time.Millisecond || c.T > hitreg.MaxWindow {
		return nil, fmt.Errorf("--t: %v is out of range; want 1ms to %v", c.T, hitreg.MaxWindow)
	}
	return c, nil
}

// settings reads the variables and then the flags, with the server's own checks.
func (cmd *judgeCmd) settings() (c server.Config, err error) {
	names := []string{"tick_rate", "window", "map", "map_scale"}
	if err := applyEnvironment(&c, names); err != nil {
		return c, err
	}
	// The variable for the cover rule is the server's alone.
	names = append(names, "cover_grace")
	for i, flag := range []*string{cmd.TickRate, cmd.Window, cmd.Map, cmd.MapScale, cmd.CoverGrace} {
		if flag == nil {
			continue
		}
		if err := c.Set(names[i], *flag); err != nil {
			return c, renameSetting("--"+flagName(names[i]), names[i], err)
		}
	}
	return c, nil
}
