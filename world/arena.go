package world

import (
	"math"
	"sync"
	"time"
)

// Arena returns the built-in map: a walled yard, 48 m square, with its floor at
// y = 0.
//
// A trench runs along x from -10 to 10 at z = 0, with a ramp at each end. It is
// 1.4 m wide and 1.35 m deep, so it hides a crouching player and shows the head
// of a standing one. A platform in the north has a ramp and stairs, and walls
// in each quarter make corners to hide behind.
//
// Its markers have Quake 3's classes, and are mirrored in x. Red, team 1, has the end at -x, and
// blue, team 2, the end at +x. Red has one team_CTF_redflag and eight team_CTF_redspawn, and blue
// has the same with its own colour. Walls hide them all from those of the other team. Between
// the ends are four item_health and three item_armor_combat.
func Arena() *Map { return arena() }

var arena = sync.OnceValue(func() *Map { return must(NewMap(buildArena().level)) })

// ArenaWithMovers returns the [Arena] with a door and a lift.
//
// The door is in a wall along z = -8, and fills it from x = -1 to 1. It slides open for anyone within 3 m. The lift
// is just north of the pillar, at x = 0 and z = 14. It takes whoever stands on it up to the pillar's top, at 3 m/s.
func ArenaWithMovers() *Map { return arenaWithMovers() }

var arenaWithMovers = sync.OnceValue(func() *Map {
	b := buildArena()
	for _, wall := range []Bounds{
		{Vec3{-5, 0, -8.25}, Vec3{-1, 3, -7.75}},
		{Vec3{1, 0, -8.25}, Vec3{5, 3, -7.75}},
		{Vec3{-1, 2.5, -8.25}, Vec3{1, 3, -7.75}},
	} {
		b.level.Triangles = append(b.level.Triangles, boxTriangles(wall)...)
	}
	box := func(half Vec3) *Collider { return must(NewCollider(boxTriangles(Bounds{half.Scale(-1), half}), nil)) }
	b.level.Movers = []Mover{{
		Class:    "func_door",
		Name:     "door",
		Collider: box(Vec3{1, 1.25, 0.125}),
		Path:     []Keyframe{{Pos: Vec3{0, 1.25, -8}}, {Time: 500 * time.Millisecond, Pos: Vec3{1.875, 1.25, -8}}},
		Wait:     time.Second,
		Regions:  []Bounds{{Vec3{-1, 0, -11}, Vec3{1, 2.5, -5}}},
	}, {
		Class:    "func_plat",
		Name:     "lift",
		Collider: box(Vec3{1, 2, 1}),
		Path:     []Keyframe{{Pos: Vec3{0, -1.9, 14}}, {Time: 1300 * time.Millisecond, Pos: Vec3{0, 2, 14}}},
		Delay:    250 * time.Millisecond,
		Wait:     time.Second,
		Regions:  []Bounds{{Vec3{-0.5, 0, 13.5}, Vec3{0.5, 4.5, 14.5}}},
	}}
	return must(NewMap(b.level))
})

func buildArena() *builder {
	const (
		half    = 24    // half the yard's width
		wall    = 5     // the height of the outer walls
		trench  = 10    // half the trench's length, without its ramps
		rampTop = 14    // how far from the middle each ramp reaches the ground
		lip     = 0.7   // half the trench's width
		depth   = -1.35 // the height of the trench's floor
	)
	var b builder

	// The ground on each side of the trench, and the trench's floor.

	b.floor(-half, -half, half, -lip, 0)
	b.floor(-half, lip, half, half, 0)
	b.floor(-trench, -lip, trench, lip, depth)
	for _, s := range []float64{-1, 1} {
		// Two of the outer walls.
		edge := mul(s, half)
		b.quad(Vec3{edge, 0, -half}, Vec3{edge, 0, half}, Vec3{edge, wall, half}, Vec3{edge, wall, -half})
		b.quad(Vec3{-half, 0, edge}, Vec3{half, 0, edge}, Vec3{half, wall, edge}, Vec3{-half, wall, edge})

		// One ramp of the trench, the ground beyond the ramp, and one side of the trench.
		end := mul(s, trench)
		top := mul(s, rampTop)
		side := mul(s, lip)
		b.floor(top, -lip, edge, lip, 0)
		b.quad(Vec3{end, depth, -lip}, Vec3{end, depth, lip}, Vec3{top, 0, lip}, Vec3{top, 0, -lip})
		b.quad(Vec3{-trench, depth, side}, Vec3{trench, depth, side}, Vec3{rampTop, 0, side}, Vec3{-rampTop, 0, side})

		// Two L-shaped walls and a low block.

		for _, t := range []float64{-1, 1} {
			b.block(mul(s, 12), mul(t, 13), mul(s, 17), mul(t, 13.5), 3)
			b.block(mul(s, 16.5), mul(t, 8), mul(s, 17), mul(t, 13), 3)
		}
		b.block(mul(s, 5), 9, mul(s, 6.5), 10.5, 1)
	}
	b.block(-1, 15, 1, 17, 4) // a pillar

	// The platform, its ramp and its stairs.

	b.block(-3, -24, 3, -19, 2)
	b.quad(Vec3{-9, 0, -24}, Vec3{-9, 0, -21}, Vec3{-3, 2, -21}, Vec3{-3, 2, -24})
	b.level.Triangles = append(b.level.Triangles, Triangle{Vec3{-9, 0, -21}, Vec3{-3, 0, -21}, Vec3{-3, 2, -21}})
	for step := 0.0; step < 7; step++ {
		b.block(3+mul(step, 0.5), -24, 3.5+mul(step, 0.5), -21, 1.75-mul(step, 0.25))
	}

	for _, x := range []float64{-20, -8, 8, 20} {
		for _, z := range []float64{-17, -5, 5, 17} {
			yaw := 0.0 // towards the trench
			if z < 0 {
				yaw = math.Pi
			}
			b.level.Spawns = append(b.level.Spawns, Spawn{Vec3{x, 0, z}, yaw})
		}
	}
	b.addBase(-1, "team_CTF_redflag", "team_CTF_redspawn")
	b.addBase(1, "team_CTF_blueflag", "team_CTF_bluespawn")
	for _, x := range []float64{-14, 14} {
		b.mark("item_health", Vec3{x, 0, -10.5}, math.Pi)
		b.mark("item_health", Vec3{x, 0, 10.5}, 0)
	}
	b.mark("item_armor_combat", Vec3{0, 0, -12}, math.Pi)
	b.mark("item_armor_combat", Vec3{0, depth, 0}, 0)
	b.mark("item_armor_combat", Vec3{0, 0, 20}, 0)

	b.level.Name = "arena"
	return &b
}

// builder assembles a level from simple solids.
type builder struct{ level Level }

// mark adds a marker on the floor.
func (b *builder) mark(class string, feet Vec3, yaw float64) {
	b.level.Markers = append(b.level.Markers, Marker{Class: class, Pos: feet, Yaw: yaw, Feet: feet, Standable: true})
}

// addBase marks a team's end of the arena, where x has the given sign. The flag is behind the
// south wall and the spawn points are behind the north one, so nobody spawns beside the flag.
func (b *builder) addBase(sign float64, flagClass, spawnClass string) {
	b.mark(flagClass, Vec3{mul(sign, 20.5), 0, 11}, 0)
	for _, x := range []float64{18.25, 19.75, 21.25, 22.75} {
		for _, z := range []float64{-12, -9.5} {
			b.mark(spawnClass, Vec3{mul(sign, x), 0, z}, math.Pi)
		}
	}
}

func (b *builder) quad(p, q, r, s Vec3) {
	b.level.Triangles = append(b.level.Triangles, Triangle{p, q, r}, Triangle{p, r, s})
}

func (b *builder) floor(x0, z0, x1, z1, y float64) {
	b.quad(Vec3{x0, y, z0}, Vec3{x0, y, z1}, Vec3{x1, y, z1}, Vec3{x1, y, z0})
}

// block adds a box that stands on y = 0.
func (b *builder) block(x0, z0, x1, z1, height float64) {
	b.floor(x0, z0, x1, z1, height)
	corners := [...]Vec3{{x0, 0, z0}, {x0, 0, z1}, {x1, 0, z1}, {x1, 0, z0}}
	for i, p := range corners {
		q := corners[(i+1)%len(corners)]
		b.quad(p, q, q.raised(height), p.raised(height))
	}
}
