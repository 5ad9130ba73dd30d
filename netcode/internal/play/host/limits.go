package host

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/ratelimit"
)

// The reasons to drop a packet, beside those of package conn.
const (
	ErrUnknown conn.Error = "unknown_connection"
	ErrBusy    conn.Error = "busy"
	ErrFlood   conn.Error = "flood"
)

// docs/admin/security.md lists these limits.
var (
	// A handshake past handshakeLimit, or past sourceLimit for its address, is dropped. Its client
	// tries again.
	handshakeLimit = ratelimit.Limit{PerSecond: 2000, Burst: 512}
	sourceLimit    = ratelimit.Limit{PerSecond: 1000, Burst: 256}
	resetLimit     = ratelimit.Limit{PerSecond: 2000, Burst: 2000}
	// packetLimit and byteLimit are for each connection. An honest one sends at most a packet a tick.
	packetLimit = ratelimit.Limit{PerSecond: 400, Burst: 400}
	byteLimit   = ratelimit.Limit{PerSecond: 250_000, Burst: 64 << 10}
)

const (
	// Addresses are hashed into sourceGroups groups for sourceLimit, so that no table grows with them.
	sourceGroups = 1024
	// When the lobby has maxLobby connections, a new one closes the oldest.
	maxLobby = 2048
	// When the only room fails to open, the host tries again after reopenAfter.
	reopenAfter = 5 * time.Second
	// maxInbox bounds the bytes that wait for a room's tick. It holds the bursts of a full room.
	maxInbox = 16 << 20
	// A client has loadTime to download and index the map. Each minDownloadRate bytes that it acknowledges earn
	// it another second, but it never has more than loadTime in hand.
	loadTime        = 5 * time.Minute
	minDownloadRate = 8000
	// The map is queued in parts of mapPartSize.
	mapPartSize = 16 << 10
	// A room's downloads share roomDownloadPackets a second, which bounds their part of its ticks. Each may
	// still send the usual burst, and none more than maxDownloadBurst, which a client's socket can hold.
	roomDownloadPackets = 7680
	maxDownloadBurst    = 128
	// A first-release browser acknowledges every eighth segment, and must stay within packetLimit. It is sent
	// one segment in each packet.
	firstReleaseDownloadPackets = 2400
	// The host keeps up to maxClosed connections that it has closed for a final reason, each for keepClosed.
	maxClosed  = 1024
	keepClosed = 30 * time.Second
	// It keeps up to maxFinalReasons of those reasons. A first-release client's is kept only a little longer
	// than that client tries to reconnect by default, since it also meets a player who returns on purpose.
	maxFinalReasons         = 16384
	keepFinalReason         = time.Hour
	keepFinalReasonByTicket = 2 * time.Minute
	// A client that leaves maxBacklog bytes unacknowledged is dropped.
	maxBacklog = 1 << 20
	// A stream whose packets are overdue by stalledAfter gets no more datagrams, which would only
	// grow stale in its queue.
	stalledAfter = 300 * time.Millisecond
	// When UDP packets are overdue by failedAfter, they are copied to the client's stream.
	failedAfter = time.Second
)
