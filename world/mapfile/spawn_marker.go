package mapfile

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/hindsight/hindsight/world"
)

// maxMarkerSize is the longest side of a marker's mesh, in metres. It admits a
// model of a player, and Blender's default cube at any yaw.
const maxMarkerSize = 3

// A spawnMarker is a part of a file that is named as a spawn point.
type spawnMarker struct {
	// place says where it is in the file.
	place string
	// pos is where the marker is. If it has a mesh, takeSpawnMarkers moves pos to the mesh's centre.
	pos world.Vec3
	// ahead is the way that it faces, or zero if the file does not say.
	ahead world.Vec3
	// The draft's triangles[first:end] are its mesh.
	first, end int
}

// A role is what a name says about the node, object or group that has it.
type role int

const (
	scenery role = iota
	spawnPoint
	spawnGroup // each of its children is a spawn point
)

// notSpawnWords are the words that make a name with "spawn" in it mean a part of
// the level, or the place where something other than a player appears.
var notSpawnWords = strings.Fields(`
	barrier ceiling cover crate door fence floor gate pillar ramp roof stair wall window
	camera despawn intermission light trigger
	ammo armor armour flag health item loot pickup powerup vehicle weapon`)

// roleOf returns the role of a name, given the role of its parent.
func roleOf(name string, parent role) role {
	lower := strings.ToLower(name)
	if parent != spawnGroup && !strings.Contains(lower, "spawn") && !strings.Contains(lower, "info_player_") {
		return scenery
	}
	r := spawnPoint
	for _, word := range words(name) {
		singular, plural := strings.CutSuffix(word, "s")
		if slices.Contains(notSpawnWords, singular) {
			return scenery
		}
		if plural && (strings.HasSuffix(singular, "spawn") || strings.HasSuffix(singular, "point")) {
			r = spawnGroup
		}
	}
	return r
}

// words splits a name at whatever is not a letter, and between the words of camel
// case. The words are in lower case.
func words(name string) []string {
	var spaced strings.Builder
	var last rune
	for _, r := range name {
		if unicode.IsLower(last) && unicode.IsUpper(r) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(unicode.ToLower(r))
		last = r
	}
	return strings.FieldsFunc(spaced.String(), func(r rune) bool { return !unicode.IsLetter(r) })
}

func tooLargeToMarkSpawn(mesh world.Bounds) bool {
	size := mesh.Max.Sub(mesh.Min)
	return max(size.X, size.Y, size.Z) > maxMarkerSize
}

// takeSpawnMarkers returns the markers that are small enough to be spawn points, and
// removes their meshes from the level.
func (d *draft) takeSpawnMarkers() []spawnMarker {
	var taken []spawnMarker
	d.materials.pad(len(d.triangles))
	kept, next := 0, 0
	keepUntil := func(end int) {
		if d.materials.names != nil {
			copy(d.materials.of[kept:], d.materials.of[next:end])
		}
		kept += copy(d.triangles[kept:], d.triangles[next:end])
	}
	for _, m := range d.spawnMarkers {
		if m.end > m.first {
			b := boundsOf(d.triangles[m.first:m.end]...)
			if tooLargeToMarkSpawn(b) {
				d.warnings.add("too large to mark a spawn point, so kept as solid level", m.place)
				continue
			}
			d.warnings.add("left out the meshes of spawn markers", m.place)
			m.pos = b.Min.Lerp(b.Max, 0.5)
			keepUntil(m.first)
			next = m.end
		}
		taken = append(taken, m)
	}
	keepUntil(len(d.triangles))
	d.triangles = d.triangles[:kept]
	d.materials.of = d.materials.of[:min(kept, len(d.materials.of))]
	d.spawnMarkers = nil
	return taken
}

// settleSpawnMarkers stands a spawn point on the floor under each marker.
func (d *draft) settleSpawnMarkers(p *probe, markers []spawnMarker) []world.Spawn {
	var spawns []world.Spawn
	bounds := p.level.Bounds()
	for _, m := range markers {
		feet, ok := settle(p, m.pos)
		if !ok {
			d.dropSpawn(m, "left out spawn markers with no floor or no room to stand")
			continue
		}
		// A marker that points straight up or down faces no way in particular.
		yaw := yawOf(m.ahead)
		if ahead := m.ahead.Unit(); !(math.Hypot(ahead.X, ahead.Z) > 0.01) {
			yaw = p.openYaw(feet, bounds.Min.Lerp(bounds.Max, 0.5))
		}
		spawns = append(spawns, world.Spawn{Pos: feet, Yaw: yaw})
	}
	return spawns
}

// dropSpawn warns of a spawn point that cannot be used.
func (d *draft) dropSpawn(m spawnMarker, why string) {
	d.warnings.add(why, m.place)
	d.omissions.addPoint(omittedSpawns, m.pos)
}

// settle returns where a player stands for a marker that may float, or be sunk
// into the floor. Rays find the floor first, since a body started just under a
// ceiling would be pushed up through it.
func settle(p *probe, pos world.Vec3) (feet world.Vec3, ok bool) {
	if ground, hit := p.ground(pos, 0.01, p.Height+p.StepHeight); hit {
		if feet, ok := p.stand(ground); ok {
			return feet, true
		}
	}
	if ground, hit := p.ground(pos, p.StepHeight, math.Inf(1)); hit {
		return p.stand(ground)
	}
	return p.stand(pos)
}
