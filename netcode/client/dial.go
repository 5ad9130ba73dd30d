package client

import (
	"context"
	"errors"
	"fmt"
	"net"
	"strings"
	"time"
)

// Dial connects to a server at HOST:PORT, and returns once the player is in a match. It
// uses UDP, and TCP while that does not get through; with tcp://HOST:PORT, only TCP.
//
// From then on, call [Client.Update] at least ten times a second: the server does not wait
// for input that is much later than that, and steps the player with every key up.
func Dial(ctx context.Context, address string, o Options) (*Client, error) {
	c, err := Open(ctx, address, o)
	if err != nil {
		return nil, err
	}
	poll := time.NewTicker(2 * time.Millisecond)
	defer poll.Stop()
	for err == nil && !c.Playing() {
		select {
		case <-ctx.Done():
			err = ctx.Err()
		case <-poll.C:
			err = c.Update(time.Now())
		}
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("%s: %w", address, err), c.Close())
	}
	return c, nil
}

// Open is like [Dial], but waits only to look up the address. The client
// connects in the course of its updates.
func Open(ctx context.Context, address string, o Options) (*Client, error) {
	hostPort, onlyTCP := strings.CutPrefix(address, "tcp://")
	server, err := resolve(ctx, hostPort)
	if err != nil {
		return nil, fmt.Errorf("cannot reach %q, which should be HOST:PORT: %w", address, err)
	}
	if o.Stream == nil {
		o.Stream = func() Transport { return openTCP(server.String()) }
	}
	if onlyTCP {
		return New(nil, o)
	}
	var t Transport
	if o.DirectLinks {
		t, err = openPeerUDP(server)
	} else {
		t, err = openUDP(server)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open a socket to %s: %w", address, err)
	}
	c, err := New(t, o)
	if err != nil {
		return nil, errors.Join(err, t.Close())
	}
	return c, nil
}

// resolve picks an address of a host that this machine has a route to. Dialling UDP does
// that, and sends nothing.
func resolve(ctx context.Context, hostPort string) (*net.UDPAddr, error) {
	socket, err := new(net.Dialer).DialContext(ctx, "udp", hostPort)
	if err != nil {
		return nil, err
	}
	return socket.RemoteAddr().(*net.UDPAddr), socket.Close()
}
