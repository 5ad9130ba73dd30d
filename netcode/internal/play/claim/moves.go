package claim

import (
	"cmp"
	"math"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

const (
	// A client-moved player earns distance at tolerance times the legal speeds.
	tolerance = 1.2
	// maxSaved is how many seconds of distance they can save up, since a game's frames do not fall on ticks.
	maxSaved = 0.5
	// maxFallSpeed is in metres per second.
	maxFallSpeed = 50
)

// A Fault is the reason to refuse a move.
type Fault uint8

// The faults.
const (
	NoFault Fault = iota
	TooFast
	ThroughWall
	Flying
)

// MoveCounts tallies the times that a client-moved player was pulled back, by the cause.
type MoveCounts struct{ Speed, Wall, Flight uint64 }

// Add counts a fault.
func (c *MoveCounts) Add(f Fault) {
	switch f {
	case TooFast:
		c.Speed++
	case ThroughWall:
		c.Wall++
	case Flying:
		c.Flight++
	}
}

// A MoveChecker checks the positions that one client-moved player claims. The zero value is ready.
type MoveChecker struct {
	// Counts is for the caller to add to.
	Counts MoveCounts
	// used is how many seconds of saved distance are used up: across, up and down.
	used [3]float64
	// launchSpeed is the speed allowed after a jump pad or a push, for launchLeft more seconds.
	launchSpeed, launchLeft float64
	// push is the speed of the push that ends the tick which was checked last, or zero.
	push float64
	// platformSpeed is that of the platform which the player rode in that tick, or zero.
	platformSpeed float64
	fall          fall
	era           eraWatch
}

// Check returns where one input tick's move leaves a player. After a fault, the caller must pull them back, which adds one
// to their Warp. Unless mayFly is set, a player who stays in the air is brought down, whatever moves they send.
func (c *MoveChecker) Check(
	game *world.Game, rules *world.Movement, p *world.Player, around *world.Surroundings, move *wire.Move, mayFly bool,
) (world.Body, Fault) {
	to, wayFault := c.CheckWay(game, rules, p, around, move)
	if c.era.mayBeOfLastLife(1/float64(game.TickRate()), p) {
		wayFault = NoFault
	}
	to, fallFault := c.checkFall(game, rules, p, around, to, mayFly)
	fault := cmp.Or(fallFault, wayFault)
	if fault != NoFault {
		c.fall.warp++
	}
	return to, fault
}

// CheckWay is the part of [MoveChecker.Check] that checks speed and walls. It leaves the player where they were, if the move
// is nil, stale or refused. A move is measured from where their platform has carried them, if that is nearer to it.
func (c *MoveChecker) CheckWay(
	game *world.Game, rules *world.Movement, p *world.Player, around *world.Surroundings, move *wire.Move,
) (world.Body, Fault) {
	c.passTime(1/float64(game.TickRate()), rules, p)
	c.notePlatform(rules, p, around)
	if move == nil || move.Era != wire.EraOf(p) || !p.Alive() || c.fall.dropping {
		return p.Body, NoFault
	}
	to := move.Body()
	from := p.Body
	if carried := game.CarriedBody(p, around); to.Pos.Sub(carried.Pos).Len() < to.Pos.Sub(from.Pos).Len() {
		from = carried
	}
	way := to.Pos.Sub(from.Pos)
	ownRun, ownClimb := ownSpeeds(rules, p)
	runSpeed := max(ownRun, c.launchSpeed)
	climbSpeed := max(ownClimb, c.launchSpeed)
	needed := [...]float64{math.Hypot(way.X, way.Z) / runSpeed, way.Y / climbSpeed, -way.Y / maxFallSpeed}

	used := c.used
	for i, seconds := range needed {
		used[i] += max(seconds, 0) / tolerance
		if used[i] > maxSaved {
			return p.Body, TooFast
		}
	}
	if !game.PassableAmong(from, to, around) {
		return p.Body, ThroughWall
	}
	c.used = used
	return to, NoFault
}

// ownSpeeds returns how fast a player can go by themselves, across and upward.
func ownSpeeds(rules *world.Movement, p *world.Player) (run, climb float64) {
	// A player who has been slowed to a halt may still creep, so that no distance is divided by zero.
	run = max(rules.RunSpeed, rules.SprintSpeed) * float64(max(100+p.Haste, 1)) / 100
	return run, jumpSpeed(rules) + run
}

func jumpSpeed(rules *world.Movement) float64 { return math.Sqrt(2 * rules.Gravity * rules.JumpHeight) }

// platformOf returns the solid that a player rides, or nil.
func platformOf(p *world.Player, around *world.Surroundings) *world.Solid {
	if i := slices.IndexFunc(around.Solids, func(s world.Solid) bool { return s.ID == p.Ride.Platform }); i >= 0 {
		return &around.Solids[i]
	}
	return nil
}

// notePlatform lets a player who has left a platform keep its speed, as a throw does.
func (c *MoveChecker) notePlatform(rules *world.Movement, p *world.Player, around *world.Surroundings) {
	if platform := platformOf(p, around); platform != nil {
		c.platformSpeed = platform.Vel.Len()
		return
	}
	if c.platformSpeed > 0 {
		run, _ := ownSpeeds(rules, p)
		c.allow(max(c.launchSpeed, run+c.platformSpeed), rules)
		c.platformSpeed = 0
	}
}

// allow lets the player go at a speed for as long as a throw at that speed can last.
func (c *MoveChecker) allow(speed float64, rules *world.Movement) {
	c.launchSpeed = speed
	c.launchLeft = 2*speed/rules.Gravity + 2
}

func (c *MoveChecker) passTime(seconds float64, rules *world.Movement, p *world.Player) {
	// A client-moved player is off the ground only just after a pad, a teleporter or a push has acted.
	if !p.Grounded {
		speed := p.Vel.Len()
		if c.push > 0 {
			// The velocity then rests on the client's word. Two pushes may add up, but no more.
			_, own := ownSpeeds(rules, p)
			speed = max(c.launchSpeed, min(max(c.launchSpeed, own)+c.push, own+2*c.push))
		}
		c.allow(speed, rules)
	}
	c.push = 0
	if p.PushIn == 1 {
		c.push = max(p.Push.Len(), math.SmallestNonzeroFloat64)
	}
	c.launchLeft -= seconds
	if c.launchLeft < 0 {
		c.launchSpeed = 0
	}
	for i := range c.used {
		c.used[i] = max(c.used[i]-seconds, 0)
	}
}
