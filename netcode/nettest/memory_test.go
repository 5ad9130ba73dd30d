package nettest

import (
	"math"
	"runtime"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/server"
	"github.com/hindsight/hindsight/world"
)

func TestATickOfAFightAllocatesNothing(t *testing.T) {
	pellets := 0
	n := must(New(server.Config{OnShot: func(s *server.Shot) { pellets += len(s.Verdict.Impacts) }}))
	for range 16 {
		p := enter(t, n, client.Options{})
		p.FrameTime, p.OnFrame = 20*ms, func(time.Time) {
			for range p.Events() {
			}
			if eye, _ := p.Camera(); len(p.Picture()) > 0 {
				to := p.Picture()[0].Pos.Sub(eye)
				p.Look(math.Atan2(-to.X, -to.Z), 0)
			}
			p.Press(world.Forward)
			_, _ = p.Fire() // whenever the gun is ready
		}
	}
	n.Run(time.Minute) // buffers grow to their size

	var before, after runtime.MemStats
	ticks, allocating, advance := 0, 0, n.server.Advance
	n.server.Advance = func(now time.Duration) time.Duration {
		runtime.ReadMemStats(&before)
		wake := advance(now)
		if runtime.ReadMemStats(&after); after.Mallocs > before.Mallocs {
			allocating++
		}
		ticks++
		return wake
	}
	pellets = 0
	n.Run(10 * time.Second)
	// A buffer may still grow now and then.
	if ticks < 600 || allocating > 3 || pellets < 300 {
		t.Errorf("%d of %d ticks allocated, with %d pellets judged", allocating, ticks, pellets)
	}
}
