package nettest

import (
	"math"
	"runtime"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

// An allocationMeter counts the server's ticks that allocate.
type allocationMeter struct {
	host.Driver
	ticks, allocating int
}

func (m *allocationMeter) Advance() time.Duration {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	wake := m.Driver.Advance()
	runtime.ReadMemStats(&after)
	m.ticks++
	if after.Mallocs > before.Mallocs {
		m.allocating++
	}
	return wake
}

// fight has 16 players run at one another and fire.
func fight(t *testing.T, c server.Config) *Net {
	t.Helper()
	n := must(New(c))
	for range 16 {
		p := enter(t, n, client.Options{})
		p.FrameTime = 20 * ms
		p.OnFrame = func(time.Time) {
			for range p.Events() {
			}
			if len(p.Picture()) > 0 {
				eye, _ := p.Camera()
				to := p.Picture()[0].Pos.Sub(eye)
				p.Look(math.Atan2(-to.X, -to.Z), 0)
			}
			p.Press(world.Forward)
			_, _ = p.Fire() // whenever the gun is ready
		}
	}
	return n
}

// withObjects returns a game type with resting objects all over the arena's floor, which can be shot and touched.
// It counts the touches.
func withObjects(count int, touches *int) []logic.GameType {
	coin := world.ObjectKind{
		Name: "coin", Hitboxes: []world.Hitbox{{Shape: world.Sphere, Radius: 0.2}}, Shootable: true, Touchable: true,
		Fields: []world.Field{{Name: "worth"}},
	}
	hooks := logic.Hooks{
		Start: func(m *logic.Match) {
			for i := range count {
				id := must(m.AddObject("coin", world.Vec3{X: float64(i%40 - 20), Z: float64(i/40 - 12)}, 0))
				m.SetField(id, "worth", i)
			}
		},
		Touch: func(*logic.Match, world.ID, world.ID) { *touches++ },
	}
	return []logic.GameType{{Name: "coins", Objects: []world.ObjectKind{coin}, New: func() logic.Hooks { return hooks }}}
}

func TestATickOfAFightAllocatesNothing(t *testing.T) {
	var touches int
	for name, gameTypes := range map[string][]logic.GameType{"deathmatch": nil, "1,000 objects": withObjects(1000, &touches)} {
		pellets := 0
		n := fight(t, server.Config{GameTypes: gameTypes, OnShot: func(s *server.Shot) { pellets += len(s.Verdict.Impacts) }})
		n.Run(time.Minute) // buffers grow to their size

		meter := &allocationMeter{Driver: n.driver}
		n.driver = meter
		pellets = 0
		n.Run(10 * time.Second)
		// A buffer may still grow now and then.
		if meter.ticks < 600 || meter.allocating > 3 || pellets < 300 {
			t.Errorf("%s: %d of %d ticks allocated, with %d pellets judged", name, meter.allocating, meter.ticks, pellets)
		}
	}
	if touches == 0 {
		t.Error("no object was touched")
	}
}

func TestRestingObjectsCostNoBandwidth(t *testing.T) {
	kilobitsPerSecond := func(objects int) float64 {
		n := must(New(server.Config{GameTypes: withObjects(objects, new(int))}))
		for range 16 {
			// The players run in circles. No two fights are alike, and the difference would hide the cost.
			p := enter(t, n, client.Options{})
			p.Press(world.Forward)
			p.OnFrame = func(now time.Time) { p.Look(float64(now.UnixMilli())/200, 0) }
		}
		n.Run(5 * time.Second)
		p := n.Players()[0]
		if len(p.Objects()) != objects {
			t.Fatalf("a client has %d of %d objects", len(p.Objects()), objects)
		}
		const seconds = 20
		before := p.Stats().BytesReceived
		n.Run(seconds * time.Second)
		return float64(p.Stats().BytesReceived-before) * 8 / 1000 / seconds
	}
	without, with := kilobitsPerSecond(0), kilobitsPerSecond(1000)
	t.Logf("%.2f kbit/s without objects, and %.2f with 1,000", without, with)
	if with-without >= 1 {
		t.Error("they cost a kilobit a second or more")
	}
}
