package transport

import (
	"bufio"
	"context"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// serveTCP returns once the listener and all of its connections have closed.
func (p *Port) serveTCP() {
	var connections sync.WaitGroup
	defer connections.Wait()
	for {
		c, err := p.tcp.Accept()
		if err != nil {
			return // a Listener's only error is that it has closed
		}
		connections.Go(func() { p.serveConnection(c) })
	}
}

// serveConnection carries packets in frames.
func (p *Port) serveConnection(c net.Conn) {
	ctx, abort := context.WithCancel(context.Background())
	defer abort()
	context.AfterFunc(ctx, func() { _ = c.Close() }) // that ends a read or a write in progress
	from, _ := netip.ParseAddrPort(c.RemoteAddr().String())
	s := p.streams.add(from, conn.TCP, abort)
	if s == nil {
		return
	}
	defer p.streams.remove(s)

	var writing sync.WaitGroup
	writing.Go(func() {
		s.writeAll(ctx, func(frames []byte) error {
			_, err := c.Write(frames)
			return err
		})
		abort()
	})
	packets := bufio.NewScanner(c)
	packets.Split(func(data []byte, _ bool) (int, []byte, error) {
		packet, rest, err := conn.CutFrame(data)
		if packet == nil {
			return 0, nil, err
		}
		return len(data) - len(rest), packet, nil
	})
	for packets.Scan() {
		p.receive(time.Now(), s.route, packets.Bytes())
	}
	abort()
	writing.Wait()
}
