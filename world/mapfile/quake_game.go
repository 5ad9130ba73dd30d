package mapfile

import (
	"slices"
	"strings"
)

// A game is a set of rules for textures and entities. A level's file does not say which it is
// for, so that is inferred from what the level uses.
type game int

const (
	unknownGame game = iota
	quake1
	quake2
	quake3 // and OpenArena
	xonotic
	unvanquished
)

// ownClasses lists entities that only one of the games has.
var ownClasses = map[string]game{
	"weapon_plasmagun": quake3, "target_position": quake3,

	"weapon_crylink": xonotic, "weapon_devastator": xonotic, "weapon_electro": xonotic, "weapon_hagar": xonotic,
	"weapon_mortar": xonotic, "weapon_nex": xonotic, "weapon_uzi": xonotic, "weapon_vortex": xonotic,

	"team_alien_overmind": unvanquished, "team_alien_spawn": unvanquished,
	"team_human_reactor": unvanquished, "team_human_spawn": unvanquished,
}

// editorGames is keyed by the comment with which TrenchBroom starts a file.
var editorGames = map[string]game{"// Game: Quake": quake1, "// Game: Quake 2": quake2, "// Game: Quake 3": quake3}

// inferGame returns the game of a level, given the latest that its shapes and textures point to.
// The games are in the order of their age, since each keeps much of what the earlier ones have.
func inferGame(byShapes game, entities []*entity) game {
	g := max(byShapes, quake1)
	for _, e := range entities {
		// Some of Quake 1's mods have borrowed the names of later games.
		if g > quake1 {
			g = max(g, ownClasses[e.class])
		}
	}
	return g
}

// has reports whether a game has an entity in a game type. To Quake 1 and Quake 2, every
// game type is a deathmatch.
func (g game) has(e *entity, t gameType) bool {
	const notInDeathmatch = 2048
	switch {
	case e.class == "worldspawn":
		return true
	case g <= quake2 && e.flags&notInDeathmatch != 0, g == quake2 && e.class == "func_explosive":
		return false
	}
	for key, value := range e.keys {
		if t.excludes(key, value) {
			return false
		}
	}
	return true
}

var (
	// worldClasses are the entities whose shapes a compiler makes part of the world.
	worldClasses = strings.Fields(`worldspawn func_group func_detail func_detail_wall func_detail_fence`)
	// staticClasses are the solid entities that never move. In a BSP, each has a model of its own.
	staticClasses = strings.Fields(`func_static func_wall func_clientwall func_bossgate func_conveyor`)
)

// fixed reports whether an entity's shapes are part of the level.
func (g game) fixed(e *entity) bool {
	if slices.Contains(worldClasses, e.class) {
		return !e.inline()
	}
	return slices.Contains(staticClasses, e.class) && e.hasShapes() && !g.startsNonSolid(e)
}

// startsNonSolid reports whether the keys of a static entity let players through it.
func (g game) startsNonSolid(e *entity) bool {
	// In Quake 2, a wall with the flag triggerSpawn or toggle waits to be fired, unless it has startOn.
	const triggerSpawn, toggle, startOn = 1, 2, 4
	if g == quake2 && e.class == "func_wall" {
		return e.flags&(triggerSpawn|toggle) != 0 && e.flags&startOn == 0
	}
	return g >= quake3 && e.nonSolid
}
