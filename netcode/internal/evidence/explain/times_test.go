package explain

import (
	"testing"
	"time"
)

var evening = time.Date(2026, 12, 25, 22, 0, 0, 0, time.FixedZone("CET", 3600))

func TestTimesAsPeopleTypeThem(t *testing.T) {
	for text, want := range map[string]string{
		"21:15":                       "2026-12-25T20:15:00Z",
		" 9:15 pm ":                   "2026-12-25T20:15:00Z",
		"12:05am":                     "2026-12-24T23:05:00Z",
		"23:15":                       "2026-12-24T22:15:00Z",
		"20:15 UTC":                   "2026-12-25T20:15:00Z",
		"15:15-05:00":                 "2026-12-25T20:15:00Z",
		"yesterday 21:15":             "2026-12-24T20:15:00Z",
		"2026-12-01":                  "2026-11-30T23:00:00Z",
		"2026-12-01 21:15":            "2026-12-01T20:15:00Z",
		"2026-12-01T21:15:07,5+0530":  "2026-12-01T15:45:07.5Z",
		"2026-12-01T21:15:07.250Z":    "2026-12-01T21:15:07.25Z",
		"10m":                         "2026-12-25T20:50:00Z",
		"1d 2h ago":                   "2026-12-24T19:00:00Z",
		"now":                         "2026-12-25T21:00:00Z",
		"":                            "",
		"21":                          "",
		"24:00":                       "",
		"13:00 pm":                    "",
		"21:15 CET":                   "",
		"01/12/2026":                  "",
		"2026-02-30":                  "",
		"99999w 2562047h ago, really": "",
	} {
		got, _, err := ParseTime(text, evening)
		if (err != nil) != (want == "") || err == nil && got.UTC().Format(time.RFC3339Nano) != want {
			t.Errorf("%q is %v, %v; want %q", text, got, err, want)
		}
	}
}

func TestASpanOfTimesOfDayRunsForward(t *testing.T) {
	for _, c := range []struct {
		since, until string
		want         time.Duration
	}{{"21:30", "22:30", time.Hour}, {"23:30", "00:10", 40 * time.Minute}, {"2026-12-01 21:00", "21:05", 5 * time.Minute}} {
		var f Filter
		if err := f.ParseTimes(c.since, c.until, evening); err != nil || f.Until.Sub(f.Since) != c.want {
			t.Errorf("%+v gave %+v, %v", c, f, err)
		}
	}
}

func FuzzParseTime(f *testing.F) {
	for _, text := range []string{"21:15", "2026-12-01T21:15:07.5+05:30", "1d2h ago", "yesterday 9:15pm utc"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, timeOfDay, err := ParseTime(text, evening)
		if age := evening.Sub(parsed); err == nil && timeOfDay && (age < 0 || age >= 24*time.Hour) {
			t.Errorf("the time of day %q is %v", text, parsed)
		}
	})
}
