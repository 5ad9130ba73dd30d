package world

import (
	"errors"
	"iter"
	"time"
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
	rng   rng
	match uint32  // the number of matches that have ended
	age   Tick    // how long the current match has run
	limit Tick    // how long it may run
	slots []*slot // slots[i] is for the ID i+1
	// teamKills keeps the kills of players who have left, too.
	teamKills [MaxTeams + 1]int
}

// A slot holds the player who has one ID. It keeps counting lives from one player to the
// next, so a shot at someone who has left cannot harm a newcomer with the same ID.
type slot struct {
	Player
	taken bool
	// deadFor is how long the player has been dead, or else benched.
	deadFor Tick
	// kept is what a benched player will come back with.
	kept Carryover
	// pinned is set for a player who is never moved to make the teams even.
	pinned    bool
	character character
}

// benched is the value of slot.deadFor between [World.Bench] and [World.Unbench].
const benched = -1

// New returns an empty world. The seed decides spawn points and spread.
func New(g *Game, seed uint64) (*World, error) {
	if len(g.level.spawns) == 0 {
		return nil, errors.New("the map has no spawn point")
	}
	return &World{game: g, seed: seed, rng: rng(seed), limit: g.rate.Ticks(g.rules.TimeLimit)}, nil
}

// MatchSeed returns the seed of one match of a world, for [Weapon.Scatter].
func MatchSeed(worldSeed uint64, match uint32) uint64 { return mix(worldSeed, uint64(match)) }

// MatchNumber returns the number of matches that have ended.
func (w *World) MatchNumber() uint32 { return w.match }

// Join spawns a new player with the lowest free ID, on the smallest team,
// unless the world is full.
func (w *World) Join() (ID, bool) { return w.JoinWith(Carryover{}) }

// JoinWith is like [World.Join], for a player who has been in this match or the one before.
func (w *World) JoinWith(carryover Carryover) (ID, bool) {
	i := 0
	for i < len(w.slots) && w.slots[i].taken {
		i++
	}
	if i == MaxPlayers {
		return 0, false
	}
	if i == len(w.slots) {
		w.slots = append(w.slots, &slot{})
	}
	s := w.slots[i]
	*s = slot{Player: Player{Life: s.Life, Team: w.teamFor(carryover.Team)}, taken: true, pinned: carryover.Pinned}
	w.enter(s, carryover)
	return ID(i + 1), true
}

// Leave removes a player, if there is one with that ID.
func (w *World) Leave(id ID) {
	if w.Player(id) != nil {
		w.slots[id-1].taken = false
	}
}

// Bench takes a player out of play, with no death counted, until [World.Unbench]. They
// keep their ID, team and score.
func (w *World) Bench(id ID) {
	if w.Player(id) == nil {
		return
	}
	s := w.slots[id-1]
	if w.fairEntry() {
		s.kept = w.Carryover(id)
	}
	s.Health = 0
	s.Vel = Vec3{}
	s.deadFor = benched
}

// Unbench puts a benched player back as they were, in a new life. One who was dead first waits
// for whatever is left of the respawn delay.
func (w *World) Unbench(id ID) {
	if w.Player(id) != nil && w.slots[id-1].deadFor == benched {
		s := w.slots[id-1]
		w.enter(s, s.kept)
	}
}

// Player returns the player with an ID, or nil. The pointer is valid until that
// player leaves.
func (w *World) Player(id ID) *Player {
	if id < 1 || id > ID(len(w.slots)) || !w.slots[id-1].taken {
		return nil
	}
	return &w.slots[id-1].Player
}

// Players visits the players in the order of their IDs.
func (w *World) Players() iter.Seq2[ID, *Player] {
	return func(yield func(ID, *Player) bool) {
		for i, s := range w.slots {
			if s.taken && !yield(ID(i+1), &s.Player) {
				return
			}
		}
	}
}

// Hurt subtracts damage from a living victim's health, and reports whether that killed
// them. The attacker scores the kill, unless they are the victim or a teammate.
func (w *World) Hurt(victim, attacker ID, damage int) (killed bool) {
	p := w.Player(victim)
	if p == nil || !p.Alive() || damage <= 0 {
		return false
	}
	p.Health = max(p.Health-damage, 0)
	if p.Alive() {
		return false
	}
	p.Deaths++
	p.Vel = Vec3{}
	if a := w.Player(attacker); a != nil && enemies(a, p) {
		a.Kills++
		w.teamKills[a.Team]++
	}
	return true
}

// enemies reports whether a and b are two players who are not teammates.
func enemies(a, b *Player) bool { return a != b && (a.Team == 0 || a.Team != b.Team) }

// EndTick kills the players who have fallen out of the map or have touched a [VolumeKill], and
// appends their IDs to fallen. It respawns the players who have been dead for long enough.
//
// Under a [Schema] it does neither. Its caller asks [World.Fallen] and [World.MaySpawn] instead.
func (w *World) EndTick(fallen []ID) []ID {
	w.age++
	respawnTicks := w.respawnTicks()
	automatic := w.game.rules.Schema == nil
	for i, s := range w.slots {
		id := ID(i + 1)
		switch {
		case !s.taken:
		case s.deadFor == benched:
			s.kept.Wait = max(s.kept.Wait-1, 0)
		case !s.Alive():
			s.deadFor++
			if automatic && s.deadFor >= respawnTicks {
				w.spawn(s)
			}
		case automatic && w.Fallen(id):
			w.Hurt(id, id, s.Health)
			fallen = append(fallen, id)
		}
	}
	return fallen
}

// Fallen reports whether a living player has fallen out of the map or has touched a [VolumeKill].
func (w *World) Fallen(id ID) bool {
	p := w.Player(id)
	return p != nil && p.Alive() && (p.doomed || w.game.inDeadlyPlace(&p.Body))
}

// TeamKills returns the kills of a team in this match, with those of players who have left it.
func (w *World) TeamKills(team int) int {
	if team < 1 || team > MaxTeams {
		return 0
	}
	return w.teamKills[team]
}

// Over reports whether the match has reached its time limit or its score limit.
func (w *World) Over() bool {
	rules := &w.game.rules
	for _, p := range w.Players() {
		playerWon := p.Kills >= rules.ScoreLimit
		teamWon := p.Team > 0 && w.teamKills[p.Team] >= rules.ScoreLimit
		if rules.ScoreLimit > 0 && (playerWon || teamWon) {
			return true
		}
	}
	return w.TicksLeft() == 0
}

// TicksLeft returns how many more ticks the match has until its time limit.
func (w *World) TicksLeft() Tick { return max(w.limit-w.age, 0) }

// SetTimeLimit takes the place of [Rules.TimeLimit], for this match and those that follow. [World.Save] does not keep it.
func (w *World) SetTimeLimit(limit time.Duration) { w.limit = w.game.rate.Ticks(limit) }

// NextMatch clears the scores, makes the teams even, and respawns the same players. Under a [Schema]
// it leaves them dead, with no wait.
func (w *World) NextMatch() {
	w.match++
	w.age = 0
	w.teamKills = [MaxTeams + 1]int{}
	if w.fairEntry() {
		w.evenTeams()
		// Where a player stood in the last match must not keep another from a spawn point.
		for _, s := range w.slots {
			s.Health = 0
			s.kept = Carryover{}
		}
	}
	for _, s := range w.slots {
		s.Kills = 0
		s.Deaths = 0
		if s.taken && s.deadFor != benched {
			w.enter(s, Carryover{})
		}
	}
}
