package cli

import (
	"fmt"

	"github.com/alecthomas/kong"
)

// commands is the grammar of the command line.
type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Demo   demoCmd   `cmd:"" help:"Run a server and bots of mixed ping on loopback, and print the bots' report." example:"--mode off"`
	Serve  serveCmd  `cmd:"" help:"Run a server." example:"--map level.glb --window 200ms"`
	Config configCmd `cmd:"" help:"Print the settings that a server would have, as a config file." example:"--map level.bsp > game.toml"`
	Bots   botsCmd   `cmd:"" help:"Play a swarm of bots against a server, and check its verdicts." example:"--count 32 --rtt 20ms,150ms --loss 5% --threshold clean==true"`
	Admin  adminCmd  `cmd:"" help:"Look at and change a running server." example:"set window 200ms"`
	Token  tokenCmd  `cmd:"" help:"Sign a connect token, which lets one player into a server." example:"--player ada --match final --expires 1m"`
	Keygen keygenCmd `cmd:"" help:"Make a pair of Ed25519 keys for connect tokens." example:"> token-keys.env"`
	Replay replayCmd `cmd:"" help:"Find, explain and retry the shots in recordings." example:"explain match.hsr 412"`
	Map    mapCmd    `cmd:"" help:"Work with map files." example:"check level.glb"`
	Rig    rigCmd    `cmd:"" help:"Work with animated characters." example:"fit soldier.glb > rig.toml"`
	Judge  judgeCmd  `cmd:"" help:"Judge shots for any engine: frames and shots in, verdicts out, as JSON Lines." example:"< shots.jsonl"`
}

// run parses a command line, and runs the command that it names.
func run(inv *invocation, args []string) error {
	var c commands
	c.Serve.Settings = newSettingFlags(nil)
	c.Config.Settings = newSettingFlags(nil)
	c.Demo.Settings = newSettingFlags(demoSettings)
	// The parser asks to exit once it has printed the help or the version.
	answered := false
	parser, err := kong.New(&c,
		kong.Name(inv.name),
		kong.Description("An FPS server that judges each shot against the picture that its shooter saw."+
			"\n\nExample:\n\n\t"+inv.name+" demo"),
		kong.Vars{
			"name":          inv.name,
			"version":       inv.version,
			"game_address":  dialAddress(inv.base.Listen, "127.0.0.1:27015"),
			"admin_address": dialAddress(inv.base.Admin, "127.0.0.1:27080"),
		},
		kong.Writers(inv.stdout, inv.stderr),
		kong.Exit(func(int) { answered = true }),
		kong.PostBuild(addExamples),
		kong.Help(inv.printHelp),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.WithHyphenPrefixedParameters(true),
	)
	if err != nil {
		return err
	}
	if len(args) == 0 {
		return usage(fmt.Errorf(`name a command, such as "demo"; "%s --help" lists them`, inv.name))
	}
	command, err := parser.Parse(args)
	if answered {
		return nil
	}
	if err != nil {
		return usage(withCloseSuggestion(err))
	}
	return command.Run(inv)
}
