package feed

import (
	"cmp"
	"iter"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

const (
	// A player or an object that is found relevant is tested again after recheck, and is sent for linger beyond that.
	// Under relevance by sight, players have sightRecheck instead, and do not linger.
	recheck = 200 * time.Millisecond
	linger  = 200 * time.Millisecond
)

// filterFor returns what a player is to be sent of the latest frame.
func (f *Feed) filterFor(v *Viewer) delta.Filter {
	self := v.body
	filter := delta.Filter{Self: self.ID, Team: self.Team}
	if !f.Settings.Withholds() {
		return filter
	}
	filter.Hidden = f.hiddenPlayers(v)
	filter.HiddenObjects = f.hiddenObjects(v)
	return filter
}

// seesAllWhileDead reports whether a dead player is sent everything. In a team game they get only what their
// living teammates do, or they could tell those where the enemy is. The exception is the last moment before
// a deathmatch respawns them, since they will spawn before their view has caught up.
func (f *Feed) seesAllWhileDead(self *sim.Body) bool {
	return self.Team == 0 || f.rules.Schema == nil && f.Sim.Carryover(self).Wait <= f.rate.Ticks(maxLead)
}

// livingTeammates yields the viewers of a player's living teammates.
func (f *Feed) livingTeammates(self *sim.Body) iter.Seq[*Viewer] {
	return func(yield func(*Viewer) bool) {
		for _, v := range f.viewers {
			if v.body.Team == self.Team && v.body.Alive() && !yield(v) {
				return
			}
		}
	}
}

// shownToTeam returns the tick until which a player is sent to any living teammate of another.
func (f *Feed) shownToTeam(self *sim.Body, id world.ID) (until world.Tick) {
	for mate := range f.livingTeammates(self) {
		if mate.shownUntil != nil {
			until = max(until, mate.shownUntil[id])
		}
	}
	return until
}

// stopLingering has each player and object tested afresh that has appeared or jumped between two frames. That it was
// relevant where it had been, or that its slot's last object was, must not give its new place away.
func (f *Feed) stopLingering(last, frame *delta.Frame) {
	if !f.Settings.Withholds() {
		return
	}
	jumped := func(before, now *delta.State) bool { return before == nil || !now.Continues(before) }
	for id, state := range frame.All() {
		if jumped(last.Get(id), state) {
			for _, v := range f.viewers {
				clearAt(v.shownUntil, int(id))
			}
		}
	}
	if frame.SameObjects(last) {
		return
	}
	for id, state := range frame.Objects() {
		if jumped(last.Object(id), state) {
			for _, v := range f.viewers {
				clearAt(v.objects.shownUntil, delta.SlotOf(id))
			}
		}
	}
}

// clearAt takes a list that may be nil.
func clearAt(shownUntil []world.Tick, index int) {
	if shownUntil != nil {
		shownUntil[index] = 0
	}
}

// hiddenPlayers returns the living enemies whose poses a viewer is not to be sent.
func (f *Feed) hiddenPlayers(v *Viewer) (hidden delta.Set) {
	if v.shownUntil == nil {
		v.shownUntil = make([]world.Tick, world.MaxPlayers+1)
	}
	self := v.body
	throughTeam := !self.Alive() && !f.seesAllWhileDead(self)
	tick := f.Sim.Tick()
	lingerTicks := f.rate.Ticks(linger)
	recheckTicks := f.rate.Ticks(recheck)
	if f.Settings.RelevanceSight {
		lingerTicks = 1 // for a dead teammate, whose turn may come before the next test
		recheckTicks = f.rate.Ticks(sightRecheck)
	}
	if !self.Alive() {
		recheckTicks = 0 // so that everyone is tested as soon as the viewer spawns
	}
	for _, other := range f.Sim.Bodies() {
		until := &v.shownUntil[other.ID]
		teammate := self.Team != 0 && self.Team == other.Team
		testedLately := tick < *until-lingerTicks
		if other == self || !other.Alive() || teammate || testedLately {
			continue
		}
		switch {
		case throughTeam:
			*until = max(*until, f.shownToTeam(self, other.ID))
		case !self.Alive() || f.relevant(v, other):
			*until = tick + recheckTicks + lingerTicks
		case f.Settings.RelevanceSight:
			*until = 0
		}
		if tick >= *until {
			hidden.Add(other.ID)
		}
	}
	return hidden
}

// relevant reports whether a body is near enough to a viewer's, and may come into sight.
func (f *Feed) relevant(v *Viewer, other *sim.Body) bool {
	if limit := f.Settings.RelevanceDistance; limit > 0 && other.Pos.Sub(v.body.Pos).Len() > limit {
		return false
	}
	return !f.Settings.RelevanceSight || f.maySeePlayer(v, other)
}

// FillInUnseen tells a shot what its view does not show, because either of the view's snapshots withheld it.
// The newest snapshot stands in for one that was never sent, or was sent too long ago.
func (v *Viewer) FillInUnseen(firing *shots.Firing, view wire.View) {
	var unseen delta.Set
	for i, tick := range [...]world.Tick{view.From, view.To()} {
		sent := cmp.Or(v.sent.Get(tick), v.sent.Newest())
		if sent == nil {
			continue
		}
		unseen.Join(&sent.filter.Hidden)
		if sent.filter.WithholdsObjects() {
			firing.Filters[i] = &sent.filter
		}
	}
	firing.Unseen = unseen.AppendIDs(firing.Unseen[:0])
}
