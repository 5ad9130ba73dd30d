package claim

import (
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// An eraWatch notices a spawn that leaves a player's era as it was. A spawn adds one to Life and clears Warp, so that happens
// after a life with one teleport. The moves of that life which are still on their way then look like those of the new one.
type eraWatch struct {
	life, era uint8
	// recent is for how many more seconds the moves of the latest life may come, and left those of the life before it.
	recent, left float64
}

// mayBeOfLastLife is called once in each input tick. While it reports true, a refused move is no fault.
func (w *eraWatch) mayBeOfLastLife(seconds float64, p *world.Player) bool {
	w.left = max(w.left-seconds, 0)
	w.recent = max(w.recent-seconds, 0)
	if p.Life != w.life && wire.EraOf(p) == w.era {
		w.left = w.recent
	}
	if p.Alive() {
		w.recent = newsGrace
	}
	w.life = p.Life
	w.era = wire.EraOf(p)
	return w.left > 0
}
