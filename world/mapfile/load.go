package mapfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// Options adjust how a file is read. The zero value suits most files.
type Options struct {
	// Scale is the number of metres in one unit of the file. Zero means the
	// format's own, which is 1 for glTF and OBJ, and 1/32 for Quake levels.
	Scale float64
	// GameType decides which of a Quake level's entities exist, by their keys such as notfree,
	// notteam and gametype. It has Quake 3's names: "ffa", "team" or "ctf". Empty means "ffa".
	GameType string
	// Movers makes a [world.Mover] of each door, lift and platform of a Quake level, and of each animated
	// node of a glTF file. Without it the first are left out, and the second stay where they rest.
	Movers bool
}

// A format is a kind of level file.
type format struct {
	// read adds the file's triangles, markers and warnings to a draft.
	read func(asset.Source, *draft) error
	// scale is the usual number of metres in a unit.
	scale float64
}

// formats is keyed by extension, in lower case.
var formats = map[string]format{
	".bsp":  {readBSP, quakeScale},
	".map":  {readQuakeMap, quakeScale},
	".glb":  {readGLTF, 1},
	".gltf": {readGLTF, 1},
	".obj":  {readOBJ, 1},
}

// Load reads the level at path, in the format that its extension names. The map
// is named after the file, less that extension.
//
// The warnings name whatever was left out. A level with nowhere to stand loads
// with a warning and no spawn points. An error names the file and the place in
// it. Load is safe for concurrent use.
func Load(path string, opts Options) (m *world.Map, warnings []string, err error) {
	d := &draft{}
	m, err = load(path, opts, d)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", path, err)
	}
	return m, d.warnings.list(), nil
}

// load reads a file into an empty draft, and builds its map.
func load(path string, opts Options, d *draft) (*world.Map, error) {
	if err := read(path, opts, d); err != nil {
		return nil, err
	}
	return build(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)), d)
}

// read reads a file into an empty draft.
func read(path string, opts Options, d *draft) error {
	if !(opts.Scale >= 0) || math.IsInf(opts.Scale, 0) {
		return fmt.Errorf("the scale is %g; want a positive number of metres per unit", opts.Scale)
	}
	gameType, err := gameTypeNamed(opts.GameType)
	if err != nil {
		return err
	}
	ext := filepath.Ext(path)
	f, ok := formats[strings.ToLower(ext)]
	if !ok {
		known := strings.Join(slices.Sorted(maps.Keys(formats)), ", ")
		return fmt.Errorf("the extension is %q; want one of %s", ext, known)
	}
	src, err := asset.Open(path, "level")
	if err != nil {
		return err
	}
	defer src.Close()
	d.gameType = gameType
	d.scale = cmp.Or(opts.Scale, f.scale)
	d.withMovers = opts.Movers
	return f.read(src, d)
}

// build turns a draft into a map with spawn points and markers.
func build(name string, d *draft) (*world.Map, error) {
	spawnMarkers := d.takeSpawnMarkers()
	if len(d.triangles) == 0 && len(d.movers) > 0 {
		return nil, errors.New("every solid triangle of the file moves; want some that stay, such as a floor")
	}
	if len(d.triangles) == 0 {
		const noTriangles = "the file has no solid triangles; want a level made of faces"
		reasons := append([]string{noTriangles}, d.warnings.list()...)
		return nil, errors.New(strings.Join(reasons, "; "))
	}
	if len(spawnMarkers) > world.MaxSpawns {
		return nil, fmt.Errorf("the file marks %d spawn points; the limit is %d", len(spawnMarkers), world.MaxSpawns)
	}
	m, err := world.NewMap(world.Level{
		Name: name, Triangles: d.triangles, Materials: d.materials.names, MaterialOf: d.materials.of, Clips: d.clips,
		Movement: d.movement,
	})
	if err != nil {
		return nil, err
	}
	game, err := world.NewGame(m, world.Rules{}, probeRate)
	if err != nil {
		return nil, err
	}
	p := newProbe(game)
	spawns := d.settleSpawnMarkers(p, spawnMarkers)
	if d.starts != nil {
		spawns = d.quakeSpawns(p)
	} else if len(spawns) == 0 {
		spawns = findSpawns(p, d.triangles)
		d.noteGuess(spawns, `object with "spawn" in its name`)
	}
	d.settleExits(p)
	if err := d.steps.check(); err != nil {
		return nil, fmt.Errorf("placing players: %w", err)
	}
	m, err = m.WithVolumes(d.volumes)
	if err != nil {
		return nil, err
	}
	d.settleMarkers(p)
	m, err = m.WithMarkers(d.finishedMarkers())
	if err != nil {
		return nil, err
	}
	m, err = m.WithMovers(d.movers)
	if err != nil {
		return nil, err
	}
	if len(spawns) == 0 {
		d.warnings.add("no spawn points, since there is no floor with room to stand; "+
			"check the scale, and that Y is up", "")
	}
	return m.WithSpawns(spawns)
}
