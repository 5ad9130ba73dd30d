package delta

import (
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A state has each of its two clips with the tick on which that began. So it changes only when a clip begins, and the
// phase and the weight cost nothing to send.

// clipGroups are added to the layouts of a game with an animated rig.
var clipGroups = layout{
	{{stateClipA, 7, 1}, {stateStartA, 32, 6}},
	{{stateClipB, 7, 1}, {stateStartB, 32, 6}},
}

// withClips returns a layout for a game with an animated rig.
func (l layout) withClips() layout { return slices.Concat(l.withRig(), clipGroups) }

// withRig returns a layout that has the rig too. That changes seldom, so it joins the last group.
func (l layout) withRig() layout {
	last := len(l) - 1
	seldom := append(slices.Clone(l[last]), column{stateRig, 4, 0})
	return slices.Concat(l[:last], layout{seldom})
}

// SetCharacter stores the index of a player's rig and, unless they are dead, their clips as of a tick.
func (s *State) SetCharacter(rig int, p *world.Playback, tick world.Tick) {
	s[stateRig] = int32(rig)
	if s.Alive() {
		s.setClips(p.Slots, tick)
	}
}

// setClips leaves the cells at zero for a playback that has not started, as that of a rig without clips never does.
func (s *State) setClips(slots [2]world.PlayingClip, tick world.Tick) {
	if slots == [2]world.PlayingClip{} {
		return
	}
	s[stateClipA] = int32(slots[0].Clip)
	s[stateStartA] = int32(tick) - slots[0].Age
	s[stateClipB] = int32(slots[1].Clip)
	s[stateStartB] = int32(tick) - slots[1].Age
}

// Rig returns the index of a player's rig.
func (s *State) Rig() int { return int(s[stateRig]) }

// animate sets the animation of an entity, if its rig has clips.
func (s *State) animate(e *snapshot.Entity, tick world.Tick, rate world.Rate) {
	if e.Rig.Skeleton() == nil {
		return
	}
	e.Animation = e.Rig.Animation([2]world.PlayingClip{
		{Clip: uint8(s[stateClipA]), Age: int32(tick) - s[stateStartA]},
		{Clip: uint8(s[stateClipB]), Age: int32(tick) - s[stateStartB]},
	}, rate)
}
