package match

import (
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
)

// shootAhead fires from where the player will be once the input that they have sent has run.
func (p *fakeClient) shootAhead() {
	predicted := *p.body.Player
	for range p.in.End - p.client.queue.Next() {
		p.harness.Game.Step(&predicted, world.Input{Held: p.body.Held})
	}
	origin := wire.Checksum(p.harness.Game.Eye(&predicted, 0), predicted.Gun.Weapon)
	p.in.Shots = append(p.in.Shots, wire.Trigger{Tick: p.in.End, Life: p.body.Life, Checksum: origin, View: p.view()})
}

func TestAShotSkipsTheQueueAndItsShooterKeepsTheirPace(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.runForward()
	r.run(32)
	ammo := a.body.Gun.Ammo[0]
	a.shootAhead()
	for tick := range 5 {
		before := a.body.Pos.Z
		r.run(1)
		if step := before - a.body.Pos.Z; step != 5.0/64 {
			t.Errorf("in tick %d the shooter moved %g m", tick, step)
		}
		if tick == 0 && (len(r.verdicts) != 1 || r.verdicts[0].Origin.Z >= a.body.Pos.Z+0.01 || a.body.Gun.Ammo[0] != ammo) {
			t.Errorf("in the tick of its arrival, the shooter is at %v, and the verdicts are %+v", a.body.Pos, r.verdicts)
		}
	}
	if v := r.only(); v.Result != hitreg.Hit || v.Clamp != hitreg.NotClamped || a.body.Gun.Ammo[0] != ammo-1 {
		t.Errorf("got %+v, and %d rounds were spent", v, ammo-a.body.Gun.Ammo[0])
	}
}

func TestADeepQueueGainsAShotNoMoreThanTheAllowance(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.in.End += 12
	r.run(200)
	waiting := a.in.End - a.client.queue.Next()
	a.shoot(a.view(), 0, ahead)
	fired := r.LastTick()
	r.run(20)
	if waited := r.only().tick - fired; waited != waiting+1-r.fixedT.Allowance {
		t.Errorf("behind %d input ticks, the shot waited for %d", waiting, waited)
	}
}

func TestNoJumpOfTheClockSparesAnEarlyShotItsRound(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	ammo := a.body.Gun.Ammo[0]
	// The gun is ready only once both of the input ticks before the shot have run.
	a.body.Gun.Cooldown = 2 * world.Subticks
	a.shoot(a.view(), 0, ahead)
	r.run(1)
	judgedEarly := len(r.verdicts) == 1
	a.in.End += 25
	r.run(10)
	if v := r.only(); !judgedEarly || v.Result != hitreg.Hit || a.body.Gun.Ammo[0] != ammo-1 || a.InputCounts().Ahead != 1 {
		t.Errorf("got %+v for %d rounds, after %+v", v, ammo-a.body.Gun.Ammo[0], a.InputCounts())
	}
}

func TestAPictureThatStoppedBeforeTheWindowIsClamped(t *testing.T) {
	for window, want := range map[time.Duration]hitreg.Clamp{200 * ms: hitreg.ClampWindow, 500 * ms: hitreg.NotClamped} {
		r := newHarness(t, settings.Live{Window: window})
		a, _ := r.duel()
		// The client claims that its snapshots have stopped coming, and lets its view run on.
		last := a.in.View
		stopped := func() wire.View { return wire.NewView(last.From, last.To(), a.view().Moment()) }
		for i := range 28 {
			if i == 24 {
				a.shoot(stopped(), 0, ahead)
			}
			a.in.End++
			a.in.View = stopped()
			a.say(a.in)
			r.Tick()
		}
		if v := r.only(); v.Clamp != want || v.Rewind > window {
			t.Errorf("with a window of %v, got %+v", window, v)
		}
	}
}

func TestReconnectingDoesNotSpareAnEarlyShotItsRound(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	ammo := a.body.Gun.Ammo[0]
	a.shoot(a.view(), 0, ahead)
	r.run(1)
	if v := r.only(); v.Result != hitreg.Hit || a.body.Gun.Ammo[0] != ammo {
		t.Fatalf("the shot was not judged ahead of its round: %+v", v)
	}
	r.Rejoin(a.ID, &wire.Join{})
	if gun := a.body.Gun; gun.Ammo[0] != ammo-1 || gun.Cooldown <= 0 {
		t.Errorf("%d rounds were spent, and the cooldown is %d", ammo-gun.Ammo[0], gun.Cooldown)
	}
}
