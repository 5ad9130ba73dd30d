package feed

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/play/movers"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// sightSolids are the solid objects as relevance by sight takes them, for one snapshot.
type sightSolids struct {
	// ofLogic has those of the game type. Its logic can move or remove them at any time, so they hide nobody.
	ofLogic []world.Solid
	// occluders has the level's movers that can hide a player. It is nil until sight is first used.
	occluders []occluder
}

// An occluder is a mover that only slides. A picture has it within slack metres of where a snapshot does.
type occluder struct {
	world.Solid
	slack float64
}

// findSolids brings the solid objects up to date.
func (f *Feed) findSolids() {
	s := &f.sight.solids
	if !f.Sim.Kinds().AnySolid() {
		return
	}
	if s.occluders == nil {
		s.occluders = occludersOf(f.Game.Map().Movers())
	}
	for i := range s.occluders {
		s.occluders[i].Solid = f.Sim.Object(s.occluders[i].ID).Solid()
	}
	s.ofLogic = s.ofLogic[:0]
	for o := range f.Sim.Objects() {
		if o.Kind.Solid && !f.Sim.Kinds().IsMover(o.ID) {
			s.ofLogic = append(s.ofLogic, o.Solid())
		}
	}
}

func occludersOf(all []world.Mover) []occluder {
	occluders := []occluder{}
	for i := range all {
		m := &all[i]
		turns := slices.ContainsFunc(m.Path, func(key world.Keyframe) bool { return key.Rot != m.Path[0].Rot })
		if jumps := m.Cycle == world.CycleLoop && !movers.Closed(m); turns || jumps {
			continue
		}
		topSpeed := 0.0
		for k, key := range m.Path[1:] {
			topSpeed = max(topSpeed, key.Pos.Sub(m.Path[k].Pos).Len()/(key.Time-m.Path[k].Time).Seconds())
		}
		occluders = append(occluders, occluder{Solid: world.Solid{ID: world.MoverID(i)}, slack: topSpeed * blendTime.Seconds()})
	}
	return occluders
}

// allowForSolids lets a player be anywhere if they may touch one of the game type's solid objects within some time.
// Whereabouts know only of the level's movers.
func (f *Feed) allowForSolids(w *world.Whereabouts, within time.Duration) {
	// The player meets a solid as it was in their view.
	seconds := (within + snapshot.Span).Seconds()
	for i := range f.sight.solids.ofLogic {
		if s := &f.sight.solids.ofLogic[i]; w.Meets(s, s.Vel.Len()*seconds+objectSlack) {
			*w = world.Whereabouts{}
			return
		}
	}
}

// hiddenByMover reports whether one of the level's movers hides a target from a viewer. The two are at some places now.
func (f *Feed) hiddenByMover(eyes, target *world.Whereabouts, from, to world.Vec3) bool {
	// In the budget for sight, looking at occludersInUnit occluders costs 1, and testing one costs occluderCost.
	const occludersInUnit, occluderCost = 16, 16
	occluders := f.sight.solids.occluders
	if len(occluders) == 0 || !f.sight.tester.Spend(len(occluders)/occludersInUnit) {
		return false
	}
	line := to.Sub(from)
	length := line.Len()
	ray := world.Ray{Origin: from, Dir: line.Unit()}
	for i := range occluders {
		s := &occluders[i]
		nearest := ray.At(min(max(s.Pos.Sub(from).Dot(ray.Dir), 0), length))
		if nearest.Sub(s.Pos).Len() <= s.Collider.Radius() && f.sight.tester.Spend(occluderCost) && s.Hides(eyes, target, s.slack) {
			return true
		}
	}
	return false
}
