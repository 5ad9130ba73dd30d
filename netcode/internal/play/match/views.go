package match

import (
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/world"
)

// A claimedView is what a client was drawing just after the end of an input tick.
type claimedView struct {
	endOf world.Tick
	view  wire.View
	grant claim.Grant
}

// recentViews has the views in a client's latest messages. A nil one keeps nothing.
type recentViews struct {
	views [32]claimedView
	count int
}

func (r *recentViews) add(v claimedView) {
	if r != nil {
		r.views[r.count%len(r.views)] = v
		r.count++
	}
}

// after returns the first view from after the end of an input tick, or else the latest. It reports false if there is none.
func (r *recentViews) after(tick world.Tick) (first claimedView, found bool) {
	for i := max(r.count-len(r.views), 0); i < r.count; i++ {
		first = r.views[i%len(r.views)]
		if first.endOf >= tick {
			break
		}
	}
	return first, r.count > 0
}
