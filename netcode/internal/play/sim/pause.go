package sim

import (
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/world"
)

// UntilResumed is the length of a pause that lasts until the next call of [Sim.Pause].
const UntilResumed = -1

// Pause has the world stand still for some ticks, and each player for as many of their own steps.
func (s *Sim) Pause(ticks world.Tick) {
	s.pauseLeft = ticks
	s.pauseBodies()
	s.config.Recorder.Add(&record.Pause{Ticks: ticks})
}

// PauseLeft returns for how many more ticks the world stands still, or [UntilResumed].
func (s *Sim) PauseLeft() world.Tick { return s.pauseLeft }

func (s *Sim) pauseBodies() {
	for _, b := range s.bodies {
		s.pauseBody(b)
	}
}

// pauseBody is also for after anything that gives a body a new life, which has no pause.
func (s *Sim) pauseBody(b *Body) { b.Paused = int32(s.pauseLeft) }

// shown returns a body's player as a frame has them. One who is paused keeps their velocity for later, but others must not
// carry them on by it.
func (s *Sim) shown(b *Body) *world.Player {
	if b.Paused == 0 {
		return b.Player
	}
	s.still = *b.Player
	s.still.Vel = world.Vec3{}
	s.still.Grounded = true
	return &s.still
}

func (s *Sim) replayPause(r *record.Pause) {
	if r.Ongoing {
		s.pauseLeft = r.Ticks // the saved world has each player's own count
	} else {
		s.Pause(r.Ticks)
	}
}
