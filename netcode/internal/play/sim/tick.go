package sim

import (
	"github.com/hindsight/hindsight/world"
)

// BeginTick starts the next tick.
func (s *Sim) BeginTick() {
	s.tick++
	s.running = true
	if s.schema != nil {
		for _, b := range s.bodies {
			b.Pressed = 0
		}
	}
}

// Skip passes over some ticks, in which nothing happens to the world. It forgets all frames, so the next
// tick must have no shot.
func (s *Sim) Skip(ticks world.Tick) {
	s.tick += ticks
	s.frame.ClearPlayers(&s.previousFrame)
	s.history.Reset()
	s.forgetFrames()
	for o := range s.Objects() {
		s.ObjectChanged(o)
	}
	s.config.Recorder.Skip(ticks)
}

// EndTick moves the world on, unless it is paused, and stores the tick's frame.
func (s *Sim) EndTick() {
	if s.pauseLeft == 0 {
		s.advanceWorld()
	}
	s.storeFrame()
	if s.pauseLeft > 0 {
		s.pauseLeft--
	}
	if s.matchEnded {
		s.config.Recorder.EndMatch()
		s.matchEnded = false
	}
	s.running = false
}

// advanceWorld runs the movers and the clocks. In a deathmatch it also deals with falls, respawns and the end of the match.
func (s *Sim) advanceWorld() {
	s.fallen = s.world.EndTick(s.fallen[:0])
	for _, id := range s.fallen {
		s.announceKill(Fall(id))
	}
	s.runMovers()
	s.clockLeft = max(s.clockLeft-1, 0)
	if s.schema == nil && s.world.Over() {
		if s.config.Events.MatchOver != nil {
			s.config.Events.MatchOver()
		}
		s.startNextMatch()
	}
}

func (s *Sim) startNextMatch() {
	s.world.NextMatch()
	s.pauseBodies()
	s.forgetLastLives()
	if s.solids.movers != nil {
		s.solids.movers.Reset()
	}
	s.tickBeforeMatch = s.tick
	s.matchEnded = true
}

// storeFrame quantises the world, so that the history holds just what clients are sent.
func (s *Sim) storeFrame() {
	s.storeObjects()
	s.followPlatforms()
	s.frame.ClearPlayers(&s.previousFrame)
	animated := s.kinds.AnimatesPlayers()
	if animated && s.pauseLeft == 0 {
		s.world.Animate()
	}
	for _, b := range s.bodies {
		state := s.reckoning.StateOf(b.ID, s.shown(b), s.tick, &s.previousFrame)
		state.SetScore(s.Score(b))
		if animated {
			rig, playback := s.world.Character(b.ID)
			state.SetCharacter(rig, playback, s.tick)
		}
		s.frame.Set(b.ID, state)
	}
	s.storeScores()
	s.frame.Seal()
	s.keepFrame(s.tick)
	s.entities = s.frame.AppendEntities(s.entities[:0], s.tick, s.kinds, 0)
	mustRecord(s.history.Record(s.tick, s.entities))
	s.config.Recorder.EndTick(s.tick, &s.frame, s.world)
}

// mustRecord takes an error of the history. Nothing can cause one, since entities are made from whole numbers.
func mustRecord(err error) {
	if err != nil {
		panic("sim: " + err.Error())
	}
}
