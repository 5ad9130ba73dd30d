package explain

import (
	"fmt"
	"math"
	"strings"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
)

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
