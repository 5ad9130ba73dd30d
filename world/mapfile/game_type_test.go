package mapfile

import (
	"strings"
	"testing"

	"github.com/hindsight/hindsight/world"
)

func TestTheGameTypeDecidesWhichEntitiesExist(t *testing.T) {
	for _, c := range []struct{ key, value, want string }{
		{"notfree", "1", "team ctf"},
		{"notfree", "0", "ffa team ctf"},
		{"NotTeam", "1", "ffa"},
		{"notsingle", "1", "ffa team ctf"},
		{"notq3a", "1", ""},
		{"gametype", "ffa,ctf", "ffa ctf"},
		{"gametype", "team oneflag", "team"},
		{"!gametype", "ctf", "ffa team"},
		{"gametypefilter", "+tdm,dm", "ffa team"},
		{"gametypefilter", "-teams", "ffa"},
		{"gametypefilter", "teamspawns", "ctf"},
		{"spawnflags", "2048", ""},
	} {
		path := write(t, "a.map", ground+startAt("0 0 24")+ent("trigger_hurt", pad, "dmg", "100", c.key, c.value))
		var got []string
		for _, name := range []string{"ffa", "team", "ctf"} {
			m, _, err := Load(path, Options{GameType: name})
			check(t, err)
			markers := m.Markers("trigger_hurt")
			if len(markers) > 0 {
				got = append(got, name)
			}
			if volumes := m.Level().Volumes; len(volumes) != len(markers) {
				t.Errorf("%s %q in %s gives %d volumes and %d markers", c.key, c.value, name, len(volumes), len(markers))
			}
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("an entity with %s %q exists in %q, want %q", c.key, c.value, got, c.want)
		}
	}
}

func TestTeamSpawnPoints(t *testing.T) {
	teams := ent("team_CTF_redspawn", "", "origin", "-64 0 24", "notfree", "1") +
		ent("team_CTF_bluespawn", "", "origin", "64 0 24", "notfree", "1")
	bases := []world.Vec3{v3(-2, 0, 0), v3(2, 0, 0)}
	for _, c := range []struct {
		gameType, entities string
		want               []world.Vec3
	}{
		{"ctf", teams, bases},
		{"team", teams, bases},
		{"ctf", teams + startAt("0 0 24"), bases},
		{"team", teams + startAt("0 0 24"), []world.Vec3{{}}},
		{"ctf", startAt("0 0 24"), []world.Vec3{{}}},
	} {
		m, _, err := Load(write(t, "a.map", ground+c.entities), Options{GameType: c.gameType})
		check(t, err)
		equal(t, "spawns in "+c.gameType, positions(m), c.want)
	}
}

func TestAnUnknownGameTypeIsRefused(t *testing.T) {
	_, _, err := Load(write(t, "a.obj", floorOBJ), Options{GameType: "koth"})
	if want := `the game type is "koth"; want ffa, team or ctf`; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("error = %v, want %s", err, want)
	}
}
