package mapfile

import (
	"fmt"
	"math"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// originHeight is how far a Quake player's origin is above the feet, in units.
const originHeight = 24

// startClasses are the entities that players spawn at. The first group that
// yields a spawn point is used. The teams' group is last, and moves to the front
// in a game type that has team spawns.
var startClasses = [][]string{
	{"info_player_deathmatch"},
	{"info_player_start"},
	{
		"team_ctf_redspawn", "team_ctf_bluespawn", "team_ctf_redplayer", "team_ctf_blueplayer",
		"info_player_team1", "info_player_team2",
	},
}

func (q *quakeLevel) addStart(e *entity, rank int) error {
	feet, err := q.metres(raised(e.origin, -originHeight))
	if len(q.starts[rank]) == world.MaxSpawns {
		err = fmt.Errorf("there are more than %d spawn points; remove some", world.MaxSpawns)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", e.place, err)
	}
	q.starts[rank] = append(q.starts[rank], spawnMarker{place: e.place, pos: feet, ahead: direction(0, e.yaw)})
	return nil
}

// quakeSpawns returns the spawn points that a Quake level marks, or else finds some.
func (d *draft) quakeSpawns(p *probe) []world.Spawn {
	spawns := d.settleStarts(p)
	if len(spawns) > 0 {
		return spawns
	}
	// The top of a sealed level is the outside of its sky, so it is the last resort.
	search := *p
	for _, ceiling := range [...]float64{p.level.Bounds().Max.Y - p.StepHeight, math.Inf(1)} {
		search.unfit = func(feet world.Vec3) bool { return feet.Y > ceiling || d.deadly(p, feet, 0) }
		spawns = findSpawns(&search, d.triangles)
		spawns = slices.DeleteFunc(spawns, func(s world.Spawn) bool { return d.buried(p, s.Pos) })
		if len(spawns) > 0 {
			break
		}
	}
	d.noteGuess(spawns, "info_player_deathmatch or info_player_start")
	return spawns
}

// settleStarts stands a spawn point on the floor under each spawn entity. Unlike
// settleSpawnMarkers it uses no rays, since the floor may be a clip.
func (d *draft) settleStarts(p *probe) (spawns []world.Spawn) {
	groups := d.starts
	if d.gameType.teamSpawns {
		last := len(groups) - 1
		groups = slices.Concat(groups[last:], groups[:last])
	}
	for _, starts := range groups {
		for _, m := range starts {
			feet, why := d.settleStart(p, m.pos)
			if why != "" {
				d.dropSpawn(m, why)
				continue
			}
			spawns = append(spawns, world.Spawn{Pos: feet, Yaw: yawOf(m.ahead)})
		}
		if len(spawns) > 0 {
			break
		}
	}
	return spawns
}

// settleStart returns where a player put at a point comes to rest, or else why nobody can spawn there.
func (d *draft) settleStart(p *probe, from world.Vec3) (feet world.Vec3, why string) {
	feet, ok := p.game.Settle(from, max(from.Y-p.level.Bounds().Min.Y, 0))
	switch {
	case !ok || d.buried(p, feet):
		return feet, "left out spawn points with no floor or no room to stand"
	case d.deadly(p, feet, max(from.Y-feet.Y, 0)):
		return feet, "left out spawn points in or over a kill volume"
	}
	return feet, ""
}

// settleExits frees the destinations of teleporters from the floor. One that is
// high in the air stays there.
func (d *draft) settleExits(p *probe) {
	kept := d.volumes[:0]
	for _, v := range d.volumes {
		if v.Kind == world.VolumeTeleport {
			v.To.Pos, _ = p.game.Settle(v.To.Pos, p.StepHeight)
			if d.buried(p, v.To.Pos) {
				d.warnings.count("left out teleporters that lead into a solid", `"trigger_teleport"`)
				continue
			}
		}
		kept = append(kept, v)
	}
	d.volumes = kept
}

// buried reports whether a player's middle is inside a brush. To the game a brush
// is only a surface, so a large one has room to stand in.
func (d *draft) buried(p *probe, feet world.Vec3) bool {
	return d.touches(d.hulls, raised(feet, p.Height/2), world.Vec3{})
}

// deadly reports whether a player would die at feet, or on falling there from a
// height above.
func (d *draft) deadly(p *probe, feet world.Vec3, fall float64) bool {
	const margin = 0.01
	half := world.Vec3{X: p.Radius + margin, Y: (p.Height+fall)/2 + margin, Z: p.Radius + margin}
	return d.touches(d.volumes, raised(feet, half.Y-margin), half)
}

// touches reports whether a box overlaps a volume of the zero kind, which is
// [world.VolumeKill]. Hulls have that kind too. Once the level has used up its steps,
// it reports false, and build refuses the level.
func (d *draft) touches(volumes []world.Volume, middle, half world.Vec3) bool {
	if err := d.steps.add(len(volumes)); err != nil {
		return false
	}
	lo, hi := middle.Sub(half), middle.Add(half)
	clears := func(p world.Plane) bool {
		reach := world.Vec3{X: math.Abs(p.Normal.X), Y: math.Abs(p.Normal.Y), Z: math.Abs(p.Normal.Z)}.Dot(half)
		return p.Normal.Dot(middle)-reach > p.Distance
	}
	for i := range volumes {
		v := &volumes[i]
		b := &v.Bounds
		apart := hi.X < b.Min.X || lo.X > b.Max.X ||
			hi.Z < b.Min.Z || lo.Z > b.Max.Z ||
			hi.Y < b.Min.Y || lo.Y > b.Max.Y
		if apart || v.Kind != world.VolumeKill {
			continue
		}
		d.steps += brushSteps(len(v.Planes))
		if !slices.ContainsFunc(v.Planes, clears) {
			return true
		}
	}
	return false
}
