package mapfile

import (
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/hindsight/hindsight/world"
)

// rotating makes a func_rotating, which spins about its origin.
func (ms *quakeMovers) rotating(m *quakeMover) error {
	const startOn, reverse, aboutX, aboutY = 1, 2, 4, 8 // the first two only in Quake 2
	speed, err := m.signedSpeed(100)
	if err != nil {
		return err
	}
	if ms.rules == quake2 && m.flags&reverse != 0 {
		speed = -speed
	}
	m.centre = m.pivot
	m.Path = turningPath(m.pivot, m.axis(aboutX, aboutY), math.Copysign(360, speed), math.Abs(speed))
	m.Cycle = world.CycleLoop
	m.waits = ms.rules == quake2 && m.flags&startOn == 0
	m.ignoresTriggers = !m.waits
	return nil
}

// bobbing makes Quake 3's func_bobbing, whose speed is the seconds that one bob takes.
func (ms *quakeMovers) bobbing(m *quakeMover) error {
	const alongX, alongY = 1, 2
	period, err := m.positiveSpeed(4)
	if err != nil {
		return err
	}
	furthest := m.axis(alongX, alongY).Scale(m.number("height", 32) * ms.scale)
	if !inRange(furthest) {
		return fmt.Errorf("its height is over %d m", world.MaxCoordinate)
	}
	return ms.oscillate(m, period, func(sine float64) (world.Vec3, world.Quat) {
		return m.centre.Add(furthest.Scale(sine)), world.Quat{}
	})
}

// pendulum makes Quake 3's func_pendulum, whose speed is the degrees that it swings each way. Its period
// follows from how far it hangs below its origin.
func (ms *quakeMovers) pendulum(m *quakeMover) error {
	degrees, err := m.signedSpeed(30)
	if err != nil {
		return err
	}
	if math.Abs(degrees) > 360 {
		return errors.New("it swings by more than 360 degrees each way")
	}
	length := max(math.Abs(ms.gameBounds(m).Min.Y-m.pivot.Y)/ms.scale, 8)
	period := 2 * math.Pi * math.Sqrt(3*length/(ms.movement.Gravity/quakeScale))

	// Its angles turn the shape, and the axis that it swings about.
	turned := func(v world.Vec3) world.Vec3 {
		v = rotation(yUp(1, 0, 0), m.roll).Rotate(v)
		v = rotation(yUp(0, 1, 0), m.pitch).Rotate(v)
		return rotation(yUp(0, 0, 1), m.yaw).Rotate(v)
	}
	aboutPivot := func(p world.Vec3) world.Vec3 { return turned(p.Sub(m.pivot)).Add(m.pivot) }
	moveCorners(m.triangles, aboutPivot)
	moveCorners(m.clips, aboutPivot)
	axis := turned(yUp(1, 0, 0))
	m.centre = m.pivot
	return ms.oscillate(m, period, func(sine float64) (world.Vec3, world.Quat) {
		return m.pivot, rotation(axis, degrees*sine)
	})
}

// oscillate gives a mover an endless path along a sine wave, which its key "phase" delays by a share of the period.
func (ms *quakeMovers) oscillate(m *quakeMover, seconds float64, pose func(sine float64) (world.Vec3, world.Quat)) error {
	const parts = 8
	period := max(duration(seconds), parts*instant)
	phase := math.Mod(m.number("phase", 0), 1)
	c := curve{reach: reachFrom(m.centre, m.bounds), poses: &ms.poses, cost: 1}
	c.at = func(t time.Duration) (world.Vec3, world.Quat) {
		sine, _ := world.Sincos(2 * math.Pi * (float64(t%period)/float64(period) - phase))
		return pose(sine)
	}
	var times []time.Duration
	for i := range time.Duration(parts + 1) {
		times = append(times, period*i/parts)
	}
	path, err := c.keyframes(times)
	m.Path = path
	m.Cycle = world.CycleLoop
	m.ignoresTriggers = true
	return err
}
