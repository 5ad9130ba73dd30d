package replay

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/hindsight/hindsight/netcode/internal/evidence/archive"
	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// How many segments are kept decoded. A picture needs the frames of one or two, and the shots of as many as a
// projectile can fly through.
const (
	keptSegments     = 4
	keptShotSegments = 32
)

var errFileChanged = errors.New("the recording has changed since it was opened")

// A segment is the frames from one checkpoint to the next, with both ends.
type segment []segmentFrame

type segmentFrame struct {
	*frameNode
	// players has the names of a server's players.
	players map[world.ID]string
}

// A segmentCache decodes the parts of a file that are asked for, and keeps those that were used last.
type segmentCache struct {
	index  *watchIndex
	frames lastUsed[segment]
	shots  lastUsed[map[int]*shots.Shot]
}

// lastUsed has values by the index of their segment, the most recently used first.
type lastUsed[V any] []usedValue[V]

type usedValue[V any] struct {
	segment int
	value   V
}

func (l *lastUsed[V]) get(segment int) (value V, found bool) {
	i := slices.IndexFunc(*l, func(u usedValue[V]) bool { return u.segment == segment })
	if i < 0 {
		return value, false
	}
	value = (*l)[i].value
	l.put(segment, value, len(*l))
	return value, true
}

func (l *lastUsed[V]) put(segment int, value V, limit int) {
	l.remove(segment)
	*l = slices.Insert(*l, 0, usedValue[V]{segment, value})
	*l = slices.Delete(*l, min(len(*l), limit), len(*l))
}

func (l *lastUsed[V]) remove(segment int) {
	*l = slices.DeleteFunc(*l, func(u usedValue[V]) bool { return u.segment == segment })
}

// forget drops a segment that has grown.
func (c *segmentCache) forget(segment int) {
	c.frames.remove(segment)
	c.shots.remove(segment)
}

// walkFrom visits the records from a checkpoint up to an offset, or until the visitor returns errStop.
func (x *watchIndex) walkFrom(from *checkpoint, end int64, begin func(*walk), visit visitor) error {
	w, err := x.resume(from)
	if err != nil {
		return err
	}
	begin(w)
	return w.readFrom(from.offset, func(blocks *archive.Reader) (err error) {
		for err == nil && blocks.Offset < end {
			err = w.readBlock(blocks, visit)
		}
		isKnownDamage := blocks.Offset == x.offset && errors.Is(x.problem, ErrDamaged)
		if err == nil || errors.Is(err, errStop) || isKnownDamage {
			return nil
		}
		return fmt.Errorf("%w: %w", errFileChanged, err)
	})
}

func (c *segmentCache) decode(i int) (frames segment, byID map[int]*shots.Shot, err error) {
	x := c.index
	end := x.offset
	if i+1 < len(x.checkpoints) {
		end = x.checkpoints[i+1].offset
	}
	byID = map[int]*shots.Shot{}
	addLatest := func(w *walk) {
		if len(w.recent) > 0 {
			frames = append(frames, segmentFrame{w.recent[len(w.recent)-1], w.names})
		}
	}
	err = x.walkFrom(x.checkpoints[i], end, addLatest, func(w *walk, next record.Record, s *Shot) error {
		if w.isFrame(next) {
			addLatest(w)
		}
		if s != nil {
			byID[s.ID] = s.shot // unlike s, this keeps no frames in memory
		}
		return nil
	})
	if err == nil {
		c.shots.put(i, byID, keptShotSegments)
	}
	return frames, byID, err
}

func (c *segmentCache) shot(e indexedEvent) (_ *shots.Shot, err error) {
	byID, found := c.shots.get(int(e.segment))
	if !found {
		_, byID, err = c.decode(int(e.segment))
	}
	s, found := byID[e.shot]
	if err == nil && !found {
		err = errFileChanged
	}
	return s, err
}

// around returns the last frame at or before a tick, and the frame after that. They are the same frame at either end
// of the file.
func (c *segmentCache) around(tick float64) (from, to segmentFrame, err error) {
	i := c.index.segmentAt(tick)
	frames, found := c.frames.get(i)
	if !found {
		frames, _, err = c.decode(i)
	}
	if err == nil && len(frames) == 0 {
		err = errFileChanged
	}
	if err != nil {
		return from, to, err
	}
	c.frames.put(i, frames, keptSegments)
	next := sort.Search(len(frames), func(i int) bool { return float64(frames[i].tick) > tick })
	return frames[max(next-1, 0)], frames[min(next, len(frames)-1)], nil
}

// viewAt returns the view of a moment. The world stands still in a gap that is longer than a ring.
func (c *segmentCache) viewAt(tick float64) (snapshot.View, error) {
	from, to, err := c.around(tick)
	if err != nil {
		return snapshot.View{}, err
	}
	if from.tick == to.tick || c.index.isStall(from.tick, to.tick) {
		return snapshot.View{From: from.tick, To: from.tick}, nil
	}
	return snapshot.View{From: from.tick, To: to.tick, Frac: (tick - float64(from.tick)) / float64(to.tick-from.tick)}, nil
}

// isStall reports whether the server stood still between two neighbouring frames.
func (r *Recording) isStall(from, to world.Tick) bool {
	return to-from > r.TickRate.Ticks(snapshot.Span)
}

// blend returns the entities of a view, with the objects that shots pass through. It reports false if the file lacks
// one of the view's frames, or the view makes no sense.
func (c *segmentCache) blend(view snapshot.View) (entities []snapshot.Entity, found bool, err error) {
	ring := snapshot.NewRing(c.index.TickRate)
	for _, tick := range slices.Compact([]world.Tick{view.From, view.To}) {
		node, _, err := c.around(float64(tick))
		if err != nil || node.tick != tick || view.To < view.From || math.IsInf(view.Frac, 0) {
			return nil, false, err
		}
		frame, err := c.index.wholeFrame(node.frameNode)
		if err == nil {
			err = ring.Add(frame)
		}
		if err != nil {
			return nil, false, err
		}
	}
	picture, found := ring.Picture(view)
	return picture.Entities(nil), found, nil
}

// blendAt returns the entities at a moment.
func (c *segmentCache) blendAt(tick float64) ([]snapshot.Entity, error) {
	view, err := c.viewAt(tick)
	if err != nil {
		return nil, err
	}
	entities, _, err := c.blend(view)
	return entities, err
}

// wholeFrame returns a frame with the living players and every object.
func (r *Recording) wholeFrame(node *frameNode) (*snapshot.Frame, error) {
	if node.posed != nil {
		return node.posed, nil
	}
	entities := node.frame.AppendEntities(nil, node.tick, r.kinds, 0)
	for id, state := range node.frame.Objects() {
		entities = append(entities, r.kinds.Entity(id, state, node.tick))
	}
	return snapshot.NewFrame(node.tick, entities)
}
