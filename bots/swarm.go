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

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/netcode/token"
)

// MaxCount is the most bots in a swarm.
const MaxCount = 10_000

// drainTime is how long bots wait for their last verdicts.
const drainTime = 3 * time.Second

// Options configure a swarm. The zero value works.
type Options struct {
	// Count is the number of bots: 8 by default.
	Count int
	// Duration is how long they fight, once all have joined: 30 s by default.
	Duration time.Duration
	// Ramp is the time over which [Run] starts the bots: 2 ms for each by default.
	Ramp time.Duration
	// Links are the simulated networks, which the bots take in turn. Each bot
	// starts a trace at a place of its own.
	Links []simnet.Link
	// Seed decides what the bots do and which of their packets are lost.
	Seed uint64
	// ServerKey, if set, is the public key that the server must have.
	ServerKey []byte
	// Match, if set, is the name of the match to join.
	Match string
	// TokenKey, if set, is the server's. Each bot then signs itself a connect token, which
	// needs the ServerKey too.
	TokenKey []byte
	// These are as in [client.Options].
	Fallback     time.Duration
	Sync         client.Sync
	Drawing      client.Drawing
	Sampling     client.Sampling
	Confirmation client.Confirmation
	// Signals has each bot call out once a second: in turn to all, its team, those nearby and
	// its target.
	Signals bool
	Cheat   Cheat
	// OnFrame, if set, is called after each frame of each bot. [Run] calls it concurrently.
	OnFrame func(c *client.Client, now time.Time)
	// OnFire, if set, is given each shot as it is fired. [Run] calls it concurrently.
	OnFire func(Fired)
	// Progress, if set, is given the report so far, a few times a second. Only
	// [Run] calls it.
	Progress func(elapsed time.Duration, r *Report)
}

// Fired is a shot that a bot has fired. It is good only during [Options.OnFire].
type Fired struct {
	Client *client.Client
	Shot   client.Shot
	// Seen is what the bot saw it strike, and is empty for a projectile.
	Seen *hitreg.Verdict
}

// Check returns an error if an option is out of range or at odds with another. [Run] and
// [Simulate] check the same.
func (o Options) Check() error {
	_, err := newSwarm(o)
	return err
}

// A swarm is the bots of a run, whatever drives them.
type swarm struct {
	Options
	bots   []*bot
	groups []*group
	maps   client.MapCache
	// start and end bound the fight. Each is zero until it has come.
	start, end time.Time
}

func newSwarm(o Options) (*swarm, error) {
	o.Count, o.Duration = cmp.Or(o.Count, 8), cmp.Or(o.Duration, 30*time.Second)
	if o.Count < 1 || o.Count > MaxCount {
		return nil, fmt.Errorf("the count is %d; want 1 to %d", o.Count, MaxCount)
	}
	if o.Ramp = cmp.Or(o.Ramp, time.Duration(o.Count)*2*time.Millisecond); min(o.Duration, o.Ramp) < 0 {
		return nil, fmt.Errorf("the duration is %v and the ramp %v; neither may be negative", o.Duration, o.Ramp)
	}
	if want := map[Cheat]client.Sync{CheatSpeed: client.SyncClientMoved, CheatWalls: client.SyncClientMoved, CheatDiverge: client.SyncLockstep}[o.Cheat]; o.Cheat != NoCheat && o.Sync != want {
		return nil, fmt.Errorf("the cheat %v is for the sync %v", o.Cheat, want)
	}
	if len(o.Links) == 0 {
		o.Links = []simnet.Link{{}}
	}
	for _, l := range o.Links {
		if err := l.Check(); err != nil {
			return nil, err
		}
	}
	return &swarm{Options: o}, nil
}

// clientOptions returns the options for the next bot's client.
func (s *swarm) clientOptions(now time.Time) (o client.Options, err error) {
	i := len(s.bots)
	o = client.Options{
		Name: fmt.Sprintf("bot %d", i+1), ServerKey: s.ServerKey, Maps: &s.maps, Match: s.Match, Fallback: s.Fallback,
		Sync: s.Sync, Drawing: s.Drawing, Sampling: s.Sampling, Confirmation: s.Confirmation,
		Link: s.Links[i%len(s.Links)], LinkSeed: s.Seed*MaxCount + uint64(i) + 1,
	}
	if t := o.Link.Trace; t != nil {
		o.Link.TraceStart += time.Duration(rand.New(rand.NewPCG(o.LinkSeed, 1)).Int64N(int64(t.Length())))
	}
	if s.TokenKey != nil {
		// It is good for the whole run, so that a bot can come back after a restart.
		o.Token, err = token.Token{Player: o.Name, Match: s.Match, ServerKey: s.ServerKey, Expires: now.Add(s.Ramp + s.Duration + time.Hour)}.Sign(s.TokenKey)
	}
	return o, err
}

// add gives the next bot its client.
func (s *swarm) add(c *client.Client) *bot {
	link := s.Links[len(s.bots)%len(s.Links)]
	var g *group
	for _, other := range s.groups {
		if other.link == link {
			g = other
		}
	}
	if g == nil {
		g = &group{link: link}
		s.groups = append(s.groups, g)
	}
	b := &bot{client: c, group: g, options: &s.Options}
	b.brain.source.Seed(s.Seed, uint64(len(s.bots)))
	if len(s.bots) == 0 {
		b.cheat = s.Cheat
	}
	s.bots = append(s.bots, b)
	return b
}

// steer moves the run from joining to fighting to waiting for verdicts, and
// reports whether it is over. Stop cuts the fight short. No bot may be running.
func (s *swarm) steer(now time.Time, stop bool) (over bool) {
	joining, playing, waiting := 0, 0, 0
	for _, b := range s.bots {
		switch {
		case b.err != nil:
		case !b.client.Playing():
			b.hear()
			joining++
		default:
			playing, waiting = playing+1, waiting+len(b.pending)
		}
	}
	switch {
	case s.start.IsZero():
		if stop || joining > 0 {
			return stop
		}
		s.start = now
		for _, b := range s.bots {
			b.setFighting(true)
		}
	case s.end.IsZero():
		if stop || playing+joining == 0 || now.Sub(s.start) >= s.Duration {
			s.end = now
			for _, b := range s.bots {
				b.setFighting(false)
			}
		}
	default:
		return waiting == 0 || now.Sub(s.end) >= drainTime
	}
	return false
}

// finish returns the final report, or an error if no bot ever played.
func (s *swarm) finish(now time.Time, saturated bool) (*Report, error) {
	r := s.report(now, saturated)
	if r.Connected+r.Dropped > 0 {
		return r, nil
	}
	return nil, cmp.Or(s.bots[0].err, errors.New("stopped before any bot had joined"))
}
