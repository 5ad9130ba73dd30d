package logic

import (
	"cmp"
	"fmt"
	"math"
	"math/bits"

	"github.com/hindsight/hindsight/netcode/internal/play/handle"
	"github.com/hindsight/hindsight/world"
)

func (m *Match) weaponIndex(name string) (int, error) {
	weapons := m.Rules().Weapons
	for i := range weapons {
		if weapons[i].Name == name {
			return i, nil
		}
	}
	return 0, fmt.Errorf("the rules have no weapon %.64q", name)
}

// allWeapons returns the set of the weapons in the rules.
func (m *Match) allWeapons() world.WeaponSet { return 1<<len(m.Rules().Weapons) - 1 }

// GiveWeapon gives a living player a weapon of the rules, with a full magazine and rounds without end. If they had
// no weapon, it is put into their hand.
func (m *Match) GiveWeapon(player world.ID, weapon string) error {
	index, invalid := m.weaponIndex(weapon)
	return m.edit("GiveWeapon", player, invalid, func(p *world.Player) {
		gun := &p.Gun
		gun.Missing &^= 1 << index
		gun.Limited &^= 1 << index
		gun.Ammo[index] = m.Rules().Weapons[index].Magazine
		gun.Reserve[index] = 0
		if gun.Missing.Has(gun.Weapon) || gun.Weapon == index {
			gun.Draw(index)
		}
	})
}

// SetAmmo limits the rounds of a weapon that a living player carries: those in its magazine, and up to
// 32,767 in reserve for reloading.
func (m *Match) SetAmmo(player world.ID, weapon string, magazine, reserve int) error {
	index, invalid := m.carriedWeapon(player, weapon)
	invalid = cmp.Or(
		invalid,
		checkRange("the number of rounds in the magazine", magazine, 0, m.Rules().Weapons[index].Magazine),
		checkRange("the number of rounds in reserve", reserve, 0, math.MaxInt16),
	)
	return m.edit("SetAmmo", player, invalid, func(p *world.Player) {
		p.Gun.Limited |= 1 << index
		p.Gun.Ammo[index] = magazine
		p.Gun.Reserve[index] = int16(reserve)
	})
}

// SelectWeapon puts a weapon that a living player carries into their hand.
func (m *Match) SelectWeapon(player world.ID, weapon string) error {
	index, invalid := m.carriedWeapon(player, weapon)
	return m.edit("SelectWeapon", player, invalid, func(p *world.Player) {
		if p.Gun.Weapon != index {
			p.Gun.Draw(index)
		}
	})
}

// carriedWeapon leaves it to its caller to check that the player is there.
func (m *Match) carriedWeapon(player world.ID, weapon string) (int, error) {
	index, err := m.weaponIndex(weapon)
	if b := m.sim().Body(player); err == nil && b != nil && b.Gun.Missing.Has(index) {
		err = fmt.Errorf("player %d does not carry the %s; give it to them first", player, weapon)
	}
	return index, err
}

// TakeWeapon takes a weapon from a living player. If it was in their hand, they draw the first that they have left.
func (m *Match) TakeWeapon(player world.ID, weapon string) error {
	index, invalid := m.weaponIndex(weapon)
	return m.edit("TakeWeapon", player, invalid, func(p *world.Player) { m.removeWeapons(&p.Gun, 1<<index) })
}

// Disarm takes every weapon from a living player. A loadout is Disarm, and then [Match.GiveWeapon] for each weapon.
func (m *Match) Disarm(player world.ID) error {
	return m.edit("Disarm", player, nil, func(p *world.Player) { m.removeWeapons(&p.Gun, m.allWeapons()) })
}

func (m *Match) removeWeapons(gun *world.Gun, removed world.WeaponSet) {
	gun.Missing |= removed
	for i := range gun.Ammo {
		if removed.Has(i) {
			gun.Ammo[i] = 0
			gun.Reserve[i] = 0
		}
	}
	if !gun.Missing.Has(gun.Weapon) {
		return
	}
	next := gun.Weapon
	if left := m.allWeapons() &^ gun.Missing; left != 0 {
		next = bits.TrailingZeros8(uint8(left))
	}
	gun.Draw(next)
}

// Fire fires a weapon of the rules from a living player's eye, for an attack that the game's own key sets off.
// The player need not carry the weapon, and spends no round.
//
// The shot is judged in the picture that the player was drawing at the end of their latest step. It is
// recorded and explained like any other, and its verdict goes to [Hooks.Judged]. That is in this tick if Fire is
// called from Tick, Touch or Use, and otherwise in the next.
func (m *Match) Fire(player world.ID, weapon string, aim world.Aim) error {
	index, invalid := m.weaponIndex(weapon)
	_, err := m.livingBody(player)
	err = cmp.Or(invalid, err)
	if err == nil {
		err = m.access().Fire(handle.Shot{Shooter: player, Weapon: index, Aim: aim})
	}
	return m.fail("Fire", err)
}

// Explode sets off the blast of a weapon of the rules at a place, as for a barrel or a bomb. It counts as a shot of
// a player, who may be dead. It is judged in the present, and otherwise as one of [Match.Fire] is.
func (m *Match) Explode(player world.ID, weapon string, center world.Vec3) error {
	index, invalid := m.weaponIndex(weapon)
	if invalid == nil && m.Rules().Weapons[index].BlastRadius == 0 {
		invalid = fmt.Errorf("the %s has no blast_radius", weapon)
	}
	_, err := m.body(player)
	err = cmp.Or(invalid, err, checkPlace(center, 0))
	if err == nil {
		err = m.access().Fire(handle.Shot{Shooter: player, Weapon: index, Explosion: true, Center: center})
	}
	return m.fail("Explode", err)
}
