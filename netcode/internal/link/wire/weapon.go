package wire

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

func writeWeapon(b *builder, w *world.Weapon) offset {
	name := b.CreateString(w.Name)
	var recoil offset
	if w.Recoil != nil {
		recoil = writeVector(b, w.Recoil.Pattern, fb.WeaponStartRecoilVector, func(k *world.RecoilKick) { fb.CreateKick(b, k.Right, k.Up) })
	}
	fb.WeaponStart(b)
	if w.Recoil != nil {
		fb.WeaponAddRecoil(b, recoil)
		fb.WeaponAddRecoilRecovery(b, int64(w.Recoil.Recovery))
	}
	fb.WeaponAddRadius(b, w.Radius)
	fb.WeaponAddBackstab(b, w.Backstab)
	fb.WeaponAddPierceLoss(b, w.PierceLoss)
	fb.WeaponAddPenetration(b, w.Penetration)
	fb.WeaponAddBounciness(b, w.Bounciness)
	fb.WeaponAddBlastRadius(b, w.BlastRadius)
	fb.WeaponAddBlastDamage(b, w.BlastDamage)
	fb.WeaponAddBlastFalloff(b, w.BlastFalloff)
	fb.WeaponAddSelfDamage(b, w.SelfDamage)
	fb.WeaponAddKnockback(b, w.Knockback)
	fb.WeaponAddMovingSpread(b, w.MovingSpread)
	fb.WeaponAddAirSpread(b, w.AirSpread)
	fb.WeaponAddSightsSpread(b, w.SightsSpread)
	fb.WeaponAddSightsSlowdown(b, w.SightsSlowdown)
	fb.WeaponAddFuse(b, int64(w.Fuse))
	fb.WeaponAddSightsTime(b, int64(w.SightsTime))
	fb.WeaponAddDamage(b, w.Damage)
	fb.WeaponAddRange(b, w.Range)
	fb.WeaponAddSpread(b, w.Spread)
	fb.WeaponAddFalloff(b, w.Falloff)
	fb.WeaponAddFalloffStart(b, w.FalloffStart)
	fb.WeaponAddFalloffEnd(b, w.FalloffEnd)
	fb.WeaponAddSpeed(b, w.Speed)
	fb.WeaponAddGravity(b, w.Gravity)
	fb.WeaponAddCooldown(b, int64(w.Cooldown))
	fb.WeaponAddReloadTime(b, int64(w.ReloadTime))
	fb.WeaponAddMagazine(b, int32(w.Magazine))
	fb.WeaponAddName(b, name)
	fb.WeaponAddPellets(b, uint8(w.Pellets))
	fb.WeaponAddPierce(b, uint8(w.Pierce))
	fb.WeaponAddBounces(b, uint8(w.Bounces))
	return fb.WeaponEnd(b)
}

func readWeapon(t *fb.Weapon) world.Weapon {
	return world.Weapon{
		Name:         string(t.Name()),
		Damage:       t.Damage(),
		Range:        t.Range(),
		Spread:       t.Spread(),
		Pellets:      int(t.Pellets()),
		Falloff:      t.Falloff(),
		FalloffStart: t.FalloffStart(),
		FalloffEnd:   t.FalloffEnd(),
		Speed:        t.Speed(),
		Gravity:      t.Gravity(),
		Cooldown:     time.Duration(t.Cooldown()),
		Magazine:     int(t.Magazine()),
		ReloadTime:   time.Duration(t.ReloadTime()),

		Radius:         t.Radius(),
		Backstab:       t.Backstab(),
		PierceLoss:     t.PierceLoss(),
		Penetration:    t.Penetration(),
		Bounciness:     t.Bounciness(),
		BlastRadius:    t.BlastRadius(),
		BlastDamage:    t.BlastDamage(),
		BlastFalloff:   t.BlastFalloff(),
		SelfDamage:     t.SelfDamage(),
		Knockback:      t.Knockback(),
		MovingSpread:   t.MovingSpread(),
		AirSpread:      t.AirSpread(),
		SightsSpread:   t.SightsSpread(),
		SightsSlowdown: t.SightsSlowdown(),
		Pierce:         int(t.Pierce()),
		Bounces:        int(t.Bounces()),
		Fuse:           time.Duration(t.Fuse()),
		SightsTime:     time.Duration(t.SightsTime()),
		Recoil:         readRecoil(t),
	}
}

func readRecoil(t *fb.Weapon) *world.Recoil {
	if t.RecoilLength() == 0 {
		return nil
	}
	r := &world.Recoil{Recovery: time.Duration(t.RecoilRecovery())}
	var k fb.Kick
	for i := range checkLength(t.RecoilLength(), world.MaxRecoil) {
		t.Recoil(&k, i)
		r.Pattern = append(r.Pattern, world.RecoilKick{Right: k.Right(), Up: k.Up()})
	}
	return r
}

// writeMaterials returns zero for an empty list, which leaves the field out.
func writeMaterials(b *builder, materials []world.Material) offset {
	if len(materials) == 0 {
		return 0
	}
	return writeTables(b, materials, func(b *builder, m *world.Material) offset {
		name := b.CreateString(m.Name)
		fb.MaterialStart(b)
		fb.MaterialAddCost(b, m.Cost)
		fb.MaterialAddName(b, name)
		return fb.MaterialEnd(b)
	})
}

func readMaterials(t *fb.Rules) (materials []world.Material) {
	var m fb.Material
	for i := range checkLength(t.MaterialsLength(), world.MaxMaterials) {
		t.Materials(&m, i)
		materials = append(materials, world.Material{Name: readMaterialName(m.Name()), Cost: m.Cost()})
	}
	return materials
}

func readMaterialName(name []byte) string {
	require(len(name) <= world.MaxMaterialName, "a material's name is too long")
	return string(name)
}
