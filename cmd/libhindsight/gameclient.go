package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/netcode/simnet"
	"github.com/hindsight/hindsight/world"
)

// A gameClient is a client that looks up its server's name in the background, so that
// no call waits for the network.
type gameClient struct {
	// Until client.Open has returned, Client is a placeholder that is never updated.
	*client.Client
	opening chan openResult // nil once its one result has been taken
	cancel  context.CancelFunc
	openErr error

	options client.Options
	clock   callerClock
	// The latest input and link, for the client that replaces the placeholder.
	keys       world.Keys
	yaw, pitch float64
	link       simnet.Link

	// rules is a copy of the rules of rulesOf, and rigs lists their animated rigs. Both are kept because making them allocates.
	rules   world.Rules
	rigs    []*world.Rig
	rulesOf *world.Game

	// What did not fit in an hs_event, from the last event of each kind that was polled.
	impacts, others []client.Impact
	scores          []client.Player
	teamScores      []int
	endReason       []byte
	signal          []byte
	reconnectReason []byte
	announcement    []byte
	// lockstepInputs are those of the frame that was polled last.
	lockstepInputs []client.LockstepInput
	// killcamScene is the latest that was asked for.
	killcamScene killcamScene
}

// A killcamScene is kept because a game asks for each of its parts in turn.
type killcamScene struct {
	client.KillcamScene
	of *client.Killcam
	at time.Duration
}

type openResult struct {
	client *client.Client
	err    error
}

func newGameClient(address string, o client.Options) (*gameClient, error) {
	_, port, err := net.SplitHostPort(strings.TrimPrefix(address, "tcp://"))
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return nil, fmt.Errorf("%.64q is not an address such as 127.0.0.1:27015", address)
	}
	offline := o
	offline.Stream = func() client.Transport { return nil } // only an update would call it
	placeholder, err := client.New(nil, offline)            // this also checks the options
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	opening := make(chan openResult, 1)
	go func() {
		var result openResult
		result.err = catchPanic(func() (err error) {
			result.client, err = client.Open(ctx, address, o)
			return err
		})
		opening <- result
	}()
	return &gameClient{Client: placeholder, opening: opening, cancel: cancel, options: o}, nil
}

func (c *gameClient) finishOpening(result openResult) {
	c.opening = nil
	if result.err != nil {
		c.openErr = fmt.Errorf("%w: %w", client.ErrUnreachable, result.err)
		return
	}
	c.Client = result.client
	c.Press(c.keys)
	c.Look(c.yaw, c.pitch)
	_ = c.SetLink(c.link) // the placeholder has checked it
}

func (c *gameClient) press(keys world.Keys) {
	c.keys |= keys
	c.Press(keys)
}

func (c *gameClient) release(keys world.Keys) {
	c.keys &^= keys
	c.Release(keys)
}

func (c *gameClient) look(yaw, pitch float64) {
	c.yaw = yaw
	c.pitch = pitch
	c.Look(yaw, pitch)
}

func (c *gameClient) setLink(link simnet.Link) error {
	err := c.SetLink(link)
	if err == nil {
		c.link = link
	}
	return err
}

// lookUpPoll is how often a client asks to be updated while its server's name is looked up.
const lookUpPoll = 10 * time.Millisecond

func (c *gameClient) untilWake() time.Duration {
	if c.opening != nil {
		return lookUpPoll
	}
	return max(time.Until(c.Wake()), 0)
}

// requireSync returns an error unless the client was made for the way to sync that a call belongs to.
func (c *gameClient) requireSync(sync client.Sync) error {
	if c.options.Sync != sync {
		return fmt.Errorf("the client's sync is %v, and this call is for %v; set sync in its options", c.options.Sync, sync)
	}
	return nil
}

func (c *gameClient) update(now time.Time) error {
	select {
	case result := <-c.opening:
		c.finishOpening(result)
	default:
	}
	if c.openErr != nil {
		return c.openErr
	}
	if c.opening == nil {
		if err := c.Update(now); err != nil {
			return err
		}
	}
	if !c.Playing() {
		return client.ErrNotPlaying
	}
	return nil
}

// matchRules returns the rules of the client's match, or empty rules outside a match.
func (c *gameClient) matchRules() world.Rules {
	if !c.Playing() {
		return world.Rules{}
	}
	return c.loadedRules()
}

// loadedRules is like matchRules, but has the rules from when the map is loaded.
func (c *gameClient) loadedRules() world.Rules {
	game := c.Game()
	if game == nil {
		return world.Rules{}
	}
	c.cacheRules(game)
	return c.rules
}

// matchRigs returns the animated rigs of the client's match, or none outside a match.
func (c *gameClient) matchRigs() []*world.Rig {
	if !c.Playing() {
		return nil
	}
	c.cacheRules(c.Game())
	return c.rigs
}

func (c *gameClient) cacheRules(game *world.Game) {
	if game != c.rulesOf {
		c.rules = game.Rules()
		c.rigs = animatedRigs(&c.rules)
		c.rulesOf = game
	}
}

// deathmatch stands in for the schema that a deathmatch lacks.
var deathmatch = world.Schema{Name: "deathmatch"}

// schema returns the data of the game type. Outside a match it has no kinds and no fields.
func (c *gameClient) schema() *world.Schema { return cmp.Or(c.matchRules().Schema, &deathmatch) }

func (c *gameClient) close() error { //nolint:unparam // closeHandle looks for this signature
	c.cancel()
	if c.opening != nil {
		c.finishOpening(<-c.opening) // at once, now that it is cancelled
	}
	if c.openErr == nil {
		_ = c.Close() // the caller could do nothing about a failure
	}
	return nil
}

// animatedRigs lists the animated rigs of a game's players, and then those of its kinds of object.
func animatedRigs(rules *world.Rules) (animated []*world.Rig) {
	all := rules.Rigs()
	if rules.Schema != nil {
		for i := range rules.Schema.Objects {
			all = append(all, rules.Schema.Objects[i].Rig)
		}
	}
	for _, rig := range all {
		if rig.Skeleton() != nil && !slices.Contains(animated, rig) {
			animated = append(animated, rig)
		}
	}
	return animated
}
