package referee

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"time"
)

// WriteMetrics writes the metrics in Prometheus's text format, under the names that a server gives them. It may be
// called from any goroutine.
func (r *Referee) WriteMetrics(w io.Writer) error { return r.metrics.Write(w) }

// MetricsAddr returns the address on which metrics are served, or "".
func (r *Referee) MetricsAddr() string {
	if r.endpoint == nil {
		return ""
	}
	return r.endpoint.addr
}

// An endpoint serves a referee's metrics.
type endpoint struct {
	addr   string
	server *http.Server
	// done is closed once the server has stopped.
	done chan struct{}
}

func serve(addr string, r *Referee) (*endpoint, error) {
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, fmt.Errorf("the address for metrics: %w", err)
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /metrics", func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain; version=0.0.4")
		_ = r.WriteMetrics(w) // the scraper has gone
	})
	const timeout = 10 * time.Second
	e := &endpoint{
		addr: listener.Addr().String(), done: make(chan struct{}),
		server: &http.Server{Handler: routes, ReadTimeout: timeout, WriteTimeout: timeout},
	}
	go func() {
		defer close(e.done)
		_ = e.server.Serve(listener) // it ends only when it is closed
	}()
	return e, nil
}

func (e *endpoint) close() error {
	if e == nil {
		return nil
	}
	err := e.server.Close()
	<-e.done
	return err
}
