package server

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/transport"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
)

// A service is an address of the server other than the game's. The zero value is off.
type service struct {
	addr string
	// stop ends it, and waits for its goroutines.
	stop func() error
}

func (s service) close() error {
	if s.stop == nil {
		return nil
	}
	return s.stop()
}

// listen opens a TCP address, unless it is off. An error names the people whom it is for.
func listen(address, people string, quota *transport.Quota, serve func(net.Listener) (stop func() error)) (service, error) {
	if address == Off {
		return service{}, nil
	}
	listener, err := quota.Listen(address)
	if err != nil {
		return service{}, fmt.Errorf("cannot listen for %s on %s: %w", people, address, transport.Explain(err))
	}
	return service{listener.Addr().String(), serve(listener)}, nil
}

func (s *Server) serveHTTP(listener net.Listener, quota *transport.Quota, handler http.Handler) (stop func() error) {
	server := &http.Server{
		Handler: handler, ConnState: limitConnections(quota.NewQueue(time.Hour)),
		ReadTimeout: 10 * time.Second, WriteTimeout: 2 * time.Minute, IdleTimeout: 2 * time.Minute, MaxHeaderBytes: 16 << 10,
		// Anyone can cause these, such as with a bad TLS handshake.
		ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelDebug),
	}
	var serving sync.WaitGroup
	serving.Go(func() {
		if err := server.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
			s.log.Error("an address has stopped", "address", listener.Addr().String(), "error", err)
		}
	})
	return func() error {
		defer serving.Wait()
		return server.Close()
	}
}

// limitConnections returns a hook that bounds the number of HTTP connections. A connection that has
// become a WebSocket no longer counts.
func limitConnections(queue *transport.Queue) func(net.Conn, http.ConnState) {
	var leaves sync.Map
	return func(c net.Conn, state http.ConnState) {
		switch state {
		case http.StateNew:
			leaves.Store(c, queue.Enter(func() { _ = c.Close() }))
		case http.StateHijacked, http.StateClosed:
			leave, _ := leaves.LoadAndDelete(c)
			leave.(func())()
		case http.StateActive, http.StateIdle:
		}
	}
}

func (s *Server) listenAdmin(c *Config) (service, error) {
	quota := s.running.adminQuota
	return listen(c.Admin, "admins", quota, func(l net.Listener) func() error {
		return s.serveHTTP(l, quota, admin.Handler(control{Server: s}, c.AdminToken))
	})
}

func (s *Server) listenRCON(c *Config) (service, error) {
	password := c.RCONPassword
	quota := &transport.Quota{Max: admin.MaxConsoles, Refused: s.running.adminQuota.Refused}
	return listen(c.RCON, "RCON", quota, func(l net.Listener) func() error {
		ctx, cancel := context.WithCancel(context.Background())
		var serving sync.WaitGroup
		serving.Go(func() { admin.ServeRCON(ctx, l, quota.NewQueue(time.Hour), control{Server: s}, password) })
		return func() error {
			cancel()
			serving.Wait()
			return nil
		}
	})
}

// rigModels returns the model of each rig of the rules, or nil for one that has none.
func (c *Config) rigModels() (models [][]byte) {
	for _, rig := range c.Rules.Rigs() {
		models = append(models, c.RigModels[rig])
	}
	return models
}

func (s *Server) loadCertificate(c *Config) error {
	certificate, err := tls.LoadX509KeyPair(c.WebCert, c.WebKey)
	if err != nil {
		return fmt.Errorf("web_cert and web_key: %w", err)
	}
	s.running.certificate.Store(&certificate)
	return nil
}
