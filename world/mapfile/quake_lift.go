package mapfile

import (
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// lift makes a func_plat, which is drawn at the top of its shaft and rests at the bottom.
func (ms *quakeMovers) lift(m *quakeMover) error {
	const lowTrigger = 1 // a spawn flag in Quake 1 and Quake 2
	speed, err := m.positiveSpeed(ms.byGame(150, 200, 200))
	if err != nil {
		return err
	}
	lip := 8 * ms.scale
	if ms.rules != quake1 {
		lip = ms.length(m, "lip", 8)
	}
	box := ms.gameBounds(m)
	height := ms.length(m, "height", (box.Max.Y-box.Min.Y-lip)/ms.scale)
	r := route{{Pos: raised(m.centre, -height)}}
	r.moveTo(m.centre, speed*ms.scale)
	m.Path = r
	m.Wait = time.Second

	// In Quake 1 and Quake 2 a named lift is held at the top until it is first triggered. Here it starts released.
	m.ignoresTriggers = ms.rules != quake3
	m.firesTarget = ms.rules == quake3
	m.waits = ms.rules == quake3 && m.name != ""
	bottom := m.bounds.Min.Y
	top := m.bounds.Max.Y + 8*ms.scale
	highest := max(top, top-height)
	if ms.rules != quake3 && m.flags&lowTrigger != 0 {
		highest = top - height
	}
	for _, deck := range m.decks(ms.movement.Radius) {
		m.ownRegions = append(m.ownRegions, between(deck, min(bottom, bottom-height), highest))
		if m.waits { // a rider still holds it up
			m.Regions = append(m.Regions, between(deck, max(bottom, m.bounds.Max.Y-height+ms.movement.Height), top))
		}
	}
	return nil
}

// between returns the part of a box's column that lies between two heights.
func between(b world.Bounds, low, high float64) world.Bounds {
	b.Min.Y = min(low, high)
	b.Max.Y = high
	return b
}

// decks returns up to three boxes that, seen from above, a player of some radius overlaps only when
// the middle of the player is over the shape. One is enough for a rectangle, and a round shape gets a cross.
func (s *moverShape) decks(radius float64) []world.Bounds {
	const (
		// rim is how far inside the edge a player must be, so that one who leans over from a landing does not count.
		rim   = 0.1
		least = 0.01
		steps = 10
	)
	middle := middleOf(s.bounds)
	whole := s.bounds.Max.Sub(middle).Sub(world.Vec3{X: rim, Z: rim})
	deck := func(half world.Vec3) world.Bounds {
		inner := world.Vec3{X: max(half.X-radius, least), Z: max(half.Z-radius, least)}
		return padded(world.Bounds{Min: middle, Max: middle}, inner)
	}
	var decks []world.Bounds
	for _, narrowing := range [...]world.Vec3{{X: whole.X, Z: whole.Z}, {X: whole.X}, {Z: whole.Z}} {
		for step := range steps {
			if half := whole.Sub(narrowing.Scale(float64(step) / steps)); s.coversCorners(middle, half) {
				decks = append(decks, deck(half))
				break
			}
		}
	}
	if len(decks) == 0 {
		return []world.Bounds{deck(whole)}
	}
	return slices.Compact(decks)
}

// coversCorners reports whether the shape, seen from above, covers the corners of a rectangle.
func (s *moverShape) coversCorners(middle, half world.Vec3) bool {
	for _, sign := range [...][2]float64{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}} {
		p := middle.Add(world.Vec3{X: sign[0] * half.X, Z: sign[1] * half.Z})
		under := func(t world.Triangle) bool {
			left := func(a, b world.Vec3) bool { return b.Sub(a).Cross(p.Sub(a)).Y >= -1e-9 }
			return normalOf(t).Y > 0 && left(t.A, t.B) && left(t.B, t.C) && left(t.C, t.A)
		}
		if !slices.ContainsFunc(s.triangles, under) && !slices.ContainsFunc(s.clips, under) {
			return false
		}
	}
	return true
}
