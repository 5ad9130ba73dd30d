package mapfile

import (
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/world"
)

// A Report is a loaded level, with what a tool needs to show how its file was read.
type Report struct {
	// Map and Warnings are what [Load] returns.
	Map      *world.Map
	Warnings []string
	// GuessedSpawns is set if the spawn points were searched for, since the file has no usable ones.
	GuessedSpawns bool
	// LeftOut has one item for each kind of thing that is in the file and not in the map. It lacks
	// whatever has no known place, or is malformed.
	LeftOut []Omission
	// Movers are those that the map has with [Options.Movers], whether or not that was set. There are
	// none if the level does not load with it.
	Movers []world.Mover
}

// An Omission is all that was left out of one kind, in metres with Y up.
type Omission struct {
	// Kind is a few words for people, such as "liquids". The words may change between releases.
	Kind      string
	Triangles []world.Triangle
	Points    []world.Vec3
}

// The kinds of omission.
const (
	omittedLiquids    = "liquids"
	omittedMovers     = "doors and lifts"
	omittedTriggers   = "triggers"
	omittedNonSolids  = "non-solid shapes"
	omittedAbsent     = "absent or hidden"
	omittedDuplicates = "render meshes and LODs"
	omittedModels     = "external models"
	omittedSpawns     = "unusable spawns"
)

// Inspect is like [Load], and also finds the shapes of what is left out, which takes more
// time and memory.
func Inspect(path string, opts Options) (*Report, error) {
	d := &draft{omissions: &omissions{}}
	m, err := load(path, opts, d)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	r := &Report{Map: m, Warnings: d.warnings.list(), GuessedSpawns: d.guessed, LeftOut: d.omissions.kinds}
	r.Movers = m.Movers()
	if d.skippedMovers {
		r.Movers = readMovers(path, opts)
	}
	return r, nil
}

// readMovers reads a file again, for the movers that it would have.
func readMovers(path string, opts Options) []world.Mover {
	opts.Movers = true
	d := &draft{}
	if read(path, opts, d) != nil {
		return nil
	}
	return d.movers
}

// omissions gathers what is left out of a level. A nil one gathers nothing.
type omissions struct {
	kinds     []Omission
	triangles int
	// steps is apart from the level's own count, so that Inspect loads whatever Load does.
	steps brushSteps
}

// wanted reports whether more shapes are worth finding.
func (o *omissions) wanted() bool {
	return o != nil && o.triangles < world.MaxTriangles && o.steps.check() == nil
}

func (o *omissions) of(kind string) *Omission {
	i := slices.IndexFunc(o.kinds, func(k Omission) bool { return k.Kind == kind })
	if i < 0 {
		i = len(o.kinds)
		o.kinds = append(o.kinds, Omission{Kind: kind})
	}
	return &o.kinds[i]
}

func (o *omissions) addSurface(kind string, surface []world.Triangle) {
	if o.wanted() && len(surface) > 0 {
		k := o.of(kind)
		k.Triangles = append(k.Triangles, surface...)
		o.triangles += len(surface)
	}
}

func (o *omissions) addPoint(kind string, p world.Vec3) {
	if o != nil {
		k := o.of(kind)
		k.Points = append(k.Points, p)
	}
}
