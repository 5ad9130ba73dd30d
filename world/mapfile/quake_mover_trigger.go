package mapfile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world"
)

// A firing is what the level's other entities do to a mover, or to all the leaves of a door.
type firing struct {
	regions []world.Bounds
	// delay is the seconds that the quickest of them takes.
	delay float64
	// timer repeats the firing, unless it is nil.
	timer *link
	// source is the latest link that was found to fire it.
	source *link
}

var tooManyTriggers = fmt.Sprintf("left out the regions or targets of a mover past its first %d", world.MaxMoverTriggers)

// connect leaves out loops of triggers, and gives the remaining movers their groups, regions and targets.
func (ms *quakeMovers) connect(entities []*entity) error {
	ms.linkDoors()
	g := ms.newLogic(entities)
	for _, l := range g.removeLoops() {
		ms.drop(l.entity, "left out loops of triggers", "")
		ms.all = slices.DeleteFunc(ms.all, func(m *quakeMover) bool { return m == l.mover })
	}
	ms.linkDoors()
	ms.joinLeaves()
	firings, err := ms.followLinks(g)
	if err != nil {
		return err
	}
	targeted := targetedNames(entities)
	for _, m := range ms.all {
		f := firings[m.leaves[0]]
		switch {
		case !m.waits:
			m.Regions = append(m.Regions, m.ownRegions...)
		case f == nil:
			ms.withoutTrigger(m, targeted)
		}
		if f != nil {
			ms.applyFiring(m, f)
		}
		m.Regions = withinLimit(ms, m, m.Regions)
		m.Targets = withinLimit(ms, m, m.Targets)
		for i, region := range m.Regions {
			m.Regions[i] = world.Bounds{Min: clampToRange(region.Min), Max: clampToRange(region.Max)}
		}
	}
	return nil
}

// followLinks gives movers their targets, and returns what fires each, by its first leaf.
func (ms *quakeMovers) followLinks(g *logic) (map[*quakeMover]*firing, error) {
	indices := map[*quakeMover]int{}
	for i, m := range ms.all {
		indices[m] = i
	}
	firings := map[*quakeMover]*firing{}
	for _, l := range g.links {
		regions, err := ms.regionsOf(l.entity)
		if err != nil {
			return nil, err
		}
		if l.mover == nil && len(regions) == 0 {
			continue
		}
		g.follow(l, func(m *quakeMover, s *signal) {
			ms.markHandled(s)
			f := cmp.Or(firings[m.leaves[0]], &firing{delay: s.delay})
			firings[m.leaves[0]] = f
			f.delay = min(f.delay, s.delay)
			f.timer = cmp.Or(f.timer, s.timer)
			if f.source == l {
				return
			}
			f.source = l
			// One region too many is kept, so that there is a warning.
			f.regions = append(f.regions, regions[:min(len(regions), world.MaxMoverTriggers+1-len(f.regions))]...)
			if l.mover != nil {
				l.mover.Targets = append(l.mover.Targets, indices[m])
			}
		})
	}
	return firings, nil
}

// markHandled notes that the links that led to a signal are in use.
func (ms *quakeMovers) markHandled(s *signal) {
	for ; s != nil && !s.used; s = s.cause {
		s.used = true
		ms.handled[s.relay.entity] = true
	}
}

// regionsOf returns the boxes in which a player sets off an entity. Quake 3 tests each brush, and the
// earlier games the box around them all.
func (ms *quakeMovers) regionsOf(e *entity) ([]world.Bounds, error) {
	const noTouch, notPlayer = 1, 2 // spawn flags in Quake 1 and in Quake 2
	switch {
	case !regionClasses[e.class],
		ms.rules == quake1 && (e.flags&noTouch != 0 || e.number("health", 0) != 0),
		ms.rules == quake2 && e.flags&notPlayer != 0:
		return nil, nil
	}
	shape, err := ms.shapeOf(e)
	if ms.rules != quake3 && len(shape.boxes) > 0 {
		return []world.Bounds{shape.bounds}, err
	}
	return shape.boxes, err
}

func (ms *quakeMovers) applyFiring(m *quakeMover, f *firing) {
	m.Regions = append(m.Regions, f.regions...)
	if m.waits {
		m.Delay = min(duration(f.delay), world.MaxMoverTime)
	}
	if f.timer != nil && m.Cycle == world.CycleReturn {
		ms.warnings.add("took relays that fire themselves after a delay for timers", f.timer.label())
		ms.handled[f.timer.entity] = true
		m.repeatEvery(f.timer.delay)
	}
}

// repeatEvery makes a mover that returns go there and back for ever, setting out every so many seconds. One that
// would be triggered again before it returned stays at the end.
func (m *quakeMover) repeatEvery(seconds float64) {
	period := duration(seconds)
	turnAt := m.Duration() + max(m.Wait, instant)
	end := max(turnAt+m.Duration(), period)
	if period <= turnAt {
		m.setCycle(world.CycleOnce)
		return
	}
	if end > world.MaxMoverTime || 2*len(m.Path) >= world.MaxMoverKeyframes {
		return
	}
	for _, key := range reversed(m.Path) {
		key.Time += turnAt
		m.Path = append(m.Path, key)
	}
	rest := m.Path[0]
	if end > m.Duration() {
		m.Path = append(m.Path, world.Keyframe{Time: end, Pos: rest.Pos, Rot: rest.Rot})
	}
	m.setCycle(world.CycleLoop)
}

// withoutTrigger settles what a mover does that waits for a trigger, and has none here. If the game has a way to set it
// off, such as a monster's death, it acts as if it did not wait. A door that starts open would then shut in the face of
// whoever came near, so it stays open.
func (ms *quakeMovers) withoutTrigger(m *quakeMover, targeted map[string]bool) {
	isTargeted := func(leaf *quakeMover) bool { return targeted[leaf.name] }
	if slices.ContainsFunc(m.leaves, isTargeted) && !m.leaves[0].startsOpen {
		ms.warnings.add("let movers start by themselves, since what triggers them is left out", m.label())
		m.Regions = append(m.Regions, m.ownRegions...)
		return
	}
	ms.warnings.add("kept movers at rest that nothing triggers", m.label())
	m.Regions = nil
	if m.Cycle == world.CycleLoop { // which would start with the match
		m.Cycle = world.CycleOnce
	}
}

// targetedNames returns the names that any entity refers to, by a key such as target, target2 or killtarget.
func targetedNames(entities []*entity) map[string]bool {
	names := map[string]bool{}
	for _, e := range entities {
		for key, value := range e.keys {
			if strings.Contains(key, "target") && !strings.HasPrefix(key, "targetname") && value != "" {
				names[strings.ToLower(value)] = true
			}
		}
	}
	return names
}

// withinLimit returns as many of its regions or targets as a mover may have.
func withinLimit[T any](ms *quakeMovers, m *quakeMover, list []T) []T {
	if len(list) <= world.MaxMoverTriggers {
		return list
	}
	ms.warnings.add(tooManyTriggers, m.label())
	return list[:world.MaxMoverTriggers]
}

func clampToRange(p world.Vec3) world.Vec3 {
	clamp := func(x float64) float64 { return min(max(x, -world.MaxCoordinate), world.MaxCoordinate) }
	return world.Vec3{X: clamp(p.X), Y: clamp(p.Y), Z: clamp(p.Z)}
}
