package delta

import (
	"slices"

	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// Kinds are the shapes of one game's players, and its kinds of object. The level's movers have the first slots for good, and each is a kind of
// its own. The IDs of all other objects name a kind in the game type's schema.
type Kinds struct {
	movers, schema []world.ObjectKind
	playerRigs     []*world.Rig
	// playerHitboxes has the names of the hitboxes of those rigs, in their order, without repeats.
	playerHitboxes []string
	// moverHitboxes and objectHitboxes have such names for each of movers and schema.
	moverHitboxes, objectHitboxes [][]string
	rate                          world.Rate
}

// KindsOf returns the kinds of a game.
func KindsOf(game *world.Game) *Kinds {
	rules := game.Rules()
	k := &Kinds{playerRigs: rules.Rigs(), rate: game.TickRate()}
	for _, rig := range k.playerRigs {
		for _, h := range rig.Pose(nil, 0, 0) {
			if !slices.Contains(k.playerHitboxes, h.Name) {
				k.playerHitboxes = append(k.playerHitboxes, h.Name)
			}
		}
	}
	if rules.Schema != nil {
		k.schema = rules.Schema.Objects
	}
	for _, m := range game.Map().Movers() {
		k.movers = append(k.movers, world.ObjectKind{Name: m.Class, Collider: m.Collider, Solid: true, AlwaysSent: true})
	}
	k.moverHitboxes = hitboxNamesOf(k.movers)
	k.objectHitboxes = hitboxNamesOf(k.schema)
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

// AnimatesPlayers reports whether any of the players' rigs is animated. Only the first can be rigid.
func (k *Kinds) AnimatesPlayers() bool { return k.playerRigs[len(k.playerRigs)-1].Skeleton() != nil }

// AnimatesObjects reports whether any kind of object has an animated rig.
func (k *Kinds) AnimatesObjects() bool {
	return slices.ContainsFunc(k.schema, func(kind world.ObjectKind) bool { return kind.Rig.Skeleton() != nil })
}

// PlayerRigs returns [world.Rules.Rigs]. The caller must not change the list.
func (k *Kinds) PlayerRigs() []*world.Rig { return k.playerRigs }

// RigOf returns a player's rig.
func (k *Kinds) RigOf(player *State) *world.Rig {
	return k.playerRigs[min(player.Rig(), len(k.playerRigs)-1)]
}

// Entity returns a player or an object as both the client and the server record it for a tick.
func (k *Kinds) Entity(id world.ID, s *State, tick world.Tick) snapshot.Entity {
	e := s.Place(id, tick)
	if IsObject(id) {
		kind := k.Of(id)
		e.Rig = kind.Rig
		e.Collider = kind.Collider
		e.Solid = kind.Solid && !kind.Shootable
		e.Rot = dequantiseQuat(s[stateRotX], s[stateRotY], s[stateRotZ], s[stateRotW])
	} else {
		e.Rig = k.RigOf(s)
	}
	s.animate(&e, tick, k.rate)
	return e
}

// ColliderOf returns the collider of a solid object, and nil for any other ID.
func (k *Kinds) ColliderOf(id world.ID) *world.Collider {
	if kind := k.Of(id); kind != nil {
		return kind.Collider
	}
	return nil
}

// HitboxNames returns those of an object, or those that any player can have. Messages name a hitbox by its index among
// them. The caller must not change the list.
func (k *Kinds) HitboxNames(id world.ID) []string {
	switch {
	case k.Of(id) == nil:
		return k.playerHitboxes
	case k.IsMover(id):
		return k.moverHitboxes[SlotOf(id)]
	}
	return k.objectHitboxes[kindIndexOf(id)]
}

func hitboxNamesOf(kinds []world.ObjectKind) [][]string {
	names := make([][]string, len(kinds))
	for i := range kinds {
		shape := snapshot.Entity{Rig: kinds[i].Rig, Collider: kinds[i].Collider}
		for _, h := range shape.Pose(nil) {
			names[i] = append(names[i], h.Name)
		}
	}
	return names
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
