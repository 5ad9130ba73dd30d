package server

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
)

// A Setting describes a part of a [Config] that can be given as text.
type Setting struct {
	// Name is its key in a config file and in the admin API.
	Name string
	Help string
	// Default is the default as text, or empty if it has no such form.
	Default string
	// A Live setting can change while the server runs. A Secret one is never shown.
	Live, Secret bool

	// A public setting is told to server browsers, and kept in recordings.
	public bool
}

// An entry ties a setting to its field. Files, the admin API and the command's
// flags and variables all come from this one table.
type entry struct {
	Setting
	value func(*Config) value
}

// valueIn returns the setting's value in a config. It takes a copy of the config, since even
// reading an optional field gives that field memory of its own.
func (e entry) valueIn(c Config) any { return e.value(&c).Get() }

// ofMatch reports whether a match can have a value of its own.
func (e entry) ofMatch() bool {
	return e.public && e.Name != "name" || e.Name == "map" || e.Name == "map_scale" || e.Name == "rotation" || e.Name == "seed"
}

var table = slices.Concat([]entry{
	{Setting{Name: "name", Help: "The server's name, for server browsers.", Live: true, public: true},
		func(c *Config) value { return label{word{&c.Name}} }},
	{Setting{Name: "listen", Help: "Address for game traffic, in UDP and TCP. Port 0 picks a free port."},
		func(c *Config) value { return address{&c.Listen, false} }},
	{Setting{Name: "admin", Help: "Address for metrics, health, the admin API and the console, or off."},
		func(c *Config) value { return address{&c.Admin, true} }},
	{Setting{Name: "web", Help: "Address for the playable page, its WebSocket and, in UDP, WebTransport, or off."},
		func(c *Config) value { return address{&c.Web, true} }},
	{Setting{Name: "web_origins", Help: "Other hosts whose pages may connect, such as game.example.com,*.example.org."},
		func(c *Config) value { return origins{&c.WebOrigins} }},
	{Setting{Name: "web_cert", Help: "PEM file of the certificate, for TLS on the web address."},
		func(c *Config) value { return path{word{&c.WebCert}} }},
	{Setting{Name: "web_key", Help: "PEM file of that certificate's private key."},
		func(c *Config) value { return path{word{&c.WebKey}} }},
	{Setting{Name: "rcon", Help: "Address for Source RCON, or off. It needs HINDSIGHT_RCON_PASSWORD."},
		func(c *Config) value { return address{&c.RCON, true} }},
	{Setting{Name: "record", Help: "Folder for recordings, or off. The command's default is in the user's state folder."},
		func(c *Config) value { return optionalPath{path{word{&c.Record}}} }},
	{Setting{Name: "record_cap", Help: "The size past which the oldest recordings are deleted."},
		func(c *Config) value { return size{&c.RecordCap} }},
	{Setting{Name: "ban_file", Help: "File that keeps the bans, or off. The command's default is in the user's state folder."},
		func(c *Config) value { return optionalPath{path{word{&c.BanFile}}} }},
	{Setting{Name: "map", Help: "Map file, or arena for the built-in map, which is the default.", Live: true},
		func(c *Config) value { return mapPath{path{word{&c.MapFile}}} }},
	{Setting{Name: "map_scale", Help: "Metres per unit of the map file; 0 for the format's own.", Live: true},
		func(c *Config) value { return settings.Number(&c.MapScale, 0, 1e6) }},
	{Setting{Name: "rotation", Help: "Maps to go through as each match ends, such as docks.glb,arena.", Live: true},
		func(c *Config) value { return mapList{&c.Rotation} }},
}, liveEntries(), []entry{
	{Setting{Name: "game_type", Help: "What is played: deathmatch, ctf, elimination, or one of the program's own.", public: true},
		func(c *Config) value { return word{&c.GameType} }},
	{Setting{Name: "movers", Help: "Whether the level's doors, lifts and platforms move, or are left out.", public: true},
		func(c *Config) value { return settings.Boolean(&c.Movers) }},
	{Setting{Name: "animate", Help: "Whether the built-in humanoid moves its legs as it runs, crouches and jumps."},
		func(c *Config) value { return settings.Boolean(&c.Animate) }},
	{Setting{Name: "player_collision", Help: "Which players block one another: off, enemies or all.", public: true},
		func(c *Config) value {
			return settings.Choice(&c.Rules.PlayerCollision, world.CollideOff, world.CollideEnemies, world.CollideAll)
		}},
	{Setting{Name: "sync", Help: "Who moves the players: snapshots for the server, client-moved, or lockstep.", public: true},
		func(c *Config) value {
			return settings.Choice(&c.Sync, SyncSnapshots, SyncClientMoved, SyncLockstep)
		}},
	{Setting{Name: "direct_links", Help: "Whether client-moved players who opt in are told each other's addresses, to send their moves directly.", public: true},
		func(c *Config) value { return settings.Boolean(&c.DirectLinks) }},
	{Setting{Name: "lockstep_rate", Help: "Frames per second in a lockstep room, up to the tick rate.", public: true},
		func(c *Config) value { return settings.Number(&c.LockstepRate, 1, world.MaxTickRate) }},
	{Setting{Name: "tick_rate", Help: "Steps of the world per second, from 20 to 128.", public: true},
		func(c *Config) value { return settings.Number(&c.TickRate, world.MinTickRate, world.MaxTickRate) }},
	{Setting{Name: "aim_rate", Help: "Aim samples per second, from 20 to 40 and at most the tick rate.", public: true},
		func(c *Config) value { return settings.Number(&c.AimRate, 20, 40) }},
	{Setting{Name: "snapshot_rate", Help: "Snapshots per second, from 10 up to the tick rate.", public: true},
		func(c *Config) value { return settings.Number(&c.SnapshotRate, 10, world.MaxTickRate) }},
	{Setting{Name: "max_matches", Help: "Matches at once. A joining player fills the first with room."},
		func(c *Config) value { return settings.Number(&c.MaxMatches, 1, 10_000) }},
	{Setting{Name: settings.TimeLimitName, Help: "Length of a match.", Live: true, public: true},
		func(c *Config) value { return settings.TimeLimit(&c.Rules.TimeLimit) }},
	{Setting{Name: "score_limit", Help: "The score that ends a match, such as kills or captures; 0 for no limit, or the game type's own.", public: true},
		func(c *Config) value { return settings.Number(&c.Rules.ScoreLimit, 0, 1_000_000) }},
	{Setting{Name: "teams", Help: "Number of teams, from 2 to 8; 0 for none.", public: true},
		func(c *Config) value { return teamCount{settings.Number(&c.Rules.Teams, 0, world.MaxTeams)} }},
	{Setting{Name: "friendly_fire", Help: "Whether shots hurt teammates, or pass through them.", public: true},
		func(c *Config) value { return settings.Boolean(&c.Rules.FriendlyFire) }},
	{Setting{Name: "health", Help: "What a player spawns with.", public: true},
		func(c *Config) value { return settings.Number(&c.Rules.Health, 1, world.MaxHealth) }},
	{Setting{Name: "respawn_delay", Help: "How long a player stays dead.", public: true},
		func(c *Config) value { return settings.Duration(&c.Rules.RespawnDelay, time.Millisecond, time.Hour) }},
	{Setting{Name: "timeout", Help: "How long a client may be silent."},
		func(c *Config) value { return settings.Duration(&c.Timeout, time.Second, time.Minute) }},
	{Setting{Name: "reconnect", Help: "How long a player who has timed out keeps their place and score."},
		func(c *Config) value { return settings.Duration(unshare(&c.Reconnect), 0, time.Hour) }},
	{Setting{Name: "drain_timeout", Help: "How long a drain waits for the last player to leave."},
		func(c *Config) value { return settings.Duration(&c.DrainTimeout, time.Second, 24*time.Hour) }},
	{Setting{Name: "seed", Help: "Decides spawn points and spread; 0 for a random one."},
		func(c *Config) value { return settings.Number(&c.Seed, 0, math.MaxUint64) }},
	{Setting{Name: "token_public_key", Help: "The Ed25519 key that connect tokens are checked with, as 64 hexadecimal digits. With it, they are required."},
		func(c *Config) value { return key{&c.TokenPublicKey} }},
	{Setting{Name: "password", Help: "Password that players need to join.", Secret: true},
		func(c *Config) value { return password{word{&c.Password}} }},
	{Setting{Name: "admin_token", Help: "Token for the admin API.", Secret: true},
		func(c *Config) value { return secret{word{&c.AdminToken}} }},
	{Setting{Name: "rcon_password", Help: "Password for Source RCON.", Secret: true},
		func(c *Config) value { return secret{word{&c.RCONPassword}} }},
	{Setting{Name: "private_key", Help: "The server's private key, as 64 hexadecimal digits.", Secret: true},
		func(c *Config) value { return key{&c.PrivateKey} }},
	{Setting{Name: "token_key", Help: "The key that connect tokens are signed with, as 64 hexadecimal digits. With it, they are required.", Secret: true},
		func(c *Config) value { return key{&c.TokenKey} }},
})

// liveEntries returns the settings that a running match follows, from their declarations.
func liveEntries() (entries []entry) {
	for _, d := range settings.Declarations {
		entries = append(entries, entry{
			Setting{Name: d.Name, Help: d.Help, Live: true, public: true},
			func(c *Config) value { return d.In(c) },
		})
	}
	return entries
}

// unshare points an optional field at a value that no copy of its Config shares.
func unshare[T any](field **T) *T {
	var v T
	if *field != nil {
		v = **field
	}
	*field = &v
	return &v
}

// KnownSettings lists what [Config.Set] accepts.
func KnownSettings() []Setting {
	defaults := Config{}.withDefaults()
	known := make([]Setting, len(table))
	for i, e := range table {
		known[i] = e.Setting
		known[i].Default = fmt.Sprint(e.value(&defaults).Get())
	}
	return known
}

func find(name string) (entry, error) {
	var names []string
	for _, e := range table {
		if e.Name == normal(name) {
			return e, nil
		}
		names = append(names, e.Name)
	}
	return entry{}, unknown(name, "", names)
}

// Set changes the setting with the given name. After an error, which names the
// setting and says what would be right, c is as it was.
func (c *Config) Set(name, text string) error {
	e, err := find(name)
	if err != nil {
		return err
	}
	changed := *c
	v := e.value(&changed)
	err = v.Set(strings.TrimSpace(text))
	if err == nil {
		err = v.Check()
	}
	if err != nil {
		return fmt.Errorf("%s: %w", e.Name, err)
	}
	*c = changed
	c.setOrigin(e.Name, "")
	return nil
}

func (c *Config) setOrigin(name, origin string) {
	if c.origins[name] != origin {
		c.origins = withEntry(c.origins, name, origin)
	}
}
