package world

import "slices"

// A Carryover is what a player keeps through an absence, so that they neither gain nor lose by it. The zero
// value is a newcomer's.
type Carryover struct {
	// Team is the player's team, or zero for the smallest.
	Team int
	// Pinned keeps the player on that team when the teams are made even.
	Pinned bool `json:",omitzero"`
	// Health is what a living player had left, or zero for full health.
	Health int
	// Wait is how many more ticks a dead player must wait.
	Wait Tick
	// Gun, Body and Yaw are those of a living player. With the zero Gun, a player spawns instead. With the zero
	// Body, they keep the gun and start from a spawn point.
	Gun  Gun
	Body Body
	Yaw  uint16
}

// Carryover returns the carryover of the player with an ID, for [World.JoinWith].
func (w *World) Carryover(id ID) Carryover {
	if w.Player(id) == nil {
		return Carryover{}
	}
	s := w.slots[id-1]
	var carryover Carryover
	switch {
	case s.deadFor == benched:
		carryover = s.kept
	case !s.Alive():
		carryover.Wait = max(w.respawnTicks()-s.deadFor, 0)
	case w.game.rules.Schema != nil:
		// The life may have belonged to a round that is over when the player is back.
		carryover.Wait = w.respawnTicks()
	default:
		carryover = Carryover{Health: s.Health, Gun: s.Gun, Body: s.Body, Yaw: s.Aim.Yaw}
		if s.Ride.Platform != 0 {
			carryover.Body = Body{} // the platform will have moved on
		}
	}
	carryover.Team = s.Team
	carryover.Pinned = s.pinned
	return carryover
}

// respawnTicks returns how many ends of a tick a dead player waits through, that of their death included.
func (w *World) respawnTicks() Tick { return w.game.rate.Ticks(w.game.rules.RespawnDelay) + 1 }

// enter puts the player in a slot into play, as far as their carryover allows.
func (w *World) enter(s *slot, carryover Carryover) {
	if w.game.rules.Schema != nil {
		s.Health = 0
		s.kept = Carryover{}
		s.deadFor = max(w.respawnTicks()-carryover.Wait, 0)
		return
	}
	w.spawn(s)
	if carryover.Health > 0 {
		s.Health = min(s.Health, carryover.Health)
	}
	if carryover.Gun != (Gun{}) {
		s.Gun = carryover.Gun
	}
	if carryover.Gun != (Gun{}) && carryover.Body != (Body{}) {
		s.Body = carryover.Body
		s.SpawnYaw = carryover.Yaw
	}
	if carryover.Wait > 0 {
		s.Health = 0
		s.deadFor = max(w.respawnTicks()-carryover.Wait, 0)
	}
}

// PinTeam puts a player on a team, and keeps them there when the teams are made even. It does nothing unless the world has both.
func (w *World) PinTeam(id ID, team int) {
	if w.Player(id) != nil && team >= 1 && team <= w.game.rules.Teams {
		w.slots[id-1].Team = team
		w.slots[id-1].pinned = true
	}
}

// teamSizes returns the size of each team, from team 1 at index 0.
func (w *World) teamSizes() []int {
	sizes := make([]int, w.game.rules.Teams)
	for _, p := range w.Players() {
		sizes[p.Team-1]++
	}
	return sizes
}

// teamFor returns the team that a player wants if the game has it, and otherwise the smallest.
func (w *World) teamFor(wanted int) int {
	switch teams := w.game.rules.Teams; {
	case teams == 0:
		return 0
	case wanted >= 1 && wanted <= teams:
		return wanted
	}
	sizes := w.teamSizes()
	return 1 + slices.Index(sizes, slices.Min(sizes))
}

// evenTeams moves as few players as it can, those with the highest IDs first, until no team has two
// more than another. It stops early if the largest team has only pinned players.
func (w *World) evenTeams() {
	if w.game.rules.Teams == 0 {
		return
	}
	sizes := w.teamSizes()
	for slices.Max(sizes)-slices.Min(sizes) > 1 {
		from := slices.Index(sizes, slices.Max(sizes))
		to := slices.Index(sizes, slices.Min(sizes))
		s := w.lastUnpinned(1 + from)
		if s == nil {
			return
		}
		s.Team = 1 + to
		sizes[from]--
		sizes[to]++
	}
}

func (w *World) lastUnpinned(team int) *slot {
	for _, s := range slices.Backward(w.slots) {
		if s.taken && s.Team == team && !s.pinned {
			return s
		}
	}
	return nil
}
