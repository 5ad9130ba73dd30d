package server_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/nettest"
	"github.com/hindsight/hindsight/netcode/replay"
	"github.com/hindsight/hindsight/netcode/server"
)

const ms = time.Millisecond

func valueOf[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A venue is a server in virtual time that records, with its admin API.
type venue struct {
	*nettest.Net
	t      *testing.T
	folder string
	api    http.Handler
}

func newVenue(t *testing.T, c server.Config) *venue {
	t.Helper()
	c.Record = t.TempDir()
	n := valueOf(nettest.New(c))
	t.Cleanup(func() { _ = n.Server().Close() })
	return &venue{Net: n, t: t, folder: c.Record, api: server.AdminHandler(n.Server(), "sesame")}
}

// ask makes a request such as "POST /api/v1/pause", and returns the answer.
func (v *venue) ask(route, body string) string {
	method, path, _ := strings.Cut(route, " ")
	r := httptest.NewRequest(method, path, strings.NewReader(body))
	r.Header.Set("Authorization", "Bearer sesame")
	w := httptest.NewRecorder()
	v.api.ServeHTTP(w, r)
	return w.Body.String()
}

// want makes a request whose answer must have a text in it.
func (v *venue) want(route, body, text string) {
	v.t.Helper()
	if got := v.ask(route, body); !strings.Contains(got, text) {
		v.t.Fatalf("%s %s gave %s; want %s", route, body, got, text)
	}
}

func (v *venue) get(path string, into any) {
	v.t.Helper()
	answer := v.ask("GET "+path, "")
	if err := json.Unmarshal([]byte(answer), into); err != nil || strings.HasPrefix(answer, `{"error"`) {
		v.t.Fatalf("%s gave %s: %v", path, answer, err)
	}
}

// try returns a client that is either playing or has been refused.
func (v *venue) try(o client.Options) *nettest.Player {
	p := valueOf(v.Join(o))
	v.RunUntil(time.Minute, func() bool { return p.Playing() || p.Err != nil })
	return p
}

func (v *venue) enter(o client.Options) *nettest.Player {
	v.t.Helper()
	p := v.try(o)
	if !p.Playing() {
		v.t.Fatalf("%q did not get in: %v", o.Name, p.Err)
	}
	return p
}

func (v *venue) wantEnded(p *nettest.Player, text string) {
	v.t.Helper()
	v.RunUntil(time.Second, func() bool { return p.Err != nil })
	if p.Err == nil || !strings.Contains(p.Err.Error(), text) {
		v.t.Fatalf("the client has the error %v; want %q", p.Err, text)
	}
}

// verify stops the server, and returns its recordings once each has been verified.
func (v *venue) verify() (recordings []*replay.Recording) {
	v.t.Helper()
	if err := v.Server().Close(); err != nil {
		v.t.Fatal(err)
	}
	for _, file := range valueOf(filepath.Glob(filepath.Join(v.folder, "*.hsr"))) {
		r := valueOf(replay.Open(file))
		if _, err := r.Verify(); err != nil {
			v.t.Error(err)
		}
		recordings = append(recordings, r)
	}
	return recordings
}

func eventsOf[E client.Event](p *nettest.Player) (found []E) {
	for event := range p.Events() {
		if e, ok := event.(E); ok {
			found = append(found, e)
		}
	}
	return found
}
