package referee

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A Shot is one pull of a trigger, or a blast.
type Shot struct {
	Shooter world.ID
	// Number is the caller's own, and comes back in the verdict.
	Number uint32
	// Team, Unseen and Platform are as in a [hitreg.Shot].
	Team     int
	Unseen   []world.ID
	Platform world.ID

	Origin world.Vec3
	// Eye, if it is set, takes the place of the shooter's eye in the newest frame. Set it if the server has moved them since.
	Eye *world.Vec3
	// Dirs has a direction, of any length but zero, for each of up to 32 pellets. The referee adds no spread.
	Dirs []world.Vec3
	// Weapon says what kind of attack it is, and its damage. Without a Range it reaches as far as it can. If Weapon is
	// nil, the shot is a plain ray that does no damage. Its cooldown, magazine and handling are not used.
	Weapon *world.Weapon

	// Claim is the shooter's, from when they fired. Without one, the shot is rewound by Latency.
	Claim   *Claim
	Latency time.Duration
	// Trusted turns off the checks of the origin and of the claim, as for a turret or a bot that runs on the server.
	Trusted bool
}

// A Verdict is the judgment of a [Shot]. If the shot failed a check, its Clamp says which.
type Verdict struct {
	hitreg.Verdict
	// ID counts the match's verdicts from 1. "hindsight replay explain" takes it.
	ID      int
	Shooter world.ID
	Number  uint32
	// End is where a projectile's flight ended.
	End world.Vec3
	// Cancelled marks a projectile that was taken out of the air, as a miss.
	Cancelled bool
}

// Judge takes a shot with any weapon, and returns the verdicts that it leads to, which are good until the next call that
// returns verdicts. For a projectile that flies on there is none, unless another is cancelled to make room: a
// shooter can have 128 in the air, and a match 2,048.
//
// The error is for a shot that makes no sense, which changes nothing.
func (r *Referee) Judge(s *Shot) ([]Verdict, error) { return r.judge(s, false) }

// Blast is like [Referee.Judge] for the blast of a shot's weapon alone, at its origin, which is not checked. If that is
// where something struck the map, give the way that it was going as the one direction.
func (r *Referee) Blast(s *Shot) ([]Verdict, error) { return r.judge(s, true) }

// CancelProjectiles takes every projectile out of the air, as at the end of a round, and returns their verdicts.
func (r *Referee) CancelProjectiles() []Verdict {
	r.resolver.CancelAll()
	return r.takeVerdicts()
}

func (r *Referee) judge(s *Shot, explosion bool) ([]Verdict, error) {
	if err := r.ready(); err != nil {
		return nil, err
	}
	if err := r.checkShot(s); err != nil {
		return nil, err
	}
	if err := r.prepareAttack(s, explosion); err != nil {
		return nil, err
	}
	f := shots.Firing{
		Shooter: s.Shooter, Number: s.Number, Team: s.Team, Unseen: s.Unseen, Platform: s.Platform,
		Origin: s.Origin, Attack: &r.attack, Explosion: explosion, ByLogic: s.Claim == nil, Delays: r.delaysOf(s.Shooter),
	}
	if !s.Trusted && !explosion {
		f.Origin, r.attack.Strayed = r.originOf(s)
		f.Mispredicted = r.attack.Strayed > 0
	}
	r.chooseView(s, &f)
	r.resolver.Add(&f)
	r.resolver.OrderQueued()
	return r.takeVerdicts(), nil
}

func (r *Referee) checkShot(s *Shot) error {
	switch {
	case !inRange(s.Origin):
		return errOutOfRange("the shot's origin")
	case s.Eye != nil && !inRange(*s.Eye):
		return errOutOfRange("the shooter's eye")
	case len(s.Dirs) > world.MaxPellets:
		return fmt.Errorf("the shot has %d directions; the limit is %d", len(s.Dirs), world.MaxPellets)
	case slices.ContainsFunc(s.Dirs, func(dir world.Vec3) bool { return !dir.Finite() || dir == world.Vec3{} }):
		return errors.New("the shot's direction is zero or not finite")
	case len(s.Unseen) > record.MaxEntities:
		return fmt.Errorf("the shot lists %d entities as unseen; the limit is %d", len(s.Unseen), record.MaxEntities)
	case s.Latency < 0:
		return errors.New("the shot's latency is negative")
	case s.Claim != nil:
		return r.checkClaim(s.Claim)
	}
	return nil
}

// prepareAttack sets r.attack, unless the shot's weapon and directions do not go together.
func (r *Referee) prepareAttack(s *Shot, explosion bool) error {
	w, err := shots.PrepareWeapon(s.Weapon)
	switch {
	case err != nil:
		return fmt.Errorf("the weapon: %w", err)
	case explosion && w.BlastRadius == 0:
		return errors.New("a blast needs a weapon with a blast radius")
	case !explosion && len(s.Dirs) == 0:
		return errors.New("the shot has no direction")
	case len(s.Dirs) > 1 && (w.Speed > 0 || w.BlastRadius > 0):
		return errors.New("a projectile or a shot that bursts has several directions; want one")
	}
	r.attack = shots.Attack{Weapon: w, Dirs: r.attack.Dirs[:0], Aimed: explosion && len(s.Dirs) == 1}
	for _, dir := range s.Dirs {
		// Its square might overflow or vanish.
		most := max(math.Abs(dir.X), math.Abs(dir.Y), math.Abs(dir.Z))
		r.attack.Dirs = append(r.attack.Dirs, world.Vec3{X: dir.X / most, Y: dir.Y / most, Z: dir.Z / most}.Unit())
	}
	if len(s.Dirs) == 0 {
		r.attack.Dirs = append(r.attack.Dirs, world.Vec3{Y: 1}) // it is only drawn
	}
	return nil
}

// chooseView sets the view that a firing claims, and what the checks make of it.
func (r *Referee) chooseView(s *Shot, f *shots.Firing) {
	now := r.history.Newest().Tick
	rate := float64(r.config.TickRate)
	if s.Claim != nil {
		f.Claimed = s.Claim.View
		f.Asked = time.Duration(math.Round(f.Claimed.Age(now) / rate * 1e9))
		if !s.Trusted {
			f.Grant = r.grant(r.player(s.Shooter), s.Claim)
		}
		return
	}
	f.Asked = s.Latency
	age := min(s.Latency, time.Minute).Seconds() * rate
	var held bool
	f.Claimed, held = r.history.ViewAt(now, age)
	if held || age <= f.Claimed.Age(now) {
		return
	}
	f.Grant = claim.Grant{Moment: int64(f.Claimed.From) * world.Subticks, Clamp: hitreg.ClampHistory}
	if s.Latency > r.settings.Window {
		f.Grant.Clamp = hitreg.ClampWindow
	}
}

// takeVerdicts concludes the shots that are due, and records and counts them.
func (r *Referee) takeVerdicts() []Verdict {
	r.verdicts = r.verdicts[:0]
	for s := r.resolver.NextVerdict(); s != nil; s = r.resolver.NextVerdict() {
		r.metrics.Verdict(&s.Verdict)
		r.recording.addVerdict(s)
		// The next element may have lists to reuse.
		r.verdicts = slices.Grow(r.verdicts, 1)[:len(r.verdicts)+1]
		v := &r.verdicts[len(r.verdicts)-1]
		*v = Verdict{Verdict: v.Verdict, ID: s.ID, Shooter: s.Query.Shooter, Number: s.Number, End: s.Position, Cancelled: s.Cancelled}
		shots.CopyVerdict(&v.Verdict, &s.Verdict)
	}
	return r.verdicts
}
