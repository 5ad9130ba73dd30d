package logic

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/hindsight/hindsight/world"
)

// Spawn starts a new life for a player, whether they are alive or dead, and calls [Hooks.Spawned]. A
// player who is away cannot spawn.
func (m *Match) Spawn(player world.ID, at world.Spawn) error {
	b, err := m.body(player)
	err = cmp.Or(err, checkPlace(at.Pos, at.Yaw))
	if err == nil && b.Benched {
		err = fmt.Errorf("player %d is away", player)
	}
	if err == nil {
		err = m.access().Spawn(b, at)
	}
	return m.fail("Spawn", err)
}

// Despawn ends a player's life without counting a death or calling [Hooks.Died].
func (m *Match) Despawn(player world.ID) error {
	return m.edit("Despawn", player, nil, func(p *world.Player) {
		p.Health = 0
		p.Vel = world.Vec3{}
	})
}

// SafestSpawn picks one of some spawn points for a player, as the deathmatch does: one that nobody stands on,
// and far from their enemies. With none to pick from, it picks from all of the map's.
func (m *Match) SafestSpawn(player world.ID, among []world.Spawn) world.Spawn {
	return m.sim().ChooseSpawn(player, among, m.Rand().Uint64())
}

// TeamSpawns returns a team's spawn points, which must not be changed. It returns none for any other number.
//
// They are the markers of the class team_spawn whose key "team" is the team's number. Quake's classes
// team_CTF_redspawn and team_CTF_redplayer also count for team 1, and the blue ones for team 2. If a team has no
// such marker, the map's usual spawn points are split between the teams by where they lie. The first of each
// team's is then far from the first of the others', and makes a good base.
//
// A marker counts only if it is Standable, and the spawn point is at its Feet. Package mapfile sets both. In a level that
// is built in Go, set them yourself.
func (m *Match) TeamSpawns(team int) []world.Spawn {
	if m.checkTeam(team) != nil {
		return nil
	}
	access := m.access()
	if access.TeamSpawns == nil {
		access.TeamSpawns = findTeamSpawns(m.Game().Map(), m.Rules().Teams)
	}
	return access.TeamSpawns[team-1]
}

var quakeTeamSpawns = map[int][]string{
	1: {"team_CTF_redspawn", "team_CTF_redplayer"},
	2: {"team_CTF_bluespawn", "team_CTF_blueplayer"},
}

func findTeamSpawns(level *world.Map, teams int) [][]world.Spawn {
	byTeam := make([][]world.Spawn, teams)
	for i := range byTeam {
		markers := slices.DeleteFunc(level.Markers("team_spawn"), func(k world.Marker) bool {
			return k.Keys["team"] != strconv.Itoa(i+1)
		})
		for _, class := range quakeTeamSpawns[i+1] {
			markers = append(markers, level.Markers(class)...)
		}
		for _, k := range markers {
			if k.Standable {
				byTeam[i] = append(byTeam[i], world.Spawn{Pos: k.Feet, Yaw: k.Yaw})
			}
		}
		if len(byTeam[i]) == 0 {
			return splitSpawns(level.Spawns(), teams)
		}
	}
	return byTeam
}

// splitSpawns gives each team a base, as far as it can be from the earlier ones, and the spawn points that are
// nearest to that base.
func splitSpawns(spawns []world.Spawn, teams int) [][]world.Spawn {
	bases := []world.Spawn{furthest(spawns, spawns[:1])}
	for len(bases) < teams {
		bases = append(bases, furthest(spawns, bases))
	}
	byTeam := make([][]world.Spawn, teams)
	for i, base := range bases {
		byTeam[i] = []world.Spawn{base}
	}
	for _, s := range spawns {
		if i, distance := nearest(s, bases); distance > 0 {
			byTeam[i] = append(byTeam[i], s)
		}
	}
	return byTeam
}

// furthest returns the spawn point that is furthest from the nearest of some others.
func furthest(spawns, from []world.Spawn) world.Spawn {
	return slices.MaxFunc(spawns, func(a, b world.Spawn) int {
		_, toA := nearest(a, from)
		_, toB := nearest(b, from)
		return cmp.Compare(toA, toB)
	})
}

func nearest(s world.Spawn, among []world.Spawn) (index int, distance float64) {
	for i, other := range among {
		if d := other.Pos.Sub(s.Pos).Len(); i == 0 || d < distance {
			index = i
			distance = d
		}
	}
	return index, distance
}
