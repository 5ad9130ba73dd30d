// Package ctf is capture the flag, for two teams, with pickups of health and armour.
//
// A team scores by carrying the other team's flag to its own, while its own is at its base. The
// rules' time limit and score limit end the match.
//
// It uses only public packages, so a game can start from a copy of it. This file ties the hooks
// together. The others find the bases, move the flags, and deal with health and armour.
package ctf

import (
	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// What a player scores. A team scores only for captures, 1 for each.
const (
	killPoints    = 1
	returnPoints  = 1
	capturePoints = 5
)

// GameType returns the game type "ctf". Every server has it already.
func GameType() logic.GameType {
	return logic.GameType{
		Name:         "ctf",
		Teams:        2,
		Objects:      []world.ObjectKind{flagKind(), baseKind(), pickupKind(health), pickupKind(armour)},
		PlayerFields: []world.Field{{Name: armour, Bits: 7, SentTo: world.ToTeam}},
		Check:        checkBases,
		New:          newHooks,
	}
}

// A game is the state of one match.
type game struct {
	// flags has team 1's flag, and then team 2's.
	flags   [2]flag
	pickups []pickup
}

func newHooks() logic.Hooks {
	g := new(game)
	return logic.Hooks{
		Start:   g.start,
		Tick:    g.tick,
		Touch:   g.touch,
		Died:    g.died,
		Leave:   g.dropFlag,
		Spawn:   spawnWithTeam,
		Spawned: removeArmour,
		Damage:  absorbDamage,
	}
}

func (g *game) start(m *logic.Match) {
	for i, base := range findBases(m) {
		g.flags[i] = newFlag(m, i+1, base)
	}
	g.pickups = findPickups(m.Game().Map())
}

func (g *game) tick(m *logic.Match) {
	for i := range g.flags {
		g.flags[i].tick(m)
	}
	for i := range g.pickups {
		g.pickups[i].tick(m)
	}
}

func (g *game) touch(m *logic.Match, player, object world.ID) {
	p, _ := m.Player(player)
	own, theirs := &g.flags[p.Team-1], &g.flags[2-p.Team]
	switch object {
	case own.id:
		touchOwnFlag(m, p, own, theirs)
	case theirs.id:
		theirs.take(m, p)
	default:
		g.touchPickup(m, p, object)
	}
}

// died takes the place of the deathmatch's scoring, which would give the team a point for a kill.
func (g *game) died(m *logic.Match, d logic.Damage) {
	victim, _ := m.Player(d.Victim)
	if attacker, ok := m.Player(d.Attacker); ok && attacker.Team != victim.Team {
		m.AddScore(attacker.ID, killPoints)
	}
	fell := d.Attacker == d.Victim && d.Weapon == ""
	if f := g.carriedBy(d.Victim); f != nil && fell {
		f.sendHome(m) // nobody could fetch it from lava or the void
	}
	g.dropFlag(m, d.Victim)
}

// dropFlag drops the flag that a player carries, if any.
func (g *game) dropFlag(m *logic.Match, player world.ID) {
	if f := g.carriedBy(player); f != nil {
		f.drop(m)
	}
}

// carriedBy returns the flag that a player carries, or nil.
func (g *game) carriedBy(player world.ID) *flag {
	for i := range g.flags {
		if g.flags[i].carrier == player {
			return &g.flags[i]
		}
	}
	return nil
}

func spawnWithTeam(m *logic.Match, player world.ID) (world.Spawn, bool) {
	p, _ := m.Player(player)
	return m.SafestSpawn(player, m.TeamSpawns(p.Team)), true
}
