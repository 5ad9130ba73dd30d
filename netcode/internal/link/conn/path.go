package conn

import (
	"math"
	"time"
)

// A path measures the network between the two ends. Each packet acknowledges the
// newest one received and says how long that was held, so the wait for the next
// tick is no part of the round trip.
type path struct {
	// sentAt has timedPackets times, by sequence number. A pointer to an array would cost a miss of the cache
	// for each use, since the check for nil reads the first element.
	sentAt    []time.Duration
	sentCount uint64
	// firstUnacked is one past the newest packet that the peer has acknowledged.
	firstUnacked uint64
	// The newest acknowledged packet was sent at ackedSentAt, and its acknowledgement came at ackedAt.
	ackedSentAt, ackedAt time.Duration
	// waiting is set while a later packet is unacknowledged. The oldest was sent at waitingSince.
	waiting      bool
	waitingSince time.Duration

	// resumedAt is the end of the latest stall. A packet that was sent before it gives no round trip.
	resumedAt time.Duration

	// rtt is the mean round trip, and rttVariation the mean distance of a sample from it.
	rtt, rttVariation, latestRTT time.Duration
	rttSamples                   int
	// earlierRTT has the samples before latestRTT, the newest first.
	earlierRTT [2]time.Duration
	// minRTT is the lowest round trip since minRTTSince, and previousMinRTT the lowest of the
	// minRTTWindow before that.
	minRTT, previousMinRTT time.Duration
	minRTTSince            time.Duration

	// arrivals counts the peer's packets, probes included. With the range of their sequence
	// numbers, that gives the loss.
	arrivals, lowestSeq, highestSeq uint64

	// Once canAck is set, ackSeq is the peer's newest packet other than a probe, which arrived
	// at ackArrivedAt.
	canAck       bool
	ackSeq       uint64
	ackArrivedAt time.Duration
}

const (
	// timedPackets is how many of the latest packets can give a round trip.
	timedPackets = 1024
	// delayStep is the unit of the delay in an acknowledgement.
	delayStep = 16 * time.Microsecond
	// unknownDelay marks an acknowledgement that is of no use for timing.
	unknownDelay = math.MaxUint16
	// assumedRTT serves until there is a sample.
	assumedRTT   = 200 * time.Millisecond
	minRTTWindow = 10 * time.Second
)

func (p *path) recordSent(now time.Duration, seq uint64) {
	p.sentAt[seq%timedPackets] = now
	p.sentCount++
}

// awaitAck records that a packet has been sent which the peer should acknowledge.
func (p *path) awaitAck(now time.Duration) {
	if !p.waiting {
		p.waiting = true
		p.waitingSince = now
	}
}

func (p *path) countArrival(seq uint64) {
	if p.arrivals == 0 {
		p.lowestSeq, p.highestSeq = seq, seq
	}
	p.lowestSeq = min(p.lowestSeq, seq)
	p.highestSeq = max(p.highestSeq, seq)
	p.arrivals++
}

// recordForAck makes a packet the one to acknowledge if it is the newest, and reports whether it is.
func (p *path) recordForAck(now time.Duration, seq uint64) (newest bool) {
	if p.canAck && seq < p.ackSeq {
		return false
	}
	p.canAck = true
	p.ackSeq = seq
	p.ackArrivedAt = now
	return true
}

// ack returns the low bits of the packet to acknowledge, and the time since it arrived, in units of delayStep.
func (p *path) ack(now time.Duration) (seq, delay uint16) {
	if !p.canAck {
		return 0, unknownDelay
	}
	steps := max(now-p.ackArrivedAt, 0) / delayStep
	return uint16(p.ackSeq), uint16(min(steps, unknownDelay))
}

// handleAck takes a round trip from the peer's acknowledgement of the packet with the given low
// bits. nextSeq is the number of the next packet to be sent.
func (p *path) handleAck(now time.Duration, lowBits, delay uint16, nextSeq uint64) {
	age := uint64(uint16(nextSeq) - lowBits) // 1 for the latest packet
	seq := nextSeq - age
	wasTimed := age > 0 && age <= min(p.sentCount, timedPackets)
	if delay == unknownDelay || !wasTimed || seq < p.firstUnacked {
		return
	}
	p.firstUnacked = seq + 1
	p.ackedSentAt = p.sentAt[seq%timedPackets]
	p.ackedAt = now
	p.waiting = p.firstUnacked != nextSeq
	p.waitingSince = p.sentAt[p.firstUnacked%timedPackets]

	if p.ackedSentAt < p.resumedAt {
		return
	}
	heldByPeer := time.Duration(delay) * delayStep
	p.addRTT(now, max(now-p.ackedSentAt-heldByPeer, 0))
}

func (p *path) addRTT(now, sample time.Duration) {
	p.earlierRTT = [...]time.Duration{p.latestRTT, p.earlierRTT[0]}
	p.latestRTT = sample
	if p.rttSamples == 0 {
		p.earlierRTT = [...]time.Duration{sample, sample}
		p.previousMinRTT = sample
		p.minRTT = sample
		p.minRTTSince = now
	} else if now-p.minRTTSince > minRTTWindow {
		p.previousMinRTT = p.minRTT
		p.minRTT = sample
		p.minRTTSince = now
	}
	p.minRTT = min(p.minRTT, sample)

	// The mean is a plain one for the first maxSamples, and then a moving one.
	const maxSamples = 32
	p.rttSamples = min(p.rttSamples+1, maxSamples)
	deviation := sample - p.rtt
	if p.rttSamples > 1 {
		p.rttVariation += (deviation.Abs() - p.rttVariation) / time.Duration(p.rttSamples-1)
	}
	p.rtt += deviation / time.Duration(p.rttSamples)
}

// lost reports whether to resend data that has had some tries, the latest at sentAt. Data is
// lost once a clearly later packet has been acknowledged, or after a timeout.
func (p *path) lost(now, sentAt time.Duration, tries int) bool {
	if p.ackedSentAt > sentAt+2*p.rttVariation {
		return true
	}
	// While earlier packets are still being acknowledged, the data is only queued behind them.
	if p.ackedSentAt <= sentAt {
		sentAt = max(sentAt, p.ackedAt)
	}
	const maxDoublings = 2
	return now-sentAt >= p.timeout()<<min(tries-1, maxDoublings)
}

// timeout returns how long an acknowledgement may take.
func (p *path) timeout() time.Duration {
	rtt := p.rtt
	if p.rttSamples == 0 {
		rtt = assumedRTT
	}
	return rtt + 4*p.rttVariation + 2*ackDelay
}

// recentRTT returns the lowest of the last few round trips, which jitter hardly raises and a queue does.
func (p *path) recentRTT() time.Duration { return min(p.latestRTT, p.earlierRTT[0], p.earlierRTT[1]) }

// Stats describes the network under a connection.
type Stats struct {
	// RTT is the mean round trip of about the last second, and LatestRTT the
	// latest sample. Both are zero until there is one.
	RTT, LatestRTT time.Duration
	// Received and Lost count the packets that the peer has sent.
	Received, Lost uint64
	// Backlog is the bytes of reliable messages that are not yet acknowledged.
	Backlog int
	// PacketSize is the size of the largest packet that is sent on the current route.
	PacketSize int
}

// Stats returns the current measurements.
func (c *Conn) Stats() Stats {
	p := &c.path
	return Stats{
		RTT: p.rtt, LatestRTT: p.latestRTT, Received: p.arrivals, Lost: c.PacketsLost(),
		Backlog: c.Backlog(), PacketSize: c.PacketSize(),
	}
}

// PacketsLost returns how many of the peer's packets have not come, though a later one has.
func (c *Conn) PacketsLost() uint64 {
	p := &c.path
	if p.arrivals == 0 {
		return 0
	}
	return p.highestSeq - p.lowestSeq + 1 - p.arrivals
}

// RTT returns the mean round trip of about the last second, or zero until there is a sample.
func (c *Conn) RTT() time.Duration { return c.path.rtt }

// Overdue returns for how much longer than a round trip c's packets have gone
// unanswered. On a sound route that is at most the gap between the peer's packets.
func (c *Conn) Overdue(now time.Duration) time.Duration {
	// A queue that grows must not keep raising what counts as normal.
	const maxNormalRTT = 500 * time.Millisecond
	if !c.path.waiting {
		return 0
	}
	return max(now-c.path.waitingSince-min(c.path.rtt, maxNormalRTT), 0)
}

// Congested reports whether packets are queueing on the way, by more than jitter explains.
func (c *Conn) Congested() bool {
	const maxQueueing = 100 * time.Millisecond
	p := &c.path
	current := min(p.rtt, p.latestRTT)
	best := min(p.minRTT, p.previousMinRTT)
	return current-best > maxQueueing
}
