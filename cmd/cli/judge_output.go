package cli

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A verdictLine is the answer to a shot. An optional field is a pointer if zero is a valid value of it.
type verdictLine struct {
	Shot     any            `json:"shot"`
	Result   hitreg.Result  `json:"result"`
	Reason   hitreg.Denial  `json:"reason,omitzero"`
	Target   *world.ID      `json:"target,omitzero"`
	Hitbox   *string        `json:"hitbox,omitzero"`
	Distance *float64       `json:"distance,omitzero"`
	Damage   int            `json:"damage,omitzero"`
	Backstab bool           `json:"backstab,omitzero"`
	Nearest  *nearestHitbox `json:"nearest,omitzero"`
	reached
	Walls    []wallPassed   `json:"walls,omitzero"`
	FlightMS *float64       `json:"flight_ms,omitzero"`
	Bounces  int            `json:"bounces,omitzero"`
	End      *[3]float64    `json:"end,omitzero"`
	Flying   bool           `json:"flying,omitzero"`
	Blast    *burst         `json:"blast,omitzero"`
	RewindMS float64        `json:"rewind_ms"`
	Clamped  bool           `json:"clamped"`
	Clamp    hitreg.Clamp   `json:"clamp,omitzero"`
	Granted  *snapshot.View `json:"granted,omitzero"`
}

type nearestHitbox struct {
	Target world.ID `json:"target"`
	Hitbox string   `json:"hitbox"`
	By     float64  `json:"by"`
}

// reached lists the bodies that a ray which pierces, or a blast, has met.
type reached struct {
	Targets  []struckBody `json:"targets,omitzero"`
	Denied   []struckBody `json:"denied,omitzero"`
	Shielded []struckBody `json:"shielded,omitzero"`
}

type struckBody struct {
	Target     world.ID      `json:"target"`
	Hitbox     string        `json:"hitbox"`
	Distance   float64       `json:"distance"`
	Damage     int           `json:"damage,omitzero"`
	Backstab   bool          `json:"backstab,omitzero"`
	Push       [3]float64    `json:"push,omitzero"`
	Self       bool          `json:"self,omitzero"`
	Reason     hitreg.Denial `json:"reason,omitzero"`
	ShieldedBy string        `json:"by,omitzero"`
}

type wallPassed struct {
	Distance   float64 `json:"distance"`
	Thickness  float64 `json:"thickness"`
	Material   string  `json:"material,omitzero"`
	DamageLeft float64 `json:"damage_left"`
}

type burst struct {
	Center [3]float64 `json:"center"`
	reached
}

func (r *reached) add(t *hitreg.BlastTarget) {
	body := struckBody{
		Target: t.Target, Hitbox: t.Hitbox, Distance: sixPlaces(t.Distance), Damage: t.Damage, Backstab: t.Backstab,
		Push: rounded(t.Push), Self: t.Self, Reason: t.Denial, ShieldedBy: t.ShieldedBy,
	}
	switch t.Result {
	case hitreg.Hit:
		r.Targets = append(r.Targets, body)
	case hitreg.Denied:
		r.Denied = append(r.Denied, body)
	default:
		r.Shielded = append(r.Shielded, body)
	}
}

func reachedBy(blast *hitreg.Blast) reached {
	r := reached{Targets: []struckBody{}}
	for i := range blast.Targets {
		r.add(&blast.Targets[i])
	}
	return r
}

// newBlastLine counts a blast from which all were shielded as a miss.
func newBlastLine(id any, v *hitreg.Verdict) verdictLine {
	line := newVerdictLine(id, v)
	line.reached = reachedBy(&v.Blast)
	if line.Result == hitreg.Blocked {
		line.Result = hitreg.Miss
	}
	return line
}

// line returns the answer to an attack that is no projectile.
func (a *attack) line(v *hitreg.Verdict) verdictLine {
	if a.blast {
		return newBlastLine(a.id, v)
	}
	return newShotLine(a.id, v, a.Weapon)
}

func newFlightLine(id any, v *hitreg.Verdict, end world.Vec3) verdictLine {
	line := newShotLine(id, v, nil)
	line.FlightMS = new(inMilliseconds(v.Flight))
	line.Bounces = v.Bounces
	line.End = new(rounded(end))
	return line
}

// newShotLine takes the shot's weapon, which may be nil.
func newShotLine(id any, v *hitreg.Verdict, w *world.Weapon) verdictLine {
	line := newVerdictLine(id, v)
	end := &v.Impacts[0]
	var bodies []*hitreg.Impact
	for i := range v.Passages {
		p := &v.Passages[i]
		if p.Thickness > 0 {
			line.Walls = append(line.Walls, wallPassed{sixPlaces(p.Distance), sixPlaces(p.Thickness), p.Material, sixPlaces(p.DamageLeft)})
		} else {
			bodies = append(bodies, &p.Impact)
		}
	}
	if end.Result == hitreg.Hit || end.Result == hitreg.Denied {
		bodies = append(bodies, end)
	}
	if w != nil && w.Pierce > 0 {
		line.Targets = []struckBody{}
		for _, im := range bodies {
			line.add(&hitreg.BlastTarget{Impact: *im})
		}
	}
	if v.Blast.Radius > 0 {
		line.Blast = &burst{Center: rounded(v.Blast.Center), reached: reachedBy(&v.Blast)}
	}

	// The line itself tells of the first body that has the shot's result, or else of where the shot ended.
	im := end
	if i := slices.IndexFunc(bodies, func(im *hitreg.Impact) bool { return im.Result == v.Result }); i >= 0 {
		im = bodies[i]
		line.Target = new(im.Target)
		line.Hitbox = new(im.Hitbox)
		line.Damage = im.Damage
		line.Backstab = im.Backstab
	}
	if im.Result != hitreg.Miss {
		line.Distance = new(sixPlaces(im.Distance))
	}
	if im.Near {
		line.Nearest = &nearestHitbox{Target: im.Nearest.Target, Hitbox: im.Nearest.Hitbox, By: sixPlaces(im.Nearest.By)}
	}
	return line
}

// newVerdictLine fills in what every kind of attack has.
func newVerdictLine(id any, v *hitreg.Verdict) verdictLine {
	line := verdictLine{Shot: id, Result: v.Result, Reason: v.Denial, RewindMS: inMilliseconds(v.Rewind)}
	if v.Clamp != hitreg.NotClamped {
		line.Clamped = true
		line.Clamp = v.Clamp
		line.Granted = &snapshot.View{From: v.Granted.From, To: v.Granted.To, Frac: sixPlaces(v.Granted.Frac)}
	}
	return line
}

func inMilliseconds(d time.Duration) float64 {
	return float64(d.Round(time.Microsecond).Microseconds()) / 1000
}

func rounded(v world.Vec3) [3]float64 {
	return [3]float64{sixPlaces(v.X), sixPlaces(v.Y), sixPlaces(v.Z)}
}

// sixPlaces rounds away the noise of arithmetic. It never returns negative zero.
func sixPlaces(x float64) float64 { return math.Floor(x*1e6+0.5) / 1e6 }
