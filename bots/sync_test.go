package bots_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/bots"
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

var rooms = filepath.Join("..", "world", "mapfile", "testdata", "rooms.obj")

func on(profile string, count int, d time.Duration) bots.Options {
	return bots.Options{Count: count, Duration: d, Links: []simnet.Link{must(simnet.Open(profile))}}
}

// recorded plays a swarm, and returns its report, the server's metrics and its recording.
func recorded(t *testing.T, c server.Config, o bots.Options) (*bots.Report, string, *replay.Recording) {
	t.Helper()
	c.Record = t.TempDir()
	n := must(nettest.New(c))
	r := must(bots.Simulate(n, o))
	var metrics strings.Builder
	_, _ = n.Server().WriteMetrics(&metrics), n.Server().Close()
	recording := must(replay.Open(must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0]))
	if _, err := recording.Verify(); err != nil && !recording.Lockstep {
		t.Error(err)
	}
	return r, metrics.String(), recording
}

func metric(metrics, name string) float64 {
	_, rest, _ := strings.Cut(metrics, "\nhindsight_"+name+" ")
	value, _, _ := strings.Cut(rest, "\n")
	return must(strconv.ParseFloat(value, 64))
}

func TestBandwidth(t *testing.T) {
	t.Parallel()
	for count, most := range map[int]float64{16: 56, 64: 128} {
		r := must(bots.Simulate(must(nettest.New(server.Config{})), on("wifi", count, 10*time.Second)))
		if t.Logf("%d bots: %v kbit/s", count, r.DownKbit); r.DownKbit > most || !r.Clean {
			t.Errorf("%d bots get %v kbit/s: %v", count, r.DownKbit, r.Faults())
		}
	}
}

func TestDeadReckoningSendsFewerPositionsAndStaysExact(t *testing.T) {
	t.Parallel()
	var every float64
	for _, order := range []server.DeadReckoning{server.ReckonOff, server.ReckonFirst, server.ReckonSecond} {
		r, metrics, _ := recorded(t, server.Config{DeadReckoning: order}, on("wifi", 16, 20*time.Second))
		updates := metric(metrics, "position_updates_total")
		if t.Logf("%v: %v updates, %v kbit/s", order, updates, r.DownKbit); order == server.ReckonOff {
			every = updates
		} else if updates > 0.4*every || updates == 0 || !r.Clean {
			t.Errorf("%v sent %v of %v updates: %v", order, updates, every, r.Faults())
		}
	}
}

// Each frame is checked against the whole picture, which the server's history has.
func TestNobodyWhoCanBeSeenIsWithheld(t *testing.T) {
	t.Parallel()
	var history *snapshot.Ring
	var all []snapshot.Entity
	var frames, others, withheld int
	c := server.Config{MapFile: rooms, RelevanceSight: true, OnShot: func(s *server.Shot) { history = s.History }}
	o := bots.Options{Count: 16, Duration: 150 * time.Second, Links: []simnet.Link{{RTT: 150 * time.Millisecond, Jitter: 20 * time.Millisecond, Loss: 0.01}}}
	o.OnFrame = func(c *client.Client, _ time.Time) {
		if history == nil || !c.Playing() {
			return
		}
		picture, _ := history.Picture(c.View())
		eye, _ := c.Camera()
		all, frames = picture.Entities(all), frames+1
		drawn := snapshot.Frame{Entities: c.Picture()}
		for _, e := range all {
			if others++; e.ID == c.ID() || drawn.Entity(e.ID) != nil {
				continue
			}
			if withheld++; visible(c.Game().Map(), eye, &e) {
				t.Fatalf("player %d at %v is withheld from player %d at %v", e.ID, e.Pos, c.ID(), eye)
			}
		}
	}
	r, _, _ := recorded(t, c, o)
	if t.Logf("%d frames; %d of %d players withheld", frames, withheld, others); frames < 100_000 || withheld < others/5 || !r.Clean {
		t.Errorf("%d frames withheld %d of %d: %v", frames, withheld, others, r.Faults())
	}
}

// visible looks at the corners of the box around a player's body, and at its middle.
func visible(m *world.Map, eye world.Vec3, e *snapshot.Entity) bool {
	top := 1.75 - 0.65*e.Crouch
	for _, p := range []world.Vec3{{Y: top / 2}, {X: .3, Z: .3, Y: .1}, {X: -.3, Z: -.3, Y: .1}, {X: .3, Z: -.3, Y: top}, {X: -.3, Z: .3, Y: top}, {X: .3, Z: .3, Y: top}, {X: -.3, Z: -.3, Y: top}} {
		if m.Unobstructed(eye, e.Pos.Add(p)) {
			return true
		}
	}
	return false
}

func TestShotsPassThroughPlayersWhoAreTooFarToBeSent(t *testing.T) {
	t.Parallel()
	o := on("3g", 16, 30*time.Second)
	unseen := 0
	c := server.Config{RelevanceDistance: 10, DeadReckoning: server.ReckonSecond, AdaptiveRate: true, OnShot: func(s *server.Shot) { unseen += len(s.Shot.Unseen) }}
	if r, _, _ := recorded(t, c, o); r.Shots.Unexplained > 0 || r.Shots.Agreed < 300 || unseen < 5*r.Shots.Agreed {
		t.Errorf("%+v, with %d players unseen", r.Shots, unseen)
	}
}

func TestClientMovedBots(t *testing.T) {
	t.Parallel()
	for cheat, reason := range map[bots.Cheat]string{bots.NoCheat: "", bots.CheatSpeed: "speed", bots.CheatWalls: "wall"} {
		o := on("3g", 12, 40*time.Second)
		o.Sync, o.Cheat = client.SyncClientMoved, cheat
		c := server.Config{Sync: server.SyncClientMoved}
		if cheat == bots.CheatWalls {
			c.Rules.Health = world.MaxHealth // so that it lives to reach one
		}
		r, metrics, recording := recorded(t, c, o)
		var flagged []string
		for _, p := range must(recording.Statistics()) {
			if pulled := slices.Contains(p.Outliers, "pulled_back"); pulled || p.PulledBack > 0 {
				flagged = append(flagged, fmt.Sprint(p.Name, " ", pulled))
			}
		}
		t.Logf("%v: %d pulled back; %+v", cheat, r.PulledBack, r.Shots)
		if cheat == bots.NoCheat && (!r.Clean || flagged != nil || r.Shots.Hits < 100 || r.Corrections > 0) {
			t.Errorf("honest bots: %v, %v, %+v", r.Faults(), flagged, r)
		}
		if cheat != bots.NoCheat && (fmt.Sprint(flagged) != "[bot 1 true]" || r.PulledBack == 0 || r.Shots.Unexplained > 0 ||
			metric(metrics, `input_checks_total{reason="`+reason+`"}`) == 0) {
			t.Errorf("%v: %v are flagged, and %d pulled back", cheat, flagged, r.PulledBack)
		}
	}
}

func TestLockstepBotsEndOnOneHash(t *testing.T) {
	t.Parallel()
	for _, cheat := range []bots.Cheat{bots.NoCheat, bots.CheatDiverge} {
		c := server.Config{Sync: server.SyncLockstep, Record: t.TempDir()}
		n := must(nettest.New(c))
		start := n.Now()
		o := bots.Options{Duration: time.Minute, Sync: client.SyncLockstep, Cheat: cheat, Links: []simnet.Link{{RTT: 100 * time.Millisecond, Loss: 0.1}}}
		o.OnFrame = func(_ *client.Client, now time.Time) {
			away := n.Players()[7]
			if away.Cut = 0; now.Sub(start) > 10*time.Second && now.Sub(start) < 40*time.Second {
				away.Cut = nettest.CutAll
			}
		}
		r := must(bots.Simulate(n, o))
		want := bots.LockstepReport{Frames: r.Lockstep.Frames, Agreed: 8, Hash: r.Lockstep.Hash, Desyncs: []bots.Desync{}}
		if cheat != bots.NoCheat {
			want.Agreed, want.Desyncs = 7, []bots.Desync{{Name: "bot 1", Frame: 20}}
		}
		if !reflect.DeepEqual(*r.Lockstep, want) || want.Frames < 595 || r.Resumed != 1 || r.Clean != (cheat == bots.NoCheat) {
			t.Errorf("%v: %+v of %+v", cheat, r.Lockstep, r)
		}

		_ = n.Server().Close()
		frames, silent, desyncs := 0, 0, 0
		for f, err := range must(replay.Open(must(filepath.Glob(filepath.Join(c.Record, "*.hsr")))[0])).LockstepFrames() {
			if err != nil || f.Number != frames {
				t.Fatalf("after %d frames: %+v, %v", frames, f, err)
			}
			for _, in := range f.Inputs {
				if in.Name == "bot 8" && len(in.Data) == 0 {
					silent++
				}
			}
			frames, desyncs = frames+1, desyncs+len(f.Desyncs)
		}
		if frames < want.Frames || silent < 300 || silent > 450 || desyncs != len(want.Desyncs) {
			t.Errorf("the recording has %d frames, %d of them without bot 8, and %d desyncs", frames, silent, desyncs)
		}
	}
}

func TestEachOptionOfTheClientExplainsItsVerdicts(t *testing.T) {
	t.Parallel()
	for clamp, options := range map[hitreg.Clamp][]bots.Options{
		hitreg.NotClamped:    {{Sampling: client.SampleFixed}, {Sampling: client.SampleMessage}, {Confirmation: client.ConfirmAdaptive}, {Signals: true}},
		hitreg.ClampOrigin:   {{Confirmation: client.ConfirmWait}},
		hitreg.ClampForecast: {{Drawing: client.ForecastSnap}, {Drawing: client.ForecastCubic}},
	} {
		for _, o := range options {
			o.Duration, o.Links = 15*time.Second, on("wifi", 0, 0).Links
			r, _, _ := recorded(t, server.Config{}, o)
			if s := r.Shots; s.Unexplained > 0 || s.Fired != s.Judged || s.Hits < 20 || s.Clamped != s.Clamps[clamp] ||
				(s.Clamped > 0) != (clamp != hitreg.NotClamped) || (r.Signals.Received > 0) != o.Signals || r.Corrections > 0 {
				t.Errorf("%v %v %v: %+v", o.Drawing, o.Sampling, o.Confirmation, r)
			}
		}
	}
}
