package match

import (
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// maxDepartures bounds the players who have left and are remembered. Past it, the earliest is forgotten.
const maxDepartures = 1024

// An identity is how a player who has left is known when they join again.
type identity struct {
	ticket wire.Ticket
	// signedName is the name in their connect token, if they had one.
	signedName string
}

func identityOf(j *wire.Join) identity {
	id := identity{ticket: j.Ticket}
	if j.Token != "" {
		id.signedName = j.Name
	}
	return id
}

func (a identity) matches(b identity) bool {
	return a.ticket != (wire.Ticket{}) && a.ticket == b.ticket || a.signedName != "" && a.signedName == b.signedName
}

// A departure is the carryover with which a player left.
type departure struct {
	who       identity
	carryover world.Carryover
	// fields are those of a game type.
	fields []int
	tick   world.Tick
}

// departures has the players who have left the current match, so that leaving and joining again changes
// nothing: not their health, gun, position or team, nor their wait to respawn. In a game type they keep their
// team and their fields, and wait to respawn.
type departures []departure

func (d *departures) add(left departure) {
	if len(*d) == maxDepartures {
		*d = slices.Delete(*d, 0, 1)
	}
	*d = append(*d, left)
}

// find returns what a player comes back with on a tick, or false for one who has not left.
func (d *departures) find(who identity, tick world.Tick) (departure, bool) {
	for _, left := range *d {
		if left.who.matches(who) {
			left.carryover.Wait = max(left.carryover.Wait-(tick-left.tick), 0)
			return left, true
		}
	}
	return departure{}, false
}

func (d *departures) forget(who identity) {
	*d = slices.DeleteFunc(*d, func(left departure) bool { return left.who.matches(who) })
}
