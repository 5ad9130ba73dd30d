package rigfile

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/world"
)

// A pace is a kind of clip for locomotion.
type pace struct {
	words words
	gait  world.Gait
	// speed is for a clip whose own cannot be measured, in metres per second. It is zero for one that stays in place.
	speed float64
}

var (
	crouchWords = list("crouch crouched crouching duck ducking sneak sneaking")
	// fallWords name the part of a jump that is spent in the air.
	fallWords = list("fall falling air airborne midair inair jumploop jumpidle")
	jumpWords = list("jump jumping")
	loopWords = list("loop looping cycle idle")
	backWords = list("back backward backwards bwd bck")
	// aheadWords and the others for directions also say that a crouched clip moves.
	aheadWords = list("forward forwards fwd front")
	moveWords  = slices.Concat(aheadWords, backWords, leftWords, rightWords, list("sneak sneaking strafe strafing move moving"))

	idle       = &pace{list("idle stand standing"), world.GaitStanding, 0}
	crouchIdle = &pace{nil, world.GaitCrouched, 0}
	crouchWalk = &pace{nil, world.GaitCrouched, 1.5}
	jump       = &pace{slices.Concat(jumpWords, fallWords), world.GaitAirborne, 0}
	// upright is in the order in which a name is matched.
	upright = []*pace{
		{list("sprint sprinting"), world.GaitStanding, 7},
		{list("jog jogging"), world.GaitStanding, 3.5},
		{list("run running"), world.GaitStanding, 5},
		{list("walk walking"), world.GaitStanding, 1.5},
		{list("strafe strafing"), world.GaitStanding, 3},
	}

	// actionWords rule a clip out for locomotion.
	actionWords = list("swim swimming sit sitting lie lying prone crawl climb climbing drive driving death die dying dead " +
		"hit attack punch kick shoot shooting fire firing reload throw start stop end land landing enter exit to turn " +
		"turning roll dodge slide up down wall")
	// plainWords say nothing more of a clip than its pace and its heading do.
	plainWords = slices.Concat(crouchWords, moveWords, loopWords, idle.words, jump.words, list("armature rm root motion in place"))
)

// paceNamed returns the pace that a clip's name stands for, or nil.
func paceNamed(name words) *pace {
	moving := slices.IndexFunc(upright, func(p *pace) bool { return name.has(p.words) })
	switch {
	case name.has(actionWords):
		return nil
	case name.has(jump.words):
		return jump
	case name.has(crouchWords) && !name.has(list("idle")) && (moving >= 0 || name.has(moveWords)):
		return crouchWalk
	case name.has(crouchWords):
		return crouchIdle
	case moving >= 0:
		return upright[moving]
	case name.has(idle.words):
		return idle
	}
	return nil
}

// headingNamed returns the heading that a clip's name gives, which is forward if it gives none.
func headingNamed(name words) float64 {
	count := func(w words) float64 {
		if name.has(w) {
			return 1
		}
		return 0
	}
	return math.Atan2(count(leftWords)-count(rightWords), count(aheadWords)-count(backWords))
}

// oddness is low for the plainest name of a pace: "Walk" before "Walk_Formal", and "Jump_Loop" before "Jump".
func (p *pace) oddness(name words) (odd int) {
	for _, w := range name {
		if !slices.Contains(plainWords, w) && !slices.Contains(p.words, w) {
			odd += 2
		}
	}
	if p == jump && !name.has(fallWords) {
		odd++
	}
	return odd
}

// A candidate is an animation that may be the one for a pace and a heading.
type candidate struct {
	animation *animation
	pace      *pace
	heading   float64
	oddness   int
}

// guessClips returns the plainest clip of each pace and heading, and then the others. root is the body's highest node.
func (m *Model) guessClips(scale float64, root int) (clips []Clip) {
	usable := m.usableAnimations()
	chosen := chooseLocomotion(usable)
	now := m.newPose(scale)
	for _, c := range chosen {
		clip := Clip{Name: c.animation.name, Gait: c.pace.gait}
		clip.Loops = c.pace != jump || wordsOf(clip.Name).has(slices.Concat(fallWords, loopWords))
		if c.pace.speed > 0 {
			clip.Speed, clip.Heading = now.measureStride(c, root)
		}
		clips = append(clips, clip)
	}
	slices.SortStableFunc(clips, func(a, b Clip) int { return cmp.Or(cmp.Compare(a.Gait, b.Gait), cmp.Compare(a.Speed, b.Speed)) })
	for _, a := range usable {
		if slices.ContainsFunc(chosen, func(c candidate) bool { return c.animation == a }) {
			continue
		}
		name := wordsOf(a.name)
		p := paceNamed(name)
		clips = append(clips, Clip{Name: a.name, Loops: name.has(loopWords) || p != nil && p != jump})
	}
	return clips[:min(len(clips), world.MaxClips)]
}

// usableAnimations leaves out those that repeat a name or are over a minute long, unless that leaves none.
func (m *Model) usableAnimations() (usable []*animation) {
	seen := map[string]bool{}
	for i := range m.animations {
		a := &m.animations[i]
		if !seen[a.name] && a.duration <= time.Minute {
			usable = append(usable, a)
		}
		seen[a.name] = true
	}
	if len(usable) == 0 {
		return []*animation{&m.animations[0]}
	}
	return usable
}

// chooseLocomotion returns the plainest animation of each pace and heading. If none is named as idle, the first that is
// not for locomotion stands in, or else the very first.
func chooseLocomotion(animations []*animation) (chosen []candidate) {
	var standIn *animation
	for _, a := range animations {
		name := wordsOf(a.name)
		c := candidate{animation: a, pace: paceNamed(name)}
		if c.pace == nil {
			if !name.has(actionWords) {
				standIn = cmp.Or(standIn, a)
			}
			continue
		}
		c.oddness = c.pace.oddness(name)
		if c.pace.speed > 0 {
			c.heading = headingNamed(name)
		}
		rival := slices.IndexFunc(chosen, func(other candidate) bool { return other.pace == c.pace && other.heading == c.heading })
		if rival < 0 {
			chosen = append(chosen, c)
		} else if c.oddness < chosen[rival].oddness {
			chosen[rival] = c
		}
	}
	if slices.ContainsFunc(chosen, func(c candidate) bool { return c.pace.gait == world.GaitStanding && (c.pace == idle || standIn == nil) }) {
		return chosen
	}
	standIn = cmp.Or(standIn, animations[0])
	chosen = slices.DeleteFunc(chosen, func(c candidate) bool { return c.animation == standIn })
	return append(chosen, candidate{animation: standIn, pace: idle})
}
