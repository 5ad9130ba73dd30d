package explain

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/names"
)

// A Filter picks the shots that meet each of its conditions that is not zero. replay.Query describes them.
type Filter struct {
	Player, Target, Result string
	Since, Until           time.Time
}

// results are the values of [Filter.Result].
var results = []string{"hit", "kill", "miss", "blocked", "denied", "clamped"}

// Check returns an error if no shot could meet the filter.
func (f *Filter) Check() error {
	if f.Result != "" && !slices.Contains(results, strings.ToLower(f.Result)) {
		return fmt.Errorf("%.32q is not a result; want one of %s", f.Result, strings.Join(results, ", "))
	}
	if !f.Until.IsZero() && f.Until.Before(f.Since) {
		return fmt.Errorf("the search would end at %s, before it begins at %s", FormatTime(f.Until), FormatTime(f.Since))
	}
	return nil
}

// Covers reports whether a date is in the filter's span of time.
func (f *Filter) Covers(date time.Time) bool {
	return !date.Before(f.Since) && (f.Until.IsZero() || !date.After(f.Until))
}

// HasShooter reports whether the filter picks the shots of the player with a name.
func (f *Filter) HasShooter(name string) bool { return f.Player == "" || names.Alike(f.Player, name) }

// NeedsOutcome reports whether the filter goes by more than a shot's date and shooter.
func (f *Filter) NeedsOutcome() bool { return f.Target != "" || f.Result != "" }

// HasOutcome reports whether the filter picks a shot with the target and the result that a summary has.
func (f *Filter) HasOutcome(s *Summary) bool {
	isTarget := func(name string) bool { return f.Target == "" || names.Alike(f.Target, name) }
	isVictim := func(v Victim) bool { return isTarget(v.Name) }
	aimed := isTarget(s.TargetName) || isTarget(s.Nearest.Name) || slices.ContainsFunc(s.Victims, isVictim)
	switch strings.ToLower(f.Result) {
	case "hit":
		return s.Result == hitreg.Hit && (f.Target == "" || slices.ContainsFunc(s.Victims, isVictim))
	case "kill":
		return slices.ContainsFunc(s.Victims, func(v Victim) bool { return v.Killed && isVictim(v) })
	case "miss":
		return aimed && s.Missed
	case "blocked":
		return aimed && s.Result == hitreg.Blocked
	case "denied":
		return aimed && s.Result == hitreg.Denied
	case "clamped":
		return aimed && s.Clamped
	}
	return aimed
}
