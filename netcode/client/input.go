package client

import (
	"errors"
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Look sets the player's aim, in radians. Call it as often as the mouse moves:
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

// A Shot is a shot that the client has fired. Exactly one [Verdict] with its
// number follows, unless the connection is lost first.
type Shot struct {
	Number uint32
	// Origin is the camera, and Dirs has the direction of each pellet, with its
	// spread and recoil.
	Origin world.Vec3
	Dirs   []world.Vec3
	// View is the picture in which the shot asks to be judged.
	View snapshot.View
	// Weapon must not be changed.
	Weapon *world.Weapon
	// Predicted is set if the game is to show the shot now, and take it back if it is denied.
	// Otherwise it is to show it with its verdict. See [Confirmation].
	Predicted bool
}

// ErrNotPlaying is the error of [Client.Fire] outside a match.
var ErrNotPlaying = errors.New("the client is not in a match")

// Fire shoots from the camera at the picture. For automatic fire, call it in each
// frame while the trigger is held. If the gun cannot fire, it sends nothing and
// returns [world.ErrDead], [world.ErrCooldown], [world.ErrEmpty], [world.ErrFrozen] or [ErrNotPlaying].
// A spectator counts as dead.
func (c *Client) Fire() (Shot, error) {
	if !c.Playing() || c.inLockstep {
		return Shot{}, ErrNotPlaying
	}
	p := c.play
	origin, aim := c.Camera()
	self := &p.predictor.predicted
	cone := p.game.Cone(self, aim)
	if err := p.predictor.fire(p.subtick); err != nil {
		return Shot{}, err
	}
	weapon := p.game.Weapon(self)
	p.sampler.recordTrigger(wire.Trigger{
		Subtick:  p.subtick,
		Life:     self.Life,
		Aim:      aim,
		Checksum: wire.Checksum(origin, self.Gun.Weapon) + wire.ConeChecksum(cone, aim, weapon),
		View:     p.scene.view,
	})
	number := p.nextShot
	p.nextShot++
	p.unjudged = append(p.unjudged, number)

	seed := world.MatchSeed(p.welcome.Seed, p.predictor.matchNumber)
	shot := Shot{
		Number:    number,
		Origin:    origin,
		Dirs:      cone.Scatter(nil, weapon.Pellets, seed, c.id, number),
		View:      p.scene.view.Blend(),
		Weapon:    weapon,
		Predicted: !p.confirmer.gunWaits,
	}
	if weapon.Speed > 0 && shot.Predicted {
		p.predictFlight(c.id, &shot, self.Gun.Weapon)
	}
	return shot, nil
}
