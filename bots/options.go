package bots

import (
	"cmp"
	"crypto/ed25519"
	"fmt"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/simnet"
)

// MaxCount is the most bots in a swarm.
const MaxCount = 10_000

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
	// TokenKey, if set, is the server's key for connect tokens. Each bot then signs itself a
	// token, which needs the ServerKey too.
	TokenKey []byte
	// TokenPrivateKey, if set, takes the place of TokenKey for a server that has its public half.
	TokenPrivateKey ed25519.PrivateKey
	// Password is for a server that wants one.
	Password string
	// Interpolation, Fallback, Sync, Drawing, Sampling and Confirmation are as in [client.Options].
	Interpolation time.Duration
	Fallback      time.Duration
	Sync          client.Sync
	Drawing       client.Drawing
	Sampling      client.Sampling
	Confirmation  client.Confirmation
	// DirectLinks is as in [client.Options]. [Simulate] joins each pair of such bots by PeerLink, and [Run] adds nothing
	// to the real network between them.
	DirectLinks bool
	PeerLink    simnet.Link
	// Signals has each bot send a signal once a second: in turn to everyone, its team, the players
	// nearby and its target.
	Signals bool
	// IgnoreObjectives has the bots play any game type as a deathmatch: they aim at no object, and pursue nothing.
	IgnoreObjectives bool
	// Cheat is how the first bot cheats, if at all.
	Cheat Cheat
	// OnFrame, if set, is called after each frame of each bot. [Run] calls it concurrently.
	OnFrame func(c *client.Client, now time.Time)
	// OnFire, if set, is given each shot as it is fired. [Run] calls it concurrently.
	OnFire func(Fired)
	// Progress, if set, is given the report so far, a few times a second. Only
	// [Run] calls it.
	Progress func(elapsed time.Duration, r *Report)
}

// Fired is a shot that a bot has fired. It is valid only during [Options.OnFire].
type Fired struct {
	Client *client.Client
	Shot   client.Shot
	// Seen is what the bot saw it strike, and is empty for a projectile.
	Seen *hitreg.Verdict
}

// Check returns an error if an option is out of range or at odds with another. [Run] and
// [Simulate] check the same.
func (o Options) Check() error {
	o.setDefaults()
	if o.Count < 1 || o.Count > MaxCount {
		return fmt.Errorf("the count is %d; want 1 to %d", o.Count, MaxCount)
	}
	if o.Duration < 0 || o.Ramp < 0 {
		return fmt.Errorf("the duration is %v and the ramp %v; neither may be negative", o.Duration, o.Ramp)
	}
	if want, needsOne := syncForCheat[o.Cheat]; needsOne && o.Sync != want {
		return fmt.Errorf("the cheat %v is for the sync %v", o.Cheat, want)
	}
	if o.DirectLinks && o.Sync != client.SyncClientMoved {
		return fmt.Errorf("direct links are for the sync %v", client.SyncClientMoved)
	}
	for _, link := range o.Links {
		if err := link.Check(); err != nil {
			return err
		}
	}
	return o.PeerLink.Check()
}

// syncForCheat has the way to stay in sync that each cheat needs.
var syncForCheat = map[Cheat]client.Sync{
	CheatSpeed:   client.SyncClientMoved,
	CheatWalls:   client.SyncClientMoved,
	CheatHover:   client.SyncClientMoved,
	CheatDiverge: client.SyncLockstep,
}

func (o *Options) setDefaults() {
	o.Count = cmp.Or(o.Count, 8)
	o.Duration = cmp.Or(o.Duration, 30*time.Second)
	o.Ramp = cmp.Or(o.Ramp, time.Duration(o.Count)*2*time.Millisecond)
	if len(o.Links) == 0 {
		o.Links = []simnet.Link{{}}
	}
}
