package snapshot

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/hindsight/hindsight/world"
)

// An Entity is something that a shot can strike.
type Entity struct {
	ID world.ID
	// Life changes at each respawn, and Warp at each teleport. Nothing is blended
	// across a change of either, and a hit on one life never harms the next.
	Life, Warp uint32
	// The entity's hitboxes are turned by Yaw about +Y and then moved to Pos.
	Pos world.Vec3
	Yaw float64
	// Pitch, and Crouch from 0 to 1, pose the Rig.
	Pitch, Crouch float64
	// Lean moves the upper part of the Rig to its right, in metres.
	Lean float64
	// Animation poses a Rig that is animated, in place of Crouch. [world.Rig.Layers] gives it in the form that an engine plays.
	Animation world.Animation
	// Rig, if set, supplies hitboxes, which come before those in Hitboxes.
	Rig *world.Rig
	// Hitboxes are blended with those of the same name and shape in the other frame.
	Hitboxes []world.Hitbox
	// Collider, if set, is one more hitbox, the last, which is turned by Rot. It stops every shot, whatever the
	// Team, and shields what is behind it. Unless the entity is Solid, it is a target as well.
	Collider *world.Collider
	Rot      world.Quat
	// Team, unless it is zero, lets the shots of that team pass through.
	Team int
	// Solid marks a blocker, such as a door: it stops shots and is not a target.
	Solid bool

	// low, high and radius give an upright cylinder about Pos that holds the hitboxes at
	// any yaw and pose. [Ring.Record] sets them.
	low, high, radius float64
}

// Pose appends all of e's hitboxes to dst, in the entity's own space.
func (e *Entity) Pose(dst []world.Hitbox) []world.Hitbox {
	if e.Rig.Skeleton() != nil {
		dst = e.Rig.Animate(dst, e.Animation, e.Pitch, e.Lean)
	} else if e.Rig != nil {
		first := len(dst)
		dst = e.Rig.Pose(dst, e.Pitch, e.Crouch)
		e.Rig.Lean(dst[first:], e.Crouch, e.Lean)
	}
	dst = append(dst, e.Hitboxes...)
	if e.Collider != nil {
		dst = append(dst, e.Collider.Hitbox(e.Rot))
	}
	return dst
}

// IsCover reports whether e is cover for what is behind it, as a wall is.
func (e *Entity) IsCover() bool { return e.Solid || e.Collider != nil }

// passingTeam returns the team whose shots pass through e, or zero.
func (e *Entity) passingTeam() int {
	if e.Collider != nil {
		return 0
	}
	return e.Team
}

func (e *Entity) check() error {
	pose := world.Vec3{X: e.Yaw, Y: e.Pitch, Z: e.Crouch}
	if !e.Pos.Finite() || !pose.Finite() || !(world.Vec3{X: e.Lean}).Finite() || !e.Animation.Finite() {
		return errors.New("its position or pose is not finite")
	}
	if e.Collider != nil {
		if err := new(e.Collider.Hitbox(e.Rot)).Check(); err != nil {
			return fmt.Errorf("its collider: %w", err)
		}
	}
	for i := range e.Hitboxes {
		if err := e.Hitboxes[i].Check(); err != nil {
			return fmt.Errorf("hitbox %q: %w", e.Hitboxes[i].Name, err)
		}
	}
	return nil
}

// setBounds works out e's bounding cylinder.
func (e *Entity) setBounds() {
	e.low, e.high, e.radius = 0, 0, 0
	if e.Rig != nil {
		e.low, e.high, e.radius = e.Rig.BoundingCylinder()
		e.radius += e.Rig.LeanMargin(math.Abs(e.Lean))
	}
	for i := range e.Hitboxes {
		e.enclose(e.Hitboxes[i].BoundingSphere())
	}
	if e.Collider != nil {
		mesh := e.Collider.Hitbox(e.Rot)
		e.enclose(mesh.BoundingSphere())
	}
}

// enclose grows e's bounding cylinder to hold a sphere.
func (e *Entity) enclose(center world.Vec3, radius float64) {
	e.low = min(e.low, center.Y-radius)
	e.high = max(e.high, center.Y+radius)
	e.radius = max(e.radius, world.Vec3{X: center.X, Z: center.Z}.Len()+radius)
}

// A Frame is the entities at one tick, in the order of their IDs. A frame that came
// from a [Ring] is read-only, and valid until the ring next records.
type Frame struct {
	Tick world.Tick
	// Entities leaves out those that the ring keeps (see [Ring.Put]). [Frame.Entity] finds both kinds.
	Entities []Entity

	hitboxes []world.Hitbox // backs every entity's Hitboxes
	outlines []outline      // outlines[i] is for Entities[i]
	widest   float64        // the greatest radius of an entity, kept or not
	kept     *keptSet       // nil if the ring had never kept an entity
	shared   bool           // set if the memory is not a ring's to reuse
}

// NewFrame returns a read-only frame with a copy of the entities, for [Ring.Add]. It refuses the
// entities that [Ring.Record] does.
func NewFrame(tick world.Tick, entities []Entity) (*Frame, error) {
	f := &Frame{outlines: make([]outline, 0, len(entities))}
	if err := f.fill(tick, entities); err != nil {
		return nil, fmt.Errorf("tick %d: %w", tick, err)
	}
	return f, nil
}

// Entity returns the entity with an ID, or nil.
func (f *Frame) Entity(id world.ID) *Entity {
	if i, found := f.index(id); found {
		return &f.Entities[i]
	}
	if f.kept == nil {
		return nil
	}
	if h := f.kept.byID.find(id); h != nil {
		return h.at(f.Tick)
	}
	return nil
}

// alike reports whether an ID that is in both frames is sure to be kept in both by one ring, or in the
// Entities of both. If not, a query looks every entity up by its ID.
func alike(a, b *Frame) bool { return a.kept == b.kept && (a.kept == nil || !a.kept.mixed) }

// index returns where in Entities the entity with an ID is, or would be.
func (f *Frame) index(id world.ID) (int, bool) {
	i := sort.Search(len(f.Entities), func(i int) bool { return f.Entities[i].ID >= id })
	return i, i < len(f.Entities) && f.Entities[i].ID == id
}

// fill makes f a deep copy of entities, reusing its memory.
func (f *Frame) fill(tick world.Tick, entities []Entity) error {
	if f.shared {
		*f = Frame{}
	}
	f.Tick = tick
	f.Entities = append(f.Entities[:0], entities...)
	f.hitboxes = f.hitboxes[:0]
	ordered := true
	for i := range f.Entities {
		e := &f.Entities[i]
		if err := e.check(); err != nil {
			return fmt.Errorf("entity %d: %w", e.ID, err)
		}
		first := len(f.hitboxes)
		f.hitboxes = append(f.hitboxes, e.Hitboxes...)
		e.Hitboxes = slices.Clip(f.hitboxes[first:])
		e.setBounds()
		ordered = ordered && (i == 0 || f.Entities[i-1].ID < e.ID)
	}
	if !ordered {
		slices.SortFunc(f.Entities, func(a, b Entity) int { return cmp.Compare(a.ID, b.ID) })
	}
	f.outlines = f.outlines[:0]
	f.widest = 0
	for i := range f.Entities {
		e := &f.Entities[i]
		if i > 0 && e.ID == f.Entities[i-1].ID {
			return fmt.Errorf("two entities have the ID %d", e.ID)
		}
		f.outlines = append(f.outlines, outlineOf(e))
		f.widest = max(f.widest, e.radius)
	}
	return nil
}
