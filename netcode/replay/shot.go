package replay

import (
	"encoding/json"
	"errors"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/explain"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A Shot is a recorded shot with a verdict. Keeping one keeps in memory every frame
// that is read after it.
type Shot struct {
	// ID counts the verdicts of the match, from 1.
	ID int
	// Match is as in its [Recording].
	Match string
	// Tick is when it was judged or launched, and Time how long into the match that was.
	Tick world.Tick
	Time time.Duration
	// Date is the same moment by the server's wall clock, in UTC. It is [Recording.MatchStarted] plus
	// Time, unless that clock was set or the machine was suspended since the file began.
	Date    time.Time
	Shooter world.ID
	Weapon  *world.Weapon
	// Settings are the server's at the time, by their names.
	Settings map[string]any
	// Verdict has the damage of the weapon, which a game type may have changed.
	Verdict hitreg.Verdict

	recording *Recording
	shot      *shots.Shot
	names     map[world.ID]string
	// gone has the players and objects that had died or left in the tick of the verdict, before it was given.
	gone map[world.ID]bool
	// victims has the timings of the players whom it struck, as far as the file has them.
	victims []record.Timing
	// oldest is the oldest frame that the judge had, or nil if the file lacks it.
	oldest *frameNode
	// latest is a referee's newest frame at the verdict.
	latest *frameNode
	frames *frameCache
}

// Name returns the name that a player had at the time, or that of an object's kind. A player's is their own
// text: escape it wherever it is shown.
func (s *Shot) Name(id world.ID) string {
	if s.recording.Referee {
		return s.nameInFrames(id)
	}
	return explain.NameIn(s.recording.kinds, id, func(player world.ID) string { return s.names[player] })
}

// current returns the shot with the verdict in its exported field, which a caller may have changed.
func (s *Shot) current() *shots.Shot {
	shot := *s.shot
	shot.Verdict = s.Verdict
	return &shot
}

func (s *Shot) summary() *explain.Summary {
	// Only a blocked shot needs its frames, to tell whether it would have struck anyone.
	return new(s.newCase(s.Verdict.Result == hitreg.Blocked).Summary())
}

// String returns the verdict in one line.
func (s *Shot) String() string { return s.summary().String() }

// Outcome returns the verdict in a few words.
func (s *Shot) Outcome() string { return s.summary().Outcome() }

// MarshalJSON returns the verdict as the admin API lists it.
func (s *Shot) MarshalJSON() ([]byte, error) { return json.Marshal(s.summary()) }

// Differs reports whether another verdict on the shot has another result, or names
// another target or hitbox, for any pellet or for a blast.
func (s *Shot) Differs(other *Shot) bool { return shots.Differ(&s.Verdict, &other.Verdict) }

// Changes are settings to judge a shot under. What is nil stays as it was.
type Changes struct {
	// Mode cannot become [hitreg.ModeFixedT], whose delays would have changed the play.
	Mode   *hitreg.Mode
	Window *time.Duration
	// CoverGrace turns the cover rule on, unless NoCoverRule turns it off.
	CoverGrace  *time.Duration
	NoCoverRule bool
}

// ErrNoHistory is the error for judging a projectile that was launched before its
// file began, or would fly on after it ends.
var ErrNoHistory = errors.New("the shot's flight is not all in this file")

// Rejudge returns the shot with the verdict that other settings would have given
// it. All else is as it was: whoever was dead by then still is, and a shot that was
// denied before it was traced stays denied.
func (s *Shot) Rejudge(c Changes) (*Shot, error) {
	changed := *s.shot
	limits := &changed.Limits
	if c.Mode != nil {
		if *c.Mode == hitreg.ModeFixedT && limits.Mode != hitreg.ModeFixedT {
			return nil, errors.New("mode fixed-t cannot be tried afterwards, since its delays would have changed the play")
		}
		limits.Mode = *c.Mode
	}
	if c.Window != nil {
		limits.Window = *c.Window
	}
	if c.CoverGrace != nil {
		limits.CoverGrace = c.CoverGrace
	}
	if c.NoCoverRule {
		limits.CoverGrace = nil
	}
	return s.judgedAs(&changed)
}

// judgedAs returns a copy of s with the verdict on a variant of its shot.
func (s *Shot) judgedAs(variant *shots.Shot) (*Shot, error) {
	again := *s
	again.shot = variant
	if !variant.Traced() {
		return &again, nil
	}
	h, err := s.history()
	if err != nil {
		return nil, err
	}
	defer h.release()
	again.shot, err = variant.Rejudge(&h.past)
	if err != nil {
		return nil, err
	}
	again.Verdict = again.shot.Verdict
	if s.Differs(&again) {
		// Nobody knows what another verdict would have led to.
		again.shot.Changes = nil
		again.shot.Killed = delta.Set{}
	}
	return &again, nil
}
