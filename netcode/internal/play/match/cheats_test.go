package match

import (
	"math"
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
)

const (
	// stride is how far a fakeClient runs in a tick, at 5 m/s.
	stride = 5.0 / 64
)

var (
	sky = world.Aim{Pitch: 1 << 14}
	atT = settings.Live{Mode: hitreg.ModeFixedT, Window: hitreg.MaxWindow, T: 100 * ms}
)

// settle runs until a shot has its verdict.
func (r *harness) settle() judged {
	r.t.Helper()
	for range 64 {
		r.run(1)
		if len(r.verdicts) > 0 {
			break
		}
	}
	return r.only()
}

// Views run 126, 127, then 116.
func TestBacktrackingIsClampedAndCounted(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	r.run(68)
	if a.in.View.Moment() != 126*world.Subticks {
		t.Fatalf("the last view was %+v", a.in.View)
	}
	r.run(1)
	a.shoot(viewAt(116), 0, ahead)
	v := r.settle()
	if v.Clamp != hitreg.ClampBackward || v.Claimed.From != 116 || v.Granted.Age(127) != 0 || v.Asked-v.Rewind != 11*time.Second/64 ||
		a.ClaimCounts() != (claim.Counts{Backward: 1}) || a.ShotCounts().Clamps[hitreg.ClampBackward] != 1 {
		t.Errorf("got %+v, counted as %+v", v, a.ClaimCounts())
	}
}

// On tick 102, a view from 70 to 72 with fraction 13.5. The others are within the ring.
func TestAStretchedViewIsClampedAndCounted(t *testing.T) {
	for _, frames := range [][2]world.Tick{{70, 72}, {90, 92}, {90, 100}} {
		r := newHarness(t, rewind)
		a, _ := r.duel()
		r.run(38)
		a.shoot(wire.NewView(frames[0], frames[1], 97*world.Subticks), 0, ahead)
		if v := r.settle(); v.tick != 102 || v.Clamp != hitreg.ClampSkipped || v.Granted.Age(97) != 0 || a.ClaimCounts() != (claim.Counts{Skipped: 1}) {
			t.Errorf("%v: got %+v, counted as %+v", frames, v, a.ClaimCounts())
		}
	}
}

// The cheat sends only every few ticks, so that its last claim is an old one, and
// tries any view, with or without announcing a recovery.
func TestAViewForgedForOneShotGainsAtMostTwoTicks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, live := range []settings.Live{rewind, atT} {
		r := newHarness(t, live)
		a, _ := r.duel()
		most := 0.0
		for trial := range 300 {
			r.run(200)
			a.in.Shots = nil
			a.mute, a.in.First = true, a.in.End
			r.run([]int{0, 1, 3, 7, 14, 128}[trial%6])
			a.in.Recoveries += uint8(random.IntN(2))
			honest := float64(r.LastTick()) - a.behind
			a.shoot(viewAt(honest-30*random.Float64()), uint8(random.Uint32()), sky)
			a.mute = false
			if v := r.settle(); v.Result != hitreg.Denied {
				most = max(most, v.Granted.Age(0)+honest)
			}
		}
		if most > 2 || most < 1 {
			t.Errorf("in mode %v a forged view gained up to %.2f ticks", live.Mode, most)
		}
	}
}

func TestALieThatGrowsIsHeldToTheDrift(t *testing.T) {
	for growth, wantClamp := range map[float64]bool{0.04: false, 0.1: true} {
		r := newHarness(t, rewind)
		a, _ := r.duel()
		for range 128 {
			a.behind += growth
			r.run(1)
		}
		a.shoot(a.view(), world.Subticks-1, ahead)
		if v := r.settle(); (v.Clamp == hitreg.ClampDrift) != wantClamp || v.Granted.Age(v.tick) > 7+0.05*130+1 {
			t.Errorf("growing by %v: got %+v", growth, v)
		}
	}
}

func TestRecoveriesAreRateLimited(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	for range 64 * 10 {
		a.in.Recoveries++
		r.run(1)
	}
	if c := a.ClaimCounts(); c.Recoveries != 5 || c.EarlyRecoveries < 600 {
		t.Errorf("got %+v", c)
	}
}

func TestAConstantLieIsBounded(t *testing.T) {
	const tick = time.Second / 64
	for _, c := range []struct {
		live  settings.Live
		clamp hitreg.Clamp
		most  time.Duration
	}{
		{settings.Live{Window: 200 * ms}, hitreg.ClampWindow, 200 * ms},
		{atT, hitreg.ClampOverT, 100*ms + 2*tick + 4*tick + tick},
	} {
		r := newHarness(t, c.live)
		r.run(64)
		a := r.join(world.Vec3{})
		a.ping, a.mute = 30*ms, true
		r.run(30)
		a.behind, a.mute = 22, false
		r.run(64 * 90)
		a.shoot(a.view(), 0, sky)
		if v := r.settle(); v.Clamp != c.clamp || (v.Rewind-c.most).Abs() > ms/10 {
			t.Errorf("got %+v, want a rewind of %v", v, c.most)
		}
	}
}

// A 30 ms client delays its acknowledgements by 500 ms.
func TestBoughtLatency(t *testing.T) {
	r := newHarness(t, atT)
	a := r.join(world.Vec3{})
	a.ping = 530 * ms
	a.mute = true
	r.run(16)
	a.mute = false
	for range 64 * 40 {
		// It draws what a 30 ms client does that is held as it is.
		a.behind = (30*ms+a.client.equaliser.Output()+r.fixedT.Drawn()).Seconds()*64 - 1
		r.run(1)
	}
	if d := a.Delays(); d.Ping != a.ping || (d.Hold-70*ms).Abs() > 4*ms {
		t.Errorf("claiming fresh views, it has %+v", d)
	}

	r = newHarness(t, rewind)
	a = r.join(world.Vec3{})
	a.ping, a.mute = 530*ms, true
	r.run(64)
	a.behind, a.mute = 38, false
	r.run(64)
	a.shoot(a.view(), 0, sky)
	if v := r.settle(); v.Clamp != hitreg.ClampWindow || v.Rewind != hitreg.MaxWindow {
		t.Errorf("claiming stale views, it got %+v", v)
	}
}

// The cheat ignores its steering, and sends each tick just before it is due.
func TestTheInputHoldIsEnforced(t *testing.T) {
	r := newHarness(t, atT)
	a := r.join(world.Vec3{})
	a.ping, a.behind = 10*ms, 7
	a.in.End = 1
	for range 64 * 60 {
		depth, _ := a.client.queue.Depth()
		a.stopped = depth > 20*ms && r.LastTick()%16 == 0
		a.in.Recoveries++
		r.run(1)
	}
	a.stopped = false
	fired := r.LastTick()
	a.shoot(a.view(), 0, sky)
	hold := (100*ms - a.ping) / 2
	if waited := r.rate.Duration(r.settle().tick - fired); waited < hold || a.InputCounts().PutBack == 0 {
		t.Errorf("its shot waited %v of a hold of %v; %+v", waited, hold, a.InputCounts())
	}
}

// The cheat bunches its input, so that its link seems to need a deep queue, which is
// taken out of its hold on output. It ignores the steering to that depth.
func TestADeepQueueIsServedAsWellAsClaimed(t *testing.T) {
	r := newHarness(t, atT)
	a := r.join(world.Vec3{})
	a.ping, a.behind = 10*ms, 7
	r.watch(a, 64*60, func(tick int) { a.mute = tick%32 >= 24 })
	if d := a.Delays(); d.Queue+d.Hold < 90*ms || a.client.queue.Need() < 100*ms {
		t.Errorf("it has %+v, and seems to need %v", d, a.client.queue.Need())
	}
}

// watch runs for some ticks, calling each before every one, and returns the most
// that a fakeClient moved in one.
func (r *harness) watch(p *fakeClient, ticks int, each func(tick int)) (most float64) {
	for tick := range ticks {
		each(tick)
		before := p.body.Pos
		r.run(1)
		most = max(most, p.body.Pos.Sub(before).Len())
	}
	return most
}

func (r *harness) tally() (fired int, denials map[hitreg.Denial]int) {
	denials = map[hitreg.Denial]int{}
	for _, v := range r.verdicts {
		denials[v.Denial]++
		if v.Denial == hitreg.NotDenied {
			fired++
		}
	}
	return fired, denials
}

// 64 input ticks arrive once a second, at 5 m/s and 10 shots a second.
func TestALagSwitch(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.runForward()
	sent := 0
	most := r.watch(a, 640, func(tick int) {
		a.mute = tick%64 != 63
		if tick*10/64 >= sent {
			a.shoot(a.view(), 0, sky)
			sent++
		}
	})
	a.mute = false
	r.run(64)
	fired, denials := r.tally()
	if most > 2*stride+0.002 || len(r.verdicts) != sent || denials[hitreg.DenyExpired] < 60 || fired > 30 || fired < 10 {
		t.Errorf("it moved up to %.3f m in a tick, and of %d shots %v were denied", most, sent, denials)
	}
}

// 500 ms of silence, and then everything at once.
func TestAnHonestStall(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.runForward()
	r.watch(a, 32+32+32, func(tick int) { a.mute = tick >= 32 && tick < 64 })
	before := a.body.Pos
	r.run(64)
	if moved := a.body.Pos.Sub(before).Len(); math.Abs(moved-5) > 0.01 || a.in.End-a.client.queue.Next() != 2 || a.ClaimCounts() != (claim.Counts{}) {
		t.Errorf("it then ran %.2f m in a second, with %d ticks queued; %+v", moved, a.in.End-a.client.queue.Next(), a.ClaimCounts())
	}
}

// Six input ticks a second for 20 s, and then a flood.
func TestATrickleBanksAQuarterOfASecond(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.runForward()
	r.watch(a, 20*64, func(tick int) { a.stopped = !world.Rate(64).Picks(world.Tick(tick), 6) })
	a.stopped, a.in.End = false, r.LastTick()+60
	ran := func() int { return int(a.client.queue.Next()) - int(a.InputCounts().Spent) }
	before := ran()
	r.run(128)
	if ran()-before != 128+16 {
		t.Errorf("it ran %d input ticks in 128", ran()-before)
	}
}

// A client's clock runs 1.2 times too fast for 10 s.
func TestAFastClockGainsNothing(t *testing.T) {
	r := newHarness(t, rewind)
	honest, fast := r.join(world.Vec3{X: 5}), r.join(world.Vec3{})
	r.run(64)
	for _, p := range r.fakeClients {
		p.runForward()
	}
	trigger := func(p *fakeClient) {
		if p.in.End%7 == 0 {
			p.shoot(p.view(), 0, sky)
		}
	}
	r.watch(fast, 640, func(tick int) {
		trigger(honest)
		if tick%5 == 0 {
			trigger(fast)
			fast.in.End++
		}
		trigger(fast)
	})
	if fast.body.Pos.Z != honest.body.Pos.Z || fast.body.Shots > honest.body.Shots || honest.body.Shots < 80 || fast.InputCounts().Ahead == 0 {
		t.Errorf("it is %+v, beside the honest %+v", fast.body.Player, honest.body.Player)
	}
}

func TestInputForTheFarFutureIsDropped(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	flood := func() {
		for _, lead := range []world.Tick{30_000, 1 << 31} {
			first := a.in.End + lead
			for range 5000 {
				a.say(wire.Input{First: first, End: first + 2, Shots: []wire.Trigger{{Tick: first}}, Keys: []wire.KeyEvent{{Tick: first, Down: true}}})
			}
		}
	}
	var before, after runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&before)
	flood()
	runtime.GC()
	runtime.ReadMemStats(&after)
	r.run(200)
	if len(r.verdicts) != 0 || a.body.Pos != (world.Vec3{}) || a.InputCounts().Ahead < 5000 || after.HeapAlloc > before.HeapAlloc+100_000 {
		t.Errorf("%d verdicts, %+v, and the heap went from %d to %d", len(r.verdicts), a.InputCounts(), before.HeapAlloc, after.HeapAlloc)
	}
}

func TestExactTiesGoByTheSeed(t *testing.T) {
	wins := 0
	for seed := range uint64(200) {
		r := newSeededHarness(t, rewind, seed)
		a, b := r.duel()
		a.body.Health, b.body.Health = 1, 1
		a.shoot(a.view(), 7, ahead)
		b.shoot(b.view(), 7, behind)
		r.run(4)
		if a.body.Alive() == b.body.Alive() {
			t.Fatalf("seed %d: got %+v", seed, r.verdicts)
		}
		wins += a.body.Kills
	}
	if wins < 75 || wins > 125 {
		t.Errorf("the first player won %d of 200", wins)
	}
}

// A cheat plays on after its death, and claims not to have seen it.
func TestATradeMustComeBeforeTheNews(t *testing.T) {
	for late, want := range map[int]hitreg.Denial{4: hitreg.NotDenied, 12: hitreg.DenyShooterDead} {
		r := newHarness(t, settings.Live{Window: hitreg.MaxWindow, Trade: settings.TradeBoth})
		r.run(64)
		a, b := r.join(world.Vec3{}), r.join(world.Vec3{Z: -10})
		b.ping, b.behind, b.mute = 50*ms, 20, true
		r.run(32)
		b.mute = false
		r.run(64)
		b.body.Health = 1
		a.shoot(a.view(), 0, ahead)
		r.run(late)
		r.only()
		b.shoot(b.view(), 0, behind)
		if v := r.settle(); v.Denial != want {
			t.Errorf("%d ticks later: got %+v", late, v)
		}
	}
}
