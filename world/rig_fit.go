package world

import (
	"fmt"
	"math"
)

// CheckRig returns an error if the rig reaches outside the movement capsule in any pose. Only the
// capsule collides with the map, so such a hitbox can be shot through a thin wall. The error names
// the hitbox that reaches furthest, its pose and the distance. The game can be played all the same.
//
// It passes over an animated rig, whose limbs no capsule of a usual size can hold.
func (g *Game) CheckRig() error {
	if g.rules.Rig.animated != nil {
		return nil
	}
	const (
		// Spheres and capsules reach furthest in one of the two stances, but a box turns between them.
		crouches  = 8
		tolerance = 0.0005
	)
	var err error
	var posed []Hitbox
	furthest := tolerance
	for step := range crouches + 1 {
		crouch := mul(float64(step), 1.0/crouches)
		// Pitches are tried outwards from level, so that a hitbox that does not lean is named at pitch 0.
		for i := range 181 {
			degrees := (i + 1) / 2 * (1 - i%2*2)
			posed = g.rules.Rig.Pose(posed[:0], mul(float64(degrees), math.Pi/180), crouch)
			for k := range posed {
				if by := g.outsideCapsule(&posed[k], crouch); by > furthest {
					furthest = by + 1e-9 // rounding must not decide between poses that reach equally far
					err = fmt.Errorf("hitbox %q reaches %.1f cm outside the capsule, %s with a pitch of %d degrees",
						posed[k].Name, mul(by, 100), describeCrouch(crouch), degrees)
				}
			}
		}
	}
	return err
}

func describeCrouch(crouch float64) string {
	switch crouch {
	case 0:
		return "standing"
	case 1:
		return "crouched"
	}
	return fmt.Sprintf("%.0f%% crouched", mul(crouch, 100))
}

// outsideCapsule returns how far a posed hitbox reaches outside the capsule, which is negative if it
// lies inside. The capsule is convex, so only a hitbox's ends or corners need be tried.
func (g *Game) outsideCapsule(h *Hitbox, crouch float64) float64 {
	radius := g.rules.Movement.Radius
	outside := func(p Vec3) float64 {
		onAxis := Vec3{Y: clamp(p.Y, radius, g.height(crouch)-radius)}
		return p.Sub(onAxis).Len() - radius
	}
	switch h.Shape {
	case Capsule:
		return max(outside(h.A), outside(h.B)) + h.Radius
	case Box:
		furthest := math.Inf(-1)
		for _, x := range [...]float64{-h.Half.X, h.Half.X} {
			for _, y := range [...]float64{-h.Half.Y, h.Half.Y} {
				for _, z := range [...]float64{-h.Half.Z, h.Half.Z} {
					furthest = max(furthest, outside(h.Center.Add(h.Rot.unit().rotate(Vec3{x, y, z}))))
				}
			}
		}
		return furthest
	default:
		return outside(h.Center) + h.Radius
	}
}
