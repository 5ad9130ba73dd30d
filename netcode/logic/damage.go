package logic

import (
	"cmp"
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// Damage is what one shot, a fall or the game itself does to one victim.
type Damage struct {
	// Victim and Attacker are players or objects. If nobody attacked, Attacker is the victim.
	Victim, Attacker world.ID
	// Amount is the health that it takes. For a shot that is the sum over the pellets that struck the victim.
	Amount int
	// Weapon and Hitbox are names, or empty. The hitbox is the first that was struck.
	Weapon, Hitbox string
	// Dir is the way that the damage travelled, or zero.
	Dir world.Vec3
	// Reason says why [Hooks.Damage] changed the amount, such as "armour took 20". The explanation of the shot
	// quotes its first 128 bytes.
	Reason string
}

// Hurt does damage to a living player or an object, as a shot does: it calls [Hooks.Damage], and then
// [Hooks.Died] if the victim dies. Only Victim and Amount are required.
func (m *Match) Hurt(d Damage) error {
	damage := sim.Damage{
		Victim: d.Victim, Attacker: cmp.Or(d.Attacker, d.Victim), Hitbox: d.Hitbox, Amount: d.Amount,
		Weapon: sim.NoWeapon, Dir: d.Dir,
	}
	var weaponErr error
	if d.Weapon != "" {
		damage.Weapon, weaponErr = m.weaponIndex(d.Weapon)
	}
	err := cmp.Or(
		m.checkVictim(damage.Victim),
		m.checkAttacker(damage.Attacker),
		checkRange("the amount", d.Amount, 0, world.MaxHealth),
		checkFinite("the direction", d.Dir.Len()),
		weaponErr,
	)
	if err == nil {
		err = m.access().Hurt(damage, d.Reason)
	}
	return m.fail("Hurt", err)
}

func (m *Match) checkVictim(id world.ID) (err error) {
	if isObject(id) {
		_, err = m.object(id)
	} else {
		_, err = m.livingBody(id)
	}
	return err
}

// checkAttacker accepts an object that has been removed, such as a barrel that has burst.
func (m *Match) checkAttacker(id world.ID) error {
	if m.sim().Kinds().Of(id) == nil && m.sim().Body(id) == nil {
		return fmt.Errorf("the attacker %d: %w", id, ErrGone)
	}
	return nil
}

// SetHealth sets the health of a living player or an object, from 1 to [world.MaxHealth]. That may be more
// than they started with.
func (m *Match) SetHealth(id world.ID, health int) error {
	invalid := checkRange("the health", health, 1, world.MaxHealth)
	if isObject(id) {
		return m.editObject("SetHealth", id, invalid, func(o *sim.Object) { o.Health = health })
	}
	return m.edit("SetHealth", id, invalid, func(p *world.Player) { p.Health = health })
}
