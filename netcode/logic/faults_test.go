package logic_test

import (
	"errors"
	"log/slog"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func TestABadCallGivesAnErrorAndChangesNothing(t *testing.T) {
	g := newGame(t, teams(2), logic.Hooks{Spawn: func(_ *logic.Match, id world.ID) (world.Spawn, bool) {
		return world.Spawn{}, id == 1
	}})
	ada := g.join(client.Options{})
	dead := g.join(client.Options{}).ID()
	crate, stale := g.add("crate", ahead), g.add("crate", ahead)
	nan := math.NaN()
	nowhere := world.Vec3{Y: nan}
	add := func(_ world.ID, err error) error { return err }
	g.do(func(m *logic.Match) {
		check(t, errors.Join(m.RemoveObject(stale), m.TakeWeapon(1, "shotgun")))
		successor := must(m.AddObject("crate", ahead, 0))
		before, _ := m.Player(1)
		for _, c := range []struct {
			err  error
			text string
		}{
			{m.MoveObject(stale, ahead), "not in the match"},
			{m.RemoveObject(stale), "not in the match"},
			{m.SetField(stale, "public", 1), "not in the match"},
			{m.Hurt(logic.Damage{Victim: stale, Amount: 1}), "not in the match"},
			{m.Hurt(logic.Damage{Victim: 1, Attacker: 77, Amount: 1}), "the attacker 77"},
			{m.MoveObject(1, ahead), "not in the match"},
			{m.Freeze(crate, time.Hour), "not in the match"},
			{m.Freeze(crate, -time.Second), "the time is -1s"},
			{m.AddScore(-5, 1), "not in the match"},
			{m.Spawn(math.MaxInt64, world.Spawn{}), "not in the match"},
			{m.GiveWeapon(dead, "rifle"), "dead"},
			{m.SetHealth(dead, 5), "dead"},
			{m.Fire(dead, "rifle", world.Aim{}), "dead"},
			{m.MoveObject(crate, nowhere), "NaN"},
			{m.MoveObject(crate, world.Vec3{X: 1e9}), "within 16384 m"},
			{m.PoseObject(crate, math.Inf(1), 0, 0), "+Inf"},
			{m.PoseObject(crate, 0, 0, nan), "the crouch is NaN"},
			{m.Teleport(1, world.Spawn{Yaw: nan}), "NaN"},
			{m.Teleport(crate, world.Spawn{Pos: nowhere}), "NaN"},
			{m.Spawn(1, world.Spawn{Pos: nowhere}), "NaN"},
			{m.Push(1, nowhere), "NaN"},
			{m.SetSpeed(1, nan), "the factor is NaN"},
			{m.SetSpeed(1, 4.1), "want 0 to 4"},
			{m.Hurt(logic.Damage{Victim: 1, Amount: 1, Dir: nowhere}), "NaN"},
			{m.Hurt(logic.Damage{Victim: 1, Amount: -1}), "the amount is -1"},
			{m.Hurt(logic.Damage{Victim: 1, Amount: 1, Weapon: "spoon"}), `no weapon "spoon"`},
			{add(m.AddObject("crate", nowhere, 0)), "NaN"},
			{add(m.AddObject("dragon", ahead, 0)), `no kind of object "dragon"`},
			{m.SetField(1, "public", 256), "public is 256; want 0 to 255"},
			{m.SetField(1, "public", -1), "want 0 to 255"},
			{m.SetField(1, "secret", 1<<31), "want -2147483648 to 2147483647"},
			{m.SetField(crate, "money", 1), `"money"`},
			{m.SetTeamField(3, "public", 1), "the team is 3; want 1 to 2"},
			{m.SetMatchField("secret", 1), `"secret"`},
			{m.SetTeam(1, 0), "want 1 to 2"},
			{m.SetHealth(1, 0), "want 1 to 10000"},
			{m.AddScore(1, math.MaxInt64), "the new score"},
			{m.AddTeamScore(0, 1), "the team is 0"},
			{m.SetAmmo(1, "rifle", 1, 1<<15), "want 0 to 32767"},
			{m.SetAmmo(1, "rifle", 1000, 0), "in the magazine"},
			{m.SelectWeapon(1, "shotgun"), "does not carry"},
			{m.Teleport(1, world.Spawn{Yaw: 1e10}), "the yaw is 1e+10"},
			{m.Send(logic.Audience{Player: 99}, nil), "not in the match"},
			{m.Send(logic.Audience{Team: 7}, nil), "the team is 7"},
			{m.Send(logic.Audience{Within: nan}, nil), "the distance is NaN"},
			{m.SetClock(-1), "want 0 to"},
			{m.Send(logic.Audience{}, make([]byte, 257)), "the limit is 256"},
		} {
			wantError(t, c.err, c.text)
		}
		equal(t, "a stale ID is ErrGone", errors.Is(m.MoveObject(stale, ahead), logic.ErrGone), true)
		equal(t, "fields that are not there", m.Field(stale, "public")+m.Field(1, "none")+m.TeamField(9, "public")+m.TeamScore(9), 0)
		after, _ := m.Player(1)
		equal(t, "the player", after, before)
		o, _ := m.Object(successor)
		equal(t, "the successor", o, logic.Object{ID: successor, Kind: "crate", Pos: ahead, Health: 30})
	})
	if ada.Err != nil || len(ada.Objects()) != 2 {
		t.Errorf("the client has the error %v and the objects %+v", ada.Err, ada.Objects())
	}
	equal(t, "errors in the log", strings.Count(g.log.String(), "a call of the game's logic failed"), 10)
	g.recordings()
}

func TestHooksThatCallOneAnotherWithoutEndAreStopped(t *testing.T) {
	var failures []error
	note := func(err error) {
		if err != nil {
			failures = append(failures, err)
		}
	}
	g := newGame(t, server.Config{}, logic.Hooks{
		Spawned: func(m *logic.Match, id world.ID) { note(m.Spawn(id, world.Spawn{})) },
		Damage:  func(m *logic.Match, d *logic.Damage) { note(m.Hurt(*d)) },
	})
	ada := g.join(client.Options{})
	g.do(func(m *logic.Match) { check(t, m.Hurt(logic.Damage{Victim: ada.ID(), Amount: 1})) })
	equal(t, "failures", len(failures), 2)
	wantError(t, failures[1], "one inside another")
	g.do(func(m *logic.Match) {
		var err error
		for i := 0; i < 1000 && err == nil; i++ {
			err = m.Fire(ada.ID(), "rifle", world.Aim{})
		}
		wantError(t, err, "256 shots in this tick")
	})
	g.recordings()
}

func TestAHookThatPanicsEndsOnlyItsMatch(t *testing.T) {
	g := newGame(t, server.Config{MaxMatches: 2}, logic.Hooks{
		Signal: func(*logic.Match, world.ID, []byte) { panic("the shop is on fire") },
	})
	must(g.Server().OpenMatch("test", "other", nil))
	ada, bob := g.join(client.Options{Match: "1"}), g.join(client.Options{Match: "other"})
	check(t, ada.Signal(client.Audience{Server: true}, nil))
	g.Run(2 * time.Second)
	wantError(t, ada.Err, "the match has failed on the server")
	if log := g.log.String(); !bob.Playing() || !strings.Contains(log, "the shop is on fire") || !strings.Contains(log, "faults_test.go") {
		t.Errorf("the other match's player has the error %v, and the log is:\n%s", bob.Err, log)
	}
	g.recordings()
}

// A logLines passes on each line of a log, or drops it if nobody keeps up.
type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	select {
	case l <- string(line):
	default:
	}
	return len(line), nil
}

// A hook is timed by the real clock, so this test uses a real server.
func TestASlowHookDelaysOnlyItsMatchAndIsReported(t *testing.T) {
	stuck, release := make(chan struct{}), make(chan struct{})
	gameType := sandbox(&logic.Hooks{Joined: func(*logic.Match, world.ID) {
		close(stuck)
		<-release
	}})
	log := make(logLines, 100)
	s := must(server.Start(server.Config{
		Listen: "127.0.0.1:0", Admin: server.Off, MaxMatches: 2, GameTypes: []logic.GameType{gameType},
		Logger: slog.New(slog.NewTextHandler(log, nil)),
	}))
	defer func() { check(t, s.Close()) }()
	must(s.OpenMatch("test", "other", map[string]string{"game_type": "deathmatch"}))

	ada := must(client.Open(t.Context(), s.Addr(), client.Options{Match: "1"}))
	defer func() { check(t, ada.Close()) }()
	for waiting := true; waiting; {
		select {
		case <-stuck:
			waiting = false
		case now := <-time.After(ms):
			check(t, ada.Update(now))
		}
	}
	bob, err := client.Dial(t.Context(), s.Addr(), client.Options{Match: "other"})
	time.Sleep(20 * ms) // longer than a tick, however quickly the other has joined
	close(release)
	check(t, err)
	check(t, bob.Close())

	for timeout := time.After(time.Minute); ; {
		select {
		case line := <-log:
			if strings.Contains(line, "took longer than a tick") && strings.Contains(line, "match=1 slowest=Joined") {
				return
			}
		case <-timeout:
			t.Fatal("the slow hook was not reported")
		}
	}
}

func TestAGameThatCannotStartSaysWhy(t *testing.T) {
	panics := sandbox(&logic.Hooks{Start: func(*logic.Match) { panic("no bomb site") }})
	emptyRig := sandbox(&logic.Hooks{})
	emptyRig.Objects[1].Rig = &world.Rig{}
	ownerless := sandbox(&logic.Hooks{})
	ownerless.TeamFields = []world.Field{{Name: "plan", SentTo: world.ToOwner}}
	for text, game := range map[string]logic.GameType{
		"no bomb site": panics, "the rig is empty": emptyRig, "want ToEveryone or ToTeam": ownerless,
	} {
		_, err := nettest.New(server.Config{GameTypes: []logic.GameType{game}})
		wantError(t, err, text)
	}
}
