// Package bots is a swarm of real clients that play by themselves, for load tests
// and for checking a server's verdicts.
//
// Each bot traces its shots through the picture that it drew before it sends
// them, and compares the server's verdicts with its own. [Run] plays over UDP,
// and [Simulate] in virtual time. Both give a [Report].
package bots

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/netcode/token"
)

// verdictWait is how long bots wait for their last verdicts, beyond the time for which a projectile may fly.
const verdictWait = 3 * time.Second

// A swarm is the bots of one run, in real or in virtual time.
type swarm struct {
	Options
	bots   []*bot
	groups []*linkGroup
	maps   client.MapCache
	routes routeCache
	// start and end bound the fight. Each is zero until it has come.
	start, end time.Time
}

func newSwarm(o Options) (*swarm, error) {
	if err := o.Check(); err != nil {
		return nil, err
	}
	o.setDefaults()
	return &swarm{Options: o}, nil
}

// nextLink returns the link of the next bot to be added.
func (s *swarm) nextLink() simnet.Link { return s.Links[len(s.bots)%len(s.Links)] }

// nextClientOptions returns the options for the client of the next bot to be added.
func (s *swarm) nextClientOptions(now time.Time) (client.Options, error) {
	number := len(s.bots) + 1
	o := client.Options{
		Name:          fmt.Sprintf("bot %d", number),
		ServerKey:     s.ServerKey,
		Maps:          &s.maps,
		Match:         s.Match,
		Password:      s.Password,
		Interpolation: s.Interpolation,
		Fallback:      s.Fallback,
		Sync:          s.Sync,
		Drawing:       s.Drawing,
		Sampling:      s.Sampling,
		Confirmation:  s.Confirmation,
		DirectLinks:   s.DirectLinks,
		Link:          s.nextLink(),
		LinkSeed:      s.Seed*MaxCount + uint64(number),
	}
	if trace := o.Link.Trace; trace != nil {
		random := rand.New(rand.NewPCG(o.LinkSeed, 1))
		o.Link.TraceStart += randomDuration(random, 0, trace.Length())
	}
	if s.Cheat == CheatBacktrack && number == 1 {
		o.Interpolation = 250 * time.Millisecond
	}
	if s.TokenKey == nil && s.TokenPrivateKey == nil {
		return o, nil
	}
	// The token outlasts the run, so that a bot can come back after the server restarts.
	expires := now.Add(s.Ramp + s.Duration + time.Hour)
	unsigned := token.Token{Player: o.Name, Match: s.Match, ServerKey: s.ServerKey, Expires: expires}
	var err error
	if s.TokenPrivateKey != nil {
		o.Token, err = unsigned.SignEd25519(s.TokenPrivateKey)
	} else {
		o.Token, err = unsigned.Sign(s.TokenKey)
	}
	return o, err
}

// addBot adds a bot that plays through a client.
func (s *swarm) addBot(c *client.Client) *bot {
	b := &bot{client: c, group: s.groupOf(s.nextLink()), options: &s.Options, routes: &s.routes}
	b.ai.source.Seed(s.Seed, uint64(len(s.bots)))
	if len(s.bots) == 0 {
		b.cheat = s.Cheat
	}
	s.bots = append(s.bots, b)
	return b
}

// groupOf returns a link's group, and adds one if the link is new.
func (s *swarm) groupOf(link simnet.Link) *linkGroup {
	for _, g := range s.groups {
		if g.link == link {
			return g
		}
	}
	g := &linkGroup{link: link}
	s.groups = append(s.groups, g)
	return g
}

// advancePhase moves the run from joining to fighting to waiting for verdicts, and reports whether
// it is over. Cancelling cuts the joining or the fight short. No bot may be running.
func (s *swarm) advancePhase(now time.Time, cancelled bool) (over bool) {
	var joining, playing, pendingShots int
	for _, b := range s.bots {
		switch {
		case b.err != nil:
		case !b.client.Playing():
			b.handleEvents() // such a bot plays no frames, which would read its events
			joining++
		default:
			playing++
			pendingShots += len(b.pending)
		}
	}
	switch {
	case s.start.IsZero(): // joining
		if cancelled {
			return true
		}
		if joining == 0 {
			s.start = now
			s.setFighting(true)
		}
		return false
	case s.end.IsZero(): // fighting
		if cancelled || playing+joining == 0 || now.Sub(s.start) >= s.Duration {
			s.end = now
			s.setFighting(false)
		}
		return false
	default: // waiting for verdicts
		return pendingShots == 0 || now.Sub(s.end) >= verdictWait+s.longestFlight()
	}
}

// longestFlight returns the most time that a projectile of any bot's can take to get its verdict.
func (s *swarm) longestFlight() (longest time.Duration) {
	for _, b := range s.bots {
		if !b.client.Playing() || len(b.pending) == 0 {
			continue
		}
		for _, w := range b.client.Game().Rules().Weapons {
			if w.Speed > 0 {
				longest = max(longest, time.Duration(w.Range/w.Speed*float64(time.Second)))
			}
		}
	}
	return longest
}

func (s *swarm) setFighting(fighting bool) {
	for _, b := range s.bots {
		b.setFighting(fighting)
	}
}

// finalReport returns the report of a run that is over, or an error if no bot ever played.
func (s *swarm) finalReport(now time.Time, kept timekeeping) (*Report, error) {
	r := s.report(now, kept)
	if r.Connected+r.Dropped > 0 {
		return r, nil
	}
	return nil, cmp.Or(s.bots[0].err, errors.New("stopped before any bot had joined"))
}
