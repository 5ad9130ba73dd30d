package client

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// Field returns one of the game type's fields of a player or an object. A player's is the latest that the server has
// sent, and an object's is of the picture's moment. It is zero if there is no such player, object or field, or if
// this client is not sent it. The Schema in the game's rules lists the fields.
func (c *Client) Field(id world.ID, name string) int {
	schema := c.schema()
	if schema == nil {
		return 0
	}
	if kind := c.KindOf(id); kind != nil {
		return c.play.scene.objectField(id, delta.FieldIndex(kind.Fields, name))
	}
	frame := &c.play.scene.newest().frame
	index := delta.FieldIndex(schema.PlayerFields, name)
	if index < 0 || frame.Get(id) == nil {
		return 0
	}
	return frame.Field(id, index)
}

func (s *scene) objectField(id world.ID, index int) int {
	from, to, _ := s.drawn()
	for _, frame := range [...]*delta.Frame{&from.frame, &to.frame} {
		if index >= 0 && frame.Object(id) != nil {
			return frame.Field(id, index)
		}
	}
	return 0
}

// TeamField is [Client.Field] for a team, which counts from 1.
func (c *Client) TeamField(team int, name string) int {
	if c.schema() == nil || team < 1 {
		return 0
	}
	return c.scoreField(team, delta.FieldIndex(c.schema().TeamFields, name))
}

// MatchField is [Client.Field] for the match itself.
func (c *Client) MatchField(name string) int {
	if c.schema() == nil {
		return 0
	}
	return c.scoreField(0, delta.FieldIndex(c.schema().MatchFields, name))
}

func (c *Client) scoreField(team, index int) int {
	if index < 0 {
		return 0
	}
	return c.play.scene.newest().frame.TeamField(team, index)
}

// schema returns nil unless the client has a picture of a match with game logic.
func (c *Client) schema() *world.Schema {
	if !c.play.started() {
		return nil
	}
	return c.play.rules.Schema
}

// TeamScore returns the score of a team, which counts from 1. In a deathmatch that is its kills. A server of the
// first release sends none.
func (c *Client) TeamScore(team int) int {
	if !c.play.started() || team < 1 {
		return 0
	}
	return c.play.scene.newest().frame.TeamScore(team)
}

// Clock returns the time that is left: of the match, or of whatever the game type has set the clock to, such as a
// round. A server of the first release sends none.
func (c *Client) Clock() time.Duration {
	if !c.play.started() {
		return 0
	}
	newest := c.play.scene.newest()
	return c.play.welcome.TickRate.Duration(newest.frame.Clock(newest.tick))
}
