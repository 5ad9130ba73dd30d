package client

import (
	"errors"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// Play has a client-moved player play a clip of their rig from its start, in place of those that their movement
// chooses. It plays until it ends or, if it loops, until the next call. The name "" stops it, and so does a new life.
// The server does not play a clip that is too low for the player's stance: see [world.Game.ReachesEye].
func (c *Client) Play(clip string) error {
	if !c.Playing() || c.inLockstep || c.play.spectator {
		return ErrNotPlaying
	}
	p := c.play
	rig := c.Rig()
	switch {
	case !p.predictor.clientMoved:
		return errors.New("only a client-moved player names clips; the server's game logic can name anyone's")
	case rig.Skeleton() == nil:
		return errors.New("the player's rig is not animated")
	}
	index, err := rig.ClipIndex(clip)
	if err != nil {
		return err
	}
	return c.sendData(&wire.PlayClip{Clip: index, Life: p.predictor.predicted.Life}, 0, 0)
}

// Rig returns the player's own rig, or nil for a spectator and outside a match.
func (c *Client) Rig() *world.Rig {
	if !c.play.started() {
		return nil
	}
	state := c.play.scene.newest().frame.Get(c.id)
	if state == nil {
		return nil
	}
	return c.play.scene.kinds.RigOf(state)
}
