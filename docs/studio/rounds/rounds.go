// Package rounds is the smallest game type with rounds: the one that docs/studio/rounds.md describes.
package rounds

import (
	"time"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

const freezeTime = 3 * time.Second

// GameType is played by two teams. The last team alive wins the round.
var GameType = logic.GameType{
	Name:        "rounds",
	Teams:       2,
	MatchFields: []world.Field{{Name: "round", Bits: 16}},
	New: func() logic.Hooks {
		return logic.Hooks{Tick: startRoundIfDue, Spawn: keepWaiting, Died: scoreNothing, Damage: spareDuringFreeze}
	},
}

func keepWaiting(*logic.Match, world.ID) (world.Spawn, bool) { return world.Spawn{}, false }

func scoreNothing(*logic.Match, logic.Damage) {}

func startRoundIfDue(m *logic.Match) {
	var present, alive [3]int // by team
	for p := range m.Players() {
		if !p.Away {
			present[p.Team]++
		}
		if p.Alive() {
			alive[p.Team]++
		}
	}
	if min(present[1], present[2]) == 0 || min(alive[1], alive[2]) > 0 {
		return // a team is empty, or the round goes on
	}
	for team := 1; team <= 2; team++ {
		if alive[team] > 0 {
			m.AddTeamScore(team, 1)
		}
	}
	m.SetMatchField("round", m.MatchField("round")+1)
	m.SetClock(freezeTime)
	for p := range m.Players() {
		if !p.Away {
			m.Spawn(p.ID, m.SafestSpawn(p.ID, m.TeamSpawns(p.Team)))
			m.Freeze(p.ID, freezeTime)
		}
	}
}

// spareDuringFreeze keeps a grenade of the last round from hurting anyone in this one.
func spareDuringFreeze(m *logic.Match, d *logic.Damage) {
	if m.Clock() > 0 {
		d.Amount = 0
		d.Reason = "the round had not begun"
	}
}
