package mapfile

import (
	"math"

	"github.com/hindsight/hindsight/world"
)

// The spawn flags of doors.
const (
	doorStartOpen = 1
	doorReverse   = 2      // of a door that turns
	doorDontLink  = 4      // in Quake 1
	doorCrusher   = 4      // in Quake 2 and Quake 3
	doorKeys      = 8 | 16 // in Quake 1
	doorToggle    = 32     // in Quake 1 and Quake 2
	doorAboutX    = 64
	doorAboutY    = 128
)

// door makes a func_door, which slides by its own length less a lip.
func (ms *quakeMovers) door(m *quakeMover) error {
	speed, err := m.positiveSpeed(ms.byGame(100, 100, 400))
	if err != nil {
		return err
	}
	if ms.rules == quake2 {
		speed *= 2 // as it is in a deathmatch
	}
	ms.slide(m, speed, 8)
	ms.setUpDoor(m)
	return nil
}

// rotatingDoor makes Quake 2's func_door_rotating, which turns about its origin.
func (ms *quakeMovers) rotatingDoor(m *quakeMover) (err error) {
	m.pace, err = m.positiveSpeed(100)
	if err != nil {
		return err
	}
	degrees := m.nonZero("distance", 90)
	if m.flags&doorReverse != 0 {
		degrees = -degrees
	}
	m.travel = math.Abs(degrees)
	m.centre = m.pivot
	m.Path = turningPath(m.pivot, m.axis(doorAboutX, doorAboutY), degrees, m.pace)
	ms.setUpDoor(m)
	return nil
}

// setUpDoor reads the keys and flags that sliding and turning doors share.
func (ms *quakeMovers) setUpDoor(m *quakeMover) {
	m.firesTarget = true
	m.OnShot = m.number("health", 0) != 0
	m.Pushes = ms.rules != quake1 && m.flags&doorCrusher != 0
	m.startsOpen = m.flags&doorStartOpen != 0
	m.locked = ms.rules == quake1 && m.flags&doorKeys != 0
	ms.setWait(m, ms.byGame(3, 3, 2))
	if m.startsOpen {
		m.Path = reversed(m.Path)
	}
	switch {
	case m.locked:
		m.setCycle(world.CycleOnce)
	case ms.rules != quake3 && m.flags&doorToggle != 0:
		m.setCycle(world.CycleToggle)
	}
}

// secretDoor makes a func_door_secret, which moves aside or down, pauses, and then moves along its angle.
func (ms *quakeMovers) secretDoor(m *quakeMover) error {
	const (
		speed = 50
		pause = 1
		// Quake 1 has all of these flags. Quake 2 has the middle two, and uses the first for alwaysShoot.
		openOnce, firstLeft, firstDown, alwaysShoot = 1, 2, 4, 16
	)
	first := direction(0, m.yaw-90)
	switch {
	case m.flags&firstDown != 0:
		first = direction(m.pitch+90, m.yaw)
	case m.flags&firstLeft != 0:
		first = direction(0, m.yaw+90)
	}
	second := direction(m.pitch, m.yaw)
	width := signedExtent(ms.gameBounds(m), first) / ms.scale
	length := signedExtent(ms.gameBounds(m), second) / ms.scale
	ms.setWait(m, 5)
	shootable := m.flags&openOnce != 0
	if ms.rules != quake2 {
		width = m.nonZero("t_width", width)
		length = m.nonZero("t_length", length)
		shootable = m.flags&alwaysShoot != 0
		if m.flags&openOnce != 0 {
			m.setCycle(world.CycleOnce)
		}
	}
	r := route{{Pos: m.centre}}
	r.moveTo(r.last().Pos.Add(onGrid(first.Scale(width)).Scale(ms.scale)), speed*ms.scale)
	r.pause(pause)
	r.moveTo(r.last().Pos.Add(onGrid(second.Scale(length)).Scale(ms.scale)), speed*ms.scale)
	m.Path = r
	m.firesTarget = true
	m.Pushes = true
	m.OnShot = shootable || m.name == ""
	m.waits = !m.OnShot
	if m.waits {
		m.ownRegions = []world.Bounds{ms.doorField(m.bounds)}
	}
	return nil
}

// button makes a func_button, which slides as a door does and then triggers its target.
func (ms *quakeMovers) button(m *quakeMover) error {
	speed, err := m.positiveSpeed(40)
	if err != nil {
		return err
	}
	ms.slide(m, speed, 4)
	ms.setWait(m, ms.byGame(1, 3, 1))
	m.firesTarget = true
	m.OnShot = m.number("health", 0) != 0
	m.OnTouch = !m.OnShot
	return nil
}

// slide gives a mover a path along its angle, as long as it is itself less a lip. The speed and the default
// for the lip are in units.
func (ms *quakeMovers) slide(m *quakeMover, speed, lip float64) {
	dir := m.moveDirection()
	box := ms.gameBounds(m)
	extent := box.Max.Sub(box.Min).Dot(world.Vec3{X: math.Abs(dir.X), Y: math.Abs(dir.Y), Z: math.Abs(dir.Z)})
	if ms.rules == quake1 {
		extent = signedExtent(box, dir)
	}
	distance := (extent - ms.length(m, "lip", lip)) / ms.scale
	offset := onGrid(dir.Scale(distance)).Scale(ms.scale)
	m.travel = offset.Len()
	m.pace = speed * ms.scale
	r := route{{Pos: m.centre}}
	r.moveTo(m.centre.Add(offset), m.pace)
	m.Path = r
}

// signedExtent returns how long Quake 1 takes a box to be along a direction. That is the length along it of
// the diagonal that rises on each of Quake's axes.
func signedExtent(b world.Bounds, dir world.Vec3) float64 {
	size := b.Max.Sub(b.Min)
	return math.Abs(yUp(size.X, size.Z, size.Y).Dot(dir))
}

// setWait reads how long a mover stays at the end of its path. A negative wait is for ever, except
// in Quake 3, where the mover returns at once.
func (ms *quakeMovers) setWait(m *quakeMover, byDefault float64) {
	seconds := m.nonZero("wait", byDefault)
	m.Wait = duration(seconds)
	if seconds < 0 && ms.rules != quake3 || m.Wait > world.MaxMoverTime {
		m.setCycle(world.CycleOnce)
	}
}

// setCycle gives a mover a cycle that has no wait.
func (m *quakeMover) setCycle(c world.Cycle) {
	m.Cycle = c
	m.Wait = 0
}

// axis returns Quake's X or Y axis if the spawn flag for it is set, and otherwise the upright one.
func (m *quakeMover) axis(xFlag, yFlag int) world.Vec3 {
	switch {
	case m.flags&xFlag != 0:
		return yUp(1, 0, 0)
	case m.flags&yFlag != 0:
		return yUp(0, 1, 0)
	}
	return yUp(0, 0, 1)
}
