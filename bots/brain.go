package bots

import (
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// shotsPerSecond is the average, time spent dead or searching included. Up to
	// maxCredit shots are saved up for the next fight.
	shotsPerSecond = 3
	maxCredit      = 25

	lookEvery = 150 * time.Millisecond
	// turnSpeed, in radians per second, bounds a flick. onTarget is how near to
	// where it means to aim a bot must be to fire.
	turnSpeed = 9
	onTarget  = 0.03
	// A bot's aim wanders about its target by an angle and by a distance, and
	// takes about wanderTime seconds to forget where it was.
	angleError, distanceError, wanderTime = 0.007, 0.17, 0.25
)

// A brain decides what a bot does, from what its client shows it.
type brain struct {
	move    world.Movement
	game    *world.Game
	weapons []world.Weapon
	foes    []snapshot.Entity // scratch memory
	source  rand.PCG
	random  rand.Rand
	legs    legs

	yaw, pitch float64
	// wander is the error of the aim, across and up, in standard deviations.
	wander [2]float64
	// target is zero if nobody is in sight. It is aimed at the given share of its
	// height.
	target world.ID
	height float64
	seen   sighting
	credit float64

	last, nextLook, nextShot, nextWeapon time.Time
}

// A sighting is where the target was last seen, and how it was moving. Drawing a picture is the
// dearest part of a frame, so a bot follows its target by this until it looks again or may fire.
type sighting struct {
	of        subject
	at        time.Time
	spot, vel world.Vec3
}

// A subject is a point of a player. It moves steadily for as long as it is the same.
type subject struct {
	id         world.ID
	life, warp uint32
	height     float64
}

func (s *sighting) expected(now time.Time) world.Vec3 {
	return s.spot.Add(s.vel.Scale(now.Sub(s.at).Seconds()))
}

// A wish is a brain's input for one frame.
type wish struct {
	yaw, pitch float64
	keys       world.Keys
	fire       bool
}

// enter starts afresh in a game. The brain must not be moved from then on.
func (b *brain) enter(game *world.Game) {
	rules := game.Rules()
	*b = brain{game: game, move: rules.Movement, weapons: rules.Weapons, source: b.source, random: *rand.New(&b.source)}
	b.legs = legs{level: game.Map(), move: &b.move, random: &b.random}
}

func (b *brain) spawn(yaw float64) {
	b.yaw, b.pitch, b.target, b.seen, b.legs.until = yaw, 0, 0, sighting{}, time.Time{}
}

func (b *brain) fired(now time.Time) {
	b.credit--
	b.nextShot = now.Add(between(&b.random, 70*time.Millisecond, 170*time.Millisecond))
}

func between(r *rand.Rand, lo, hi time.Duration) time.Duration {
	return lo + time.Duration(r.Int64N(int64(hi-lo)))
}

func (b *brain) think(now time.Time, self *world.Player, eye world.Vec3, picture func() []snapshot.Entity) wish {
	dt := min(now.Sub(b.last).Seconds(), 0.1)
	b.last, b.credit = now, min(b.credit+shotsPerSecond*dt, maxCredit)
	if !self.Alive() {
		return wish{yaw: b.yaw, pitch: b.pitch}
	}
	if b.mayFire(now) || !now.Before(b.nextLook) || !now.Before(b.legs.until) {
		b.watch(now, self, eye, b.enemies(self.Team, picture()))
	}

	var w wish
	if b.target == 0 {
		b.turnTo(b.legs.heading, 0, dt/2)
	} else {
		yaw, pitch := b.aimAt(b.seen.expected(now).Sub(eye), dt)
		w.fire = b.turnTo(yaw, pitch, dt) < onTarget && b.mayFire(now)
	}
	w.yaw, w.pitch, w.keys = b.yaw, b.pitch, b.legs.keys(now, self, b.yaw)
	w.keys |= b.tendGun(now, self, b.target != 0)
	return w
}

func (b *brain) mayFire(now time.Time) bool {
	return b.target != 0 && b.credit >= 1 && !now.Before(b.nextShot)
}

// watch takes in a picture.
func (b *brain) watch(now time.Time, self *world.Player, eye world.Vec3, others []snapshot.Entity) {
	target := find(others, b.target)
	if !now.Before(b.nextLook) {
		target = b.look(now, eye, target, others)
	}
	if b.legs.plan(now, self.Pos, target, others); target == nil {
		b.target, b.seen = 0, sighting{}
		return
	}
	was := b.seen
	b.seen = sighting{of: subject{target.ID, target.Life, target.Warp, b.height}, at: now, spot: b.spot(target)}
	if was.of == b.seen.of && now.After(was.at) {
		b.seen.vel = b.seen.spot.Sub(was.spot).Scale(1 / now.Sub(was.at).Seconds())
	}
}

func (b *brain) enemies(team int, others []snapshot.Entity) []snapshot.Entity {
	if team == 0 {
		return others
	}
	b.foes = slices.DeleteFunc(append(b.foes[:0], others...), func(e snapshot.Entity) bool { return e.Team == team })
	return b.foes
}

// tendGun changes weapons now and then, and reloads in a lull. It keeps longest to
// those that fire often and hit at once, whose verdicts a bot can check.
func (b *brain) tendGun(now time.Time, self *world.Player, fighting bool) world.Keys {
	if !now.Before(b.nextWeapon) {
		next := b.random.IntN(len(b.weapons))
		b.nextWeapon = now.Add(between(&b.random, time.Second, 2*time.Second))
		if w := &b.weapons[next]; w.Speed == 0 && w.Cooldown*shotsPerSecond < time.Second {
			b.nextWeapon = b.nextWeapon.Add(6 * time.Second)
		}
		return world.WeaponKey(next)
	}
	if gun := &self.Gun; !fighting && 3*gun.Ammo[gun.Weapon] < b.game.Weapon(self).Magazine {
		return world.Reload
	}
	return 0
}

func find(entities []snapshot.Entity, id world.ID) *snapshot.Entity {
	for i := range entities {
		if entities[i].ID == id {
			return &entities[i]
		}
	}
	return nil
}

// spot returns the point of e that the bot aims at.
func (b *brain) spot(e *snapshot.Entity) world.Vec3 {
	return e.Pos.Add(world.Vec3{Y: b.height * (b.move.Height + e.Crouch*(b.move.CrouchHeight-b.move.Height))})
}

// look keeps a target that is still in sight, or else takes the nearest of a few
// others that is.
func (b *brain) look(now time.Time, eye world.Vec3, target *snapshot.Entity, others []snapshot.Entity) *snapshot.Entity {
	b.nextLook = now.Add(lookEvery)
	if target != nil && b.game.Map().Unobstructed(eye, b.spot(target)) {
		return target
	}
	const glances = 6
	target, b.target, b.height = nil, 0, 0.6+0.35*b.random.Float64()
	nearest, first := math.Inf(1), b.random.IntN(len(others)+1)
	for i := range min(len(others), glances) {
		e := &others[(first+i)%len(others)]
		if distance := e.Pos.Sub(eye).Len(); distance < nearest && b.game.Map().Unobstructed(eye, b.spot(e)) {
			target, b.target, nearest = e, e.ID, distance
		}
	}
	// It takes a moment to react.
	b.nextShot = now.Add(between(&b.random, 120*time.Millisecond, 260*time.Millisecond))
	return target
}

// aimAt returns the angles along a line, with the bot's error.
func (b *brain) aimAt(line world.Vec3, dt float64) (yaw, pitch float64) {
	keep := max(1-dt/wanderTime, 0)
	for i := range b.wander {
		b.wander[i] = keep*b.wander[i] + math.Sqrt(1-keep*keep)*b.random.NormFloat64()
	}
	spread := angleError + distanceError/max(line.Len(), 1)
	return bearing(line) + spread*b.wander[0], math.Atan2(line.Y, math.Hypot(line.X, line.Z)) + spread*b.wander[1]
}

// bearing returns the yaw that faces along a line.
func bearing(line world.Vec3) float64 { return math.Atan2(-line.X, -line.Z) }

// wrapped returns the same angle, from -π to π.
func wrapped(angle float64) float64 { return angle - 2*math.Pi*math.Floor(angle/(2*math.Pi)+0.5) }

// turnTo turns as far as time allows, and returns the angle that is left.
func (b *brain) turnTo(yaw, pitch, dt float64) float64 {
	across, up := wrapped(yaw-b.yaw), pitch-b.pitch
	angle := math.Hypot(across, up)
	if angle == 0 {
		return 0
	}
	share := min(turnSpeed*dt/angle, 1)
	b.yaw, b.pitch = wrapped(b.yaw+share*across), b.pitch+share*up
	return angle * (1 - share)
}
