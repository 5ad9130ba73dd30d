package client

import (
	"maps"
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Game returns the server's map, rules and tick rate, or nil until the client has
// loaded them.
func (c *Client) Game() *world.Game { return c.joining.game }

// Match returns the name of the player's match.
func (c *Client) Match() string { return c.admitted.Match }

// Settings returns the match's live settings as text, by the names that a config file gives
// them, such as "window" and "cover_grace". A server of the first release sends none.
func (c *Client) Settings() map[string]string { return maps.Clone(c.settings.Values) }

// ID returns the player's own ID. A spectator's is zero.
func (c *Client) ID() world.ID { return c.id }

// Camera returns where to draw from, and in which direction. While the client follows a player, those are theirs.
func (c *Client) Camera() (eye world.Vec3, aim world.Aim) {
	p := c.play
	if !p.started() {
		return eye, aim
	}
	if eye, aim, following := p.followedCamera(); following {
		return eye, aim
	}
	if p.spectator {
		return c.freeCamera.eye, c.aim
	}
	if p.confirmer.policy == ConfirmWait {
		return p.confirmer.eye(c.now), p.sampler.aim
	}
	eye = p.game.Eye(&p.predictor.predicted, p.subtick)
	if p.predictor.cameraOffset != (world.Vec3{}) {
		eye = eye.Add(p.predictor.cameraOffset)
	}
	return eye, p.sampler.aim
}

// Picture returns the other living players as they are to be drawn, without one whom the client follows. The
// slice is valid until the next [Client.Update]. [Client.Objects] has the rest of what is to be drawn.
func (c *Client) Picture() []snapshot.Entity {
	if !c.play.started() {
		return nil
	}
	c.play.scene.draw()
	return c.play.scene.picture
}

// View returns the snapshots and the fraction that the picture is blended from.
func (c *Client) View() snapshot.View {
	if !c.play.started() {
		return snapshot.View{}
	}
	_, _, view := c.play.scene.drawn()
	return view.Blend()
}

// Self returns the player's own state. Its body and gun are predicted by default,
// and its health is the latest that the server has sent. The score is in [Client.Players].
// A spectator gets the latest state of the player whom they follow.
func (c *Client) Self() world.Player {
	if !c.play.started() {
		return world.Player{}
	}
	if c.play.spectator {
		return c.play.scene.newest().own.Player()
	}
	return c.play.shownPlayer()
}

// A Player is a line of the scoreboard.
type Player struct {
	ID world.ID
	// Name is the player's own text. Escape it wherever it is shown.
	Name string
	// Team counts from 1, and is zero in a game without teams.
	Team          int
	Alive         bool
	Kills, Deaths int
	// Score is what the game type counts. In a deathmatch it is the kills.
	Score int
	// Hidden is set while the server keeps the player's pose from this client. The fields below are
	// then zero.
	Hidden bool
	// Weapon is the index, in the rules, of the weapon in hand.
	Weapon int
	// Shots goes up, and wraps around, as the player fires.
	Shots uint8
	// Vel, to a quarter of a metre per second, and Grounded are for animation. They are of the picture's moment,
	// and not the newest snapshot's. A server of the first release sends neither.
	Vel      world.Vec3
	Grounded bool
}

// Players returns everyone in the newest snapshot, in the order of their IDs. In a
// lockstep room they have only their names.
func (c *Client) Players() []Player {
	var players []Player
	switch {
	case c.inLockstep:
		for _, id := range slices.Sorted(maps.Keys(c.names)) {
			players = append(players, Player{ID: id, Name: c.names[id]})
		}
	case c.play.started():
		for id, s := range c.play.scene.newest().frame.All() {
			kills, deaths := s.KillsAndDeaths()
			vel, grounded := c.play.scene.motionOf(id)
			players = append(players, Player{
				ID:       id,
				Name:     c.names[id],
				Team:     s.Team(),
				Alive:    s.Alive(),
				Kills:    kills,
				Deaths:   deaths,
				Score:    s.Score(),
				Vel:      vel,
				Grounded: grounded,
				Hidden:   s.Hidden(),
				Weapon:   s.Weapon(),
				Shots:    s.Shots(),
			})
		}
	}
	return players
}
