package vectors_test

import "github.com/hindsight/hindsight/world"

// A scene is where a run among solids and neighbours starts, and how those move.
type scene struct {
	start      world.Vec3
	solids     []movingSolid
	neighbours []movingNeighbour
	// The player only leans and crouches for the first idleLegs, and then mostly faces yaw if that is set.
	idleLegs int
	yaw      uint16
	// sprints has the player sprint in every leg.
	sprints bool
	// push comes once the player has landed.
	push world.Vec3
}

// The yaws that face along the x axis.
const (
	towardsMinusX = 1 << 14
	towardsPlusX  = 3 << 14
)

// scenes has a maker for each sort of scene in the hall. Each takes the radius of a player.
var scenes = []struct {
	name string
	make func(gen generator, radius float64) scene
}{
	{"sliding platform", func(gen generator, _ float64) scene {
		return gen.onPlatform(movingSolid{pos: vec(0, 1.5, 0), vel: gen.point(3)})
	}},
	{"push on a platform", func(gen generator, _ float64) scene {
		s := gen.onPlatform(movingSolid{pos: vec(0, 1.5, 0), vel: gen.point(3)})
		s.push = vec(0, gen.between(0, 3), gen.between(-1, 1))
		return s
	}},
	{"turning platform", func(gen generator, _ float64) scene {
		return gen.onPlatform(movingSolid{pos: vec(0, 0.5, 0), rot: world.Quat{W: 0.6}, spin: world.Quat{Y: gen.between(-2, 2), W: -1}})
	}},
	{"tilting platform", func(gen generator, _ float64) scene {
		spin := world.Quat{X: gen.between(-0.4, 0.4), Z: gen.between(-0.4, 0.4)}
		return gen.onPlatform(movingSolid{pos: vec(0, 3, 0), vel: gen.point(1), rot: world.Quat{W: 1}, spin: spin})
	}},
	{"platform in the floor", func(gen generator, _ float64) scene {
		sunk := []float64{0, 0.001, 0.003, 0.01}[gen.IntN(4)]
		return gen.onPlatform(movingSolid{pos: vec(0, -0.25-sunk, 0), vel: vec(gen.between(-2, 2), 0, 1)})
	}},
	{"platform that falls away", func(gen generator, _ float64) scene {
		s := gen.onPlatform(movingSolid{pos: vec(0, 9, 0), vel: vec(0, -gen.between(2, 14), 0)})
		s.idleLegs = 0
		return s
	}},
	{"platform that leaps", func(gen generator, _ float64) scene {
		return gen.onPlatform(movingSolid{pos: vec(-3, 1, 0), leap: vec(gen.between(2.5, 3.5), 0, 0)})
	}},
	{"platform into the teleporter", func(gen generator, _ float64) scene {
		s := gen.onPlatform(movingSolid{pos: vec(5, 0.5, 5), vel: vec(3, 0, 3)})
		s.idleLegs = 4
		return s
	}},
	{"platform past a door", func(gen generator, _ float64) scene {
		s := gen.onPlatform(movingSolid{pos: vec(0, 0.5, 0), vel: vec(4, 0, 0)})
		s.solids = append(s.solids, movingSolid{id: doorID, pos: vec(2, 2.3, 0), rot: world.Quat{Y: gen.between(-0.3, 0.3), W: 1}})
		s.idleLegs = 3
		return s
	}},
	{"lift under a roof", func(gen generator, _ float64) scene {
		return gen.onPlatform(movingSolid{pos: vec(-6, -0.2, -6), vel: vec(0, gen.between(0.5, 2), 0)})
	}},
	{"crate beside a platform", func(gen generator, _ float64) scene {
		s := gen.onPlatform(movingSolid{pos: vec(0, 2.15, 0), vel: vec(0, gen.between(-0.2, 0.2), 0)})
		s.solids = append(s.solids, movingSolid{id: crateID, pos: vec(-1, 1.2, gen.between(-1, 1)), vel: vec(gen.between(-1, 1), 0, 0)})
		return s
	}},
	{"moving stairs", func(gen generator, _ float64) scene {
		stairs := movingSolid{id: stairsID, vel: vec(gen.between(-1, 1), 0, 0)}
		return scene{start: vec(-1, 0, 0), solids: []movingSolid{stairs}, yaw: towardsPlusX}
	}},
	{"platform into a sharp corner", func(gen generator, _ float64) scene {
		s := gen.onPlatform(movingSolid{pos: vec(0, 0.5, 0), vel: vec(5, 1.5, 0)})
		s.start = vec(1.5, s.start.Y, gen.between(-0.2, 0.2))
		s.solids = append(s.solids,
			movingSolid{id: doorID, pos: vec(3, 2.3, -0.6), rot: world.Quat{Y: gen.between(0.6, 0.75), W: 1}},
			movingSolid{id: crateID, pos: vec(3.5, 2, 1.6), rot: world.Quat{Y: gen.between(0.15, 0.25), W: 1}})
		s.idleLegs = 3
		return s
	}},
	{"sprint up a ramp", func(gen generator, _ float64) scene {
		ramp := movingSolid{id: platformID, pos: vec(0, 1.4, 0), rot: world.Quat{Z: gen.between(0.37, 0.42), W: 1}}
		return scene{start: vec(gen.between(-7, -4), 0, 1), solids: []movingSolid{ramp}, yaw: towardsPlusX, sprints: true}
	}},
	{"under an awning", func(gen generator, _ float64) scene {
		return scene{solids: []movingSolid{{id: awningID, pos: gen.point(0.5)}}}
	}},
	{"door that pushes", func(gen generator, _ float64) scene {
		door := movingSolid{
			id: doorID, pos: vec(-1.5, 1.5, gen.between(-1.7, 1.7)), vel: vec(gen.between(1, 12), 0, 0),
			rot: world.Quat{W: 1}, spin: world.Quat{Y: gen.between(-1, 1)},
		}
		return scene{solids: []movingSolid{door}, idleLegs: 2, yaw: towardsMinusX}
	}},
	{"door that squeezes", func(gen generator, _ float64) scene {
		door := movingSolid{id: doorID, pos: vec(7, 1.5, gen.between(-1.7, 1.7)), vel: vec(gen.between(1, 4), 0, 0)}
		return scene{start: vec(8.4, 0, 0), solids: []movingSolid{door}, idleLegs: 4}
	}},
	{"between two solids", func(gen generator, _ float64) scene {
		door := movingSolid{id: doorID, pos: vec(-1, 1.5, gen.between(-1, 1)), vel: vec(gen.between(1, 4), 0, 0)}
		return scene{solids: []movingSolid{door, {id: crateID, pos: vec(1.8, 1.2, gen.between(-1, 1))}}, idleLegs: 3}
	}},
	{"inside a crate", func(gen generator, _ float64) scene {
		crate := movingSolid{id: crateID, pos: gen.point(0.4).Add(vec(0, 1, 0)), rot: world.Quat{Y: gen.between(-1, 1), W: 1}}
		return scene{solids: []movingSolid{crate}, idleLegs: 1}
	}},
	{"no way out", func(gen generator, _ float64) scene {
		vault := movingSolid{id: vaultID, pos: gen.point(0.5), vel: gen.point(0.5)}
		return scene{solids: []movingSolid{{id: doorID, pos: vec(1, 1.5, 0)}, vault}, idleLegs: 1}
	}},
	{"leaning between a wall and a door", func(gen generator, radius float64) scene {
		door := movingSolid{id: doorID, pos: vec(hallWall-radius-radius-gen.between(0.4, 1.4), gen.between(1.5, 2.7), 0), vel: vec(0.1, 0, 0)}
		return scene{start: vec(hallWall-radius-0.2, 0, 0), solids: []movingSolid{door}, idleLegs: 6}
	}},
	{"crowd", func(gen generator, _ float64) (s scene) {
		for range 7 {
			s.neighbours = append(s.neighbours, gen.neighbour(vec(gen.between(-2.5, 2.5), gen.between(-2, 2), gen.between(-2.5, 2.5))))
		}
		return s
	}},
	{"overlap", func(gen generator, _ float64) scene {
		others := []movingNeighbour{gen.neighbour(world.Vec3{}), gen.neighbour(gen.point(1))}
		return scene{neighbours: others, idleLegs: 2}
	}},
	{"overlap with one who walks", func(gen generator, _ float64) scene {
		other := gen.neighbour(vec(-0.05, 0, gen.between(-0.05, 0.05)))
		other.vel = vec(gen.between(1, 3), 0, 0)
		return scene{neighbours: []movingNeighbour{other}, idleLegs: 2}
	}},
	{"shoved to a wall", func(gen generator, _ float64) scene {
		s := scene{start: vec(7, 0, gen.between(-0.2, 0.2)), idleLegs: 3, yaw: towardsMinusX}
		for range 1 + gen.IntN(3) {
			other := gen.neighbour(vec(5.5, 0, gen.between(-0.3, 0.3)))
			other.vel = vec(gen.between(2, 12), gen.between(-0.5, 0.5), gen.between(-0.5, 0.5))
			s.neighbours = append(s.neighbours, other)
		}
		s.solids = []movingSolid{{id: crateID, pos: vec(7.5, 1.2, gen.between(1.9, 2.4))}}
		return s
	}},
	{"gap between a player and a wall", func(gen generator, radius float64) scene {
		other := gen.neighbour(vec(0, 0, hallWall-float64(3*radius)+gen.between(0, 0.02)))
		return scene{start: vec(-1, 0, hallWall-radius), neighbours: []movingNeighbour{other}, yaw: towardsPlusX}
	}},
	{"nothing around", func(gen generator, _ float64) scene {
		return scene{start: vec(gen.between(-8, 8), 0, gen.between(-8, 8))}
	}},
}

// caught returns a scene that starts deep inside a crate, which leaves one of the ways out, or a few, the shortest.
func (gen generator) caught() scene {
	start := vec(0, 5, 0)
	crate := movingSolid{id: crateID, pos: start.Add(gen.point(0.6)).Add(vec(0, 0.5, 0)), rot: world.Quat{Y: gen.between(-0.5, 0.5), W: 1}}
	return scene{start: start, solids: []movingSolid{crate}, idleLegs: 1}
}

// onPlatform returns a scene that starts just above the platform, which moves as s does.
func (gen generator) onPlatform(s movingSolid) scene {
	s.id = platformID
	start := s.pos.Add(vec(gen.between(-1.5, 1.5), 0.27, gen.between(-1.5, 1.5)))
	return scene{start: start, solids: []movingSolid{s}, idleLegs: 2}
}

// neighbour returns one who stands still.
func (gen generator) neighbour(pos world.Vec3) movingNeighbour {
	return movingNeighbour{pos: pos, crouch: float64(gen.IntN(3)) / 2, lowerID: gen.oneIn(2)}
}
