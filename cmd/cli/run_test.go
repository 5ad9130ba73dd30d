package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// myGame returns the options of the program mygame, which testdata/mygame.txtar runs.
func myGame() Options {
	return Options{Name: "mygame", Version: "1.2.0", Server: server.Config{
		Name:         "My Game",
		Listen:       ":4000",
		AdminToken:   "sesame",
		TickRate:     25,
		MaxPlayers:   10,
		Window:       new(250 * time.Millisecond),
		AdaptiveRate: true,
	}}
}

// outputOf runs a command that must succeed, and returns its stdout.
func outputOf(t *testing.T, o Options, args ...string) string {
	t.Helper()
	var stdout, stderr strings.Builder
	if code := Run(t.Context(), o, args, nil, &stdout, &stderr); code != 0 {
		t.Fatalf("%q gave the exit code %d: %s", args, code, &stderr)
	}
	return stdout.String()
}

// countShots gives a base configuration a hook that counts its shots.
func countShots(c *server.Config) *atomic.Int64 {
	var shots atomic.Int64
	c.OnShot = func(*server.Shot) { shots.Add(1) }
	return &shots
}

func TestServeUsesTheHooksAndKeysOfTheBaseUntilItsContextEnds(t *testing.T) {
	o := Options{Server: server.Config{
		Listen:     "127.0.0.1:0",
		Admin:      "127.0.0.1:0",
		AdminToken: "sesame",
		Record:     server.Off,
		TokenKey:   bytes.Repeat([]byte{1}, 32),
		PrivateKey: bytes.Repeat([]byte{2}, 32),
		MaxPlayers: 2,
	}}
	shots := countShots(&o.Server)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	output, stdout := io.Pipe()
	exited := make(chan int, 1)
	go func() {
		exited <- Run(ctx, o, []string{"serve", "--max-players", "8"}, nil, stdout, io.Discard)
		_ = stdout.Close()
	}()
	var game, admin string
	if _, err := fmt.Fscanf(output, "ready game=%s admin=%s\n", &game, &admin); err != nil {
		t.Fatal(err)
	}

	// Only the flag leaves room for so many bots, and only the base has the keys that let them in.
	outputOf(t, o, "bots", "--server", game, "--count", "8", "--duration", "2s", "--threshold", "connected==8")
	outputOf(t, o, "admin", "--addr", admin, "status")
	if shots.Load() == 0 {
		t.Error("OnShot was not called")
	}
	cancel()
	if code := <-exited; code != 0 {
		t.Errorf("the exit code is %d", code)
	}
}

func TestTheDemoPlaysTheGameOfTheBaseOnAServerOfItsOwn(t *testing.T) {
	o := Options{Server: server.Config{
		Listen:     "not an address",
		WebCert:    "missing.pem",
		WebKey:     "missing.key",
		TokenKey:   bytes.Repeat([]byte{1}, 32),
		MaxPlayers: 9,
	}}
	shots := countShots(&o.Server)
	var report strings.Builder
	Run(t.Context(), o, []string{"demo", "--duration", "2s", "--json"}, nil, &report, io.Discard)
	if !strings.Contains(report.String(), `"bots":8,"connected":8,`) || shots.Load() == 0 {
		t.Errorf("OnShot was called %d times, and the report is %s", shots.Load(), &report)
	}
}

func TestAMapThatIsGivenReplacesTheMapOfTheBase(t *testing.T) {
	base := server.Config{Map: world.Arena()}
	for given, want := range map[string]server.Config{"": base, "level.glb": {MapFile: "level.glb"}, "arena": {}} {
		t.Setenv("HINDSIGHT_MAP", given)
		c, err := overlay(base, "", nil, newSettingFlags(nil))
		if err != nil || c.Map != want.Map || c.MapFile != want.MapFile {
			t.Errorf("%q gave the map %p and the file %q: %v", given, c.Map, c.MapFile, err)
		}
	}
}

func TestHelpShowsABaseThatIsNotYetComplete(t *testing.T) {
	o := Options{Server: server.Config{MapFile: "missing.glb", RCON: ":4001", WebCert: "cert.pem", TickRate: 128}}
	help := outputOf(t, o, "serve", "--help")
	for _, want := range []string{"--map=missing.glb", "--rcon=:4001", "--web-cert=cert.pem", "--tick-rate=128", "--record=DIR"} {
		if !strings.Contains(help, want) {
			t.Errorf("there is no %s in\n%s", want, help)
		}
	}
}

func TestTheJudgeReadsTheGivenStdin(t *testing.T) {
	var stdout strings.Builder
	code := Run(t.Context(), Options{}, []string{"judge"}, strings.NewReader("nonsense\n"), &stdout, io.Discard)
	if code != exitFailure || !strings.Contains(stdout.String(), `"error"`) {
		t.Errorf("the exit code is %d, after %q", code, &stdout)
	}
}

func TestTheVersionIsHindsightsInAnyModule(t *testing.T) {
	studio := debug.Module{Path: "example.com/mygame", Version: "v9.0.0"}
	other := &debug.Module{Path: "example.com/other", Version: "v8.0.0"}
	required := &debug.Module{Path: modulePath, Version: "v0.2.0"}
	replaced := &debug.Module{Path: modulePath, Version: "v0.2.0", Replace: &debug.Module{Version: "v0.2.1"}}
	for _, c := range []struct {
		name, version string
		build         *debug.BuildInfo
		want          string
	}{
		{"hindsight", "", &debug.BuildInfo{Main: *required}, "hindsight v0.2.0 go"},
		{"hindsight", "", nil, "hindsight (devel) go"},
		{"mygame", "1.2.0", &debug.BuildInfo{Main: studio, Deps: []*debug.Module{other, required}}, "mygame 1.2.0, hindsight v0.2.0 go"},
		{"mygame", "", &debug.BuildInfo{Main: studio, Deps: []*debug.Module{replaced}}, "mygame, hindsight v0.2.1 go"},
	} {
		if got := versionLine(c.name, c.version, c.build); !strings.HasPrefix(got, c.want) {
			t.Errorf("got %q, want it to start with %q", got, c.want)
		}
	}
}
