package referee

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// Config describes a match. The zero value is one of 60 ticks a second, with no walls and no recording.
type Config struct {
	// TickRate is how many ticks the server runs in a second, from 20 to 128.
	TickRate world.Rate
	// Map blocks shots, and Materials says how hard it is to shoot through.
	Map       *world.Map
	Materials []world.Material
	// Rigs lists those that entities may have, in place of hitboxes of their own. All but the first must be animated.
	// By default it has [world.Humanoid].
	Rigs []*world.Rig

	Settings

	// OriginSlack is how far from a resting shooter's eye a shot may start, in metres: 0.25 by default. A moving
	// shooter is also allowed the distance that their eye covers in 100 ms.
	OriginSlack float64
	// ViewSlack is how far one view may stray from the client's count of ticks: a tick by default.
	ViewSlack time.Duration
	// Interpolation is the least delay by which clients draw behind their snapshots. In mode fixed-t, it shows up a client
	// that overstates its ping to shorten its holds.
	Interpolation time.Duration

	// Record, unless it is empty, is the folder for recordings. The oldest are deleted once they take RecordCap bytes,
	// which is 1 GiB by default. Match is the name that they give the match.
	Record    string
	RecordCap int64
	Match     string
	// WaitForDisk has calls wait until what they record is written. Set it if frames come faster than in real time.
	// Otherwise no call waits, and a recording is given up if the disk falls far behind.
	WaitForDisk bool

	// Metrics, unless it is empty, is an address such as "127.0.0.1:27080" on which to serve /metrics.
	Metrics string
	// Logger is told of recordings that are lost or deleted. It is [slog.Default] by default.
	Logger *slog.Logger
}

// Settings can be changed during a match, with [Referee.Set].
type Settings struct {
	Mode hitreg.Mode
	// Window is the furthest that a shot is rewound: 500 ms if it is nil, and no more.
	Window *time.Duration
	// T is the round trip that [hitreg.ModeFixedT] gives everyone: 100 ms by default. Players above it have no holds.
	T time.Duration
	// CoverGrace, if it is set, denies a hit on a target that has been behind cover for longer.
	CoverGrace *time.Duration
}

// settingNames are those of the fields of [Settings], as a server's config has them.
var settingNames = []string{"mode", "window", "t", "cover_grace"}

// live returns the settings with their defaults, and their values by name.
func (s Settings) live() (settings.Live, map[string]any, error) {
	live := settings.Live{Mode: s.Mode, T: s.T, CoverGrace: s.CoverGrace}
	settings.FillDefaults(&live)
	if s.Window != nil {
		live.Window = *s.Window
	}
	if live.T < 0 {
		return live, nil, fmt.Errorf("t: %v is negative", live.T)
	}
	values := map[string]any{}
	for _, d := range settings.Declarations {
		if !slices.Contains(settingNames, d.Name) {
			continue
		}
		value := d.In(&live)
		if err := value.Check(); err != nil {
			return live, nil, fmt.Errorf("%s: %w", d.Name, err)
		}
		values[d.Name] = value.Get()
	}
	return live, values, nil
}

// prepare fills in the defaults, and returns the game that the judge follows.
func (c *Config) prepare() (*world.Game, error) {
	switch {
	case !(c.OriginSlack >= 0 && c.OriginSlack <= shots.MaxLength):
		return nil, fmt.Errorf("the origin slack is %g m; want from 0 to %g", c.OriginSlack, shots.MaxLength)
	case min(c.ViewSlack, c.Interpolation) < 0 || max(c.ViewSlack, c.Interpolation) > hitreg.MaxWindow:
		return nil, fmt.Errorf("the view slack is %v and the interpolation %v; want each from 0 to %v", c.ViewSlack, c.Interpolation, hitreg.MaxWindow)
	case c.RecordCap < 0:
		return nil, errors.New("the cap on recordings is negative")
	case slices.Contains(c.Rigs, nil):
		return nil, errors.New("a rig is nil")
	}
	if err := wire.CheckMatchName(c.Match); err != nil {
		return nil, err
	}
	rules := world.Rules{Materials: c.Materials}
	if len(c.Rigs) > 0 {
		rules.Rig = c.Rigs[0]
		rules.MoreRigs = c.Rigs[1:]
	}
	c.Map = cmp.Or(c.Map, &world.Map{})
	game, err := world.NewGame(c.Map, rules, c.TickRate)
	if err != nil {
		return nil, err
	}
	c.Rigs = new(game.Rules()).Rigs()
	c.TickRate = game.TickRate()
	c.OriginSlack = cmp.Or(c.OriginSlack, 0.25)
	c.ViewSlack = cmp.Or(c.ViewSlack, c.TickRate.Duration(1))
	c.RecordCap = cmp.Or(c.RecordCap, 1<<30)
	c.Logger = cmp.Or(c.Logger, slog.Default())
	return game, nil
}
