// Package claim checks what one client claims: the views that it draws and, in a client-moved match,
// its moves.
//
// A server that believed any view would let a cheater shoot at wherever a target
// was in the last half second. An honest view names the nearest snapshots that
// the client holds, never moves backward, and keeps a steady distance from the
// client's input time. Jitter changes none of those, since the client picks both
// times before it sends them.
//
// Moments and input times are in subticks.
package claim

import (
	"cmp"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

const (
	// The lag, which is input time less view time, may drift by maxDrift of the
	// input time that passes. One claim may stray from it by a [Checker]'s slack.
	maxDrift = 0.05
	// recoveryGap is the least time between two recoveries that are honoured. It
	// is shorter than the one that clients keep, to allow for delays on the way.
	recoveryGap = 2 * time.Second
)

// A Grant is the outcome of a check. If Clamp is set, the view is replaced by
// that of Moment.
type Grant struct {
	Moment int64
	Clamp  hitreg.Clamp
}

// Counts tallies the claims that failed each check, and the recoveries.
type Counts struct {
	Unsent, Skipped, Backward, Drift uint64
	// Recoveries were honoured. EarlyRecoveries came too soon, and had to wait.
	Recoveries, EarlyRecoveries uint64
}

// A Checker follows one client's claims.
type Checker struct {
	Counts Counts

	// acked has an entry for each snapshot sent, which is set once the client has
	// shown that it holds it.
	acked                   delta.History[bool]
	span                    world.Tick
	maxExtrapolation        int64
	slack                   float64
	newestSent, newestAcked world.Tick

	// claimed is the moment of the latest claim. granted is the latest moment that any claim was shown.
	claimed, granted int64
	// at is the input time of the latest message, and lag its lag. The claims in that
	// message may have a lag from minLag to maxLag.
	at                  int64
	lag, minLag, maxLag float64
	// started is set once there has been a claim, and hasLag once a message has set the lag. Claims can come first, if
	// the client's first messages were late.
	started, hasLag bool
	// While resetting is set, messages set the lag instead of being held to it.
	resetting bool

	// recoveries is the client's count at the latest recovery that was honoured, at recoveredAt.
	// announced is the latest count that it has sent.
	recoveries, announced uint8
	recoveredAt           time.Duration
}

// New returns a checker for a client that will be sent snapshots after tick now.
func New(rate world.Rate, now world.Tick) *Checker {
	return &Checker{
		acked: delta.NewHistory[bool](rate), span: rate.Ticks(snapshot.Span), newestSent: now, newestAcked: now,
		maxExtrapolation: int64((rate * world.Subticks).Ticks(snapshot.MaxExtrapolation)), recoveredAt: -recoveryGap,
		slack: world.Subticks,
	}
}

// Sent notes that the client was sent a snapshot.
func (c *Checker) Sent(tick world.Tick) {
	*c.acked.Put(tick) = false
	c.newestSent = tick
}

// Acknowledge notes that the client holds a snapshot, if it was sent one.
func (c *Checker) Acknowledge(tick world.Tick) {
	if held := c.acked.Get(tick); held != nil {
		*held = true
		c.newestAcked = max(c.newestAcked, tick)
	}
}

// Baseline returns the newest snapshot that the client is known to hold. Before
// there is one, it is a tick that was not sent.
func (c *Checker) Baseline() world.Tick { return c.newestAcked }

// Begin starts on a message, whose own claim was made at input time at. The claims
// of its shots are held between the lag of the last message and that of this one, so
// neither going quiet nor a recovery buys a view for one shot alone.
//
// The first message, or a recovery, sets the lag afresh. So do later ones while the view
// stands still, as it does when it has to fall back, and the first after it moves on.
func (c *Checker) Begin(now time.Duration, at int64, claim wire.Claim) {
	moment := claim.View.Moment()
	lag := float64(at - moment)
	recovered := c.honourRecovery(now, claim.Recoveries)
	if !c.hasLag {
		c.lag = lag
	} else if !recovered && !c.resetting {
		drift := maxDrift * float64(max(at-c.at, 0))
		lag = min(max(lag, c.lag-drift), c.lag+drift)
	}
	c.minLag = min(c.lag, lag) - c.slack
	c.maxLag = max(c.lag, lag) + c.slack
	c.at = max(at, c.at)
	c.lag = lag
	standsStill := moment == c.claimed
	c.resetting = recovered || !c.hasLag || c.resetting && standsStill
	c.hasLag = true
}

// honourRecovery reports whether a client's count of its recoveries announces one that is
// honoured.
func (c *Checker) honourRecovery(now time.Duration, recoveries uint8) bool {
	if recoveries == c.recoveries {
		return false
	}
	if now-c.recoveredAt < recoveryGap {
		if recoveries != c.announced {
			c.announced = recoveries
			c.Counts.EarlyRecoveries++
		}
		return false
	}
	c.recoveries = recoveries
	c.announced = recoveries
	c.recoveredAt = now
	c.Counts.Recoveries++
	return true
}

// Check judges a view that was claimed at the given input time. Claims must come
// in the order that they were made.
func (c *Checker) Check(at int64, view wire.View) Grant {
	g := Grant{Moment: view.Moment(), Clamp: c.checkFrames(view)}
	c.Acknowledge(view.From)
	c.Acknowledge(view.To())
	if !c.started && !c.hasLag {
		// Until a message sets the lag, claims are held to that of the first.
		c.minLag = float64(at-g.Moment) - c.slack
		c.maxLag = float64(at-g.Moment) + c.slack
	}
	if !c.started {
		c.started = true
		c.granted = g.Moment
	}
	if g.Moment < c.granted {
		// A view that only fails to catch up with an earlier clamp is still drifting.
		why := hitreg.ClampDrift
		if g.Moment < c.claimed {
			why = hitreg.ClampBackward
		}
		g = Grant{c.granted, cmp.Or(g.Clamp, why)}
	}

	if lag := float64(at - g.Moment); lag < c.minLag || lag > c.maxLag {
		allowedLag := int64(min(max(lag, c.minLag), c.maxLag))
		g = Grant{max(at-allowedLag, c.granted), cmp.Or(g.Clamp, hitreg.ClampDrift)}
	}
	c.claimed = view.Moment()
	// A picture stops a little past its last snapshot, so a view that has run further may go back to there.
	pictureStops := int64(view.To())*world.Subticks + c.maxExtrapolation
	c.granted = max(c.granted, min(g.Moment, pictureStops))
	c.count(g.Clamp)
	return g
}

// checkFrames checks that a view names the nearest snapshots that the client holds. A frame that is too
// old to know about is left for the judge to clamp.
func (c *Checker) checkFrames(view wire.View) hitreg.Clamp {
	oldest := c.newestSent - c.span
	for _, tick := range [...]world.Tick{view.From, view.To()} {
		if tick >= oldest && c.acked.Get(tick) == nil {
			return hitreg.ClampUnsent
		}
	}
	if view.Moment() > int64(view.To())*world.Subticks && c.newestAcked > view.To() {
		return hitreg.ClampSkipped
	}
	for tick := max(view.From+1, oldest); tick < view.To(); tick++ {
		if held := c.acked.Get(tick); held != nil && *held {
			return hitreg.ClampSkipped
		}
	}
	return hitreg.NotClamped
}

func (c *Checker) count(clamp hitreg.Clamp) {
	switch clamp {
	case hitreg.ClampUnsent:
		c.Counts.Unsent++
	case hitreg.ClampSkipped:
		c.Counts.Skipped++
	case hitreg.ClampBackward:
		c.Counts.Backward++
	case hitreg.ClampDrift:
		c.Counts.Drift++
	}
}
