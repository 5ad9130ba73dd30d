package host

import (
	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

// readInbox takes in all that the host has delivered since the last call.
func (r *Room) readInbox() {
	deliveries := r.inbox.take()
	for i := range deliveries {
		d := &deliveries[i]
		if d.admitted {
			r.adopt(d.connection, d.resumed)
		} else if d.connection.stage != closed {
			r.host.countDrop(r.receivePacket(d))
		}
	}
}

func (r *Room) receivePacket(d *delivery) error {
	c := d.connection
	arrival, err := c.conn.Receive(d.at, d.packet)
	if err != nil {
		return err
	}
	if arrival.Closed {
		r.endSession(c.session, conn.Left, "the player left")
		return nil
	}
	r.followRoute(d, arrival)
	if err := r.readMessages(c); err != nil {
		return err
	}
	if arrival.Datagram == nil || c.stage != playing {
		return nil
	}
	if c.session.spectator {
		return c.session.watching.ReceiveDatagram(arrival.Datagram)
	}
	return r.game.ReceiveDatagram(d.at, c.session.id, arrival.Datagram)
}

// followRoute keeps up with a client that changes its address or its carrier.
func (r *Room) followRoute(d *delivery, arrival conn.Arrival) {
	c := d.connection
	oldSockets := c.routes.Sockets()
	oldRoute := c.routes.Current
	reply := c.routes.Arrived(d.from, d.packet, arrival, r.random)
	if route := c.routes.Current; route != oldRoute {
		c.conn.ChangeRoute(route.Carrier.IsStream())
		r.introducer.SetAddress(c.session.id, udpAddress(c))
	}
	if reply != (conn.Probe{}) {
		from := d.from
		c.conn.SendProbe(r.output.now, reply, func(packet []byte) { r.output.Send(from, packet) })
	}
	for i, socket := range c.routes.Sockets() {
		old := oldSockets[i]
		if socket == old {
			continue
		}
		r.output.KeepStream(socket)
		if old != (conn.Route{}) {
			r.output.EndStream(old)
		}
	}
}

// readMessages takes in the reliable messages that have come. After an error it ends the session.
func (r *Room) readMessages(c *connection) error {
	for c.stage != closed {
		message, err := c.nextMessage()
		if message == nil && err == nil {
			return nil
		}
		if err == nil {
			err = r.receiveMessage(c, message)
		}
		if err != nil {
			r.endSession(c.session, conn.Broken, brokenText(err))
			return err
		}
	}
	return nil
}

// receiveMessage ignores a message that the client sent before it knew of the latest change of map.
func (r *Room) receiveMessage(c *connection, message wire.Message) error {
	switch m := message.(type) {
	case *wire.MapRequest:
		if m.Generation != r.generation {
			return nil
		}
		if c.stage == loading && !c.download.started() {
			level := r.setup.Level.Encoded
			c.download = download{unqueued: level, size: len(level)}
			return nil
		}
	case *wire.Ready:
		if m.Generation != r.generation {
			return nil
		}
		if c.stage == loading {
			r.enterMatch(c.session)
			return nil
		}
	default:
		if c.stage == playing && c.session.spectator {
			return c.session.watching.ReceiveMessage(message)
		}
		if c.stage == playing {
			return r.game.ReceiveMessage(r.output.now, c.session.id, message)
		}
		if r.generation > 0 {
			return nil
		}
	}
	return wire.ErrOutOfTurn
}
