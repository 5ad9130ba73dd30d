package hitreg

import (
	"fmt"
	"slices"
	"strings"
)

var (
	resultNames = []string{"miss", "blocked", "denied", "hit"}
	denialNames = []string{"none", "target_gone", "shooter_dead", "expired", "cooldown", "empty", "cover", "frozen"}
	clampNames  = []string{
		"none", "window", "history", "future", "origin", "unsent", "skipped", "backward", "drift", "over_t", "forecast",
	}
	modeNames = []string{"rewind", "off", "fixed-t"}
)

func name[T ~uint8](names []string, v T) string {
	if int(v) < len(names) {
		return names[v]
	}
	return "unknown"
}

func (r Result) String() string { return name(resultNames, r) }
func (d Denial) String() string { return name(denialNames, d) }
func (c Clamp) String() string  { return name(clampNames, c) }
func (m Mode) String() string   { return name(modeNames, m) }

// MarshalText returns the result's name.
func (r Result) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// MarshalText returns the denial's name.
func (d Denial) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// MarshalText returns the clamp's name.
func (c Clamp) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// MarshalText returns the mode's name.
func (m Mode) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a result's name, in any case.
func (r *Result) UnmarshalText(text []byte) error { return parse(resultNames, r, text) }

// UnmarshalText reads a denial's name, in any case.
func (d *Denial) UnmarshalText(text []byte) error { return parse(denialNames, d, text) }

// UnmarshalText reads a clamp's name, in any case.
func (c *Clamp) UnmarshalText(text []byte) error { return parse(clampNames, c, text) }

// UnmarshalText reads a mode's name, in any case.
func (m *Mode) UnmarshalText(text []byte) error { return parse(modeNames, m, text) }

func parse[T ~uint8](names []string, v *T, text []byte) error {
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
	}
	*v = T(i)
	return nil
}
