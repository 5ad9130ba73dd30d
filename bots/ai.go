package bots

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// shotsPerSecond is a bot's average rate of fire, including the time that it spends dead or searching.
	// Shots that it does not fire are saved for the next fight, up to maxShotBudget.
	shotsPerSecond = 3
	maxShotBudget  = 25
	// urgentShotCost is how many shots each counts as, while the bot has an urgent objective.
	urgentShotCost = 3

	// retargetEvery is how often a bot checks that its target is still in sight, or looks for another.
	retargetEvery = 150 * time.Millisecond
	// maxCandidates is the most enemies that it checks for sight each time.
	maxCandidates = 6
	// maxObjectFocus is how long it keeps an object as its target. Some objects never move or break.
	maxObjectFocus = 3 * time.Second
)

// An ai decides what a bot does, from what the bot's client shows. All its randomness comes from
// one source, so reordering any two draws changes what every seed plays.
type ai struct {
	game     *world.Game
	movement world.Movement
	weapons  []world.Weapon
	source   rand.PCG
	random   rand.Rand

	navigator navigator
	pursuit   pursuit
	aim       aim

	// target is a player or an object, or zero if none is in sight. targetHeight is the point to aim
	// at, as a share of a player's height.
	target       world.ID
	targetHeight float64
	targetSince  time.Time
	lastSeen     sighting
	// shotBudget is how many shots the bot may fire without passing its average rate.
	shotBudget float64

	lastFrame, nextRetarget, nextShot, nextWeaponChange time.Time

	enemyBuffer  []snapshot.Entity
	hitboxBuffer []world.Hitbox
}

// A sighting is where the target was last seen, and how it was moving. Drawing a picture is the most
// costly part of a frame, so between pictures a bot aims at a position extrapolated from the sighting.
type sighting struct {
	key      sightingKey
	at       time.Time
	pos, vel world.Vec3
}

// Two sightings with the same sightingKey are of the same point of one player, with no respawn or
// teleport between them, so they give a velocity.
type sightingKey struct {
	id         world.ID
	life, warp uint32
	height     float64
}

func (s *sighting) extrapolate(now time.Time) world.Vec3 {
	return s.pos.Add(s.vel.Scale(now.Sub(s.at).Seconds()))
}

// A decision is the input that an ai chooses for one frame.
type decision struct {
	yaw, pitch float64
	keys       world.Keys
	fire       bool
}

// reset starts afresh in a game. The ai then holds pointers into itself, and must not be copied.
func (a *ai) reset(game *world.Game) {
	rules := game.Rules()
	*a = ai{game: game, movement: rules.Movement, weapons: rules.Weapons, source: a.source}
	a.random = *rand.New(&a.source)
	a.navigator = navigator{level: game.Map(), movement: &a.movement, random: &a.random}
}

// onSpawn drops the target and the plan, after a spawn or a teleport that leaves the bot facing yaw.
func (a *ai) onSpawn(yaw float64) {
	a.aim.yaw = yaw
	a.aim.pitch = 0
	a.dropTarget()
	a.navigator.planEnd = time.Time{}
	a.pursuit.reset()
}

func (a *ai) onFired(now time.Time) {
	a.shotBudget--
	if a.pursuit.urgent {
		a.shotBudget -= urgentShotCost - 1
	}
	a.nextShot = now.Add(randomDuration(&a.random, 70*time.Millisecond, 170*time.Millisecond))
}

func (a *ai) dropTarget() {
	a.target = 0
	a.lastSeen = sighting{}
}

// targetPlayer returns the target if that is a player, and otherwise zero.
func (a *ai) targetPlayer() world.ID {
	if isObject(a.target) {
		return 0
	}
	return a.target
}

func isObject(id world.ID) bool { return id > world.MaxPlayers }

func randomDuration(r *rand.Rand, lo, hi time.Duration) time.Duration {
	return lo + time.Duration(r.Int64N(int64(hi-lo)))
}

// decide chooses one frame's input. It calls picture and goal only in the frames that need them.
func (a *ai) decide(
	now time.Time, self *world.Player, eye world.Vec3, picture func() []snapshot.Entity, goal func(time.Time) objective,
) decision {
	dt := min(now.Sub(a.lastFrame).Seconds(), 0.1)
	a.lastFrame = now
	a.shotBudget = min(a.shotBudget+shotsPerSecond*dt, maxShotBudget)
	if !self.Alive() {
		return decision{yaw: a.aim.yaw, pitch: a.aim.pitch}
	}
	needsPicture := a.mayFire(now) || !now.Before(a.nextRetarget) || !now.Before(a.navigator.planEnd)
	if needsPicture {
		a.observe(now, self, eye, a.enemies(self.Team, picture()))
	}
	a.navigator.follow(a.pursuit.course(now, self, goal))

	weapon := a.game.Weapon(self)
	distance := a.targetDistance(eye)
	if isMelee(weapon) && a.target != 0 {
		a.navigator.heading = yawOf(a.lastSeen.pos.Sub(eye))
	}
	fire := false
	if a.target == 0 {
		a.aim.turnTo(a.navigator.heading, 0, dt/2) // at half speed
	} else {
		onTarget := a.aim.track(a.lineOfFire(now, weapon, eye), dt, &a.random)
		fire = onTarget && a.mayFire(now) && canFireAt(weapon, distance)
	}
	keys := a.navigator.keys(now, self, a.aim.yaw)
	keys |= a.weaponKeys(now, self, distance)
	return decision{yaw: a.aim.yaw, pitch: a.aim.pitch, keys: keys, fire: fire}
}

func (a *ai) mayFire(now time.Time) bool {
	return a.target != 0 && a.shotBudget >= 1 && !now.Before(a.nextShot)
}

// observe updates the target, its sighting and the plan of movement from the enemies in a picture.
func (a *ai) observe(now time.Time, self *world.Player, eye world.Vec3, enemies []snapshot.Entity) {
	target := find(enemies, a.target)
	if !now.Before(a.nextRetarget) {
		target = a.retarget(now, eye, target, enemies)
	}
	a.navigator.plan(now, self.Pos, target, enemies)
	if target == nil {
		a.dropTarget()
		return
	}
	before := a.lastSeen
	seen := sighting{
		key: sightingKey{id: target.ID, life: target.Life, warp: target.Warp, height: a.targetHeight},
		at:  now,
		pos: a.aimPoint(target),
	}
	if seen.key == before.key && now.After(before.at) {
		seen.vel = seen.pos.Sub(before.pos).Scale(1 / now.Sub(before.at).Seconds())
	}
	a.lastSeen = seen
}

// enemies returns the entities outside the bot's team, or all of them if its team is zero. The result
// is valid until the next call.
func (a *ai) enemies(team int, others []snapshot.Entity) []snapshot.Entity {
	if team == 0 {
		return others
	}
	a.enemyBuffer = append(a.enemyBuffer[:0], others...)
	a.enemyBuffer = slices.DeleteFunc(a.enemyBuffer, func(e snapshot.Entity) bool { return e.Team == team })
	return a.enemyBuffer
}

func find(entities []snapshot.Entity, id world.ID) *snapshot.Entity {
	for i := range entities {
		if entities[i].ID == id {
			return &entities[i]
		}
	}
	return nil
}

// aimPoint returns the point of e that the bot aims at.
func (a *ai) aimPoint(e *snapshot.Entity) world.Vec3 {
	if isObject(e.ID) {
		return a.objectAimPoint(e)
	}
	if e.Rig.Skeleton() != nil {
		return a.animatedAimPoint(e)
	}
	height := a.movement.Height + e.Crouch*(a.movement.CrouchHeight-a.movement.Height)
	point := e.Pos.Add(world.Vec3{Y: a.targetHeight * height})
	if e.Lean != 0 {
		point = point.Add(directionOf(e.Yaw - math.Pi/2).Scale(e.Lean))
	}
	return point
}

// objectAimPoint returns the middle of one of an object's hitboxes, since an object may have any shape.
// The digits of targetHeight, which is random, pick the hitbox.
func (a *ai) objectAimPoint(e *snapshot.Entity) world.Vec3 {
	a.hitboxBuffer = e.Pose(a.hitboxBuffer[:0])
	center, _ := a.hitboxBuffer[int(a.targetHeight*1e4)%len(a.hitboxBuffer)].BoundingSphere()
	return inWorld(e, center)
}

// animatedAimPoint returns the middle of the hitbox that is nearest to the usual point, since a body that runs
// may be bent well away from its axis. Hitboxes of the limbs count as further off.
func (a *ai) animatedAimPoint(e *snapshot.Entity) world.Vec3 {
	height := a.movement.Height + e.Crouch*(a.movement.CrouchHeight-a.movement.Height)
	usual := world.Vec3{X: e.Lean, Y: a.targetHeight * height}
	a.hitboxBuffer = e.Pose(a.hitboxBuffer[:0])
	var nearest world.Vec3
	least := math.Inf(1)
	for i := range a.hitboxBuffer {
		h := &a.hitboxBuffer[i]
		center, _ := h.BoundingSphere()
		if cost := center.Sub(usual).Len() / min(cmp.Or(h.Multiplier, 1), 1); cost < least {
			nearest = center
			least = cost
		}
	}
	return inWorld(e, nearest)
}

// inWorld converts a point from an entity's own space.
func inWorld(e *snapshot.Entity, p world.Vec3) world.Vec3 {
	sin, cos := math.Sincos(e.Yaw)
	return e.Pos.Add(world.Vec3{X: p.X*cos + p.Z*sin, Y: p.Y, Z: p.Z*cos - p.X*sin})
}

func (a *ai) canSee(eye world.Vec3, e *snapshot.Entity) bool {
	return a.game.Map().Unobstructed(eye, a.aimPoint(e))
}

// retarget keeps the old target if it is still in sight. Otherwise it checks a few enemies, and
// targets the nearest that is in sight. It returns the target, or nil if there is none.
func (a *ai) retarget(now time.Time, eye world.Vec3, old *snapshot.Entity, enemies []snapshot.Entity) *snapshot.Entity {
	a.nextRetarget = now.Add(retargetEvery)
	bored := isObject(a.target) && now.Sub(a.targetSince) > maxObjectFocus
	if old != nil && !bored && a.canSee(eye, old) {
		return old
	}
	a.target = 0
	a.targetSince = now
	a.targetHeight = 0.6 + 0.35*a.random.Float64()
	first := a.random.IntN(len(enemies) + 1)
	var nearest *snapshot.Entity
	nearestDistance := math.Inf(1)
	for i := range min(len(enemies), maxCandidates) {
		e := &enemies[(first+i)%len(enemies)]
		if distance := e.Pos.Sub(eye).Len(); distance < nearestDistance && a.canSee(eye, e) {
			nearest = e
			nearestDistance = distance
			a.target = e.ID
		}
	}
	reactionTime := randomDuration(&a.random, 120*time.Millisecond, 260*time.Millisecond)
	a.nextShot = now.Add(reactionTime)
	return nearest
}
