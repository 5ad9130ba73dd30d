package elimination_test

import (
	"fmt"
	"log"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
)

// The first round begins as soon as each team has a player.
func Example() {
	net, err := nettest.New(server.Config{GameType: "elimination"})
	if err != nil {
		log.Fatal(err)
	}
	for team := 1; team <= 2; team++ {
		if _, err := net.Join(client.Options{Team: team}); err != nil {
			log.Fatal(err)
		}
	}
	net.Run(time.Second)

	player := net.Players()[0]
	fmt.Println("round", player.MatchField("round"), "frozen", player.Self().Frozen > 0)
	// Output: round 1 frozen true
}
