package main

// #include "exports.h"
import "C"

import (
	"fmt"
	"slices"

	"github.com/hindsight/hindsight/netcode/client"
	"github.com/hindsight/hindsight/snapshot"
	"github.com/hindsight/hindsight/world"
)

// noKind is given in place of a kind's index for what is not an object.
const noKind = -1

//export hs_client_objects
func hs_client_objects(
	handle C.hs_handle, objects *C.hs_object_state, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		var drawn []client.Object
		if c.Playing() {
			drawn = c.Objects()
		}
		schema := c.schema()
		var posed []world.Hitbox
		return writeList("objects", objects, size, capacity, count, drawn, func(o client.Object) C.hs_object_state {
			posed = o.Pose(posed[:0])
			return C.hs_object_state{
				id:           C.int64_t(o.ID),
				kind:         kindIndex(schema, o.Kind),
				warp:         C.uint32_t(o.Warp),
				pos:          cVec(o.Pos),
				yaw:          C.double(o.Yaw),
				pitch:        C.double(o.Pitch),
				crouch:       C.double(o.Crouch),
				vel:          cVec(o.Vel),
				team:         C.int32_t(o.Team),
				health:       C.int32_t(o.Health),
				hitbox_count: C.uint32_t(len(posed)),
			}
		})
	})
}

// kindIndex returns the index of a kind in a schema, or noKind if the kind is nil.
func kindIndex(schema *world.Schema, kind *world.ObjectKind) C.int32_t {
	if kind == nil {
		return noKind
	}
	return C.int32_t(slices.IndexFunc(schema.Objects, func(k world.ObjectKind) bool { return k.Name == kind.Name }))
}

//export hs_client_kinds
func hs_client_kinds(handle C.hs_handle, kinds *C.hs_object_kind, size, capacity C.size_t, count *C.size_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeList("kinds", kinds, size, capacity, count, c.schema().Objects, cKind)
	})
}

func cKind(k world.ObjectKind) C.hs_object_kind {
	atRest := snapshot.Entity{Rig: k.Rig}
	return C.hs_object_kind{
		name:         cName(k.Name),
		shootable:    cBool(k.Shootable),
		touchable:    cBool(k.Touchable),
		usable:       cBool(k.Usable),
		always_sent:  cBool(k.AlwaysSent),
		health:       C.int32_t(k.Health),
		hitbox_count: C.uint32_t(len(atRest.Pose(nil))),
	}
}

//export hs_client_kind_hitboxes
func hs_client_kind_hitboxes(
	handle C.hs_handle, kind C.int32_t, hitboxes *C.hs_hitbox, size, capacity C.size_t, count *C.size_t,
) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		var atRest snapshot.Entity // has no hitboxes outside a match
		if c.Playing() {
			kinds := c.schema().Objects
			if kind < 0 || int(kind) >= len(kinds) {
				return fmt.Errorf("%d is not the index of a kind of object; the game type has %d", kind, len(kinds))
			}
			atRest.Rig = kinds[kind].Rig
		}
		return writeHitboxes(hitboxes, size, capacity, count, atRest)
	})
}

//export hs_client_kind_of
func hs_client_kind_of(handle C.hs_handle, id C.int64_t, kind *C.int32_t) C.hs_status {
	return withClient(handle, func(c *gameClient) error {
		return writeNumber("kind", kind, func() (C.int32_t, error) {
			if !c.Playing() {
				return noKind, client.ErrNotPlaying
			}
			return kindIndex(c.schema(), c.KindOf(world.ID(id))), nil
		})
	})
}
