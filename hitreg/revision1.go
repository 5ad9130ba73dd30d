package hitreg

import (
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// flyRevision1 is [Judge.Fly] under revision 1 of the rules, which traces each segment against the
// frame at its start. Recordings of that revision must verify to the bit, so this file never changes.
func (j *Judge) flyRevision1(f *Flight, now world.Tick, v *Verdict) (done bool) {
	rate := j.history.TickRate()
	im := &v.Impacts[0]
	lifetime := f.weapon.Range / f.weapon.Speed
	for ; f.next <= now && !done; f.next++ {
		// The segment runs from start to end, in seconds since the launch.
		start := (f.launch.Age(f.next) - f.view.Age(f.next)) / float64(rate)
		end := f.launch.Age(f.next) / float64(rate)
		done = end >= lifetime
		end = min(end, lifetime)

		life := j.sweepRevision1(f, start, end, im)
		if im.Result != Miss {
			done = true
			end = im.Distance / f.weapon.Speed
			j.denyIfGone(v, im, life)
			inPast := f.next < now
			if inPast && j.tookCover(now, f.grace, v.sightline(0), im) {
				v.Deny(0, DenyCover)
			}
		}
		v.Flight = duration(1, end)
		f.view = snapshot.View{From: f.next, To: f.next}
		if j.history.Frame(f.next) == nil && f.next < now { // the history skips this tick
			f.view, _ = j.history.ViewAt(f.next, 0)
		}
	}
	v.updateResult()
	return done
}

// sweepRevision1 traces the segment of a flight from start to end, in seconds since the launch.
// It overwrites im, but keeps its direction and the nearest miss so far. For a hit, it returns
// the life of the target.
func (j *Judge) sweepRevision1(f *Flight, start, end float64, im *Impact) (life uint32) {
	from := f.atRevision1(start)
	segment := f.atRevision1(end).Sub(from)
	ray := world.Ray{Origin: from, Dir: segment.Unit()}
	flown := float64(start * f.weapon.Speed)
	picture, _ := j.history.Picture(f.view)
	*im = Impact{Dir: im.Dir, Near: im.Near, Nearest: im.Nearest}
	return j.tracer.trace(picture, f.shooter, ray, segment.Len(), flown, im)
}

// atRevision1 returns where the projectile is after some seconds.
func (f *Flight) atRevision1(seconds float64) world.Vec3 {
	p := f.origin.Add(f.dir.Scale(f.weapon.Speed * seconds))
	p.Y -= float64(f.weapon.Gravity * seconds * seconds * 0.5)
	return p
}
