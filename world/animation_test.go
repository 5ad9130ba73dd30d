package world

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func turnAbout(axis Vec3, angle float64) Quat {
	v := axis.Unit().Scale(math.Sin(angle / 2))
	return Quat{v.X, v.Y, v.Z, math.Cos(angle / 2)}
}

// wildSkeleton has every shape of hitbox on a random tree of joints, which its clips throw about.
func wildSkeleton(r *rand.Rand) Skeleton {
	point := func(size float64) Vec3 { return Vec3{r.NormFloat64(), r.NormFloat64(), r.NormFloat64()}.Scale(size) }
	s := Skeleton{Name: "wild"}
	for i := range 9 {
		joint := Joint{Parent: r.IntN(i+1) - 1}
		if i%3 == 1 {
			joint.Pitch = r.Float64() - 0.3
			joint.Lean = r.Float64() - 0.3
		}
		s.Joints = append(s.Joints, joint)
		s.Hitboxes = append(s.Hitboxes, JointHitbox{Joint: i, Hitbox: Hitbox{
			Name: string(rune('a' + i)), Shape: Shape(i % 3), Radius: 0.1, Center: point(0.1), A: point(0.1), B: point(0.1),
			Half: Vec3{0.1, 0.05, 0.2}, Rot: turnAbout(point(1), 1),
		}})
	}
	for c := range 3 {
		clip := Clip{Name: string(rune('A' + c)), Gait: GaitStanding, Duration: time.Second, Loops: c > 0, Rate: 0.5 + r.Float64()}
		for joint := range s.Joints {
			track := Track{Pos: []Vec3{point(0.2)}, Rot: []Quat{{W: 1}}}
			if joint > 0 {
				start, axis, sway := turnAbout(point(1), r.Float64()*2), point(1), point(0.1)
				track = Track{}
				for key := range 61 {
					swing := math.Sin(float64(key) / 60 * 2 * math.Pi)
					track.Pos = append(track.Pos, Vec3{Y: 0.2}.Add(sway.Scale(swing)))
					track.Rot = append(track.Rot, start.after(turnAbout(axis, swing/2)))
				}
			}
			clip.Tracks = append(clip.Tracks, track)
		}
		s.Clips = append(s.Clips, clip)
	}
	return s
}

func randomAnimation(r *rand.Rand, clips int) Animation {
	return Animation{
		Clip: r.IntN(clips), Previous: r.IntN(clips), Time: 3 * r.Float64(), PreviousTime: 3 * r.Float64(),
		Weight: min(2*r.Float64(), 1),
	}
}

// enginePose poses a skeleton as an engine does: it blends each joint, hangs it from its parent, and bends it there.
func enginePose(s *Skeleton, layers [2]Layer, pitch, lean float64) (ends []Vec3) {
	sample := func(l Layer, joint int) placement {
		clip := &s.Clips[l.Clip]
		track := &clip.Tracks[joint]
		at := l.Time / clip.Duration.Seconds() * float64(clip.keys()-1)
		if clip.keys() == 1 {
			at = 0
		}
		pos := func(key int) Vec3 { return track.Pos[min(key, len(track.Pos)-1)] }
		rot := func(key int) Quat { return track.Rot[min(key, len(track.Rot)-1)].unit() }
		key := int(at)
		return placement{pos(key).Lerp(pos(key+1), at-float64(key)), rot(key).Slerp(rot(key+1), at-float64(key))}
	}
	var placed []placement
	for i, joint := range s.Joints {
		in, out := sample(layers[0], i), sample(layers[1], i)
		p := placement{out.pos.Lerp(in.pos, layers[0].Weight), out.rot.Slerp(in.rot, layers[0].Weight)}
		if joint.Parent >= 0 {
			p = placement{placed[joint.Parent].toWorld(p.pos), placed[joint.Parent].rot.after(p.rot)}
		}
		p.rot = turnAbout(Vec3{X: 1}, joint.Pitch*pitch).after(p.rot)
		p.pos.X += joint.Lean * lean
		placed = append(placed, p)
	}
	for _, h := range s.Hitboxes {
		for _, p := range landmarks(&h.Hitbox) {
			ends = append(ends, placed[h.Joint].toWorld(p))
		}
	}
	return ends
}

// landmarks returns points that fix where a hitbox is.
func landmarks(h *Hitbox) []Vec3 {
	switch h.Shape {
	case Capsule:
		return []Vec3{h.A, h.B}
	case Box:
		return []Vec3{h.Center, h.Center.Add(h.Rot.unit().rotate(h.Half))}
	}
	return []Vec3{h.Center}
}

func TestAnAnimatedRigIsPosedAsAnEngineWouldPoseIt(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for i := range 20 {
		rig := AnimatedHumanoid()
		if i > 0 {
			rig = must(NewAnimatedRig(wildSkeleton(r)))
		}
		for range 200 {
			a := randomAnimation(r, len(rig.Skeleton().Clips))
			pitch, lean := 3*r.Float64()-1.5, r.Float64()-0.5
			want := enginePose(rig.Skeleton(), rig.Layers(a), pitch, lean)
			for _, h := range rig.Animate(nil, a, pitch, lean) {
				for _, got := range landmarks(&h) {
					if off := got.Sub(want[0]).Len(); off > 0.005 {
						t.Fatalf("rig %d, %+v: %s is %.1f mm from its place", i, a, h.Name, off*1000)
					}
					want = want[1:]
				}
			}
		}
	}
}

func TestTurningTowardsIsCloseToASlerp(t *testing.T) {
	worst := 0.0
	for degrees := range 180 {
		from, to := turnAbout(Vec3{Y: 1}, 0.3), turnAbout(Vec3{Y: 1}, 0.3+float64(degrees)*math.Pi/180)
		for step := range 51 {
			share := float64(step) / 50
			got := from.turnTowards(to, share)
			worst = max(worst, math.Abs(2*math.Atan2(got.Y, got.W)-0.3-share*float64(degrees)*math.Pi/180))
		}
	}
	if degrees := worst * 180 / math.Pi; degrees > 0.5 {
		t.Errorf("it is up to %.3f degrees out", degrees)
	}
}

func TestBoundsHoldEveryPoseBetweenTwoAnimations(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	for i := range 40 {
		rig := AnimatedHumanoid()
		if i > 0 {
			rig = must(NewAnimatedRig(wildSkeleton(r)))
		}
		for range 300 {
			a, b := randomAnimation(r, 3), randomAnimation(r, 3)
			if r.IntN(2) == 0 {
				b = a
				b.Time += r.Float64()
			}
			pitch, lean := r.NormFloat64()/2, r.NormFloat64()/4
			low, high, radius := rig.AnimatedCylinder(&a, &b, math.Abs(pitch))
			radius += rig.LeanMargin(math.Abs(lean))
			got := emptyCylinder
			for _, h := range rig.Animate(nil, a.Blend(b, 2*r.Float64()), pitch, lean) {
				if h.Shape == Capsule {
					got.enclose(h.A, h.Radius)
					got.enclose(h.B, h.Radius)
				} else {
					got.enclose(h.BoundingSphere())
				}
			}
			const rounding = 0.0005
			if got.low < low-rounding || got.high > high+rounding || got.radius > radius+rounding {
				t.Fatalf("rig %d from %+v to %+v: %+v is outside %g, %g, %g", i, a, b, got, low, high, radius)
			}
		}
	}
}

// playing runs a playback for some ticks at 60 Hz, and returns the name of the clip that is fading in.
func playing(rig *Rig, p *Playback, b Body, yaw float64, ticks int) string {
	for range ticks {
		rig.Advance(p, &b, AimAt(yaw, 0), 60)
	}
	return rig.Skeleton().Clips[rig.Animation(p.Slots, 60).Clip].Name
}

func TestAClipIsChosenByVelocityAndStance(t *testing.T) {
	var p Playback
	for _, c := range []struct {
		body Body
		yaw  float64
		want string
	}{
		{Body{Grounded: true}, 0, "idle"},
		{Body{Vel: Vec3{Z: -6}, Grounded: true}, 0, "run_forward"},
		{Body{Vel: Vec3{Z: -6}, Grounded: true}, math.Pi, "run_back"},
		{Body{Vel: Vec3{Z: -6}, Grounded: true}, math.Pi / 2, "run_right"},
		{Body{Vel: Vec3{X: -6}, Grounded: true}, 0, "run_left"},
		{Body{Vel: Vec3{X: -6, Y: 5}}, 0, "jump"},
		{Body{Vel: Vec3{X: 3}, Crouch: 1, Grounded: true}, 0, "crouch_right"},
		{Body{Crouch: 1}, 0, "crouch"},
		{Body{Vel: Vec3{X: 0.5}, Grounded: true}, 0, "idle"},
	} {
		if got := playing(AnimatedHumanoid(), &p, c.body, c.yaw, 30); got != c.want {
			t.Errorf("%+v at a yaw of %.2f plays %s, want %s", c.body, c.yaw, got, c.want)
		}
	}
}

func TestAVerySlowGaitIsTakenUpAndLeft(t *testing.T) {
	s := *AnimatedHumanoid().Skeleton()
	s.Clips = []Clip{s.Clips[0], s.Clips[3]}
	s.Clips[1].Speed = 0.3
	rig := must(NewAnimatedRig(s))
	var p Playback
	for _, want := range []string{"idle", "run_forward", "idle"} {
		body := Body{Vel: Vec3{Z: map[string]float64{"run_forward": -0.3}[want]}, Grounded: true}
		if got := playing(rig, &p, body, 0, 30); got != want {
			t.Errorf("at %v it plays %s, want %s", body.Vel, got, want)
		}
	}
}

func TestANamedClipPlaysUntilItEndsOrIsStopped(t *testing.T) {
	rig := AnimatedHumanoid()
	still := Body{Grounded: true}
	var p Playback
	for _, step := range []struct {
		play  string
		ticks int
		want  string
	}{{"jump", 40, "jump"}, {"-", 4, "idle"}, {"run_left", 600, "run_left"}, {"", 1, "idle"}} {
		if step.play != "-" {
			p.Play(must(rig.ClipIndex(step.play)))
		}
		if got := playing(rig, &p, still, 0, step.ticks); got != step.want {
			t.Errorf("%+v: it plays %s", step, got)
		}
	}
	if _, err := rig.ClipIndex("dance"); err == nil || !strings.Contains(err.Error(), `no clip "dance"; it has ["idle"`) {
		t.Errorf("got %v", err)
	}
}

// A client has only every few ticks. Its blend of those must not make a limb jump.
func TestAPoseMovesSmoothlyBetweenSnapshots(t *testing.T) {
	rig := AnimatedHumanoid()
	r := rand.New(rand.NewPCG(5, 6))
	var p Playback
	var body Body
	var earlier Animation
	var last []Hitbox
	fastest := 0.0
	for snapshot := range 3000 {
		if r.IntN(4) == 0 {
			body = Body{Vel: AimAt(7*r.Float64(), 0).Dir().Scale(float64(r.IntN(2) * 6)), Grounded: r.IntN(5) > 0}
		}
		playing(rig, &p, body, 0, 3)
		later := rig.Animation(p.Slots, 60)
		for frame := range 50 {
			pose := rig.Animate(nil, earlier.Blend(later, float64(frame)/50), 0, 0)
			for i := 0; snapshot > 1 && i < len(pose); i++ {
				fastest = max(fastest, landmarks(&pose[i])[0].Sub(landmarks(&last[i])[0]).Len()*1000)
			}
			last = pose
		}
		earlier = later
	}
	if fastest < 3 || fastest > 15 {
		t.Errorf("the fastest hitbox moved at %.1f m/s", fastest)
	}
}

func TestARigThatIsMadeFromAnothersSkeletonHasTheSameKeys(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	track := Track{Pos: []Vec3{{}}}
	for range 5000 {
		// An exporter that writes four decimals gives lengths on both sides of any tolerance.
		q := Quat{random.NormFloat64(), random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.unit()
		track.Rot = append(track.Rot, Quat{snap(q.X, 1e4), snap(q.Y, 1e4), snap(q.Z, 1e4), snap(q.W, 1e4)})
	}
	first := must(NewAnimatedRig(Skeleton{
		Name: "top", Joints: []Joint{{Parent: -1}}, Hitboxes: []JointHitbox{{Hitbox: Hitbox{Name: "ball", Radius: 1}}},
		Clips: []Clip{{Name: "spin", Gait: GaitStanding, Tracks: []Track{track}}},
	})).Skeleton()
	second := must(NewAnimatedRig(*first)).Skeleton()
	if !slices.Equal(first.Clips[0].Tracks[0].Rot, second.Clips[0].Tracks[0].Rot) {
		t.Error("a client would pose it otherwise than the server")
	}
}

func TestAnAnimatedRigThatDoesNotSuitTheMovementIsNamed(t *testing.T) {
	for want, shift := range map[string]Vec3{"": {}, "the eye is 19 cm above": {Y: -0.3}, `the middle of "humanoid" is 200 cm`: {X: 2}} {
		s := *AnimatedHumanoid().Skeleton()
		s.Clips = slices.Clone(s.Clips[:1])
		s.Clips[0].Tracks = slices.Clone(s.Clips[0].Tracks)
		pelvis := &s.Clips[0].Tracks[0]
		pelvis.Pos = []Vec3{pelvis.Pos[0].Add(shift)}
		err := must(NewGame(nil, Rules{MoreRigs: []*Rig{must(NewAnimatedRig(s))}}, 0)).CheckRig()
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
}

func TestTheRigsOfAGameHaveALimitOnKeysTogether(t *testing.T) {
	s := Skeleton{
		Joints: []Joint{{Parent: -1}}, Hitboxes: []JointHitbox{{Hitbox: Hitbox{Name: "ball", Radius: 1}}},
		Clips: []Clip{{Name: "rest", Gait: GaitStanding, Tracks: []Track{{Pos: make([]Vec3, MaxClipKeys), Rot: []Quat{{W: 1}}}}}},
	}
	var rules Rules
	for i, name := range []string{"a", "b", "c", "d", "e"} {
		s.Name = name
		rules.MoreRigs = append(rules.MoreRigs, must(NewAnimatedRig(s)))
		if _, err := NewGame(nil, rules, 0); (err != nil) != (i == 4) {
			t.Errorf("with %d rigs, got %v", i+1, err)
		}
	}
}

func TestABadSkeletonIsRefusedByName(t *testing.T) {
	for want, spoil := range map[string]func(*Skeleton){
		`joint 2 (""): its parent is 2`:         func(s *Skeleton) { s.Joints[2].Parent = 2 },
		`hitbox "b": its joint is 9`:            func(s *Skeleton) { s.Hitboxes[1].Joint = 9 },
		`two hitboxes named "a"`:                func(s *Skeleton) { s.Hitboxes[1].Name = "a" },
		`"B": joint 3 has a key that is not`:    func(s *Skeleton) { s.Clips[1].Tracks[3].Pos[7].Y = math.NaN() },
		`"C": joint 1 has 5 positions and 61`:   func(s *Skeleton) { s.Clips[2].Tracks[1].Pos = make([]Vec3, 5) },
		`"A": its number of tracks is 0`:        func(s *Skeleton) { s.Clips[0].Tracks = nil },
		`number of keys in it and the clips be`: func(s *Skeleton) { s.Clips[0].Tracks[0].Pos = make([]Vec3, MaxClipKeys+1) },
		`no clip has the gait "standing"`:       func(s *Skeleton) { s.Clips = s.Clips[:1]; s.Clips[0].Gait = GaitNone },
	} {
		s := wildSkeleton(rand.New(rand.NewPCG(1, 1)))
		spoil(&s)
		if _, err := NewAnimatedRig(s); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestPlayersTakeTheRigsInTurnAndASavedWorldGoesOnAlike(t *testing.T) {
	for teams, want := range map[int][]int{0: {0, 1, 0, 1}, 3: {0, 1, 0, 0}} {
		g := must(NewGame(nil, Rules{MoreRigs: []*Rig{AnimatedHumanoid()}, Teams: teams}, 60))
		w := must(New(g, 1))
		for _, rig := range want {
			id, _ := w.Join()
			if got, _ := w.Character(id); got != rig {
				t.Errorf("with %d teams, player %d has rig %d", teams, id, got)
			}
		}
		w.SetRig(1, 1)
		run := func(w *World) uint64 {
			for range 20 {
				p := w.Player(2)
				g.Step(w.Player(1), Input{Held: Forward})
				g.Place(p, Input{}, Body{Pos: p.Pos.Add(Vec3{X: 0.05})})
				w.Animate()
			}
			return w.Hash()
		}
		run(w)
		restored := must(Restore(g, w.Save()))
		if got, want := run(restored), run(w); got != want {
			t.Errorf("the restored world has the hash %x, want %x", got, want)
		}
		before := w.Hash()
		w.Animate()
		if w.Hash() == before {
			t.Error("the hash leaves the clips out")
		}
	}
}
