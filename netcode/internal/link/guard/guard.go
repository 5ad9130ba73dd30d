// Package guard checks a password or a token, and limits how fast one address may guess.
package guard

import (
	"crypto/sha256"
	"crypto/subtle"
	"errors"
	"maps"
	"net/netip"
	"sync"
	"time"
)

const (
	// An address may guess wrong freeGuesses times at once, and then once in each
	// guessGap. A faster attempt is refused even if it has the right secret.
	freeGuesses = 10
	guessGap    = time.Second
	// Past maxGuessers addresses, all new addresses share one allowance.
	maxGuessers = 4096
)

// The errors of [Guard.Check].
var (
	ErrWrong   = errors.New("wrong")
	ErrTooSoon = errors.New("too many wrong attempts from this address; wait a few seconds")
)

// A Guard has one secret. With an empty secret it lets nobody in. It is safe for concurrent use.
type Guard struct {
	// want is the secret's digest. Comparing digests does not leak even the secret's length.
	want  [sha256.Size]byte
	empty bool

	mu sync.Mutex // guards clearAt
	// clearAt is when each guesser's allowance will be whole again.
	clearAt map[netip.Prefix]time.Duration
}

// New returns a guard that nobody has guessed at.
func New(secret string) *Guard {
	return &Guard{want: sha256.Sum256([]byte(secret)), empty: secret == "", clearAt: map[netip.Prefix]time.Duration{}}
}

// Subscriber returns the addresses that one subscriber is taken to have: one of IPv4, or a /64 of IPv6.
func Subscriber(address netip.Addr) netip.Prefix {
	ip := address.Unmap()
	prefix, _ := ip.Prefix(min(ip.BitLen(), 64)) // the zero address gives the zero prefix
	return prefix
}

// Check returns nil if a guess is right. now is a time on any steady clock that is not negative.
func (g *Guard) Check(now time.Duration, from netip.Addr, guess string) error {
	got := sha256.Sum256([]byte(guess))
	who := Subscriber(from)
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, known := g.clearAt[who]; !known && len(g.clearAt) >= maxGuessers {
		maps.DeleteFunc(g.clearAt, func(_ netip.Prefix, at time.Duration) bool { return at <= now })
		if len(g.clearAt) >= maxGuessers {
			who = netip.Prefix{}
		}
	}
	untilClear := max(g.clearAt[who]-now, 0)
	if untilClear > (freeGuesses-1)*guessGap {
		return ErrTooSoon
	}
	if subtle.ConstantTimeCompare(got[:], g.want[:]) == 1 && !g.empty {
		return nil
	}
	g.clearAt[who] = now + untilClear + guessGap
	return ErrWrong
}
