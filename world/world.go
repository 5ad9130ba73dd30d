package world

import (
	"errors"
	"iter"
	"math"
	"slices"
)

// MaxPlayers is the most players that a [World] holds. Their IDs run from 1.
const MaxPlayers = 128

// A World is the players of a match, and of the matches that follow it. It is
// not safe for concurrent use.
//
// In each tick, call [Game.Step] for the players' input and [World.Hurt] for
// the hits, and then [World.EndTick].
type World struct {
	game  *Game
	seed  uint64
	dice  dice
	match uint32
	age   Tick // of the match
	seats []*seat
	// teamKills keeps the kills of players who have left, too.
	teamKills [MaxTeams + 1]int
}

// A seat keeps counting lives from one player to the next, so a shot at someone
// who has left cannot harm a newcomer with the same ID.
type seat struct {
	Player
	taken   bool
	deadFor Tick // or benched
}

// benched stands in for the time that a player has been dead, while they sit out.
const benched = -1

// New returns an empty world. The seed decides spawn points and spread.
func New(g *Game, seed uint64) (*World, error) {
	if len(g.level.spawns) == 0 {
		return nil, errors.New("the map has no spawn point")
	}
	return &World{game: g, seed: seed, dice: dice(seed)}, nil
}

// MatchSeed returns the seed of one match of a world, for [Weapon.Scatter].
func MatchSeed(worldSeed uint64, match uint32) uint64 { return mix(worldSeed, uint64(match)) }

// MatchNumber returns the number of matches that have ended.
func (w *World) MatchNumber() uint32 { return w.match }

// Join spawns a new player with the lowest free ID, on the smallest team,
// unless the world is full.
func (w *World) Join() (ID, bool) {
	i := 0
	for i < len(w.seats) && w.seats[i].taken {
		i++
	}
	if i == MaxPlayers {
		return 0, false
	}
	if i == len(w.seats) {
		w.seats = append(w.seats, &seat{})
	}
	s := w.seats[i]
	*s = seat{Player: Player{Life: s.Life, Team: w.smallestTeam()}, taken: true}
	w.spawn(s)
	return ID(i + 1), true
}

func (w *World) smallestTeam() int {
	if w.game.rules.Teams == 0 {
		return 0
	}
	var sizes [MaxTeams]int
	for _, p := range w.Players() {
		sizes[p.Team-1]++
	}
	teams := sizes[:w.game.rules.Teams]
	return 1 + slices.Index(teams, slices.Min(teams))
}

// Leave removes a player, if there is one with that ID.
func (w *World) Leave(id ID) {
	if w.Player(id) != nil {
		w.seats[id-1].taken = false
	}
}

// Bench takes a player out of play, with no death counted, until [World.Unbench]. They
// keep their ID, team and score.
func (w *World) Bench(id ID) {
	if p := w.Player(id); p != nil {
		p.Health, p.Vel, w.seats[id-1].deadFor = 0, Vec3{}, benched
	}
}

// Unbench spawns a player who was benched.
func (w *World) Unbench(id ID) {
	if w.Player(id) != nil && w.seats[id-1].deadFor == benched {
		w.spawn(w.seats[id-1])
	}
}

// Player returns the player with an ID, or nil. The pointer is good until that
// player leaves.
func (w *World) Player(id ID) *Player {
	if id < 1 || id > ID(len(w.seats)) || !w.seats[id-1].taken {
		return nil
	}
	return &w.seats[id-1].Player
}

// Players visits the players in the order of their IDs.
func (w *World) Players() iter.Seq2[ID, *Player] {
	return func(yield func(ID, *Player) bool) {
		for i, s := range w.seats {
			if s.taken && !yield(ID(i+1), &s.Player) {
				return
			}
		}
	}
}

// Hurt takes damage from a living victim, and reports whether it killed them.
// The kill is the attacker's, if that is another player and no teammate.
func (w *World) Hurt(victim, attacker ID, damage int) (killed bool) {
	p := w.Player(victim)
	if p == nil || !p.Alive() || damage <= 0 {
		return false
	}
	if p.Health = max(p.Health-damage, 0); p.Alive() {
		return false
	}
	p.Deaths++
	p.Vel = Vec3{}
	if a := w.Player(attacker); a != nil && a != p && (a.Team == 0 || a.Team != p.Team) {
		a.Kills++
		w.teamKills[a.Team]++
	}
	return true
}

// EndTick kills those who have fallen out of the map or are in a [VolumeKill],
// appending their IDs to fallen, and respawns those who have been dead for long enough.
func (w *World) EndTick(fallen []ID) []ID {
	w.age++
	delay := w.game.rate.Ticks(w.game.rules.RespawnDelay)
	for i, s := range w.seats {
		switch id := ID(i + 1); {
		case !s.taken || s.deadFor == benched:
		case !s.Alive():
			if s.deadFor++; s.deadFor > delay {
				w.spawn(s)
			}
		case w.game.deadly(&s.Body):
			w.Hurt(id, id, s.Health)
			fallen = append(fallen, id)
		}
	}
	return fallen
}

// Over reports whether the match has reached its time limit or its score limit.
func (w *World) Over() bool {
	rules := &w.game.rules
	for _, p := range w.Players() {
		if rules.ScoreLimit > 0 && (p.Kills >= rules.ScoreLimit || p.Team > 0 && w.teamKills[p.Team] >= rules.ScoreLimit) {
			return true
		}
	}
	return w.age >= w.game.rate.Ticks(rules.TimeLimit)
}

// NextMatch clears the scores and respawns the same players.
func (w *World) NextMatch() {
	w.match++
	w.age, w.teamKills = 0, [MaxTeams + 1]int{}
	for _, s := range w.seats {
		if s.Kills, s.Deaths = 0, 0; s.taken && s.deadFor != benched {
			w.spawn(s)
		}
	}
}

// spawn starts a new life at whichever of a few random spawn points is furthest
// from any enemy.
func (w *World) spawn(s *seat) {
	const choices = 3
	spawns := w.game.level.spawns
	var at Spawn
	mostRoom := -1.0
	for range choices {
		choice := spawns[w.dice.next()%uint64(len(spawns))]
		room := math.Inf(1)
		for _, p := range w.Players() {
			if p != &s.Player && p.Alive() && (p.Team == 0 || p.Team != s.Team) {
				room = min(room, p.Pos.Sub(choice.Pos).Len())
			}
		}
		if room > mostRoom {
			at, mostRoom = choice, room
		}
	}
	s.deadFor = 0
	s.Player = Player{
		Body: Body{Pos: at.Pos.snapped(PositionSteps)}, Gun: w.game.loaded(s.Gun.Weapon), Team: s.Team,
		Aim: s.Aim, Health: w.game.rules.Health, Life: s.Life + 1, Shots: s.Shots,
		SpawnYaw: AimAt(at.Yaw, 0).Yaw, Kills: s.Kills, Deaths: s.Deaths,
	}
}

// Hash returns a digest of the whole state. It is the same on every
// architecture, and is not meant to resist forgery.
func (w *World) Hash() uint64 {
	h := mix(mix(mix(w.seed, uint64(w.dice)), uint64(w.match)), uint64(w.age))
	for id, p := range w.Players() {
		for _, x := range [...]float64{p.Pos.X, p.Pos.Y, p.Pos.Z, p.Vel.X, p.Vel.Y, p.Vel.Z, p.Crouch} {
			h = mix(h, math.Float64bits(x))
		}
		grounded := 0
		if p.Grounded {
			grounded = 1
		}
		for _, n := range [...]int{
			int(id), grounded, p.Team, w.teamKills[p.Team], p.Gun.Weapon, p.Gun.Cooldown, p.Gun.Reloading, int(p.Aim.Yaw), int(p.Aim.Pitch),
			p.Health, int(p.Life), int(p.Warp), int(p.Shots), int(p.SpawnYaw), p.Kills, p.Deaths, int(w.seats[id-1].deadFor),
		} {
			h = mix(h, uint64(n))
		}
		for _, n := range p.Gun.Ammo {
			h = mix(h, uint64(n))
		}
	}
	return h
}
