package replay_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// shotsWith returns the file and the shots of a match with one of the built-in weapons, on a near link and a far one.
func shotsWith(t *testing.T, name string, change func(*world.Weapon)) (string, []*replay.Shot) {
	t.Helper()
	weapons := slices.DeleteFunc(world.BuiltInWeapons(), func(w world.Weapon) bool { return w.Name != name })
	change(&weapons[0])
	files, _ := play(t, server.Config{Rules: world.Rules{Weapons: weapons, Health: 400}}, 40*time.Second, nil)
	return files[0], must(shotsOf(files[0]))
}

func asItIs(*world.Weapon) {}

// millisecondsIn returns the number that a pattern finds in a text, if it does.
func millisecondsIn(text, pattern string) (time.Duration, bool) {
	found := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if found == nil {
		return 0, false
	}
	return must(time.ParseDuration(found[1] + "ms")), true
}

func TestTheSettingsThatAVictimIsToldOfWouldHaveDeniedTheHit(t *testing.T) {
	t.Parallel()
	_, shots := shotsWith(t, "rifle", asItIs)
	var graces, windows int
	for _, s := range shots {
		words := s.Explain()
		stillHits := func(c replay.Changes) bool { return must(s.Rejudge(c)).Verdict.Result == hitreg.Hit }
		if s.Verdict.Result == hitreg.Hit && !strings.Contains(words, "hidden") {
			t.Errorf("it does not tell the victim's side:\n%s", words)
		}
		if grace, found := millisecondsIn(words, `A cover_grace of (\d+) ms or less`); found {
			graces++
			if stillHits(replay.Changes{CoverGrace: &grace}) || !stillHits(replay.Changes{CoverGrace: new(grace + 20*ms)}) {
				t.Errorf("the grace is wrong in:\n%s", words)
			}
			onServer, _ := millisecondsIn(words, `hidden for (\d+) ms on the server`)
			onScreen, _ := millisecondsIn(words, `for (\d+) ms on their own screen`)
			if onServer > s.Verdict.Rewind+ms || onScreen <= onServer {
				t.Errorf("the times are wrong in:\n%s", words)
			}
		}
		if window, found := millisecondsIn(words, `[Aa] window of (\d+) ms`); found {
			windows++
			if stillHits(replay.Changes{Window: &window}) {
				t.Errorf("the window is wrong in:\n%s", words)
			}
		}
	}
	if graces < 3 || windows < 3 {
		t.Errorf("only %d graces and %d windows were tried", graces, windows)
	}
}

func TestEachPlayerWhomPelletsHitIsNamedWithTheirShare(t *testing.T) {
	t.Parallel()
	_, shots := shotsWith(t, "shotgun", func(w *world.Weapon) {
		w.Spread = 0.25
		w.Pellets = world.MaxPellets
	})
	tried := 0
	for _, s := range shots {
		damage := map[world.ID]int{}
		for _, im := range s.Verdict.Impacts {
			if im.Result == hitreg.Hit {
				damage[im.Target] += im.Damage
			}
		}
		if len(damage) < 2 {
			continue
		}
		tried++
		for id, total := range damage {
			inWords := regexp.MustCompile(fmt.Sprintf(`%q[^"]* %d\b`, s.Name(id), total))
			inJSON := fmt.Sprintf(`"name":%q,"damage":%d`, s.Name(id), total)
			if line := string(must(json.Marshal(s))); !inWords.MatchString(s.Explain()) || !strings.Contains(line, inJSON) {
				t.Errorf("%s took %d in:\n%s%s", s.Name(id), total, s.Explain(), line)
			}
		}
	}
	if tried == 0 {
		t.Error("no shot hit two players")
	}
}

func TestAMissThatEndsOnAFarWallIsAMiss(t *testing.T) {
	t.Parallel()
	file, shots := shotsWith(t, "rifle", asItIs)
	misses := map[int]bool{}
	for s, err := range replay.Find(file, replay.Query{Result: "miss"}) {
		misses[must(s, err).ID] = true
	}
	var onWalls, inTheWay int
	for _, s := range shots {
		if s.Verdict.Result != hitreg.Blocked {
			continue
		}
		words := s.Explain()
		onCourse := strings.Contains(words, "It was on course for")
		inTheWay += oneIf(onCourse)
		if misses[s.ID] == onCourse || !bytes.Contains(must(json.Marshal(s)), []byte(`"result":"blocked"`)) {
			t.Errorf("the search for misses has it (%v):\n%s", misses[s.ID], words)
		}
		if s.Verdict.Impacts[0].Near && !onCourse {
			onWalls++
			if !regexp.MustCompile(`It missed .* by \d`).MatchString(words) {
				t.Errorf("it does not read as a miss:\n%s", words)
			}
		}
	}
	if onWalls < 100 || inTheWay == 0 {
		t.Errorf("%d misses ended on walls, and %d shots had a wall in their way", onWalls, inTheWay)
	}
}

// A drawing is the part of the inspector's page that shows where a shot went, and where its target was.
type drawing struct {
	Rays    []struct{ Path [][3]float64 }
	Figures []struct {
		Judged struct {
			Pos      [3]float64
			Yaw      float64
			Hitboxes []struct {
				A, B   [3]float64
				Radius float64
			}
		}
	}
}

// gap returns how far a straight shot is drawn from its target's capsules.
func (d *drawing) gap() float64 {
	vec := func(p [3]float64) world.Vec3 { return world.Vec3{X: p[0], Y: p[1], Z: p[2]} }
	path, body := d.Rays[0].Path, &d.Figures[0].Judged
	origin := vec(path[0])
	dir := vec(path[len(path)-1]).Sub(origin).Unit()
	sin, cos := math.Sincos(body.Yaw)
	least := math.Inf(1)
	for _, h := range body.Hitboxes {
		for along := 0.0; along <= 1; along += 1.0 / 256 {
			p := vec(h.A).Add(vec(h.B).Sub(vec(h.A)).Scale(along))
			to := vec(body.Pos).Add(world.Vec3{X: p.X*cos + p.Z*sin, Y: p.Y, Z: p.Z*cos - p.X*sin}).Sub(origin)
			least = min(least, to.Sub(dir.Scale(to.Dot(dir))).Len()-h.Radius)
		}
	}
	return least
}

func TestATargetIsDrawnWhereAProjectilePassedIt(t *testing.T) {
	t.Parallel()
	_, shots := shotsWith(t, "plasma", func(w *world.Weapon) { w.Gravity = 0 })
	tried := 0
	for _, s := range shots {
		if len(s.Verdict.Impacts) == 0 || !s.Verdict.Impacts[0].Near || s.Verdict.Result == hitreg.Hit {
			continue
		}
		by := s.Verdict.Impacts[0].Nearest.By
		if by > 0.03 || s.Verdict.Result == hitreg.Denied {
			continue
		}
		tried++
		var page bytes.Buffer
		must(0, s.WriteHTML(&page))
		_, scene, _ := strings.Cut(page.String(), `type="application/json">`)
		var d drawing
		must(0, json.NewDecoder(strings.NewReader(scene)).Decode(&d))
		if gap := d.gap() - s.Weapon.Radius; math.Abs(gap-by) > 0.01 {
			t.Errorf("it is drawn %.3f m from its target, in:\n%s", gap, s.Explain())
		}
	}
	if tried < 5 {
		t.Errorf("only %d projectiles missed by under 3 cm", tried)
	}
}
