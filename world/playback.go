package world

import (
	"math"
	"time"
)

// A Playback is the server's state of the clips that a player or an object plays. The zero value has yet to start.
type Playback struct {
	// Slots has the clip that is fading in, which is the younger, and the one that is fading out. A new clip takes the slot
	// of one of them and leaves the other alone, so a snapshot has little to say.
	Slots [2]PlayingClip
	// Named is one more than the index of a clip that plays in place of those of the gaits, or zero. Restart is set until
	// it has begun.
	Named   uint8
	Restart bool
	// Crouching is set while the body is far enough down for the crouched gait.
	Crouching bool
	// Vel is kept by [Playback.SmoothVelocity].
	Vel Vec3
}

// A PlayingClip is the index of a clip, with the number of ticks that it has played for.
type PlayingClip struct {
	Clip uint8
	Age  int32
}

// younger returns the index of the slot that is fading in.
func (p *Playback) younger() int {
	if p.Slots[1].Age < p.Slots[0].Age {
		return 1
	}
	return 0
}

// Play has the clip with an index play from its start, until it ends or, if it loops, until Play is called again.
// With the index -1, the clips of the gaits take over.
func (p *Playback) Play(clip int) {
	p.Named = uint8(clip + 1)
	p.Restart = clip >= 0
}

// Animation returns what two slots of a [Playback] show, at a tick rate. The rig must be animated.
func (r *Rig) Animation(slots [2]PlayingClip, rate Rate) Animation {
	in := (&Playback{Slots: slots}).younger()
	return Animation{
		Clip: int(slots[in].Clip), Time: float64(slots[in].Age) / float64(rate),
		Previous: int(slots[1-in].Clip), PreviousTime: float64(slots[1-in].Age) / float64(rate),
		Weight: clamp(float64(slots[in].Age)/float64(rate.Ticks(r.animated.Fade)), 0, 1),
	}
}

const (
	// clipHold is how long after its fade a clip stays, unless the entity goes down or gets up or a clip is named. So
	// a snapshot sees one fade end before the next begins.
	clipHold = 50 * time.Millisecond
	// A clip keeps playing until another suits the velocity better by clipLoyalty metres per second, or by half the speed
	// of the slowest moving clip if that is less.
	clipLoyalty = 0.5
	// The crouched gait begins at a crouch of crouchedFrom, and lasts down to crouchedUntil. Both are deep, since an eye
	// that is above every hitbox can shoot over cover and not be hit.
	crouchedFrom, crouchedUntil = 0.8, 0.7
)

// Advance moves a playback on by one tick of a server, for a body that faces along an aim. It does nothing unless the rig
// is animated.
func (r *Rig) Advance(p *Playback, b *Body, aim Aim, rate Rate) {
	s := r.animated
	if s == nil {
		return
	}
	p.Crouching = b.Crouch >= crouchedFrom || p.Crouching && b.Crouch >= crouchedUntil
	in := p.younger()
	current := p.Slots[in]
	wanted := s.wantedClip(p, b, aim, rate)
	fade := int32(rate.Ticks(s.Fade))
	if started := current.Age > 0; !started {
		p.Slots = [2]PlayingClip{{uint8(wanted), 1}, {uint8(wanted), 1}}
		p.Restart = false
		return
	}
	// Nothing cuts short a fade out of a low clip, or a player could keep that clip by starting one fade after another.
	gettingUp := current.Age < fade && s.isLow(int(p.Slots[1-in].Clip)) && !s.isLow(int(current.Clip))
	due := s.isLow(wanted) != s.isLow(int(current.Clip)) || current.Age >= fade+int32(rate.Ticks(clipHold))
	if !gettingUp && (p.Restart || wanted != int(current.Clip) && due) {
		// In the middle of a fade, the clip with the lesser weight is dropped.
		dropped := 1 - in
		if current.Age*2 < fade {
			dropped = in
		}
		p.Slots[dropped] = PlayingClip{Clip: uint8(wanted)}
		p.Restart = false
	}
	for i := range p.Slots {
		p.Slots[i].Age = min(p.Slots[i].Age, math.MaxInt32-1) + 1
	}
}

// isLow reports whether a clip ever has the body well below its height at rest.
func (s *animated) isLow(clip int) bool {
	return clip < len(s.baked) && s.baked[clip].top < s.restingTop-headroom
}

// wantedClip returns the named clip until that has ended, and otherwise the one that suits the body.
func (s *animated) wantedClip(p *Playback, b *Body, aim Aim, rate Rate) int {
	current := p.Slots[p.younger()]
	if named := int(p.Named) - 1; named >= 0 && named < len(s.Clips) {
		played := mul(float64(current.Age)/float64(rate), s.Clips[named].Rate)
		if p.Restart || s.Clips[named].Loops || played < s.baked[named].seconds {
			return named
		}
	}
	p.Play(-1)
	gait := GaitStanding
	if p.Crouching {
		gait = GaitCrouched
	} else if !b.Grounded {
		gait = GaitAirborne
	}
	right := aim.right()
	local := Vec3{X: b.Vel.Dot(right), Z: b.Vel.Dot(Vec3{X: -right.Z, Z: right.X})}
	return s.choose(gait, local, int(current.Clip))
}

// choose returns the clip of a gait that suits a velocity in the entity's own space. current may be -1.
func (s *animated) choose(gait Gait, vel Vec3, current int) int {
	speed := vel.Len()
	best := -1
	least := math.Inf(1)
	for i := range s.Clips {
		clip := &s.Clips[i]
		if clip.Gait != gait {
			continue
		}
		// The speed counts for more than the heading, so that a character with only a run forward runs whichever way it goes.
		astray := 1 - vel.Unit().Dot(s.baked[i].way)
		cost := math.Abs(speed-clip.Speed) + mul(mul(min(speed, clip.Speed), astray), 0.25)
		if i == current {
			cost -= s.loyalty
		}
		if cost < least {
			best = i
			least = cost
		}
	}
	if best < 0 {
		return s.choose(GaitStanding, vel, current)
	}
	return best
}
