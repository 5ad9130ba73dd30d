package replay

import (
	"sync"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/shots"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A frameNode is one frame of a recording. It links to the next, so whoever holds one can read on, and
// the frames that nobody holds are freed.
type frameNode struct {
	tick  world.Tick
	frame delta.Frame
	// In a referee's file, posed takes the place of frame, and names has the name of each of its entities.
	posed *snapshot.Frame
	names []string
	next  *frameNode
}

// ticksPastFrame returns how far the tick of a shot is past the newest frame at that time. A server judges a tick's
// shots before it stores the tick's frame, and a referee afterwards.
func (r *Recording) ticksPastFrame() world.Tick {
	if r.Referee {
		return 0
	}
	return 1
}

// frameDuring returns the tick of the newest frame while the shots of a tick were judged.
func (r *Recording) frameDuring(tick world.Tick) world.Tick { return tick - r.ticksPastFrame() }

// A frameCache has the frames that were used last, in the form that the judge takes. Neighbouring shots
// need almost the same frames, so each is converted only once. It is safe for concurrent use.
type frameCache struct {
	kinds *delta.Kinds
	// histories has those that are not in use.
	histories sync.Pool

	// mu guards the fields below.
	mu sync.Mutex
	// byTick has the frame of a tick at that tick modulo its length.
	byTick   []*snapshot.Frame
	entities []snapshot.Entity
}

func (r *Recording) newFrameCache() *frameCache {
	c := &frameCache{kinds: r.kinds, byTick: make([]*snapshot.Frame, r.shotSpan())}
	game := r.game.AtRevision(r.welcome.Revision)
	c.histories.New = func() any {
		h := &history{ring: snapshot.NewRing(r.TickRate), frames: c}
		h.past = shots.RecordedState{Game: game, History: h.ring, Advance: func() (world.Tick, error) {
			err := h.advance()
			return h.ring.Newest().Tick + r.ticksPastFrame(), err
		}}
		return h
	}
	return c
}

func (c *frameCache) get(node *frameNode) (_ *snapshot.Frame, err error) {
	if node.posed != nil {
		return node.posed, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	slot := &c.byTick[node.tick%world.Tick(len(c.byTick))]
	if *slot == nil || (*slot).Tick != node.tick {
		c.entities = node.frame.AppendEntities(c.entities[:0], node.tick, c.kinds, 0)
		c.entities = node.frame.AppendObjects(c.entities, node.tick, c.kinds)
		*slot, err = snapshot.NewFrame(node.tick, c.entities)
	}
	return *slot, err
}

// A history is a ring that is filled from a recording.
type history struct {
	ring   *snapshot.Ring
	frames *frameCache
	// next is the frame after the ring's newest, or nil if the file has none.
	next *frameNode
	// past is the same ring, as a shot is judged again in it.
	past shots.RecordedState
}

// history returns the ring as the judge had it when the shot was fired.
func (s *Shot) history() (*history, error) {
	if s.oldest == nil {
		return nil, ErrNoHistory
	}
	h := s.frames.histories.Get().(*history)
	h.ring.Reset()
	h.next = s.oldest
	h.past.Gone = func(id world.ID) bool { return s.gone[id] }
	return h, h.advanceTo(s.recording.frameDuring(s.Tick))
}

// release lets another shot use h's memory. It need not be called.
func (h *history) release() {
	// A spare history must not keep the file's frames in memory.
	h.next = nil
	h.past.Gone = nil
	h.past.SkipNearMisses = false
	h.frames.histories.Put(h)
}

// advanceTo adds the frames up to that of a tick, as far as the file has them.
func (h *history) advanceTo(tick world.Tick) error {
	for h.next != nil && h.next.tick <= tick {
		if err := h.advance(); err != nil {
			return err
		}
	}
	return nil
}

// advance adds the next frame.
func (h *history) advance() error {
	node := h.next
	if node == nil {
		return ErrNoHistory
	}
	h.next = node.next
	frame, err := h.frames.get(node)
	if err != nil {
		return err
	}
	return h.ring.Add(frame)
}
