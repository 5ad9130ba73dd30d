package logic

import (
	"cmp"
	"fmt"
	"iter"

	"github.com/hindsight/hindsight/netcode/internal/link/delta"
	"github.com/hindsight/hindsight/netcode/internal/play/sim"
	"github.com/hindsight/hindsight/world"
)

// An Object is a copy of an object's state. Changing it changes nothing in the match.
type Object struct {
	ID world.ID
	// Kind is the name of its kind.
	Kind               string
	Pos                world.Vec3
	Yaw, Pitch, Crouch float64
	// Rot is its whole rotation. Only a solid object can have one that Yaw and Pitch do not give.
	Rot          world.Quat
	Team, Health int
}

func objectOf(o *sim.Object) Object {
	yaw, pitch := o.Aim.Angles()
	return Object{
		ID: o.ID, Kind: o.Kind.Name, Pos: o.Pos, Yaw: yaw, Pitch: pitch, Crouch: o.Crouch, Rot: o.Rot.Rounded(),
		Team: o.Team, Health: o.Health,
	}
}

func isObject(id world.ID) bool { return delta.IsObject(id) }

// Object returns the object with an ID, or false if there is none. That may be one of the level's movers.
func (m *Match) Object(id world.ID) (Object, bool) {
	o := m.sim().Object(id)
	if o == nil {
		return Object{}, false
	}
	return objectOf(o), true
}

// Objects yields every object but the level's movers. Objects may be added and removed meanwhile.
func (m *Match) Objects() iter.Seq[Object] {
	return func(yield func(Object) bool) {
		for o := range m.sim().Objects() {
			if !m.sim().Kinds().IsMover(o.ID) && !yield(objectOf(o)) {
				return
			}
		}
	}
}

// AddObject adds an object of one of the game type's kinds. A match holds up to [world.MaxObjects]. An object
// stays where it is put: it does not fall, and players walk through it unless it is solid.
func (m *Match) AddObject(kind string, pos world.Vec3, yaw float64) (world.ID, error) {
	index, err := m.kindIndex(kind)
	if err := cmp.Or(err, checkPlace(pos, yaw)); err != nil {
		return 0, m.fail("AddObject", err)
	}
	o := m.sim().AddObject(index, pos, world.AimAt(yaw, 0))
	if o == nil {
		return 0, m.fail("AddObject", fmt.Errorf("the match has %d objects, which is the limit", world.MaxObjects))
	}
	return o.ID, nil
}

func (m *Match) kindIndex(name string) (int, error) {
	kinds := m.Rules().Schema.Objects
	for i := range kinds {
		if kinds[i].Name == name {
			return i, nil
		}
	}
	return 0, fmt.Errorf("the game type has no kind of object %.64q", name)
}

// RemoveObject removes an object, with no call of [Hooks.Died]. Shots at it that are still on their way are denied.
func (m *Match) RemoveObject(id world.ID) error {
	o, err := m.object(id)
	if err != nil {
		return m.fail("RemoveObject", err)
	}
	m.sim().RemoveObject(o)
	return nil
}

// MoveObject moves an object. Clients draw it on the way there, and shots are judged against it there too. A solid
// one carries those who stand on it, and pushes others out of its way. For a jump, use [Match.Teleport].
func (m *Match) MoveObject(object world.ID, to world.Vec3) error {
	return m.editObject("MoveObject", object, checkPlace(to, 0), func(o *sim.Object) { o.Pos = to })
}

// PoseObject turns an object to a yaw. Pitch, and crouch from 0 to 1, pose its rig as they do a player's. A solid object
// tilts by the pitch as a whole.
func (m *Match) PoseObject(object world.ID, yaw, pitch, crouch float64) error {
	invalid := checkFinite("the pose", yaw, pitch)
	if !(crouch >= 0 && crouch <= 1) {
		invalid = fmt.Errorf("the crouch is %g; want 0 to 1", crouch)
	}
	return m.editObject("PoseObject", object, invalid, func(o *sim.Object) {
		o.Aim = world.AimAt(yaw, pitch)
		o.Rot = o.Aim.Rotation()
		o.Crouch = crouch
	})
}

// TurnObject gives a solid object any rotation. It turns those who stand on it round with it, but not their aim.
func (m *Match) TurnObject(object world.ID, rot world.Quat) error {
	var invalid error
	if kind := m.sim().Kinds().Of(object); kind != nil && !kind.Solid {
		invalid = fmt.Errorf("the kind %q is not solid; use PoseObject", kind.Name)
	} else if !rot.Finite() {
		invalid = fmt.Errorf("the rotation is %v; want finite numbers", rot)
	}
	return m.editObject("TurnObject", object, invalid, func(o *sim.Object) { o.Rot = rot })
}

// TriggerMover triggers one of the level's movers, as a player in its region would. [world.Map.Movers] lists them, and
// [world.MoverID] gives their IDs.
func (m *Match) TriggerMover(mover world.ID) error {
	if !m.sim().Kinds().IsMover(mover) {
		return m.fail("TriggerMover", fmt.Errorf("%d is not the ID of a mover; the level has %d", mover, len(m.Game().Map().Movers())))
	}
	m.sim().TriggerMover(delta.SlotOf(mover))
	return nil
}

// object returns one that game logic may change.
func (m *Match) object(id world.ID) (*sim.Object, error) {
	if m.sim().Kinds().IsMover(id) {
		return nil, fmt.Errorf("object %d is one of the level's movers, which follows its own path; use TriggerMover", id)
	}
	o := m.sim().Object(id)
	if o == nil {
		return nil, fmt.Errorf("object %d: %w", id, ErrGone)
	}
	return o, nil
}

// editObject changes an object for a method, unless its other arguments have an error.
func (m *Match) editObject(method string, id world.ID, invalid error, change func(*sim.Object)) error {
	o, err := m.object(id)
	if err := cmp.Or(invalid, err); err != nil {
		return m.fail(method, err)
	}
	change(o)
	m.sim().ObjectChanged(o)
	return nil
}
