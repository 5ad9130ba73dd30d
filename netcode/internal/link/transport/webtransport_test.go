package transport

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"net/netip"
	"testing"
	"time"

	"github.com/quic-go/quic-go"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
)

func TestCertificatesRotateToOneThatWasAnnounced(t *testing.T) {
	var own ownCertificates
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	last := must(own.at(now))
	changes := 0
	for range 30 * 24 {
		now = now.Add(time.Hour)
		pair := must(own.at(now))
		if pair[0] != last[0] {
			changes++
			if pair[0] != last[1] {
				t.Fatalf("at %v the certificate is one that pages were not told of", now)
			}
		}
		checkValid(t, pair[0], now)
		last = pair
	}
	if changes != 7 {
		t.Errorf("the certificate changed %d times in 30 days; want 7", changes)
	}
	for _, years := range []int{1, -2} {
		now = now.AddDate(years, 0, 0)
		checkValid(t, must(own.at(now))[0], now)
	}
}

func TestHandshakesAreLimitedBySubscriberAndInAll(t *testing.T) {
	var l handshakeLimiter
	count := func(now time.Duration, address func(i int) netip.Addr) (allowed int) {
		for i := range 1000 {
			if l.allow(now, address(i)) {
				allowed++
			}
		}
		return allowed
	}
	oneSubscriber := func(i int) netip.Addr { return netip.AddrFrom16([16]byte{0x20, 1, 0xd, 0xb8, 15: byte(i)}) }
	many := func(i int) netip.Addr { return netip.AddrFrom4([4]byte{127, 1, byte(i >> 8), byte(i)}) }
	got := [...]int{count(0, oneSubscriber), count(0, many), count(time.Second, oneSubscriber)}
	if want := [...]int{128, 256 - 128, 50}; got != want {
		t.Errorf("allowed %v; want %v", got, want)
	}
}

// listenForQUIC serves WebTransport on a port with a quota, and returns a function that shakes hands with it.
func listenForQUIC(t *testing.T, quota *Quota) (dial func() (*quic.Conn, error)) {
	port := must(Listen("127.0.0.1:0", quota))
	port.Start(func(time.Time, conn.Route, []byte) {}, func() {})
	w := must(port.ListenWebTransport("127.0.0.1:0", WebTransportOptions{Refused: quota.Refused}))
	t.Cleanup(func() {
		if err := errors.Join(port.Close(), w.Close()); err != nil {
			t.Error(err)
		}
	})
	return func() (*quic.Conn, error) {
		return quic.DialAddr(t.Context(), w.sockets[0].LocalAddr().String(), &tls.Config{InsecureSkipVerify: true, NextProtos: []string{"h3"}}, nil)
	}
}

func TestAHandshakePastTheLimitIsRefused(t *testing.T) {
	defer func(usual ratelimit.Limit) { quicSourceLimit = usual }(quicSourceLimit)
	quicSourceLimit = ratelimit.Limit{PerSecond: 1, Burst: 0}
	refused := make(chan error, 64)
	dial := listenForQUIC(t, &Quota{Max: 3, Refused: func(why error) { refused <- why }})
	if _, err := dial(); err == nil {
		t.Fatal("the handshake succeeded")
	}
	if why := <-refused; !errors.Is(why, errTooManyHandshakes) {
		t.Errorf("it was refused because %v", why)
	}
}

func TestAQUICConnectionWithoutAPlayerMakesRoomForANewerOne(t *testing.T) {
	refused := make(chan error, 64)
	dial := listenForQUIC(t, &Quota{Max: 3, Refused: func(why error) { refused <- why }}) // a queue of one
	first := must(dial())
	second := must(dial())
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	select {
	case why := <-refused:
		if !errors.Is(why, errQueueFull) {
			t.Errorf("one was closed because %v", why)
		}
	case <-ctx.Done():
		t.Fatal("the queue took both")
	}
	var closed *quic.Conn
	select {
	case <-first.Context().Done():
		closed = first
	case <-second.Context().Done():
		closed = second
	}
	if why, ok := errors.AsType[*quic.ApplicationError](context.Cause(closed.Context())); !ok || !why.Remote {
		t.Errorf("the server did not close it: %v", context.Cause(closed.Context()))
	}
}

// checkValid checks what browsers ask of a certificate that they trust by its hash, even with a clock that is a day out.
func checkValid(t *testing.T, c *tls.Certificate, now time.Time) {
	t.Helper()
	const day = 24 * time.Hour
	parsed := must(x509.ParseCertificate(c.Certificate[0]))
	valid := now.Sub(parsed.NotBefore) > day && parsed.NotAfter.Sub(now) > day
	if !valid || parsed.NotAfter.Sub(parsed.NotBefore) > 10*day || len(parsed.Extensions) == 0 {
		t.Fatalf("at %v the certificate is for %v to %v, with %d extensions", now, parsed.NotBefore, parsed.NotAfter, len(parsed.Extensions))
	}
}
