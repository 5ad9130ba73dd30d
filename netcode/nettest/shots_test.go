package nettest

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// harmless returns a field whose rifle shoots straight and does no damage.
func harmless() server.Config {
	c := field()
	c.Rules.Weapons = world.DefaultWeapons()
	c.Rules.Weapons[0].Spread, c.Rules.Weapons[0].Damage = 0, 0
	return c
}

func TestCentredShotsHitWhateverTheInterpolationDelay(t *testing.T) {
	for _, delay := range []time.Duration{31250 * time.Microsecond, 100 * ms} {
		c := harmless()
		c.TickRate, c.SnapshotRate = 64, 32
		var delays []hitreg.Delays
		c.OnShot = func(s *server.Shot) { delays = append(delays, s.Verdict.Delays) }
		n := must(New(c))
		target := enter(t, n, client.Options{})
		target.OnFrame = func(now time.Time) { strafe(target, now) }
		shooter := enter(t, n, client.Options{Interpolation: delay, Link: simnet.Link{RTT: 80 * ms}})
		n.Run(8 * time.Second)
		shooter.OnFrame = func(time.Time) { aimAtHead(shooter); _, _ = shooter.Fire() }
		n.Run(10 * time.Second)

		verdicts := eventsOf[client.Verdict](shooter)
		for i, v := range verdicts {
			if d := delays[i]; v.Impacts[0].Hitbox != "head" || v.Clamp != hitreg.NotClamped ||
				(d.Interpolation-delay).Abs() > 2*ms || (d.Ping-80*ms).Abs() > ms {
				t.Fatalf("%v behind: got %+v with %+v", delay, v, d)
			}
		}
		if len(verdicts) < 60 {
			t.Errorf("only %d shots", len(verdicts))
		}
	}
}

func TestAHeldTriggerFiresAtTheGunsRateAtAnyFrameRate(t *testing.T) {
	for _, frameRate := range []time.Duration{24, 30, 60, 144} {
		c := harmless()
		c.Rules.Weapons[0].Cooldown = 100 * ms
		c.Rules.Weapons[0].Magazine = 1000
		judged := 0
		c.OnShot = func(s *server.Shot) {
			if s.Verdict.Denial == hitreg.NotDenied {
				judged++
			}
		}
		n := must(New(c))
		p := enter(t, n, client.Options{Link: simnet.Link{RTT: 40 * ms}})
		p.FrameTime = time.Second / frameRate
		p.Punctual = false
		n.Run(5 * time.Second)
		var first time.Time
		p.OnFrame = func(now time.Time) {
			if first.IsZero() {
				first = now
			}
			if now.Sub(first) < 29950*ms { // the 300th shot is due at 29.9 s
				_, _ = p.Fire()
			}
		}
		n.Run(31 * time.Second)
		if judged < 294 || judged > 300 || p.Stats().Corrections != 0 {
			t.Errorf("at %d fps, %d shots were judged after %d corrections, want 300", frameRate, judged, p.Stats().Corrections)
		}
	}
}

// The server rebuilds the shooter's ray and picture to the bit, on a link that
// loses, repeats and reorders, while both players move in every way.
func TestTheServerJudgesTheVeryPictureDrawn(t *testing.T) {
	describe := func(origin world.Vec3, dirs []world.Vec3, e snapshot.Entity) string {
		return fmt.Sprintf("%x", []any{origin, dirs, e.Pos, e.Yaw, e.Pitch, e.Crouch})
	}
	c := server.Config{Rules: world.Rules{Weapons: world.DefaultWeapons()}}
	c.Rules.Weapons[0].Damage = 0
	var drawn, judged []string
	extrapolated := 0
	c.OnShot = func(s *server.Shot) {
		picture, _ := s.History.Picture(s.Verdict.Granted)
		judged = append(judged, describe(s.Verdict.Origin, s.Shot.Dirs, picture.Entities(nil)[0]))
		if s.Verdict.Granted.Frac > 1 {
			extrapolated++
		}
	}
	n := must(New(c))
	link := simnet.Link{RTT: 90 * ms, Jitter: 40 * ms, Loss: 0.1, Duplicate: 0.1, Reorder: 0.05}
	target, shooter := enter(t, n, client.Options{Link: link}), enter(t, n, client.Options{Link: link, Interpolation: 60 * ms})
	caper := func(p *Player, now time.Time) {
		seconds := now.Sub(epoch).Seconds()
		keys := world.Keys(int(seconds*3)*2654435761>>7) & (world.Reload - 1)
		p.Release(^keys)
		p.Press(keys)
		p.Look(3*math.Sin(seconds), math.Cos(3*seconds))
	}
	target.OnFrame = func(now time.Time) { caper(target, now) }
	shooter.OnFrame = func(now time.Time) {
		caper(shooter, now.Add(time.Hour))
		if shot, err := shooter.Fire(); err == nil {
			drawn = append(drawn, describe(shot.Origin, shot.Dirs, shooter.Picture()[0]))
		}
	}
	n.Run(time.Minute)
	shooter.OnFrame = nil
	n.Run(time.Second)
	if !slices.Equal(drawn, judged) || len(drawn) < 350 || extrapolated < 5 || shooter.Stats().Corrections != 0 {
		t.Errorf("%d shots were drawn and %d judged, %d of them extrapolated; equal: %v; %+v",
			len(drawn), len(judged), extrapolated, slices.Equal(drawn, judged), shooter.Stats())
	}
}

// shootout has two players kill each other for a while, and returns their verdicts.
func shootout(t *testing.T, firstCount uint32) (verdicts []string) {
	c := field()
	c.Rules.Weapons, c.TickRate, c.AimRate, c.SnapshotRate = world.DefaultWeapons(), 64, 32, 32
	c.Rules.Weapons[0].Spread = 0 // since spread follows the shot's number
	n := must(newNet(c, firstCount))
	for _, rtt := range []time.Duration{30 * ms, 140 * ms} {
		p := must(n.Join(client.Options{Link: simnet.Link{RTT: rtt}}))
		p.OnFrame = func(now time.Time) {
			// Loss goes by the time, since a zero takes no room and so shifts packets.
			_ = p.SetLink(simnet.Link{RTT: rtt, Loss: float64(now.UnixMilli() % 490 / 440)})
			strafe(p, now)
			if aimAtHead(p) && now.UnixMilli()%700 < 300 {
				_, _ = p.Fire()
			}
			for _, v := range eventsOf[client.Verdict](p) {
				v.Shot, v.Arrived = v.Shot-firstCount, time.Time{}
				verdicts = append(verdicts, fmt.Sprint(v))
			}
		}
	}
	n.Run(150 * time.Second)
	ticks := metric(t, n, "ticks_total")
	if len(verdicts) < 200 || metric(t, n, `shots_total{result="hit"}`) < 100 {
		t.Fatalf("only %d verdicts in %v ticks", len(verdicts), ticks)
	}
	return verdicts
}

// Ticks, input ticks, shots, lives, packets and segments all pass their limits.
func TestCountersWrapAround(t *testing.T) {
	fromZero := shootout(t, 0)
	for _, first := range []uint32{math.MaxUint32 - 1, math.MaxUint32 - 127, math.MaxInt32 - 127} {
		if got := shootout(t, first); !slices.Equal(got, fromZero) {
			t.Errorf("from %d there were %d verdicts, which differ from the %d from zero", first, len(got), len(fromZero))
		}
	}
}

func TestAStallIsCorrectedAndEased(t *testing.T) {
	n := must(New(harmless()))
	link := simnet.Link{RTT: 40 * ms}
	p := enter(t, n, client.Options{Link: link})
	p.Press(world.Right)
	n.Run(5 * time.Second)

	last, _ := p.Camera()
	p.OnFrame = func(time.Time) {
		eye, _ := p.Camera()
		if step := eye.Sub(last).Len(); step > 0.12 {
			t.Errorf("the camera jumped by %.2f m", step)
		}
		last = eye
	}
	_ = p.SetLink(simnet.Link{Loss: 1})
	n.Run(310 * ms)
	_ = p.SetLink(link)
	n.Run(time.Second)
	if _, err := p.Fire(); err != nil {
		t.Fatal(err)
	}
	n.Run(time.Second)
	if v := eventsOf[client.Verdict](p); p.Stats().Corrections == 0 || len(v) != 1 || v[0].Clamp != hitreg.NotClamped {
		t.Errorf("after %d corrections the verdicts are %+v", p.Stats().Corrections, v)
	}
}

func TestTheClockRecoversFromAChangeOfRoute(t *testing.T) {
	n := must(New(harmless()))
	p := enter(t, n, client.Options{})
	for _, rtt := range []time.Duration{360 * ms, 10 * ms} {
		_ = p.SetLink(simnet.Link{RTT: rtt})
		n.Run(6 * time.Second)
		_, _ = p.Fire()
		starved := grows(t, n, func() { n.Run(time.Second) }, "input_starved_ticks_total")
		v := eventsOf[client.Verdict](p)
		if len(v) != 1 || v[0].Clamp != hitreg.NotClamped || (v[0].Rewind-rtt-100*ms).Abs() > 35*ms || starved[0] != 0 {
			t.Errorf("at %v: %v ticks starved, and the verdicts are %+v", rtt, starved, v)
		}
	}
}
