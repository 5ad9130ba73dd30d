package client

import (
	"sync"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// A blender holds two snapshots as the frames that the server has of them, for the moment that
// it takes to blend them. Frames are large, so a process's clients share their blenders.
type blender struct {
	frames   *snapshot.Ring
	earlier  world.Tick
	entities []snapshot.Entity
}

var blenders = sync.Pool{New: func() any { return new(blender) }}

// load returns a blender with two snapshots, which may be the same.
func (s *scene) load(earlier, later *decoded) *blender {
	b := blenders.Get().(*blender)
	if b.frames == nil || b.frames.TickRate() != s.rate {
		b.frames = snapshot.NewRing(s.rate)
	}
	b.frames.Reset()
	if b.earlier = earlier.tick; earlier != later {
		b.record(s, earlier)
	}
	b.record(s, later)
	return b
}

func (b *blender) record(s *scene, d *decoded) {
	b.entities = d.frame.AppendEntities(b.entities[:0], d.tick, s.rig, s.self)
	_ = b.frames.Record(d.tick, b.entities) // they are in order, and made from whole numbers
}

func (b *blender) first() *snapshot.Frame { return b.frames.Frame(b.earlier) }

func (b *blender) release() { blenders.Put(b) }
