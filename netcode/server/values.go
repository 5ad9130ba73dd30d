package server

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"net"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/settings"
	"github.com/hindsight/hindsight/world"
)

// ParseDuration reads a duration as settings give it: 200ms, 0.2s or 200 ms. It
// refuses a bare number other than 0, which could mean either.
func ParseDuration(text string) (time.Duration, error) { return settings.ParseDuration(text) }

// A value is a field of a Config, seen as text. Package settings has the usual kinds, and this file those
// that only a server's own settings have.
type value = settings.Value

// decimal, whole and anyDuration leave the range to package world.
func decimal(field *float64) value { return settings.Number(field, -1e9, 1e9) }
func whole(field *int) value       { return settings.Number(field, -1e9, 1e9) }
func anyDuration(field *time.Duration) value {
	return settings.Duration(field, math.MinInt64, math.MaxInt64)
}

// A teamCount is 0, or at least 2.
type teamCount struct{ value }

func (v teamCount) Check() error {
	if v.Get() == 1 {
		return fmt.Errorf("1 is out of range; want 0 for none, or 2 to %d", world.MaxTeams)
	}
	return v.value.Check()
}

// A vector is a list of numbers, written in brackets.
type vector []*float64

func point(p *world.Vec3) vector { return vector{&p.X, &p.Y, &p.Z} }

func (v vector) Check() error { return nil }

func (v vector) Get() any {
	numbers := make([]float64, len(v))
	for i, x := range v {
		numbers[i] = *x
	}
	return numbers
}

func (v vector) Set(text string) error {
	parts := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("[], ", r) })
	if len(parts) != len(v) {
		return fmt.Errorf("want %d numbers in brackets", len(v))
	}
	for i, part := range parts {
		if err := decimal(v[i]).Set(part); err != nil {
			return err
		}
	}
	return nil
}

// normalOff returns text, in lower case if it is the word off.
func normalOff(text string) string {
	if strings.EqualFold(text, Off) {
		return Off
	}
	return text
}

// An address is HOST:PORT or, if it is optional, off.
type address struct {
	field    *string
	optional bool
}

func (v address) Get() any { return *v.field }

func (v address) Set(text string) error {
	*v.field = normalOff(text)
	return nil
}

func (v address) Check() error {
	if v.optional && *v.field == Off {
		return nil
	}
	_, port, err := net.SplitHostPort(*v.field)
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%.64q is not an address such as 127.0.0.1:27015 or :27015", *v.field)
	}
	return nil
}

// origins are patterns for the hosts of pages, with commas or spaces between them.
type origins struct{ field *[]string }

var originPattern = regexp.MustCompile(`^(https?://)?[\w*.-]+(:[\d*]+)?$`)

func (v origins) Get() any { return strings.Join(*v.field, ",") }

func (v origins) Set(text string) error {
	*v.field = nil
	for pattern := range strings.FieldsFuncSeq(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) }) {
		*v.field = append(*v.field, strings.TrimSuffix(pattern, "/"))
	}
	return nil
}

func (v origins) Check() error {
	for _, pattern := range *v.field {
		if !originPattern.MatchString(strings.ToLower(pattern)) {
			return fmt.Errorf("%.64q is not an origin such as https://game.example.com, *.example.org or localhost:5173", pattern)
		}
	}
	return nil
}

// A word is any text.
type word struct{ field *string }

func (v word) Get() any { return *v.field }
func (v word) Set(text string) error {
	*v.field = text
	return nil
}
func (v word) Check() error { return nil }

// A path in a config file is taken from that file's folder.
type path struct{ word }

func (v path) files() []*string {
	if *v.field == "" || *v.field == Off {
		return nil
	}
	return []*string{v.field}
}

// arenaName stands for the built-in map, in place of a file. A map file has an extension, so none has this name.
const arenaName = "arena"

// A mapPath is a path, or the built-in arena.
type mapPath struct{ path }

func (v mapPath) Set(text string) error {
	if strings.EqualFold(text, arenaName) {
		text = ""
	}
	return v.path.Set(text)
}

// An optionalPath is a path, or off.
type optionalPath struct{ path }

func (v optionalPath) Set(text string) error {
	*v.field = normalOff(text)
	return nil
}

// A label is held to the rules for a player's name.
type label struct{ word }

func (v label) Check() error { return wire.CheckName(*v.field) }

// An identifier is held to the rules for a character's name.
type identifier struct{ word }

var identifierForm = regexp.MustCompile(`^[a-zA-Z][\w.-]{0,31}$`)

func (v identifier) Check() error {
	if !identifierForm.MatchString(*v.field) {
		return fmt.Errorf("%.64q is not a name; want up to 32 letters from a to z, digits and _.- that start with a letter", *v.field)
	}
	return nil
}

// A size is a number of bytes, written with its unit.
type size struct{ field *int64 }

var (
	sizeForm  = regexp.MustCompile(`(?i)^([0-9.]+) ?([kmgt]i?)?b$`)
	sizeUnits = map[string]float64{"": 1, "k": 1e3, "m": 1e6, "g": 1e9, "t": 1e12, "ki": 1 << 10, "mi": 1 << 20, "gi": 1 << 30, "ti": 1 << 40}
)

func (v size) Get() any {
	for _, unit := range []string{"Gi", "Mi"} {
		if bytes := int64(sizeUnits[strings.ToLower(unit)]); *v.field%bytes == 0 {
			return fmt.Sprintf("%d%sB", *v.field/bytes, unit)
		}
	}
	return fmt.Sprintf("%dB", *v.field)
}

func (v size) Check() error {
	if *v.field < 1e6 {
		return fmt.Errorf("%v is too small; want at least 1MB", v.Get())
	}
	return nil
}

func (v size) Set(text string) error {
	if parts := sizeForm.FindStringSubmatch(text); parts != nil {
		if n, err := strconv.ParseFloat(parts[1], 64); err == nil {
			*v.field = int64(min(n*sizeUnits[strings.ToLower(parts[2])], 1<<60))
			return nil
		}
	}
	return fmt.Errorf("%.32q is not a size such as 500MB or 1GiB", text)
}

// A secret is a token or a password.
type secret struct{ word }

func (v secret) Check() error {
	if strings.ContainsFunc(*v.field, unicode.IsControl) {
		return errors.New("it has a line break or another control character, which no request could send")
	}
	return nil
}

// A password is the one that players give.
type password struct{ word }

func (v password) Check() error { return wire.CheckPassword(*v.field) }

// A key is 32 bytes, written in hexadecimal.
type key struct{ field *[]byte }

var errKey = fmt.Errorf("want %d bytes, as %d hexadecimal digits", conn.KeySize, 2*conn.KeySize)

func (v key) Get() any { return hex.EncodeToString(*v.field) }

func (v key) Set(text string) (err error) {
	*v.field, err = hex.DecodeString(text)
	if err != nil {
		return errKey // the decoder's own error would show a part of the secret
	}
	return nil
}

func (v key) Check() error {
	if n := len(*v.field); n != 0 && n != conn.KeySize {
		return errKey
	}
	return nil
}
