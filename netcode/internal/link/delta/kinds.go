package delta

import (
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Kinds are the kinds of object in one game. The level's movers have the first slots for good, and each is a kind of
// its own. The IDs of all other objects name a kind in the game type's schema.
type Kinds struct {
	movers, schema []world.ObjectKind
	playerRig      *world.Rig
}

// KindsOf returns the kinds of a game.
func KindsOf(game *world.Game) *Kinds {
	rules := game.Rules()
	k := &Kinds{playerRig: rules.Rig}
	if rules.Schema != nil {
		k.schema = rules.Schema.Objects
	}
	for _, m := range game.Map().Movers() {
		k.movers = append(k.movers, world.ObjectKind{Name: m.Class, Collider: m.Collider, Solid: true, AlwaysSent: true})
	}
	return k
}

// Any reports whether the game can have objects.
func (k *Kinds) Any() bool { return len(k.movers)+len(k.schema) > 0 }

// AnySolid reports whether the game can have solid objects.
func (k *Kinds) AnySolid() bool {
	return len(k.movers) > 0 || slices.ContainsFunc(k.schema, func(kind world.ObjectKind) bool { return kind.Solid })
}

// IsMover reports whether an ID is that of one of the level's movers. Its slot is then the mover's index.
func (k *Kinds) IsMover(id world.ID) bool {
	return id >= firstObjectID && id < world.MoverID(len(k.movers))
}

// Of returns the kind in an object's ID, and nil for any ID that no object of the game can have.
func (k *Kinds) Of(id world.ID) *world.ObjectKind {
	switch {
	case k.IsMover(id):
		return &k.movers[SlotOf(id)]
	case IsObject(id) && SlotOf(id) >= len(k.movers) && kindIndexOf(id) < len(k.schema):
		return &k.schema[kindIndexOf(id)]
	}
	return nil
}

// AppendHitboxes appends those of a player or an object at rest. Messages name a hitbox by its index among them.
func (k *Kinds) AppendHitboxes(dst []world.Hitbox, id world.ID) []world.Hitbox {
	e := k.Shape(id)
	return e.Pose(dst)
}

// Shape returns an entity that has only the ID and the shape of a player or an object.
func (k *Kinds) Shape(id world.ID) snapshot.Entity {
	if kind := k.Of(id); kind != nil {
		return shapeOf(id, kind)
	}
	return snapshot.Entity{ID: id, Rig: k.playerRig}
}

func shapeOf(id world.ID, kind *world.ObjectKind) snapshot.Entity {
	return snapshot.Entity{ID: id, Rig: kind.Rig, Collider: kind.Collider, Solid: kind.Solid && !kind.Shootable}
}

// StopsShots reports whether the judge has the objects of a kind.
func StopsShots(kind *world.ObjectKind) bool { return kind.Shootable || kind.Solid }

// objectWidth returns the number of cells in an object's row.
func (k *Kinds) objectWidth() int {
	most := 0
	for i := range k.schema {
		most = max(most, len(k.schema[i].Fields))
	}
	return stateCells + most
}
