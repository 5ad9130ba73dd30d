package explain

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// FormatTime returns a date with its zone, as ISO 8601.
func FormatTime(t time.Time) string { return t.Format(time.RFC3339) }

var (
	// timeForm has an optional date, an optional time of day, and an optional zone.
	timeForm = regexp.MustCompile(`^(\d{4}-\d\d-\d\d|TODAY|YESTERDAY)?[T ]*` +
		`(?:(\d\d?):(\d\d)(?::(\d\d)([.,]\d{1,9})?)? ?(AM|PM)?)? *(Z|UTC|GMT|(?:UTC|GMT)?[+-]\d\d(?::?\d\d)?)?$`)
	daysForm = regexp.MustCompile(`^(\d{1,5}) ?([dw]) ?(.*)$`)
)

// ParseTime reads one of the times of replay.Query.SetTimes. It also reports whether that is a time of day with no date.
func ParseTime(text string, now time.Time) (t time.Time, timeOfDay bool, err error) {
	text = strings.TrimSpace(text)
	if ago, err := ParseSpan(strings.TrimSuffix(strings.TrimPrefix(text, "-"), " ago")); err == nil {
		return now.Add(-ago), false, nil
	}
	if strings.EqualFold(text, "now") {
		return now, false, nil
	}
	notTime := fmt.Errorf("%.40q is not a time such as 21:15, 2026-12-25T21:15:00+01:00, or 10m for ten minutes ago", text)
	parts := timeForm.FindStringSubmatch(strings.ToUpper(text))
	if parts == nil || parts[1] == "" && parts[2] == "" {
		return t, false, notTime
	}
	zone, zoneOK := parseZone(parts[7], now.Location())
	day, dayOK := parseDay(parts[1], now.In(zone))
	hour, minute, second, clockOK := parseClock(parts[2], parts[3], parts[4], parts[6])
	if !zoneOK || !dayOK || !clockOK {
		return t, false, notTime
	}
	fraction, _ := time.ParseDuration("0" + strings.Replace(parts[5], ",", ".", 1) + "s") // the form allows only digits
	t = time.Date(day.Year(), day.Month(), day.Day(), hour, minute, second, int(fraction), zone)
	timeOfDay = parts[1] == ""
	if timeOfDay && t.After(now) {
		t = t.AddDate(0, 0, -1)
	}
	return t, timeOfDay, nil
}

func parseZone(text string, local *time.Location) (*time.Location, bool) {
	if text == "" {
		return local, true
	}
	offset := strings.ReplaceAll(strings.TrimLeft(text, "ZUTCGM"), ":", "")
	if offset == "" {
		return time.UTC, true
	}
	t, err := time.ParseInLocation("-0700", (offset + "00")[:5], time.UTC)
	return t.Location(), err == nil
}

func parseDay(text string, today time.Time) (time.Time, bool) {
	switch text {
	case "", "TODAY":
		return today, true
	case "YESTERDAY":
		return today.AddDate(0, 0, -1), true
	}
	day, err := time.Parse(time.DateOnly, text)
	return day, err == nil
}

// parseClock takes digits, each of which may be missing, and AM, PM or nothing.
func parseClock(hours, minutes, seconds, half string) (hour, minute, second int, ok bool) {
	hour, _ = strconv.Atoi(hours)
	minute, _ = strconv.Atoi(minutes)
	second, _ = strconv.Atoi(seconds)
	ok = hour < 24 && minute < 60 && second < 60
	if half != "" {
		ok = ok && hour >= 1 && hour <= 12
		hour %= 12
	}
	if half == "PM" {
		hour += 12
	}
	return hour, minute, second, ok
}

// ParseSpan reads a length of time such as 10m, 1h30m, 7d or 2w.
func ParseSpan(text string) (span time.Duration, err error) {
	rest := strings.ToLower(strings.TrimSpace(text))
	if parts := daysForm.FindStringSubmatch(rest); parts != nil {
		const century = 36_525
		days, _ := strconv.Atoi(parts[1]) // the form allows only digits
		if parts[2] == "w" {
			days *= 7
		}
		span = time.Duration(min(days, century)) * 24 * time.Hour
		rest = "0s" + parts[3]
	}
	more, err := time.ParseDuration(strings.ReplaceAll(rest, " ", ""))
	if err != nil || more < 0 || span+more < 0 {
		return 0, fmt.Errorf("%.32q is not a length of time such as 10m, 12h or 7d", text)
	}
	return span + more, nil
}

// ParseTimes is replay.Query.SetTimes.
func (f *Filter) ParseTimes(since, until string, now time.Time) (err error) {
	f.Since = time.Time{}
	f.Until = time.Time{}
	if since != "" {
		f.Since, _, err = ParseTime(since, now)
	}
	if err != nil || until == "" {
		return err
	}
	var timeOfDay bool
	f.Until, timeOfDay, err = ParseTime(until, now)
	if timeOfDay && since != "" {
		// It is the first such time after the start.
		start := f.Since.In(f.Until.Location())
		hour, minute, second := f.Until.Clock()
		f.Until = time.Date(start.Year(), start.Month(), start.Day(), hour, minute, second, f.Until.Nanosecond(), start.Location())
		if f.Until.Before(f.Since) {
			f.Until = f.Until.AddDate(0, 0, 1)
		}
	}
	return err
}
