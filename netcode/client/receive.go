package client

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
	"github.com/hindsight/hindsight/netcode/internal/link/wire"
)

const (
	// maxPacketsPerUpdate bounds the packets that one update reads from each route.
	maxPacketsPerUpdate = 1024
	// resetAfter is how long the server must have been silent before a reset packet is believed.
	// A reset is not sealed, so anyone on the path could forge one.
	resetAfter = 500 * time.Millisecond
)

// receiveAll handles the packets that have arrived. An error ends the connection.
func (c *Client) receiveAll() error {
	for r := range c.routes.all() {
		for range maxPacketsPerUpdate {
			packet, arrived, ok := r.receive()
			if !ok {
				break
			}
			if err := c.handlePacket(r, arrived, packet); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *Client) handlePacket(r *route, arrived time.Duration, packet []byte) error {
	if c.conn == nil {
		return c.receiveHandshake(r, arrived, packet)
	}
	if c.conn.IsReset(packet) && arrived-c.conn.LastHeard() > resetAfter {
		return connectionLost{reason: "the server no longer knows the connection", retryFor: c.options.Reconnect}
	}
	got, err := c.conn.Open(arrived, packet)
	if err != nil {
		return nil //nolint:nilerr // Anyone can send a bad packet, so it must not end anything.
	}
	if got.Closed {
		return c.closeError(got.Reason)
	}
	if got.Probe != (conn.Probe{}) {
		c.handleProbe(r, got.Probe)
	}
	err = c.readMessages(arrived)
	if err == nil && got.Datagram != nil {
		err = c.handleDatagram(arrived, got.Datagram)
	}
	if errors.Is(err, ErrRefused) {
		return err
	}
	if err != nil {
		return fmt.Errorf("%w: the server broke the protocol: %w", ErrDisconnected, err)
	}
	return nil
}

// printable makes a server's text safe to log.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if wire.IsControl(r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// readMessages handles every complete message on the reliable channel.
func (c *Client) readMessages(arrived time.Duration) error {
	for {
		buf, err := c.conn.Next()
		if buf == nil {
			return err
		}
		if err := c.handleMessage(arrived, buf); err != nil {
			return err
		}
	}
}

func (c *Client) handleMessage(arrived time.Duration, buf []byte) error {
	if wire.HasProjectiles(buf) {
		return c.receiveProjectiles(buf)
	}
	message, err := wire.DecodeMessage(buf)
	if err != nil {
		return err
	}
	switch m := message.(type) {
	case *wire.Settings:
		c.settings = *m
		return nil
	case *wire.Announcement:
		c.emit(Announcement{Text: printable(m.Text)})
		return nil
	case *wire.Killcam:
		return c.receiveKillcam(m)
	case *wire.Introduction:
		return c.receiveIntroduction(m)
	case *wire.Welcome:
		// A Welcome during play means a change of map, and starts the join again.
		if c.play != nil || c.inLockstep {
			c.leaveMap(arrived)
		}
	}
	switch {
	case c.play != nil:
		c.emitMatchEvent(arrived, message)
		return nil
	case c.inLockstep:
		return c.handleLockstep(message)
	default:
		return c.handleJoining(message)
	}
}

// suitedDelay returns the interpolation delay that suits the link.
func (c *Client) suitedDelay() time.Duration {
	p := c.play
	interval := p.welcome.SnapshotRate.Duration(1)
	suited := p.clock.SuitedDelay(interval, p.frameDelay.Value())
	// The snapshots that such a server leaves out while nothing changes look like loss, but need no delay to hide them.
	if c.settings.Values["adaptive_rate"] == "true" {
		return min(suited, 2*interval)
	}
	return suited
}

func (c *Client) handleDatagram(arrived time.Duration, datagram []byte) error {
	if p := c.play; p != nil {
		wanted := cmp.Or(c.options.Interpolation, c.suitedDelay())
		interpolation := min(max(wanted, c.settings.MinInterpolation), c.settings.MaxInterpolation)
		p.ping = c.conn.RTT()
		before := p.latest.Tick
		err := p.receiveSnapshot(arrived, datagram, interpolation)
		if p.latest.Tick != before {
			c.emitTracers(&p.latest.Tracers)
		}
		return err
	}
	if !c.inLockstep {
		return nil
	}
	message, err := wire.DecodeMessage(datagram)
	if frames, ok := message.(*wire.Frames); ok {
		const reliable = false
		return c.follower.Add(frames, reliable)
	}
	return err
}
