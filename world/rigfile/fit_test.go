package rigfile

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

// wantParts has the limb that each hitbox of a person hangs from.
var wantParts = map[string]string{
	"head": "head", "neck": "neck", "chest": "chest", "stomach": "spine", "pelvis": "hips",
	"left_upper_arm": "upper_arm.L", "left_forearm": "forearm.L", "left_hand": "hand.L",
	"right_upper_arm": "upper_arm.R", "right_forearm": "forearm.R", "right_hand": "hand.R",
	"left_thigh": "thigh.L", "left_shin": "shin.L", "left_foot": "foot.L",
	"right_thigh": "thigh.R", "right_shin": "shin.R", "right_foot": "foot.R",
}

// stocky returns a person who is 1.2 m high, with short legs, a thick body and a large head.
func stocky() []limb {
	limbs := person()
	squash := func(p world.Vec3) world.Vec3 {
		return v3(p.X*0.8, 0.4*min(p.Y, 0.9)+0.7*min(max(p.Y-0.9, 0), 0.66)+2*max(p.Y-1.56, 0), p.Z)
	}
	for i := range limbs {
		limbs[i].from = squash(limbs[i].from)
		limbs[i].to = squash(limbs[i].to)
	}
	limbs[3].radius = 0.08
	limbs[4].radius = 0.2
	return limbs
}

func TestFitFindsTheBodyHoweverItIsExported(t *testing.T) {
	for name, c := range map[string]struct {
		style
		scale float64
	}{
		"Blender":           {style{}, 1},
		"Mixamo":            {style{rename: mixamoNames, unit: 0.01, armature: 0.01}, 1},
		"centimetres":       {style{rename: unrealNames, unit: 0.01, armature: 1}, 0.01},
		"names of points":   {style{rename: pointNames}, 1},
		"numbers for names": {style{rename: numberedNames}, 1},
		"no names":          {style{rename: func(string) string { return "" }}, 1},
		"one name for all":  {style{rename: func(string) string { return "Bone" }}, 1},
		"many meshes":       {style{apart: true}, 1},
		"stocky":            {style{limbs: stocky()}, 1},
	} {
		t.Run(name, func(t *testing.T) {
			f := soldier(c.style)
			m := f.model(t)
			config := must(m.Fit(0))
			got := map[string]string{}
			for _, h := range config.Hitboxes {
				got[h.Name] = f.limbs[m.nodes[must(m.findNode(h.Joint))].number-2].name
			}
			if !reflect.DeepEqual(got, wantParts) || config.Scale != c.scale {
				t.Errorf("at the scale %v, the hitboxes hang from %v", config.Scale, got)
			}
			rig := must(m.Rig(config))
			head := poseAt(rig, 0, 0)[0]
			center, _ := head.BoundingSphere()
			if want := f.limbs[4].from.Lerp(f.limbs[4].to, 0.5); head.Name != "head" || head.Multiplier != 3 || center.Sub(want).Len() > 0.02 {
				t.Errorf("the first hitbox is %+v; want the head at %v", head, want)
			}
			coverages := m.Measure(rig)
			if len(coverages) != 4 || slices.ContainsFunc(coverages, func(c Coverage) bool { return c.Covered < 0.95 || c.Missed > 0.05 || c.Air > 0.3 }) {
				t.Errorf("the figures are %+.3v", coverages)
			}
		})
	}
}

func TestFitBendsTheSpineButNotTheLegs(t *testing.T) {
	m := soldier(style{}).model(t)
	rig := must(m.Rig(must(m.Fit(0))))
	idle := world.Animation{Weight: 1}
	level := rig.Animate(nil, idle, 0, 0)
	leaning := rig.Animate(nil, idle, 0, 0.3)
	lookingUp := rig.Animate(nil, idle, 1, 0)
	moved := func(pose []world.Hitbox, i int) world.Vec3 {
		from, _ := level[i].BoundingSphere()
		to, _ := pose[i].BoundingSphere()
		return to.Sub(from)
	}
	if moved(leaning, 0).Sub(v3(0.3, 0, 0)).Len() > 1e-9 || moved(lookingUp, 0).Z < 0.1 {
		t.Errorf("the head moves by %v in a lean, and by %v with the pitch", moved(leaning, 0), moved(lookingUp, 0))
	}
	for i, h := range level {
		if strings.HasSuffix(h.Name, "thigh") && (leaning[i] != h || lookingUp[i] != h) {
			t.Errorf("%s bends", h.Name)
		}
	}
}

func TestFitLeavesOutProps(t *testing.T) {
	want := must(soldier(style{}).model(t).Fit(0))
	rifle := limb{"weapon_socket", "hand.R", v3(-0.8, 1.42, 0), v3(-0.8, 1.42, 0.2), 0.03}
	f := soldier(style{limbs: append(person(), rifle)})
	f.addSkinned("Cube.003", limb{name: "hand.L", from: v3(0.8, 1.42, 0), to: v3(0.8, 1.42, 1), radius: 0.03})
	f.addSkinned("Knight_Cape", limb{name: "chest", from: v3(0, 1.4, -0.2), to: v3(0, 0.4, -0.4), radius: 0.2})
	f.addNode(f.node("head"), object{"name": "Plume", "mesh": 1})
	f.addNode(0, object{"name": "Spare", "mesh": 0, "skin": 0, "extensions": object{"KHR_node_visibility": object{"visible": false}}})
	m := f.model(t)
	if got := must(m.Fit(0)); !reflect.DeepEqual(got, want) {
		t.Errorf("with props the config is\n%+v\nand without them\n%+v", got, want)
	}
	if got := m.Props(); !slices.Equal(got, []string{"Plume", "weapon_socket", "Cube.003", "Knight_Cape"}) {
		t.Errorf("the props are %q", got)
	}
}

// gaits lists the clips that a fit gives a gait.
func gaits(t *testing.T, f *figure) string {
	var lines []string
	for _, c := range withGaits(must(f.model(t).Fit(0)).Clips) {
		lines = append(lines, fmt.Sprint(c.Name, " ", c.Gait, " ", c.Speed, " ", c.Heading, " ", c.Loops))
	}
	return strings.Join(lines, "\n")
}

func TestFitGuessesGaitsFromNames(t *testing.T) {
	for names, want := range map[string]string{
		"Death_A Running_Strafe_Left Running_A Running_B Running_Strafe_Right 2H_Melee_Idle Idle Walking_Backwards " +
			"Jump_Full_Long Jump_Start Jump_Idle Jump_Land Sit_Chair_Idle": `Idle standing 0 0 true
Walking_Backwards standing 1.5 3.142 true
Running_Strafe_Left standing 5 1.571 true
Running_A standing 5 0 true
Running_Strafe_Right standing 5 -1.571 true
Jump_Idle airborne 0 0 true`,
		"Armature|RifleIdle Armature|StandToCrouch Armature|CrouchIdle Armature|CrouchWalkFwdLeft Armature|Jump Armature|SwimRun": `Armature|RifleIdle standing 0 0 true
Armature|CrouchIdle crouched 0 0 true
Armature|CrouchWalkFwdLeft crouched 1.5 0.785 true
Armature|Jump airborne 0 0 false`,
		"die mixamo.com run": "mixamo.com standing 0 0 true\nrun standing 5 0 true",
		"Attack Walk":        "Walk standing 1.5 0 true",
		"Jump":               "Jump standing 0 0 true",
	} {
		f := newFigure(style{})
		for name := range strings.FieldsSeq(names) {
			f.idle(name)
		}
		if got := gaits(t, f); got != want {
			t.Errorf("%s give\n%s", names, got)
		}
	}
}

func TestFitMeasuresSpeeds(t *testing.T) {
	f := newFigure(style{unit: 0.01, armature: 0.01}).idle("Idle").run("Run", v3(0, 0, 4)).run("Strafe", v3(2.5, 0, 0)).run("Sneak", v3(0, 0, 0.2))
	// Each leg slides back by 0.6 m in half a second, and comes forward through the air.
	ahead := v3(0, 0, 0.3)
	back := v3(0, 0, -0.3)
	up := v3(0, 0.3, 0)
	f.animate("Walk", f.slide("thigh.L", ahead, world.Vec3{}, back, up, ahead), f.slide("thigh.R", back, up, ahead, world.Vec3{}, back))
	want := "Idle standing 0 0 true\nWalk standing 1.2 0 true\nStrafe standing 2.5 1.571 true\nRun standing 4 0 true\nSneak crouched 0.6 0 true"
	if got := gaits(t, f); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestFitPassesOverAClipThatNoRigTakesAndANameMayLoseItsSpaces(t *testing.T) {
	m := newFigure(style{}).idle("Idle ").idle(strings.Repeat("x", 150)).idle("Nod").model(t)
	c := must(m.Fit(0))
	c.Clips[0].Name = "Idle"
	if clips := must(m.Rig(c)).Skeleton().Clips; len(clips) != 2 || clips[0].Name != "Idle " || clips[1].Name != "Nod" {
		t.Errorf("the config has %+v", c.Clips)
	}
}

func TestFitListsAsManyClipsAsARigHolds(t *testing.T) {
	for seconds, want := range map[float32]int{1: world.MaxClips, 60: 32} {
		f := newFigure(style{limbs: person()[:5]})
		c := swing("chest", 0, 0.1)
		c.times[1] = seconds
		for i := range 150 {
			f.animate(fmt.Sprint("Wave", i), c)
		}
		clips := must(f.idle("Idle").model(t).Fit(0)).Clips
		if len(clips) != want || clips[0].Name != "Idle" {
			t.Errorf("with clips of %v s there are %d, and the first is %q", seconds, len(clips), clips[0].Name)
		}
	}
}

func TestMeasureGivesTheSharesOfKnownShapes(t *testing.T) {
	m := newFigure(style{limbs: []limb{{"head", "", v3(0, 0, 0), v3(0, 1, 0), 0.1}}}).animate("Test", swing("head", 0, 0)).model(t)
	measure := func(center world.Vec3, radius float64) Coverage {
		c := marker("head", center)
		c.Hitboxes[0].Radius = radius
		return m.Measure(must(m.Rig(c)))[0]
	}
	// The tube's outline is 0.9 m by 0.191 m on average.
	if c := measure(v3(0, 0.5, 0), 0.6); c.Covered != 1 || c.Missed != 0 || math.Abs(c.Air-(1-0.9*0.191/(math.Pi*0.36))) > 0.01 {
		t.Errorf("a sphere around the tube gives %+v", c)
	}
	// The lower ring of 6 vertices is 0.1 m from this centre, and so is the lower tip.
	if c := measure(v3(0, 0.1, 0), 0.071); c.Covered != 0.5 || math.Abs(c.Missed-(1-math.Pi*0.071*0.071/(0.9*0.191))) > 0.01 || c.Air > 0.05 {
		t.Errorf("a sphere within the tube gives %+v", c)
	}
	if c := measure(v3(0, 0.1, 0), 0.069); c.Covered != 0 {
		t.Errorf("a sphere that is 3.1 cm from the nearest vertices gives %+v", c)
	}
}

// BenchmarkGrowth loads, fits and measures the soldier with many copies of its mesh.
func BenchmarkGrowth(b *testing.B) {
	const verticesPerCopy = 322
	for _, vertices := range []int{100_000, 1_000_000} {
		f := soldier(style{})
		f.meshes[0]["primitives"] = slices.Repeat(f.meshes[0]["primitives"].([]object), vertices/verticesPerCopy)
		b.Run(fmt.Sprint(vertices), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				m := f.model(b)
				m.Measure(must(m.Rig(must(m.Fit(0)))))
			}
		})
	}
}
