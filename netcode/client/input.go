package client

import (
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// Look sets the player's aim, in radians. Yaw 0 faces -Z, positive yaw turns left, and positive pitch looks up.
//
// Call it as often as the mouse moves:
// the camera and shots follow at once, and movement at the next sample.
func (c *Client) Look(yaw, pitch float64) {
	c.aim = world.AimAt(yaw, pitch)
	if c.play != nil {
		c.play.sampler.aim = c.aim
	}
}

// Press puts keys down. They stay down until they are released, through deaths, changes of
// map and reconnections.
func (c *Client) Press(keys world.Keys) {
	c.keys |= keys
	if c.play != nil {
		c.play.sampler.setKeys(keys, true)
	}
}

// Release lets keys up. However short a press was, it acts for one tick.
func (c *Client) Release(keys world.Keys) {
	c.keys &^= keys
	if c.play != nil {
		c.play.sampler.setKeys(keys, false)
	}
}

// Move says where the game's own controller has the player's feet, and how far crouched they
// are, from 0 to 1. It is for [SyncClientMoved] matches, in place of the keys for movement.
//
// The server checks speed, walls and falls. After [Spawned], [Teleported] or [PulledBack], go on
// from the position in [Client.Self]; the map's teleporters act by themselves.
func (c *Client) Move(feet world.Vec3, crouch float64) {
	p := c.play
	if !p.started() || !p.predictor.clientMoved || !feet.Finite() || math.IsNaN(crouch) {
		return
	}
	// The move belongs to the era that the game has been told of, so it is ignored if the server
	// has relocated the player since.
	era := p.reported.life + p.reported.warp
	p.sampler.move = new(wire.NewMove(feet, crouch, era))
	p.sampler.moveLife = p.reported.life
}
