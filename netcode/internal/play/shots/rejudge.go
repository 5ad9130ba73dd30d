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
	// SkipNearMisses is for [Shot.Rejudge], as in a judge.
	SkipNearMisses bool

	// examines is nil until it is first needed.
	examines *examiner
}

func (past *RecordedState) examiner() *examiner {
	if past.examines == nil {
		past.examines = newExaminer(past.History, past.Game)
	}
	return past.examines
}

// Rejudge returns a traced shot with the verdict that its limits give it, as a match would.
func (s Shot) Rejudge(past *RecordedState) (*Shot, error) {
	s.Verdict = hitreg.Verdict{}
	if err := s.RejudgeInPlace(past); err != nil {
		return nil, err
	}
	return &s, nil
}

// RejudgeInPlace is like [Shot.Rejudge], but writes over the lists of the shot's verdict.
func (s *Shot) RejudgeInPlace(past *RecordedState) error {
	judge := past.examiner().judge
	judge.SkipNearMisses = past.SkipNearMisses
	defer func() { judge.SkipNearMisses = false }()
	flight, err := s.judge(judge)
	if err != nil {
		return err
	}
	now := s.Query.Tick
	for s.IsProjectile() {
		landed := s.fly(judge, &flight, now)
		if landed || s.Cancelled && now >= s.Ended {
			break
		}
		now, err = past.Advance()
		if err != nil {
			return err
		}
	}
	if now == s.Ended {
		s.denyGoneTargets(past.Gone)
	}
	return nil
}
