package bots_test

import (
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// wantFight fails unless a run was clean, used every weapon, and had hits and misses both common.
// Each bot must have fired at least leastRate shots a second.
func wantFight(t *testing.T, r *bots.Report, o bots.Options, leastRate float64) {
	t.Helper()
	s := r.Shots
	if !r.Clean || r.Corrections != 0 {
		t.Errorf("faults %q in %+v", r.Faults(), r)
	}
	if rate := float64(s.Fired) / float64(o.Count) / o.Duration.Seconds(); rate < leastRate || rate > 3.5 {
		t.Errorf("each bot fired %.1f shots a second; want %v to 3.5", rate, leastRate)
	}
	if hitRate := float64(s.Hits) / float64(s.Fired); hitRate < 0.2 || hitRate > 0.7 {
		t.Errorf("%.2f of the shots hit; want 0.2 to 0.7", hitRate)
	}
	if len(s.Weapons) != 4 || s.Projectiles == 0 {
		t.Errorf("not every weapon was used: %+v", s)
	}
	if s.Judged != s.Agreed+s.Disagreed+s.Denied+s.Projectiles {
		t.Errorf("the outcomes do not add up to the shots judged: %+v", s)
	}
}

func TestASeedReproducesAWholeMatch(t *testing.T) {
	o := onMixedLinks(12, 70*time.Second)
	play := func(seed uint64) (*bots.Report, uint64) {
		var log strings.Builder
		c := server.Config{
			Seed:   seed,
			Rules:  world.Rules{TimeLimit: time.Minute},
			Logger: slog.New(slog.NewTextHandler(&log, nil)),
		}
		r, n := simulate(t, c, o)
		if !strings.Contains(log.String(), "match ended") {
			t.Error("the match did not end")
		}
		return r, n.Hash()
	}
	r, hash := play(7)
	wantFight(t, r, o, 2.5)
	if reportAgain, hashAgain := play(7); hash != hashAgain || !reflect.DeepEqual(r, reportAgain) {
		t.Errorf("the same seed gave %x and %x", hash, hashAgain)
	}
	if _, other := play(8); hash == other {
		t.Error("another seed gave the same hash")
	}
}

func TestEveryRateIsExact(t *testing.T) {
	for _, rates := range [][3]world.Rate{{20, 20, 10}, {50, 40, 35}, {128, 20, 128}} {
		o := onMixedLinks(6, 20*time.Second)
		o.Links = o.Links[:1]
		r, _ := simulate(t, server.Config{TickRate: rates[0], AimRate: rates[1], SnapshotRate: rates[2]}, o)
		if r.Shots.Unexplained != 0 || r.Shots.Agreed < 150 || r.Shots.Fired != r.Shots.Judged || r.Corrections != 0 {
			t.Errorf("at the rates %v: %+v", rates, r)
		}
	}
}

func TestWithoutRewindingManyShotsAreUnexplained(t *testing.T) {
	r, _ := simulate(t, server.Config{Mode: hitreg.ModeOff}, onMixedLinks(12, 20*time.Second))
	if s := r.Shots; r.Clean || s.Unexplained < s.Judged/5 || s.Clamped != 0 {
		t.Errorf("got %+v", s)
	}
}

// Judged again one tick too far back, the same shots often strike something else,
// so the bots' count would show such a fault.
func TestAnErrorOfOneTickWouldShow(t *testing.T) {
	var shots, differ int
	c := server.Config{Rules: world.Rules{Weapons: []world.Weapon{world.Rifle()}}}
	c.OnShot = func(s *server.Shot) {
		if len(s.Verdict.Impacts) == 0 {
			return
		}
		shot := *s.Shot
		shot.View = &snapshot.View{From: shot.View.From - 1, To: shot.View.To - 1, Frac: shot.View.Frac}
		var v hitreg.Verdict
		if err := hitreg.NewJudge(s.History, world.Arena()).Judge(&shot, &v); err != nil {
			t.Error(err)
		}
		shots++
		if v.Impacts[0].Hitbox != s.Verdict.Impacts[0].Hitbox {
			differ++
		}
	}
	r, _ := simulate(t, c, onMixedLinks(12, 20*time.Second))
	if r.Shots.Unexplained != 0 || differ < shots/10 {
		t.Errorf("%d of %d differ, and %d were unexplained", differ, shots, r.Shots.Unexplained)
	}
}

func TestANarrowWindowClampsOnlyTheFarPlayers(t *testing.T) {
	r, _ := simulate(t, server.Config{Window: new(200 * ms)}, onMixedLinks(24, 30*time.Second))
	for i, l := range r.ByRTT {
		s := l.Shots
		traced := s.Judged - s.Denials[hitreg.DenyShooterDead]
		clamped := s.Clamps[hitreg.ClampWindow]
		asExpected := clamped == traced
		if i == 0 { // the near link
			asExpected = 100*clamped < traced
		}
		if s.Unexplained != 0 || !asExpected {
			t.Errorf("at %v ms: %+v", l.LinkRTT, s)
		}
	}
}

func TestRealMaps(t *testing.T) {
	folder := filepath.Join("..", "..", "shared", "data", "maps")
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		t.Skipf("the sample maps are not in %s", folder)
	}
	maps, err := os.ReadDir(folder)
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range maps {
		t.Run(file.Name(), func(t *testing.T) {
			t.Parallel()
			o := onMixedLinks(16, time.Minute)
			r, _ := simulate(t, server.Config{MapFile: filepath.Join(folder, file.Name())}, o)
			wantFight(t, r, o, 0.5) // in a maze bots seldom meet, and on a small map they are often dead
		})
	}
}

func TestAFullServerIsInTheReport(t *testing.T) {
	r, _ := simulate(t, server.Config{MaxPlayers: 2}, onMixedLinks(5, time.Second))
	if r.Clean || r.Connected != 2 || r.Dropped != 0 || r.Errors["cannot join: the server is full (2 players)"] != 3 {
		t.Errorf("got %+v", r)
	}
}

func TestFaults(t *testing.T) {
	r := bots.Report{Bots: 2, Connected: 1, Dropped: 1, Saturated: true, Shots: bots.Shots{
		Fired: 201, Judged: 200, Unexplained: 3, Clamped: 1,
		Denials: map[hitreg.Denial]int{hitreg.DenyShooterDead: 1, hitreg.DenyTargetGone: 1, hitreg.DenyExpired: 4},
	}}
	const want = "1 of 2 bots are connected; 1 dropped; the swarm lacked CPU; " +
		"201 shots were fired and 200 judged; 3 unexplained; 1 of 200 clamped; 4 denied as expired"
	if got := strings.Join(r.Faults(), "; "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestThresholds(t *testing.T) {
	r := &bots.Report{Clean: true, DownKbit: 61.5, ByRTT: []bots.LinkReport{{}, {Feedback: bots.Percentiles{P99: 221}}}}
	r.Shots.Clamps = map[hitreg.Clamp]int{hitreg.ClampWindow: 2}
	// Each threshold has a part of the error that it should give, or "" if it is met.
	for text, want := range map[string]string{
		"shots.unexplained==0":         "",
		"down_kbit <= 61.5":            "",
		"clean==true":                  "",
		"saturated!=TRUE":              "",
		"shots.denials.expired<1":      "",
		"by_rtt.1.feedback_ms.p99>220": "",
		"down_kbit<61.5":               "down_kbit<61.5 failed: it is 61.5",
		"shots.clamps.window>=3":       "failed: it is 2",
		"by_rtt.2.shots.hits>0":        `failed: the report has no "2"`,
		"shots.unexplain==0":           `no "unexplain" there; it has agreed, clamped`,
		"shots.clamps.widow==0":        `"widow" is not one of`,
		"shots==0":                     "not one number",
		"bots=1":                       "want a field, an operator and a number",
		"bots>5%":                      `"5%" is not a number`,
	} {
		threshold, err := bots.ParseThreshold(text)
		if err == nil {
			err = threshold.Check(r)
		}
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
