package cli

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/referee"
	"github.com/hindsight/hindsight/world"
)

// A judgeSetup is what the flags say of the judge. A line of the input may change it.
type judgeSetup struct {
	tickRate   world.Rate
	window     *time.Duration
	coverGrace *time.Duration
	walls      *world.Map
	materials  []world.Material
	// referee is nil unless a flag asks for what only a referee does. The fields above take the place of its own.
	referee     *referee.Config
	checkClaims bool
}

var setupKeys = []string{"type", "tick_rate", "window_ms", "cover_grace_ms", "materials", "triangles"}

// apply starts j afresh, with no frame. It changes nothing if it fails.
func (s judgeSetup) apply(j *lineJudge) error {
	var next backend
	var err error
	if s.referee == nil {
		next, err = newPlainJudge(s)
	} else {
		next, err = newRefereeJudge(s)
	}
	if err != nil {
		return err
	}
	j.setup = s
	j.backend = next
	return nil
}

// readSetup returns a setup with the changes that o makes.
func readSetup(o jsonObject, s judgeSetup) judgeSetup {
	o.allowOnly(setupKeys...)
	milliseconds := func(key string) *time.Duration {
		return new(time.Duration(math.Round(o.number(key, 0, float64(hitreg.MaxWindow.Milliseconds())) * 1e6)))
	}
	if o.has("tick_rate") {
		s.tickRate = world.Rate(o.whole("tick_rate", int64(world.MinTickRate), int64(world.MaxTickRate)))
	}
	if o.has("window_ms") {
		s.window = milliseconds("window_ms")
	}
	if o.has("cover_grace_ms") {
		s.coverGrace = milliseconds("cover_grace_ms")
	}
	if o.has("materials") {
		costs := o.object("materials")
		s.materials = nil
		for _, name := range slices.Sorted(maps.Keys(costs.fields)) {
			s.materials = append(s.materials, world.Material{Name: name, Cost: costs.number(name, 0, world.MaxMaterialCost)})
		}
	}
	if o.has("triangles") {
		s.walls = readWalls(o)
	}
	return s
}

// readWalls returns nil for no triangles.
func readWalls(o jsonObject) *world.Map {
	var level world.Level
	indexOf := map[string]int{}
	for t := range o.objects("triangles") {
		t.allowOnly("a", "b", "c", "material")
		level.Triangles = append(level.Triangles, world.Triangle{A: readPoint(t, "a"), B: readPoint(t, "b"), C: readPoint(t, "c")})
		material := ""
		if t.has("material") {
			material = jsonField[string](t, "material")
		}
		if _, known := indexOf[material]; !known {
			indexOf[material] = len(level.Materials)
			level.Materials = append(level.Materials, material)
		}
		level.MaterialOf = append(level.MaterialOf, uint16(indexOf[material]))
	}
	if o.err() != nil || len(level.Triangles) == 0 {
		return nil
	}
	walls, err := world.NewMap(level)
	if err != nil {
		o.fail("triangles", "%w", err)
	}
	return walls
}
