package conn

import (
	"bytes"
	"testing"
	"time"
)

// FuzzHandshake gives any packet to both ends of a handshake.
func FuzzHandshake(f *testing.F) {
	listener := newListener(1)
	d := newDialer(nil)
	hello := pending(d)
	cookie, _, _ := listener.Validate(0, address, hello)
	cookie = bytes.Clone(cookie)
	must(d.Receive(0, cookie))
	_, initiation, _ := listener.Validate(0, address, pending(d))
	_, accept, _ := listener.Accept(0, initiation, 7, 0)
	for _, packet := range [][]byte{hello, cookie, pending(d), accept} {
		f.Add(packet)
	}
	f.Fuzz(func(t *testing.T, packet []byte) {
		if reply, _, _ := listener.Validate(0, address, packet); len(reply) > len(packet) {
			t.Errorf("%d bytes drew %d", len(packet), len(reply))
		}
		if c, _ := newDialer(listener.PublicKey()).Receive(0, packet); c != nil && !bytes.Equal(packet, accept) {
			t.Error("the client took another answer for the server's")
		}
	})
}

// FuzzSealed has a peer who holds the keys send a series of any bodies.
func FuzzSealed(f *testing.F) {
	ack := make([]byte, ackSize)
	for _, frames := range []string{
		"\x01\x00\x00\x03\x00\x02hi\x02input", // a segment and a datagram
		"\x01\x02\x00\x01\x00a",               // an early segment
		"\x85\x00\x00\x00\x08\x03hi",          // a short segment with a patch
		"\x03\x00\x01part",                    // a fragment
		"\x05\x00\x00\xb0\x04\x02input",       // a size report
		"\x06\x01\x02\x07\x00end",             // an even fragment
		"\x07\x00\x00",                        // padding
		"\x04\x01why",                         // a close
	} {
		bodies := AppendFrame(nil, append(ack, frames...))
		f.Add(AppendFrame(bodies, make([]byte, probeBodySize)), true, false)
		f.Add(bodies, false, true)
	}
	newEnd := func(l limits) *Conn { return newConn(0, l, must(newSealer(1, [32]byte{}, [32]byte{}, 0)), 0) }
	f.Fuzz(func(t *testing.T, bodies []byte, toServer, extended bool) {
		from, to := newEnd(serverLimits), newEnd(clientLimits)
		if toServer {
			from, to = to, from
		}
		if extended {
			to.Extend()
		}
		to.Send(make([]byte, 5000))
		var now time.Duration
		for {
			body, rest, _ := CutFrame(bodies)
			if body == nil {
				return
			}
			bodies = rest
			now += 30 * ms
			kind := byte(kindSealed)
			if len(body) == probeBodySize {
				kind = kindProbe
			}
			if !toServer && len(body)%2 == 1 {
				kind = kindShort
			}
			_ = Packet{Body: body}.IsClose()
			_, _ = to.Open(now, from.sealer.seal(kind, append(make([]byte, headerSize), body...)))
			for {
				message, _ := to.Next()
				if message == nil {
					break
				}
				if len(message) > to.in.maxMessage {
					t.Fatalf("a message has %d bytes", len(message))
				}
			}
			if size := to.PacketSize(); size < MinPacket || size > MaxPacket {
				t.Fatalf("the packet size is %d", size)
			}
			to.Flush(now, nil, func(packet []byte) {
				if len(packet) > MaxPacket {
					t.Fatalf("a packet has %d bytes", len(packet))
				}
			})
			if s := to.Stats(); s.RTT < 0 || s.RTT > now || s.Lost > 1<<32 || s.Backlog < 0 {
				t.Fatalf("got %+v", s)
			}
		}
	})
}
