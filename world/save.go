package world

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
)

// savedWorld is the whole state of a World, except for its game. Recordings store it as
// JSON, so the JSON names here and the names of Player's fields must never change.
type savedWorld struct {
	Seed      uint64
	RNG       uint64 `json:"Dice"`
	Match     uint32
	Age       Tick
	TeamKills [MaxTeams + 1]int
	Slots     []savedSlot `json:"Seats"`
}

type savedSlot struct {
	Player
	LastEye   Vec3
	Stepped   bool
	Taken     bool
	DeadFor   Tick
	Kept      Carryover `json:",omitzero"`
	Doomed    bool      `json:",omitzero"`
	Pinned    bool      `json:",omitzero"`
	Placed    bool      `json:",omitzero"`
	Character character `json:",omitzero"`
}

// Save returns the world's state. From it, [Restore] makes a world that goes on
// exactly as w does.
func (w *World) Save() []byte {
	saved := savedWorld{Seed: w.seed, RNG: uint64(w.rng), Match: w.match, Age: w.age, TeamKills: w.teamKills}
	for _, s := range w.slots {
		saved.Slots = append(saved.Slots, savedSlot{
			Player: s.Player, LastEye: s.lastEye, Stepped: s.stepped, Taken: s.taken, DeadFor: s.deadFor, Kept: s.kept,
			Doomed: s.doomed, Pinned: s.pinned, Placed: s.placed, Character: s.character,
		})
	}
	return must(json.Marshal(saved)) // every number in a world is finite
}

// Restore returns a world of a game from what [World.Save] returned.
func Restore(g *Game, data []byte) (*World, error) {
	var saved savedWorld
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, fmt.Errorf("the saved world is damaged: %w", err)
	}
	w, err := New(g, saved.Seed)
	if err != nil {
		return nil, err
	}
	w.rng = rng(saved.RNG)
	w.match = saved.Match
	w.age = saved.Age
	w.teamKills = saved.TeamKills
	firstTeam := min(g.rules.Teams, 1) // 0 in a game without teams
	for i, s := range saved.Slots {
		teamExists := s.Team >= firstTeam && s.Team <= g.rules.Teams
		inRange := checkPoints(s.Vel, s.Push, s.Kept.Body.Vel, s.Offset, s.Ride.Pos) == nil && s.Ride.Rot.Finite() && math.Abs(s.Lean) <= 1
		if i == MaxPlayers || !teamExists || s.Haste < -100 || s.Haste > MaxHaste || !inRange || !s.Character.fits(len(g.rigs)) {
			return nil, errors.New("the saved world has players that its game cannot")
		}
		s.lastEye = s.LastEye
		s.stepped = s.Stepped
		s.doomed = s.Doomed
		s.placed = s.Placed
		w.slots = append(w.slots, &slot{
			Player: s.Player, taken: s.Taken, deadFor: s.DeadFor, kept: s.Kept, pinned: s.Pinned, character: s.Character,
		})
	}
	return w, nil
}
