package server

import (
	"encoding/binary"
	"encoding/json"
	"io"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
)

// rcon sends packets of the given types and texts, and returns the ID and text of
// each answer until the server stops giving them.
func rcon(t *testing.T, s *Server, packets ...string) (answers string) {
	t.Helper()
	c, err := net.Dial("tcp", s.RCONAddr())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = c.Close() }()
	for _, p := range packets {
		head := []int32{int32(len(p) + 9), 7, int32(p[0] - '0')}
		data, _ := binary.Append(nil, binary.LittleEndian, head)
		if _, err := c.Write(append(append(data, p[1:]...), 0, 0)); err != nil {
			break
		}
		count := 2
		if p[0] == '2' {
			count = 1
		}
		for range count {
			if err := binary.Read(c, binary.LittleEndian, head); err != nil {
				return answers
			}
			text := make([]byte, head[0]-8)
			if _, err := io.ReadFull(c, text); err != nil {
				t.Fatal(err)
			}
			answers += map[int32]string{7: "[", -1: "[refused"}[head[1]] + strings.TrimRight(string(text), "\n\x00") + "]"
		}
	}
	return answers
}

func TestRCON(t *testing.T) {
	c := local()
	c.RCON = "127.0.0.1:0"
	wantError(t, c.Check(), "rcon: it needs a password")
	c.RCONPassword = "pw"
	s := start(t, c)
	for want, packets := range map[string][]string{
		"[refused]":     {"3px", "2window 0"},
		"[refused] too": {"2window 0", "2window 0"},
		"[][]":          {"3pw", "2window 0" + strings.Repeat(" ", 5000)},
		`[][]["sv_maxunlag" = "0.5"][error: sv_maxunlag is the window in seconds, and window: 1s is out of range; want 0s to 500ms][]` + "[\x00\x01]": {
			"3pw", "2sv_maxunlag", "2sv_maxunlag 1", "0",
		},
		`[][][error: "admin_token" is neither a command nor a setting; try help]`: {"3pw", "2admin_token"},
	} {
		if got := rcon(t, s, packets...); got != strings.TrimSuffix(want, " too") || s.Settings()["window"] != "500ms" {
			t.Errorf("%.20q: got %s, with a window of %v", packets, got, s.Settings()["window"])
		}
	}
	const want = `[][]["sv_maxunlag" = "0.2"][window = "200ms"][name = "a  b"][t = "80ms"]`
	if got := rcon(t, s, "3pw", `2SV_MAXUNLAG "0.2"`, "2get window", `2name "a  b"`, "2set t 80 ms"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestPlayersShotsAndKick(t *testing.T) {
	s := start(t, local())
	c, err := client.Dial(t.Context(), s.Addr(), client.Options{Name: `"><b> x`})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = c.Close() }()
	_, _ = c.Fire()
	eventually(t, "the shot to be listed", func() bool {
		_, text := request(t, s, "GET", "/api/v1/shots?limit=5", "sesame", "")
		return c.Update(time.Now()) == nil && strings.Contains(text, `"shot":1,`)
	})
	var players []map[string]any
	if _, text := request(t, s, "GET", "/api/v1/players", "sesame", ""); json.Unmarshal([]byte(text), &players) != nil || players[0]["name"] != `"><b> x` {
		t.Errorf("the players are %s", text)
	}
	for _, c := range [][4]string{
		{"GET", "shots?player=nobody", "", "[]"},
		{"GET", "shots?limt=1", "", `\"limt\" is not an argument of shots`},
		{"GET", "status", "", `"map":"arena","game_type":"deathmatch","mode":"rewind","window_ms":500,"t_ms":0,"players":1,`},
		{"POST", "map", `{"map":"missing.obj"}`, "missing.obj"},
		{"POST", "kick", `{"player":2}`, "no player has the ID or the name"},
		{"POST", "kick", `{"player":1,"reason":"be\nnice"}`, `{"done":`},
	} {
		if _, text := request(t, s, c[0], "/api/v1/"+c[1], "sesame", c[2]); !strings.Contains(text, c[3]) {
			t.Errorf("%q gave %s", c, text)
		}
	}
	eventually(t, "the kick", func() bool { return c.Update(time.Now()) != nil })
	wantError(t, c.Update(time.Now()), "kicked: be\ufffdnice")
}

func TestTheMapInPlayCanBeLoadedAgain(t *testing.T) {
	s := start(t, local())
	c := dial(t, s.Addr())
	first := c.Game()
	request(t, s, "POST", "/api/v1/map", "sesame", `{"map":"arena"}`)
	eventually(t, "the next match", func() bool { return c.Update(time.Now()) == nil && c.Playing() && c.Game() != first })
}

func TestWrongTokensAreRationed(t *testing.T) {
	s := start(t, local())
	eventually(t, "a refusal to look", func() bool {
		status, _ := request(t, s, "GET", "/api/v1/status", "guess", "")
		return status == 429
	})
}

func TestPlayGoesOnWhenRecordingCannot(t *testing.T) {
	c := local()
	c.Record = filepath.Join(t.TempDir(), "a file")
	if err := os.WriteFile(c.Record, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := start(t, c)
	player := dial(t, s.Addr())
	eventually(t, "the failure to be counted", func() bool {
		_, text := request(t, s, "GET", "/metrics", "", "")
		return player.Update(time.Now()) == nil && strings.Contains(text, "_recording_failures_total 1\n") && strings.Contains(text, "_recordings_open 0\n")
	})
}

func TestEveryMetricInTheDashboardAndTheAlertsExists(t *testing.T) {
	_, metrics := request(t, start(t, local()), "GET", "/metrics", "", "")
	for _, file := range []string{"dashboard.json", "alerts.yml"} {
		text, err := os.ReadFile(filepath.Join("..", "..", "docs", "deploy", file))
		names := regexp.MustCompile(`hindsight_\w+`).FindAllString(string(text), -1)
		if err != nil || len(names) < 5 || file == "dashboard.json" && !json.Valid(text) {
			t.Fatalf("%s names %d metrics: %v", file, len(names), err)
		}
		for _, name := range names {
			if !strings.Contains(metrics, "\n"+name+" ") && !strings.Contains(metrics, "\n"+name+"{") {
				t.Errorf("%s uses %s, which the server does not have", file, name)
			}
		}
	}
}
