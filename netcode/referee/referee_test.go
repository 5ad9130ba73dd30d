package referee_test

import (
	"io"
	"math"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const ms = time.Millisecond

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func vec(x, y, z float64) world.Vec3 { return world.Vec3{X: x, Y: y, Z: z} }

// A duel has a shooter with the ID 2 at the origin, and a target with the ID 0 who crosses their view at 6 m/s.
type duel struct {
	*referee.Referee
	tick world.Tick
	eye  world.Vec3
}

func newDuel(t testing.TB, c referee.Config) *duel {
	d := &duel{Referee: must(referee.New(c)), eye: vec(0, 1.7, 0)}
	t.Cleanup(func() { must(0, d.Close()) })
	d.run(40)
	return d
}

func headAt(tick float64) world.Vec3 { return vec(tick/10, 1.7, -10) }

func (d *duel) run(ticks int) {
	for range ticks {
		d.tick++
		head := []world.Hitbox{{Name: "head", Radius: 0.04}}
		must(d.Record(d.tick, []referee.Entity{
			{Entity: snapshot.Entity{ID: 0, Pos: headAt(float64(d.tick)), Hitboxes: head}, Name: "<target>"},
			{Entity: snapshot.Entity{ID: 2}, Eye: &d.eye},
		}))
	}
}

// claim returns that of a client whose count of ticks started long ago, and who draws some ticks behind.
func (d *duel) claim(behind world.Tick) *referee.Claim {
	from := d.tick - behind
	return &referee.Claim{ClientTick: 1e15 + float64(d.tick), View: snapshot.View{From: from, To: from + 1, Frac: 0.5}}
}

// shot is aimed at where a claim has the target.
func (d *duel) shot(c *referee.Claim) *referee.Shot {
	return &referee.Shot{Shooter: 2, Origin: d.eye, Dirs: []world.Vec3{headAt(-c.View.Age(0)).Sub(d.eye)}, Claim: c}
}

func (d *duel) want(t *testing.T, s *referee.Shot, result hitreg.Result, clamp hitreg.Clamp) {
	t.Helper()
	if v := must(d.Judge(s))[0]; v.Result != result || v.Clamp != clamp {
		t.Errorf("at tick %d got %v, with the clamp %v; want %v and %v", d.tick, v.Result, v.Clamp, result, clamp)
	}
}

func (d *duel) metrics() string {
	var text strings.Builder
	must(0, d.WriteMetrics(&text))
	return text.String()
}

func TestAViewIsHeldToTheShootersEarlierOnes(t *testing.T) {
	for _, c := range []struct {
		name   string
		ticks  int
		behind world.Tick
		clamp  hitreg.Clamp
	}{
		{"as before", 30, 6, hitreg.NotClamped},
		{"a tick older", 30, 7, hitreg.NotClamped},
		{"older than the last", 3, 15, hitreg.ClampBackward},
		{"older than it should be", 30, 15, hitreg.ClampDrift},
		{"newer than it should be", 30, 2, hitreg.ClampDrift},
		{"older than the window", 60, 45, hitreg.ClampDrift},
		{"older, after ten seconds of drift", 600, 15, hitreg.NotClamped},
		{"of a frame that has not come", 30, -5, hitreg.ClampUnsent},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDuel(t, referee.Config{})
			d.want(t, d.shot(d.claim(6)), hitreg.Hit, hitreg.NotClamped)
			d.run(c.ticks)
			result := map[bool]hitreg.Result{true: hitreg.Hit}[c.clamp == hitreg.NotClamped]
			d.want(t, d.shot(d.claim(c.behind)), result, c.clamp)

			trusted := d.shot(d.claim(20))
			trusted.Trusted = true
			d.want(t, trusted, hitreg.Hit, hitreg.NotClamped)
		})
	}
}

func TestAViewMayNotPassOverFrames(t *testing.T) {
	for _, c := range []struct {
		view  snapshot.View
		ack   world.Tick
		clamp hitreg.Clamp
	}{
		{snapshot.View{From: 11, To: 40, Frac: 0.5}, 0, hitreg.ClampSkipped},
		{snapshot.View{From: 30, To: 36, Frac: 0.5}, 36, hitreg.NotClamped},
		{snapshot.View{From: 30, To: 36, Frac: 0.5}, 34, hitreg.ClampSkipped},
		{snapshot.View{From: 30, To: 32, Frac: 2}, 32, hitreg.NotClamped},
		{snapshot.View{From: 30, To: 32, Frac: 2}, 36, hitreg.ClampSkipped},
		{snapshot.View{From: 19, To: 20, Frac: 18}, 0, hitreg.ClampSkipped},
	} {
		d := newDuel(t, referee.Config{})
		d.want(t, d.shot(&referee.Claim{View: c.view, Ack: c.ack}), hitreg.Hit, c.clamp)
	}

	// A server that records seldom leaves its clients no nearer frames.
	d := newDuel(t, referee.Config{})
	d.tick += 19
	d.run(1)
	d.want(t, d.shot(&referee.Claim{View: snapshot.View{From: 40, To: 60, Frac: 0.5}}), hitreg.Hit, hitreg.NotClamped)
}

func TestAnHonestClientIsFollowedThroughJumpsOfItsClocks(t *testing.T) {
	for name, jump := range map[string]func(*referee.Claim){
		"a pause":   func(c *referee.Claim) { c.ClientTick -= 170 },
		"a hitch":   func(c *referee.Claim) { c.ClientTick -= 18 },
		"a restart": func(c *referee.Claim) { c.ClientTick -= 1e15 },
		"a leap":    func(c *referee.Claim) { c.ClientTick += 1000 },
		"an announced recovery": func(c *referee.Claim) {
			c.ClientTick += 12
			c.Recoveries = 1
		},
	} {
		t.Run(name, func(t *testing.T) {
			d := newDuel(t, referee.Config{})
			must(d.Observe(2, *d.claim(6)))
			d.run(180)
			for i := range 100 {
				c := d.claim(6)
				jump(c)
				if i < 12 && c.Recoveries == 0 {
					must(d.Observe(2, *c))
				} else {
					d.want(t, d.shot(c), hitreg.Hit, hitreg.NotClamped)
				}
				d.run(1)
			}
			d.run(20)
			c := d.claim(15)
			jump(c)
			d.want(t, d.shot(c), hitreg.Miss, hitreg.ClampDrift)
			if !strings.Contains(d.metrics(), `input_checks_total{reason="recovery"} 1`) {
				t.Error(d.metrics())
			}
		})
	}
}

func TestTicksThatCatchUpAfterAHitchAreNoRecovery(t *testing.T) {
	d := newDuel(t, referee.Config{})
	must(d.Observe(2, *d.claim(6)))
	d.run(12)
	for late := 11.0; late > 0; late-- {
		c := d.claim(6)
		c.ClientTick -= late
		must(d.Observe(2, *c))
	}
	d.want(t, d.shot(d.claim(6)), hitreg.Hit, hitreg.NotClamped)
}

func TestARecoveryFreesNoLaterShot(t *testing.T) {
	d := newDuel(t, referee.Config{})
	must(d.Observe(2, *d.claim(6)))
	for _, c := range []struct {
		behind world.Tick
		result hitreg.Result
		clamp  hitreg.Clamp
	}{{12, hitreg.Hit, hitreg.NotClamped}, {25, hitreg.Miss, hitreg.ClampDrift}} {
		d.run(60)
		claim := d.claim(c.behind)
		claim.Recoveries = 1
		d.want(t, d.shot(claim), c.result, c.clamp)
	}
}

func TestAnOvertakenPacketIsPassedOverButAnOldShotIsClamped(t *testing.T) {
	d := newDuel(t, referee.Config{})
	must(d.Observe(2, *d.claim(6)))
	d.run(1)
	old := d.claim(6)
	d.run(5)
	must(d.Observe(2, *d.claim(6)))
	if clamp := must(d.Observe(2, *old)); clamp != hitreg.NotClamped {
		t.Errorf("the overtaken packet got %v", clamp)
	}
	d.want(t, d.shot(old), hitreg.Miss, hitreg.ClampBackward)
	d.Forget(2)
	d.want(t, d.shot(old), hitreg.Hit, hitreg.NotClamped)
}

func TestAnOriginIsHeldToTheEye(t *testing.T) {
	wall := world.Triangle{A: vec(-0.1, -50, -5), B: vec(-0.1, -50, 5), C: vec(-0.1, 50, 0)}
	for _, c := range []struct {
		name   string
		speed  float64
		offset world.Vec3
		eye    bool
		clamp  hitreg.Clamp
	}{
		{"near a resting eye", 0, vec(0.2, 0, 0), false, hitreg.NotClamped},
		{"far from a resting eye", 0, vec(0.7, 0, 0), false, hitreg.ClampOrigin},
		{"as far from a running one", 6, vec(0.7, 0, 0), false, hitreg.NotClamped},
		{"further from that", 6, vec(1, 0, 0), false, hitreg.ClampOrigin},
		{"near, but through a wall", 0, vec(-0.2, 0, 0), false, hitreg.ClampOrigin},
		{"at the eye that the shot comes with", 0, vec(3, 0, 0), true, hitreg.NotClamped},
	} {
		t.Run(c.name, func(t *testing.T) {
			d := newDuel(t, referee.Config{Map: must(world.NewMap(world.Level{Triangles: []world.Triangle{wall}}))})
			for range 30 {
				d.eye.Y += c.speed / 60
				d.run(1)
			}
			s := d.shot(d.claim(6))
			s.Origin = s.Origin.Add(c.offset)
			s.Dirs[0] = s.Dirs[0].Sub(c.offset)
			if c.eye {
				s.Eye = &s.Origin
			}
			v := must(d.Judge(s))[0]
			fromEye := v.Origin == d.eye && v.Result != hitreg.Hit
			if v.Clamp != c.clamp || fromEye != (c.clamp == hitreg.ClampOrigin) {
				t.Errorf("got %+v", v)
			}
		})
	}
}

func TestAShotWithoutAClaimIsRewoundByItsLatency(t *testing.T) {
	d := newDuel(t, referee.Config{Settings: referee.Settings{Window: new(200 * ms)}})
	for latency, clamp := range map[time.Duration]hitreg.Clamp{0: 0, 100 * ms: 0, 300 * ms: hitreg.ClampWindow, time.Hour: hitreg.ClampWindow} {
		rewind := min(latency, 200*ms)
		aim := headAt(40 - 60*rewind.Seconds()).Sub(d.eye)
		v := must(d.Judge(&referee.Shot{Shooter: 2, Origin: d.eye, Dirs: []world.Vec3{aim}, Latency: latency}))[0]
		if v.Result != hitreg.Hit || v.Clamp != clamp || v.Rewind != rewind || v.Asked != latency {
			t.Errorf("a latency of %v got %+v", latency, v)
		}
	}
}

func TestHoldsMakeUpEachPingToT(t *testing.T) {
	d := newDuel(t, referee.Config{Settings: referee.Settings{Mode: hitreg.ModeFixedT}, Interpolation: 50 * ms})
	wantHolds := func(player world.ID, each time.Duration) {
		t.Helper()
		if in, out := d.Holds(player); (in-each).Abs() > ms || (out-each).Abs() > ms {
			t.Errorf("at tick %d, player %d has the holds %v and %v; want %v each", d.tick, player, in, out, each)
		}
	}
	wantHolds(1, 0)
	for player, ping := range map[world.ID]time.Duration{1: 20 * ms, 2: 100 * ms, 3: 200 * ms} {
		must(0, d.SetPing(player, ping))
		wantHolds(player, max(100*ms-ping, 0)/2)
	}

	// Player 2's ping is a lie: their views show a round trip of 25 ms, with up to a tick more.
	for range 3600 {
		d.run(1)
		in, out := d.Holds(2)
		view := snapshot.View{From: d.tick - 12, To: d.tick, Frac: 1 - (75*ms+in+out).Seconds()*60/12}
		must(d.Observe(2, referee.Claim{ClientTick: float64(d.tick), View: view}))
	}
	if in, out := d.Holds(2); in+out < 50*ms || in+out > 75*ms {
		t.Errorf("the liar has the holds %v and %v", in, out)
	}

	must(0, d.Set(referee.Settings{}))
	d.run(60)
	if _, out := d.Holds(1); out != 40*ms-60*(time.Second/60/100) {
		t.Errorf("a second after the mode ended, the hold on output is %v", out)
	}
	d.run(600)
	wantHolds(1, 0)
}

func TestNonsenseIsRefusedByName(t *testing.T) {
	d := newDuel(t, referee.Config{})
	nan := math.NaN()
	create := func(c referee.Config) error {
		_, err := referee.New(c)
		return err
	}
	record := func(tick world.Tick, entities ...referee.Entity) error {
		_, err := d.Record(tick, entities)
		return err
	}
	entity := func(e snapshot.Entity) error { return record(41, referee.Entity{Entity: e}) }
	shoot := func(change func(*referee.Shot)) error {
		s := d.shot(d.claim(25))
		change(s)
		_, err := d.Judge(s)
		return err
	}
	_, early := must(referee.New(referee.Config{})).Judge(d.shot(d.claim(6)))
	_, noBlast := d.Blast(d.shot(d.claim(25)))
	for want, err := range map[string]error{
		"the tick rate":               create(referee.Config{TickRate: 5}),
		"window: 1s is out of range":  create(referee.Config{Settings: referee.Settings{Window: new(time.Second)}}),
		"mode: ":                      d.Set(referee.Settings{Mode: 9}),
		"t: -1ns":                     d.Set(referee.Settings{T: -1}),
		"origin slack is NaN":         create(referee.Config{OriginSlack: nan}),
		"not a match's name":          create(referee.Config{Match: "../x"}),
		"the folder for recordings":   create(referee.Config{Record: "referee.go"}),
		"the address for metrics":     create(referee.Config{Metrics: "127.0.0.1:99999", Record: t.TempDir()}),
		"no frame has been recorded":  early,
		"does not follow tick 40":     record(40),
		"tick 1099511627776 is out":   record(1 << 40),
		"the limit is 2048":           record(41, make([]referee.Entity, 2049)...),
		"two entities":                record(41, referee.Entity{}, referee.Entity{}),
		"its eye has a number":        record(41, referee.Entity{Eye: &world.Vec3{X: nan}}),
		"limit of 8192 hitboxes":      entity(snapshot.Entity{Hitboxes: make([]world.Hitbox, 8193)}),
		"its position or pose":        entity(snapshot.Entity{Yaw: 1e7}),
		"its rig is not among":        entity(snapshot.Entity{Rig: world.AnimatedHumanoid()}),
		"hitbox \"arm\" has a number": entity(snapshot.Entity{Hitboxes: []world.Hitbox{{Name: "arm", Radius: nan}}}),
		"its name has over 128":       entity(snapshot.Entity{Hitboxes: []world.Hitbox{{Name: strings.Repeat("x", 129)}}}),
		"the shot's origin":           shoot(func(s *referee.Shot) { s.Origin.X = nan }),
		"direction is zero":           shoot(func(s *referee.Shot) { s.Dirs[0] = world.Vec3{} }),
		"has no direction":            shoot(func(s *referee.Shot) { s.Dirs = nil }),
		"the client's tick":           shoot(func(s *referee.Shot) { s.Claim.ClientTick = nan }),
		"is before its":               shoot(func(s *referee.Shot) { s.Claim.View.To = 0 }),
		"over 2^32 ticks":             shoot(func(s *referee.Shot) { s.Claim.View.To = math.MaxInt64 }),
		"the view's fraction":         shoot(func(s *referee.Shot) { s.Claim.View.Frac = nan }),
		"the weapon: damage":          shoot(func(s *referee.Shot) { s.Weapon = &world.Weapon{Damage: -1} }),
		"the weapon: want a range":    shoot(func(s *referee.Shot) { s.Weapon = &world.Weapon{Speed: nan} }),
		"needs a weapon with a":       noBlast,
		"the ping is -1ns":            d.SetPing(2, -1),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v; want %q", err, want)
		}
	}
	// None of that has become the shooter's first claim, or the newest frame.
	d.run(1)
	d.want(t, d.shot(d.claim(6)), hitreg.Hit, hitreg.NotClamped)
	must(0, d.Close())
	if err := record(99); err == nil || !strings.Contains(err.Error(), "closed") {
		t.Errorf("after Close, got %v", err)
	}
}

func TestMemoryIsBoundedHoweverManyPlayersComeAndGo(t *testing.T) {
	r := must(referee.New(referee.Config{}))
	var tick world.Tick
	bolt := &world.Weapon{Speed: 1, Range: 0.2}
	heapAfter := func(players int) uint64 {
		for range players {
			tick++
			id := world.ID(tick) << 20
			must(r.Record(tick, []referee.Entity{{Entity: snapshot.Entity{ID: id}, Name: "a", Eye: &world.Vec3{}}}))
			must(0, r.SetPing(id, ms))
			must(r.Judge(&referee.Shot{Shooter: id, Dirs: []world.Vec3{{X: 1}}, Weapon: bolt, Claim: &referee.Claim{View: snapshot.View{From: tick, To: tick}}}))
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc
	}
	first := heapAfter(3000)
	if later := heapAfter(20_000); later > first+200_000 {
		t.Errorf("the heap has grown from %d to %d bytes", first, later)
	}
	runtime.KeepAlive(r)
}

func TestMetricsAreServed(t *testing.T) {
	d := newDuel(t, referee.Config{Metrics: "127.0.0.1:0"})
	s := d.shot(d.claim(6))
	s.Origin.X = 5
	must(d.Judge(s))
	d.run(1)
	response, err := http.Get("http://" + d.MetricsAddr() + "/metrics")
	if err != nil {
		t.Fatal(err)
	}
	text := string(must(io.ReadAll(response.Body)))
	must(0, response.Body.Close())
	for _, want := range []string{"hindsight_players 1\n", "hindsight_ticks_total 41\n", `input_checks_total{reason="origin"} 1`, "# HELP hindsight_shots_total"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not among\n%s", want, text)
		}
	}
}
