package mapfile

import (
	"cmp"
	"fmt"

	"github.com/hindsight/hindsight/world"
	"github.com/hindsight/hindsight/world/internal/asset"
)

// A pathCorner is a stop of a train, with its keys in the file's units.
type pathCorner struct {
	*entity
	wait float64
}

// cornersAmong returns the first path_corner of each name.
func cornersAmong(entities []*entity) map[string]*pathCorner {
	corners := map[string]*pathCorner{}
	for _, e := range entities {
		if e.class == "path_corner" && e.name != "" && corners[e.name] == nil {
			corners[e.name] = &pathCorner{entity: e, wait: e.number("wait", 0)}
		}
	}
	return corners
}

// everywhere is a region that holds every player.
var everywhere = padded(world.Bounds{}, world.Vec3{X: 1, Y: 1, Z: 1}.Scale(world.MaxCoordinate))

// train makes a func_train, which goes from corner to corner.
func (ms *quakeMovers) train(m *quakeMover) error {
	const startOn = 1 // a spawn flag in Quake 2
	speed, err := m.positiveSpeed(100)
	if err != nil {
		return err
	}
	corners, ring, err := ms.cornersFrom(m.target)
	if err != nil {
		return err
	}
	// Quake 3 puts the train's origin at each corner. The others put there the corner of its box that is
	// least on each of Quake's axes.
	anchor := m.pivot
	box := ms.gameBounds(m)
	if ms.rules != quake3 {
		anchor = world.Vec3{X: box.Min.X, Y: box.Min.Y, Z: box.Max.Z}
	}
	m.Path = ms.trainPath(corners, m.centre.Sub(anchor), speed, ring)
	m.waits = m.name != "" && ms.rules != quake3 && (ms.rules != quake2 || m.flags&startOn == 0)
	m.ignoresTriggers = !m.waits
	m.Cycle = world.CycleLoop
	if !ring {
		m.Cycle = world.CycleOnce
		m.ownRegions = []world.Bounds{everywhere}
	}
	return nil
}

// cornersFrom follows a chain of corners from a name. If the chain runs into a ring, it returns only
// the ring, with its first corner again at the end.
func (ms *quakeMovers) cornersFrom(name string) (chain []*pathCorner, ring bool, err error) {
	if name == "" {
		return nil, false, pathError("it has no target; want the name of a path_corner")
	}
	seenAt := map[*pathCorner]int{}
	for len(chain) < world.MaxMoverKeyframes {
		c := ms.corners[name]
		if c == nil {
			return nil, false, pathError(fmt.Sprintf("no path_corner is named %s", asset.Quote(name)))
		}
		ms.handled[c.entity] = true
		chain = append(chain, c)
		stops := c.wait < 0 && len(chain) > 1 && ms.rules != quake3
		if stops || c.target == "" || c.target == c.name {
			return chain, false, nil
		}
		if first, seen := seenAt[c]; seen {
			return chain[first:], true, nil
		}
		seenAt[c] = len(chain) - 1
		name = c.target
	}
	return nil, false, fmt.Errorf("it has more than %d corners", world.MaxMoverKeyframes-1)
}

// trainPath returns the path of a train whose centre is at an offset from each corner.
func (ms *quakeMovers) trainPath(corners []*pathCorner, offset world.Vec3, speed float64, ring bool) []world.Keyframe {
	const teleport = 1 // a corner's spawn flag in Quake 2
	at := func(c *pathCorner) world.Vec3 { return c.origin.Scale(ms.scale).Add(offset) }
	r := route{{Pos: at(corners[0])}}
	for i, to := range corners[1:] {
		from := corners[i]
		switch {
		case ms.rules == quake3:
			r.pause(from.wait)
			r.moveTo(at(to), max(cmp.Or(from.speed, speed), 1)*ms.scale)
		case ms.rules == quake2 && to.flags&teleport != 0:
			r.extend(0, at(to), world.Quat{})
		default:
			r.moveTo(at(to), speed*ms.scale)
			if ring || i+2 < len(corners) {
				r.pause(cmp.Or(to.wait, ms.byGame(0.1, 0, 0)))
			}
		}
	}
	return r
}
