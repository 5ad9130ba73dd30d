package mapfile

import (
	"cmp"
	"fmt"
	"slices"
)

// maxRelays is the most triggers and relays in a level that are followed to movers.
const maxRelays = 4096

var (
	// regionClasses are the entities that fire their target when a player is inside them.
	regionClasses = map[string]bool{"trigger_multiple": true, "trigger_once": true, "trigger_secret": true}
	// relayClasses are the entities that only fire their target when they are fired themselves.
	relayClasses = map[string]bool{"trigger_relay": true, "target_relay": true, "target_delay": true}
)

// A link is an entity that fires others or is fired by them: a mover, a trigger or a relay.
type link struct {
	*entity
	// mover is nil for a trigger or a relay.
	mover *quakeMover
	// delay is the seconds that it takes to fire its target.
	delay float64
}

// logic says what fires what in a level.
type logic struct {
	// links starts with the movers.
	links []*link
	// named holds the links that each name fires.
	named map[string][]*link
	// timers holds, by their names, the relays that fire that name again after a delay, for ever.
	timers map[string]*link
}

// newLogic gathers the level's movers, triggers and relays.
func (ms *quakeMovers) newLogic(entities []*entity) *logic {
	g := &logic{timers: map[string]*link{}}
	for _, m := range ms.all {
		g.links = append(g.links, &link{entity: m.entity, mover: m, delay: ms.delayOf(m.entity)})
	}
	for _, e := range entities {
		if e.target == "" || !regionClasses[e.class] && !relayClasses[e.class] {
			continue
		}
		switch l := (&link{entity: e, delay: ms.delayOf(e)}); {
		case relayClasses[e.class] && e.target == e.name && l.delay > 0:
			g.timers[e.name] = l
		case len(g.links)-len(ms.all) == maxRelays:
			ms.warnings.add(fmt.Sprintf("left out triggers and relays past the first %d", maxRelays), e.label())
		default:
			g.links = append(g.links, l)
		}
	}
	g.index()
	return g
}

func (g *logic) index() {
	g.named = map[string][]*link{}
	for _, l := range g.links {
		if l.name != "" && (l.mover == nil || !l.mover.ignoresTriggers) {
			g.named[l.name] = append(g.named[l.name], l)
		}
	}
}

// delayOf returns the seconds that an entity takes to fire its target. In Quake 3 only target_delay takes any.
func (ms *quakeMovers) delayOf(e *entity) float64 {
	switch {
	case e.class == "target_delay":
		return max(cmp.Or(e.number("delay", e.number("wait", 0)), 1), 0)
	case ms.rules == quake3:
		return 0
	}
	return max(e.number("delay", 0), 0)
}

// fires returns the name that a link fires, or nothing.
func (l *link) fires() string {
	if l.mover != nil && !l.mover.firesTarget {
		return ""
	}
	return l.target
}

// removeLoops takes out the links that lead back to themselves, and returns them.
func (g *logic) removeLoops() (looped []*link) {
	g.links = slices.DeleteFunc(g.links, func(l *link) bool {
		if !g.leadsBack(l) {
			return false
		}
		looped = append(looped, l)
		return true
	})
	g.index()
	return looped
}

// leadsBack reports whether what a link fires leads, in the end, to the link or to another leaf of its door.
func (g *logic) leadsBack(start *link) bool {
	var names []string
	seen := map[string]bool{"": true}
	fire := func(name string) {
		if !seen[name] {
			seen[name] = true
			names = append(names, name)
		}
	}
	doors := map[*quakeMover]bool{}
	fire(start.fires())
	for len(names) > 0 {
		name := names[0]
		names = names[1:]
		for _, l := range g.named[name] {
			if l == start {
				return true
			}
			fire(l.fires())
			if l.mover == nil || len(l.mover.leaves) == 1 || doors[l.mover.leaves[0]] {
				continue
			}
			doors[l.mover.leaves[0]] = true
			for _, leaf := range l.mover.leaves {
				if leaf == start.mover {
					return true
				}
				fire(leaf.target)
			}
		}
	}
	return false
}

// A signal is a name that is fired.
type signal struct {
	name string
	// delay is the seconds since the first link was set off.
	delay float64
	// timer repeats the signal, unless it is nil.
	timer *link
	// relay is the link that passed it on, and cause is the signal that fired that link. The first has no cause.
	relay *link
	cause *signal
	// used is set once it is known to lead to a mover.
	used bool
}

// follow visits each mover that a link fires, directly or through relays, by the chain that has the fewest.
func (g *logic) follow(from *link, visit func(*quakeMover, *signal)) {
	signals := []*signal{{name: from.fires(), delay: from.delay, relay: from}}
	seen := map[string]bool{from.fires(): true}
	for next := 0; next < len(signals); next++ {
		s := signals[next]
		s.timer = cmp.Or(g.timers[s.name], s.timer)
		for _, l := range g.named[s.name] {
			if l.mover != nil {
				visit(l.mover, s)
			} else if !seen[l.target] {
				seen[l.target] = true
				signals = append(signals, &signal{name: l.target, delay: s.delay + l.delay, timer: s.timer, relay: l, cause: s})
			}
		}
	}
}
