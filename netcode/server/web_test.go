package server

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
	"github.com/hindsight/hindsight/netcode/simnet"
)

func withWeb() Config {
	c := local()
	c.Web = "127.0.0.1:0"
	return c
}

// socket is a client's transport over a WebSocket.
type socket struct {
	net.Conn
	inbox chan []byte
}

func (s socket) Send(packet []byte) { _, _ = s.Write(packet) }

func (s socket) Receive() ([]byte, time.Time, bool) {
	select {
	case packet := <-s.inbox:
		return packet, time.Now(), true
	default:
		return nil, time.Time{}, false
	}
}

func openSocket(t *testing.T, url, origin string, trust *x509.CertPool) (socket, error) {
	t.Helper()
	ws, _, err := websocket.Dial(t.Context(), url, &websocket.DialOptions{ //nolint:bodyclose // Dial does.
		HTTPHeader: http.Header{"Origin": {origin}},
		HTTPClient: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: trust}, DisableKeepAlives: true}},
	})
	if err != nil {
		return socket{}, err
	}
	s := socket{websocket.NetConn(t.Context(), ws, websocket.MessageBinary), make(chan []byte, 4096)}
	go func() {
		for _, packet, err := ws.Read(t.Context()); err == nil; _, packet, err = ws.Read(t.Context()) {
			s.inbox <- packet
		}
	}()
	return s, nil
}

func playOver(t *testing.T, s socket) {
	t.Helper()
	c, err := client.New(s, client.Options{})
	if err != nil {
		t.Fatal(err)
	}
	eventually(t, "play", func() bool { return c.Update(time.Now()) == nil && c.Playing() })
}

func TestAWebSocketIsAWayIntoTheSameMatch(t *testing.T) {
	s := start(t, withWeb())
	other := dial(t, s.Addr())
	ws, err := openSocket(t, "ws://"+s.WebAddr()+"/play", "http://"+s.WebAddr(), nil)
	if err != nil {
		t.Fatal(err)
	}
	playOver(t, ws)
	eventually(t, "each to see the other", func() bool { return other.Update(time.Now()) == nil && len(other.Players()) == 2 })
	if p := s.Players(); p[0].Transport != "udp" || p[1].Transport != "websocket" {
		t.Errorf("the players are %+v", p)
	}
}

func TestOnlyAllowedOriginsMayConnect(t *testing.T) {
	c := withWeb()
	c.WebOrigins = []string{"*.example.com"}
	s := start(t, c)
	for origin, allowed := range map[string]bool{
		"https://play.example.com": true, "https://example.com.evil.test": false, "http://127.0.0.1:1": false, "null": false,
	} {
		if _, err := openSocket(t, "ws://"+s.WebAddr()+"/play", origin, nil); (err == nil) != allowed {
			t.Errorf("%s: got %v", origin, err)
		}
	}
}

// certify writes a new certificate for loopback, and returns a pool that trusts it.
func certify(t *testing.T, c *Config) *x509.CertPool {
	t.Helper()
	public, private, _ := ed25519.GenerateKey(nil)
	form := &x509.Certificate{IPAddresses: []net.IP{{127, 0, 0, 1}}, NotAfter: time.Now().Add(time.Hour)}
	certificate, _ := x509.CreateCertificate(rand.Reader, form, form, public, private)
	key, _ := x509.MarshalPKCS8PrivateKey(private)
	pool := x509.NewCertPool()
	for file, block := range map[string]*pem.Block{c.WebCert: {Type: "CERTIFICATE", Bytes: certificate}, c.WebKey: {Type: "PRIVATE KEY", Bytes: key}} {
		if err := os.WriteFile(file, pem.EncodeToMemory(block), 0o600); err != nil {
			t.Fatal(err)
		}
		pool.AppendCertsFromPEM(pem.EncodeToMemory(block))
	}
	return pool
}

func TestTLSAndANewCertificate(t *testing.T) {
	c := withWeb()
	c.WebCert = filepath.Join(t.TempDir(), "cert.pem")
	wantError(t, c.Check(), "TLS needs both")
	c.WebKey = c.WebCert + ".key"
	_, err := Start(c)
	wantError(t, err, "cert.pem")

	first := certify(t, &c)
	s := start(t, c)
	url, origin := "wss://"+s.WebAddr()+"/play", "https://"+s.WebAddr()
	ws, err := openSocket(t, url, origin, first)
	if err != nil {
		t.Fatal(err)
	}
	playOver(t, ws)
	second := certify(t, &c)
	if err := s.Reload("test", c); err != nil {
		t.Fatal(err)
	}
	if _, err := openSocket(t, url, origin, second); err != nil {
		t.Errorf("after the reload: %v", err)
	}
}

func TestTheConsoleNeedsTheTokenAndItsOwnSite(t *testing.T) {
	s := start(t, local())
	if status, text := request(t, s, "GET", "/", "", ""); status != 200 || !strings.Contains(text, "<title>Console") {
		t.Errorf("the page is %d %.80s", status, text)
	}
	for _, path := range []string{"/console/watch", "/console/level", "/console/scene?serial=1"} {
		if status, _ := request(t, s, "GET", path, "", ""); status != 401 {
			t.Errorf("%s without the token: %d", path, status)
		}
	}
	r, _ := http.NewRequestWithContext(t.Context(), "GET", "http://"+s.AdminAddr()+"/console/watch", nil)
	r.Header, r.Close = http.Header{"Authorization": {"Bearer sesame"}, "Sec-Fetch-Site": {"same-site"}}, true
	response, err := new(http.Transport).RoundTrip(r)
	if err != nil || response.Body.Close() != nil || response.StatusCode != 403 {
		t.Errorf("another site's page got %v, %v", response, err)
	}
}

func TestTheConsoleShowsAShotAndForeseesItsClamp(t *testing.T) {
	s := start(t, local())
	c := dial(t, s.Addr())
	if err := c.SetLink(simnet.Link{RTT: 100 * time.Millisecond}); err != nil {
		t.Fatal(err)
	}
	var seen admin.ConsoleState
	eventually(t, "shots in the feed", func() bool {
		_ = c.Update(time.Now())
		_, _ = c.Fire()
		_, text := request(t, s, "GET", "/console/watch", "sesame", "")
		return json.Unmarshal([]byte(text), &seen) == nil && len(seen.Shots) >= 5
	})
	for _, c := range [][4]string{
		{"GET", fmt.Sprint("scene?serial=", seen.Shots[0].Serial), "", `"words":["`},
		{"GET", "scene?serial=9999", "", "no longer holds"},
		{"POST", "preview", `{"window":"50ms"}`, `"clamped":1,`},
		{"POST", "preview", `{"window":"50ms","mode":"off"}`, `"clamped":0,`},
		{"POST", "preview", `{"window":"50ms","mode":"fixed-t"}`, "too short for mode fixed-t"},
	} {
		if _, text := request(t, s, c[0], "/console/"+c[1], "sesame", c[2]); !strings.Contains(text, c[3]) {
			t.Errorf("%q gave %.200s", c, text)
		}
	}
	if s.Settings()["window"] != "500ms" {
		t.Error("a preview changed the settings")
	}
}
