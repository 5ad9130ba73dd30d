package world

import (
	"fmt"
	"math"
	"slices"
)

// animated is the part of a [Rig] that is made from a skeleton.
type animated struct {
	*Skeleton
	// bends has the joints that a pitch or a lean moves. bendOf has, for each joint, the index of the nearest of those
	// at or above it, or -1.
	bends  []bend
	bendOf []int
	// baked has an entry for each clip. One of its keys takes keySize points.
	baked   []bakedClip
	keySize int
	// sway is the most that a metre of lean moves a hitbox.
	sway float64
	// loyalty is [clipLoyalty] for these clips.
	loyalty float64
	// restingTop is the top of the slowest standing clip.
	restingTop float64
}

type bend struct {
	joint int
	// above is the index of the next bend towards the root, or -1.
	above int
}

// A bakedClip has the keyframes of a clip's hitboxes, in the entity's space.
type bakedClip struct {
	seconds float64
	keys    int
	// points has, for each key, the ends, centres and rotations of the hitboxes, and then the positions of the bends.
	points []bakedPoint
	// Over all of its keys, still holds the hitboxes that no pitch moves and pitched holds the others. swing is the
	// most that a radian of pitch moves one.
	still, pitched cylinder
	swing          float64
	// top is the height of the highest hitbox, in the key in which that is least. offCenter is the furthest that the
	// mean of the hitboxes is from the entity's axis.
	top, offCenter float64
	// way is the unit vector of its heading.
	way Vec3
}

// A cylinder is upright, about the entity's own axis.
type cylinder struct{ low, high, radius float64 }

var emptyCylinder = cylinder{low: math.Inf(1), high: math.Inf(-1)}

// enclose grows c to hold a sphere.
func (c *cylinder) enclose(center Vec3, radius float64) {
	c.low = min(c.low, center.Y-radius)
	c.high = max(c.high, center.Y+radius)
	c.radius = max(c.radius, center.flat().Len()+radius)
}

// NewAnimatedRig returns a rig that [Rig.Animate] poses. Its two stances are the first keys of its slowest standing
// clip and its slowest crouched one.
func NewAnimatedRig(skeleton Skeleton) (*Rig, error) {
	prepared, err := skeleton.prepared()
	if err != nil {
		return nil, fmt.Errorf("the character %.64q: %w", skeleton.Name, err)
	}
	s := &animated{Skeleton: prepared, loyalty: clipLoyalty}
	s.findBends()
	s.keySize = s.countPoints()
	for i := range s.Clips {
		s.baked = append(s.baked, s.bake(&s.Clips[i]))
		if clip := &s.Clips[i]; clip.Gait != GaitNone && clip.Speed > 0 {
			s.loyalty = min(s.loyalty, mul(clip.Speed, 0.5))
		}
	}
	s.restingTop = s.baked[s.choose(GaitStanding, Vec3{}, -1)].top
	r, err := NewRig(s.stance(GaitStanding), s.stance(GaitCrouched))
	if err != nil {
		return nil, fmt.Errorf("the character %q: %w", skeleton.Name, err)
	}
	r.animated = s
	all := s.boundEveryPose()
	r.low, r.high, r.radius = all.low, all.high, all.radius
	return r, nil
}

// Skeleton returns what an animated rig was made from, with its defaults, or nil for any other rig. The caller must not
// change it.
func (r *Rig) Skeleton() *Skeleton {
	if r == nil || r.animated == nil {
		return nil
	}
	return r.animated.Skeleton
}

func (s *animated) findBends() {
	for i, joint := range s.Joints {
		nearest := -1
		if joint.Parent >= 0 {
			nearest = s.bendOf[joint.Parent]
		}
		if joint.bends() {
			s.bends = append(s.bends, bend{joint: i, above: nearest})
			nearest = len(s.bends) - 1
		}
		s.bendOf = append(s.bendOf, nearest)
	}
}

// countPoints returns how many points one baked key takes.
func (s *animated) countPoints() int {
	count := len(s.bends)
	for i := range s.Hitboxes {
		count += map[Shape]int{Sphere: 1, Capsule: 2, Box: 3, Mesh: 1}[s.Hitboxes[i].Shape]
	}
	return count
}

// measure takes the pose of one key into top and offCenter.
func (c *bakedClip) measure(pose []Hitbox) {
	var sum Vec3
	top := math.Inf(-1)
	for i := range pose {
		h := &pose[i]
		center, radius := h.BoundingSphere()
		sum = sum.Add(center)
		if h.Shape == Capsule {
			top = max(top, h.A.Y+h.Radius, h.B.Y+h.Radius)
		} else {
			top = max(top, center.Y+radius)
		}
	}
	c.top = min(c.top, top)
	c.offCenter = max(c.offCenter, sum.flat().Len()/float64(len(pose)))
}

// unposed returns the hitboxes in the spaces of their joints.
func (s *animated) unposed() (hitboxes []Hitbox) {
	for i := range s.Hitboxes {
		hitboxes = append(hitboxes, s.Hitboxes[i].Hitbox)
	}
	return hitboxes
}

func (s *animated) bake(clip *Clip) bakedClip {
	sin, cos := Sincos(clip.Heading)
	baked := bakedClip{
		seconds: float64(clip.Duration) / 1e9, keys: clip.keys(), still: emptyCylinder, pitched: emptyCylinder,
		way: Vec3{X: -sin, Z: -cos}, top: math.Inf(1), points: make([]bakedPoint, 0, clip.keys()*s.keySize),
	}
	add := func(points ...Vec3) {
		for _, p := range points {
			baked.points = append(baked.points, bake(p))
		}
	}
	pose := s.unposed()
	lastRot := make([]Quat, len(pose))
	joints := make([]placement, len(s.Joints))
	var pivots [MaxBends]Vec3
	for key := range baked.keys {
		for i := range joints {
			pos, rot := clip.Tracks[i].at(key, key, 0)
			joints[i] = placement{pos, rot.unit()}
		}
		s.hang(pose, &pivots, joints)
		baked.measure(pose)
		for i := range pose {
			h := &pose[i]
			if h.Shape == Capsule {
				add(h.A, h.B)
				s.enclose(&baked, i, &pivots, h.A, h.Radius)
				s.enclose(&baked, i, &pivots, h.B, h.Radius)
				continue
			}
			add(h.Center)
			center, radius := h.BoundingSphere()
			s.enclose(&baked, i, &pivots, center, radius)
			if h.Shape == Box {
				// A blend from key to key must take the shorter way round.
				if h.Rot.dot(lastRot[i]) < 0 {
					h.Rot = Quat{-h.Rot.X, -h.Rot.Y, -h.Rot.Z, -h.Rot.W}
				}
				lastRot[i] = h.Rot
				add(Vec3{h.Rot.X, h.Rot.Y, h.Rot.Z}, Vec3{X: h.Rot.W})
			}
		}
		add(pivots[:len(s.bends)]...)
	}
	return baked
}

// enclose grows a clip's bounds to hold a sphere that is part of the hitbox with an index.
func (s *animated) enclose(clip *bakedClip, hitbox int, pivots *[MaxBends]Vec3, center Vec3, radius float64) {
	swing := 0.0
	for i := s.bendOf[s.Hitboxes[hitbox].Joint]; i >= 0; i = s.bends[i].above {
		swing += mul(math.Abs(s.Joints[s.bends[i].joint].Pitch), center.Sub(pivots[i]).Len())
	}
	clip.swing = max(clip.swing, swing)
	if swing == 0 {
		clip.still.enclose(center, radius)
	} else {
		clip.pitched.enclose(center, radius)
	}
}

// stance returns the start of the slowest clip of a gait.
func (s *animated) stance(gait Gait) Stance {
	pose := s.unposed()
	s.poseFromKeys(pose, new([MaxBends]Vec3), Layer{Clip: s.choose(gait, Vec3{}, -1)})
	return Stance{Hitboxes: pose}
}

// A jointRange is where a joint can be in any pose: within slack of a box. If fixed is set, it never turns from rot.
type jointRange struct {
	box   Bounds
	slack float64
	fixed bool
	rot   Quat
}

// boundEveryPose returns a cylinder that holds every blend of clips at any pitch, and sets sway. A joint
// that turns at all is taken to turn any way.
func (s *animated) boundEveryPose() cylinder {
	ranges := make([]jointRange, len(s.Joints))
	for i, joint := range s.Joints {
		above := jointRange{fixed: true, rot: Quat{W: 1}}
		if joint.Parent >= 0 {
			above = ranges[joint.Parent]
		}
		ranges[i] = s.rangeOf(i, &above)
		s.sway += math.Abs(joint.Lean)
	}
	all := emptyCylinder
	for i := range s.Hitboxes {
		r := &ranges[s.Hitboxes[i].Joint]
		reach := r.slack + s.Hitboxes[i].reach()
		corner := Vec3{X: max(-r.box.Min.X, r.box.Max.X), Z: max(-r.box.Min.Z, r.box.Max.Z)}
		all.enclose(corner.raised(r.box.Min.Y), reach)
		all.enclose(corner.raised(r.box.Max.Y), reach)
	}
	return all
}

func (s *animated) rangeOf(joint int, above *jointRange) jointRange {
	first := &s.Clips[0].Tracks[joint]
	r := jointRange{box: above.box, slack: above.slack, rot: above.rot.after(first.Rot[0].unit())}
	r.fixed = above.fixed && s.Joints[joint].Pitch == 0
	start := above.rot.rotate(first.Pos[0])
	offsets := Bounds{start, start}
	longest := 0.0
	for c := range s.Clips {
		track := &s.Clips[c].Tracks[joint]
		r.fixed = r.fixed && !slices.ContainsFunc(track.Rot, func(q Quat) bool { return q != first.Rot[0] })
		for _, pos := range track.Pos {
			offsets = offsets.with(above.rot.rotate(pos))
			longest = max(longest, pos.Len())
		}
	}
	if above.fixed {
		r.box = Bounds{r.box.Min.Add(offsets.Min), r.box.Max.Add(offsets.Max)}
	} else {
		r.slack += longest
	}
	return r
}

// AnimatedCylinder returns an upright cylinder, about the entity's own axis, that holds the poses of an animated rig all the way from
// one animation to another and on past it, with a pitch of up to some size either way. It is no larger than
// [Rig.BoundingCylinder].
func (r *Rig) AnimatedCylinder(a, b *Animation, pitch float64) (low, high, radius float64) {
	s := r.animated
	if a.Weight < 1 || b.Weight < 1 || a.Clip != b.Clip || a.Previous != b.Previous || b.Time < a.Time {
		return r.low, r.high, r.radius
	}
	clip := &s.baked[min(max(a.Clip, 0), len(s.baked)-1)]
	swing := mul(pitch, clip.swing)
	low = min(clip.still.low, clip.pitched.low-swing)
	high = max(clip.still.high, clip.pitched.high+swing)
	radius = max(clip.still.radius, clip.pitched.radius+swing)
	return max(low, r.low), min(high, r.high), min(radius, r.radius)
}

// LeanMargin returns how much a lean of some size widens the rig's bounds.
func (r *Rig) LeanMargin(lean float64) float64 {
	if r.animated == nil {
		return lean
	}
	return mul(lean, r.animated.sway)
}
