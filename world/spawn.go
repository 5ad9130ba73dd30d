package world

import (
	"cmp"
	"math"
)

// MaySpawn reports whether a dead player has waited out the respawn delay, and is not benched.
func (w *World) MaySpawn(id ID) bool {
	p := w.Player(id)
	return p != nil && !p.Alive() && w.slots[id-1].deadFor+1 >= w.respawnTicks()
}

// Spawn starts a new life for a player who is not benched, whether they are alive or dead.
func (w *World) Spawn(id ID, at Spawn) {
	if w.Player(id) != nil && w.slots[id-1].deadFor != benched {
		w.spawnAt(w.slots[id-1], at)
	}
}

// ChooseSpawn returns one of some spawn points for a player, by the rule that the world itself
// follows: a free one, far from their enemies. The seed decides among them. Without any spawn points
// it takes the map's.
func (w *World) ChooseSpawn(id ID, among []Spawn, seed uint64) Spawn {
	if len(among) == 0 {
		among = w.game.level.spawns
	}
	random := rng(seed)
	return w.chooseSpawn(cmp.Or(w.Player(id), &nobody), among, &random)
}

var nobody Player

// Teleport puts p somewhere else, at rest. Nothing is blended across the jump.
func (p *Player) Teleport(to Spawn) {
	p.Pos = to.Pos.snapped(PositionSteps)
	p.Vel = Vec3{}
	p.Grounded = false
	p.SpawnYaw = AimAt(to.Yaw, 0).Yaw
	p.stepped = false
	p.Lean = 0
	p.Ride = Ride{}
	p.Offset = Vec3{}
	p.Warp++
}

// Launch gives p a velocity of up to 100 m/s along each axis, and takes them off the ground.
func (p *Player) Launch(vel Vec3) {
	p.Vel = launchVelocity(vel)
	p.Grounded = false
}

// launchVelocity returns the nearest velocity that a launch can give.
func launchVelocity(vel Vec3) Vec3 {
	vel.X = clamp(vel.X, -maxLaunch, maxLaunch)
	vel.Y = clamp(vel.Y, -maxLaunch, maxLaunch)
	vel.Z = clamp(vel.Z, -maxLaunch, maxLaunch)
	return vel.snapped(VelocitySteps)
}

// spawn starts a new life for the player in a slot, at one of the map's spawn points.
func (w *World) spawn(s *slot) { w.spawnAt(s, w.chooseSpawn(&s.Player, w.game.level.spawns, &w.rng)) }

func (w *World) spawnAt(s *slot, at Spawn) {
	s.deadFor = 0
	s.kept = Carryover{}
	s.character.Playback = Playback{}
	s.Player = Player{
		Body:     Body{Pos: at.Pos.snapped(PositionSteps)},
		Gun:      w.game.loadedGun(s.Gun.Weapon),
		Aim:      s.Aim,
		Health:   w.game.rules.Health,
		Life:     s.Life + 1,
		Shots:    s.Shots,
		SpawnYaw: AimAt(at.Yaw, 0).Yaw,
		Team:     s.Team,
		Kills:    s.Kills,
		Deaths:   s.Deaths,
	}
}

// chooseSpawn returns whichever of a few random spawn points is furthest from p's living enemies. It
// returns a point where someone stands only if they all are such.
func (w *World) chooseSpawn(p *Player, spawns []Spawn, random *rng) Spawn {
	const choices = 3
	var best Spawn
	bestDistance := -1.0
	for range choices {
		choice := w.randomSpawn(p, spawns, random)
		distance := math.Inf(1) // to the nearest enemy
		for _, other := range w.Players() {
			if other.Alive() && enemies(other, p) {
				distance = min(distance, other.Pos.Sub(choice.Pos).Len())
			}
		}
		if distance > bestDistance {
			best = choice
			bestDistance = distance
		}
	}
	return best
}

// randomSpawn returns a random spawn point or, if someone other than p stands there, the next free one.
func (w *World) randomSpawn(p *Player, spawns []Spawn, random *rng) Spawn {
	first := int(random.next() % uint64(len(spawns)))
	if !w.fairEntry() {
		return spawns[first]
	}
	for i := range spawns {
		if choice := spawns[(first+i)%len(spawns)]; !w.occupied(choice.Pos, p) {
			return choice
		}
	}
	return spawns[first]
}

// occupied reports whether a player at feet would overlap any living player but self.
func (w *World) occupied(feet Vec3, self *Player) bool {
	m := &w.game.rules.Movement
	for _, other := range w.Players() {
		apart := other.Pos.Sub(feet)
		overlaps := math.Abs(apart.Y) < m.Height && apart.flat().Len() < mul(2, m.Radius)
		if overlaps && other != self && other.Alive() {
			return true
		}
	}
	return false
}
