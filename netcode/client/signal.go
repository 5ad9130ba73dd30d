package client

import (
	"errors"
	"fmt"

	"github.com/hindsight/hindsight/netcode/internal/link/wire"
	"github.com/hindsight/hindsight/world"
)

// An Audience is the other players who meet each of its conditions. The zero value is all.
type Audience struct {
	// Player, unless it is zero, picks only that player.
	Player world.ID
	// Teammates picks the sender's teammates.
	Teammates bool
	// Within, unless it is zero, picks the players within that many metres of the sender.
	Within float64
	// Server picks the game's logic on the server, and no player.
	Server bool
}

// A Signal is a game's own data, such as a line of chat or a mark on the map. From is zero
// if it comes from the server. Data from a player may be anything.
type Signal struct {
	From world.ID
	Data []byte
}

func (Signal) event() {}

// Signal sends up to 256 bytes to some of the other players or to the server, in order. For each sender, the
// server takes five signals a second, in bursts of up to ten, and drops any more. A spectator can send none.
func (c *Client) Signal(to Audience, data []byte) error {
	if !c.Playing() || c.inLockstep || c.play.spectator {
		return ErrNotPlaying
	}
	validPlayer := to.Player >= 0 && to.Player <= world.MaxPlayers
	validDistance := to.Within >= 0 // false for NaN
	if !validPlayer || !validDistance {
		return fmt.Errorf("%+v is no audience", to)
	}
	if to.Server && c.play.rules.Schema == nil {
		return errors.New("a deathmatch has no game logic to take a signal")
	}
	message := &wire.Signal{Player: to.Player, Team: to.Teammates, Within: to.Within, Server: to.Server, Data: data}
	return c.sendData(message, len(data), wire.MaxSignal)
}

// ErrBusy is the error for data that is not sent, because too much before it is still waiting.
var ErrBusy = errors.New("the server has yet to take what was sent before")

// maxUnsent bounds the reliable messages that wait for the server, in bytes.
const maxUnsent = 8 << 10

// sendData sends a message with a game's own data in it.
func (c *Client) sendData(m wire.Message, size, limit int) error {
	switch {
	case size > limit:
		return fmt.Errorf("the data has %d bytes; the limit is %d", size, limit)
	case c.conn.Backlog() > maxUnsent:
		return ErrBusy
	}
	c.send(m)
	return nil
}
