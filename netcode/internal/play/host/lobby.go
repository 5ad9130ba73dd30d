package host

import (
	"cmp"
	"slices"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

func (h *Host) enterLobby(now time.Duration, c *connection) error {
	h.lockAt(now)
	defer h.flushAndUnlock()
	if h.closed {
		return ErrBusy
	}
	if len(h.lobby) == maxLobby {
		h.closeLobbyConnection(h.lobby[0], conn.TimedOut, "too many clients are connecting")
	}
	c.output = &h.output
	c.deadline = now + h.config.Timeout
	h.lobby = append(h.lobby, c)
	h.byID[c.conn.ID()] = c
	h.byInitiation[c.initiation] = c
	return nil
}

func (h *Host) leaveLobby(c *connection) {
	i := slices.Index(h.lobby, c)
	h.lobby = slices.Delete(h.lobby, i, i+1)
}

func (h *Host) closeLobbyConnection(c *connection, code conn.Code, why string) {
	h.leaveLobby(c)
	c.close(conn.Reason{Code: code, Text: why})
	h.forget(h.output.now, c)
}

// receiveInLobby takes in a packet of a connection that had no room when the packet came.
func (h *Host) receiveInLobby(d delivery) error {
	refusal, err := h.readJoin(d)
	if refusal != "" {
		h.config.Observer.Refused(d.connection.initiation.From, refusal)
	}
	return err
}

// readJoin admits a connection, if a packet completes its Join. It returns why the player was
// refused, if they were.
func (h *Host) readJoin(d delivery) (refusal string, err error) {
	h.lockAt(d.at)
	defer h.flushAndUnlock()
	c := d.connection
	// Another goroutine may have admitted the connection, or turned it away, since the packet came.
	if room := c.room.Load(); room != nil {
		return "", room.inbox.putPacket(d)
	}
	if c.stage == closed {
		return "", ErrUnknown
	}

	arrival, err := c.conn.Receive(h.output.now, d.packet)
	if err != nil {
		return "", err
	}
	if arrival.Closed {
		h.closeLobbyConnection(c, conn.Left, "")
		return "", nil
	}
	message, err := c.nextMessage()
	if message == nil && err == nil {
		return "", nil
	}
	join, isJoin := message.(*wire.Join)
	if !isJoin {
		err = cmp.Or(err, wire.ErrOutOfTurn)
		h.closeLobbyConnection(c, conn.Broken, brokenText(err))
		return "", err
	}
	c.client = clientKeyOf(join)
	if why, found := h.takeFinal(c.client); found {
		h.closeLobbyConnection(c, why.Code, why.Text)
		return why.Text, nil
	}
	if why := h.admit(c, join); why != nil {
		refusal = why.Error()
		h.closeLobbyConnection(c, conn.Refused, refusal)
	}
	return refusal, nil
}
