// Package transport connects the server to the network: UDP, TCP, WebSockets and WebTransport.
package transport

import (
	"errors"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/conn"
)

// A Receiver is given each packet that comes, with the time that it arrived. It is called on the sockets'
// goroutines and on those that call [Port.CatchUp], several at once. It may overwrite the packet, but only during the call.
type Receiver func(arrived time.Time, from conn.Route, packet []byte)

// socketBuffer holds some 10,000 small datagrams, where the kernel allows it.
// The usual default holds 256, which one late tick of a full server overflows.
const socketBuffer = 4 << 20

// A Port is the game's port, in both UDP and TCP.
type Port struct {
	addr    netip.AddrPort
	receive Receiver
	udp     *udpSocket
	tcp     net.Listener
	streams streamSet

	serving sync.WaitGroup
	// err is why the UDP socket stopped by itself. It is valid once serving is done.
	err error
}

// Listen opens an address, which must be free in both protocols. Its TCP connections count towards a quota.
// Nothing is received until [Port.Start].
func Listen(address string, quota *Quota) (*Port, error) {
	p := &Port{streams: streamSet{open: map[uint64]*stream{}, unproved: quota.NewQueue(proveTime)}}
	err := p.open(address, quota)

	// For port 0 the system picks a free UDP port, which may be taken in TCP.
	const retries = 50
	_, port, _ := net.SplitHostPort(address)
	for i := 0; i < retries && port == "0" && errors.Is(err, errAddressInUse); i++ {
		err = p.open(address, quota)
	}
	if err != nil {
		return nil, Explain(err)
	}
	return p, nil
}

func (p *Port) open(address string, quota *Quota) error {
	c, err := net.ListenPacket("udp", address)
	if err != nil {
		return err
	}
	udp := c.(*net.UDPConn)
	// A system that allows less leaves the buffers as they are, and they still work.
	_ = udp.SetReadBuffer(socketBuffer)
	_ = udp.SetWriteBuffer(socketBuffer)
	p.addr = unmapped(udp.LocalAddr().(*net.UDPAddr).AddrPort())
	p.udp, err = newUDPSocket(udp)
	if err != nil {
		return err
	}
	p.tcp, err = quota.Listen(p.addr.String())
	if err != nil {
		return errors.Join(err, p.udp.close())
	}
	return nil
}

// Start passes packets to a receiver from now on. It calls failed if the UDP socket stops by itself.
func (p *Port) Start(receive Receiver, failed func()) {
	p.receive = receive
	p.serving.Go(p.serveTCP)
	p.serving.Go(func() {
		p.err = p.udp.serve(receive)
		if p.err != nil {
			failed()
		}
	})
}

// CatchUp passes on the datagrams that arrived before a time, if they are still waiting. A busy port leaves them
// waiting for a few milliseconds, so call it before acting on what has come. It is safe for concurrent use, from
// Start until Close.
func (p *Port) CatchUp(upTo time.Time) { p.udp.catchUp(p.receive, upTo) }

// Explain strips a listener's error down to its cause.
func Explain(err error) error {
	if errors.Is(err, errAddressInUse) {
		return errors.New("the port is in use; stop the other program, or choose another port")
	}
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return op.Err
	}
	return err
}

// Addr returns the address that was bound.
func (p *Port) Addr() netip.AddrPort { return p.addr }

// KernelDrops returns how many datagrams the system has had no room for. Only Linux tells.
func (p *Port) KernelDrops() uint64 { return p.udp.drops() }

// Close stops a port, once its streams have taken their last packets. The receiver is not called
// after it returns.
func (p *Port) Close() error {
	p.streams.close()
	err := errors.Join(p.tcp.Close(), p.udp.stop())
	p.serving.Wait()
	return errors.Join(p.err, err, p.udp.close())
}

// A Sender sends through a port, or loses the packet. It is not safe for concurrent use.
type Sender struct {
	port *Port
	// batch is nil while nothing waits.
	batch *sendBatch
}

// batches are shared by all senders, so that the one in use is in the processor's cache.
var batches = sync.Pool{New: func() any { return new(sendBatch) }}

// NewSender returns a sender, for use as long as the port is open.
func (p *Port) NewSender() *Sender { return &Sender{port: p} }

// Send sends a packet, by the next Flush at the latest.
func (s *Sender) Send(to conn.Route, packet []byte) {
	if to.Carrier == conn.UDP {
		if s.batch == nil {
			s.batch = batches.Get().(*sendBatch)
		}
		s.batch.add(s.port.udp, to, packet)
	} else if stream := s.port.streams.find(to); stream != nil {
		stream.put(packet)
	}
}

// Flush sends what is waiting.
func (s *Sender) Flush() {
	if s.batch != nil {
		s.batch.flush(s.port.udp)
		batches.Put(s.batch)
		s.batch = nil
	}
}

// KeepStream marks a stream as a player's, so that it is not closed for being unproved.
func (s *Sender) KeepStream(route conn.Route) {
	if stream := s.port.streams.find(route); stream != nil {
		stream.leaveQueue()
	}
}

// EndStream closes a stream, once it has taken what was sent.
func (s *Sender) EndStream(route conn.Route) {
	if stream := s.port.streams.find(route); stream != nil {
		stream.end()
	}
}

func unmapped(a netip.AddrPort) netip.AddrPort { return netip.AddrPortFrom(a.Addr().Unmap(), a.Port()) }
