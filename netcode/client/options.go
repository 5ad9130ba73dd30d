package client

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/netcode/token"
	"github.com/hindsight/hindsight/world"
)

// Options configure a client. The zero value works.
type Options struct {
	// Name is shown to other players: up to 64 bytes, with no control characters.
	Name string
	// ServerKey, if set, is the public key that the server must prove it has.
	// Without it, the connection is encrypted but the server could be anyone.
	ServerKey []byte
	// Match, if set, is the name of the match to join.
	Match string
	// Token is a connect token, for a server that wants one. It gives the name, the match
	// and the server's key.
	Token string
	// Password is for a server that wants one. Without a ServerKey, it is given to whoever answers at that address.
	Password string
	// Ticket is the secret by which the server knows a returning player. It is random by
	// default. A game that saves one can resume its player's session even after a crash.
	Ticket [16]byte

	// Team is the team that the player would like, from 1, or zero for any. The server has the last word.
	Team int
	// Spectate joins as a spectator, who has no body and only watches. A token for a spectator sets it.
	Spectate bool
	// Killcam asks for a [Killcam] of each of the player's deaths.
	Killcam bool

	// Sync, Drawing, Sampling and Confirmation choose other ways to stay in sync. docs/studio/sync.md compares them.
	Sync         Sync
	Drawing      Drawing
	Sampling     Sampling
	Confirmation Confirmation
	// DirectLinks exchanges moves with the other players who set it, in a [SyncClientMoved] match that has direct_links.
	// They learn this client's address. In such a match the client draws a forecast, which is [ForecastCubic] unless Drawing
	// names another. It has no effect with tcp://, or with a [Transport] of the game's own.
	DirectLinks bool
	// Interpolation is how far the picture trails the newest snapshot, within the
	// bounds that the server sets. By default it follows the link: little more than one snapshot
	// interval on a clean one, and up to 100 ms under jitter or loss.
	Interpolation time.Duration
	// Timeout is how long the server may be silent: 10 s by default, of which a
	// server that has never answered gets half.
	Timeout time.Duration
	// Reconnect is how long the client tries to restore a lost connection: a minute by
	// default, and not at all if it is negative.
	Reconnect time.Duration
	// Fallback is the time within which the client moves to a stream once UDP has stopped
	// working: 2 s by default.
	Fallback time.Duration
	// Stream opens a stream to the server, without waiting for it. [Dial] supplies TCP.
	Stream func() Transport
	// Maps, if set, spares the download of a map that another client has loaded.
	Maps *MapCache

	// Link adds delay and loss to the client's packets to and from the server, for testing. LinkSeed
	// decides which packets suffer.
	Link     simnet.Link
	LinkSeed uint64
	// Rand is the source of the client's keys: [crypto/rand.Reader] by default.
	Rand io.Reader
}

// complete checks the options, and fills in their defaults.
func (o *Options) complete() error {
	if err := o.takeKeyFromToken(); err != nil {
		return err
	}
	if err := o.check(); err != nil {
		return err
	}
	o.Timeout = cmp.Or(o.Timeout, 10*time.Second)
	o.Reconnect = cmp.Or(o.Reconnect, time.Minute)
	o.Fallback = cmp.Or(o.Fallback, 2*time.Second)
	o.Rand = cmp.Or(o.Rand, rand.Reader)
	o.Maps = cmp.Or(o.Maps, new(MapCache))
	if o.Ticket == (wire.Ticket{}) {
		if _, err := io.ReadFull(o.Rand, o.Ticket[:]); err != nil {
			return fmt.Errorf("making a ticket: %w", err)
		}
	}
	return nil
}

func (o *Options) takeKeyFromToken() error {
	if o.Token == "" {
		return nil
	}
	t, err := token.Parse(o.Token)
	if err != nil {
		return err
	}
	if len(o.ServerKey) != 0 && !bytes.Equal(o.ServerKey, t.ServerKey) {
		return errors.New("the token is for a server with another key than the one given")
	}
	o.ServerKey = t.ServerKey
	o.Spectate = o.Spectate || t.Spectator
	return nil
}

func (o *Options) check() error {
	if err := errors.Join(wire.CheckName(o.Name), wire.CheckMatchName(o.Match), wire.CheckPassword(o.Password), o.Link.Check()); err != nil {
		return err
	}
	unknownChoice := o.Sync > SyncLockstep || o.Drawing > ForecastCubic ||
		o.Sampling > SampleMessage || o.Confirmation > ConfirmAdaptive
	if unknownChoice {
		return fmt.Errorf("the sync is %v, the drawing %v, the sampling %v and the confirmation %v",
			o.Sync, o.Drawing, o.Sampling, o.Confirmation)
	}
	if o.Team < 0 || o.Team > world.MaxTeams {
		return fmt.Errorf("the team is %d; want 1 to %d, or 0 for any", o.Team, world.MaxTeams)
	}
	if o.DirectLinks && o.Sync != SyncClientMoved {
		return fmt.Errorf("direct links need the sync client-moved, and the sync is %v", o.Sync)
	}
	if o.Spectate && o.Sync == SyncLockstep {
		return errors.New("a lockstep room has no spectators")
	}
	if n := len(o.ServerKey); n != 0 && n != conn.KeySize {
		return fmt.Errorf("the server's key has %d bytes; want %d", n, conn.KeySize)
	}
	if min(o.Timeout, o.Interpolation, o.Fallback) < 0 {
		return fmt.Errorf("the timeout is %v, the interpolation %v and the fallback %v; none may be negative",
			o.Timeout, o.Interpolation, o.Fallback)
	}
	return nil
}
