package client

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"reflect"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/wire"
	"github.com/hindsight/hindsight/world"
)

// A MapCache lets clients share the latest map that one of them loaded, and its rules. The
// zero value is ready, and it is safe for concurrent use.
type MapCache struct {
	mu   sync.Mutex
	hash [sha256.Size]byte
	m    *world.Map
	game *world.Game
}

// load returns the map with a hash: the cached one, or else the one in level,
// unless that is nil.
func (c *MapCache) load(hash [sha256.Size]byte, level []byte) (*world.Map, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.m != nil && c.hash == hash {
		return c.m, nil
	}
	if level == nil {
		return nil, nil
	}
	if sha256.Sum256(level) != hash {
		return nil, errors.New("the map does not match its hash")
	}
	l, err := wire.DecodeLevel(level)
	if err != nil {
		return nil, err
	}
	m, err := world.NewMap(l)
	if err != nil {
		return nil, err
	}
	c.hash, c.m = hash, m
	return m, nil
}

// gameOn returns a game as a server describes it: the cached one, if that is the same. It is
// never the one that was played last, so that a caller can tell a new match by it.
func (c *MapCache) gameOn(m *world.Map, w *wire.Welcome, last *world.Game) (*world.Game, error) {
	game, err := world.NewGame(m, w.Rules, w.TickRate)
	if err != nil {
		return nil, err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.game == last || !reflect.DeepEqual(c.game, game) {
		c.game = game
	}
	return c.game, nil
}

// joining is what a client gathers between its Join and the server's Start.
type joining struct {
	welcome *wire.Welcome
	level   []byte
	game    *world.Game
	// deadline is when the server must have taken the next step.
	deadline time.Duration
}

func (c *Client) join(message wire.Message) error {
	j := &c.joining
	if message != nil {
		j.deadline = max(j.deadline, c.now+c.options.Timeout)
	}
	switch m := message.(type) {
	case nil:
		return nil
	case *wire.Admitted:
		c.admitted = *m
		return nil
	case *wire.Welcome:
		*j = joining{welcome: m, deadline: j.deadline}
		return c.loadMap()
	case *wire.MapPart:
		if j.welcome == nil || j.game != nil {
			break
		}
		if j.level = append(j.level, m.Data...); len(j.level) < j.welcome.MapSize {
			return nil
		}
		return c.loadMap()
	case *wire.Start:
		if j.game != nil && c.options.Sync != Lockstep {
			c.play = newPlay(j.game, j.welcome, m, &c.options)
			c.play.input.aim = c.aim
			c.play.input.set(c.keys, true)
			c.seated(m.Player)
			return nil
		}
	case *wire.RoundStart:
		if c.inRoom = j.game != nil && c.options.Sync == Lockstep; c.inRoom {
			c.room.Start(m)
			c.seated(m.Player)
			return nil
		}
	}
	return fmt.Errorf("a %T came out of turn", message)
}

// loadMap says that the client is ready if it has the map, and else asks for it.
func (c *Client) loadMap() error {
	j := &c.joining
	m, err := c.options.Maps.load(j.welcome.MapHash, j.level)
	if err != nil {
		return fmt.Errorf("its map: %w", err)
	}
	if m == nil {
		c.send(&wire.MapRequest{Generation: j.welcome.Generation})
		return nil
	}
	if j.game, err = c.options.Maps.gameOn(m, j.welcome, c.lastGame); err != nil {
		return fmt.Errorf("its rules: %w", err)
	}
	c.lastGame, j.level, j.deadline = j.game, nil, j.deadline+wire.IndexTime(j.welcome.MapSize)
	c.send(&wire.Ready{Generation: j.welcome.Generation})
	return nil
}
