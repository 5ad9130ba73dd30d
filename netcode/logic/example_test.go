package logic_test

import (
	"fmt"
	"log"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// In this game type everyone carries only the sniper rifle, with five rounds, and any hit kills.
func Example() {
	hooks := logic.Hooks{
		Spawned: func(m *logic.Match, player world.ID) {
			m.Disarm(player)
			m.GiveWeapon(player, "sniper")
			m.SetAmmo(player, "sniper", 1, 4)
		},
		Damage: func(_ *logic.Match, d *logic.Damage) {
			d.Amount = world.MaxHealth
			d.Reason = "any hit kills"
		},
	}
	instagib := logic.GameType{Name: "instagib", New: func() logic.Hooks { return hooks }}

	net, err := nettest.New(server.Config{GameTypes: []logic.GameType{instagib}})
	if err != nil {
		log.Fatal(err)
	}
	player, err := net.Join(client.Options{})
	if err != nil {
		log.Fatal(err)
	}
	net.Run(time.Second)

	gun := player.Self().Gun
	fmt.Println(player.Game().Rules().Weapons[gun.Weapon].Name, gun.Ammo[gun.Weapon], gun.Reserve[gun.Weapon])
	// Output: sniper 1 4
}
