// Package shots holds all policy about verdicts: which shots are denied before they are traced,
// in what order a tick's shots are judged, how far each may be rewound, and when a shot by a dead
// player still counts. It is the only internal package that calls the judge.
//
// A [Resolver] takes the shots of a live match to their verdicts. [Shot.Rejudge] judges one
// again from a recording, by the same code.
package shots

import (
	"cmp"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Shot is all that the judge is given for one shot, and its verdict. The same struct goes to
// the simulation, the shooter's feed, the recording and the explanation.
type Shot struct {
	// ID counts the verdicts of a match, from 1. Number is the one that the client gave the shot.
	ID     int
	Number uint32

	// Query is what is put to the judge. Its view points to View, and its weapon is the one at the
	// index Weapon in the rules.
	Query  hitreg.Shot
	View   snapshot.View
	Weapon int
	Limits Limits

	// Claimed is the view as the client gave it, and Asked is its age. They differ from View if the
	// claim failed a check. ClaimClamp is the clamp for that, or for a mispredicted origin.
	Claimed    snapshot.View
	Asked      time.Duration
	ClaimClamp hitreg.Clamp
	// Late is how long after its input tick was due the shot ran, because that input had not come.
	Late time.Duration

	// Ended is the tick of the verdict. Cancelled marks a projectile that was still flying then.
	Ended     world.Tick
	Cancelled bool
	Verdict   hitreg.Verdict
	// Passed is the player whom a projectile struck or came nearest to, as they stood at that moment.
	// It is not recorded, since [Shot.Rejudge] finds it again.
	Passed Pose

	// ByLogic marks a shot that game logic fired for the player. Their client knows nothing of it.
	ByLogic bool
	// Explosion marks a shot by logic that is only its weapon's blast, at its origin.
	Explosion bool
	// Aimed is set for a referee's explosion whose one direction is the way that its cause was going.
	Aimed bool
	// Strayed is how far from the shooter's eye a referee's shot claimed to start, if the eye was used instead.
	Strayed float64
	// Aim is as in a [Firing]. It is not recorded.
	Aim world.Aim
	// Position is how far a projectile has got. It is not recorded.
	Position world.Vec3
	// Changes has an entry for each victim whose damage the game's logic changed.
	Changes []DamageChange
	// Killed has the players whom the shot killed.
	Killed delta.Set
}

// A DamageChange is what game logic made of the damage that a shot's pellets do to one victim.
type DamageChange struct {
	Victim        world.ID
	Judged, Dealt int
	// Reason is the logic's own text, and may be empty.
	Reason string
}

// ExtraDamage returns how much more damage the shot did to others than its verdict says. It is negative for less.
func (s *Shot) ExtraDamage() (extra int) {
	for _, c := range s.Changes {
		if c.Victim != s.Query.Shooter {
			extra += c.Dealt - c.Judged
		}
	}
	return extra
}

// Limits are the settings under which one shot is judged.
type Limits struct {
	Mode   hitreg.Mode
	Window time.Duration
	// MaxRewindAtT is how far a player at T is rewound, or zero if that does not limit this shot.
	MaxRewindAtT time.Duration
	CoverGrace   *time.Duration
}

// MaxRewind returns how far the shot may be rewound, and the clamp for asking more.
func (l Limits) MaxRewind() (time.Duration, hitreg.Clamp) {
	if l.Mode == hitreg.ModeFixedT && l.MaxRewindAtT != 0 && l.MaxRewindAtT < l.Window {
		return l.MaxRewindAtT, hitreg.ClampOverT
	}
	return l.Window, hitreg.ClampWindow
}

// Traced reports whether the shot reached the judge, instead of being denied before that.
func (s *Shot) Traced() bool { return len(s.Verdict.Impacts) > 0 || s.Verdict.Blast.Radius > 0 }

// IsProjectile reports whether the shot takes time to land.
func (s *Shot) IsProjectile() bool { return s.Query.Weapon.Speed > 0 && !s.Explosion }

// judge gives a ray its verdict. For a projectile it begins the verdict, and returns the flight.
func (s *Shot) judge(j *hitreg.Judge) (flight hitreg.Flight, err error) {
	limit, pastLimit := s.Limits.MaxRewind()
	j.Mode = s.Limits.Mode
	j.Window = limit
	j.CoverGrace = s.Limits.CoverGrace

	s.Query.View = &s.View
	switch {
	case s.Explosion:
		blast := s.Query
		if !s.Aimed {
			blast.Dirs = nil
		}
		err = j.Blast(&blast, &s.Verdict)
	case s.IsProjectile():
		flight, err = j.Launch(&s.Query, &s.Verdict)
	default:
		err = j.Judge(&s.Query, &s.Verdict)
	}

	s.FillInClaim()
	if s.Verdict.Clamp == hitreg.ClampWindow {
		s.Verdict.Clamp = pastLimit
	} else if s.Limits.Mode != hitreg.ModeOff {
		s.Verdict.Clamp = cmp.Or(s.Verdict.Clamp, s.ClaimClamp)
	}
	return flight, err
}

// fly moves a projectile on in the tick now, and reports whether its flight is over.
func (s *Shot) fly(j *hitreg.Judge, flight *hitreg.Flight, now world.Tick) (done bool) {
	done = j.Fly(flight, now, &s.Verdict)
	s.Position = flight.Position()
	s.Passed = Pose{}
	if e, known := flight.Target(); known {
		s.Passed = PoseOf(&e)
	}
	return done
}

// newJudge returns a judge that follows a game's map and its revision of the rules.
func newJudge(history *snapshot.Ring, game *world.Game) *hitreg.Judge {
	judge := hitreg.NewJudge(history, game.Map())
	judge.Revision = game.Revision()
	_ = judge.SetMaterials(game.Rules().Materials) // the game has checked them
	return judge
}

// deny gives the shot the verdict of one that is not traced.
func (s *Shot) deny(why hitreg.Denial) {
	s.Verdict = Emptied(&s.Verdict)
	s.Verdict.Result = hitreg.Denied
	s.Verdict.Denial = why
	s.FillInClaim()
}

// FillInClaim copies the origin, the claimed view and the delays into the verdict. So a verdict
// reports what the client claimed, even if the judge was given another view.
func (s *Shot) FillInClaim() {
	v := &s.Verdict
	v.Origin = s.Query.Origin
	v.Claimed = s.Claimed
	v.Asked = s.Asked
	v.Delays = s.Query.Delays
	v.Delays.Interpolation = v.Asked - v.Delays.Ping - v.Delays.Queue - v.Delays.Hold
}

// denyGoneTargets denies the hits on targets that have died or left since the newest frame. The
// judge cannot know of that, since the newest frame is its present.
func (s *Shot) denyGoneTargets(gone func(world.ID) bool) {
	for im := range s.Verdict.Strikes() {
		if im.Result == hitreg.Hit && gone(im.Target) {
			s.Verdict.DenyStrike(im, hitreg.DenyTargetGone)
		}
	}
}
