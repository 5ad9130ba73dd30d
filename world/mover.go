package world

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sort"
	"time"
)

// The limits on a level's movers. Their triangles count towards [MaxTriangles].
const (
	// MaxMovers is the most movers that a level may have. Each takes one of a match's [MaxObjects].
	MaxMovers = 1024
	// MaxMoverKeyframes is the most keyframes in a mover's path.
	MaxMoverKeyframes = 4096
	// MaxMoverTriggers is the most regions, and the most targets, that a mover may have.
	MaxMoverTriggers = 64
	// MaxMoverTime is the longest that a mover's path, its delay and its wait may each take.
	MaxMoverTime = time.Hour
)

// A Mover is a solid part of a level that follows a path: a door, a lift, a button or a train. In a match it is an
// object, whose ID is [MoverID] of its index in the level. The server runs it, and clients draw it as any other object.
type Mover struct {
	// Class says what it is, such as "func_door": up to 32 letters, digits and _.- that start with a letter. Name
	// may be empty, and need not be unique.
	Class, Name string
	Collider    *Collider
	// Path has at least two keyframes. The mover starts at the first, whose time is zero.
	Path  []Keyframe
	Cycle Cycle
	// Delay is the time from its trigger until it leaves the start of its path. Wait is for [CycleReturn].
	Delay, Wait time.Duration

	// A mover is triggered by a living player in one of its Regions, by one who touches it or stands on it if OnTouch
	// is set, and by a shot that strikes it if OnShot is. Game logic and other movers can trigger it too.
	Regions         []Bounds
	OnTouch, OnShot bool
	// Targets has the indices of the movers that it triggers when it gets to the end of its path, as a button does.
	Targets []int
	// Movers with the same Group, unless that is zero, are triggered together and turn back together, as the
	// two leaves of a door do.
	Group int
	// A mover that meets a player on its way back turns round, unless Pushes is set. In every other case it
	// pushes the player out of its way.
	Pushes bool
}

// A Keyframe is a mover's pose at a time: its collider is turned by Rot, and then moved to Pos. Between two keyframes
// it moves and turns steadily, the shorter way round. A stretch that is faster than 100 m/s is a jump.
type Keyframe struct {
	Time time.Duration
	Pos  Vec3
	Rot  Quat
}

// A Cycle is how a [Mover] goes along its path.
type Cycle uint8

// The values of [Cycle].
const (
	// CycleReturn goes to the end when it is triggered. It comes back once nothing has triggered it there for Wait.
	CycleReturn Cycle = iota
	// CycleOnce goes to the end when it is triggered, and stays there until the next match.
	CycleOnce
	// CycleToggle goes to the other end each time that it is triggered while at rest.
	CycleToggle
	// CycleLoop goes from the start to the end over and over. If the two differ, it jumps back. It sets out when
	// it is first triggered or, if nothing in the level triggers it, when the match starts.
	CycleLoop
)

// MoverID returns the ID of the object that is the mover with an index.
func MoverID(index int) ID { return ID(MaxPlayers + 1 + index) }

// Duration returns how long the path takes.
func (m *Mover) Duration() time.Duration { return m.Path[len(m.Path)-1].Time }

// At returns the pose at a time along the path. It stops at either end.
func (m *Mover) At(t time.Duration) (pos Vec3, rot Quat) {
	t = min(max(t, 0), m.Duration())
	next := 1 + sort.Search(len(m.Path)-1, func(i int) bool { return m.Path[i+1].Time >= t })
	from, to := &m.Path[next-1], &m.Path[next]
	share := float64(t-from.Time) / float64(to.Time-from.Time)
	return from.Pos.Lerp(to.Pos, share), from.Rot.Slerp(to.Rot, share)
}

// Check returns an error if a level cannot hold m, whatever its other movers are.
func (m *Mover) Check() error {
	err := cmp.Or(
		checkIdentifier(m.Class),
		m.Collider.check(),
		checkRange("the length of its name", len(m.Name), 0, MaxMaterialName),
		checkRange("its number of keyframes", len(m.Path), 2, MaxMoverKeyframes),
		checkRange("its cycle", m.Cycle, CycleReturn, CycleLoop),
		checkRange("its delay", m.Delay, 0, MaxMoverTime),
		checkRange("its wait", m.Wait, 0, MaxMoverTime),
		checkRange("its number of regions", len(m.Regions), 0, MaxMoverTriggers),
		checkRange("its number of targets", len(m.Targets), 0, MaxMoverTriggers),
		checkRange("its group", m.Group, 0, MaxMovers),
	)
	for _, region := range m.Regions {
		err = cmp.Or(err, checkPoints(region.Min, region.Max))
	}
	if err != nil {
		return err
	}
	return m.checkPath()
}

func (m *Mover) checkPath() error {
	if m.Path[0].Time != 0 {
		return fmt.Errorf("its first keyframe is at %v; want 0s", m.Path[0].Time)
	}
	for i, key := range m.Path {
		err := checkPoints(key.Pos)
		switch {
		case !key.Rot.Finite():
			err = errors.New("its rotation is not finite")
		case i > 0 && key.Time <= m.Path[i-1].Time:
			err = fmt.Errorf("it is at %v; want a time after the last one's, %v", key.Time, m.Path[i-1].Time)
		}
		if err != nil {
			return fmt.Errorf("keyframe %d: %w", i, err)
		}
	}
	return checkRange("the time of its path", m.Duration(), 0, MaxMoverTime)
}

func (m Mover) clone() Mover {
	m.Path = slices.Clone(m.Path)
	m.Regions = slices.Clone(m.Regions)
	m.Targets = slices.Clone(m.Targets)
	return m
}

// turns reports whether the mover's rotation changes along its path.
func (m *Mover) turns() bool {
	return slices.ContainsFunc(m.Path, func(key Keyframe) bool { return key.Rot != m.Path[0].Rot })
}

// sweptBounds returns a box that holds the mover all along its path.
func (m *Mover) sweptBounds() Bounds {
	path := Bounds{m.Path[0].Pos, m.Path[0].Pos}
	for _, key := range m.Path {
		path = path.with(key.Pos)
	}
	if m.turns() || m.Path[0].Rot != (Quat{}) {
		return path.padded(m.Collider.radius)
	}
	own := m.Collider.Bounds()
	return Bounds{path.Min.Add(own.Min), path.Max.Add(own.Max)}
}

// Movers returns the map's movers, which the caller must not change.
func (m *Map) Movers() []Mover { return slices.Clip(m.movers) }

// WithMovers returns a map that shares m's surface and has other movers.
func (m *Map) WithMovers(movers []Mover) (*Map, error) {
	if len(movers) > MaxMovers {
		return nil, fmt.Errorf("the level has %d movers; the limit is %d", len(movers), MaxMovers)
	}
	other := *m
	other.movers = nil
	other.moverBounds = nil
	triangles := len(m.faces)
	for i := range movers {
		mover := movers[i].clone()
		if err := mover.Check(); err != nil {
			return nil, fmt.Errorf("mover %d: %w", i, err)
		}
		triangles += len(mover.Collider.surface.faces)
		mover.Collider = mover.Collider.Named(mover.Class)
		other.movers = append(other.movers, mover)
		other.moverBounds = append(other.moverBounds, mover.sweptBounds())
	}
	if triangles > MaxTriangles {
		return nil, fmt.Errorf("the level and its movers have %d triangles; the limit is %d", triangles, MaxTriangles)
	}
	if err := checkTargets(movers); err != nil {
		return nil, err
	}
	return &other, nil
}

// checkTargets refuses a target that is no mover, and a mover that triggers itself through others.
func checkTargets(movers []Mover) error {
	const onPath, done = 1, 2
	state := make([]uint8, len(movers))
	var follow func(i int) error
	follow = func(i int) error {
		if state[i] == onPath {
			return fmt.Errorf("mover %d triggers itself, through a loop of targets", i)
		}
		if state[i] == done {
			return nil
		}
		state[i] = onPath
		for _, target := range movers[i].Targets {
			if target < 0 || target >= len(movers) {
				return fmt.Errorf("mover %d has the target %d, and the level has %d movers, numbered from 0", i, target, len(movers))
			}
			if err := follow(target); err != nil {
				return err
			}
		}
		state[i] = done
		return nil
	}
	for i := range movers {
		if err := follow(i); err != nil {
			return err
		}
	}
	return nil
}
