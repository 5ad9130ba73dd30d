package server

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"

	"github.com/hindsight/hindsight/netcode/internal/link/transport"
	"github.com/hindsight/hindsight/netcode/internal/ops/web"
)

// listenWeb serves browsers: the game's page and the WebSocket over TCP, and WebTransport over UDP.
func (s *Server) listenWeb(c *Config) (service, error) {
	if c.Web == Off {
		return service{}, nil
	}
	r := s.running
	options := transport.WebTransportOptions{Origins: c.WebOrigins, Refused: func(error) { s.metrics.ConnectionRefused() }}
	if c.WebCert != "" {
		if err := s.loadCertificate(c); err != nil {
			return service{}, err
		}
		options.Certificate = func(*tls.ClientHelloInfo) (*tls.Certificate, error) { return r.certificate.Load(), nil }
	}
	listener, datagrams, err := s.openWebPort(c.Web, options)
	if err != nil {
		return service{}, fmt.Errorf("cannot listen for browsers on %s: %w", c.Web, transport.Explain(err))
	}
	if options.Certificate != nil {
		listener = tls.NewListener(listener, &tls.Config{GetCertificate: options.Certificate})
	}
	mux := http.NewServeMux()
	web.Serve(mux, web.Game)
	web.ServeModels(mux, c.rigModels())
	mux.Handle("GET /play", r.port.WebSockets(c.WebOrigins))
	if datagrams == nil {
		return service{listener.Addr().String(), s.serveHTTP(listener, r.playerQuota, mux)}, nil
	}
	mux.HandleFunc("GET /play/webtransport", datagrams.ServeCertificates)
	stopHTTP := s.serveHTTP(listener, r.playerQuota, mux)
	return service{listener.Addr().String(), func() error { return errors.Join(stopHTTP(), datagrams.Close()) }}, nil
}

// openWebPort opens an address in TCP, and the same port in UDP. If only UDP fails, it warns and returns no WebTransport.
func (s *Server) openWebPort(address string, options transport.WebTransportOptions) (net.Listener, *transport.WebTransport, error) {
	// For port 0 the system picks a free TCP port, which may be taken in UDP.
	tries := 1
	if _, port, _ := net.SplitHostPort(address); port == "0" {
		tries = 50
	}
	for try := 1; ; try++ {
		listener, err := s.running.playerQuota.Listen(address)
		if err != nil {
			return nil, nil, err
		}
		datagrams, err := s.running.port.ListenWebTransport(listener.Addr().String(), options)
		if err == nil {
			return listener, datagrams, nil
		}
		if try == tries {
			s.log.Warn("cannot listen for WebTransport over UDP, so browsers will use the WebSocket",
				"address", listener.Addr().String(), "error", transport.Explain(err))
			return listener, nil, nil
		}
		_ = listener.Close() // it has served nobody
	}
}
