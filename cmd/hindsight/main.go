// Command hindsight is the Hindsight server, its bot swarm and its admin tools.
package main

import "github.com/hindsight/hindsight/cmd/cli"

func main() { cli.Main(cli.Options{}) }
