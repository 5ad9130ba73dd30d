// Package movers runs a level's doors, lifts, buttons and trains, by the rules in the comments of [world.Mover].
// It runs only in a live match. Clients and recordings have the movers' poses in their frames.
package movers

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

const (
	// touchGap is how near a player's capsule must come to a mover to touch it, in metres.
	touchGap = 0.05
	// blockDepth is how far a mover may reach into a player before it is blocked. It is more than the rounding of a
	// frame, so that a player who leans on a door as it slides by does not stop it.
	blockDepth = 0.02
	// A mover that is faster than maxSpeed metres per second has jumped, and is not drawn on its way.
	maxSpeed = 100
	// A mover that has been turned round maxTurns times pushes on. Otherwise a player in a lift's pit could never get out.
	maxTurns = 3
)

// A phase is what a mover is doing.
type phase uint8

const (
	atStart phase = iota
	// delayed has been triggered, and is waiting to leave the start.
	delayed
	going
	atEnd
	returning
)

// A mover is one of the level's, with its state.
type mover struct {
	*world.Mover
	id world.ID
	// group has the movers that move with it, itself included.
	group []*mover
	// length is the number of ticks that its path takes, and runsAlways is set for a loop that nothing triggers.
	length     world.Tick
	runsAlways bool

	phase phase
	pos   world.Vec3
	// along is how many ticks it is from the start. timer counts down its delay or its wait.
	along, timer world.Tick
	// occupied is set if a player triggered it in the last tick.
	occupied bool
	// turns counts how often it has been blocked since it was last at the start.
	turns int
}

// A Set is the movers of one match.
type Set struct {
	game   *world.Game
	rate   world.Rate
	radius float64
	height float64
	movers []mover
	// moved is told of each change of pose. jumped is set if the mover has not travelled there.
	moved func(id world.ID, pos world.Vec3, rot world.Quat, jumped bool)
}

// New returns the movers of a game's level, on which [Set.Reset] must be called first.
func New(game *world.Game, moved func(id world.ID, pos world.Vec3, rot world.Quat, jumped bool)) *Set {
	described := game.Map().Movers()
	movement := game.Rules().Movement
	s := &Set{
		game: game, rate: game.TickRate(), radius: movement.Radius, height: movement.Height,
		movers: make([]mover, len(described)), moved: moved,
	}
	// A mover of no group gets a number that no group has.
	groupOf := func(i int) int { return cmp.Or(described[i].Group, -1-i) }
	groups := map[int][]*mover{}
	triggered := map[int]bool{}
	for i := range described {
		m := &described[i]
		s.movers[i] = mover{Mover: m, id: world.MoverID(i), length: s.rate.Ticks(m.Duration())}
		groups[groupOf(i)] = append(groups[groupOf(i)], &s.movers[i])
		if len(m.Regions) > 0 || m.OnTouch || m.OnShot {
			triggered[groupOf(i)] = true
		}
		for _, target := range m.Targets {
			triggered[groupOf(target)] = true
		}
	}
	for i := range s.movers {
		m := &s.movers[i]
		m.group = groups[groupOf(i)]
		m.runsAlways = m.Cycle == world.CycleLoop && !triggered[groupOf(i)]
	}
	return s
}

// Reset puts every mover at the start of its path, for a new match.
func (s *Set) Reset() {
	for i := range s.movers {
		m := &s.movers[i]
		m.phase = atStart
		m.along = 0
		m.occupied = false
		m.turns = 0
		if m.runsAlways {
			s.trigger(m)
		}
		s.place(m, true)
	}
}

// Trigger triggers the mover with an index, and the rest of its group.
func (s *Set) Trigger(index int) {
	group := s.movers[index].group
	// The leaves of a toggle must not get out of step.
	isToggling := func(m *mover) bool { return m.Cycle == world.CycleToggle && m.phase != atStart && m.phase != atEnd }
	if slices.ContainsFunc(group, isToggling) {
		return
	}
	for _, m := range group {
		s.trigger(m)
	}
}

// Shot is for a shot that has struck the mover with an index.
func (s *Set) Shot(index int) {
	if s.movers[index].OnShot {
		s.Trigger(index)
	}
}

func (s *Set) trigger(m *mover) {
	switch {
	case m.phase == atStart:
		m.phase = delayed
		m.timer = s.rate.Ticks(m.Delay)
	case m.phase == atEnd && m.Cycle == world.CycleToggle:
		m.phase = returning
	case m.phase == atEnd:
		m.timer = s.rate.Ticks(m.Wait)
	case m.phase == returning && m.Cycle == world.CycleReturn:
		m.phase = going
	}
}

// Tick has the living players trigger and block the movers, and moves those on by one tick.
func (s *Set) Tick(players []*world.Player) {
	for i := range s.movers {
		m := &s.movers[i]
		wasOccupied := m.occupied
		m.occupied = s.isOccupied(m, players)
		// A toggle would go to and fro for as long as someone stood there.
		if m.occupied && (!wasOccupied || m.Cycle != world.CycleToggle) {
			s.Trigger(i)
		}
		if m.phase == returning && !m.Pushes && m.turns < maxTurns && s.isBlocked(m, players) {
			m.turns++
			turnRound(m.group)
		}
	}
	for i := range s.movers {
		s.advance(&s.movers[i])
	}
}

func turnRound(group []*mover) {
	for _, m := range group {
		if m.phase == returning {
			m.phase = going
		}
	}
}

func (s *Set) advance(m *mover) {
	if m.phase == delayed || m.phase == atEnd && m.Cycle == world.CycleReturn {
		if m.timer > 0 {
			m.timer--
			return
		}
		if m.phase == delayed {
			m.phase = going
		} else {
			m.phase = returning
		}
	}
	switch {
	case m.phase == going && m.Cycle == world.CycleLoop:
		s.loop(m)
	case m.phase == going:
		m.along = min(m.along+1, m.length)
		s.place(m, false)
		if m.along == m.length {
			m.phase = atEnd
			m.timer = s.rate.Ticks(m.Wait)
			s.triggerTargets(m)
		}
	case m.phase == returning:
		m.along = max(m.along-1, 0)
		s.place(m, false)
		if m.along == 0 {
			m.phase = atStart
			m.turns = 0
		}
	}
}

func (s *Set) loop(m *mover) {
	before := s.timeAlong(m, m.along)
	m.along++
	wrapped := s.timeAlong(m, m.along) < before
	s.place(m, wrapped && !Closed(m.Mover))
	if wrapped {
		s.triggerTargets(m)
	}
}

// Closed reports whether a mover's path ends in the pose in which it starts, to within what a frame shows.
func Closed(m *world.Mover) bool {
	first, last := &m.Path[0], &m.Path[len(m.Path)-1]
	for _, axis := range [...]world.Vec3{{X: 1}, {Y: 1}} {
		if last.Rot.Rotate(axis).Sub(first.Rot.Rotate(axis)).Len() > 0.001 {
			return false
		}
	}
	return last.Pos.Sub(first.Pos).Len() <= 0.004
}

func (s *Set) triggerTargets(m *mover) {
	for _, target := range m.Targets {
		s.Trigger(target)
	}
}

// timeAlong returns the time on a mover's path, some ticks from its start.
func (s *Set) timeAlong(m *mover, ticks world.Tick) time.Duration {
	if m.Cycle == world.CycleLoop {
		return s.rate.Duration(ticks) % m.Duration()
	}
	return s.rate.Duration(ticks)
}

// solidAt returns a mover as it is some ticks from its start.
func (s *Set) solidAt(m *mover, ticks world.Tick) world.Solid {
	pos, rot := m.At(s.timeAlong(m, ticks))
	return world.Solid{ID: m.id, Collider: m.Collider, Pos: pos, Rot: rot}
}

func (s *Set) place(m *mover, jumped bool) {
	solid := s.solidAt(m, m.along)
	tooFast := solid.Pos.Sub(m.pos).Len() > maxSpeed/float64(s.rate)
	m.pos = solid.Pos
	s.moved(m.id, solid.Pos, solid.Rot, jumped || tooFast)
}
