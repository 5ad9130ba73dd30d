package world

import "math"

// Hash returns a digest of the whole state. It is the same on every
// architecture, and is not meant to resist forgery.
func (w *World) Hash() uint64 {
	h := mix(w.seed, uint64(w.rng))
	h = mix(h, uint64(w.match))
	h = mix(h, uint64(w.age))
	for id, p := range w.Players() {
		for _, x := range [...]float64{p.Pos.X, p.Pos.Y, p.Pos.Z, p.Vel.X, p.Vel.Y, p.Vel.Z, p.Crouch} {
			h = mix(h, math.Float64bits(x))
		}
		grounded := 0
		if p.Grounded {
			grounded = 1
		}
		for _, n := range [...]int{
			int(id), grounded, p.Team, w.teamKills[p.Team],
			p.Gun.Weapon, p.Gun.Cooldown, p.Gun.Reloading,
			int(p.Aim.Yaw), int(p.Aim.Pitch),
			p.Health, int(p.Life), int(p.Warp), int(p.Shots), int(p.SpawnYaw),
			p.Kills, p.Deaths, int(w.slots[id-1].deadFor),
		} {
			h = mix(h, uint64(n))
		}
		for _, n := range p.Gun.Ammo {
			h = mix(h, uint64(n))
		}
		h = hashEdits(h, p)
		h = hashHandling(h, p)
		h = hashRide(h, p)
		h = w.slots[id-1].character.hash(h)
		if kept := w.slots[id-1].kept; kept != (Carryover{}) {
			h = mix(mix(h, uint64(kept.Health)), uint64(kept.Wait))
		}
	}
	return h
}

// hashEdits folds in what only game logic and admins set. It leaves the hash of any other player as it is.
func hashEdits(h uint64, p *Player) uint64 {
	if p.Frozen != 0 {
		h = mix(h, uint64(p.Frozen))
	}
	if p.Paused != 0 {
		h = mix(h, uint64(p.Paused))
	}
	gun := &p.Gun
	if p.Haste == 0 && gun.Missing == 0 && gun.Limited == 0 {
		return h
	}
	h = mix(mix(mix(h, uint64(p.Haste)), uint64(gun.Missing)), uint64(gun.Limited))
	for _, n := range gun.Reserve {
		h = mix(h, uint64(n))
	}
	return h
}

// hashHandling folds in recoil, sights and a coming push. It leaves the hash of a player with none as it is.
func hashHandling(h uint64, p *Player) uint64 {
	gun := &p.Gun
	if gun.Streak|gun.Recovering|gun.Sights != 0 {
		h = mix(mix(mix(h, uint64(gun.Streak)), uint64(gun.Recovering)), uint64(gun.Sights))
	}
	if p.PushIn != 0 {
		h = mix(h, uint64(p.PushIn))
		for _, x := range p.Push.axes() {
			h = mix(h, math.Float64bits(x))
		}
	}
	return h
}

// hashRide folds in a lean, a ride and its offset. It leaves the hash of a player with none as it is.
func hashRide(h uint64, p *Player) uint64 {
	r := &p.Ride
	if p.Lean == 0 && r.Platform == 0 && p.Offset == (Vec3{}) {
		return h
	}
	h = mix(h, uint64(r.Platform))
	for _, x := range [...]float64{p.Lean, r.Pos.X, r.Pos.Y, r.Pos.Z, r.Rot.X, r.Rot.Y, r.Rot.Z, r.Rot.W, p.Offset.X, p.Offset.Y, p.Offset.Z} {
		h = mix(h, math.Float64bits(x))
	}
	return h
}
