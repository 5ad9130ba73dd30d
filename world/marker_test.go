package world

import (
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestMarkersAreFoundByClassInAnyCase(t *testing.T) {
	level := Arena().Level()
	level.Markers = []Marker{{Class: "Flag", Name: "a"}, {Class: "hill", Name: "b"}, {Class: "flag", Name: "c"}}
	m := must(NewMap(level))
	for _, c := range []struct{ classes, want string }{
		{"", "abc"}, {"FLAG", "ac"}, {"hill flag Flag", "abc"}, {"fla", ""},
	} {
		got := ""
		for _, k := range m.Markers(strings.Fields(c.classes)...) {
			got += k.Name
		}
		if got != c.want {
			t.Errorf("the classes %q give the markers %q, want %q", c.classes, got, c.want)
		}
	}
}

func TestAMapSharesNoMarkerWithItsCaller(t *testing.T) {
	given := []Marker{{Class: "hill", Keys: map[string]string{"score": "1"}}}
	m := must(Arena().WithMarkers(given))
	given[0].Class = "changed"
	given[0].Keys["score"] = "changed"
	m.Markers()[0].Keys["score"] = "changed"
	want := []Marker{{Class: "hill", Keys: map[string]string{"score": "1"}}}
	if got := m.Markers(); !reflect.DeepEqual(got, want) {
		t.Errorf("the markers are %v, want %v", got, want)
	}
	if Arena().Markers("hill") != nil {
		t.Error("WithMarkers changed the map that it was called on")
	}
}

func TestBadMarkersAreRefused(t *testing.T) {
	keys := func(n int) map[string]string {
		all := map[string]string{}
		for i := range n {
			all[strconv.Itoa(i)] = ""
		}
		return all
	}
	text := func(n int) map[string]string { return map[string]string{"k": strings.Repeat("v", n-2)} }
	for _, c := range []struct {
		markers []Marker
		want    string
	}{
		{[]Marker{{Class: "a"}, {}}, "marker 1: it has no class"},
		{[]Marker{{Class: "a", Yaw: math.Inf(1)}}, "its yaw is +Inf"},
		{[]Marker{{Class: "a", Pos: Vec3{X: math.NaN()}}}, "(NaN, 0, 0) is not within"},
		{[]Marker{{Class: "a", Feet: Vec3{Y: 20000}}}, "(0, 20000, 0) is not within"},
		{[]Marker{{Class: "a", Bounds: Bounds{Max: Vec3{Z: math.NaN()}}}}, "(0, 0, NaN) is not within"},
		{[]Marker{{Class: "a", Bounds: Bounds{Min: Vec3{Z: 1}}}}, "want Min at most Max"},
		{[]Marker{{Class: "a", Keys: keys(MaxMarkerKeys)}}, ""},
		{[]Marker{{Class: "a", Keys: keys(MaxMarkerKeys + 1)}}, "257 keys"},
		{[]Marker{{Class: "a", Keys: text(MaxMarkerBytes)}}, ""},
		{[]Marker{{Class: "a", Keys: text(MaxMarkerBytes + 1)}}, "16385 bytes"},
		{slices.Repeat([]Marker{{Class: "a"}}, MaxMarkers), ""},
		{slices.Repeat([]Marker{{Class: "a"}}, MaxMarkers+1), "16385 markers"},
	} {
		_, err := Arena().WithMarkers(c.markers)
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("got the error %v, want %q", err, c.want)
		}
	}
}

func TestTheArenasMarkersAreMirrored(t *testing.T) {
	for class, want := range map[string]int{
		"team_CTF_redflag": 1, "team_CTF_redspawn": 8, "item_health": 4, "item_armor_combat": 3,
	} {
		if got := len(Arena().Markers(class)); got != want {
			t.Errorf("the arena has %d of %s, want %d", got, class, want)
		}
	}
	otherTeam := strings.NewReplacer("red", "blue", "blue", "red")
	for _, k := range Arena().Markers() {
		mirrors := func(o Marker) bool {
			return o.Pos == Vec3{-k.Pos.X, k.Pos.Y, k.Pos.Z} && AimAt(o.Yaw, 0) == AimAt(-k.Yaw, 0)
		}
		if !slices.ContainsFunc(Arena().Markers(otherTeam.Replace(k.Class)), mirrors) {
			t.Errorf("%s at %v has no mirror image", k.Class, k.Pos)
		}
	}
}

func TestTheArenasBasesAreHiddenFromEachOther(t *testing.T) {
	for _, red := range Arena().Markers("team_CTF_redflag", "team_CTF_redspawn") {
		for _, blue := range Arena().Markers("team_CTF_blueflag", "team_CTF_bluespawn") {
			if Arena().Unobstructed(red.Feet.raised(1.75), blue.Feet.raised(1.75)) {
				t.Errorf("%s at %v sees %s at %v", red.Class, red.Pos, blue.Class, blue.Pos)
			}
		}
	}
}

func TestAPlayerCanStandOnEachOfTheArenasMarkers(t *testing.T) {
	g := must(NewGame(Arena(), Rules{}, 0))
	for _, k := range Arena().Markers() {
		feet, ok := g.Settle(k.Pos, 1)
		if !ok || !k.Standable || feet.Sub(k.Feet).Len() > 0.02 {
			t.Errorf("%s has its feet at %v, but a player settles at %v (%t)", k.Class, k.Feet, feet, ok)
		}
	}
}

func TestEachTeamCanWalkToBothFlags(t *testing.T) {
	g := must(NewGame(Arena(), Rules{}, 0))
	flags := Arena().Markers("team_CTF_redflag", "team_CTF_blueflag")
	for _, start := range Arena().Markers("team_CTF_redspawn", "team_CTF_bluespawn") {
		for _, flag := range flags {
			p := standingAt(start.Feet)
			for _, goal := range []Vec3{{start.Feet.X, 0, 5}, {flag.Feet.X, 0, 5}, flag.Feet} {
				for range 10 * g.TickRate() {
					left := goal.Sub(p.Pos)
					if left.Len() < 0.3 {
						break
					}
					g.Step(p, Input{Held: Forward, Aim: AimAt(math.Atan2(-left.X, -left.Z), 0)})
				}
			}
			if p.Pos.Sub(flag.Feet).Len() > 0.3 {
				t.Errorf("a player who walks from %v to %s ends at %v", start.Feet, flag.Class, p.Pos)
			}
		}
	}
}
