package client

import (
	"errors"
	"fmt"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Follow asks to watch through a player's eyes or, with the ID zero, to stop. It takes a round trip, after which
// [Client.Following] says whom the server has allowed.
//
// A spectator may follow anyone. A player may follow only while dead, and in a team game only a living teammate; the
// server picks the next such player if the one asked for is not. A player whom a game type keeps dead is given one
// without asking.
func (c *Client) Follow(player world.ID) error {
	switch {
	case !c.Playing() || c.inLockstep:
		return ErrNotPlaying
	case player < 0 || player > world.MaxPlayers:
		return fmt.Errorf("%d is not the ID of a player", player)
	case c.play.scene.codec == nil:
		return errors.New("the server is too old to let anyone be followed")
	}
	return c.sendData(&wire.Follow{Player: player}, 0, 0)
}

// Following returns the player whom the client watches, or zero. The camera is then that player's, and everything
// else is drawn as far behind as they drew it.
func (c *Client) Following() world.ID {
	if !c.play.started() {
		return 0
	}
	return c.play.scene.following
}

// follow takes in whom a snapshot says that the client follows, and the age of their view in subticks.
func (s *scene) follow(player world.ID, viewAge int64) {
	viewAge = min(viewAge, int64(s.tickRate.Ticks(snapshot.Span))*world.Subticks)
	if player == s.following {
		// The age is measured, so it jitters. The picture must not.
		const maxChange = world.Subticks / 16
		viewAge = min(max(viewAge, s.viewAge-maxChange), s.viewAge+maxChange)
	}
	s.following = player
	s.viewAge = viewAge
}

// followedCamera returns the camera of the player whom the client follows, if there is one.
func (p *play) followedCamera() (eye world.Vec3, aim world.Aim, following bool) {
	s := &p.scene
	if s.following == 0 {
		return eye, aim, false
	}
	from, to := s.inView()
	b := s.borrowBlender(from, to)
	defer b.release()
	picture, _ := b.frames.Picture(s.view.Blend())
	var e snapshot.Entity
	if alive := picture.Entity(s.following, &e); !alive {
		state := s.newest().frame.Get(s.following)
		if state == nil {
			return eye, aim, false
		}
		e = state.Place(s.following, s.newest().tick)
	}
	body := world.Player{Body: world.Body{Pos: e.Pos, Crouch: e.Crouch}, Lean: e.Lean, Aim: world.AimAt(e.Yaw, e.Pitch)}
	return p.game.Eye(&body, 0), body.Aim, true
}

// flySpeed is that of a spectator's camera, in metres per second.
const flySpeed = 12

// A freeCamera is where a spectator is while they follow nobody. It flies through walls.
type freeCamera struct {
	eye world.Vec3
	// game is the one in which it was last moved, at the time movedAt.
	game    *world.Game
	movedAt time.Duration
}

// moveFreeCamera flies a spectator's camera by the keys that are held. It sets out from a spawn point, or from the
// player whom it last followed.
func (c *Client) moveFreeCamera() {
	p := c.play
	if !p.spectator || !p.started() {
		return
	}
	camera := &c.freeCamera
	if camera.game != p.game {
		var start world.Player
		if spawns := p.game.Map().Spawns(); len(spawns) > 0 {
			start.Pos = spawns[0].Pos
		}
		*camera = freeCamera{eye: p.game.Eye(&start, 0), game: p.game, movedAt: c.now}
	}
	seconds := (c.now - camera.movedAt).Seconds()
	camera.movedAt = c.now
	if eye, _, following := p.followedCamera(); following {
		camera.eye = eye
		return
	}
	ahead := c.aim.Dir()
	up := world.Vec3{Y: 1}
	right := world.Aim{Yaw: c.aim.Yaw}.Dir().Cross(up)
	way := ahead.Scale(c.axis(world.Forward, world.Back)).
		Add(right.Scale(c.axis(world.Right, world.Left))).
		Add(up.Scale(c.axis(world.Jump, world.Crouch)))
	camera.eye = camera.eye.Add(way.Unit().Scale(flySpeed * seconds))
}

// axis returns 1, -1 or 0, by which of two opposite keys are held.
func (c *Client) axis(positive, negative world.Keys) (sign float64) {
	if c.keys&positive != 0 {
		sign++
	}
	if c.keys&negative != 0 {
		sign--
	}
	return sign
}
