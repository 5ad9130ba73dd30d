package replay

import (
	"math"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/world"
)

// scene answers with what the inspector draws for the parameter "shot".
func (v *viewer) scene(q *pageQuery) (any, error) {
	id := q.whole("shot", math.MaxInt)
	if q.err != nil {
		return nil, q.err
	}
	e, err := v.index.findShot(id)
	if err != nil {
		return nil, err
	}
	shot, err := v.index.readShot(e, v.index.shotSpan()) // under other settings a projectile may fly on
	if err != nil {
		return nil, err
	}
	return shot.explainCase().Scene(), nil
}

// readShot returns a shot as [Recording.Shots] does, but reads only the frames before it that it can need, and
// those up to some ticks after it was fired.
func (x *watchIndex) readShot(e indexedEvent, ticksAfter world.Tick) (*Shot, error) {
	// The walk must hold as many frames by the shot's record as one from the start of the file would.
	start := int(e.segment)
	for start > 0 && x.checkpoints[e.segment].frames-x.checkpoints[start].frames < int(x.shotSpan()) {
		start--
	}
	var shot *Shot
	err := x.walkFrom(x.checkpoints[start], x.offset, func(*walk) {}, func(w *walk, _ record.Record, s *Shot) error {
		if s != nil && s.ID == e.shot {
			shot = s
		}
		// The records of a shot's damage follow its own, in the same tick.
		if shot != nil && max(shot.Tick+ticksAfter, shot.shot.Ended) < w.lastTick {
			return errStop
		}
		return nil
	})
	if err == nil && shot == nil {
		err = errFileChanged
	}
	return shot, err
}
