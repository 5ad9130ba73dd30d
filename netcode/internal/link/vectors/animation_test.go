package vectors_test

import (
	"math"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

func (d doubles) animation(a world.Animation) doubles {
	return append(d.ints(a.Clip, a.Previous), a.Time, a.PreviousTime, a.Weight)
}

// animation returns one clip or a fade, among some number of clips. Some of its numbers are out of range.
func (gen generator) animation(clips int) world.Animation {
	seconds := func() float64 {
		return []float64{0, gen.between(-0.1, 0.7), gen.between(0, 0.7), gen.between(0, 3), gen.between(0, 1e5)}[gen.IntN(5)]
	}
	return world.Animation{
		Clip: gen.IntN(clips + 1), Previous: gen.IntN(clips + 1), Time: seconds(), PreviousTime: seconds(),
		Weight: []float64{0, 1, 1, gen.Float64(), gen.Float64(), gen.between(-0.5, 1.5)}[gen.IntN(6)],
	}
}

// animatedPoses names a rig by its index in [rigsOf].
func animatedPoses(gen generator) (vs []vector) {
	for _, r := range []struct{ game, rig, count int }{{0, 1, 120}, {0, 2, 50}, {0, 6, 20}, {2, 0, 50}} {
		rig := rigsOf(animatedGames()[r.game])[r.rig]
		for range r.count {
			a := gen.animation(len(rig.Skeleton().Clips))
			pitch := []float64{0, gen.between(-math.Pi/2, math.Pi/2)}[gen.IntN(2)]
			lean := []float64{0, gen.between(-0.5, 0.5)}[gen.IntN(2)]
			var layers doubles
			for _, layer := range rig.Layers(a) {
				layers = append(layers.ints(layer.Clip), layer.Time, layer.Weight)
			}
			vs = append(vs, vector{
				"game": r.game, "rig": r.rig, "animation": doubles{}.animation(a), "pose": doubles{pitch, lean},
				"layers": layers.digest(), "hitboxes": doubles{}.hitboxes(rig.Animate(nil, a, pitch, lean)).digest(),
			})
		}
	}
	return vs
}

// animationBlends has so few clips and times that each way for one animation to go on from another comes up often.
func animationBlends(gen generator) (vs []vector) {
	pick := func() world.Animation {
		return world.Animation{
			Clip: gen.IntN(2), Previous: gen.IntN(2), Weight: min(gen.between(0, 1.5), 1),
			Time: float64(gen.IntN(3)) / 7, PreviousTime: float64(gen.IntN(3)) / 7,
		}
	}
	for n := range 150 {
		a := pick()
		b := pick()
		t := []float64{0, 1, gen.Float64(), gen.Float64(), gen.between(1, 4)}[n%5]
		vs = append(vs, vector{
			"a": doubles{}.animation(a), "b": doubles{}.animation(b), "t": doubles{t},
			"blend": doubles{}.animation(a.Blend(b, t)).digest(),
		})
	}
	return vs
}

// animatedVerdicts are of the first animated game. Each strikes a hitbox of a player and one of a monster.
func animatedVerdicts(gen generator) (vs []vector) {
	kinds := delta.KindsOf(animatedGames()[0])
	monster := delta.ObjectID(3, 1, 9)
	ofPlayers := kinds.HitboxNames(1)
	ofMonster := kinds.HitboxNames(monster)
	for n := range 8 {
		playerHitbox := len(ofPlayers) - 1 - 2*n
		monsterHitbox := n % len(ofMonster)
		m := wire.Verdict{Result: hitreg.Hit, Impacts: []wire.Impact{
			{Result: hitreg.Hit, Target: 2, Hitbox: playerHitbox},
			{Result: hitreg.Hit, Target: monster, Hitbox: monsterHitbox},
		}}
		var animations doubles
		for i := range 1 + n%4 {
			pose := wire.Pose{Player: world.ID(1 + i), Pos: gen.point(50)}
			if i != 1 {
				pose.Animation = gen.animation(world.MaxClips - 1)
			}
			m.Poses = append(m.Poses, pose)
			animations = animations.animation(pose.Animation)
		}
		vs = append(vs, vector{
			"message": encode(&m), "animations": animations.digest(),
			"hitboxes": []string{ofPlayers[playerHitbox], ofMonster[monsterHitbox]},
		})
	}
	return vs
}
