package sim

import (
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/world"
)

// Rig returns a player's rig.
func (s *Sim) Rig(b *Body) *world.Rig {
	index, _ := s.world.Character(b.ID)
	return s.kinds.PlayerRigs()[index]
}

// SetRig gives a player the rig with an index, which the game has.
func (s *Sim) SetRig(b *Body, index int) {
	s.world.SetRig(b.ID, index)
	s.config.Recorder.Add(&record.SetRig{Player: b.ID, Rig: index})
}

// Play is [world.Playback.Play] for a player. An index that their rig lacks names no clip.
func (s *Sim) Play(b *Body, clip int) {
	_, playback := s.world.Character(b.ID)
	playback.Play(clip)
	s.records.play = record.Play{Player: b.ID, Clip: clip}
	s.config.Recorder.Add(&s.records.play)
}

// NamedClip returns the index of the clip that was named for a player and has not ended, or -1.
func (s *Sim) NamedClip(b *Body) int {
	_, playback := s.world.Character(b.ID)
	return int(playback.Named) - 1
}

// animate moves an object's clips on by a tick, if it has any.
func (s *Sim) animate(o *Object) {
	if o.Kind.Rig.Skeleton() == nil {
		return
	}
	rate := s.config.Game.TickRate()
	body := world.Body{Vel: o.Playback.SmoothVelocity(o.Vel, rate), Crouch: o.Crouch, Grounded: true}
	o.Kind.Rig.Advance(&o.Playback, &body, o.Aim, rate)
	o.PlayedTo = s.tick
}
