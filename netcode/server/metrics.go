package server

import (
	"io"
	"math"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/ops/telemetry"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

// WriteMetrics writes the metrics in Prometheus's text format. It waits for no tick.
func (s *Server) WriteMetrics(w io.Writer) error {
	now := telemetry.Gauges{Draining: s.drainBy.Load() != 0, Load: math.Float64frombits(s.overload.load.Load())}
	for _, m := range s.list() {
		m.room.TryDo(m.observer.reportCounts)
		playing, away := m.room.PlayerCounts()
		now.Matches++
		now.Players += playing
		now.Away += away
		if m.observer.recording.Load() {
			now.Recordings++
		}
	}
	if s.running != nil {
		now.KernelDrops = s.running.port.KernelDrops()
	}
	return s.metrics.Write(w, now)
}

// A countingSender adds what it sends to the metrics.
type countingSender struct {
	host.Sender
	metrics *telemetry.Metrics
	// packets and bytes count what has been sent since the last flush.
	packets, bytes int
}

func (s *Server) newCountingSender() host.Sender {
	return &countingSender{Sender: s.newSender(), metrics: s.metrics}
}

func (c *countingSender) Send(to conn.Route, packet []byte) {
	c.packets++
	c.bytes += len(packet)
	c.Sender.Send(to, packet)
}

func (c *countingSender) Flush() {
	if c.packets == 0 {
		return
	}
	c.Sender.Flush()
	c.metrics.Packets(telemetry.Out, c.packets, c.bytes)
	c.packets, c.bytes = 0, 0
}
