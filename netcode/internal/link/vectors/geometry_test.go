package vectors_test

import (
	"math"
	"strconv"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// angles returns extreme angles and the multiples of an eighth of a turn, and then random angles.
func angles(gen generator, count int) []float64 {
	xs := []float64{math.Copysign(0, -1), 1e-300, 1e6}
	for i := -9; i <= 9; i++ {
		xs = append(xs, float64(i)*(math.Pi/4))
	}
	for len(xs) < count {
		xs = append(xs, gen.between(-13, 13))
	}
	return xs
}

func trig(gen generator) (vs []vector) {
	for _, x := range angles(gen, 200) {
		sin, cos := world.Sincos(x)
		vs = append(vs, vector{"x": doubles{x}, "sincos": doubles{sin, cos}})
	}
	return vs
}

func aims(gen generator) (vs []vector) {
	const halfStep = math.Pi / (1 << 16)
	for i, yaw := range append(angles(gen, 100), halfStep, -halfStep, math.Inf(1), math.Inf(-1), 1e300) {
		pitch := gen.between(-2, 2)
		if i%2 == 0 {
			pitch = yaw
		}
		aim := world.AimAt(yaw, pitch)
		vs = append(vs, vector{
			"angles": doubles{yaw, pitch}, "yaw": aim.Yaw, "pitch": aim.Pitch, "dir": doubles{}.vecs(aim.Dir()),
		})
	}
	return vs
}

func spreads(gen generator) (vs []vector) {
	for i, g := range games() {
		for range 40 {
			weapons := g.Rules().Weapons
			weapon := gen.IntN(len(weapons))
			aim := gen.aim()
			seed := gen.Uint64()
			match := gen.Uint32()
			player := 1 + gen.IntN(world.MaxPlayers)
			shot := gen.Uint32()
			dirs := weapons[weapon].Scatter(nil, aim, world.MatchSeed(seed, match), world.ID(player), shot)
			vs = append(vs, vector{
				"game": i, "weapon": weapon, "yaw": aim.Yaw, "pitch": aim.Pitch, "seed": strconv.FormatUint(seed, 10),
				"match": match, "player": player, "shot": shot, "dirs": doubles{}.vecs(dirs...).digest(),
			})
		}
	}
	return vs
}

func checksums(gen generator) (vs []vector) {
	for range 40 {
		eye := gen.point(100)
		weapon := gen.IntN(world.MaxWeapons)
		vs = append(vs, vector{"eye": doubles{}.vecs(eye), "weapon": weapon, "checksum": wire.Checksum(eye, weapon)})
	}
	return vs
}

func (d doubles) hitboxes(pose []world.Hitbox) doubles {
	for _, h := range pose {
		switch h.Shape {
		case world.Sphere:
			d = append(d.vecs(h.Center), h.Radius)
		case world.Capsule:
			d = append(d.vecs(h.A, h.B), h.Radius)
		case world.Box:
			d = d.vecs(h.Center, h.Half).quat(h.Rot)
		}
	}
	return d
}

func poses(gen generator) (vs []vector) {
	for i, g := range games() {
		for n := range 60 {
			pitch := gen.between(-math.Pi/2, math.Pi/2)
			crouch := min(max(gen.between(-0.2, 1.2), 0), 1)
			if n < 3 {
				pitch = float64(n-1) * (math.Pi / 2)
			}
			all := doubles{}.hitboxes(g.Rules().Rig.Pose(nil, pitch, crouch))
			vs = append(vs, vector{"game": i, "pose": doubles{pitch, crouch}, "hitboxes": all.digest()})
		}
	}
	return vs
}

func rays(gen generator) (vs []vector) {
	const limit = 12
	for n := range 100 {
		origin := vec(gen.between(-8, 8), gen.between(0.1, 2), gen.between(-8, 8))
		aim := gen.aim()
		aim.Pitch /= 8
		if n < 4 { // along an axis, from within the clip
			origin = vec(-3.5, 0.5, 2)
			aim = world.Aim{Yaw: uint16(n << 14)}
		}
		distance, _ := games()[0].Map().Trace(world.Ray{Origin: origin, Dir: aim.Dir()}, limit)
		vs = append(vs, vector{
			"origin": doubles{}.vecs(origin), "yaw": aim.Yaw, "pitch": aim.Pitch,
			"limit": limit, "distance": doubles{distance},
		})
	}
	return vs
}
