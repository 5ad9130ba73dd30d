package cli

import (
	"encoding/hex"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/server"
)

// A duration is a flag that is written as the server's settings are.
type duration time.Duration

func (d *duration) UnmarshalText(text []byte) error {
	parsed, err := server.ParseDuration(string(text))
	if err == nil && parsed < 0 {
		err = fmt.Errorf("%v is negative", parsed)
	}
	*d = duration(parsed)
	return err
}

func (d duration) positive(flag string) error {
	if d == 0 {
		return fmt.Errorf("%s: want more than 0", flag)
	}
	return nil
}

// A percentage is a share from 0 to 1, written as 5%.
type percentage float64

func (p *percentage) UnmarshalText(text []byte) error {
	digits, hasSign := strings.CutSuffix(strings.TrimSpace(string(text)), "%")
	n, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	inRange := n >= 0 && n <= 100   // false for NaN
	lacksSign := !hasSign && n != 0 // "0.05" could mean 5%
	if err != nil || !inRange || lacksSign {
		return fmt.Errorf("%q is not a percentage from 0%% to 100%%, such as 5%%", text)
	}
	*p = percentage(n / 100)
	return nil
}

// A publicKey is written in hexadecimal, as the server logs it.
type publicKey []byte

func (k *publicKey) UnmarshalText(text []byte) (err error) {
	*k, err = hex.DecodeString(string(text))
	if err != nil || len(*k) != 32 {
		return fmt.Errorf("%q is not 64 hexadecimal digits", text)
	}
	return nil
}

// parseEnum sets an enumeration to the value that has the given name, in any case.
// T must count from 0, and give all its invalid values one name.
func parseEnum[T interface {
	~uint8
	fmt.Stringer
}](flag, name string, value *T) error {
	invalid := T(255).String()
	var names []string
	for v := T(0); v.String() != invalid; v++ {
		if strings.EqualFold(name, v.String()) {
			*value = v
			return nil
		}
		names = append(names, v.String())
	}
	return fmt.Errorf("%s: %.32q is not one of %s", flag, name, strings.Join(names, ", "))
}
