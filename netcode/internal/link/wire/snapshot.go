package wire

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/bitpack"
	"github.com/hindsight/hindsight/world"
)

// A Snapshot is one frame, as it is sent to one client.
type Snapshot struct {
	Tick world.Tick
	// Baseline is the tick that the deltas are against. It equals Tick if there
	// is none.
	Baseline      world.Tick
	Entities, Own []byte

	// Own is the state before input tick NextInput. The server has every input
	// tick before MissingInput.
	NextInput, MissingInput world.Tick
	// Queue is how early the client's input arrives, and QueueTarget how early
	// it should.
	Queue, QueueTarget time.Duration
	// Hold is the delay that the server adds to the client's round trip.
	Hold time.Duration

	// Following is the player whom the client watches, or zero. ViewAge is how far that player's own picture
	// trailed this tick, in subticks.
	Following world.ID
	ViewAge   int

	Tracers Tracers
}

// tickBits returns how many low bits of its ticks a snapshot has. A client that holds the baseline knows the rest.
func tickBits(baselineAge world.Tick) uint {
	if baselineAge == 0 {
		return 32
	}
	return 16
}

// Snapshot encodes s. It is too small and too frequent for a FlatBuffer, whose tables would double its size.
func (e *Encoder) Snapshot(s *Snapshot) []byte {
	w := bitpack.NewWriter(e.packed[:0])
	age := s.Tick - s.Baseline
	w.Number(uint32(age), 3)
	w.Bits(uint64(s.Tick), tickBits(age))
	w.Bits(uint64(s.NextInput), tickBits(age))
	w.Signed(int32(s.MissingInput-s.NextInput), 2)
	w.Signed(int32(timeSteps(s.Queue, math.MinInt16, math.MaxInt16)), 9)
	w.Number(uint32(timeSteps(s.QueueTarget, 0, math.MaxInt16)), 8)
	w.Number(uint32(timeSteps(s.Hold, 0, math.MaxUint16)), 0)
	w.Number(uint32(s.Following), 0)
	if s.Following != 0 {
		w.Bits(uint64(s.ViewAge), 16)
	}
	s.Tracers.write(&w)
	w.Number(uint32(len(s.Own)), 4)
	e.packed = append(w.Finish(), s.Own...)
	e.packed = append(e.packed, s.Entities...)
	return e.packed
}

// Decode overwrites s from buf, into which its deltas then point. Input ticks
// are taken to be near inputTick, and the snapshot's tick near serverTick.
func (s *Snapshot) Decode(buf []byte, inputTick, serverTick world.Tick) (err error) {
	defer recoverMalformed(&err)
	r := bitpack.NewReader(buf, new(bitpack.Word))
	age := world.Tick(readNumber(&r, 3, math.MaxUint8))
	*s = Snapshot{}
	s.Tick = readTick(&r, tickBits(age), serverTick)
	s.Baseline = s.Tick - age
	s.NextInput = readTick(&r, tickBits(age), inputTick)
	s.MissingInput = s.NextInput + world.Tick(r.Signed(2))
	queue := r.Signed(9)
	require(queue >= math.MinInt16 && queue <= math.MaxInt16, "a number is out of range")
	s.Queue = time.Duration(queue) * timeStep
	s.QueueTarget = time.Duration(readNumber(&r, 8, math.MaxInt16)) * timeStep
	s.Hold = time.Duration(readNumber(&r, 0, math.MaxUint16)) * timeStep
	s.Following = world.ID(readNumber(&r, 0, world.MaxPlayers))
	if s.Following != 0 {
		s.ViewAge = int(r.Bits(16))
	}
	s.Tracers.read(&r)
	ownSize := readNumber(&r, 4, math.MaxInt16)
	ownEnd := r.Offset() + ownSize
	require(!r.Failed() && ownEnd <= len(buf), "it is cut off")
	s.Own = buf[r.Offset():ownEnd]
	s.Entities = buf[ownEnd:]
	return nil
}

// readNumber reads a number of some order, which must not be above a limit.
func readNumber(r *bitpack.Reader, order uint, limit uint32) int {
	n := r.Number(order)
	require(n <= limit, "a number is out of range")
	return int(n)
}

// readTick reads the low bits of a tick, and returns the nearest tick to near that has them.
func readTick(r *bitpack.Reader, width uint, near world.Tick) world.Tick {
	unused := 64 - width
	return near + (world.Tick(r.Bits(width))-near)<<unused>>unused
}
