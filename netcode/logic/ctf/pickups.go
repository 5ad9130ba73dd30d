package ctf

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// The two kinds of pickup. A player's armour is a field of the same name.
const (
	health = "health"
	armour = "armour"
)

const (
	maxArmour = 100
	// respawnAfter is how long a pickup is gone, once it has been taken.
	respawnAfter = 20 * time.Second
)

// items says what each class of marker gives. The classes are those of Quake 1 and Quake 3.
var items = []struct {
	kind    string
	amount  int
	classes []string
}{
	{health, 5, []string{"item_health_small"}},
	{health, 25, []string{"item_health"}},
	{health, 50, []string{"item_health_large"}},
	{health, 100, []string{"item_health_mega"}},
	{armour, 5, []string{"item_armor_shard"}},
	{armour, 50, []string{"item_armor_combat", "item_armor1"}},
	{armour, 100, []string{"item_armor_body", "item_armor2", "item_armorInv"}},
}

func pickupKind(name string) world.ObjectKind {
	return world.ObjectKind{
		Name:      name,
		Hitboxes:  []world.Hitbox{{Shape: world.Sphere, Center: world.Vec3{Y: 0.5}, Radius: 0.5}},
		Touchable: true,
		Fields:    []world.Field{{Name: "amount", Bits: 7}},
	}
}

// A pickup is a place where health or armour appears.
type pickup struct {
	kind   string
	amount int
	pos    world.Vec3
	// id is the object that lies there. While it is zero, the next is due at the match's time dueAt.
	id    world.ID
	dueAt time.Duration
}

func findPickups(level *world.Map) (pickups []pickup) {
	for _, item := range items {
		for _, k := range level.Markers(item.classes...) {
			if k.Standable {
				pickups = append(pickups, pickup{kind: item.kind, amount: item.amount, pos: k.Feet})
			}
		}
	}
	const room = world.MaxObjects - 4 // the flags and their bases are objects too
	return pickups[:min(len(pickups), room)]
}

func (k *pickup) tick(m *logic.Match) {
	if k.id == 0 && m.Time() >= k.dueAt {
		k.id, _ = m.AddObject(k.kind, k.pos, 0)
		m.SetField(k.id, "amount", k.amount)
	}
}

func (g *game) touchPickup(m *logic.Match, p logic.Player, object world.ID) {
	i := slices.IndexFunc(g.pickups, func(k pickup) bool { return k.id == object })
	k := &g.pickups[i]
	worn := m.Field(p.ID, armour)
	switch full := m.Rules().Health; {
	case k.kind == health && p.Health < full:
		m.SetHealth(p.ID, min(p.Health+k.amount, full))
	case k.kind == armour && worn < maxArmour:
		m.SetField(p.ID, armour, min(worn+k.amount, maxArmour))
	default:
		return // it stays for someone who needs it
	}
	m.RemoveObject(k.id)
	k.id = 0
	k.dueAt = m.Time() + respawnAfter
}

// absorbDamage has armour take two thirds of any damage, until it is used up.
func absorbDamage(m *logic.Match, d *logic.Damage) {
	worn := m.Field(d.Victim, armour)
	if absorbed := min(d.Amount*2/3, worn); absorbed > 0 {
		m.SetField(d.Victim, armour, worn-absorbed)
		d.Amount -= absorbed
		d.Reason = "armour absorbed the rest"
	}
}

// removeArmour is needed at each spawn, because a player's fields outlast their death.
func removeArmour(m *logic.Match, player world.ID) { m.SetField(player, armour, 0) }
