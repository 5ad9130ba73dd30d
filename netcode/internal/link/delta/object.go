package delta

import (
	"iter"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// An object's ID is made of its slot, the index of its kind, and how many objects have had the slot before
// it. So an ID tells its object's kind even after the object has gone, and never names a successor.
const (
	firstObjectID = world.MaxPlayers + 1
	lifeBits      = 24
	// MaxID is the highest ID of a player or an object.
	MaxID = world.MaxPlayers + world.MaxObjects*world.MaxObjectKinds<<lifeBits
)

// ObjectID returns the ID of an object. Its life wraps around.
func ObjectID(slot, kind int, life int32) world.ID {
	life &= 1<<lifeBits - 1
	return firstObjectID + world.ID(slot) + world.MaxObjects*(world.ID(kind)+world.MaxObjectKinds*world.ID(life))
}

// IsObject reports whether an ID is one that an object can have.
func IsObject(id world.ID) bool { return id >= firstObjectID && id <= MaxID }

// SlotOf returns the slot in an object's ID.
func SlotOf(id world.ID) int { return int((id - firstObjectID) % world.MaxObjects) }

func kindIndexOf(id world.ID) int {
	return int((id - firstObjectID) / world.MaxObjects % world.MaxObjectKinds)
}

// An Object is the state of an object before it is quantised, without its fields.
type Object struct {
	// ID is zero for none.
	ID       world.ID
	Pos, Vel world.Vec3
	// A solid object is sent with its Rot, and any other with its Aim and its Crouch.
	Rot          world.Quat
	Aim          world.Aim
	Crouch       float64
	Warp         uint8
	Team, Health int
	// Playback is for a kind with an animated rig, as of the tick PlayedTo.
	Playback world.Playback
	PlayedTo world.Tick
}

func (o *Object) state(kind *world.ObjectKind) State {
	s := State{
		stateKind:   int32(kindIndexOf(o.ID) + 1),
		stateLife:   int32((o.ID - firstObjectID) / (world.MaxObjects * world.MaxObjectKinds)),
		stateWarp:   int32(o.Warp),
		stateTeam:   int32(o.Team),
		stateHealth: int32(o.Health),
	}
	if !kind.Solid {
		s.setPose(o.Pos, o.Vel, o.Aim, o.Crouch)
		s.setClips(o.Playback.Slots, o.PlayedTo)
		return s
	}
	s.setPose(o.Pos, o.Vel, world.Aim{}, 0)
	s[stateRotX], s[stateRotY], s[stateRotZ], s[stateRotW] = quantiseQuat(o.Rot.Rounded())
	return s
}

// SetObject adds an object, whose fields start at zero, or replaces its state.
func (f *Frame) SetObject(kinds *Kinds, o *Object) {
	slot := SlotOf(o.ID)
	s := o.state(kinds.Of(o.ID))
	if *f.objectAt(slot) == s {
		return
	}
	isNew := f.Object(o.ID) == nil
	width := f.objects.width
	if f.objects.rows == 0 {
		width = kinds.objectWidth()
	}
	row := f.objects.edit(slot, width)
	if isNew {
		clear(row)
	}
	*(*State)(row) = s
}

// RemoveObject removes an object that f has.
func (f *Frame) RemoveObject(id world.ID) { clear(f.objects.edit(SlotOf(id), f.objects.width)) }

func (f *Frame) objectAt(slot int) *State { return (*State)(f.objects.row(slot)) }

func (s *State) objectID(slot int) world.ID { return ObjectID(slot, int(s[stateKind]-1), s[stateLife]) }

// Object returns an object's state, or nil if f lacks it or hides it.
func (f *Frame) Object(id world.ID) *State {
	if !IsObject(id) {
		return nil
	}
	slot := SlotOf(id)
	if s := f.objectAt(slot); s.present() && s.objectID(slot) == id {
		return s
	}
	return nil
}

// Objects yields the objects that are not hidden, in the order of their slots.
func (f *Frame) Objects() iter.Seq2[world.ID, *State] {
	return func(yield func(world.ID, *State) bool) {
		for slot := range f.objects.rows {
			if s := f.objectAt(slot); s.present() && !yield(s.objectID(slot), s) {
				return
			}
		}
	}
}

// SameObjects reports whether two sealed frames are known to have the same objects, because one was copied from
// the other and no object has changed since.
func (f *Frame) SameObjects(other *Frame) bool { return f.objects.same(&other.objects) }

// CopyObjectsFrom gives f the objects of another frame.
func (f *Frame) CopyObjectsFrom(other *Frame) { f.objects.copyFrom(&other.objects) }

// Withholds reports whether a client's frame says nothing about the slot of an object.
func (f *Frame) Withholds(id world.ID) bool {
	slot := SlotOf(id)
	return f.objectAt(slot).Hidden() || f.partial && slot >= f.objects.rows
}

// AppendObjects appends the objects that stop shots, and are not hidden.
func (f *Frame) AppendObjects(dst []snapshot.Entity, tick world.Tick, kinds *Kinds) []snapshot.Entity {
	for id, s := range f.Objects() {
		if StopsShots(kinds.Of(id)) {
			dst = append(dst, kinds.Entity(id, s, tick))
		}
	}
	return dst
}

// An ObjectSet has a bit for each slot of an object, and a word for each page.
type ObjectSet [world.MaxObjects / pageRows]uint32

// Add puts an object's slot into the set.
func (s *ObjectSet) Add(id world.ID) { s[SlotOf(id)/pageRows] |= 1 << (SlotOf(id) % pageRows) }

// page returns the bits of a page. A nil set is empty.
func (s *ObjectSet) page(page int) uint32 {
	if s == nil {
		return 0
	}
	return s[page]
}

// Union returns the objects of two sets, either of which may be nil. That is s itself if other adds nothing.
func (s *ObjectSet) Union(other *ObjectSet) *ObjectSet {
	if other == nil {
		return s
	}
	if s == nil {
		return other
	}
	union := *s
	for i := range union {
		union[i] |= other[i]
	}
	if union == *s {
		return s
	}
	return &union
}

func (s *ObjectSet) has(slot int) bool { return s.page(slot/pageRows)>>(slot%pageRows)&1 == 1 }
