package server

import (
	"bytes"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/quic-go/webtransport-go"

	"github.com/hindsight/hindsight/netcode/client"
)

// datagrams is a client's transport over WebTransport.
type datagrams struct {
	session *webtransport.Session
	inbox   chan []byte
	// blocked loses all packets.
	blocked atomic.Bool
}

func (d *datagrams) Send(packet []byte) {
	if !d.blocked.Load() {
		_ = d.session.SendDatagram(packet)
	}
}

func (d *datagrams) Receive() ([]byte, time.Time, bool) { return socket{inbox: d.inbox}.Receive() }

func (d *datagrams) Close() error { return nil }

func (d *datagrams) closed() bool { return d.session.Context().Err() != nil }

// askForHashes does what a page of an origin does before it connects.
func askForHashes(t *testing.T, url, origin string, trust *x509.CertPool) (hashes [][]byte, status int) {
	t.Helper()
	r, _ := http.NewRequestWithContext(t.Context(), "GET", url+"/play/webtransport", nil)
	r.Close = true
	r.Header.Set("Origin", origin)
	response, err := (&http.Transport{TLSClientConfig: &tls.Config{RootCAs: trust}}).RoundTrip(r)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, response.StatusCode
	}
	if allowed := response.Header.Get("Access-Control-Allow-Origin"); allowed != origin {
		t.Errorf("a page of %q may not read the answer, which is for %q", origin, allowed)
	}
	var answer struct{ Hashes [][]byte }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		t.Fatal(err)
	}
	return answer.Hashes, response.StatusCode
}

// trustOwn trusts the certificates that a server says it has made.
func trustOwn(t *testing.T, s *Server) *tls.Config {
	t.Helper()
	hashes, _ := askForHashes(t, "http://"+s.WebAddr(), "", nil)
	return &tls.Config{InsecureSkipVerify: true, VerifyConnection: func(state tls.ConnectionState) error {
		sum := sha256.Sum256(state.PeerCertificates[0].Raw)
		if !slices.ContainsFunc(hashes, func(hash []byte) bool { return bytes.Equal(hash, sum[:]) }) {
			return errors.New("the certificate is not one that the server named")
		}
		return nil
	}}
}

func openSession(t *testing.T, address, origin string, trust *tls.Config) (*datagrams, error) {
	t.Helper()
	trust.NextProtos = []string{"h3"}
	dialer := &webtransport.Transport{TLSClientConfig: trust}
	t.Cleanup(func() { _ = dialer.Close() })
	_, session, err := dialer.Dial(t.Context(), "https://"+address+"/play", http.Header{"Origin": {origin}}) //nolint:bodyclose // The body is the session.
	if err != nil {
		return nil, err
	}
	t.Cleanup(func() { _ = session.CloseWithError(0, "") })
	d := &datagrams{session: session, inbox: make(chan []byte, 4096)}
	go func() {
		for {
			packet, err := session.ReceiveDatagram(t.Context())
			if err != nil {
				return
			}
			if !d.blocked.Load() {
				d.inbox <- packet
			}
		}
	}()
	return d, nil
}

func ownSession(t *testing.T, s *Server) *datagrams {
	t.Helper()
	d, err := openSession(t, s.WebAddr(), "http://"+s.WebAddr(), trustOwn(t, s))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// playOn updates a server's only client until it plays on a carrier.
func playOn(t *testing.T, s *Server, c *client.Client, carrier string) {
	t.Helper()
	eventually(t, "play over "+carrier, func() bool {
		if err := c.Update(time.Now()); err != nil {
			t.Fatal(err)
		}
		return c.Playing() && s.Players()[0].Transport == carrier
	})
}

func joinOver(t *testing.T, s *Server, d *datagrams, o client.Options) *client.Client {
	t.Helper()
	c, err := client.New(d, o)
	if err != nil {
		t.Fatal(err)
	}
	playOn(t, s, c, "webtransport")
	return c
}

func TestAKickEndsAWebTransportSessionAndSaysWhy(t *testing.T) {
	s := start(t, withWeb())
	d := ownSession(t, s)
	c := joinOver(t, s, d, client.Options{Name: "ada"})
	if status, text := request(t, s, "POST", "/api/v1/kick", "sesame", `{"player":"ada"}`); status != http.StatusOK {
		t.Fatal(text)
	}
	eventually(t, "the client to hear", func() bool { return c.Update(time.Now()) != nil })
	wantError(t, c.Update(time.Now()), "kicked")
	eventually(t, "the session to close", d.closed)
}

func TestOnlyAPlayersWebTransportSessionStaysOpen(t *testing.T) {
	t.Parallel()
	s := start(t, withWeb())
	d := ownSession(t, s)
	c := joinOver(t, s, d, client.Options{})
	stranger := ownSession(t, s)
	for _, size := range []int{0, 1, 55, 1201} {
		stranger.Send(make([]byte, size))
	}
	eventually(t, "the stranger's session to close", func() bool { return c.Update(time.Now()) != nil || stranger.closed() })
	if d.closed() || !c.Playing() {
		t.Error("the player's session, which is older, was closed too")
	}
}

func TestAPlayerMovesFromWebTransportToTheWebSocketAndBack(t *testing.T) {
	t.Parallel()
	s := start(t, withWeb())
	d := ownSession(t, s)
	c := joinOver(t, s, d, client.Options{Stream: func() client.Transport {
		ws, err := openSocket(t, "ws://"+s.WebAddr()+"/play", "http://"+s.WebAddr(), nil)
		if err != nil {
			t.Fatal(err)
		}
		return ws
	}})
	d.blocked.Store(true)
	playOn(t, s, c, "websocket")
	d.blocked.Store(false)
	playOn(t, s, c, "webtransport")
}

func TestWebTransportOnLoopbackIsAlsoOnThatOfIPv6(t *testing.T) {
	probe, err := net.ListenPacket("udp", "[::1]:0")
	if err != nil {
		t.Skipf("this machine has no IPv6 loopback: %v", err)
	}
	_ = probe.Close()
	s := start(t, withWeb())
	_, port, _ := net.SplitHostPort(s.WebAddr())
	d, err := openSession(t, "[::1]:"+port, "", trustOwn(t, s))
	if err != nil {
		t.Fatal(err)
	}
	joinOver(t, s, d, client.Options{})
}

func TestOnlyAllowedOriginsMayUseWebTransport(t *testing.T) {
	c := withWeb()
	c.WebOrigins = []string{"*.example.com", "https://secure.test"}
	s := start(t, c)
	for origin, allowed := range map[string]bool{
		"https://play.example.com": true, "https://secure.test": true, "http://" + s.WebAddr(): true,
		"https://example.com.evil.test": false, "http://secure.test": false, "http://127.0.0.1:1": false, "null": false,
	} {
		if _, err := openSession(t, s.WebAddr(), origin, trustOwn(t, s)); (err == nil) != allowed {
			t.Errorf("%s: got %v", origin, err)
		}
		if _, status := askForHashes(t, "http://"+s.WebAddr(), origin, nil); (status == http.StatusOK) != allowed {
			t.Errorf("%s: the hashes have the status %d", origin, status)
		}
	}
}

func TestWebTransportUsesWebCertAndItsReload(t *testing.T) {
	c := withWeb()
	c.WebCert = filepath.Join(t.TempDir(), "cert.pem")
	c.WebKey = c.WebCert + ".key"
	first := certify(t, &c)
	s := start(t, c)
	origin := "https://" + s.WebAddr()
	if hashes, status := askForHashes(t, origin, origin, first); status != http.StatusOK || len(hashes) > 0 {
		t.Errorf("got the status %d and the hashes %x; want none", status, hashes)
	}
	d, err := openSession(t, s.WebAddr(), origin, &tls.Config{RootCAs: first})
	if err != nil {
		t.Fatal(err)
	}
	joinOver(t, s, d, client.Options{})
	second := certify(t, &c)
	if err := s.Reload("test", c); err != nil {
		t.Fatal(err)
	}
	if _, err := openSession(t, s.WebAddr(), origin, &tls.Config{RootCAs: second}); err != nil {
		t.Errorf("after the reload: %v", err)
	}
}

func TestWithItsUDPPortTakenTheWebAddressServesTheWebSocketAlone(t *testing.T) {
	// The first server finds a port that is free in both protocols, and must free both.
	first := start(t, withWeb())
	joinOver(t, first, ownSession(t, first), client.Options{})
	if err := first.Close(); err != nil {
		t.Fatal(err)
	}
	taken, err := net.ListenPacket("udp", first.WebAddr())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()

	var log strings.Builder
	c := withWeb()
	c.Web = first.WebAddr()
	c.Logger = slog.New(slog.NewTextHandler(&log, nil))
	s := start(t, c)
	if _, status := askForHashes(t, "http://"+c.Web, "", nil); status != http.StatusNotFound {
		t.Errorf("the hashes have the status %d", status)
	}
	ws, err := openSocket(t, "ws://"+c.Web+"/play", "http://"+c.Web, nil)
	if err != nil {
		t.Fatal(err)
	}
	playOver(t, ws)
	if err := s.Close(); err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(log.String(), `WARN msg="cannot listen for WebTransport`) {
		t.Errorf("there is no warning in:\n%s", &log)
	}
}
