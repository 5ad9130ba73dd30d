package client

import (
	"crypto/sha256"
	"errors"
	"reflect"
	"sync"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// A MapCache lets clients share the latest map that one of them loaded, and its rules. The
// zero value is ready, and it is safe for concurrent use.
type MapCache struct {
	mu     sync.Mutex // guards all of the fields
	latest *download
	game   *world.Game
}

// A download is a map with the animated rigs that came with it.
type download struct {
	hash  [sha256.Size]byte
	level *world.Map
	rigs  wire.Rigs
}

// load returns the download that a Welcome names, from the cache or else by decoding some bytes. If it
// is not cached and encoded is nil, load returns nil and no error.
func (c *MapCache) load(w *wire.Welcome, encoded []byte) (*download, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.latest != nil && c.latest.hash == w.MapHash {
		return c.latest, nil
	}
	if encoded == nil {
		return nil, nil
	}
	if sha256.Sum256(encoded) != w.MapHash {
		return nil, errors.New("the map does not match its hash")
	}
	l, err := wire.DecodeLevel(encoded)
	if err != nil {
		return nil, err
	}
	m, err := world.NewMap(l)
	if err != nil {
		return nil, err
	}
	rigs, err := wire.DecodeRigs(encoded, w)
	if err != nil {
		return nil, err
	}
	c.latest = &download{hash: w.MapHash, level: m, rigs: rigs}
	return c.latest, nil
}

// gameOn returns the game that a Welcome describes, reusing the cached game if that is equal. It
// never returns last, the caller's previous game: each map and each connection must give a new
// pointer from [Client.Game].
func (c *MapCache) gameOn(d *download, w *wire.Welcome, last *world.Game) (*world.Game, error) {
	game, err := w.Game(d.level, d.rigs)
	if err != nil {
		return nil, err
	}
	game = game.AtRevision(w.Revision)
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.game == last || !reflect.DeepEqual(c.game, game) {
		c.game = game
	}
	return c.game, nil
}
