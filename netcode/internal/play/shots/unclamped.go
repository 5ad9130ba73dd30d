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

// A shadow is a clamped shot as it would be judged if nothing limited its view. A projectile's shadow flies beside it.
type shadow struct {
	Shot
	flight hitreg.Flight
	// tried is set if the shadow has been put to the judge. It has landed in the tick landedOn, unless it is flying.
	tried, flying bool
	landedOn      world.Tick
}

// wasMoved reports whether a shot was judged in another view than it claimed.
func (s *Shot) wasMoved() bool { return s.Traced() && s.Verdict.Granted != s.Verdict.Claimed }

// start puts a shot's shadow to the judge, in the tick in which the shot is.
func (w *shadow) start(s *Shot, j *hitreg.Judge) {
	verdict := Emptied(&w.Verdict)
	*w = shadow{Shot: *s, landedOn: s.Query.Tick}
	w.Verdict = verdict
	w.View = s.Claimed
	w.ClaimClamp = hitreg.NotClamped
	w.Limits = Limits{Window: hitreg.MaxWindow, CoverGrace: s.Limits.CoverGrace}
	flight, err := w.judge(j)
	w.flight = flight
	w.tried = err == nil && w.Verdict.Clamp == hitreg.NotClamped
	w.flying = w.tried && w.IsProjectile()
}

// flyOn moves the shadow on, if it is in the air.
func (w *shadow) flyOn(j *hitreg.Judge, now world.Tick) {
	if w != nil && w.flying {
		w.flying = !w.fly(j, &w.flight, now)
		w.landedOn = now
	}
}

// conclude is for the tick of the real verdict, before its damage is done.
func (w *shadow) conclude(now world.Tick, gone func(world.ID) bool) {
	if w != nil && w.tried && w.landedOn == now {
		w.denyGoneTargets(gone)
	}
}

// copyTo sets u to the shadow's outcome, in u's own memory.
func (w *shadow) copyTo(u *Unclamped) {
	*u = Unclamped{Verdict: Emptied(&u.Verdict)}
	if w != nil && w.tried {
		CopyVerdict(&u.Verdict, &w.Verdict)
		u.Flying = w.flying
	}
}

// startShadow gives a shot that has just been put to the judge a shadow, if it was clamped.
func (r *Resolver) startShadow(p *pending) {
	if !r.Explains || !p.wasMoved() {
		return
	}
	if p.spareShadow == nil {
		p.spareShadow = new(shadow)
	}
	p.shadow = p.spareShadow
	p.shadow.start(&p.Shot, r.judge)
}

// Unclamped sets u for the shot that [Resolver.NextVerdict] has just returned, reusing u's memory.
func (r *Resolver) Unclamped(u *Unclamped) { r.due[r.next-1].shadow.copyTo(u) }

// Unclamped returns for a recorded shot what [Resolver.Unclamped] gave in its match.
func (past *RecordedState) Unclamped(s *Shot) (u Unclamped, err error) {
	if !s.wasMoved() {
		return u, nil
	}
	judge := past.examiner().judge
	var w shadow
	w.start(s, judge)
	for now := s.Query.Tick; ; {
		w.flyOn(judge, now)
		if !w.flying || now >= s.Ended {
			break
		}
		now, err = past.Advance()
		if err != nil {
			return u, err
		}
	}
	w.conclude(s.Ended, past.Gone)
	w.copyTo(&u)
	return u, nil
}
