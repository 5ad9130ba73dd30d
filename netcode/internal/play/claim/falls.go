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
	// A long move is searched for footing at every probeSpacing metres, up to maxProbes times.
	probeSpacing, maxProbes = 0.5, 16
)

// A fall is what a [MoveChecker] keeps to see that a player comes down. The zero value is that of a dead player.
type fall struct {
	alive bool
	// life and warp are those that the player has unless the server spawns or teleports them.
	life, warp uint8

	// The player must stay under the higher of two arcs. jump starts from the floor that they last stood on. other starts
	// from whatever else may have sent them up: a pad, a steep slope, or a floor that they touched between two moves.
	jump, other arc
	// summit is the highest that the last jump or launch can take them up steep slopes.
	summit float64

	// push is the one that is waiting, and pushEnds is set if it acts at the end of the tick that was checked last.
	push     world.Vec3
	pushEnds bool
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
	t.other.passTime(t.seconds, t.gravity)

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

// noteLaunch starts an arc if the server has spawned, teleported or thrown the player since the last tick.
func (t *fallTick) noteLaunch() {
	p := t.p
	spawned := !t.alive || p.Life != t.life
	teleported := p.Warp != t.warp
	switch {
	case spawned || teleported:
		start := arc{ceiling: p.Pos.Y + t.headroom(), grace: newsGrace}
		*t.fall = fall{alive: true, life: p.Life, jump: start, other: start, summit: start.ceiling}
	case !p.Grounded && !t.pushEnds: // a jump pad has acted
		t.other = throwFrom(p.Pos.Y+t.headroom(), max(p.Vel.Y, 0)+max(t.push.Y, 0), t.gravity)
		t.summit = max(t.summit, t.summitFrom(p.Pos.Y, p.Vel.Len()))
	}
	t.warp = p.Warp
}

// notePush adds a push to the arcs as soon as it is announced, since a game adds it as soon as it is told.
func (t *fallTick) notePush() {
	if t.pushEnds {
		t.push = world.Vec3{}
	}
	if added := t.p.Push.Sub(t.push); added != (world.Vec3{}) {
		t.jump.push(max(added.Y, 0), t.gravity)
		t.other.push(max(added.Y, 0), t.gravity)
		t.summit = max(t.summit, t.summitFrom(t.p.Pos.Y, jumpSpeed(t.rules)+added.Len()))
	}
	t.push = t.p.Push
	t.pushEnds = t.p.PushIn == 1
}

// follow takes the player along a move, and reports whether they stay under their arcs.
func (t *fallTick) follow(to world.Body) bool {
	from := t.p.Pos
	if t.p.Frozen > 0 {
		// Whatever they claim, a frozen player goes nowhere but down.
		held := t.game.Carried(t.p, t.around).Pos
		to.Pos = world.Vec3{X: held.X, Y: min(to.Pos.Y, held.Y), Z: held.Z}
	}
	// unseen is how long the move took. The player may have landed and jumped again in that time.
	unseen := 0.0
	t.still = min(t.still+t.seconds, maxSaved)
	if to.Pos != from {
		unseen = t.still
		t.still = 0
	}

	way := to.Pos.Sub(from)
	probes := min(1+int(math.Hypot(way.X, way.Z)/probeSpacing), maxProbes)
	for left := probes - 1; left >= 0; left-- {
		at := to
		at.Pos = to.Pos.Sub(way.Scale(float64(left) / float64(probes)))
		if at.Pos.Y > t.ceiling() {
			// A long move may have passed a jump pad, which the server has yet to find.
			rise, thrown := t.throwOn(to)
			return thrown && to.Pos.Y <= t.ceiling()+float64(rise*unseen)
		}
		t.touch(at, unseen)
	}
	return true
}

func (t *fallTick) ceiling() float64 { return max(t.jump.ceiling, t.other.ceiling) }

// throwOn reports whether a jump pad or a teleporter would act on a move, and the upward speed that it would give.
func (t *fallTick) throwOn(to world.Body) (rise float64, thrown bool) {
	placed := *t.p
	placed.PushIn = 0
	t.game.PlaceAmong(&placed, world.Input{}, to, t.around)
	return placed.Vel.Y, !placed.Grounded
}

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
		t.other = throwTo(footing.Y, max(min(top, t.summit), footing.Y), t.gravity)
		return
	}
	jump := t.jumpFrom(footing)
	summit := t.summitFrom(footing.Y, jump.rise)
	if b.Pos.Y-footing.Y <= standing {
		t.jump = jump
		t.summit = summit
	} else {
		t.other = jump
		t.summit = max(t.summit, summit)
	}
}

// jumpFrom returns the arc of the highest jump from a floor. A run up a slope adds to it, as do a lift and a waiting push.
// A player who has been thrown may instead glance off the floor.
func (t *fallTick) jumpFrom(floor world.Footing) arc {
	run, _ := ownSpeeds(t.rules, t.p)
	own := jumpSpeed(t.rules) + float64(run*floor.Slope) + max(t.liftSpeed, 0)
	return throwFrom(floor.Y+t.headroom(), max(own, t.launchSpeed)+max(t.push.Y, 0), t.gravity)
}

// summitFrom returns how far up a steep slope a player gets who leaves a height at a speed, on top of their run.
// Steering into the slope about doubles that.
func (t *fallTick) summitFrom(y, speed float64) float64 {
	run, _ := ownSpeeds(t.rules, t.p)
	return y + t.headroom() + float64(2*heightOf(math.Hypot(speed, run), t.gravity))
}

// headroom is added to every arc. A controller may pull up the feet when it crouches in the air.
func (t *fallTick) headroom() float64 { return t.rules.Height - t.rules.CrouchHeight + footGap }

// drop brings the player down by one tick's fall. They are pulled back only once they have landed, so that their game goes
// on from the ground.
func (t *fallTick) drop() (world.Body, Fault) {
	t.dropSpeed = min(t.dropSpeed+float64(t.rules.Gravity*t.seconds), maxFallSpeed)
	// The least step is one that rounding cannot swallow.
	const leastStep = 0.05
	to := t.p.Body
	var landed bool
	to.Pos, landed = t.game.Drop(to, max(t.dropSpeed*t.seconds, leastStep), t.around)
	if _, thrown := t.throwOn(to); !landed && !thrown {
		return to, NoFault
	}
	t.dropping = false
	t.jump = arc{ceiling: to.Pos.Y, grace: newsGrace}
	t.other = t.jump
	return to, Flying
}

// Landing returns where a player who has nothing under their feet comes down, at once. It reports false if they have footing.
// Over a void, the place is one that kills.
func Landing(game *world.Game, p *world.Player, around *world.Surroundings) (world.Vec3, bool) {
	if _, found := game.FootingOf(p.Body, footGap, around); found {
		return world.Vec3{}, false
	}
	// Each step is twice as long as the last, so the height of the map does not matter.
	const belowMap = 20
	bottom := game.Map().Bounds().Min.Y - belowMap
	body := p.Body
	landed := false
	for depth := 1.0; !landed && body.Pos.Y > bottom+1; depth *= 2 {
		body.Pos, landed = game.Drop(body, min(depth, body.Pos.Y-bottom), around)
	}
	return body.Pos, true
}
