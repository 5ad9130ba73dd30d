package client

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/hindsight/hindsight/hitreg"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// joining is what a client gathers between its Join and the server's Start.
type joining struct {
	welcome *wire.Welcome
	// level is the part of the encoded map that has been downloaded.
	level []byte
	// game is nil until the map has been loaded.
	game *world.Game
	// deadline is when the server must have sent its next message.
	deadline time.Duration
}

// sendJoin sends the first message of a new connection.
func (c *Client) sendJoin() {
	o := &c.options
	c.joining = joining{deadline: c.now + o.Timeout}
	c.instance = cmp.Or(c.instance, c.conn.ID())
	features := []string{
		wire.FeaturePacketSize, wire.FeatureSnapshots2, wire.FeatureGameTypes, wire.FeatureAttacks,
		wire.FeatureSolids, wire.FeatureSprintLean, wire.FeatureAnimation,
	}
	if o.Killcam {
		features = append(features, wire.FeatureKillcam)
	}
	if c.peerSocket() != nil {
		features = append(features, wire.FeatureDirectLinks)
	}
	c.send(&wire.Join{
		Name:     o.Name,
		Ticket:   o.Ticket,
		Match:    o.Match,
		Token:    o.Token,
		Password: o.Password,
		Sync:     wire.Sync(o.Sync),
		Forecast: o.Drawing != Interpolate,
		Revision: c.revision,
		Features: features,
		Team:     o.Team,
		Spectate: o.Spectate,
		Instance: c.instance,
	})
}

// handleJoining handles a message that arrives before the player is in a match.
func (c *Client) handleJoining(message wire.Message) error {
	if message == nil {
		return nil // a kind that a later version added
	}
	j := &c.joining
	j.deadline = max(j.deadline, c.now+c.options.Timeout)
	loaded := j.game != nil
	wantsLockstep := c.options.Sync == SyncLockstep
	switch m := message.(type) {
	case *wire.Admitted:
		c.admitted = *m
		return nil
	case *wire.Welcome:
		if c.options.Spectate && !slices.Contains(m.Features, wire.FeatureSnapshots2) {
			return fmt.Errorf("%w: the server is too old to take spectators", ErrRefused)
		}
		if slices.Contains(m.Features, wire.FeaturePacketSize) {
			c.conn.Extend()
		}
		m.Revision = min(m.Revision, c.revision)
		*j = joining{welcome: m, deadline: j.deadline}
		return c.loadMap()
	case *wire.MapPart:
		if j.welcome != nil && !loaded {
			return c.addMapPart(m)
		}
	case *wire.Start:
		if loaded && !wantsLockstep {
			c.startPlay(m)
			return nil
		}
	case *wire.RoundStart:
		if loaded && wantsLockstep {
			c.startLockstep(m)
			return nil
		}
	}
	return fmt.Errorf("a %T came out of turn", message)
}

func (c *Client) addMapPart(part *wire.MapPart) error {
	j := &c.joining
	j.level = append(j.level, part.Data...)
	if len(j.level) < j.welcome.MapSize {
		return nil
	}
	return c.loadMap()
}

// loadMap sends Ready if the map is cached or downloaded, and otherwise asks for the map.
func (c *Client) loadMap() error {
	j := &c.joining
	loaded, err := c.options.Maps.load(j.welcome, j.level)
	if err != nil {
		return fmt.Errorf("its map: %w", err)
	}
	if loaded == nil {
		c.send(&wire.MapRequest{Generation: j.welcome.Generation})
		return nil
	}
	j.game, err = c.options.Maps.gameOn(loaded, j.welcome, c.lastGame)
	if err != nil {
		return fmt.Errorf("its rules: %w", err)
	}
	c.lastGame = j.game
	j.level = nil
	j.deadline += wire.IndexTime(j.welcome.MapSize)
	c.send(&wire.Ready{Generation: j.welcome.Generation})
	return nil
}

func (c *Client) startPlay(start *wire.Start) {
	c.play = newPlay(c.joining.game, c.joining.welcome, start, &c.options)
	// The server starts the player with every key up, so the keys that are held are pressed again.
	c.play.sampler.aim = c.aim
	c.play.sampler.setKeys(c.keys, true)
	c.startPeers()
	c.finishAttempt(start.Player)
}

func (c *Client) startLockstep(start *wire.RoundStart) {
	c.inLockstep = true
	c.follower.Start(start)
	c.finishAttempt(start.Player)
}

// leaveMap ends play because the server has changed the map. The server sends no verdicts
// for the old map, so the client denies its own unjudged shots.
func (c *Client) leaveMap(arrived time.Duration) {
	if c.play != nil {
		denied := Verdict{Result: hitreg.Denied, Denial: hitreg.DenyShooterDead, Arrived: c.epoch.Add(arrived)}
		for _, number := range c.play.unjudged {
			denied.Shot = number
			c.emit(denied)
		}
	}
	c.leavePlay()
	c.emit(MapChanged{})
}

func (c *Client) leavePlay() {
	c.id = 0
	c.inLockstep = false
	if c.play != nil {
		c.pastCorrections += c.play.predictor.corrections
		c.play = nil
	}
}
