package admin

import (
	"net/netip"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/guard"
)

// A secret is the admin token or the RCON password.
type secret struct {
	guard *guard.Guard
	made  time.Time
}

func newSecret(text string) secret { return secret{guard: guard.New(text), made: time.Now()} }

// check is [guard.Guard.Check], for an address with its port.
func (s secret) check(address, guess string) error {
	from, _ := netip.ParseAddrPort(address) // those that have none share an allowance
	return s.guard.Check(time.Since(s.made), from.Addr(), guess)
}
