package wire

import (
	"encoding/binary"
	"math"
	"time"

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

// Snapshot encodes s. It is too small and too frequent for a FlatBuffer, whose tables would double its size.
func (e *Encoder) Snapshot(s *Snapshot) []byte {
	buf := binary.LittleEndian.AppendUint32(e.snapshot[:0], uint32(s.Tick))
	buf = binary.LittleEndian.AppendUint32(buf, uint32(s.NextInput))
	for _, n := range [...]int{
		int(s.Tick - s.Baseline),
		int(int32(s.MissingInput - s.NextInput)),
		timeSteps(s.Queue, math.MinInt16, math.MaxInt16),
		timeSteps(s.QueueTarget, 0, math.MaxInt16),
		timeSteps(s.Hold, 0, math.MaxUint16),
		int(s.Following),
	} {
		buf = binary.AppendVarint(buf, int64(n))
	}
	if s.Following != 0 {
		buf = binary.AppendVarint(buf, int64(s.ViewAge))
	}
	buf = s.Tracers.appendTo(buf)
	buf = binary.AppendVarint(buf, int64(len(s.Own)))
	buf = append(buf, s.Own...)
	buf = append(buf, s.Entities...)
	e.snapshot = buf
	return e.snapshot
}

// Decode overwrites s from buf, into which its deltas then point. Input ticks
// are taken to be near inputTick, and the snapshot's tick near serverTick.
func (s *Snapshot) Decode(buf []byte, inputTick, serverTick world.Tick) (err error) {
	defer recoverMalformed(&err)
	require(len(buf) >= 8, "it is cut off")
	*s = Snapshot{
		Tick:      expandTick(binary.LittleEndian.Uint32(buf), serverTick),
		NextInput: expandTick(binary.LittleEndian.Uint32(buf[4:]), inputTick),
	}
	rest := buf[8:]
	s.Baseline = s.Tick - world.Tick(cutNumber(&rest, 0, math.MaxUint8))
	s.MissingInput = s.NextInput + world.Tick(cutNumber(&rest, math.MinInt32, math.MaxInt32))
	s.Queue = time.Duration(cutNumber(&rest, math.MinInt16, math.MaxInt16)) * timeStep
	s.QueueTarget = time.Duration(cutNumber(&rest, 0, math.MaxInt16)) * timeStep
	s.Hold = time.Duration(cutNumber(&rest, 0, math.MaxUint16)) * timeStep
	s.Following = world.ID(cutNumber(&rest, 0, world.MaxPlayers))
	if s.Following != 0 {
		s.ViewAge = cutNumber(&rest, 0, math.MaxUint16)
	}
	s.Tracers.cutFrom(&rest)
	ownSize := cutNumber(&rest, 0, math.MaxInt16)
	s.Own = cutBytes(&rest, ownSize)
	s.Entities = rest
	return nil
}

// cutNumber takes a varint from lo to hi off the front of some bytes.
func cutNumber(rest *[]byte, lo, hi int64) int {
	n, size := binary.Varint(*rest)
	require(size > 0 && n >= lo && n <= hi, "a number is cut off or out of range")
	*rest = (*rest)[size:]
	return int(n)
}
