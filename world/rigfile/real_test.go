package rigfile

import (
	"math"
	"os"
	"slices"
	"testing"

	"github.com/hindsight/hindsight/world"
)

func realModel(t *testing.T) *Model {
	t.Helper()
	const path = "../../../shared/data/models/quaternius-human.glb"
	if _, err := os.Stat(path); err != nil {
		t.Skipf("third-party models are not distributed with the project: %v", err)
	}
	return must(Load(path))
}

func TestARealCharacterIsCovered(t *testing.T) {
	m := realModel(t)
	c := must(m.Fit(0))
	var clips []string
	for _, coverage := range m.Measure(must(m.Rig(c))) {
		clips = append(clips, coverage.Clip)
		if coverage.Covered < 0.95 || coverage.Missed > 0.05 || coverage.Air > 0.15 {
			t.Errorf("%+v", coverage)
		}
	}
	want := []string{"Idle_Loop", "Walk_Loop", "Jog_Fwd_Loop", "Sprint_Loop", "Crouch_Idle_Loop", "Crouch_Fwd_Loop", "Jump_Loop"}
	if !slices.Equal(clips, want) || len(c.Hitboxes) != 18 || len(c.Clips) != 44 {
		t.Errorf("there are %d hitboxes and %d clips, with gaits for %q", len(c.Hitboxes), len(c.Clips), clips)
	}
}

// The heights are those that three.js gives.
func TestARealCharactersHeadIsAtItsKnownHeights(t *testing.T) {
	c := marker("DEF-head", world.Vec3{})
	c.Clips = []Clip{{Name: "Idle_Loop", Gait: world.GaitStanding}, {Name: "Crouch_Idle_Loop"}}
	rig := must(realModel(t).Rig(c))
	for clip, want := range []float64{1.53, 0.86} {
		if got := poseAt(rig, clip, 0)[0].Center.Y; math.Abs(got-want) > 0.01 {
			t.Errorf("in %s the head's joint is at %.3f m; want %v", c.Clips[clip].Name, got, want)
		}
	}
}

func TestARealCharactersKeysAreWithinFiveMillimetres(t *testing.T) {
	const steps = 499
	m := realModel(t)
	c := must(m.Fit(0))
	rig := must(m.Rig(c))
	now := m.newPose(1)
	worst := 0.0
	for clip := range c.Clips {
		a := must(m.findAnimation(c.Clips[clip].Name))
		for step := range steps {
			now.set(a, a.at(step, steps))
			for i, got := range poseAt(rig, clip, a.at(step, steps).Seconds()) {
				h := c.Hitboxes[i]
				frame := now.frame(must(m.findNode(h.Joint)))
				worst = max(worst, got.A.Sub(frame.Point(h.A)).Len(), got.B.Sub(frame.Point(h.B)).Len())
			}
		}
	}
	t.Logf("the worst is %.2f mm", 1000*worst)
	if worst > 0.005 {
		t.Fail()
	}
}
