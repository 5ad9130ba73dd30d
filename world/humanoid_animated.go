package world

import (
	"math"
	"slices"
	"strings"
	"sync"
	"time"
)

// AnimatedHumanoid returns [Humanoid] with legs that move. It stands, runs, crouches and walks crouched, each in four
// directions, and jumps. Its legs reach outside the capsule of [DefaultMovement] as it moves.
func AnimatedHumanoid() *Rig { return animatedHumanoid() }

// The joints of the animated humanoid. Each leg has a thigh, a shin and a foot, and the left leg comes first.
const (
	jointPelvis = iota
	jointStomach
	jointChest
	jointHead
	jointArms
	jointLegs
	jointsPerLeg = 3
)

var animatedHumanoid = sync.OnceValue(func() *Rig {
	s := Skeleton{Name: "humanoid", Joints: []Joint{
		{Name: "pelvis", Parent: -1},
		{Name: "stomach", Parent: jointPelvis, Lean: 0.5},
		{Name: "chest", Parent: jointStomach, Lean: 0.4},
		{Name: "head", Parent: jointChest, Pitch: headLean, Lean: 0.1},
		{Name: "arms", Parent: jointChest, Pitch: armLean, Lean: 0.1},
	}}
	for _, side := range [...]string{"left_", "right_"} {
		thigh := len(s.Joints)
		s.Joints = append(s.Joints,
			Joint{Name: side + "thigh", Parent: jointPelvis}, Joint{Name: side + "shin", Parent: thigh}, Joint{Name: side + "foot", Parent: thigh + 1})
	}
	s.hangHumanoid()

	const stride = 600 * time.Millisecond // one step with each foot
	upright := standingPosture.lowered(0.08)
	s.Clips = []Clip{
		humanoidClip(Clip{Name: "idle", Gait: GaitStanding, Loops: true}, standingPosture, standStill),
		humanoidClip(Clip{Name: "crouch", Gait: GaitCrouched, Loops: true}, crouchedPosture, standStill),
		humanoidClip(Clip{Name: "jump", Gait: GaitAirborne, Duration: 700 * time.Millisecond}, standingPosture, tuckLegs),
	}
	for quarter, name := range [...]string{"forward", "left", "back", "right"} {
		heading := mul(float64(quarter), math.Pi/2)
		run := Clip{Name: "run_" + name, Gait: GaitStanding, Speed: 6, Heading: heading, Duration: stride, Loops: true}
		creep := Clip{Name: "crouch_" + name, Gait: GaitCrouched, Speed: 3, Heading: heading, Duration: stride, Loops: true}
		s.Clips = append(s.Clips, humanoidClip(run, upright, stepAlong(heading, 0.36, 0.3)), humanoidClip(creep, crouchedPosture, stepAlong(heading, 0.2, 0.06)))
	}
	return must(NewAnimatedRig(s))
})

// lowered returns the posture with its hips lower, which leaves the legs room to stride. The head stays at the eye.
func (s posture) lowered(by float64) posture {
	s.hip.Y -= by
	s.stomach.Y -= mul(by, 0.5)
	return s
}

// joints returns where each joint is in the entity's space, with both ankles at rest.
func (s posture) joints() []Vec3 {
	return []Vec3{
		{0, s.hip.Y, s.hip.Z}, s.stomach, s.chest, s.pivot(), s.pivot(),
		mirrored(s.hip), mirrored(s.knee), mirrored(restingAnkle), s.hip, s.knee, restingAnkle,
	}
}

// hangHumanoid gives the skeleton the hitboxes of the standing stance, in which no joint is turned.
func (s *Skeleton) hangHumanoid() {
	places := standingPosture.joints()
	for _, h := range standingPosture.stance().Hitboxes {
		joint := slices.IndexFunc(s.Joints, func(j Joint) bool { return j.Name == h.Name })
		if h.Name == "neck" {
			joint = jointHead
		} else if strings.HasSuffix(h.Name, "arm") {
			joint = jointArms
		}
		if h.Shape == Capsule {
			h.A = h.A.Sub(places[joint])
			h.B = h.B.Sub(places[joint])
		} else {
			h.Center = h.Center.Sub(places[joint])
		}
		s.Hitboxes = append(s.Hitboxes, JointHitbox{Hitbox: h, Joint: joint})
	}
}

// A footwork returns how far the ankle of leg 0 or 1 is from its place of rest, at a share of a clip.
type footwork func(leg int, share float64) Vec3

func standStill(int, float64) Vec3 { return Vec3{} }

// tuckLegs draws the feet up, one ahead of the other, and lets them down again.
func tuckLegs(leg int, share float64) Vec3 {
	sin, _ := Sincos(mul(share, math.Pi))
	return [...]Vec3{{Y: 0.35, Z: -0.1}, {Y: 0.25, Z: 0.15}}[leg].Scale(sin)
}

// stepAlong swings each foot along a heading by up to reach, and lifts it on the way forward. Sideways steps are
// shorter, so that the legs do not cross far.
func stepAlong(heading, reach, lift float64) footwork {
	sin, cos := Sincos(heading)
	way := Vec3{X: mul(-sin, 0.6), Z: -cos}
	return func(leg int, share float64) Vec3 {
		rising, ahead := Sincos(mul(share+mul(float64(leg), 0.5), 2*math.Pi))
		return way.Scale(mul(ahead, reach)).raised(mul(max(-rising, 0), lift))
	}
}

// humanoidClip gives a clip its tracks: a posture's torso, over legs that bend to follow some footwork.
func humanoidClip(clip Clip, torso posture, feet footwork) Clip {
	keys := 1
	if clip.Duration > 0 {
		keys = 37
	}
	rest, places := standingPosture.joints(), torso.joints()
	for joint, parent := range [...]int{-1, jointPelvis, jointStomach, jointChest, jointChest} {
		pos := places[joint]
		if parent >= 0 {
			pos = pos.Sub(places[parent])
		}
		clip.Tracks = append(clip.Tracks, Track{Pos: []Vec3{pos}, Rot: []Quat{{W: 1}}})
	}
	for leg := range 2 {
		hip := jointLegs + leg*jointsPerLeg
		thighBone, shinBone := rest[hip+1].Sub(rest[hip]), rest[hip+2].Sub(rest[hip+1])
		thigh := Track{Pos: []Vec3{places[hip].Sub(places[jointPelvis])}}
		shin, foot := Track{Pos: []Vec3{thighBone}}, Track{Pos: []Vec3{shinBone}}
		for key := range keys {
			toAnkle := places[hip+2].Add(feet(leg, float64(key)/float64(max(keys-1, 1)))).Sub(places[hip])
			toKnee := bentKnee(toAnkle, thighBone.Len(), shinBone.Len())
			thighRot, shinRot := turning(thighBone, toKnee), turning(shinBone, toAnkle.Sub(toKnee))
			thigh.Rot = append(thigh.Rot, thighRot)
			shin.Rot = append(shin.Rot, thighRot.inverse().after(shinRot))
			foot.Rot = append(foot.Rot, shinRot.inverse()) // the foot stays level
		}
		clip.Tracks = append(clip.Tracks, thigh, shin, foot)
	}
	return clip
}

// bentKnee returns the way from a hip to its knee, given the way to its ankle and the lengths of its two bones. The knee
// bends forward.
func bentKnee(toAnkle Vec3, thigh, shin float64) Vec3 {
	length := min(toAnkle.Len(), thigh+shin)
	along := (mul(thigh, thigh) - mul(shin, shin) + mul(length, length)) / mul(2, length)
	forward := Vec3{X: 1}.Cross(toAnkle).Unit()
	return toAnkle.Unit().Scale(along).Add(forward.Scale(math.Sqrt(max(mul(thigh, thigh)-mul(along, along), 0))))
}

// turning returns the least rotation that takes one direction to another, which is not its opposite.
func turning(from, to Vec3) Quat {
	axis := from.Unit().Cross(to.Unit())
	return Quat{axis.X, axis.Y, axis.Z, 1 + from.Unit().Dot(to.Unit())}.unit()
}
