package referee

import (
	"errors"
	"math"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/play/claim"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A Claim is what a client says that it was drawing at one moment.
type Claim struct {
	// ClientTick is the client's own count of ticks at that moment, from any start. It may have a fraction.
	ClientTick float64
	View       snapshot.View
	// Ack, unless it is zero, is the tick of the newest snapshot that the client had. It shows up a view that passes
	// over that one.
	Ack world.Tick
	// Recoveries counts the times that the client has made one of its two clocks jump, as after a hitch. Each may change
	// the distance between them at once, but no more often than every 2 s.
	Recoveries uint8
}

// checkNames are the reasons in the metric input_checks_total.
var checkNames = []string{"unsent", "skipped", "backward", "drift", "recovery", "early_recovery", "origin"}

// Observe checks the claim in a packet of a player's input, and returns the check that it failed, if any. Call it for
// every packet: a view may drift by 5% of the time between two claims. It passes over a packet that has been overtaken.
// The error is for a claim that makes no sense, which changes nothing.
func (r *Referee) Observe(player world.ID, c Claim) (hitreg.Clamp, error) {
	if err := r.ready(); err != nil {
		return hitreg.NotClamped, err
	}
	if err := r.checkClaim(&c); err != nil {
		return hitreg.NotClamped, err
	}
	p := r.player(player)
	if p.claims != nil && p.claims.Stale((*claim.Single)(&c)) {
		return hitreg.NotClamped, nil
	}
	return r.grant(p, &c).Clamp, nil
}

func (r *Referee) checkClaim(c *Claim) error {
	now := r.history.Newest().Tick
	v := c.View
	switch {
	case !(math.Abs(c.ClientTick) <= 1<<53):
		return errors.New("the client's tick is not finite, or is beyond ±2^53")
	case v.To < v.From:
		return errors.New(`the view's "to" is before its "from"`)
	case v.From < max(now-maxTicks, -maxTick) || v.To > min(now+maxTicks, maxTick):
		return errors.New("the view is over 2^32 ticks from the newest frame")
	case !(v.Frac >= 0 && v.Frac <= maxFrac && v.Frac*float64(v.To-v.From) <= maxTicks):
		return errors.New("the view's fraction is negative or far too large")
	}
	return nil
}

// maxFrac is that of a client which has had no snapshot for hours.
const maxFrac = 1e6

// grant puts a claim through the checks.
func (r *Referee) grant(p *player, c *Claim) claim.Grant {
	if p.claims == nil {
		p.claims = claim.NewSeries(r.history, r.config.ViewSlack)
	}
	p.claims.Counts = claim.Counts{}
	g := p.claims.Check(r.now(), (*claim.Single)(c))
	n := p.claims.Counts
	for i, times := range [...]uint64{n.Unsent, n.Skipped, n.Backward, n.Drift, n.Recoveries, n.EarlyRecoveries} {
		if times > 0 {
			r.metrics.Checked(checkNames[i], times)
		}
	}
	r.observeAge(p, g)
	return g
}

// originTime is how far a moving shooter's origin may be ahead of their newest frame, or behind it.
const originTime = 100 * time.Millisecond

// originOf returns where a shot starts. If that is not where it claimed to, it also returns how far off the claim was.
func (r *Referee) originOf(s *Shot) (origin world.Vec3, strayed float64) {
	shooter := r.present[s.Shooter]
	if s.Eye != nil {
		shooter.hasEye = true
		shooter.eye = *s.Eye
	}
	way := s.Origin.Sub(shooter.eye)
	distance := way.Len()
	if !shooter.hasEye || distance == 0 {
		return s.Origin, 0
	}
	plausible := distance <= r.config.OriginSlack+shooter.speed*originTime.Seconds()
	if plausible {
		_, throughWall := r.config.Map.Trace(world.Ray{Origin: shooter.eye, Dir: way.Unit()}, distance)
		plausible = !throughWall
	}
	if plausible {
		return s.Origin, 0
	}
	r.metrics.Checked("origin", 1)
	return shooter.eye, distance
}
