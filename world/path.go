package world

import "math"

const (
	// pathSag is how far the straight pieces that meet the map may stray from a projectile's arc, in metres.
	pathSag = 0.001
	// pathSkin is how far short of the map a projectile bounces, rests or bursts, in metres along its path.
	pathSkin = 0.001
)

// A Path is the way that a projectile takes through a map, if no entity stops it. It holds one arc at a time:
// the part from the launch or a bounce to the next. The server and the clients all work it out alike.
type Path struct {
	// Start and End are those of the arc, in seconds since the launch.
	Start, End float64
	// Stop is where the arc ends. If that is on the map, it is a millimetre short of it.
	Stop Vec3
	// Bounces counts those before the arc.
	Bounces int

	weapon    *Weapon
	level     *Map
	from, vel Vec3
	gravity   float64
	// normal is that of the surface on which the arc ends, or zero.
	normal Vec3
}

// Path returns the first arc of a projectile that leaves a point along a unit vector. The weapon has a speed, and
// must not change meanwhile. The map may be nil.
func (w *Weapon) Path(m *Map, origin, dir Vec3) Path {
	p := Path{weapon: w, level: m}
	p.begin(origin, dir.Scale(w.Speed), w.Gravity)
	return p
}

// At returns where the projectile is, some seconds after its launch. Outside the arc, it carries the arc's curve on.
func (p *Path) At(seconds float64) Vec3 {
	t := seconds - p.Start
	return p.from.Add(p.vel.Scale(t)).raised(-mul(mul(p.gravity, t), mul(t, 0.5)))
}

// Velocity is [Path.At] for the velocity.
func (p *Path) Velocity(seconds float64) Vec3 { return p.vel.raised(-mul(p.gravity, seconds-p.Start)) }

// Blocked reports whether the arc ends on the map, and the flight with it.
func (p *Path) Blocked() bool {
	return p.normal != (Vec3{}) && p.Bounces >= p.weapon.Bounces && p.weapon.Fuse == 0
}

// Next goes on to the arc after a bounce, or to the wait for the fuse. It reports false if the flight ends with this arc.
func (p *Path) Next() bool {
	if p.normal == (Vec3{}) || p.Blocked() {
		return false
	}
	vel := p.Velocity(p.End)
	p.Start = p.End
	if p.Bounces >= p.weapon.Bounces {
		p.begin(p.Stop, Vec3{}, 0)
		return true
	}
	p.Bounces++
	reflected := vel.Sub(p.normal.Scale(mul(2, min(vel.Dot(p.normal), 0))))
	p.begin(p.Stop, reflected.Scale(p.weapon.Bounciness), p.gravity)
	return true
}

// Seek goes on to the arc that holds a time, which must not be before this arc. It reports false if the flight
// is over by then.
func (p *Path) Seek(seconds float64) bool {
	for seconds >= p.End {
		if !p.Next() {
			return false
		}
	}
	return true
}

// begin starts an arc at p.Start, and finds its end.
func (p *Path) begin(from, vel Vec3, gravity float64) {
	p.from = from
	p.vel = vel
	p.gravity = gravity
	p.normal = Vec3{}
	p.End = p.weapon.Range / p.weapon.Speed
	if p.weapon.Fuse > 0 {
		p.End = min(p.End, float64(p.weapon.Fuse)/1e9)
	}
	p.Stop = p.At(p.End)
	if p.level != nil {
		p.meetMap()
	}
}

// meetMap ends the arc at the first surface that it meets.
func (p *Path) meetMap() {
	step := p.End - p.Start
	if p.gravity != 0 {
		// The floor bounds the work for a weapon that was never checked.
		step = max(min(step, math.Sqrt(8*pathSag/math.Abs(p.gravity))), step/4096)
	}
	at := p.from
	for i, early := 1.0, p.Start; early < p.End; i++ {
		late := min(p.Start+mul(step, i), p.End)
		to := p.At(late)
		length := to.Sub(at).Len()
		ray := Ray{Origin: at, Dir: to.Sub(at).Unit()}
		// The margin keeps rounding from hiding a wall that lies where two pieces meet.
		if c, hit := p.level.Sweep(ray, p.weapon.Radius, length+1e-7); hit && length > 0 {
			p.End = lerp(early, late, min(c.Distance/length, 1))
			p.Stop = ray.At(max(c.Distance-pathSkin, 0))
			p.normal = c.Normal
			return
		}
		at = to
		early = late
	}
}
