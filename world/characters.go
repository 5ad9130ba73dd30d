package world

import (
	"math"
	"time"
)

// A character is the rig of one player, with the clips that it plays. Only a server has it.
type character struct {
	// Chosen is one more than the index of the rig that game logic has given the player, or zero.
	Chosen uint8
	// Rig is the index of the rig that Playback is for.
	Rig      uint8
	Playback Playback
}

// Character returns the index, in [Rules.Rigs], of a player's rig, and the playback of its clips. The
// pointer is valid until the player leaves.
func (w *World) Character(id ID) (rig int, playback *Playback) {
	s := w.slots[id-1]
	c := &s.character
	count := len(w.game.rigs)
	switch {
	case c.Chosen != 0:
		rig = int(c.Chosen) - 1
	case s.Team != 0:
		rig = (s.Team - 1) % count
	default:
		rig = int(id-1) % count
	}
	if int(c.Rig) != rig {
		*c = character{Chosen: c.Chosen, Rig: uint8(rig)}
	}
	return rig, &c.Playback
}

// SetRig gives a player the rig with an index in [Rules.Rigs], until they leave.
func (w *World) SetRig(id ID, rig int) { w.slots[id-1].character.Chosen = uint8(rig + 1) }

// Animate moves the clips of every living player on by a tick. Call it last in each tick of a game with an animated rig.
func (w *World) Animate() {
	g := w.game
	for id, p := range w.Players() {
		rig, playback := w.Character(id)
		if !p.Alive() {
			continue
		}
		body := p.Body
		if p.placed {
			body.Vel = playback.SmoothVelocity(p.Vel, g.rate)
			body.Grounded = p.Ride.Platform != 0 || g.hasFloorNear(&p.Body)
		}
		g.rigs[rig].Advance(playback, &body, p.Aim, g.rate)
	}
}

// hasFloorNear reports whether the map is within a step below a body that a game's own controller moves.
func (g *Game) hasFloorNear(b *Body) bool {
	// The controller's feet may be a little inside the floor.
	const lift = 0.1
	depth := lift + mul(g.rules.Movement.StepHeight, 0.5)
	var scratch [96]int32
	c := g.capsuleAt(scratch[:0], b.Pos, depth)
	c.setHeight(g.rules.Movement.CrouchHeight)
	_, hit := c.sweep(b.Pos.raised(lift), Vec3{Y: -depth})
	return hit
}

// steadyTime is how long [Playback.SmoothVelocity] takes to follow most of a change.
const steadyTime = 80 * time.Millisecond

// SmoothVelocity takes a tick's velocity, and returns the mean of the latest. It is for a body that is not moved in every
// tick, as when a game's frames or timers move it.
func (p *Playback) SmoothVelocity(vel Vec3, rate Rate) Vec3 {
	p.Vel = p.Vel.Lerp(vel, 1/float64(max(rate.Ticks(steadyTime), 1)))
	return p.Vel
}

// hash folds in a character. It leaves the hash of a player with the first rig and no clips as it is.
func (c *character) hash(h uint64) uint64 {
	if *c == (character{}) {
		return h
	}
	p := &c.Playback
	for _, n := range [...]int32{
		int32(c.Chosen), int32(c.Rig), int32(p.Named),
		int32(p.Slots[0].Clip), p.Slots[0].Age, int32(p.Slots[1].Clip), p.Slots[1].Age,
	} {
		h = mix(h, uint64(n))
	}
	for _, x := range p.Vel.axes() {
		h = mix(h, math.Float64bits(x))
	}
	return h
}

// fits reports whether a game with some number of rigs can have the character.
func (c *character) fits(rigs int) bool {
	p := &c.Playback
	return int(c.Chosen) <= rigs && checkPoints(p.Vel) == nil &&
		min(p.Slots[0].Age, p.Slots[1].Age) >= 0 && max(p.Slots[0].Clip, p.Slots[1].Clip) < MaxClips
}
