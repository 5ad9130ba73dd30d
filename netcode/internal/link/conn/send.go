package conn

import "time"

// Flush sends the datagram, if there is one, with whatever else is due. Call it
// every few milliseconds even without one. A packet is valid only during the call to send.
func (c *Conn) Flush(now time.Duration, datagram []byte, send func(packet []byte)) {
	c.FlushUpTo(now, datagram, UsualBurst, send)
}

// FlushUpTo is like [Conn.Flush], with another bound on the packets of reliable data.
func (c *Conn) FlushUpTo(now time.Duration, datagram []byte, burst int, send func(packet []byte)) {
	if c.probed {
		// The answer has a small packet to itself, since large ones may be failing in this direction too.
		c.probed = false
		c.sendPacket(now, c.beginPacket(now, maxBitmap), send)
	}
	if c.isServer && len(datagram) > c.DatagramRoom() {
		c.sendFragments(now, datagram, send)
		datagram = nil
	}
	c.out.beginFlush()
	for range burst {
		p, due := c.nextPacket(now, datagram)
		if !due {
			break
		}
		c.sendPacket(now, p, send)
		datagram = nil
	}
	if c.findsSize() {
		c.probeSize(now, send)
	}
}

// nextPacket builds a packet with a datagram, if there is one, and the segments that are due. It reports whether
// the packet is worth sending.
func (c *Conn) nextPacket(now time.Duration, datagram []byte) (p []byte, due bool) {
	hasDatagram := datagram != nil
	bitmapSize := maxBitmap
	if !hasDatagram && c.out.backlog() == 0 {
		bitmapSize = extendedWindow / 8
	}
	p = c.beginPacket(now, bitmapSize)
	emptySize := len(p)

	size := c.PacketSize()
	if !c.extended {
		size = MinPacket // no size can be found, so segments go only in packets that fit every route
	}
	room := size - tagSize - emptySize
	if hasDatagram {
		room -= 1 + len(datagram)
	}
	p = c.out.appendDue(p, room, hasDatagram, now, &c.path)
	if hasDatagram {
		p = append(p, frameDatagram)
		p = append(p, datagram...)
	}
	return p, len(p) > emptySize || c.emptyPacketDue(now)
}

// emptyPacketDue reports whether to send a packet that has only an acknowledgement.
func (c *Conn) emptyPacketDue(now time.Duration) bool {
	quiet := now - c.lastSent
	owesAck := c.unackedSegments > 0 || c.owesReport()
	owesMany := c.unackedSegments >= ackEvery
	return quiet >= keepAlive || (owesAck && quiet >= ackDelay) || (owesMany && quiet >= minAckGap)
}

// beginPacket returns room for a header, an acknowledgement, and a size report if one is due. The bitmap and the
// report take at most bitmapSize bytes together. The caller appends frames.
func (c *Conn) beginPacket(now time.Duration, bitmapSize int) []byte {
	p := c.packet[:headerSize]
	if !c.owesReport() {
		return c.appendAck(p, now, bitmapSize)
	}
	return c.report.appendTo(c.appendAck(p, now, bitmapSize-reportSize))
}

// sendPacket seals and sends a packet from beginPacket.
func (c *Conn) sendPacket(now time.Duration, p []byte, send func([]byte)) {
	if c.findsSize() {
		c.sizer.sent(sentPacket{seq: c.sealer.nextSeq, size: len(p) + tagSize, at: now})
	}
	c.path.recordSent(now, c.sealer.nextSeq)
	c.path.awaitAck(now)
	c.lastSent = now
	c.unackedSegments = 0
	if c.extended {
		c.report = sizeReport{}
	}
	send(c.sealer.seal(c.kindFor(p), p))
}

// kindFor returns the kind of the packet that is sealed next. A large one is never short, so that its size is what
// the client reports. Nor is one whose number may be too far from those that the client has seen.
func (c *Conn) kindFor(p []byte) byte {
	if c.out.compact && len(p)+tagSize <= MinPacket && c.sealer.nextSeq-c.path.firstUnacked < replaySpan {
		return kindShort
	}
	return kindSealed
}

// An acknowledgement has the newest packet received, how long ago that arrived, the first
// missing segment, and the length of a bitmap. The bitmap follows, with a bit for each later segment.
// Beside data, it is cut to maxBitmap bytes.
const (
	ackSize    = 2 + 2 + 2 + 1
	maxBitmap  = 32
	maxAckSize = ackSize + maxBitmap
)

func (c *Conn) appendAck(p []byte, now time.Duration, bitmapSize int) []byte {
	seq, delay := c.path.ack(now)
	p = le.AppendUint16(p, seq)
	p = le.AppendUint16(p, delay)
	return c.in.appendAck(p, bitmapSize)
}
