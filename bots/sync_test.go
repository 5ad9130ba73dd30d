package bots_test

import (
	"path/filepath"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

func TestBandwidth(t *testing.T) {
	t.Parallel()
	const mostUp = 24
	for count, mostDown := range map[int]float64{16: 38, 64: 72} {
		r, _ := simulate(t, server.Config{Seed: 1}, onProfile("wifi", count, 30*time.Second))
		t.Logf("%d bots get %v kbit/s, and send %v", count, r.DownKbit, r.UpKbit)
		if r.DownKbit > mostDown || r.UpKbit > mostUp || !r.Clean {
			t.Errorf("want at most %v and %v, in a clean run: %v", mostDown, mostUp, r.Faults())
		}
	}
}

func TestTheViewsOfStepsAddLittleToTheUplink(t *testing.T) {
	t.Parallel()
	var kbit []float64
	for _, collision := range []world.PlayerCollision{world.CollideOff, world.CollideAll} {
		o := bots.Options{Count: 16, Duration: 10 * time.Second, Links: []simnet.Link{{RTT: 150 * ms, Loss: 0.02}}}
		r, _ := simulate(t, server.Config{Seed: 1, Rules: world.Rules{PlayerCollision: collision}}, o)
		kbit = append(kbit, r.UpKbit)
	}
	t.Logf("%.1f kbit/s against %.1f", kbit[1], kbit[0])
	if added := kbit[1] - kbit[0]; added <= 0 || added > 6 {
		t.Error("want at most 6 more")
	}
}

func TestDeadReckoningSendsFewerPositionsAndStaysExact(t *testing.T) {
	t.Parallel()
	var withoutReckoning float64
	for _, order := range []server.DeadReckoning{server.ReckonOff, server.ReckonFirst, server.ReckonSecond} {
		r, metrics, _ := simulateAndVerify(t, server.Config{DeadReckoning: order}, onProfile("wifi", 16, 20*time.Second))
		updates := metric(metrics, "position_updates_total")
		t.Logf("%v: %v updates, %v kbit/s", order, updates, r.DownKbit)
		if order == server.ReckonOff {
			withoutReckoning = updates
		} else if updates > 0.4*withoutReckoning || updates == 0 || !r.Clean {
			t.Errorf("%v sent %v of %v updates: %v", order, updates, withoutReckoning, r.Faults())
		}
	}
}

// Each frame is checked against the whole picture, which the server's history has.
func TestNobodyWhoCanBeSeenIsWithheld(t *testing.T) {
	t.Parallel()
	var history *snapshot.Ring
	config := server.Config{
		MapFile:        filepath.Join("..", "world", "mapfile", "testdata", "rooms.obj"),
		RelevanceSight: true,
		OnShot:         func(s *server.Shot) { history = s.History },
	}
	link := simnet.Link{RTT: 150 * ms, Jitter: 20 * ms, Loss: 0.01}
	o := bots.Options{Count: 16, Duration: 150 * time.Second, Links: []simnet.Link{link}}
	var all []snapshot.Entity
	var frames, players, withheld int
	o.OnFrame = func(c *client.Client, _ time.Time) {
		if history == nil || !c.Playing() {
			return
		}
		picture, _ := history.Picture(c.View())
		eye, _ := c.Camera()
		all = picture.Entities(all)
		frames++
		players += len(all)
		drawn := snapshot.Frame{Entities: c.Picture()}
		for _, e := range all {
			if e.ID == c.ID() || drawn.Entity(e.ID) != nil {
				continue
			}
			withheld++
			if visible(c.Game().Map(), eye, &e) {
				t.Fatalf("player %d at %v is withheld from player %d at %v", e.ID, e.Pos, c.ID(), eye)
			}
		}
	}
	r, _, _ := simulateAndVerify(t, config, o)
	t.Logf("%d frames; %d of %d players withheld", frames, withheld, players)
	if frames < 100_000 || withheld < players/5 || !r.Clean {
		t.Errorf("%d frames withheld %d of %d: %v", frames, withheld, players, r.Faults())
	}
}

// visible reports whether an eye sees the middle of a player's body, or one of six corners of the box around it.
func visible(m *world.Map, eye world.Vec3, e *snapshot.Entity) bool {
	top := 1.75 - 0.65*e.Crouch
	points := []world.Vec3{
		{Y: top / 2},
		{X: .3, Z: .3, Y: .1}, {X: -.3, Z: -.3, Y: .1},
		{X: .3, Z: -.3, Y: top}, {X: -.3, Z: .3, Y: top}, {X: .3, Z: .3, Y: top}, {X: -.3, Z: -.3, Y: top},
	}
	return slices.ContainsFunc(points, func(p world.Vec3) bool { return m.Unobstructed(eye, e.Pos.Add(p)) })
}

func TestShotsPassThroughPlayersWhoAreTooFarToBeSent(t *testing.T) {
	t.Parallel()
	unseen := 0
	config := server.Config{
		RelevanceDistance: 10,
		DeadReckoning:     server.ReckonSecond,
		AdaptiveRate:      true,
		OnShot:            func(s *server.Shot) { unseen += len(s.Shot.Unseen) },
	}
	r, _, _ := simulateAndVerify(t, config, onProfile("3g", 16, 30*time.Second))
	if r.Shots.Unexplained > 0 || r.Shots.Agreed < 300 || unseen < 5*r.Shots.Agreed {
		t.Errorf("%+v, with %d players unseen", r.Shots, unseen)
	}
}

func TestClientMovedBots(t *testing.T) {
	t.Parallel()
	failedChecks := map[bots.Cheat]string{bots.NoCheat: "", bots.CheatSpeed: "speed", bots.CheatWalls: "wall", bots.CheatHover: "flight"}
	for cheat, check := range failedChecks {
		o := onProfile("3g", 12, 40*time.Second)
		o.Sync = client.SyncClientMoved
		o.Cheat = cheat
		config := server.Config{Sync: server.SyncClientMoved}
		if cheat == bots.CheatWalls || cheat == bots.CheatHover {
			config.Rules.Health = world.MaxHealth // so that the cheater lives to be caught
		}
		r, metrics, recording := simulateAndVerify(t, config, o)
		t.Logf("%v: %d pulled back; %+v", cheat, r.PulledBack, r.Shots)

		var pulledBack, outliers []string
		for _, p := range must(recording.Statistics()) {
			if p.PulledBack > 0 {
				pulledBack = append(pulledBack, p.Name)
			}
			if slices.Contains(p.Outliers, "pulled_back") {
				outliers = append(outliers, p.Name)
			}
		}
		var cheaters []string
		if cheat != bots.NoCheat {
			cheaters = []string{"bot 1"}
		}
		if !slices.Equal(pulledBack, cheaters) || !slices.Equal(outliers, cheaters) {
			t.Errorf("%v: %v were pulled back and %v are outliers; want %v", cheat, pulledBack, outliers, cheaters)
		}

		if cheat == bots.NoCheat {
			if !r.Clean || r.Shots.Hits < 100 || r.Corrections > 0 {
				t.Errorf("honest bots: %v in %+v", r.Faults(), r)
			}
			continue
		}
		failures := metric(metrics, `input_checks_total{reason="`+check+`"}`)
		if r.PulledBack == 0 || r.Shots.Unexplained > 0 || failures == 0 {
			t.Errorf("%v: the check %q failed %v times; %+v", cheat, check, failures, r)
		}
	}
}

func TestLockstepBotsEndOnOneHash(t *testing.T) {
	t.Parallel()
	for _, cheat := range []bots.Cheat{bots.NoCheat, bots.CheatDiverge} {
		config := server.Config{Sync: server.SyncLockstep, Record: t.TempDir()}
		n := must(nettest.New(config))
		start := n.Now()
		cutOffBot8 := func(_ *client.Client, now time.Time) {
			bot8 := n.Players()[7]
			bot8.Cut = 0
			if elapsed := now.Sub(start); elapsed > 10*time.Second && elapsed < 40*time.Second {
				bot8.Cut = nettest.CutAll
			}
		}
		r := must(bots.Simulate(n, bots.Options{
			Duration: time.Minute,
			Sync:     client.SyncLockstep,
			Cheat:    cheat,
			Links:    []simnet.Link{{RTT: 100 * ms, Loss: 0.1}},
			OnFrame:  cutOffBot8,
		}))
		want := bots.LockstepReport{Frames: r.Lockstep.Frames, Agreed: 8, Hash: r.Lockstep.Hash, Desyncs: []bots.Desync{}}
		honest := cheat == bots.NoCheat
		if !honest {
			want.Agreed = 7
			want.Desyncs = []bots.Desync{{Name: "bot 1", Frame: 20}}
		}
		if !reflect.DeepEqual(*r.Lockstep, want) || want.Frames < 595 || r.Resumed != 1 || r.Clean != honest {
			t.Errorf("%v: %+v of %+v", cheat, r.Lockstep, r)
		}

		_ = n.Server().Close()
		var frames, silent, desyncs int
		for f, err := range openRecording(config.Record).LockstepFrames() {
			if err != nil || f.Number != frames {
				t.Fatalf("after %d frames: %+v, %v", frames, f, err)
			}
			for _, in := range f.Inputs {
				if in.Name == "bot 8" && len(in.Data) == 0 {
					silent++
				}
			}
			frames++
			desyncs += len(f.Desyncs)
		}
		if frames < want.Frames || silent < 300 || silent > 450 || desyncs != len(want.Desyncs) {
			t.Errorf("the recording has %d frames, %d of them without bot 8, and %d desyncs", frames, silent, desyncs)
		}
	}
}

func TestEachOptionOfTheClientExplainsItsVerdicts(t *testing.T) {
	t.Parallel()
	cases := []struct {
		options bots.Options
		clamp   hitreg.Clamp
	}{
		{bots.Options{Sampling: client.SampleFixed}, hitreg.NotClamped},
		{bots.Options{Sampling: client.SampleMessage}, hitreg.NotClamped},
		{bots.Options{Confirmation: client.ConfirmAdaptive}, hitreg.NotClamped},
		{bots.Options{Signals: true}, hitreg.NotClamped},
		{bots.Options{Confirmation: client.ConfirmWait}, hitreg.ClampOrigin},
		{bots.Options{Drawing: client.ForecastSnap}, hitreg.ClampForecast},
		{bots.Options{Drawing: client.ForecastCubic}, hitreg.ClampForecast},
	}
	for _, c := range cases {
		o := c.options
		o.Duration = 15 * time.Second
		o.Links = []simnet.Link{must(simnet.Open("wifi"))}
		r, _, _ := simulateAndVerify(t, server.Config{}, o)
		s := r.Shots
		playedWell := s.Unexplained == 0 && s.Fired == s.Judged && s.Hits >= 20 && r.Corrections == 0
		clampsRight := s.Clamped == s.Clamps[c.clamp] && (s.Clamped > 0) == (c.clamp != hitreg.NotClamped)
		signalsRight := (r.Signals.Received > 0) == o.Signals
		if !playedWell || !clampsRight || !signalsRight {
			t.Errorf("%v %v %v: %+v", o.Drawing, o.Sampling, o.Confirmation, r)
		}
	}
}
