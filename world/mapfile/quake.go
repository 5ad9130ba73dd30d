package mapfile

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

const (
	quakeScale = 1.0 / 32
	// usualGravity is in units a second squared.
	usualGravity = 800
	// maxShapes is the most brushes and patches in a level.
	maxShapes = 1_000_000
	// maxShapeParts is the most planes and control points in all of a level's shapes.
	maxShapeParts = 8_000_000
)

// levelSize counts shapes as they are read.
type levelSize struct{ shapes, parts int }

func (s *levelSize) add(parts int) error {
	s.shapes++
	s.parts += parts
	if s.shapes > maxShapes || s.parts > maxShapeParts {
		return fmt.Errorf("the level has more than %d brushes and patches, or %d planes and control points; "+
			"simplify it", maxShapes, maxShapeParts)
	}
	return nil
}

// positionClasses are entities that only mark a position for another entity to aim at.
var positionClasses = []string{"target_position", "target_push", "misc_teleporter_dest"}

// modelClasses are entities that place a model from another file.
var modelClasses = []string{"misc_model", "misc_external_map"}

// A quakeLevel turns entities, from a .map or a BSP, into a draft.
type quakeLevel struct {
	*draft
	game game
	// brushPlace and patchPlace are the formats that say where a shape is.
	brushPlace, patchPlace string

	carver carver
	// named holds the first point entity of each name.
	named map[string]*entity
	// handled holds the entities that addMovers has used, or has warned of.
	handled map[*entity]bool
}

func (q *quakeLevel) add(entities []*entity) error {
	q.setMovement(entities)
	q.carver.steps = &q.steps
	q.starts = make([][]spawnMarker, len(startClasses))

	entities = q.forGameType(entities)
	q.addMarkers(entities)
	q.named = map[string]*entity{}
	for _, e := range slices.Backward(entities) {
		if e.name != "" && !e.hasShapes() {
			q.named[e.name] = e
		}
	}
	if err := q.reserve(entities); err != nil {
		return err
	}
	if q.withMovers {
		if err := q.addMovers(entities); err != nil {
			return err
		}
	}
	for _, e := range entities {
		if err := q.addEntity(e); err != nil {
			return err
		}
	}
	return nil
}

// setMovement sets the movement that the level was built for.
func (q *quakeLevel) setMovement(entities []*entity) {
	q.movement = world.DefaultMovement()
	q.movement.StepHeight = 0.57
	q.movement.JumpHeight = 1.4
	q.movement.Gravity = usualGravity * quakeScale
	if q.game == quake1 || len(entities) == 0 || entities[0].class != "worldspawn" || entities[0].gravity == 0 {
		return
	}
	// A jump starts at the same speed whatever the gravity.
	own := q.movement
	own.Gravity *= entities[0].gravity / usualGravity
	own.JumpHeight *= usualGravity / entities[0].gravity
	if own.Check() != nil {
		q.warnings.add("left out the level's gravity, which is out of range", fmt.Sprint(entities[0].gravity))
		return
	}
	q.movement = own
}

// forGameType returns the entities that the game type has.
func (q *quakeLevel) forGameType(entities []*entity) []*entity {
	hidden := map[string]bool{}
	return slices.DeleteFunc(entities, func(e *entity) bool {
		switch {
		case e.hidden || e.parent != "" && hidden[e.parent]:
			hidden[e.id] = true
			q.leaveOut(e, "left out layers that are omitted from export", omittedAbsent)
		case !q.game.has(e, q.gameType):
			q.leaveOut(e, "left out entities that are not for "+q.gameType.title, omittedAbsent)
		default:
			return false
		}
		return true
	})
}

// reserve makes room for the solid shapes, and refuses patches that would make
// too many triangles before any is made.
func (q *quakeLevel) reserve(entities []*entity) error {
	var patchTriangles, brushTriangles, hulls int
	for _, e := range entities {
		if !q.game.fixed(e) {
			continue
		}
		hulls += len(e.brushes)
		for _, b := range e.brushes {
			if b.contents == solid {
				brushTriangles += max(4*len(b.planes)-12, 0) // by Euler's formula
			}
		}
		for _, p := range e.patches {
			if p.contents == solid || p.contents == clip {
				patchTriangles += p.triangleCount()
			}
			if err := checkTriangles(int64(patchTriangles)); err != nil {
				return fmt.Errorf(q.patchPlace+": %w", p.at, err)
			}
		}
	}
	q.triangles = make([]world.Triangle, 0, min(brushTriangles+patchTriangles, world.MaxTriangles))
	q.hulls = make([]world.Volume, 0, hulls)
	return nil
}

func (q *quakeLevel) addEntity(e *entity) error {
	rank := slices.IndexFunc(startClasses, func(classes []string) bool { return slices.Contains(classes, e.class) })
	family, _, hasFamily := strings.Cut(e.class, "_")
	switch {
	case q.handled[e]:
	case q.game.fixed(e):
		return q.addShapes(e)
	case rank >= 0:
		return q.addStart(e, rank)
	case triggers[e.class] != nil:
		return q.addTrigger(e)
	case e.hasShapes():
		q.leaveOutShapes(e)
	case slices.Contains(modelClasses, e.class) || slices.Contains(staticClasses, e.class):
		q.warnings.count("left out models that are in other files", asset.Quote(e.class))
		if pos, err := q.metres(e.origin); err == nil {
			q.omissions.addPoint(omittedModels, pos)
		}
	case family == "light" || family == "info" || slices.Contains(positionClasses, e.class):
		// Lights and positions have no bearing on collision, so they need no warning.
	case hasFamily:
		q.warnings.count(otherEntities, asset.Quote(family+"_*"))
	default:
		q.warnings.count(otherEntities, asset.Quote(e.class))
	}
	return nil
}

// leaveOutShapes leaves out an entity whose shapes are neither fixed nor volumes.
func (q *quakeLevel) leaveOutShapes(e *entity) {
	switch {
	case strings.HasPrefix(e.class, "trigger_"):
		q.leaveOut(e, "left out triggers that run the level's logic", omittedTriggers)
	case strings.HasSuffix(e.class, "illusionary"), slices.Contains(staticClasses, e.class):
		q.leaveOut(e, nonSolidScenery, omittedNonSolids)
	case q.withMovers:
		q.leaveOut(e, "left out separate solids of classes that are not movers", omittedMovers)
	default:
		q.leaveOut(e, moversOff+"left out doors, lifts and other separate solids", omittedMovers)
		q.skippedMovers = true
	}
}

const (
	otherEntities   = "kept only markers for items and other point entities"
	nonSolidScenery = "left out scenery that stops nothing"
)

func (q *quakeLevel) addShapes(e *entity) error {
	for _, b := range e.brushes {
		if err := q.addBrush(b); err != nil {
			return fmt.Errorf(q.brushPlace+": %w", b.at, err)
		}
	}
	var surface []world.Triangle
	for _, p := range e.patches {
		if p.contents != solid && p.contents != clip {
			q.omitPatch(p, omittedNonSolids)
			continue
		}
		surface = p.tessellate(surface[:0])
		err := q.scaleToMetres(surface)
		if err == nil {
			err = q.addSurface(surface, p.contents, p.material)
		}
		if err != nil {
			return fmt.Errorf(q.patchPlace+": %w", p.at, err)
		}
	}
	return nil
}

func (q *quakeLevel) addBrush(b brush) error {
	switch b.contents {
	case liquid:
		q.warnings.add("left out water and other liquids, which players fall through",
			fmt.Sprintf(q.brushPlace, b.at))
		q.omitBrush(b, omittedLiquids)
		return nil
	case empty:
		q.omitBrush(b, omittedNonSolids)
		return nil
	}
	hull, surface, err := q.carve(b)
	if len(surface) == 0 {
		return err
	}
	if b.contents == lava {
		// A player on a bank that is level with the lava is not in it.
		const safeDepth = 0.25
		hull.Bounds.Max.Y -= min(safeDepth, (hull.Bounds.Max.Y-hull.Bounds.Min.Y)/2)
		return q.addVolume(hull)
	}
	q.hulls = append(q.hulls, hull)
	return q.addSurface(surface, b.contents, b.material)
}

// carve returns the inside and the surface of a brush, in metres. The inside
// takes over the brush's planes. A faulty brush has no surface.
func (q *quakeLevel) carve(b brush) (hull world.Volume, surface []world.Triangle, err error) {
	surface, err = q.carver.carve(b.planes)
	err = cmp.Or(err, q.scaleToMetres(surface))
	if err != nil {
		return hull, nil, err
	}
	if len(surface) == 0 {
		q.warnings.add("left out brushes that are open or enclose nothing", fmt.Sprintf(q.brushPlace, b.at))
		return hull, nil, nil
	}
	// The bounds do the work of planes that face along an axis.
	hull.Bounds = boundsOf(surface...)
	hull.Planes = slices.DeleteFunc(b.planes, func(p world.Plane) bool {
		return max(math.Abs(p.Normal.X), math.Abs(p.Normal.Y), math.Abs(p.Normal.Z)) > 1-1e-12
	})
	for i := range hull.Planes {
		hull.Planes[i].Distance *= q.scale
	}
	return hull, surface, nil
}

// scaleToMetres converts a surface in place.
func (q *quakeLevel) scaleToMetres(surface []world.Triangle) (err error) {
	for i := range surface {
		t := &surface[i]
		for _, p := range [...]*world.Vec3{&t.A, &t.B, &t.C} {
			*p, err = q.metres(*p)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func (q *quakeLevel) addSurface(surface []world.Triangle, c contents, material string) error {
	if err := checkTriangles(int64(len(q.triangles) + len(q.clips) + len(surface))); err != nil {
		return err
	}
	if c == clip {
		q.clips = append(q.clips, surface...)
	} else {
		q.triangles = append(q.triangles, surface...)
		q.paint(len(q.triangles)-len(surface), material)
	}
	return nil
}
