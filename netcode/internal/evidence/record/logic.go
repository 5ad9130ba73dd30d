package record

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// The records here are what game logic did to the players. What it did to objects, scores and fields
// is in the frames.

// A Spawn starts a player's new life.
type Spawn struct {
	Player world.ID
	At     world.Spawn
}

// Actor returns the player.
func (r *Spawn) Actor() world.ID { return r.Player }
func (*Spawn) kind() kind        { return kindSpawn }

func (r *Spawn) code(c *coder) {
	c.player(&r.Player)
	c.vec(&r.At.Pos)
	c.float(&r.At.Yaw, -maxFloat)
	if c.reading && !isWithinMap(r.At.Pos) {
		c.fail()
	}
}

// A Teleport puts a living player somewhere else.
type Teleport struct{ Spawn }

func (*Teleport) kind() kind { return kindTeleport }

// An Edit is the parts of a player that game logic or a blast may set, after one has changed.
type Edit struct {
	Player       world.ID
	Health, Team int
	Vel          world.Vec3
	Grounded     bool
	Gun          world.Gun
	Frozen       int32
	Haste        int16
	Push         world.Vec3
	PushIn       uint8
}

// Actor returns the player.
func (r *Edit) Actor() world.ID { return r.Player }
func (*Edit) kind() kind        { return kindEdit }

func (r *Edit) code(c *coder) {
	c.player(&r.Player)
	bounded(c, &r.Health, 0, world.MaxHealth)
	bounded(c, &r.Team, 0, world.MaxTeams)
	c.vec(&r.Vel)
	c.flag(&r.Grounded)
	c.gun(&r.Gun)
	bounded(c, &r.Frozen, 0, math.MaxInt32)
	bounded(c, &r.Haste, -100, world.MaxHaste)
	c.vec(&r.Push)
	number(c, &r.PushIn)
	if c.reading && (!isWithinMap(r.Vel) || !isWithinMap(r.Push)) {
		c.fail()
	}
}

// A Hurt is damage as it was done in a match with game logic. There, a [Shot] does none by itself.
type Hurt struct {
	Victim, Attacker world.ID
	Amount           int
	// Shot is the ID of the shot that it came from, or zero. Judged is then what the weapon does, and Reason is
	// why the logic changed that.
	Shot, Judged int
	Reason       string
}

func (*Hurt) kind() kind { return kindHurt }

func (r *Hurt) code(c *coder) {
	c.entity(&r.Victim)
	c.entity(&r.Attacker)
	bounded(c, &r.Amount, 0, world.MaxHealth)
	number(c, &r.Shot)
	number(c, &r.Judged)
	c.text(&r.Reason)
}

// A NextMatch is the end of a match that its logic or an admin has ended. The rest of the tick belongs to the next.
type NextMatch struct{}

func (*NextMatch) kind() kind  { return kindNextMatch }
func (*NextMatch) code(*coder) {}

// isWithinMap reports whether a position, or a second's travel, is within the limits of a map.
func isWithinMap(v world.Vec3) bool {
	return max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) <= world.MaxCoordinate
}
