package hitreg

import (
	"errors"
	"math"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// MaxWindow is the furthest that a shot can be rewound.
const MaxWindow = snapshot.Span

// A Shot is one pull of a trigger.
type Shot struct {
	// Shooter's own hitboxes are skipped. Zero is an ID like any other.
	Shooter world.ID
	// Team, unless it is zero, has the shot pass through the entities of that team.
	Team int
	// Unseen lists entities that were kept from the shooter. Rays pass through them, though
	// projectiles, which fly on, do not.
	Unseen []world.ID
	Origin world.Vec3
	// Dirs has a direction, of any length but zero, for each pellet.
	Dirs []world.Vec3
	// Weapon, if set, limits the range and gives hits their damage. If it has a
	// speed, the shot is for [Judge.Launch].
	Weapon *world.Weapon

	// View is what the shooter drew. Without one, the shot is rewound by Latency
	// through the ring's own frames, which is only close to what was drawn. That is
	// the whole age of the picture: ping, interpolation and any wait in a queue. With
	// neither, it is judged in the present.
	View    *snapshot.View
	Latency time.Duration
	// Tick is the tick that is being run, from which the view's age is measured.
	// It is for callers that judge before they record. Otherwise it is the
	// newest frame's.
	Tick world.Tick
	// Delays, as far as they are known, are passed on to the verdict.
	Delays Delays
}

// A Judge turns shots into verdicts. Its fields may be changed between shots.
// It is not safe for concurrent use, but several may share a ring and a map.
type Judge struct {
	Mode Mode
	// Window is the furthest that a shot is rewound, from 0 to [MaxWindow].
	Window time.Duration
	// CoverGrace, if set, denies a hit on a target that has since taken cover: when
	// the line from the shot's origin to the centre of the hitbox struck was clear
	// in the view, and has now been blocked for longer than this. It may be zero.
	CoverGrace *time.Duration

	history *snapshot.Ring
	tracer  tracer
}

// NewJudge returns a judge in [ModeRewind] with the widest window. The newest
// frame of the history is the present. The map may be nil.
func NewJudge(history *snapshot.Ring, m *world.Map) *Judge {
	return &Judge{Window: MaxWindow, history: history, tracer: tracer{walls: m}}
}

// Judge overwrites v with the verdict on s. It reuses v's impacts, and so does
// not allocate once it has warmed up. It returns an error only for a shot that
// makes no sense, and then leaves v alone.
func (j *Judge) Judge(s *Shot, v *Verdict) error {
	if err := s.check(); err != nil {
		return err
	}
	reach := math.MaxFloat64
	if w := s.Weapon; w != nil {
		if reach = w.Range; w.Speed != 0 {
			return errors.New("the shot is a projectile; launch it instead")
		}
	}
	*v = Verdict{Origin: s.Origin, Impacts: v.Impacts[:0]}
	picture := j.grant(s, v)
	for i, dir := range s.Dirs {
		v.Impacts = append(v.Impacts, Impact{Dir: unit(dir)})
		im := &v.Impacts[i]
		j.confirm(v, i, j.tracer.trace(picture, s.shooter(), world.Ray{Origin: s.Origin, Dir: im.Dir}, reach, 0, im))
		if j.covered(s.Tick, j.CoverGrace, v, im) {
			v.Deny(i, DenyCover)
		}
	}
	v.sumUp()
	return nil
}

// confirm denies the i'th impact if it is a hit on a life that has since ended.
func (j *Judge) confirm(v *Verdict, i int, life uint32) {
	if im := &v.Impacts[i]; im.Result == Hit {
		if now := j.history.Newest().Entity(im.Target); now == nil || now.Life != life {
			v.Deny(i, DenyTargetGone)
		}
	}
}

func (s *Shot) shooter() shooter { return shooter{s.Shooter, s.Team, s.Weapon, s.Unseen} }

func (s *Shot) check() error {
	switch {
	case !s.Origin.Finite():
		return errors.New("the shot's origin is not finite")
	case len(s.Dirs) == 0:
		return errors.New("the shot has no direction")
	case s.Latency < 0:
		return errors.New("the shot's latency is negative")
	case s.View != nil && s.View.To < s.View.From:
		return errors.New(`the view's "to" is before its "from"`)
	case s.View != nil && !(s.View.Frac >= 0 && s.View.Frac <= math.MaxFloat64):
		return errors.New("the view's fraction is negative or not finite")
	}
	for _, dir := range s.Dirs {
		if !dir.Finite() || dir == (world.Vec3{}) {
			return errors.New("the shot's direction is zero or not finite")
		}
	}
	return nil
}

// unit returns dir at length one, even if its square would overflow or vanish.
func unit(dir world.Vec3) world.Vec3 {
	if square := dir.Dot(dir); square < 1e-100 || square > 1e100 {
		most := max(math.Abs(dir.X), math.Abs(dir.Y), math.Abs(dir.Z))
		dir = world.Vec3{X: dir.X / most, Y: dir.Y / most, Z: dir.Z / most}
	}
	return dir.Unit()
}

// slack, in ticks, keeps rounding from clamping a view that is at a limit.
const slack = 1e-6

// grant decides which picture a shot is judged in, and tells v.
func (j *Judge) grant(s *Shot, v *Verdict) snapshot.Picture {
	present := j.history.Newest()
	if present == nil {
		if s.View != nil && j.Mode != ModeOff {
			v.Claimed, v.Clamp = *s.View, ClampHistory
		}
		return snapshot.Picture{}
	}
	now, rate := max(s.Tick, present.Tick), j.history.TickRate()
	age, held := ticks(rate, s.Latency), false
	if s.View != nil {
		v.Claimed, age, held = *s.View, s.View.Age(now), true
	} else {
		v.Claimed, held = j.viewAt(now, age)
	}
	v.Asked, v.Delays = duration(rate, age), s.Delays
	v.Delays.Interpolation = v.Asked - s.Delays.Ping - s.Delays.Queue - s.Delays.Hold

	picture, found := j.history.Picture(v.Claimed)
	switch window := ticks(rate, min(max(j.Window, 0), MaxWindow)); {
	case j.Mode == ModeOff:
		now, age = present.Tick, 0
	case age > window+slack:
		v.Clamp, age = ClampWindow, window
	case age < -slack:
		v.Clamp, age = ClampFuture, 0
	case !found || !held:
		v.Clamp = ClampHistory
	default:
		v.Granted, v.Rewind = v.Claimed, v.Asked
		return picture
	}
	v.Granted, _ = j.viewAt(now, age)
	v.Rewind = duration(rate, v.Granted.Age(now))
	picture, _ = j.history.Picture(v.Granted)
	return picture
}

// viewAt is [snapshot.Ring.ViewAt], but stops at the present.
func (j *Judge) viewAt(now world.Tick, age float64) (snapshot.View, bool) {
	if present := j.history.Newest().Tick; age <= float64(now-present) {
		return snapshot.View{From: present, To: present}, true
	}
	return j.history.ViewAt(now, age)
}

func ticks(rate world.Rate, d time.Duration) float64 {
	return float64(d) * float64(rate) / float64(time.Second)
}

// duration is the inverse of ticks. It saturates at a century.
func duration(rate world.Rate, ticks float64) time.Duration {
	const century = float64(100 * 365 * 24 * time.Hour)
	return time.Duration(math.Round(min(max(ticks*float64(time.Second)/float64(rate), -century), century)))
}
