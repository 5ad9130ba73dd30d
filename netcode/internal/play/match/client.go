package match

import (
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/netcode/internal/play/equaliser"
	"github.com/hindsight/hindsight/netcode/internal/play/inputq"
	"github.com/hindsight/hindsight/world"
)

// A client is what a match keeps for one connection of a player's. It starts afresh when the player
// reconnects. It is the [feed.Client] of their viewer.
type client struct {
	link      conn.Link
	queue     *inputq.Queue
	claims    *claim.Checker
	equaliser *equaliser.Equaliser
	// wantsPoses and forecasts are as the client's Join asked.
	wantsPoses, forecasts bool
	// views is nil in a deathmatch.
	views *recentViews
	// clip is the latest that a client-moved player has named, until the next tick.
	clip *wire.PlayClip
	// playsOwnClip is set while ownClip, the latest of theirs that was allowed, is playing.
	ownClip      int
	playsOwnClip bool
	// earlyGun is the player's gun as their latest early shot left it, in the life earlyLife.
	earlyGun  world.Gun
	earlyLife uint8
}

func (c *client) delays() hitreg.Delays {
	depth, _ := c.queue.Depth()
	in, out := c.equaliser.Added()
	return hitreg.Delays{Ping: c.link.Ping(), Queue: depth - in, Hold: in + out}
}

func (c *client) Baseline() world.Tick         { return c.claims.Baseline() }
func (c *client) SnapshotSent(tick world.Tick) { c.claims.Sent(tick) }
func (c *client) OutputHold() time.Duration    { return c.equaliser.Output() }

func (c *client) FillInTiming(s *wire.Snapshot) {
	in, out := c.equaliser.Added()
	s.NextInput = c.queue.Next()
	s.MissingInput = c.queue.Missing()
	s.Queue, s.QueueTarget = c.queue.Depth()
	s.Hold = in + out
}

func (c *client) CameraLead() (time.Duration, bool) {
	viewAge := c.equaliser.ViewAge()
	depth, _ := c.queue.Depth()
	return viewAge + max(depth, 0) + c.queue.Lag(), viewAge != 0
}
