package rounds

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
)

func TestEachRoundHasOneWinner(t *testing.T) {
	net, err := nettest.New(server.Config{GameTypes: []logic.GameType{GameType}})
	if err != nil {
		t.Fatal(err)
	}
	if _, err := bots.Simulate(net, bots.Options{Count: 4, Duration: 2 * time.Minute}); err != nil {
		t.Fatal(err)
	}
	p := net.Players()[0]
	if round, won := p.MatchField("round"), p.TeamScore(1)+p.TeamScore(2); round < 3 || won != round-1 {
		t.Errorf("in round %d, %d rounds have been won", round, won)
	}
}
