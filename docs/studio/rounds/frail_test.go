package rounds

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/logic/elimination"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func frail() logic.GameType {
	t := elimination.GameType()
	t.Name = "frail"
	newRounds := t.New
	t.New = func() logic.Hooks {
		hooks := newRounds()
		spawned := hooks.Spawned
		hooks.Spawned = func(m *logic.Match, player world.ID) {
			spawned(m, player)
			m.SetHealth(player, 50)
		}
		return hooks
	}
	return t
}

func TestEliminationCanBeExtended(t *testing.T) {
	net, err := nettest.New(server.Config{GameTypes: []logic.GameType{frail()}})
	if err != nil {
		t.Fatal(err)
	}
	p, err := net.Join(client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	net.Run(time.Second)
	if health := p.Self().Health; health != 50 {
		t.Errorf("the player has %d health", health)
	}
}
