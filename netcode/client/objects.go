package client

import (
	"cmp"
	"slices"
	"sort"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// An Object is something that is no player: one of the game type's, such as a flag or a monster, or one of the
// level's movers. A mover's kind has its class as a name, and its ID is a [world.MoverID].
type Object struct {
	// Entity is its pose. Its Rig is nil if its kind has no shape, or is solid. A solid object has a
	// Collider instead, which is turned by Rot and then moved to Pos.
	snapshot.Entity
	// Kind must not be changed.
	Kind   *world.ObjectKind
	Health int
	// Vel is to a quarter of a metre per second.
	Vel world.Vec3
}

// AsSolid returns an object of a solid kind in the form that [world.Game.StepAmong] takes.
func (o *Object) AsSolid() world.Solid {
	return world.Solid{ID: o.ID, Collider: o.Collider, Pos: o.Pos, Rot: o.Rot, Vel: o.Vel}
}

// Objects returns the objects as they are to be drawn, in the order of their IDs. Those that are shootable or
// solid are judged in just these poses. The slice is valid until the next [Client.Update].
func (c *Client) Objects() []Object {
	if !c.play.started() || !c.play.scene.kinds.Any() {
		return nil
	}
	s := &c.play.scene
	if s.objectsStale {
		s.drawObjects()
		s.objectsStale = false
	}
	return s.objects.all
}

// KindOf returns the kind of the object with an ID, even after it has gone. It returns nil for a player's ID.
func (c *Client) KindOf(id world.ID) *world.ObjectKind {
	if c.play == nil {
		return nil
	}
	return c.play.scene.kinds.Of(id)
}

// An objectPicture is the objects of a view. Most objects rest, so those are worked out once for each pair of
// snapshots, and only the others in each frame. Each list is in the order of the IDs.
type objectPicture struct {
	// from and to are the ticks of the snapshots that the objects were split for, if split is set.
	from, to world.Tick
	split    bool
	// ids has the objects of either snapshot. Each is resting, changing or withheld.
	ids      []world.ID
	resting  []Object
	changing []world.ID

	// all is what the game is given. It shares no memory with resting, so the game may sort it.
	all []Object
}

func (s *scene) drawObjects() {
	from, to, view := s.drawn()
	p := &s.objects
	if !p.split || p.from != from.tick || p.to != to.tick {
		s.splitObjects(from, to)
	}
	b := s.borrowObjectBlender(from, to, p.changing)
	defer b.release()
	picture, _ := b.frames.Picture(view.Blend())
	b.entities = picture.Entities(b.entities)
	p.all = p.all[:0]
	resting := p.resting
	for _, e := range b.entities {
		before := sort.Search(len(resting), func(i int) bool { return resting[i].ID > e.ID })
		p.all = append(p.all, resting[:before]...)
		resting = resting[before:]

		earlier, later := from.frame.Object(e.ID), to.frame.Object(e.ID)
		vel, _ := blendMotion(earlier, later, view)
		p.all = append(p.all, Object{
			Entity: e, Kind: s.kinds.Of(e.ID), Health: cmp.Or(earlier, later).Health(), Vel: vel,
		})
	}
	p.all = append(p.all, resting...)
}

// splitObjects finds the objects that are the same in two snapshots, and those that are not. It leaves out any
// that either snapshot withholds, as the judge does.
func (s *scene) splitObjects(from, to *decoded) {
	p := &s.objects
	allStillRest := p.split && len(p.resting) == len(p.ids) && p.to == from.tick && from.frame.SameObjects(&to.frame)
	p.from = from.tick
	p.to = to.tick
	p.split = true
	if allStillRest {
		return
	}

	p.ids = p.ids[:0]
	for id := range from.frame.Objects() {
		p.ids = append(p.ids, id)
	}
	for id := range to.frame.Objects() {
		if from.frame.Object(id) == nil {
			p.ids = append(p.ids, id)
		}
	}
	slices.Sort(p.ids)

	p.resting = p.resting[:0]
	p.changing = p.changing[:0]
	for _, id := range p.ids {
		kind := s.kinds.Of(id)
		switch earlier, later := from.frame.Object(id), to.frame.Object(id); {
		case earlier != nil && later != nil && *earlier == *later && kind.Rig.Skeleton() == nil:
			p.resting = append(p.resting, Object{
				Entity: s.kinds.Entity(id, earlier, from.tick), Kind: kind, Health: earlier.Health(), Vel: earlier.Velocity(),
			})
		case !from.frame.Withholds(id) && !to.frame.Withholds(id):
			p.changing = append(p.changing, id)
		}
	}
}
