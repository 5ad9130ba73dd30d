package ctf_test

import (
	"fmt"
	"log"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
)

// A client finds the flags among its objects.
func Example() {
	net, err := nettest.New(server.Config{GameType: "ctf"})
	if err != nil {
		log.Fatal(err)
	}
	player, err := net.Join(client.Options{})
	if err != nil {
		log.Fatal(err)
	}
	net.Run(time.Second)

	for _, o := range player.Objects() {
		if o.Kind.Name == "flag" {
			fmt.Printf("team %d: x = %.1f, state %d\n", o.Team, o.Pos.X, player.Field(o.ID, "state"))
		}
	}
	// Output:
	// team 1: x = -20.5, state 0
	// team 2: x = 20.5, state 0
}
