package server

import (
	"cmp"
	"context"
	"crypto/tls"
	"encoding/hex"
	"errors"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/transport"
	"github.com/hindsight/hindsight/netcode/internal/ops/agones"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

// running is the part of a server that has sockets, goroutines and a clock.
type running struct {
	// epoch is the time from which the server's clock counts.
	epoch            time.Time
	port             *transport.Port
	admin, web, rcon service
	// playerQuota bounds the connections to the port and the web address, and adminQuota those to the admin address.
	playerQuota, adminQuota *transport.Quota
	certificate             atomic.Pointer[tls.Certificate]
	// matches has the goroutines that open and run matches.
	matches sync.WaitGroup

	stop context.CancelFunc
	err  error // good once the server is done
}

// Start checks a config, loads its map, opens the sockets and starts a match.
// When it returns, players can join.
func Start(c Config) (*Server, error) {
	s, err := newServer(c)
	if err != nil {
		return nil, err
	}
	c = s.defaults().Config
	stopped, stop := context.WithCancel(context.Background())
	r := &running{stop: stop}
	s.running = r
	s.shareDescriptors(&c, transport.DescriptorLimit())
	if err := s.openPort(); err != nil {
		stop()
		return nil, err
	}
	r.admin, err = s.listenAdmin(&c)
	if err == nil {
		r.web, err = s.listenWeb(&c)
	}
	if err == nil {
		r.rcon, err = s.listenRCON(&c)
	}
	if err != nil {
		return nil, errors.Join(err, s.shutDown())
	}
	s.log.Info("server started", "map", s.defaults().playable.Level.Map.Name(), "record", c.Record, "mode", c.Mode, "window", *c.Window,
		"seed", c.Seed, "public_key", hex.EncodeToString(s.PublicKey()))
	go s.run(stopped, c.Agones)
	return s, nil
}

func (s *Server) openPort() (err error) {
	r := s.running
	address := s.defaults().Listen
	r.epoch = time.Now()
	r.port, err = transport.Listen(address, r.playerQuota)
	if err != nil {
		return fmt.Errorf("cannot listen for players on %s: %w", address, err)
	}
	if err := s.open(environment{
		now:        func() time.Duration { return time.Since(r.epoch) },
		date:       time.Now,
		newSender:  func() host.Sender { return r.port.NewSender() },
		cores:      func() int { return runtime.GOMAXPROCS(0) },
		background: r.matches.Go,
		drive:      func(m *Match) { r.matches.Go(m.run) },
	}); err != nil {
		return errors.Join(err, r.port.Close())
	}
	r.port.Start(func(arrived time.Time, from conn.Route, packet []byte) { s.receive(arrived.Sub(r.epoch), from, packet) }, r.stop)
	if err := s.host.Maintain(s.now()); err != nil {
		return errors.Join(err, s.shutDown())
	}
	return nil
}

// run maintains the server until it is stopped or drained.
func (s *Server) run(stopped context.Context, sidecar string) {
	r := s.running
	defer close(s.done)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	over, end := context.WithCancel(context.Background())
	defer end()
	if sidecar != "" {
		helpers.Go(func() { agones.Run(over, sidecar, agonesServer{control{Server: s}}, s.log) })
	}

	helpers.Go(func() { s.followBanFile(over) })

	ticker := time.NewTicker(maintainEvery)
	defer ticker.Stop()
	for stopped.Err() == nil {
		drained := s.maintain()
		if drained {
			break
		}
		select {
		case <-ticker.C:
		case <-stopped.Done():
		}
	}
	r.stop()
	r.err = s.shutDown()
}

// agonesServer is a server as Agones sees it.
type agonesServer struct{ control }

func (m agonesServer) Players() int { return m.host.Sessions() }

// run is a match's tick loop. It sleeps until absolute deadlines, and catches up on any
// that it has missed. Before each tick, and outside the room's lock, it helps to read the socket.
func (m *Match) run() {
	clock := m.server.now
	r := m.server.running
	for {
		wake, open := m.room.Advance(clock)
		if !open {
			return
		}
		now := clock()
		m.advancedAt.Store(int64(now))
		needed := m.room.WhenNeeded()
		if needed == nil {
			time.Sleep(max(wake-now, 1)) // a match that is behind still lets the others run
			r.port.CatchUp(r.epoch.Add(wake))
			continue
		}
		select {
		case <-needed:
		case <-time.After(host.MaxSleep):
		}
	}
}

func (s *Server) shutDown() error {
	r := s.running
	err := s.stop()
	r.matches.Wait()
	return errors.Join(err, r.port.Close(), r.web.close(), r.rcon.close(), r.admin.close())
}

// Addr returns the address on which the server takes players.
func (s *Server) Addr() string {
	if s.running == nil {
		return ""
	}
	return s.running.port.Addr().String()
}

// AdminAddr returns the admin address, or [Off].
func (s *Server) AdminAddr() string { return cmp.Or(cmp.Or(s.running, &running{}).admin.addr, Off) }

// WebAddr returns the address of the game's page and its WebSocket, or [Off].
func (s *Server) WebAddr() string { return cmp.Or(cmp.Or(s.running, &running{}).web.addr, Off) }

// RCONAddr returns the address for Source RCON, or [Off].
func (s *Server) RCONAddr() string { return cmp.Or(cmp.Or(s.running, &running{}).rcon.addr, Off) }

// Done is closed once the server has stopped: by [Server.Close], at the end of a drain, or
// by a failure.
func (s *Server) Done() <-chan struct{} { return s.done }

// Close tells the clients, finishes the recordings and stops the server. It returns the
// failure that had already stopped it, if there was one.
func (s *Server) Close() error {
	r := s.running
	if r == nil {
		return s.stop()
	}
	r.stop()
	<-s.done
	return r.err
}
