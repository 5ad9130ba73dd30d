package nettest

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/play/host"
)

// TimeServer adds to spent how far a clock moves while the server works, between two moments of virtual time.
func (n *Net) TimeServer(clock func() time.Duration, from, to time.Duration, spent *time.Duration) {
	whileCounted := func() time.Duration {
		if n.now < from || n.now >= to {
			return 0
		}
		return clock()
	}
	n.driver = timedDriver{n.driver, whileCounted, spent}
}

type timedDriver struct {
	host.Driver
	clock func() time.Duration
	spent *time.Duration
}

func (d timedDriver) Receive(from conn.Route, packet []byte) {
	start := d.clock()
	d.Driver.Receive(from, packet)
	*d.spent += d.clock() - start
}

func (d timedDriver) Advance() time.Duration {
	start := d.clock()
	wake := d.Driver.Advance()
	*d.spent += d.clock() - start
	return wake
}
