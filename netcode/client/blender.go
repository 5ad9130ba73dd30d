package client

import (
	"sync"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A blender holds two snapshots in the form in which the server stores them, for as long as
// it takes to blend them. That form is large, so a process's clients share their blenders.
type blender struct {
	frames      *snapshot.Ring
	earlierTick world.Tick
	entities    []snapshot.Entity // scratch memory
}

var blenders = sync.Pool{New: func() any { return new(blender) }}

// borrowBlender returns a blender that holds the players of two snapshots, which may be the same. The caller
// must release it.
func (s *scene) borrowBlender(earlier, later *decoded) *blender {
	return s.borrow(earlier, later, func(dst []snapshot.Entity, d *decoded) []snapshot.Entity {
		return d.frame.AppendEntities(dst, d.tick, s.kinds, s.self)
	})
}

// borrowObjectBlender is borrowBlender for some objects.
func (s *scene) borrowObjectBlender(earlier, later *decoded, objects []world.ID) *blender {
	return s.borrow(earlier, later, func(dst []snapshot.Entity, d *decoded) []snapshot.Entity {
		for _, id := range objects {
			if state := d.frame.Object(id); state != nil {
				dst = append(dst, s.kinds.Entity(id, state, d.tick))
			}
		}
		return dst
	})
}

func (s *scene) borrow(earlier, later *decoded, appendEntities func([]snapshot.Entity, *decoded) []snapshot.Entity) *blender {
	b := blenders.Get().(*blender)
	if b.frames == nil || b.frames.TickRate() != s.tickRate {
		b.frames = snapshot.NewRing(s.tickRate)
	}
	b.frames.Reset()
	b.earlierTick = earlier.tick
	if earlier != later {
		b.record(earlier.tick, appendEntities(b.entities[:0], earlier))
	}
	b.record(later.tick, appendEntities(b.entities[:0], later))
	return b
}

func (b *blender) record(tick world.Tick, entities []snapshot.Entity) {
	b.entities = entities
	_ = b.frames.Record(tick, entities) // it cannot fail, since the entities are made from whole numbers
}

func (b *blender) earlierFrame() *snapshot.Frame { return b.frames.Frame(b.earlierTick) }

func (b *blender) release() { blenders.Put(b) }
