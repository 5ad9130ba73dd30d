package bots

import (
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// An objective is where a game type gives a bot reason to go. The zero value is none.
type objective struct {
	pos world.Vec3
	set bool
	// urgent has the bot hurry, and so fire seldom. Otherwise few would live to carry a flag.
	urgent bool
	// exact has the bot keep going at pos, and not only near it, so that it touches what is there.
	exact bool
}

// objective returns where the bot should go now. It works from what any client is sent.
func (b *bot) objective(now time.Time) objective {
	if b.ai.pursuit.routes == nil {
		return objective{}
	}
	goal := b.gameObjective()
	if task := b.moverObjective(now, !goal.set); task.set {
		return task
	}
	return goal
}

func (b *bot) gameObjective() objective {
	c := b.client
	switch b.gameType {
	case "":
		return objective{}
	case "ctf":
		return flagObjective(c)
	case "elimination":
		if b.ai.target != 0 {
			return objective{}
		}
		return nearestEnemy(c.Self(), c.Picture())
	}
	return touchableObject(c)
}

// flagObjective has a carrier go home, and the others fetch the enemy's flag. While their own flag is
// away, those who are nearer to it than to the other go after it.
func flagObjective(c *client.Client) objective {
	self := c.Self()
	var own, theirs, base snapshot.Entity
	for _, o := range c.Objects() {
		switch mine := o.Team == self.Team; {
		case o.Kind.Name == "flag" && mine:
			own = o.Entity
		case o.Kind.Name == "flag":
			theirs = o.Entity
		case o.Kind.Name == "base" && mine:
			base = o.Entity
		}
	}
	ownIsAway := c.Field(own.ID, "state") != 0
	carrier := world.ID(c.Field(theirs.ID, "carrier"))
	nearerToOwn := own.Pos.Sub(self.Pos).Len() < theirs.Pos.Sub(self.Pos).Len()
	goal := theirs
	switch {
	case carrier == c.ID() && !ownIsAway:
		goal = base
	case ownIsAway && (nearerToOwn || carrier != 0):
		goal = own
	}
	return objective{pos: goal.Pos, set: goal.ID != 0, urgent: true}
}

func nearestEnemy(self world.Player, others []snapshot.Entity) (nearest objective) {
	for i := range others {
		e := &others[i]
		if e.Team != self.Team && (!nearest.set || e.Pos.Sub(self.Pos).Len() < nearest.pos.Sub(self.Pos).Len()) {
			nearest = objective{pos: e.Pos, set: true}
		}
	}
	return nearest
}

// touchableObject is for a game type that the bots do not know. A bot picks another object in each life.
func touchableObject(c *client.Client) objective {
	objects := c.Objects()
	first := int(c.ID()) + int(c.Self().Life)
	for i := range objects {
		if o := &objects[(first+i)%len(objects)]; o.Kind.Touchable {
			return objective{pos: o.Pos, set: true}
		}
	}
	return objective{}
}
