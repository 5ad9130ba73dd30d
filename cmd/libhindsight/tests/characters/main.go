// Characters is the server for animation.c and Animation.cs. Team 1 are humanoids and team 2 are robots. The match has
// a crate, which is rigid, and a piston, which is an animated object.
package main

import (
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/cmd/cli"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// riseClip is as long as the name of a clip may be: 128 bytes.
var riseClip = "rise_" + strings.Repeat("é", 61) + "!"

func main() {
	ball := []world.Hitbox{{Name: "ball", Radius: 0.25}}
	game := logic.GameType{
		Name:  "characters",
		Teams: 2,
		Objects: []world.ObjectKind{
			{Name: "crate", Hitboxes: ball, AlwaysSent: true},
			{Name: "piston", Rig: piston(ball[0]), AlwaysSent: true},
		},
		New: func() logic.Hooks { return logic.Hooks{Start: addObjects} },
	}
	rules := world.Rules{Rig: world.AnimatedHumanoid(), MoreRigs: []*world.Rig{robot()}}
	cli.Main(cli.Options{Name: "characters", Server: server.Config{Rules: rules, GameTypes: []logic.GameType{game}}})
}

// addObjects leaves any error for the server to log.
func addObjects(m *logic.Match) {
	_, _ = m.AddObject("crate", world.Vec3{X: -15, Z: -15}, 0)
	id, _ := m.AddObject("piston", world.Vec3{X: -10, Z: -15}, 0)
	_ = m.Play(id, riseClip)
}

// robot is the animated humanoid with another scale and fade, and with "robot_" before the name of each hitbox.
func robot() *world.Rig {
	s := *world.AnimatedHumanoid().Skeleton()
	s.Name = "robot"
	s.Scale = 0.01
	s.Fade = 250 * time.Millisecond
	s.Hitboxes = slices.Clone(s.Hitboxes)
	for i := range s.Hitboxes {
		s.Hitboxes[i].Name = "robot_" + s.Hitboxes[i].Name
	}
	return newRig(s)
}

// piston has one hitbox, which rests 0.5 m up. In riseClip, its height in metres is 1 more than the clip's time.
func piston(hitbox world.Hitbox) *world.Rig {
	through := func(places ...world.Vec3) []world.Track {
		return []world.Track{{Pos: places, Rot: []world.Quat{{W: 1}}}}
	}
	rise := world.Clip{
		Name:     riseClip,
		Duration: 2 * time.Second,
		Rate:     4,
		Loops:    true,
		Travel:   world.Vec3{Z: -3},
		Tracks:   through(world.Vec3{Y: 1}, world.Vec3{Y: 3}),
	}
	rest := world.Clip{Name: "rest", Gait: world.GaitStanding, Tracks: through(world.Vec3{Y: 0.5})}
	return newRig(world.Skeleton{
		Name:     "piston",
		Joints:   []world.Joint{{Name: "rod", Parent: -1}},
		Hitboxes: []world.JointHitbox{{Hitbox: hitbox}},
		Clips:    []world.Clip{rise, rest},
	})
}

func newRig(s world.Skeleton) *world.Rig {
	rig, err := world.NewAnimatedRig(s)
	if err != nil {
		panic(err)
	}
	return rig
}
