package server_test

import (
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

func (v *venue) search(query string) (found []admin.FeedLine) {
	v.t.Helper()
	v.get("/console/shots?"+query, &found)
	return found
}

// wordsFor returns what the console's inspector says of a shot.
func (v *venue) wordsFor(s *admin.FeedLine) string {
	v.t.Helper()
	var scene struct{ Words []string }
	v.get(fmt.Sprintf("/console/scene?serial=%d&shot=%d&recording=%s", s.Serial, s.Shot, url.QueryEscape(s.Recording)), &scene)
	return strings.Join(scene.Words, "\n")
}

// unindented returns the lines of a text without the space around each.
func unindented(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, strings.TrimSpace(line))
	}
	return strings.Join(lines, "\n")
}

func TestTheConsoleSaysWhatExplainDoesForEveryWeapon(t *testing.T) {
	t.Parallel()
	c := server.Config{Window: new(200 * ms), Movers: true}
	c.Rules.Weapons = world.BuiltInWeapons()
	v := newVenue(t, c)
	links := []simnet.Link{{RTT: 20 * ms}, {RTT: 250 * ms, Jitter: 10 * ms}}
	valueOf(bots.Simulate(v.Net, bots.Options{Count: 12, Duration: 45 * time.Second, Links: links}))
	console := map[int]string{}
	for _, s := range v.search("limit=10000") {
		if s.Serial != 0 {
			console[s.Shot] = v.wordsFor(&s)
		}
	}

	tried := map[string]int{}
	for s, err := range v.verify()[0].Shots() {
		words, held := console[valueOf(s, err).ID]
		if !held {
			continue
		}
		if want := unindented(s.Explain()); words != want {
			t.Errorf("the console says\n%s\nbut explain says\n%s", words, want)
			tried["differences"]++
		}
		if tried["differences"] > 3 {
			t.FailNow()
		}
		tried[s.Weapon.Name]++
		if s.Weapon.Speed > 0 && s.Verdict.Clamp == hitreg.ClampWindow && strings.Contains(words, "Unclamped, it would have") {
			tried["a clamped projectile"]++
		}
		if strings.Contains(words, "had been hidden for") {
			tried["a hit behind cover"]++
		}
	}
	t.Log(tried)
	if len(tried) != len(c.Rules.Weapons)+2 {
		t.Errorf("only these were tried: %v", tried)
	}
}

func TestTheConsoleReachesAShotThatHasLeftMemory(t *testing.T) {
	t.Parallel()
	v := newVenue(t, server.Config{Rules: world.Rules{ScoreLimit: 1000}})
	began := v.Now()
	r := valueOf(bots.Simulate(v.Net, bots.Options{Count: 16, Duration: 90 * time.Second}))
	all := v.search("limit=10000")
	if len(all) != r.Shots.Judged || all[0].Serial != 0 || !slices.IsSortedFunc(all, func(a, b admin.FeedLine) int { return a.Shot - b.Shot }) {
		t.Fatalf("%d shots were judged, and %d are listed, from %+v", r.Shots.Judged, len(all), all[0])
	}
	kill := all[slices.IndexFunc(all, func(s admin.FeedLine) bool { return len(s.Victims) > 0 && s.Victims[0].Killed })]
	query := url.Values{
		"player": {strings.ToUpper(kill.Player)}, "target": {kill.TargetName}, "result": {"kill"},
		"since": {explain.FormatTime(began)}, "until": {explain.FormatTime(kill.Date.Add(time.Second))},
	}
	found := v.search(query.Encode())
	if len(found) != 1 || found[0].Shot != kill.Shot || found[0].Serial != 0 || found[0].Recording == "" {
		t.Fatalf("a search for %+v found %+v", kill, found)
	}
	if words := v.wordsFor(&found[0]); !strings.Contains(words, kill.TargetName) || !strings.Contains(words, "hidden") {
		t.Errorf("the console says %s", words)
	}
	newest := all[len(all)-1]
	if after := v.search(fmt.Sprint("after=", newest.Serial-2)); len(after) != 2 || after[1].Shot != newest.Shot {
		t.Errorf("the last two shots are %+v", after)
	}
	v.want("GET /console/scene?shot=1&recording=../elsewhere.hsr", "", "has no recording of it")

	var advice replay.Advice
	v.get("/console/advice", &advice)
	if advice.Shots < len(all)/2 || advice.WindowMS == 0 {
		t.Errorf("of %d shots, the advice is %+v", len(all), advice)
	}
}
