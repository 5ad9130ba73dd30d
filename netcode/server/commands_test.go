package server

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

func TestAKickMeansOnePlayer(t *testing.T) {
	for body, want := range map[string]string{
		`"1"`:         `\"1\" fits 2 players, such as \"ada\" (id:1 in the match 1) and \"1\" (id:2 in the match 1); write id:NUMBER or name:NAME`,
		`"id:1"`:      `kicked \"ada\" (id:1`,
		`1`:           `kicked \"ada\" (id:1`,
		`"name:1"`:    `kicked \"1\" (id:2`,
		`"2"`:         `kicked \"1\" (id:2`,
		`"name:id:1"`: `kicked \"id:1\" (id:3`,
		`"name:2"`:    "no player has",
		`"id:ada"`:    "no player has",
	} {
		s := start(t, local())
		for _, name := range []string{"ada", "1", "id:1"} {
			c := must(client.Dial(t.Context(), s.Addr(), client.Options{Name: name}))
			t.Cleanup(func() { _ = c.Close() })
		}
		_, got := request(t, s, "POST", "/api/v1/kick", "sesame", `{"player":`+body+`}`)
		left := 3 - strings.Count(want, "kicked")
		if !strings.Contains(got, want) || len(s.Players()) != left {
			t.Errorf("%s gave %s and left %d players, want %s and %d", body, got, len(s.Players()), want, left)
		}
	}
}

func floorFile(t *testing.T, name string, size int) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	rewriteFloor(file, size)
	return file
}

func rewriteFloor(file string, size int) {
	must(0, os.WriteFile(file, fmt.Appendf(nil, "v 0 0 0\nv 0 0 %[1]d\nv %[1]d 0 %[1]d\nv %[1]d 0 0\nf 1 2 3 4\n", size), 0o600))
}

func TestArenaNamesTheBuiltInMapEverywhere(t *testing.T) {
	c := local()
	c.MapFile = floorFile(t, "floor.obj", 9)
	c.MaxMatches = 2
	s := start(t, c)
	_, opened := request(t, s, "POST", "/api/v1/matches", "sesame", `{"match":"final","map":"arena"}`)
	request(t, s, "PATCH", "/api/v1/settings", "sesame", `{"map":"Arena"}`)
	_, status := request(t, s, "GET", "/api/v1/status", "sesame", "")
	if !strings.Contains(opened, `"map":"arena"`) || !strings.Contains(status, `"map":"arena"`) {
		t.Errorf("opening gave %s, and after a change the status is %s", opened, status)
	}

	file := filepath.Join(t.TempDir(), "server.toml")
	must(0, os.WriteFile(file, []byte(`map = "arena"`), 0o600))
	if err := c.Load(file); err != nil || c.MapFile != "" {
		t.Errorf("a file gave the map %q, and the error %v", c.MapFile, err)
	}
}

func TestMatchesOnOneMapShareItUntilItsFileChanges(t *testing.T) {
	c := local()
	c.MaxMatches = 12
	s := start(t, c)
	file := floorFile(t, "floor.obj", 9)
	goTo := func(match string) *world.Map {
		request(t, s, "POST", "/api/v1/map?match="+match, "sesame", fmt.Sprintf(`{"map":%q}`, file))
		return s.Match(match).setup.Load().playable.Game.Map()
	}
	maps := map[*world.Map]bool{}
	for i := range 11 {
		maps[goTo(must(s.OpenMatch("test", fmt.Sprint("m", i), nil)).Name())] = true
	}
	rewriteFloor(file, 20)
	if changed := goTo("m0"); len(maps) != 1 || maps[world.Arena()] || changed.Bounds().Max.X != 20 {
		t.Errorf("there are %d copies, and the changed file reaches to %v", len(maps), changed.Bounds().Max)
	}
}

func TestCheckFindsWhatStartDoes(t *testing.T) {
	floor := []world.Triangle{{B: world.Vec3{X: 1}, C: world.Vec3{Z: 1}}}
	for name, spoil := range map[string]func(*Config){
		"a weapon with only a name": func(c *Config) { c.Rules.Weapons = []world.Weapon{{Name: "bow"}} },
		"too many weapons":          func(c *Config) { c.Rules.Weapons = make([]world.Weapon, 9) },
		"part of a movement":        func(c *Config) { c.Rules.Movement.RunSpeed = 9 },
		"a map without spawns":      func(c *Config) { c.Map = must(world.NewMap(world.Level{Triangles: floor})) },
	} {
		c := local()
		spoil(&c)
		_, want := Start(c)
		if got := c.Check(); got == nil || got.Error() != fmt.Sprint(want) {
			t.Errorf("%s: Check gives %v, and Start %v", name, got, want)
		}
	}
}

func TestAFarKeyGetsNoSuggestion(t *testing.T) {
	for _, key := range []string{"welcome", "wax", "motd"} {
		wantError(t, new(Config).Set(key, "1"), `is not a setting; "hindsight config" prints them all`)
	}
}

func manyKeys(line string, count int) (text []byte) {
	for i := range count {
		text = fmt.Appendf(text, line, i)
	}
	return text
}

func TestAConfigWithTooManyKeysIsRefused(t *testing.T) {
	file := filepath.Join(t.TempDir(), "server.toml")
	for _, text := range [][]byte{
		manyKeys("k%d=1\n", 100_000), manyKeys("[k%d]\n", 100_000),
		fmt.Appendf(nil, "a={%sz=1}", manyKeys("k%d=1,", 100_000)), fmt.Appendf(nil, "%sz=1", manyKeys("k%d.", 100_000)),
	} {
		must(0, os.WriteFile(file, text, 0o600))
		wantError(t, new(Config).Load(file), "the file has more than 5000 keys")
	}
}

func BenchmarkRefusingAConfig(b *testing.B) {
	for _, keys := range []int{maxKeys, 100_000} {
		file := filepath.Join(b.TempDir(), "server.toml")
		must(0, os.WriteFile(file, manyKeys("k%d=1\n", keys), 0o600))
		b.Run(fmt.Sprint("keys=", keys), func(b *testing.B) {
			for b.Loop() {
				if new(Config).Load(file) == nil {
					b.Fatal("it was not refused")
				}
			}
		})
	}
}

// A logBuffer can be read while a server writes to it.
type logBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func TestAJSONLogHasWordsAndReasons(t *testing.T) {
	var log logBuffer
	c := local()
	c.Logger = slog.New(slog.NewJSONHandler(&log, nil))
	c.Rules.TimeLimit = time.Second
	s := start(t, c)
	player := dial(t, s.Addr())
	waitFor := func(text string) {
		eventually(t, text, func() bool { return player.Update(time.Now()) == nil && strings.Contains(log.String(), text) })
	}
	waitFor(`"transport":"udp"`)
	waitFor(`"msg":"match ended","match":"1","reason":"the time limit was reached"`)
	request(t, s, "POST", "/api/v1/map", "sesame", `{"map":"arena"}`)
	waitFor(`"msg":"match ended","match":"1","reason":"the map changed"`)
	waitFor(`"mode":"rewind"`)
	for line := range strings.Lines(log.String()) {
		var fields map[string]any
		must(0, json.Unmarshal([]byte(line), &fields))
		for name, value := range fields {
			if _, isObject := value.(map[string]any); isObject {
				t.Errorf("%s is not a plain value in %s", name, line)
			}
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestAdminsSeeAPlayerWhoIsLoading(t *testing.T) {
	floor := world.Arena().Level()
	for i := range 20_000 {
		at := world.Vec3{X: float64(i) / 2, Y: -9}
		floor.Triangles = append(floor.Triangles, world.Triangle{A: at, B: at.Add(world.Vec3{X: 0.5}), C: at.Add(world.Vec3{Z: 1})})
	}
	c := local()
	c.Map = must(world.NewMap(floor))
	s := start(t, c)
	ctx, cancel := context.WithCancel(t.Context())
	var joining sync.WaitGroup
	defer joining.Wait()
	defer cancel()
	joining.Go(func() { _, _ = client.Dial(ctx, s.Addr(), client.Options{Name: "ada", Link: simnet.Link{Kbit: 100}}) })
	eventually(t, "ada to be listed with some progress", func() bool {
		players := control{Server: s}.PlayerList()
		return len(players) == 1 && players[0].Name == "ada" && players[0].Loading && players[0].Progress > 0
	})
	if _, got := request(t, s, "POST", "/api/v1/kick", "sesame", `{"player":"ada"}`); !strings.Contains(got, "who is loading") {
		t.Errorf("a kick gave %s", got)
	}
}

func TestRCONOutlastsStrangersAndDoesNotHoldUpAStop(t *testing.T) {
	c := local()
	c.RCON = "127.0.0.1:0"
	c.RCONPassword = "pw"
	s := start(t, c)
	for range 40 {
		stranger := must(net.Dial("tcp", s.RCONAddr()))
		t.Cleanup(func() { _ = stranger.Close() })
	}
	if got := rcon(t, s, "3pw", "2get mode"); got != `[][][mode = "rewind"]` {
		t.Errorf("after 40 strangers, an admin got %s", got)
	}
	if _, text := request(t, s, "GET", "/metrics", "", ""); !strings.Contains(text, "_connections_refused_total 31\n") {
		t.Error("the strangers who were closed are not counted")
	}

	s.changing.Lock() // as during a long reload
	defer s.changing.Unlock()
	var admin sync.WaitGroup
	admin.Go(func() { rcon(t, s, "3pw", "2mode off") })
	time.Sleep(200 * time.Millisecond) // for the command to arrive
	must(0, s.Close())
	admin.Wait()
}
