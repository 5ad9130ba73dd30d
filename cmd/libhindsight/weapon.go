package main

// #include "exports.h"
import "C"

import (
	"cmp"
	"fmt"
	"slices"
	"time"
	"unsafe"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

//export hs_weapon_built_in
func hs_weapon_built_in(name *C.const_char, weapon *C.hs_weapon, size C.size_t) C.hs_status {
	return call(func() error {
		wanted, nameErr := goString("name", name)
		out, weaponErr := arrayAt("weapon", weapon, size, 1)
		if err := cmp.Or(nameErr, weaponErr); err != nil {
			return err
		}
		builtIns := world.BuiltInWeapons()
		i := slices.IndexFunc(builtIns, func(w world.Weapon) bool { return w.Name == wanted })
		if i < 0 {
			return fmt.Errorf("%.64q is not a built-in weapon", wanted)
		}
		out.set(0, cWeapon(builtIns[i]))
		return nil
	})
}

//export hs_client_weapons
func hs_client_weapons(handle C.hs_handle, weapons *C.hs_weapon, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("weapons", weapons, size, capacity, count, c.loadedRules().Weapons, cWeapon)
	})
}

//export hs_client_projectiles
func hs_client_projectiles(handle C.hs_handle, projectiles *C.hs_projectile, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		weapons := c.loadedRules().Weapons
		return writeList("projectiles", projectiles, size, capacity, count, c.Projectiles(), func(p client.Projectile) C.hs_projectile {
			return C.hs_projectile{
				id:      C.int64_t(p.ID),
				shooter: C.int64_t(p.Shooter),
				weapon:  C.int32_t(slices.Index(weapons, *p.Weapon)),
				pos:     cVec(p.Pos),
				vel:     cVec(p.Vel),
			}
		})
	})
}

// A pair is a number of a weapon, as C and Go each hold it.
type pair struct {
	inC  *C.double
	inGo *float64
}

func numbersOf(c *C.hs_weapon, w *world.Weapon) [21]pair {
	return [...]pair{
		{&c._range, &w.Range}, {&c.spread, &w.Spread}, {&c.speed, &w.Speed}, {&c.gravity, &w.Gravity},
		{&c.damage, &w.Damage}, {&c.falloff, &w.Falloff}, {&c.falloff_start, &w.FalloffStart}, {&c.falloff_end, &w.FalloffEnd},
		{&c.radius, &w.Radius}, {&c.backstab, &w.Backstab}, {&c.pierce_loss, &w.PierceLoss}, {&c.penetration, &w.Penetration},
		{&c.bounciness, &w.Bounciness}, {&c.blast_radius, &w.BlastRadius}, {&c.blast_damage, &w.BlastDamage},
		{&c.blast_falloff, &w.BlastFalloff}, {&c.self_damage, &w.SelfDamage}, {&c.knockback, &w.Knockback},
		{&c.moving_spread, &w.MovingSpread}, {&c.air_spread, &w.AirSpread}, {&c.sights_spread, &w.SightsSpread},
	}
}

func cWeapon(w world.Weapon) C.hs_weapon {
	c := C.hs_weapon{
		name:            cName(w.Name),
		pellets:         C.int32_t(max(w.Pellets, 1)),
		magazine:        C.int32_t(w.Magazine),
		cooldown:        cSeconds(w.Cooldown),
		reload_time:     cSeconds(w.ReloadTime),
		pierce:          C.int32_t(w.Pierce),
		bounces:         C.int32_t(w.Bounces),
		fuse:            cSeconds(w.Fuse),
		sights_time:     cSeconds(w.SightsTime),
		sights_slowdown: C.double(w.SightsSlowdown),
	}
	for _, n := range numbersOf(&c, &w) {
		*n.inC = C.double(*n.inGo)
	}
	return c
}

// readWeapon converts the fields that a judge or a referee uses.
func readWeapon(weapon *C.const_weapon, size C.size_t) (w world.Weapon, err error) {
	c, err := readStruct("weapon", (*C.hs_weapon)(unsafe.Pointer(weapon)), size)
	if err != nil {
		return w, err
	}
	w = world.Weapon{Pierce: int(c.pierce), Bounces: int(c.bounces), Cooldown: time.Second, Magazine: 1}
	for _, n := range numbersOf(&c, &w) {
		*n.inGo = float64(*n.inC)
	}
	w.SightsSpread = 0
	var nameErr, fuseErr error
	w.Name, nameErr = readText("the weapon's name", c.name[:])
	w.Fuse, fuseErr = goDuration("the weapon's fuse", c.fuse, world.MaxFlight)
	return w, cmp.Or(nameErr, fuseErr)
}

// goWeapon reads a weapon for a judge, gives it a range if it has none, and checks it.
func goWeapon(weapon *C.const_weapon, size C.size_t) (world.Weapon, error) {
	w, err := readWeapon(weapon, size)
	if err != nil {
		return w, err
	}
	const longestRange = 4 * world.MaxCoordinate
	w.Range = cmp.Or(w.Range, min(w.Speed*world.MaxFlight.Seconds(), longestRange), longestRange)
	if err := w.Check(); err != nil {
		return w, fmt.Errorf("the weapon: %w", err)
	}
	return w, nil
}
