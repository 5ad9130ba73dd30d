package shots

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/world"
)

// Unclamped is what would have become of a shot in the very view that it claimed.
type Unclamped struct {
	// Verdict has no impacts if that view was granted, or could not be tried.
	Verdict hitreg.Verdict
	// Flying is set for a projectile that would still have been in the air at the real verdict.
	Flying bool
}

// An unclampedShot is a copy of a clamped shot that is judged in the claimed view, for the explanation. The copy of a
// projectile flies on in the same ticks as the real one. Only start needs a receiver that is not nil.
type unclampedShot struct {
	Shot
	flight hitreg.Flight
	// tried is set if the copy has been put to the judge. It has landed in the tick landedOn, unless it is flying.
	tried, flying bool
	landedOn      world.Tick
}

// judgedInOtherView reports whether a shot was judged in another view than it claimed.
func (s *Shot) judgedInOtherView() bool { return s.Traced() && s.Verdict.Granted != s.Verdict.Claimed }

// start copies a shot and judges the copy, in the shot's own tick.
func (c *unclampedShot) start(s *Shot, j *hitreg.Judge) {
	verdict := Emptied(&c.Verdict)
	*c = unclampedShot{Shot: *s, landedOn: s.Query.Tick}
	c.Verdict = verdict
	c.View = s.Claimed
	c.ClaimClamp = hitreg.NotClamped
	c.Limits = Limits{Window: hitreg.MaxWindow, CoverGrace: s.Limits.CoverGrace}
	flight, err := c.judge(j)
	c.flight = flight
	c.tried = err == nil && c.Verdict.Clamp == hitreg.NotClamped
	c.flying = c.tried && c.IsProjectile()
}

// flyOn moves the copy on, if it is in the air.
func (c *unclampedShot) flyOn(j *hitreg.Judge, now world.Tick) {
	if c != nil && c.flying {
		c.flying = !c.fly(j, &c.flight, now)
		c.landedOn = now
	}
}

// conclude denies the copy's hits on targets that are gone. Call it in the tick of the real verdict, before its damage is done.
func (c *unclampedShot) conclude(now world.Tick, gone func(world.ID) bool) {
	if c != nil && c.tried && c.landedOn == now {
		c.denyGoneTargets(gone)
	}
}

// copyTo sets u to the copy's outcome, in u's own memory.
func (c *unclampedShot) copyTo(u *Unclamped) {
	*u = Unclamped{Verdict: Emptied(&u.Verdict)}
	if c != nil && c.tried {
		CopyVerdict(&u.Verdict, &c.Verdict)
		u.Flying = c.flying
	}
}

// startUnclamped gives a shot that has just been judged an unclamped copy, if it was clamped.
func (r *Resolver) startUnclamped(p *pending) {
	if !r.Explains || !p.judgedInOtherView() {
		return
	}
	if p.spareUnclamped == nil {
		p.spareUnclamped = new(unclampedShot)
	}
	p.unclamped = p.spareUnclamped
	p.unclamped.start(&p.Shot, r.judge)
}

// Unclamped sets u for the shot that [Resolver.NextVerdict] has just returned, reusing u's memory.
func (r *Resolver) Unclamped(u *Unclamped) { r.due[r.next-1].unclamped.copyTo(u) }

// Unclamped returns for a recorded shot what [Resolver.Unclamped] gave in its match.
func (past *RecordedState) Unclamped(s *Shot) (u Unclamped, err error) {
	if !s.judgedInOtherView() {
		return u, nil
	}
	judge := past.examiner().judge
	var c unclampedShot
	c.start(s, judge)
	for now := s.Query.Tick; ; {
		c.flyOn(judge, now)
		if !c.flying || now >= s.Ended {
			break
		}
		now, err = past.Advance()
		if err != nil {
			return u, err
		}
	}
	c.conclude(s.Ended, past.Gone)
	c.copyTo(&u)
	return u, nil
}
