package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
)

// The limits of a [Level].
const (
	// MaxTriangles is the most triangles that a level may have, its clips included.
	MaxTriangles = 4_000_000
	// MaxSpawns is the most spawn points that a level may have.
	MaxSpawns = 4096
	// MaxVolumes is the most volumes that a level may have.
	MaxVolumes = 4096
	// MaxPlanes is the most planes in a [Volume].
	MaxPlanes = 256
	// MaxCoordinate is how far from the origin a level may reach along each
	// axis, in metres.
	MaxCoordinate = 16384
)

// A Level describes a place to play in. [NewMap] makes it ready for use.
type Level struct {
	Name string
	// Triangles stop players and shots. Clips stop players only.
	Triangles, Clips []Triangle
	// MaterialOf is empty, or has for each of the Triangles an index into Materials, which are names.
	Materials  []string
	MaterialOf []uint16
	Volumes    []Volume
	// Movers are the parts that move. Only a client with the feature "solids" can play on a level that has any.
	Movers []Mover
	// Movement is what the level was built for. Unless it is zero, it is the
	// default for a game on this level.
	Movement Movement
	// Spawns may be empty in a map that is only used to judge shots.
	Spawns []Spawn
	// Markers are for game logic. They stay on the server, so a client's map has none.
	Markers []Marker
}

// A Spawn is a place where players enter the world.
type Spawn struct {
	// Pos is where the feet go.
	Pos Vec3
	Yaw float64
}

// A Map is a level indexed for collision. It never changes, so any number of
// goroutines and matches may share one. The zero value has nothing in it.
type Map struct {
	name string
	// faces[:numSolid] stop shots, and players. faces[numSolid:] are the clips.
	faces    []face
	numSolid int
	// materialOf is empty, or has an index into materials for each face that stops shots.
	materials  []string
	materialOf []uint16
	tree       bvh
	// panels is nil in a map with no face. It does nothing until a [Visibility] needs it.
	panels  *panelFinder
	spawns  []Spawn
	volumes []Volume
	markers []Marker
	movers  []Mover
	// moverBounds has a box for each mover, which holds it all along its path.
	moverBounds []Bounds
	movement    Movement
	bounds      Bounds
}

// NewMap indexes a level. It rounds the vertices to float32, in which form
// clients receive them, and leaves out triangles that have no area.
func NewMap(l Level) (*Map, error) {
	count := len(l.Triangles) + len(l.Clips)
	if count > MaxTriangles {
		return nil, fmt.Errorf("the level has %d triangles; the limit is %d", count, MaxTriangles)
	}
	if err := l.checkMaterials(); err != nil {
		return nil, err
	}
	m := &Map{name: l.Name, materials: slices.Clone(l.Materials), movement: l.Movement}
	if err := m.addSurface(&l); err != nil {
		return nil, err
	}
	if m.numSolid == 0 {
		return nil, errors.New("the level has no triangle with any area")
	}
	m.index()
	m, err := m.WithVolumes(l.Volumes)
	if err != nil {
		return nil, err
	}
	m, err = m.WithMarkers(l.Markers)
	if err != nil {
		return nil, err
	}
	m, err = m.WithMovers(l.Movers)
	if err != nil {
		return nil, err
	}
	return m.WithSpawns(l.Spawns)
}

// addSurface gives an empty map the triangles and the clips of a level.
func (m *Map) addSurface(l *Level) error {
	m.faces = make([]face, 0, len(l.Triangles)+len(l.Clips))
	if err := m.addFaces("triangle", l.Triangles, l.MaterialOf); err != nil {
		return err
	}
	m.numSolid = len(m.faces)
	return m.addFaces("clip", l.Clips, nil)
}

// index builds the tree of a map that has at least one face.
func (m *Map) index() {
	m.tree = newBVH(m.faces)
	m.panels = new(panelFinder)
	lo, hi := m.tree.nodes[0].box.lo, m.tree.nodes[0].box.hi
	m.bounds = Bounds{
		Vec3{float64(lo[0]), float64(lo[1]), float64(lo[2])},
		Vec3{float64(hi[0]), float64(hi[1]), float64(hi[2])},
	}
}

func (m *Map) addFaces(kind string, triangles []Triangle, materialOf []uint16) error {
	for i, t := range triangles {
		if err := checkPoints(t.A, t.B, t.C); err != nil {
			return fmt.Errorf("%s %d: %w", kind, i, err)
		}
		t = Triangle{roundToFloat32(t.A), roundToFloat32(t.B), roundToFloat32(t.C)}
		n := t.B.Sub(t.A).Cross(t.C.Sub(t.A))
		if n.Len() <= 1e-12 {
			continue
		}
		m.faces = append(m.faces, face{t, n.Unit()})
		if len(materialOf) > 0 {
			m.materialOf = append(m.materialOf, materialOf[i])
		}
	}
	return nil
}

func roundToFloat32(v Vec3) Vec3 {
	return Vec3{float64(float32(v.X)), float64(float32(v.Y)), float64(float32(v.Z))}
}

// checkPoints returns an error for a point that is beyond MaxCoordinate or not a number.
func checkPoints(points ...Vec3) error {
	for _, p := range points {
		for _, x := range p.axes() {
			if !(x >= -MaxCoordinate && x <= MaxCoordinate) {
				return fmt.Errorf("the point (%g, %g, %g) is not within %d m of the origin on each axis",
					p.X, p.Y, p.Z, MaxCoordinate)
			}
		}
	}
	return nil
}

// WithSpawns returns a map that shares m's surface and has other spawn points.
func (m *Map) WithSpawns(spawns []Spawn) (*Map, error) {
	if len(spawns) > MaxSpawns {
		return nil, fmt.Errorf("the level has %d spawn points; the limit is %d", len(spawns), MaxSpawns)
	}
	for i, s := range spawns {
		if err := checkPoints(s.Pos); err != nil {
			return nil, fmt.Errorf("spawn point %d: %w", i, err)
		}
		if !finite(s.Yaw) {
			return nil, fmt.Errorf("spawn point %d: its yaw is %g; want a finite angle", i, s.Yaw)
		}
	}
	other := *m
	other.spawns = slices.Clone(spawns)
	return &other, nil
}

// WithVolumes returns a map that shares m's surface and has other volumes.
func (m *Map) WithVolumes(volumes []Volume) (*Map, error) {
	if err := checkVolumes(volumes); err != nil {
		return nil, err
	}
	other := *m
	other.volumes = cloneVolumes(volumes)
	return &other, nil
}

// Movement returns what the level was built for, or else [DefaultMovement].
func (m *Map) Movement() Movement { return cmp.Or(m.movement, DefaultMovement()) }

// Name returns the name of m's level.
func (m *Map) Name() string { return m.name }

// NumTriangles returns the number of triangles, clips included.
func (m *Map) NumTriangles() int { return len(m.faces) }

// Spawns returns a copy of the spawn points.
func (m *Map) Spawns() []Spawn { return slices.Clone(m.spawns) }

// Bounds returns the smallest box that holds every triangle.
func (m *Map) Bounds() Bounds { return m.bounds }

// Level returns a copy of the level as clients receive it, which is without markers. [NewMap]
// turns it into a map that collides exactly as m does. To keep the markers too, set the
// level's Markers to [Map.Markers].
func (m *Map) Level() Level {
	l := Level{
		Name:       m.name,
		Materials:  slices.Clone(m.materials),
		MaterialOf: slices.Clone(m.materialOf),
		Volumes:    cloneVolumes(m.volumes),
		Movement:   m.movement,
		Spawns:     m.Spawns(),
	}
	l.Triangles, l.Clips = m.triangles()
	for _, mover := range m.movers {
		l.Movers = append(l.Movers, mover.clone())
	}
	return l
}

// triangles returns a copy of the faces that stop shots, and of the clips, which is nil if there are none.
func (m *Map) triangles() (solid, clips []Triangle) {
	all := make([]Triangle, len(m.faces))
	for i := range m.faces {
		all[i] = m.faces[i].Triangle
	}
	if m.numSolid < len(all) {
		clips = all[m.numSolid:]
	}
	return all[:m.numSolid:m.numSolid], clips
}

// Trace returns the distance along r to the first surface nearer than limit, as a
// shot finds it: clips do not count, and neither do movers. With none in the way it returns limit and false.
func (m *Map) Trace(r Ray, limit float64) (distance float64, hit bool) {
	return m.tree.trace(m.faces[:m.numSolid], r, limit)
}

// Unobstructed reports whether no surface lies between two points.
func (m *Map) Unobstructed(from, to Vec3) bool {
	line := to.Sub(from)
	_, hit := m.Trace(Ray{from, line.Unit()}, line.Len())
	return !hit
}
