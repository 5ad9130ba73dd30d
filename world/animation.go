package world

import (
	"fmt"
	"math"
	"slices"
)

// An Animation is the clips that an animated rig is playing. The zero value is the start of its first clip.
type Animation struct {
	// Clip is fading in over Previous. Both are indices in the [Skeleton].
	Clip, Previous int
	// Time and PreviousTime are the seconds since each began to play. [Rig.Layers] gives the times within the clips.
	Time, PreviousTime float64
	// Weight is Clip's share of the pose, from 0 to 1.
	Weight float64
}

// Blend returns the animation that is the fraction t of the way from a to b, which is from a little later. If b has
// started another clip, that fades in from nothing. If b does not go on from a at all, the result is a until t is 1.
func (a Animation) Blend(b Animation, t float64) Animation {
	switch {
	case b.Clip == a.Clip && b.Previous == a.Previous && b.Time >= a.Time:
	case b.Previous == a.Clip && b.PreviousTime >= a.Time:
		a = Animation{PreviousTime: a.Time}
	case b.Previous == a.Previous && b.PreviousTime >= a.PreviousTime:
		a = Animation{PreviousTime: a.PreviousTime}
	case t < 1:
		return a
	default:
		return b
	}
	return Animation{
		Clip: b.Clip, Time: lerp(a.Time, b.Time, t),
		Previous: b.Previous, PreviousTime: lerp(a.PreviousTime, b.PreviousTime, t),
		Weight: clamp(lerp(a.Weight, b.Weight, t), 0, 1),
	}
}

// Finite reports whether a is free of NaN and infinity.
func (a Animation) Finite() bool { return Vec3{a.Time, a.PreviousTime, a.Weight}.Finite() }

// A Layer is one of the two clips of a pose, as an engine is to play it.
type Layer struct {
	// Clip is an index in the [Skeleton], and Time is from 0 to that clip's duration, in seconds.
	Clip         int
	Time, Weight float64
}

// Layers returns the clip that is fading in, and then the one that is fading out. Their weights add up to 1. The rig
// must be animated.
func (r *Rig) Layers(a Animation) [2]Layer {
	weight := clamp(a.Weight, 0, 1)
	return [2]Layer{r.animated.layer(a.Clip, a.Time, weight), r.animated.layer(a.Previous, a.PreviousTime, 1-weight)}
}

// layer takes the nearest clip that there is.
func (s *animated) layer(index int, seconds, weight float64) Layer {
	index = min(max(index, 0), len(s.Clips)-1)
	clip := &s.Clips[index]
	duration := s.baked[index].seconds
	time := max(mul(seconds, clip.Rate), 0)
	if clip.Loops && duration > 0 {
		time -= mul(math.Floor(time/duration), duration)
	}
	return Layer{Clip: index, Time: clamp(time, 0, duration), Weight: weight}
}

// only returns the layer that makes up the whole of a pose, or false during a fade.
func (s *animated) only(a *Animation) (Layer, bool) {
	if a.Weight >= 1 {
		return s.layer(a.Clip, a.Time, 1), true
	}
	return s.layer(a.Previous, a.PreviousTime, 1), a.Weight <= 0
}

// Animate appends to dst the hitboxes of an animated rig, with a pitch and a lean laid over its clips.
func (r *Rig) Animate(dst []Hitbox, a Animation, pitch, lean float64) []Hitbox {
	s := r.animated
	first := len(dst)
	dst = append(dst, r.standing.Hitboxes...)
	pose := dst[first:]
	var pivots [MaxBends]Vec3
	if layer, single := s.only(&a); single {
		s.poseFromKeys(pose, &pivots, layer)
	} else {
		s.poseFade(pose, &pivots, r.Layers(a))
	}
	if pitch != 0 || lean != 0 {
		s.bend(pose, &pivots, pitch, lean)
	}
	return dst
}

// keyAt returns the key before a layer's time, the one after it, and the share of the way between them.
func (s *animated) keyAt(layer Layer) (before, after int, share float64) {
	clip := &s.baked[layer.Clip]
	if clip.keys == 1 || clip.seconds == 0 {
		return 0, 0, 0
	}
	at := mul(layer.Time/clip.seconds, float64(clip.keys-1))
	before = min(int(at), clip.keys-2)
	return before, before + 1, at - float64(before)
}

// poseFromKeys poses one clip, from the keyframes of its hitboxes.
func (s *animated) poseFromKeys(pose []Hitbox, pivots *[MaxBends]Vec3, layer Layer) {
	before, after, share := s.keyAt(layer)
	points := s.baked[layer.Clip].points
	from, to := points[before*s.keySize:][:s.keySize], points[after*s.keySize:][:s.keySize]
	next := 0
	for i := range pose {
		h := &pose[i]
		first := from[next].towards(&to[next], share)
		next++
		if h.Shape == Capsule {
			h.A = first
			h.B = from[next].towards(&to[next], share)
			next++
			continue
		}
		h.Center = first
		if h.Shape == Box {
			axis, rest := from[next].towards(&to[next], share), from[next+1].towards(&to[next+1], share)
			h.Rot = Quat{axis.X, axis.Y, axis.Z, rest.X}
			next += 2
		}
	}
	for i := range s.bends {
		pivots[i] = from[next+i].towards(&to[next+i], share)
	}
}

// A bakedPoint takes half the memory of a [Vec3]. A rotation takes two.
type bakedPoint struct{ x, y, z float32 }

func bake(p Vec3) bakedPoint { return bakedPoint{float32(p.X), float32(p.Y), float32(p.Z)} }

func (p *bakedPoint) axes() [3]float64 { return [3]float64{float64(p.x), float64(p.y), float64(p.z)} }

func (p *bakedPoint) towards(q *bakedPoint, t float64) Vec3 {
	x, y, z := float64(p.x), float64(p.y), float64(p.z)
	return Vec3{x + float64((float64(q.x)-x)*t), y + float64((float64(q.y)-y)*t), z + float64((float64(q.z)-z)*t)}
}

// poseFade poses two clips together. It blends each joint within its parent, as an engine does. Blending the hitboxes
// themselves would cut the corner of every limb that swings, by a hand's breadth or more.
func (s *animated) poseFade(pose []Hitbox, pivots *[MaxBends]Vec3, layers [2]Layer) {
	in, out := s.Clips[layers[0].Clip].Tracks, s.Clips[layers[1].Clip].Tracks
	inBefore, inAfter, inShare := s.keyAt(layers[0])
	outBefore, outAfter, outShare := s.keyAt(layers[1])
	weight := layers[0].Weight
	var memory [MaxJoints]placement
	joints := memory[:len(s.Joints)]
	for i := range joints {
		fromPos, fromRot := out[i].at(outBefore, outAfter, outShare)
		toPos, toRot := in[i].at(inBefore, inAfter, inShare)
		joints[i].pos = fromPos.Lerp(toPos, weight)
		joints[i].rot = fromRot
		if fromRot != toRot {
			joints[i].rot = fromRot.turnTowards(toRot, weight)
		}
	}
	s.hang(pose, pivots, joints)
}

// at returns the joint's place between two keys.
func (t *Track) at(before, after int, share float64) (pos Vec3, rot Quat) {
	pos = t.Pos[0]
	rot = t.Rot[0]
	if len(t.Pos) > 1 {
		pos = t.Pos[before].Lerp(t.Pos[after], share)
	}
	if len(t.Rot) > 1 {
		from, to := t.Rot[before], t.Rot[after]
		rot = from.weightedSum(1-share, to, math.Copysign(share, from.dot(to)))
	}
	return pos, rot
}

// turnTowards is [Quat.Slerp] to within half a degree, without its sines. q and p are near length one, and
// the result has length one.
func (q Quat) turnTowards(p Quat, t float64) Quat {
	cos := q.dot(p)
	// A straight blend lags before the middle and leads after it. A cubic in t, fitted to the angle, makes up for that.
	apart := 1 - math.Abs(cos)
	t += mul(mul(mul(t, t-0.5), t-1), mul(apart, 0.64+mul(0.29, apart)))
	sum := q.weightedSum(1-t, p, math.Copysign(t, cos))
	scale := 1 / math.Sqrt(sum.dot(sum))
	return Quat{mul(sum.X, scale), mul(sum.Y, scale), mul(sum.Z, scale), mul(sum.W, scale)}
}

// hang poses the hitboxes, given each joint's place within its parent. It leaves joints in the entity's space.
func (s *animated) hang(pose []Hitbox, pivots *[MaxBends]Vec3, joints []placement) {
	for i := range joints {
		if parent := s.Joints[i].Parent; parent >= 0 {
			above := &joints[parent]
			joints[i].pos = above.toWorld(joints[i].pos)
			joints[i].rot = above.rot.after(joints[i].rot)
		}
	}
	for i := range pose {
		h, own := &pose[i], &s.Hitboxes[i]
		joint := &joints[own.Joint]
		if h.Shape == Capsule {
			h.A = joint.toWorld(own.A)
			h.B = joint.toWorld(own.B)
			continue
		}
		h.Center = joint.toWorld(own.Center)
		if h.Shape == Box {
			h.Rot = joint.rot.after(own.Rot.unit())
		}
	}
	for i, bend := range s.bends {
		pivots[i] = joints[bend.joint].pos
	}
}

// A tilt turns points about the X axis by an angle, and then moves them.
type tilt struct {
	angle, sin, cos float64
	shift           Vec3
}

func (t *tilt) turn(p Vec3) Vec3 {
	return Vec3{p.X, mul(p.Y, t.cos) - mul(p.Z, t.sin), mul(p.Y, t.sin) + mul(p.Z, t.cos)}
}

func (t *tilt) apply(p Vec3) Vec3 { return t.turn(p).Add(t.shift) }

// bend lays a pitch and a lean over a pose.
func (s *animated) bend(pose []Hitbox, pivots *[MaxBends]Vec3, pitch, lean float64) {
	// tilts[i] is what becomes of all that hangs from bend i, with the bends above that included.
	var tilts [MaxBends]tilt
	for i, bend := range s.bends {
		above := tilt{cos: 1}
		if bend.above >= 0 {
			above = tilts[bend.above]
		}
		joint := &s.Joints[bend.joint]
		t := &tilts[i]
		*t = above
		if joint.Pitch != 0 {
			t.angle += mul(joint.Pitch, pitch)
			t.sin, t.cos = Sincos(t.angle)
			t.shift = above.apply(pivots[i]).Sub(t.turn(pivots[i]))
		}
		t.shift.X += mul(joint.Lean, lean)
	}
	for i := range pose {
		index := s.bendOf[s.Hitboxes[i].Joint]
		if index < 0 {
			continue
		}
		h, t := &pose[i], &tilts[index]
		if h.Shape == Capsule {
			h.A = t.apply(h.A)
			h.B = t.apply(h.B)
			continue
		}
		h.Center = t.apply(h.Center)
		if h.Shape == Box {
			sin, cos := Sincos(mul(t.angle, 0.5))
			h.Rot = Quat{X: sin, W: cos}.after(h.Rot.unit())
		}
	}
}

// ClipIndex returns the index of an animated rig's first clip with a name, or -1 for the name "". Its error lists the clips.
func (r *Rig) ClipIndex(name string) (int, error) {
	clips := r.animated.Clips
	index := slices.IndexFunc(clips, func(c Clip) bool { return c.Name == name })
	if index >= 0 || name == "" {
		return index, nil
	}
	var names []string
	for i := range clips {
		names = append(names, clips[i].Name)
	}
	return -1, fmt.Errorf("the character %q has no clip %.64q; it has %q", r.animated.Name, name, slices.Compact(names))
}
