package rigfile

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

// marker returns a config with one small sphere at an offset from a joint, which plays the clip "Test".
func marker(joint string, offset world.Vec3) Config {
	return Config{
		Hitboxes: []Hitbox{{Joint: joint, Hitbox: world.Hitbox{Name: "marker", Center: offset, Radius: 0.01}}},
		Clips:    []Clip{{Name: "Test", Gait: world.GaitStanding}},
	}
}

func poseAt(rig *world.Rig, clip int, seconds float64) []world.Hitbox {
	return rig.Animate(nil, world.Animation{Clip: clip, Time: seconds, Weight: 1}, 0, 0)
}

// follows checks a rig's first hitbox against a path in the model's own space, which faces +Z, through one second.
func follows(t *testing.T, rig *world.Rig, path func(seconds float64) world.Vec3) {
	t.Helper()
	for step := range 102 {
		seconds := float64(step) / 101
		p := path(seconds)
		want := v3(-p.X, p.Y, -p.Z)
		if got := poseAt(rig, 0, seconds)[0].Center; got.Sub(want).Len() > 0.005 {
			t.Fatalf("at %.3f s the hitbox is at %.4f; want %.4f", seconds, got, want)
		}
	}
}

// onSwingingLeg returns the point 0.8 m down the left leg, when that is turned about X.
func onSwingingLeg(angle float64) world.Vec3 {
	return v3(0.1, 0.9-0.8*math.Cos(angle), -0.8*math.Sin(angle))
}

func TestLinearKeysAreFollowedAlongTheirArcs(t *testing.T) {
	for name, s := range map[string]style{"metres": {}, "a scaled armature": {unit: 0.01, armature: 0.01}} {
		t.Run(name, func(t *testing.T) {
			m := newFigure(s).animate("Test", swing("thigh.L", 0, 3, 0, 3, 0)).model(t)
			follows(t, must(m.Rig(marker("thigh.L", v3(0, -0.8, 0)))), func(seconds float64) world.Vec3 {
				return onSwingingLeg(3 - 3*math.Abs(math.Mod(4*seconds, 2)-1))
			})
		})
	}
}

func TestUnevenKeysKeepTheirCorners(t *testing.T) {
	c := swing("thigh.L", 0, 1, 0)
	c.times[1] = 0.137
	m := newFigure(style{}).animate("Test", c).model(t)
	follows(t, must(m.Rig(marker("thigh.L", v3(0, -0.8, 0)))), func(seconds float64) world.Vec3 {
		return onSwingingLeg(min(seconds/0.137, (1-seconds)/0.863))
	})
}

func TestStepKeysHoldUntilTheNext(t *testing.T) {
	c := swing("thigh.L", 0, 1, 2, 2)
	c.interpolation = "STEP"
	rig := must(newFigure(style{}).animate("Test", c).model(t).Rig(marker("thigh.L", v3(0, -0.8, 0))))
	for seconds, angle := range map[float64]float64{0: 0, 0.32: 0, 0.334: 1, 0.65: 1, 0.667: 2, 1: 2} {
		p := onSwingingLeg(angle)
		if got := poseAt(rig, 0, seconds)[0].Center; got.Sub(v3(-p.X, p.Y, -p.Z)).Len() > 0.001 {
			t.Errorf("at %v s the hitbox is at %.3f; want the leg at %v radians", seconds, got, angle)
		}
	}
}

func TestCubicSplinesFollowTheirTangents(t *testing.T) {
	// It leaves upwards at 3 m/s and arrives upwards at 3 m/s, so it passes through its rest in the middle.
	c := channel{"hips", "translation", "CUBICSPLINE", []float32{0, 1}, []float32{9, 9, 9, 0, 1, 0, 0, 3, 0, 0, 3, 0, 0, 1, 0, 9, 9, 9}}
	m := newFigure(style{}).animate("Test", c).model(t)
	follows(t, must(m.Rig(marker("hips", world.Vec3{}))), func(s float64) world.Vec3 { return v3(0, 1+3*s*(1-s)*(1-2*s), 0) })
}

func TestAnAnimatedScaleMovesTheJointsBelowIt(t *testing.T) {
	m := newFigure(style{}).animate("Test", channel{"hips", "scale", "LINEAR", []float32{0, 1}, []float32{1, 1, 1, 1, 2, 1}}).model(t)
	follows(t, must(m.Rig(marker("head", world.Vec3{}))), func(s float64) world.Vec3 { return v3(0, 0.9+0.66*(1+s), 0) })
}

func TestAnArmatureMayBeTurnedByAMatrix(t *testing.T) {
	f := newFigure(style{}).animate("Test", swing("thigh.L", 0, 1))
	delete(f.nodes[0], "scale")
	f.nodes[0]["matrix"] = []float64{2, 0, 0, 0, 0, 0, 2, 0, 0, -2, 0, 0, 0, 3, 0, 1}
	follows(t, must(f.model(t).Rig(marker("thigh.L", v3(0, -1.6, 0)))), func(s float64) world.Vec3 {
		p := onSwingingLeg(s)
		return v3(2*p.X, 3-2*p.Z, 2*p.Y)
	})
}

func TestScaleResizesTheWholeRig(t *testing.T) {
	c := marker("thigh.L", v3(0, -0.8, 0))
	c.Scale = 0.5
	rig := must(newFigure(style{}).animate("Test", swing("thigh.L", 0, 1)).model(t).Rig(c))
	follows(t, rig, func(s float64) world.Vec3 { return onSwingingLeg(s).Scale(0.5) })
	if s := rig.Skeleton(); s.Scale != 0.5 || s.Hitboxes[0].Radius != 0.005 {
		t.Errorf("the scale is %v, and the radius %v", s.Scale, s.Hitboxes[0].Radius)
	}
}

func TestRootMotionIsTakenOut(t *testing.T) {
	f := newFigure(style{})
	f.animate("Test", f.slide("hips", world.Vec3{}, v3(0.5, 0.2, 1.6), v3(1, 0, 3)))
	f.animate("Roll", f.slide("root", world.Vec3{}, v3(0, 0, 2)))
	f.animate("Fall", f.slide("hips", world.Vec3{}, v3(0, -0.7, -1)))
	c := marker("hips", world.Vec3{})
	c.Clips = append(c.Clips, Clip{Name: "Roll"}, Clip{Name: "Fall"})
	rig := must(f.model(t).Rig(c))
	follows(t, rig, func(s float64) world.Vec3 {
		sway := 1 - math.Abs(2*s-1)
		return v3(0, 0.9+0.2*sway, 0.1*sway)
	})
	for i, want := range []struct{ travel, end world.Vec3 }{
		{v3(-1, 0, -3), v3(0, 0.9, 0)}, {v3(0, 0, -2), v3(0, 0.9, 0)}, {world.Vec3{}, v3(0, 0.2, 1)},
	} {
		clip := rig.Skeleton().Clips[i]
		if end := poseAt(rig, i, 1)[0].Center; clip.Travel.Sub(want.travel).Len() > 1e-5 || end.Sub(want.end).Len() > 1e-5 {
			t.Errorf("%s travels by %v, and ends at %v; want %+v", clip.Name, clip.Travel, end, want)
		}
	}
}

func TestASkeletonHasOnlyTheJointsThatMatter(t *testing.T) {
	f := newFigure(style{rename: mixamoNames, apart: true}).animate("Test", swing("chest", 0, 1), swing("neck", 0, 0), swing("thigh.L", 0, 1))
	c := marker("mixamorig:Head", world.Vec3{})
	c.Bends = []Bend{{Joint: "mixamorig:Spine", Pitch: 0.25, Lean: 1}}
	s := must(f.model(t).Rig(c)).Skeleton()
	want := []world.Joint{
		{Name: "mixamorig:Spine", Parent: -1, Pitch: 0.25, Lean: 1}, {Name: "mixamorig:Spine1", Parent: 0}, {Name: "mixamorig:Head", Parent: 1},
	}
	if !slices.Equal(s.Joints, want) {
		t.Errorf("the joints are %+v", s.Joints)
	}
	clip := s.Clips[0]
	if s.Name != "figure" || clip.Name != "Test" || clip.Duration != time.Second || len(clip.Tracks[2].Rot) != 1 || len(clip.Tracks[1].Pos) != 1 {
		t.Errorf("%q has the clip %+v", s.Name, clip)
	}
}

func TestAMissingNameIsPlacedAndListsTheOthers(t *testing.T) {
	m := newFigure(style{}).idle("Test").idle("").model(t)
	for _, c := range []struct {
		edit       func(*Config)
		list, want string
		index      int
	}{
		{func(c *Config) { c.Hitboxes[0].Joint = "Head" }, "hitboxes", `no joint "Head"; it has "hips", "spine", "chest", "neck", "head"`, 0},
		{func(c *Config) { c.Bends = []Bend{{Joint: "#4"}, {Joint: ""}} }, "bends", `no joint ""; it has "hips"`, 1},
		{func(c *Config) { c.Bends = []Bend{{Joint: "#4"}, {Joint: "chest"}} }, "bends", `"chest" has a bend already`, 1},
		{func(c *Config) { c.Bends = []Bend{{Joint: "toe.L"}} }, "bends", `no hitbox hangs from the joint "toe.L"`, 0},
		{func(c *Config) { c.Clips = append(c.Clips, Clip{Name: "Run"}) }, "clips", `no clip "Run"; it has "Test", "animation_1"`, 1},
	} {
		config := marker("head", world.Vec3{})
		c.edit(&config)
		_, err := m.Rig(config)
		if e, ok := errors.AsType[*NameError](err); !ok || e.List != c.list || e.Index != c.index || !strings.Contains(e.Error(), c.want) {
			t.Errorf("got %#v: %[1]v; want %s %d: %s", err, c.list, c.index, c.want)
		}
	}
}

func TestTheLimitsOfARig(t *testing.T) {
	lasting := func(seconds float32) *figure {
		c := swing("chest", 0, 1)
		c.times[1] = seconds
		return newFigure(style{}).animate("Test", c)
	}
	_, err := lasting(601).model(t).Rig(marker("head", world.Vec3{}))
	wantError(t, err, `the clip "Test": it lasts 10m1s; the limit is 10m0s`)

	c := marker("head", world.Vec3{})
	c.Clips = slices.Repeat(c.Clips, 4)
	_, err = lasting(600).model(t).Rig(c)
	wantError(t, err, "past the limit of 32768 keys")

	c.Clips = slices.Repeat(c.Clips[:1], world.MaxClips+1)
	_, err = lasting(1).model(t).Rig(c)
	wantError(t, err, "129 clips; want")

	f := lasting(1)
	parent := f.node("head")
	for range maxPosedNodes {
		f.addNode(parent, object{})
		parent = len(f.nodes) - 1
	}
	f.nodes[parent]["name"] = "tip"
	_, err = f.model(t).Rig(marker("tip", world.Vec3{}))
	wantError(t, err, "hang from 263 nodes, directly or through others; the limit is 256")
}
