package cli

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/alecthomas/kong"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/mapfile"
)

// demoSettings are the server's settings that the demo takes.
var demoSettings = []string{"map", "map_scale", "game_type", "movers", "player_collision", "animate", "mode", "window", "t", "over_t"}

type demoCmd struct {
	Settings kong.Plugins `embed:""`
	Duration *duration    `help:"How long the bots fight. By default, until Ctrl-C on a terminal, and 30s elsewhere." placeholder:"30s"`
	JSON     bool         `help:"Print the report as JSON."`
}

func (*demoCmd) Help() string {
	return `Unless flags say otherwise, it plays capture the flag with movers and animated figures, ` +
		`or deathmatch on a level that has no flags. It prints a link to play against the bots, and one to see how each shot was judged. ` +
		`To feel what rewinding is for, turn it off.`
}

// duration returns how long the bots fight. Zero means until an interrupt.
func (cmd *demoCmd) duration(inv *invocation) (time.Duration, error) {
	switch {
	case cmd.Duration != nil:
		return time.Duration(*cmd.Duration), cmd.Duration.positive("--duration")
	case isTerminal(inv.stderr):
		return 0, nil
	}
	return 30 * time.Second, nil
}

// demoBase returns the base configuration's game, on a private server that the bots and the printed links can reach.
func demoBase(inv *invocation) server.Config {
	const anyPort = "127.0.0.1:0"
	c := inv.base
	c.Listen = anyPort
	c.Admin = anyPort
	c.AdminToken = rand.Text()
	c.Web = anyPort
	c.WebCert = ""
	c.WebKey = ""
	c.RCON = server.Off
	c.Record = server.Off
	c.TokenKey = nil
	c.TokenPublicKey = nil
	c.Password = ""
	c.BanFile = server.Off
	c.Agones = ""
	if len(c.Rules.Weapons) == 0 {
		c.Rules.Weapons = world.BuiltInWeapons()
	}
	c.Movers = true
	// There is time to read the killcam, and the final scores.
	c.Rules.RespawnDelay = cmp.Or(c.Rules.RespawnDelay, 4*time.Second)
	c.Intermission = cmp.Or(c.Intermission, 8*time.Second)
	if c.Rules.Rig == nil && c.Sync != server.SyncLockstep {
		c.Animate = true
	}
	c.Logger = cmp.Or(c.Logger, slog.New(slog.NewTextHandler(inv.stderr, &slog.HandlerOptions{Level: slog.LevelWarn})))
	return c
}

// demoConfig returns the demo's configuration, with the flags and variables applied.
func demoConfig(inv *invocation, flags kong.Plugins) (server.Config, error) {
	c, err := overlay(demoBase(inv), "", demoSettings, flags)
	if err != nil {
		return c, err
	}
	if c.GameType == "" && suitsCTF(&c) {
		c.GameType = "ctf"
	}
	return c, c.Check()
}

// suitsCTF reports whether a configuration's level has flags, and nothing else in it calls for another game type.
func suitsCTF(c *server.Config) bool {
	hasOtherTeams := c.Rules.Teams != 0 && c.Rules.Teams != 2
	switch {
	case hasOtherTeams || len(c.GameTypes) > 0 || len(c.Rotation) > 0 || c.Sync == server.SyncLockstep:
		return false
	case c.Map != nil:
		return hasFlags(c.Map)
	case c.MapFile == "":
		return true // the arena
	}
	// The server reports a level that does not load.
	level, _, err := mapfile.Load(c.MapFile, mapfile.Options{Scale: c.MapScale, GameType: "ctf", Movers: c.Movers})
	return err == nil && hasFlags(level)
}

// hasFlags reports whether a level marks a place for each team's flag.
func hasFlags(level *world.Map) bool {
	hasRed := len(level.Markers("team_CTF_redflag")) > 0
	hasBlue := len(level.Markers("team_CTF_blueflag")) > 0
	return hasRed && hasBlue || len(level.Markers("team_flag")) >= 2
}

func (cmd *demoCmd) Run(inv *invocation) error {
	length, lengthErr := cmd.duration(inv)
	c, settingsErr := demoConfig(inv, cmd.Settings)
	if err := cmp.Or(lengthErr, settingsErr); err != nil {
		return usage(err)
	}
	// The console reads older shots from the recording.
	folder, err := os.MkdirTemp("", "hindsight-demo")
	if err == nil {
		c.Record = folder
		defer func() { _ = os.RemoveAll(folder) }() // the system clears it away in the end
	}
	srv, err := server.Start(c)
	if err != nil {
		return err
	}
	go bots.Fill(inv.ctx, srv) // it ends with the server
	o := bots.Options{Count: 12, Duration: cmp.Or(length, endless), ServerKey: srv.PublicKey()}
	if c.MaxPlayers > 0 {
		o.Count = min(o.Count, c.MaxPlayers-1) // one place is the user's
	}
	for _, ms := range []time.Duration{20, 80, 150, 250} {
		o.Links = append(o.Links, simnet.Link{RTT: ms * time.Millisecond, Jitter: 10 * time.Millisecond, Loss: 0.01})
	}
	until := "for " + length.String()
	if length == 0 {
		until = "until you press Ctrl-C"
	}
	fmt.Fprintf(inv.stderr, "%d bots with pings of 20 to 250 ms fight on %s, %s.\n\n", o.Count, srv.Addr(), until)
	fmt.Fprintf(inv.stderr, "  Play against them:   http://%s/\n", srv.WebAddr())
	fmt.Fprintf(inv.stderr, "  See each verdict:    http://%s/#token=%s\n\n", srv.AdminAddr(), c.AdminToken)
	err = runSwarm(inv, srv.Addr(), o, cmd.JSON, nil)
	return errors.Join(err, srv.Close())
}
