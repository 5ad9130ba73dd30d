package guard

import (
	"errors"
	"fmt"
	"net/netip"
	"testing"
	"time"
)

func TestGuessesAreRateLimitedByAddress(t *testing.T) {
	g := New("sesame")
	var now time.Duration
	want := func(address, given string, want error) {
		t.Helper()
		if err := g.Check(now, netip.MustParseAddrPort(address).Addr(), given); !errors.Is(err, want) {
			t.Fatalf("%s with %q: got %v, want %v", address, given, err, want)
		}
	}
	for i := range freeGuesses {
		want("[2001:db8::1]:1", "sesame", nil)
		want(fmt.Sprintf("[2001:db8::%d]:%d", i, i), "sesam", ErrWrong)
	}
	want("[2001:db8::1]:1", "sesame", ErrTooSoon)
	want("192.0.2.1:1", "sesame", nil)
	now += guessGap
	want("[2001:db8::1]:1", "sesame", nil)
	want("[2001:db8::1]:1", "", ErrWrong)
	want("[2001:db8::1]:1", "", ErrTooSoon)

	for i := range maxGuessers + 100 {
		_ = g.Check(now, netip.MustParseAddrPort(fmt.Sprintf("10.0.%d.%d:1", i/256, i%256)).Addr(), "")
	}
	if len(g.clearAt) > maxGuessers+1 {
		t.Errorf("it remembers %d addresses", len(g.clearAt))
	}
}
