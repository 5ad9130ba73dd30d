// Package settings declares the settings of a match that an admin can change during play,
// and reads and writes any setting as text.
//
// To add a live setting, give it a field in [Live] and a row in [Declarations], and give
// server.Config a field of the same name. From its row it reaches config files, flags, the
// admin API, RCON, the console, server browsers, recordings and clients.
package settings

import (
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// Live holds the settings that a running match follows. server.Config describes each field.
type Live struct {
	Mode       hitreg.Mode
	Window     time.Duration
	T          time.Duration
	OverT      OverT
	Trade      Trade
	CoverGrace *time.Duration

	MaxInterpolation time.Duration

	DeadReckoning     DeadReckoning
	ReckonThreshold   float64
	RelevanceDistance float64
	RelevanceSight    bool
	AdaptiveRate      bool
	AllowFlight       bool

	MaxPlayers     int
	MaxSpectators  int
	SpectatorDelay time.Duration
	Killcam        bool
	Bots           int
	Intermission   time.Duration

	// TimeLimit has no row, since a server.Config has it among its rules. Zero leaves it as the rules give it.
	TimeLimit time.Duration
}

// Declarations has a row for each field of [Live] but the last.
var Declarations = []Declaration{{
	Name: "mode", Label: "Mode", Default: "rewind", Main: true,
	Help: "How shots are judged: rewind, fixed-t or off.",
	kind: oneOf(hitreg.ModeRewind, hitreg.ModeFixedT, hitreg.ModeOff),
}, {
	Name: "window", Label: "Window", Default: "500ms", Hint: "0 to 500ms", Main: true,
	Help: "The furthest that a shot is rewound, up to 500ms.",
	kind: kindOf(func(f *time.Duration) Value { return Duration(f, 0, hitreg.MaxWindow) }),
}, {
	Name: "t", Label: "T", Default: "100ms", Hint: "100ms, min or max", Main: true,
	Help: "The round trip that mode fixed-t gives everyone: a duration, min or max.",
	kind: kindOf(func(f *time.Duration) Value { return roundTrip{f} }),
}, {
	Name: "over_t", Label: "Above T", Default: "lead", Main: true,
	Help: "For players above T: lead, or rewind to grant them the window.",
	kind: oneOf(OverTLead, OverTRewind),
}, {
	Name: "trade", Label: "Trade", Default: "first",
	Help: "Whose shot counts when two players kill each other: first or both.",
	kind: oneOf(TradeFirst, TradeBoth),
}, {
	Name: "cover_grace", Label: "Cover grace", Default: Off, Hint: "off, or 0s to 500ms", Main: true,
	Help: "Deny hits on a target that has been behind cover for longer than this, or off.",
	kind: kindOf(func(f **time.Duration) Value { return optionalDuration{f, hitreg.MaxWindow} }),
}, {
	Name: "max_interpolation", Label: "Max interpolation", Default: "250ms", Hint: "1ms to 250ms",
	Help: "The furthest behind its snapshots that a client may draw, if that is over one snapshot interval.",
	kind: kindOf(func(f *time.Duration) Value { return Duration(f, time.Millisecond, 250*time.Millisecond) }),
}, {
	Name: "dead_reckoning", Label: "Dead reckoning", Default: Off,
	Help: "Send a position only when extrapolation is out: off, or of first or second order.",
	kind: oneOf(ReckonOff, ReckonFirst, ReckonSecond),
}, {
	Name: "reckon_threshold", Label: "Reckoning threshold", Default: "0.05", Hint: "5mm to 1m",
	Help: "How far out dead reckoning may be, in metres or as 5cm.",
	kind: kindOf(func(f *float64) Value { return length{Number(f, 0.005, 1)} }),
}, {
	Name: "relevance_distance", Label: "Send within (m)", Default: "0", Hint: "metres, or 0 for no limit",
	Help: "Metres beyond which enemies are not sent; 0 for no limit.",
	kind: kindOf(func(f *float64) Value { return length{Number(f, 0, 1e6)} }),
}, {
	Name: "relevance_sight", Label: "Send by sight", Default: "false",
	Help: "Whether to withhold enemies who cannot come into sight soon.",
	kind: kindOf(Boolean),
}, {
	Name: "adaptive_rate", Label: "Adaptive rate", Default: "false",
	Help: "Whether to send fewer snapshots while nothing changes or a link is congested.",
	kind: kindOf(Boolean),
}, {
	Name: "allow_flight", Label: "Allow flight", Default: "false",
	Help: "Whether client-moved players may stay in the air, as on ladders or with jetpacks.",
	kind: kindOf(Boolean),
}, {
	Name: "max_players", Label: "Max players", Default: "64", Hint: "2 to 128",
	Help: "Players in a match, from 2 to 128.",
	kind: kindOf(func(f *int) Value { return Number(f, 2, world.MaxPlayers) }),
}, {
	Name: "max_spectators", Label: "Max spectators", Default: "16", Hint: "0 to 128",
	Help: "Spectators of a match, from 0 to 128.",
	kind: kindOf(func(f *int) Value { return Number(f, 0, MaxSpectators) }),
}, {
	Name: "spectator_delay", Label: "Spectator delay", Default: "0s", Hint: "0s to 10m",
	Help: "How far behind the match its spectators are, up to 10m.",
	kind: kindOf(func(f *time.Duration) Value { return Duration(f, 0, 10*time.Minute) }),
}, {
	Name: "killcam", Label: "Killcam", Default: "true",
	Help: "Whether a player who asks for it is sent their death as the killer saw it.",
	kind: kindOf(Boolean),
}, {
	Name: "bots", Label: "Fill with bots to", Default: "0", Hint: "0 to 128 players",
	Help: "Bots fill each match up to this many players, and give way to people.",
	kind: kindOf(func(f *int) Value { return Number(f, 0, world.MaxPlayers) }),
}, {
	Name: "intermission", Label: "Intermission", Default: "0s", Hint: "0s to 5m",
	Help: "How long everyone stands still between two matches, up to 5m.",
	kind: kindOf(func(f *time.Duration) Value { return Duration(f, 0, 5*time.Minute) }),
}}

// TimeLimitName is the name of the setting for [Live.TimeLimit].
const TimeLimitName = "time_limit"

// TimeLimit returns the value of a field that holds that setting.
func TimeLimit(field *time.Duration) Value { return Duration(field, time.Second, 1000*time.Hour) }

// MaxSpectators is the most that a match can have.
const MaxSpectators = 128

// Withholds reports whether players are sent only what is relevant to them.
func (l *Live) Withholds() bool { return l.RelevanceDistance > 0 || l.RelevanceSight }

// In place of a duration, T can follow the players' pings.
const (
	TLowestPing  time.Duration = -1
	THighestPing time.Duration = -2
)

// OverT is what becomes of a player whose ping is above T.
type OverT uint8

// The values of [OverT].
const (
	OverTLead OverT = iota
	OverTRewind
)

// Trade is what becomes of a shot whose shooter has already been killed.
type Trade uint8

// The values of [Trade].
const (
	TradeFirst Trade = iota
	TradeBoth
)

// DeadReckoning is the order to which positions are extrapolated.
type DeadReckoning uint8

// The values of [DeadReckoning].
const (
	ReckonOff DeadReckoning = iota
	ReckonFirst
	ReckonSecond
)

func (o OverT) String() string         { return nameOf(o, "lead", "rewind") }
func (t Trade) String() string         { return nameOf(t, "first", "both") }
func (d DeadReckoning) String() string { return nameOf(d, Off, "first", "second") }

func nameOf[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return "unknown"
}
