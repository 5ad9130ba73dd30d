package server

import (
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
	"github.com/hindsight/hindsight/netcode/internal/link/transport"
	"github.com/hindsight/hindsight/netcode/internal/ops/admin"
	"github.com/hindsight/hindsight/world"
)

// ownDescriptors covers the standard streams, the listeners, the pollers, and files that are open for a moment.
const ownDescriptors = 32

// descriptors is how a server shares out the process's file descriptors.
type descriptors struct {
	// files is for all but the connections below.
	files int
	// players is for connections to the game's port and the web address, and admins for those to the
	// admin address. Each has room for connections that have yet to authenticate.
	players, admins int
}

func (d descriptors) total() int { return d.files + d.players + d.admins }

// descriptorsNeeded returns the most that a server uses. docs/admin/server.md gives the same sum.
func (c *Config) descriptorsNeeded() descriptors {
	// An admin can raise MaxPlayers during play.
	d := descriptors{files: ownDescriptors, players: c.MaxMatches*world.MaxPlayers + 3*transport.MaxQueued}
	if c.Record != Off {
		d.files += c.MaxMatches
	}
	if c.RCON != Off {
		d.files += admin.MaxConsoles
	}
	if c.Admin != Off {
		d.admins = 3 * transport.MaxQueued
	}
	return d
}

// within returns smaller shares if the process's limit is too low for d. Connections give way first, since
// players who use UDP need none.
func (d descriptors) within(limit int) descriptors {
	if d.total() <= limit {
		return d
	}
	d.files = min(d.files, limit*3/4)
	left := limit - d.files
	d.admins = min(d.admins, max(left/8, left-d.players))
	d.players = left - d.admins
	return d
}

// shareDescriptors sets the quotas of a server's listeners.
func (s *Server) shareDescriptors(c *Config, limit int) {
	needed := c.descriptorsNeeded()
	shares := needed.within(limit)
	if shares != needed {
		s.log.Warn("the limit on open files is low, so fewer TCP connections are let in; raise it with ulimit -n or LimitNOFILE",
			"limit", limit, "needed", needed.total(), "connections", shares.players)
	}
	refused := s.connectionRefuser()
	s.running.playerQuota = &transport.Quota{Max: shares.players, Refused: refused}
	s.running.adminQuota = &transport.Quota{Max: shares.admins, Refused: refused}
}

// refusalLogLimit allows one line a minute. A limit counts whole units a second, so a line costs 60 of them.
var refusalLogLimit = ratelimit.Limit{PerSecond: 1, Burst: refusalLogCost}

const refusalLogCost = 60

// connectionRefuser returns a function that counts each refused connection. Since anyone can cause them,
// it logs one a minute at most. Several listeners may call it at once.
func (s *Server) connectionRefuser() func(why error) {
	start := time.Now() // the server has no clock until its port is open
	var (
		mu     sync.Mutex // guards logged
		logged ratelimit.Bucket
	)
	return func(why error) {
		s.metrics.ConnectionRefused()
		mu.Lock()
		allowed := logged.Allow(time.Since(start), refusalLogLimit, refusalLogCost)
		mu.Unlock()
		if allowed {
			s.log.Warn("TCP connections are being refused", "reason", why)
		}
	}
}
