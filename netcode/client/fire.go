package client

import (
	"errors"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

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
