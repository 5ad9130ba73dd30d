package rigfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// Fit guesses a config. It fits a capsule or a sphere to each part of the body, by the skin's weights, and names the
// head's "head". It lists the model's clips, with those for locomotion first, for as long as a rig has room for them.
//
// scale is the metres in a unit of the model. Zero means 1, unless the model would then be under 0.1 m or over 10 m
// high. It then means the power of ten that makes it nearest to a person's height.
func (m *Model) Fit(scale float64) (Config, error) {
	low, high := heights(m.newPose(1).skin(nil, m.body.vertices))
	if !(high-low > 1e-6) {
		return Config{}, errors.New("the model has no height; want a character that stands along +Y")
	}
	if scale == 0 {
		scale = guessScale(high - low)
	}
	if err := checkScale(scale); err != nil {
		return Config{}, err
	}
	body := m.newAnatomy(scale)
	c := Config{Name: m.name, Scale: scale, Fade: 125 * time.Millisecond, Bends: body.bends()}
	c.Clips = m.guessClips(scale, body.parts[0].node)
	c.Hitboxes = body.fitHitboxes(scale, c.Clips)
	return m.withClipsThatFit(c)
}

func guessScale(height float64) float64 {
	if height >= 0.1 && height <= 10 {
		return 1
	}
	return math.Pow10(int(math.Round(math.Log10(world.DefaultMovement().Height / height))))
}

// withClipsThatFit returns a config without the clips that a rig has no room for, or cannot take. It must take those with
// a gait.
func (m *Model) withClipsThatFit(c Config) (Config, error) {
	b, err := m.newBaker(c)
	if err != nil {
		return Config{}, err
	}
	var kept []Clip
	for i, clip := range c.Clips {
		err := b.addClip(clip, b.animations[i])
		if errors.Is(err, errTooManyKeys) && clip.Gait == world.GaitNone {
			break
		}
		if err != nil {
			return Config{}, fmt.Errorf("the clip %q: %w", clip.Name, err)
		}
		if clip.Gait != world.GaitNone || isSound(b.skeleton, len(b.skeleton.Clips)-1) {
			kept = append(kept, clip)
		} else {
			b.skeleton.Clips = b.skeleton.Clips[:len(b.skeleton.Clips)-1]
		}
	}
	if _, err := world.NewAnimatedRig(b.skeleton); err != nil {
		return Config{}, err
	}
	c.Clips = kept
	return c, nil
}

// isSound reports whether a rig can take one of a skeleton's clips.
func isSound(s world.Skeleton, clip int) bool {
	s.Clips = []world.Clip{s.Clips[clip]}
	s.Clips[0].Gait = world.GaitStanding
	_, err := world.NewAnimatedRig(s)
	return err == nil
}

// fitHitboxes returns a hitbox for each part, with the head's first. Each is fitted to its vertices as they are through
// the clips that have a gait.
func (a *anatomy) fitHitboxes(scale float64, clips []Clip) (hitboxes []Hitbox) {
	// The slack is 2 cm for a person.
	slack := a.height / 90
	samples := a.sampleParts(scale, clips)
	for i, p := range a.parts {
		h := rounded(scaled(fitCapsule(samples[i], slack), 1/scale), a.height/scale)
		h.Name = p.name
		h.Multiplier = p.multiplier
		at := len(hitboxes)
		if p == a.head {
			at = 0
		}
		hitboxes = slices.Insert(hitboxes, at, Hitbox{Hitbox: h, Joint: a.model.configName(p.node)})
	}
	return hitboxes
}

// sampleParts returns some of each part's vertices in the space of its joint, from several poses.
func (a *anatomy) sampleParts(scale float64, clips []Clip) [][]sample {
	const (
		posesPerClip   = 4
		samplesPerPart = 2000
	)
	m := a.model
	clips = thinned(withGaits(clips), 8)
	poses := len(clips) * posesPerClip
	samples := make([][]sample, len(a.parts))
	now := m.newPose(scale)
	var points []world.Vec3
	for n := range poses {
		animation, _ := m.findAnimation(clips[n/posesPerClip].Name) // the name came from the model
		now.set(animation, animation.at(n%posesPerClip, posesPerClip))
		points = now.skin(points, m.body.vertices)
		for i, p := range a.parts {
			back := inverse(now.frame(p.node))
			// Each pose takes other vertices. Half of the weight goes by area, so that fine detail does not outweigh the rest.
			stride := len(p.vertices)*poses/samplesPerPart + 1
			for k := n % stride; k < len(p.vertices); k += stride {
				v := p.vertices[k]
				samples[i] = append(samples[i], sample{back.Point(points[v]), a.areas[v]*float64(len(p.vertices)) + p.area + 1e-9})
			}
		}
	}
	for _, list := range samples {
		total := 0.0
		for _, s := range list {
			total += s.weight
		}
		for i := range list {
			list[i].weight /= total
		}
	}
	return samples
}

func withGaits(clips []Clip) []Clip {
	return slices.DeleteFunc(slices.Clone(clips), func(c Clip) bool { return c.Gait == world.GaitNone })
}

// rounded rounds a hitbox to about a thousandth of a body's height, for a person to read.
func rounded(h world.Hitbox, height float64) world.Hitbox {
	digits := 3 - int(math.Round(math.Log10(height)))
	point := func(p world.Vec3) world.Vec3 {
		return world.Vec3{X: round(p.X, digits), Y: round(p.Y, digits), Z: round(p.Z, digits)}
	}
	h.Center = point(h.Center)
	h.A = point(h.A)
	h.B = point(h.B)
	h.Radius = round(h.Radius, digits)
	return h
}

// round rounds to some digits after the point. It never returns a negative zero.
func round(x float64, digits int) float64 {
	steps := math.Pow10(max(digits, 0))
	return math.Round(x*steps)/steps + 0
}
