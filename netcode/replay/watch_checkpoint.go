package replay

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"os"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// A checkpoint is a place between two blocks of a file, with all that a walk needs to start there.
type checkpoint struct {
	// offset is where the next block starts, or zero at the start of the file.
	offset int64
	// frames counts those before the checkpoint.
	frames int
	// state is the walk as it stood, without its frames.
	state walk
	// keyframe is the walk's latest frame, encoded against nothing. It is empty at the start of the file.
	keyframe []byte
}

func (r *Recording) firstCheckpoint() *checkpoint {
	return &checkpoint{state: walk{lastTick: r.header.Tick, timings: map[world.ID]record.Timing{}}}
}

// checkpointAt returns a checkpoint for a walk that has a latest frame, and has read up to an offset.
func (w *walk) checkpointAt(offset int64, frames int) *checkpoint {
	c := &checkpoint{offset: offset, frames: frames, state: *w}
	c.state.recent = nil
	c.state.frames = nil
	c.state.codec = nil
	c.state.firstCodec = delta.FirstCodec{}
	c.state.records = record.Decoder{Version: w.records.Version, Referee: w.Referee}
	c.state.timings = maps.Clone(w.timings)

	latest := w.recent[len(w.recent)-1]
	switch {
	case w.Referee:
		posed := record.PosedFrame{Entities: latest.posed.Entities, Names: latest.names}
		c.keyframe = posed.AppendDelta(nil, &record.PosedFrame{}, w.Rules.Rigs())
	case w.header.FirstCodec:
		c.keyframe = w.firstCodec.AppendDelta(nil, &latest.frame, nil)
	default:
		c.keyframe = w.codec.AppendWhole(nil, delta.Change{Frame: &latest.frame, Age: 1})
	}
	return c
}

// resume returns a walk that stands at a checkpoint.
func (r *Recording) resume(c *checkpoint) (*walk, error) {
	w := new(c.state)
	w.Recording = r
	w.frames = r.newFrameCache()
	w.codec = delta.NewCodec(r.game)
	w.timings = maps.Clone(w.timings)
	if c.offset == 0 {
		return w, nil
	}
	tick := w.lastTick
	if r.Referee {
		return w, w.addPoses(&record.Poses{Tick: tick, Delta: c.keyframe})
	}
	w.lastTick--
	return w, w.addFrame(&record.Frame{Tick: tick, Delta: c.keyframe})
}

// readFrom opens the file, and gives use the blocks from an offset on. The walk must stand at that offset, or at the
// start of the file for an offset of zero.
func (w *walk) readFrom(offset int64, use func(*archive.Reader) error) (err error) {
	if offset == 0 {
		return w.read(func(_ []byte, blocks *archive.Reader) error {
			w.records = record.Decoder{Version: blocks.Version, Referee: w.Referee}
			return use(blocks)
		})
	}
	f, err := os.Open(w.path)
	if err != nil {
		return fmt.Errorf("the recording can no longer be read: %w", err)
	}
	defer func() { err = errors.Join(err, f.Close()) }()
	start := bytes.NewReader(archive.AppendStart(nil, w.records.Version))
	blocks, err := archive.NewReader(io.MultiReader(start, io.NewSectionReader(f, offset, math.MaxInt64-offset)))
	if err != nil {
		return err
	}
	blocks.Offset = offset
	return use(blocks)
}
