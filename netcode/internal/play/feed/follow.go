package feed

import (
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// Follow has a viewer watch a player or, with the ID zero, nobody. The next snapshot says whom it may watch.
func (v *Viewer) Follow(id world.ID) { v.following = id }

// followedByPlayer returns whom a player is watching, with the age of that one's view.
//
// Only the dead watch anyone and, in a team game, only a living teammate. When that one dies they go on to another.
// A player whom game logic keeps dead past their respawn delay is given one without asking.
func (f *Feed) followedByPlayer(v *Viewer) (id world.ID, viewAge int) {
	self := v.body
	if self.Alive() || v.firstCodec {
		v.following = 0
		return 0, 0
	}
	waitsForLogic := f.rules.Schema != nil && f.Sim.MaySpawn(self)
	if v.following == 0 && !waitsForLogic {
		return 0, 0
	}
	// The search starts at the one who was asked for, and wraps around.
	first, _ := f.indexOf(v.following)
	v.following = 0
	for i := range f.viewers {
		if other := f.viewers[(first+i)%len(f.viewers)]; mayFollow(self, other.body) {
			v.following = other.body.ID
			return v.following, f.viewAgeOf(other)
		}
	}
	return 0, 0
}

func mayFollow(self, other *sim.Body) bool { return other.Alive() && other.Team == self.Team }

// viewAgeOf returns how far a player's picture trailed their body when their latest step was made, in subticks.
func (f *Feed) viewAgeOf(v *Viewer) int {
	if v.client == nil {
		return 0
	}
	lead, _ := v.client.CameraLead()
	return int((f.rate * world.Subticks).Ticks(min(max(lead, 0), maxViewAge)))
}
