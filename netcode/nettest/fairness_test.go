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
	"github.com/hindsight/hindsight/world"
)

func at(rtt time.Duration) client.Options { return client.Options{Link: simnet.Link{RTT: rtt}} }

func set(t *testing.T, n *Net, pairs ...string) {
	t.Helper()
	changes := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		changes[pairs[i]] = pairs[i+1]
	}
	if err := n.Server().Set("test", changes); err != nil {
		t.Fatal(err)
	}
}

// shootHead fires at the first head in the picture, at this very instant.
func shootHead(n *Net, p *Player) {
	if p.Update(n.Now()) == nil && aimAtHead(p) {
		_, _ = p.Fire()
	}
}

// A (20 ms) fires at 1,000 ms and B (96 ms) at 965 ms, both fatally.
func TestADuel(t *testing.T) {
	for _, c := range []struct {
		mode   hitreg.Mode
		trade  server.Trade
		living string
	}{
		{hitreg.ModeFixedT, server.TradeFirst, "false true"},
		{hitreg.ModeFixedT, server.TradeBoth, "false false"},
		{hitreg.ModeRewind, server.TradeBoth, "false false"},
	} {
		config := harmless()
		config.Mode, config.Trade, config.Rules.Weapons[0].Damage, config.TickRate, config.AimRate = c.mode, c.trade, 100, 64, 32
		n := must(New(config))
		a, b := enter(t, n, at(20*ms)), enter(t, n, at(96*ms))
		a.Press(world.Right) // a ghost's ray must be exact too
		b.Press(world.Right)
		n.Run(20 * time.Second)
		shootHead(n, b)
		n.Run(35 * ms)
		shootHead(n, a)
		n.Run(time.Second)
		verdicts := append(eventsOf[client.Verdict](a), eventsOf[client.Verdict](b)...)
		if got := fmt.Sprint(a.Self().Health > 0, b.Self().Health > 0); got != c.living || verdicts[0].Clamp+verdicts[1].Clamp != 0 {
			t.Errorf("in mode %v with trade %v, the living are %s, after %+v", c.mode, c.trade, got, verdicts)
		}
	}
}

// feedback fires for some seconds, and returns the mean time from trigger to
// verdict with the verdicts.
func feedback(n *Net, p *Player) (mean time.Duration, verdicts []client.Verdict) {
	fired := map[uint32]time.Time{}
	eventsOf[client.Verdict](p)
	p.OnFrame = func(now time.Time) {
		if shot, err := p.Fire(); err == nil {
			fired[shot.Number] = now
		}
	}
	n.Run(5 * time.Second)
	p.OnFrame = nil
	n.Run(2 * time.Second)
	verdicts = eventsOf[client.Verdict](p)
	for _, v := range verdicts {
		mean += v.Arrived.Sub(fired[v.Shot]) / time.Duration(len(verdicts))
	}
	return mean, verdicts
}

func clamps(verdicts []client.Verdict) map[hitreg.Clamp]int {
	counts := map[hitreg.Clamp]int{}
	for _, v := range verdicts {
		counts[v.Clamp]++
	}
	return counts
}

const tick = time.Second / 60

// Links of 2 ms and 35 ms, with T = 35 ms.
func TestTheEqualiserIsRightAsSeenFromOutside(t *testing.T) {
	c := harmless()
	c.Mode, c.T = hitreg.ModeFixedT, 35*ms
	c.Rules.Weapons[0].Cooldown = 107 * ms // so that shots fall all over the tick
	n := must(New(c))
	links := []time.Duration{2 * ms, 35 * ms}
	players := []*Player{enter(t, n, at(links[0])), enter(t, n, at(links[1]))}
	n.Run(time.Minute)
	for i, p := range players {
		mean, verdicts := feedback(n, p)
		s, told := p.Stats(), n.Server().Players()[i]
		// A shot also waits for the rest of its input tick: half of one, on average.
		if (mean-35*ms-2*tick-tick/2).Abs() > 2*ms || (told.Ping+told.Hold+told.Queue+tick/2-mean).Abs() > 2*ms ||
			(s.Ping-links[i]).Abs() > ms/10 || (s.Hold-35*ms+links[i]).Abs() > ms/2 {
			t.Errorf("at %v, verdicts took %v; the client has %+v and the server %+v", links[i], mean, s, told)
		}
		for _, v := range verdicts {
			if least := 35*ms + 6*tick; v.Clamp != hitreg.NotClamped || v.Rewind < least-6*ms || v.Rewind > least+tick {
				t.Errorf("at %v: %+v", links[i], v)
			}
		}
	}
}

func TestAGameThatOnlyUpdatesOnItsFramesIsNotClamped(t *testing.T) {
	c := harmless()
	c.Mode = hitreg.ModeFixedT
	n := must(New(c))
	p := must(n.Join(client.Options{Link: simnet.Link{}}))
	p.FrameTime, p.Punctual = 16*ms, false
	n.Run(time.Minute)
	if _, verdicts := feedback(n, p); clamps(verdicts)[hitreg.NotClamped] != len(verdicts) || len(verdicts) < 30 {
		t.Errorf("got %v", clamps(verdicts))
	}
}

func TestTFollowsThePingsAndPlayersOverIt(t *testing.T) {
	c := harmless()
	c.Mode = hitreg.ModeFixedT
	n := must(New(c))
	players := []*Player{enter(t, n, at(20*ms)), enter(t, n, at(60*ms)), enter(t, n, at(180*ms))}
	for _, c := range []struct {
		settings []string
		holds    string
		farClamp hitreg.Clamp
	}{
		{[]string{"t", "100ms"}, "[80 40 0]", hitreg.ClampOverT},
		{[]string{"over_t", "rewind"}, "[80 40 0]", hitreg.NotClamped},
		{[]string{"t", "max", "over_t", "lead"}, "[160 120 0]", hitreg.NotClamped},
		{[]string{"window", "257ms"}, "[120 80 0]", hitreg.ClampWindow},
		{[]string{"t", "min", "window", "500ms"}, "[0 0 0]", hitreg.ClampOverT},
	} {
		set(t, n, c.settings...)
		n.Run(time.Minute)
		var holds []float64
		for _, p := range players {
			holds = append(holds, 10*math.Round(p.Stats().Hold.Seconds()*100))
		}
		_, far := feedback(n, players[2])
		if got := clamps(far); fmt.Sprint(holds) != c.holds || got[c.farClamp] != len(far) || len(far) < 30 {
			t.Errorf("with %v the holds are %v, and the far player's clamps %v", c.settings, holds, got)
		}
	}
}

func TestAPlayerOverTAimsFurtherAheadOnARoughLink(t *testing.T) {
	const ping = 130 * ms
	var last time.Duration
	for _, link := range []simnet.Link{{RTT: ping}, {RTT: ping, Loss: 0.05}, {RTT: ping, Jitter: 70 * ms, Loss: 0.05}} {
		var leads []time.Duration
		c := armed()
		c.Mode = hitreg.ModeFixedT
		c.OnShot = func(s *server.Shot) { leads = append(leads, s.Verdict.Asked-s.Verdict.Rewind) }
		n := must(New(c))
		watchShots(n, enter(t, n, client.Options{Link: link}))
		n.Run(90 * time.Second) // for the limit on rewinding to tighten
		leads = nil
		n.Run(time.Minute)
		slices.Sort(leads)
		lead := leads[len(leads)/2]
		t.Logf("on %+v, the median shot is judged %v after its view", link, lead)
		if lead <= last || lead > 40*ms {
			t.Errorf("want more than %v, and at most 40 ms", last)
		}
		last = lead
	}
}

func TestModeAndTChangeWithoutAStutter(t *testing.T) {
	c := harmless()
	c.Rules.Weapons[0].Magazine = 10_000
	n := must(New(c))
	link := simnet.Link{RTT: 30 * ms, Jitter: 10 * ms}
	runner, watcher := enter(t, n, client.Options{Link: link}), enter(t, n, client.Options{Link: link})
	runner.Press(world.Right)
	n.Run(10 * time.Second)

	fired, own, seen := 0, 0.0, 0.0
	steady := func(what string, last *float64, x float64) {
		if speed := (x - *last) / 0.007; *last != 0 && math.Abs(speed-6) > 0.3 {
			t.Fatalf("at %v, %s moves at %.2f m/s", n.now, what, speed)
		}
		*last = x
	}
	runner.OnFrame = func(time.Time) {
		eye, _ := runner.Camera()
		steady("the camera", &own, eye.X)
		if _, err := runner.Fire(); err == nil {
			fired++
		}
	}
	watcher.OnFrame = func(time.Time) { steady("the other player", &seen, watcher.Picture()[0].Pos.X) }
	starved := grows(t, n, func() {
		for _, change := range [][]string{{"mode", "fixed-t"}, {"t", "350ms"}, {"t", "40ms"}, {"t", "200ms"}, {"mode", "rewind"}, {"mode", "fixed-t"}} {
			set(t, n, change...)
			n.Run(20 * time.Second)
		}
	}, "input_starved_ticks_total")
	runner.OnFrame = nil
	n.Run(time.Second)
	if got := clamps(eventsOf[client.Verdict](runner)); got[hitreg.NotClamped] != fired || starved[0] > 20 || len(n.Server().Players()[0].Checks) != 0 {
		t.Errorf("of %d shots, the clamps were %v; %v ticks starved; %+v", fired, got, starved, n.Server().Players()[0])
	}
}

// A 300 ms shooter fires at a head in the trench. By the time that the shot is
// judged, its owner has been crouched for 250 ms.
func TestTheTrench(t *testing.T) {
	for _, c := range []struct {
		settings []string
		want     string
	}{
		{nil, "hit none none"},
		{[]string{"cover_grace", "0s"}, "denied cover none"},
		{[]string{"cover_grace", "200ms"}, "denied cover none"},
		{[]string{"cover_grace", "400ms"}, "hit none none"},
		{[]string{"cover_grace", "0s", "weapon", "fast"}, "denied cover none"},
		{[]string{"window", "200ms"}, "blocked none window"},
		{[]string{"mode", "fixed-t", "t", "100ms"}, "blocked none over_t"},
	} {
		config := harmless()
		config.Map = must(world.Arena().WithSpawns([]world.Spawn{{Pos: world.Vec3{Z: 8}}}))
		if slices.Contains(c.settings, "weapon") { // a projectile
			config.Rules.Weapons[0].Speed, c.settings = 900, c.settings[:2]
		}
		var crouchedFor time.Duration
		config.OnShot = func(s *server.Shot) {
			for tick := s.Shot.Tick - 1; s.History.Frame(tick).Entity(1).Crouch == 1; tick-- {
				crouchedFor = world.DefaultTickRate.Duration(s.Shot.Tick - tick)
			}
		}
		n := must(New(config))
		set(t, n, c.settings...)
		victim, shooter := enter(t, n, at(100*ms)), enter(t, n, at(300*ms))
		victim.Press(world.Forward | world.Crouch) // slowly, so as to drop in
		n.Run(5 * time.Second)
		victim.Release(world.Forward | world.Crouch)
		n.Run(time.Minute)
		if victim.Self().Pos.Y > -1.3 {
			t.Fatalf("the victim is at %v", victim.Self().Pos)
		}

		// Crouching takes eight ticks, and both ways to the server are known.
		way := func(p *Player) time.Duration { return p.Stats().Ping/2 + p.Stats().Queue }
		victim.Press(world.Crouch)
		n.Run(way(victim) + 7*tick + 250*ms - way(shooter))
		shootHead(n, shooter)
		n.Run(time.Second)
		v := eventsOf[client.Verdict](shooter)[0]
		if got := fmt.Sprint(v.Result, v.Denial, v.Clamp); got != c.want || (crouchedFor-250*ms).Abs() > tick+ms {
			t.Errorf("with %v, after %v crouched: got %s, want %s", c.settings, crouchedFor, got, c.want)
		}
	}
}
