package main

import (
	"time"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

var kingOfTheHill = logic.GameType{
	Name:  "hill",
	Teams: 2,
	Objects: []world.ObjectKind{{
		Name:       "hill",
		Hitboxes:   []world.Hitbox{{Shape: world.Box, Center: world.Vec3{Y: 1}, Half: world.Vec3{X: 3, Y: 1, Z: 3}}},
		Touchable:  true,
		AlwaysSent: true,
	}},
	PlayerFields: []world.Field{
		{Name: "armour", Bits: 7, SentTo: world.ToTeam},
		{Name: "money", SentTo: world.ToOwner},
	},
	New: newMatch,
}

// A game is the state of one match.
type game struct {
	hill world.ID
	// present says which teams have stood on the hill since the last count. It is indexed by team.
	present   [3]bool
	nextCount time.Duration
}

func newMatch() logic.Hooks {
	g := &game{nextCount: time.Second}
	return logic.Hooks{
		Start:   g.addHill,
		Touch:   g.standOnHill,
		Tick:    g.count,
		Joined:  openAccount,
		Spawned: equip,
		Damage:  absorb,
		Died:    reward,
		Signal:  buy,
	}
}

// addHill puts the hill at the level's marker for it, or else at the first spawn point.
func (g *game) addHill(m *logic.Match) {
	level := m.Game().Map()
	pos := level.Spawns()[0].Pos
	if markers := level.Markers("hill"); len(markers) > 0 {
		pos = markers[0].Pos
	}
	g.hill, _ = m.AddObject("hill", pos, 0)
}

func (g *game) standOnHill(m *logic.Match, player, _ world.ID) {
	p, _ := m.Player(player)
	g.present[p.Team] = true
}

// count gives a team a point for each second that it has the hill to itself.
func (g *game) count(m *logic.Match) {
	if m.Time() < g.nextCount {
		return
	}
	holder := 0
	switch {
	case g.present[1] && !g.present[2]:
		holder = 1
	case g.present[2] && !g.present[1]:
		holder = 2
	}
	m.SetTeam(g.hill, holder)
	if holder != 0 {
		m.AddTeamScore(holder, 1)
	}
	g.present = [3]bool{}
	g.nextCount += time.Second
}
