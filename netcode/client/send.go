package client

import (
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

const (
	// maxInputBurst and maxInputBurstBytes bound the messages of input that are sent at once. Sent 30 times a
	// second, they stay within the server's limits on packets and on bytes.
	maxInputBurst      = 12
	maxInputBurstBytes = 6 * conn.MaxPacket
	// A server whose latest snapshot is older than listeningFor is taken not to be listening.
	listeningFor = 150 * time.Millisecond
)

// sendInput sends the input that the server lacks, if a message is due.
//
// After an outage that may not fit in one message. Waiting for each to be acknowledged would take a round
// trip apiece, so all are sent at once, as soon as the server is heard from again.
func (c *Client) sendInput(encoder *wire.Encoder) {
	s := &c.play.sampler
	if !s.due {
		return
	}
	s.due = false
	burst := 1
	if c.now-c.play.latestAt < listeningFor {
		burst = min(maxInputBurst, maxInputBurstBytes/c.conn.PacketSize())
	}
	encode := (*wire.Encoder).Input
	if c.play.scene.codec == nil {
		encode = (*wire.Encoder).FirstInput
	}
	first := s.unacked
	for range burst {
		message := s.message(first, c.conn.DatagramRoom())
		c.conn.Flush(c.now, encode(encoder, message), c.routes.current().send)
		if message.Backlog == 0 {
			return
		}
		first = message.End
	}
}
