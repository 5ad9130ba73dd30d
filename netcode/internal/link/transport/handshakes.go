package transport

import (
	"errors"
	"hash/maphash"
	"net/netip"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/guard"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
)

// The limits on QUIC handshakes, from one subscriber and in all. They are below those on the game's own handshakes,
// since each costs a signature and tens of kilobytes. A client that is refused plays over the WebSocket.
var (
	quicSourceLimit = ratelimit.Limit{PerSecond: 50, Burst: 128}
	quicTotalLimit  = ratelimit.Limit{PerSecond: 200, Burst: 256}
)

var errTooManyHandshakes = errors.New("QUIC handshakes are coming too fast")

var sourceSeed = maphash.MakeSeed()

// A handshakeLimiter bounds the rate of QUIC handshakes. The zero value is ready, and safe for concurrent use.
type handshakeLimiter struct {
	mu    sync.Mutex // guards total and bySource
	total ratelimit.Bucket
	// bySource is indexed by a hash of the subscriber, so that its size is fixed.
	bySource [4096]ratelimit.Bucket
}

func (l *handshakeLimiter) allow(now time.Duration, from netip.Addr) bool {
	group := maphash.Comparable(sourceSeed, guard.Subscriber(from)) % uint64(len(l.bySource))
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.bySource[group].Allow(now, quicSourceLimit, 1) && l.total.Allow(now, quicTotalLimit, 1)
}
