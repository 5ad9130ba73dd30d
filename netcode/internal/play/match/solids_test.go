package match

import (
	"math/bits"
	"math/rand/v2"
	"testing"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
)

// windowTicks is the window of a harness with movers.
const windowTicks = 16

// newMoverHarness returns a harness on the arena with one of its movers, which leaves the start of its path for
// good when the test triggers it. The door starts open.
func newMoverHarness(t *testing.T, index int) *harness {
	mover := world.ArenaWithMovers().Level().Movers[index]
	mover.Regions = nil
	mover.Delay = 0
	mover.Cycle = world.CycleOnce
	mover.Path[1].Time = 30 * ms
	if index == 0 {
		mover.Path[0].Pos, mover.Path[1].Pos = mover.Path[1].Pos, mover.Path[0].Pos
	}
	game := must(world.NewGame(must(world.ArenaWithMovers().WithMovers([]world.Mover{mover})), world.Rules{}, 64))
	r := &harness{t: t}
	config := Config{Game: game, AimRate: 32, SnapshotRate: 32, Seed: 1, Observer: r}
	r.Match = must(New(0, config, settings.Live{Window: windowTicks * 1000 * ms / 64}))
	return r
}

// A viewCheat picks the view of each input tick, and of each message.
type viewCheat struct {
	// pick is given the newest tick, and the last one that had the mover at its start.
	pick func(now, lastAtStart world.Tick) wire.View
	// acks is unset for a client that never admits to holding a snapshot, and sendsViews for one that leaves out those of its ticks.
	acks, sendsViews bool
}

func viewCheats(random *rand.Rand) map[string]viewCheat {
	stretched := func(from, to, moment world.Tick) wire.View {
		return wire.NewView(from, to, int64(moment)*world.Subticks)
	}
	picks := map[string]func(now, lastAtStart world.Tick) wire.View{
		"stands still":            func(_, last world.Tick) wire.View { return viewAt(float64(last - 3)) },
		"extrapolates old frames": func(now, last world.Tick) wire.View { return stretched(last&^1-4, last&^1-2, now-4) },
		"blends from an old frame": func(now, last world.Tick) wire.View {
			return stretched(last&^1-2, now&^1, min(max(now-windowTicks+2, last), now))
		},
		"trails by more than the window": func(now, _ world.Tick) wire.View { return viewAt(float64(now - 30)) },
		"picks at random": func(now, _ world.Tick) wire.View {
			from := now - world.Tick(random.IntN(40))
			return wire.View{From: from, Span: uint16(random.IntN(40)), Offset: uint16(random.IntN(40 * world.Subticks))}
		},
	}
	cheats := map[string]viewCheat{"sends no views": {pick: picks["stands still"]}}
	for name, pick := range picks {
		cheats[name] = viewCheat{pick: pick, acks: true, sendsViews: true}
		cheats[name+", and never acknowledges"] = viewCheat{pick: pick, sendsViews: true}
	}
	return cheats
}

// runCheat triggers the mover after a second. The cheat presses a key some ticks after that.
// It has announced revision 1 of the rules, or none.
func (r *harness) runCheat(p *fakeClient, cheat viewCheat, key world.Keys, wait world.Tick) {
	const triggeredAfter = 64
	p.mute = true
	p.stopped = true
	for tick := range triggeredAfter + wait + 48 {
		if tick == triggeredAfter {
			r.sim.TriggerMover(0)
		}
		now := r.LastTick()
		view := cheat.pick(now, min(now, triggeredAfter-1))
		in := wire.Input{First: tick, End: tick + 1, Claim: wire.Claim{View: view, Recoveries: uint8(tick / 8)}}
		if cheat.acks {
			in.SnapshotAck = view.To()
		}
		if cheat.sendsViews {
			in.Views = []wire.View{view}
		}
		if tick == triggeredAfter+wait {
			in.Keys = []wire.KeyEvent{{Tick: tick, Key: uint8(bits.TrailingZeros32(uint32(key))), Down: true}}
		}
		p.say(in)
		r.run(1)
	}
}

// trailing is a client that is honest, with a view that is just within the window.
var trailing = viewCheat{acks: true, sendsViews: true, pick: func(now, _ world.Tick) wire.View { return viewAt(float64(now - 11)) }}

func TestNoChoiceOfViewsPassesADoorThatHasBeenShutForTheWindow(t *testing.T) {
	passes := func(cheat viewCheat, wait world.Tick) bool {
		r := newMoverHarness(t, 0)
		p := r.join(world.Vec3{X: -0.4, Z: -7.45})
		r.runCheat(p, cheat, world.Forward, wait)
		return p.body.Pos.Z < -7.5
	}
	if !passes(trailing, 0) {
		t.Error("an honest player must pass a door that is open in their view")
	}
	for name, cheat := range viewCheats(rand.New(rand.NewPCG(1, 2))) {
		if passes(cheat, windowTicks) {
			t.Errorf("a client that %s passed the door", name)
		}
	}
}

func TestNoChoiceOfViewsBoardsALiftThatHasBeenGoneForTheWindow(t *testing.T) {
	rides := func(cheat viewCheat, wait world.Tick) bool {
		r := newMoverHarness(t, 1)
		p := r.join(world.Vec3{X: 1.42, Z: 14})
		r.runCheat(p, cheat, world.Left, wait)
		return p.body.Pos.Y > 1 || p.body.Pos.X < 1.39
	}
	if !rides(trailing, 0) {
		t.Error("an honest player must board a lift that is there in their view")
	}
	for name, cheat := range viewCheats(rand.New(rand.NewPCG(1, 2))) {
		if rides(cheat, windowTicks) {
			t.Errorf("a client that %s boarded the lift", name)
		}
	}
}
