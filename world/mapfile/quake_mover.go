package mapfile

import (
	"errors"
	"fmt"
	"math"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// moverClasses has, for each class that moves, the function that gives a mover its path and its settings.
var moverClasses = map[string]func(*quakeMovers, *quakeMover) error{
	"func_door":          (*quakeMovers).door,
	"func_door_rotating": (*quakeMovers).rotatingDoor,
	"func_door_secret":   (*quakeMovers).secretDoor,
	"func_button":        (*quakeMovers).button,
	"func_plat":          (*quakeMovers).lift,
	"func_train":         (*quakeMovers).train,
	"func_bobbing":       (*quakeMovers).bobbing,
	"func_rotating":      (*quakeMovers).rotating,
	"func_pendulum":      (*quakeMovers).pendulum,
}

// bearsOnMovers reports whether an entity's shapes are a mover's, or a region's that may trigger one.
func bearsOnMovers(e *entity) bool { return moverClasses[e.class] != nil || regionClasses[e.class] }

// quakeMovers turns a level's entities into movers.
type quakeMovers struct {
	*quakeLevel
	// rules is the game whose keys and defaults apply: quake1, quake2 or quake3.
	rules game
	all   []*quakeMover
	// corners holds the first path_corner of each name.
	corners map[string]*pathCorner
	// moverTriangles counts the triangles of all the movers.
	moverTriangles int
}

// A quakeMover is a mover that is being made from an entity. Its lengths are in metres.
type quakeMover struct {
	world.Mover
	*entity
	moverShape
	// centre is the point of the shape, as it is drawn, that becomes the collider's origin.
	centre world.Vec3

	// waits is set if only another entity can set it going, and ignoresTriggers if none can.
	waits, ignoresTriggers bool
	// firesTarget is set if its key "target" names what it triggers.
	firesTarget bool
	// ownRegions are the regions that trigger it if it does not wait.
	ownRegions []world.Bounds
	// leaves holds the movers that are triggered together with it, itself included, in the order of the file.
	leaves []*quakeMover

	// Only doors set the fields below. A door covers its travel at its pace, in metres or in degrees.
	startsOpen, locked bool
	travel, pace       float64
}

// addMovers adds the level's movers, and notes which entities it has handled.
func (q *quakeLevel) addMovers(entities []*entity) error {
	q.handled = map[*entity]bool{}
	ms := &quakeMovers{quakeLevel: q, rules: q.game.moverRules(), corners: cornersAmong(entities)}
	count := 0
	for _, e := range entities {
		if moverClasses[e.class] == nil || !e.hasShapes() {
			continue
		}
		q.handled[e] = true
		count++
		if count > world.MaxMovers {
			ms.drop(e, "left out movers "+firstMovers, "")
		} else if err := ms.addMover(e); err != nil {
			return err
		}
	}
	if err := ms.connect(entities); err != nil {
		return err
	}
	for _, m := range ms.all {
		q.movers = append(q.movers, m.Mover)
	}
	return nil
}

// moverRules returns the game whose doors and lifts g's are modelled on.
func (g game) moverRules() game {
	if g == xonotic {
		return quake1
	}
	return min(g, quake3)
}

// addMover makes a mover of an entity, or else warns that it is left out.
func (ms *quakeMovers) addMover(e *entity) error {
	shape, err := ms.shapeOf(e)
	if err != nil {
		return err
	}
	if len(shape.triangles)+len(shape.clips) == 0 || ms.game.startsNonSolid(e) {
		ms.leaveOut(e, nonSolidScenery, omittedNonSolids)
		return nil
	}
	m := &quakeMover{entity: e, moverShape: shape, centre: middleOf(shape.bounds)}
	m.Class = e.class
	m.Name = shortName(e.text("targetname"))
	err = ms.complete(m)
	if _, ok := errors.AsType[pathError](err); ok {
		ms.drop(e, "left out movers with no path", err.Error())
	} else if err != nil {
		ms.drop(e, "left out movers that are past a limit", err.Error())
	} else {
		ms.all = append(ms.all, m)
	}
	return nil
}

// complete gives a mover its path, its settings and its collider.
func (ms *quakeMovers) complete(m *quakeMover) (err error) {
	if err := moverClasses[m.class](ms, m); err != nil {
		return err
	}
	if !travels(m.Path) {
		return errNoTravel
	}
	m.Collider, err = colliderAbout(m.centre, m.triangles, m.clips)
	if err != nil {
		return err
	}
	return m.Check()
}

// drop leaves out an entity, with a warning that names it. The detail may be empty.
func (ms *quakeMovers) drop(e *entity, why, detail string) {
	place := e.label()
	if detail != "" {
		place += " (" + detail + ")"
	}
	ms.warnings.add(why, place)
	ms.omitShapes(e, omittedMovers)
	ms.handled[e] = true
}

// signedSpeed returns the key "speed", or a default if there is none.
func (m *quakeMover) signedSpeed(byDefault float64) (float64, error) {
	speed := m.number("speed", byDefault)
	if speed == 0 || math.IsNaN(m.speed) {
		return 0, pathError(fmt.Sprintf("its speed is %s; want a finite number other than 0", asset.Quote(m.text("speed"))))
	}
	return speed, nil
}

// positiveSpeed is like signedSpeed, for a mover that cannot run backwards.
func (m *quakeMover) positiveSpeed(byDefault float64) (float64, error) {
	speed, err := m.signedSpeed(byDefault)
	if err != nil || speed < 0 {
		return 0, pathError(fmt.Sprintf("its speed is %s; want a positive number", asset.Quote(m.text("speed"))))
	}
	return speed, nil
}

// byGame returns the one of three values that is for the level's rules.
func (ms *quakeMovers) byGame(inQuake1, inQuake2, inQuake3 float64) float64 {
	return [...]float64{quake1: inQuake1, quake2: inQuake2, quake3: inQuake3}[ms.rules]
}

// length returns a key in metres, given its default in units. Only Quake 3 tells zero from a missing key.
func (ms *quakeMovers) length(m *quakeMover, key string, byDefault float64) float64 {
	if ms.rules == quake3 {
		return m.number(key, byDefault) * ms.scale
	}
	return m.nonZero(key, byDefault) * ms.scale
}

// gameBounds returns the box that the game measures a mover by. In Quake 2 and Quake 3 that is a unit
// larger on each side than its shape.
func (ms *quakeMovers) gameBounds(m *quakeMover) world.Bounds {
	margin := ms.byGame(0, 1, 1) * ms.scale
	return padded(m.bounds, world.Vec3{X: margin, Y: margin, Z: margin})
}
