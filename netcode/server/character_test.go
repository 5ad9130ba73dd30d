package server

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/world"
)

const soldierFile = "../../world/rigfile/testdata/soldier.glb"

const scout = `[rig]
model = "models/soldier.glb"
name = "scout"
scale = 0.5
fade = "0.2s"

[[rig.hitboxes]]
name = "head"
joint = "head"
shape = "box"
center = [0, 0.1, 0]
half = [0.1, 0.1, 0.1]
multiplier = 4

[[rig.bends]]
joint = "chest"
pitch = 0.5
lean = 1

[[rig.clips]]
name = "Run"
gait = "standing"
speed = 4
heading = -1.5
rate = 2
loops = true
`

const fittedRig = "\n[[more_rigs]]\nmodel = 'models/soldier.glb'\n"

// loadBesideModel loads a config from a folder that has models/soldier.glb.
func loadBesideModel(t *testing.T, c Config, text string) (Config, error) {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(filepath.Join(folder, "models"), os.DirFS(filepath.Dir(soldierFile))); err != nil {
		t.Fatal(err)
	}
	file := filepath.Join(folder, "game.toml")
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := c.Load(file); err != nil {
		return c, err
	}
	return c, c.Check()
}

func written(t *testing.T, c Config) string {
	t.Helper()
	var text strings.Builder
	if err := c.Write(&text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func TestRigsWithModelsAreLoadedAndWritten(t *testing.T) {
	c, err := loadBesideModel(t, Config{}, scout+fittedRig)
	if err != nil {
		t.Fatal(err)
	}
	s := c.Rules.Rig.Skeleton()
	clip := s.Clips[0]
	clip.Tracks = nil
	wantClip := world.Clip{
		Name: "Run", Duration: time.Second, Rate: 2, Loops: true, Gait: world.GaitStanding, Speed: 4, Heading: -1.5, Travel: world.Vec3{Z: -2.5},
	}
	wantHead := world.Hitbox{Name: "head", Shape: world.Box, Center: world.Vec3{Y: 0.05}, Half: world.Vec3{X: 0.05, Y: 0.05, Z: 0.05}, Multiplier: 4}
	if s.Name != "scout" || s.Fade != 200*time.Millisecond || s.Joints[1] != (world.Joint{Name: "chest", Pitch: 0.5, Lean: 1}) ||
		s.Hitboxes[0].Hitbox != wantHead || !reflect.DeepEqual(clip, wantClip) {
		t.Errorf("%q fades in %v, with %+v, %+v and %+v", s.Name, s.Fade, s.Joints, s.Hitboxes, clip)
	}
	if fitted := c.Rules.MoreRigs[0].Skeleton(); fitted.Name != "soldier" || len(fitted.Hitboxes) != 17 || len(fitted.Clips) != 5 {
		t.Errorf("%q has %d hitboxes and %d clips", fitted.Name, len(fitted.Hitboxes), len(fitted.Clips))
	}

	again, err := loadBesideModel(t, Config{}, written(t, c))
	if err != nil || written(t, again) != written(t, c) {
		t.Fatalf("got %v, after writing\n%s", err, written(t, c))
	}
	for i, rig := range again.Rules.Rigs() {
		if !reflect.DeepEqual(rig.Skeleton(), c.Rules.Rigs()[i].Skeleton()) {
			t.Errorf("rig %d is not the same after it is written and loaded", i)
		}
	}
}

func TestAMistakeInARigIsPlaced(t *testing.T) {
	for _, c := range [][3]string{
		{"soldier.glb", "sailor.glb", "game.toml:2: model: "},
		{"models/soldier.glb", "game.toml", "game.toml: line 1, byte 2 of the JSON"},
		{`model = "models/soldier.glb"`, "", `game.toml:15: bends: it is for a rig with a model`},
		{"model =", "models =", `game.toml:2: "models" is not a setting of rig; did you mean "model"?`},
		{"scale = 0.5", "scale = 0", "game.toml:4: scale: 0 is out of range"},
		{`"0.2s"`, `"2s"`, "game.toml:5: fade: 2s is out of range"},
		{`"scout"`, `"a scout"`, `game.toml:3: name: "a scout" is not a name`},
		{`joint = "head"`, `joint = "skull"`, `game.toml:9: joint: the model has no joint "skull"; it has "hips", `},
		{`joint = "head"`, "", "game.toml:7: the hitbox needs the key joint"},
		{"multiplier = 4", "radius = 1", "game.toml:13: radius: a joint's box takes only"},
		{"multiplier = 4", "lean = 1", `game.toml:13: "lean" is not a setting`},
		{`"chest"`, `"toe.L"`, `game.toml:16: joint: no hitbox hangs from the joint "toe.L"`},
		{"pitch = 0.5", "pitch = 50", `game.toml:17: pitch: "50" is not a number from -1 to 1`},
		{`"Run"`, `"Jog"`, `game.toml:21: name: the model has no clip "Jog"; it has "Idle", "Run", `},
		{`name = "Run"`, "", "game.toml:20: rig.clips.0: it needs the key name"},
		{`"standing"`, `"stand"`, `game.toml:22: gait: "stand" is not one of none, standing, crouched, airborne`},
		{`"standing"`, `"none"`, `game.toml:1: the character "scout": no clip has the gait "standing"`},
		{"-1.5", "-90", `game.toml:24: heading: "-90" is not a number from`},
		{"rate = 2", "rate = 0", "game.toml:25: rate: 0 is out of range"},
		{"loops = true", "[rig.standing]", "game.toml:26: standing: a rig with a model takes its stances from its clips"},
		{"loops = true", "[[more_rigs]]\nname = 'a'", "game.toml:26: the rig needs the key model"},
		{"loops = true", fittedRig + "name = 'scout'", `game.toml:27: name: two rigs are named "scout"`},
		{"loops = true", fittedRig + "[[more_rigs.clips]]\nname = 'Run'", "game.toml:27: the rig has 0 hitboxes"},
	} {
		_, err := loadBesideModel(t, Config{}, strings.Replace(scout, c[0], c[1], 1))
		wantError(t, err, c[2])
	}
}

func TestAnimateReplacesOnlyTheBuiltInRig(t *testing.T) {
	for _, c := range []struct{ text, want string }{{"", "humanoid"}, {written(t, Config{}), "humanoid"}, {scout, "scout"}} {
		config, err := loadBesideModel(t, Config{}, c.text)
		config.Animate = true
		if err == nil {
			config, err = loadBesideModel(t, Config{}, written(t, config))
		}
		if s := config.withDefaults().Rules.Rig.Skeleton(); err != nil || s == nil || s.Name != c.want {
			t.Errorf("got %v; want the rig %q", err, c.want)
		}
	}
	_, err := loadBesideModel(t, Config{}, "animate = true\n"+robot)
	wantError(t, err, "game.toml:1: animate: the rig has stances of its own")
}

func TestALockstepRoomTakesNoAnimatedRig(t *testing.T) {
	c := Config{Animate: true, Sync: SyncLockstep}
	if err := c.Check(); err == nil || !strings.Contains(err.Error(), "animates nobody in a lockstep room") {
		t.Errorf("got %v", err)
	}
}

func TestTheWebAddressServesTheModels(t *testing.T) {
	c, err := loadBesideModel(t, withWeb(), fittedRig)
	if err != nil {
		t.Fatal(err)
	}
	model, err := os.ReadFile(soldierFile)
	if err != nil {
		t.Fatal(err)
	}
	s := start(t, c)
	browser := http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	for index, status := range []int{http.StatusNotFound, http.StatusOK, http.StatusNotFound} {
		response, err := browser.Get(fmt.Sprintf("http://%s/rigs/%d.glb", s.WebAddr(), index))
		if err != nil {
			t.Fatal(err)
		}
		body, err := io.ReadAll(response.Body)
		_ = response.Body.Close()
		if err != nil || response.StatusCode != status || bytes.Equal(body, model) != (status == http.StatusOK) {
			t.Errorf("rig %d: got %s with %d bytes, and %v", index, response.Status, len(body), err)
		}
	}
}
