package world

import "sync"

// Humanoid returns the built-in rig: fifteen hitboxes of a person who holds a
// rifle. In every pose they lie at least 8 mm inside the capsule of [DefaultMovement],
// which is 1.75 m tall standing and 1.1 m crouched, and the eye is inside the head.
func Humanoid() *Rig { return humanoid() }

var humanoid = sync.OnceValue(func() *Rig { return must(NewRig(standingPosture.stance(), crouchedPosture.stance())) })

// A posture holds the joints of one stance. The hip and the knee are those of the right leg.
type posture struct{ head, neck, chest, stomach, hip, knee Vec3 }

var (
	standingPosture = posture{
		head: Vec3{0, 1.625, -0.02}, neck: Vec3{0, 1.48, 0}, chest: Vec3{0, 1.3, 0},
		stomach: Vec3{0, 1.1, 0}, hip: Vec3{0.1, 0.92, 0}, knee: Vec3{0.11, 0.5, -0.04},
	}
	crouchedPosture = posture{
		head: Vec3{0, 0.975, -0.02}, neck: Vec3{0, 0.83, 0}, chest: Vec3{0, 0.66, 0.02},
		stomach: Vec3{0, 0.49, 0.08}, hip: Vec3{0.1, 0.33, 0.14}, knee: Vec3{0.16, 0.4, -0.245},
	}
	// The feet are close together and just off the floor, to fit in the capsule's round end.
	restingAnkle = Vec3{0.08, 0.1, 0.06}
	restingToe   = Vec3{0.08, 0.08, -0.065}
)

const (
	// headLean and armLean are the shares of the pitch that the head and the arms follow.
	headLean = 0.25
	armLean  = 1
	// The points of hitboxes are rounded to millimetres, which read well in a config file.
	millimetres = 1000
)

// mirrored takes a point from the right side of a body to the left.
func mirrored(p Vec3) Vec3 { return Vec3{-p.X, p.Y, p.Z} }

// pivot returns the point between the shoulders.
func (s posture) pivot() Vec3 { return s.neck.raised(-0.07).snapped(millimetres) }

func (s posture) stance() Stance {
	const limb = 0.75 // the damage multiplier of arms and legs
	capsule := func(name string, a, b Vec3, radius, multiplier, lean float64) Hitbox {
		return Hitbox{
			Name: name, Shape: Capsule, A: a.snapped(millimetres), B: b.snapped(millimetres), Radius: radius,
			Multiplier: multiplier, Lean: lean,
		}
	}
	torso := func(name string, mid Vec3, half, radius float64) Hitbox {
		right := mid.Add(Vec3{X: half})
		return capsule(name, mirrored(right), right, radius, 1, 0)
	}
	pivot := s.pivot()
	shoulder := pivot.Add(Vec3{X: 0.21})
	elbow := pivot.Add(Vec3{0.21, -0.22, -0.06})
	hand := pivot.Add(Vec3{0.04, -0.1, -0.26})
	return Stance{Pivot: pivot, Hitboxes: []Hitbox{
		{Name: "head", Shape: Sphere, Center: s.head, Radius: 0.115, Multiplier: 3, Lean: headLean},
		{Name: "neck", Shape: Sphere, Center: s.neck, Radius: 0.07, Multiplier: 1.5, Lean: headLean},
		torso("chest", s.chest, 0.07, 0.15),
		torso("stomach", s.stomach, 0.04, 0.14),
		torso("pelvis", Vec3{0, s.hip.Y, s.hip.Z}, 0.06, 0.13),
		capsule("left_upper_arm", mirrored(shoulder), mirrored(elbow), 0.06, limb, armLean),
		capsule("right_upper_arm", shoulder, elbow, 0.06, limb, armLean),
		capsule("left_forearm", mirrored(elbow), mirrored(hand), 0.05, limb, armLean),
		capsule("right_forearm", elbow, hand, 0.05, limb, armLean),
		capsule("left_thigh", mirrored(s.hip), mirrored(s.knee), 0.095, limb, 0),
		capsule("right_thigh", s.hip, s.knee, 0.095, limb, 0),
		capsule("left_shin", mirrored(s.knee), mirrored(restingAnkle), 0.07, limb, 0),
		capsule("right_shin", s.knee, restingAnkle, 0.07, limb, 0),
		capsule("left_foot", mirrored(restingAnkle), mirrored(restingToe), 0.055, limb, 0),
		capsule("right_foot", restingAnkle, restingToe, 0.055, limb, 0),
	}}
}
