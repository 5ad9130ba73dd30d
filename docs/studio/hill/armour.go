package main

import (
	"fmt"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// equip starts each life with a rifle and a little armour.
func equip(m *logic.Match, player world.ID) {
	m.Disarm(player)
	m.GiveWeapon(player, "rifle")
	m.SetField(player, "armour", 25)
}

// absorb has armour take half of any damage, until it is used up.
func absorb(m *logic.Match, d *logic.Damage) {
	armour := m.Field(d.Victim, "armour")
	absorbed := min(d.Amount/2, armour)
	m.SetField(d.Victim, "armour", armour-absorbed)
	d.Amount -= absorbed
	d.Reason = fmt.Sprintf("armour took %d", absorbed)
}
