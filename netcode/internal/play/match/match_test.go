package match

import (
	"slices"
	"testing"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

func messagesOf[M wire.Message](p *fakeClient) (found []M) {
	for _, m := range p.messages {
		if m, ok := m.(M); ok {
			found = append(found, m)
		}
	}
	return found
}

func TestAHitIsToldToTheShooterAndTheVictimAlone(t *testing.T) {
	r := newHarness(t, rewind)
	bystander := r.join(world.Vec3{X: 9})
	a, b := r.duel()
	a.ping = 20 * ms
	a.shoot(a.view(), 0, ahead)
	r.run(4)
	v := r.only()
	if d := v.Delays; v.Result != hitreg.Hit || v.Clamp != hitreg.NotClamped || b.body.Health != 52 ||
		d != (hitreg.Delays{Ping: 20 * ms, Queue: 16_625_000, Interpolation: 41_500_000}) || v.Rewind != 5*time.Second/64 {
		t.Errorf("got %+v, and the victim has %d health", v, b.body.Health)
	}
	told, hurt := messagesOf[*wire.Verdict](a), messagesOf[*wire.Hurt](b)
	if len(told) != 1 || told[0].Impacts[0] != (wire.Impact{Result: hitreg.Hit, Target: b.ID, Damage: 48}) ||
		len(hurt) != 1 || hurt[0].Attacker != a.ID || hurt[0].Hitbox != 0 || hurt[0].Damage != 48 {
		t.Errorf("the shooter was told %+v and the victim %+v", told, hurt)
	}
	if n := len(messagesOf[*wire.Verdict](bystander)) + len(messagesOf[*wire.Hurt](bystander)); n != 0 {
		t.Errorf("a bystander got %d messages", n)
	}
}

// Six input ticks arrive together, and the fifth fires with view 300.25.
func TestPacingBunchedInputLeavesItsViewAlone(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.behind = 3.75
	r.run(237)
	a.mute = true
	r.run(4)
	a.shoot(a.view(), 0, ahead)
	r.run(1)
	a.mute = false
	r.run(6)
	if v := r.only(); v.Granted != (snapshot.View{From: 300, To: 302, Frac: 0.125}) || v.Clamp != hitreg.NotClamped || v.Result != hitreg.Hit {
		t.Errorf("got %+v", v)
	}
}

func TestAShotFromAnotherOriginIsClamped(t *testing.T) {
	for mode, want := range map[hitreg.Mode]hitreg.Clamp{hitreg.ModeRewind: hitreg.ClampOrigin, hitreg.ModeOff: hitreg.NotClamped} {
		r := newHarness(t, settings.Live{Mode: mode, Window: hitreg.MaxWindow})
		a, _ := r.duel()
		a.shoot(a.view(), 0, ahead)
		a.body.Pos.X = 0.05
		r.run(4)
		if v := r.only(); v.Clamp != want || v.Origin.X < 0.04 || v.Result != hitreg.Hit {
			t.Errorf("in mode %v: got %+v", mode, v)
		}
	}
}

func TestAViewOfFramesNeverSentIsClamped(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.shoot(wire.NewView(59, 61, 59*world.Subticks), 0, ahead)
	r.run(4)
	if v := r.only(); v.Clamp != hitreg.ClampUnsent || v.Claimed.To != 61 || v.Granted.To != 60 {
		t.Errorf("got %+v", v)
	}
}

func TestShotsThatCannotCount(t *testing.T) {
	for want, arrange := range map[hitreg.Denial]func(a, b *fakeClient){
		hitreg.DenyShooterDead: func(a, _ *fakeClient) { a.body.Life++ },
		hitreg.DenyCooldown:    func(a, _ *fakeClient) { a.body.Gun.Cooldown = 5000 },
		hitreg.DenyEmpty:       func(a, _ *fakeClient) { a.body.Gun.Ammo[0] = 0 },
		hitreg.DenyTargetGone: func(a, b *fakeClient) { // and a newcomer takes the same ID
			a.harness.Leave(b.ID)
			a.harness.fakeClients = a.harness.fakeClients[:1]
			a.harness.join(world.Vec3{Z: -10})
		},
	} {
		r := newHarness(t, rewind)
		a, b := r.duel()
		a.shoot(a.view(), 0, ahead)
		arrange(a, b)
		r.run(4)
		// A shot that the gun cannot fire waits for its own tick, in which that may have changed.
		ticks := map[bool]time.Duration{true: 5, false: 7}[want == hitreg.DenyTargetGone]
		if v := r.only(); v.Result != hitreg.Denied || v.Denial != want || v.Asked != ticks*time.Second/64 || r.sim.Body(b.ID).Health != 100 {
			t.Errorf("got %+v, want %v", v, want)
		}
	}
}

func TestTheSecondKillingShotOfATickIsDenied(t *testing.T) {
	r := newHarness(t, rewind)
	c := r.join(world.Vec3{Z: -20})
	a, b := r.duel()
	b.body.Health = 1
	a.shoot(a.view(), 10, ahead)
	c.shoot(c.view(), 20, behind)
	r.run(4)
	if len(r.verdicts) != 2 || r.verdicts[0].by != a.ID || r.verdicts[1].Denial != hitreg.DenyTargetGone ||
		a.body.Kills != 1 || c.body.Kills != 0 || len(messagesOf[*wire.Kill](c)) != 1 {
		t.Errorf("got %+v", r.verdicts)
	}
}

func TestAWindowTakesEffectOnTheNextTick(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.behind = 16
	r.run(640)
	for _, window := range []time.Duration{200 * ms, 500 * ms} {
		a.shoot(a.view(), 0, ahead)
		r.Apply(settings.Live{Window: window})
		r.run(1)
		if v := r.only(); (v.Clamp == hitreg.ClampWindow) != (window == 200*ms) || v.Rewind > window {
			t.Errorf("with %v: got %+v", window, v)
		}
		r.run(10)
	}
}

func TestABaselineThatHasLeftTheRingGivesAFullSnapshot(t *testing.T) {
	r := newHarness(t, rewind)
	a, _ := r.duel()
	a.mute, a.snapshots = true, nil
	r.run(40)
	firstFull := slices.IndexFunc(a.snapshots, func(s wire.Snapshot) bool { return s.Baseline == s.Tick })
	if last := a.snapshots[max(firstFull-1, 0)]; last.Baseline != a.in.SnapshotAck || last.Tick-last.Baseline != 32 {
		t.Errorf("the last delta was %+v, after an acknowledgement of %d", last, a.in.SnapshotAck)
	}
}

// After a change of map, a match's counters start wherever the last one's tick was.
func TestANewcomerIsNeverHurtByAShotAtTheLastToHaveTheID(t *testing.T) {
	for _, firstCount := range []uint32{1, 128, 254, 255} {
		m := must(New(0, Config{Game: must(world.NewGame(nil, world.Rules{}, 0)), AimRate: 30, SnapshotRate: 30, FirstCount: firstCount}, rewind))
		lives := map[uint8]bool{}
		for range 256 {
			p := m.Participant(must(m.Join(&wire.Join{}, 0, new(fakeClient))))
			lives[p.State().Life] = true
			m.Leave(p.ID)
		}
		if len(lives) != 256 {
			t.Errorf("counting from %d, 256 players in turn had only %d lives", firstCount, len(lives))
		}
	}
}

func TestAPlayerIsKnownAgainByTheNameInTheirToken(t *testing.T) {
	r := newHarness(t, rewind)
	first := r.Participant(must(r.Join(&wire.Join{Name: "ada", Token: "one", Ticket: wire.Ticket{1}}, 0, new(fakeClient))))
	first.body.Health = 10
	r.Leave(first.ID)
	namesake := r.Participant(must(r.Join(&wire.Join{Name: "ada"}, 0, new(fakeClient))))
	again := r.Participant(must(r.Join(&wire.Join{Name: "ada", Token: "two", Ticket: wire.Ticket{2}}, 0, new(fakeClient))))
	if namesake.State().Health != 100 || again.State().Health != 10 {
		t.Errorf("a namesake has %d health, and the player %d", namesake.State().Health, again.State().Health)
	}
}
