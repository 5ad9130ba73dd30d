package client

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A correction of up to maxEased metres fades from the camera over easeTime. A
// larger one snaps.
const (
	maxEased = 1.0
	easeTime = 100 * time.Millisecond
)

// A predictor runs the player's own input ahead of the server.
type predictor struct {
	game *world.Game
	// scene has the snapshots that steps collide in.
	scene *scene
	// clientMoved is set under [SyncClientMoved].
	clientMoved bool
	// pulledBack is set from when the server refuses a move until the game has been told.
	pulledBack bool
	// push is what the game has yet to be told to add to a client-moved player's velocity.
	push world.Vec3

	// confirmed is the server's state of the player before the input tick first.
	confirmed world.Player
	first     world.Tick
	// matchNumber is the server's count of finished matches, which seeds spread.
	matchNumber uint32
	// steps holds the closed input ticks from first on, and open the shots of the open tick.
	steps []step
	open  step
	// predicted is confirmed, with steps and the shots of open applied.
	predicted world.Player

	corrections uint64
	// cameraOffset is added to the eye to hide a correction. As of easedAt, it had easeLeft to fade.
	cameraOffset      world.Vec3
	easeLeft, easedAt time.Duration
}

// A step is an input tick, and the player that was predicted to come out of it.
type step struct {
	input     world.Input
	move      *wire.Move
	moveLife  uint8
	view      wire.View
	shots     [wire.MaxShotsPerTick]predictedShot
	shotCount int
	after     world.Player
}

type predictedShot struct{ subtick, life uint8 }

// fire fires the predicted gun in the open tick, or returns why it cannot fire.
func (p *predictor) fire(subtick uint8) error {
	if p.open.shotCount == len(p.open.shots) {
		return world.ErrCooldown
	}
	if err := p.game.Fire(&p.predicted, subtick); err != nil {
		return err
	}
	p.open.shots[p.open.shotCount] = predictedShot{subtick: subtick, life: p.predicted.Life}
	p.open.shotCount++
	return nil
}

// step closes the open tick with its input, and predicts its movement.
func (p *predictor) step(move *wire.Move, in world.Input, view wire.View) {
	p.open.input = in
	p.open.view = view
	p.open.move = move
	p.open.moveLife = p.predicted.Life
	p.applyMovement(&p.open)
	p.steps = append(p.steps, p.open)
	p.open = step{}
}

// oldestView returns the view of the first step that the server has yet to confirm, or else the present one.
func (p *predictor) oldestView(present wire.View) wire.View {
	if len(p.steps) == 0 {
		return present
	}
	return p.steps[0].view
}

func (p *predictor) applyMovement(s *step) {
	around := p.scene.around(&p.predicted, s.view)
	switch {
	case !p.clientMoved:
		p.game.StepAmong(&p.predicted, s.input, around)
	case s.move != nil && s.move.Era == wire.EraOf(&p.predicted) && s.moveLife == p.predicted.Life:
		p.game.PlaceAmong(&p.predicted, s.input, s.move.Body(), around)
	default:
		p.game.PlaceAmong(&p.predicted, s.input, p.predicted.Body, around)
	}
	s.after = p.predicted
}

// applyShots does to the gun what the server will do for a step's shots.
func (p *predictor) applyShots(s *step) {
	for _, shot := range s.shots[:s.shotCount] {
		if shot.life == p.predicted.Life {
			_ = p.game.Fire(&p.predicted, shot.subtick) // if the gun refuses here, it refuses on the server too
		}
	}
}

// reconcile takes the server's state of the player before the input tick next. If
// that is not what was predicted, it replays the input since.
func (p *predictor) reconcile(own *delta.Own, next world.Tick) {
	// The server can be ahead of the client, if it has run ticks without their input.
	ran := int(min(max(next-p.first, 0), world.Tick(len(p.steps))))
	expected := p.confirmed
	if ran > 0 {
		expected = p.steps[ran-1].after
	}
	p.confirmed = own.Player()
	if p.confirmed.Lean != 0 {
		p.confirmed.Aim = expected.Aim // the eye leans across it
	}
	p.matchNumber = own.Match()
	p.first += world.Tick(ran)
	p.steps = slices.Delete(p.steps, 0, ran)
	if own.Confirms(&expected) {
		return
	}

	before := p.predicted
	p.replay()
	diedOrSpawned := before.Life != p.predicted.Life || !before.Alive() || !p.predicted.Alive()
	if diedOrSpawned {
		p.cameraOffset = world.Vec3{}
		return
	}
	if pushed := p.confirmed.PushIn > 0 && p.confirmed.Push != expected.Push; pushed {
		if p.clientMoved {
			p.push = p.push.Add(p.confirmed.Push.Sub(expected.Push))
		}
		// The server times a push to lie ahead of the prediction, which is then right as far as it goes.
		if p.predicted.Body == before.Body && p.predicted.Gun == before.Gun && p.predicted.Warp == before.Warp {
			return
		}
	}
	p.corrections++
	if p.clientMoved && p.confirmed.Warp != expected.Warp {
		p.pulledBack = true
		p.cameraOffset = world.Vec3{}
		return
	}
	p.startEasing(before.Pos.Sub(p.predicted.Pos))
}

// replay predicts the player afresh from the confirmed state.
func (p *predictor) replay() {
	p.predicted = p.confirmed
	for i := range p.steps {
		p.applyShots(&p.steps[i])
		p.applyMovement(&p.steps[i])
	}
	p.applyShots(&p.open)
}

// startEasing keeps the camera where it was before a correction, unless that is too far from the eye.
func (p *predictor) startEasing(offset world.Vec3) {
	p.cameraOffset = p.cameraOffset.Add(offset)
	p.easeLeft = easeTime
	if p.cameraOffset.Len() > maxEased {
		p.cameraOffset = world.Vec3{}
	}
}

// ease fades the camera's offset. It ends at exactly zero, where shots are exact again.
func (p *predictor) ease(now time.Duration) {
	elapsed := now - p.easedAt
	p.easedAt = now
	if elapsed >= p.easeLeft {
		p.cameraOffset = world.Vec3{}
		p.easeLeft = 0
		return
	}
	p.cameraOffset = p.cameraOffset.Scale(1 - float64(elapsed)/float64(p.easeLeft))
	p.easeLeft -= elapsed
}
