package ctf

import (
	"errors"
	"strconv"

	"github.com/hindsight/hindsight/netcode/logic"
	"github.com/hindsight/hindsight/world"
)

// baseKind marks where a team's flag belongs. Clients are not sent markers, so they need an object for that.
func baseKind() world.ObjectKind { return world.ObjectKind{Name: "base", AlwaysSent: true} }

// findBases returns where each team's flag stands. Unless the level marks both, they stand on spawn
// points that are far apart.
func findBases(m *logic.Match) [2]world.Spawn {
	if bases, ok := markedBases(m.Game().Map()); ok {
		return bases
	}
	return [2]world.Spawn{m.TeamSpawns(1)[0], m.TeamSpawns(2)[0]}
}

func markedBases(level *world.Map) (bases [2]world.Spawn, ok bool) {
	red, hasRed := markedBase(level, 1, "team_CTF_redflag")
	blue, hasBlue := markedBase(level, 2, "team_CTF_blueflag")
	return [2]world.Spawn{red, blue}, hasRed && hasBlue
}

// markedBase looks for a marker of Quake's class, or else for a team_flag whose key "team" is the team's number.
func markedBase(level *world.Map, team int, quakeClass string) (world.Spawn, bool) {
	markers := level.Markers(quakeClass)
	for _, k := range level.Markers("team_flag") {
		if k.Keys["team"] == strconv.Itoa(team) {
			markers = append(markers, k)
		}
	}
	for _, k := range markers {
		if k.Standable {
			return world.Spawn{Pos: k.Feet, Yaw: k.Yaw}, true
		}
	}
	return world.Spawn{}, false
}

// checkBases refuses a level on which both flags would stand in one place.
func checkBases(game *world.Game) error {
	if _, marked := markedBases(game.Map()); !marked && len(game.Map().Spawns()) < 2 {
		return errors.New("it has no place for two flags; want a marker for each team's flag, or two spawn points")
	}
	return nil
}
