package wire

import (
	"math"
	"time"

	"github.com/hindsight/hindsight/netcode/internal/link/wire/fb"
	"github.com/hindsight/hindsight/world"
)

// FirstSnapshot encodes s for a client without [FeatureSnapshots2].
func (e *Encoder) FirstSnapshot(s *Snapshot) []byte {
	b := e.start()
	entities := b.CreateByteVector(s.Entities)
	own := b.CreateByteVector(s.Own)
	queue := int16(timeSteps(s.Queue, math.MinInt16, math.MaxInt16))
	queueTarget := int16(timeSteps(s.QueueTarget, 0, math.MaxInt16))
	hold := uint16(timeSteps(s.Hold, 0, math.MaxUint16))
	baselineAge := uint8(s.Tick - s.Baseline)
	fb.SnapshotStart(b)
	fb.SnapshotAddEntities(b, entities)
	fb.SnapshotAddOwn(b, own)
	fb.SnapshotAddTiming(b, fb.CreateTiming(b, uint32(s.Tick), uint32(s.NextInput), uint32(s.MissingInput),
		queue, queueTarget, hold, baselineAge))
	return e.finish(fb.SnapshotEnd(b))
}

// DecodeFirst is [Snapshot.Decode] for a server without [FeatureSnapshots2].
func (s *Snapshot) DecodeFirst(buf []byte, inputTick, serverTick world.Tick) (err error) {
	defer recoverMalformed(&err)
	var t fb.Snapshot
	var timing fb.Timing
	t.Init(rootTable(buf))
	require(t.Timing(&timing) != nil, "it has no timing")
	tick := expandTick(timing.Tick(), serverTick)
	*s = Snapshot{
		Tick:         tick,
		Baseline:     tick - world.Tick(timing.BaselineAge()),
		Entities:     t.EntitiesBytes(),
		Own:          t.OwnBytes(),
		NextInput:    expandTick(timing.NextInput(), inputTick),
		MissingInput: expandTick(timing.MissingInput(), inputTick),
		Queue:        time.Duration(timing.Queue()) * timeStep,
		QueueTarget:  time.Duration(timing.QueueTarget()) * timeStep,
		Hold:         time.Duration(timing.Hold()) * timeStep,
	}
	return nil
}
