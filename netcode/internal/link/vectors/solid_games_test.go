package vectors_test

import (
	"crypto/sha256"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// The solid objects of solidGames. The first three are movers, and the others are of the game type's kinds.
var (
	platformID = world.MoverID(0)
	doorID     = world.MoverID(1)
	stairsID   = world.MoverID(2)
	crateID    = delta.ObjectID(7, 1, 1<<24-2)
	vaultID    = delta.ObjectID(4, 2, 5)
	awningID   = delta.ObjectID(5, 3, 0)
	solidIDs   = []world.ID{platformID, doorID, stairsID, vaultID, awningID, crateID}
)

// solidGames are like games, with movers, solid kinds, player collision, sprinting and leaning. They are played in the hall.
var solidGames = sync.OnceValue(func() []*world.Game {
	usual := games()[0].Rules()
	usual.PlayerCollision = world.CollideAll
	usual.Movement.SprintSpeed = 9
	usual.Movement.LeanDistance = 0.4
	usual.Movement.LeanTime = 150 * time.Millisecond
	usual.Schema = solidSchema()

	odd := oddRules()
	odd.PlayerCollision = world.CollideEnemies
	odd.Movement.SprintSpeed = 13.3
	odd.Movement.LeanDistance = 0.77
	odd.Movement.LeanTime = 70 * time.Millisecond
	odd.Schema = solidSchema()
	standing, crouched := odd.Rig.Stances()
	standing.Hitboxes[2].Half.Y = 0.9 // so that a box is the rig's highest part
	odd.Rig = must(world.NewRig(standing, crouched))

	m := must(world.NewMap(hall()))
	return []*world.Game{must(world.NewGame(m, usual, scenarioRate)), must(world.NewGame(m, odd, 37))}
})

func solidSchema() *world.Schema {
	// An awning is a box without its bottom, so it has no inside.
	awning := slices.DeleteFunc(box(vec(3, 3, 3)), func(t world.Triangle) bool { return max(t.A.Y, t.B.Y, t.C.Y) < 0 })
	return &world.Schema{Name: "solids", Objects: []world.ObjectKind{
		{Name: "beacon"},
		{
			Name: "crate", Solid: true, Shootable: true, Health: 50,
			Hitboxes: []world.Hitbox{{Shape: world.Box, Half: vec(1.2, 1.2, 1.2)}},
		},
		{Name: "vault", Solid: true, Collider: must(world.NewCollider(nil, box(vec(3.5, 5, 3.5))))},
		{Name: "awning", Solid: true, Collider: must(world.NewCollider(awning, nil))},
	}}
}

// box returns the surface of a box about the origin, facing outwards.
func box(half world.Vec3) []world.Triangle {
	faces := block(half.Scale(-1), half)
	for i, t := range faces {
		if t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Dot(t.A) < 0 {
			faces[i] = world.Triangle{A: t.A, B: t.C, C: t.B}
		}
	}
	return faces
}

// slantedStairs returns three steps that rise along x from the origin, and whose risers are not upright.
func slantedStairs() (faces []world.Triangle) {
	for i := range 3 {
		x := float64(i)
		foot := float64(x * 0.4)
		tread := foot + 0.4
		faces = slices.Concat(faces,
			quad(vec(x, foot, -3), vec(x, foot, 3), vec(x+0.25, tread, 3), vec(x+0.25, tread, -3)),
			quad(vec(x+0.25, tread, -3), vec(x+0.25, tread, 3), vec(x+1, tread, 3), vec(x+1, tread, -3)))
	}
	return faces
}

// hallWall is how far the hall's walls are from its middle.
const hallWall = 9

// hall is a bare room with a low roof in one corner, a teleporter in another, and a mover of each shape.
func hall() world.Level {
	railing := block(vec(2.4, 0.25, -2.5), vec(2.5, 1.5, 0))
	path := []world.Keyframe{
		{Pos: vec(1, 2, 3)},
		{Time: 1500 * time.Microsecond, Pos: vec(-4, 5, 6.1), Rot: world.Quat{X: 0.1, Y: 0.2, Z: 0.3, W: -2}},
	}
	return world.Level{
		Name:      "hall",
		Triangles: slices.Concat(block(vec(-hallWall, 0, -hallWall), vec(hallWall, 12, hallWall)), block(vec(-9, 2.2, -9), vec(-5, 2.4, -5))),
		Spawns:    []world.Spawn{{}},
		Volumes: []world.Volume{
			{Kind: world.VolumeTeleport, Bounds: world.Bounds{Min: vec(7, 0, 7), Max: vec(9, 4, 9)}, To: world.Spawn{Pos: vec(0, 2, 0)}},
		},
		Movers: []world.Mover{
			{
				Class: "func_plat", Name: "lift", Collider: must(world.NewCollider(box(vec(2.5, 0.25, 2.5)), railing)), Path: path,
				Delay: 250 * time.Millisecond, Wait: 3 * time.Second, OnTouch: true, Targets: []int{2, 1},
				Regions: []world.Bounds{{Min: vec(-1, -2, -3), Max: vec(4, 5, 6)}},
			},
			{
				Class: "func_door", Collider: must(world.NewCollider(box(vec(0.125, 1.5, 1.5)), nil)), Path: path,
				Cycle: world.CycleToggle, OnShot: true, Group: 7,
			},
			{Class: "func_train", Collider: must(world.NewCollider(slantedStairs(), nil)), Path: path, Cycle: world.CycleLoop, Pushes: true},
		},
	}
}

// solidGameVectors has each of solidGames as a client is told of it. Other files name one by its line.
func solidGameVectors(generator) (vs []vector) {
	level := wire.EncodeLevel(solidGames()[0].Map().Level())
	for _, g := range solidGames() {
		vs = append(vs, vector{"welcome": encode(&wire.Welcome{
			TickRate: g.TickRate(), AimRate: 30, SnapshotRate: 30, Rules: g.Rules(),
			MapHash: sha256.Sum256(level), MapSize: len(level), Revision: 2,
			Features: []string{wire.FeatureSnapshots2, wire.FeatureGameTypes, wire.FeatureSolids, wire.FeatureSprintLean},
		})})
	}
	var movers, colliders []vector
	for i, m := range solidGames()[0].Map().Movers() {
		movers = append(movers, moverVector(world.MoverID(i), &m))
	}
	for _, id := range solidIDs {
		kind := delta.KindsOf(solidGames()[0]).Of(id)
		triangles, _ := kind.Collider.Triangles()
		var corners doubles
		for _, t := range triangles {
			corners = corners.vecs(t.A, t.B, t.C)
		}
		colliders = append(colliders, vector{"id": id, "kind": kind.Name, "radius": kind.Collider.Radius(), "corners": corners.digest()})
	}
	vs[0]["level"] = level
	vs[0]["movers"] = movers
	vs[0]["colliders"] = colliders
	return vs
}

// moverVector has all of a mover but its collider. Times are in milliseconds.
func moverVector(id world.ID, m *world.Mover) vector {
	milliseconds := func(d time.Duration) float64 { return float64(d) / float64(time.Millisecond) }
	path := []vector{}
	for _, key := range m.Path {
		rot := vector{"x": key.Rot.X, "y": key.Rot.Y, "z": key.Rot.Z, "w": key.Rot.W}
		path = append(path, vector{"time": milliseconds(key.Time), "pos": pointVector(key.Pos), "rot": rot})
	}
	regions := []vector{}
	for _, region := range m.Regions {
		regions = append(regions, vector{"min": pointVector(region.Min), "max": pointVector(region.Max)})
	}
	return vector{
		"id": id, "className": m.Class, "name": m.Name, "path": path, "cycle": []string{"return", "once", "toggle", "loop"}[m.Cycle],
		"delay": milliseconds(m.Delay), "wait": milliseconds(m.Wait), "regions": regions, "onTouch": m.OnTouch, "onShot": m.OnShot,
		"targets": append([]int{}, m.Targets...), "group": m.Group, "pushes": m.Pushes,
	}
}

func (gen generator) rotation() world.Quat {
	axis := gen.point(1)
	return world.Quat{X: axis.X, Y: axis.Y, Z: axis.Z, W: gen.between(-1, 1)}
}

// solidRays has shots at solid objects in any pose, and the faces of each in the world.
func solidRays(gen generator) (vs []vector) {
	const limit = 4
	kinds := delta.KindsOf(solidGames()[0])
	for n := range 30 {
		id := solidIDs[n%len(solidIDs)]
		mesh := kinds.Of(id).Collider.Hitbox(gen.rotation())
		mesh.Center = gen.point(20)
		ray := world.Ray{Dir: gen.aim().Dir()}
		ray.Origin = mesh.Center.Add(gen.point(1)).Sub(ray.Dir.Scale(3))
		distance, hit := mesh.Trace(ray)
		if !hit || distance > limit {
			distance = limit
		}
		vs = append(vs, vector{
			"id": id, "pos": doubles{}.vecs(mesh.Center), "rot": doubles{}.quat(mesh.Rot),
			"origin": doubles{}.vecs(ray.Origin), "dir": doubles{}.vecs(ray.Dir), "limit": limit, "distance": doubles{distance},
			"faces": doubles{}.faces(&mesh).digest(),
		})
	}
	return vs
}

// faces adds the corners and the normal of each triangle and clip of a mesh, as a step meets them.
func (d doubles) faces(mesh *world.Hitbox) doubles {
	for _, t := range slices.Concat(mesh.Collider.Triangles()) {
		for _, corner := range [...]world.Vec3{t.A, t.B, t.C} {
			d = d.vecs(mesh.Rot.Rotate(corner).Add(mesh.Center))
		}
		d = d.vecs(mesh.Rot.Rotate(t.B.Sub(t.A).Cross(t.C.Sub(t.A)).Unit()))
	}
	return d
}

// leaningPoses is like poses for solidGames, with a lean after the pitch and the crouch.
func leaningPoses(gen generator) (vs []vector) {
	for i, g := range solidGames() {
		for range 15 {
			pitch := gen.between(-math.Pi/2, math.Pi/2)
			crouch := min(max(gen.between(-0.2, 1.2), 0), 1)
			lean := gen.between(-1, 1)
			pose := g.Rules().Rig.Pose(nil, pitch, crouch)
			g.Rules().Rig.Lean(pose, crouch, lean)
			vs = append(vs, vector{"game": i, "pose": doubles{pitch, crouch, lean}, "hitboxes": doubles{}.hitboxes(pose).digest()})
		}
	}
	return vs
}
