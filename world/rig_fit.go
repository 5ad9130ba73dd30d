package world

import (
	"errors"
	"fmt"
	"math"
)

// CheckRig returns an error if the rig reaches outside the movement capsule in any pose. Only the
// capsule collides with the map, so such a hitbox can be shot through a thin wall. The error names
// the hitbox that reaches furthest, its pose and the distance. The game can be played all the same.
//
// No capsule of a usual size can hold the limbs of an animated rig. The error for one is that a clip with a gait
// leaves the eye above every hitbox, or has the middle of the body outside the capsule.
func (g *Game) CheckRig() error {
	var errs []error
	for _, rig := range g.rigs {
		if rig.animated == nil {
			errs = append(errs, g.checkStances())
		} else {
			errs = append(errs, g.checkGaits(rig.animated))
		}
	}
	return errors.Join(errs...)
}

// headroom is how far a pose may stay below the eye, or below its height at rest, before it counts as lower, in metres.
const headroom = 0.25

// ReachesEye reports whether a clip of an animated rig keeps some hitbox about as high as the eye of a player
// in a stance. A player whose clip does not could shoot over cover and not be hit.
func (g *Game) ReachesEye(rig *Rig, clip int, crouch float64) bool {
	return g.eyeAbove(&rig.animated.baked[clip], crouch) <= headroom
}

func (g *Game) eyeAbove(clip *bakedClip, crouch float64) float64 {
	return g.height(crouch) - g.rules.Movement.EyeDrop - clip.top
}

func (g *Game) checkGaits(s *animated) error {
	// A head bobs, so the eye may be this far above it.
	const tolerance = 0.1
	for i := range s.Clips {
		clip := &s.Clips[i]
		crouch := 0.0
		if clip.Gait == GaitCrouched {
			crouch = 1
		}
		switch above := g.eyeAbove(&s.baked[i], crouch); {
		case clip.Gait == GaitNone:
		case above > tolerance:
			return fmt.Errorf("the eye is %.0f cm above every hitbox of %q in the clip %q; change its scale, or the heights of the movement",
				mul(above, 100), s.Name, clip.Name)
		case s.baked[i].offCenter > g.rules.Movement.Radius:
			return fmt.Errorf("the middle of %q is %.0f cm from the capsule's axis in the clip %q; want a model that stands at its origin",
				s.Name, mul(s.baked[i].offCenter, 100), clip.Name)
		}
	}
	return nil
}

// checkStances is [Game.CheckRig] for the first rig, which is rigid.
func (g *Game) checkStances() error {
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
