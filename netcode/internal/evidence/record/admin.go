package record

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// The records here are what an admin did to a match. A restart is a [NextMatch].

// A Pause has the world stand still for some ticks or, if that is -1, until the next Pause.
type Pause struct {
	Ticks world.Tick
	// Ongoing is set for one that began before the file.
	Ongoing bool
}

func (*Pause) kind() kind { return kindPause }

func (r *Pause) code(c *coder) {
	bounded(c, &r.Ticks, -1, math.MaxInt32)
	c.flag(&r.Ongoing)
}

// A PinTeam puts a player on a team, to stay.
type PinTeam struct {
	Player world.ID
	Team   int
}

// Actor returns the player.
func (r *PinTeam) Actor() world.ID { return r.Player }
func (*PinTeam) kind() kind        { return kindPinTeam }

func (r *PinTeam) code(c *coder) {
	c.player(&r.Player)
	bounded(c, &r.Team, 1, world.MaxTeams)
}
