package feed

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

const (
	// A player who may come into sight is tested again after sightRecheck. One who cannot is tested for each snapshot.
	sightRecheck = 100 * time.Millisecond
	// blendTime is how far in time from a snapshot a picture may show a player who is in it, if up to
	// two snapshots are lost.
	blendTime = 100 * time.Millisecond
	// maxLead bounds how far ahead of its body a camera is taken to be.
	maxLead = 750 * time.Millisecond
	// sightWork is the budget for a second's tests of sight, in the units of [world.Visibility.SetBudget]. A snapshot gets its
	// share, but no more than at minSightRate snapshots a second. Once that is used up, whatever is left is sent.
	sightWork    = 600_000
	minSightRate = 20
)

// sight is the state of relevance by sight.
type sight struct {
	// tester and players are nil until sight is first used. players has an entry for each ID.
	tester  *world.Visibility
	players []sightedPlayer
	// round counts the snapshots since sight was turned on, and objectTests the tests of objects for this one.
	round, objectTests int
	solids             sightSolids
}

// A sightedPlayer has a player's whereabouts for one snapshot, as a viewer and as a target.
type sightedPlayer struct {
	eyes, body world.Whereabouts
	// life and warp are as in a [world.Player]. After a teleporter, the player is sent to everyone until shownUntil.
	life, warp uint8
	shownUntil world.Tick
	// hints has one for each player that they might see, by ID. It is nil until they first need it.
	hints []world.VisibilityHint
}

func (f *Feed) beginSightTests() {
	s := &f.sight
	if !f.Settings.RelevanceSight {
		s.round = 0
		return
	}
	if s.tester == nil {
		s.tester = world.NewVisibility(f.Game)
		s.players = make([]sightedPlayer, world.MaxPlayers+1)
	}
	s.tester.SetBudget(sightWork / int(max(f.SnapshotRate, minSightRate)))
	s.round++
	s.objectTests = 0
	f.findSolids()
	for _, b := range f.Sim.Bodies() {
		f.findWhereabouts(b)
	}
}

func (f *Feed) findWhereabouts(b *sim.Body) {
	p := &f.sight.players[b.ID]
	if !b.Alive() {
		return
	}
	// At a low snapshot rate, a snapshot is drawn for longer than blendTime.
	blend := max(blendTime, f.SnapshotRate.Duration(1))
	lead := maxLead
	if i, found := f.indexOf(b.ID); found && f.viewers[i].client != nil {
		lead = f.viewers[i].cameraLead(blend)
	}
	blend += f.reckoningSlack()
	// A picture leaves out whoever either of its snapshots withholds. So a player who may have stepped into a teleporter
	// is sent at its exit too, or they would vanish before they were through.
	wasAnywhere := p.body == world.Whereabouts{}
	if wasAnywhere && p.life == b.Life && p.warp != b.Warp {
		p.shownUntil = f.Sim.Tick() + f.rate.Ticks(blend)
	}
	p.life = b.Life
	p.warp = b.Warp
	p.eyes, p.body = f.sight.tester.Whereabouts(b.Player, lead, blend)
	f.allowForSolids(&p.eyes, lead)
	f.allowForSolids(&p.body, blend)
	if f.Sim.Tick() < p.shownUntil {
		p.body = world.Whereabouts{}
	}
}

// reckoningSlack returns the time that it takes to run as far as dead reckoning may be out.
func (f *Feed) reckoningSlack() time.Duration {
	if f.Settings.DeadReckoning == settings.ReckonOff {
		return 0
	}
	return time.Duration(f.Settings.ReckonThreshold / f.rules.Movement.RunSpeed * float64(time.Second))
}

// cameraLead returns how far past its body a viewer's camera may have gone by the time that this
// snapshot is drawn, which it is for up to blend.
func (v *Viewer) cameraLead(blend time.Duration) time.Duration {
	lead, known := v.client.CameraLead()
	if !known {
		return maxLead
	}
	return min(lead+blend, maxLead)
}

// maySeePlayer reports whether a living enemy may come into a living viewer's sight.
func (f *Feed) maySeePlayer(v *Viewer, other *sim.Body) bool {
	self := &f.sight.players[v.body.ID]
	if self.hints == nil {
		self.hints = make([]world.VisibilityHint, world.MaxPlayers+1)
	}
	return f.maySee(v.body, &f.sight.players[other.ID].body, other.Pos, &self.hints[other.ID])
}

// maySee reports whether a target, which is at some place now, may come into a living player's sight.
func (f *Feed) maySee(self *sim.Body, target *world.Whereabouts, at world.Vec3, hint *world.VisibilityHint) bool {
	eyes := &f.sight.players[self.ID].eyes
	return f.sight.tester.MaySee(eyes, target, hint) && !f.hiddenByMover(eyes, target, self.Pos, at)
}
