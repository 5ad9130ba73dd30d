package main

import (
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

var prices = map[string]int{"armour": 100, "shotgun": 200, "sniper": 400}

// openAccount gives nothing to a player who has quit and come back. They still have the money that they left with.
func openAccount(m *logic.Match, player world.ID) {
	if p, _ := m.Player(player); !p.Returned {
		m.SetField(player, "money", 300)
	}
}

// reward pays for a kill. With this hook set, a kill gives the team no point.
func reward(m *logic.Match, d logic.Damage) {
	if killer := d.Attacker; killer != d.Victim {
		m.AddScore(killer, 1)
		m.SetField(killer, "money", m.Field(killer, "money")+100)
	}
}

// buy takes the name of an item, which a client sends from its menu, and sends back what came of it.
func buy(m *logic.Match, player world.ID, item []byte) {
	reply := sell(m, player, string(item))
	m.Send(logic.Audience{Player: player}, []byte(reply))
}

func sell(m *logic.Match, player world.ID, item string) (reply string) {
	p, _ := m.Player(player)
	price, stocked := prices[item]
	money := m.Field(player, "money")
	switch {
	case !stocked:
		return "that is not for sale"
	case !p.Alive():
		return "the dead cannot buy"
	case money < price:
		return "not enough money"
	case item == "armour":
		m.SetField(player, "armour", 100)
	default:
		m.GiveWeapon(player, item)
		m.SelectWeapon(player, item)
	}
	m.SetField(player, "money", money-price)
	return "bought " + item
}
