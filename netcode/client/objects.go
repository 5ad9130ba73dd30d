package client

import (
	"cmp"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// An Object is something of the game type's that is no player, such as a flag, a pickup or a monster.
type Object struct {
	// Entity is its pose. Its Rig is nil if its kind has no shape.
	snapshot.Entity
	// Kind must not be changed.
	Kind   *world.ObjectKind
	Health int
	// Vel is to a quarter of a metre per second.
	Vel world.Vec3
}

// Objects returns the objects as they are to be drawn, in the order of their IDs. Those of a Shootable kind are judged
// in just these poses. The slice is valid until the next [Client.Update].
func (c *Client) Objects() []Object {
	if !c.play.started() || c.play.rules.Schema == nil {
		return nil
	}
	s := &c.play.scene
	if s.objectsStale {
		s.drawObjects()
		s.objectsStale = false
	}
	return s.objects
}

// KindOf returns the kind of the object with an ID, even after it has gone. It returns nil for a player's ID.
func (c *Client) KindOf(id world.ID) *world.ObjectKind {
	if c.play == nil {
		return nil
	}
	return delta.KindOf(c.play.rules.Schema, id)
}

func (s *scene) drawObjects() {
	from, to, view := s.drawn()
	b := s.borrowObjectBlender(from, to)
	defer b.release()
	picture, _ := b.frames.Picture(view.Blend())
	b.entities = picture.Entities(b.entities)
	s.objects = s.objects[:0]
	for _, e := range b.entities {
		if from.frame.Withholds(e.ID) || to.frame.Withholds(e.ID) {
			continue
		}
		earlier, later := from.frame.Object(e.ID), to.frame.Object(e.ID)
		vel, _ := blendMotion(earlier, later, view)
		s.objects = append(s.objects, Object{
			Entity: e, Kind: delta.KindOf(s.schema, e.ID), Health: cmp.Or(earlier, later).Health(), Vel: vel,
		})
	}
}
