package hitreg

import (
	"errors"
	"math"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Flight is a projectile on its way. It keeps the shot's weapon, which must not
// change meanwhile.
type Flight struct {
	shooter
	origin, dir world.Vec3
	grace       *time.Duration
	// view is the picture of the stretch that comes next, which ends on tick next.
	// The projectile left the gun at the moment of launch.
	view, launch snapshot.View
	next         world.Tick
}

// Launch starts a projectile from a shot with one direction, whose weapon has a
// speed. It starts in the view that the shot is granted, so the shooter need not
// lead for ping. It begins the verdict, which [Judge.Fly] completes.
func (j *Judge) Launch(s *Shot, v *Verdict) (Flight, error) {
	if err := s.check(); err != nil {
		return Flight{}, err
	}
	if s.Weapon == nil || !(s.Weapon.Speed > 0) || len(s.Dirs) != 1 || j.history.Newest() == nil {
		return Flight{}, errors.New("a projectile needs a weapon with a speed, one direction, and a frame to start in")
	}
	*v = Verdict{Origin: s.Origin, Impacts: append(v.Impacts[:0], Impact{Dir: unit(s.Dirs[0])})}
	j.grant(s, v)
	return Flight{
		shooter: shooter{id: s.Shooter, team: s.Team, weapon: s.Weapon}, grace: j.CoverGrace, origin: s.Origin, dir: v.Impacts[0].Dir, view: v.Granted, launch: v.Granted,
		next: v.Granted.From + world.Tick(math.Floor(-v.Granted.Age(v.Granted.From))) + 1,
	}, nil
}

// Fly sweeps a projectile forward through the history, a tick at a time, as far as
// tick now. That is the newest frame's, or the one after it. Call it after Launch
// and then on each tick, with the same verdict, until it reports that the
// projectile has landed or run out of range. The cover rule applies to a hit in the
// past, but not to one in the present, which the target could still have dodged.
func (j *Judge) Fly(f *Flight, now world.Tick, v *Verdict) (done bool) {
	rate, im := j.history.TickRate(), &v.Impacts[0]
	lifetime := f.weapon.Range / f.weapon.Speed
	for ; f.next <= now && !done; f.next++ {
		start := (f.launch.Age(f.next) - f.view.Age(f.next)) / float64(rate)
		end := f.launch.Age(f.next) / float64(rate)
		done, end = end >= lifetime, min(end, lifetime)

		from := f.at(start)
		stretch := f.at(end).Sub(from)
		picture, _ := j.history.Picture(f.view)
		leg := Impact{Near: im.Near, Nearest: im.Nearest}
		flown := float64(start * f.weapon.Speed)
		life := j.tracer.trace(picture, f.shooter, world.Ray{Origin: from, Dir: stretch.Unit()}, stretch.Len(), flown, &leg)
		leg.Dir = im.Dir
		if *im = leg; im.Result != Miss {
			done, end = true, im.Distance/f.weapon.Speed
			if j.confirm(v, 0, life); f.next < now && j.covered(now, f.grace, v, im) {
				v.Deny(0, DenyCover)
			}
		}
		v.Flight = duration(1, end)
		f.view = snapshot.View{From: f.next, To: f.next}
		if j.history.Frame(f.next) == nil && f.next < now {
			f.view, _ = j.history.ViewAt(f.next, 0)
		}
	}
	v.sumUp()
	return done
}

// at returns where the projectile is after some seconds.
func (f *Flight) at(seconds float64) world.Vec3 {
	p := f.origin.Add(f.dir.Scale(f.weapon.Speed * seconds))
	p.Y -= float64(f.weapon.Gravity * seconds * seconds * 0.5)
	return p
}
