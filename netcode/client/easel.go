package client

import (
	"sync"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// An easel holds two snapshots as the frames that the server has of them, for the moment that
// it takes to blend them. Frames are large, so a process's clients share their easels.
type easel struct {
	frames   *snapshot.Ring
	earlier  world.Tick
	entities []snapshot.Entity
}

var easels = sync.Pool{New: func() any { return new(easel) }}

// mount returns an easel with two snapshots, which may be the same.
func (s *scene) mount(earlier, later *decoded) *easel {
	e := easels.Get().(*easel)
	if e.frames == nil || e.frames.TickRate() != s.rate {
		e.frames = snapshot.NewRing(s.rate)
	}
	e.frames.Reset()
	if e.earlier = earlier.tick; earlier != later {
		e.record(s, earlier)
	}
	e.record(s, later)
	return e
}

func (e *easel) record(s *scene, d *decoded) {
	e.entities = d.frame.AppendEntities(e.entities[:0], d.tick, s.rig, s.self)
	_ = e.frames.Record(d.tick, e.entities) // they are in order, and made from whole numbers
}

func (e *easel) first() *snapshot.Frame { return e.frames.Frame(e.earlier) }

func (e *easel) release() { easels.Put(e) }
