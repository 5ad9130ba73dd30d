package client

import (
	"time"

	"github.com/hindsight/hindsight/hitreg"
)

// Stats describes a client's connection.
type Stats struct {
	// Ping is the mean round trip of about the last second, and LatestPing the
	// latest sample. Neither includes any delay that the server adds.
	Ping, LatestPing time.Duration
	// Hold is the delay that the server adds to the round trip in
	// [hitreg.ModeFixedT], both ways together.
	Hold time.Duration
	// Interpolation is how far the picture trails the snapshots, and Queue how
	// long input waits on the server, its part of the hold included.
	Interpolation, Queue time.Duration
	// Mode and Window are the server's settings.
	Mode   hitreg.Mode
	Window time.Duration

	// OnStream is set while the client uses a stream, such as TCP, in place of UDP.
	OnStream bool
	// DirectLinks counts the peers whose direct link works. See [Options.DirectLinks].
	DirectLinks int

	// BytesSent and BytesReceived count payload, including that of direct links, and what the simulated link then loses.
	BytesSent, BytesReceived uint64
	// PacketsReceived and PacketsLost count the server's packets on the current connection.
	PacketsReceived, PacketsLost uint64
	// Corrections counts wrong predictions, other than of deaths and spawns.
	Corrections uint64
	// LockstepBehind is how many frames of a lockstep room the game has yet to read.
	LockstepBehind int
}

// Stats returns the current measurements.
func (c *Client) Stats() Stats {
	s := Stats{
		Mode:           c.settings.Mode,
		Window:         c.settings.Window,
		OnStream:       c.routes.onStream,
		BytesSent:      c.bytesSent,
		BytesReceived:  c.bytesReceived,
		Corrections:    c.pastCorrections,
		LockstepBehind: c.follower.Behind(),
	}
	if c.conn != nil {
		path := c.conn.Stats()
		s.Ping = path.RTT
		s.LatestPing = path.LatestRTT
		s.PacketsReceived = path.Received
		s.PacketsLost = path.Lost
	}
	if p := c.play; p.started() {
		s.Hold = p.latest.Hold
		s.Interpolation = p.interpolation
		s.Queue = p.latest.Queue
		s.Corrections += p.predictor.corrections
		if p.peers != nil {
			s.DirectLinks = p.peers.links.Working(c.now)
		}
	}
	return s
}
