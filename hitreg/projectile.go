package hitreg

import (
	"errors"
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Flight is a projectile on its way. It keeps the shot's weapon, which must not
// change meanwhile.
type Flight struct {
	shooter
	origin, dir world.Vec3
	// path is the arc that the projectile is on, and position how far it has got.
	position world.Vec3
	path     world.Path
	grace    *time.Duration
	revision world.Revision
	// launch is the view at whose moment the projectile left the gun.
	launch snapshot.View
	// The flight is swept one segment at a time. The coming segment starts in the
	// picture of view, and ends on tick next.
	view snapshot.View
	next world.Tick
	// target is the entity that was struck or most nearly struck so far.
	target pose
}

// A pose is an entity as it was at one moment, if known is set.
type pose struct {
	snapshot.Entity
	known bool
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
	v.reset(s.Origin)
	v.Impacts = append(v.Impacts, Impact{Dir: unit(s.Dirs[0])})
	j.grant(s, v)
	// The first segment ends on the first whole tick after the granted moment.
	ticksPastFrom := -v.Granted.Age(v.Granted.From)
	return Flight{
		shooter:  shooter{id: s.Shooter, team: s.Team, weapon: s.Weapon, platform: s.Platform},
		origin:   s.Origin,
		dir:      v.Impacts[0].Dir,
		path:     s.Weapon.Path(j.tracer.walls, s.Origin, v.Impacts[0].Dir),
		grace:    j.CoverGrace,
		revision: j.Revision,
		launch:   v.Granted,
		view:     v.Granted,
		next:     v.Granted.From + world.Tick(math.Floor(ticksPastFrom)) + 1,
	}, nil
}

// Fly sweeps a projectile forward through the history, a tick at a time, against the motion of
// the entities. The tick now is that of the newest frame or the tick after it. Either way the
// projectile gets as far as the newest frame, since no later motion is known.
//
// Call Fly after Launch and then on each tick, with the same verdict, until it reports that the
// projectile has landed or run out of range or fuse. If it has a blast, it then bursts, in the picture of
// that moment. The cover rule applies to a hit in the past, but
// not to a hit in the tick that ends in the newest frame, which the target could still have dodged.
func (j *Judge) Fly(f *Flight, now world.Tick, v *Verdict) (done bool) {
	if f.revision == 1 {
		j.tracer.tiesByBounds = true
		j.tracer.skipNear = j.SkipNearMisses
		return j.flyRevision1(f, now, v)
	}
	// If frames stop coming, the flight goes on without them, so that it ends.
	present := now - 1
	if newest := j.history.Newest(); newest != nil && newest.Tick >= now {
		present = now
	}
	im := &v.Impacts[0]
	for ; f.next <= present && !done; f.next++ {
		done = j.flySegment(f, v)
		j.denyIfGone(v, im, f.target.Life)
		grace := f.grace
		if inPast := f.next < present; !inPast {
			grace = nil
		}
		if j.tookCover(now, grace, v.sightline(f.platform), im) {
			v.Deny(0, DenyCover)
		}
		if done && f.weapon.BlastRadius > 0 {
			j.burstInFlight(f, now, grace, v)
		}
	}
	v.updateResult()
	return done
}

// flySegment sweeps the segment of a flight that ends on the tick f.next. It overwrites the verdict's
// impact, but keeps its direction and the nearest miss so far.
func (j *Judge) flySegment(f *Flight, v *Verdict) (done bool) {
	// The segment runs from start to end, in seconds since the launch.
	rate := float64(j.history.TickRate())
	start := (f.launch.Age(f.next) - f.view.Age(f.next)) / rate
	end := f.launch.Age(f.next) / rate

	first := j.pictureNear(f.view)
	f.view = snapshot.View{From: f.next, To: f.next}
	last := j.pictureNear(f.view)

	im := &v.Impacts[0]
	*im = Impact{Dir: im.Dir, Near: im.Near, Nearest: im.Nearest}
	s := &j.sweeper
	s.walls = j.tracer.walls
	s.skipNear = j.SkipNearMisses
	for {
		s.begin(f, im, start, end)
		s.sweepEntities(first, last)
		s.finish(&f.target)
		v.Flight = duration(1, s.secondsAt(s.until))
		v.Bounces = f.path.Bounces
		f.position = s.projectileAt(s.until)
		switch {
		case im.Result != Miss:
			return true
		case f.path.End > end:
			return false
		case !f.path.Next():
			return true
		}
	}
}

// burstInFlight bursts a projectile whose last segment has just been swept.
func (j *Judge) burstInFlight(f *Flight, now world.Tick, grace *time.Duration, v *Verdict) {
	s := &j.sweeper
	seconds := s.secondsAt(s.until)
	center := f.path.Stop
	if s.struck != nil {
		// The line from a little way back is traced, since an arc can stray a millimetre into the map.
		const back = 0.05
		earlier := f.path.At(max(seconds-back/f.weapon.Speed, f.path.Start))
		end := f.path.At(seconds)
		s.pose(&s.before, s.struck, s.until)
		if slices.ContainsFunc(s.before.hitboxes, func(h world.Hitbox) bool { return h.Shape == world.Mesh }) {
			// The picture of the burst may have a moving mesh a few millimetres from where the sweep had it.
			const clearance = 0.01
			end = end.Sub(f.path.Velocity(seconds).Unit().Scale(clearance))
		}
		center = j.tracer.shortOf(earlier, end)
	}
	age := f.launch.Age(f.next) - float64(seconds*float64(j.history.TickRate()))
	view, _ := j.history.ViewAt(f.next, max(age, 0))
	picture, _ := j.history.Picture(view)
	j.burst(picture, f.shooter, now, grace, sightline{eye: center, granted: view}, v)
}

// pictureNear returns the picture of a view. If the history lacks one of the view's frames, it returns
// the picture of the same moment between the frames that the history has.
func (j *Judge) pictureNear(view snapshot.View) snapshot.Picture {
	picture, ok := j.history.Picture(view)
	if !ok {
		view, _ = j.history.ViewAt(view.To, view.Age(view.To))
		picture, _ = j.history.Picture(view)
	}
	return picture
}

// Position returns how far [Judge.Fly] has taken the projectile. It is zero under revision 1.
func (f *Flight) Position() world.Vec3 { return f.position }

// Target returns the target that the projectile struck, or else the one that its impact names as
// nearest, as it was at that moment. Its Hitboxes are good until the next call of [Judge.Fly]. Target reports
// false if there is no such entity, and always under revision 1.
func (f *Flight) Target() (snapshot.Entity, bool) { return f.target.Entity, f.target.known }
