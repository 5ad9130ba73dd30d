package server

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"log/slog"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/equaliser"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// Off turns a listener off, when it is given in place of an address.
const Off = "off"

// Config configures a server. A field left at zero takes its default, so the zero
// value serves the built-in arena on port 27015. [KnownSettings] lists the defaults.
type Config struct {
	// Name is shown in server browsers.
	Name string
	// Listen is the address for game traffic. Admin is the one for metrics,
	// health and the admin API, or [Off]. Port 0 picks a free port.
	Listen, Admin string
	// AdminToken guards the admin API, which refuses everyone without one.
	AdminToken string
	// Web, if set, is the address for the game's page, its WebSocket and, in UDP, WebTransport. Pages of other
	// hosts may connect if they match one of WebOrigins, such as "*.example.com". With
	// WebCert and WebKey, which name PEM files, it uses TLS.
	Web             string
	WebOrigins      []string
	WebCert, WebKey string
	// RCON, if set, is the address for Source RCON, which needs the password.
	RCON, RCONPassword string
	// Record is the folder for recordings, or [Off], which is the default. Once they take RecordCap bytes,
	// the oldest are deleted.
	Record    string
	RecordCap int64
	// PrivateKey is the server's, of 32 bytes. By default each start makes a
	// new one, which clients cannot know beforehand.
	PrivateKey []byte
	// TokenKey, of 32 bytes, keeps out all who have no connect token that is signed with it.
	TokenKey []byte
	// TokenPublicKey, of 32 bytes, does the same for tokens that are signed with the private half of an Ed25519 key. A server
	// that has both keys takes either kind.
	TokenPublicKey []byte
	// Password, if set, is what players without a token need to join. [Server.SetPassword] changes it.
	Password string
	// BanFile is the file that keeps the bans, or [Off], which is the default. They then last until the server stops.
	BanFile string
	// Agones, if set, is the address of the REST API of an Agones sidecar.
	Agones string

	// Map is the map. Without one, MapFile is loaded, with MapScale metres to its
	// unit if that is set. Without either, it is the built-in arena.
	Map      *world.Map
	MapFile  string
	MapScale float64
	// Rotation lists the map files, or "arena", that each match goes through as it ends. Without Map or MapFile, the first
	// is the one to start on.
	Rotation []string
	// Movers has the doors, lifts and platforms of MapFile move, or gives the arena a door and a lift. Those of Map
	// move in any case. First-release clients cannot play on a map that has any.
	Movers bool
	Rules  world.Rules
	// Animate puts [world.AnimatedHumanoid] in place of the built-in rig. First-release clients cannot play with any
	// animated rig.
	Animate bool
	// RigModels has a .glb file for each of the rigs that the game's page is to draw as a skinned model, such as from
	// [rigfile.Model.GLB]. The web address serves it to anyone, at /rigs/N.glb for the index N in [world.Rules.Rigs].
	RigModels map[*world.Rig][]byte
	// GameType names what is played: "deathmatch", "ctf", "elimination" or one of GameTypes, which are a
	// studio's own. The default is the first of those, or else the deathmatch.
	GameType  string
	GameTypes []logic.GameType
	// Seed decides spawn points and spread. By default it is random.
	Seed uint64

	TickRate, AimRate, SnapshotRate world.Rate
	// MaxPlayers is for each match.
	MaxPlayers, MaxMatches int
	// Bots is the number of players up to which bots fill each match. They are played by bots.Fill, which the command
	// runs, and a program of your own must.
	Bots int
	// Intermission is how long everyone stands still between two matches, as in a pause.
	Intermission time.Duration
	// MaxSpectators is for each match too, and may be zero. Spectators see a match SpectatorDelay after its players.
	MaxSpectators  *int
	SpectatorDelay time.Duration
	// Killcam sends a player whose client asks for it their death as the killer saw it. It is on by default.
	Killcam *bool
	// Timeout is how long a client may be silent. Its player then sits out, and keeps their
	// ID and score for the time of Reconnect, which may be zero.
	Timeout   time.Duration
	Reconnect *time.Duration
	// DrainTimeout bounds [Server.Drain].
	DrainTimeout time.Duration

	Mode hitreg.Mode
	// Window is the furthest that a shot is rewound. It is a pointer since zero is
	// a window too: write new(200 * time.Millisecond).
	Window *time.Duration
	// T is the round trip that [hitreg.ModeFixedT] gives everyone: a duration,
	// [TLowestPing] or [THighestPing]. OverT says what becomes of players above it.
	T     time.Duration
	OverT OverT
	Trade Trade
	// CoverGrace is off by default. See [hitreg.Judge].
	CoverGrace *time.Duration
	// MaxInterpolation is the furthest behind its snapshots that a client may draw: 250 ms by default, and at most.
	MaxInterpolation time.Duration

	Sync Sync
	// DirectLinks tells the players who opt in each other's addresses, so that they can send their moves directly. It needs
	// [SyncClientMoved].
	DirectLinks bool
	// LockstepRate is the frames per second of a lockstep room.
	LockstepRate world.Rate
	// Under DeadReckoning, a position is sent again once it is out by ReckonThreshold metres.
	DeadReckoning   DeadReckoning
	ReckonThreshold float64
	// RelevanceDistance withholds from a client the poses of enemies beyond that many metres. Zero is no limit.
	RelevanceDistance float64
	// RelevanceSight withholds the poses of enemies who cannot come into a client's sight soon.
	RelevanceSight bool
	// AdaptiveRate sends a client ten snapshots a second while nothing changes or its link is
	// congested.
	AdaptiveRate bool
	// AllowFlight lets client-moved players stay in the air, for a game with ladders, swimming or jetpacks. By default the
	// server brings down one who does not fall. [logic.Match.AllowFlight] allows it for one player.
	AllowFlight bool

	// Logger is [slog.Default] by default. It is called during the tick, so its
	// handler should not block.
	Logger *slog.Logger
	// OnShot is given each shot with its verdict. It is called during the tick, so
	// it must be quick, keep nothing of its argument and not call the server.
	// Several matches may call it at once.
	OnShot func(*Shot)
	// OnResult is given the result of each match that anyone has played in, to keep. It is called during the
	// tick, so it must be quick and not call the server. Several matches may call it at once.
	OnResult func(logic.Result)
	// Rand is the source of keys and of the seed: [crypto/rand.Reader] by default.
	Rand io.Reader

	// origins has "file:line: " for the settings that Load set. It is never changed
	// in place, since copies of a Config share it.
	origins map[string]string
	// movement has the files' tables, which are applied once there is a map.
	movement []node
	// characters has the tables of the rigs that Load made from models. It is never changed in place.
	characters map[*world.Rig]character
}

func (c Config) withDefaults() Config {
	settings.FillDefaults(&c)
	setDefault(&c.Name, "Hindsight")
	setDefault(&c.Listen, ":27015")
	setDefault(&c.Admin, "127.0.0.1:27080")
	setDefault(&c.Web, Off)
	setDefault(&c.RCON, Off)
	setDefault(&c.Record, Off)
	setDefault(&c.BanFile, Off)
	setDefault(&c.RecordCap, 1<<30)
	setDefault(&c.TickRate, world.DefaultTickRate)
	setDefault(&c.AimRate, min(30, c.TickRate))
	setDefault(&c.SnapshotRate, min(30, c.TickRate))
	setDefault(&c.LockstepRate, 10)
	setDefault(&c.MaxMatches, 1)
	setDefault(&c.Timeout, 10*time.Second)
	setDefault(&c.DrainTimeout, 10*time.Minute)
	setDefault(&c.Reconnect, new(time.Minute))
	setDefault(&c.Logger, slog.Default())
	setDefault(&c.Rand, rand.Reader)
	unshare(&c.Reconnect)
	c.Rules = c.Rules.WithDefaults()
	c.setDefaultRig()
	c.setDefaultGameType()
	if len(c.TokenKey) == 0 {
		c.TokenKey = nil
	}
	if len(c.TokenPublicKey) == 0 {
		c.TokenPublicKey = nil
	}
	return c
}

func setDefault[T comparable](field *T, value T) { *field = cmp.Or(*field, value) }

// Check returns an error, which names the setting, if a value is out of range or
// at odds with another. It checks all that [Start] does, but opens no file or address.
func (c Config) Check() error {
	c = c.withDefaults()
	for _, s := range table {
		if err := s.value(&c).Check(); err != nil {
			return fmt.Errorf("%s: %w", s.Name, err)
		}
	}
	switch {
	case c.RCON != Off && c.RCONPassword == "":
		return fmt.Errorf("%srcon: it needs a password; set HINDSIGHT_RCON_PASSWORD", c.origins["rcon"])
	case (c.WebCert == "") != (c.WebKey == ""):
		return fmt.Errorf("%sweb_cert and web_key: TLS needs both", cmp.Or(c.origins["web_cert"], c.origins["web_key"]))
	case c.AimRate > c.TickRate:
		return fmt.Errorf("%saim_rate: %d is above the tick rate of %d", c.origins["aim_rate"], c.AimRate, c.TickRate)
	case c.SnapshotRate > c.TickRate:
		return fmt.Errorf("%ssnapshot_rate: %d is above the tick rate of %d", c.origins["snapshot_rate"], c.SnapshotRate, c.TickRate)
	case c.LockstepRate > c.TickRate:
		return fmt.Errorf("%slockstep_rate: %d is above the tick rate of %d", c.origins["lockstep_rate"], c.LockstepRate, c.TickRate)
	case c.RelevanceSight && c.Sync == SyncClientMoved:
		return fmt.Errorf("%srelevance_sight: the server cannot foresee where client-moved players will go; turn it off", c.origins["relevance_sight"])
	case c.DirectLinks && c.Sync != SyncClientMoved:
		return fmt.Errorf("%sdirect_links: it needs the sync client-moved, and the sync is %v", c.origins["direct_links"], c.Sync)
	case c.Mode == hitreg.ModeFixedT && *c.Window < c.rewindAtT():
		constants := c.fixedT()
		return fmt.Errorf("%swindow: %v is too short for mode fixed-t, which rewinds by T + M + D = %v + %v + %v; raise the window or lower t",
			c.origins["window"], *c.Window, c.leastT(), constants.M.Round(100*time.Microsecond), constants.D.Round(100*time.Microsecond))
	}
	return c.checkGame()
}

// checkGame checks the rules, and the map unless it is in a file.
func (c *Config) checkGame() error {
	if err := cmp.Or(c.checkGameTypes(), c.checkRigs()); err != nil {
		return err
	}
	m := c.mapInMemory()
	game, err := c.gameOn(m)
	if err != nil {
		return err
	}
	if c.Map == nil && c.MapFile != "" {
		return checkRulesSize(game)
	}
	return cmp.Or(host.CheckMap(m), checkRulesSize(game), c.checkGameTypeOn(game))
}

func (c *Config) fixedT() equaliser.Constants {
	return equaliser.NewConstants(c.TickRate, c.AimRate, c.SnapshotRate)
}

// rewindAtT returns T + M + D, or for a T that follows the pings the least window
// that leaves room for one.
func (c *Config) rewindAtT() time.Duration { return c.leastT() + c.fixedT().M + c.fixedT().D }

func (c *Config) leastT() time.Duration {
	if c.T < 0 {
		return (2 * c.fixedT().Tick).Round(time.Millisecond)
	}
	return c.T
}

// warn logs settings that are allowed, but unwise.
func (c *Config) warn() {
	enough := c.rewindAtT() + 2*c.fixedT().Tick
	if c.Mode == hitreg.ModeFixedT && c.T > 0 && *c.Window < enough {
		c.Logger.Warn("shots fired early in a tick will be clamped; raise the window", "window", *c.Window, "enough", enough.Truncate(time.Millisecond)+time.Millisecond)
	}
}
