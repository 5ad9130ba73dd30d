package explain

import (
	"math"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/world"
)

// A Summary is a verdict as a list of shots shows it, in a line or in JSON. It
// tells of the pellet that did best.
type Summary struct {
	Shot int        `json:"shot"`
	Tick world.Tick `json:"tick"`
	// Seconds counts from the start of the match.
	Seconds float64  `json:"time_s"`
	Shooter world.ID `json:"shooter"`
	Player  string   `json:"player"`
	Weapon  string   `json:"weapon"`

	Result     hitreg.Result `json:"result"`
	Reason     hitreg.Denial `json:"reason,omitzero"`
	Target     world.ID      `json:"target,omitzero"`
	TargetName string        `json:"target_name,omitzero"`
	Hitbox     string        `json:"hitbox,omitzero"`
	Distance   float64       `json:"distance,omitzero"`
	// Damage is what it did to others in all. If the game's logic changed that, WeaponDamage is what they would have done.
	Damage       int  `json:"damage,omitzero"`
	WeaponDamage *int `json:"weapon_damage,omitzero"`
	// Victims has everyone whom it hit, apart from its shooter.
	Victims []Victim `json:"victims,omitzero"`
	Nearest nearest  `json:"nearest,omitzero"`
	// Missed is set for a miss, and for a blocked shot that would have struck nobody if nothing had stopped it.
	Missed bool `json:"missed,omitzero"`

	Clamped       bool         `json:"clamped"`
	Clamp         hitreg.Clamp `json:"clamp,omitzero"`
	Rewind        float64      `json:"rewind_ms"`
	Asked         float64      `json:"asked_ms"`
	Ping          float64      `json:"ping_ms"`
	Interpolation float64      `json:"interpolation_ms"`
	Queue         float64      `json:"queue_ms"`
	Hold          float64      `json:"hold_ms"`

	// Date, Match and Recording say when and where the shot was, in a list that may cover several files.
	Date      time.Time `json:"time,omitzero"`
	Match     string    `json:"match,omitzero"`
	Recording string    `json:"recording,omitzero"`
}

// A Victim is someone whom a shot hit, with all of the damage.
type Victim struct {
	Target world.ID `json:"target"`
	Name   string   `json:"name"`
	Damage int      `json:"damage"`
	Killed bool     `json:"killed,omitzero"`
}

type nearest struct {
	Target world.ID `json:"target"`
	Name   string   `json:"name"`
	Hitbox string   `json:"hitbox"`
	By     float64  `json:"by"`
}

// Milliseconds returns a duration in milliseconds, rounded to a tenth.
func Milliseconds(d time.Duration) float64 { return math.Round(d.Seconds()*1e4) / 10 }

func thousandths(x float64) float64 { return math.Round(x*1000) / 1000 }

// Summary returns the verdict as a list of shots shows it.
func (c *Case) Summary() Summary {
	s := &c.Shot
	v := &s.Verdict
	sum := Summary{
		Shot: s.ID, Tick: s.Query.Tick, Seconds: thousandths(c.Time.Seconds()),
		Shooter: s.Query.Shooter, Player: c.nameOf(s.Query.Shooter), Weapon: s.Query.Weapon.Name,
		Result: v.Result, Reason: v.Denial, Clamped: v.Clamp != hitreg.NotClamped, Clamp: v.Clamp,
		Rewind: Milliseconds(v.Rewind), Asked: Milliseconds(v.Asked),
		Ping: Milliseconds(v.Delays.Ping), Interpolation: Milliseconds(v.Delays.Interpolation),
		Queue: Milliseconds(v.Delays.Queue), Hold: Milliseconds(v.Delays.Hold),
	}
	sum.Damage = totalDamage(v) + s.ExtraDamage()
	if len(s.Changes) > 0 {
		sum.WeaponDamage = new(totalDamage(v))
	}
	sum.Victims = c.victims()
	if v.Result == hitreg.Miss || v.Result == hitreg.Blocked {
		_, obstructed := c.obstruction()
		sum.Missed = !obstructed
	}
	im := bestImpact(v)
	if im == nil {
		return sum
	}
	sum.Distance = thousandths(im.Distance)
	for i := range v.Blast.Targets {
		if im == &v.Blast.Targets[i].Impact {
			sum.Distance = thousandths(im.Point.Sub(v.Origin).Len())
		}
	}
	if hasTarget(im) {
		sum.Target = im.Target
		sum.TargetName = c.nameOf(im.Target)
		sum.Hitbox = im.Hitbox
	}
	if im.Near {
		near := im.Nearest
		sum.Nearest = nearest{Target: near.Target, Name: c.nameOf(near.Target), Hitbox: near.Hitbox, By: thousandths(near.By)}
	}
	return sum
}

// victims returns those of the shot, with the damage that they were dealt.
func (c *Case) victims() (victims []Victim) {
	for _, v := range victimsOf(&c.Verdict) {
		if i := slices.IndexFunc(c.Changes, func(change shots.DamageChange) bool { return change.Victim == v.id }); i >= 0 {
			v.damage = c.Changes[i].Dealt
		}
		victims = append(victims, Victim{Target: v.id, Name: c.nameOf(v.id), Damage: v.damage, Killed: c.killed(v.id)})
	}
	return victims
}

func (c *Case) killed(id world.ID) bool { return id >= 1 && id <= world.MaxPlayers && c.Killed.Has(id) }
