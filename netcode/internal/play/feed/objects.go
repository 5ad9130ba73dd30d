package feed

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

const (
	// maxObjectSightTests bounds the tests of objects for one snapshot. Once they are used up, an object is sent for
	// untestedLinger. That is long, so that objects do not keep coming and going in a match with too many to test.
	maxObjectSightTests = 1500
	untestedLinger      = 5 * time.Second
	// objectSlack is how far an object may get ahead of its velocity before the next snapshot, in metres.
	objectSlack = 0.5
)

// objectRelevance is one viewer's. It is empty until relevance is first used in a game with objects.
type objectRelevance struct {
	// shownUntil has, for each slot, the tick until which its object is sent in any case.
	shownUntil []world.Tick
	// hidden has the sets that the filters of the viewer's sent snapshots point to.
	hidden delta.History[delta.ObjectSet]
	// kept is the latest of those sets that was copied for killcams. It never changes, so their snapshots share it.
	kept *delta.ObjectSet
}

// hiddenObjects returns the objects that a viewer is not to be sent, or nil for none. The rules are as for players.
func (f *Feed) hiddenObjects(v *Viewer) *delta.ObjectSet {
	if f.rules.Schema == nil || len(f.rules.Schema.Objects) == 0 {
		return nil
	}
	state := &v.objects
	if state.shownUntil == nil {
		state.shownUntil = make([]world.Tick, world.MaxObjects)
		state.hidden = delta.NewHistory[delta.ObjectSet](f.rate)
	}
	self := v.body
	tick := f.Sim.Tick()
	lingerTicks := f.rate.Ticks(linger)
	hidden := state.hidden.Put(tick)
	*hidden = delta.ObjectSet{}
	for o := range f.Sim.Objects() {
		until := &state.shownUntil[delta.SlotOf(o.ID)]
		exempt := o.Kind.AlwaysSent || o.Team != 0 && o.Team == self.Team
		if exempt || tick < *until-lingerTicks {
			continue
		}
		*until = max(*until, f.objectShownUntil(self, o))
		if tick >= *until {
			hidden.Add(o.ID)
		}
	}
	if *hidden == (delta.ObjectSet{}) {
		return nil
	}
	return hidden
}

// objectShownUntil tests an object. It returns the tick until which a player is to be sent it, or zero.
func (f *Feed) objectShownUntil(self *sim.Body, o *sim.Object) world.Tick {
	if !self.Alive() && !f.seesAllWhileDead(self) {
		return f.objectShownToTeam(self, o.ID)
	}
	if limit := f.Settings.RelevanceDistance; self.Alive() && limit > 0 && o.Pos.Sub(self.Pos).Len() > limit {
		return 0
	}
	if self.Alive() && f.Settings.RelevanceSight && o.Kind.Rig != nil {
		if f.sight.objectTests == maxObjectSightTests {
			return f.Sim.Tick() + f.rate.Ticks(untestedLinger)
		}
		f.sight.objectTests++
		target := world.WhereaboutsOf(o.Kind.Rig, o.Pos, o.Vel.Len()*blendTime.Seconds()+objectSlack)
		if !f.maySee(self, &target, o.Pos, new(world.VisibilityHint)) {
			return 0
		}
	}
	return f.Sim.Tick() + f.rate.Ticks(recheck+linger)
}

func (f *Feed) objectShownToTeam(self *sim.Body, id world.ID) (until world.Tick) {
	for mate := range f.livingTeammates(self) {
		if mate.objects.shownUntil != nil {
			until = max(until, mate.objects.shownUntil[delta.SlotOf(id)])
		}
	}
	return until
}
