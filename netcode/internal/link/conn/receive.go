package conn

import "time"

// A Packet is a decrypted packet that is authentic and has not been seen before.
type Packet struct {
	Body    []byte
	seq     uint64
	isProbe bool
}

// Size returns the packet's size on the wire, with a full header.
func (p Packet) Size() int { return len(p.Body) + sealOverhead }

// Arrival is what a packet brought, apart from reliable messages.
type Arrival struct {
	// Datagram is valid until the next packet is received, or until this packet's
	// memory is reused.
	Datagram []byte
	// Closed is set if the peer has ended the connection, for the given Reason.
	Closed bool
	Reason Reason
	// Probe is zero unless the packet was a probe.
	Probe Probe
	// Newest is set if the packet was sent after all that have arrived so far. Probes do not count.
	Newest bool
}

// Authenticate decrypts a sealed packet in place. One goroutine may call it while
// another calls the other methods.
func (c *Conn) Authenticate(packet []byte) (Packet, error) {
	body, seq, err := c.sealer.open(packet)
	if err != nil {
		return Packet{}, err
	}
	return Packet{Body: body, seq: seq, isProbe: packet[0] == kindProbe}, nil
}

// Open is Authenticate and then Receive. A packet that is not authentic changes nothing.
func (c *Conn) Open(now time.Duration, packet []byte) (Arrival, error) {
	p, err := c.Authenticate(packet)
	if err != nil {
		return Arrival{}, err
	}
	return c.Receive(now, p)
}

// Receive processes a packet that arrived at now. [Conn.Next] then returns any reliable
// messages that the packet completed.
func (c *Conn) Receive(now time.Duration, p Packet) (Arrival, error) {
	c.lastHeard = max(c.lastHeard, now)
	c.path.countArrival(p.seq)
	if p.isProbe {
		probe, err := readProbe(p.Body)
		return Arrival{Probe: probe}, err
	}
	newest := c.path.recordForAck(now, p.seq)
	if !c.onStream {
		c.report.note(p)
	}
	got, err := c.readBody(now, p.Body, p.seq)
	got.Newest = newest
	return got, err
}

// readBody reads an acknowledgement, a size report if there is one, any number of segments, and at most one
// other frame.
func (c *Conn) readBody(now time.Duration, body []byte, seq uint64) (Arrival, error) {
	rest, err := c.readAck(now, body)
	if err == nil && len(rest) > 0 && rest[0] == frameReport {
		rest, err = c.readReport(rest)
	}
	if err != nil {
		return Arrival{}, err
	}
	for len(rest) > 0 && isSegment(rest[0]) {
		rest, err = c.in.readSegment(rest)
		if err != nil {
			return Arrival{}, err
		}
		c.unackedSegments++
	}
	if len(rest) == 0 {
		return Arrival{}, nil
	}
	kind, payload := rest[0], rest[1:]
	switch {
	case kind == frameDatagram:
		return Arrival{Datagram: payload}, nil
	case (kind == frameFragment || kind == frameEvenFragment) && !c.isServer:
		datagram, err := c.fragments.add(rest, seq)
		return Arrival{Datagram: datagram}, err
	case kind == framePadding:
		c.probed = true
		return Arrival{}, nil
	case kind == frameClose && len(payload) > 0:
		return Arrival{Closed: true, Reason: Reason{Code: Code(payload[0]), Text: string(payload[1:])}}, nil
	}
	return Arrival{}, ErrMalformed
}

// readAck is the inverse of [Conn.appendAck].
func (c *Conn) readAck(now time.Duration, body []byte) (rest []byte, err error) {
	if len(body) < ackSize {
		return nil, ErrMalformed
	}
	bitmapEnd := ackSize + int(body[ackSize-1])
	if len(body) < bitmapEnd {
		return nil, ErrMalformed
	}
	newestSeq := le.Uint16(body)
	delay := le.Uint16(body[2:])
	missingSegment := le.Uint16(body[4:])
	c.path.handleAck(now, newestSeq, delay, c.sealer.nextSeq)
	acked := c.out.handleAck(missingSegment, body[ackSize:bitmapEnd])
	switch {
	case acked == 0:
	case c.out.backlog() == 0:
		c.out.congestion = newCongestionWindow()
	case c.path.rttSamples > 0:
		c.out.congestion.acknowledged(acked, &c.path, c.sealer.nextSeq)
	}
	return body[bitmapEnd:], nil
}
