package world

import "time"

// Rifle returns the first of the [DefaultWeapons].
func Rifle() Weapon { return DefaultWeapons()[0] }

// DefaultWeapons returns the weapons of a game that names none: a rifle, a shotgun, a sniper rifle,
// and a plasma gun whose shots are projectiles.
func DefaultWeapons() []Weapon {
	const ms = time.Millisecond
	return []Weapon{
		{
			Name: "rifle", Damage: 16, Pellets: 1, Range: 300, Spread: 0.004,
			Falloff: 0.3, FalloffStart: 40, FalloffEnd: 100,
			Cooldown: 100 * ms, Magazine: 30, ReloadTime: 1500 * ms,
		},
		{
			Name: "shotgun", Damage: 11, Pellets: 8, Range: 60, Spread: 0.05,
			Falloff: 0.7, FalloffStart: 8, FalloffEnd: 30,
			Cooldown: 700 * ms, Magazine: 6, ReloadTime: 2000 * ms,
		},
		{
			Name: "sniper", Damage: 70, Pellets: 1, Range: 1000,
			Cooldown: 1200 * ms, Magazine: 5, ReloadTime: 2500 * ms,
		},
		{
			Name: "plasma", Damage: 28, Pellets: 1, Range: 100, Speed: 60,
			Cooldown: 160 * ms, Magazine: 20, ReloadTime: 1500 * ms,
		},
	}
}

// BuiltInWeapons returns the [DefaultWeapons], and then a rocket launcher, a grenade, a knife, and a rail gun that
// shoots through bodies and walls.
func BuiltInWeapons() []Weapon {
	const ms = time.Millisecond
	return append(DefaultWeapons(),
		Weapon{
			Name: "rocket", Damage: 20, Pellets: 1, Range: 150, Speed: 28,
			BlastRadius: 3.5, BlastDamage: 80, BlastFalloff: 0.9, SelfDamage: 0.5, Knockback: 12,
			Cooldown: 900 * ms, Magazine: 4, ReloadTime: 2000 * ms,
		},
		Weapon{
			Name: "grenade", Pellets: 1, Range: 60, Speed: 16, Gravity: 14, Radius: 0.06,
			Bounces: 8, Bounciness: 0.45, Fuse: 2500 * ms,
			BlastRadius: 5, BlastDamage: 110, BlastFalloff: 1, SelfDamage: 1, Knockback: 9,
			Cooldown: 1000 * ms, Magazine: 2, ReloadTime: 2500 * ms,
		},
		Weapon{
			Name: "knife", Damage: 30, Pellets: 1, Range: 1.5, Radius: 0.25, Backstab: 3,
			Cooldown: 500 * ms, Magazine: 1,
		},
		Weapon{
			Name: "rail", Damage: 60, Pellets: 1, Range: 1000, Pierce: 3, PierceLoss: 0.2, Penetration: 1,
			MovingSpread: 0.01, AirSpread: 0.02, SightsTime: 200 * ms, SightsSlowdown: 0.4,
			Cooldown: 1400 * ms, Magazine: 4, ReloadTime: 2500 * ms,
		},
	)
}
