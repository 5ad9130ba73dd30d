package mapfile

import (
	"math"
	"testing"

	"github.com/hindsight/hindsight/world"
)

func TestNames(t *testing.T) {
	for want, names := range map[role][]string{
		spawnPoint: {"Spawn.001", "player_spawn", "SpawnPoint3", "PLAYERSPAWN", "respawn 2", "info_player_deathmatch", "spawn_outdoor"},
		spawnGroup: {"Spawns", "SpawnPoints", "player_spawn_points"},
		scenery:    {"", "Cube", "pawn", "spawn_door", "AmmoSpawn.002", "SpawnWalls", "despawn", "info_player_intermission"},
	} {
		for _, name := range names {
			if got := roleOf(name, scenery); got != want {
				t.Errorf("%q has role %d, want %d", name, got, want)
			}
		}
	}
}

func TestGLTFMarkers(t *testing.T) {
	g := newModel()
	g.doc["scenes"] = []object{{"nodes": []int{0, 1, 3, 4, 7, 8}}}
	g.doc["nodes"] = []object{
		{"name": "spawn_room", "mesh": 0, "scale": []int{40, 1, 40}},
		{"name": "Spawn.001", "translation": []int{2, 5, 2}, "rotation": []int{0, 1, 0, 1}, "children": []int{2}},
		{"name": "Arrow", "mesh": 0},
		{"name": "sunken_spawn", "translation": []float64{6, -0.3, 2}},
		{"name": "SpawnPoints", "translation": []int{10, 0, 0}, "rotation": []int{0, 1, 0, 0}, "children": []int{5, 6}},
		{"name": "Red", "translation": []int{0, 0, -4}},
		{"name": "AmmoSpawn", "translation": []int{0, 0, -8}},
		{"name": "spawn_lost", "translation": []int{-9, 0, 0}},
		{"name": "spawn_crate", "mesh": 0, "translation": []int{20, 1, 2}},
	}
	m, warnings := mustLoad(t, write(t, "a.glb", g.glb()))
	equal(t, "spawns", m.Level().Spawns, []world.Spawn{
		{Pos: v3(2.5, 0, 1.5), Yaw: math.Pi / 2}, {Pos: v3(6, 0, 2)}, {Pos: v3(10, 0, 4), Yaw: math.Pi},
	})
	equal(t, "warnings", warnings, []string{
		`too large to mark a spawn point, so kept as solid level: node 0 "spawn_room"`,
		`left out the meshes of spawn markers: node 1 "Spawn.001"`,
		`left out spawn markers with no floor or no room to stand: node 7 "spawn_lost"`,
	})
	if n := len(m.Level().Triangles); n != 2 {
		t.Errorf("%d triangles, want those of the room and the crate", n)
	}
}

func TestOBJMarkers(t *testing.T) {
	lowRoom := inverted(box(v3(-10, 0, -10), v3(10, 2.25, 10)))
	cube := box(v3(3, 0, 3), v3(5, 2, 5))
	text := "o Room\n" + objOf(lowRoom) +
		"o Spawn_Cube\ng red\n" + objOf(cube[:6]) + "g blue\n" + objOf(cube[6:]) +
		"o Things\ng default info_player_start\nv 0 2.1 -9\ng spawn_nowhere\n"
	m, warnings := mustLoad(t, write(t, "a.obj", text))
	equal(t, "triangles", m.Level().Triangles, lowRoom)
	equal(t, "spawns", positions(m), []world.Vec3{v3(4, 0, 4), v3(0, 0, -9)})
	if yaw := m.Level().Spawns[1].Yaw; yaw != math.Pi {
		t.Errorf("a marker by the north wall has the yaw %g, want π", yaw)
	}
	if len(warnings) != 2 {
		t.Errorf("warnings = %q, want one for the empty group and one for the cube", warnings)
	}
}

func TestUnusableMarkersGiveWayToFoundSpawns(t *testing.T) {
	m, warnings := mustLoad(t, write(t, "a.obj", floorOBJ+"o spawn\nv 50 0 0\n"))
	if n := len(positions(m)); n != maxFound || len(warnings) != 2 {
		t.Errorf("%d spawns with the warnings %q, want %d, and warnings of the marker and the guess", n, warnings, maxFound)
	}
}
