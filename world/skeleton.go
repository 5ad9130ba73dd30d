package world

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"time"
)

// The limits of a [Skeleton].
const (
	// MaxJoints counts only those that a hitbox hangs from, directly or through others.
	MaxJoints = 128
	// MaxBends is the most joints that may have a Pitch or a Lean.
	MaxBends = 8
	MaxClips = 128
	// MaxClipKeys is the most keys that a skeleton's clips may have together.
	MaxClipKeys = 32768
	// MaxClipKeysInGame is the most that all of a game's skeletons may have together, which bounds a client's memory.
	MaxClipKeysInGame = 4 * MaxClipKeys
	// MaxClipTime is the longest that a clip may be.
	MaxClipTime = 10 * time.Minute
	// maxBone bounds the offset of a joint and the size of a hitbox, in metres.
	maxBone = 100
)

// A Skeleton describes an animated character: its hitboxes, the joints that they hang from, and clips that move
// those. [NewAnimatedRig] makes it ready for use. Package rigfile makes one from a glTF model.
type Skeleton struct {
	// Name is the character's: up to 32 letters, digits and _.- that start with a letter.
	Name string
	// Joints has each parent before its children.
	Joints   []Joint
	Hitboxes []JointHitbox
	// Clips has at least one whose gait is [GaitStanding].
	Clips []Clip
	// Fade is how long one clip takes to replace another: 125 ms by default, and at most a second.
	Fade time.Duration
	// Scale is the metres in a unit of the model that an engine draws: 1 by default. The numbers here are in metres already.
	Scale float64
}

// A Joint is a space that clips move within its parent's. A joint with no parent is in the entity's own space: feet at
// the origin, facing -Z.
type Joint struct {
	Name string
	// Parent is an index, or -1.
	Parent int
	// Pitch and Lean are laid over the clips, and move the joint with all that hangs from it. It turns about its own
	// position and the entity's X axis, by the share Pitch of the entity's pitch. It moves along that axis by the
	// share Lean of the entity's lean. The shares of Lean between the root and the head should add up to 1.
	Pitch, Lean float64
}

// A JointHitbox is a hitbox in the space of the joint with an index. Its own Lean is not used.
type JointHitbox struct {
	Hitbox
	Joint int
}

// A Clip is one animation.
type Clip struct {
	Name     string
	Duration time.Duration
	// Rate is how many seconds of the clip are played in a second: 1 by default.
	Rate float64
	// A clip that Loops starts again at its end. Any other stays on its last key.
	Loops bool

	// Gait says when the clip is chosen by itself. Of the clips of a gait, the one is chosen whose Speed, in metres per
	// second, and whose Heading are nearest to the entity's. A heading is 0 forward, and π/2 to the left.
	Gait           Gait
	Speed, Heading float64

	// Travel is the root motion that was taken out of the clip: how far it would move the model in its Duration, in the
	// entity's space. An engine that plays the original has to take it out too.
	Travel Vec3
	// Tracks has one for each joint.
	Tracks []Track
}

// A Track places a joint in its parent's space: it is turned by Rot, and then moved to Pos. A list has one key if it
// never changes. Otherwise it has as many as every such list of its clip, evenly spaced from the start to the end.
type Track struct {
	Pos []Vec3
	Rot []Quat
}

// A Gait is a way to get about.
type Gait uint8

// The values of [Gait]. A character with no clip for a gait uses those for GaitStanding.
const (
	// GaitNone is for a clip that plays only when it is named.
	GaitNone Gait = iota
	GaitStanding
	GaitCrouched
	GaitAirborne
)

func (g Gait) String() string {
	if g > GaitAirborne {
		return "unknown"
	}
	return [...]string{"none", "standing", "crouched", "airborne"}[g]
}

// keys returns the number of keys in the clip's longest list.
func (c *Clip) keys() int {
	count := 1
	for i := range c.Tracks {
		count = max(count, len(c.Tracks[i].Pos), len(c.Tracks[i].Rot))
	}
	return count
}

// CountKeys returns the number of keys in all of the clips, each of which counts its longest list.
func (s *Skeleton) CountKeys() (count int) {
	for i := range s.Clips {
		count += s.Clips[i].keys()
	}
	return count
}

// prepared returns a checked copy of s, with its defaults, and with its keys rounded as they are sent.
func (s Skeleton) prepared() (*Skeleton, error) {
	s.Fade = cmp.Or(s.Fade, 125*time.Millisecond)
	s.Scale = cmp.Or(s.Scale, 1)
	err := cmp.Or(
		checkIdentifier(s.Name),
		checkRange("its number of joints", len(s.Joints), 1, MaxJoints),
		checkRange("its number of hitboxes", len(s.Hitboxes), 1, MaxHitboxes),
		checkRange("its number of clips", len(s.Clips), 1, MaxClips),
		checkRange("fade", s.Fade, time.Nanosecond, time.Second),
		checkRange("scale", s.Scale, 1e-6, 1e6),
	)
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(s.checkJoints(), s.checkHitboxes(), s.checkClips()); err != nil {
		return nil, err
	}
	s.Joints = slices.Clone(s.Joints)
	s.Hitboxes = slices.Clone(s.Hitboxes)
	s.Clips = slices.Clone(s.Clips)
	for i := range s.Hitboxes {
		s.Hitboxes[i].Lean = 0
	}
	for i := range s.Clips {
		s.Clips[i].round()
	}
	return &s, nil
}

func (s *Skeleton) checkJoints() error {
	bends := 0
	for i, j := range s.Joints {
		err := cmp.Or(
			checkRange("the length of its name", len(j.Name), 0, maxClipName),
			checkRange("its parent", j.Parent, -1, i-1),
			checkRange("its pitch", j.Pitch, -1, 1),
			checkRange("its lean", j.Lean, -1, 1),
		)
		if err != nil {
			return fmt.Errorf("joint %d (%.64q): %w", i, j.Name, err)
		}
		if j.bends() {
			bends++
		}
	}
	return checkRange("the number of joints with a pitch or a lean", bends, 0, MaxBends)
}

func (j *Joint) bends() bool { return j.Pitch != 0 || j.Lean != 0 }

// checkHitboxes leaves their names and their shapes for [NewRig] to check.
func (s *Skeleton) checkHitboxes() error {
	for i := range s.Hitboxes {
		h := &s.Hitboxes[i]
		if err := cmp.Or(h.Check(), checkRange("its joint", h.Joint, 0, len(s.Joints)-1)); err != nil {
			return fmt.Errorf("hitbox %.64q: %w", h.Name, err)
		}
		if err := checkRange("its distance from its joint", h.reach(), 0, maxBone); err != nil {
			return fmt.Errorf("hitbox %.64q: %w", h.Name, err)
		}
	}
	return nil
}

// reach returns how far from the origin of its space a hitbox can reach.
func (h *Hitbox) reach() float64 {
	if h.Shape == Capsule {
		return max(h.A.Len(), h.B.Len()) + h.Radius
	}
	center, radius := h.BoundingSphere()
	return center.Len() + radius
}

// maxClipName is the most bytes in the name of a clip or a joint.
const maxClipName = 128

func (s *Skeleton) checkClips() error {
	keys := 0
	for i := range s.Clips {
		c := &s.Clips[i]
		keys += c.keys()
		err := cmp.Or(checkRange("the number of keys in it and the clips before it", keys, 1, MaxClipKeys), c.check(len(s.Joints)))
		if err != nil {
			return fmt.Errorf("the clip %.64q: %w", c.Name, err)
		}
	}
	if !slices.ContainsFunc(s.Clips, func(c Clip) bool { return c.Gait == GaitStanding }) {
		return errors.New(`no clip has the gait "standing"; give that to its idle clip`)
	}
	return nil
}

func (c *Clip) check(joints int) error {
	err := cmp.Or(
		checkRange("the length of its name", len(c.Name), 1, maxClipName),
		checkRange("its duration", c.Duration, 0, MaxClipTime),
		checkRange("rate", cmp.Or(c.Rate, 1), 0.01, 100),
		checkRange("its gait", c.Gait, GaitNone, GaitAirborne),
		checkRange("speed", c.Speed, 0, 100),
		checkRange("heading", c.Heading, -2*math.Pi, 2*math.Pi),
		checkRange("its number of tracks", len(c.Tracks), joints, joints),
		checkPoints(c.Travel),
	)
	if err != nil {
		return err
	}
	count := c.keys()
	for i, t := range c.Tracks {
		if len(t.Pos) != 1 && len(t.Pos) != count || len(t.Rot) != 1 && len(t.Rot) != count {
			return fmt.Errorf("joint %d has %d positions and %d rotations; want 1 or %d of each", i, len(t.Pos), len(t.Rot), count)
		}
		badPos := slices.ContainsFunc(t.Pos, func(p Vec3) bool { return !(p.Len() <= maxBone) })
		badRot := slices.ContainsFunc(t.Rot, func(q Quat) bool { return !q.Finite() })
		if badPos || badRot {
			return fmt.Errorf("joint %d has a key that is not finite, or over %d m from its parent", i, maxBone)
		}
	}
	return nil
}

// ClipRotationSteps is the number of steps in one unit of each part of a rotation in a [Track].
const ClipRotationSteps = 1<<15 - 1

// round gives the clip its own tracks, with positions in float32 and rotations in [ClipRotationSteps]. A rotation that is
// on that grid and near length one stays as it is, so a clip that is sent arrives the same.
func (c *Clip) round() {
	c.Rate = cmp.Or(c.Rate, 1)
	c.Tracks = slices.Clone(c.Tracks)
	for i := range c.Tracks {
		t := &c.Tracks[i]
		t.Pos = slices.Clone(t.Pos)
		t.Rot = slices.Clone(t.Rot)
		for k := range t.Pos {
			t.Pos[k] = roundToFloat32(t.Pos[k])
		}
		for k, q := range t.Rot {
			if q != snapKey(q) || math.Abs(q.dot(q)-1) > 1e-4 {
				t.Rot[k] = snapKey(q.unit())
			}
		}
	}
}

func snapKey(q Quat) Quat {
	part := func(x float64) float64 { return clamp(snap(x, ClipRotationSteps), -1, 1) }
	return Quat{part(q.X), part(q.Y), part(q.Z), part(q.W)}
}
