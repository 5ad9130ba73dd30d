package explain

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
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

// Merit ranks impacts by how much they tell: a hit by its damage, then a denied one, then a miss by its nearness.
func Merit(im *hitreg.Impact) float64 {
	switch {
	case im.Result == hitreg.Hit:
		return 4 + float64(im.Damage)
	case im.Result == hitreg.Denied:
		return 3
	case im.Near:
		return 2 - im.Nearest.By/hitreg.NearMiss
	}
	return 0
}

// bestImpact returns the impact of a verdict that has most [Merit], or nil if it has none.
func bestImpact(v *hitreg.Verdict) (best *hitreg.Impact) {
	for i := range v.Impacts {
		if best == nil || Merit(&v.Impacts[i]) > Merit(best) {
			best = &v.Impacts[i]
		}
	}
	for im := range v.Strikes() {
		if !isSelf(v, im) && (best == nil || Merit(im) > Merit(best)) {
			best = im
		}
	}
	return best
}

// isSelf reports whether one of a verdict's strikes is that of a blast on its own shooter.
func isSelf(v *hitreg.Verdict, im *hitreg.Impact) bool {
	return slices.ContainsFunc(v.Blast.Targets, func(t hitreg.BlastTarget) bool { return t.Self && t.Target == im.Target })
}

// totalDamage leaves out what a shot did to its own shooter.
func totalDamage(v *hitreg.Verdict) (total int) {
	for im := range v.Strikes() {
		if !isSelf(v, im) {
			total += im.Damage
		}
	}
	return total
}

// isCompound reports whether a verdict has more to tell than where its pellets ended.
func isCompound(v *hitreg.Verdict) bool { return len(v.Passages) > 0 || v.Blast.Radius > 0 }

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

// Outcome returns the result with what was struck or nearly so. Names are quoted,
// so no player can forge a line.
func (s *Summary) Outcome() string {
	n := s.Nearest
	switch {
	case len(s.Victims) > 1:
		return s.Result.String() + ": " + listOf(s.Victims, func(v Victim) string { return fmt.Sprintf("%q for %d%s", v.Name, v.Damage, v.fate()) })
	case s.Missed && n != (nearest{}):
		return fmt.Sprintf("missed the %s of %q by %s", Plain(n.Hitbox), n.Name, shortDistance(n.By))
	case s.Missed:
		return "missed"
	}
	var b strings.Builder
	b.WriteString(s.Result.String())
	if s.Reason != hitreg.NotDenied {
		fmt.Fprintf(&b, " (%v)", s.Reason)
	}
	// A solid object's one hitbox has the name of its kind.
	if delta.IsObject(s.Target) && s.Hitbox == s.TargetName {
		fmt.Fprintf(&b, ": %q", s.TargetName)
	} else if s.Target != 0 || s.TargetName != "" {
		fmt.Fprintf(&b, ": %s of %q", Plain(s.Hitbox), s.TargetName)
	}
	if s.WeaponDamage != nil {
		fmt.Fprintf(&b, " for %d (%d before the game's rules)", s.Damage, *s.WeaponDamage)
	} else if s.Damage != 0 {
		fmt.Fprintf(&b, " for %d", s.Damage)
	}
	if len(s.Victims) == 1 {
		b.WriteString(s.Victims[0].fate())
	}
	if n != (nearest{}) {
		fmt.Fprintf(&b, ": %s from the %s of %q", shortDistance(n.By), Plain(n.Hitbox), n.Name)
	}
	return b.String()
}

func (v Victim) fate() string {
	if v.Killed {
		return " (killed)"
	}
	return ""
}

// Clock returns the time into the match, in minutes and seconds.
func (s *Summary) Clock() string {
	hundredths := int(s.Seconds * 100)
	return fmt.Sprintf("%d:%02d.%02d", hundredths/6000, hundredths/100%60, hundredths%100)
}

func (s *Summary) String() string {
	line := fmt.Sprintf("%6d %8s  %-14q %-8s %3.0f ms  %s", s.Shot, s.Clock(), s.Player, Plain(s.Weapon), s.Rewind, s.Outcome())
	if s.Clamped {
		line += fmt.Sprintf(" [clamped: %v]", s.Clamp)
	}
	return line
}

// shortDistance returns a short distance in the unit that suits it.
func shortDistance(metres float64) string {
	if metres < 0.0095 {
		return fmt.Sprintf("%.0f mm", math.Ceil(metres*1000))
	}
	return fmt.Sprintf("%.0f cm", metres*100)
}

// Plain returns a name from the rules, with anything that is not plain text escaped.
func Plain(name string) string {
	quoted := fmt.Sprintf("%q", name)
	return quoted[1 : len(quoted)-1]
}
