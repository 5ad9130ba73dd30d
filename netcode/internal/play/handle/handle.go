// Package handle is what stands behind a logic.Match. That type has the same fields as a [Match], so package
// hooks can make one, and games see no way into the server.
package handle

import (
	"math/rand/v2"

	"github.com/hindsight/hindsight/netcode/internal/play/feed"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// A Match holds an [Access] out of sight.
type Match struct{ access Access }

// AccessOf returns the access that a match holds.
func AccessOf(m *Match) *Access { return &m.access }

// Access is all that game logic can reach. Package logic checks every argument before it calls a function here.
type Access struct {
	Sim    *sim.Sim
	Random *rand.Rand
	// Ticks counts those that the current match has run.
	Ticks world.Tick
	// TeamSpawns has the spawn points of each team, from team 1 on, once they have been asked for.
	TeamSpawns [][]world.Spawn

	// Hurt and Spawn call hooks in their turn, and return an error if too many are running already.
	Hurt  func(d sim.Damage, reason string) error
	Spawn func(*sim.Body, world.Spawn) error
	Fire  func(Shot) error
	Push  func(player world.ID, vel world.Vec3)
	Send  func(to feed.Audience, data []byte)
	// Failed is given each error that game logic is given, since the logic may not look at it.
	Failed func(error)
}

// A Shot is one that game logic fires for a player.
type Shot struct {
	Shooter world.ID
	// Weapon is an index in the rules.
	Weapon int
	Aim    world.Aim
	// Explosion makes the shot only its weapon's blast, at Center.
	Explosion bool
	Center    world.Vec3
}
