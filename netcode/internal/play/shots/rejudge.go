package shots

import (
	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A RecordedState is the frames and the deaths around a recorded shot. One may serve for many
// shots in turn, if its Game and History stay the same.
type RecordedState struct {
	// Game is under the revision of the rules that the match had.
	Game *world.Game
	// History has the frames that the judge had when the shot was fired.
	History *snapshot.Ring
	// Advance adds the next frame to History, and returns the tick in which projectiles flew on to it.
	Advance func() (world.Tick, error)
	// Gone reports whether a player had died or left, in the tick of the recorded verdict and before it
	// was given.
	Gone func(world.ID) bool

	judge *hitreg.Judge
}

// Rejudge returns a traced shot with the verdict that its limits give it, as a match would.
func (s Shot) Rejudge(past *RecordedState) (*Shot, error) {
	s.Verdict = hitreg.Verdict{}
	if past.judge == nil {
		past.judge = newJudge(past.History, past.Game)
	}
	judge := past.judge
	flight, err := s.judge(judge)
	if err != nil {
		return nil, err
	}
	now := s.Query.Tick
	for s.IsProjectile() {
		landed := s.fly(judge, &flight, now)
		if landed || s.Cancelled && now >= s.Ended {
			break
		}
		now, err = past.Advance()
		if err != nil {
			return nil, err
		}
	}
	if now == s.Ended {
		s.denyGoneTargets(past.Gone)
	}
	return &s, nil
}

// Unclamped returns the shot as it would be put to the judge if nothing limited its view. It
// reports false if that is how it was judged, or if it was not traced.
func (s Shot) Unclamped() (Shot, bool) {
	differs := s.Traced() && s.Verdict.Granted != s.Verdict.Claimed
	s.View = s.Claimed
	s.ClaimClamp = hitreg.NotClamped
	s.Limits = Limits{Window: hitreg.MaxWindow, CoverGrace: s.Limits.CoverGrace}
	return s, differs
}

// JudgeUnclamped sets v to the verdict that a shot, which has just been concluded, would have got in
// the view that it claimed. It leaves v without impacts if that view was granted or cannot be tried.
// A projectile is not tried, since its other flight might not be over yet.
func (r *Resolver) JudgeUnclamped(s *Shot, v *hitreg.Verdict) {
	*v = Emptied(v)
	unclamped, differs := s.Unclamped()
	if !differs || s.IsProjectile() {
		return
	}
	r.unclamped = unclamped
	r.unclamped.Verdict = *v
	_, err := r.unclamped.judge(r.judge)
	*v = r.unclamped.Verdict
	if err != nil || v.Clamp != hitreg.NotClamped {
		*v = Emptied(v)
	}
}
