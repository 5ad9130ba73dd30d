package wire

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// MaxLevelSize is more bytes than the largest level takes.
const MaxLevelSize = 256 << 20

// IndexTime returns how long a client may go quiet while it indexes a level of the
// given size: a second for each megabyte.
func IndexTime(size int) time.Duration { return time.Duration(size) * time.Microsecond }

// EncodeLevel returns the buffer that clients download. The level comes from
// [world.Map.Level], so float32 holds its vertices without loss. Its movement is left
// out, since the rules have that.
func EncodeLevel(l world.Level) []byte {

	var e Encoder
	b := e.start()
	name := b.CreateString(l.Name)
	vertices, triangles := writeSurface(b, l.Triangles, l.Clips)
	spawns := writeVector(b, l.Spawns, fb.LevelStartSpawnsVector, func(s *world.Spawn) { writeSpawn(b, s) })
	volumes := writeTables(b, l.Volumes, writeVolume)
	var materials, materialOf offset
	if len(l.MaterialOf) > 0 {
		materials = writeTables(b, l.Materials, func(b *builder, name *string) offset { return b.CreateString(*name) })
		materialOf = writeVector(b, l.MaterialOf, fb.LevelStartMaterialOfVector, func(i *uint16) { b.PrependUint16(*i) })
	}
	var movers offset
	if len(l.Movers) > 0 {
		movers = writeTables(b, l.Movers, writeMover)
	}
	fb.LevelStart(b)
	fb.LevelAddMovers(b, movers)
	fb.LevelAddMaterials(b, materials)
	fb.LevelAddMaterialOf(b, materialOf)
	fb.LevelAddName(b, name)
	fb.LevelAddVertices(b, vertices)
	fb.LevelAddIndices(b, triangles)
	fb.LevelAddSpawns(b, spawns)
	fb.LevelAddClips(b, uint32(len(l.Clips)))
	fb.LevelAddVolumes(b, volumes)
	return e.finish(fb.LevelEnd(b))
}

// writeSurface writes the vertices and the indices of a level or a collider.
func writeSurface(b *builder, triangles, clips []world.Triangle) (vertices, indices offset) {
	coordinates, corners := indexVertices(slices.Concat(triangles, clips))
	vertices = writeVector(b, coordinates, fb.LevelStartVerticesVector, func(x *float32) { b.PrependFloat32(*x) })
	indices = writeVector(b, corners, fb.LevelStartIndicesVector, func(i *uint32) { b.PrependUint32(*i) })
	return vertices, indices
}

// A surfaceTable is a level or a collider.
type surfaceTable interface {
	Vertices(int) float32
	Indices(int) uint32
	IndicesLength() int
	VerticesLength() int
	Clips() uint32
}

// triangleBudget returns how many triangles and keyframes a buffer can hold. Each takes at least twelve bytes.
func triangleBudget(buf []byte) int { return len(buf) / 12 }

// readSurface takes its triangles out of a budget.
func readSurface(t surfaceTable, budget *int) (triangles, clips []world.Triangle) {
	vertexCount := t.VerticesLength() / 3
	vertex := func(i int) world.Vec3 {
		index := int(t.Indices(i))
		require(index >= 0 && index < vertexCount, "a triangle names a vertex that is not there")
		at := 3 * index
		return world.Vec3{X: float64(t.Vertices(at)), Y: float64(t.Vertices(at + 1)), Z: float64(t.Vertices(at + 2))}
	}
	all := make([]world.Triangle, checkLength(t.IndicesLength(), 3*min(*budget, world.MaxTriangles))/3)
	*budget -= len(all)
	for i := range all {
		all[i] = world.Triangle{A: vertex(3 * i), B: vertex(3*i + 1), C: vertex(3*i + 2)}
	}
	// The clips are the last of the triangles.
	solid := len(all) - checkLength(int(t.Clips()), len(all))
	if solid < len(all) {
		clips = all[solid:]
	}
	return all[:solid:solid], clips
}

// indexVertices returns the coordinates of each distinct vertex, and three indices for each triangle.
func indexVertices(triangles []world.Triangle) (coordinates []float32, indices []uint32) {
	indices = make([]uint32, 0, 3*len(triangles))
	seen := make(map[[3]float32]uint32)
	for _, t := range triangles {
		for _, p := range [...]world.Vec3{t.A, t.B, t.C} {
			vertex := [3]float32{float32(p.X), float32(p.Y), float32(p.Z)}
			index, ok := seen[vertex]
			if !ok {
				index = uint32(len(seen))
				seen[vertex] = index
				coordinates = append(coordinates, vertex[:]...)
			}
			indices = append(indices, index)
		}
	}
	return coordinates, indices
}

func writeSpawn(b *builder, s *world.Spawn) offset {
	return fb.CreateSpawn(b, s.Pos.X, s.Pos.Y, s.Pos.Z, s.Yaw)
}

func readSpawn(s *fb.Spawn) world.Spawn { return world.Spawn{Pos: readVec(s.Pos(nil)), Yaw: s.Yaw()} }

func writeVolume(b *builder, v *world.Volume) offset {
	planes := writeVector(b, v.Planes, fb.VolumeStartPlanesVector, func(p *world.Plane) {
		fb.CreatePlane(b, p.Normal.X, p.Normal.Y, p.Normal.Z, p.Distance)
	})
	fb.VolumeStart(b)
	fb.VolumeAddMin(b, writeVec(b, v.Bounds.Min))
	fb.VolumeAddMax(b, writeVec(b, v.Bounds.Max))
	fb.VolumeAddVelocity(b, writeVec(b, v.Velocity))
	fb.VolumeAddTo(b, writeSpawn(b, &v.To))
	fb.VolumeAddPlanes(b, planes)
	fb.VolumeAddKind(b, uint8(v.Kind))
	return fb.VolumeEnd(b)
}

func readVolume(t *fb.Volume) world.Volume {
	v := world.Volume{
		Kind:     world.VolumeKind(t.Kind()),
		Bounds:   world.Bounds{Min: readVec(t.Min(nil)), Max: readVec(t.Max(nil))},
		Velocity: readVec(t.Velocity(nil)),
		To:       readSpawn(required(t.To(nil))),
	}
	var p fb.Plane
	for i := range checkLength(t.PlanesLength(), world.MaxPlanes) {
		t.Planes(&p, i)
		v.Planes = append(v.Planes, world.Plane{Normal: readVec(p.Normal(nil)), Distance: p.Distance()})
	}
	return v
}

// DecodeLevel is the inverse of [EncodeLevel]. It leaves the ranges of the numbers for
// [world.NewMap] to check.
func DecodeLevel(buf []byte) (l world.Level, err error) {
	defer recoverMalformed(&err)
	var t fb.Level
	t.Init(rootTable(buf))
	l.Name = string(t.Name())
	budget := triangleBudget(buf)
	l.Triangles, l.Clips = readSurface(&t, &budget)
	var mover fb.Mover
	for i := range checkLength(t.MoversLength(), world.MaxMovers) {
		t.Movers(&mover, i)
		l.Movers = append(l.Movers, readMover(&mover, &budget))
	}
	var s fb.Spawn
	for i := range checkLength(t.SpawnsLength(), world.MaxSpawns) {
		t.Spawns(&s, i)
		l.Spawns = append(l.Spawns, readSpawn(&s))
	}
	var v fb.Volume
	for i := range checkLength(t.VolumesLength(), world.MaxVolumes) {
		t.Volumes(&v, i)
		l.Volumes = append(l.Volumes, readVolume(&v))
	}
	for i := range checkLength(t.MaterialsLength(), world.MaxMaterials) {
		l.Materials = append(l.Materials, readMaterialName(t.Materials(i)))
	}
	for i := range checkLength(t.MaterialOfLength(), len(l.Triangles)) {
		l.MaterialOf = append(l.MaterialOf, t.MaterialOf(i))
	}
	return l, nil
}
