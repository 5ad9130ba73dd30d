package server_test

import (
	"bytes"
	"crypto/ed25519"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/logic/ctf"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/netcode/token"
	"github.com/hindsight/hindsight/world"
)

func TestShotsAreExactAfterAPauseOfAMinute(t *testing.T) {
	t.Parallel()
	for serverSync, sync := range map[server.Sync]client.Sync{server.SyncSnapshots: client.SyncSnapshots, server.SyncClientMoved: client.SyncClientMoved} {
		var judged, beforePause, atResume int
		c := server.Config{Sync: serverSync, Movers: true, OnShot: func(*server.Shot) { judged++ }}
		c.Rules.Weapons = world.BuiltInWeapons()
		c.Rules.Rig = world.AnimatedHumanoid()
		v := newVenue(t, c)
		var clocks []time.Duration
		readClock := func() { clocks = append(clocks, v.Players()[0].Clock()) }
		began := v.Now()
		steps := []struct {
			at time.Duration
			do func()
		}{
			{10 * time.Second, func() { v.want("POST /api/v1/pause", "", "paused the match 1") }},
			{11 * time.Second, func() { beforePause = judged }},
			{11 * time.Second, readClock},
			{70 * time.Second, func() { v.want("POST /api/v1/resume", "", "resuming") }},
			{72 * time.Second, func() { atResume = judged }},
			{72 * time.Second, readClock},
		}
		links := []simnet.Link{{RTT: 20 * ms}, {RTT: 200 * ms, Jitter: 20 * ms, Loss: 0.03}}
		o := bots.Options{Count: 8, Duration: 85 * time.Second, Sync: sync, Links: links}
		o.OnFrame = func(_ *client.Client, now time.Time) {
			if len(steps) > 0 && now.Sub(began) >= steps[0].at {
				steps[0].do()
				steps = steps[1:]
			}
		}
		r := valueOf(bots.Simulate(v.Net, o))
		t.Logf("%v: %d verdicts before the pause and %d after it; %+v", sync, beforePause, judged-atResume, r.Shots)
		if beforePause != atResume || (clocks[0]-clocks[1]).Abs() > 100*ms {
			t.Errorf("%v: in the pause, the verdicts went from %d to %d, and the clock read %v", sync, beforePause, atResume, clocks)
		}
		if judged-atResume < 50 || r.Shots.Disagreed > 0 || r.Shots.Clamped > 0 || r.Dropped > 0 || !r.Clean {
			t.Errorf("%v: %+v: %v", sync, r.Shots, r.Faults())
		}
		v.verify()
	}
}

func TestAPausedPlayerHangsInTheAirAndIsToldTheCountdown(t *testing.T) {
	v := newVenue(t, server.Config{})
	p := v.enter(client.Options{Link: simnet.Link{RTT: 100 * ms}})
	v.Run(time.Second)
	p.Press(world.Jump)
	v.RunUntil(time.Second, func() bool { return !p.Self().Grounded })
	v.Run(200 * ms)
	v.want("POST /api/v1/resume", "", "it is not paused")
	v.want("POST /api/v1/pause", "", "paused")
	v.want("POST /api/v1/pause", "", "paused already")
	v.Run(time.Second)
	held := p.Self().Pos
	late := v.enter(client.Options{})
	v.Run(5 * time.Second)
	if self := p.Self(); self.Pos != held || self.Grounded || self.Paused >= 0 || late.Self().Paused >= 0 {
		t.Fatalf("from %v the player went to %+v, and a newcomer is %+v", held, self, late.Self())
	}
	v.want("POST /api/v1/resume", "", "resuming")
	v.Run(time.Second)
	corrections := p.Stats().Corrections
	if self := p.Self(); self.Pos != held || self.Paused <= 0 {
		t.Fatalf("in the countdown the player is %+v", self)
	}
	v.Run(3 * time.Second)
	if self := p.Self(); self.Pos == held || self.Paused != 0 || p.Stats().Corrections != corrections {
		t.Errorf("after it they are %+v, with %d corrections", self, p.Stats().Corrections-corrections)
	}
	want := []client.Announcement{{Text: "The match is paused."}, {Text: "The match resumes in 3 seconds."}}
	if got := eventsOf[client.Announcement](p); !slices.Equal(got, want) {
		t.Errorf("they were told %q", got)
	}
	v.verify()
}

func TestSayRestartTeamAndTheTimeLimit(t *testing.T) {
	var results []logic.Result
	v := newVenue(t, server.Config{Rules: world.Rules{Teams: 2}, OnResult: func(r logic.Result) { results = append(results, r) }})
	ada := v.enter(client.Options{Name: "ada", Team: 1})
	bob := v.enter(client.Options{Name: "bob", Team: 2})
	v.want("POST /api/v1/say", `{"text":" "}`, "nothing to say")
	v.want("POST /api/v1/say", `{"text":"`+strings.Repeat("x", 257)+`"}`, "256")
	v.want("POST /api/v1/say", `{"text":"<b>Zoë wins"}`, "said in the match 1")
	v.want("POST /api/v1/team", `{"player":"bob","team":3}`, "want 1 to 2")
	v.want("POST /api/v1/team", `{"player":"bob","team":1}`, "to team 1")
	v.Run(5 * time.Second)
	if got := eventsOf[client.Announcement](ada); len(got) != 1 || got[0].Text != "<b>Zoë wins" {
		t.Errorf("ada was told %q", got)
	}

	v.want("POST /api/v1/restart", "", "restarted")
	v.Run(5 * time.Second)
	if self := bob.Self(); len(results) != 1 || results[0].Finished || self.Team != 1 || !self.Alive() {
		t.Fatalf("after a restart the results are %+v, and bob is %+v", results, self)
	}

	v.want("PATCH /api/v1/settings", `{"time_limit":"20s"}`, `"time_limit":"20s"`)
	v.Run(time.Second)
	if left := ada.Clock(); left < 13*time.Second || left > 15*time.Second {
		t.Errorf("6 s into a match of 20, ada's clock has %v left", left)
	}
	v.Run(16 * time.Second)
	if len(results) != 2 || !results[1].Finished || results[1].Duration.Round(time.Second) != 20*time.Second {
		t.Errorf("the results are %+v", results)
	}
	v.verify()
}

// floorFile returns the path of a new map that is only a floor.
func floorFile(t *testing.T, name string) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), name)
	valueOf(0, os.WriteFile(file, []byte("v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4\n"), 0o600))
	return file
}

func TestAPauseLastsThroughAChangeOfMap(t *testing.T) {
	v := newVenue(t, server.Config{})
	p := v.enter(client.Options{})
	v.want("POST /api/v1/pause", "", "paused")
	valueOf(0, v.Server().Set("test", map[string]string{"map": floorFile(t, "a.obj")}))
	v.Run(3 * time.Second)
	if !p.Playing() || p.Self().Paused >= 0 {
		t.Fatalf("on the next map the player is %+v", p.Self())
	}
	v.want("POST /api/v1/resume", "", "resuming")
	v.Run(4 * time.Second)
	if p.Self().Paused != 0 {
		t.Errorf("after the countdown the player is %+v", p.Self())
	}
	v.verify()
}

func TestAMovedPlayerKeepsTheirTeamThroughAChangeOfMap(t *testing.T) {
	v := newVenue(t, server.Config{Rules: world.Rules{Teams: 2}})
	ada := v.enter(client.Options{Name: "ada"})
	bob := v.enter(client.Options{Name: "bob"})
	v.want("POST /api/v1/team", `{"player":"ada","team":1}`, "to team 1")
	v.want("POST /api/v1/team", `{"player":"bob","team":1}`, "to team 1")
	valueOf(0, v.Server().Set("test", map[string]string{"map": floorFile(t, "a.obj")}))
	v.Run(3 * time.Second)
	v.want("POST /api/v1/restart", "", "restarted")
	v.Run(time.Second)
	if ada.Self().Team != 1 || bob.Self().Team != 1 {
		t.Errorf("they were moved to team 1, and are on %d and %d", ada.Self().Team, bob.Self().Team)
	}
	v.verify()
}

func TestAMovedPlayerKeepsTheirTeamAfterLeavingAndJoiningAgain(t *testing.T) {
	secret := bytes.Repeat([]byte{2}, token.KeySize)
	v := newVenue(t, server.Config{Rules: world.Rules{Teams: 2}, TokenKey: secret})
	enter := func(name string) *nettest.Player {
		signed := token.Token{Player: name, Expires: v.Now().Add(time.Hour), ServerKey: v.Server().PublicKey()}
		return v.enter(client.Options{Token: valueOf(signed.Sign(secret))})
	}
	ada := enter("ada")
	bob := enter("bob")
	v.want("POST /api/v1/team", `{"player":"ada","team":1}`, "to team 1")
	v.want("POST /api/v1/team", `{"player":"bob","team":1}`, "to team 1")
	valueOf(0, bob.Close())
	v.Run(2 * time.Second)
	bob = enter("bob")
	v.want("POST /api/v1/restart", "", "restarted")
	v.Run(time.Second)
	if ada.Self().Team != 1 || bob.Self().Team != 1 {
		t.Errorf("they were moved to team 1, and are on %d and %d", ada.Self().Team, bob.Self().Team)
	}
	v.verify()
}

func TestARotationGoesRoundAndPassesOverAMapThatHasGone(t *testing.T) {
	maps := []string{floorFile(t, "a.obj"), floorFile(t, "b.obj")}
	v := newVenue(t, server.Config{Rotation: append([]string{"arena"}, maps...), Rules: world.Rules{TimeLimit: 10 * time.Second}})
	v.want("PATCH /api/v1/settings", `{"rotation":"arena,missing.obj"}`, "missing.obj")
	p := v.enter(client.Options{})
	var played []string
	for i := range 6 {
		var status struct{ Map string }
		v.get("/api/v1/status", &status)
		played = append(played, status.Map)
		if i == 3 {
			valueOf(0, os.Remove(maps[0]))
		}
		v.Run(10*time.Second + 500*ms)
	}
	if want := []string{"arena", "a", "b", "arena", "b", "arena"}; !slices.Equal(played, want) || p.Err != nil {
		t.Errorf("the maps were %q, and the player has the error %v", played, p.Err)
	}
	v.verify()
}

func TestAPassword(t *testing.T) {
	v := newVenue(t, server.Config{Password: "sésame"})
	v.wantEnded(v.try(client.Options{}), "needs a password")
	v.wantEnded(v.try(client.Options{Password: "sesame", Spectate: true}), "password is wrong")
	early := v.enter(client.Options{Password: "sésame"})
	v.want("PUT /api/v1/password", `{"password":"other"}`, "need the password")
	v.wantEnded(v.try(client.Options{Password: "sésame"}), "password is wrong")
	v.enter(client.Options{Password: "other"})
	if settings := v.ask("GET /api/v1/settings", ""); strings.Contains(settings, "other") || early.Err != nil {
		t.Errorf("the settings are %s, and the first player has the error %v", settings, early.Err)
	}
	v.want("PUT /api/v1/password", `{"password":""}`, "no password")
	v.enter(client.Options{})
}

func TestEitherKindOfTokenAdmitsAndIsBannedByItsName(t *testing.T) {
	private := ed25519.NewKeyFromSeed(bytes.Repeat([]byte{1}, ed25519.SeedSize))
	secret := bytes.Repeat([]byte{2}, token.KeySize)
	v := newVenue(t, server.Config{TokenPublicKey: private.Public().(ed25519.PublicKey), TokenKey: secret})
	tokenFor := func(name string) token.Token {
		return token.Token{Player: name, Expires: v.Now().Add(time.Hour), ServerKey: v.Server().PublicKey()}
	}
	signed := func(name string) client.Options {
		return client.Options{Token: valueOf(tokenFor(name).SignEd25519(private))}
	}
	stranger := ed25519.NewKeyFromSeed(secret)
	v.wantEnded(v.try(client.Options{Token: valueOf(tokenFor("eve").SignEd25519(stranger))}), "another key")
	bob := v.enter(client.Options{Token: valueOf(tokenFor("bob").Sign(secret))})
	ada := v.enter(signed("ada"))

	v.want("POST /api/v1/bans", `{"player":"ada","for":"soon"}`, "not a length of time")
	v.want("POST /api/v1/bans", `{"player":"name:ada","for":"1m","reason":"be nice"}`, `"who":"token:ada"`)
	v.wantEnded(ada, "be nice")
	v.want("POST /api/v1/bans", `{"player":"token: eve","for":"1m"}`, `"who":"token:eve"`)
	v.wantEnded(v.try(signed("ada")), "banned from this server until")
	v.Run(time.Minute)
	v.enter(signed("ada"))
	v.want("GET /api/v1/bans", "", `"bans":[]`)
	if bob.Err != nil {
		t.Error(bob.Err)
	}
}

func TestABanByAddressHoldsUntilItIsLifted(t *testing.T) {
	v := newVenue(t, server.Config{})
	p := v.enter(client.Options{Name: "ada"})
	address := v.Server().Matches()[0].Players()[0].Address.Addr()
	everyone := valueOf(address.Prefix(8))
	v.want("POST /api/v1/bans", fmt.Sprintf(`{"player":"%v"}`, everyone), everyone.String())
	v.wantEnded(p, "banned")
	v.wantEnded(v.try(client.Options{Name: "someone else"}), "banned")
	v.want("DELETE /api/v1/bans", `{"player":"ada"}`, "not an address")
	v.want("DELETE /api/v1/bans", fmt.Sprintf(`{"player":"%v"}`, everyone), "lifted")
	v.enter(client.Options{Name: "ada"})
}

func TestABanThatIsWrittenToTheFileSendsAPlayerAway(t *testing.T) {
	c := server.Config{BanFile: filepath.Join(t.TempDir(), "bans.jsonl")}
	v := newVenue(t, c)
	p := v.enter(client.Options{})
	address := v.Server().Matches()[0].Players()[0].Address.Addr()
	valueOf(0, os.WriteFile(c.BanFile, fmt.Appendf(nil, `{"address":"%v","reason":"by hand"}`, address), 0o600))
	v.want("GET /api/v1/bans", "", "by hand") // this reads the file first
	valueOf(0, v.Server().Reload("test", c))
	v.wantEnded(p, "by hand")
}

func TestAPlaceIsKeptForAsLongAsAPauseLasts(t *testing.T) {
	v := newVenue(t, server.Config{})
	v.enter(client.Options{})
	lost := v.enter(client.Options{})
	v.want("POST /api/v1/pause", "", "paused")
	lost.Cut = nettest.CutAll
	v.Run(3 * time.Minute)
	v.want("POST /api/v1/resume", "", "resuming")
	v.Run(50 * time.Second)
	during := len(v.Server().Matches()[0].Players())
	v.Run(20 * time.Second)
	if after := len(v.Server().Matches()[0].Players()); during != 2 || after != 1 {
		t.Errorf("there are %d players within a minute of the pause, and %d after that", during, after)
	}
}

func TestAnIntermissionHoldsEveryoneBetweenTwoMatches(t *testing.T) {
	for _, c := range []server.Config{{}, {GameType: "ctf", GameTypes: []logic.GameType{ctf.GameType()}}, {Rotation: []string{"arena", "arena"}}} {
		c.Intermission = 5 * time.Second
		c.Rules.TimeLimit = 10 * time.Second
		v := newVenue(t, c)
		p := v.enter(client.Options{})
		if !v.RunUntil(11*time.Second, func() bool { return len(eventsOf[client.MatchEnded](p)) > 0 }) {
			t.Fatal("the match did not end")
		}
		v.Run(4 * time.Second)
		if self := p.Self(); self.Paused <= 0 || p.Clock() < 9900*ms {
			t.Errorf("%q: 4 s after the end, the clock has %v left and the player is %+v", c.GameType, p.Clock(), self)
		}
		v.Run(4 * time.Second)
		if self := p.Self(); self.Paused != 0 || !self.Alive() || p.Clock() > 8*time.Second {
			t.Errorf("%q: 8 s after the end, the clock has %v left and the player is %+v", c.GameType, p.Clock(), self)
		}
		v.verify()
	}
}
