package claim

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

const (
	// footGap is how far above a floor a controller may keep the feet, in metres.
	footGap = 0.3
	// poseLag is by how many seconds a controller's pose of a platform may differ from that of the tick's view.
	poseLag = 0.05
	// longMove is the most seconds that a move may take and still count as straight.
	longMove = 0.06
	// A move is searched for footing at every probeSpacing metres, up to maxProbes times.
	probeSpacing, maxProbes = 0.5, 16
)

// A fall is what a [MoveChecker] keeps to see that a player comes down. The zero value is that of a dead player.
type fall struct {
	alive bool
	// life and warp are those that the player has unless the server spawns or teleports them.
	life, warp uint8

	// The player must stay under the highest of three arcs. jump starts from the floor that they last stood on, and pad from
	// the last jump pad. bounce starts from a steep slope, or from a floor that they may have touched between two moves.
	jump, pad, bounce arc
	// summit is the highest that the last jump or launch can take them up steep slopes.
	summit float64

	// push is the one that is waiting, and pushEnds is set if it acts at the end of the tick that was checked last.
	push     world.Vec3
	pushEnds bool
	// pushRise is the upward speed of the latest push, for pushLeft more seconds. A game adds a push at a moment of its
	// own, which may be after a jump or a pad that the server has later.
	pushRise, pushLeft float64
	// still is for how many seconds the player has not moved, up to maxSaved.
	still float64

	// dropping is set while the server brings the player down, at dropSpeed. Their moves are ignored meanwhile.
	dropping  bool
	dropSpeed float64
}

// A fallTick is one input tick of a fall.
type fallTick struct {
	*fall
	game   *world.Game
	rules  *world.Movement
	p      *world.Player
	around *world.Surroundings

	seconds float64
	// gravity is the weakest that is tolerated.
	gravity float64
	// launchSpeed is that of the [MoveChecker], and liftSpeed the upward speed of the player's platform.
	launchSpeed, liftSpeed float64
}

// checkFall returns to, unless the player has stayed in the air for too long. From then on it returns each step of their way
// down, and with the last of those the fault [Flying].
func (c *MoveChecker) checkFall(
	game *world.Game, rules *world.Movement, p *world.Player, around *world.Surroundings, to world.Body, mayFly bool,
) (world.Body, Fault) {
	if !p.Alive() {
		c.fall = fall{}
		return to, NoFault
	}
	t := fallTick{
		fall: &c.fall, game: game, rules: rules, p: p, around: around,
		seconds: 1 / float64(game.TickRate()), gravity: rules.Gravity / tolerance, launchSpeed: c.launchSpeed,
	}
	if platform := platformOf(p, around); platform != nil {
		t.liftSpeed = platform.Vel.Y
	}
	t.noteLaunch()
	t.notePush()
	t.jump.passTime(t.seconds, t.gravity)
	t.pad.passTime(t.seconds, t.gravity)
	t.bounce.passTime(t.seconds, t.gravity)

	switch {
	case t.dropping:
		return t.drop()
	case mayFly:
		t.jump = t.jumpFrom(world.Footing{Y: to.Pos.Y, Slope: 1})
		t.jump.grace = newsGrace
		t.summit = t.summitFrom(to.Pos.Y, t.jump.rise)
	case !t.follow(to):
		t.dropping = true
		t.dropSpeed = max(-t.jump.rise, 0)
		return t.drop()
	}
	return to, NoFault
}

// follow takes the player along a move, and reports whether they stay under their arcs.
func (t *fallTick) follow(to world.Body) bool {
	from := t.p.Pos
	if t.p.Frozen > 0 {
		// Whatever they claim, a frozen player goes nowhere but down.
		held := t.game.CarriedBody(t.p, t.around).Pos
		to.Pos = world.Vec3{X: held.X, Y: min(to.Pos.Y, held.Y), Z: held.Z}
	}
	// unseen is how long the move took. The player may have landed and jumped again in that time.
	unseen := 0.0
	t.still = min(t.still+t.seconds, maxSaved)
	if to.Pos != from {
		unseen = t.still
		t.still = 0
	}

	if unseen > longMove || t.pushEnds {
		t.noteHiddenPad(to.Pos, unseen)
	}

	way := to.Pos.Sub(from)
	probes := min(1+int(math.Hypot(way.X, way.Z)/probeSpacing), maxProbes)
	for left := probes - 1; left >= 0; left-- {
		at := to
		at.Pos = to.Pos.Sub(way.Scale(float64(left) / float64(probes)))
		if at.Pos.Y > t.ceiling() {
			return false
		}
		t.touch(at, unseen)
	}
	return true
}

func (t *fallTick) ceiling() float64 { return max(t.jump.ceiling, t.pad.ceiling, t.bounce.ceiling) }

// touch starts a new arc if a body has footing.
func (t *fallTick) touch(b world.Body, unseen float64) {
	standing := footGap + float64(math.Abs(t.liftSpeed)*(poseLag+unseen))
	bounced := min(jumpSpeed(t.rules)*unseen, t.rules.JumpHeight*tolerance)
	footing, found := t.game.FootingOf(b, max(standing, bounced), t.around)
	if !found {
		return
	}
	if footing.Steep {
		// A slope turns any speed into a rise, but adds no energy.
		_, climb := ownSpeeds(t.rules, t.p)
		top := footing.Y + heightOf(max(climb, t.launchSpeed)+t.push.Len(), t.gravity)
		t.bounce = throwTo(footing.Y, max(min(top, t.summit), footing.Y), t.gravity)
		return
	}
	jump := t.jumpFrom(footing)
	summit := t.summitFrom(footing.Y, jump.rise)
	if b.Pos.Y-footing.Y <= standing {
		t.jump = jump
		t.summit = summit
	} else {
		t.bounce = jump
		t.summit = max(t.summit, summit)
	}
}

// jumpFrom returns the arc of the highest jump from a floor. A run up a slope adds to it, as do a lift and a push.
// A player who has been thrown may instead glance off the floor.
func (t *fallTick) jumpFrom(floor world.Footing) arc {
	run, _ := ownSpeeds(t.rules, t.p)
	own := jumpSpeed(t.rules) + float64(run*floor.Slope) + max(t.liftSpeed, 0)
	return throwFrom(floor.Y+t.headroom(), max(own+t.pushRise, t.launchSpeed), t.gravity)
}

// summitFrom returns how far up a steep slope a player gets who leaves a height at a speed, on top of their run.
// Steering into the slope about doubles that.
func (t *fallTick) summitFrom(y, speed float64) float64 {
	run, _ := ownSpeeds(t.rules, t.p)
	return y + t.headroom() + float64(2*heightOf(math.Hypot(speed, run), t.gravity))
}

// headroom is added to every arc. A controller may pull up the feet when it crouches in the air.
func (t *fallTick) headroom() float64 { return t.rules.Height - t.rules.CrouchHeight + footGap }
