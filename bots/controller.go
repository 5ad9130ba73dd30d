package bots

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/world"
)

// A Cheat is something that the server should catch. Only the first bot of a swarm cheats.
type Cheat uint8

// The cheats.
const (
	NoCheat Cheat = iota
	// CheatSpeed has a client-moved bot run twice as fast.
	CheatSpeed
	// CheatWalls has a client-moved bot walk on through walls.
	CheatWalls
	// CheatDiverge has a lockstep bot's world go wrong, at frame 20.
	CheatDiverge
	// CheatHover has a client-moved bot jump, and stay at the top of the jump.
	CheatHover
	// CheatBacktrack has a bot draw, and so shoot at, a picture that trails its snapshots by a quarter of a second.
	CheatBacktrack
)

func (c Cheat) String() string {
	return [...]string{"none", "speed", "walls", "diverge", "hover", "backtrack", "unknown"}[min(c, CheatBacktrack+1)]
}

// movementKeys are the keys that a client-moved bot gives to its controller, and not to the server.
const movementKeys = world.Forward | world.Back | world.Left | world.Right | world.Jump | world.Crouch

// A controller moves a client-moved bot, as a game's own character controller would. It steps on its own clock.
type controller struct {
	body     world.Player
	input    world.Input
	nextStep time.Time
	// around has the solid objects of the latest picture.
	around world.Surroundings
}

// reset goes on from where the server has put the player.
func (k *controller) reset(self world.Player) {
	k.body = self
	k.body.Vel = world.Vec3{}
	k.body.Grounded = false
	k.body.Ride = world.Ride{}
}

// move runs the steps that are due, and tells the client where the body has got to.
func (k *controller) move(now time.Time, c *client.Client, d decision, cheat Cheat) {
	game := c.Game()
	tick := game.TickRate().Duration(1)
	if now.Sub(k.nextStep) > 5*tick {
		k.nextStep = now // too far behind to catch up
	}
	self := c.Self()
	k.body.Frozen = self.Frozen
	k.body.Paused = self.Paused
	k.body.Haste = self.Haste
	k.input.Aim = world.AimAt(d.yaw, d.pitch)
	k.input.Set(^d.keys, false)
	k.input.Set(d.keys&(movementKeys|world.Sprint), true)
	k.around.Solids = k.around.Solids[:0]
	for _, o := range c.Objects() {
		if o.Kind.Solid {
			k.around.Solids = append(k.around.Solids, o.AsSolid())
		}
	}
	for !k.nextStep.After(now) {
		k.step(game, tick, cheat)
		k.input.Pressed = 0
		k.nextStep = k.nextStep.Add(tick)
	}
	c.Move(k.body.Pos, k.body.Crouch)
}

func (k *controller) step(game *world.Game, tick time.Duration, cheat Cheat) {
	before := k.body
	game.StepAmong(&k.body, k.input, &k.around)
	switch {
	case k.body.Warp != before.Warp:
		// Only the server may teleport the body. It walks on into the teleporter, and waits to be told.
		k.body = before
		k.body.Pos = before.Pos.Add(before.Vel.Scale(tick.Seconds()))
	case cheat == CheatSpeed:
		game.StepAmong(&k.body, k.input, &k.around)
	case cheat == CheatWalls:
		distance := game.Rules().Movement.RunSpeed * tick.Seconds()
		k.body.Pos = before.Pos.Add(directionOf(0).Scale(distance))
	case cheat == CheatHover && k.body.Grounded:
		rules := game.Rules().Movement
		k.body.Launch(world.Vec3{Y: math.Sqrt(2 * rules.Gravity * rules.JumpHeight)})
	case cheat == CheatHover && k.body.Vel.Y < 0:
		k.body.Pos.Y = before.Pos.Y
		k.body.Vel.Y = 0
	}
}
