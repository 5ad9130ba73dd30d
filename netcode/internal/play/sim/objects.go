package sim

import (
	"iter"
	"slices"

	"github.com/hindsight/hindsight/netcode/internal/evidence/record"
	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/world"
)

// An Object is an entity that is no player. Whoever changes one calls [Sim.ObjectChanged].
type Object struct {
	delta.Object
	Kind *world.ObjectKind

	// lives counts the objects that have had this slot.
	lives int32
	// storedPos and storedWarp are as in the latest frame, and give the velocity.
	storedPos  world.Vec3
	storedWarp uint8
	// listed is set while the object is in objects.changed.
	listed bool
}

// Solid returns an object of a solid kind as it is now.
func (o *Object) Solid() world.Solid {
	return world.Solid{ID: o.ID, Collider: o.Kind.Collider, Pos: o.Pos, Rot: o.Rot, Vel: o.Vel}
}

// objects are a match's. A tick costs nothing for those that do not change.
type objects struct {
	// slots has an entry for each slot that has been used. That of a free slot has the ID zero.
	slots []*Object
	// firstFree is at or before the lowest free slot.
	firstFree int
	// changed has the objects that must be stored in the next frame.
	changed []*Object
	// grid has those that are solid, or can be touched or used.
	grid grid
}

// Object returns the object with an ID, or nil. It is good until that object is removed.
func (s *Sim) Object(id world.ID) *Object {
	if !delta.IsObject(id) {
		return nil
	}
	slots := s.objects.slots
	if slot := delta.SlotOf(id); slot < len(slots) && slots[slot].ID == id {
		return slots[slot]
	}
	return nil
}

// Kinds returns the kinds of object.
func (s *Sim) Kinds() *delta.Kinds { return s.kinds }

// Objects yields the objects, the movers included, in the order of their slots. Objects may be added and removed meanwhile.
func (s *Sim) Objects() iter.Seq[*Object] {
	return func(yield func(*Object) bool) {
		for _, o := range s.objects.slots {
			if o.ID != 0 && !yield(o) {
				return
			}
		}
	}
}

// AddObject adds an object of the kind with an index, in the lowest free slot. It returns nil if there is none.
func (s *Sim) AddObject(kind int, pos world.Vec3, aim world.Aim) *Object {
	all := &s.objects
	for all.firstFree < len(all.slots) && all.slots[all.firstFree].ID != 0 {
		all.firstFree++
	}
	slot := all.firstFree
	if slot == world.MaxObjects {
		return nil
	}
	if slot == len(all.slots) {
		all.slots = append(all.slots, new(Object))
	}
	o := all.slots[slot]
	o.Kind = &s.schema.Objects[kind]
	o.Object = delta.Object{ID: delta.ObjectID(slot, kind, o.lives), Pos: pos, Aim: aim, Rot: aim.Rotation(), Health: o.Kind.Health}
	o.lives++
	o.storedPos = pos
	o.storedWarp = 0
	s.frame.SetObject(s.kinds, &o.Object) // so that its fields can be set at once
	s.ObjectChanged(o)
	return o
}

// ObjectChanged has an object stored in the next frame.
func (s *Sim) ObjectChanged(o *Object) {
	if !o.listed {
		o.listed = true
		s.objects.changed = append(s.objects.changed, o)
	}
	if o.Kind.Solid {
		s.objects.grid.put(delta.SlotOf(o.ID), o.Pos, o.Kind.Collider.Radius())
	} else if o.Kind.Touchable || o.Kind.Usable {
		_, _, radius := o.Kind.Rig.BoundingCylinder()
		s.objects.grid.put(delta.SlotOf(o.ID), o.Pos, radius)
	}
}

// RemoveObject removes an object. A shot at it that is still on its way is denied.
func (s *Sim) RemoveObject(o *Object) {
	if o.Kind.Shootable {
		s.config.Recorder.Kill(record.Kill{Victim: o.ID})
	}
	s.forgetObject(o)
}

func (s *Sim) forgetObject(o *Object) {
	slot := delta.SlotOf(o.ID)
	s.objects.firstFree = min(s.objects.firstFree, slot)
	s.objects.grid.remove(slot)
	s.frame.RemoveObject(o.ID)
	s.history.Remove(o.ID)
	o.ID = 0
}

// AppendNearObjects appends, in the order of their slots, the objects that are solid or can be touched or used, and may be
// within a distance of a point, as seen from above.
func (s *Sim) AppendNearObjects(dst []world.ID, pos world.Vec3, within float64) []world.ID {
	first := len(dst)
	s.objects.grid.search(pos, within, func(slot int) { dst = append(dst, s.objects.slots[slot].ID) })
	slices.SortFunc(dst[first:], func(a, b world.ID) int { return delta.SlotOf(a) - delta.SlotOf(b) })
	return dst
}

// storeObjects puts the objects that have changed into the frame and the history.
func (s *Sim) storeObjects() {
	stillMoving := s.objects.changed[:0]
	for _, o := range s.objects.changed {
		o.listed = false
		if o.ID == 0 {
			continue
		}
		s.storeObject(o)
		// Its velocity, or its pose, changes in the next tick even if nothing moves it.
		if o.Vel != (world.Vec3{}) || o.Kind.Rig.Skeleton() != nil {
			o.listed = true
			stillMoving = append(stillMoving, o)
		}
	}
	s.objects.changed = stillMoving
}

func (s *Sim) storeObject(o *Object) {
	o.Vel = world.Vec3{}
	if o.Warp == o.storedWarp {
		o.Vel = o.Pos.Sub(o.storedPos).Scale(float64(s.config.Game.TickRate()))
	}
	o.storedPos = o.Pos
	o.storedWarp = o.Warp
	s.animate(o)
	s.frame.SetObject(s.kinds, &o.Object)
	if delta.StopsShots(o.Kind) {
		mustRecord(s.history.Put(s.kinds.Entity(o.ID, s.frame.Object(o.ID), s.tick)))
	}
}
