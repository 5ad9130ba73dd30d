package cli_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/hindsight/hindsight/cmd/cli"
	"github.com/hindsight/hindsight/netcode/server"
)

// A flag wins over the game's own default, and the other defaults stay.
func ExampleRun() {
	game := cli.Options{Name: "mygame", Server: server.Config{TickRate: 128, MaxPlayers: 10}}
	var config strings.Builder
	code := cli.Run(context.Background(), game, []string{"config", "--tick-rate", "64"}, nil, &config, os.Stderr)
	fmt.Println("exit code", code)
	for line := range strings.Lines(config.String()) {
		if strings.HasPrefix(line, "tick_rate") || strings.HasPrefix(line, "max_players") {
			fmt.Print(line)
		}
	}
	// Output:
	// exit code 0
	// max_players = 10
	// tick_rate = 64
}
