package server

import (
	"errors"
	"io"
	"net"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/internal/ops/agones/agonestest"
)

func connect(t *testing.T, address string) net.Conn {
	t.Helper()
	c, err := net.Dial("tcp", address)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = c.Close() })
	return c
}

func wantClosed(t *testing.T, c net.Conn) {
	t.Helper()
	_ = c.SetDeadline(time.Now().Add(20 * time.Second))
	if _, err := io.Copy(io.Discard, c); errors.Is(err, os.ErrDeadlineExceeded) {
		t.Error("the connection is still open")
	}
}

func TestAPlayersStreamStaysWhileOthersAreClosed(t *testing.T) {
	t.Parallel()
	s := start(t, local())
	c, idle, garbled := dial(t, "tcp://"+s.Addr()), connect(t, s.Addr()), connect(t, s.Addr())
	from := s.Players()[0].Address
	_, _ = garbled.Write([]byte("GET / HTTP/1.1\r\n\r\n"))
	wantClosed(t, garbled)
	eventually(t, "the idle stream to be closed", func() bool {
		_ = c.Update(time.Now())
		_ = idle.SetDeadline(time.Now().Add(time.Millisecond))
		_, err := idle.Read(make([]byte, 1))
		return !errors.Is(err, os.ErrDeadlineExceeded)
	})
	_, _ = c.Fire()
	eventually(t, "a verdict", func() bool { return c.Update(time.Now()) == nil && len(s.Players()[0].Shots) > 0 })
	if p := s.Players()[0]; p.Transport != "tcp" || p.Address != from {
		t.Errorf("the player came from %v, and is %+v", from, p)
	}
	_ = c.Close()
	eventually(t, "the player to leave", func() bool { return s.host.Sessions() == 0 })
}

func TestConnectionsThatAreHeldOpenKeepNobodyOut(t *testing.T) {
	s := start(t, withWeb())
	for _, address := range []string{s.WebAddr(), s.Addr()} {
		first := connect(t, address)
		for range 1100 {
			connect(t, address)
		}
		wantClosed(t, first)
	}
	dial(t, "tcp://"+s.Addr())
	ws, err := openSocket(t, "ws://"+s.WebAddr()+"/play", "http://"+s.WebAddr(), nil)
	if err != nil {
		t.Fatal(err)
	}
	playOver(t, ws)
}

func TestMatchesAndTheDrainThroughTheAPI(t *testing.T) {
	config := local()
	config.MaxMatches = 3
	s := start(t, config)
	call := func(method, path, body, want string) {
		t.Helper()
		if _, text := request(t, s, method, path, "sesame", body); !strings.Contains(text, want) {
			t.Errorf("%s %s gave %s, want %s", method, path, text, want)
		}
	}
	call("POST", "/api/v1/matches", `{"match":"final","window":"200ms"}`, `"match":"final","map":"arena","game_type":"deathmatch","mode":"rewind","window_ms":200,`)
	call("POST", "/api/v1/matches", "", `"matches":3,`)
	call("DELETE", "/api/v1/matches/3", "", "closed")
	call("DELETE", "/api/v1/matches/3", "", `there is no match \"3\"`)
	call("PATCH", "/api/v1/settings?match=final", `{"mode":"off"}`, `"mode":"off"`)
	call("GET", "/api/v1/settings", "", `"mode":"rewind"`)
	c, err := client.Dial(t.Context(), s.Addr(), client.Options{Match: "final"})
	if err != nil {
		t.Fatal(err)
	}
	call("GET", "/api/v1/players", "", `[{"match":"final","id":1,`)
	call("GET", "/api/v1/players?match=1", "", "[]")
	call("GET", "/api/v1/matches", "", `"sync":"snapshots"`)
	call("POST", "/api/v1/drain?match=final", "", "of the whole server")
	call("GET", "/readyz", "", "ok")
	call("POST", "/api/v1/drain", "", "draining")
	call("GET", "/readyz", "", "the server is draining")
	call("GET", "/livez", "", "ok")
	_ = c.Close()
	<-s.Done()
}

func TestALifeOnAgones(t *testing.T) {
	t.Parallel()
	sidecar, config := agonestest.Start(t), local()
	config.Agones = sidecar.Addr()
	s := start(t, config)
	sidecar.AwaitState(t, "Ready")
	c := dial(t, s.Addr())
	sidecar.AwaitState(t, "Allocated")
	sidecar.Delete()
	eventually(t, "the drain", func() bool { return c.Update(time.Now()) == nil && s.drainBy.Load() != 0 })
	_ = c.Close()
	<-s.Done()
	if sidecar.Calls("/shutdown") != 1 {
		t.Errorf("the sidecar was told to shut down %d times", sidecar.Calls("/shutdown"))
	}
}
