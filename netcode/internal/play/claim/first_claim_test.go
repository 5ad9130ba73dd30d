package claim

import (
	"testing"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A client's first messages may be too late to say where its clocks are, and still have shots and steps.
func TestClaimsThatComeBeforeAnyCurrentMessageLeaveNoFalseLag(t *testing.T) {
	const joined = 5000
	c := New(60, joined)
	viewAt := func(tick world.Tick) wire.View {
		return wire.NewView(joined+tick-1, joined+tick, int64(joined+tick)*world.Subticks)
	}
	c.Sent(joined)
	for tick := range world.Tick(40) {
		c.Sent(joined + tick + 1)
		at := int64(tick+1) * world.Subticks
		if tick >= 10 {
			c.Begin(world.Rate(60).Duration(tick), at, wire.Claim{View: viewAt(tick + 1)})
		}
		if got := c.Check(at, viewAt(tick+1)); got.Clamp != hitreg.NotClamped {
			t.Fatalf("an honest claim in tick %d has the clamp %v", tick, got.Clamp)
		}
		if tick == 5 {
			cheat := *c
			if got := cheat.Check(at+20*world.Subticks, viewAt(tick+1)); got.Clamp != hitreg.ClampDrift {
				t.Fatalf("a view that stands still for a third of a second has the clamp %v", got.Clamp)
			}
		}
	}
}
