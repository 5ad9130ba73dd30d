package vectors_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// animatedGames have animated rigs for both players and objects, for objects alone, and for players alone. In the first,
// the players' first rig is rigid, and a kind of object shares another with them.
var animatedGames = sync.OnceValue(func() []*world.Game {
	gen := newGenerator(nil, "animated games")
	// The crab has two roots. It has bends within bends, beside each other, and with only a pitch or only a lean.
	crab := gen.rig("crab", 0, []world.Joint{
		{Parent: -1}, {Parent: 0, Pitch: 0.3, Lean: 0.4}, {Parent: 1}, {Parent: 2, Pitch: 0.45}, {Parent: 3, Lean: 0.6},
		{Parent: 1, Pitch: -0.2, Lean: -0.1}, {Parent: 0}, {Parent: -1, Lean: 0.25}, {Parent: 7},
	})
	worm := gen.rig("worm", 250*time.Millisecond, []world.Joint{{Parent: -1, Pitch: 1}, {Parent: 0}, {Parent: 1, Pitch: -0.5}})
	post := gen.rig("post", 70*time.Millisecond, []world.Joint{{Parent: -1}})
	schema := &world.Schema{Name: "animated", Objects: []world.ObjectKind{
		{Name: "barrel", Shootable: true, Hitboxes: []world.Hitbox{{Name: "drum", Shape: world.Sphere, Radius: 0.4}}},
		{Name: "monster", Shootable: true, Rig: worm, Fields: []world.Field{{Name: "mood", Bits: 3}}},
		{Name: "beacon"},
		{Name: "turret", Shootable: true, Rig: post},
	}}
	return []*world.Game{
		must(world.NewGame(games()[0].Map(), world.Rules{MoreRigs: []*world.Rig{crab, worm}, Schema: schema}, scenarioRate)),
		must(world.NewGame(games()[0].Map(), world.Rules{Schema: schema}, 128)),
		must(world.NewGame(games()[0].Map(), world.Rules{Rig: world.AnimatedHumanoid()}, 100)),
	}
})

// rig returns a rig with every shape of hitbox and every sort of clip. Its first hitbox has the name of a humanoid's.
func (gen generator) rig(name string, fade time.Duration, joints []world.Joint) *world.Rig {
	s := world.Skeleton{Name: name, Joints: joints, Fade: fade, Scale: gen.between(0.01, 2)}
	for i := range joints {
		joints[i].Name = fmt.Sprintf("%s:joint %d", name, i)
	}
	for i := range len(joints) + 3 {
		s.Hitboxes = append(s.Hitboxes, world.JointHitbox{Joint: i % len(joints), Hitbox: world.Hitbox{
			Name: fmt.Sprint("part", i), Shape: world.Shape((i + i/len(joints)) % 3), Radius: gen.between(0.05, 0.3),
			Center: gen.point(0.3), A: gen.point(0.3), B: gen.point(0.3), Half: vec(0.1, 0.2, 0.3), Rot: gen.keyRotation(),
		}})
	}
	s.Hitboxes[0].Name = "head"
	s.Hitboxes[2].Rot = world.Quat{}
	for _, c := range []struct {
		world.Clip
		keys int
	}{
		{world.Clip{Name: "idle", Duration: 1300 * time.Millisecond, Loops: true, Gait: world.GaitStanding}, 5},
		{world.Clip{Name: "run", Duration: time.Second / 3, Rate: 1.7, Loops: true, Gait: world.GaitStanding, Speed: 6}, 9},
		{world.Clip{Name: "squat", Duration: time.Second, Loops: true, Gait: world.GaitCrouched, Heading: math.Pi / 2}, 1},
		{world.Clip{Name: "leap", Duration: 700 * time.Millisecond, Rate: 0.6, Gait: world.GaitAirborne}, 2},
		{world.Clip{Name: "wave", Duration: 400 * time.Millisecond, Travel: vec(0.5, 0, -2)}, 7},
		{world.Clip{Name: "instant", Loops: true}, 3},
	} {
		for range joints {
			c.Tracks = append(c.Tracks, gen.track(c.keys))
		}
		// The last joint starts each clip alike, so that some fades are between equal rotations.
		c.Tracks[len(joints)-1].Rot[0] = world.Quat{X: 0.6, W: 0.8}
		s.Clips = append(s.Clips, c.Clip)
	}
	return must(world.NewAnimatedRig(s))
}

// track returns a track whose lists have either one key or some number.
func (gen generator) track(keys int) (t world.Track) {
	for range []int{1, keys}[gen.IntN(2)] {
		t.Pos = append(t.Pos, gen.point(0.5))
	}
	for range []int{1, keys, keys}[gen.IntN(3)] {
		t.Rot = append(t.Rot, gen.keyRotation())
	}
	return t
}

// keyRotation returns any rotation, with either sign and at any length.
func (gen generator) keyRotation() world.Quat {
	axis := gen.point(1)
	return world.Quat{X: axis.X, Y: axis.Y, Z: axis.Z, W: gen.between(-1, 1)}
}

// rigsOf returns the players' rigs of a game, and then the rig of each kind of object, which may be nil.
func rigsOf(g *world.Game) []*world.Rig {
	rules := g.Rules()
	rigs := rules.Rigs()
	if rules.Schema != nil {
		for _, kind := range rules.Schema.Objects {
			rigs = append(rigs, kind.Rig)
		}
	}
	return rigs
}

// animatedGameVectors has each game's Welcome, the rigs that follow the level of "games" in its download, and what they say.
func animatedGameVectors(generator) (vs []vector) {
	for _, g := range animatedGames() {
		rigs := wire.EncodeRigs(new(g.Rules()))
		download := slices.Concat(wire.EncodeLevel(g.Map().Level()), rigs)
		var skeletons []vector
		for _, rig := range rigsOf(g) {
			skeletons = append(skeletons, skeletonVector(rig.Skeleton()))
		}
		vs = append(vs, vector{
			"welcome": encode(&wire.Welcome{
				TickRate: g.TickRate(), AimRate: 30, SnapshotRate: 30, Rules: g.Rules(), Revision: 2,
				MapHash: sha256.Sum256(download), MapSize: len(download), RigsSize: len(rigs),
				Features: []string{wire.FeatureSnapshots2, wire.FeatureGameTypes, wire.FeatureAnimation},
			}),
			"rigs": rigs, "skeletons": skeletons, "hitboxes": delta.KindsOf(g).HitboxNames(1),
		})
	}
	return vs
}

// skeletonVector returns the words of a skeleton and a digest of its numbers, or nil for none.
func skeletonVector(s *world.Skeleton) vector {
	if s == nil {
		return nil
	}
	words := []string{s.Name}
	d := doubles{float64(s.Fade) / 1e9, s.Scale}
	for _, j := range s.Joints {
		words = append(words, j.Name)
		d = append(d.ints(j.Parent), j.Pitch, j.Lean)
	}
	for _, h := range s.Hitboxes {
		words = append(words, h.Name)
		d = d.hitboxes([]world.Hitbox{h.Hitbox}).ints(h.Joint)
	}
	for _, c := range s.Clips {
		words = append(words, c.Name, c.Gait.String())
		d = append(d, float64(c.Duration)/1e9, c.Rate, c.Speed, c.Heading).ints(bit(c.Loops)).vecs(c.Travel)
		for _, t := range c.Tracks {
			d = d.vecs(t.Pos...)
			for _, q := range t.Rot {
				d = d.quat(q)
			}
		}
	}
	return vector{"words": words, "numbers": d.digest()}
}
