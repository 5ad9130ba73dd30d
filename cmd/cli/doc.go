// Package cli is Hindsight's whole command line. A game's own program gets every command
// and flag of hindsight by calling [Main]:
//
//	package main
//
//	import (
//		"github.com/hindsight/hindsight/cmd/cli"
//		"github.com/hindsight/hindsight/netcode/server"
//	)
//
//	func main() {
//		cli.Main(cli.Options{Name: "mygame", Version: "1.2.0", Server: server.Config{TickRate: 128}})
//	}
//
// Now "mygame serve" runs at 128 ticks a second, and "mygame serve --tick-rate 64" at 64.
// Flags win over HINDSIGHT_* variables, variables over the config file, and the file over
// [Options.Server]. That is also where a game sets its hooks, such as OnShot.
//
// The demo plays the game of Options.Server on free loopback ports, without TLS, connect
// tokens, RCON, Agones or recordings. The commands judge, map and replay start no server,
// and do not take their settings from it.
//
// A test calls [Run] in place of Main.
package cli
