// Hill is king of the hill with armour and a buy menu: the game that docs/studio/logic.md builds.
package main

import (
	"github.com/hindsight/hindsight/cmd/cli"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
)

func main() {
	cli.Main(cli.Options{Name: "hill", Server: server.Config{GameTypes: []logic.GameType{kingOfTheHill}}})
}
